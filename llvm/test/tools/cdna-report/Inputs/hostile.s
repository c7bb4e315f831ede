; Names that would be markup, if they were not kept as text.
.include "macros.inc"
.file 1 "<img src=x onerror=alert(1)>.py"

.type "</script><b id=injected>&amp;",@function
"</script><b id=injected>&amp;":
  .loc 1 3
  v_mov_b32 v0, 0
  v_mov_b32 v1, 0
  v_mov_b64 v[2:3], 0
  ds_read_b128 a[0:3], v0
"<!--label":
  short_mfma
  ds_read_b32 v4, v0
  .loc 1 4
  s_waitcnt lgkmcnt(0)
  .loc 1 5
  times 200, short_mfma
  s_nop 7
  times 200, short_mfma
  s_cbranch_scc1 "<!--label"
  global_store_dwordx4 v[2:3], a[0:3], off
  s_endpgm

loop second
  long_mfma
  s_cbranch_scc1 1b
1:
  short_mfma
repeat
