; One reader serves every tool, also for a file with a BOM and other line ends.
; RUN: llc -mcpu=gfx942 %s -o - | FileCheck %s
; RUN: opt -O3 %s | llc -mcpu=gfx942 | FileCheck %s
; RUN: llvm-link %s | llc -mcpu=gfx942 | FileCheck %s
; RUN: clang --target=amdgcn-amd-amdhsa -mcpu=gfx942 -nogpulib -O3 -S %s -o - | FileCheck %s
; RUN: mlir-translate --import-llvm %s | FileCheck %s --check-prefix=MLIR
; RUN: sed -e '1s/^/\xEF\xBB\xBF/' -e 's/$/\r/' %s | llc -mcpu=gfx942 | FileCheck %s
; RUN: tr '\n' '\r' < %s | llc -mcpu=gfx942 | FileCheck %s

target triple = "amdgpu9.42-amd-amdhsa"

; CHECK: 0x3fb8aa3b
; CHECK: .amdhsa_float_denorm_mode_32 0
; CHECK: .amdhsa_float_denorm_mode_16_64 3
; CHECK: .uniform_work_group_size: 1
; MLIR: llvm.mlir.constant(1.44269502 : f32)
define amdgpu_kernel void @scale(ptr addrspace(1) %p, float %x) #0 {
  %y = fmul float %x, f0x3FB8AA3B
  store float %y, ptr addrspace(1) %p
  ret void
}

attributes #0 = { denormal_fpenv(float: preservesign) "uniform-work-group-size" }
