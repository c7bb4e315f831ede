//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Applies orders and loop plans.
///
/// Each of these leaves the graph that it is given stale.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNABLOCKREWRITER_H
#define LLVM_LIB_TARGET_AMDGPU_CDNABLOCKREWRITER_H

#include "CDNALoopPlanner.h"
#include "CDNAUnrolling.h"

namespace llvm::cdna {

/// Keeps later passes from reordering \p MBB, or from merging it with its
/// peeled copy. A seal is a scheduling barrier that may not be merged, and
/// emits nothing.
void seal(const Context &C, MachineBasicBlock &MBB);

void applyOrder(const BlockGraph &G, const Order &O);

/// Applies \p S, with its waits and unpacking, and seals the block.
void applySchedule(const Context &C, const BlockGraph &G, const Schedule &S);

/// Also peels the first head and the last tail, and unrolls the loop if there
/// are twins. The test at the end of the first head may skip the loop. Returns
/// the new blocks.
SmallVector<MachineBasicBlock *, 4>
applyLoopPlan(Context &C, const LoopPlan &Plan, const Twins &Pairs);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNABLOCKREWRITER_H
