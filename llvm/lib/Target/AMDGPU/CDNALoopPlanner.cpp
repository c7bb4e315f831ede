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
#include "CDNAOrders.h"
#include "CDNAPacker.h"
#include <random>

using namespace llvm;
using namespace llvm::cdna;

namespace {

/// What recipes with the same tail and fallback order share.
struct Shape {
  unsigned BaseOrder;
  Window W;
  Fallback F;

  Shape(const BlockGraph &G, TailSet Tail, ArrayRef<Order> Orders,
        unsigned BaseOrder)
      : BaseOrder(BaseOrder), W(G, std::move(Tail)), F(W, Orders[BaseOrder]) {}
};

struct Recipe {
  std::shared_ptr<const Shape> Form;
  std::vector<int> Key;
  Policy P;
  DeadlineRules Rules;
};

struct Trial {
  Recipe R;
  /// The wave at the end of an iteration.
  Issuer State;
  Schedule Body;
  double Cost = 0, Clocks = 0;
  unsigned UnplacedLanes = 0;
};

class Planner {
  const Context &C;
  const BlockGraph &G;
  const LoopConditions &Conditions;
  SmallVector<Order, 4> Orders;
  /// The MFMAs whose results other work awaits in the same iteration.
  BitVector Awaited;
  std::minstd_rand Random;
  /// The clocks of the busiest unit, and of the matrix unit.
  int Bound = 0, MatrixClocks = 0;
  unsigned Trials = 0;

  unsigned below(unsigned Count) { return (Random() >> 7) % Count; }
  int oneOf(std::initializer_list<int> Values) {
    return Values.begin()[below(Values.size())];
  }

  void score(Trial &T, double ToBeat) const;
  unsigned unplacedLanes(const Trial &T) const;
  Trial attempt(Recipe R, const Issuer *From, double ToBeat);
  std::shared_ptr<const Shape> shape(TailSet Tail, unsigned BaseOrder) const;
  Recipe seed(unsigned BaseOrder, double TailShare, bool Lagging) const;
  void mutatePolicy(Recipe &R);
  void mutateTail(Recipe &R, const Trial &From);
  void mutateKeys(Recipe &R, const Trial &From);
  void improve(Trial &T, unsigned Steps);
  bool isFull(const Trial &T) const { return T.Cost <= 1.003 * Bound + Slot; }

public:
  Planner(const Context &C, const BlockGraph &G,
          const LoopConditions &Conditions);

  std::optional<LoopPlan> run();
};

} // namespace

Planner::Planner(const Context &C, const BlockGraph &G,
                 const LoopConditions &Conditions)
    : C(C), G(G), Conditions(Conditions) {
  Window Unrotated(G);
  for (MatrixOrder Kind : MatrixOrders)
    if (Order O = frugalOrder(Unrotated, Kind); !is_contained(Orders, O))
      Orders.push_back(std::move(O));
  for (const Node &N : G.Nodes)
    MatrixClocks += N.Timing.Kind == Unit::Matrix ? N.Timing.Busy : 0;
  Bound = MatrixClocks;
  Awaited.resize(G.size());
  for (unsigned N : reverse(seq(G.size())))
    Awaited[N] = G.isMatrix(N) && any_of(G.Nodes[N].Succs, [&](Edge E) {
                   return E.Data && !E.Carried &&
                          (!G.isMatrix(E.Node) || Awaited[E.Node]);
                 });
}

