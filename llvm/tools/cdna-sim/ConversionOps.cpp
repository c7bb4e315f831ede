//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The vector ALU's conversions, except for gfx950's scaled ones.
///
//===----------------------------------------------------------------------===//

#include "VectorOps.h"

using namespace llvm;
using namespace llvm::cdnasim;
using namespace llvm::cdnasim::types;

using u32 = uint32_t;

/// Truncates and saturates, and takes a NaN as zero.
template <typename Int> static Int saturate(double Value) {
  using Limits = std::numeric_limits<Int>;
  if (std::isnan(Value))
    return 0;
  return static_cast<Int>(
      std::clamp<double>(Value, Limits::min(), Limits::max()));
}

static u32 pack(uint16_t Low, uint16_t High) { return Low | u32(High) << 16; }
static uint16_t packBytes(uint8_t Low, uint8_t High) { return Low | High << 8; }

static u32 insertByte(u32 Old, unsigned Index, u32 Byte) {
  return (Old & ~(0xffU << 8 * Index)) | Byte << 8 * Index;
}

template <typename Int> static Int normalize(double Value) {
  constexpr double Max = std::numeric_limits<Int>::max();
  return saturate<Int>(roundeven(std::clamp(Value, -1.0, 1.0) * Max));
}

template <typename Int, typename Real>
static void addIntegerConversions(VectorTable &T, StringRef IntName,
                                  StringRef RealName) {
  T.add<Real(Int)>("v_cvt" + RealName + IntName, [](auto A) { return A; });
  T.add<Int(Real)>("v_cvt" + IntName + RealName,
                   [](double A) { return saturate<typename Int::Value>(A); });
}

template <typename Int>
static void addNormalizations(VectorTable &T, StringRef Name) {
  using V = typename Int::Value;
  auto Both = [](double A, double B) {
    return pack(normalize<V>(A), normalize<V>(B));
  };
  T.add<Int(F16)>("v_cvt_norm" + Name + "_f16",
                  [](double A) { return normalize<V>(A); });
  T.add<U32(F16, F16)>("v_cvt_pknorm" + Name + "_f16", Both);
  T.add<U32(F32, F32)>("v_cvt_pknorm" + Name + "_f32", Both);
}

template <typename Byte>
static void addShiftAndPack(VectorTable &T, StringRef Name) {
  T.add<U16(I32, I32, U32)>(
      Name,
      [](int A, int B, u32 N) {
        return packBytes(saturate<Byte>(A >> N % 32),
                         saturate<Byte>(B >> N % 32));
      },
      VectorOp::KeepsOtherHalf);
}

static void addIntegers(VectorTable &T) {
  addIntegerConversions<I32, F32>(T, "_i32", "_f32");
  addIntegerConversions<U32, F32>(T, "_u32", "_f32");
  addIntegerConversions<I32, F64>(T, "_i32", "_f64");
  addIntegerConversions<U32, F64>(T, "_u32", "_f64");
  addIntegerConversions<I16, F16>(T, "_i16", "_f16");
  addIntegerConversions<U16, F16>(T, "_u16", "_f16");
  addNormalizations<I16>(T, "_i16");
  addNormalizations<U16>(T, "_u16");
  T.add<I32(F32)>("v_cvt_flr_i32_f32",
                  [](double A) { return saturate<int32_t>(std::floor(A)); });
  T.add<I32(F32)>("v_cvt_rpi_i32_f32", [](double A) {
    return saturate<int32_t>(std::floor(A + 0.5));
  });
  T.add<F32(U32)>("v_cvt_off_f32_i4",
                  [](u32 A) { return SignExtend32<4>(A) / 16.0; });
  for (unsigned Byte = 0; Byte < 4; ++Byte)
    T.add<F32(U32, Context)>(
        "v_cvt_f32_ubyte" + Twine(Byte),
        [](u32 A, const LaneContext &C) { return uint8_t(A >> 8 * C.Variant); },
        VectorOp::Plain, Byte);
  T.add<U32(F32, U32, U32)>(
      "v_cvt_pk_u8_f32", [](double A, u32 Index, u32 Old) {
        return insertByte(Old, Index % 4, saturate<uint8_t>(roundeven(A)));
      });
  T.add<U32(U32, U32)>("v_cvt_pk_u16_u32", [](u32 A, u32 B) {
    return pack(saturate<uint16_t>(A), saturate<uint16_t>(B));
  });
  T.add<U32(I32, I32)>("v_cvt_pk_i16_i32", [](int A, int B) {
    return pack(saturate<int16_t>(A), saturate<int16_t>(B));
  });
  T.add<U16(U32)>("v_sat_pk_u8_i16", [](u32 A) {
    return packBytes(saturate<uint8_t>(int16_t(A)),
                     saturate<uint8_t>(int16_t(A >> 16)));
  });
  addShiftAndPack<int8_t>(T, "v_ashr_pk_i8_i32");
  addShiftAndPack<uint8_t>(T, "v_ashr_pk_u8_i32");
}

