; The AMDGPU parser looks past the end of a line, and must not act on the next comment twice.
; RUN: llvm-mca -mtriple=amdgcn -mcpu=gfx942 -iterations=1 %s | FileCheck %s
; CHECK: Instructions: 2{{$}}
; CHECK-NOT: Code Region

s_mov_b32 s0, 0
loop:
; LLVM-MCA-BEGIN
v_mov_b32 v0, 0
s_cbranch_scc1 loop
; LLVM-MCA-END
s_endpgm
