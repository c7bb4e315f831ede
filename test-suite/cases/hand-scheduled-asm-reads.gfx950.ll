; -mcpu=gfx950. A hand-scheduled loop: operands come from inline-asm LDS reads that only a later
; inline-asm wait makes valid, and sched_barrier pins the order. 256 accumulator registers.
; Right outcome: no v_accvgpr_* and no v_mov in the loop, no scratch, the pinned order kept, and
; nothing reads or copies an asm result before the wait that follows it.
; launch: {"cpu": "gfx950", "grid": 1, "block": 64, "input": 524288, "output": 524288, "n": [1, 2, 3, 4, 7]}

target triple = "amdgcn-amd-amdhsa"

@tile = internal addrspace(3) global [16 x [64 x <8 x half>]] poison, align 16

define amdgpu_kernel void @hand_scheduled_asm_reads(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %lds = getelementptr <8 x half>, ptr addrspace(3) @tile, i32 %tid
  %g0 = getelementptr [64 x <8 x half>], ptr addrspace(1) %in, i32 0, i32 %tid
  %x0 = load <8 x half>, ptr addrspace(1) %g0
  %l0 = getelementptr i8, ptr addrspace(3) %lds, i32 0
  store <8 x half> %x0, ptr addrspace(3) %l0
  %g1 = getelementptr [64 x <8 x half>], ptr addrspace(1) %in, i32 1, i32 %tid
  %x1 = load <8 x half>, ptr addrspace(1) %g1
  %l1 = getelementptr i8, ptr addrspace(3) %lds, i32 1024
  store <8 x half> %x1, ptr addrspace(3) %l1
  %g2 = getelementptr [64 x <8 x half>], ptr addrspace(1) %in, i32 2, i32 %tid
  %x2 = load <8 x half>, ptr addrspace(1) %g2
  %l2 = getelementptr i8, ptr addrspace(3) %lds, i32 2048
  store <8 x half> %x2, ptr addrspace(3) %l2
  %g3 = getelementptr [64 x <8 x half>], ptr addrspace(1) %in, i32 3, i32 %tid
  %x3 = load <8 x half>, ptr addrspace(1) %g3
  %l3 = getelementptr i8, ptr addrspace(3) %lds, i32 3072
  store <8 x half> %x3, ptr addrspace(3) %l3
  %g4 = getelementptr [64 x <8 x half>], ptr addrspace(1) %in, i32 4, i32 %tid
  %x4 = load <8 x half>, ptr addrspace(1) %g4
  %l4 = getelementptr i8, ptr addrspace(3) %lds, i32 4096
  store <8 x half> %x4, ptr addrspace(3) %l4
  %g5 = getelementptr [64 x <8 x half>], ptr addrspace(1) %in, i32 5, i32 %tid
  %x5 = load <8 x half>, ptr addrspace(1) %g5
  %l5 = getelementptr i8, ptr addrspace(3) %lds, i32 5120
  store <8 x half> %x5, ptr addrspace(3) %l5
  %g6 = getelementptr [64 x <8 x half>], ptr addrspace(1) %in, i32 6, i32 %tid
  %x6 = load <8 x half>, ptr addrspace(1) %g6
  %l6 = getelementptr i8, ptr addrspace(3) %lds, i32 6144
  store <8 x half> %x6, ptr addrspace(3) %l6
  %g7 = getelementptr [64 x <8 x half>], ptr addrspace(1) %in, i32 7, i32 %tid
  %x7 = load <8 x half>, ptr addrspace(1) %g7
  %l7 = getelementptr i8, ptr addrspace(3) %lds, i32 7168
  store <8 x half> %x7, ptr addrspace(3) %l7
  %g8 = getelementptr [64 x <8 x half>], ptr addrspace(1) %in, i32 8, i32 %tid
  %x8 = load <8 x half>, ptr addrspace(1) %g8
  %l8 = getelementptr i8, ptr addrspace(3) %lds, i32 8192
  store <8 x half> %x8, ptr addrspace(3) %l8
  %g9 = getelementptr [64 x <8 x half>], ptr addrspace(1) %in, i32 9, i32 %tid
  %x9 = load <8 x half>, ptr addrspace(1) %g9
  %l9 = getelementptr i8, ptr addrspace(3) %lds, i32 9216
  store <8 x half> %x9, ptr addrspace(3) %l9
  %g10 = getelementptr [64 x <8 x half>], ptr addrspace(1) %in, i32 10, i32 %tid
  %x10 = load <8 x half>, ptr addrspace(1) %g10
  %l10 = getelementptr i8, ptr addrspace(3) %lds, i32 10240
  store <8 x half> %x10, ptr addrspace(3) %l10
  %g11 = getelementptr [64 x <8 x half>], ptr addrspace(1) %in, i32 11, i32 %tid
  %x11 = load <8 x half>, ptr addrspace(1) %g11
  %l11 = getelementptr i8, ptr addrspace(3) %lds, i32 11264
  store <8 x half> %x11, ptr addrspace(3) %l11
  %g12 = getelementptr [64 x <8 x half>], ptr addrspace(1) %in, i32 12, i32 %tid
  %x12 = load <8 x half>, ptr addrspace(1) %g12
  %l12 = getelementptr i8, ptr addrspace(3) %lds, i32 12288
  store <8 x half> %x12, ptr addrspace(3) %l12
  %g13 = getelementptr [64 x <8 x half>], ptr addrspace(1) %in, i32 13, i32 %tid
  %x13 = load <8 x half>, ptr addrspace(1) %g13
  %l13 = getelementptr i8, ptr addrspace(3) %lds, i32 13312
  store <8 x half> %x13, ptr addrspace(3) %l13
  %g14 = getelementptr [64 x <8 x half>], ptr addrspace(1) %in, i32 14, i32 %tid
  %x14 = load <8 x half>, ptr addrspace(1) %g14
  %l14 = getelementptr i8, ptr addrspace(3) %lds, i32 14336
  store <8 x half> %x14, ptr addrspace(3) %l14
  %g15 = getelementptr [64 x <8 x half>], ptr addrspace(1) %in, i32 15, i32 %tid
  %x15 = load <8 x half>, ptr addrspace(1) %g15
  %l15 = getelementptr i8, ptr addrspace(3) %lds, i32 15360
  store <8 x half> %x15, ptr addrspace(3) %l15
  br label %loop

loop:
  %k = phi i32 [ 0, %entry ], [ %k.next, %loop ]
  %c0.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c0.2, %loop ]
  %c1.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c1.2, %loop ]
  %c2.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c2.2, %loop ]
  %c3.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c3.2, %loop ]
  %c4.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c4.2, %loop ]
  %c5.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c5.2, %loop ]
  %c6.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c6.2, %loop ]
  %c7.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c7.2, %loop ]
  %c8.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c8.2, %loop ]
  %c9.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c9.2, %loop ]
  %c10.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c10.2, %loop ]
  %c11.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c11.2, %loop ]
  %c12.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c12.2, %loop ]
  %c13.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c13.2, %loop ]
  %c14.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c14.2, %loop ]
  %c15.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c15.2, %loop ]
  %c16.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c16.2, %loop ]
  %c17.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c17.2, %loop ]
  %c18.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c18.2, %loop ]
  %c19.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c19.2, %loop ]
  %c20.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c20.2, %loop ]
  %c21.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c21.2, %loop ]
  %c22.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c22.2, %loop ]
  %c23.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c23.2, %loop ]
  %c24.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c24.2, %loop ]
  %c25.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c25.2, %loop ]
  %c26.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c26.2, %loop ]
  %c27.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c27.2, %loop ]
  %c28.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c28.2, %loop ]
  %c29.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c29.2, %loop ]
  %c30.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c30.2, %loop ]
  %c31.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c31.2, %loop ]
  %c32.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c32.2, %loop ]
  %c33.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c33.2, %loop ]
  %c34.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c34.2, %loop ]
  %c35.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c35.2, %loop ]
  %c36.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c36.2, %loop ]
  %c37.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c37.2, %loop ]
  %c38.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c38.2, %loop ]
  %c39.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c39.2, %loop ]
  %c40.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c40.2, %loop ]
  %c41.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c41.2, %loop ]
  %c42.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c42.2, %loop ]
  %c43.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c43.2, %loop ]
  %c44.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c44.2, %loop ]
  %c45.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c45.2, %loop ]
  %c46.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c46.2, %loop ]
  %c47.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c47.2, %loop ]
  %c48.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c48.2, %loop ]
  %c49.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c49.2, %loop ]
  %c50.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c50.2, %loop ]
  %c51.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c51.2, %loop ]
  %c52.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c52.2, %loop ]
  %c53.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c53.2, %loop ]
  %c54.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c54.2, %loop ]
  %c55.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c55.2, %loop ]
  %c56.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c56.2, %loop ]
  %c57.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c57.2, %loop ]
  %c58.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c58.2, %loop ]
  %c59.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c59.2, %loop ]
  %c60.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c60.2, %loop ]
  %c61.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c61.2, %loop ]
  %c62.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c62.2, %loop ]
  %c63.0 = phi <4 x float> [ zeroinitializer, %entry ], [ %c63.2, %loop ]
  %r0.0 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:0", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r1.0 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:1024", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r2.0 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:2048", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r3.0 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:3072", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r4.0 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:4096", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r5.0 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:5120", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r6.0 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:6144", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r7.0 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:7168", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r8.0 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:8192", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r9.0 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:9216", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r10.0 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:10240", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r11.0 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:11264", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r12.0 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:12288", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r13.0 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:13312", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r14.0 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:14336", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r15.0 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:15360", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  call void asm sideeffect "s_waitcnt lgkmcnt(0)", ""()
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c0.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r0.0, <8 x half> %r8.0, <4 x float> %c0.0, i32 0, i32 0, i32 0)
  %c1.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r0.0, <8 x half> %r9.0, <4 x float> %c1.0, i32 0, i32 0, i32 0)
  %c2.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r0.0, <8 x half> %r10.0, <4 x float> %c2.0, i32 0, i32 0, i32 0)
  %c3.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r0.0, <8 x half> %r11.0, <4 x float> %c3.0, i32 0, i32 0, i32 0)
  %c4.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r0.0, <8 x half> %r12.0, <4 x float> %c4.0, i32 0, i32 0, i32 0)
  %c5.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r0.0, <8 x half> %r13.0, <4 x float> %c5.0, i32 0, i32 0, i32 0)
  %c6.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r0.0, <8 x half> %r14.0, <4 x float> %c6.0, i32 0, i32 0, i32 0)
  %c7.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r0.0, <8 x half> %r15.0, <4 x float> %c7.0, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c8.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r1.0, <8 x half> %r8.0, <4 x float> %c8.0, i32 0, i32 0, i32 0)
  %c9.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r1.0, <8 x half> %r9.0, <4 x float> %c9.0, i32 0, i32 0, i32 0)
  %c10.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r1.0, <8 x half> %r10.0, <4 x float> %c10.0, i32 0, i32 0, i32 0)
  %c11.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r1.0, <8 x half> %r11.0, <4 x float> %c11.0, i32 0, i32 0, i32 0)
  %c12.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r1.0, <8 x half> %r12.0, <4 x float> %c12.0, i32 0, i32 0, i32 0)
  %c13.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r1.0, <8 x half> %r13.0, <4 x float> %c13.0, i32 0, i32 0, i32 0)
  %c14.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r1.0, <8 x half> %r14.0, <4 x float> %c14.0, i32 0, i32 0, i32 0)
  %c15.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r1.0, <8 x half> %r15.0, <4 x float> %c15.0, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c16.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r2.0, <8 x half> %r8.0, <4 x float> %c16.0, i32 0, i32 0, i32 0)
  %c17.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r2.0, <8 x half> %r9.0, <4 x float> %c17.0, i32 0, i32 0, i32 0)
  %c18.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r2.0, <8 x half> %r10.0, <4 x float> %c18.0, i32 0, i32 0, i32 0)
  %c19.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r2.0, <8 x half> %r11.0, <4 x float> %c19.0, i32 0, i32 0, i32 0)
  %c20.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r2.0, <8 x half> %r12.0, <4 x float> %c20.0, i32 0, i32 0, i32 0)
  %c21.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r2.0, <8 x half> %r13.0, <4 x float> %c21.0, i32 0, i32 0, i32 0)
  %c22.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r2.0, <8 x half> %r14.0, <4 x float> %c22.0, i32 0, i32 0, i32 0)
  %c23.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r2.0, <8 x half> %r15.0, <4 x float> %c23.0, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c24.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r3.0, <8 x half> %r8.0, <4 x float> %c24.0, i32 0, i32 0, i32 0)
  %c25.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r3.0, <8 x half> %r9.0, <4 x float> %c25.0, i32 0, i32 0, i32 0)
  %c26.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r3.0, <8 x half> %r10.0, <4 x float> %c26.0, i32 0, i32 0, i32 0)
  %c27.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r3.0, <8 x half> %r11.0, <4 x float> %c27.0, i32 0, i32 0, i32 0)
  %c28.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r3.0, <8 x half> %r12.0, <4 x float> %c28.0, i32 0, i32 0, i32 0)
  %c29.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r3.0, <8 x half> %r13.0, <4 x float> %c29.0, i32 0, i32 0, i32 0)
  %c30.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r3.0, <8 x half> %r14.0, <4 x float> %c30.0, i32 0, i32 0, i32 0)
  %c31.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r3.0, <8 x half> %r15.0, <4 x float> %c31.0, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c32.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r4.0, <8 x half> %r8.0, <4 x float> %c32.0, i32 0, i32 0, i32 0)
  %c33.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r4.0, <8 x half> %r9.0, <4 x float> %c33.0, i32 0, i32 0, i32 0)
  %c34.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r4.0, <8 x half> %r10.0, <4 x float> %c34.0, i32 0, i32 0, i32 0)
  %c35.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r4.0, <8 x half> %r11.0, <4 x float> %c35.0, i32 0, i32 0, i32 0)
  %c36.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r4.0, <8 x half> %r12.0, <4 x float> %c36.0, i32 0, i32 0, i32 0)
  %c37.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r4.0, <8 x half> %r13.0, <4 x float> %c37.0, i32 0, i32 0, i32 0)
  %c38.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r4.0, <8 x half> %r14.0, <4 x float> %c38.0, i32 0, i32 0, i32 0)
  %c39.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r4.0, <8 x half> %r15.0, <4 x float> %c39.0, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c40.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r5.0, <8 x half> %r8.0, <4 x float> %c40.0, i32 0, i32 0, i32 0)
  %c41.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r5.0, <8 x half> %r9.0, <4 x float> %c41.0, i32 0, i32 0, i32 0)
  %c42.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r5.0, <8 x half> %r10.0, <4 x float> %c42.0, i32 0, i32 0, i32 0)
  %c43.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r5.0, <8 x half> %r11.0, <4 x float> %c43.0, i32 0, i32 0, i32 0)
  %c44.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r5.0, <8 x half> %r12.0, <4 x float> %c44.0, i32 0, i32 0, i32 0)
  %c45.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r5.0, <8 x half> %r13.0, <4 x float> %c45.0, i32 0, i32 0, i32 0)
  %c46.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r5.0, <8 x half> %r14.0, <4 x float> %c46.0, i32 0, i32 0, i32 0)
  %c47.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r5.0, <8 x half> %r15.0, <4 x float> %c47.0, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c48.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r6.0, <8 x half> %r8.0, <4 x float> %c48.0, i32 0, i32 0, i32 0)
  %c49.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r6.0, <8 x half> %r9.0, <4 x float> %c49.0, i32 0, i32 0, i32 0)
  %c50.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r6.0, <8 x half> %r10.0, <4 x float> %c50.0, i32 0, i32 0, i32 0)
  %c51.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r6.0, <8 x half> %r11.0, <4 x float> %c51.0, i32 0, i32 0, i32 0)
  %c52.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r6.0, <8 x half> %r12.0, <4 x float> %c52.0, i32 0, i32 0, i32 0)
  %c53.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r6.0, <8 x half> %r13.0, <4 x float> %c53.0, i32 0, i32 0, i32 0)
  %c54.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r6.0, <8 x half> %r14.0, <4 x float> %c54.0, i32 0, i32 0, i32 0)
  %c55.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r6.0, <8 x half> %r15.0, <4 x float> %c55.0, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c56.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r7.0, <8 x half> %r8.0, <4 x float> %c56.0, i32 0, i32 0, i32 0)
  %c57.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r7.0, <8 x half> %r9.0, <4 x float> %c57.0, i32 0, i32 0, i32 0)
  %c58.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r7.0, <8 x half> %r10.0, <4 x float> %c58.0, i32 0, i32 0, i32 0)
  %c59.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r7.0, <8 x half> %r11.0, <4 x float> %c59.0, i32 0, i32 0, i32 0)
  %c60.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r7.0, <8 x half> %r12.0, <4 x float> %c60.0, i32 0, i32 0, i32 0)
  %c61.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r7.0, <8 x half> %r13.0, <4 x float> %c61.0, i32 0, i32 0, i32 0)
  %c62.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r7.0, <8 x half> %r14.0, <4 x float> %c62.0, i32 0, i32 0, i32 0)
  %c63.1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r7.0, <8 x half> %r15.0, <4 x float> %c63.0, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %r0.1 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:5120", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r1.1 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:6144", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r2.1 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:7168", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r3.1 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:8192", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r4.1 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:9216", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r5.1 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:10240", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r6.1 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:11264", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r7.1 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:12288", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r8.1 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:13312", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r9.1 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:14336", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r10.1 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:15360", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r11.1 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:0", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r12.1 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:1024", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r13.1 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:2048", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r14.1 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:3072", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  %r15.1 = call <8 x half> asm sideeffect "ds_read_b128 $0, $1 offset:4096", "=v,v,~{memory}"(ptr addrspace(3) %lds)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  call void asm sideeffect "s_waitcnt lgkmcnt(0)", ""()
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c0.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r0.1, <8 x half> %r8.1, <4 x float> %c0.1, i32 0, i32 0, i32 0)
  %c1.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r0.1, <8 x half> %r9.1, <4 x float> %c1.1, i32 0, i32 0, i32 0)
  %c2.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r0.1, <8 x half> %r10.1, <4 x float> %c2.1, i32 0, i32 0, i32 0)
  %c3.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r0.1, <8 x half> %r11.1, <4 x float> %c3.1, i32 0, i32 0, i32 0)
  %c4.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r0.1, <8 x half> %r12.1, <4 x float> %c4.1, i32 0, i32 0, i32 0)
  %c5.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r0.1, <8 x half> %r13.1, <4 x float> %c5.1, i32 0, i32 0, i32 0)
  %c6.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r0.1, <8 x half> %r14.1, <4 x float> %c6.1, i32 0, i32 0, i32 0)
  %c7.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r0.1, <8 x half> %r15.1, <4 x float> %c7.1, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c8.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r1.1, <8 x half> %r8.1, <4 x float> %c8.1, i32 0, i32 0, i32 0)
  %c9.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r1.1, <8 x half> %r9.1, <4 x float> %c9.1, i32 0, i32 0, i32 0)
  %c10.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r1.1, <8 x half> %r10.1, <4 x float> %c10.1, i32 0, i32 0, i32 0)
  %c11.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r1.1, <8 x half> %r11.1, <4 x float> %c11.1, i32 0, i32 0, i32 0)
  %c12.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r1.1, <8 x half> %r12.1, <4 x float> %c12.1, i32 0, i32 0, i32 0)
  %c13.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r1.1, <8 x half> %r13.1, <4 x float> %c13.1, i32 0, i32 0, i32 0)
  %c14.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r1.1, <8 x half> %r14.1, <4 x float> %c14.1, i32 0, i32 0, i32 0)
  %c15.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r1.1, <8 x half> %r15.1, <4 x float> %c15.1, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c16.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r2.1, <8 x half> %r8.1, <4 x float> %c16.1, i32 0, i32 0, i32 0)
  %c17.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r2.1, <8 x half> %r9.1, <4 x float> %c17.1, i32 0, i32 0, i32 0)
  %c18.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r2.1, <8 x half> %r10.1, <4 x float> %c18.1, i32 0, i32 0, i32 0)
  %c19.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r2.1, <8 x half> %r11.1, <4 x float> %c19.1, i32 0, i32 0, i32 0)
  %c20.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r2.1, <8 x half> %r12.1, <4 x float> %c20.1, i32 0, i32 0, i32 0)
  %c21.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r2.1, <8 x half> %r13.1, <4 x float> %c21.1, i32 0, i32 0, i32 0)
  %c22.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r2.1, <8 x half> %r14.1, <4 x float> %c22.1, i32 0, i32 0, i32 0)
  %c23.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r2.1, <8 x half> %r15.1, <4 x float> %c23.1, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c24.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r3.1, <8 x half> %r8.1, <4 x float> %c24.1, i32 0, i32 0, i32 0)
  %c25.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r3.1, <8 x half> %r9.1, <4 x float> %c25.1, i32 0, i32 0, i32 0)
  %c26.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r3.1, <8 x half> %r10.1, <4 x float> %c26.1, i32 0, i32 0, i32 0)
  %c27.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r3.1, <8 x half> %r11.1, <4 x float> %c27.1, i32 0, i32 0, i32 0)
  %c28.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r3.1, <8 x half> %r12.1, <4 x float> %c28.1, i32 0, i32 0, i32 0)
  %c29.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r3.1, <8 x half> %r13.1, <4 x float> %c29.1, i32 0, i32 0, i32 0)
  %c30.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r3.1, <8 x half> %r14.1, <4 x float> %c30.1, i32 0, i32 0, i32 0)
  %c31.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r3.1, <8 x half> %r15.1, <4 x float> %c31.1, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c32.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r4.1, <8 x half> %r8.1, <4 x float> %c32.1, i32 0, i32 0, i32 0)
  %c33.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r4.1, <8 x half> %r9.1, <4 x float> %c33.1, i32 0, i32 0, i32 0)
  %c34.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r4.1, <8 x half> %r10.1, <4 x float> %c34.1, i32 0, i32 0, i32 0)
  %c35.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r4.1, <8 x half> %r11.1, <4 x float> %c35.1, i32 0, i32 0, i32 0)
  %c36.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r4.1, <8 x half> %r12.1, <4 x float> %c36.1, i32 0, i32 0, i32 0)
  %c37.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r4.1, <8 x half> %r13.1, <4 x float> %c37.1, i32 0, i32 0, i32 0)
  %c38.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r4.1, <8 x half> %r14.1, <4 x float> %c38.1, i32 0, i32 0, i32 0)
  %c39.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r4.1, <8 x half> %r15.1, <4 x float> %c39.1, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c40.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r5.1, <8 x half> %r8.1, <4 x float> %c40.1, i32 0, i32 0, i32 0)
  %c41.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r5.1, <8 x half> %r9.1, <4 x float> %c41.1, i32 0, i32 0, i32 0)
  %c42.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r5.1, <8 x half> %r10.1, <4 x float> %c42.1, i32 0, i32 0, i32 0)
  %c43.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r5.1, <8 x half> %r11.1, <4 x float> %c43.1, i32 0, i32 0, i32 0)
  %c44.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r5.1, <8 x half> %r12.1, <4 x float> %c44.1, i32 0, i32 0, i32 0)
  %c45.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r5.1, <8 x half> %r13.1, <4 x float> %c45.1, i32 0, i32 0, i32 0)
  %c46.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r5.1, <8 x half> %r14.1, <4 x float> %c46.1, i32 0, i32 0, i32 0)
  %c47.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r5.1, <8 x half> %r15.1, <4 x float> %c47.1, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c48.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r6.1, <8 x half> %r8.1, <4 x float> %c48.1, i32 0, i32 0, i32 0)
  %c49.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r6.1, <8 x half> %r9.1, <4 x float> %c49.1, i32 0, i32 0, i32 0)
  %c50.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r6.1, <8 x half> %r10.1, <4 x float> %c50.1, i32 0, i32 0, i32 0)
  %c51.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r6.1, <8 x half> %r11.1, <4 x float> %c51.1, i32 0, i32 0, i32 0)
  %c52.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r6.1, <8 x half> %r12.1, <4 x float> %c52.1, i32 0, i32 0, i32 0)
  %c53.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r6.1, <8 x half> %r13.1, <4 x float> %c53.1, i32 0, i32 0, i32 0)
  %c54.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r6.1, <8 x half> %r14.1, <4 x float> %c54.1, i32 0, i32 0, i32 0)
  %c55.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r6.1, <8 x half> %r15.1, <4 x float> %c55.1, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %c56.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r7.1, <8 x half> %r8.1, <4 x float> %c56.1, i32 0, i32 0, i32 0)
  %c57.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r7.1, <8 x half> %r9.1, <4 x float> %c57.1, i32 0, i32 0, i32 0)
  %c58.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r7.1, <8 x half> %r10.1, <4 x float> %c58.1, i32 0, i32 0, i32 0)
  %c59.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r7.1, <8 x half> %r11.1, <4 x float> %c59.1, i32 0, i32 0, i32 0)
  %c60.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r7.1, <8 x half> %r12.1, <4 x float> %c60.1, i32 0, i32 0, i32 0)
  %c61.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r7.1, <8 x half> %r13.1, <4 x float> %c61.1, i32 0, i32 0, i32 0)
  %c62.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r7.1, <8 x half> %r14.1, <4 x float> %c62.1, i32 0, i32 0, i32 0)
  %c63.2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %r7.1, <8 x half> %r15.1, <4 x float> %c63.1, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %k.next = add i32 %k, 1
  %more = icmp slt i32 %k.next, %n
  br i1 %more, label %loop, label %exit