static void addWideFloats(VectorTable &T) {
  auto Same = [](auto A) { return A; };
  T.add<F32(F16)>("v_cvt_f32_f16", Same);
  T.add<F16(F32)>("v_cvt_f16_f32", Same);
  T.add<F32(F64)>("v_cvt_f32_f64", Same);
  T.add<F64(F32)>("v_cvt_f64_f32", Same);
  T.add<F32(BF16)>("v_cvt_f32_bf16", Same);
  T.add<U32(Bits16, Bits16)>("v_pack_b32_f16",
                             [](uint16_t A, uint16_t B) { return pack(A, B); });
  T.add<U32(F32, F32, Context)>(
      "v_cvt_pk_f16_f32", [](float A, float B, const LaneContext &C) {
        return pack(encodeHalf(limitHalf(A, C.SaturateNarrowFloats)),
                    encodeHalf(limitHalf(B, C.SaturateNarrowFloats)));
      });
  T.add<U32(F32, F32)>("v_cvt_pk_bf16_f32", [](float A, float B) {
    return pack(encodeBFloat(A), encodeBFloat(B));
  });
  T.add<U32(F32, F32)>("v_cvt_pkrtz_f16_f32", [](float A, float B) {
    return pack(encodeTowardZero(Format::F16, A),
                encodeTowardZero(Format::F16, B));
  });
  for (Format F : {Format::F16, Format::BF16})
    T.add<U16(F32, U32, Context)>(
        F == Format::F16 ? "v_cvt_sr_f16_f32" : "v_cvt_sr_bf16_f32",
        [](float A, u32 Random, const LaneContext &C) {
          return encodeStochastic(Format(C.Variant), A, Random,
                                  C.SaturateNarrowFloats);
        },
        VectorOp::KeepsOtherHalf, static_cast<unsigned>(F));
}

static Format getByteFormat(const LaneContext &C) {
  return C.Variant ? getBF8(C.Target) : getFP8(C.Target);
}

static void addByteFloats(VectorTable &T, StringRef Name, bool IsBF8) {
  T.add<F32(U32, Context)>(
      "v_cvt_f32_" + Name,
      [](u32 A, const LaneContext &C) { return decode(getByteFormat(C), A); },
      VectorOp::Plain, IsBF8);
  T.add<U64(U32, Context)>(
      "v_cvt_pk_f32_" + Name,
      [](u32 A, const LaneContext &C) {
        return Make_64(encodeFloat(decode(getByteFormat(C), A >> 8)),
                       encodeFloat(decode(getByteFormat(C), A)));
      },
      VectorOp::Plain, IsBF8);
  T.add<U16(F32, F32, Context)>(
      "v_cvt_pk_" + Name + "_f32",
      [](float A, float B, const LaneContext &C) {
        return packBytes(encode(getByteFormat(C), A, C.SaturateNarrowFloats),
                         encode(getByteFormat(C), B, C.SaturateNarrowFloats));
      },
      VectorOp::KeepsOtherHalf, IsBF8);
  T.add<U32(F32, U32, U32, Context)>(
      "v_cvt_sr_" + Name + "_f32",
      [](float A, u32 Random, u32 Old, const LaneContext &C) {
        return insertByte(Old, C.Mods.OpSel >> 2,
                          encodeStochastic(getByteFormat(C), A, Random,
                                           C.SaturateNarrowFloats));
      },
      VectorOp::Accumulates, IsBF8);
}

void cdnasim::addConversionOps(VectorTable &Table) {
  addIntegers(Table);
  addWideFloats(Table);
  addByteFloats(Table, "fp8", /*IsBF8=*/false);
  addByteFloats(Table, "bf8", /*IsBF8=*/true);
}
