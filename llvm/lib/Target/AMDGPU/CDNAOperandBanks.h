//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Which bank each operand needs.
///
/// Legality only. An MFMA's result and C operand may be in either bank, so long
/// as it is the same one; its opcode is made to agree at the end.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAOPERANDBANKS_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAOPERANDBANKS_H

#include "CDNAContext.h"

namespace llvm::cdna {

/// The bank in which \p MO must be, or Bank::Either.
Bank neededBank(const Context &C, const MachineOperand &MO);

/// Whether \p Reg must stay in its bank and gain no copy. Inline assembly may
/// write its results long after it issues, and a register that is only kept
/// alive stands for pressure in its own bank.
bool isPinned(const Context &C, Register Reg);

/// The C operand of \p MI, if that is an MFMA and reads a register there.
MachineOperand *accumulatorInput(const Context &C, MachineInstr &MI);

/// Turns moves between the banks into plain copies and constants.
void generalizeMoves(const Context &C);

/// Gives each instruction the opcode for the banks of its registers.
void matchOpcodesToBanks(const Context &C);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAOPERANDBANKS_H
