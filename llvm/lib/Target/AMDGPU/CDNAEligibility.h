//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Which functions and blocks the stages may touch.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAELIGIBILITY_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAELIGIBILITY_H

#include "CDNAContext.h"

namespace llvm::cdna {

/// Why the function must be left to LLVM as it is; empty if it need not be.
std::string whyUnsupported(const Context &C);

/// Why the order of \p MBB is the author's or LLVM's to decide; empty if it is
/// ours.
StringRef whyNotOurs(const Context &C, const MachineBasicBlock &MBB);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAELIGIBILITY_H
