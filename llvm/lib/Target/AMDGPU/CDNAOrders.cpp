//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Orders and deadlines from which scheduling starts.
///
//===----------------------------------------------------------------------===//

#include "CDNAOrders.h"
#include "llvm/ADT/SetVector.h"
#include <climits>

using namespace llvm;
using namespace llvm::cdna;

namespace {

/// Emits nodes on demand, each after what it depends on.
class FrugalBuilder {
  const Window &W;
  const BlockGraph &G;
  std::vector<unsigned> Waiting, Unread;
  SmallVector<unsigned> Eager;

  int growth(unsigned N) const;
  void emit(unsigned N);

public:
  std::vector<bool> Done;
  Order Result;

  explicit FrugalBuilder(const Window &W)
      : W(W), G(W.G), Waiting(W.NumPreds), Done(G.size()) {
    for (const Stay &S : W.Stays)
      Unread.push_back(S.Readers.size());
  }

  void demand(unsigned N);
};

} // namespace

/// The registers that \p N takes, less those that it frees. VGPRs, which are
/// scarcer, break a tie.
int FrugalBuilder::growth(unsigned N) const {
  Pressure Growth = W.growth(N, Unread);
  return Growth[Pressure::Vector] ? Growth[Pressure::Vector]
                                  : Growth[Pressure::VGPR];
}

void FrugalBuilder::emit(unsigned N) {
  Done[N] = true;
  Result.push_back(N);
  for (Edge E : G.Nodes[N].Succs)
    if (!E.Carried && !--Waiting[E.Node])
      Eager.push_back(E.Node);
  for (unsigned Id : W.Reads[N])
    if (--Unread[Id] == 1)
      append_range(Eager, W.Stays[Id].Readers);
}

void FrugalBuilder::demand(unsigned Root) {
  SmallVector<unsigned, 32> Stack{Root};
  while (!Stack.empty()) {
    unsigned N = Stack.back();
    if (Done[N]) {
      Stack.pop_back();
    } else if (Waiting[N]) {
      size_t Size = Stack.size();
      for (Edge E : G.Nodes[N].Preds)
        if (!E.Carried && !Done[E.Node])
          Stack.push_back(E.Node);
      // Loads go last, as they hold their registers while the rest is computed.
      auto Key = [&](unsigned P) {
        return std::pair(G.Nodes[P].Timing.Kind == Unit::LDS &&
                             G.Nodes[N].Timing.Kind == Unit::Matrix,
                         P);
      };
      std::sort(Stack.begin() + Size, Stack.end(),
                [&](unsigned A, unsigned B) { return Key(A) > Key(B); });
    } else {
      emit(N);
      while (!Eager.empty())
        if (unsigned Next = Eager.pop_back_val();
            !Done[Next] && !Waiting[Next] && !G.isMatrix(Next) &&
            growth(Next) < 0)
          emit(Next);
    }
  }
}

/// For each node, the most MFMAs with distinct operands on a path to it.
static std::vector<unsigned> matrixDepths(const BlockGraph &G) {
  auto Operand = [&](unsigned N) {
    const MachineOperand &MO = G.Nodes[N].MI->getOperand(1);
    return MO.isReg() ? MO.getReg() : Register();
  };
  std::vector<unsigned> Depth(G.size());
  for (auto [N, Self] : enumerate(G.Nodes))
    for (Edge E : Self.Preds)
      if (!E.Carried) {
        bool Step = G.isMatrix(E.Node) &&
                    !(G.isMatrix(N) && Operand(N) == Operand(E.Node));
        Depth[N] = std::max(Depth[N], Depth[E.Node] + Step);
      }
  return Depth;
}

/// Demands the MFMAs one by one, each time the one that \p Choose picks from
/// the first of those left.
static void demandEach(FrugalBuilder &Builder, Order Pending,
                       function_ref<unsigned(ArrayRef<unsigned>)> Choose) {
  constexpr size_t MaxCandidates = 256;
  while (!Pending.empty()) {
    Builder.demand(Choose(ArrayRef(Pending).take_front(MaxCandidates)));
    erase_if(Pending, [&](unsigned N) { return Builder.Done[N]; });
  }
}

