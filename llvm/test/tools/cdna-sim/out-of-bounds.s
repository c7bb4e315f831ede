// Each clean kernel reaches the last byte or register, and its neighbour one more.

// RUN: %{assemble-gfx942}
.include "kernel.inc"

.macro access name, instruction
kernel \name, lds=256, scratch=16, vgprs=8, agprs=8
  \instruction
  s_endpgm
.endm

// RUN: cdna-sim %t %{one-wave} --kernel last_word
access last_word, "global_store_dword v1, v0, s[6:7] offset:768"
// RUN: not cdna-sim %t %{one-wave} --kernel past_end 2>&1 | FileCheck %s --check-prefix=END
// END: error: out-of-bounds: 4 bytes at offset 1021 are outside argument 2, which has 1024 bytes
// END-NEXT: kernel past_end, workgroup 0,0,0, wave 0, lane 63, address 0x{{[0-9a-f]+}}: global_store_dword v1, v0, s[6:7] offset:769
access past_end, "global_store_dword v1, v0, s[6:7] offset:769"

// RUN: not cdna-sim %t %{one-wave} --kernel before_start 2>&1 | FileCheck %s --check-prefix=START
// START: 1 bytes at offset -1 are outside argument 1
access before_start, "global_load_ubyte v2, v1, s[4:5] offset:-1"

// RUN: not cdna-sim %t --grid 1 --block 64 null null --kernel last_word 2>&1 | FileCheck %s --check-prefix=NULL
// NULL: 4 bytes at address 0x300 are in no buffer

// A lane that is off makes no access.
// RUN: cdna-sim %t --grid 1 --block 63 null out:/dev/null:1024 --kernel past_end

// RUN: cdna-sim %t %{one-wave} --kernel last_scalar
access last_scalar, "s_load_dword s8, s[4:5], 1020"
// RUN: not cdna-sim %t %{one-wave} --kernel past_scalar 2>&1 | FileCheck %s --check-prefix=SCALAR
// SCALAR: 4 bytes at offset 1024 are outside argument 1
access past_scalar, "s_load_dword s8, s[4:5], 1024"

// RUN: not cdna-sim %t %{one-wave} --kernel read_only 2>&1 | FileCheck %s --check-prefix=CONSTANT
// CONSTANT: a write at offset 0 of the argument block, which is read-only
access read_only, "global_store_dword v1, v0, s[0:1]"

// RUN: cdna-sim %t %{one-wave} --kernel past_lds --lds 4
// RUN: not cdna-sim %t %{one-wave} --kernel past_lds --lds 3 2>&1 | FileCheck %s --check-prefix=LDS
// LDS: 4 bytes at LDS address 0x100 are outside the workgroup's 259 bytes (--lds adds dynamic LDS)
access past_lds, "ds_write_b32 v1, v0 offset:4"

// RUN: cdna-sim %t %{one-wave} --kernel last_scratch
access last_scratch, "scratch_store_dword off, v0, off offset:12"
// RUN: not cdna-sim %t %{one-wave} --kernel past_scratch 2>&1 | FileCheck %s --check-prefix=SCRATCH
// SCRATCH: 4 bytes at offset 16 are outside the lane's 16 bytes of scratch
access past_scratch, "scratch_store_dword off, v0, off offset:16"

// RUN: cdna-sim %t %{one-wave} --kernel last_registers
access last_registers, "v_accvgpr_write_b32 a7, v7"
// RUN: not cdna-sim %t %{one-wave} --kernel past_vgprs 2>&1 | FileCheck %s --check-prefix=VGPR
// VGPR: v8 is outside the kernel's 8 VGPRs and 8 AGPRs
access past_vgprs, "v_accvgpr_write_b32 a7, v8"
// RUN: not cdna-sim %t %{one-wave} --kernel past_agprs 2>&1 | FileCheck %s --check-prefix=AGPR
// AGPR: a8 is outside the kernel's 8 VGPRs and 8 AGPRs
access past_agprs, "v_accvgpr_write_b32 a8, v7"

// RUN: not cdna-sim %t %{one-wave} --kernel wild_jump 2>&1 | FileCheck %s --check-prefix=JUMP
// JUMP: control leaves the code
// JUMP-NEXT: s_setpc_b64 s[4:5]
access wild_jump, "s_setpc_b64 s[4:5]"
