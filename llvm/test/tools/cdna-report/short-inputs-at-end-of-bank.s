; LLVM's disassembler rejects these, though its assembler and compiler make them.
; RUN: cdna-report --mcpu=gfx950 %s --html - | FileCheck %s

; CHECK: "mfma_clocks":80,
kernel:
; CHECK-SAME: "v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[252:255], a[250:255], a[0:3] cbsz:4 blgp:2"
  v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[252:255], a[250:255], a[0:3] cbsz:4 blgp:2
; CHECK-SAME: "v_mfma_f32_16x16x128_f8f6f4 a[0:3], a[250:253], v[248:255], a[0:3] cbsz:4"
  v_mfma_f32_16x16x128_f8f6f4 a[0:3], a[250:253], v[248:255], a[0:3] cbsz:4
; CHECK-SAME: "v_mfma_scale_f32_32x32x64_f8f6f4 a[0:15], v[250:255], a[252:255], a[0:15], v16, v17 {{[^"]*}}cbsz:3 blgp:4"
  v_mfma_scale_f32_32x32x64_f8f6f4 a[0:15], v[250:255], a[252:255], a[0:15], v16, v17 cbsz:3 blgp:4
  s_cbranch_scc1 kernel
  s_endpgm
