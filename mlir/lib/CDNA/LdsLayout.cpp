//===- LdsLayout.cpp - Keeping a tile's accesses free of bank conflicts ---===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LdsLayout.h"

#include <random>

using namespace mlir;
using namespace mlir::cdna;
using llvm::Log2_64;

/// Masks on more row bits than these would give each MFMA's rows a base address
/// of their own.
static constexpr unsigned MaxSwizzledRowBits = 5;
/// About one random swizzle in ten is perfect, where any is.
static constexpr unsigned TriesPerSize = 200;

namespace {
/// A basis of one phase of an instruction, as places in the tile.
struct Phase {
  SmallVector<std::array<int64_t, 2>, 6> Basis;
  int64_t LaneBytes;
  int64_t Banks;
};
} // namespace

/// The lane numbers that span a phase, as AMD's kernel optimisation guide lists
/// them. It has no table for gfx950's writes, which are taken to be gfx942's.
static SmallVector<unsigned> phaseLanes(int64_t LaneBytes, int64_t Banks,
                                        bool IsRead) {
  if (IsRead && LaneBytes == 16)
    return Banks == 64 ? SmallVector<unsigned>{1, 2, 12, 20}
                       : SmallVector<unsigned>{1, 2, 20};
  SmallVector<unsigned> Lanes;
  for (unsigned Lane = 1; Lane * std::max<int64_t>(4, LaneBytes) < 4 * Banks;
       Lane *= 2)
    Lanes.push_back(Lane);
  return Lanes;
}

static unsigned rankOverXor(ArrayRef<uint64_t> Vectors) {
  SmallVector<uint64_t, 6> Basis;
  for (uint64_t V : Vectors) {
    for (uint64_t Known : Basis)
      V = std::min(V, V ^ Known);
    if (V)
      Basis.push_back(V);
  }
  return Basis.size();
}

static int64_t conflictWays(const Phase &P, ArrayRef<int64_t> Masks,
                            int64_t Depth, int64_t ElementBytes) {
  SmallVector<uint64_t, 6> Words, Banks;
  for (auto [Row, Column] : P.Basis) {
    int64_t Offset = Row * Depth + Column;
    for (auto [Bit, Mask] : llvm::enumerate(Masks))
      if (Row >> Bit & 1)
        Offset ^= Mask;
    Words.push_back(Offset * ElementBytes / 4);
    Banks.push_back(Words.back() % P.Banks);
  }
  return int64_t(1) << (rankOverXor(Words) - rankOverXor(Banks));
}

/// Four neighbouring threads always load neighbouring pieces, which keeps loads
/// coalesced. The next \p Turn bits go along the other dimension.
static SmallVector<LdsLayout::BitField, 4> threadBits(const CopyPlan &Plan,
                                                      unsigned Turn) {
  unsigned Lead = Plan.Leading, Other = 1 - Lead;
  unsigned LeadBits = Log2_64(Plan.Threads[Lead]);
  unsigned First = Turn ? std::min(2U, LeadBits) : LeadBits;
  std::pair<unsigned, unsigned> Runs[] = {
      {Lead, First},
      {Other, Turn},
      {Lead, LeadBits - First},
      {Other, Log2_64(Plan.Threads[Other]) - Turn}};
  SmallVector<LdsLayout::BitField, 4> Fields;
  int64_t Scale[2] = {Plan.BlockSize[0], Plan.BlockSize[1]};
  unsigned Shift = 0;
  for (auto [Dim, Width] : Runs) {
    if (Width)
      Fields.push_back({Dim, Shift, Width, Scale[Dim]});
    Scale[Dim] <<= Width;
    Shift += Width;
  }
  return Fields;
}

LdsLayout LdsLayout::choose(const CopyPlan &Plan, const Tiling &Tiles,
                            Type Factor, const Chip &Target) {
  int64_t Bytes = bytesOf(Factor), Chunk = Tiles.chunk(Factor);
  int64_t Size = Tiles.Instruction.Size;
  Phase Read{{}, Chunk * Bytes, Target.LdsBanks};
  for (unsigned Lane : phaseLanes(Read.LaneBytes, Read.Banks, true))
    Read.Basis.push_back({Lane % Size, Lane / Size * Chunk});

  LdsLayout Best;
  std::minstd_rand Random;
  unsigned MaxTurn = std::min(3U, Log2_64(Plan.Threads[1 - Plan.Leading]));
  for (unsigned NumMasks = 0; NumMasks <= MaxSwizzledRowBits; ++NumMasks)
    for (unsigned Turn = 0; Turn <= MaxTurn; ++Turn) {
      LdsLayout Layout;
      Layout.ThreadBits = threadBits(Plan, Turn);
      Phase Write{{}, Plan.WriteLength * Bytes, /*Banks=*/32};
      for (unsigned Lane : phaseLanes(Write.LaneBytes, Write.Banks, false)) {
        std::array<int64_t, 2> &Place = Write.Basis.emplace_back();
        for (BitField Field : Layout.ThreadBits)
          Place[Field.Dim] +=
              (Lane >> Field.Shift) % (1 << Field.Width) * Field.Scale;
      }

      Layout.Masks.resize(NumMasks);
      for (unsigned Try = 0; Try < (NumMasks ? TriesPerSize : 1); ++Try) {
        // A mask keeps chunks whole, and changes only bits below its own, so
        // that the swizzle is a permutation.
        for (auto [Bit, Mask] : llvm::enumerate(Layout.Masks))
          Mask = (Random() >> 8) * Chunk %
                 std::min(Tiles.Depth << Bit, 4 * Target.LdsBanks / Bytes);
        Layout.ReadWays = conflictWays(Read, Layout.Masks, Tiles.Depth, Bytes);
        Layout.WriteWays =
            conflictWays(Write, Layout.Masks, Tiles.Depth, Bytes);
        // Reads outnumber writes.
        if (!Best.ReadWays || std::pair(Layout.ReadWays, Layout.WriteWays) <
                                  std::pair(Best.ReadWays, Best.WriteWays))
          Best = Layout;
        if (Best.ReadWays == 1 && Best.WriteWays == 1)
          return Best;
      }
    }
  return Best;
}
