//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// One copy for all the readers of a value.
///
/// Bridge copies of the same lanes become one, at the nearest point that
/// dominates them and outside as many loops as possible. They stay apart if the
/// lanes are written on a path from that point to one of them, or if the longer
/// life of the temporary would pass a register limit.
///
/// The point comes after its block's exec mask is restored and before it is
/// narrowed, so every thread that reaches a reader has made the copy.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNACOPYSHARING_H
#define LLVM_LIB_TARGET_AMDGPU_CDNACOPYSHARING_H

#include "CDNAContext.h"

namespace llvm::cdna {

/// Shares the copies that define \p Temporaries. Returns the lanes saved.
unsigned shareCopies(const Context &C, ArrayRef<Register> Temporaries,
                     const Pressure &Limit);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNACOPYSHARING_H
