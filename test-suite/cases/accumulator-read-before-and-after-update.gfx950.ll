; -mcpu=gfx950. One accumulator is also the C operand of two side MFMAs, one before
; and one after its update; a bridge copy shared by both would hand one a stale value.
; Right outcome: the two side results see different values, no v_accvgpr_* in the loop, no scratch.
; launch: {"cpu": "gfx950", "grid": 1, "block": 256, "input": 524288, "output": 524288, "n": [1, 2, 3, 4, 7]}

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @accumulator_read_before_and_after_update(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %c0 = phi <16 x float> [ zeroinitializer, %entry ], [ %d0, %loop ]
  %c1 = phi <16 x float> [ zeroinitializer, %entry ], [ %d1, %loop ]
  %c2 = phi <16 x float> [ zeroinitializer, %entry ], [ %d2, %loop ]
  %c3 = phi <16 x float> [ zeroinitializer, %entry ], [ %d3, %loop ]
  %c4 = phi <16 x float> [ zeroinitializer, %entry ], [ %d4, %loop ]
  %c5 = phi <16 x float> [ zeroinitializer, %entry ], [ %d5, %loop ]
  %c6 = phi <16 x float> [ zeroinitializer, %entry ], [ %d6, %loop ]
  %c7 = phi <16 x float> [ zeroinitializer, %entry ], [ %d7, %loop ]
  %c8 = phi <16 x float> [ zeroinitializer, %entry ], [ %d8, %loop ]
  %c9 = phi <16 x float> [ zeroinitializer, %entry ], [ %d9, %loop ]
  %c10 = phi <16 x float> [ zeroinitializer, %entry ], [ %d10, %loop ]
  %c11 = phi <16 x float> [ zeroinitializer, %entry ], [ %d11, %loop ]
  %c12 = phi <16 x float> [ zeroinitializer, %entry ], [ %d12, %loop ]
  %c13 = phi <16 x float> [ zeroinitializer, %entry ], [ %d13, %loop ]
  %c14 = phi <16 x float> [ zeroinitializer, %entry ], [ %d14, %loop ]
  %c15 = phi <16 x float> [ zeroinitializer, %entry ], [ %d15, %loop ]
  %sum = phi <16 x float> [ zeroinitializer, %entry ], [ %sum.next, %loop ]
  %a.p = getelementptr [256 x <32 x half>], ptr addrspace(1) %in, i32 %i, i32 %tid
  %a = load <32 x half>, ptr addrspace(1) %a.p, align 16
  %a0 = call <8 x half> @llvm.vector.extract.v8f16.v32f16(<32 x half> %a, i64 0)
  %a1 = call <8 x half> @llvm.vector.extract.v8f16.v32f16(<32 x half> %a, i64 8)
  %a2 = call <8 x half> @llvm.vector.extract.v8f16.v32f16(<32 x half> %a, i64 16)
  %a3 = call <8 x half> @llvm.vector.extract.v8f16.v32f16(<32 x half> %a, i64 24)
  %b.p = getelementptr [256 x <32 x half>], ptr addrspace(1) %aux, i32 %i, i32 %tid
  %b = load <32 x half>, ptr addrspace(1) %b.p, align 16
  %b0 = call <8 x half> @llvm.vector.extract.v8f16.v32f16(<32 x half> %b, i64 0)
  %b1 = call <8 x half> @llvm.vector.extract.v8f16.v32f16(<32 x half> %b, i64 8)
  %b2 = call <8 x half> @llvm.vector.extract.v8f16.v32f16(<32 x half> %b, i64 16)
  %b3 = call <8 x half> @llvm.vector.extract.v8f16.v32f16(<32 x half> %b, i64 24)
  %old = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a1, <8 x half> %b2, <16 x float> %c0, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %d0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %c0, i32 0, i32 0, i32 0)
  %d1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b1, <16 x float> %c1, i32 0, i32 0, i32 0)
  %d2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b2, <16 x float> %c2, i32 0, i32 0, i32 0)
  %d3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b3, <16 x float> %c3, i32 0, i32 0, i32 0)
  %d4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a1, <8 x half> %b0, <16 x float> %c4, i32 0, i32 0, i32 0)
  %d5 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a1, <8 x half> %b1, <16 x float> %c5, i32 0, i32 0, i32 0)
  %d6 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a1, <8 x half> %b2, <16 x float> %c6, i32 0, i32 0, i32 0)
  %d7 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a1, <8 x half> %b3, <16 x float> %c7, i32 0, i32 0, i32 0)
  %d8 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a2, <8 x half> %b0, <16 x float> %c8, i32 0, i32 0, i32 0)
  %d9 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a2, <8 x half> %b1, <16 x float> %c9, i32 0, i32 0, i32 0)
  %d10 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a2, <8 x half> %b2, <16 x float> %c10, i32 0, i32 0, i32 0)
  %d11 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a2, <8 x half> %b3, <16 x float> %c11, i32 0, i32 0, i32 0)
  %d12 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a3, <8 x half> %b0, <16 x float> %c12, i32 0, i32 0, i32 0)
  %d13 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a3, <8 x half> %b1, <16 x float> %c13, i32 0, i32 0, i32 0)
  %d14 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a3, <8 x half> %b2, <16 x float> %c14, i32 0, i32 0, i32 0)
  %d15 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a3, <8 x half> %b3, <16 x float> %c15, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %new = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a2, <8 x half> %b1, <16 x float> %d0, i32 0, i32 0, i32 0)
  %diff = fsub <16 x float> %new, %old
  %sum.next = fadd <16 x float> %sum, %diff
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  %f0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %d0, i32 0, i32 0, i32 0)
  %o1 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 0, i32 %tid
  store <16 x float> %f0, ptr addrspace(1) %o1, align 16
  %f1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %d1, i32 0, i32 0, i32 0)
  %o2 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 1, i32 %tid
  store <16 x float> %f1, ptr addrspace(1) %o2, align 16
  %f2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %d2, i32 0, i32 0, i32 0)
  %o3 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 2, i32 %tid
  store <16 x float> %f2, ptr addrspace(1) %o3, align 16
  %f3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %d3, i32 0, i32 0, i32 0)
  %o4 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 3, i32 %tid
  store <16 x float> %f3, ptr addrspace(1) %o4, align 16
  %f4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %d4, i32 0, i32 0, i32 0)
  %o5 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 4, i32 %tid
  store <16 x float> %f4, ptr addrspace(1) %o5, align 16
  %f5 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %d5, i32 0, i32 0, i32 0)
  %o6 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 5, i32 %tid
  store <16 x float> %f5, ptr addrspace(1) %o6, align 16
  %f6 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %d6, i32 0, i32 0, i32 0)
  %o7 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 6, i32 %tid
  store <16 x float> %f6, ptr addrspace(1) %o7, align 16
  %f7 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %d7, i32 0, i32 0, i32 0)
  %o8 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 7, i32 %tid
  store <16 x float> %f7, ptr addrspace(1) %o8, align 16
  %f8 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %d8, i32 0, i32 0, i32 0)
  %o9 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 8, i32 %tid
  store <16 x float> %f8, ptr addrspace(1) %o9, align 16
  %f9 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %d9, i32 0, i32 0, i32 0)
  %o10 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 9, i32 %tid
  store <16 x float> %f9, ptr addrspace(1) %o10, align 16
  %f10 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %d10, i32 0, i32 0, i32 0)
  %o11 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 10, i32 %tid
  store <16 x float> %f10, ptr addrspace(1) %o11, align 16
  %f11 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %d11, i32 0, i32 0, i32 0)
  %o12 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 11, i32 %tid
  store <16 x float> %f11, ptr addrspace(1) %o12, align 16
  %f12 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %d12, i32 0, i32 0, i32 0)
  %o13 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 12, i32 %tid
  store <16 x float> %f12, ptr addrspace(1) %o13, align 16
  %f13 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %d13, i32 0, i32 0, i32 0)
  %o14 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 13, i32 %tid
  store <16 x float> %f13, ptr addrspace(1) %o14, align 16
  %f14 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %d14, i32 0, i32 0, i32 0)
  %o15 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 14, i32 %tid
  store <16 x float> %f14, ptr addrspace(1) %o15, align 16
  %f15 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0, <8 x half> %b0, <16 x float> %d15, i32 0, i32 0, i32 0)
  %o16 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 15, i32 %tid
  store <16 x float> %f15, ptr addrspace(1) %o16, align 16
  %o17 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 16, i32 %tid
  store <16 x float> %sum.next, ptr addrspace(1) %o17, align 16
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="256,256" "amdgpu-waves-per-eu"="1,1" }
