//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The dependences and values of one block, as plain data.
///
/// Unlike a ScheduleDAG it covers a whole block, boundaries included, and in a
/// one-block loop it has the edges from each iteration to the next. Registers
/// are reused in place, so a value's readers come before its next definition;
/// or, if two registers may take turns to hold it, before the one after that.
///
/// Every memory access keeps its side of every barrier, fence and wait. Stores
/// to one kind of memory keep their order, and so do all accesses where the
/// source counts them with a wait.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNABLOCKGRAPH_H
#define LLVM_LIB_TARGET_AMDGPU_CDNABLOCKGRAPH_H

#include "CDNALiveness.h"
#include "CDNATimingModel.h"

namespace llvm::cdna {

struct Edge {
  unsigned Node : 30;
  /// The successor belongs to the next iteration.
  unsigned Carried : 1;
  /// The successor needs the predecessor's result.
  unsigned Data : 1;
};

/// A result that arrives late, or needs wait states before it is read.
struct Input {
  unsigned Producer;
  bool Carried;
  int WaitStates;
};

struct Node {
  MachineInstr *MI = nullptr;
  Op Timing;
  /// Packed float arithmetic that two plain instructions could replace.
  bool Unpackable = false;
  bool FeedsBranch = false;
  /// It only sets the flags for the block's branch. Other users of the flags go
  /// before it, whichever iteration they belong to.
  bool IsTest = false;
  SmallVector<Edge, 4> Preds, Succs;
  SmallVector<Input, 3> Inputs;
  /// The readers of the physical registers that it writes.
  SmallVector<unsigned, 0> Glued;
};

/// What some lanes of a register hold, from a definition to its last reader.
/// An instruction that updates lanes in place is only a reader.
struct LaneValue {
  static constexpr int FromOutside = -1;

  Register Reg;
  Lanes Span;
  Bank Where = Bank::Either;
  int Def = FromOutside;
  /// Still needed when the block is left, or throughout if FromOutside.
  bool LiveOut = false;
  SmallVector<Edge, 2> Readers;
};

struct BlockGraph {
  MachineBasicBlock &MBB;
  bool IsLoop;
  /// Whether work may move over the back edge.
  bool CanRotate;
  /// Whether loads return in order, so that waits can be counted ahead.
  bool CanCountWaits = true;
  /// In source order, without the terminators.
  std::vector<Node> Nodes;
  std::vector<LaneValue> Values;

  /// The registers that may take turns with a twin.
  DenseSet<Register> Alternating;

  BlockGraph(const Context &C, const Liveness &Live, MachineBasicBlock &MBB,
             bool Alternate = false);

  unsigned size() const { return Nodes.size(); }
  bool isMatrix(unsigned N) const {
    return Nodes[N].Timing.Kind == Unit::Matrix;
  }
  /// The nodes that must follow \p From within an iteration, and itself.
  BitVector descendants(unsigned From) const;
  void addEdge(unsigned From, unsigned To, bool Carried, bool Data);
};

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNABLOCKGRAPH_H
