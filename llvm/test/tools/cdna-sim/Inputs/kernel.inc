// Starts a kernel that takes two pointers. Its code finds them in s[4:5] and
// s[6:7], the workgroup's number in s2, the work-item's in v0, and four times
// that in v1.
.macro kernel name, lds=0, scratch=0, vgprs=64, agprs=64
  .rodata
  .p2align 6
  .amdhsa_kernel \name
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_kernarg_size 16
    .amdhsa_next_free_sgpr 64
    .amdhsa_next_free_vgpr \vgprs + \agprs
    .amdhsa_accum_offset \vgprs
    .amdhsa_group_segment_fixed_size \lds
    .amdhsa_private_segment_fixed_size \scratch
    .amdhsa_float_denorm_mode_32 3
  .end_amdhsa_kernel
  .text
  .p2align 8
  .globl \name
  .protected \name
  .type \name,@function
\name:
  s_load_dwordx4 s[4:7], s[0:1], 0
  v_lshlrev_b32 v1, 2, v0
  s_waitcnt lgkmcnt(0)
.endm
