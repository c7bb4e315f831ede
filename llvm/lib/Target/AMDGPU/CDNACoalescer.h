//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps values in place.
///
/// LLVM's coalescer stops at the border between the banks, and does not know
/// that an MFMA is cheapest when its result replaces its C operand. This one
/// joins, hottest first, both sides of every copy and of every such MFMA:
///
///     %1 = MFMA %a, %b, %0          %0 = MFMA %a, %b, %0
///     %2:vreg = COPY %1       =>    use %0
///     use %2
///
/// Two registers are joined unless one is written, other than by a copy of the
/// other, while the other is live. The result may break operand constraints
/// until banks are chosen.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNACOALESCER_H
#define LLVM_LIB_TARGET_AMDGPU_CDNACOALESCER_H

#include "CDNAContext.h"

namespace llvm::cdna {

enum class Joining { AcrossBanks, WithinBanks };

/// Returns the number of joins.
unsigned coalesce(const Context &C, Joining Scope);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNACOALESCER_H
