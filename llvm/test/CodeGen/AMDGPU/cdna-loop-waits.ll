; RUN: llc -mtriple=amdgpu9.50-amd-amdhsa -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgpu9.50-amd-amdhsa -pass-remarks=amdgpu-cdna < %s -o /dev/null 2>&1 \
; RUN:   | FileCheck --check-prefix=REMARK %s

; Only the code after the loop reads %last. Whatever reused its register in the loop would wait for the load.
; CHECK-LABEL: read_only_after_the_loop:
; CHECK: Loop Header
; CHECK-NOT: vmcnt(0)
; CHECK: global_load_dword
; CHECK-NOT: vmcnt(0)
; CHECK: s_cbranch
; REMARK: scheduled a loop
define amdgpu_kernel void @read_only_after_the_loop(ptr addrspace(1) %p, ptr addrspace(3) %lds, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x float>, ptr addrspace(1) %p, i32 %tid
  %slot = getelementptr float, ptr addrspace(3) %lds, i32 %tid
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %last = load float, ptr addrspace(1) %mine
  store i32 %i, ptr addrspace(1) %p
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") seq_cst
  %x = load float, ptr addrspace(3) %slot
  %a = fmul float %x, %x
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %x, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %both = insertelement <4 x float> %sum, float %last, i32 0
  store <4 x float> %both, ptr addrspace(1) %mine
  ret void
}

; LLVM makes the read wait for the transfer, so the plan must count a whole memory latency.
; CHECK-LABEL: read_after_a_transfer:
; CHECK: Loop Header
; CHECK: vmcnt(0)
; REMARK: busy for 32 of {{[5-6][0-9][0-9]}} clocks
define amdgpu_kernel void @read_after_a_transfer(ptr addrspace(1) %p, ptr addrspace(3) %lds, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x float>, ptr addrspace(1) %p, i32 %tid
  %slot = getelementptr float, ptr addrspace(3) %lds, i32 %tid
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %mine, ptr addrspace(3) %lds, i32 4, i32 0, i32 0)
  %x = load float, ptr addrspace(3) %slot
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %x, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <4 x float> %sum, ptr addrspace(1) %mine
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="64,64" "amdgpu-waves-per-eu"="1,1" }