/// The MFMA with least left to load.
static unsigned leastToLoad(const Window &W, const FrugalBuilder &Builder,
                            ArrayRef<unsigned> Candidates) {
  auto Missing = [&](unsigned N) {
    int Lanes = 0;
    for (Edge E : W.G.Nodes[N].Preds)
      if (!E.Carried && !Builder.Done[E.Node]) {
        Unit Kind = W.G.Nodes[E.Node].Timing.Kind;
        if (Kind == Unit::Matrix)
          return INT_MAX;
        // Computed operands may hide a long chain.
        Lanes += std::max(W.Defined[E.Node][Pressure::Vector], 1) *
                 (Kind == Unit::LDS ? 1 : 16);
      }
    return Lanes;
  };
  // An operand is worth more the more MFMAs it would complete.
  auto Gain = [&](unsigned N) {
    int Completed = 0;
    for (Edge E : W.G.Nodes[N].Preds)
      if (!E.Carried && E.Data && !Builder.Done[E.Node])
        for (Edge User : W.G.Nodes[E.Node].Succs)
          Completed += User.Data && W.G.isMatrix(User.Node) &&
                       Missing(User.Node) <= Missing(N);
    return Completed;
  };
  std::pair<int, int> Best{INT_MAX, 0};
  unsigned Chosen = Candidates[0];
  for (unsigned N : Candidates) {
    int Lanes = Missing(N);
    if (Lanes == INT_MAX || Lanes > Best.first)
      continue;
    if (std::pair Score{Lanes, -Gain(N)}; Score < Best) {
      Best = Score;
      Chosen = N;
    }
    if (!Lanes)
      break;
  }
  return Chosen;
}

/// The arithmetic that must still be done before \p Root, up to \p Enough. An
/// MFMA that has to wait for another needs more than enough.
static int arithmeticBefore(const BlockGraph &G, const std::vector<bool> &Done,
                            unsigned Root, int Enough) {
  SmallSetVector<unsigned, 32> Reached;
  Reached.insert(Root);
  int Clocks = 0;
  for (unsigned I = 0; I != Reached.size() && Clocks < Enough; ++I)
    for (Edge E : G.Nodes[Reached[I]].Preds) {
      if (E.Carried || Done[E.Node] || !Reached.insert(E.Node))
        continue;
      const Op &O = G.Nodes[E.Node].Timing;
      if (O.Kind == Unit::Matrix)
        return INT_MAX;
      Clocks += O.Kind == Unit::Vector || O.Kind == Unit::Packed ? O.Busy : 0;
    }
  return Clocks;
}

/// The MFMA with least left to compute.
static unsigned leastToCompute(const Window &W, const FrugalBuilder &Builder,
                               ArrayRef<unsigned> Candidates) {
  int Least = INT_MAX;
  unsigned Chosen = Candidates[0];
  for (unsigned N : Candidates) {
    if (int Clocks = arithmeticBefore(W.G, Builder.Done, N, Least);
        Clocks < Least) {
      Least = Clocks;
      Chosen = N;
    }
    if (!Least)
      break;
  }
  return Chosen;
}

Order cdna::frugalOrder(const Window &W, MatrixOrder Kind) {
  const BlockGraph &G = W.G;
  Order Matrix = sourceOrder(G);
  erase_if(Matrix, [&](unsigned N) { return !G.isMatrix(N); });
  FrugalBuilder Builder(W);
  if (Kind == MatrixOrder::ByDepth) {
    std::vector<unsigned> Depth = matrixDepths(G);
    stable_sort(Matrix,
                [&](unsigned A, unsigned B) { return Depth[A] < Depth[B]; });
  }
  if (Kind == MatrixOrder::ByReuse || Kind == MatrixOrder::ByArithmetic)
    demandEach(Builder, Matrix, [&](ArrayRef<unsigned> Candidates) {
      return Kind == MatrixOrder::ByReuse
                 ? leastToLoad(W, Builder, Candidates)
                 : leastToCompute(W, Builder, Candidates);
    });
  for (unsigned N : Matrix) {
    Builder.demand(N);
    if (Kind == MatrixOrder::ByUse)
      for (Edge E : G.Nodes[N].Succs)
        if (E.Data && !E.Carried && !G.isMatrix(E.Node))
          Builder.demand(E.Node);
  }
  for (auto [N, Self] : enumerate(G.Nodes))
    if (Self.MI->mayStore())
      Builder.demand(N);
  for (auto [N, Self] : enumerate(G.Nodes))
    if (all_of(Self.Succs, [](Edge E) { return E.Carried; }))
      Builder.demand(N);
  return std::move(Builder.Result);
}