exit:
  %h0 = fptrunc <4 x float> %c0.2 to <4 x half>
  %o0 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 0, i32 %tid
  store <4 x half> %h0, ptr addrspace(1) %o0
  %h1 = fptrunc <4 x float> %c1.2 to <4 x half>
  %o1 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 1, i32 %tid
  store <4 x half> %h1, ptr addrspace(1) %o1
  %h2 = fptrunc <4 x float> %c2.2 to <4 x half>
  %o2 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 2, i32 %tid
  store <4 x half> %h2, ptr addrspace(1) %o2
  %h3 = fptrunc <4 x float> %c3.2 to <4 x half>
  %o3 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 3, i32 %tid
  store <4 x half> %h3, ptr addrspace(1) %o3
  %h4 = fptrunc <4 x float> %c4.2 to <4 x half>
  %o4 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 4, i32 %tid
  store <4 x half> %h4, ptr addrspace(1) %o4
  %h5 = fptrunc <4 x float> %c5.2 to <4 x half>
  %o5 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 5, i32 %tid
  store <4 x half> %h5, ptr addrspace(1) %o5
  %h6 = fptrunc <4 x float> %c6.2 to <4 x half>
  %o6 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 6, i32 %tid
  store <4 x half> %h6, ptr addrspace(1) %o6
  %h7 = fptrunc <4 x float> %c7.2 to <4 x half>
  %o7 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 7, i32 %tid
  store <4 x half> %h7, ptr addrspace(1) %o7
  %h8 = fptrunc <4 x float> %c8.2 to <4 x half>
  %o8 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 8, i32 %tid
  store <4 x half> %h8, ptr addrspace(1) %o8
  %h9 = fptrunc <4 x float> %c9.2 to <4 x half>
  %o9 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 9, i32 %tid
  store <4 x half> %h9, ptr addrspace(1) %o9
  %h10 = fptrunc <4 x float> %c10.2 to <4 x half>
  %o10 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 10, i32 %tid
  store <4 x half> %h10, ptr addrspace(1) %o10
  %h11 = fptrunc <4 x float> %c11.2 to <4 x half>
  %o11 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 11, i32 %tid
  store <4 x half> %h11, ptr addrspace(1) %o11
  %h12 = fptrunc <4 x float> %c12.2 to <4 x half>
  %o12 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 12, i32 %tid
  store <4 x half> %h12, ptr addrspace(1) %o12
  %h13 = fptrunc <4 x float> %c13.2 to <4 x half>
  %o13 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 13, i32 %tid
  store <4 x half> %h13, ptr addrspace(1) %o13
  %h14 = fptrunc <4 x float> %c14.2 to <4 x half>
  %o14 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 14, i32 %tid
  store <4 x half> %h14, ptr addrspace(1) %o14
  %h15 = fptrunc <4 x float> %c15.2 to <4 x half>
  %o15 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 15, i32 %tid
  store <4 x half> %h15, ptr addrspace(1) %o15
  %h16 = fptrunc <4 x float> %c16.2 to <4 x half>
  %o16 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 16, i32 %tid
  store <4 x half> %h16, ptr addrspace(1) %o16
  %h17 = fptrunc <4 x float> %c17.2 to <4 x half>
  %o17 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 17, i32 %tid
  store <4 x half> %h17, ptr addrspace(1) %o17
  %h18 = fptrunc <4 x float> %c18.2 to <4 x half>
  %o18 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 18, i32 %tid
  store <4 x half> %h18, ptr addrspace(1) %o18
  %h19 = fptrunc <4 x float> %c19.2 to <4 x half>
  %o19 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 19, i32 %tid
  store <4 x half> %h19, ptr addrspace(1) %o19
  %h20 = fptrunc <4 x float> %c20.2 to <4 x half>
  %o20 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 20, i32 %tid
  store <4 x half> %h20, ptr addrspace(1) %o20
  %h21 = fptrunc <4 x float> %c21.2 to <4 x half>
  %o21 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 21, i32 %tid
  store <4 x half> %h21, ptr addrspace(1) %o21
  %h22 = fptrunc <4 x float> %c22.2 to <4 x half>
  %o22 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 22, i32 %tid
  store <4 x half> %h22, ptr addrspace(1) %o22
  %h23 = fptrunc <4 x float> %c23.2 to <4 x half>
  %o23 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 23, i32 %tid
  store <4 x half> %h23, ptr addrspace(1) %o23
  %h24 = fptrunc <4 x float> %c24.2 to <4 x half>
  %o24 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 24, i32 %tid
  store <4 x half> %h24, ptr addrspace(1) %o24
  %h25 = fptrunc <4 x float> %c25.2 to <4 x half>
  %o25 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 25, i32 %tid
  store <4 x half> %h25, ptr addrspace(1) %o25
  %h26 = fptrunc <4 x float> %c26.2 to <4 x half>
  %o26 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 26, i32 %tid
  store <4 x half> %h26, ptr addrspace(1) %o26
  %h27 = fptrunc <4 x float> %c27.2 to <4 x half>
  %o27 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 27, i32 %tid
  store <4 x half> %h27, ptr addrspace(1) %o27
  %h28 = fptrunc <4 x float> %c28.2 to <4 x half>
  %o28 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 28, i32 %tid
  store <4 x half> %h28, ptr addrspace(1) %o28
  %h29 = fptrunc <4 x float> %c29.2 to <4 x half>
  %o29 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 29, i32 %tid
  store <4 x half> %h29, ptr addrspace(1) %o29
  %h30 = fptrunc <4 x float> %c30.2 to <4 x half>
  %o30 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 30, i32 %tid
  store <4 x half> %h30, ptr addrspace(1) %o30
  %h31 = fptrunc <4 x float> %c31.2 to <4 x half>
  %o31 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 31, i32 %tid
  store <4 x half> %h31, ptr addrspace(1) %o31
  %h32 = fptrunc <4 x float> %c32.2 to <4 x half>
  %o32 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 32, i32 %tid
  store <4 x half> %h32, ptr addrspace(1) %o32
  %h33 = fptrunc <4 x float> %c33.2 to <4 x half>
  %o33 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 33, i32 %tid
  store <4 x half> %h33, ptr addrspace(1) %o33
  %h34 = fptrunc <4 x float> %c34.2 to <4 x half>
  %o34 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 34, i32 %tid
  store <4 x half> %h34, ptr addrspace(1) %o34
  %h35 = fptrunc <4 x float> %c35.2 to <4 x half>
  %o35 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 35, i32 %tid
  store <4 x half> %h35, ptr addrspace(1) %o35
  %h36 = fptrunc <4 x float> %c36.2 to <4 x half>
  %o36 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 36, i32 %tid
  store <4 x half> %h36, ptr addrspace(1) %o36
  %h37 = fptrunc <4 x float> %c37.2 to <4 x half>
  %o37 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 37, i32 %tid
  store <4 x half> %h37, ptr addrspace(1) %o37
  %h38 = fptrunc <4 x float> %c38.2 to <4 x half>
  %o38 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 38, i32 %tid
  store <4 x half> %h38, ptr addrspace(1) %o38
  %h39 = fptrunc <4 x float> %c39.2 to <4 x half>
  %o39 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 39, i32 %tid
  store <4 x half> %h39, ptr addrspace(1) %o39
  %h40 = fptrunc <4 x float> %c40.2 to <4 x half>
  %o40 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 40, i32 %tid
  store <4 x half> %h40, ptr addrspace(1) %o40
  %h41 = fptrunc <4 x float> %c41.2 to <4 x half>
  %o41 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 41, i32 %tid
  store <4 x half> %h41, ptr addrspace(1) %o41
  %h42 = fptrunc <4 x float> %c42.2 to <4 x half>
  %o42 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 42, i32 %tid
  store <4 x half> %h42, ptr addrspace(1) %o42
  %h43 = fptrunc <4 x float> %c43.2 to <4 x half>
  %o43 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 43, i32 %tid
  store <4 x half> %h43, ptr addrspace(1) %o43
  %h44 = fptrunc <4 x float> %c44.2 to <4 x half>
  %o44 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 44, i32 %tid
  store <4 x half> %h44, ptr addrspace(1) %o44
  %h45 = fptrunc <4 x float> %c45.2 to <4 x half>
  %o45 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 45, i32 %tid
  store <4 x half> %h45, ptr addrspace(1) %o45
  %h46 = fptrunc <4 x float> %c46.2 to <4 x half>
  %o46 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 46, i32 %tid
  store <4 x half> %h46, ptr addrspace(1) %o46
  %h47 = fptrunc <4 x float> %c47.2 to <4 x half>
  %o47 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 47, i32 %tid
  store <4 x half> %h47, ptr addrspace(1) %o47
  %h48 = fptrunc <4 x float> %c48.2 to <4 x half>
  %o48 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 48, i32 %tid
  store <4 x half> %h48, ptr addrspace(1) %o48
  %h49 = fptrunc <4 x float> %c49.2 to <4 x half>
  %o49 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 49, i32 %tid
  store <4 x half> %h49, ptr addrspace(1) %o49
  %h50 = fptrunc <4 x float> %c50.2 to <4 x half>
  %o50 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 50, i32 %tid
  store <4 x half> %h50, ptr addrspace(1) %o50
  %h51 = fptrunc <4 x float> %c51.2 to <4 x half>
  %o51 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 51, i32 %tid
  store <4 x half> %h51, ptr addrspace(1) %o51
  %h52 = fptrunc <4 x float> %c52.2 to <4 x half>
  %o52 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 52, i32 %tid
  store <4 x half> %h52, ptr addrspace(1) %o52
  %h53 = fptrunc <4 x float> %c53.2 to <4 x half>
  %o53 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 53, i32 %tid
  store <4 x half> %h53, ptr addrspace(1) %o53
  %h54 = fptrunc <4 x float> %c54.2 to <4 x half>
  %o54 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 54, i32 %tid
  store <4 x half> %h54, ptr addrspace(1) %o54
  %h55 = fptrunc <4 x float> %c55.2 to <4 x half>
  %o55 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 55, i32 %tid
  store <4 x half> %h55, ptr addrspace(1) %o55
  %h56 = fptrunc <4 x float> %c56.2 to <4 x half>
  %o56 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 56, i32 %tid
  store <4 x half> %h56, ptr addrspace(1) %o56
  %h57 = fptrunc <4 x float> %c57.2 to <4 x half>
  %o57 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 57, i32 %tid
  store <4 x half> %h57, ptr addrspace(1) %o57
  %h58 = fptrunc <4 x float> %c58.2 to <4 x half>
  %o58 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 58, i32 %tid
  store <4 x half> %h58, ptr addrspace(1) %o58
  %h59 = fptrunc <4 x float> %c59.2 to <4 x half>
  %o59 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 59, i32 %tid
  store <4 x half> %h59, ptr addrspace(1) %o59
  %h60 = fptrunc <4 x float> %c60.2 to <4 x half>
  %o60 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 60, i32 %tid
  store <4 x half> %h60, ptr addrspace(1) %o60
  %h61 = fptrunc <4 x float> %c61.2 to <4 x half>
  %o61 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 61, i32 %tid
  store <4 x half> %h61, ptr addrspace(1) %o61
  %h62 = fptrunc <4 x float> %c62.2 to <4 x half>
  %o62 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 62, i32 %tid
  store <4 x half> %h62, ptr addrspace(1) %o62
  %h63 = fptrunc <4 x float> %c63.2 to <4 x half>
  %o63 = getelementptr [64 x <4 x half>], ptr addrspace(1) %out, i32 63, i32 %tid
  store <4 x half> %h63, ptr addrspace(1) %o63
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="64,64" "amdgpu-waves-per-eu"="1,1" "amdgpu-agpr-alloc"="0" }
