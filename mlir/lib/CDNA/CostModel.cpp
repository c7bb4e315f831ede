//===- CostModel.cpp - What a tiling needs, and how long its launch takes -===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CostModel.h"

#include <cmath>

using namespace mlir;
using namespace mlir::cdna;
using llvm::divideCeil;

/// A wave issues at most one instruction in this many clocks.
static constexpr double Slot = 4;
static constexpr double MemoryLatency = 500;
static constexpr double LdsLatency = 64;
/// Scalar instructions, waits, barriers and the branch.
static constexpr double LoopOverhead = 20 * Slot;
/// Dispatch, the loads of the kernel's arguments and the first addresses.
static constexpr double StartClocks = 500;

ResultWork::ResultWork(const FusedKernel &Fused) {
  linalg::GenericOp Start = Fused.Start, Epilogue = Fused.Epilogue;
  Run = Axis(Fused.Output,
             RowAxis + resultRunSide(Fused.Output, Fused.Accumulator))
            .wholeRun(resultRun(Fused.Accumulator));
  Buffers = Start->getNumOperands() + Epilogue->getNumOperands() - 2;
  Operations = 1 + Epilogue.getBody()->getOperations().size();
}

TilingCost::TilingCost(const FusedKernel &Fused, const ResultWork &Results,
                       const Chip &Target, const Tiling &Tiles,
                       const CopyPlan &Lhs, const CopyPlan &Rhs)
    : Target(Target), Tiles(Tiles) {
  const Mfma &Instruction = Tiles.Instruction;
  int64_t Bytes = bytesOf(Fused.Factors[LhsSide]);
  int64_t ChunkBytes = Tiles.chunk(Fused.Factors[LhsSide]) * Bytes;
  int64_t Blocks = Tiles.mfmasAcross(LhsSide) * Tiles.mfmasAcross(RhsSide);
  int64_t Edge = Tiles.mfmasAcross(LhsSide) + Tiles.mfmasAcross(RhsSide);
  int64_t Mfmas = Blocks * Tiles.waveDepth() / Instruction.Depth;
  int64_t ReadSteps =
      Tiles.waveDepth() * Bytes / (Instruction.laneGroups() * ChunkBytes);
  int64_t Sums = Blocks * Instruction.resultsPerLane();
  int64_t Ahead = Tiles.tilesPerIteration();
  int64_t SlotBytes = exchangeSlotBytes(Tiles, Fused.Accumulator);
  auto LdsClocks = [&](int64_t LaneBytes) {
    return double(WaveSize * std::max<int64_t>(4, LaneBytes)) /
           double(4 * Target.LdsBanks);
  };

  MfmasPerIteration = Mfmas * Ahead;
  SumRegisters = Sums * bytesOf(Fused.Accumulator) / 4;
  int64_t StepBytes =
      std::max(ChunkBytes, Instruction.operandsPerLane() * Bytes);
  OverlapRegisters = Edge * divideCeil(StepBytes, 4);
  WorkRegisters = OverlapRegisters + 2 * std::min<int64_t>(ReadSteps, 8) + 16;

  Matrix = double(Mfmas * Instruction.Clocks);
  Lds = double(Edge * ReadSteps) * LdsClocks(ChunkBytes);
  // About every other read and load is followed by a wait.
  Issue =
      Slot * (double(Mfmas) + 1.5 * double(Edge * ReadSteps)) + LoopOverhead;
  for (const CopyPlan *Plan : {&Lhs, &Rhs}) {
    int64_t WriteBytes = std::max<int64_t>(4, Plan->WriteLength * Bytes);
    double WriteIssue = Slot + double(WriteBytes);
    int64_t TileBytes = Plan->stagedRows() * Tiles.Depth * Bytes;
    LdsBytes += Ahead * TileBytes;
    ExchangeRoom += Ahead * (TileBytes / SlotBytes) * SlotBytes;
    PrefetchRegisters += Ahead * Plan->Registers;
    WorkRegisters += Plan->Loads + Plan->BlockSize[0];
    Lds += double(Plan->Writes) * LdsClocks(WriteBytes);
    Memory += Plan->LoadClocks;
    Vector += Slot * double(Plan->Valu);
    Issue += Slot * (1.5 * double(Plan->Loads) + double(Plan->Valu)) +
             double(Plan->Writes) * WriteIssue;
    Exposed += double(Plan->Writes) *
               std::max(0.0, Slot + WriteIssue - double(Instruction.Clocks));
  }
  // No VALU instruction runs under an MFMA on wide floats.
  if (Bytes == 8 || (Bytes == 4 && Target.Generation > 2))
    Matrix += Vector;
  Vector += double(Mfmas) * (Target.Generation == 4 ? 2 : 1) * Slot;

  int64_t Accesses = Results.Buffers * Sums / Results.Run;
  EdgeMemory =
      double(Accesses) * (Results.Run > 1 ? 16 : 4) + Memory * double(Ahead);
  EdgeIssue = Slot * double(3 * Accesses + 4 * (Lhs.Loads + Rhs.Loads) +
                            Sums * Results.Operations);
  if (Tiles.DepthWaves > 1) {
    ExchangeBytes = Sums / resultRun(Fused.Accumulator) * SlotBytes;
    EdgeIssue += 3 * LdsLatency + Slot * double(Sums * (Tiles.DepthWaves + 1)) +
                 2 * double(ExchangeBytes) / double(4 * Target.LdsBanks);
  }
}

