//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where each lane of each virtual register is live.
///
//===----------------------------------------------------------------------===//

#include "CDNALiveness.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include <numeric>

using namespace llvm;
using namespace llvm::cdna;

static bool isRead(const MachineOperand &MO) {
  return Context::isVirtual(MO) && MO.isUse() && !MO.isUndef();
}

static bool isWritten(const MachineOperand &MO) {
  return Context::isVirtual(MO) && MO.isDef();
}

Liveness::Liveness(const Context &C) : C(C) {
  number();
  solve();
  buildSegments();
}

void Liveness::number() {
  constexpr unsigned Unseen = ~0u;
  FirstLane.assign(C.MRI.getNumVirtRegs(), Unseen);
  Blocks.resize(C.MF.getNumBlockIDs());
  Slots.reserve(C.MF.getInstructionCount());
  for (MachineBasicBlock &MBB : C.MF) {
    unsigned Start = numSlots();
    Instrs.push_back(nullptr);
    for (MachineInstr &MI : instructionsWithoutDebug(MBB.begin(), MBB.end(),
                                                     /*SkipPseudoOp=*/false)) {
      Slots[&MI] = numSlots();
      Instrs.push_back(&MI);
      for (const MachineOperand &MO : MI.operands()) {
        if (!C.isVirtual(MO) || FirstLane[MO.getReg().virtRegIndex()] != Unseen)
          continue;
        FirstLane[MO.getReg().virtRegIndex()] = Owner.size();
        Regs.push_back(MO.getReg());
        Owner.insert(Owner.end(), C.width(MO.getReg()), MO.getReg());
      }
    }
    Instrs.push_back(nullptr);
    Blocks[MBB.getNumber()] = {Start, numSlots()};
  }
}

/// Outside lane form, a definition marked undef ends the life of every lane.
Lanes Liveness::numbered(const MachineOperand &MO) const {
  Lanes L = MO.isUndef() ? Lanes{0, C.width(MO.getReg())} : C.lanes(MO);
  L.First += FirstLane[MO.getReg().virtRegIndex()];
  return L;
}

BitVector Liveness::liveOut(const MachineBasicBlock &MBB) const {
  BitVector Live(Owner.size());
  for (const MachineBasicBlock *Succ : MBB.successors())
    Live |= LiveIn[Succ->getNumber()];
  return Live;
}

void Liveness::solve() {
  LiveIn.assign(Blocks.size(), BitVector(Owner.size()));
  std::vector<BitVector> Written(LiveIn);
  for (const MachineBasicBlock &MBB : C.MF) {
    BitVector &In = LiveIn[MBB.getNumber()], &Defs = Written[MBB.getNumber()];
    for (const MachineInstr &MI : reverse(MBB)) {
      if (MI.isDebugInstr())
        continue;
      for (const MachineOperand &MO :
           make_filter_range(MI.operands(), isWritten)) {
        Lanes L = numbered(MO);
        In.reset(L.First, L.end());
        Defs.set(L.First, L.end());
      }
      for (const MachineOperand &MO :
           make_filter_range(MI.operands(), isRead)) {
        Lanes L = numbered(MO);
        In.set(L.First, L.end());
      }
    }
  }
  for (bool Changed = true; std::exchange(Changed, false);)
    for (const MachineBasicBlock &MBB : reverse(C.MF)) {
      BitVector Through = liveOut(MBB);
      Through.reset(Written[MBB.getNumber()]);
      BitVector &In = LiveIn[MBB.getNumber()];
      Changed |= Through.test(In);
      In |= Through;
    }
}

