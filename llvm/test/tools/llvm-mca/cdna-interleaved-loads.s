; The same 8 loads, 16 LDS reads and 64 MFMAs are faster interleaved than clustered.
; RUN: split-file %s %t
; RUN: llvm-mca -mtriple=amdgcn -mcpu=gfx942 %t/clustered.s | FileCheck %s --check-prefix=CLUSTERED
; RUN: llvm-mca -mtriple=amdgcn -mcpu=gfx950 %t/clustered.s | FileCheck %s --check-prefix=CLUSTERED
; RUN: llvm-mca -mtriple=amdgcn -mcpu=gfx942 %t/interleaved.s | FileCheck %s --check-prefix=INTERLEAVED
; RUN: llvm-mca -mtriple=amdgcn -mcpu=gfx950 %t/interleaved.s | FileCheck %s --check-prefix=INTERLEAVED

; CLUSTERED: MFMA Busy: {{[567].\..}}%
; INTERLEAVED: MFMA Busy: 99.{{.}}%

;--- clustered.s
.rept 8
  global_load_dwordx4 v[4:7], v[8:9], off
.endr
.rept 16
  ds_read_b128 v[12:15], v10
.endr
.rept 64
  v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], a[0:3]
.endr

;--- interleaved.s
.rept 8
  global_load_dwordx4 v[4:7], v[8:9], off
  .rept 2
    ds_read_b128 v[12:15], v10
    .rept 4
      v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], a[0:3]
    .endr
  .endr
.endr
