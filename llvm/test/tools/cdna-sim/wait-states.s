// Software must leave wait states round an MFMA. test_wait_states.py compares
// the number with LLVM's for many pairs of instructions.

// RUN: %{assemble-gfx942}
.include "kernel.inc"

.macro pair name, first, states, second
kernel \name
  \first
  .rept \states
  s_nop 0
  .endr
  \second
  s_endpgm
.endm

// Makes NAME_enough, with that many wait states, and NAME_short, with one less.
.macro hazard name, first, states, second
  pair \name\()_enough, "\first", \states, "\second"
  pair \name\()_short, "\first", (\states-1), "\second"
.endm

// RUN: cdna-sim %t %{one-wave} --kernel read_enough
// RUN: not cdna-sim %t %{one-wave} --kernel read_short 2>&1 | FileCheck %s --check-prefix=READ
// READ: error: wait-states: 6 wait states where 7 are needed: a3 is read after a write by 'v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[4:5], 0' at 0x[[#%x,MFMA:]]
// READ-NEXT: kernel read_short, workgroup 0,0,0, wave 0, lane 0, address 0x[[#%x,MFMA+32]]: v_accvgpr_read_b32 v6, a3
// RUN: cdna-sim %t %{one-wave} --kernel read_short --no-check=wait-states
hazard read, "v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[4:5], 0", 7, "v_accvgpr_read_b32 v6, a3"

// RUN: cdna-sim %t %{one-wave} --kernel operand_enough
// RUN: not cdna-sim %t %{one-wave} --kernel operand_short 2>&1 | FileCheck %s --check-prefix=OPERAND
// OPERAND: 1 wait states where 2 are needed: v2 to v3 is read after a write by 'v_mov_b32_e32 v3, 0'
hazard operand, "v_mov_b32 v3, 0", 2, "v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[4:5], 0"

// RUN: cdna-sim %t %{one-wave} --kernel old_c_enough
// RUN: not cdna-sim %t %{one-wave} --kernel old_c_short 2>&1 | FileCheck %s --check-prefix=OLDC
// OLDC: 2 wait states where 3 are needed: v12 is overwritten after being read as C by
hazard old_c, "v_mfma_f32_16x16x16_f16 v[8:11], v[2:3], v[4:5], v[12:15]", 3, "v_mov_b32 v12, 0"

// A chain on the same registers needs none.
// RUN: cdna-sim %t %{one-wave} --kernel chain
pair chain, "v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[4:5], 0", 0, "v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[4:5], a[0:3]"

// What counts is the path that the wave takes: workgroup 1 skips the s_nop.
// RUN: cdna-sim %t %{one-wave} --kernel two_paths
// RUN: not cdna-sim %t --grid 2 --block 64 null null --kernel two_paths 2>&1 | FileCheck %s --check-prefix=PATH
// PATH: 2 wait states where 7 are needed
// PATH-NEXT: workgroup 1,0,0
kernel two_paths
  v_mfma_f32_16x16x16_f16 v[8:11], v[2:3], v[4:5], 0
  s_cmp_eq_u32 s2, 1
  s_cbranch_scc1 1f
  s_nop 4
1:
  v_mov_b32 v6, v8
  s_endpgm
