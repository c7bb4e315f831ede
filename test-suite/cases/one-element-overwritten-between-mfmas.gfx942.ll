; -mcpu=gfx942. One element of each 32-register accumulator is changed by a VALU
; instruction on every iteration. Right outcome: valid machine code, no scratch, and
; at most 16 v_accvgpr_* in the loop (single elements cross banks, never whole tuples).
; launch: {"cpu": "gfx942", "grid": 1, "block": 256, "input": 524288, "output": 524288, "n": [1, 2, 3, 4, 7]}

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @one_element_overwritten_between_mfmas(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %c0 = phi <32 x float> [ zeroinitializer, %entry ], [ %e0, %loop ]
  %c1 = phi <32 x float> [ zeroinitializer, %entry ], [ %e1, %loop ]
  %c2 = phi <32 x float> [ zeroinitializer, %entry ], [ %e2, %loop ]
  %c3 = phi <32 x float> [ zeroinitializer, %entry ], [ %e3, %loop ]
  %c4 = phi <32 x float> [ zeroinitializer, %entry ], [ %e4, %loop ]
  %c5 = phi <32 x float> [ zeroinitializer, %entry ], [ %e5, %loop ]
  %c6 = phi <32 x float> [ zeroinitializer, %entry ], [ %e6, %loop ]
  %c7 = phi <32 x float> [ zeroinitializer, %entry ], [ %e7, %loop ]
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
  %d0 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a0, <4 x half> %b0, <32 x float> %c0, i32 0, i32 0, i32 0)
  %d1 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a0, <4 x half> %b1, <32 x float> %c1, i32 0, i32 0, i32 0)
  %d2 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a1, <4 x half> %b0, <32 x float> %c2, i32 0, i32 0, i32 0)
  %d3 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a1, <4 x half> %b1, <32 x float> %c3, i32 0, i32 0, i32 0)
  %d4 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a2, <4 x half> %b0, <32 x float> %c4, i32 0, i32 0, i32 0)
  %d5 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a2, <4 x half> %b1, <32 x float> %c5, i32 0, i32 0, i32 0)
  %d6 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a3, <4 x half> %b0, <32 x float> %c6, i32 0, i32 0, i32 0)
  %d7 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a3, <4 x half> %b1, <32 x float> %c7, i32 0, i32 0, i32 0)
  %x0 = extractelement <32 x float> %d0, i32 2
  %y0 = fmul float %x0, 0.5
  %e0 = insertelement <32 x float> %d0, float %y0, i32 2
  %x1 = extractelement <32 x float> %d1, i32 3
  %y1 = fmul float %x1, 0.5
  %e1 = insertelement <32 x float> %d1, float %y1, i32 3
  %x2 = extractelement <32 x float> %d2, i32 4
  %y2 = fmul float %x2, 0.5
  %e2 = insertelement <32 x float> %d2, float %y2, i32 4
  %x3 = extractelement <32 x float> %d3, i32 5
  %y3 = fmul float %x3, 0.5
  %e3 = insertelement <32 x float> %d3, float %y3, i32 5
  %x4 = extractelement <32 x float> %d4, i32 6
  %y4 = fmul float %x4, 0.5
  %e4 = insertelement <32 x float> %d4, float %y4, i32 6
  %x5 = extractelement <32 x float> %d5, i32 7
  %y5 = fmul float %x5, 0.5
  %e5 = insertelement <32 x float> %d5, float %y5, i32 7
  %x6 = extractelement <32 x float> %d6, i32 8
  %y6 = fmul float %x6, 0.5
  %e6 = insertelement <32 x float> %d6, float %y6, i32 8
  %x7 = extractelement <32 x float> %d7, i32 9
  %y7 = fmul float %x7, 0.5
  %e7 = insertelement <32 x float> %d7, float %y7, i32 9
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  %o1 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 0, i32 %tid
  store <32 x float> %e0, ptr addrspace(1) %o1, align 16
  %o2 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 1, i32 %tid
  store <32 x float> %e1, ptr addrspace(1) %o2, align 16
  %o3 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 2, i32 %tid
  store <32 x float> %e2, ptr addrspace(1) %o3, align 16
  %o4 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 3, i32 %tid
  store <32 x float> %e3, ptr addrspace(1) %o4, align 16
  %o5 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 4, i32 %tid
  store <32 x float> %e4, ptr addrspace(1) %o5, align 16
  %o6 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 5, i32 %tid
  store <32 x float> %e5, ptr addrspace(1) %o6, align 16
  %o7 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 6, i32 %tid
  store <32 x float> %e6, ptr addrspace(1) %o7, align 16
  %o8 = getelementptr [256 x <32 x float>], ptr addrspace(1) %out, i32 7, i32 %tid
  store <32 x float> %e7, ptr addrspace(1) %o8, align 16
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="256,256" "amdgpu-waves-per-eu"="1,1" }
