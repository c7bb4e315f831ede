; -mcpu=gfx942. Sixty-four 16x16 accumulators are each updated twice per iteration
; under sched_group_barrier; their result and C operand are not tied, so they can drift.
; Right outcome: no v_accvgpr_* and no v_mov in the loop, no scratch.
; launch: {"cpu": "gfx942", "grid": 1, "block": 256, "input": 524288, "output": 524288, "n": [1, 2, 3, 4, 7]}

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @untied_small_tiles_with_group_barriers(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %c0 = phi <4 x float> [ zeroinitializer, %entry ], [ %d0, %loop ]
  %c1 = phi <4 x float> [ zeroinitializer, %entry ], [ %d1, %loop ]
  %c2 = phi <4 x float> [ zeroinitializer, %entry ], [ %d2, %loop ]
  %c3 = phi <4 x float> [ zeroinitializer, %entry ], [ %d3, %loop ]
  %c4 = phi <4 x float> [ zeroinitializer, %entry ], [ %d4, %loop ]
  %c5 = phi <4 x float> [ zeroinitializer, %entry ], [ %d5, %loop ]
  %c6 = phi <4 x float> [ zeroinitializer, %entry ], [ %d6, %loop ]
  %c7 = phi <4 x float> [ zeroinitializer, %entry ], [ %d7, %loop ]
  %c8 = phi <4 x float> [ zeroinitializer, %entry ], [ %d8, %loop ]
  %c9 = phi <4 x float> [ zeroinitializer, %entry ], [ %d9, %loop ]
  %c10 = phi <4 x float> [ zeroinitializer, %entry ], [ %d10, %loop ]
  %c11 = phi <4 x float> [ zeroinitializer, %entry ], [ %d11, %loop ]
  %c12 = phi <4 x float> [ zeroinitializer, %entry ], [ %d12, %loop ]
  %c13 = phi <4 x float> [ zeroinitializer, %entry ], [ %d13, %loop ]
  %c14 = phi <4 x float> [ zeroinitializer, %entry ], [ %d14, %loop ]
  %c15 = phi <4 x float> [ zeroinitializer, %entry ], [ %d15, %loop ]
  %c16 = phi <4 x float> [ zeroinitializer, %entry ], [ %d16, %loop ]
  %c17 = phi <4 x float> [ zeroinitializer, %entry ], [ %d17, %loop ]
  %c18 = phi <4 x float> [ zeroinitializer, %entry ], [ %d18, %loop ]
  %c19 = phi <4 x float> [ zeroinitializer, %entry ], [ %d19, %loop ]
  %c20 = phi <4 x float> [ zeroinitializer, %entry ], [ %d20, %loop ]
  %c21 = phi <4 x float> [ zeroinitializer, %entry ], [ %d21, %loop ]
  %c22 = phi <4 x float> [ zeroinitializer, %entry ], [ %d22, %loop ]
  %c23 = phi <4 x float> [ zeroinitializer, %entry ], [ %d23, %loop ]
  %c24 = phi <4 x float> [ zeroinitializer, %entry ], [ %d24, %loop ]
  %c25 = phi <4 x float> [ zeroinitializer, %entry ], [ %d25, %loop ]
  %c26 = phi <4 x float> [ zeroinitializer, %entry ], [ %d26, %loop ]
  %c27 = phi <4 x float> [ zeroinitializer, %entry ], [ %d27, %loop ]
  %c28 = phi <4 x float> [ zeroinitializer, %entry ], [ %d28, %loop ]
  %c29 = phi <4 x float> [ zeroinitializer, %entry ], [ %d29, %loop ]
  %c30 = phi <4 x float> [ zeroinitializer, %entry ], [ %d30, %loop ]
  %c31 = phi <4 x float> [ zeroinitializer, %entry ], [ %d31, %loop ]
  %c32 = phi <4 x float> [ zeroinitializer, %entry ], [ %d32, %loop ]
  %c33 = phi <4 x float> [ zeroinitializer, %entry ], [ %d33, %loop ]
  %c34 = phi <4 x float> [ zeroinitializer, %entry ], [ %d34, %loop ]
  %c35 = phi <4 x float> [ zeroinitializer, %entry ], [ %d35, %loop ]
  %c36 = phi <4 x float> [ zeroinitializer, %entry ], [ %d36, %loop ]
  %c37 = phi <4 x float> [ zeroinitializer, %entry ], [ %d37, %loop ]
  %c38 = phi <4 x float> [ zeroinitializer, %entry ], [ %d38, %loop ]
  %c39 = phi <4 x float> [ zeroinitializer, %entry ], [ %d39, %loop ]
  %c40 = phi <4 x float> [ zeroinitializer, %entry ], [ %d40, %loop ]
  %c41 = phi <4 x float> [ zeroinitializer, %entry ], [ %d41, %loop ]
  %c42 = phi <4 x float> [ zeroinitializer, %entry ], [ %d42, %loop ]
  %c43 = phi <4 x float> [ zeroinitializer, %entry ], [ %d43, %loop ]
  %c44 = phi <4 x float> [ zeroinitializer, %entry ], [ %d44, %loop ]
  %c45 = phi <4 x float> [ zeroinitializer, %entry ], [ %d45, %loop ]
  %c46 = phi <4 x float> [ zeroinitializer, %entry ], [ %d46, %loop ]
  %c47 = phi <4 x float> [ zeroinitializer, %entry ], [ %d47, %loop ]
  %c48 = phi <4 x float> [ zeroinitializer, %entry ], [ %d48, %loop ]
  %c49 = phi <4 x float> [ zeroinitializer, %entry ], [ %d49, %loop ]
  %c50 = phi <4 x float> [ zeroinitializer, %entry ], [ %d50, %loop ]
  %c51 = phi <4 x float> [ zeroinitializer, %entry ], [ %d51, %loop ]
  %c52 = phi <4 x float> [ zeroinitializer, %entry ], [ %d52, %loop ]
  %c53 = phi <4 x float> [ zeroinitializer, %entry ], [ %d53, %loop ]
  %c54 = phi <4 x float> [ zeroinitializer, %entry ], [ %d54, %loop ]
  %c55 = phi <4 x float> [ zeroinitializer, %entry ], [ %d55, %loop ]
  %c56 = phi <4 x float> [ zeroinitializer, %entry ], [ %d56, %loop ]
  %c57 = phi <4 x float> [ zeroinitializer, %entry ], [ %d57, %loop ]
  %c58 = phi <4 x float> [ zeroinitializer, %entry ], [ %d58, %loop ]
  %c59 = phi <4 x float> [ zeroinitializer, %entry ], [ %d59, %loop ]
  %c60 = phi <4 x float> [ zeroinitializer, %entry ], [ %d60, %loop ]
  %c61 = phi <4 x float> [ zeroinitializer, %entry ], [ %d61, %loop ]
  %c62 = phi <4 x float> [ zeroinitializer, %entry ], [ %d62, %loop ]
  %c63 = phi <4 x float> [ zeroinitializer, %entry ], [ %d63, %loop ]
  %a.p = getelementptr [256 x <32 x half>], ptr addrspace(1) %in, i32 %i, i32 %tid
  %a = load <32 x half>, ptr addrspace(1) %a.p, align 16
  %a0 = call <4 x half> @llvm.vector.extract.v4f16.v32f16(<32 x half> %a, i64 0)
  %a1 = call <4 x half> @llvm.vector.extract.v4f16.v32f16(<32 x half> %a, i64 4)
  %a2 = call <4 x half> @llvm.vector.extract.v4f16.v32f16(<32 x half> %a, i64 8)
  %a3 = call <4 x half> @llvm.vector.extract.v4f16.v32f16(<32 x half> %a, i64 12)
  %a4 = call <4 x half> @llvm.vector.extract.v4f16.v32f16(<32 x half> %a, i64 16)
  %a5 = call <4 x half> @llvm.vector.extract.v4f16.v32f16(<32 x half> %a, i64 20)
  %a6 = call <4 x half> @llvm.vector.extract.v4f16.v32f16(<32 x half> %a, i64 24)
  %a7 = call <4 x half> @llvm.vector.extract.v4f16.v32f16(<32 x half> %a, i64 28)
  %b.p = getelementptr [256 x <32 x half>], ptr addrspace(1) %aux, i32 %i, i32 %tid
  %b = load <32 x half>, ptr addrspace(1) %b.p, align 16
  %b0 = call <4 x half> @llvm.vector.extract.v4f16.v32f16(<32 x half> %b, i64 0)
  %b1 = call <4 x half> @llvm.vector.extract.v4f16.v32f16(<32 x half> %b, i64 4)
  %b2 = call <4 x half> @llvm.vector.extract.v4f16.v32f16(<32 x half> %b, i64 8)
  %b3 = call <4 x half> @llvm.vector.extract.v4f16.v32f16(<32 x half> %b, i64 12)
  %b4 = call <4 x half> @llvm.vector.extract.v4f16.v32f16(<32 x half> %b, i64 16)
  %b5 = call <4 x half> @llvm.vector.extract.v4f16.v32f16(<32 x half> %b, i64 20)
  %b6 = call <4 x half> @llvm.vector.extract.v4f16.v32f16(<32 x half> %b, i64 24)
  %b7 = call <4 x half> @llvm.vector.extract.v4f16.v32f16(<32 x half> %b, i64 28)
  %m0 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a0, <4 x half> %b0, <4 x float> %c0, i32 0, i32 0, i32 0)
  %m1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a0, <4 x half> %b1, <4 x float> %c1, i32 0, i32 0, i32 0)
  %m2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a0, <4 x half> %b2, <4 x float> %c2, i32 0, i32 0, i32 0)
  %m3 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a0, <4 x half> %b3, <4 x float> %c3, i32 0, i32 0, i32 0)
  %m4 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a0, <4 x half> %b4, <4 x float> %c4, i32 0, i32 0, i32 0)
  %m5 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a0, <4 x half> %b5, <4 x float> %c5, i32 0, i32 0, i32 0)
  %m6 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a0, <4 x half> %b6, <4 x float> %c6, i32 0, i32 0, i32 0)
  %m7 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a0, <4 x half> %b7, <4 x float> %c7, i32 0, i32 0, i32 0)
  %m8 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a1, <4 x half> %b0, <4 x float> %c8, i32 0, i32 0, i32 0)
  %m9 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a1, <4 x half> %b1, <4 x float> %c9, i32 0, i32 0, i32 0)
  %m10 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a1, <4 x half> %b2, <4 x float> %c10, i32 0, i32 0, i32 0)
  %m11 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a1, <4 x half> %b3, <4 x float> %c11, i32 0, i32 0, i32 0)
  %m12 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a1, <4 x half> %b4, <4 x float> %c12, i32 0, i32 0, i32 0)
  %m13 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a1, <4 x half> %b5, <4 x float> %c13, i32 0, i32 0, i32 0)
  %m14 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a1, <4 x half> %b6, <4 x float> %c14, i32 0, i32 0, i32 0)
  %m15 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a1, <4 x half> %b7, <4 x float> %c15, i32 0, i32 0, i32 0)
  %m16 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a2, <4 x half> %b0, <4 x float> %c16, i32 0, i32 0, i32 0)
  %m17 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a2, <4 x half> %b1, <4 x float> %c17, i32 0, i32 0, i32 0)
  %m18 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a2, <4 x half> %b2, <4 x float> %c18, i32 0, i32 0, i32 0)
  %m19 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a2, <4 x half> %b3, <4 x float> %c19, i32 0, i32 0, i32 0)
  %m20 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a2, <4 x half> %b4, <4 x float> %c20, i32 0, i32 0, i32 0)
  %m21 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a2, <4 x half> %b5, <4 x float> %c21, i32 0, i32 0, i32 0)
  %m22 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a2, <4 x half> %b6, <4 x float> %c22, i32 0, i32 0, i32 0)
  %m23 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a2, <4 x half> %b7, <4 x float> %c23, i32 0, i32 0, i32 0)
  %m24 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a3, <4 x half> %b0, <4 x float> %c24, i32 0, i32 0, i32 0)
  %m25 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a3, <4 x half> %b1, <4 x float> %c25, i32 0, i32 0, i32 0)
  %m26 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a3, <4 x half> %b2, <4 x float> %c26, i32 0, i32 0, i32 0)
  %m27 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a3, <4 x half> %b3, <4 x float> %c27, i32 0, i32 0, i32 0)
  %m28 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a3, <4 x half> %b4, <4 x float> %c28, i32 0, i32 0, i32 0)
  %m29 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a3, <4 x half> %b5, <4 x float> %c29, i32 0, i32 0, i32 0)
  %m30 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a3, <4 x half> %b6, <4 x float> %c30, i32 0, i32 0, i32 0)
  %m31 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a3, <4 x half> %b7, <4 x float> %c31, i32 0, i32 0, i32 0)
  %m32 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a4, <4 x half> %b0, <4 x float> %c32, i32 0, i32 0, i32 0)
  %m33 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a4, <4 x half> %b1, <4 x float> %c33, i32 0, i32 0, i32 0)
  %m34 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a4, <4 x half> %b2, <4 x float> %c34, i32 0, i32 0, i32 0)
  %m35 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a4, <4 x half> %b3, <4 x float> %c35, i32 0, i32 0, i32 0)
  %m36 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a4, <4 x half> %b4, <4 x float> %c36, i32 0, i32 0, i32 0)
  %m37 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a4, <4 x half> %b5, <4 x float> %c37, i32 0, i32 0, i32 0)
  %m38 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a4, <4 x half> %b6, <4 x float> %c38, i32 0, i32 0, i32 0)
  %m39 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a4, <4 x half> %b7, <4 x float> %c39, i32 0, i32 0, i32 0)
  %m40 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a5, <4 x half> %b0, <4 x float> %c40, i32 0, i32 0, i32 0)
  %m41 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a5, <4 x half> %b1, <4 x float> %c41, i32 0, i32 0, i32 0)
  %m42 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a5, <4 x half> %b2, <4 x float> %c42, i32 0, i32 0, i32 0)
  %m43 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a5, <4 x half> %b3, <4 x float> %c43, i32 0, i32 0, i32 0)
  %m44 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a5, <4 x half> %b4, <4 x float> %c44, i32 0, i32 0, i32 0)
  %m45 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a5, <4 x half> %b5, <4 x float> %c45, i32 0, i32 0, i32 0)
  %m46 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a5, <4 x half> %b6, <4 x float> %c46, i32 0, i32 0, i32 0)
  %m47 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a5, <4 x half> %b7, <4 x float> %c47, i32 0, i32 0, i32 0)
  %m48 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a6, <4 x half> %b0, <4 x float> %c48, i32 0, i32 0, i32 0)
  %m49 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a6, <4 x half> %b1, <4 x float> %c49, i32 0, i32 0, i32 0)
  %m50 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a6, <4 x half> %b2, <4 x float> %c50, i32 0, i32 0, i32 0)
  %m51 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a6, <4 x half> %b3, <4 x float> %c51, i32 0, i32 0, i32 0)
  %m52 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a6, <4 x half> %b4, <4 x float> %c52, i32 0, i32 0, i32 0)
  %m53 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a6, <4 x half> %b5, <4 x float> %c53, i32 0, i32 0, i32 0)
  %m54 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a6, <4 x half> %b6, <4 x float> %c54, i32 0, i32 0, i32 0)
  %m55 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a6, <4 x half> %b7, <4 x float> %c55, i32 0, i32 0, i32 0)
  %m56 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a7, <4 x half> %b0, <4 x float> %c56, i32 0, i32 0, i32 0)
  %m57 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a7, <4 x half> %b1, <4 x float> %c57, i32 0, i32 0, i32 0)
  %m58 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a7, <4 x half> %b2, <4 x float> %c58, i32 0, i32 0, i32 0)
  %m59 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a7, <4 x half> %b3, <4 x float> %c59, i32 0, i32 0, i32 0)
  %m60 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a7, <4 x half> %b4, <4 x float> %c60, i32 0, i32 0, i32 0)
  %m61 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a7, <4 x half> %b5, <4 x float> %c61, i32 0, i32 0, i32 0)
  %m62 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a7, <4 x half> %b6, <4 x float> %c62, i32 0, i32 0, i32 0)
  %m63 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a7, <4 x half> %b7, <4 x float> %c63, i32 0, i32 0, i32 0)
  %d0 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b0, <4 x half> %a0, <4 x float> %m0, i32 0, i32 0, i32 0)
  %d1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b0, <4 x half> %a1, <4 x float> %m1, i32 0, i32 0, i32 0)
  %d2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b0, <4 x half> %a2, <4 x float> %m2, i32 0, i32 0, i32 0)
  %d3 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b0, <4 x half> %a3, <4 x float> %m3, i32 0, i32 0, i32 0)
  %d4 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b0, <4 x half> %a4, <4 x float> %m4, i32 0, i32 0, i32 0)
  %d5 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b0, <4 x half> %a5, <4 x float> %m5, i32 0, i32 0, i32 0)
  %d6 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b0, <4 x half> %a6, <4 x float> %m6, i32 0, i32 0, i32 0)
  %d7 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b0, <4 x half> %a7, <4 x float> %m7, i32 0, i32 0, i32 0)
  %d8 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b1, <4 x half> %a0, <4 x float> %m8, i32 0, i32 0, i32 0)
  %d9 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b1, <4 x half> %a1, <4 x float> %m9, i32 0, i32 0, i32 0)
  %d10 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b1, <4 x half> %a2, <4 x float> %m10, i32 0, i32 0, i32 0)
  %d11 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b1, <4 x half> %a3, <4 x float> %m11, i32 0, i32 0, i32 0)
  %d12 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b1, <4 x half> %a4, <4 x float> %m12, i32 0, i32 0, i32 0)
  %d13 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b1, <4 x half> %a5, <4 x float> %m13, i32 0, i32 0, i32 0)
  %d14 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b1, <4 x half> %a6, <4 x float> %m14, i32 0, i32 0, i32 0)
  %d15 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b1, <4 x half> %a7, <4 x float> %m15, i32 0, i32 0, i32 0)
  %d16 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b2, <4 x half> %a0, <4 x float> %m16, i32 0, i32 0, i32 0)
  %d17 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b2, <4 x half> %a1, <4 x float> %m17, i32 0, i32 0, i32 0)
  %d18 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b2, <4 x half> %a2, <4 x float> %m18, i32 0, i32 0, i32 0)
  %d19 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b2, <4 x half> %a3, <4 x float> %m19, i32 0, i32 0, i32 0)
  %d20 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b2, <4 x half> %a4, <4 x float> %m20, i32 0, i32 0, i32 0)
  %d21 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b2, <4 x half> %a5, <4 x float> %m21, i32 0, i32 0, i32 0)
  %d22 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b2, <4 x half> %a6, <4 x float> %m22, i32 0, i32 0, i32 0)
  %d23 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b2, <4 x half> %a7, <4 x float> %m23, i32 0, i32 0, i32 0)
  %d24 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b3, <4 x half> %a0, <4 x float> %m24, i32 0, i32 0, i32 0)
  %d25 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b3, <4 x half> %a1, <4 x float> %m25, i32 0, i32 0, i32 0)
  %d26 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b3, <4 x half> %a2, <4 x float> %m26, i32 0, i32 0, i32 0)
  %d27 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b3, <4 x half> %a3, <4 x float> %m27, i32 0, i32 0, i32 0)
  %d28 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b3, <4 x half> %a4, <4 x float> %m28, i32 0, i32 0, i32 0)
  %d29 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b3, <4 x half> %a5, <4 x float> %m29, i32 0, i32 0, i32 0)
  %d30 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b3, <4 x half> %a6, <4 x float> %m30, i32 0, i32 0, i32 0)
  %d31 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b3, <4 x half> %a7, <4 x float> %m31, i32 0, i32 0, i32 0)
  %d32 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b4, <4 x half> %a0, <4 x float> %m32, i32 0, i32 0, i32 0)
  %d33 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b4, <4 x half> %a1, <4 x float> %m33, i32 0, i32 0, i32 0)
  %d34 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b4, <4 x half> %a2, <4 x float> %m34, i32 0, i32 0, i32 0)
  %d35 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b4, <4 x half> %a3, <4 x float> %m35, i32 0, i32 0, i32 0)
  %d36 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b4, <4 x half> %a4, <4 x float> %m36, i32 0, i32 0, i32 0)
  %d37 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b4, <4 x half> %a5, <4 x float> %m37, i32 0, i32 0, i32 0)
  %d38 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b4, <4 x half> %a6, <4 x float> %m38, i32 0, i32 0, i32 0)
  %d39 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b4, <4 x half> %a7, <4 x float> %m39, i32 0, i32 0, i32 0)
  %d40 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b5, <4 x half> %a0, <4 x float> %m40, i32 0, i32 0, i32 0)
  %d41 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b5, <4 x half> %a1, <4 x float> %m41, i32 0, i32 0, i32 0)
  %d42 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b5, <4 x half> %a2, <4 x float> %m42, i32 0, i32 0, i32 0)
  %d43 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b5, <4 x half> %a3, <4 x float> %m43, i32 0, i32 0, i32 0)
  %d44 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b5, <4 x half> %a4, <4 x float> %m44, i32 0, i32 0, i32 0)
  %d45 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b5, <4 x half> %a5, <4 x float> %m45, i32 0, i32 0, i32 0)
  %d46 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b5, <4 x half> %a6, <4 x float> %m46, i32 0, i32 0, i32 0)
  %d47 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b5, <4 x half> %a7, <4 x float> %m47, i32 0, i32 0, i32 0)
  %d48 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b6, <4 x half> %a0, <4 x float> %m48, i32 0, i32 0, i32 0)
  %d49 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b6, <4 x half> %a1, <4 x float> %m49, i32 0, i32 0, i32 0)
  %d50 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b6, <4 x half> %a2, <4 x float> %m50, i32 0, i32 0, i32 0)
  %d51 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b6, <4 x half> %a3, <4 x float> %m51, i32 0, i32 0, i32 0)
  %d52 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b6, <4 x half> %a4, <4 x float> %m52, i32 0, i32 0, i32 0)
  %d53 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b6, <4 x half> %a5, <4 x float> %m53, i32 0, i32 0, i32 0)
  %d54 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b6, <4 x half> %a6, <4 x float> %m54, i32 0, i32 0, i32 0)
  %d55 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b6, <4 x half> %a7, <4 x float> %m55, i32 0, i32 0, i32 0)
  %d56 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b7, <4 x half> %a0, <4 x float> %m56, i32 0, i32 0, i32 0)
  %d57 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b7, <4 x half> %a1, <4 x float> %m57, i32 0, i32 0, i32 0)
  %d58 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b7, <4 x half> %a2, <4 x float> %m58, i32 0, i32 0, i32 0)
  %d59 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b7, <4 x half> %a3, <4 x float> %m59, i32 0, i32 0, i32 0)
  %d60 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b7, <4 x half> %a4, <4 x float> %m60, i32 0, i32 0, i32 0)
  %d61 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b7, <4 x half> %a5, <4 x float> %m61, i32 0, i32 0, i32 0)
  %d62 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b7, <4 x half> %a6, <4 x float> %m62, i32 0, i32 0, i32 0)
  %d63 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b7, <4 x half> %a7, <4 x float> %m63, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 32, i32 1, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 16, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 32, i32 1, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 16, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 32, i32 1, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 16, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 32, i32 1, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 16, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 32, i32 1, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 16, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 32, i32 1, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 16, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 32, i32 1, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 16, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 32, i32 1, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 16, i32 0)
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  %h0 = fptrunc <4 x float> %d0 to <4 x half>
  %o1 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 0, i32 %tid
  store <4 x half> %h0, ptr addrspace(1) %o1
  %h1 = fptrunc <4 x float> %d1 to <4 x half>
  %o2 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 1, i32 %tid
  store <4 x half> %h1, ptr addrspace(1) %o2
  %h2 = fptrunc <4 x float> %d2 to <4 x half>
  %o3 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 2, i32 %tid
  store <4 x half> %h2, ptr addrspace(1) %o3
  %h3 = fptrunc <4 x float> %d3 to <4 x half>
  %o4 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 3, i32 %tid
  store <4 x half> %h3, ptr addrspace(1) %o4
  %h4 = fptrunc <4 x float> %d4 to <4 x half>
  %o5 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 4, i32 %tid
  store <4 x half> %h4, ptr addrspace(1) %o5
  %h5 = fptrunc <4 x float> %d5 to <4 x half>
  %o6 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 5, i32 %tid
  store <4 x half> %h5, ptr addrspace(1) %o6
  %h6 = fptrunc <4 x float> %d6 to <4 x half>
  %o7 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 6, i32 %tid
  store <4 x half> %h6, ptr addrspace(1) %o7
  %h7 = fptrunc <4 x float> %d7 to <4 x half>
  %o8 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 7, i32 %tid
  store <4 x half> %h7, ptr addrspace(1) %o8
  %h8 = fptrunc <4 x float> %d8 to <4 x half>
  %o9 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 8, i32 %tid
  store <4 x half> %h8, ptr addrspace(1) %o9
  %h9 = fptrunc <4 x float> %d9 to <4 x half>
  %o10 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 9, i32 %tid
  store <4 x half> %h9, ptr addrspace(1) %o10
  %h10 = fptrunc <4 x float> %d10 to <4 x half>
  %o11 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 10, i32 %tid
  store <4 x half> %h10, ptr addrspace(1) %o11
  %h11 = fptrunc <4 x float> %d11 to <4 x half>
  %o12 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 11, i32 %tid
  store <4 x half> %h11, ptr addrspace(1) %o12
  %h12 = fptrunc <4 x float> %d12 to <4 x half>
  %o13 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 12, i32 %tid
  store <4 x half> %h12, ptr addrspace(1) %o13
  %h13 = fptrunc <4 x float> %d13 to <4 x half>
  %o14 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 13, i32 %tid
  store <4 x half> %h13, ptr addrspace(1) %o14
  %h14 = fptrunc <4 x float> %d14 to <4 x half>
  %o15 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 14, i32 %tid
  store <4 x half> %h14, ptr addrspace(1) %o15
  %h15 = fptrunc <4 x float> %d15 to <4 x half>
  %o16 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 15, i32 %tid
  store <4 x half> %h15, ptr addrspace(1) %o16
  %h16 = fptrunc <4 x float> %d16 to <4 x half>
  %o17 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 16, i32 %tid
  store <4 x half> %h16, ptr addrspace(1) %o17
  %h17 = fptrunc <4 x float> %d17 to <4 x half>
  %o18 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 17, i32 %tid
  store <4 x half> %h17, ptr addrspace(1) %o18
  %h18 = fptrunc <4 x float> %d18 to <4 x half>
  %o19 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 18, i32 %tid
  store <4 x half> %h18, ptr addrspace(1) %o19
  %h19 = fptrunc <4 x float> %d19 to <4 x half>
  %o20 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 19, i32 %tid
  store <4 x half> %h19, ptr addrspace(1) %o20
  %h20 = fptrunc <4 x float> %d20 to <4 x half>
  %o21 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 20, i32 %tid
  store <4 x half> %h20, ptr addrspace(1) %o21
  %h21 = fptrunc <4 x float> %d21 to <4 x half>
  %o22 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 21, i32 %tid
  store <4 x half> %h21, ptr addrspace(1) %o22
  %h22 = fptrunc <4 x float> %d22 to <4 x half>
  %o23 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 22, i32 %tid
  store <4 x half> %h22, ptr addrspace(1) %o23
  %h23 = fptrunc <4 x float> %d23 to <4 x half>
  %o24 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 23, i32 %tid
  store <4 x half> %h23, ptr addrspace(1) %o24
  %h24 = fptrunc <4 x float> %d24 to <4 x half>
  %o25 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 24, i32 %tid
  store <4 x half> %h24, ptr addrspace(1) %o25
  %h25 = fptrunc <4 x float> %d25 to <4 x half>
  %o26 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 25, i32 %tid
  store <4 x half> %h25, ptr addrspace(1) %o26
  %h26 = fptrunc <4 x float> %d26 to <4 x half>
  %o27 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 26, i32 %tid
  store <4 x half> %h26, ptr addrspace(1) %o27
  %h27 = fptrunc <4 x float> %d27 to <4 x half>
  %o28 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 27, i32 %tid
  store <4 x half> %h27, ptr addrspace(1) %o28
  %h28 = fptrunc <4 x float> %d28 to <4 x half>
  %o29 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 28, i32 %tid
  store <4 x half> %h28, ptr addrspace(1) %o29
  %h29 = fptrunc <4 x float> %d29 to <4 x half>
  %o30 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 29, i32 %tid
  store <4 x half> %h29, ptr addrspace(1) %o30
  %h30 = fptrunc <4 x float> %d30 to <4 x half>
  %o31 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 30, i32 %tid
  store <4 x half> %h30, ptr addrspace(1) %o31
  %h31 = fptrunc <4 x float> %d31 to <4 x half>
  %o32 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 31, i32 %tid
  store <4 x half> %h31, ptr addrspace(1) %o32
  %h32 = fptrunc <4 x float> %d32 to <4 x half>
  %o33 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 32, i32 %tid
  store <4 x half> %h32, ptr addrspace(1) %o33
  %h33 = fptrunc <4 x float> %d33 to <4 x half>
  %o34 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 33, i32 %tid
  store <4 x half> %h33, ptr addrspace(1) %o34
  %h34 = fptrunc <4 x float> %d34 to <4 x half>
  %o35 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 34, i32 %tid
  store <4 x half> %h34, ptr addrspace(1) %o35
  %h35 = fptrunc <4 x float> %d35 to <4 x half>
  %o36 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 35, i32 %tid
  store <4 x half> %h35, ptr addrspace(1) %o36
  %h36 = fptrunc <4 x float> %d36 to <4 x half>
  %o37 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 36, i32 %tid
  store <4 x half> %h36, ptr addrspace(1) %o37
  %h37 = fptrunc <4 x float> %d37 to <4 x half>
  %o38 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 37, i32 %tid
  store <4 x half> %h37, ptr addrspace(1) %o38
  %h38 = fptrunc <4 x float> %d38 to <4 x half>
  %o39 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 38, i32 %tid
  store <4 x half> %h38, ptr addrspace(1) %o39
  %h39 = fptrunc <4 x float> %d39 to <4 x half>
  %o40 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 39, i32 %tid
  store <4 x half> %h39, ptr addrspace(1) %o40
  %h40 = fptrunc <4 x float> %d40 to <4 x half>
  %o41 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 40, i32 %tid
  store <4 x half> %h40, ptr addrspace(1) %o41
  %h41 = fptrunc <4 x float> %d41 to <4 x half>
  %o42 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 41, i32 %tid
  store <4 x half> %h41, ptr addrspace(1) %o42
  %h42 = fptrunc <4 x float> %d42 to <4 x half>
  %o43 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 42, i32 %tid
  store <4 x half> %h42, ptr addrspace(1) %o43
  %h43 = fptrunc <4 x float> %d43 to <4 x half>
  %o44 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 43, i32 %tid
  store <4 x half> %h43, ptr addrspace(1) %o44
  %h44 = fptrunc <4 x float> %d44 to <4 x half>
  %o45 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 44, i32 %tid
  store <4 x half> %h44, ptr addrspace(1) %o45
  %h45 = fptrunc <4 x float> %d45 to <4 x half>
  %o46 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 45, i32 %tid
  store <4 x half> %h45, ptr addrspace(1) %o46
  %h46 = fptrunc <4 x float> %d46 to <4 x half>
  %o47 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 46, i32 %tid
  store <4 x half> %h46, ptr addrspace(1) %o47
  %h47 = fptrunc <4 x float> %d47 to <4 x half>
  %o48 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 47, i32 %tid
  store <4 x half> %h47, ptr addrspace(1) %o48
  %h48 = fptrunc <4 x float> %d48 to <4 x half>
  %o49 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 48, i32 %tid
  store <4 x half> %h48, ptr addrspace(1) %o49
  %h49 = fptrunc <4 x float> %d49 to <4 x half>
  %o50 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 49, i32 %tid
  store <4 x half> %h49, ptr addrspace(1) %o50
  %h50 = fptrunc <4 x float> %d50 to <4 x half>
  %o51 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 50, i32 %tid
  store <4 x half> %h50, ptr addrspace(1) %o51
  %h51 = fptrunc <4 x float> %d51 to <4 x half>
  %o52 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 51, i32 %tid
  store <4 x half> %h51, ptr addrspace(1) %o52
  %h52 = fptrunc <4 x float> %d52 to <4 x half>
  %o53 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 52, i32 %tid
  store <4 x half> %h52, ptr addrspace(1) %o53
  %h53 = fptrunc <4 x float> %d53 to <4 x half>
  %o54 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 53, i32 %tid
  store <4 x half> %h53, ptr addrspace(1) %o54
  %h54 = fptrunc <4 x float> %d54 to <4 x half>
  %o55 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 54, i32 %tid
  store <4 x half> %h54, ptr addrspace(1) %o55
  %h55 = fptrunc <4 x float> %d55 to <4 x half>
  %o56 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 55, i32 %tid
  store <4 x half> %h55, ptr addrspace(1) %o56
  %h56 = fptrunc <4 x float> %d56 to <4 x half>
  %o57 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 56, i32 %tid
  store <4 x half> %h56, ptr addrspace(1) %o57
  %h57 = fptrunc <4 x float> %d57 to <4 x half>
  %o58 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 57, i32 %tid
  store <4 x half> %h57, ptr addrspace(1) %o58
  %h58 = fptrunc <4 x float> %d58 to <4 x half>
  %o59 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 58, i32 %tid
  store <4 x half> %h58, ptr addrspace(1) %o59
  %h59 = fptrunc <4 x float> %d59 to <4 x half>
  %o60 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 59, i32 %tid
  store <4 x half> %h59, ptr addrspace(1) %o60
  %h60 = fptrunc <4 x float> %d60 to <4 x half>
  %o61 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 60, i32 %tid
  store <4 x half> %h60, ptr addrspace(1) %o61
  %h61 = fptrunc <4 x float> %d61 to <4 x half>
  %o62 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 61, i32 %tid
  store <4 x half> %h61, ptr addrspace(1) %o62
  %h62 = fptrunc <4 x float> %d62 to <4 x half>
  %o63 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 62, i32 %tid
  store <4 x half> %h62, ptr addrspace(1) %o63
  %h63 = fptrunc <4 x float> %d63 to <4 x half>
  %o64 = getelementptr [256 x <4 x half>], ptr addrspace(1) %out, i32 63, i32 %tid
  store <4 x half> %h63, ptr addrspace(1) %o64
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="256,256" "amdgpu-waves-per-eu"="1,1" }