void Planner::score(Trial &T, double ToBeat) const {
  // How much slow memory counts, and a launch that LDS keeps to one workgroup.
  constexpr double SlowWeight = 0.2, AloneWeight = 0.3;
  Launch L;
  L.WavesPerGroup = Conditions.WavesPerGroup;
  L.WarmUp = 2;
  L.Iterations = 2;
  auto Clocks = [&](unsigned Groups, int Latency) {
    L.Groups = Groups;
    L.MemoryLatency = Latency;
    L.Iterations = Groups > 1 ? 4 : 2;
    return loopClocks(T.Body.Ops, C.ST, L);
  };
  unsigned Groups = std::max(Conditions.Waves / Conditions.WavesPerGroup, 1u);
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

unsigned Planner::unplacedLanes(const Trial &T) const {
  constexpr unsigned Tries = 2;
  const Window &W = T.R.Form->W;
  std::vector<unsigned> Position = positions(T.Body.order());
  std::vector<Tuple> Tuples;
  DenseMap<Register, unsigned> Index;
  for (const Stay &S : W.Stays) {
    const LaneValue &V = *S.Of;
    if (V.Where == Bank::Scalar)
      continue;
    auto [It, New] = Index.try_emplace(V.Reg, Tuples.size());
    if (New)
      Tuples.push_back({V.Reg, C.width(V.Reg), V.Where, 0, NoPosition, {}});
    Tuples[It->second].Pieces.emplace_back(V.Span, W.extent(S, Position));
  }
  return pack(Tuples, G.size(), Conditions.Limit, Tries).UnplacedLanes;
}

Trial Planner::attempt(Recipe R, const Issuer *From, double ToBeat) {
  // So that the search prefers, and finds its way to, plans that fit.
  constexpr double UnplacedPenalty = 0.25, UnplacedLanePenalty = 0.01;
  // Rotation doubles the code, so it has to gain something.
  constexpr double RotationCost = Slot;
  ++Trials;
  Trial T{std::move(R), From ? *From : Issuer(G, C.ST), {}};
  const Shape &S = *T.R.Form;
  if (!From)
    listSchedule(S.W, S.F, T.R.Key, T.R.P, T.State);
  T.Body =
      T.State.repeat(listSchedule(S.W, S.F, T.R.Key, T.R.P, T.State), T.R.P);
  score(T, ToBeat);
  if (is_contained(S.W.Tail, true))
    T.Cost += RotationCost;
  if (T.Cost <= ToBeat && (T.UnplacedLanes = unplacedLanes(T)))
    T.Cost *= 1 + UnplacedPenalty + UnplacedLanePenalty * T.UnplacedLanes;
  return T;
}

std::shared_ptr<const Shape> Planner::shape(TailSet Tail,
                                            unsigned BaseOrder) const {
  if (!Conditions.Rotate)
    fill(Tail, false);
  legalizeTail(G, Tail);
  return std::make_shared<Shape>(G, std::move(Tail), Orders, BaseOrder);
}

/// Puts what has the latest deadlines in the tail. If \p Lagging, its MFMAs
/// come after the awaited ones of the next iteration, and hide the work on
/// those.
Recipe Planner::seed(unsigned BaseOrder, double TailShare, bool Lagging) const {
  constexpr int MemoryLatency = (FastMemory + SlowMemory) / 2;
  Recipe R;
  R.P.Limit = Conditions.Limit.less(4);
  R.P.Unpack = Conditions.Unpack;
  R.P.MemoryLatency = R.Rules.MemoryLatency = MemoryLatency;
  R.Key = deadlines(G, Orders[BaseOrder], R.Rules);
  SmallVector<int> Matrix;
  for (unsigned N : seq(G.size()))
    if (G.isMatrix(N))
      Matrix.push_back(R.Key[N]);
  auto [First, Last] = std::minmax_element(Matrix.begin(), Matrix.end());
  int Period = *Last - *First + MatrixClocks / Matrix.size();
  int Cut = *First + Period * (1 - TailShare);
  TailSet Tail(G.size());
  for (unsigned N : seq(G.size()))
    Tail[N] = TailShare > 0 && R.Key[N] >= Cut && !(Lagging && Awaited[N]);
  R.Form = shape(std::move(Tail), BaseOrder);
  for (unsigned N : seq(G.size()))
    R.Key[N] -= R.Form->W.Tail[N] ? Period : 0;
  R.P.Lookahead = Period / 2;
  if (Lagging) {
    for (unsigned N : seq(G.size()))
      R.Key[N] += G.isMatrix(N) && !Awaited[N] ? 2 * Period : 0;
    R.Key = deadlines(G, R.Form->W.sorted(R.Key), R.Rules);
  }
  return R;
}

void Planner::mutatePolicy(Recipe &R) {
  switch (below(8)) {
  case 0:
    R.P.Limit = Conditions.Limit.less(oneOf({0, 4, 8, 16, 24, 32, 48}));
    break;
  case 1:
    R.P.Limit[Pressure::Vector] =
        Conditions.Limit[Pressure::Vector] - oneOf({0, 8, 16, 32, 48, 64});
    break;
  case 2:
    R.P.MemoryLatency = oneOf({FastMemory, 600, 700, SlowMemory});
    break;
  case 3:
    R.P.Lookahead = Bound * oneOf({1, 2, 4, 6, 8, 12, 16, 64}) / 16;
    break;
  case 4:
    R.P.Overrun = oneOf({0, 0, 4, 8, 16, 64});
    break;
  case 5:
    R.P.WaitMargin = oneOf({0, 0, 16, 32, 64, 256});
    break;
  case 6:
    R.P.PackedPatience = oneOf({0, 64, 256, 1 << 20});
    R.P.Unpack = Conditions.Unpack && below(3);
    break;
  default:
    R.Form = shape(R.Form->W.Tail, below(Orders.size()));
  }
}

/// Moves the first nodes of the window to its end, or the last to its start.
void Planner::mutateTail(Recipe &R, const Trial &From) {
  TailSet Tail = R.Form->W.Tail;
  Order O = From.Body.order();
  bool Grow = below(2);
  if (Grow)
    std::reverse(O.begin(), O.end());
  unsigned Count = 1 + below(1 + (G.size() >> oneOf({2, 3, 4, 5, 6})));
  // All nodes, only those that compute, or only the others.
  unsigned Which = below(3);
  for (unsigned N : ArrayRef(O).take_front(Count)) {
    Unit Kind = G.Nodes[N].Timing.Kind;
    bool Computes =
        Kind == Unit::Matrix || Kind == Unit::Vector || Kind == Unit::Packed;
    if (!Which || Computes == (Which == 1))
      Tail[N] = Grow;
  }
  auto Form = shape(std::move(Tail), R.Form->BaseOrder);
  for (unsigned N : seq(G.size()))
    R.Key[N] += (R.Form->W.Tail[N] - Form->W.Tail[N]) * int(From.Body.Clocks);
  R.Form = std::move(Form);
}

void Planner::mutateKeys(Recipe &R, const Trial &From) {
  Order O = From.Body.order();
  if (!below(5)) {
    R.Rules = {oneOf({FastMemory, 700, SlowMemory}),
               oneOf({64, 96, 128, 192, 320}), oneOf({4, 5, 6, 8})};
    R.Key = deadlines(G, below(2) ? O : R.Form->W.sorted(R.Key), R.Rules);
    return;
  }

  // Shift a run of one unit's nodes, with whatever then stands in their way.
  unsigned First = below(G.size());
  unsigned Count = 1 + below(1 + (G.size() >> oneOf({0, 1, 2, 3, 4, 5})));
  Unit Kind = G.Nodes[O[First]].Timing.Kind;
  int Shift = 8 + below(1 + (From.Body.Clocks >> oneOf({1, 2, 3, 4, 5})));
  bool Earlier = below(3);
  std::vector<uint8_t> Moved(G.size());
  for (unsigned N : ArrayRef(O)
                        .drop_front(First - std::min(First, Count / 2))
                        .take_front(Count))
    if (G.Nodes[N].Timing.Kind == Kind) {
      R.Key[N] += Earlier ? -Shift : Shift;
      Moved[N] = true;
    }
  if (!Earlier)
    return;
  for (unsigned N : reverse(O))
    for (Edge E : G.Nodes[N].Succs)
      if (Moved[E.Node] && R.Form->W.holds(N, E) && R.Key[N] >= R.Key[E.Node]) {
        R.Key[N] = R.Key[E.Node] - Slot;
        Moved[N] = true;
      }
}

void Planner::improve(Trial &T, unsigned Steps) {
  for (; Steps && !isFull(T); --Steps) {
    Recipe R = T.R;
    unsigned Kind = below(10);
    if (Kind < 2)
      mutatePolicy(R);
    else if (Kind < 5 && G.CanRotate && Conditions.Rotate)
      mutateTail(R, T);
    else
      mutateKeys(R, T);
    Trial Next = attempt(std::move(R), &T.State, T.Cost);
    if (Next.Cost <= T.Cost)
      T = std::move(Next);
  }
}

std::optional<LoopPlan> Planner::run() {
  std::vector<Trial> Pool;
  unsigned Shares = G.CanRotate && Conditions.Rotate ? 8 : 1;
  for (unsigned BaseOrder : seq(Orders.size()))
    for (unsigned Share : seq(Shares))
      for (bool Lagging : {false, true}) {
        if (Lagging && (Share < 3 || Awaited.none()))
          continue;
        Pool.push_back(
            attempt(seed(BaseOrder, Share / 8.0, Lagging), nullptr, HUGE_VAL));
      }

  // Each round has the same budget for half as many candidates.
  constexpr unsigned Rounds = 4;
  unsigned Budget = Conditions.Effort / G.size() / Rounds;
  auto Rank = [&] {
    stable_sort(Pool, [](auto &A, auto &B) { return A.Cost < B.Cost; });
  };
  Rank();
  for (unsigned Kept = 1 << (Rounds - 1); Kept && !isFull(Pool[0]); Kept /= 2) {
    while (Pool.size() > Kept)
      Pool.pop_back();
    for (Trial &T : Pool)
      improve(T, Budget / Pool.size());
    Rank();
  }

  auto Best = find_if(Pool, [](const Trial &T) { return !T.UnplacedLanes; });
  if (Best == Pool.end())
    return std::nullopt;
  return LoopPlan{Best->R.Form->W.Tail, std::move(Best->Body), Best->Clocks,
                  double(MatrixClocks), Trials};
}

std::optional<LoopPlan> cdna::planLoop(const Context &C, const BlockGraph &G,
                                       const LoopConditions &Conditions) {
  return Planner(C, G, Conditions).run();
}
