//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Conversions between the chips' floating-point formats and the host's.
///
/// Every NaN that an instruction computes is the positive quiet one, so results
/// depend neither on the host nor on the order of commutative operands.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_FLOATS_H
#define LLVM_TOOLS_CDNA_SIM_FLOATS_H

#include "Instruction.h"
#include "llvm/ADT/bit.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace llvm::cdnasim {

/// Written out so that the loops of an MFMA vectorise on any host.
inline float decodeHalf(uint32_t Bits) {
  uint32_t Magnitude = Bits & 0x7fff;
  uint32_t Rebias = Magnitude >= 0x7c00 ? 224 << 23 : 112 << 23;
  auto Subnormal = bit_cast<uint32_t>(
      static_cast<float>(static_cast<int32_t>(Magnitude)) * 0x1p-24F);
  return bit_cast<float>(
      (Bits & 0x8000) << 16 |
      (Magnitude < 0x400 ? Subnormal : (Magnitude << 13) + Rebias));
}

inline uint32_t encodeHalf(double Value) {
  return std::isnan(Value) ? 0x7e00
                           : bit_cast<uint16_t>(static_cast<_Float16>(Value));
}

/// Keeps a finite \p Value within the range of f16 if \p Saturate is set.
inline double limitHalf(double Value, bool Saturate) {
  return Saturate && std::isfinite(Value) ? std::clamp(Value, -65504.0, 65504.0)
                                          : Value;
}

inline float decodeBFloat(uint32_t Bits) { return bit_cast<float>(Bits << 16); }

inline uint32_t encodeFloat(float Value) {
  return std::isnan(Value) ? 0x7fc00000 : bit_cast<uint32_t>(Value);
}

inline uint32_t encodeBFloat(float Value) {
  uint32_t Bits = encodeFloat(Value);
  return (Bits + 0x7fff + (Bits >> 16 & 1)) >> 16;
}

inline uint64_t encodeDouble(double Value) {
  return std::isnan(Value) ? 0x7ff8000000000000 : bit_cast<uint64_t>(Value);
}

/// The first five are in the order of an f8f6f4 MFMA's format field.
enum class Format : uint8_t {
  FP8,
  BF8,
  FP6,
  BF6,
  FP4,
  FP8FNUZ, ///< What gfx942 means by fp8.
  BF8FNUZ,
  F16,
  BF16,
  F32,
};

/// What instructions of \p Target mean by fp8 and by bf8.
inline Format getFP8(Chip Target) {
  return Target == Chip::GFX942 ? Format::FP8FNUZ : Format::FP8;
}
inline Format getBF8(Chip Target) {
  return Target == Chip::GFX942 ? Format::BF8FNUZ : Format::BF8;
}

unsigned getWidth(Format F);

/// The value of each code of a format of at most eight bits.
const std::array<float, 256> &getValueTable(Format F);

float decode(Format F, uint32_t Bits);

/// Rounds to nearest. A finite value that is too large becomes the largest
/// number if \p Saturate is set or the format has nothing else for it.
uint32_t encode(Format F, double Value, bool Saturate);

uint32_t encodeTowardZero(Format F, double Value);

/// One step of v_prng_b32's shift register.
inline uint32_t getNextRandom(uint32_t State) {
  return State << 1 ^ (State >> 31 ? 197 : 0);
}

/// Adds \p Random, as a fraction of the last place, and truncates.
uint32_t encodeStochastic(Format F, double Value, uint32_t Random,
                          bool Saturate);

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_FLOATS_H
