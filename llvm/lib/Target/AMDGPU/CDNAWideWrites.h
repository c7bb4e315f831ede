//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Halves LDS writes that are too long to hide under an MFMA.
///
/// A 16-byte write holds its wave for 20 clocks, and a 4-pass MFMA hides 12.
/// Two 8-byte writes hide under two MFMAs. Unless the write was a pair already,
/// each half uses every other pair of banks, so the LDS is taken to spend twice
/// as long on it. Writes are halved only if the LDS and the wave both have time
/// to spare.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAWIDEWRITES_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAWIDEWRITES_H

#include "CDNAContext.h"

namespace llvm::cdna {

/// Returns the number of writes halved.
unsigned halveWideWrites(const Context &C, MachineBasicBlock &Loop);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAWIDEWRITES_H
