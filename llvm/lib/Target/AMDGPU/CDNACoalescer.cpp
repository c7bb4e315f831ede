//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps values in place.
///
//===----------------------------------------------------------------------===//

#include "CDNACoalescer.h"
#include "CDNALiveness.h"
#include "CDNAOperandBanks.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;
using namespace llvm::cdna;

/// The register operand whose value \p MI only passes on.
static MachineOperand *copiedOperand(const Context &C, MachineInstr &MI) {
  MachineOperand *Source = nullptr;
  if (MI.isCopy() && all_of(MI.implicit_operands(), [](auto &MO) {
        return MO.isUse() && MO.getReg() == AMDGPU::EXEC;
      }))
    Source = &MI.getOperand(1);
  // What is left of adding the address of dynamic LDS, which is known late.
  if (MI.getOpcode() == AMDGPU::V_ADD_U32_e32 && MI.getOperand(1).isImm() &&
      MI.getOperand(1).getImm() == 0)
    Source = &MI.getOperand(2);
  return Source && C.isVector(*Source) && !Source->isUndef() &&
                 C.isVector(MI.getOperand(0))
             ? Source
             : nullptr;
}

namespace {

class Coalescer {
  const Context &C;
  Joining Scope;
  Liveness Live;
  /// The segments of joined registers, by lane. They may overlap.
  DenseMap<Register, SmallVector<SmallVector<Segment, 4>, 0>> Joined;

  ArrayRef<Segment> segments(Register Reg, unsigned Lane) const {
    auto It = Joined.find(Reg);
    return It == Joined.end() ? Live.segments(Reg, Lane)
                              : ArrayRef(It->second[Lane]);
  }
  bool interfere(Register Wide, Register Narrow, unsigned Offset) const;
  bool banksAllow(Register A, Register B) const;
  void join(Register Wide, Register Narrow, unsigned Offset);

public:
  Coalescer(const Context &C, Joining Scope) : C(C), Scope(Scope), Live(C) {}

  bool tryJoin(const MachineOperand &A, const MachineOperand &B);
  bool tryJoinOddPair(const MachineOperand &A, const MachineOperand &B);
};

} // namespace

bool Coalescer::interfere(Register Wide, Register Narrow,
                          unsigned Offset) const {
  auto Place = [&](const MachineOperand &MO) {
    unsigned First = C.lanes(MO).First;
    return MO.getReg() == Narrow ? std::pair(Wide, First + Offset)
                                 : std::pair(MO.getReg(), First);
  };
  auto KeepsValue = [&](unsigned Slot) {
    MachineInstr *MI = Live.instr(Slot);
    const MachineOperand *Source = MI ? copiedOperand(C, *MI) : nullptr;
    return !MI || (Source && Place(*Source) == Place(MI->getOperand(0)));
  };
  for (unsigned Lane : seq(C.width(Narrow))) {
    ArrayRef<Segment> Rest[] = {segments(Wide, Offset + Lane),
                                segments(Narrow, Lane)};
    unsigned LiveUntil[] = {0, 0};
    while (!Rest[0].empty() || !Rest[1].empty()) {
      bool Side = Rest[0].empty() ||
                  (!Rest[1].empty() && Rest[1][0].Start < Rest[0][0].Start);
      Segment S = Rest[Side].consume_front();
      if (S.Start < LiveUntil[!Side] && !KeepsValue(S.Start))
        return true;
      LiveUntil[Side] = std::max(LiveUntil[Side], S.End);
    }
  }
  return false;
}

bool Coalescer::banksAllow(Register A, Register B) const {
  return C.bank(A) == C.bank(B) ||
         (Scope == Joining::AcrossBanks && !isPinned(C, A) && !isPinned(C, B));
}

void Coalescer::join(Register Wide, Register Narrow, unsigned Offset) {
  SmallVector<SmallVector<Segment, 4>, 0> Merged;
  for (unsigned Lane : seq(C.width(Wide)))
    Merged.emplace_back(segments(Wide, Lane));
  for (unsigned Lane : seq(C.width(Narrow))) {
    append_range(Merged[Offset + Lane], segments(Narrow, Lane));
    sort(Merged[Offset + Lane],
         [](Segment A, Segment B) { return A.Start < B.Start; });
  }
  Joined[Wide] = std::move(Merged);
  Joined.erase(Narrow);

  for (MachineOperand &MO : make_early_inc_range(C.MRI.reg_operands(Narrow))) {
    Lanes Own = C.lanes(MO);
    MO.setReg(Wide);
    MO.setSubReg(C.subRegIndex(Wide, {Offset + Own.First, Own.Count}));
  }
}

