//===- Chip.h - What the three chips offer a matmul -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CDNA_CHIP_H
#define MLIR_LIB_CDNA_CHIP_H

#include "Upstream.h"

namespace mlir::cdna {

constexpr int64_t WaveSize = 64;
constexpr int64_t SimdsPerCu = 4;
/// The widest access of one lane, to LDS or to a buffer.
constexpr int64_t MaxAccessBytes = 16;
/// Byte offsets from a buffer descriptor's base must stay below this.
constexpr int64_t MaxBufferBytes = (int64_t(1) << 31) - 1;

/// A square, single-block MFMA: Size x Size x Depth.
struct Mfma {
  int64_t Size = 0;
  int64_t Depth = 0;
  int64_t Clocks = 0;

  /// The lanes form this many groups, each with its own part of the depth.
  int64_t laneGroups() const { return WaveSize / Size; }
  int64_t operandsPerLane() const { return Depth / laneGroups(); }
  int64_t resultsPerLane() const { return Size * Size / WaveSize; }
  std::string str() const { return llvm::formatv("{0}x{0}x{1}", Size, Depth); }
};

struct Chip {
  StringRef Name;
  int Generation; ///< 2 for CDNA2, and so on.
  int64_t Cus;
  int64_t LdsBytes;
  int64_t LdsBanks; ///< Each moves four bytes a clock.

  static std::optional<Chip> lookup(StringRef Name);

  /// Whether the chip can load, store and convert scalars of this type.
  bool supports(Type Scalar) const;
  /// The MFMAs that multiply values of this type.
  SmallVector<Mfma> mfmasFor(Type Operand) const;
};

/// The size of a scalar in the kernels that we generate.
inline int64_t bytesOf(Type Scalar) {
  return Scalar.isIndex() ? 4 : Scalar.getIntOrFloatBitWidth() / 8;
}

} // namespace mlir::cdna

#endif // MLIR_LIB_CDNA_CHIP_H
