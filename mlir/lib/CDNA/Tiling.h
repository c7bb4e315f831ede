//===- Tiling.h - How a contraction is cut up -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CDNA_TILING_H
#define MLIR_LIB_CDNA_TILING_H

#include "Chip.h"
#include "Emitter.h"
#include "FusedKernel.h"

namespace mlir::cdna {

/// The decisions of cdna-choose-tiles, kept as an attribute of the kernel.
/// Arrays are indexed by Side: M first, then N.
struct Tiling {
  int64_t Rows[2] = {};
  int64_t Depth = 0;
  int64_t Waves[2] = {};
  /// How many waves share each sum, for tiles too small to give each its own.
  int64_t DepthWaves = 1;
  Mfma Instruction;
  /// One more than the number of tiles that are loaded ahead of their use.
  int64_t Stages = 0;
  int64_t EstimatedClocks = 0;

  static Tiling of(Operation *Kernel);
  void attachTo(Operation *Kernel) const;
  std::string tileName() const;
  std::string wavesName() const;
  std::string str() const;

  int64_t waves() const { return Waves[0] * Waves[1] * DepthWaves; }
  int64_t threads() const { return waves() * WaveSize; }
  int64_t waveRows(unsigned Side) const { return Rows[Side] / Waves[Side]; }
  int64_t waveDepth() const { return Depth / DepthWaves; }
  /// Where the wave's part starts in the tile: along M, N and K.
  std::array<Value, 3> waveOffsets(Emitter &B) const;
  /// How many MFMAs lie side by side in a wave's part of the tile.
  int64_t mfmasAcross(unsigned Side) const {
    return waveRows(Side) / Instruction.Size;
  }
  /// Registers that loads are filling cannot be renamed round the loop, so an
  /// iteration handles all the tiles in flight, each with its own LDS.
  int64_t tilesPerIteration() const { return std::max<int64_t>(1, Stages - 1); }
  /// The elements that a lane reads from LDS at once.
  int64_t chunk(Type Factor) const {
    return std::min(MaxAccessBytes / bytesOf(Factor),
                    waveDepth() / Instruction.laneGroups());
  }
};

/// On an extension of a factor that the MFMA performs by itself.
constexpr StringLiteral ImplicitAttrName = "cdna.implicit";

/// The use of one side's factor, in the type that the MFMA takes.
OpOperand &factorOf(vector::ContractionOp Contract, unsigned Side);

/// An MFMA leaves a lane runs of this many neighbouring results.
inline int64_t resultRun(Type Accumulator) {
  return Accumulator.isF64() ? 1 : 4;
}

/// Waves that share sums exchange them in the LDS of the tiles. One run of
/// every lane takes this much of it.
inline int64_t exchangeSlotBytes(const Tiling &Tiles, Type Accumulator) {
  return Tiles.threads() * resultRun(Accumulator) * bytesOf(Accumulator);
}

/// The side along which the runs should lie for the widest stores, or else
/// for stores in which neighbouring lanes write neighbouring elements.
Side resultRunSide(ViewOp Output, Type Accumulator);

} // namespace mlir::cdna

#endif // MLIR_LIB_CDNA_TILING_H
