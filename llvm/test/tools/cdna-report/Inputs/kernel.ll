; A loop with a load, an LDS read and an MFMA. It names no chip.
target triple = "amdgcn-amd-amdhsa"

@tile = internal addrspace(3) global [8192 x float] poison

define amdgpu_kernel void @dot(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr <4 x half>, ptr addrspace(3) @tile, i32 %lane
  br label %loop

loop:
  %i = phi i32 [ %lane, %entry ], [ %i.next, %loop ]
  %k = phi i32 [ 0, %entry ], [ %k.next, %loop ]
  %sum = phi <16 x float> [ zeroinitializer, %entry ], [ %sum.next, %loop ]
  %from = getelementptr <4 x half>, ptr addrspace(1) %in, i32 %i
  %a = load <4 x half>, ptr addrspace(1) %from
  %b = load volatile <4 x half>, ptr addrspace(3) %slot
  %sum.next = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a, <4 x half> %b, <16 x float> %sum, i32 0, i32 0, i32 0)
  %i.next = add i32 %i, 256
  %k.next = add i32 %k, 1
  %more = icmp ult i32 %k.next, %n
  br i1 %more, label %loop, label %exit

exit:
  %to = getelementptr <16 x float>, ptr addrspace(1) %out, i32 %lane
  store <16 x float> %sum.next, ptr addrspace(1) %to
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="256,256" }
