; -mcpu=gfx950. 192 registers of loop-invariant A operands are read only by MFMAs,
; while 128 accumulator registers are scaled by VALU code on every iteration.
; Right outcome: operands in AGPRs, accumulators in VGPRs, no v_accvgpr_* in the loop, no scratch.
; launch: {"cpu": "gfx950", "grid": 1, "block": 256, "input": 524288, "output": 524288, "n": [1, 2, 3, 4, 7]}

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @invariant_operands_belong_in_agprs(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %w0.p = getelementptr [256 x <64 x half>], ptr addrspace(1) %aux, i32 0, i32 %tid
  %w0 = load <64 x half>, ptr addrspace(1) %w0.p, align 16
  %w1.p = getelementptr [256 x <64 x half>], ptr addrspace(1) %aux, i32 1, i32 %tid
  %w1 = load <64 x half>, ptr addrspace(1) %w1.p, align 16
  %w2.p = getelementptr [256 x <64 x half>], ptr addrspace(1) %aux, i32 2, i32 %tid
  %w2 = load <64 x half>, ptr addrspace(1) %w2.p, align 16
  %w3.p = getelementptr [256 x <64 x half>], ptr addrspace(1) %aux, i32 3, i32 %tid
  %w3 = load <64 x half>, ptr addrspace(1) %w3.p, align 16
  %w4.p = getelementptr [256 x <64 x half>], ptr addrspace(1) %aux, i32 4, i32 %tid
  %w4 = load <64 x half>, ptr addrspace(1) %w4.p, align 16
  %w5.p = getelementptr [256 x <64 x half>], ptr addrspace(1) %aux, i32 5, i32 %tid
  %w5 = load <64 x half>, ptr addrspace(1) %w5.p, align 16
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %c0 = phi <16 x float> [ zeroinitializer, %entry ], [ %e0, %loop ]
  %c1 = phi <16 x float> [ zeroinitializer, %entry ], [ %e1, %loop ]
  %c2 = phi <16 x float> [ zeroinitializer, %entry ], [ %e2, %loop ]
  %c3 = phi <16 x float> [ zeroinitializer, %entry ], [ %e3, %loop ]
  %c4 = phi <16 x float> [ zeroinitializer, %entry ], [ %e4, %loop ]
  %c5 = phi <16 x float> [ zeroinitializer, %entry ], [ %e5, %loop ]
  %c6 = phi <16 x float> [ zeroinitializer, %entry ], [ %e6, %loop ]
  %c7 = phi <16 x float> [ zeroinitializer, %entry ], [ %e7, %loop ]
  %b.p = getelementptr [256 x <8 x half>], ptr addrspace(1) %in, i32 %i, i32 %tid
  %b = load <8 x half>, ptr addrspace(1) %b.p, align 16
  %a0.0 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w0, i64 0)
  %d0.0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0.0, <8 x half> %b, <16 x float> %c0, i32 0, i32 0, i32 0)
  %a0.1 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w1, i64 0)
  %d0.1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0.1, <8 x half> %b, <16 x float> %d0.0, i32 0, i32 0, i32 0)
  %a0.2 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w2, i64 0)
  %d0.2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0.2, <8 x half> %b, <16 x float> %d0.1, i32 0, i32 0, i32 0)
  %a0.3 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w3, i64 0)
  %d0.3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0.3, <8 x half> %b, <16 x float> %d0.2, i32 0, i32 0, i32 0)
  %a0.4 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w4, i64 0)
  %d0.4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0.4, <8 x half> %b, <16 x float> %d0.3, i32 0, i32 0, i32 0)
  %a0.5 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w5, i64 0)
  %d0.5 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a0.5, <8 x half> %b, <16 x float> %d0.4, i32 0, i32 0, i32 0)
  %e0 = fmul <16 x float> %d0.5, splat (float 0.5)
  %a1.0 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w0, i64 8)
  %d1.0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a1.0, <8 x half> %b, <16 x float> %c1, i32 0, i32 0, i32 0)
  %a1.1 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w1, i64 8)
  %d1.1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a1.1, <8 x half> %b, <16 x float> %d1.0, i32 0, i32 0, i32 0)
  %a1.2 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w2, i64 8)
  %d1.2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a1.2, <8 x half> %b, <16 x float> %d1.1, i32 0, i32 0, i32 0)
  %a1.3 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w3, i64 8)
  %d1.3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a1.3, <8 x half> %b, <16 x float> %d1.2, i32 0, i32 0, i32 0)
  %a1.4 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w4, i64 8)
  %d1.4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a1.4, <8 x half> %b, <16 x float> %d1.3, i32 0, i32 0, i32 0)
  %a1.5 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w5, i64 8)
  %d1.5 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a1.5, <8 x half> %b, <16 x float> %d1.4, i32 0, i32 0, i32 0)
  %e1 = fmul <16 x float> %d1.5, splat (float 0.5)
  %a2.0 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w0, i64 16)
  %d2.0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a2.0, <8 x half> %b, <16 x float> %c2, i32 0, i32 0, i32 0)
  %a2.1 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w1, i64 16)
  %d2.1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a2.1, <8 x half> %b, <16 x float> %d2.0, i32 0, i32 0, i32 0)
  %a2.2 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w2, i64 16)
  %d2.2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a2.2, <8 x half> %b, <16 x float> %d2.1, i32 0, i32 0, i32 0)
  %a2.3 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w3, i64 16)
  %d2.3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a2.3, <8 x half> %b, <16 x float> %d2.2, i32 0, i32 0, i32 0)
  %a2.4 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w4, i64 16)
  %d2.4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a2.4, <8 x half> %b, <16 x float> %d2.3, i32 0, i32 0, i32 0)
  %a2.5 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w5, i64 16)
  %d2.5 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a2.5, <8 x half> %b, <16 x float> %d2.4, i32 0, i32 0, i32 0)
  %e2 = fmul <16 x float> %d2.5, splat (float 0.5)
  %a3.0 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w0, i64 24)
  %d3.0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a3.0, <8 x half> %b, <16 x float> %c3, i32 0, i32 0, i32 0)
  %a3.1 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w1, i64 24)
  %d3.1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a3.1, <8 x half> %b, <16 x float> %d3.0, i32 0, i32 0, i32 0)
  %a3.2 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w2, i64 24)
  %d3.2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a3.2, <8 x half> %b, <16 x float> %d3.1, i32 0, i32 0, i32 0)
  %a3.3 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w3, i64 24)
  %d3.3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a3.3, <8 x half> %b, <16 x float> %d3.2, i32 0, i32 0, i32 0)
  %a3.4 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w4, i64 24)
  %d3.4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a3.4, <8 x half> %b, <16 x float> %d3.3, i32 0, i32 0, i32 0)
  %a3.5 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w5, i64 24)
  %d3.5 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a3.5, <8 x half> %b, <16 x float> %d3.4, i32 0, i32 0, i32 0)
  %e3 = fmul <16 x float> %d3.5, splat (float 0.5)
  %a4.0 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w0, i64 32)
  %d4.0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a4.0, <8 x half> %b, <16 x float> %c4, i32 0, i32 0, i32 0)
  %a4.1 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w1, i64 32)
  %d4.1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a4.1, <8 x half> %b, <16 x float> %d4.0, i32 0, i32 0, i32 0)
  %a4.2 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w2, i64 32)
  %d4.2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a4.2, <8 x half> %b, <16 x float> %d4.1, i32 0, i32 0, i32 0)
  %a4.3 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w3, i64 32)
  %d4.3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a4.3, <8 x half> %b, <16 x float> %d4.2, i32 0, i32 0, i32 0)
  %a4.4 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w4, i64 32)
  %d4.4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a4.4, <8 x half> %b, <16 x float> %d4.3, i32 0, i32 0, i32 0)
  %a4.5 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w5, i64 32)
  %d4.5 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a4.5, <8 x half> %b, <16 x float> %d4.4, i32 0, i32 0, i32 0)
  %e4 = fmul <16 x float> %d4.5, splat (float 0.5)
  %a5.0 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w0, i64 40)
  %d5.0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a5.0, <8 x half> %b, <16 x float> %c5, i32 0, i32 0, i32 0)
  %a5.1 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w1, i64 40)
  %d5.1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a5.1, <8 x half> %b, <16 x float> %d5.0, i32 0, i32 0, i32 0)
  %a5.2 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w2, i64 40)
  %d5.2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a5.2, <8 x half> %b, <16 x float> %d5.1, i32 0, i32 0, i32 0)
  %a5.3 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w3, i64 40)
  %d5.3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a5.3, <8 x half> %b, <16 x float> %d5.2, i32 0, i32 0, i32 0)
  %a5.4 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w4, i64 40)
  %d5.4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a5.4, <8 x half> %b, <16 x float> %d5.3, i32 0, i32 0, i32 0)
  %a5.5 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w5, i64 40)
  %d5.5 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a5.5, <8 x half> %b, <16 x float> %d5.4, i32 0, i32 0, i32 0)
  %e5 = fmul <16 x float> %d5.5, splat (float 0.5)
  %a6.0 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w0, i64 48)
  %d6.0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a6.0, <8 x half> %b, <16 x float> %c6, i32 0, i32 0, i32 0)
  %a6.1 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w1, i64 48)
  %d6.1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a6.1, <8 x half> %b, <16 x float> %d6.0, i32 0, i32 0, i32 0)
  %a6.2 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w2, i64 48)
  %d6.2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a6.2, <8 x half> %b, <16 x float> %d6.1, i32 0, i32 0, i32 0)
  %a6.3 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w3, i64 48)
  %d6.3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a6.3, <8 x half> %b, <16 x float> %d6.2, i32 0, i32 0, i32 0)
  %a6.4 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w4, i64 48)
  %d6.4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a6.4, <8 x half> %b, <16 x float> %d6.3, i32 0, i32 0, i32 0)
  %a6.5 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w5, i64 48)
  %d6.5 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a6.5, <8 x half> %b, <16 x float> %d6.4, i32 0, i32 0, i32 0)
  %e6 = fmul <16 x float> %d6.5, splat (float 0.5)
  %a7.0 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w0, i64 56)
  %d7.0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a7.0, <8 x half> %b, <16 x float> %c7, i32 0, i32 0, i32 0)
  %a7.1 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w1, i64 56)
  %d7.1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a7.1, <8 x half> %b, <16 x float> %d7.0, i32 0, i32 0, i32 0)
  %a7.2 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w2, i64 56)
  %d7.2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a7.2, <8 x half> %b, <16 x float> %d7.1, i32 0, i32 0, i32 0)
  %a7.3 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w3, i64 56)
  %d7.3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a7.3, <8 x half> %b, <16 x float> %d7.2, i32 0, i32 0, i32 0)
  %a7.4 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w4, i64 56)
  %d7.4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a7.4, <8 x half> %b, <16 x float> %d7.3, i32 0, i32 0, i32 0)
  %a7.5 = call <8 x half> @llvm.vector.extract.v8f16.v64f16(<64 x half> %w5, i64 56)
  %d7.5 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %a7.5, <8 x half> %b, <16 x float> %d7.4, i32 0, i32 0, i32 0)
  %e7 = fmul <16 x float> %d7.5, splat (float 0.5)
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  %o1 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 0, i32 %tid
  store <16 x float> %e0, ptr addrspace(1) %o1, align 16
  %o2 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 1, i32 %tid
  store <16 x float> %e1, ptr addrspace(1) %o2, align 16
  %o3 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 2, i32 %tid
  store <16 x float> %e2, ptr addrspace(1) %o3, align 16
  %o4 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 3, i32 %tid
  store <16 x float> %e3, ptr addrspace(1) %o4, align 16
  %o5 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 4, i32 %tid
  store <16 x float> %e4, ptr addrspace(1) %o5, align 16
  %o6 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 5, i32 %tid
  store <16 x float> %e5, ptr addrspace(1) %o6, align 16
  %o7 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 6, i32 %tid
  store <16 x float> %e6, ptr addrspace(1) %o7, align 16
  %o8 = getelementptr [256 x <16 x float>], ptr addrspace(1) %out, i32 7, i32 %tid
  store <16 x float> %e7, ptr addrspace(1) %o8, align 16
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="256,256" "amdgpu-waves-per-eu"="1,1" }
