//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Elements packed into the consecutive registers of a lane, lowest first.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_PACKING_H
#define LLVM_TOOLS_CDNA_SIM_PACKING_H

#include "llvm/Support/MathExtras.h"
#include <cstddef>
#include <cstdint>

namespace llvm::cdnasim {

/// Element \p Index of \p Width bits, from words that are \p Stride apart.
inline uint32_t getPacked(const uint32_t *Words, size_t Stride, unsigned Width,
                          unsigned Index) {
  unsigned Word = Index * Width / 32, Shift = Index * Width % 32;
  uint32_t Bits = Words[Word * Stride] >> Shift;
  if (Shift + Width > 32)
    Bits |= Words[(Word + 1) * Stride] << (32 - Shift);
  return Bits & maskTrailingOnes<uint32_t>(Width);
}

inline void setPacked(uint32_t *Words, unsigned Width, unsigned Index,
                      uint32_t Bits) {
  unsigned Word = Index * Width / 32, Shift = Index * Width % 32;
  auto Mask = maskTrailingOnes<uint32_t>(Width);
  Words[Word] = (Words[Word] & ~(Mask << Shift)) | Bits << Shift;
  if (Shift + Width > 32)
    Words[Word + 1] =
        (Words[Word + 1] & ~(Mask >> (32 - Shift))) | Bits >> (32 - Shift);
}

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_PACKING_H
