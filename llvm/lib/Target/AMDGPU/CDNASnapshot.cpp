//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A saved function body, for backing off from a plan.
///
//===----------------------------------------------------------------------===//

#include "CDNASnapshot.h"

using namespace llvm;
using namespace llvm::cdna;

Snapshot::Snapshot(Context &C) : C(C) {
  for (MachineBasicBlock &MBB : C.MF) {
    Block &Saved = Blocks[&MBB];
    for (const MachineInstr &MI : MBB)
      Saved.Instrs.push_back(C.MF.CloneMachineInstr(&MI));
    Saved.Edges = C.edgesOf(MBB);
    append_range(Saved.Preds, MBB.predecessors());
  }
  for (unsigned Index : seq(C.MRI.getNumVirtRegs()))
    Classes.push_back(C.MRI.getRegClassOrNull(Register::index2VirtReg(Index)));
}

Snapshot::~Snapshot() {
  for (auto &Entry : Blocks)
    for (MachineInstr *MI : Entry.second.Instrs)
      C.MF.deleteMachineInstr(MI);
}

void Snapshot::restore() const {
  for (MachineBasicBlock &MBB : C.MF) {
    MBB.clear();
    auto Saved = Blocks.find(&MBB);
    bool Kept = Saved != Blocks.end();
    if (Kept && equal(MBB.successors(), make_first_range(Saved->second.Edges)))
      continue;
    while (!MBB.succ_empty())
      MBB.removeSuccessor(MBB.succ_begin());
    if (Kept)
      for (auto [Succ, Probability] : Saved->second.Edges)
        MBB.addSuccessor(Succ, Probability);
  }
  for (MachineBasicBlock &MBB : make_early_inc_range(C.MF)) {
    auto Saved = Blocks.find(&MBB);
    if (Saved == Blocks.end()) {
      C.eraseBlock(MBB);
      continue;
    }
    copy(Saved->second.Preds, MBB.pred_begin());
    for (const MachineInstr *MI : Saved->second.Instrs)
      MBB.push_back(C.MF.CloneMachineInstr(MI));
  }
  for (auto [Index, RC] : enumerate(Classes))
    if (RC)
      C.MRI.setRegClass(Register::index2VirtReg(Index), RC);
}

void Snapshot::exchange() {
  std::vector<MachineOperand *> Returning = std::exchange(Operands, {});
  for (unsigned Index : seq(C.MRI.getNumVirtRegs()))
    append_range(Operands, make_pointer_range(C.MRI.reg_operands(
                               Register::index2VirtReg(Index))));
  for (MachineBasicBlock &MBB : C.MF) {
    SmallVector<MachineInstr *, 0> Taken;
    while (!MBB.empty())
      Taken.push_back(MBB.remove(&MBB.front()));
    for (MachineInstr *MI : std::exchange(Blocks[&MBB].Instrs, Taken))
      MBB.push_back(MI);
  }
  // The allocator breaks ties by use lists. Definitions join one at its front.
  auto Relink = [&](MachineOperand *MO) {
    C.MRI.removeRegOperandFromUseList(MO);
    C.MRI.addRegOperandToUseList(MO);
  };
  for (MachineOperand *MO : Returning)
    if (MO->isUse())
      Relink(MO);
  for (MachineOperand *MO : reverse(Returning))
    if (MO->isDef())
      Relink(MO);
}
