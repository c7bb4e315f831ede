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
//===----------------------------------------------------------------------===//

#include "CDNAOperandBanks.h"

using namespace llvm;
using namespace llvm::cdna;

static Bank operandBank(const Context &C, const MachineInstr &MI,
                        unsigned Index) {
  const TargetRegisterClass *RC =
      MI.getRegClassConstraint(Index, &C.TII, &C.TRI);
  return RC ? C.bankOf(RC) : Bank::VGPR;
}

static bool isInlineMove(const Context &C, const MachineInstr &MI) {
  return MI.getOpcode() == AMDGPU::V_MOV_B32_e32 && MI.getOperand(1).isImm() &&
         C.TII.isInlineConstant(MI, 1);
}

/// Whether \p MO only keeps its register alive.
static bool isPlaceholder(const MachineOperand &MO) {
  const MachineInstr &MI = *MO.getParent();
  return MO.isImplicit() || MI.isKill() || MI.isFakeUse();
}

MachineOperand *cdna::accumulatorInput(const Context &C, MachineInstr &MI) {
  if (!SIInstrInfo::isMFMA(MI))
    return nullptr;
  MachineOperand *Input = C.TII.getNamedOperand(MI, AMDGPU::OpName::src2);
  return Input && C.isVirtual(*Input) ? Input : nullptr;
}

Bank cdna::neededBank(const Context &C, const MachineOperand &MO) {
  const MachineInstr &MI = *MO.getParent();
  unsigned Index = MO.getOperandNo();
  if (isPlaceholder(MO) || MI.isImplicitDef() || isInlineMove(C, MI))
    return Bank::Either;
  if (MI.isCopy())
    return C.bankOf(C.TRI.getRegClassForReg(
               C.MRI, MI.getOperand(0).getReg())) == Bank::Scalar
               ? Bank::VGPR
               : Bank::Either;
  if (SIInstrInfo::isMFMA(MI))
    return Index == 0 || &MO == C.TII.getNamedOperand(MI, AMDGPU::OpName::src2)
               ? Bank::Either
               : operandBank(C, MI, Index);

  Bank Needed = operandBank(C, MI, Index);
  if (Needed != Bank::Either || MI.isInlineAsm())
    return Needed;
  // An instruction has one bank bit for all its data operands.
  for (const MachineOperand &Other : MI.explicit_operands())
    if (&Other != &MO && Other.isReg() &&
        operandBank(C, MI, Other.getOperandNo()) == Bank::Either)
      return Bank::VGPR;
  return Bank::Either;
}

bool cdna::isPinned(const Context &C, Register Reg) {
  bool KeptAlive = false, Accumulates = false;
  for (const MachineOperand &MO : C.MRI.reg_nodbg_operands(Reg)) {
    const MachineInstr &MI = *MO.getParent();
    if (MO.isDef() && MI.isInlineAsm())
      return true;
    KeptAlive |= isPlaceholder(MO);
    Accumulates |= MO.isDef() && SIInstrInfo::isMFMA(MI);
  }
  return KeptAlive && !Accumulates;
}

void cdna::generalizeMoves(const Context &C) {
  for (MachineBasicBlock &MBB : C.MF)
    for (MachineInstr &MI : MBB) {
      if (!is_contained({AMDGPU::V_ACCVGPR_READ_B32_e64,
                         AMDGPU::V_ACCVGPR_WRITE_B32_e64,
                         AMDGPU::V_ACCVGPR_MOV_B32},
                        MI.getOpcode()) ||
          MI.getNumOperands() != 3)
        continue;
      if (MI.getOperand(1).isImm()) {
        MI.setDesc(C.TII.get(AMDGPU::AV_MOV_B32_IMM_PSEUDO));
      } else if (MI.getOperand(1).isReg()) {
        MI.removeOperand(2);
        MI.setDesc(C.TII.get(AMDGPU::COPY));
      }
    }
}

/// The inverse of getMFMASrcCVDstAGPROp(), for which LLVM has no table.
static int getVGPRFormOp(unsigned Opcode) {
  static const DenseMap<unsigned, unsigned> Table = [] {
    DenseMap<unsigned, unsigned> Result;
    for (unsigned From : seq<unsigned>(AMDGPU::INSTRUCTION_LIST_END))
      if (int To = AMDGPU::getMFMASrcCVDstAGPROp(From); To >= 0)
        Result[To] = From;
    return Result;
  }();
  return Table.lookup_or(Opcode, -1);
}

void cdna::matchOpcodesToBanks(const Context &C) {
  for (MachineBasicBlock &MBB : C.MF)
    for (MachineInstr &MI : MBB) {
      bool Matrix = SIInstrInfo::isMFMA(MI);
      if ((!Matrix && !isInlineMove(C, MI)) || !C.isVirtual(MI.getOperand(0)))
        continue;
      bool InAGPRs = C.bank(MI.getOperand(0).getReg()) == Bank::AGPR;
      int Opcode = -1;
      if (Matrix)
        Opcode = InAGPRs ? AMDGPU::getMFMASrcCVDstAGPROp(MI.getOpcode())
                         : getVGPRFormOp(MI.getOpcode());
      else if (InAGPRs)
        Opcode = AMDGPU::AV_MOV_B32_IMM_PSEUDO;
      if (Opcode >= 0)
        MI.setDesc(C.TII.get(Opcode));
    }
}
