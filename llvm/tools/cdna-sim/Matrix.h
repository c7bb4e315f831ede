//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the rest of the simulator needs to know about an MFMA.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_MATRIX_H
#define LLVM_TOOLS_CDNA_SIM_MATRIX_H

#include "Floats.h"
#include "Instruction.h"

namespace llvm::cdnasim {

/// D = A B + C, for each of Blocks square matrices.
struct MatrixOp {
  enum class Input : uint8_t {
    F64,
    F32,
    XF32,
    F16,
    BF16,
    I8,
    Byte,  ///< fp8 or bf8, as the name says.
    Mixed, ///< fp8, fp6 or fp4, as cbsz and blgp say.
  };

  Input In;
  unsigned Size;
  unsigned K;
  unsigned Blocks = 1;
  /// An SMFMAC: A holds two of every four elements, and C is the result.
  bool Sparse = false;

  // The rest depends on the chip and the name.
  unsigned Passes = 0;
  /// LLVM's name for those on the low-precision unit, whose hazards differ.
  bool IsXDL = false;
  std::array<Format, 2> Formats = {};

  bool isF64() const { return In == Input::F64; }
  unsigned getAccumulatorIndex() const { return Sparse ? 0 : 3; }
  uint64_t getMultiplyAdds() const {
    return uint64_t(Size) * Size * K * Blocks;
  }
};

/// How many slots of four clocks the MFMA \p I holds the matrix unit.
unsigned getNumPasses(const Instruction &I);

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_MATRIX_H
