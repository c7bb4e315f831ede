//===- CostModel.h - What a tiling needs, and how long its launch takes ---===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The estimate is in clocks, for the CU that gets the most workgroups. It
// counts each unit's work in one iteration and takes the busiest, with an
// allowance for imperfect overlap. It is rough, and serves only to rank tilings
// before any instruction exists; cdna-report models the finished loop.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CDNA_COSTMODEL_H
#define MLIR_LIB_CDNA_COSTMODEL_H

#include "CopyPlan.h"

namespace mlir::cdna {

struct ProblemSize {
  int64_t Batch, Rows[2], Depth;
};

/// What each result costs outside the loop, whatever the tiling.
struct ResultWork {
  explicit ResultWork(const FusedKernel &Fused);

  /// The results in one access, and the buffers that are accessed.
  int64_t Run, Buffers;
  int64_t Operations;
};

class TilingCost {
public:
  TilingCost(const FusedKernel &Fused, const ResultWork &Results,
             const Chip &Target, const Tiling &Tiles, const CopyPlan &Lhs,
             const CopyPlan &Rhs);

  double clocks(const ProblemSize &Size, int64_t WavesPerEu) const;

  int64_t LdsBytes = 0;
  /// What waves that share sums exchange, and how much of that LDS can hold it.
  int64_t ExchangeBytes = 0, ExchangeRoom = 0;
  int64_t MfmasPerIteration = 0;
  /// Registers of one lane: for the sums, for tiles in flight, and for operands
  /// and addresses, without which the loop spills.
  int64_t SumRegisters = 0, PrefetchRegisters = 0, WorkRegisters = 0;
  /// What the loop needs beyond that to overlap its iterations.
  int64_t OverlapRegisters = 0;

  int64_t registers() const {
    return SumRegisters + PrefetchRegisters + WorkRegisters;
  }

private:
  double iterationClocks(int64_t Resident) const;

  const Chip &Target;
  Tiling Tiles;
  /// Clocks of one wave's work on one tile, by unit.
  double Matrix = 0, Vector = 0, Issue = 0, Lds = 0, Memory = 0;
  /// What a wave with no other on its SIMD cannot hide under its MFMAs.
  double Exposed = 0;
  /// Clocks of one wave's work outside the loop.
  double EdgeIssue = 0, EdgeMemory = 0;
};

/// A lane's registers in both banks, when its SIMD holds one wave.
constexpr int64_t RegistersPerLane = 512;
constexpr int64_t RegistersPerBank = 256;
constexpr int64_t MaxWavesPerSimd = 8;

} // namespace mlir::cdna

#endif // MLIR_LIB_CDNA_COSTMODEL_H
