//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps liveness and debug values true to a frame that has lost spill slots.
///
//===----------------------------------------------------------------------===//

#include "CDNAUnspill.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace llvm;

void cdna::defineUnstoredValues(const LiveInterval &Slot, Register Reg,
                                MachineFunction &MF, LiveIntervals &LIS) {
  const MCInstrDesc &Undefined =
      MF.getSubtarget().getInstrInfo()->get(TargetOpcode::IMPLICIT_DEF);
  for (const LiveRange::Segment &Segment : Slot) {
    if (Segment.start.isBlock())
      continue;
    MachineBasicBlock &MBB = *LIS.getMBBFromIndex(Segment.start);

    // The segment's first use of the slot, or else the end of the block.
    MachineBasicBlock::iterator First = MBB.getFirstTerminator();
    SlotIndex FirstIndex = LIS.getMBBEndIdx(&MBB);
    bool Stores = false;
    for (MachineOperand &MO : MF.getRegInfo().reg_nodbg_operands(Reg)) {
      SlotIndex Index = LIS.getInstructionIndex(*MO.getParent());
      if (Index >= FirstIndex ||
          SlotIndex::isEarlierInstr(MO.isDef() ? Index : Index.getPrevIndex(),
                                    Segment.start))
        continue;
      First = MO.getParent();
      FirstIndex = Index;
      Stores = MO.isDef();
    }
    if (!Stores && FirstIndex <= Segment.end)
      LIS.InsertMachineInstrInMaps(
          *BuildMI(MBB, First, DebugLoc(), Undefined, Reg));
  }
}

void cdna::forgetRemovedSlots(MachineFunction &MF) {
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (MI.isDebugValue())
        for (MachineOperand &MO : MI.debug_operands())
          if (MO.isFI() && Frame.isDeadObjectIndex(MO.getIndex()))
            MO.ChangeToRegister(Register(), /*isDef=*/false);
}
