//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The vector ALU's floating-point arithmetic. Where the chip approximates, as
/// in v_rcp and v_exp, the simulator gives the host's nearly exact value.
///
//===----------------------------------------------------------------------===//

#include "VectorOps.h"
#include "llvm/ADT/APInt.h"

using namespace llvm;
using namespace llvm::cdnasim;
using namespace llvm::cdnasim::types;

namespace {
/// The fields of the bits of a number of type \p Real.
template <typename Real> struct Layout {
  static constexpr unsigned Width = 8 * sizeof(typename Real::Bits::Value);
  static constexpr unsigned Fraction = Width == 16 ? 10 : Width == 32 ? 23 : 52;
  static constexpr uint64_t Sign = uint64_t(1) << (Width - 1);
  static constexpr uint64_t SmallestNormal = uint64_t(1) << Fraction;
  static constexpr uint64_t Infinity = Sign - SmallestNormal;
  static constexpr uint64_t Quiet = SmallestNormal / 2;

  static bool isNaN(uint64_t A) { return (A & ~Sign) > Infinity; }
  static bool isSignalling(uint64_t A) { return isNaN(A) && !(A & Quiet); }

  /// Orders numbers as integers, with -0 below +0.
  static int64_t rank(uint64_t A) {
    auto Magnitude = static_cast<int64_t>(A & ~Sign);
    return A & Sign ? ~Magnitude : Magnitude;
  }

  template <bool Max>
  static uint64_t select(uint64_t A, uint64_t B, bool IEEE) {
    if (IEEE && (isSignalling(A) || isSignalling(B)))
      return (isSignalling(A) ? A : B) | Quiet;
    if (isNaN(A) || isNaN(B))
      return isNaN(A) ? B : A;
    return (rank(A) > rank(B)) == Max ? A : B;
  }

  /// The bit that stands for the class of \p A in v_cmp_class.
  static unsigned classify(uint64_t A) {
    if (isNaN(A))
      return !isSignalling(A);
    uint64_t Magnitude = A & ~Sign;
    unsigned Size = (Magnitude > 0) + (Magnitude >= SmallestNormal) +
                    (Magnitude == Infinity);
    return A & Sign ? 5 - Size : 6 + Size;
  }
};
} // namespace

template <typename Real, bool Max>
static void addExtreme(VectorTable &T, StringRef Suffix) {
  using L = Layout<Real>;
  using Bits = typename Real::Bits;
  StringRef Name = Max ? "v_max" : "v_min";
  T.add<Bits(Bits, Bits, Context)>(
      Name + Suffix, [](auto A, auto B, const LaneContext &X) {
        return L::template select<Max>(A, B, X.IEEE);
      });
  if constexpr (L::Width != 64) {
    T.add<Bits(Bits, Bits, Bits, Context)>(
        Name + "3" + Suffix,
        [](auto A, auto B, auto C, const LaneContext &X) {
          return L::template select<Max>(L::template select<Max>(A, B, X.IEEE),
                                         C, X.IEEE);
        },
        VectorOp::KeepsOtherHalf);
    T.add<Bits(Bits, Bits, Bits)>(
        Name + "imum3" + Suffix, [](auto A, auto B, auto C) {
          if (L::isNaN(A) || L::isNaN(B) || L::isNaN(C))
            return L::Infinity | L::Quiet;
          return L::template select<Max>(L::template select<Max>(A, B, true), C,
                                         true);
        });
  }
}

template <typename Real>
static void addSelections(VectorTable &T, StringRef Suffix) {
  using L = Layout<Real>;
  using Bits = typename Real::Bits;
  addExtreme<Real, false>(T, Suffix);
  addExtreme<Real, true>(T, Suffix);
  if constexpr (L::Width != 64)
    T.add<Bits(Bits, Bits, Bits, Context)>(
        "v_med3" + Suffix,
        [](auto A, auto B, auto C, const LaneContext &X) {
          uint64_t Low = L::template select<false>(A, B, X.IEEE);
          if (L::isNaN(A) || L::isNaN(B) || L::isNaN(C))
            return L::template select<false>(Low, C, X.IEEE);
          uint64_t High = L::template select<true>(A, B, true);
          return L::template select<true>(
              Low, L::template select<false>(High, C, true), true);
        },
        VectorOp::KeepsOtherHalf);

  addComparisons<Real>(T, Suffix,
                       {"f", "lt", "eq", "le", "gt", "lg", "ge", "o", "u",
                        "nge", "nlg", "ngt", "nle", "neq", "nlt", "tru"});
  T.add<Bit(Bits, U32)>(
      "v_cmp_class" + Suffix,
      [](auto A, uint32_t Classes) { return Classes >> L::classify(A) & 1; },
      VectorOp::KeepsDenormals);
  T.derive("v_cmpx_class" + Suffix, "v_cmp_class" + Suffix,
           VectorOp::KeepsDenormals | VectorOp::WritesExec);
}

