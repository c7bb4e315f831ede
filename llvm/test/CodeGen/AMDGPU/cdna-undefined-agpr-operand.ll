; Even an undefined operand needs an AGPR, so the split must leave one.
; RUN: llc -mtriple=amdgpu9.0a-amd-amdhsa -verify-machineinstrs < %s | FileCheck %s

; CHECK: ; uses a0
; CHECK: v_mfma_f32_4x4x1f32 v[
define amdgpu_kernel void @kernel(ptr addrspace(1) %out, float %x) "amdgpu-waves-per-eu"="4,4" {
  call void asm sideeffect "; uses $0", "a"(i32 poison)
  %r = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float %x, float %x, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  store <4 x float> %r, ptr addrspace(1) %out
  ret void
}
