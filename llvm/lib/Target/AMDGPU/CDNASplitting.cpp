//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lets a value have one bank in a loop, and others before and after it.
///
//===----------------------------------------------------------------------===//

#include "CDNASplitting.h"
#include "CDNALiveness.h"
#include "CDNAOperandBanks.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;
using namespace llvm::cdna;

static void splitAround(const Context &C, const MachineLoop &L,
                        SmallSetVector<Register, 0> &Split) {
  MachineBasicBlock *Before = L.getLoopPredecessor();
  MachineBasicBlock *After = L.getUniqueExitBlock();
  auto WritesExec = [&](const MachineInstr &MI) { return C.writesExec(MI); };
  if (!Before || !After || any_of(Before->terminators(), WritesExec) ||
      any_of(*After, WritesExec) ||
      any_of(After->predecessors(), [&](const MachineBasicBlock *Pred) {
        return Pred != Before && !L.contains(Pred);
      }))
    return;

  Liveness Live(C);
  MapVector<Register, Register> Inside;
  for (MachineBasicBlock *MBB : L.blocks())
    for (MachineInstr &MI : instructionsWithoutDebug(MBB->begin(), MBB->end()))
      for (MachineOperand &MO : MI.operands())
        if (C.isVector(MO) && neededBank(C, MO) == Bank::VGPR &&
            !Inside.contains(MO.getReg()) && !isPinned(C, MO.getReg()))
          Inside[MO.getReg()] = C.MRI.cloneVirtualRegister(MO.getReg());

  auto CopyLive = [&](Register To, Register From, Register Outer,
                      MachineBasicBlock &MBB, MachineBasicBlock::iterator At) {
    auto IsLive = [&](unsigned Lane) {
      auto Into = [&](const MachineBasicBlock *Block) {
        return Live.find(Outer, Lane, Live.range(*Block).Start);
      };
      return &MBB == After ? Into(After) != nullptr
                           : Into(L.getHeader()) ||
                                 (Before->isSuccessor(After) && Into(After));
    };
    unsigned Width = C.width(Outer);
    unsigned Step = all_of(seq(Width), IsLive) ? Width : 1;
    for (unsigned Lane = 0; Lane != Width; Lane += Step)
      if (unsigned Index = C.subRegIndex(Outer, {Lane, Step}); IsLive(Lane))
        BuildMI(MBB, At, DebugLoc(), C.TII.get(AMDGPU::COPY))
            .addDef(To, {}, Index)
            .addUse(From, {}, Index);
  };
  for (auto [Outer, Inner] : Inside) {
    for (MachineOperand &MO : make_early_inc_range(C.MRI.reg_operands(Outer)))
      if (L.contains(MO.getParent()))
        MO.setReg(Inner);
    CopyLive(Inner, Outer, Outer, *Before, Before->getFirstTerminator());
    CopyLive(Outer, Inner, Outer, *After, After->begin());
    Split.insert(Outer);
  }
}

/// Gives each connected part of the life of \p Reg a register of its own.
static void separateWebs(const Context &C, const Liveness &Live, Register Reg) {
  // A register's segments lie side by side, lane after lane.
  const Segment *First = Live.segments(Reg, 0).begin();
  IntEqClasses Webs(Live.segments(Reg, C.width(Reg) - 1).end() - First);
  for (unsigned Lane : seq(C.width(Reg)))
    for (const MachineBasicBlock &MBB : C.MF)
      if (const Segment *In = Live.find(Reg, Lane, Live.range(MBB).Start))
        for (const MachineBasicBlock *Pred : MBB.predecessors())
          Webs.join(In - First,
                    Live.find(Reg, Lane, Live.range(*Pred).End - 1) - First);

  SmallVector<std::pair<MachineOperand *, unsigned>> Operands;
  SmallDenseMap<unsigned, unsigned> BySlot;
  for (MachineOperand &MO : C.MRI.reg_nodbg_operands(Reg)) {
    // Operands of one instruction may be tied.
    unsigned Slot = Live.slot(*MO.getParent());
    if (MO.isUndef())
      return;
    for (unsigned Lane : C.lanes(MO).all()) {
      unsigned Id = Live.find(Reg, Lane, Slot + MO.isDef()) - First;
      Webs.join(Id, BySlot.try_emplace(Slot, Id).first->second);
    }
    Operands.emplace_back(&MO, BySlot[Slot]);
  }
  Webs.compress();
  SmallVector<Register> Names(Webs.getNumClasses());
  for (auto [MO, Id] : Operands) {
    Register &Name = Names[Webs[Id]];
    if (!Name)
      Name = Webs[Id] ? C.MRI.cloneVirtualRegister(Reg) : Reg;
    MO->setReg(Name);
  }
}

void cdna::splitAroundHotLoops(const Context &C) {
  SmallSetVector<Register, 0> Split;
  for (MachineBasicBlock &MBB : C.MF)
    if (C.Hot.contains(&MBB) && C.MLI.isLoopHeader(&MBB))
      splitAround(C, *C.MLI.getLoopFor(&MBB), Split);
  Liveness Live(C);
  for (Register Reg : Split)
    if (!C.MRI.reg_nodbg_empty(Reg))
      separateWebs(C, Live, Reg);
}
