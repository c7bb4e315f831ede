; A loop with conditional code is pipelined as a whole, unless MFMAs are in that code.
; RUN: llc -mtriple=amdgpu9.50-amd-amdhsa -verify-machineinstrs %s -o - -pass-remarks-missed=amdgpu-cdna 2> %t | FileCheck %s
; RUN: FileCheck %s --check-prefix=MISSED < %t

@tile = addrspace(3) global [512 x <8 x half>] poison

; There are two copies of the loop's body, and each load is still under its mask. In the loop no branch skips it.
; CHECK-LABEL: masked_load:
; CHECK-NOT: global_load
; CHECK: s_and_saveexec_b64
; CHECK-NOT: {{v_mfma|s_or_b64 exec}}
; CHECK: global_load
; CHECK-NOT: global_load
; CHECK: Inner Loop Header
; CHECK: s_and_saveexec_b64
; CHECK-NOT: {{v_mfma|s_or_b64 exec|s_cbranch}}
; CHECK: global_load
; CHECK-NOT: global_load
define amdgpu_kernel void @masked_load(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <8 x half>, ptr addrspace(3) @tile, i32 %lane
  %other = getelementptr <8 x half>, ptr addrspace(3) %own, i32 64
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %c0 = phi <16 x float> [ zeroinitializer, %entry ], [ %c4, %latch ]
  %at = add i32 %i, %lane
  %from = getelementptr <8 x half>, ptr addrspace(1) %in, i32 %at
  %inside = icmp ult i32 %at, %n
  br i1 %inside, label %fetch, label %latch

fetch:
  %loaded = load <8 x half>, ptr addrspace(1) %from
  br label %latch

latch:
  %fetched = phi <8 x half> [ zeroinitializer, %loop ], [ %loaded, %fetch ]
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

; CHECK-LABEL: conditional_mfma:
; CHECK-COUNT-5: v_mfma
; CHECK-NOT: v_mfma
; MISSED: scheduled a loop block by block: some of its MFMAs are conditional
define amdgpu_kernel void @conditional_mfma(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <8 x half>, ptr addrspace(3) @tile, i32 %lane
  %other = getelementptr <8 x half>, ptr addrspace(3) %own, i32 64
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %c0 = phi <16 x float> [ zeroinitializer, %entry ], [ %c4, %latch ]
  %at = add i32 %i, %lane
  %from = getelementptr <8 x half>, ptr addrspace(1) %in, i32 %at
  %inside = icmp ne i32 %i, 512
  br i1 %inside, label %fetch, label %latch

fetch:
  %loaded = load <8 x half>, ptr addrspace(1) %from
  %side = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %loaded, <8 x half> %loaded, <16 x float> zeroinitializer, i32 0, i32 0, i32 0)
  store <16 x float> %side, ptr addrspace(1) %out
  br label %latch

latch:
  %fetched = phi <8 x half> [ zeroinitializer, %loop ], [ %loaded, %fetch ]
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
