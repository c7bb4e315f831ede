; Swizzled LDS addresses that differ only where the lane's offset has zeros share a register.
; RUN: llc -mtriple=amdgpu9.42-amd-amdhsa -verify-machineinstrs < %s -pass-remarks=amdgpu-cdna 2> %t | FileCheck %s
; RUN: FileCheck %s --check-prefix=REMARK < %t
; RUN: llc -mtriple=amdgpu9.42-amd-amdhsa -amdgpu-cdna-swizzles=false < %s | not grep offset0

; REMARK: 1 swizzled LDS addresses became offsets from others
; REMARK-NOT: swizzled

@lds = external addrspace(3) global [0 x i8], align 16

; The offsets count in units of 512 bytes.
; CHECK-LABEL: high_bits_are_zero:
; CHECK: ds_read2st64_b64 {{.*}} offset0:8 offset1:72
define amdgpu_kernel void @high_bits_are_zero(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %lane
  %any = load i32, ptr addrspace(1) %from
  %x = and i32 %any, 4088
  %at0 = xor i32 %x, 4112
  %p0 = getelementptr inbounds nuw i8, ptr addrspace(3) @lds, i32 %at0
  %v0 = load <4 x half>, ptr addrspace(3) %p0
  %at1 = xor i32 %x, 36880
  %p1 = getelementptr inbounds nuw i8, ptr addrspace(3) @lds, i32 %at1
  %v1 = load <4 x half>, ptr addrspace(3) %p1
  %r = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %v0, <4 x half> %v1, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  store <4 x float> %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: high_bits_are_unknown:
; CHECK-DAG: 0x1010
; CHECK-DAG: 0x9010
define amdgpu_kernel void @high_bits_are_unknown(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %lane
  %any = load i32, ptr addrspace(1) %from
  %x = and i32 %any, 65528
  %at0 = xor i32 %x, 4112
  %p0 = getelementptr inbounds nuw i8, ptr addrspace(3) @lds, i32 %at0
  %v0 = load <4 x half>, ptr addrspace(3) %p0
  %at1 = xor i32 %x, 36880
  %p1 = getelementptr inbounds nuw i8, ptr addrspace(3) @lds, i32 %at1
  %v1 = load <4 x half>, ptr addrspace(3) %p1
  %r = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %v0, <4 x half> %v1, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  store <4 x float> %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: no_mfma:
; CHECK-DAG: 0x1010
; CHECK-DAG: 0x9010
define amdgpu_kernel void @no_mfma(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %lane
  %any = load i32, ptr addrspace(1) %from
  %x = and i32 %any, 4088
  %at0 = xor i32 %x, 4112
  %p0 = getelementptr inbounds nuw i8, ptr addrspace(3) @lds, i32 %at0
  %v0 = load <4 x half>, ptr addrspace(3) %p0
  %at1 = xor i32 %x, 36880
  %p1 = getelementptr inbounds nuw i8, ptr addrspace(3) @lds, i32 %at1
  %v1 = load <4 x half>, ptr addrspace(3) %p1
  %r = fadd <4 x half> %v0, %v1
  store <4 x half> %r, ptr addrspace(1) %out
  ret void
}
