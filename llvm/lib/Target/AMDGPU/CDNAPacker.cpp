//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Fits live ranges into the register file.
///
//===----------------------------------------------------------------------===//

#include "CDNAPacker.h"
#include <climits>
#include <numeric>

using namespace llvm;
using namespace llvm::cdna;

namespace {

/// A bit for each position.
struct Mask {
  static constexpr unsigned NumWords = 8;
  uint64_t Words[NumWords] = {};

  void operator|=(const Mask &Other) {
    for (unsigned I = 0; I != NumWords; ++I)
      Words[I] |= Other.Words[I];
  }
  void set(unsigned Bit) { Words[Bit / 64] |= uint64_t(1) << Bit % 64; }
  bool test(unsigned Bit) const { return Words[Bit / 64] >> Bit % 64 & 1; }
  /// Adds \p Other, moved down by less than a word.
  void addShifted(const Mask &Other, unsigned By) {
    for (unsigned I = 0; I != NumWords; ++I) {
      uint64_t Above = I + 1 == NumWords ? 0 : Other.Words[I + 1];
      Words[I] |= Other.Words[I] >> By | Above << 1 << (63 - By);
    }
  }
};

/// The positions in use at each slot, as a segment tree.
class Occupancy {
  struct Node {
    /// Taken throughout the node's slots, and at some of them.
    Mask Always, Sometimes;
  };
  unsigned Leaves;
  std::vector<Node> Nodes;

  template <typename InsideFn, typename AboveFn>
  void visit(Segment S, InsideFn Inside, AboveFn Above) {
    unsigned Low = S.Start + Leaves, High = S.End + Leaves;
    for (unsigned A = Low / 2, B = (High - 1) / 2; A; A /= 2, B /= 2) {
      Above(Nodes[A]);
      if (A != B)
        Above(Nodes[B]);
    }
    for (; Low < High; Low /= 2, High /= 2) {
      if (Low % 2)
        Inside(Nodes[Low++]);
      if (High % 2)
        Inside(Nodes[--High]);
    }
  }

public:
  explicit Occupancy(unsigned NumSlots)
      : Leaves(PowerOf2Ceil(NumSlots)), Nodes(Leaves + NumSlots + 1) {}

  Mask taken(Segment S) {
    Mask Result;
    visit(
        S, [&](Node &N) { Result |= N.Sometimes; },
        [&](Node &N) { Result |= N.Always; });
    return Result;
  }
  void take(Segment S, const Mask &M) {
    visit(
        S,
        [&](Node &N) {
          N.Always |= M;
          N.Sometimes |= M;
        },
        [&](Node &N) { N.Sometimes |= M; });
  }
};

} // namespace

/// The first position from \p Begin that is clear in \p Blocked and keeps a
/// tuple aligned and below \p End.
static int firstFit(const Mask &Blocked, int Begin, int End, int Width) {
  uint64_t Aligned = Width > 1 ? 0x5555555555555555 : ~uint64_t(0);
  for (int Base = Begin; Base < End; Base += 64)
    if (uint64_t Free = ~Blocked.Words[Base / 64] & Aligned) {
      int Position = Base + countr_zero(Free);
      return Position + Width <= End ? Position : NoPosition;
    }
  return NoPosition;
}

static int findPosition(const Tuple &T, Occupancy &File, const Pressure &Limit,
                        bool PreferAGPRs) {
  if (!T.Reg)
    return T.Preferred;
  Mask Blocked;
  for (auto [L, S] : T.Pieces) {
    Mask Taken = File.taken(S);
    for (unsigned Lane : L.all())
      Blocked.addShifted(Taken, Lane);
  }
  int VGPRs = T.Where == Bank::AGPR ? 0 : Limit[Pressure::VGPR];
  int AGPRs = T.Where == Bank::VGPR ? 0 : Limit[Pressure::AGPR];
  for (int *End : {&VGPRs, &AGPRs})
    *End = std::min(*End, FirstAGPR + int(T.Width) - T.Reach);
  if (T.Preferred != NoPosition && !Blocked.test(T.Preferred) &&
      T.Preferred + int(T.Width) <= VGPRs)
    return T.Preferred;
  int InVGPRs = firstFit(Blocked, 0, VGPRs, T.Width);
  int InAGPRs = firstFit(Blocked, FirstAGPR, FirstAGPR + AGPRs, T.Width);
  return InAGPRs != NoPosition && (PreferAGPRs || InVGPRs == NoPosition)
             ? InAGPRs
             : InVGPRs;
}