/// Close to the greatest term, and a fifth above it when two are equal.
static double softMax(std::initializer_list<double> Terms) {
  double Sum = 0;
  for (double Term : Terms)
    Sum += Term * Term * Term * Term;
  return std::sqrt(std::sqrt(Sum));
}

double TilingCost::iterationClocks(int64_t Resident) const {
  auto Waves = double(Resident * Tiles.waves());
  double PerSimd = std::ceil(Waves / SimdsPerCu);
  auto Ahead = double(Tiles.tilesPerIteration());
  double Throughput = softMax({PerSimd * Matrix + (PerSimd == 1 ? Exposed : 0),
                               PerSimd * Vector, Waves * Lds, Waves * Memory});
  // A workgroup writes its tile, waits, reads it and waits again.
  double Barriers = Tiles.Stages > 2 ? 1 : 2;
  double Chain =
      softMax({Issue, double(Tiles.waves()) * Lds}) + Barriers * LdsLatency;
  double Fetch = MemoryLatency + double(Tiles.waves()) * Memory / 2;
  if (Tiles.Stages == 1)
    return softMax({Throughput, Chain + Fetch});
  return Ahead * softMax({Throughput, Chain, Fetch / Ahead});
}

double TilingCost::clocks(const ProblemSize &Size, int64_t WavesPerEu) const {
  double Groups = double(Size.Batch) *
                  double(divideCeil(Size.Rows[0], Tiles.Rows[0])) *
                  double(divideCeil(Size.Rows[1], Tiles.Rows[1]));
  double PerCu = std::ceil(Groups / double(Target.Cus));
  int64_t PerSimd =
      std::clamp(RegistersPerLane /
                     int64_t(llvm::alignTo(registers() + OverlapRegisters, 8)),
                 std::max<int64_t>(1, WavesPerEu), MaxWavesPerSimd);
  int64_t Fit =
      std::max<int64_t>(1, std::min(Target.LdsBytes / LdsBytes,
                                    PerSimd * SimdsPerCu / Tiles.waves()));
  auto Iterations =
      double(divideCeil(Size.Depth, Tiles.Depth * Tiles.tilesPerIteration()));

  auto Round = [&](int64_t Resident) {
    auto Waves = double(Resident * Tiles.waves());
    // Nothing runs under the first tile's way through LDS.
    double Fill =
        MemoryLatency + 2 * LdsLatency + double(Tiles.waves()) * Lds / 2;
    return StartClocks + Fill + Iterations * iterationClocks(Resident) +
           Waves * EdgeMemory + std::ceil(Waves / SimdsPerCu) * EdgeIssue;
  };
  auto Rest = int64_t(std::fmod(PerCu, double(Fit)));
  return std::floor(PerCu / double(Fit)) * Round(Fit) +
         (Rest ? Round(Rest) : 0);
}
