//===- CopyPlan.h - How a workgroup copies a factor's tile to LDS ---------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LDS holds both factors with K innermost, as the MFMAs read them. Each thread
// loads blocks of the tile, in pieces along the dimension that is contiguous in
// memory. If that is not K, it transposes each block in registers.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CDNA_COPYPLAN_H
#define MLIR_LIB_CDNA_COPYPLAN_H

#include "Tiling.h"

namespace mlir::cdna {

/// Arrays are indexed by the tile's dimension: rows, then depth.
struct CopyPlan {
  /// The cheapest plan for one side's tile.
  static CopyPlan choose(ArrayRef<ViewOp> Views, Type Factor,
                         const Tiling &Tiles, unsigned Side);

  /// The dimension along which pieces are loaded.
  unsigned Along = 1;
  /// The dimension along which neighbouring threads lie.
  unsigned Leading = 1;
  int64_t BlockSize[2] = {};
  int64_t Threads[2] = {};
  /// How many blocks each thread copies.
  int64_t Rounds[2] = {};
  /// The elements in one LDS write.
  int64_t WriteLength = 0;

  /// The work of one wave for one tile, in instructions.
  int64_t Loads = 0, Writes = 0, Valu = 0;
  /// The clocks for which those loads hold the CU's L1 cache.
  double LoadClocks = 0;
  /// The registers that hold what was loaded.
  int64_t Registers = 0;

  /// The rows that LDS must hold: with padding, if the last round is not full.
  int64_t stagedRows() const { return BlockSize[0] * Threads[0] * Rounds[0]; }
};

} // namespace mlir::cdna

#endif // MLIR_LIB_CDNA_COPYPLAN_H
