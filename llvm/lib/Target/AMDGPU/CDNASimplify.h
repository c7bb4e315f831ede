//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Cheaper IR for the same bits.
///
/// Where a loop has more instructions than its MFMAs can hide, no order helps,
/// and each instruction saved is a slot gained. Each function returns whether
/// it changed anything.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNASIMPLIFY_H
#define LLVM_LIB_TARGET_AMDGPU_CDNASIMPLIFY_H

namespace llvm {

class Function;

namespace cdna {

/// Carries whole dwords through phis in place of their bytes. In
/// CDNANarrowFields.cpp, as is the next.
bool joinBytePhis(Function &F);

/// Converts bit fields to floats directly.
bool convertFieldsDirectly(Function &F);

/// Chooses between dwords in place of their high halves. In CDNASelects.cpp, as
/// is the next.
bool selectBeforeShifts(Function &F);

/// Lets the comparisons of a mask share one subtraction.
bool shareMaskDistances(Function &F);

/// Steps sums in place of their varying terms. In CDNAInductions.cpp.
bool stepWholeSums(Function &F);

} // namespace cdna
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNASIMPLIFY_H
