//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The fork's name and version, as `--version` prints them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAVERSION_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAVERSION_H

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/raw_ostream.h"
#include <mutex>

// The top-level CMakeLists.txt reads the project's version from this line.
#define CDNA_LLVM_VERSION "0.1.0"

namespace llvm {

/// Adds the fork's line to `--version`, however often it is called.
inline void registerCDNAVersionPrinter() {
  static std::once_flag Once;
  std::call_once(Once, [] {
    cl::AddExtraVersionPrinter([](raw_ostream &OS) {
      OS << "  cdna-llvm " CDNA_LLVM_VERSION
            ", a fork for gfx90a, gfx942 and gfx950.\n";
    });
  });
}

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAVERSION_H
