//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Searches for the fastest order of an MFMA loop.
///
//===----------------------------------------------------------------------===//

#include "CDNALoopPlanner.h"
#include "CDNAInstrTiming.h"
#include "CDNAPacker.h"

using namespace llvm;
using namespace llvm::cdna;

/// Rotation adds a copy of the code, and twins another. Each has to pay: in
/// clocks, and as shares of them.
static constexpr double RotationCost = Slot;
static constexpr double UnrollPenalty = 0.02, TwinPenalty = 1e-4;

namespace {

struct Trial {
  Recipe R;
  /// The wave at the end of an iteration.
  Issuer State;
  Schedule Body;
  double Cost = 0, Clocks = 0;
  unsigned UnplacedLanes = 0;
  bool HasTwins = false;
};

class Planner {
  const Context &C;
  ArrayRef<BlockGraph> Graphs;
  unsigned Size;
  const LoopConditions &Conditions;
  SmallVector<RecipeMaker, 2> Makers;
  std::vector<Trial> Pool;
  Load Total;
  int Bound;
  unsigned Trials = 0;
  /// The work done so far, in nodes scheduled.
  size_t Spent = 0;

  void score(Trial &T, double ToBeat);
  int scalarSpillClocks(const Trial &T) const;
  unsigned unplacedLanes(const Window &W, ArrayRef<unsigned> Position,
                         const SmallSetVector<Register, 8> &Twinned) const;
  Trial attempt(Recipe R, const Trial *Rival);
  Trial fitted(Trial T, double ToBeat);
  void sow(const RecipeMaker &Maker);
  void improve(Trial &T, size_t Effort);
  bool isFull(const Trial &T) const {
    return T.Cost <= 1.004 * Bound + 3 * Slot;
  }

public:
  Planner(const Context &C, ArrayRef<BlockGraph> Graphs,
          const LoopConditions &Conditions)
      : C(C), Graphs(Graphs), Size(Graphs[0].size()), Conditions(Conditions),
        Total(C, Graphs[0].MBB), Bound(Total.bound(Conditions.Waves)) {}
  std::optional<LoopPlan> run();
};

} // namespace

void Planner::score(Trial &T, double ToBeat) {
  // How much slow memory counts, and a launch that LDS keeps to one workgroup.
  constexpr double SlowWeight = 0.2, AloneWeight = 0.3;
  // More waves than this hide little more.
  constexpr unsigned MaxWaves = 4, StepsPerNode = 100;
  Launch L;
  L.WavesPerGroup = Conditions.WavesPerGroup;
  L.WarmUp = 2;
  L.Iterations = 2;
  auto Clocks = [&](unsigned Groups, int Latency) {
    L.Groups = Groups;
    L.MemoryLatency = Latency;
    L.Iterations = Groups > 1 ? 4 : 2;
    // Waves that compete are far dearer to follow than one alone.
    if (unsigned Waves = Groups * L.WavesPerGroup; Waves > 1)
      Spent +=
          Size * (L.WarmUp + L.Iterations) * Waves * (Waves + 2) / StepsPerNode;
    return loopClocks(T.Body.Ops, C.ST, L);
  };
  unsigned Groups = std::max(
      std::min(Conditions.Waves, MaxWaves) / Conditions.WavesPerGroup, 1u);
  T.Cost = T.Clocks = Clocks(1, FastMemory);
  if (Groups > 1) {
    if (AloneWeight * T.Cost + (1 - AloneWeight) * Bound > ToBeat)
      return;
    T.Clocks = Clocks(Groups, FastMemory);
    T.Cost = AloneWeight * T.Cost + (1 - AloneWeight) * T.Clocks;
  }
  if (T.Cost <= ToBeat)
    T.Cost += SlowWeight * std::max(Clocks(Groups, SlowMemory) - T.Clocks, 0.0);
}

/// Each scalar register too many goes to a lane of a VGPR and back.
int Planner::scalarSpillClocks(const Trial &T) const {
  int Limit = Conditions.Limit[Pressure::Scalar];
  if (*max_element(T.R.Form->F.Held[Pressure::Scalar]) <= Limit)
    return 0;
  int Peak = T.R.Form->W.peak(T.Body.order())[Pressure::Scalar];
  return 3 * Slot * std::max(Peak - Limit, 0);
}

unsigned
Planner::unplacedLanes(const Window &W, ArrayRef<unsigned> Position,
                       const SmallSetVector<Register, 8> &Twinned) const {
  constexpr unsigned Tries = 2;
  std::vector<Tuple> Tuples;
  DenseMap<Register, unsigned> Index;
  for (const Stay &S : W.Stays) {
    const LaneValue &V = *S.Of;
    if (V.Where == Bank::Scalar || Twinned.contains(V.Reg))
      continue;
    auto [It, New] = Index.try_emplace(V.Reg, Tuples.size());
    if (New)
      Tuples.push_back({V.Reg, C.width(V.Reg), V.Where, 0, NoPosition, {}});
    Tuples[It->second].Pieces.emplace_back(V.Span, W.extent(S, Position));
  }
  // What a twin leaves free comes only in every second pass.
  for (Register Reg : Twinned)
    Tuples.insert(Tuples.end(), 2,
                  {Reg,
                   C.width(Reg),
                   C.bank(Reg),
                   0,
                   NoPosition,
                   {{{0, C.width(Reg)}, {0, Size}}}});
  return pack(Tuples, Size, Conditions.Limit, Tries).UnplacedLanes;
}

