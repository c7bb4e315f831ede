//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps the private variables of unoptimised MFMA code in registers.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAPRIVATEOPERANDS_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAPRIVATEOPERANDS_H

namespace llvm {

class Function;

namespace cdna {

/// Returns whether \p F changed. Its control flow never does.
bool promotePrivateOperands(Function &F);

} // namespace cdna
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAPRIVATEOPERANDS_H
