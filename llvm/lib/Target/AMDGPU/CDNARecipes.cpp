//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where the search for a loop's order starts, and the steps that it takes.
///
//===----------------------------------------------------------------------===//

#include "CDNARecipes.h"

using namespace llvm;
using namespace llvm::cdna;

static constexpr DeadlineRules SeedRules{(FastMemory + SlowMemory) / 2};
/// The VGPRs that a seed leaves for fragmentation.
static constexpr int SeedMargin = 12;

RecipeMaker::RecipeMaker(const BlockGraph &G, const LoopConditions &Conditions)
    : G(G), Conditions(Conditions), CanRotate(G.CanRotate && Conditions.Rotate),
      Awaited(G.size()) {
  Window Unrotated(G);
  for (MatrixOrder Kind : MatrixOrders)
    if (Order O = frugalOrder(Unrotated, Kind); !is_contained(Orders, O))
      Orders.push_back(std::move(O));
  // Copies between the banks were placed for the order as it stands.
  Order Written = sourceOrder(G);
  int WrittenPeak = Unrotated.peak(Written)[Pressure::VGPR];
  if (all_of(Orders, [&](const Order &O) {
        return Unrotated.peak(O)[Pressure::VGPR] > WrittenPeak;
      }))
    Orders.push_back(std::move(Written));
  for (unsigned N : reverse(seq(G.size())))
    Awaited[N] = G.isMatrix(N) && any_of(G.Nodes[N].Succs, [&](Edge E) {
                   return E.Data && !E.Carried &&
                          (!G.isMatrix(E.Node) || Awaited[E.Node]);
                 });
}

std::shared_ptr<const Shape> RecipeMaker::shape(TailSet Tail,
                                                unsigned BaseOrder) const {
  legalizeTail(G, Tail);
  return std::make_shared<Shape>(G, std::move(Tail), Orders, BaseOrder);
}

/// Gives what the \p Moved nodes depend on lower keys than theirs. \p O is any
/// legal order of the window.
static void pullPredecessors(Recipe &R, const Order &O,
                             std::vector<uint8_t> Moved) {
  const Window &W = R.Form->W;
  for (unsigned N : reverse(O))
    for (Edge E : W.G.Nodes[N].Succs)
      if (Moved[E.Node] && W.holds(N, E) && R.Key[N] >= R.Key[E.Node]) {
        R.Key[N] = R.Key[E.Node] - Slot;
        Moved[N] = true;
      }
}

/// Keeps only the MFMAs' order, and derives all keys from that: vector work
/// queues in the order in which it is needed.
static void followMFMAs(Recipe &R, DeadlineRules Rules) {
  const Window &W = R.Form->W;
  pullPredecessors(R, R.Form->F.Nodes, std::vector<uint8_t>(W.G.size(), true));
  for (bool Queue : {false, true}) {
    Rules.VectorQueue = Queue;
    R.Key = deadlines(W.G, W.sorted(R.Key), Rules).Clock;
  }
}

Recipe RecipeMaker::seed(unsigned BaseOrder, const Deadlines &D,
                         function_ref<bool(unsigned)> InTail) const {
  TailSet Tail(G.size());
  transform(seq(G.size()), Tail.begin(), InTail);
  Recipe R{shape(std::move(Tail), BaseOrder), D.Clock, {}};
  for (unsigned N : seq(G.size()))
    R.Key[N] -= R.Form->W.Tail[N] ? D.Period : 0;
  followMFMAs(R, SeedRules);
  // Under MFMAs that hide no vector work, it is no use to wait for a free slot.
  bool Hides = any_of(G.Nodes, [](auto &N) { return N.Timing.hidesVector(); });
  R.P.VectorDelay = Hides ? D.Period : 0;
  R.P.UnpackDelay = D.Period / 2;
  R.P.Limit = Conditions.Limit.less(SeedMargin);
  R.P.Unpack = Conditions.Unpack;
  R.P.MemoryLatency = SeedRules.MemoryLatency;
  R.P.Lookahead = D.Period / 2;
  R.P.TwinLanes = R.P.Limit[Pressure::Vector] -
                  *max_element(R.Form->F.Held[Pressure::Vector]);
  return R;
}

std::vector<Recipe> RecipeMaker::seeds(unsigned BaseOrder, bool Further) const {
  constexpr unsigned Parts = 8, MaxBarriers = 4;
  Deadlines D = deadlines(G, Orders[BaseOrder], SeedRules);
  std::vector<int> Sorted = D.Clock;
  sort(Sorted);
  // The deadline that so many parts of the nodes do not precede.
  auto Cut = [&](unsigned Part) {
    return Part ? Sorted[G.size() * (Parts - Part) / Parts] : INT_MAX;
  };
  std::vector<Recipe> Seeds;
  for (unsigned Part = Further; Part < (CanRotate ? Parts : 1); Part += 2)
    Seeds.push_back(seed(BaseOrder, D,
                         [&](unsigned N) { return D.Clock[N] >= Cut(Part); }));
  if (!Further || !CanRotate)
    return Seeds;

  // What follows a barrier, whatever its deadlines.
  SmallVector<unsigned> Barriers;
  for (auto [N, Self] : enumerate(G.Nodes))
    if (Self.Timing.Kind == Unit::Barrier)
      Barriers.push_back(N);
  for (unsigned Barrier : ArrayRef(Barriers).take_back(MaxBarriers)) {
    BitVector Later = G.descendants(Barrier);
    Seeds.push_back(seed(BaseOrder, D, [&](unsigned N) { return Later[N]; }));
  }

  // MFMAs that nothing awaits can come after the awaited ones of the next
  // iteration, and hide the work on those.
  for (unsigned Part = 2; Awaited.any() && Part < Parts; Part += 2) {
    Recipe R = seed(BaseOrder, D, [&](unsigned N) {
      return G.isMatrix(N) ? !Awaited[N] : D.Clock[N] >= Cut(Part);
    });
    for (unsigned N : seq(G.size()))
      R.Key[N] -= Awaited[N] ? 2 * D.Period : 0;
    followMFMAs(R, SeedRules);
    Seeds.push_back(std::move(R));
  }
  return Seeds;
}

/// A step, chosen in proportion to the time that the matrix unit idles there.
unsigned RecipeMaker::idleStep(const Schedule &Body) {
  int Total = 0;
  for (const Schedule::Step &S : Body.Steps)
    Total += S.Idle;
  if (!Total)
    return below(G.size());
  int Left = int(below(Total));
  return find_if(Body.Steps, [&](auto &S) { return (Left -= S.Idle) < 0; }) -
         Body.Steps.begin();
}

void RecipeMaker::changePolicy(Recipe &R, const Schedule &Body) {
  switch (below(G.Alternating.empty() ? 10 : 13)) {
  case 0:
    R.P.Limit = Conditions.Limit.less(oneOf({0, 4, 8, 16, 24, 32, 48}));
    R.P.Limit[Pressure::Vector] -= oneOf({0, 0, 16, 32});
    break;
  case 1:
    R.P.VectorDelay = Body.Clocks * oneOf({-1, 0, 1, 2, 4, 8, 32}) / 32;
    break;
  case 2:
    R.P.MemoryLatency = oneOf({FastMemory, 600, 700, SlowMemory});
    break;
  case 3:
    R.P.Lookahead = Body.Clocks * oneOf({1, 2, 4, 6, 8, 12, 16, 64}) / 16;
    break;
  case 4:
    R.P.VectorLookahead = Body.Clocks * oneOf({1, 2, 4, 8, 16, 64}) / 32;
    break;
  case 5:
    R.P.Overrun = oneOf({0, 0, 4, 8, 16, 64});
    break;
  case 6:
    R.P.WaitMargin = oneOf({0, 0, 16, 32, 64, 256});
    break;
  case 7:
    R.P.PackedPatience = oneOf({0, 64, 256, 1 << 20});
    R.P.Unpack = Conditions.Unpack && below(3);
    break;
  case 8:
    R.P.UnpackDelay = Body.Clocks * oneOf({0, 1, 2, 4, 8, 32}) / 32;
    break;
  case 9:
    R.Form = shape(R.Form->W.Tail, below(Orders.size()));
    break;
  default:
    R.P.TwinLanes = oneOf({0, 8, 16, 32, 48, 64, 128});
  }
}

