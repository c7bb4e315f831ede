//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// How many waves of a kernel a SIMD holds, and why no more.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_REPORT_OCCUPANCY_H
#define LLVM_TOOLS_CDNA_REPORT_OCCUPANCY_H

#include "Program.h"

namespace llvm::cdnareport {

struct Occupancy {
  /// Workgroups with a wave on the fullest SIMD; zero if none fits.
  unsigned Groups = 1;
  unsigned WavesPerGroup = 1;
  StringRef Limit = "unknown";

  unsigned waves() const { return Groups * WavesPerGroup; }
};

/// \p LDSBytes is static and dynamic LDS together.
Occupancy computeOccupancy(const Resources &Needs, uint64_t LDSBytes,
                           StringRef CPU);

} // namespace llvm::cdnareport

#endif // LLVM_TOOLS_CDNA_REPORT_OCCUPANCY_H
