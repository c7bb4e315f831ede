//===- Launch.h - The launch description ----------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_CDNA_COMPILE_LAUNCH_H
#define MLIR_TOOLS_CDNA_COMPILE_LAUNCH_H

#include "CDNA/Chip.h"

namespace mlir::cdna {

SmallVector<LLVM::LLVMFuncOp> kernelsOf(ModuleOp Lowered);

/// The JSON that tells a host how to launch each kernel of a lowered module.
std::string describeLaunches(ModuleOp Lowered, const Chip &Target);

} // namespace mlir::cdna

#endif // MLIR_TOOLS_CDNA_COMPILE_LAUNCH_H
