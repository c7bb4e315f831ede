; A triple that names the CPU gives the output of amdgcn with that -mcpu.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a < %s > %t.gfx90a.s
; RUN: llc -mtriple=amdgpu9.0a-amd-amdhsa < %s | diff - %t.gfx90a.s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s > %t.gfx942.s
; RUN: llc -mtriple=amdgpu9.42-amd-amdhsa < %s | diff - %t.gfx942.s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 < %s > %t.gfx950.s
; RUN: llc -mtriple=amdgpu9.50-amd-amdhsa < %s | diff - %t.gfx950.s
; RUN: FileCheck %s --input-file=%t.gfx950.s

; CHECK: .amdgcn_target "amdgcn-amd-amdhsa--gfx950"

; So does the module's own triple, as text, through opt and as MIR.
; RUN: llc < %s | diff - %t.gfx950.s
; RUN: opt -passes=verify < %s | llc | diff - %t.gfx950.s
; RUN: llc -stop-before=machine-scheduler < %s > %t.mir
; RUN: llc -start-before=machine-scheduler %t.mir -o - | FileCheck %s

; opt knows the CPU too: the wave size of a generic one is not known.
; RUN: opt -S -passes=instcombine < %s | FileCheck %s --check-prefix=OPT
; RUN: opt -S -passes=instcombine -mtriple=amdgcn-amd-amdhsa < %s | FileCheck %s --check-prefix=GENERIC
; OPT: store i32 64,
; GENERIC: store i32 %size,

; RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx950 -filetype=obj %t.gfx950.s -o %t.o
; RUN: llvm-mc -triple=amdgpu9.50-amd-amdhsa -filetype=obj %t.gfx950.s | cmp - %t.o

; -mcpu has the last word, and other names stay unknown.
; RUN: llc -mcpu=gfx942 < %s | diff - %t.gfx942.s
; RUN: not llc -mtriple=amdgpu9.51-amd-amdhsa < %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; UNKNOWN: unable to get target for 'amdgpu9.51-amd-amdhsa'

target triple = "amdgpu9.50-amd-amdhsa"

define amdgpu_kernel void @wave_size(ptr addrspace(1) %out) {
  %size = call i32 @llvm.amdgcn.wavefrontsize()
  store i32 %size, ptr addrspace(1) %out
  ret void
}
