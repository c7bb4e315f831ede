//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// LLVM 23's triples for our chips, such as amdgpu9.50-amd-amdhsa.
///
/// They parse as Triple::amdgcn and keep their spelling, which implies the CPU.
/// A target machine or subtarget is made with the amdgcn spelling, so its
/// output is that of -mtriple=amdgcn-... -mcpu=gfx950, which today's runtimes
/// load.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TARGETPARSER_CDNATRIPLE_H
#define LLVM_TARGETPARSER_CDNATRIPLE_H

#include "llvm/ADT/StringSwitch.h"
#include "llvm/TargetParser/Triple.h"

namespace llvm {

/// Returns the CPU that an architecture name implies, or an empty string.
inline StringRef getCDNAImpliedCPU(StringRef ArchName) {
  return StringSwitch<StringRef>(ArchName)
      .Case("amdgpu9.0a", "gfx90a")
      .Case("amdgpu9.42", "gfx942")
      .Case("amdgpu9.50", "gfx950")
      .Default("");
}

/// Returns \p CPU if it is given, and otherwise the one that \p TT implies.
inline StringRef resolveCDNACPU(const Triple &TT, StringRef CPU) {
  return CPU.empty() ? getCDNAImpliedCPU(TT.getArchName()) : CPU;
}

/// Returns \p TT without a CPU in its architecture name.
inline Triple resolveCDNATriple(Triple TT) {
  if (!getCDNAImpliedCPU(TT.getArchName()).empty())
    TT.setArch(Triple::amdgcn);
  return TT;
}

} // namespace llvm

#endif // LLVM_TARGETPARSER_CDNATRIPLE_H
