; Every spelling of a literal gives the bits that it names, in its own type.
; RUN: llvm-as %s -o - | llvm-dis | FileCheck %s
; RUN: not %{stock}/llvm-as %s -o /dev/null

; CHECK: @bits = global { float, half, bfloat, double } { float 0x3FF7154760000000, half 0xH3C01, bfloat 0xR3C01, double 0x400921FB54442D18 }
@bits = global { float, half, bfloat, double } { float f0x3FB8AA3B, half f0x3C01, bfloat f0x3C01, double f0x400921FB54442D18 }
; CHECK: @wide = global { fp128, x86_fp80 } { fp128 0xL00000000000000013FFF000000000000, x86_fp80 0xK3FFFC000000000000000 }
@wide = global { fp128, x86_fp80 } { fp128 f0x3FFF0000000000000000000000000001, x86_fp80 1.500000e+00 }
; CHECK: @infinite = global <2 x half> <half 0xH7C00, half 0xHFC00>
@infinite = global <2 x half> <half +inf, half -inf>
; CHECK: @nan = global [4 x float] [float 0x7FF8000000000000, float 0xFFF8000000000000, float 0x7FF8000020000000, float 0x7FF0000020000000]
@nan = global [4 x float] [float +qnan, float -qnan, float +nan(0x1), float +snan(0x1)]
; CHECK: @c99 = global float -1.200000e+01
@c99 = global float -0x1.8p+3
; CHECK: @inexact = global { float, half, bfloat } { float 0x3FB99999A0000000, half 0xH2E66, bfloat 0xR3DCD }
@inexact = global { float, half, bfloat } { float 1.000000e-01, half 1.000000e-01, bfloat 1.000000e-01 }
; CHECK: @denormal = global float 0x36A0000000000000
@denormal = global float 1.401300e-45

; Read as a double first, this would round to 0x3AB5C87FC0000000.
; CHECK: @rounded_once = global float 0x3AB5C87FA0000000
@rounded_once = global float 7.038531e-26

; Names, strings and comments stay as they are: float f0x0, "
; CHECK: @f0x3C00 = global [14 x i8] c"half -inf; b32"
@f0x3C00 = global [14 x i8] c"half -inf; b32"

; CHECK-LABEL: define bfloat @operands(
define bfloat @operands(half %-inf, i1 %c) {
b32:
  ; CHECK: fmul half %-inf, 0xH2E66
  %product = fmul half %-inf, 1.000000e-01
  br label %f0x0
f0x0:
  ; CHECK: phi bfloat [ 0xRFF80, %b32 ], [ 0xR3F81, %f0x0 ]
  %x = phi bfloat [ -inf, %b32 ], [ f0x3F81, %f0x0 ]
  ; CHECK: fadd <2 x float> splat (float 0xFFF0000000000000), <float 0x3FB99999A0000000, float 5.000000e-01>
  %v = fadd <2 x float> splat (float -inf), <float 1.000000e-01, float 5.000000e-01>
  br i1 %c, label %f0x0, label %exit
exit:
  ret bfloat %x
}
