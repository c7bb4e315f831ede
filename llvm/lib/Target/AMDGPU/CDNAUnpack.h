//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Packed float arithmetic as two plain instructions.
///
/// A packed instruction never runs under an MFMA, while its two halves do, with
/// the same result in each lane.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAUNPACK_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAUNPACK_H

#include "CDNAContext.h"

namespace llvm::cdna {

bool canUnpack(const Context &C, const MachineInstr &MI);

/// Replaces \p MI, which canUnpack() has accepted.
void unpack(const Context &C, MachineInstr &MI);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAUNPACK_H
