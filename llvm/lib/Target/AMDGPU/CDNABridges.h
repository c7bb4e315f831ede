//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Copies for the operands that cannot reach a register's bank.
///
/// A register lives in one bank. Operands that need the other use a temporary
/// there, which neighbouring operands share, and only the lanes that they touch
/// are copied:
///
///     %0.sub1 = V_ADD %0.sub1, ..         %t:vgpr = COPY %0.sub1
///     V_CMP %0.sub1, ..             =>    %t = V_ADD %t, ..
///                                         %0.sub1:areg = COPY %t
///                                         V_CMP %t, ..
///
/// Every copy sits beside its operand, under the same exec mask. Sharing over
/// longer distances costs registers, and is left to CDNACopySharing.h.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNABRIDGES_H
#define LLVM_LIB_TARGET_AMDGPU_CDNABRIDGES_H

#include "CDNALiveness.h"

namespace llvm::cdna {

/// Operands of one register, close together in one block, with one temporary.
struct Bridge {
  /// The lanes that the temporary stands for, and where it is live.
  Lanes Span;
  Segment Range;
  /// Each operand, with the mask of lanes to copy before it or after it.
  SmallVector<std::pair<MachineOperand *, uint32_t>, 2> Operands;

  unsigned numCopies() const;
};

class BridgePlanner {
  const Context &C;
  const Liveness &Live;
  /// For each instruction, a number that changes with the block or exec mask.
  std::vector<unsigned> Epoch;

public:
  BridgePlanner(const Context &C, const Liveness &Live);

  /// The bridges for those operands of \p Reg that \p IsFar selects.
  SmallVector<Bridge, 0> plan(Register Reg,
                              function_ref<bool(MachineOperand &)> IsFar) const;
};

struct InsertedBridges {
  unsigned NumCopies = 0, NumHotCopies = 0;
  /// The temporaries that one copy defines and that are only read.
  SmallVector<Register> ReadOnly;
};

/// Makes every operand legal, given the banks that the registers now have.
InsertedBridges insertBridges(const Context &C);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNABRIDGES_H
