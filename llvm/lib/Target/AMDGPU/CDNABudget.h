//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// How many registers a function may use.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNABUDGET_H
#define LLVM_LIB_TARGET_AMDGPU_CDNABUDGET_H

#include "CDNALiveness.h"

namespace llvm::cdna {

/// Holds the least number of AGPRs, and optionally the most.
inline constexpr char SplitAttribute[] = "amdgpu-agpr-alloc";

struct Budget {
  Pressure Limit;
  /// The waves on a SIMD that these limits keep, and how many of them belong to
  /// one workgroup.
  unsigned Waves = 1, WavesPerGroup = 1;
  /// Whether LLVM's allocator has no more registers than these either.
  bool IsHard = true;
};

/// The waves on a SIMD that \p Registers vector registers allow, within what
/// the function's attributes and LDS do.
unsigned wavesWith(const Context &C, unsigned Registers);

/// The budget for \p Waves waves, split between the banks to suit the operands
/// that need AGPRs.
Budget makeBudget(const Context &C, unsigned Waves);

/// Lets LLVM's allocator use the VGPRs and AGPRs of \p Limit.
void applyBankSplit(const Context &C, const Pressure &Limit);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNABUDGET_H
