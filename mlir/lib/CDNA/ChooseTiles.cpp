//===- ChooseTiles.cpp - Pick the tiling with the shortest launch ---------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every tiling that agrees with the user's options is checked against the
// chip's limits and scored by the cost model; there are some ten thousand.
// Where sizes are dynamic, the score is the product of the times at a small, a
// middling and a large size, so that none of them is served badly.
//
//===----------------------------------------------------------------------===//

#include "CostModel.h"
#include "Passes.h"
#include "Signature.h"

#include <cmath>
#include <map>

using namespace mlir;
using namespace mlir::cdna;
using llvm::formatv;

/// Longer loops gain nothing, and take the back end longer.
static constexpr int64_t MaxMfmasPerIteration = 256;
static constexpr int64_t MaxWaves = 16;
/// Left for what the estimate of registers misses.
static constexpr int64_t SpareRegisters = 24;
/// A guess at the fixed cost of any launch. Without it, what a small tile saves
/// on the smallest size would outweigh all that it loses on the largest.
static constexpr double LaunchClocks = 8000;

namespace {
class TileSearch {
public:
  TileSearch(gpu::GPUFuncOp Kernel, const Options &Opts)
      : Fused(Kernel), Results(Fused), Opts(Opts),
        NumSizes(Signature::of(Kernel)->NumSizes) {}

  FailureOr<Tiling> run();

private:
  SmallVector<ProblemSize> sampleSizes() const;
  SmallVector<int64_t> rowChoices(const Tiling &Tiles, unsigned Side) const;
  void tryWaves(Tiling Tiles);
  void consider(Tiling Tiles);
  void refuse(const Tiling &Tiles, double Excess, const Twine &Why);
  const CopyPlan &copyPlan(const Tiling &Tiles, unsigned Side);

  FusedKernel Fused;
  ResultWork Results;
  const Options &Opts;
  unsigned NumSizes;
  SmallVector<ProblemSize> Samples;
  std::map<std::array<int64_t, 5>, CopyPlan> Plans;

  std::optional<Tiling> Best;
  double BestScore = 0;
  /// Why the candidate that came closest to fitting does not.
  std::string Refusal;
  double LeastExcess = 0;
};
} // namespace

SmallVector<ProblemSize> TileSearch::sampleSizes() const {
  SmallVector<ProblemSize> Sizes;
  SmallVector<int64_t> Ones(NumSizes, 1);
  for (auto [Batch, Extent] : {std::pair(2, 128), {8, 768}, {16, 4096}}) {
    auto At = [&](AffineExpr Size, int64_t Guess) {
      if (!Opts.TuneSizes.empty())
        return std::max<int64_t>(1, evaluate(Size, Opts.TuneSizes));
      int64_t Least = std::max<int64_t>(1, evaluate(Size, Ones));
      return constantOf(Size) ? Least : int64_t(llvm::alignTo(Guess, Least));
    };
    Sizes.push_back({At(Fused.Batch, Batch),
                     {At(Fused.Rows[0], Extent), At(Fused.Rows[1], Extent)},
                     At(Fused.Depth, std::max(Extent, 512))});
    if (NumSizes == 0 || !Opts.TuneSizes.empty())
      break;
  }
  return Sizes;
}

const CopyPlan &TileSearch::copyPlan(const Tiling &Tiles, unsigned Side) {
  auto [Entry, IsNew] =
      Plans.try_emplace({Side, Tiles.Rows[Side], Tiles.Depth, Tiles.threads(),
                         Tiles.chunk(Fused.Factors[Side])});
  if (IsNew)
    Entry->second =
        CopyPlan::choose(Fused.Views[Side], Fused.Factors[Side], Tiles, Side);
  return Entry->second;
}

void TileSearch::refuse(const Tiling &Tiles, double Excess, const Twine &Why) {
  if (Refusal.empty() || Excess < LeastExcess) {
    Refusal = Tiles.str() + " " + Why.str();
    LeastExcess = Excess;
  }
}

