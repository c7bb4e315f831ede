; -mcpu=gfx942. At two waves per EU the budget is 256 registers; the kernel needs
; 192 for accumulators plus a few operands, so a fixed 128/128 split cannot hold it.
; Right outcome: no v_accvgpr_* and no v_mov in the loop, no scratch.
; launch: {"cpu": "gfx942", "grid": 1, "block": 512, "input": 524288, "output": 524288, "n": [1, 2, 3, 4, 7]}

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @two_waves_even_bank_split(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {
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
  %a.p = getelementptr [512 x <16 x half>], ptr addrspace(1) %in, i32 %i, i32 %tid
  %a = load <16 x half>, ptr addrspace(1) %a.p, align 16
  %a0 = call <4 x half> @llvm.vector.extract.v4f16.v16f16(<16 x half> %a, i64 0)
  %a1 = call <4 x half> @llvm.vector.extract.v4f16.v16f16(<16 x half> %a, i64 4)
  %a2 = call <4 x half> @llvm.vector.extract.v4f16.v16f16(<16 x half> %a, i64 8)
  %a3 = call <4 x half> @llvm.vector.extract.v4f16.v16f16(<16 x half> %a, i64 12)
  %b.p = getelementptr [512 x <12 x half>], ptr addrspace(1) %aux, i32 %i, i32 %tid
  %b = load <12 x half>, ptr addrspace(1) %b.p, align 16
  %b0 = call <4 x half> @llvm.vector.extract.v4f16.v12f16(<12 x half> %b, i64 0)
  %b1 = call <4 x half> @llvm.vector.extract.v4f16.v12f16(<12 x half> %b, i64 4)
  %b2 = call <4 x half> @llvm.vector.extract.v4f16.v12f16(<12 x half> %b, i64 8)
  %d0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a0, <4 x half> %b0, <16 x float> %c0, i32 0, i32 0, i32 0)
  %d1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a0, <4 x half> %b1, <16 x float> %c1, i32 0, i32 0, i32 0)
  %d2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a0, <4 x half> %b2, <16 x float> %c2, i32 0, i32 0, i32 0)
  %d3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a1, <4 x half> %b0, <16 x float> %c3, i32 0, i32 0, i32 0)
  %d4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a1, <4 x half> %b1, <16 x float> %c4, i32 0, i32 0, i32 0)
  %d5 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a1, <4 x half> %b2, <16 x float> %c5, i32 0, i32 0, i32 0)
  %d6 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a2, <4 x half> %b0, <16 x float> %c6, i32 0, i32 0, i32 0)
  %d7 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a2, <4 x half> %b1, <16 x float> %c7, i32 0, i32 0, i32 0)
  %d8 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a2, <4 x half> %b2, <16 x float> %c8, i32 0, i32 0, i32 0)
  %d9 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a3, <4 x half> %b0, <16 x float> %c9, i32 0, i32 0, i32 0)
  %d10 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a3, <4 x half> %b1, <16 x float> %c10, i32 0, i32 0, i32 0)
  %d11 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a3, <4 x half> %b2, <16 x float> %c11, i32 0, i32 0, i32 0)
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  %h0 = fptrunc <16 x float> %d0 to <16 x half>
  %o1 = getelementptr [512 x <16 x half>], ptr addrspace(1) %out, i32 0, i32 %tid
  store <16 x half> %h0, ptr addrspace(1) %o1, align 16
  %h1 = fptrunc <16 x float> %d1 to <16 x half>
  %o2 = getelementptr [512 x <16 x half>], ptr addrspace(1) %out, i32 1, i32 %tid
  store <16 x half> %h1, ptr addrspace(1) %o2, align 16
  %h2 = fptrunc <16 x float> %d2 to <16 x half>
  %o3 = getelementptr [512 x <16 x half>], ptr addrspace(1) %out, i32 2, i32 %tid
  store <16 x half> %h2, ptr addrspace(1) %o3, align 16
  %h3 = fptrunc <16 x float> %d3 to <16 x half>
  %o4 = getelementptr [512 x <16 x half>], ptr addrspace(1) %out, i32 3, i32 %tid
  store <16 x half> %h3, ptr addrspace(1) %o4, align 16
  %h4 = fptrunc <16 x float> %d4 to <16 x half>
  %o5 = getelementptr [512 x <16 x half>], ptr addrspace(1) %out, i32 4, i32 %tid
  store <16 x half> %h4, ptr addrspace(1) %o5, align 16
  %h5 = fptrunc <16 x float> %d5 to <16 x half>
  %o6 = getelementptr [512 x <16 x half>], ptr addrspace(1) %out, i32 5, i32 %tid
  store <16 x half> %h5, ptr addrspace(1) %o6, align 16
  %h6 = fptrunc <16 x float> %d6 to <16 x half>
  %o7 = getelementptr [512 x <16 x half>], ptr addrspace(1) %out, i32 6, i32 %tid
  store <16 x half> %h6, ptr addrspace(1) %o7, align 16
  %h7 = fptrunc <16 x float> %d7 to <16 x half>
  %o8 = getelementptr [512 x <16 x half>], ptr addrspace(1) %out, i32 7, i32 %tid
  store <16 x half> %h7, ptr addrspace(1) %o8, align 16
  %h8 = fptrunc <16 x float> %d8 to <16 x half>
  %o9 = getelementptr [512 x <16 x half>], ptr addrspace(1) %out, i32 8, i32 %tid
  store <16 x half> %h8, ptr addrspace(1) %o9, align 16
  %h9 = fptrunc <16 x float> %d9 to <16 x half>
  %o10 = getelementptr [512 x <16 x half>], ptr addrspace(1) %out, i32 9, i32 %tid
  store <16 x half> %h9, ptr addrspace(1) %o10, align 16
  %h10 = fptrunc <16 x float> %d10 to <16 x half>
  %o11 = getelementptr [512 x <16 x half>], ptr addrspace(1) %out, i32 10, i32 %tid
  store <16 x half> %h10, ptr addrspace(1) %o11, align 16
  %h11 = fptrunc <16 x float> %d11 to <16 x half>
  %o12 = getelementptr [512 x <16 x half>], ptr addrspace(1) %out, i32 11, i32 %tid
  store <16 x half> %h11, ptr addrspace(1) %o12, align 16
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="512,512" "amdgpu-waves-per-eu"="2,2" }
