//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAOPTIONS_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAOPTIONS_H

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

enum class Simplifying {
  None,
  /// Only what frees registers, as the function may well spill.
  Frugal,
  All
};

/// Which instructions may, besides, be replaced by fewer. None, unless \p F has
/// an MFMA loop.
Simplifying maySimplify(Function &F, const GCNSubtarget &ST);

} // namespace cdna
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAOPTIONS_H