void TileSearch::consider(Tiling Tiles) {
  constexpr double Malformed = 1e9;
  const Mfma &Instruction = Tiles.Instruction;
  for (unsigned Side : {LhsSide, RhsSide})
    if (int64_t Unit = Tiles.Waves[Side] * Instruction.Size;
        Tiles.Rows[Side] % Unit)
      return refuse(
          Tiles, Malformed + double(Unit),
          formatv("needs a multiple of {0} for {1}", Unit, "MN"[Side]));
  if (Tiles.waveDepth() < Instruction.Depth)
    return refuse(Tiles, Malformed,
                  formatv("needs a K of at least {0}",
                          Instruction.Depth * Tiles.DepthWaves));

  TilingCost Cost(Fused, Results, Opts.Target, Tiles, copyPlan(Tiles, LhsSide),
                  copyPlan(Tiles, RhsSide));
  if (Cost.LdsBytes > Opts.Target.LdsBytes)
    return refuse(Tiles, double(Cost.LdsBytes) / double(Opts.Target.LdsBytes),
                  formatv("needs {0} bytes of LDS, and {1} has {2}",
                          Cost.LdsBytes, Opts.Target.Name,
                          Opts.Target.LdsBytes));
  if (Cost.ExchangeBytes > Cost.ExchangeRoom)
    return refuse(Tiles, Malformed,
                  formatv("needs {0} bytes to add up its waves' sums, and its "
                          "tiles' LDS has room for {1}",
                          Cost.ExchangeBytes, Cost.ExchangeRoom));
  int64_t PerSimd = std::max<int64_t>(
      Opts.WavesPerEu, llvm::divideCeil(Tiles.waves(), SimdsPerCu));
  int64_t Budget = RegistersPerLane / PerSimd / 8 * 8;
  if (Cost.registers() > Budget)
    return refuse(
        Tiles, double(Cost.registers()) / double(Budget),
        formatv("needs about {0} registers ({1} for sums, {2} for "
                "prefetched tiles), and a lane has {3} at {4} waves per EU",
                Cost.registers(), Cost.SumRegisters, Cost.PrefetchRegisters,
                Budget, PerSimd));
  int64_t Groups =
      llvm::divideCeil((Opts.WavesPerEu - 1) * SimdsPerCu + 1, Tiles.waves());
  if (Opts.WavesPerEu > 1 && Groups * Cost.LdsBytes > Opts.Target.LdsBytes)
    return refuse(
        Tiles, double(Groups * Cost.LdsBytes) / double(Opts.Target.LdsBytes),
        formatv("needs {0} x {1} bytes of LDS for {2} waves per EU, and "
                "{3} has {4}",
                Groups, Cost.LdsBytes, Opts.WavesPerEu, Opts.Target.Name,
                Opts.Target.LdsBytes));

  double Score = 0;
  for (const ProblemSize &Size : Samples)
    Score += std::log(LaunchClocks + Cost.clocks(Size, Opts.WavesPerEu)) /
             double(Samples.size());
  Tiles.EstimatedClocks =
      std::llround(std::min(std::exp(Score) - LaunchClocks, 1e18));
  // These fit, but are taken only if the user's options leave nothing else.
  if (Cost.registers() + Cost.OverlapRegisters + SpareRegisters > Budget ||
      Cost.SumRegisters > RegistersPerBank ||
      Cost.registers() - Cost.SumRegisters + Cost.OverlapRegisters +
              SpareRegisters >
          RegistersPerBank ||
      Cost.MfmasPerIteration > MaxMfmasPerIteration)
    Score += 10 + double(Cost.registers()) / double(Budget);
  if (Best && Score >= BestScore)
    return;

  SmallVector<int64_t> Ones(NumSizes, 1);
  int64_t Span = 0;
  for (unsigned Side : {LhsSide, RhsSide})
    for (ViewOp View : Fused.Views[Side])
      Span = std::max(
          Span,
          evaluate(windowBytes(View, Tiles.Rows[Side], Tiles.Depth), Ones));
  for (Operation *Generic : {Fused.Start, Fused.Epilogue})
    for (Value Operand : Generic->getOperands())
      if (auto View = Operand.getDefiningOp<ViewOp>())
        Span = std::max(
            Span,
            evaluate(windowBytes(View, Tiles.Rows[0], Tiles.Rows[1]), Ones));
  if (Span > MaxBufferBytes)
    return refuse(Tiles, 1 - MaxBufferBytes / double(Span),
                  formatv("spans {0} bytes of a buffer, and the limit is {1}",
                          Span, MaxBufferBytes));
  Best = Tiles;
  BestScore = Score;
}

