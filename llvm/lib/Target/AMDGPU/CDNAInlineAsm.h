//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the text of inline assembly tells of it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAINLINEASM_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAINLINEASM_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {

class MachineInstr;

namespace cdna {

/// Whether \p MI is assembly with a mnemonic that starts with one of \p
/// Prefixes.
bool hasMnemonic(const MachineInstr &MI, ArrayRef<StringRef> Prefixes);

/// The number of instructions in \p MI if it is plain arithmetic, or else zero.
/// Such assembly is not volatile, and each lane computes virtual vector
/// registers from its own operands. It can move like any instruction.
unsigned countPlainArithmetic(const MachineInstr &MI);

/// Whether \p MI is any other assembly. That may deliver its results late.
bool isOpaqueAssembly(const MachineInstr &MI);

} // namespace cdna
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAINLINEASM_H