static Packing packInOrder(ArrayRef<Tuple> Tuples, ArrayRef<unsigned> Order,
                           unsigned NumSlots, const Pressure &Limit,
                           bool PreferAGPRs) {
  Occupancy File(NumSlots);
  Packing Result{std::vector<int>(Tuples.size())};
  for (unsigned Id : Order) {
    const Tuple &T = Tuples[Id];
    int Position = findPosition(T, File, Limit, PreferAGPRs);
    Result.Positions[Id] = Position;
    if (Position == NoPosition) {
      Result.UnplacedLanes += T.Width;
      Result.UnplacedRanked += T.Rank ? T.Width : 0;
      continue;
    }
    for (auto [L, S] : T.Pieces) {
      Mask M;
      for (unsigned Lane : L.all())
        M.set(Position + Lane);
      File.take(S, M);
    }
  }
  return Result;
}

Packing cdna::pack(ArrayRef<Tuple> Tuples, unsigned NumSlots,
                   const Pressure &Limit, unsigned Tries) {
  std::vector<int> Length(Tuples.size()), Start(Tuples.size(), NumSlots);
  Profile Live(NumSlots + 1);
  for (auto [Id, T] : enumerate(Tuples))
    for (auto [L, S] : T.Pieces) {
      Length[Id] += (S.End - S.Start) * L.Count;
      Start[Id] = std::min<int>(Start[Id], S.Start);
      Live[S.Start] += L.Count;
      Live[S.End] -= L.Count;
    }
  std::partial_sum(Live.begin(), Live.end(), Live.begin());
  int Peak = *max_element(Live);
  // If not all can fit, only the tuples with a rank are worth another try.
  bool Overfull = Peak > Limit[Pressure::Vector];
  auto Missing = [&](const Packing &P) {
    return Overfull ? P.UnplacedRanked : P.UnplacedLanes;
  };

  // Two orders take turns, and each remembers what it has failed to place.
  std::vector<unsigned> Plain[2];
  std::vector<int> Failures[2] = {std::vector<int>(Tuples.size()),
                                  std::vector<int>(Tuples.size())};
  // A near miss earns more tries.
  constexpr unsigned NearMiss = 8;
  Packing Best;
  for (unsigned Try = 0; Try < Tries * (Missing(Best) <= NearMiss ? 3 : 1);
       ++Try) {
    bool ByStart = Try % 2;
    if (Plain[ByStart].empty()) {
      std::vector<std::array<int, 5>> Keys;
      for (auto [Id, T] : enumerate(Tuples))
        Keys.push_back({ByStart && T.Where == Bank::Either, -int(T.Width),
                        ByStart ? Start[Id] : 0, -Length[Id], int(Id)});
      sort(Keys);
      for (const auto &Key : Keys)
        Plain[ByStart].push_back(Key.back());
    }
    auto Urgency = [&](unsigned Id) {
      return Tuples[Id].Reg ? Tuples[Id].Rank + Failures[ByStart][Id] : INT_MAX;
    };
    std::vector<unsigned> Order = Plain[ByStart];
    stable_sort(
        Order, [&](unsigned A, unsigned B) { return Urgency(A) > Urgency(B); });
    Packing Result = packInOrder(Tuples, Order, NumSlots, Limit,
                                 Try > 1 || Peak > Limit[Pressure::VGPR]);
    for (auto [Id, Position] : enumerate(Result.Positions))
      Failures[ByStart][Id] +=
          Position == NoPosition && (!Overfull || Tuples[Id].Rank);
    if (!Try || std::pair(Result.UnplacedRanked, Missing(Result)) <
                    std::pair(Best.UnplacedRanked, Missing(Best)))
      Best = std::move(Result);
    if (!Missing(Best))
      break;
  }
  Best.IsOverfull = Overfull;
  return Best;
}
