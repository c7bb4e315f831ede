// A register may be used only after an s_waitcnt covers its load.

// RUN: %{assemble-gfx942}
.include "kernel.inc"

// Vector loads finish in order, so vmcnt(1) covers all but the last.
.macro two_loads name, count
kernel \name
  global_load_dword v2, v1, s[4:5]
  global_load_dword v3, v1, s[4:5]
  s_waitcnt vmcnt(\count)
  v_mov_b32 v4, v2
  s_endpgm
.endm
// RUN: cdna-sim %t %{one-wave} --kernel vm_covered
two_loads vm_covered, 1
// RUN: not cdna-sim %t %{one-wave} --kernel vm_short 2>&1 | FileCheck %s --check-prefix=VM
// VM: cdna-sim: error: waitcnt: v2 is read before an s_waitcnt vmcnt(1) covers 'global_load_dword v2, v1, s[4:5]' at 0x[[#%x,LOAD:]]
// VM-NEXT: kernel vm_short, workgroup 0,0,0, wave 0, lane 0, address 0x[[#%x,LOAD+20]]: v_mov_b32_e32 v4, v2
// RUN: cdna-sim %t %{one-wave} --kernel vm_short --no-check=waitcnt
two_loads vm_short, 2

// A store counts too, and an AGPR is tracked as a VGPR is.
.macro load_and_store name, count
kernel \name
  global_load_dwordx2 a[0:1], v1, s[4:5]
  global_store_dword v1, v0, s[6:7]
  s_waitcnt vmcnt(\count)
  v_accvgpr_read_b32 v2, a1
  s_endpgm
.endm
// RUN: cdna-sim %t %{one-wave} --kernel agpr_covered
load_and_store agpr_covered, 1
// RUN: not cdna-sim %t %{one-wave} --kernel agpr_short 2>&1 | FileCheck %s --check-prefix=AGPR
// AGPR: waitcnt: a1 is read before an s_waitcnt vmcnt(1)
load_and_store agpr_short, 2

// A late load would undo a write, unless the write is a load of the same queue.
// RUN: cdna-sim %t %{one-wave} --kernel reloaded
kernel reloaded
  global_load_dword v2, v1, s[4:5]
  global_load_dword v2, v1, s[6:7]
  s_endpgm
// RUN: not cdna-sim %t %{one-wave} --kernel overwritten 2>&1 | FileCheck %s --check-prefix=OVER
// OVER: waitcnt: v2 is overwritten before an s_waitcnt vmcnt(0)
kernel overwritten
  global_load_dword v2, v1, s[4:5]
  v_mov_b32 v2, 0
  s_endpgm

.macro lds_read name, counter
kernel \name, lds=256
  ds_write_b32 v1, v0
  ds_read_b32 v2, v1
  s_waitcnt \counter(0)
  global_store_dword v1, v2, s[6:7]
  s_endpgm
.endm
// RUN: cdna-sim %t %{one-wave} --kernel lds_covered
lds_read lds_covered, lgkmcnt
// RUN: not cdna-sim %t %{one-wave} --kernel wrong_counter 2>&1 | FileCheck %s --check-prefix=LDS
// LDS: waitcnt: v2 is read before an s_waitcnt lgkmcnt(0) covers 'ds_read_b32 v2, v1'
lds_read wrong_counter, vmcnt

// RUN: not cdna-sim %t %{one-wave} --kernel permute 2>&1 | FileCheck %s --check-prefix=PERMUTE
// PERMUTE: waitcnt: v2 is read before an s_waitcnt lgkmcnt(0) covers 'ds_bpermute_b32
kernel permute
  ds_bpermute_b32 v2, v1, v0
  v_mov_b32 v3, v2
  s_endpgm

// Scalar loads finish in any order, so only lgkmcnt(0) covers one.
.macro scalar_loads name, count
kernel \name
  s_load_dword s8, s[4:5], 0
  s_load_dword s9, s[4:5], 4
  s_waitcnt lgkmcnt(\count)
  s_mov_b32 s10, s8
  s_endpgm
.endm
// RUN: cdna-sim %t %{one-wave} --kernel scalar_covered
scalar_loads scalar_covered, 0
// RUN: not cdna-sim %t %{one-wave} --kernel scalar_short 2>&1 | FileCheck %s --check-prefix=SCALAR
// SCALAR: waitcnt: s8 is read before an s_waitcnt lgkmcnt(0)
scalar_loads scalar_short, 1

// A direct-to-LDS load has no register, but its bytes need a vmcnt.
.macro direct name, count
kernel \name, lds=256
  s_mov_b32 m0, 0
  s_nop 0
  global_load_lds_dword v1, s[4:5]
  s_waitcnt vmcnt(\count)
  ds_read_b32 v2, v1
  s_endpgm
.endm
// RUN: cdna-sim %t %{one-wave} --kernel direct_covered
direct direct_covered, 0
// RUN: not cdna-sim %t %{one-wave} --kernel direct_short 2>&1 | FileCheck %s --check-prefix=DIRECT
// DIRECT: waitcnt: LDS address 0x0 is used before an s_waitcnt vmcnt covers 'global_load_lds_dword
direct direct_short, 1

// A load from the last iteration of a loop, which only the first waits for.
// RUN: not cdna-sim %t %{one-wave} --kernel back_edge 2>&1 | FileCheck %s --check-prefix=LOOP
// LOOP: waitcnt: v2 is read before an s_waitcnt vmcnt(0) covers 'global_load_dword v2, v1, s[6:7]'
kernel back_edge
  global_load_dword v2, v1, s[4:5]
  s_mov_b32 s8, 1
  s_waitcnt vmcnt(0)
1:
  v_mov_b32 v3, v2
  global_load_dword v2, v1, s[6:7]
  s_sub_u32 s8, s8, 1
  s_cbranch_scc0 1b
  s_endpgm