Order cdna::leanestOrder(const Window &W) {
  auto Size = [&](const Order &O) {
    Pressure Peak = W.peak(O);
    return Peak[Pressure::Vector] + Peak[Pressure::VGPR] +
           Peak[Pressure::Scalar];
  };
  Order Best = sourceOrder(W.G);
  for (MatrixOrder Kind : MatrixOrders) {
    if (Order O = frugalOrder(W, Kind); Size(O) < Size(Best))
      Best = std::move(O);
    if (!Context::hasMFMA(W.G.MBB))
      break;
  }
  return Best;
}

Deadlines cdna::deadlines(const BlockGraph &G, const Order &O,
                          const DeadlineRules &Rules) {
  constexpr int Unknown = INT_MAX / 2;
  std::vector<int> Deadline(G.size(), Unknown);
  std::array<int, unsigned(Unit::Barrier) + 1> Cursor{};
  // Walking a loop backwards, a successor's latest deadline is the one of the
  // instance that follows.
  int End = 0;
  for (unsigned Round = 0; Round != (G.IsLoop ? 3 : 1); ++Round) {
    End = Cursor[unsigned(Unit::Matrix)];
    for (unsigned N : reverse(O)) {
      const Op &T = G.Nodes[N].Timing;
      Unit Lane = T.Kind == Unit::Packed ? Unit::Vector : T.Kind;
      int Busy = 0, Latency = T.Issue;
      if (Lane == Unit::Matrix) {
        Busy = T.Busy;
        Latency = T.Busy + 4 * Slot;
      } else if (Lane == Unit::Vector) {
        Busy = T.Busy * (1 + G.Nodes[N].Unpackable) * Rules.VectorSlot / Slot;
        Latency = Busy + 2 * Slot;
      } else if (Lane == Unit::LDS) {
        Busy = std::max<int>(T.Busy, T.Issue * Rules.VectorSlot / Slot + Slot);
        Latency = Rules.LDSLatency;
      } else if (Lane == Unit::Memory) {
        Busy = std::max<int>(T.Busy,
                             T.Bytes * Rules.MemoryLatency / BytesInFlight);
        Latency = Rules.MemoryLatency;
      }
      if (Lane == Unit::Vector && !Rules.VectorQueue)
        Busy = 0;
      int Time = End;
      if (Busy)
        Time = std::min(Time, Cursor[unsigned(Lane)] - Busy);
      for (Edge E : G.Nodes[N].Succs) {
        bool Chained = Lane == Unit::Matrix && G.isMatrix(E.Node);
        Time = std::min(Time, Deadline[E.Node] -
                                  (E.Data && !Chained ? Latency : T.Issue));
      }
      Deadline[N] = Time;
      if (Busy)
        Cursor[unsigned(Lane)] = Time;
    }
  }
  return {std::move(Deadline), End - Cursor[unsigned(Unit::Matrix)]};
}

std::optional<Order> cdna::inPlaceOrder(const Context &C, BlockGraph &G) {
  bool Changed = false;
  for (const LaneValue &V : G.Values) {
    if (V.Def == LaneValue::FromOutside || V.Where == Bank::Scalar)
      continue;
    for (Edge Copy : V.Readers) {
      if (Copy.Carried || !G.Nodes[Copy.Node].MI->isCopy())
        continue;
      SmallVector<unsigned> OldReaders;
      for (Edge E : G.Nodes[Copy.Node].Preds)
        if (!E.Carried && !E.Data && int(E.Node) != V.Def)
          OldReaders.push_back(E.Node);
      BitVector Later = G.descendants(V.Def);
      if (any_of(OldReaders, [&](unsigned N) { return Later.test(N); }))
        continue;
      for (unsigned N : OldReaders) {
        G.addEdge(N, V.Def, /*Carried=*/false, /*Data=*/false);
        Changed |= int(N) > V.Def;
      }
    }
  }
  if (!Changed)
    return std::nullopt;
  Order Source = sourceOrder(G);
  return Window(G).sorted(std::vector<int>(Source.begin(), Source.end()));
}