void Liveness::buildSegments() {
  std::vector<std::pair<unsigned, Segment>> Found;
  // Where the segment that is open in each lane ends; zero if none is.
  std::vector<unsigned> OpenUntil(Owner.size());
  for (const MachineBasicBlock &MBB : reverse(C.MF)) {
    Segment Block = range(MBB);
    BitVector Out = liveOut(MBB);
    for (unsigned Lane : Out.set_bits())
      OpenUntil[Lane] = Block.End;
    for (unsigned Slot = Block.End - 4; Slot != Block.Start; Slot -= 2) {
      const MachineInstr &MI = *instr(Slot);
      for (const MachineOperand &MO :
           make_filter_range(MI.operands(), isWritten))
        for (unsigned Lane : numbered(MO).all()) {
          unsigned End = std::max(std::exchange(OpenUntil[Lane], 0), Slot + 2);
          Found.push_back({Lane, {Slot + !MO.isEarlyClobber(), End}});
        }
      for (const MachineOperand &MO : make_filter_range(MI.operands(), isRead))
        for (unsigned Lane : numbered(MO).all())
          OpenUntil[Lane] = std::max(OpenUntil[Lane], Slot + 1);
    }
    for (unsigned Lane : LiveIn[MBB.getNumber()].set_bits())
      Found.push_back({Lane, {Block.Start, std::exchange(OpenUntil[Lane], 0)}});
  }

  // They were found last first, so fill each lane's share from its end.
  FirstSegment.assign(Owner.size() + 1, 0);
  for (auto &Entry : Found)
    ++FirstSegment[Entry.first];
  std::partial_sum(FirstSegment.begin(), FirstSegment.end(),
                   FirstSegment.begin());
  Segments.resize(Found.size());
  for (auto [Lane, S] : Found)
    Segments[--FirstSegment[Lane]] = S;
}

unsigned Liveness::lastSlot(const MachineBasicBlock &MBB) const {
  auto Terminator = MBB.getFirstTerminator();
  return Terminator == MBB.end() ? range(MBB).End - 2 : slot(*Terminator);
}

const Segment *Liveness::find(Register Reg, unsigned Lane,
                              unsigned Slot) const {
  ArrayRef<Segment> All = segments(Reg, Lane);
  const Segment *S =
      partition_point(All, [&](const Segment &S) { return S.End <= Slot; });
  return S != All.end() && S->Start <= Slot ? S : nullptr;
}

void Liveness::forEachPiece(Register Reg,
                            function_ref<void(Lanes, Segment)> Visit) const {
  for (unsigned First = 0, Width = C.width(Reg), End; First != Width;
       First = End) {
    ArrayRef<Segment> Own = segments(Reg, First);
    for (End = First + 1; End != Width && segments(Reg, End) == Own;)
      ++End;
    for (unsigned I = 0; I != Own.size();) {
      Segment Joined = Own[I];
      while (++I != Own.size() && Own[I].Start <= Joined.End)
        Joined.End = Own[I].End;
      Visit({First, End - First}, Joined);
    }
  }
}

void Liveness::forEachLiveIn(
    const MachineBasicBlock &MBB,
    function_ref<void(Register, unsigned)> Visit) const {
  for (unsigned Lane : LiveIn[MBB.getNumber()].set_bits())
    Visit(Owner[Lane], Lane - FirstLane[Owner[Lane].virtRegIndex()]);
}

bool Liveness::isDead(const MachineOperand &Def) const {
  unsigned Slot = slot(*Def.getParent()) + 1;
  return all_of(C.lanes(Def).all(), [&](unsigned Lane) {
    return find(Def.getReg(), Lane, Slot)->End == Slot + 1;
  });
}

Profile Liveness::profile(Pressure::Kind Kind) const {
  Profile Result(numSlots() + 1);
  for (Register Reg : Regs)
    if (Pressure::counts(Kind, C.bank(Reg)))
      for (unsigned Lane : seq(C.width(Reg)))
        for (Segment S : segments(Reg, Lane)) {
          ++Result[S.Start];
          --Result[S.End];
        }
  std::partial_sum(Result.begin(), Result.end(), Result.begin());
  return Result;
}

