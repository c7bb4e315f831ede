; RUN: opt -S %s 2>&1 | FileCheck %s --implicit-check-not=warning
; RUN: llc -mcpu=gfx942 %s -o - | FileCheck %s --check-prefix=ASM

; CHECK: target datalayout = "e-p:64:64-p3:32:32-p7:160:256:256:32-i64:64{{.*}}"
target datalayout = "e-p:64:64-pz3:32:32-p7:160:256:256:32-p10:32:32-p15:32:32-i64:64"
target triple = "amdgpu-amd-amdhsa"

@tile = internal addrspace(3) global i32 poison, !dbg !24

; ASM: .amdgcn_target "amdgcn-amd-amdhsa--gfx942:sramecc+:xnack-"
define amdgpu_kernel void @kernel(ptr addrspace(1) %p, i1 %c) !dbg !20 {
entry:
  br label %loop
loop:
  ; CHECK: store {{.*}} !alias.scope ![[LIST:[0-9]+]]
  store i32 0, ptr addrspace(1) %p, !alias.scope !{!11}
  br i1 %c, label %loop, label %exit, !llvm.loop !12
exit:
  ret void, !dbg !DILocation(line: 2, scope: !20)
}
; CHECK: "target-features"="+sramecc,-xnack,+relaxed-buffer-oob-mode"

!llvm.module.flags = !{!0, !1, !2, !3}
!0 = !{i32 1, !"amdgpu.xnack", i32 0}
!1 = !{i32 1, !"amdgpu.sramecc", i32 1}
!2 = !{i32 7, !"amdgpu.buffer.oob.mode", i32 1}
!3 = !{i32 2, !"Debug Info Version", i32 3}

; CHECK-DAG: ![[LIST]] = !{![[SCOPE:[0-9]+]]}
; CHECK-DAG: ![[SCOPE]] = distinct !{![[SCOPE]], ![[DOMAIN:[0-9]+]]}
; CHECK-DAG: ![[DOMAIN]] = distinct !{![[DOMAIN]]}
!10 = distinct !{!10, i1 true, !"disjoint"}
!11 = distinct !{!11, !10}

; CHECK-DAG: !{!"llvm.loop.vectorize.enable", i1 false}
; CHECK-DAG: !{!"llvm.loop.distribute.enable", i1 true}
; CHECK-DAG: !{!"llvm.loop.unroll.disable"}
!12 = distinct !{!12, !{!"llvm.loop.vectorize.disable"}, !{!"llvm.loop.distribute.enable"}, !{!"llvm.loop.unroll.disable"}}

; The static variable moves to the compile unit.
; CHECK-DAG: !DICompileUnit({{.*}} globals: !
!llvm.dbg.cu = !{!21}
!20 = distinct !DISubprogram(name: "kernel", file: !22, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !21, retainedNodes: !{!24, !23})
!21 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !22, emissionKind: FullDebug)
!22 = !DIFile(filename: "kernel.hip", directory: ".")
!23 = !DIDerivedType(tag: DW_TAG_typedef, name: "word", scope: !20, baseType: !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed))
!24 = !DIGlobalVariableExpression(var: !25, expr: !DIExpression())
!25 = distinct !DIGlobalVariable(name: "tile", scope: !20, file: !22, type: !23, isLocal: true, isDefinition: true)
