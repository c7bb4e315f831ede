//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Properties of packings, on seeded random tuples.
///
//===----------------------------------------------------------------------===//

#include "CDNAPacker.h"
#include "gtest/gtest.h"
#include <random>
#include <set>

using namespace llvm;
using namespace llvm::cdna;

static constexpr unsigned NumSlots = 40, Tries = 4;

static Pressure limit(int VGPRs, int AGPRs) {
  return {{VGPRs, AGPRs, VGPRs + AGPRs, 0}};
}

static Tuple whole(unsigned Width, Bank Where, Segment Life, int Rank = 0) {
  return {Register::index2VirtReg(0), Width, Where, Rank, NoPosition,
          {{{0, Width}, Life}}};
}

/// Tuples whose lanes start together and end apart.
static std::vector<Tuple> randomTuples(unsigned Seed) {
  std::minstd_rand Random(Seed);
  auto Below = [&](unsigned Count) { return (Random() >> 7) % Count; };
  std::vector<Tuple> Tuples(20 + Below(300));
  for (Tuple &T : Tuples) {
    T = whole(1 << Below(6), Bank(Below(3)), {});
    T.Pieces.clear();
    unsigned Start = Below(NumSlots);
    for (unsigned Lane : seq(T.Width))
      T.Pieces.push_back(
          {{Lane, 1}, {Start, Start + 1 + unsigned(Below(NumSlots - Start))}});
  }
  return Tuples;
}

TEST(Packer, PlacesAreAlignedInTheirBanksAndNeverShared) {
  unsigned Complete = 0;
  constexpr unsigned Seeds = 100;
  for (unsigned Seed : seq(1u, Seeds + 1)) {
    SCOPED_TRACE(Seed);
    std::vector<Tuple> Tuples = randomTuples(Seed);
    Packing P = pack(Tuples, NumSlots, limit(250, 200), Tries);
    std::set<std::pair<int, unsigned>> Taken;
    unsigned Unplaced = 0;
    for (auto [T, Position] : zip_equal(Tuples, P.Positions)) {
      if (Position == NoPosition) {
        Unplaced += T.Width;
        continue;
      }
      bool InAGPRs = Position >= FirstAGPR;
      ASSERT_NE(T.Where, InAGPRs ? Bank::VGPR : Bank::AGPR);
      ASSERT_LE(Position % FirstAGPR + T.Width, InAGPRs ? 200u : 250u);
      ASSERT_TRUE(T.Width == 1 || Position % 2 == 0);
      for (auto [L, Life] : T.Pieces)
        for (unsigned Slot : seq(Life.Start, Life.End))
          ASSERT_TRUE(Taken.emplace(Position + L.First, Slot).second);
    }
    EXPECT_EQ(P.UnplacedLanes, Unplaced);
    Complete += !Unplaced;
  }
  EXPECT_GT(Complete, 0u);
  EXPECT_LT(Complete, Seeds);
}

TEST(Packer, RangesThatOnlyTouchShareARegister) {
  Tuple Tuples[] = {whole(4, Bank::VGPR, {0, 7}), whole(4, Bank::VGPR, {7, 9})};
  EXPECT_EQ(pack(Tuples, NumSlots, limit(4, 0), Tries).UnplacedLanes, 0u);
}

TEST(Packer, RankedTuplesWinWhenNotAllFit) {
  Tuple Tuples[] = {whole(8, Bank::VGPR, {0, 30}),
                    whole(4, Bank::VGPR, {5, 9}, /*Rank=*/2)};
  Packing P = pack(Tuples, NumSlots, limit(8, 0), Tries);
  EXPECT_TRUE(P.IsOverfull);
  EXPECT_EQ(P.Positions, std::vector({NoPosition, 0}));
}

TEST(Packer, ReachKeepsATupleFromTheEndOfItsBank) {
  Tuple Tuples[] = {whole(4, Bank::VGPR, {0, 9}), whole(4, Bank::VGPR, {0, 5})};
  Tuples[1].Reach = FirstAGPR;
  EXPECT_EQ(pack(Tuples, NumSlots, limit(8, 0), Tries).Positions,
            std::vector({4, 0}));
}