void cdna::enterLaneForm(const Context &C) {
  Liveness Live(C);
  for (unsigned Slot = 0; Slot != Live.numSlots(); Slot += 2) {
    MachineInstr *MI = Live.instr(Slot);
    if (!MI)
      continue;
    MI->clearKillInfo();
    for (MachineOperand &MO : make_filter_range(MI->operands(), isWritten)) {
      MO.setIsDead(false);
      if (!MO.isUndef())
        continue;
      MO.setIsUndef(false);
      // Lanes that are read without ever being written get a definition. It
      // comes afterwards, as the instruction may read their old values.
      auto Writes = [&](unsigned Lane) {
        return any_of(MI->all_defs(), [&](const MachineOperand &Def) {
          return Def.getReg() == MO.getReg() &&
                 C.lanes(Def).contains({Lane, 1});
        });
      };
      for (unsigned Lane : seq(C.width(MO.getReg())))
        if (!Writes(Lane) &&
            Live.find(MO.getReg(), Lane, Slot + 1)->End > Slot + 2)
          BuildMI(*MI->getParent(), std::next(MI->getIterator()),
                  MI->getDebugLoc(), C.TII.get(AMDGPU::IMPLICIT_DEF))
              .addDef(MO.getReg(), {}, C.subRegIndex(MO.getReg(), {Lane, 1}));
    }
  }
}

namespace {
/// While it exists, the parts of a register that is split keep its hint.
/// Computing intervals splits some registers too.
class HintHeir : MachineRegisterInfo::Delegate {
  MachineRegisterInfo &MRI;

  void MRI_NoteNewVirtualRegister(Register) override {}
  void MRI_NoteCloneVirtualRegister(Register Part, Register Whole) override {
    if (auto [Kind, Hint] = MRI.getRegAllocationHint(Whole); Hint)
      MRI.setRegAllocationHint(Part, Kind, Hint);
  }

public:
  explicit HintHeir(MachineRegisterInfo &MRI) : MRI(MRI) {
    MRI.addDelegate(this);
  }
  ~HintHeir() override { MRI.resetDelegate(this); }
};
} // namespace

void cdna::leaveLaneForm(const Context &C,
                         function_ref<LiveIntervals &()> Analyze) {
  Liveness Live(C);
  for (Register Reg : Live.regs())
    for (MachineOperand &MO : C.MRI.def_operands(Reg)) {
      if (!MO.getSubReg())
        continue;
      unsigned Slot = Live.slot(*MO.getParent());
      MO.setIsUndef(none_of(seq(C.width(Reg)), [&](unsigned Lane) {
        const Segment *S = Live.find(Reg, Lane, Slot + 1);
        return S && S->Start < Slot;
      }));
    }

  HintHeir Heir(C.MRI);
  LiveIntervals &LIS = Analyze();
  for (Register Reg : Live.regs()) {
    SmallVector<LiveInterval *> Parts;
    LIS.splitSeparateComponents(LIS.getInterval(Reg), Parts);
  }
}

void cdna::eraseDeadCode(const Context &C) {
  for (bool Again = true; std::exchange(Again, false);) {
    Liveness Live(C);
    for (MachineBasicBlock &MBB : reverse(C.MF))
      for (MachineInstr &MI : make_early_inc_range(reverse(MBB))) {
        if (MI.isDebugInstr() || MI.getNumDefs() != 1 || MI.mayLoadOrStore() ||
            SIInstrInfo::isMFMA(MI) || !isWritten(MI.getOperand(0)) ||
            !(MI.isCopy() || MI.isImplicitDef() ||
              C.TII.isReMaterializable(MI)))
          continue;
        if (C.MRI.use_nodbg_empty(MI.getOperand(0).getReg()) ||
            Live.isDead(MI.getOperand(0))) {
          // An erased copy may have been the last reader of a reused register.
          Again |= MI.isCopy();
          MI.eraseFromParent();
        }
      }
  }
}