/// Gives the quotient \p Q of \p N by \p D its sign and its special cases.
template <typename V> static V fixUpDivision(V Q, V D, V N) {
  if (!std::isfinite(D) || !std::isfinite(N) || D == 0 || N == 0)
    return N / D;
  // The steps before this one can overflow or vanish only if the quotient does.
  if (V Exact = N / D; Exact == 0 || std::isinf(Exact))
    return Exact;
  return std::copysign(Q, N / D);
}

template <typename Real>
static void addArithmetic(VectorTable &T, StringRef Suffix) {
  using V = typename Real::Value;
  using One = Real(Real);
  using Two = Real(Real, Real);
  using Three = Real(Real, Real, Real);
  using L = Layout<Real>;
  using Exponent = std::conditional_t<L::Width == 16, I16, I32>;
  unsigned Approximate =
      L::Width == 32 ? VectorOp::NoDenormals : VectorOp::Plain;

  T.add<Two>("v_add" + Suffix, [](V A, V B) { return A + B; });
  T.add<Two>("v_mul" + Suffix, [](V A, V B) { return A * B; });
  T.add<Three>(
      "v_fma" + Suffix, [](V A, V B, V C) { return std::fma(A, B, C); },
      VectorOp::KeepsOtherHalf);
  T.add<Real(Real, Exponent)>("v_ldexp" + Suffix,
                              [](V A, int B) { return std::ldexp(A, B); });
  T.add<Three>(
      "v_div_fixup" + Suffix,
      [](V Q, V D, V N) { return fixUpDivision(Q, D, N); },
      VectorOp::KeepsOtherHalf);
  T.add<One>("v_floor" + Suffix, [](V A) { return std::floor(A); });
  T.add<One>("v_ceil" + Suffix, [](V A) { return std::ceil(A); });
  T.add<One>("v_trunc" + Suffix, [](V A) { return std::trunc(A); });
  T.add<One>("v_rndne" + Suffix, [](V A) { return roundeven(A); });
  T.add<One>("v_fract" + Suffix, [](V A) {
    return std::min(A - std::floor(A), 1 - V(0.5) / L::SmallestNormal);
  });
  T.add<One>("v_frexp_mant" + Suffix, [](V A) {
    int Unused = 0;
    return std::frexp(A, &Unused);
  });
  T.add<Exponent(Real)>(
      Twine("v_frexp_exp_i") + (L::Width == 16 ? "16" : "32") + Suffix,
      [](V A) { return std::isfinite(A) && A != 0 ? std::ilogb(A) + 1 : 0; });
  T.add<One>("v_rcp" + Suffix, [](V A) { return 1 / A; }, Approximate);
  T.add<One>("v_sqrt" + Suffix, [](V A) { return std::sqrt(A); }, Approximate);
  T.add<One>(
      "v_rsq" + Suffix, [](double A) { return 1 / std::sqrt(A); }, Approximate);
  addSelections<Real>(T, Suffix);

  if constexpr (L::Width != 64) {
    T.add<Two>("v_sub" + Suffix, [](V A, V B) { return A - B; });
    T.add<Two>("v_subrev" + Suffix, [](V A, V B) { return B - A; });
    T.add<One>("v_exp" + Suffix, [](V A) { return std::exp2(A); }, Approximate);
    T.add<One>("v_log" + Suffix, [](V A) { return std::log2(A); }, Approximate);
    // The argument counts turns. Folding it keeps the zeros exact.
    T.add<One>("v_sin" + Suffix, [](double A) {
      double Turn = std::remainder(A, 1.0);
      if (std::fabs(Turn) > 0.25)
        Turn = std::copysign(0.5, Turn) - Turn;
      return std::sin(2 * numbers::pi * Turn);
    });
    T.add<One>("v_cos" + Suffix, [](double A) {
      return std::sin(2 * numbers::pi *
                      (0.25 - std::fabs(std::remainder(A, 1.0))));
    });
  }
}

