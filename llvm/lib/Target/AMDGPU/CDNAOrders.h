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

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAORDERS_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAORDERS_H

#include "CDNAWindow.h"

namespace llvm::cdna {

/// Sequences in which a block's MFMAs could run.
enum class MatrixOrder {
  Source,
  /// Each accumulator takes one step before any takes the next.
  ByDepth,
  /// Whichever needs the fewest registers loaded for it.
  ByReuse,
  /// As in the source, but each result is used up as soon as it is complete.
  ByUse,
  /// Whichever needs the least arithmetic done for it.
  ByArithmetic,
};
inline constexpr MatrixOrder MatrixOrders[] = {
    MatrixOrder::Source, MatrixOrder::ByDepth, MatrixOrder::ByReuse,
    MatrixOrder::ByUse, MatrixOrder::ByArithmetic};

/// An order of the unrotated block that needs few registers: everything is
/// computed just before it is needed, or as soon as it frees more than it
/// takes.
Order frugalOrder(const Window &W, MatrixOrder Kind);

/// Of the frugal orders and the source's, the one that needs fewest registers.
Order leanestOrder(const Window &W);

struct DeadlineRules {
  int MemoryLatency = FastMemory;
  int LDSLatency = 2 * cdna::LDSLatency;
  /// The clocks to allow for a slot of vector work, which MFMAs interrupt.
  int VectorSlot = 6;
  /// Whether vector work has to take turns, as it really does.
  bool VectorQueue = true;
};

struct Deadlines {
  std::vector<int> Clock;
  /// In a loop, the clocks from one iteration to the next.
  int Period = 0;
};

/// The latest clock at which each node can issue without delaying another, if
/// each unit works through its share of \p O in order. Only differences between
/// the results mean anything.
Deadlines deadlines(const BlockGraph &G, const Order &O,
                    const DeadlineRules &Rules);

/// An order in which values that are copied at the end of an iteration are
/// defined after the last reader of the register they go to, if there are any.
std::optional<Order> inPlaceOrder(const Context &C, BlockGraph &G);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAORDERS_H
