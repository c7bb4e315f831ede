; -mcpu=gfx942. A rarely taken uniform branch in the loop multiplies all 256 accumulator
; registers. Right outcome: no v_accvgpr_* and no v_mov on the common path of the loop
; (any bank crossing sits in the rare block), and no scratch.
; launch: {"cpu": "gfx942", "grid": 1, "block": 256, "input": 524288, "output": 524288, "n": [1, 2, 3, 4, 7]}

target triple = "amdgcn-amd-amdhsa"

!0 = !{!"branch_weights", i32 1, i32 1000}

define amdgpu_kernel void @rare_rescale_of_accumulators(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %update ]
  %c0 = phi <32 x float> [ zeroinitializer, %entry ], [ %d0, %update ]
  %c1 = phi <32 x float> [ zeroinitializer, %entry ], [ %d1, %update ]
  %c2 = phi <32 x float> [ zeroinitializer, %entry ], [ %d2, %update ]
  %c3 = phi <32 x float> [ zeroinitializer, %entry ], [ %d3, %update ]
  %c4 = phi <32 x float> [ zeroinitializer, %entry ], [ %d4, %update ]
  %c5 = phi <32 x float> [ zeroinitializer, %entry ], [ %d5, %update ]
  %c6 = phi <32 x float> [ zeroinitializer, %entry ], [ %d6, %update ]
  %c7 = phi <32 x float> [ zeroinitializer, %entry ], [ %d7, %update ]
  %a.p = getelementptr [256 x <16 x half>], ptr addrspace(1) %in, i32 %i, i32 %tid
  %a = load <16 x half>, ptr addrspace(1) %a.p, align 16
  %a0 = call <4 x half> @llvm.vector.extract.v4f16.v16f16(<16 x half> %a, i64 0)
  %a1 = call <4 x half> @llvm.vector.extract.v4f16.v16f16(<16 x half> %a, i64 4)
  %a2 = call <4 x half> @llvm.vector.extract.v4f16.v16f16(<16 x half> %a, i64 8)
  %a3 = call <4 x half> @llvm.vector.extract.v4f16.v16f16(<16 x half> %a, i64 12)
  %b.p = getelementptr [256 x <8 x half>], ptr addrspace(1) %aux, i32 %i, i32 %tid
  %b = load <8 x half>, ptr addrspace(1) %b.p, align 16
  %b0 = call <4 x half> @llvm.vector.extract.v4f16.v8f16(<8 x half> %b, i64 0)
  %b1 = call <4 x half> @llvm.vector.extract.v4f16.v8f16(<8 x half> %b, i64 4)
  %low = and i32 %i, 63
  %rare = icmp eq i32 %low, 3
  br i1 %rare, label %rescale, label %update, !prof !0

rescale:
  %r0 = fmul <32 x float> %c0, splat (float 0.5)
  %r1 = fmul <32 x float> %c1, splat (float 0.5)
  %r2 = fmul <32 x float> %c2, splat (float 0.5)
  %r3 = fmul <32 x float> %c3, splat (float 0.5)
  %r4 = fmul <32 x float> %c4, splat (float 0.5)
  %r5 = fmul <32 x float> %c5, splat (float 0.5)
  %r6 = fmul <32 x float> %c6, splat (float 0.5)
  %r7 = fmul <32 x float> %c7, splat (float 0.5)
  br label %update

update:
  %m0 = phi <32 x float> [ %c0, %loop ], [ %r0, %rescale ]
  %m1 = phi <32 x float> [ %c1, %loop ], [ %r1, %rescale ]
  %m2 = phi <32 x float> [ %c2, %loop ], [ %r2, %rescale ]
  %m3 = phi <32 x float> [ %c3, %loop ], [ %r3, %rescale ]
  %m4 = phi <32 x float> [ %c4, %loop ], [ %r4, %rescale ]
  %m5 = phi <32 x float> [ %c5, %loop ], [ %r5, %rescale ]
  %m6 = phi <32 x float> [ %c6, %loop ], [ %r6, %rescale ]
  %m7 = phi <32 x float> [ %c7, %loop ], [ %r7, %rescale ]
  %d0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a0, <4 x half> %b0, <32 x float> %m0, i32 0, i32 0, i32 0)
  %d1 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a0, <4 x half> %b1, <32 x float> %m1, i32 0, i32 0, i32 0)
  %d2 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a1, <4 x half> %b0, <32 x float> %m2, i32 0, i32 0, i32 0)
  %d3 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a1, <4 x half> %b1, <32 x float> %m3, i32 0, i32 0, i32 0)
  %d4 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a2, <4 x half> %b0, <32 x float> %m4, i32 0, i32 0, i32 0)
  %d5 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a2, <4 x half> %b1, <32 x float> %m5, i32 0, i32 0, i32 0)
  %d6 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a3, <4 x half> %b0, <32 x float> %m6, i32 0, i32 0, i32 0)
  %d7 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a3, <4 x half> %b1, <32 x float> %m7, i32 0, i32 0, i32 0)
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  %o1 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 0, i32 %tid
  store <32 x float> %d0, ptr addrspace(1) %o1, align 16
  %o2 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 1, i32 %tid
  store <32 x float> %d1, ptr addrspace(1) %o2, align 16
  %o3 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 2, i32 %tid
  store <32 x float> %d2, ptr addrspace(1) %o3, align 16
  %o4 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 3, i32 %tid
  store <32 x float> %d3, ptr addrspace(1) %o4, align 16
  %o5 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 4, i32 %tid
  store <32 x float> %d4, ptr addrspace(1) %o5, align 16
  %o6 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 5, i32 %tid
  store <32 x float> %d5, ptr addrspace(1) %o6, align 16
  %o7 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 6, i32 %tid
  store <32 x float> %d6, ptr addrspace(1) %o7, align 16
  %o8 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 7, i32 %tid
  store <32 x float> %d7, ptr addrspace(1) %o8, align 16
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="256,256" "amdgpu-waves-per-eu"="1,1" }
