; A loop is planned around assembly only if that is plain arithmetic.
; RUN: llc -mtriple=amdgpu9.42-amd-amdhsa -verify-machineinstrs %s -o /dev/null -pass-remarks-output=- -pass-remarks-filter=amdgpu-cdna \
; RUN:   | FileCheck --implicit-check-not=Pipelined %s

; CHECK:      Name: Pipelined
; CHECK-NEXT: Function: arithmetic
define amdgpu_kernel void @arithmetic(ptr addrspace(1) %p, i32 %n) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x float>, ptr addrspace(1) %p, i32 %lane
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %at = getelementptr [1024 x i32], ptr addrspace(1) %mine, i32 %i
  %x = load float, ptr addrspace(1) %at
  %a = call float asm "v_mul_f32 $0, $1, $1 ; square\0Av_add_f32 $0, $0, $1", "=&v,v"(float %x)
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %a, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <4 x float> %sum, ptr addrspace(1) %mine
  ret void
}

; CHECK:      Name: NotPipelined
; CHECK-NEXT: Function: is_volatile
define amdgpu_kernel void @is_volatile(ptr addrspace(1) %p, i32 %n) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x float>, ptr addrspace(1) %p, i32 %lane
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %at = getelementptr [1024 x i32], ptr addrspace(1) %mine, i32 %i
  %x = load float, ptr addrspace(1) %at
  %a = call float asm sideeffect "v_mul_f32 $0, $1, $1", "=v,v"(float %x)
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %a, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <4 x float> %sum, ptr addrspace(1) %mine
  ret void
}

; CHECK:      Name: NotPipelined
; CHECK-NEXT: Function: reads_memory
define amdgpu_kernel void @reads_memory(ptr addrspace(1) %p, i32 %n) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x float>, ptr addrspace(1) %p, i32 %lane
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %at = getelementptr [1024 x i32], ptr addrspace(1) %mine, i32 %i
  %x = load float, ptr addrspace(1) %at
  %a = call float asm "ds_read_b32 $0, $1", "=v,v"(float %x)
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %a, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <4 x float> %sum, ptr addrspace(1) %mine
  ret void
}

; CHECK:      Name: NotPipelined
; CHECK-NEXT: Function: crosses_lanes
define amdgpu_kernel void @crosses_lanes(ptr addrspace(1) %p, i32 %n) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x float>, ptr addrspace(1) %p, i32 %lane
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %at = getelementptr [1024 x i32], ptr addrspace(1) %mine, i32 %i
  %x = load float, ptr addrspace(1) %at
  %a = call float asm "v_mov_b32_dpp $0, $1 row_shr:1", "=v,v"(float %x)
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %a, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <4 x float> %sum, ptr addrspace(1) %mine
  ret void
}

; CHECK:      Name: NotPipelined
; CHECK-NEXT: Function: names_a_register
define amdgpu_kernel void @names_a_register(ptr addrspace(1) %p, i32 %n) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x float>, ptr addrspace(1) %p, i32 %lane
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %at = getelementptr [1024 x i32], ptr addrspace(1) %mine, i32 %i
  %x = load float, ptr addrspace(1) %at
  %a = call float asm "v_add_f32 $0, v7, $1", "=v,v"(float %x)
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %a, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <4 x float> %sum, ptr addrspace(1) %mine
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="64,64" "amdgpu-waves-per-eu"="1,1" }
