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

#include "CDNAHalves.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;
using namespace llvm::AMDGPU::SDWA;

void cdna::writeHalf(const SIInstrInfo &TII, MachineInstr &Original,
                     unsigned Opcode, ArrayRef<HalfInput> Inputs, int64_t Clamp,
                     const MachineOperand *Low) {
  auto Half = BuildMI(*Original.getParent(), Original, Original.getDebugLoc(),
                      TII.get(Opcode))
                  .add(Original.getOperand(0))
                  .setMIFlags(Original.getFlags());
  for (const HalfInput &Input : Inputs)
    Half.addImm(Input.Modifiers).add(Input.Source);
  Half.addImm(Clamp)
      .addImm(SIOutMods::NONE)
      .addImm(Low ? WORD_1 : DWORD)
      .addImm(Low ? UNUSED_PRESERVE : UNUSED_PAD);
  for (const HalfInput &Input : Inputs)
    Half.addImm(Input.Part);
  if (Low) {
    Half.addUse(Low->getReg(), RegState::Implicit, Low->getSubReg());
    Half->tieOperands(0, Half->getNumOperands() - 1);
  }
  Half->clearKillInfo();
}
