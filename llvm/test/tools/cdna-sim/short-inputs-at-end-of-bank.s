// LLVM's disassembler rejects a 4- or 6-bit input among a bank's last 8 registers.
// Only its own registers are set here, so reading any other would be a finding.

// RUN: %{assemble-gfx950}
// RUN: cdna-sim %t --grid 1 --block 64 out:%t.out:256 null
// RUN: od -An -v -f -w4 %t.out | uniq | FileCheck %s --match-full-lines --implicit-check-not={{[0-9]}}
// 128 products of 1.0 in fp4 and 2.0.
// CHECK: 256
.include "kernel.inc"

kernel last_registers, vgprs=256, agprs=256
  v_mov_b32 v2, 0x44444444
.irp n, 252, 253, 254, 255
  v_mov_b32 v\n, 0x22222222
  v_accvgpr_write_b32 a\n, v2
.endr
  s_nop 4
  v_mfma_f32_16x16x128_f8f6f4 v[4:7], v[252:255], a[252:255], 0 cbsz:4 blgp:4
  s_nop 15
  global_store_dword v1, v4, s[4:5]
  s_endpgm
