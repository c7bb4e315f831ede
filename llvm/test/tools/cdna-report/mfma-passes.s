; RUN: %python %S/Inputs/mfma_passes.py %{stock} gfx90a | FileCheck %s --check-prefix=ALL
; RUN: %python %S/Inputs/mfma_passes.py %{stock} gfx942 | FileCheck %s --check-prefix=ALL
; RUN: %python %S/Inputs/mfma_passes.py %{stock} gfx950 | FileCheck %s --check-prefix=ALL
; ALL: {{[2-9][0-9]}} agree

; An f8f6f4 MFMA takes twice as long if either input has 8 bits.
; RUN: cdna-report --mcpu=gfx950 --json %s | %python %S/Inputs/loops.py | FileCheck %s

.include "Inputs/macros.inc"

; CHECK: fp8_fp8: {{.*}} mfma=32;
loop fp8_fp8
  v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[8:15], a[0:3]
repeat
; CHECK: fp4_bf8: {{.*}} mfma=64;
loop fp4_bf8
  v_mfma_scale_f32_32x32x64_f8f6f4 a[0:15], v[0:3], v[8:15], a[0:15], v16, v17 cbsz:4 blgp:1
repeat
; CHECK: fp6_fp4: {{.*}} mfma=32;
loop fp6_fp4
  v_mfma_scale_f32_32x32x64_f8f6f4 a[0:15], v[0:5], v[8:11], a[0:15], v16, v17 cbsz:2 blgp:4
repeat
