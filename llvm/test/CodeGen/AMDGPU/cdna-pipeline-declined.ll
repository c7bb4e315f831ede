; What the author has ordered keeps its order. cdna-pipeline.ll has the same loop
; without any of this.
; RUN: llc -mtriple=amdgpu9.50-amd-amdhsa -verify-machineinstrs %s -o - -pass-remarks-missed=amdgpu-cdna 2> %t | FileCheck %s
; RUN: FileCheck %s --check-prefix=MISSED < %t

@tile = addrspace(3) global [512 x <8 x half>] poison

; CHECK-LABEL: scheduling_barrier:
; CHECK: Inner Loop Header
; CHECK-NOT: v_mfma
; CHECK: ds_read
; CHECK-COUNT-4: v_mfma
; CHECK-NOT: v_mfma
; MISSED: left the order of a loop to LLVM: its author has scheduled it
define amdgpu_kernel void @scheduling_barrier(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <8 x half>, ptr addrspace(3) @tile, i32 %lane
  %other = getelementptr <8 x half>, ptr addrspace(3) %own, i32 64
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c0 = phi <16 x float> [ zeroinitializer, %entry ], [ %c4, %loop ]
  %at = add i32 %i, %lane
  %from = getelementptr <8 x half>, ptr addrspace(1) %in, i32 %at
  %fetched = load <8 x half>, ptr addrspace(1) %from
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %a = load <8 x half>, ptr addrspace(3) %other
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c0, i32 0, i32 0, i32 0)
  %c2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c1, i32 0, i32 0, i32 0)
  %c3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c2, i32 0, i32 0, i32 0)
  %c4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c3, i32 0, i32 0, i32 0)
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  store <8 x half> %fetched, ptr addrspace(3) %own
  %next = add i32 %i, 256
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  store <16 x float> %c4, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: group_barrier:
; CHECK: Inner Loop Header
; CHECK-NOT: v_mfma
; CHECK: ds_read
; CHECK-COUNT-4: v_mfma
; CHECK-NOT: v_mfma
; MISSED: its author has scheduled it
define amdgpu_kernel void @group_barrier(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <8 x half>, ptr addrspace(3) @tile, i32 %lane
  %other = getelementptr <8 x half>, ptr addrspace(3) %own, i32 64
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c0 = phi <16 x float> [ zeroinitializer, %entry ], [ %c4, %loop ]
  %at = add i32 %i, %lane
  %from = getelementptr <8 x half>, ptr addrspace(1) %in, i32 %at
  %fetched = load <8 x half>, ptr addrspace(1) %from
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %a = load <8 x half>, ptr addrspace(3) %other
  call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 4, i32 0)
  %c1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c0, i32 0, i32 0, i32 0)
  %c2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c1, i32 0, i32 0, i32 0)
  %c3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c2, i32 0, i32 0, i32 0)
  %c4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c3, i32 0, i32 0, i32 0)
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  store <8 x half> %fetched, ptr addrspace(3) %own
  %next = add i32 %i, 256
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  store <16 x float> %c4, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: priority:
; CHECK: Inner Loop Header
; CHECK-NOT: v_mfma
; CHECK: ds_read
; CHECK-COUNT-4: v_mfma
; CHECK-NOT: v_mfma
; MISSED: its author has scheduled it
define amdgpu_kernel void @priority(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <8 x half>, ptr addrspace(3) @tile, i32 %lane
  %other = getelementptr <8 x half>, ptr addrspace(3) %own, i32 64
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c0 = phi <16 x float> [ zeroinitializer, %entry ], [ %c4, %loop ]
  %at = add i32 %i, %lane
  %from = getelementptr <8 x half>, ptr addrspace(1) %in, i32 %at
  %fetched = load <8 x half>, ptr addrspace(1) %from
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %a = load <8 x half>, ptr addrspace(3) %other
  call void @llvm.amdgcn.s.setprio(i16 1)
  %c1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c0, i32 0, i32 0, i32 0)
  %c2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c1, i32 0, i32 0, i32 0)
  %c3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c2, i32 0, i32 0, i32 0)
  %c4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c3, i32 0, i32 0, i32 0)
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  store <8 x half> %fetched, ptr addrspace(3) %own
  %next = add i32 %i, 256
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  store <16 x float> %c4, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: strategy:
; CHECK: Inner Loop Header
; CHECK-NOT: v_mfma
; CHECK: ds_read
; CHECK-COUNT-4: v_mfma
; CHECK-NOT: v_mfma
; MISSED: its author has chosen a strategy
define amdgpu_kernel void @strategy(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) #0 "amdgpu-sched-strategy"="max-ilp" {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <8 x half>, ptr addrspace(3) @tile, i32 %lane
  %other = getelementptr <8 x half>, ptr addrspace(3) %own, i32 64
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c0 = phi <16 x float> [ zeroinitializer, %entry ], [ %c4, %loop ]
  %at = add i32 %i, %lane
  %from = getelementptr <8 x half>, ptr addrspace(1) %in, i32 %at
  %fetched = load <8 x half>, ptr addrspace(1) %from
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %a = load <8 x half>, ptr addrspace(3) %other
  %c1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c0, i32 0, i32 0, i32 0)
  %c2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c1, i32 0, i32 0, i32 0)
  %c3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c2, i32 0, i32 0, i32 0)
  %c4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c3, i32 0, i32 0, i32 0)
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  store <8 x half> %fetched, ptr addrspace(3) %own
  %next = add i32 %i, 256
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  store <16 x float> %c4, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: assembly:
; CHECK: Inner Loop Header
; CHECK-NOT: v_mfma
; CHECK: ds_read
; CHECK-COUNT-4: v_mfma
; CHECK-NOT: v_mfma
; MISSED: it uses inline assembly with operands
define amdgpu_kernel void @assembly(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <8 x half>, ptr addrspace(3) @tile, i32 %lane
  %other = getelementptr <8 x half>, ptr addrspace(3) %own, i32 64
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c0 = phi <16 x float> [ zeroinitializer, %entry ], [ %c4, %loop ]
  %at = add i32 %i, %lane
  %from = getelementptr <8 x half>, ptr addrspace(1) %in, i32 %at
  %fetched = load <8 x half>, ptr addrspace(1) %from
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %a = load <8 x half>, ptr addrspace(3) %other
  call void asm sideeffect "; uses $0", "v"(<8 x half> %a)
  %c1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c0, i32 0, i32 0, i32 0)
  %c2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c1, i32 0, i32 0, i32 0)
  %c3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c2, i32 0, i32 0, i32 0)
  %c4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c3, i32 0, i32 0, i32 0)
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  store <8 x half> %fetched, ptr addrspace(3) %own
  %next = add i32 %i, 256
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  store <16 x float> %c4, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: switched_off:
; CHECK: Inner Loop Header
; CHECK-NOT: v_mfma
; CHECK: ds_read
; CHECK-COUNT-4: v_mfma
; CHECK-NOT: v_mfma
define amdgpu_kernel void @switched_off(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) #0 "amdgpu-cdna-opt"="false" {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <8 x half>, ptr addrspace(3) @tile, i32 %lane
  %other = getelementptr <8 x half>, ptr addrspace(3) %own, i32 64
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c0 = phi <16 x float> [ zeroinitializer, %entry ], [ %c4, %loop ]
  %at = add i32 %i, %lane
  %from = getelementptr <8 x half>, ptr addrspace(1) %in, i32 %at
  %fetched = load <8 x half>, ptr addrspace(1) %from
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %a = load <8 x half>, ptr addrspace(3) %other
  %c1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c0, i32 0, i32 0, i32 0)
  %c2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c1, i32 0, i32 0, i32 0)
  %c3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c2, i32 0, i32 0, i32 0)
  %c4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a, <8 x half> %a, <16 x float> %c3, i32 0, i32 0, i32 0)
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  store <8 x half> %fetched, ptr addrspace(3) %own
  %next = add i32 %i, 256
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  store <16 x float> %c4, ptr addrspace(1) %out
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="256,256" "amdgpu-waves-per-eu"="1,1" }
