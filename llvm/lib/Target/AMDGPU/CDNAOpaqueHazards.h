//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Wait states between MFMAs and code that the hazard recogniser cannot see.
///
/// A callee, the caller after a return, and inline assembly all use registers
/// that the allocator chose, so their authors cannot supply the wait states. We
/// assume the worst of them:
///
/// - They read and overwrite at once every vector register they may touch, so
///   the MFMAs and transcendentals in flight on those must finish first.
/// - Their last instruction is a VALU that writes what follows them reads.
///
/// Assembly without vector instructions, such as a comment that pins a
/// register, costs nothing. Waiting for an MFMA inside assembly is left to its
/// author.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAOPAQUEHAZARDS_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAOPAQUEHAZARDS_H

namespace llvm {

class GCNSubtarget;
class MachineInstr;

/// Returns how many wait states must be inserted before \p MI.
int getOpaqueCodeWaitStates(const MachineInstr &MI, const GCNSubtarget &ST);

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAOPAQUEHAZARDS_H
