//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Refuses the targets that are not modelled.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_REPORT_CHIP_H
#define LLVM_TOOLS_CDNA_REPORT_CHIP_H

#include "llvm/Support/Error.h"

namespace llvm::cdnareport {

inline Error otherTarget(const Twine &Name) {
  return createStringError("the code is for " + Name +
                           "; only gfx90a, gfx942 and gfx950 are modelled");
}

inline Error checkChip(StringRef CPU) {
  if (CPU == "gfx90a" || CPU == "gfx942" || CPU == "gfx950")
    return Error::success();
  return otherTarget(CPU);
}

} // namespace llvm::cdnareport

#endif // LLVM_TOOLS_CDNA_REPORT_CHIP_H
