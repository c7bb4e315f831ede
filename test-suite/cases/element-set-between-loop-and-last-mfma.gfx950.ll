; -mcpu=gfx950. After the loop one element of each accumulator is overwritten before
; a last MFMA, so a register that looks MFMA-only also has a VALU definition.
; Right outcome: passes the machine verifier, no v_accvgpr_* in the loop, no scratch.
; launch: {"cpu": "gfx950", "grid": 1, "block": 256, "input": 524288, "output": 5242880, "n": [1, 2, 3, 4, 7]}

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @element_set_between_loop_and_last_mfma(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %x.p = getelementptr [256 x float], ptr addrspace(1) %aux, i32 0, i32 %tid
  %x = load float, ptr addrspace(1) %x.p
  %bias.p = getelementptr [256 x <4 x float>], ptr addrspace(1) %aux, i32 1, i32 %tid
  %bias = load <4 x float>, ptr addrspace(1) %bias.p, align 16
  %side.0.p = getelementptr [256 x <224 x float>], ptr addrspace(1) %in, i32 1, i32 %tid
  %side.0 = load <224 x float>, ptr addrspace(1) %side.0.p, align 16
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %c0 = phi <4 x float> [ %bias, %entry ], [ %d0, %loop ]
  %c1 = phi <4 x float> [ %bias, %entry ], [ %d1, %loop ]
  %c2 = phi <4 x float> [ %bias, %entry ], [ %d2, %loop ]
  %c3 = phi <4 x float> [ %bias, %entry ], [ %d3, %loop ]
  %c4 = phi <4 x float> [ %bias, %entry ], [ %d4, %loop ]
  %c5 = phi <4 x float> [ %bias, %entry ], [ %d5, %loop ]
  %c6 = phi <4 x float> [ %bias, %entry ], [ %d6, %loop ]
  %c7 = phi <4 x float> [ %bias, %entry ], [ %d7, %loop ]
  %c8 = phi <4 x float> [ %bias, %entry ], [ %d8, %loop ]
  %side = phi <224 x float> [ %side.0, %entry ], [ %side.next, %loop ]
  %a.p = getelementptr [256 x <24 x half>], ptr addrspace(1) %in, i32 %i, i32 %tid
  %a = load <24 x half>, ptr addrspace(1) %a.p, align 16
  %a0 = call <8 x half> @llvm.vector.extract.v8f16.v24f16(<24 x half> %a, i64 0)
  %a1 = call <8 x half> @llvm.vector.extract.v8f16.v24f16(<24 x half> %a, i64 8)
  %a2 = call <8 x half> @llvm.vector.extract.v8f16.v24f16(<24 x half> %a, i64 16)
  %b.p = getelementptr [256 x <24 x half>], ptr addrspace(1) %aux, i32 %i, i32 %tid
  %b = load <24 x half>, ptr addrspace(1) %b.p, align 16
  %b0 = call <8 x half> @llvm.vector.extract.v8f16.v24f16(<24 x half> %b, i64 0)
  %b1 = call <8 x half> @llvm.vector.extract.v8f16.v24f16(<24 x half> %b, i64 8)
  %b2 = call <8 x half> @llvm.vector.extract.v8f16.v24f16(<24 x half> %b, i64 16)
  %side.next = fmul <224 x float> %side, splat (float 0.5)
  %d0 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %a0, <8 x half> %b0, <4 x float> %c0, i32 0, i32 0, i32 0)
  %d1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %a0, <8 x half> %b1, <4 x float> %c1, i32 0, i32 0, i32 0)
  %d2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %a0, <8 x half> %b2, <4 x float> %c2, i32 0, i32 0, i32 0)
  %d3 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %a1, <8 x half> %b0, <4 x float> %c3, i32 0, i32 0, i32 0)
  %d4 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %a1, <8 x half> %b1, <4 x float> %c4, i32 0, i32 0, i32 0)
  %d5 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %a1, <8 x half> %b2, <4 x float> %c5, i32 0, i32 0, i32 0)
  %d6 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %a2, <8 x half> %b0, <4 x float> %c6, i32 0, i32 0, i32 0)
  %d7 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %a2, <8 x half> %b1, <4 x float> %c7, i32 0, i32 0, i32 0)
  %d8 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %a2, <8 x half> %b2, <4 x float> %c8, i32 0, i32 0, i32 0)
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  %last.p = getelementptr [256 x <8 x half>], ptr addrspace(1) %in, i32 0, i32 %tid
  %last = load <8 x half>, ptr addrspace(1) %last.p, align 16
  %p0 = insertelement <4 x float> %d0, float 2.0, i32 1
  %g0 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %last, <8 x half> %last, <4 x float> %p0, i32 0, i32 0, i32 0)
  %h0 = fmul <4 x float> %g0, splat (float 0.25)
  %o1 = getelementptr [256 x <4 x float>], ptr addrspace(1) %out, i32 0, i32 %tid
  store <4 x float> %h0, ptr addrspace(1) %o1, align 16
  %p1 = insertelement <4 x float> %d1, float 2.0, i32 2
  %g1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %last, <8 x half> %last, <4 x float> %p1, i32 0, i32 0, i32 0)
  %h1 = fmul <4 x float> %g1, splat (float 0.25)
  %o2 = getelementptr [256 x <4 x float>], ptr addrspace(1) %out, i32 1, i32 %tid
  store <4 x float> %h1, ptr addrspace(1) %o2, align 16
  %p2 = insertelement <4 x float> %d2, float 2.0, i32 3
  %g2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %last, <8 x half> %last, <4 x float> %p2, i32 0, i32 0, i32 0)
  %h2 = fmul <4 x float> %g2, splat (float 0.25)
  %o3 = getelementptr [256 x <4 x float>], ptr addrspace(1) %out, i32 2, i32 %tid
  store <4 x float> %h2, ptr addrspace(1) %o3, align 16
  %p3 = insertelement <4 x float> %d3, float 2.0, i32 0
  %g3 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %last, <8 x half> %last, <4 x float> %p3, i32 0, i32 0, i32 0)
  %h3 = fmul <4 x float> %g3, splat (float 0.25)
  %o4 = getelementptr [256 x <4 x float>], ptr addrspace(1) %out, i32 3, i32 %tid
  store <4 x float> %h3, ptr addrspace(1) %o4, align 16
  %p4 = insertelement <4 x float> %d4, float 2.0, i32 1
  %g4 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %last, <8 x half> %last, <4 x float> %p4, i32 0, i32 0, i32 0)
  %h4 = fmul <4 x float> %g4, splat (float 0.25)
  %o5 = getelementptr [256 x <4 x float>], ptr addrspace(1) %out, i32 4, i32 %tid
  store <4 x float> %h4, ptr addrspace(1) %o5, align 16
  %p5 = insertelement <4 x float> %d5, float 2.0, i32 2
  %g5 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %last, <8 x half> %last, <4 x float> %p5, i32 0, i32 0, i32 0)
  %h5 = fmul <4 x float> %g5, splat (float 0.25)
  %o6 = getelementptr [256 x <4 x float>], ptr addrspace(1) %out, i32 5, i32 %tid
  store <4 x float> %h5, ptr addrspace(1) %o6, align 16
  %p6 = insertelement <4 x float> %d6, float 2.0, i32 3
  %g6 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %last, <8 x half> %last, <4 x float> %p6, i32 0, i32 0, i32 0)
  %h6 = fmul <4 x float> %g6, splat (float 0.25)
  %o7 = getelementptr [256 x <4 x float>], ptr addrspace(1) %out, i32 6, i32 %tid
  store <4 x float> %h6, ptr addrspace(1) %o7, align 16
  %p7 = insertelement <4 x float> %d7, float 2.0, i32 0
  %g7 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %last, <8 x half> %last, <4 x float> %p7, i32 0, i32 0, i32 0)
  %h7 = fmul <4 x float> %g7, splat (float 0.25)
  %o8 = getelementptr [256 x <4 x float>], ptr addrspace(1) %out, i32 7, i32 %tid
  store <4 x float> %h7, ptr addrspace(1) %o8, align 16
  %p8 = insertelement <4 x float> %d8, float 2.0, i32 1
  %g8 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %last, <8 x half> %last, <4 x float> %p8, i32 0, i32 0, i32 0)
  %h8 = fmul <4 x float> %g8, splat (float 0.25)
  %o9 = getelementptr [256 x <4 x float>], ptr addrspace(1) %out, i32 8, i32 %tid
  store <4 x float> %h8, ptr addrspace(1) %o9, align 16
  %o10 = getelementptr [256 x <224 x float>], ptr addrspace(1) %out, i32 16, i32 %tid
  store <224 x float> %side.next, ptr addrspace(1) %o10, align 16
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="256,256" "amdgpu-waves-per-eu"="1,1" }
