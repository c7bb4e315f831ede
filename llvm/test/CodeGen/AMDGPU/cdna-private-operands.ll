; Operands that are filled byte by byte, through a pointer in a closure, need no
; scratch and come from one wide load, whether or not the optimiser has run.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s \
; RUN:   -pass-remarks=amdgpu-cdna -pass-remarks-missed=amdgpu-cdna 2> %t | FileCheck %s
; RUN: FileCheck %s --check-prefix=REMARK < %t
; RUN: opt -O3 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | llc | FileCheck %s --check-prefix=OPT
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -amdgpu-cdna-opt=false < %s | FileCheck %s --check-prefix=OFF

; REMARK: private variables: 2 before, 0 after
; REMARK: left 3 private variables alone
; OPT-NOT: ScratchSize: {{[1-9]}}
; OFF-NOT: ScratchSize: 0

; CHECK-LABEL: array:
; CHECK-NOT: {{v_perm|v_or|v_lshl|scratch_}}
; CHECK: global_load_dwordx2 [[A:[av]\[[0-9:]+\]]]
; CHECK-NOT: {{v_perm|v_or|v_lshl|scratch_}}
; CHECK: v_mfma_f32_16x16x32_fp8_fp8 {{.*}}, [[A]], [[A]], 0
; CHECK: ScratchSize: 0
define void @array(ptr addrspace(1) %in, ptr addrspace(1) %out, float %x) {
  %vector = alloca [8 x i8], align 8, addrspace(5)
  %closure = alloca ptr, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %vector to ptr
  store ptr %flat, ptr addrspace(5) %closure
  %p = load ptr, ptr addrspace(5) %closure
  call void @fill(ptr %p, ptr addrspace(1) %in)
  %a = load i64, ptr addrspace(5) %vector
  %d = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.fp8.fp8(i64 %a, i64 %a, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  store <4 x float> %d, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: zeroed_vector:
; CHECK-NOT: {{v_perm|v_or|v_lshl|scratch_}}
; CHECK: global_load_dwordx2 [[A:[av]\[[0-9:]+\]]]
; CHECK-NOT: {{v_perm|v_or|v_lshl|scratch_}}
; CHECK: v_mfma_f32_16x16x32_fp8_fp8 {{.*}}, [[A]], [[A]], 0
; CHECK: ScratchSize: 0
define void @zeroed_vector(ptr addrspace(1) %in, ptr addrspace(1) %out, float %x) {
  %vector = alloca <8 x i8>, align 8, addrspace(5)
  %closure = alloca ptr, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %vector to ptr
  store ptr %flat, ptr addrspace(5) %closure
  %p = load ptr, ptr addrspace(5) %closure
  store <8 x i8> zeroinitializer, ptr addrspace(5) %vector
  call void @fill(ptr %p, ptr addrspace(1) %in)
  %a = load i64, ptr addrspace(5) %vector
  %d = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.fp8.fp8(i64 %a, i64 %a, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  store <4 x float> %d, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: no_mfma:
; CHECK: ScratchSize: {{[1-9]}}
define void @no_mfma(ptr addrspace(1) %in, ptr addrspace(1) %out, float %x) {
  %vector = alloca [8 x i8], align 8, addrspace(5)
  %closure = alloca ptr, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %vector to ptr
  store ptr %flat, ptr addrspace(5) %closure
  %p = load ptr, ptr addrspace(5) %closure
  call void @fill(ptr %p, ptr addrspace(1) %in)
  %a = load i64, ptr addrspace(5) %vector
  store i64 %a, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: turned_off:
; CHECK: ScratchSize: {{[1-9]}}
define void @turned_off(ptr addrspace(1) %in, ptr addrspace(1) %out, float %x) "amdgpu-cdna-opt"="false" {
  %vector = alloca [8 x i8], align 8, addrspace(5)
  %closure = alloca ptr, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %vector to ptr
  store ptr %flat, ptr addrspace(5) %closure
  %p = load ptr, ptr addrspace(5) %closure
  call void @fill(ptr %p, ptr addrspace(1) %in)
  %a = load i64, ptr addrspace(5) %vector
  %d = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.fp8.fp8(i64 %a, i64 %a, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  store <4 x float> %d, ptr addrspace(1) %out
  ret void
}

; In a register, a product could fuse with whatever reads it.
; CHECK-LABEL: product_would_fuse:
; CHECK: ScratchSize: {{[1-9]}}
define void @product_would_fuse(ptr addrspace(1) %in, ptr addrspace(1) %out, float %x) {
  %vector = alloca [8 x i8], align 8, addrspace(5)
  %closure = alloca ptr, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %vector to ptr
  store ptr %flat, ptr addrspace(5) %closure
  %p = load ptr, ptr addrspace(5) %closure
  %kept = alloca float, addrspace(5)
  %product = fmul contract float %x, %x
  store float %product, ptr addrspace(5) %kept
  call void @fill(ptr %p, ptr addrspace(1) %in)
  %a = load i64, ptr addrspace(5) %vector
  %d = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.fp8.fp8(i64 %a, i64 %a, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  store <4 x float> %d, ptr addrspace(1) %out
  ret void
}

define internal void @fill(ptr %to, ptr addrspace(1) %from) alwaysinline {
  %from0 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 0
  %to0 = getelementptr inbounds i8, ptr %to, i64 0
  %byte0 = load i8, ptr addrspace(1) %from0
  store i8 %byte0, ptr %to0
  %from1 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 1
  %to1 = getelementptr inbounds i8, ptr %to, i64 1
  %byte1 = load i8, ptr addrspace(1) %from1
  store i8 %byte1, ptr %to1
  %from2 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 2
  %to2 = getelementptr inbounds i8, ptr %to, i64 2
  %byte2 = load i8, ptr addrspace(1) %from2
  store i8 %byte2, ptr %to2
  %from3 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 3
  %to3 = getelementptr inbounds i8, ptr %to, i64 3
  %byte3 = load i8, ptr addrspace(1) %from3
  store i8 %byte3, ptr %to3
  %from4 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 4
  %to4 = getelementptr inbounds i8, ptr %to, i64 4
  %byte4 = load i8, ptr addrspace(1) %from4
  store i8 %byte4, ptr %to4
  %from5 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 5
  %to5 = getelementptr inbounds i8, ptr %to, i64 5
  %byte5 = load i8, ptr addrspace(1) %from5
  store i8 %byte5, ptr %to5
  %from6 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 6
  %to6 = getelementptr inbounds i8, ptr %to, i64 6
  %byte6 = load i8, ptr addrspace(1) %from6
  store i8 %byte6, ptr %to6
  %from7 = getelementptr inbounds i8, ptr addrspace(1) %from, i64 7
  %to7 = getelementptr inbounds i8, ptr %to, i64 7
  %byte7 = load i8, ptr addrspace(1) %from7
  store i8 %byte7, ptr %to7
  ret void
}
