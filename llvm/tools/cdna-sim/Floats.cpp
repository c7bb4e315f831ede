//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The narrow formats, by way of APFloat.
///
//===----------------------------------------------------------------------===//

#include "Floats.h"
#include "llvm/ADT/APFloat.h"
#include <mutex>

using namespace llvm;
using namespace llvm::cdnasim;

static const fltSemantics &getSemantics(Format F) {
  static constexpr APFloat::Semantics Kinds[] = {
      APFloat::S_Float8E4M3FN,   APFloat::S_Float8E5M2,
      APFloat::S_Float6E2M3FN,   APFloat::S_Float6E3M2FN,
      APFloat::S_Float4E2M1FN,   APFloat::S_Float8E4M3FNUZ,
      APFloat::S_Float8E5M2FNUZ, APFloat::S_IEEEhalf,
      APFloat::S_BFloat,         APFloat::S_IEEEsingle};
  return APFloat::EnumToSemantics(Kinds[static_cast<unsigned>(F)]);
}

unsigned cdnasim::getWidth(Format F) {
  return APFloat::getSizeInBits(getSemantics(F));
}

const std::array<float, 256> &cdnasim::getValueTable(Format F) {
  constexpr auto NumTables = static_cast<unsigned>(Format::F16);
  static std::array<std::once_flag, NumTables> Built;
  static std::array<std::array<float, 256>, NumTables> Tables;
  std::array<float, 256> &Table = Tables[static_cast<unsigned>(F)];
  std::call_once(Built[static_cast<unsigned>(F)], [&] {
    for (unsigned Code = 0; Code < 1U << getWidth(F); ++Code)
      Table[Code] =
          APFloat(getSemantics(F), APInt(getWidth(F), Code)).convertToFloat();
  });
  return Table;
}

float cdnasim::decode(Format F, uint32_t Bits) {
  switch (F) {
  case Format::F16:
    return decodeHalf(Bits);
  case Format::BF16:
    return decodeBFloat(Bits);
  case Format::F32:
    return bit_cast<float>(Bits);
  default:
    return getValueTable(F)[Bits & ((1U << getWidth(F)) - 1)];
  }
}

static uint32_t convert(Format F, double Value, bool Saturate,
                        RoundingMode Mode) {
  const fltSemantics &Semantics = getSemantics(F);
  bool Negative = !std::isnan(Value) && std::signbit(Value);
  APFloat Result = APFloat::getLargest(Semantics, Negative);
  if (std::isfinite(Value) || APFloat::semanticsHasNaN(Semantics)) {
    APFloat Rounded(std::isnan(Value) ? double(NAN) : Value);
    bool LosesInfo = false;
    Rounded.convert(Semantics, Mode, &LosesInfo);
    if (Rounded.isFinite() || !Saturate || !std::isfinite(Value))
      Result = Rounded;
  }
  return Result.bitcastToAPInt().getZExtValue();
}

uint32_t cdnasim::encode(Format F, double Value, bool Saturate) {
  return convert(F, Value, Saturate, RoundingMode::NearestTiesToEven);
}

uint32_t cdnasim::encodeTowardZero(Format F, double Value) {
  return convert(F, Value, /*Saturate=*/false, RoundingMode::TowardZero);
}

uint32_t cdnasim::encodeStochastic(Format F, double Value, uint32_t Random,
                                   bool Saturate) {
  if (std::isfinite(Value) && Value != 0) {
    const fltSemantics &Semantics = getSemantics(F);
    int LastPlace = std::max<int>(std::ilogb(Value),
                                  APFloat::semanticsMinExponent(Semantics)) -
                    static_cast<int>(APFloat::semanticsPrecision(Semantics)) +
                    1;
    double Steps =
        std::floor(std::ldexp(std::fabs(Value), -LastPlace) + Random * 0x1p-32);
    Value = std::copysign(std::ldexp(Steps, LastPlace), Value);
  }
  return encode(F, Value, Saturate);
}
