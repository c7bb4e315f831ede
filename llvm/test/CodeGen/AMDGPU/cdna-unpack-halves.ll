; RUN: llc -mtriple=amdgpu9.42-amd-amdhsa -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgpu9.42-amd-amdhsa -amdgpu-cdna-unpack=false < %s | not grep v_mul_f16

; An MFMA hides the two halves of a packed f16 product, but not the whole.
; CHECK: Loop Header
; CHECK-NOT: v_pk_mul_f16
; CHECK: v_mul_f16_sdwa [[PAIR:v[0-9]+]], [[X:v[0-9]+, v[0-9]+]] dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_0
; CHECK-NEXT: v_mul_f16_sdwa [[PAIR]], [[X]] dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:WORD_1
; CHECK-NOT: v_pk_mul_f16
; CHECK: s_cbranch
define amdgpu_kernel void @scaled_operand(ptr addrspace(1) %p, ptr addrspace(3) %lds, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x half>, ptr addrspace(1) %p, i32 %tid
  %b = load <4 x half>, ptr addrspace(1) %mine
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc.0 = phi <16 x float> [ zeroinitializer, %entry ], [ %acc.8, %loop ]
  %slot = getelementptr <4 x half>, ptr addrspace(3) %lds, i32 %i
  %x = load <4 x half>, ptr addrspace(3) %slot
  %a = fmul <4 x half> %x, %b
  %acc.1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %b, <4 x half> %b, <16 x float> %acc.0, i32 0, i32 0, i32 0)
  %acc.2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %b, <4 x half> %b, <16 x float> %acc.1, i32 0, i32 0, i32 0)
  %acc.3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %b, <4 x half> %b, <16 x float> %acc.2, i32 0, i32 0, i32 0)
  %acc.4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %b, <4 x half> %b, <16 x float> %acc.3, i32 0, i32 0, i32 0)
  %acc.5 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %b, <4 x half> %b, <16 x float> %acc.4, i32 0, i32 0, i32 0)
  %acc.6 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %b, <4 x half> %b, <16 x float> %acc.5, i32 0, i32 0, i32 0)
  %acc.7 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a, <4 x half> %b, <16 x float> %acc.6, i32 0, i32 0, i32 0)
  %acc.8 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a, <4 x half> %b, <16 x float> %acc.7, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <16 x float> %acc.8, ptr addrspace(1) %mine
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="64,64" "amdgpu-waves-per-eu"="1,1" }
