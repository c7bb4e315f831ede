//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps a fence's waits alive while SIInsertWaitcnts iterates.
///
/// That pass weakens or erases a soft wait, in place, by what is pending at its
/// first visit. In a loop the back edge is not yet known then, so in
///
///     loop: fence; s_barrier; ds_read; ds_write; branch loop
///
/// the barrier would not wait for the previous iteration's write. Putting the
/// original waits back before each later visit lets the pass judge them again;
/// it merges them with what it has made of them so far.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNASOFTWAITS_H
#define LLVM_LIB_TARGET_AMDGPU_CDNASOFTWAITS_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {

class MachineBasicBlock;
class MachineInstr;

class CDNASoftWaits {
public:
  /// Call before each visit to \p MBB. \p IsWait must hold for whatever the
  /// pass may erase.
  void prepare(MachineBasicBlock &MBB,
               function_ref<bool(MachineInstr &)> IsWait);

private:
  struct SoftWait {
    /// A copy that is in no block. The function owns its memory.
    const MachineInstr *Original;
    /// What the wait precedes, or null at the end of the block.
    MachineInstr *Anchor;
  };
  DenseMap<const MachineBasicBlock *, SmallVector<SoftWait, 0>> Visited;
};

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNASOFTWAITS_H
