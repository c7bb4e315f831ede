//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Loads that run under their exec mask, with no branch around them.
///
//===----------------------------------------------------------------------===//

#include "CDNAMaskedLoads.h"
#include "CDNAHooks.h"
#include "GCNSubtarget.h"
#include "llvm/CodeGen/LiveRegUnits.h"
#include "llvm/CodeGen/MachineLoopInfo.h"

using namespace llvm;

/// The successor that runs if a lane is on.
static MachineBasicBlock *guardedBy(const MachineInstr &Branch) {
  MachineBasicBlock *Join = Branch.getOperand(0).getMBB();
  for (MachineBasicBlock *Succ : Branch.getParent()->successors())
    if (Succ->pred_size() == 1 && Succ->getSingleSuccessor() == Join)
      return Succ;
  return nullptr;
}

bool cdna::skipsMaskedLoad(const MachineInstr &Branch) {
  constexpr unsigned MaxArithmetic = 8;
  const MachineBasicBlock *Guarded =
      Branch.getOpcode() == AMDGPU::S_CBRANCH_EXECZ ? guardedBy(Branch)
                                                    : nullptr;
  if (!Guarded)
    return false;
  const auto &ST = Branch.getMF()->getSubtarget<GCNSubtarget>();
  const MachineRegisterInfo &MRI = Branch.getMF()->getRegInfo();
  unsigned Loads = 0, Arithmetic = 0;
  for (const MachineInstr &MI : *Guarded) {
    if (MI.isDebugInstr() || MI.isKill() || MI.isImplicitDef() ||
        MI.isUnconditionalBranch())
      continue;
    bool IsLoad = MI.mayLoad() &&
                  (SIInstrInfo::isFLATGlobal(MI) || SIInstrInfo::isMUBUF(MI));
    bool IsArithmetic = !MI.mayLoad() && !MI.isConvergent() &&
                        (SIInstrInfo::isVALU(MI) ||
                         (MI.isCopy() && ST.getRegisterInfo()->isVectorRegister(
                                             MRI, MI.getOperand(0).getReg())));
    if (!(IsLoad || IsArithmetic) || MI.mayStore() ||
        MI.hasOrderedMemoryRef() ||
        ST.getInstrInfo()->hasUnwantedEffectsWhenEXECEmpty(MI))
      return false;
    ++(IsLoad ? Loads : Arithmetic);
  }
  return Loads == 1 && Arithmetic <= MaxArithmetic;
}

/// A comparison or a carry is written even if no lane is on.
static bool overwritesScalars(const MachineInstr &Branch) {
  const MachineFunction &MF = *Branch.getMF();
  const SIRegisterInfo &TRI =
      *MF.getSubtarget<GCNSubtarget>().getRegisterInfo();
  LiveRegUnits Needed(TRI);
  Needed.addLiveIns(*Branch.getOperand(0).getMBB());
  return any_of(*guardedBy(Branch), [&](const MachineInstr &MI) {
    return any_of(MI.all_defs(), [&](const MachineOperand &MO) {
      return !TRI.isVectorRegister(MF.getRegInfo(), MO.getReg()) &&
             (!Needed.available(MO.getReg()) ||
              MF.getRegInfo().isReserved(MO.getReg()));
    });
  });
}

bool cdna::straightenMaskedLoads(MachineFunction &MF,
                                 const MachineLoopInfo &Loops) {
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF) {
    auto Branch = find_if(MBB.terminators(), skipsMaskedLoad);
    if (Branch == MBB.end() || !Loops.getLoopFor(&MBB) || !isSealed(MBB) ||
        overwritesScalars(*Branch))
      continue;
    MBB.removeSuccessor(Branch->getOperand(0).getMBB(),
                        /*NormalizeSuccProbs=*/true);
    Branch->eraseFromParent();
    Changed = true;
  }
  return Changed;
}
