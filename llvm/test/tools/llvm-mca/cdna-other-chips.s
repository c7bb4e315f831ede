; Other chips are analysed as by stock LLVM.
; RUN: llvm-mca -mtriple=amdgcn -mcpu=gfx908 -all-views -iterations=3 %s > %t
; RUN: %{stock}/llvm-mca -mtriple=amdgcn -mcpu=gfx908 -all-views -iterations=3 %s | diff - %t
; RUN: llvm-mca -mtriple=amdgcn -mcpu=gfx1030 -all-views -iterations=3 %s > %t
; RUN: %{stock}/llvm-mca -mtriple=amdgcn -mcpu=gfx1030 -all-views -iterations=3 %s | diff - %t

; So are ours, with the target's own behaviour turned off.
; DEFINE: %{plain} = -mtriple=amdgcn -mcpu=gfx942 -disable-cb -disable-im -iterations=3 %s
; RUN: llvm-mca %{plain} > %t
; RUN: %{stock}/llvm-mca %{plain} | diff - %t

global_load_dword v4, v[0:1], off
ds_write_b32 v2, v3
s_waitcnt vmcnt(0)
s_nop 7
v_exp_f32 v4, v4
