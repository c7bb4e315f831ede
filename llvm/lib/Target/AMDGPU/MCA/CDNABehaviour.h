//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What llvm-mca takes from the timing model. Each function returns null, or
/// does nothing, for a chip that the model does not cover.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_MCA_CDNABEHAVIOUR_H
#define LLVM_LIB_TARGET_AMDGPU_MCA_CDNABEHAVIOUR_H

#include "llvm/MCA/CustomBehaviour.h"

namespace llvm::cdna {

/// Gives instructions the model's latencies.
mca::InstrumentManager *createInstrumentManager(const MCSubtargetInfo &STI,
                                                const MCInstrInfo &MII);

/// Frees \p Inst from the ordering rules that llvm-mca has for CPUs.
void relaxOrder(mca::Instruction &Inst, const MCSubtargetInfo &STI);

/// Holds each instruction back until the model would issue it.
mca::CustomBehaviour *createBehaviour(const MCSubtargetInfo &STI,
                                      const mca::SourceMgr &Source,
                                      const MCInstrInfo &MII);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_MCA_CDNABEHAVIOUR_H
