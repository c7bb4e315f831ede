; C outlives the MFMA. Where the bank cannot hold the result beside it, C is
; copied and the MFMA works in place.
; RUN: llc -mtriple=amdgpu9.42-amd-amdhsa -amdgpu-cdna-opt=false -verify-machineinstrs < %s | FileCheck %s --check-prefixes=CHECK,OFF
; RUN: llc -mtriple=amdgpu9.42-amd-amdhsa -amdgpu-cdna-opt=false -verify-machineinstrs -global-isel < %s | FileCheck %s --check-prefixes=CHECK,OFF
; RUN: llc -mtriple=amdgpu9.42-amd-amdhsa -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: few_agprs:
; CHECK: v_mfma
; OFF: v_mfma_f32_32x32x1_2b_f32 a[0:31], {{.*}}, a[0:31]
define amdgpu_kernel void @few_agprs(ptr addrspace(1) %p, float %a) #0 {
  %c = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x1f32(float %a, float %a, <32 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %d = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x1f32(float %a, float %a, <32 x float> %c, i32 0, i32 0, i32 0)
  store volatile <32 x float> %d, ptr addrspace(1) %p
  store volatile <32 x float> %c, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: few_vgprs:
; CHECK: v_mfma
; CHECK: v_mfma_f32_32x32x1_2b_f32 [[D:v\[[0-9:]+\]]], {{.*}}, [[D]]
define amdgpu_kernel void @few_vgprs(ptr addrspace(1) %p, float %a) #1 {
  %c = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x1f32(float %a, float %a, <32 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %d = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x1f32(float %a, float %a, <32 x float> %c, i32 0, i32 0, i32 0)
  store volatile <32 x float> %d, ptr addrspace(1) %p
  store volatile <32 x float> %c, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: just_enough_agprs:
; OFF: v_mfma_f32_32x32x1_2b_f32 a[32:63], {{.*}}, a[0:31]
define amdgpu_kernel void @just_enough_agprs(ptr addrspace(1) %p, float %a) #2 {
  %c = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x1f32(float %a, float %a, <32 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %d = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x1f32(float %a, float %a, <32 x float> %c, i32 0, i32 0, i32 0)
  store volatile <32 x float> %d, ptr addrspace(1) %p
  store volatile <32 x float> %c, ptr addrspace(1) %p
  ret void
}

attributes #0 = { "amdgpu-agpr-alloc"="32,32" }
attributes #1 = { "amdgpu-agpr-alloc"="0" "amdgpu-waves-per-eu"="8,8" }
attributes #2 = { "amdgpu-agpr-alloc"="64,64" }
