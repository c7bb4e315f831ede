//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A saved function body, for backing off from a plan.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNASNAPSHOT_H
#define LLVM_LIB_TARGET_AMDGPU_CDNASNAPSHOT_H

#include "CDNAContext.h"

namespace llvm::cdna {

/// Holds the instructions, edges and register classes. Blocks may be added
/// while it lives, but not removed. Restoring leaves LiveIntervals stale.
class Snapshot {
  struct Block {
    SmallVector<MachineInstr *, 0> Instrs;
    EdgeList Edges;
    SmallVector<MachineBasicBlock *, 2> Preds;
  };

  Context &C;
  DenseMap<MachineBasicBlock *, Block> Blocks;
  std::vector<const TargetRegisterClass *> Classes;
  /// The operands that were traded away, in the order of their use lists.
  std::vector<MachineOperand *> Operands;

public:
  explicit Snapshot(Context &C);
  Snapshot(const Snapshot &) = delete;
  Snapshot &operator=(const Snapshot &) = delete;
  ~Snapshot();

  void restore() const;
  /// Trades the saved instructions for the function's, which must be alike.
  /// Analyses that point to those are good again once they are traded back.
  void exchange();
};

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNASNAPSHOT_H
