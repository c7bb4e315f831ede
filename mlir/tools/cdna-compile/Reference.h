//===- Reference.h - Running the input on the CPU -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_CDNA_COMPILE_REFERENCE_H
#define MLIR_TOOLS_CDNA_COMPILE_REFERENCE_H

#include "HostValue.h"

namespace mlir::cdna {

/// Runs function \p Name of \p Input through upstream's lowering to loops.
/// \p Values are its arguments, which it may change, and then its results.
LogicalResult runOnCpu(ModuleOp Input, StringRef Name,
                       MutableArrayRef<HostValue> Values);

} // namespace mlir::cdna

#endif // MLIR_TOOLS_CDNA_COMPILE_REFERENCE_H
