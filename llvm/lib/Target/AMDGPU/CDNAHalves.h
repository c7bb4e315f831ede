//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Instructions on 16-bit floats that write either half of a register.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAHALVES_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAHALVES_H

#include "SIInstrInfo.h"

namespace llvm::cdna {

struct HalfInput {
  MachineOperand Source;
  int64_t Modifiers;
  AMDGPU::SDWA::SdwaSel Part;
};

/// Puts an SDWA instruction before \p Original, with that one's flags and
/// result. If \p Low is given, the new instruction writes the high half and
/// keeps the low half of \p Low. Otherwise it writes the low half.
void writeHalf(const SIInstrInfo &TII, MachineInstr &Original, unsigned Opcode,
               ArrayRef<HalfInput> Inputs, int64_t Clamp,
               const MachineOperand *Low);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAHALVES_H
