; -mcpu=gfx950. A scaled MFMA reads operands from all lanes, but its result is used
; only under a divergent branch. Right outcome: v_mfma_scale is issued before the
; exec mask is narrowed (before s_and_saveexec), never sunk into the branch.
; launch: {"cpu": "gfx950", "grid": 1, "block": 64, "input": 524288, "output": 524288, "n": [3, 37]}

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @scaled_mfma_used_under_divergent_branch(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %a.p = getelementptr [64 x <8 x i32>], ptr addrspace(1) %in, i32 0, i32 %tid
  %a = load <8 x i32>, ptr addrspace(1) %a.p, align 16
  %b.p = getelementptr [64 x <8 x i32>], ptr addrspace(1) %in, i32 1, i32 %tid
  %b = load <8 x i32>, ptr addrspace(1) %b.p, align 16
  %c.p = getelementptr [64 x <4 x float>], ptr addrspace(1) %aux, i32 0, i32 %tid
  %c = load <4 x float>, ptr addrspace(1) %c.p, align 16
  %s.p = getelementptr [64 x i32], ptr addrspace(1) %aux, i32 4, i32 %tid
  %s = load i32, ptr addrspace(1) %s.p
  %d = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32(<8 x i32> %a, <8 x i32> %b, <4 x float> %c, i32 0, i32 0, i32 0, i32 %s, i32 0, i32 %s)
  %keep = icmp ult i32 %tid, %n
  br i1 %keep, label %write, label %exit

write:
  %o1 = getelementptr [64 x <4 x float>], ptr addrspace(1) %out, i32 0, i32 %tid
  store <4 x float> %d, ptr addrspace(1) %o1, align 16
  br label %exit

exit:
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="64,64" "amdgpu-waves-per-eu"="1,8" }
