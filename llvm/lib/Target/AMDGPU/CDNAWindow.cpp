//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// One pass through a block, with the registers it needs.
///
//===----------------------------------------------------------------------===//

#include "CDNAWindow.h"
#include <numeric>
#include <queue>

using namespace llvm;
using namespace llvm::cdna;

Window::Window(const BlockGraph &G, TailSet TailNodes)
    : G(G), Tail(std::move(TailNodes)), Defined(G.size()), Reads(G.size()),
      NumPreds(G.size()), Displaced(G.Alternating.empty() ? 0 : G.size()) {
  Stays.reserve(2 * G.Values.size());
  for (const LaneValue &V : G.Values) {
    // By the passes through the window since their definition.
    Stay Ages[] = {{&V, V.Def, false, {}},
                   {&V, LaneValue::FromOutside, false, {}},
                   {&V, LaneValue::FromOutside, false, {}}};
    auto &[New, Old, Older] = Ages;
    bool Outside = V.Def == LaneValue::FromOutside;
    for (Edge Reader : V.Readers)
      Ages[Outside ? 0 : distance(V.Def, Reader.Node, Reader.Carried)]
          .Readers.push_back(Reader.Node);
    if (!Older.Readers.empty()) {
      Old.ToEnd = true;
      Doubled.push_back(V.Reg);
      Stays.push_back(std::move(Older));
    }
    bool Crosses = Old.ToEnd || !Old.Readers.empty();
    if (Crosses) {
      if (!Old.ToEnd && G.Alternating.contains(V.Reg))
        Displaced[V.Def].push_back(Stays.size());
      Stays.push_back(std::move(Old));
    }
    // What the tail defines is defined again after the loop.
    New.ToEnd = Crosses || (V.LiveOut && (Outside || !Tail[V.Def]));
    Stays.push_back(std::move(New));
    if (!Outside)
      Defined[V.Def].add(V.Where, V.Span.Count);
  }
  for (auto [Id, S] : enumerate(Stays))
    if (!S.ToEnd)
      for (unsigned Reader : S.Readers)
        Reads[Reader].push_back(Id);
  for (auto [From, N] : enumerate(G.Nodes))
    for (Edge E : N.Succs)
      NumPreds[E.Node] += holds(From, E);
}

Segment Window::extent(const Stay &S, ArrayRef<unsigned> Position) {
  unsigned First = S.Def == LaneValue::FromOutside ? 0 : Position[S.Def];
  if (S.ToEnd)
    return {First, unsigned(Position.size())};
  unsigned Last = First;
  for (unsigned Reader : S.Readers)
    Last = std::max(Last, Position[Reader]);
  return {First, Last + 1};
}

std::vector<Pressure> Window::profile(const Order &O) const {
  std::vector<unsigned> Position = positions(O);
  std::vector<Pressure> Result(O.size() + 1);
  for (const Stay &S : Stays) {
    Segment Range = extent(S, Position);
    Result[Range.Start].add(S.Of->Where, S.Of->Span.Count);
    Result[Range.End].add(S.Of->Where, -int(S.Of->Span.Count));
  }
  Result.pop_back();
  for (unsigned I = 1; I < Result.size(); ++I)
    for (unsigned K = 0; K != Pressure::NumKinds; ++K)
      Result[I][K] += Result[I - 1][K];
  return Result;
}

Pressure Window::peak(const Order &O) const {
  Pressure Peak;
  for (const Pressure &P : profile(O))
    for (unsigned K = 0; K != Pressure::NumKinds; ++K)
      Peak[K] = std::max(Peak[K], P[K]);
  return Peak;
}

SmallSetVector<Register, 8> Window::twinned(ArrayRef<unsigned> Position) const {
  SmallSetVector<Register, 8> Result(from_range, Doubled);
  for (auto [N, Ids] : enumerate(Displaced))
    for (unsigned Id : Ids)
      if (extent(Stays[Id], Position).End > Position[N])
        Result.insert(Stays[Id].Of->Reg);
  return Result;
}

Order Window::sorted(ArrayRef<int> Key) const {
  using Entry = std::pair<int, unsigned>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> Ready;
  std::vector<unsigned> Waiting = NumPreds;
  for (unsigned N : seq(G.size()))
    if (!Waiting[N])
      Ready.emplace(Key[N], N);
  Order Result;
  while (!Ready.empty()) {
    unsigned N = Result.emplace_back(Ready.top().second);
    Ready.pop();
    for (Edge E : G.Nodes[N].Succs)
      if (holds(N, E) && !--Waiting[E.Node])
        Ready.emplace(Key[E.Node], unsigned(E.Node));
  }
  return Result;
}

std::vector<unsigned> cdna::positions(const Order &O) {
  std::vector<unsigned> Position(O.size());
  for (auto [Index, N] : enumerate(O))
    Position[N] = Index;
  return Position;
}

Order cdna::sourceOrder(const BlockGraph &G) {
  Order Result(G.size());
  std::iota(Result.begin(), Result.end(), 0);
  return Result;
}

void cdna::legalizeTail(const BlockGraph &G, TailSet &Tail) {
  SmallVector<unsigned, 256> Work;
  for (auto [Index, N] : enumerate(G.Nodes))
    if (N.FeedsBranch || !G.CanRotate || !Tail[Index]) {
      Tail[Index] = false;
      Work.push_back(Index);
    }
  auto ToHead = [&](unsigned N) {
    if (std::exchange(Tail[N], false))
      Work.push_back(N);
  };
  while (!Work.empty()) {
    const Node &N = G.Nodes[Work.pop_back_val()];
    for (Edge E : N.Preds)
      if (!E.Carried && (E.Data || !N.IsTest))
        ToHead(E.Node);
    // No physical register is live over the back edge.
    for_each(N.Glued, ToHead);
  }
}
