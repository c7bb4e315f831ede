//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Shows a loop with conditional code to the planner as one block.
///
/// The blocks that run on every iteration form the loop's spine. A region is
/// what lies between two of them, from the instruction that saves the exec
/// mask, or the branch, to the one that restores the mask. Folding replaces
/// each region by a stand-in that reads and writes the same lanes:
///
///     a; if (c) { x = load }; b    =>    a; x = STAND-IN c, x; b
///
/// The stand-in is scheduled, rotated and peeled like any instruction, and each
/// copy of it is then expanded again. While it is folded, registers may be
/// replaced but not joined, as the stand-in hides when it reads and writes
/// them.
///
/// Declined: loops with a second exit, an inner loop, or MFMAs that do not run
/// on every iteration.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAFOLDING_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAFOLDING_H

#include "CDNALiveness.h"

namespace llvm::cdna {

class Folding {
  /// A region's share of one block, out of the function.
  struct Piece {
    MachineBasicBlock *From;
    SmallVector<MachineInstr *, 0> Instrs;
    EdgeList Edges;
    /// How often it runs for each run of the region.
    float Share;
  };
  struct Region {
    SmallVector<Piece, 3> Pieces;
    /// The registers of its stand-in's operands, as they were at first.
    SmallVector<Register> Names;
  };

  Context &C;
  std::vector<Region> Regions;

  MachineInstr *makeStandIn(Region &R, const Liveness &Live);
  void expand(MachineInstr &StandIn,
              SmallPtrSetImpl<const MachineBasicBlock *> &Added);

public:
  explicit Folding(Context &C) : C(C) {}
  Folding(const Folding &) = delete;
  Folding &operator=(const Folding &) = delete;
  ~Folding();

  /// Moves all of \p L into its header, and leaves its other blocks empty and
  /// unreachable. Returns why that cannot be done; empty if it is done.
  StringRef fold(MachineLoop &L);
  /// Expands every stand-in, and adds the new blocks to \p Added.
  void unfold(SmallPtrSetImpl<const MachineBasicBlock *> &Added);
};

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAFOLDING_H
