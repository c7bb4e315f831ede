//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Judges from IR whether a function is likely to spill.
///
/// In a function that spills, any change may by chance spill more, and a change
/// to IR cannot be taken back. The estimate counts the phis and the vectors
/// that are live on entry to each block of a loop, as no order can free those.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNACROWDING_H
#define LLVM_LIB_TARGET_AMDGPU_CDNACROWDING_H

namespace llvm {

class Function;
class GCNSubtarget;
class Instruction;

namespace cdna {

bool isMFMA(const Instruction &I);

enum class Simplifying {
  /// The function has no MFMA loop, or is likely to spill.
  None,
  /// Registers are short, so only what frees some.
  Frugal,
  All
};

Simplifying roomToSimplify(Function &F, const GCNSubtarget &ST);

} // namespace cdna
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNACROWDING_H
