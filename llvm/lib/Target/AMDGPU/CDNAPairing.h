//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Packs pairs of f32 instructions, for loops that are short of issue slots.
///
/// Packed work cannot hide under an MFMA, so front ends avoid it. But where
/// there is more vector work than the MFMAs can hide, the rest is best done
/// packed. So all that can be is packed, and the scheduler unpacks what it
/// hides:
///
///     %a = V_MUL_F32 %s.sub0, %k
///     %b = V_MUL_F32 %s.sub1, %k    =>    %ab = V_PK_MUL_F32 %s.sub0_sub1, %kk
///
/// Two instructions pair if each operand is the same in both or is, or can
/// become, the halves of a register pair. Packed and plain arithmetic round
/// alike.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAPAIRING_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAPAIRING_H

#include "CDNAContext.h"

namespace llvm::cdna {

/// Returns the number of pairs. Coalescing removes the copies that it adds.
unsigned packPairs(const Context &C, MachineBasicBlock &Loop);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAPAIRING_H
