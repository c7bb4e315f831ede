; RUN: llc -mtriple=amdgpu9.42 -global-isel -verify-machineinstrs < %s | FileCheck %s

; A result that only another SMFMAC reads gets its register class from neither a
; copy nor a store.

; CHECK-LABEL: chain:
; CHECK: v_smfmac_f32_16x16x32_f16 [[ACC:[av]\[[0-9:]+\]]],
; CHECK: v_smfmac_f32_16x16x32_f16 [[ACC]],
define <4 x float> @chain(<4 x half> %a, <8 x half> %b, <4 x float> %c, i32 %index) {
  %d = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x32.f16(<4 x half> %a, <8 x half> %b, <4 x float> %c, i32 %index, i32 0, i32 0)
  %e = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x32.f16(<4 x half> %a, <8 x half> %b, <4 x float> %d, i32 %index, i32 0, i32 0)
  ret <4 x float> %e
}
