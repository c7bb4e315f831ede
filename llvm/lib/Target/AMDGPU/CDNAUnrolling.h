//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Unrolls a loop once, so that two registers can take turns to hold a value.
///
/// A load cannot pass a barrier, so where it reuses its register, all MFMAs
/// that read the last value must come before that barrier too, and none is left
/// to hide it. With a twin register they may come later:
///
///     head
///     while (more) {
///       tail(a); head(b)
///       if (!more) { a = b; break }
///       tail(b); head(a)
///     }
///     tail(a)
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAUNROLLING_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAUNROLLING_H

#include "CDNAWindow.h"

namespace llvm::cdna {

/// The operands of MFMAs in \p G that could have a twin: each lane has one
/// value, and each instruction takes all of its lanes from one iteration.
DenseSet<Register> mayAlternate(const Context &C, const BlockGraph &G);

/// Odd iterations, and the code around the loop, define the original register.
/// Even ones define its twin.
class Twins {
  Context &C;
  const Window &W;
  /// Both ways round.
  DenseMap<Register, Register> Other;

  void exchangeNames(MachineBasicBlock &MBB) const;
  void copy(MachineBasicBlock &MBB, Register To, Register From,
            Lanes Span) const;
  void exchangeValues(MachineBasicBlock &MBB) const;

public:
  /// Creates the twins that the order \p O of \p W needs.
  Twins(Context &C, const Window &W, const Order &O);

  bool empty() const { return Other.empty(); }
  unsigned size() const { return Other.size() / 2; }
  bool contains(Register Reg) const { return Other.contains(Reg); }

  /// Makes the loop's block the tail of an even iteration and the head of an
  /// odd one.
  void nameFirstPass() const;

  /// Finishes the loop once \p Head and \p Tail have been peeled from that
  /// block. Returns the second pass, and the way out of the first.
  std::pair<MachineBasicBlock *, MachineBasicBlock *>
  unroll(MachineBasicBlock &Head, MachineBasicBlock &Tail) const;
};

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAUNROLLING_H