/// The user's choice if there is one, else the usual ones.
static SmallVector<int64_t> choices(int64_t Chosen, ArrayRef<int64_t> Usual) {
  return Chosen ? SmallVector<int64_t>{Chosen} : llvm::to_vector(Usual);
}

SmallVector<int64_t> TileSearch::rowChoices(const Tiling &Tiles,
                                            unsigned Side) const {
  SmallVector<int64_t> Usual;
  for (int64_t Across : {1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16}) {
    int64_t Rows = Across * Tiles.Instruction.Size * Tiles.Waves[Side];
    if (Rows > (Tiles.DepthWaves > 1 ? 128 : 512) ||
        (!Usual.empty() && Usual.back() >= Samples.back().Rows[Side]))
      break;
    Usual.push_back(Rows);
  }
  return choices(Side == LhsSide ? Opts.TileM : Opts.TileN, Usual);
}

void TileSearch::tryWaves(Tiling Tiles) {
  SmallVector<int64_t> Depths;
  for (int64_t Depth = Tiles.Instruction.Depth * Tiles.DepthWaves;
       Depths.empty() ||
       (Depth < 2 * Samples.back().Depth &&
        Depth * bytesOf(Fused.Factors[LhsSide]) <= 512 * Tiles.DepthWaves);
       Depth *= 2)
    Depths.push_back(Depth);
  for (int64_t M : rowChoices(Tiles, LhsSide))
    for (int64_t N : rowChoices(Tiles, RhsSide))
      for (int64_t Depth : choices(Opts.TileK, Depths))
        for (int64_t Stages : choices(Opts.Stages, {2, 3})) {
          Tiles.Rows[LhsSide] = M;
          Tiles.Rows[RhsSide] = N;
          Tiles.Depth = Depth;
          Tiles.Stages = Stages;
          consider(Tiles);
        }
}

FailureOr<Tiling> TileSearch::run() {
  Location Loc = Fused.Contraction.getLoc();
  if (!Opts.TuneSizes.empty() && Opts.TuneSizes.size() != NumSizes)
    return emitError(Loc) << "the kernel has " << NumSizes
                          << " dynamic sizes, but --tune-sizes gives "
                          << Opts.TuneSizes.size();
  Samples = sampleSizes();

  SmallVector<Mfma> Available = Opts.Target.mfmasFor(Fused.Factors[LhsSide]);
  SmallVector<Mfma> Instructions;
  for (const Mfma &M : Available)
    if (!Opts.MfmaSize ||
        (M.Size == Opts.MfmaSize && M.Depth == Opts.MfmaDepth))
      Instructions.push_back(M);
  if (Instructions.empty())
    return emitError(Loc) << Opts.Target.Name << " has no "
                          << Mfma{Opts.MfmaSize, Opts.MfmaDepth}.str()
                          << " MFMA for " << Fused.Factors[LhsSide]
                          << "; it has "
                          << llvm::join(llvm::map_to_vector(
                                            Available, std::mem_fn(&Mfma::str)),
                                        ", ");

  for (const Mfma &Instruction : Instructions)
    for (int64_t Waves : choices(Opts.Waves, {4, 8, 2, 1}))
      for (int64_t WavesK : choices(Opts.WavesK, {1, 2, 4}))
        for (int64_t WavesM : choices(Opts.WavesM, {2, 1, 4, 8, MaxWaves})) {
          if (WavesM * WavesK > Waves)
            continue;
          Tiling Tiles;
          Tiles.Instruction = Instruction;
          Tiles.Waves[LhsSide] = WavesM;
          Tiles.Waves[RhsSide] = Waves / WavesM / WavesK;
          Tiles.DepthWaves = WavesK;
          tryWaves(Tiles);
        }
  if (!Best)
    return emitError(Loc) << "no tiling fits: " << Refusal;
  return *Best;
}

LogicalResult cdna::chooseTiles(gpu::GPUFuncOp Kernel, const Options &Opts) {
  FailureOr<Tiling> Tiles = TileSearch(Kernel, Opts).run();
  if (failed(Tiles))
    return failure();
  Tiles->attachTo(Kernel);
  if (Opts.WavesPerEu)
    Kernel->setAttr("rocdl.waves_per_eu",
                    Builder(Kernel).getI32IntegerAttr(Opts.WavesPerEu));
  return success();
}
