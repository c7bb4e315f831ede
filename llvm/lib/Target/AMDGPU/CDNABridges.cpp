//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Copies for the operands that cannot reach a register's bank.
///
//===----------------------------------------------------------------------===//

#include "CDNABridges.h"
#include "CDNAOperandBanks.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;
using namespace llvm::cdna;

/// A temporary is given up after so many slots without use.
static constexpr unsigned MaxIdleSlots = 64;

static uint32_t maskOf(Lanes L) {
  return maskTrailingOnes<uint32_t>(L.Count) << L.First;
}

unsigned Bridge::numCopies() const {
  unsigned Count = 0;
  for (auto [MO, Mask] : Operands)
    Count += popcount(Mask);
  return Count;
}

BridgePlanner::BridgePlanner(const Context &C, const Liveness &Live)
    : C(C), Live(Live) {
  unsigned Current = 0;
  for (unsigned Slot = 0; Slot != Live.numSlots(); Slot += 2) {
    Epoch.push_back(Current);
    const MachineInstr *MI = Live.instr(Slot);
    Current += !MI || C.writesExec(*MI) || MI->isCall();
  }
}

SmallVector<Bridge, 0>
BridgePlanner::plan(Register Reg,
                    function_ref<bool(MachineOperand &)> IsFar) const {
  if (none_of(C.MRI.reg_nodbg_operands(Reg), IsFar))
    return {};
  SmallVector<std::pair<unsigned, MachineOperand *>> Operands;
  for (MachineOperand &MO : C.MRI.reg_nodbg_operands(Reg))
    Operands.emplace_back(Live.slot(*MO.getParent()) + MO.isDef(), &MO);
  sort(Operands, [](auto &A, auto &B) {
    return std::pair(A.first, A.second->getOperandNo()) <
           std::pair(B.first, B.second->getOperandNo());
  });

  SmallVector<Bridge, 0> Bridges;
  // The bridge whose temporary holds each lane's value, and its last use.
  constexpr int None = -1;
  SmallVector<int, 32> Holder(C.width(Reg), None);
  SmallVector<unsigned, 32> LastUse(C.width(Reg));
  for (auto [Slot, MO] : Operands) {
    Lanes L = C.lanes(*MO);
    if (!IsFar(*MO)) {
      if (MO->isDef())
        std::fill_n(&Holder[L.First], L.Count, None);
      continue;
    }

    // A new bridge absorbs those that hold lanes of this operand.
    Bridge New{L, {Slot, Slot + 1}, {}};
    int Id = Bridges.size();
    uint32_t ToCopy = MO->isUndef() ? 0 : maskOf(L);
    bool Continues = MO->isUse() || MO->isTied();
    for (unsigned Lane : L.all()) {
      int Old = Holder[Lane];
      if (!Continues || Old == None || Slot - LastUse[Lane] > MaxIdleSlots ||
          Epoch[Slot / 2] != Epoch[LastUse[Lane] / 2])
        continue;
      if (MO->isUse())
        ToCopy &= ~(1u << Lane);
      if (Old == Id)
        continue;
      Bridge &Absorbed = Bridges[Old];
      unsigned First = std::min(New.Span.First, Absorbed.Span.First);
      New.Span = {First, std::max(New.Span.end(), Absorbed.Span.end()) - First};
      New.Range.Start = std::min(New.Range.Start, Absorbed.Range.Start);
      append_range(New.Operands, std::exchange(Absorbed.Operands, {}));
      replace(Holder, Old, Id);
    }
    New.Operands.emplace_back(MO, ToCopy);
    Bridges.push_back(std::move(New));
    if (!MO->isUndef() || MO->isTied()) {
      std::fill_n(&Holder[L.First], L.Count, Id);
      std::fill_n(&LastUse[L.First], L.Count, Slot);
    }
  }
  erase_if(Bridges, [](const Bridge &B) { return B.Operands.empty(); });
  return Bridges;
}

static Register insertBridge(const Context &C, Register Home, const Bridge &B) {
  Bank Far = C.bank(Home) == Bank::AGPR ? Bank::VGPR : Bank::AGPR;
  unsigned Base = B.Span.Count > 1 ? B.Span.First & ~1u : B.Span.First;
  Register Temp =
      C.MRI.createVirtualRegister(C.regClass(Far, B.Span.end() - Base));
  auto InTemp = [&](Lanes L) {
    return C.subRegIndex(Temp, {L.First - Base, L.Count});
  };

  for (auto [MO, Mask] : B.Operands) {
    MachineInstr &MI = *MO->getParent();
    Lanes All = C.lanes(*MO);
    unsigned Step = Mask == maskOf(All) ? All.Count : 1;
    for (Lanes L{All.First, Step}; L.First != All.end(); L.First += Step) {
      if (!(Mask & maskOf(L)))
        continue;
      auto Copy =
          BuildMI(*MI.getParent(), std::next(MI.getIterator(), MO->isDef()),
                  MI.getDebugLoc(), C.TII.get(AMDGPU::COPY));
      if (MO->isDef())
        Copy.addDef(Home, {}, C.subRegIndex(Home, L))
            .addUse(Temp, {}, InTemp(L));
      else
        Copy.addDef(Temp, {}, InTemp(L))
            .addUse(Home, {}, C.subRegIndex(Home, L));
    }
    MO->setReg(Temp);
    MO->setSubReg(InTemp(All));
  }
  return Temp;
}

InsertedBridges cdna::insertBridges(const Context &C) {
  Liveness Live(C);
  BridgePlanner Planner(C, Live);
  std::vector<std::pair<Register, Bridge>> Planned;
  for (Register Reg : Live.regs()) {
    Bank Home = C.bank(Reg);
    if (Home != Bank::VGPR && Home != Bank::AGPR)
      continue;
    auto IsFar = [&](MachineOperand &MO) {
      MachineInstr &MI = *MO.getParent();
      Bank Needed = &MO == accumulatorInput(C, MI)
                        ? C.bank(MI.getOperand(0).getReg())
                        : neededBank(C, MO);
      return Needed != Bank::Either && Needed != Home;
    };
    for (Bridge &B : Planner.plan(Reg, IsFar))
      Planned.emplace_back(Reg, std::move(B));
  }

  InsertedBridges Result;
  for (auto &[Home, B] : Planned) {
    Result.NumCopies += B.numCopies();
    if (C.Hot.contains(B.Operands[0].first->getParent()->getParent()))
      Result.NumHotCopies += B.numCopies();
    Register Temp = insertBridge(C, Home, B);
    const MachineOperand *Def = C.MRI.getOneDef(Temp);
    if (Def && Def->getParent()->isCopy() && !Def->getSubReg())
      Result.ReadOnly.push_back(Temp);
  }
  return Result;
}
