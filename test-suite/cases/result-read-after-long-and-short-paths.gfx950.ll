; -mcpu=gfx950. A 16-pass MFMA reaches a VALU reader through a long arm and through
; a short arm of a uniform branch. Right outcome: at least 20 wait states between the
; MFMA and the first reader of its result on every path, the short one included.
; launch: {"cpu": "gfx950", "grid": 1, "block": 64, "input": 524288, "output": 524288, "n": [3, 37]}

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @result_read_after_long_and_short_paths(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %a.p = getelementptr [64 x <4 x half>], ptr addrspace(1) %in, i32 0, i32 %tid
  %a = load <4 x half>, ptr addrspace(1) %a.p
  %c.p = getelementptr [64 x <32 x float>], ptr addrspace(1) %aux, i32 0, i32 %tid
  %c = load <32 x float>, ptr addrspace(1) %c.p, align 16
  %x = uitofp i32 %tid to float
  %long = icmp sgt i32 %n, 4
  %d = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %a, <4 x half> %a, <32 x float> %c, i32 0, i32 0, i32 0)
  br i1 %long, label %detour, label %short

detour:
  %y0 = call float @llvm.fma.f32(float %x, float %x, float %x)
  %y1 = call float @llvm.fma.f32(float %y0, float %y0, float %x)
  %y2 = call float @llvm.fma.f32(float %y1, float %y1, float %x)
  %y3 = call float @llvm.fma.f32(float %y2, float %y2, float %x)
  %y4 = call float @llvm.fma.f32(float %y3, float %y3, float %x)
  %y5 = call float @llvm.fma.f32(float %y4, float %y4, float %x)
  %y6 = call float @llvm.fma.f32(float %y5, float %y5, float %x)
  %y7 = call float @llvm.fma.f32(float %y6, float %y6, float %x)
  %y8 = call float @llvm.fma.f32(float %y7, float %y7, float %x)
  %y9 = call float @llvm.fma.f32(float %y8, float %y8, float %x)
  br label %join

short:
  %z = fmul float %x, %x
  br label %join

join:
  %y = phi float [ %y9, %detour ], [ %z, %short ]
  %e = fmul <32 x float> %d, splat (float 0.5)
  %o1 = getelementptr [64 x <32 x float>], ptr addrspace(1) %out, i32 0, i32 %tid
  store <32 x float> %e, ptr addrspace(1) %o1, align 16
  %o2 = getelementptr [64 x float], ptr addrspace(1) %out, i32 32, i32 %tid
  store float %y, ptr addrspace(1) %o2
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="64,64" "amdgpu-waves-per-eu"="1,8" "amdgpu-agpr-alloc"="0" }
