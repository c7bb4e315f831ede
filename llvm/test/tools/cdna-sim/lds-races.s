// One wave's LDS access is ordered before another's only by an s_waitcnt and
// then an s_barrier.

// RUN: %{assemble-gfx942}
.include "kernel.inc"

// v1 addresses the wave's own half of LDS, and v2 the other wave's.
.macro exchange name, first, wait, barrier, second
kernel \name, lds=512
  v_xor_b32 v2, 256, v1
  v_mov_b32 v3, 0
  v_readfirstlane_b32 s8, v1
  s_mov_b32 m0, s8
  ds_write_b32 v1, v0
  s_waitcnt lgkmcnt(0)
  s_barrier
  \first
  \wait
  \barrier
  \second
  s_endpgm
.endm

// RUN: cdna-sim %t %{two-waves} --kernel ordered
exchange ordered, "ds_write_b32 v1, v2", "s_waitcnt lgkmcnt(0)", s_barrier, "ds_read_b32 v4, v2"

// RUN: not cdna-sim %t %{two-waves} --kernel no_barrier 2>&1 | FileCheck %s --check-prefix=BARRIER
// BARRIER: error: lds-race: LDS address 0x100 is written here and read by wave 0 in 'ds_read_b32 v4, v2' at 0x{{[0-9a-f]+}}, with no s_waitcnt and s_barrier between them
// BARRIER-NEXT: kernel no_barrier, workgroup 0,0,0, wave 1, lane 0, address 0x{{[0-9a-f]+}}: ds_write_b32 v1, v2
// RUN: cdna-sim %t %{two-waves} --kernel no_barrier --no-check=lds-race
exchange no_barrier, "ds_write_b32 v1, v2", "s_waitcnt lgkmcnt(0)", "", "ds_read_b32 v4, v2"

// RUN: not cdna-sim %t %{two-waves} --kernel write_in_flight 2>&1 | FileCheck %s --check-prefix=WRITE
// WRITE: lds-race: LDS address 0x100 is read here and written by wave 1
exchange write_in_flight, "ds_write_b32 v1, v2", "", s_barrier, "ds_read_b32 v4, v2"

// RUN: cdna-sim %t %{two-waves} --kernel read_finished
exchange read_finished, "ds_read_b32 v4, v2", "s_waitcnt lgkmcnt(0)", s_barrier, "ds_write_b32 v1, v2"
// RUN: not cdna-sim %t %{two-waves} --kernel read_in_flight 2>&1 | FileCheck %s --check-prefix=READ
// READ: lds-race: LDS address 0x0 is written here and read by wave 1
exchange read_in_flight, "ds_read_b32 v4, v2", "", s_barrier, "ds_write_b32 v1, v2"

// RUN: cdna-sim %t %{two-waves} --kernel direct_finished
exchange direct_finished, "global_load_lds_dword v1, s[4:5]", "s_waitcnt vmcnt(0)", s_barrier, "ds_read_b32 v4, v2"
// RUN: not cdna-sim %t %{two-waves} --kernel direct_in_flight 2>&1 | FileCheck %s --check-prefix=DIRECT
// DIRECT: lds-race: LDS address 0x100 is read here and written by wave 1 in 'global_load_lds_dword
exchange direct_in_flight, "global_load_lds_dword v1, s[4:5]", "s_waitcnt lgkmcnt(0)", s_barrier, "ds_read_b32 v4, v2"

// Two writes race if they differ.
// RUN: cdna-sim %t %{two-waves} --kernel same_value
exchange same_value, "ds_write_b32 v1, v3", "", "", "ds_write_b32 v2, v3"
// RUN: not cdna-sim %t %{two-waves} --kernel two_values 2>&1 | FileCheck %s --check-prefix=VALUES
// VALUES: lds-race: LDS address 0x0 is written here and written by wave 0
exchange two_values, "ds_write_b32 v1, v3", "", "", "ds_write_b32 v2, v1"

// Neighbouring bytes do not race, nor do two atomics; an atomic and a read do.
// RUN: cdna-sim %t %{two-waves} --kernel other_bytes
exchange other_bytes, "ds_write_b8 v1, v3", "", "", "ds_read_u8 v4, v2 offset:1"
// RUN: cdna-sim %t %{two-waves} --kernel atomics
exchange atomics, "ds_add_u32 v1, v0", "", "", "ds_add_u32 v2, v0"
// RUN: not cdna-sim %t %{two-waves} --kernel atomic_and_read 2>&1 | FileCheck %s --check-prefix=ATOMIC
// ATOMIC: lds-race: LDS address 0x100 is updated here and read by wave 0
exchange atomic_and_read, "ds_add_u32 v1, v0", "", "", "ds_read_b32 v4, v2"
