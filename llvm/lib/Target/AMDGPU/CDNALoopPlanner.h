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
/// A recipe names a tail, a key for each node and a policy, and the list
/// scheduler turns it into an order. Its cost is the modelled clocks of an
/// iteration, for fast and for slow memory, and it counts only if its registers
/// can be packed.
///
/// The search scores a grid of recipes, without twin registers and with them,
/// and then mutates the best few, keeping what is no worse.
/// It stops after a number of trials that depends only on the size of the loop,
/// or when the busiest unit is full. Its random numbers are seeded, so the
/// result is the same on every run. It changes no code.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNALOOPPLANNER_H
#define LLVM_LIB_TARGET_AMDGPU_CDNALOOPPLANNER_H

#include "CDNARecipes.h"

namespace llvm::cdna {

struct LoopPlan {
  std::shared_ptr<const Shape> Form;
  Schedule Body;
  /// Modelled clocks of an iteration, with fast memory.
  double Clocks = 0, MatrixClocks = 0;
  unsigned Trials = 0;
};

/// \p Graphs are alternatives for one loop, the plainest first. Nothing if no
/// order was found that fits the registers as well as \p Conditions ask.
std::optional<LoopPlan> planLoop(const Context &C, ArrayRef<BlockGraph> Graphs,
                                 const LoopConditions &Conditions);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNALOOPPLANNER_H
