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

#include "CDNAInstrTiming.h"
#include "CDNAInlineAsm.h"

using namespace llvm;
using namespace llvm::cdna;

static Op fenceTiming(const Context &C, const MachineInstr &MI) {
  StringRef Scope = C.MF.getFunction()
                        .getContext()
                        .getSyncScopeName(MI.getOperand(1).getImm())
                        .value_or("");
  bool InWave =
      Scope.starts_with("wavefront") || Scope.starts_with("singlethread");
  bool InGroup = InWave || Scope.starts_with("workgroup");
  return Op::wait(InWave ? Op::NoWait : 0, InGroup ? Op::NoWait : 0);
}

static bool movesVector(const Context &C, const MachineInstr &MI) {
  return MI.isCopy() &&
         C.bankOf(C.TRI.getRegClassForReg(C.MRI, MI.getOperand(0).getReg())) !=
             Bank::Scalar;
}

Op cdna::timingOf(const Context &C, const MachineInstr &MI) {
  Op O;
  if (const StandInInfo *Info = C.standsIn(MI))
    return Info->Timing;
  if (MI.getOpcode() == AMDGPU::ATOMIC_FENCE)
    return fenceTiming(C, MI);
  if (MI.isMetaInstruction()) {
    O.Issue = 0;
  } else if (movesVector(C, MI)) {
    O.Kind = Unit::Vector;
    if (C.isVirtual(MI.getOperand(0)))
      O.Issue *= C.lanes(MI.getOperand(0)).Count;
    O.Busy = O.Issue;
  } else if (unsigned Count = countPlainArithmetic(MI)) {
    O.Kind = hasMnemonic(MI, {"v_pk_"}) ? Unit::Packed : Unit::Vector;
    O.Busy = O.Issue = std::min<unsigned>(Count * Slot, INT16_MAX);
  } else if (SIInstrInfo::isSMRD(MI)) {
    O.Kind = Unit::LDS; // It shares their counter.
  } else {
    O = describe(
        MI.getOpcode(),
        [&](unsigned Index) { return MI.getOperand(Index).getImm(); }, C.TII,
        C.ST);
  }
  return O;
}

Load::Load(const Context &C, const MachineBasicBlock &MBB) {
  for (const MachineInstr &MI : MBB) {
    Op O = timingOf(C, MI);
    // These may well vanish.
    if (O.Kind == Unit::Wait || MI.isUnconditionalBranch())
      continue;
    Issue += O.Issue;
    Matrix += O.Kind == Unit::Matrix ? O.Busy : 0;
    VectorPort +=
        O.Kind == Unit::Vector || O.Kind == Unit::Packed ? O.Busy : O.Shadow;
    LDS += O.Kind == Unit::LDS ? O.Busy : 0;
    Memory += O.Bytes * FastMemory / BytesInFlight;
  }
}

int cdna::waitStatesBefore(const Context &C, const MachineInstr &Producer,
                           const Op &Timing, const MachineOperand &Use) {
  const MachineInstr &Consumer = *Use.getParent();
  bool CDNA3 = C.ST.hasGFX940Insts(), CDNA4 = C.ST.hasGFX950Insts();
  if (Timing.Kind == Unit::Matrix) {
    int Passes = Timing.Busy / Slot;
    if (SIInstrInfo::isMFMA(Consumer) &&
        &Use == C.TII.getNamedOperand(Consumer, AMDGPU::OpName::src2))
      return CDNA3 && Passes == 2 ? 2 : 0;
    return Passes + 3 + (CDNA4 && Passes != 2);
  }
  if (Use.getReg() == AMDGPU::M0)
    return 1;
  if (Timing.Kind != Unit::Vector && Timing.Kind != Unit::Packed)
    return 0;
  bool ToVALU = (SIInstrInfo::isVALU(Consumer) || Consumer.isInlineAsm()) &&
                !Consumer.mayLoadOrStore();
  if (!C.isVector(Use))
    return SIInstrInfo::isVMEM(Consumer) ? 5 : CDNA3 && ToVALU ? 2 : 0;
  if (SIInstrInfo::isMFMA(Consumer) || SIInstrInfo::isDPP(Consumer) ||
      C.TII.getName(Consumer.getOpcode()).starts_with("V_PERMLANE"))
    return 2;
  if (!CDNA3 || !ToVALU)
    return 0;
  return Timing.Kind == Unit::Packed || SIInstrInfo::isSDWA(Producer) ||
         Producer.isInlineAsm() ||
         (SIInstrInfo::isTRANS(Producer) && !SIInstrInfo::isTRANS(Consumer));
}
