; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs -pass-remarks=amdgpu-cdna < %s 2> %t \
; RUN:   | FileCheck %s
; RUN: FileCheck --check-prefix=REMARK %s < %t
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -amdgpu-cdna-unroll=false < %s | FileCheck --check-prefix=OFF %s

; Every MFMA reads %a, which is loaded before the barriers. So MFMAs can run beside those only if the next %a goes
; to another register.

; REMARK: unrolled the loop once

; CHECK: Loop Header
; CHECK: ds_read_b64 [[ODD:[av]\[[0-9:]+\]]],
; CHECK-NOT: v_mfma{{.*}} [[ODD]],
; CHECK: v_mfma{{.*}}], [[EVEN:[av]\[[0-9:]+\]]], {{.*}}], {{.*}}]
; CHECK: s_barrier
; CHECK-NOT: {{v_mov|v_accvgpr}}
; CHECK: s_cbranch
; CHECK: in Loop
; CHECK: ds_read_b64 [[EVEN]],
; CHECK: v_mfma{{.*}}], [[ODD]], {{.*}}], {{.*}}]
; CHECK-NOT: {{v_mov|v_accvgpr}}
; CHECK: s_cbranch

; OFF: Loop Header
; OFF-NOT: in Loop

define amdgpu_kernel void @operand_from_before_the_barriers(ptr addrspace(1) %p, ptr addrspace(3) %lds, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x half>, ptr addrspace(1) %p, i32 %tid
  %slot = getelementptr <4 x half>, ptr addrspace(3) %lds, i32 %tid
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc.0 = phi <16 x float> [ zeroinitializer, %entry ], [ %acc.8, %loop ]
  %a = load <4 x half>, ptr addrspace(3) %slot
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  store <4 x half> %a, ptr addrspace(3) %lds
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %b = load <4 x half>, ptr addrspace(3) %slot
  %acc.1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a, <4 x half> %b, <16 x float> %acc.0, i32 0, i32 0, i32 0)
  %acc.2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a, <4 x half> %b, <16 x float> %acc.1, i32 0, i32 0, i32 0)
  %acc.3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a, <4 x half> %b, <16 x float> %acc.2, i32 0, i32 0, i32 0)
  %acc.4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a, <4 x half> %b, <16 x float> %acc.3, i32 0, i32 0, i32 0)
  %acc.5 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a, <4 x half> %b, <16 x float> %acc.4, i32 0, i32 0, i32 0)
  %acc.6 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a, <4 x half> %b, <16 x float> %acc.5, i32 0, i32 0, i32 0)
  %acc.7 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a, <4 x half> %b, <16 x float> %acc.6, i32 0, i32 0, i32 0)
  %acc.8 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a, <4 x half> %b, <16 x float> %acc.7, i32 0, i32 0, i32 0)
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <16 x float> %acc.8, ptr addrspace(1) %mine
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="256,256" "amdgpu-waves-per-eu"="1,1" }
