; -mcpu=gfx950. A uniform branch skips all MFMAs on some iterations, so 288
; accumulator registers pass through a second set of phis inside the loop.
; Right outcome: no v_accvgpr_* and no v_mov in the loop, no scratch.
; launch: {"cpu": "gfx950", "grid": 1, "block": 256, "input": 524288, "output": 524288, "n": [1, 2, 3, 4, 7]}

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @mfmas_skipped_on_some_iterations(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %x.p = getelementptr [256 x float], ptr addrspace(1) %aux, i32 0, i32 %tid
  %x = load float, ptr addrspace(1) %x.p
  %s0 = insertelement <32 x float> zeroinitializer, float %x, i32 0
  %s1 = insertelement <32 x float> zeroinitializer, float %x, i32 1
  %s2 = insertelement <32 x float> zeroinitializer, float %x, i32 2
  %s3 = insertelement <32 x float> zeroinitializer, float %x, i32 3
  %s4 = insertelement <32 x float> zeroinitializer, float %x, i32 4
  %s5 = insertelement <32 x float> zeroinitializer, float %x, i32 5
  %s6 = insertelement <32 x float> zeroinitializer, float %x, i32 6
  %s7 = insertelement <32 x float> zeroinitializer, float %x, i32 7
  %s8 = insertelement <32 x float> zeroinitializer, float %x, i32 8
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %c0 = phi <32 x float> [ %s0, %entry ], [ %d0, %latch ]
  %c1 = phi <32 x float> [ %s1, %entry ], [ %d1, %latch ]
  %c2 = phi <32 x float> [ %s2, %entry ], [ %d2, %latch ]
  %c3 = phi <32 x float> [ %s3, %entry ], [ %d3, %latch ]
  %c4 = phi <32 x float> [ %s4, %entry ], [ %d4, %latch ]
  %c5 = phi <32 x float> [ %s5, %entry ], [ %d5, %latch ]
  %c6 = phi <32 x float> [ %s6, %entry ], [ %d6, %latch ]
  %c7 = phi <32 x float> [ %s7, %entry ], [ %d7, %latch ]
  %c8 = phi <32 x float> [ %s8, %entry ], [ %d8, %latch ]
  %a.p = getelementptr [256 x <12 x half>], ptr addrspace(1) %in, i32 %i, i32 %tid
  %a = load <12 x half>, ptr addrspace(1) %a.p, align 16
  %a0 = call <4 x half> @llvm.vector.extract.v4f16.v12f16(<12 x half> %a, i64 0)
  %a1 = call <4 x half> @llvm.vector.extract.v4f16.v12f16(<12 x half> %a, i64 4)
  %a2 = call <4 x half> @llvm.vector.extract.v4f16.v12f16(<12 x half> %a, i64 8)
  %b.p = getelementptr [256 x <12 x half>], ptr addrspace(1) %aux, i32 %i, i32 %tid
  %b = load <12 x half>, ptr addrspace(1) %b.p, align 16
  %b0 = call <4 x half> @llvm.vector.extract.v4f16.v12f16(<12 x half> %b, i64 0)
  %b1 = call <4 x half> @llvm.vector.extract.v4f16.v12f16(<12 x half> %b, i64 4)
  %b2 = call <4 x half> @llvm.vector.extract.v4f16.v12f16(<12 x half> %b, i64 8)
  %low = and i32 %i, 3
  %cond = icmp eq i32 %low, 1
  br i1 %cond, label %latch, label %work

work:
  %m0.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a0, <4 x half> %b0, <32 x float> %c0, i32 0, i32 0, i32 0)
  %m1.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a0, <4 x half> %b1, <32 x float> %c1, i32 0, i32 0, i32 0)
  %m2.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a0, <4 x half> %b2, <32 x float> %c2, i32 0, i32 0, i32 0)
  %m3.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a1, <4 x half> %b0, <32 x float> %c3, i32 0, i32 0, i32 0)
  %m4.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a1, <4 x half> %b1, <32 x float> %c4, i32 0, i32 0, i32 0)
  %m5.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a1, <4 x half> %b2, <32 x float> %c5, i32 0, i32 0, i32 0)
  %m6.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a2, <4 x half> %b0, <32 x float> %c6, i32 0, i32 0, i32 0)
  %m7.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a2, <4 x half> %b1, <32 x float> %c7, i32 0, i32 0, i32 0)
  %m8.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a2, <4 x half> %b2, <32 x float> %c8, i32 0, i32 0, i32 0)
  %m0.1 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a1, <4 x half> %b0, <32 x float> %m0.0, i32 0, i32 0, i32 0)
  %m1.1 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a1, <4 x half> %b1, <32 x float> %m1.0, i32 0, i32 0, i32 0)
  %m2.1 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a1, <4 x half> %b2, <32 x float> %m2.0, i32 0, i32 0, i32 0)
  %m3.1 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a2, <4 x half> %b0, <32 x float> %m3.0, i32 0, i32 0, i32 0)
  %m4.1 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a2, <4 x half> %b1, <32 x float> %m4.0, i32 0, i32 0, i32 0)
  %m5.1 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a2, <4 x half> %b2, <32 x float> %m5.0, i32 0, i32 0, i32 0)
  %m6.1 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a0, <4 x half> %b0, <32 x float> %m6.0, i32 0, i32 0, i32 0)
  %m7.1 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a0, <4 x half> %b1, <32 x float> %m7.0, i32 0, i32 0, i32 0)
  %m8.1 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a0, <4 x half> %b2, <32 x float> %m8.0, i32 0, i32 0, i32 0)
  br label %latch

