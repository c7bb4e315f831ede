//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Records a block's soft waits, and puts them back.
///
//===----------------------------------------------------------------------===//

#include "CDNASoftWaits.h"
#include "SIInstrInfo.h"
#include "llvm/CodeGen/MachineFunction.h"

using namespace llvm;

static bool isSoftWait(const MachineInstr &MI) {
  unsigned Opcode = MI.getOpcode();
  return Opcode != SIInstrInfo::getNonSoftWaitcntOpcode(Opcode) ||
         Opcode == AMDGPU::S_WAITCNT_lds_direct;
}

void CDNASoftWaits::prepare(MachineBasicBlock &MBB,
                            function_ref<bool(MachineInstr &)> IsWait) {
  MachineFunction &MF = *MBB.getParent();
  auto [Entry, IsFirstVisit] = Visited.try_emplace(&MBB);
  if (!IsFirstVisit) {
    for (auto [Original, Anchor] : reverse(Entry->second))
      MBB.insert(Anchor ? Anchor->getIterator() : MBB.instr_end(),
                 MF.CloneMachineInstr(Original));
    return;
  }
  MachineInstr *Anchor = nullptr;
  for (MachineInstr &MI : reverse(MBB.instrs())) {
    if (isSoftWait(MI))
      Entry->second.push_back({MF.CloneMachineInstr(&MI), Anchor});
    else if (!IsWait(MI) && !MI.isMetaInstruction())
      Anchor = &MI;
  }
}
