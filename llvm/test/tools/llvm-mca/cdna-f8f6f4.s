; These MFMAs take twice as long if either input has 8 bits.
; RUN: llvm-mca -mtriple=amdgcn -mcpu=gfx950 %s | FileCheck %s
; RUN: llvm-mca -mtriple=amdgcn -mcpu=gfx950 -json %s | FileCheck %s --check-prefix=JSON

; CHECK: Total Cycles: 6001
; JSON: "CDNAView": {
; JSON:   "MFMACycles": 6000

; CHECK: [1] [2] [3] [4] [5] [6] Instructions:
; CHECK-NEXT: 1 {{[0-9]+}} 8.00
v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[8:15], a[0:3]
; CHECK-NEXT: 1 {{[0-9]+}} 4.00
v_mfma_f32_16x16x128_f8f6f4 a[4:7], v[0:3], v[8:11], a[4:7] cbsz:4 blgp:4
; CHECK-NEXT: 1 {{[0-9]+}} 8.00
v_mfma_scale_f32_16x16x128_f8f6f4 a[8:11], v[0:3], v[8:15], a[8:11], v16, v17 cbsz:4 blgp:1
; CHECK-NEXT: 1 {{[0-9]+}} 16.00
v_mfma_f32_32x32x64_f8f6f4 a[16:31], v[0:7], v[8:13], a[16:31] blgp:2
; CHECK-NEXT: 1 {{[0-9]+}} 8.00
v_mfma_scale_f32_32x32x64_f8f6f4 a[32:47], v[0:5], v[8:11], a[32:47], v16, v17 cbsz:2 blgp:4
; CHECK-NEXT: 1 {{[0-9]+}} 16.00
v_mfma_scale_f32_32x32x64_f8f6f4 a[48:63], v[0:7], v[8:15], a[48:63], v16, v17