latch:
  %d0 = phi <32 x float> [ %c0, %loop ], [ %m0.1, %work ]
  %d1 = phi <32 x float> [ %c1, %loop ], [ %m1.1, %work ]
  %d2 = phi <32 x float> [ %c2, %loop ], [ %m2.1, %work ]
  %d3 = phi <32 x float> [ %c3, %loop ], [ %m3.1, %work ]
  %d4 = phi <32 x float> [ %c4, %loop ], [ %m4.1, %work ]
  %d5 = phi <32 x float> [ %c5, %loop ], [ %m5.1, %work ]
  %d6 = phi <32 x float> [ %c6, %loop ], [ %m6.1, %work ]
  %d7 = phi <32 x float> [ %c7, %loop ], [ %m7.1, %work ]
  %d8 = phi <32 x float> [ %c8, %loop ], [ %m8.1, %work ]
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  %last.p = getelementptr [256 x <4 x half>], ptr addrspace(1) %in, i32 0, i32 %tid
  %last = load <4 x half>, ptr addrspace(1) %last.p
  %g0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d0, i32 0, i32 0, i32 0)
  %o1 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 0, i32 %tid
  store <32 x float> %g0, ptr addrspace(1) %o1, align 16
  %g1 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d1, i32 0, i32 0, i32 0)
  %o2 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 1, i32 %tid
  store <32 x float> %g1, ptr addrspace(1) %o2, align 16
  %g2 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d2, i32 0, i32 0, i32 0)
  %o3 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 2, i32 %tid
  store <32 x float> %g2, ptr addrspace(1) %o3, align 16
  %g3 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d3, i32 0, i32 0, i32 0)
  %o4 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 3, i32 %tid
  store <32 x float> %g3, ptr addrspace(1) %o4, align 16
  %g4 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d4, i32 0, i32 0, i32 0)
  %o5 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 4, i32 %tid
  store <32 x float> %g4, ptr addrspace(1) %o5, align 16
  %g5 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d5, i32 0, i32 0, i32 0)
  %o6 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 5, i32 %tid
  store <32 x float> %g5, ptr addrspace(1) %o6, align 16
  %g6 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d6, i32 0, i32 0, i32 0)
  %o7 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 6, i32 %tid
  store <32 x float> %g6, ptr addrspace(1) %o7, align 16
  %g7 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d7, i32 0, i32 0, i32 0)
  %o8 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 7, i32 %tid
  store <32 x float> %g7, ptr addrspace(1) %o8, align 16
  %g8 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d8, i32 0, i32 0, i32 0)
  %o9 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 8, i32 %tid
  store <32 x float> %g8, ptr addrspace(1) %o9, align 16
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="256,256" "amdgpu-waves-per-eu"="1,1" }