template <typename V> static int getBiasedExponent(V A) {
  constexpr int Bias = std::numeric_limits<V>::max_exponent - 1;
  if (!std::isfinite(A))
    return 2 * Bias + 1;
  return std::isnormal(A) ? std::ilogb(A) + Bias : 0;
}

/// The power of two by which a division is rescaled.
template <typename V>
static constexpr int DivisionScale = sizeof(V) == 4 ? 64 : 128;

/// Scales \p A, which is \p D or \p N, so that no step of the division of \p N
/// by \p D meets a denormal. The flag says that the quotient is scaled too.
template <typename V>
static std::pair<V, bool> scaleForDivision(V A, V D, V N) {
  using Limits = std::numeric_limits<V>;
  V Up = std::ldexp(A, DivisionScale<V>),
    Down = std::ldexp(A, -DivisionScale<V>);
  if (N == 0 || D == 0)
    return {Limits::quiet_NaN(), false};
  if (getBiasedExponent(N) - getBiasedExponent(D) >=
      Limits::max_exponent / 4 * 3)
    return {A == D ? Up : A, true};
  if (std::fabs(D) < Limits::min())
    return {Up, false};
  bool TinyQuotient = std::fabs(N / D) < Limits::min();
  if (std::fabs(1 / D) < Limits::min())
    return {TinyQuotient && A != D ? A : Down, TinyQuotient};
  if (TinyQuotient)
    return {A == N ? Up : A, true};
  return {getBiasedExponent(N) <= Limits::digits ? Up : A, false};
}

/// A fused multiply-add that undoes the scaling, and still rounds once.
template <typename V> static V finishDivision(V A, V B, V C, bool Scaled) {
  if (!Scaled)
    return std::fma(A, B, C);
  int Scale = std::fabs(C) >= 2 ? DivisionScale<V> : -DivisionScale<V>;
  V Sum = std::fma(A, B, C), Result = std::ldexp(Sum, Scale);
  // Rounding to a denormal goes wrong if the sum was rounded onto a tie.
  V Lost = Sum - std::ldexp(Result, -Scale), Error = std::fma(A, B, C - Sum);
  V Step = std::numeric_limits<V>::denorm_min();
  if (2 * std::fabs(Lost) == std::ldexp(Step, -Scale) && Error != 0 &&
      (Error > 0) == (Lost > 0))
    Result += std::copysign(Step, Lost);
  return Result;
}

template <typename Real>
static void addDivision(VectorTable &T, StringRef Suffix) {
  using V = typename Real::Value;
  T.add<Flagged<Real>(Real, Real, Real)>(
      "v_div_scale" + Suffix,
      [](V A, V D, V N) { return scaleForDivision(A, D, N); },
      VectorOp::KeepsDenormals);
  T.add<Real(Real, Real, Real, Bit)>(
      "v_div_fmas" + Suffix,
      [](V A, V B, V C, bool Scaled) {
        return finishDivision(A, B, C, Scaled);
      },
      VectorOp::ReadsVCC | VectorOp::KeepsDenormals);
}

static constexpr unsigned TwoOverPiBits = 1201;

/// 2/pi in fixed point, from Machin's formula.
static APInt computeTwoOverPi() {
  constexpr unsigned Precision = TwoOverPiBits + 64, Width = 2 * Precision + 8;
  auto ArcCotangent = [](uint64_t X) {
    APInt Sum(Width, 0), Power = APInt::getOneBitSet(Width, Precision).udiv(X);
    for (uint64_t N = 1; !Power.isZero(); N += 2, Power = Power.udiv(X * X))
      Sum += N % 4 == 1 ? Power.udiv(N) : -Power.udiv(N);
    return Sum;
  };
  APInt Pi = ArcCotangent(5) * 16 - ArcCotangent(239) * 4;
  return APInt::getOneBitSet(Width, Precision + TwoOverPiBits + 1).udiv(Pi);
}

/// The 53 bits of 2/pi that step \p Segment of reducing \p A needs.
static double getTwoOverPiSegment(double A, unsigned Segment) {
  static const APInt Bits = computeTwoOverPi();
  int Exponent = getBiasedExponent(A);
  int Skipped =
      static_cast<int>(Segment % 32 * 53) + std::max(Exponent - 1077, 0);
  if (Skipped >= int(TwoOverPiBits))
    return 0;
  auto Digits = static_cast<double>(
      Bits.shl(Skipped).extractBitsAsZExtValue(53, TwoOverPiBits - 53));
  return std::ldexp(Digits, -53 - Skipped + (Exponent >= 1968 ? 128 : 0));
}

