//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lets swizzled LDS addresses share registers.
///
/// Front ends avoid bank conflicts by addressing each element of a tile as the
/// lane's offset xor a constant, and every such address takes a register. Where
/// the offset is known to have zeros, the xor only adds, and that part fits in
/// the instruction's offset field:
///
///     read(x ^ 0x1010)                 y = x ^ 0x10
///     read(x ^ 0x2010)   x < 0x1000    read(y + 0x1000); read(y + 0x2000)
///
/// LLVM's later passes merge the equal xors and fold the additions.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNASWIZZLES_H
#define LLVM_LIB_TARGET_AMDGPU_CDNASWIZZLES_H

namespace llvm {

class Function;

namespace cdna {

/// Returns whether \p F changed.
bool splitSwizzles(Function &F);

} // namespace cdna
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNASWIZZLES_H
