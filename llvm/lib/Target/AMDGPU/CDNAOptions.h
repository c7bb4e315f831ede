//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAOPTIONS_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAOPTIONS_H

#include "CDNACrowding.h"

namespace llvm {

class Function;
class GCNSubtarget;

namespace cdna {

/// The name under which every remark of the fork is filed.
inline constexpr char RemarkPass[] = "amdgpu-cdna";

/// Whether the target and the switches allow the fork's optimisations in \p F.
/// Each optimisation also requires that \p F holds an MFMA.
bool isEnabled(const Function &F, const GCNSubtarget &ST);

/// Whether they allow them, and \p F holds an MFMA.
bool isOurs(const Function &F, const GCNSubtarget &ST);

/// Which instructions may, besides, be replaced by fewer.
Simplifying maySimplify(Function &F, const GCNSubtarget &ST);

} // namespace cdna
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAOPTIONS_H
