//===- LdsLayout.h - Keeping a tile's accesses free of bank conflicts -----===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LDS serves an instruction in phases, each a fixed set of lanes, and a phase
// takes longer if two of its lanes want different words of one bank. A lane's
// address is linear, over XOR, in the bits of its number, and each phase is a
// coset of one subspace. So a phase is free of conflicts exactly when a basis
// of that subspace stays independent on the way to bank numbers, and a
// candidate swizzle is judged by one small rank computation.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CDNA_LDSLAYOUT_H
#define MLIR_LIB_CDNA_LDSLAYOUT_H

#include "CopyPlan.h"

namespace mlir::cdna {

struct LdsLayout {
  /// The first layout found without conflicts, or else the one with the fewest.
  static LdsLayout choose(const CopyPlan &Plan, const Tiling &Tiles,
                          Type Factor, const Chip &Target);

  /// A run of bits of the thread's number that selects its block in one
  /// dimension of the tile, in steps of Scale elements.
  struct BitField {
    unsigned Dim;
    unsigned Shift, Width;
    int64_t Scale;
  };
  SmallVector<BitField, 4> ThreadBits;
  /// As in cdna.swizzle.
  SmallVector<int64_t> Masks;
  /// How many times as long as without conflicts a read and a write take.
  int64_t ReadWays = 0, WriteWays = 0;
};

} // namespace mlir::cdna

#endif // MLIR_LIB_CDNA_LDSLAYOUT_H