/// Moves the first nodes of the window to its end, or the last to its start.
void RecipeMaker::changeTail(Recipe &R, const Schedule &Body) {
  TailSet Tail = R.Form->W.Tail;
  Order O = Body.order();
  bool Grow = below(2);
  if (Grow)
    std::reverse(O.begin(), O.end());
  unsigned Count = 1 + part(G.size(), {2, 3, 4, 5, 6});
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
    R.Key[N] += (R.Form->W.Tail[N] - Form->W.Tail[N]) * Body.Clocks;
  R.Form = std::move(Form);
}

DeadlineRules RecipeMaker::anyRules() {
  return {oneOf({FastMemory, 700, SlowMemory}), oneOf({64, 96, 128, 192, 320}),
          oneOf({4, 5, 6, 8})};
}

void RecipeMaker::recomputeKeys(Recipe &R, const Schedule &Body) {
  switch (below(5)) {
  case 0:
    R.Key = deadlines(G, Body.order(), anyRules()).Clock;
    break;
  case 1:
    R.Key = deadlines(G, R.Form->W.sorted(R.Key), anyRules()).Clock;
    break;
  case 2:
    for (const Schedule::Step &S : Body.Steps)
      R.Key[S.Node] = S.Time - Body.Steps[0].Time;
    break;
  default:
    followMFMAs(R, anyRules());
  }
}

/// Moves a run of MFMAs past others.
void RecipeMaker::moveMFMAs(Recipe &R, const Schedule &Body) {
  unsigned First = below(G.size());
  unsigned Count = 1 + part(G.size(), {1, 2, 3, 4});
  int Shift = 2 * Slot + part(Body.Clocks, {0, 1, 2, 3});
  bool Earlier = below(2);
  for (const Schedule::Step &S :
       ArrayRef(Body.Steps).drop_front(First).take_front(Count))
    if (G.isMatrix(S.Node))
      R.Key[S.Node] += Earlier ? -Shift : Shift;
  followMFMAs(R, anyRules());
}

/// Shifts the nodes of one unit around a place where the matrix unit idles.
void RecipeMaker::shiftRun(Recipe &R, const Schedule &Body) {
  unsigned Centre = idleStep(Body);
  unsigned Count = 1 + part(G.size(), {0, 1, 2, 3, 4, 5});
  Unit Kind = G.Nodes[Body.Steps[Centre].Node].Timing.Kind;
  int Shift = 2 * Slot + part(Body.Clocks, {1, 2, 3, 4, 5});
  bool Earlier = below(3);
  std::vector<uint8_t> Moved(G.size());
  for (const Schedule::Step &S :
       ArrayRef(Body.Steps)
           .drop_front(Centre - std::min(Centre, Count / 2))
           .take_front(Count))
    if (G.Nodes[S.Node].Timing.Kind == Kind) {
      R.Key[S.Node] += Earlier ? -Shift : Shift;
      Moved[S.Node] = true;
    }
  if (Earlier)
    pullPredecessors(R, Body.order(), std::move(Moved));
}

Recipe RecipeMaker::mutate(Recipe R, const Schedule &Body) {
  unsigned Kind = below(20);
  if (Kind < 3) {
    changePolicy(R, Body);
  } else if (Kind < 9 && CanRotate) {
    changeTail(R, Body);
  } else if (Kind < 13) {
    recomputeKeys(R, Body);
  } else if (Kind < 16) {
    moveMFMAs(R, Body);
  } else {
    shiftRun(R, Body);
  }
  return R;
}
