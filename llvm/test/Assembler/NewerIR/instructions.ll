; RUN: opt -S %s | FileCheck %s
; RUN: opt -S -passes=instsimplify %s | FileCheck %s --check-prefix=FOLDED

; CHECK-LABEL: define i32 @bytes(
define b32 @bytes(ptr %p, <2 x b64> %pair) {
  ; CHECK-NEXT: %word = load i64, ptr %p
  %word = load b64, ptr %p
  ; CHECK-NEXT: %q = inttoptr i64 %word to ptr addrspace(1)
  %q = bitcast b64 %word to ptr addrspace(1)
  ; CHECK-NEXT: %back = ptrtoint ptr addrspace(1) %q to i64
  %back = bitcast ptr addrspace(1) %q to b64
  ; CHECK-NEXT: %both = inttoptr <2 x i64> %pair to <2 x ptr>
  %both = bitcast <2 x b64> %pair to <2 x ptr>
  ; CHECK-NEXT: %real = bitcast i64 %word to double
  %real = bitcast b64 %word to double
  ; CHECK-NEXT: %same = bitcast ptr %p to ptr
  %same = bitcast ptr %p to ptr
  ret b32 7
}

; CHECK-LABEL: @flags(
define float @flags(i32 %x, ptr %p) {
  ; CHECK-NEXT: uitofp nneg i32 %x to float
  %y = uitofp nnan contract nneg i32 %x to float
  ; CHECK-NEXT: atomicrmw {{.*}} !amdgpu.ignore.denormal.mode
  %old = atomicrmw fadd ptr %p, float %y monotonic, !atomic.ignore.denormal.mode !{}
  ret float %y
}

; CHECK-LABEL: @resource(
define ptr addrspace(7) @resource(ptr addrspace(1) %p, i32 %size) {
  ; CHECK-NEXT: [[WIDE:%.*]] = zext i32 %size to i64
  ; CHECK-NEXT: @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1) %p, i16 0, i64 [[WIDE]], i32 5)
  %r = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1.i32(ptr addrspace(1) %p, i16 0, i32 %size, i32 5)
  ret ptr addrspace(7) %r
}
declare ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1.i32(ptr addrspace(1) readnone, i16, i32, i32)

; FOLDED-LABEL: @unsigned_high(
; FOLDED-NEXT: ret i8 2
define i8 @unsigned_high() {
  %r = call i8 @llvm.umulh.i8(i8 255, i8 3)
  ret i8 %r
}

; FOLDED-LABEL: @signed_high(
; FOLDED-NEXT: ret <2 x i8> <i8 -1, i8 1>
define <2 x i8> @signed_high() {
  %r = call <2 x i8> @llvm.smulh.v2i8(<2 x i8> <i8 -1, i8 100>, <2 x i8> splat (i8 3))
  ret <2 x i8> %r
}

; FOLDED-LABEL: @largest_number(
; FOLDED-NEXT: ret float 2.0
define float @largest_number() {
  %r = call float @llvm.vector.reduce.fmaximumnum.v3f32(<3 x float> <float +qnan, float 2.0, float 1.0>)
  ret float %r
}
