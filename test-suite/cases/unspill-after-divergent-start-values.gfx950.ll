; -mcpu=gfx950. 288 accumulator registers start from values built on the two arms of a
; divergent branch. In VGPR form they are spilled and the spills then turned into copies.
; Right outcome: passes the machine verifier, no v_accvgpr_* in the loop, no scratch.
; launch: {"cpu": "gfx950", "grid": 1, "block": 256, "input": 524288, "output": 524288, "n": [1, 2, 3, 4, 7]}

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @unspill_after_divergent_start_values(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %x.p = getelementptr [256 x float], ptr addrspace(1) %aux, i32 0, i32 %tid
  %x = load float, ptr addrspace(1) %x.p
  %odd = trunc i32 %tid to i1
  br i1 %odd, label %left, label %right

left:
  %y.p = getelementptr [256 x float], ptr addrspace(1) %aux, i32 1, i32 %tid
  %y = load float, ptr addrspace(1) %y.p
  %l0 = insertelement <32 x float> zeroinitializer, float %y, i32 0
  %l1 = insertelement <32 x float> zeroinitializer, float %y, i32 1
  %l2 = insertelement <32 x float> zeroinitializer, float %y, i32 2
  %l3 = insertelement <32 x float> zeroinitializer, float %y, i32 3
  %l4 = insertelement <32 x float> zeroinitializer, float %y, i32 4
  %l5 = insertelement <32 x float> zeroinitializer, float %y, i32 5
  %l6 = insertelement <32 x float> zeroinitializer, float %y, i32 6
  %l7 = insertelement <32 x float> zeroinitializer, float %y, i32 7
  %l8 = insertelement <32 x float> zeroinitializer, float %y, i32 8
  br label %join

right:
  %z = fmul float %x, 4.0
  %r0 = insertelement <32 x float> zeroinitializer, float %z, i32 2
  %r1 = insertelement <32 x float> zeroinitializer, float %z, i32 3
  %r2 = insertelement <32 x float> zeroinitializer, float %z, i32 4
  %r3 = insertelement <32 x float> zeroinitializer, float %z, i32 5
  %r4 = insertelement <32 x float> zeroinitializer, float %z, i32 6
  %r5 = insertelement <32 x float> zeroinitializer, float %z, i32 7
  %r6 = insertelement <32 x float> zeroinitializer, float %z, i32 8
  %r7 = insertelement <32 x float> zeroinitializer, float %z, i32 9
  %r8 = insertelement <32 x float> zeroinitializer, float %z, i32 10
  br label %join

join:
  %s0 = phi <32 x float> [ %l0, %left ], [ %r0, %right ]
  %s1 = phi <32 x float> [ %l1, %left ], [ %r1, %right ]
  %s2 = phi <32 x float> [ %l2, %left ], [ %r2, %right ]
  %s3 = phi <32 x float> [ %l3, %left ], [ %r3, %right ]
  %s4 = phi <32 x float> [ %l4, %left ], [ %r4, %right ]
  %s5 = phi <32 x float> [ %l5, %left ], [ %r5, %right ]
  %s6 = phi <32 x float> [ %l6, %left ], [ %r6, %right ]
  %s7 = phi <32 x float> [ %l7, %left ], [ %r7, %right ]
  %s8 = phi <32 x float> [ %l8, %left ], [ %r8, %right ]
  %a.0.p = getelementptr [256 x <12 x half>], ptr addrspace(1) %in, i32 0, i32 %tid
  %a.0 = load <12 x half>, ptr addrspace(1) %a.0.p, align 16
  %b.0.p = getelementptr [256 x <12 x half>], ptr addrspace(1) %aux, i32 0, i32 %tid
  %b.0 = load <12 x half>, ptr addrspace(1) %b.0.p, align 16
  br label %loop

loop:
  %i = phi i32 [ 0, %join ], [ %i.next, %loop ]
  %c0 = phi <32 x float> [ %s0, %join ], [ %d0, %loop ]
  %c1 = phi <32 x float> [ %s1, %join ], [ %d1, %loop ]
  %c2 = phi <32 x float> [ %s2, %join ], [ %d2, %loop ]
  %c3 = phi <32 x float> [ %s3, %join ], [ %d3, %loop ]
  %c4 = phi <32 x float> [ %s4, %join ], [ %d4, %loop ]
  %c5 = phi <32 x float> [ %s5, %join ], [ %d5, %loop ]
  %c6 = phi <32 x float> [ %s6, %join ], [ %d6, %loop ]
  %c7 = phi <32 x float> [ %s7, %join ], [ %d7, %loop ]
  %c8 = phi <32 x float> [ %s8, %join ], [ %d8, %loop ]
  %a = phi <12 x half> [ %a.0, %join ], [ %a.next, %loop ]
  %b = phi <12 x half> [ %b.0, %join ], [ %b.next, %loop ]
  %a0 = call <4 x half> @llvm.vector.extract.v4f16.v12f16(<12 x half> %a, i64 0)
  %a1 = call <4 x half> @llvm.vector.extract.v4f16.v12f16(<12 x half> %a, i64 4)
  %a2 = call <4 x half> @llvm.vector.extract.v4f16.v12f16(<12 x half> %a, i64 8)
  %b0 = call <4 x half> @llvm.vector.extract.v4f16.v12f16(<12 x half> %b, i64 0)
  %b1 = call <4 x half> @llvm.vector.extract.v4f16.v12f16(<12 x half> %b, i64 4)
  %b2 = call <4 x half> @llvm.vector.extract.v4f16.v12f16(<12 x half> %b, i64 8)
  %ahead = add nuw nsw i32 %i, 1
  %a.next.p = getelementptr [256 x <12 x half>], ptr addrspace(1) %in, i32 %ahead, i32 %tid
  %a.next = load <12 x half>, ptr addrspace(1) %a.next.p, align 16
  %b.next.p = getelementptr [256 x <12 x half>], ptr addrspace(1) %aux, i32 %ahead, i32 %tid
  %b.next = load <12 x half>, ptr addrspace(1) %b.next.p, align 16
  %m0.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a0, <4 x half> %b0, <32 x float> %c0, i32 0, i32 0, i32 0)
  %m1.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a0, <4 x half> %b1, <32 x float> %c1, i32 0, i32 0, i32 0)
  %m2.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a0, <4 x half> %b2, <32 x float> %c2, i32 0, i32 0, i32 0)
  %m3.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a1, <4 x half> %b0, <32 x float> %c3, i32 0, i32 0, i32 0)
  %m4.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a1, <4 x half> %b1, <32 x float> %c4, i32 0, i32 0, i32 0)
  %m5.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a1, <4 x half> %b2, <32 x float> %c5, i32 0, i32 0, i32 0)
  %m6.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a2, <4 x half> %b0, <32 x float> %c6, i32 0, i32 0, i32 0)
  %m7.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a2, <4 x half> %b1, <32 x float> %c7, i32 0, i32 0, i32 0)
  %m8.0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a2, <4 x half> %b2, <32 x float> %c8, i32 0, i32 0, i32 0)
  %d0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a1, <4 x half> %b0, <32 x float> %m0.0, i32 0, i32 0, i32 0)
  %d1 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a1, <4 x half> %b1, <32 x float> %m1.0, i32 0, i32 0, i32 0)
  %d2 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a1, <4 x half> %b2, <32 x float> %m2.0, i32 0, i32 0, i32 0)
  %d3 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a2, <4 x half> %b0, <32 x float> %m3.0, i32 0, i32 0, i32 0)
  %d4 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a2, <4 x half> %b1, <32 x float> %m4.0, i32 0, i32 0, i32 0)
  %d5 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a2, <4 x half> %b2, <32 x float> %m5.0, i32 0, i32 0, i32 0)
  %d6 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a0, <4 x half> %b0, <32 x float> %m6.0, i32 0, i32 0, i32 0)
  %d7 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a0, <4 x half> %b1, <32 x float> %m7.0, i32 0, i32 0, i32 0)
  %d8 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a0, <4 x half> %b2, <32 x float> %m8.0, i32 0, i32 0, i32 0)
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  %last.p = getelementptr [256 x <4 x half>], ptr addrspace(1) %in, i32 0, i32 %tid
  %last = load <4 x half>, ptr addrspace(1) %last.p
  %g0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d0, i32 0, i32 0, i32 0)
  %h0 = fmul <32 x float> %g0, splat (float 0.25)
  %o1 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 0, i32 %tid
  store <32 x float> %h0, ptr addrspace(1) %o1, align 16
  %g1 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d1, i32 0, i32 0, i32 0)
  %h1 = fmul <32 x float> %g1, splat (float 0.25)
  %o2 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 1, i32 %tid
  store <32 x float> %h1, ptr addrspace(1) %o2, align 16
  %g2 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d2, i32 0, i32 0, i32 0)
  %h2 = fmul <32 x float> %g2, splat (float 0.25)
  %o3 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 2, i32 %tid
  store <32 x float> %h2, ptr addrspace(1) %o3, align 16
  %g3 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d3, i32 0, i32 0, i32 0)
  %h3 = fmul <32 x float> %g3, splat (float 0.25)
  %o4 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 3, i32 %tid
  store <32 x float> %h3, ptr addrspace(1) %o4, align 16
  %g4 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d4, i32 0, i32 0, i32 0)
  %h4 = fmul <32 x float> %g4, splat (float 0.25)
  %o5 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 4, i32 %tid
  store <32 x float> %h4, ptr addrspace(1) %o5, align 16
  %g5 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d5, i32 0, i32 0, i32 0)
  %h5 = fmul <32 x float> %g5, splat (float 0.25)
  %o6 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 5, i32 %tid
  store <32 x float> %h5, ptr addrspace(1) %o6, align 16
  %g6 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d6, i32 0, i32 0, i32 0)
  %h6 = fmul <32 x float> %g6, splat (float 0.25)
  %o7 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 6, i32 %tid
  store <32 x float> %h6, ptr addrspace(1) %o7, align 16
  %g7 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d7, i32 0, i32 0, i32 0)
  %h7 = fmul <32 x float> %g7, splat (float 0.25)
  %o8 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 7, i32 %tid
  store <32 x float> %h7, ptr addrspace(1) %o8, align 16
  %g8 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %last, <4 x half> %last, <32 x float> %d8, i32 0, i32 0, i32 0)
  %h8 = fmul <32 x float> %g8, splat (float 0.25)
  %o9 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 8, i32 %tid
  store <32 x float> %h8, ptr addrspace(1) %o9, align 16
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="256,256" "amdgpu-waves-per-eu"="1,1" }