bool Coalescer::tryJoin(const MachineOperand &A, const MachineOperand &B) {
  if (C.width(A.getReg()) < C.width(B.getReg()))
    return tryJoin(B, A);
  Register Wide = A.getReg(), Narrow = B.getReg();
  int Offset = int(C.lanes(A).First) - int(C.lanes(B).First);
  unsigned Width = C.width(Narrow);
  // Tuples are aligned to two registers, and only some runs have a name.
  if (Wide == Narrow || Offset < 0 || Offset + Width > C.width(Wide) ||
      (Width > 1 && Offset % 2) || (Width > 8 && Width != C.width(Wide)))
    return false;
  if (!banksAllow(Wide, Narrow) || interfere(Wide, Narrow, Offset))
    return false;
  join(Wide, Narrow, Offset);
  return true;
}

/// A pair that only carries two lanes of a tuple from several blocks to its
/// readers may stay in that tuple, even unaligned. Each reader then gets a
/// copy.
bool Coalescer::tryJoinOddPair(const MachineOperand &A,
                               const MachineOperand &B) {
  if (C.width(A.getReg()) < C.width(B.getReg()))
    return tryJoinOddPair(B, A);
  Register Wide = A.getReg(), Pair = B.getReg();
  int Offset = int(C.lanes(A).First) - int(C.lanes(B).First);
  if (C.width(Pair) != 2 || C.lanes(B).Count != 1 || Offset % 2 != 1 ||
      Offset + 2 > int(C.width(Wide)) || isPinned(C, Pair) ||
      !hasNItemsOrMore(C.MRI.def_operands(Pair), 3))
    return false;
  SmallVector<MachineOperand *> Whole;
  for (MachineOperand &MO : C.MRI.reg_nodbg_operands(Pair))
    if (C.lanes(MO).Count != 1)
      Whole.push_back(&MO);
  if (any_of(Whole,
             [&](const MachineOperand *MO) {
               return MO->isDef() || MO->isUndef() || MO->isTied() ||
                      C.Hot.contains(MO->getParent()->getParent());
             }) ||
      !banksAllow(Wide, Pair) || interfere(Wide, Pair, Offset))
    return false;
  for (MachineOperand *MO : Whole) {
    MachineInstr &Reader = *MO->getParent();
    MO->setReg(C.MRI.cloneVirtualRegister(Pair));
    for (unsigned Half : {AMDGPU::sub0, AMDGPU::sub1})
      BuildMI(*Reader.getParent(), Reader, Reader.getDebugLoc(),
              C.TII.get(AMDGPU::COPY))
          .addDef(MO->getReg(), {}, Half)
          .addUse(Pair, {}, Half);
  }
  C.MRI.markUsesInDebugValueAsUndef(Pair);
  join(Wide, Pair, Offset);
  return true;
}

unsigned cdna::coalesce(const Context &C, Joining Scope) {
  SmallVector<MachineOperand *> Sources;
  for (MachineBasicBlock &MBB : C.MF)
    for (MachineInstr &MI : MBB) {
      MachineOperand *Source = accumulatorInput(C, MI);
      if (!Source)
        Source = copiedOperand(C, MI);
      if (Source && !Source->isUndef() && C.isVirtual(MI.getOperand(0)))
        Sources.push_back(Source);
    }
  auto Priority = [&](const MachineOperand *MO) {
    const MachineInstr &MI = *MO->getParent();
    return std::pair(C.Frequency.lookup(MI.getParent()),
                     !SIInstrInfo::isMFMA(MI));
  };
  stable_sort(Sources,
              [&](auto *A, auto *B) { return Priority(A) > Priority(B); });

  Coalescer Joiner(C, Scope);
  unsigned Joins = 0;
  // One join can show that another's obstacle is a copy of the same value.
  constexpr unsigned MaxRounds = 4;
  for (unsigned Round = 0; Round != MaxRounds; ++Round) {
    unsigned Before = Joins;
    for (MachineOperand *Source : Sources)
      Joins += Joiner.tryJoin(*Source, Source->getParent()->getOperand(0));
    if (Joins == Before)
      break;
  }
  // Last, as the copies that it makes are unknown to the liveness.
  for (MachineOperand *Source : Sources)
    Joins += Joiner.tryJoinOddPair(*Source, Source->getParent()->getOperand(0));
  for (MachineOperand *Source : Sources) {
    MachineInstr &MI = *Source->getParent();
    if (!SIInstrInfo::isMFMA(MI) &&
        MI.getOperand(0).getReg() == Source->getReg() &&
        MI.getOperand(0).getSubReg() == Source->getSubReg())
      MI.eraseFromParent();
  }
  return Joins;
}
