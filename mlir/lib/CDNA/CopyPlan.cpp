//===- CopyPlan.cpp - How a workgroup copies a factor's tile to LDS -------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CopyPlan.h"

using namespace mlir;
using namespace mlir::cdna;

static int64_t elementBytes(ViewOp View) {
  return bytesOf(View.getType().getElementType());
}

/// The view with the most bytes to load, which the plan is made to suit.
static ViewOp largestView(ArrayRef<ViewOp> Views) {
  auto Weight = [](ViewOp View) {
    return std::tuple(bool(View.getBase()),
                      !Axis(View, RowAxis).isBroadcast() +
                          !Axis(View, ColumnAxis).isBroadcast(),
                      elementBytes(View));
  };
  return *llvm::max_element(
      Views, [&](ViewOp A, ViewOp B) { return Weight(A) < Weight(B); });
}

/// The L1 cache takes four lanes a clock, or sixteen of at most a word each,
/// if they read neighbouring bytes.
static double loadClocks(int64_t LaneBytes, int64_t SegmentBytes) {
  constexpr int64_t CacheLine = 128;
  double Clocks = LaneBytes > 4 ? 16 : 4;
  double Segments = double(WaveSize * LaneBytes) / double(SegmentBytes);
  // A half-used line is usually still cached when its other half is wanted.
  double Waste = SegmentBytes < CacheLine ? 1.1 : 1;
  return std::max(Clocks, Segments) * Waste;
}

namespace {
/// A view, with the axis along which it is loaded first.
struct Operand {
  Axis Dims, Other;
  Type Element;
  int64_t Bytes;
};
} // namespace

static void countWork(CopyPlan &Plan, ArrayRef<Operand> Views, Type Factor) {
  int64_t Length = Plan.BlockSize[Plan.Along];
  int64_t Pieces =
      Plan.Rounds[0] * Plan.Rounds[1] * Plan.BlockSize[1 - Plan.Along];
  int64_t Elements = Pieces * Length;
  for (const auto &[Dims, Other, Element, Bytes] : Views) {
    int64_t Loaded = Dims.isBroadcast() ? 1 : Length;
    int64_t Run = Dims.contiguousRun(std::min(Loaded, MaxAccessBytes / Bytes));
    int64_t Loads = Pieces * Loaded / Run;
    // In a packed layout, what follows a run is the next index of the other
    // axis, which neighbouring threads take.
    int64_t Segment = Dims.contiguousRun(Length * Plan.Threads[Plan.Along]);
    if (!Other.strides().empty() && Other.strides().back() == Segment)
      Segment *= Plan.Threads[1 - Plan.Along];
    Plan.Loads += Loads;
    Plan.LoadClocks += double(Loads) * loadClocks(Run * Bytes, Segment * Bytes);
    Plan.Registers += Loads * llvm::divideCeil(Run * Bytes, 4);
    if (Element != Factor || Views.size() > 1)
      Plan.Valu += Elements;
    if (Run * Bytes < 4)
      Plan.Valu += Loads;
  }
  Plan.Writes = Elements / Plan.WriteLength;
  if (Plan.Along == 0 && Plan.WriteLength > 1)
    Plan.Valu +=
        bytesOf(Factor) > 2 ? Elements * bytesOf(Factor) / 4 : Elements / 2;
}

CopyPlan CopyPlan::choose(ArrayRef<ViewOp> Views, Type Factor,
                          const Tiling &Tiles, unsigned Side) {
  int64_t Extent[2] = {Tiles.Rows[Side], Tiles.Depth};
  int64_t Longest = Tiles.chunk(Factor);
  CopyPlan Base;
  if (!Views.empty()) {
    ViewOp Main = largestView(Views);
    Longest = MaxAccessBytes / elementBytes(Main);
    int64_t DepthRun = Axis(Main, ColumnAxis).contiguousRun(2 * Longest);
    Base.Along = Axis(Main, RowAxis).contiguousRun(Longest) > DepthRun ? 0 : 1;
    Base.Leading = Base.Along == 1 && DepthRun > Longest ? 1 : 0;
  }

  auto Operands = llvm::map_to_vector<2>(Views, [&](ViewOp View) {
    return Operand{Axis(View, RowAxis + Base.Along),
                   Axis(View, ColumnAxis - Base.Along),
                   View.getType().getElementType(), elementBytes(View)};
  });
  CopyPlan Best;
  double BestCost = std::numeric_limits<double>::infinity();
  int64_t Tallest = Base.Along == 0 ? Tiles.chunk(Factor) : 1;
  for (int64_t Length = Longest; Length; Length /= 2)
    for (int64_t Height = Tallest; Height; Height /= 2)
      for (int64_t Across = Tiles.threads(); Across; Across /= 2) {
        CopyPlan Plan = Base;
        Plan.BlockSize[Plan.Along] = Length;
        Plan.BlockSize[1 - Plan.Along] = Height;
        Plan.Threads[Plan.Leading] = Across;
        Plan.Threads[1 - Plan.Leading] = Tiles.threads() / Across;
        if (Plan.BlockSize[1] * Plan.Threads[1] > Tiles.Depth)
          continue;
        for (unsigned Dim : {0, 1})
          Plan.Rounds[Dim] = llvm::divideCeil(
              Extent[Dim], Plan.BlockSize[Dim] * Plan.Threads[Dim]);
        Plan.WriteLength = std::min(Plan.BlockSize[1], Tiles.chunk(Factor));
        countWork(Plan, Operands, Factor);
        // Clocks of one wave when four share the CU, and a price on padding.
        int64_t WriteBytes =
            std::max<int64_t>(4, Plan.WriteLength * bytesOf(Factor));
        double Cost = SimdsPerCu * Plan.LoadClocks +
                      double(Plan.Writes * (4 + 2 * WriteBytes) +
                             4 * (Plan.Loads + Plan.Valu) + Plan.stagedRows());
        if (Cost < BestCost) {
          Best = Plan;
          BestCost = Cost;
        }
      }
  return Best;
}
