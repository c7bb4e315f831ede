; -mcpu=gfx942. After inlining, one region holds 128 MFMAs with their LDS reads and
; 384 sched_group_barrier calls. Right outcome: compile time stays within a small
; multiple of the time without the barriers; no v_accvgpr_* and no scratch.
; launch: {"cpu": "gfx942", "grid": 1, "block": 64, "input": 524288, "output": 524288, "n": [0]}

target triple = "amdgcn-amd-amdhsa"

@tile = internal addrspace(3) global [8192 x <4 x half>] poison, align 16

define internal <4 x float> @steps1(ptr addrspace(3) %p, <4 x half> %b, <4 x float> %c) alwaysinline convergent {
  %a = load <4 x half>, ptr addrspace(3) %p
  %x = fmul <4 x half> %a, %b
  %d = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %x, <4 x half> %b, <4 x float> %c, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 256, i32 1, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 2, i32 2, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 1, i32 0)
  ret <4 x float> %d
}

define internal <4 x float> @steps4(ptr addrspace(3) %p0, <4 x half> %b, <4 x float> %c0) alwaysinline convergent {
  %c1 = call <4 x float> @steps1(ptr addrspace(3) %p0, <4 x half> %b, <4 x float> %c0)
  %p1 = getelementptr inbounds <4 x half>, ptr addrspace(3) %p0, i32 29
  %c2 = call <4 x float> @steps1(ptr addrspace(3) %p1, <4 x half> %b, <4 x float> %c1)
  %p2 = getelementptr inbounds <4 x half>, ptr addrspace(3) %p0, i32 58
  %c3 = call <4 x float> @steps1(ptr addrspace(3) %p2, <4 x half> %b, <4 x float> %c2)
  %p3 = getelementptr inbounds <4 x half>, ptr addrspace(3) %p0, i32 87
  %c4 = call <4 x float> @steps1(ptr addrspace(3) %p3, <4 x half> %b, <4 x float> %c3)
  ret <4 x float> %c4
}

define internal <4 x float> @steps16(ptr addrspace(3) %p0, <4 x half> %b, <4 x float> %c0) alwaysinline convergent {
  %c1 = call <4 x float> @steps4(ptr addrspace(3) %p0, <4 x half> %b, <4 x float> %c0)
  %p1 = getelementptr inbounds <4 x half>, ptr addrspace(3) %p0, i32 116
  %c2 = call <4 x float> @steps4(ptr addrspace(3) %p1, <4 x half> %b, <4 x float> %c1)
  %p2 = getelementptr inbounds <4 x half>, ptr addrspace(3) %p0, i32 232
  %c3 = call <4 x float> @steps4(ptr addrspace(3) %p2, <4 x half> %b, <4 x float> %c2)
  %p3 = getelementptr inbounds <4 x half>, ptr addrspace(3) %p0, i32 348
  %c4 = call <4 x float> @steps4(ptr addrspace(3) %p3, <4 x half> %b, <4 x float> %c3)
  ret <4 x float> %c4
}

define internal <4 x float> @steps64(ptr addrspace(3) %p0, <4 x half> %b, <4 x float> %c0) alwaysinline convergent {
  %c1 = call <4 x float> @steps16(ptr addrspace(3) %p0, <4 x half> %b, <4 x float> %c0)
  %p1 = getelementptr inbounds <4 x half>, ptr addrspace(3) %p0, i32 464
  %c2 = call <4 x float> @steps16(ptr addrspace(3) %p1, <4 x half> %b, <4 x float> %c1)
  %p2 = getelementptr inbounds <4 x half>, ptr addrspace(3) %p0, i32 928
  %c3 = call <4 x float> @steps16(ptr addrspace(3) %p2, <4 x half> %b, <4 x float> %c2)
  %p3 = getelementptr inbounds <4 x half>, ptr addrspace(3) %p0, i32 1392
  %c4 = call <4 x float> @steps16(ptr addrspace(3) %p3, <4 x half> %b, <4 x float> %c3)
  ret <4 x float> %c4
}

define amdgpu_kernel void @many_group_barriers_in_one_region(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %b.p = getelementptr [64 x <4 x half>], ptr addrspace(1) %in, i32 0, i32 %tid
  %b = load <4 x half>, ptr addrspace(1) %b.p
  br label %fill

fill:
  %i = phi i32 [ 0, %entry ], [ %i.next, %fill ]
  %v.p = getelementptr [64 x <4 x half>], ptr addrspace(1) %aux, i32 %i, i32 %tid
  %v = load <4 x half>, ptr addrspace(1) %v.p
  %slot = getelementptr [64 x <4 x half>], ptr addrspace(3) @tile, i32 %i, i32 %tid
  store <4 x half> %v, ptr addrspace(3) %slot
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %i.next, 128
  br i1 %more, label %fill, label %work

work:
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %row = getelementptr <4 x half>, ptr addrspace(3) @tile, i32 %tid
  %half = call <4 x float> @steps64(ptr addrspace(3) %row, <4 x half> %b, <4 x float> zeroinitializer)
  %row2 = getelementptr inbounds <4 x half>, ptr addrspace(3) %row, i32 1856
  %d = call <4 x float> @steps64(ptr addrspace(3) %row2, <4 x half> %b, <4 x float> %half)
  %o1 = getelementptr [64 x <4 x float>], ptr addrspace(1) %out, i32 0, i32 %tid
  store <4 x float> %d, ptr addrspace(1) %o1, align 16
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="64,64" "amdgpu-waves-per-eu"="1,8" }
