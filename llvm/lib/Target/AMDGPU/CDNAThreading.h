//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Removes paths that cannot be taken from behind MFMA loops.
///
/// LLVM gives even a uniform if-else one entry and one exit: the first arm sets
/// a flag, and a join block tests it to skip the second. What only the second
/// arm reads then seems live all through the first, which for a loop can be a
/// whole second set of accumulators. Where each predecessor of the join sets
/// the flag to a constant, the join is doubled and loses its branch:
///
///     loop; f = 0 --+--> if (f) other       loop ------------+--> ..
///     f = -1 -------+                  =>   other -----------+
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNATHREADING_H
#define LLVM_LIB_TARGET_AMDGPU_CDNATHREADING_H

#include "CDNAContext.h"

namespace llvm::cdna {

/// Returns the number of branches removed.
unsigned threadLoopExits(Context &C);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNATHREADING_H
