; RUN: opt -S %s | FileCheck %s

; CHECK: declare void @all() #[[ALL:[0-9]+]]
declare void @all() denormal_fpenv(preservesign)
; CHECK: declare void @f32() #[[F32:[0-9]+]]
declare void @f32() denormal_fpenv(float: preservesign)
; CHECK: declare void @mixed() #[[MIXED:[0-9]+]]
declare void @mixed() #0
; CHECK: declare void @hints() #[[HINTS:[0-9]+]]
declare void @hints() #1
; CHECK: declare void @memory() #[[MEMORY:[0-9]+]]
declare void @memory() memory(read, target_mem: none)

; Without its size, the attribute would call more memory dead than is.
; CHECK: declare void @dead(ptr, ptr dead_on_return)
declare void @dead(ptr nofreeobj dead_on_return(4), ptr dead_on_return)

; CHECK: define void @flat() #[[FLAT:[0-9]+]]
; CHECK-NEXT: call void @all() #[[INLINE:[0-9]+]]
define void @flat() flatten prefalign(16) {
  call void @all()
  ret void
}

; CHECK: define void @uniform() #[[UNIFORM:[0-9]+]]
define void @uniform() "uniform-work-group-size" { ret void }
; CHECK: define void @ragged() #[[RAGGED:[0-9]+]]
define void @ragged() "uniform-work-group-size"="false" { ret void }

attributes #0 = { denormal_fpenv(dynamic|ieee, float: positivezero|preservesign) }
attributes #1 = { noipa nooutline }

; CHECK-DAG: #[[ALL]] = { "denormal-fp-math"="preserve-sign,preserve-sign" }
; CHECK-DAG: #[[F32]] = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" }
; CHECK-DAG: #[[MIXED]] = { "denormal-fp-math"="dynamic,ieee" "denormal-fp-math-f32"="positive-zero,preserve-sign" }
; CHECK-DAG: #[[HINTS]] = { "noipa" "nooutline" }
; CHECK-DAG: #[[MEMORY]] = { memory(read, target_mem0: none, target_mem1: none) }
; CHECK-DAG: #[[FLAT]] = { "flatten" }
; CHECK-DAG: #[[INLINE]] = { alwaysinline }
; CHECK-DAG: #[[UNIFORM]] = { "uniform-work-group-size"="true" }
; CHECK-DAG: #[[RAGGED]] = { "uniform-work-group-size"="false" }