/// Multiplies and adds that round twice, or treat zero specially.
static void addUnfused(VectorTable &T) {
  T.add<F32(F32, F32, F32)>(
      "v_mad_f32 v_madak_f32 v_madmk_f32",
      [](float A, float B, float C) {
        float Product = A * B;
        return (std::fabs(Product) < 0x1p-126F ? std::copysign(0.0F, Product)
                                               : Product) +
               C;
      },
      VectorOp::NoDenormals);
  T.derive("v_mac_f32", "v_mad_f32",
           VectorOp::NoDenormals | VectorOp::Accumulates);
  T.add<F16(F16, F16, F16)>(
      "v_mad_legacy_f16 v_madak_f16 v_madmk_f16",
      [](double A, double B, double C) {
        return decodeHalf(encodeHalf(A * B)) + C;
      },
      VectorOp::NoDenormals);
  T.derive("v_mad_f16", "v_mad_legacy_f16",
           VectorOp::NoDenormals | VectorOp::KeepsOtherHalf);
  T.derive("v_mac_f16", "v_mad_legacy_f16",
           VectorOp::NoDenormals | VectorOp::Accumulates);
  T.add<F32(F32, F32)>("v_mul_legacy_f32", [](float A, float B) {
    return A == 0 || B == 0 ? 0 : A * B;
  });
  T.add<F32(F32, F32, F32)>(
      "v_mad_legacy_f32",
      [](float A, float B, float C) {
        return (A == 0 || B == 0 ? 0 : A * B) + C;
      },
      VectorOp::NoDenormals);
}

template <typename Pair, auto Decode>
static void addDot(VectorTable &T, StringRef Suffix) {
  T.add<F32(Pair, Pair, F32)>(
      "v_dot2" + Suffix, [](uint32_t A, uint32_t B, double C) {
        return double(Decode(A)) * Decode(B) +
               double(Decode(A >> 16)) * Decode(B >> 16) + C;
      });
  T.derive("v_dot2c" + Suffix, "v_dot2" + Suffix, VectorOp::Accumulates);
}

void cdnasim::addFloatOps(VectorTable &Table) {
  addArithmetic<F16>(Table, "_f16");
  addArithmetic<F32>(Table, "_f32");
  addArithmetic<F64>(Table, "_f64");
  addDivision<F32>(Table, "_f32");
  addDivision<F64>(Table, "_f64");
  addUnfused(Table);
  addDot<V2F16, decodeHalf>(Table, "_f32_f16");
  addDot<V2BF16, decodeBFloat>(Table, "_f32_bf16");
  Table.add<F64(F64, U32)>("v_trig_preop_f64", [](double A, uint32_t B) {
    return getTwoOverPiSegment(A, B);
  });

  Table.derive("v_rcp_iflag_f32", "v_rcp_f32", VectorOp::NoDenormals);
  Table.derive("v_exp_legacy_f32", "v_exp_f32", VectorOp::NoDenormals);
  Table.derive("v_log_legacy_f32", "v_log_f32", VectorOp::NoDenormals);
  Table.derive("v_fmaak_f32 v_fmamk_f32", "v_fma_f32", VectorOp::Plain);
  Table.derive("v_fmac_f32", "v_fma_f32", VectorOp::Accumulates);
  Table.derive("v_fmac_f64", "v_fma_f64", VectorOp::Accumulates);
  Table.derive("v_fma_legacy_f16", "v_fma_f16", VectorOp::Plain);
  Table.derive("v_div_fixup_legacy_f16", "v_div_fixup_f16", VectorOp::Plain);

  Table.derive("v_fma_mix_f32", "v_fma_f32", VectorOp::Mixed);
  Table.add<F16(F32, F32, F32)>(
      "v_fma_mixlo_f16",
      [](float A, float B, float C) { return std::fma(A, B, C); },
      VectorOp::Mixed | VectorOp::KeepsOtherHalf);
  Table.derive("v_fma_mixhi_f16", "v_fma_mixlo_f16",
               VectorOp::Mixed | VectorOp::HighHalf);

  for (StringRef Name :
       {"add_f16", "mul_f16", "fma_f16", "min_f16", "max_f16", "minimum3_f16",
        "maximum3_f16", "add_f32", "mul_f32", "fma_f32"})
    Table.derive("v_pk_" + Name, "v_" + Name, VectorOp::Packed);
  Table.derive("v_pk_fmac_f16", "v_fma_f16",
               VectorOp::Packed | VectorOp::Accumulates);
}
