//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lets a value have one bank in a loop, and others before and after it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNASPLITTING_H
#define LLVM_LIB_TARGET_AMDGPU_CDNASPLITTING_H

#include "CDNAContext.h"

namespace llvm::cdna {

/// Gives the registers that need VGPRs inside hot loops other names there, with
/// copies at the loops' borders. Coalescing removes those that change no bank.
void splitAroundHotLoops(const Context &C);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNASPLITTING_H
