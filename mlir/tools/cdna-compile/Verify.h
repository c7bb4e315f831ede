//===- Verify.h - Checking a kernel against its source --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_CDNA_COMPILE_VERIFY_H
#define MLIR_TOOLS_CDNA_COMPILE_VERIFY_H

#include "CDNA/Upstream.h"

namespace mlir::cdna {

/// Runs a lowered kernel's code object on cdna-sim and its function in \p Input
/// on the CPU, on the same random data, and compares what they leave.
LogicalResult verifyKernel(ModuleOp Input, LLVM::LLVMFuncOp Kernel,
                           StringRef CodeObject, ArrayRef<int64_t> Sizes,
                           uint64_t Seed);

} // namespace mlir::cdna

#endif // MLIR_TOOLS_CDNA_COMPILE_VERIFY_H
