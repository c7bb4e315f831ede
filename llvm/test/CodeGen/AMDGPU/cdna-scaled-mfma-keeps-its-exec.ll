; RUN: llc -mcpu=gfx950 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mcpu=gfx950 -verify-machineinstrs -global-isel < %s | FileCheck %s

; An MFMA reads its operands from all lanes, so it must run before the exec mask
; narrows, even if only the branch uses its result. A VALU may still sink.

; CHECK-LABEL: scaled_mfma_used_under_divergent_branch:
; CHECK: v_mfma_scale_f32_16x16x128_f8f6f4
; CHECK: s_and_saveexec_b64
; CHECK-NOT: v_mfma
; CHECK: v_xor_b32
; CHECK: s_endpgm

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @scaled_mfma_used_under_divergent_branch(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %a.p = getelementptr [64 x <8 x i32>], ptr addrspace(1) %in, i32 0, i32 %tid
  %a = load <8 x i32>, ptr addrspace(1) %a.p, align 16
  %b.p = getelementptr [64 x <8 x i32>], ptr addrspace(1) %in, i32 1, i32 %tid
  %b = load <8 x i32>, ptr addrspace(1) %b.p, align 16
  %c.p = getelementptr [64 x <4 x float>], ptr addrspace(1) %aux, i32 0, i32 %tid
  %c = load <4 x float>, ptr addrspace(1) %c.p, align 16
  %s.p = getelementptr [64 x i32], ptr addrspace(1) %aux, i32 4, i32 %tid
  %s = load i32, ptr addrspace(1) %s.p
  %d = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32(<8 x i32> %a, <8 x i32> %b, <4 x float> %c, i32 0, i32 0, i32 0, i32 %s, i32 0, i32 %s)
  %x = xor i32 %s, 1234
  %keep = icmp ult i32 %tid, %n
  br i1 %keep, label %write, label %exit

write:
  %o1 = getelementptr [64 x <4 x float>], ptr addrspace(1) %out, i32 0, i32 %tid
  store <4 x float> %d, ptr addrspace(1) %o1, align 16
  store i32 %x, ptr addrspace(1) %s.p
  br label %exit

exit:
  ret void
}

; Nor may it be hoisted out of a loop that lanes leave one by one.

; CHECK-LABEL: scaled_mfma_invariant_in_divergent_loop:
; CHECK-NOT: v_mfma
; CHECK: Loop Header
; CHECK: v_mfma_scale_f32_32x32x64_f8f6f4
; CHECK: s_cbranch_execnz
define amdgpu_kernel void @scaled_mfma_invariant_in_divergent_loop(ptr addrspace(1) %out, <8 x i32> %a, i32 %s) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %d = call <16 x float> @llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4.v8i32.v8i32(<8 x i32> %a, <8 x i32> %a, <16 x float> zeroinitializer, i32 0, i32 0, i32 0, i32 %s, i32 0, i32 %s)
  %p = getelementptr <16 x float>, ptr addrspace(1) %out, i32 %i
  store <16 x float> %d, ptr addrspace(1) %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %tid
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="64,64" "amdgpu-waves-per-eu"="1,8" }
