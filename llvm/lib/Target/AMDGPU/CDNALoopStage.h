//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Orders the blocks of a kernel.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNALOOPSTAGE_H
#define LLVM_LIB_TARGET_AMDGPU_CDNALOOPSTAGE_H

#include "CDNABudget.h"
#include "CDNARemarks.h"
#include "llvm/ADT/DenseSet.h"

namespace llvm::cdna {

/// Whether the switches allow any of this stage.
bool isLoopStageEnabled();

class LoopStage {
  Context &C;
  const Budget &B;
  Remarks &Log;
  /// One-block MFMA loops, and the other blocks whose order is ours.
  SmallVector<MachineBasicBlock *, 2> Loops;
  SmallVector<MachineBasicBlock *> Others;

  Pressure leanestPeak(const Liveness &Live, MachineBasicBlock &Loop) const;

public:
  LoopStage(Context &C, const Budget &B, Remarks &Log,
            ArrayRef<MachineBasicBlock *> Blocks);

  /// Reorders blocks so that they need fewer registers and no copies.
  void compact();
  /// Packs arithmetic in loops that have more than their MFMAs can hide.
  void packExcess();
  /// Recomputes or hoists invariants, and parks registers in AGPRs, so that
  /// loops have about \p Headroom registers to schedule with, of which \p
  /// Withheld will be kept from them.
  void makeRoom(int Headroom, int Withheld, DenseSet<Register> &Parked);
  /// Plans and rewrites the loops, within \p Limit. False if one leaves more
  /// than \p Unplaced lanes without a register. Adds the blocks that it makes
  /// to \p Peeled.
  bool pipeline(const Pressure &Limit, unsigned EffortDivisor, bool MayUnroll,
                unsigned Unplaced,
                SmallPtrSetImpl<const MachineBasicBlock *> &Peeled);
  /// Schedules the other blocks, within \p Limit.
  void scheduleRest(const Pressure &Limit) const;
};

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNALOOPSTAGE_H
