; A function that is one loop: "loop NAME", the body, "repeat". The branch takes
; 16 clocks, of which 12 hide if it follows a 4-pass MFMA.
.macro function name
  .type \name,@function
\name:
.endm
.macro loop name
  function \name
1:
.endm
.macro repeat
  s_cbranch_scc1 1b
  s_endpgm
.endm
; 16 and 32 clocks on gfx942 and gfx950, twice that on gfx90a.
.macro short_mfma
  v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[2:3], a[0:3]
.endm
.macro long_mfma
  v_mfma_f32_32x32x8f16 a[16:31], v[0:1], v[2:3], a[16:31]
.endm
.macro times count, instruction:vararg
  .rept \count
  \instruction
  .endr
.endm
