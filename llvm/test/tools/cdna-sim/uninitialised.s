// An uninitialised value may be moved and computed with, until it reaches global
// memory, an address or a branch. Nothing here ever writes v9, a9 or s9.

// RUN: %{assemble-gfx942}
.include "kernel.inc"

// Stores v2 after up to four instructions.
.macro stored name, first, second, third, fourth
kernel \name, lds=256, scratch=4
  \first
  \second
  \third
  \fourth
  s_waitcnt 0
  global_store_dword v1, v2, s[6:7]
  s_endpgm
.endm

// RUN: not cdna-sim %t %{one-wave} --kernel sum 2>&1 | FileCheck %s --check-prefix=STORE -DLANE=0
// STORE: error: uninitialised: an uninitialised value is stored to memory
// STORE-NEXT: kernel {{[a-z_]+}}, workgroup 0,0,0, wave 0, lane [[LANE]], address 0x{{[0-9a-f]+}}: global_store_dword v1, v2, s[6:7]
// RUN: cdna-sim %t %{one-wave} --kernel sum --no-check=uninitialised
stored sum, "v_accvgpr_read_b32 v3, a9", "v_add_f32 v2, 1.0, v3"

// Bits and lanes are followed one by one.
// RUN: cdna-sim %t %{one-wave} --kernel bits_dropped
stored bits_dropped, "v_lshl_or_b32 v2, v9, 16, v0", "v_and_b32 v2, 0xffff, v2"
// RUN: not cdna-sim %t %{one-wave} --kernel bit_kept 2>&1 | FileCheck %s --check-prefix=STORE -DLANE=0
stored bit_kept, "v_lshl_or_b32 v2, v9, 16, v0", "v_and_b32 v2, 0x1ffff, v2"
// RUN: cdna-sim %t %{one-wave} --kernel never_selected
stored never_selected, "v_cmp_eq_u32 vcc, 64, v0", "v_cndmask_b32 v2, v0, v9, vcc"
// RUN: not cdna-sim %t %{one-wave} --kernel once_selected 2>&1 | FileCheck %s --check-prefix=STORE -DLANE=37
stored once_selected, "v_cmp_eq_u32 vcc, 37, v0", "v_cndmask_b32 v2, v0, v9, vcc"

// A copy made under a narrower exec mask than its reader's.
// RUN: not cdna-sim %t %{one-wave} --kernel narrow_copy 2>&1 | FileCheck %s --check-prefix=STORE -DLANE=32
stored narrow_copy, "s_mov_b32 exec_hi, 0", "v_mov_b32 v2, v0", "s_mov_b32 exec_hi, -1"

// LDS and scratch start undefined, and keep what is undefined in a spill.
// RUN: cdna-sim %t %{one-wave} --kernel written_lds
stored written_lds, "ds_write_b32 v1, v0", "ds_read_b32 v2, v1"
// RUN: not cdna-sim %t %{one-wave} --kernel half_written_lds 2>&1 | FileCheck %s --check-prefix=STORE -DLANE=0
stored half_written_lds, "ds_write_b16 v1, v0", "ds_read_b32 v2, v1"
// RUN: cdna-sim %t %{one-wave} --kernel unused_spill
stored unused_spill, "scratch_store_dword off, v9, off", "scratch_load_dword v3, off, off", "v_mov_b32 v2, 0"
// RUN: not cdna-sim %t %{one-wave} --kernel used_spill 2>&1 | FileCheck %s --check-prefix=STORE -DLANE=0
stored used_spill, "scratch_store_dword off, v9, off", "scratch_load_dword v2, off, off"

// RUN: cdna-sim %t %{one-wave} --kernel zero_c
stored zero_c, "s_nop 1", "v_mfma_f32_16x16x4_f32 v[2:5], v0, v0, 0", "s_nop 15"
// RUN: not cdna-sim %t %{one-wave} --kernel stale_c 2>&1 | FileCheck %s --check-prefix=STORE -DLANE=0
stored stale_c, "s_nop 1", "v_mfma_f32_16x16x4_f32 v[2:5], v0, v0, v[8:11]", "s_nop 15"

// RUN: not cdna-sim %t %{one-wave} --kernel address 2>&1 | FileCheck %s --check-prefix=ADDRESS
// ADDRESS: an uninitialised value in v9 forms an address
stored address, "global_load_dword v2, v9, s[4:5]"

.macro branch name, register
kernel \name
  s_cmp_eq_u32 \register, 12345
  s_cbranch_scc1 1f
1:
  s_endpgm
.endm
// RUN: cdna-sim %t %{one-wave} --kernel known_branch
branch known_branch, s2
// RUN: not cdna-sim %t %{one-wave} --kernel unknown_branch 2>&1 | FileCheck %s --check-prefix=BRANCH
// BRANCH: an uninitialised value in scc decides a branch
// BRANCH-NEXT: s_cbranch_scc1
branch unknown_branch, s9

// RUN: not cdna-sim %t %{one-wave} --kernel unknown_mask 2>&1 | FileCheck %s --check-prefix=EXEC
// EXEC: an uninitialised value decides a branch, through exec
// EXEC-NEXT: s_and_saveexec_b64
stored unknown_mask, "v_mov_b32 v2, 0", "v_cmp_lt_u32 vcc, v0, v9", "s_and_saveexec_b64 s[10:11], vcc"

// A workgroup does not inherit the registers of the one before.
// RUN: not cdna-sim %t --grid 2 --block 64 --threads 1 null out:/dev/null:256 --kernel inherited 2>&1 \
// RUN:   | FileCheck %s --check-prefix=INHERITED
// INHERITED: stored to memory
// INHERITED-NEXT: workgroup 1,0,0
stored inherited, "s_cmp_eq_u32 s2, 1", "s_cbranch_scc1 1f", "v_mov_b32 v2, 0", "1:"
