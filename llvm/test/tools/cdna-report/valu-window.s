; How much VALU work hides under an MFMA. The gfx942 figures are those that
; docs/timing-model.md cites from hardware, and gfx950's those that AMD documents.
; RUN: cdna-report --mcpu=gfx942 --json %s | %python %S/Inputs/loops.py | FileCheck %s --check-prefix=GFX942
; RUN: cdna-report --mcpu=gfx950 --json %s | %python %S/Inputs/loops.py | FileCheck %s --check-prefix=GFX950

.include "Inputs/macros.inc"

; The second MFMA hides the branch.
.macro under name, mfma, count, instruction:vararg
loop \name
  \mfma
  times \count, \instruction
  long_mfma
repeat
.endm

; GFX942: three_plain: {{.*}} mfma=48;
; GFX950: three_plain: {{.*}} mfma=48 valu=4;
under three_plain, short_mfma, 3, v_add_f32 v9, v9, v9
; GFX942: four_plain: {{.*}} mfma=48 valu=4;
under four_plain, short_mfma, 4, v_add_f32 v9, v9, v9
; GFX950: six_plain: {{.*}} mfma=64;
under six_plain, long_mfma, 6, v_add_f32 v9, v9, v9
; GFX942: seven_plain: {{.*}} mfma=64;
; GFX950: seven_plain: {{.*}} mfma=64 valu=4;
under seven_plain, long_mfma, 7, v_add_f32 v9, v9, v9

; GFX942: one_exp: {{.*}} mfma=48 valu=4;
under one_exp, short_mfma, 1, v_exp_f32 v9, v9
; GFX942: three_exps: {{.*}} mfma=64 valu=20;
; GFX950: three_exps: {{.*}} mfma=64;
under three_exps, long_mfma, 3, v_exp_f32 v9, v9

; GFX942: one_packed: {{.*}} mfma=48 valu=12;
; GFX950: one_packed: {{.*}} mfma=48 valu=16;
under one_packed, short_mfma, 1, v_pk_mul_f32 v[8:9], v[8:9], v[8:9]
; GFX942: two_packed: {{.*}} mfma=48 valu=16;
under two_packed, short_mfma, 2, v_pk_mul_f32 v[8:9], v[8:9], v[8:9]

; An MFMA with f32 inputs hides nothing.
.macro single_mfma
  v_mfma_f32_16x16x4_f32 a[0:3], v0, v1, a[0:3]
.endm
; GFX942: no_window: {{.*}} mfma=64 valu=4;
; GFX950: no_window: {{.*}} mfma=64 valu=4;
under no_window, single_mfma, 1, v_add_f32 v9, v9, v9
