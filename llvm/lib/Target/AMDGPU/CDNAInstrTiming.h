//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What machine instructions will cost once they are lowered.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAINSTRTIMING_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAINSTRTIMING_H

#include "CDNAContext.h"
#include "CDNATimingModel.h"

namespace llvm::cdna {

/// Like describe(), and also for copies, fences and other pseudos.
Op timingOf(const Context &C, const MachineInstr &MI);

/// The wait states that the hazard recognizer will demand between \p Producer
/// and an instruction that reads its result in \p Use. Only an estimate: the
/// recognizer, not this, keeps the code correct.
int waitStatesBefore(const Context &C, const MachineInstr &Producer,
                     const Op &Timing, const MachineOperand &Use);

/// The clocks for which a block holds each resource, in any order.
struct Load {
  int Matrix = 0, VectorPort = 0, LDS = 0, Memory = 0, Issue = 0;

  Load(const Context &C, const MachineBasicBlock &MBB);
  /// No order of the block is faster than this, with \p Waves on a SIMD.
  int bound(unsigned Waves) const {
    return std::max({Matrix, VectorPort, LDS, Memory, Issue / int(Waves)});
  }
};

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAINSTRTIMING_H
