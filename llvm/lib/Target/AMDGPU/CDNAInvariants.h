//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Trades registers against recomputing cheap values.
///
/// Addresses and constants that were hoisted out of a loop hold registers all
/// through it. Where registers are short they are computed again at their uses,
/// cheapest first; where registers are spare, what is left in the loop moves
/// out.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAINVARIANTS_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAINVARIANTS_H

#include "CDNALiveness.h"

namespace llvm::cdna {

/// Moves invariant vector arithmetic out of a one-block loop, so long as that
/// takes at most \p Spare more registers. Returns the instructions moved.
unsigned hoistInvariants(const Context &C, MachineBasicBlock &Loop, int Spare);

/// For each slot, how many registers too many are live.
struct Shortage {
  Profile VGPRs, Vector;
};

/// Recomputes values to reduce \p Short, with at most \p MaxHotLength
/// instructions for each in a hot loop. Returns the number of values.
unsigned recompute(const Context &C, const Liveness &Live, Shortage Short,
                   unsigned MaxHotLength);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAINVARIANTS_H
