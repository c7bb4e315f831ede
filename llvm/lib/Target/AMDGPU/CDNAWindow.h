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
/// A rotated loop runs the tail of one iteration together with the head of the
/// next:
///
///     head; while (more) { tail; head }; tail
///
/// The window is that body. It holds each node once, and only the edges between
/// the instances that it holds. With an empty tail it is the block as written.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAWINDOW_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAWINDOW_H

#include "CDNABlockGraph.h"
#include "llvm/ADT/SetVector.h"

namespace llvm::cdna {

/// Nodes in the order in which they issue.
using Order = std::vector<unsigned>;
/// For each node, whether it is in the tail.
using TailSet = std::vector<uint8_t>;

/// The stretch of a window in which a value holds its registers. A value that
/// crosses the back edge has two, and one that crosses it twice has three.
struct Stay {
  const LaneValue *Of;
  /// The node that starts it, or LaneValue::FromOutside.
  int Def;
  bool ToEnd;
  SmallVector<unsigned, 4> Readers;
};

class Window {
public:
  const BlockGraph &G;
  TailSet Tail;
  std::vector<Stay> Stays;
  /// For each node, the registers that it starts to hold, and the stays that it
  /// reads and that end in the window.
  std::vector<Pressure> Defined;
  std::vector<SmallVector<unsigned, 4>> Reads;
  std::vector<unsigned> NumPreds;
  /// For each node, the stays that it needs a twin register to overlap.
  std::vector<SmallVector<unsigned, 1>> Displaced;
  /// The registers that need a twin in any order.
  SmallVector<Register, 0> Doubled;

  Window(const BlockGraph &G, TailSet Tail);
  explicit Window(const BlockGraph &G) : Window(G, TailSet(G.size())) {}

  /// The passes through the window from an instance of \p From to that of \p To
  /// in the same iteration, or if \p Carried, in the next.
  int distance(unsigned From, unsigned To, bool Carried) const {
    return Carried + Tail[To] - Tail[From];
  }
  /// Whether \p E, which leaves \p From, joins two instances in the window.
  bool holds(unsigned From, Edge E) const {
    return !distance(From, E.Node, E.Carried);
  }

  /// The registers that \p N takes, less those that it frees, given how many
  /// readers each stay has left.
  Pressure growth(unsigned N, ArrayRef<unsigned> Unread) const {
    Pressure Growth = Defined[N];
    for (unsigned Id : Reads[N])
      if (Unread[Id] == 1)
        Growth.add(Stays[Id].Of->Where, -int(Stays[Id].Of->Span.Count));
    return Growth;
  }
  /// The positions in \p Position from the start of \p S to its end.
  static Segment extent(const Stay &S, ArrayRef<unsigned> Position);
  /// The registers held at each position of \p O.
  std::vector<Pressure> profile(const Order &O) const;
  Pressure peak(const Order &O) const;
  /// The registers that need a twin if the nodes have these positions.
  SmallSetVector<Register, 8> twinned(ArrayRef<unsigned> Position) const;

  /// A legal order that follows \p Key where it can.
  Order sorted(ArrayRef<int> Key) const;
};

/// For each node, its position in \p O.
std::vector<unsigned> positions(const Order &O);
Order sourceOrder(const BlockGraph &G);

/// Shrinks \p Tail until the loop can be rotated with it: the head must hold
/// the loop's test, and everything that its own nodes depend on.
void legalizeTail(const BlockGraph &G, TailSet &Tail);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAWINDOW_H