/// The cost is exact only if it is no more than that of \p Rival.
Trial Planner::attempt(Recipe R, const Trial *Rival) {
  // So that the search prefers, and finds its way to, plans that fit.
  constexpr double UnplacedPenalty = 0.25, UnplacedLanePenalty = 0.01;
  ++Trials;
  Spent += Size;
  double ToBeat = Rival ? Rival->Cost : HUGE_VAL;
  const Shape &S = *R.Form;
  Trial T{std::move(R), Rival ? Rival->State : Issuer(S.W.G, C.ST), {}};
  if (!Rival)
    listSchedule(S.W, S.F, T.R.Key, T.R.P, T.State);
  T.Body =
      T.State.repeat(listSchedule(S.W, S.F, T.R.Key, T.R.P, T.State), T.R.P);
  score(T, ToBeat);
  if (is_contained(S.W.Tail, true))
    T.Cost += RotationCost;
  if (T.Cost > ToBeat)
    return T;
  T.Cost += scalarSpillClocks(T);
  Order O = T.Body.order();
  std::vector<unsigned> Position = positions(O);
  SmallSetVector<Register, 8> Twinned = S.W.twinned(Position);
  T.HasTwins = !Twinned.empty();
  if (T.HasTwins)
    T.Cost *= 1 + UnrollPenalty + TwinPenalty * Twinned.size();
  if (T.Cost > ToBeat)
    return T;
  bool Same =
      Rival && S.W.Tail == Rival->R.Form->W.Tail && O == Rival->Body.order();
  T.UnplacedLanes =
      Same ? Rival->UnplacedLanes : unplacedLanes(S.W, Position, Twinned);
  if (T.UnplacedLanes)
    T.Cost *= 1 + UnplacedPenalty + UnplacedLanePenalty * T.UnplacedLanes;
  return T;
}

/// A fast order that does not fit may do so with more to spare.
Trial Planner::fitted(Trial T, double ToBeat) {
  constexpr int Tries = 2, Step = 16;
  for (int Try = 0; Try != Tries && T.UnplacedLanes && T.Clocks < ToBeat;
       ++Try) {
    Recipe Tighter = T.R;
    Tighter.P.Limit = Tighter.P.Limit.less(Step);
    Tighter.P.TwinLanes /= 2;
    Trial Next = attempt(std::move(Tighter), &T);
    if (Next.Cost >= T.Cost)
      break;
    T = std::move(Next);
  }
  return T;
}

void Planner::improve(Trial &T, size_t Effort) {
  RecipeMaker &Maker = Makers[&T.R.Form->W.G - Graphs.data()];
  for (size_t End = Spent + Effort; Spent < End && !isFull(T);) {
    Trial Next = attempt(Maker.mutate(T.R, T.Body), &T);
    if (Next.Cost <= T.Cost)
      T = std::move(Next);
  }
}

void Planner::sow(const RecipeMaker &Maker) {
  auto Sow = [&](unsigned BaseOrder, bool Further) {
    double Least = HUGE_VAL;
    for (Recipe &R : Maker.seeds(BaseOrder, Further)) {
      Pool.push_back(fitted(attempt(std::move(R), nullptr), Least));
      Least = std::min(Least, Pool.back().Cost);
    }
    return Least;
  };
  SmallVector<std::pair<double, unsigned>> BaseOrders;
  for (unsigned BaseOrder : seq(Maker.numBaseOrders()))
    BaseOrders.emplace_back(Sow(BaseOrder, /*Further=*/false), BaseOrder);
  sort(BaseOrders);
  for (auto [Cost, BaseOrder] : ArrayRef(BaseOrders).take_front(2))
    Sow(BaseOrder, /*Further=*/true);
}

std::optional<LoopPlan> Planner::run() {
  for (const BlockGraph &G : Graphs)
    if (none_of(Pool, [&](auto &T) {
          return T.Cost < (1 + 2 * UnrollPenalty) * Bound;
        }))
      sow(Makers.emplace_back(G, Conditions));
  // Without twins, a seed that may have them only repeats a plain one.
  erase_if(Pool, [](const Trial &T) {
    return !T.HasTwins && !T.R.Form->W.G.Alternating.empty();
  });

  // Each round has the same budget for half as many candidates.
  constexpr unsigned Rounds = 4;
  size_t Budget = Conditions.Effort / Rounds;
  auto Rank = [&] {
    stable_sort(Pool, [](auto &A, auto &B) { return A.Cost < B.Cost; });
  };
  Rank();
  // Seeds that tie are nearly always the same schedule.
  Pool.erase(unique(Pool, [](auto &A, auto &B) { return A.Cost == B.Cost; }),
             Pool.end());
  for (unsigned Kept = 1 << (Rounds - 1); Kept && !isFull(Pool[0]); Kept /= 2) {
    while (Pool.size() > Kept)
      Pool.pop_back();
    for (Trial &T : Pool)
      improve(T, Budget / Pool.size());
    Rank();
  }

  auto Best = find_if(Pool, [&](const Trial &T) {
    return T.UnplacedLanes <= Conditions.Unplaced;
  });
  if (Best == Pool.end())
    return std::nullopt;
  return LoopPlan{Best->R.Form, std::move(Best->Body), Best->Clocks,
                  double(Total.Matrix), Trials};
}

std::optional<LoopPlan> cdna::planLoop(const Context &C,
                                       ArrayRef<BlockGraph> Graphs,
                                       const LoopConditions &Conditions) {
  return Planner(C, Graphs, Conditions).run();
}
