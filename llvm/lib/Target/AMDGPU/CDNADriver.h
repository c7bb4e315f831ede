//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs our stages on a function, around LLVM's own.
///
/// Values are first joined in place. The loops are then planned, with banks
/// left open; banks and registers follow; and LLVM schedules the blocks that
/// are not ours, knowing the true pressure of each bank. A plan whose registers
/// do not fit is undone and made again with more to spare. It may then spill,
/// but under half the lanes that LLVM's own order has in excess. The last
/// resort is the function as it came, through LLVM's scheduler alone.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNADRIVER_H
#define LLVM_LIB_TARGET_AMDGPU_CDNADRIVER_H

#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {

class MachineBasicBlock;
struct MachineSchedContext;

namespace cdna {

using BlockFilter = function_ref<bool(const MachineBasicBlock &)>;

/// \p RunStock runs LLVM's scheduler on the chosen blocks. With \p BanksOnly it
/// orders them all, because the author has chosen a strategy.
void optimize(MachineSchedContext &Pass, bool BanksOnly,
              function_ref<void(BlockFilter)> RunStock);

} // namespace cdna
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNADRIVER_H
