//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Trades registers against recomputing cheap values.
///
//===----------------------------------------------------------------------===//

#include "CDNAInvariants.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::cdna;

/// Whether \p MI is all that defines its register, from its operands alone.
static bool isPure(const Context &C, const MachineInstr &MI) {
  if (MI.getNumDefs() != 1 || !C.isVirtual(MI.getOperand(0)) ||
      MI.getOperand(0).getSubReg() ||
      !C.MRI.hasOneDef(MI.getOperand(0).getReg()) || MI.mayLoadOrStore() ||
      MI.isConvergent() || !(MI.isCopy() || C.TII.isReMaterializable(MI)))
    return false;
  return all_of(MI.all_uses(), [&](const MachineOperand &MO) {
    return MO.getReg().isVirtual() || MO.getReg() == AMDGPU::EXEC ||
           (MO.getReg() == AMDGPU::MODE && C.MRI.def_empty(AMDGPU::MODE));
  });
}

unsigned cdna::hoistInvariants(const Context &C, MachineBasicBlock &Loop,
                               int Spare) {
  MachineBasicBlock *Before = C.steadyPreheader(Loop);
  if (!Before)
    return 0;
  auto InLoop = [&](const MachineInstr &MI) { return MI.getParent() == &Loop; };
  unsigned Hoisted = 0;
  for (MachineInstr &MI : make_early_inc_range(Loop)) {
    if (MI.isDebugInstr() || !isPure(C, MI) || !C.isVector(MI.getOperand(0)) ||
        any_of(MI.all_uses(), [&](const MachineOperand &MO) {
          return C.isVirtual(MO) &&
                 any_of(C.MRI.def_instructions(MO.getReg()), InLoop);
        }))
      continue;
    int Growth = C.width(MI.getOperand(0).getReg());
    for (const MachineOperand &MO : MI.all_uses())
      if (C.isVector(MO) && C.MRI.hasOneNonDBGUse(MO.getReg()))
        Growth -= C.lanes(MO).Count;
    if (Growth > std::max(Spare, 0))
      continue;
    Spare -= Growth;
    Before->splice(Before->getFirstTerminator(), &Loop, MI);
    ++Hoisted;
  }
  return Hoisted;
}

namespace {

/// A way to compute a register again in some of the blocks that use it.
struct Recomputation {
  Register Reg;
  /// The instructions to repeat, and the registers that they read.
  SmallVector<MachineInstr *, 2> Chain;
  SmallVector<Register, 2> Leaves;
  SmallMapVector<MachineBasicBlock *, MachineInstr *, 2> FirstUses;
  /// Where the register will no longer be live.
  SmallVector<Segment, 2> Freed;
  float Cost = 0;
};

class Recomputer {
  static constexpr unsigned MaxLength = 4;

  const Context &C;
  const Liveness &Live;
  Shortage Short;
  /// What this round has recomputed, and what it relies on.
  DenseSet<Register> Gone, Needed;

  bool isStable(Register Reg, const MachineInstr &Reader) const;
  bool isLiveOver(Register Reg, const Recomputation &R) const;
  bool addToChain(Recomputation &R, MachineInstr &MI, unsigned Depth) const;
  std::optional<Recomputation> describe(Register Reg, bool InHotLoops) const;
  void account(const Recomputation &R, Register Reg, int Sign);
  bool tryChoose(const Recomputation &R);
  void apply(const Recomputation &R) const;

public:
  Recomputer(const Context &C, const Liveness &Live, Shortage Short)
      : C(C), Live(Live), Short(std::move(Short)) {}

  unsigned run(unsigned MaxHotLength);
};

} // namespace

/// Whether \p Reg keeps, wherever the result of \p Reader is live, the value
/// that \p Reader saw.
bool Recomputer::isStable(Register Reg, const MachineInstr &Reader) const {
  uint32_t Written = 0;
  for (const MachineOperand &Def : C.MRI.def_operands(Reg)) {
    Lanes L = C.lanes(Def);
    uint32_t Mask = maskTrailingOnes<uint32_t>(L.Count) << L.First;
    const MachineLoop *Loop = C.MLI.getLoopFor(Def.getParent()->getParent());
    if ((Written & Mask) || Def.getParent()->isInlineAsm() ||
        (Loop && !Loop->contains(&Reader)))
      return false;
    Written |= Mask;
  }
  return Written;
}

bool Recomputer::isLiveOver(Register Reg, const Recomputation &R) const {
  return all_of(R.Freed, [&](Segment S) {
    return any_of(seq(C.width(Reg)), [&](unsigned Lane) {
      return Live.find(Reg, Lane, (S.Start + S.End) / 2);
    });
  });
}

bool Recomputer::addToChain(Recomputation &R, MachineInstr &MI,
                            unsigned Depth) const {
  for (const MachineOperand &MO : MI.all_uses()) {
    Register Reg = MO.getReg();
    if (!Reg.isVirtual() || MO.isUndef())
      continue;
    if (!isStable(Reg, MI))
      return false;
    // What several instructions read is worth a register of its own.
    MachineInstr &Def = *C.MRI.def_instr_begin(Reg);
    if (C.isVector(MO) && Depth < MaxLength && C.MRI.hasOneNonDBGUse(Reg) &&
        isPure(C, Def)) {
      if (!addToChain(R, Def, Depth + 1))
        return false;
    } else {
      R.Leaves.push_back(Reg);
    }
  }
  R.Chain.push_back(&MI);
  return R.Chain.size() <= MaxLength;
}

std::optional<Recomputation> Recomputer::describe(Register Reg,
                                                  bool InHotLoops) const {
  MachineInstr &Def = *C.MRI.def_instr_begin(Reg);
  const MachineLoop *DefLoop = C.MLI.getLoopFor(Def.getParent());
  Recomputation R;
  R.Reg = Reg;
  // The register stays live up to the uses that keep it.
  unsigned KeptUntil = Live.slot(Def) + 2;
  bool AnyHot = false;
  for (MachineInstr &Use : C.MRI.use_nodbg_instructions(Reg)) {
    MachineBasicBlock *MBB = Use.getParent();
    bool Hot = C.Hot.contains(MBB);
    if (MBB == Def.getParent() || (Hot && !InHotLoops) ||
        (DefLoop && !DefLoop->contains(MBB))) {
      KeptUntil = std::max(KeptUntil, Live.slot(Use) + 1);
      for (const MachineLoop *L = C.MLI.getLoopFor(MBB);
           L && !L->contains(&Def); L = L->getParentLoop())
        for (const MachineBasicBlock *Member : L->blocks())
          KeptUntil = std::max(KeptUntil, Live.range(*Member).End);
      continue;
    }
    AnyHot |= Hot;
    auto [It, New] = R.FirstUses.try_emplace(MBB, &Use);
    if (Live.slot(Use) < Live.slot(*It->second))
      It->second = &Use;
  }
  if (R.FirstUses.empty() || AnyHot != InHotLoops || !addToChain(R, Def, 1))
    return std::nullopt;

  for (Segment S : Live.segments(Reg, 0)) {
    S.Start = std::max(S.Start, KeptUntil);
    for (auto [MBB, Use] : R.FirstUses)
      if (!C.Hot.contains(MBB) && Live.range(*MBB).Start <= S.Start &&
          S.Start < Live.range(*MBB).End)
        S.End = Live.slot(*Use);
    if (S.Start < S.End)
      R.Freed.push_back(S);
  }
  for (auto [MBB, Use] : R.FirstUses)
    R.Cost += C.Frequency.lookup(MBB) * R.Chain.size();
  return R;
}

void Recomputer::account(const Recomputation &R, Register Reg, int Sign) {
  int Lanes = Sign * int(C.width(Reg));
  bool InVGPRs = C.bank(Reg) == Bank::VGPR;
  for (Segment S : R.Freed)
    for (unsigned Slot = S.Start; Slot != S.End; ++Slot) {
      Short.Vector[Slot] += Lanes;
      Short.VGPRs[Slot] += InVGPRs ? Lanes : 0;
    }
}

bool Recomputer::tryChoose(const Recomputation &R) {
  constexpr unsigned MinSharers = 3;
  auto IsShort = [&](const Profile &P) {
    return any_of(R.Freed, [&](Segment S) { return peakOver(P, S) > 0; });
  };
  if (Gone.contains(R.Reg) || Needed.contains(R.Reg) ||
      !(IsShort(Short.Vector) ||
        (C.bank(R.Reg) == Bank::VGPR && IsShort(Short.VGPRs))))
    return false;

  SmallVector<Register, 2> Extended;
  for (Register Leaf : R.Leaves) {
    if (Gone.contains(Leaf))
      return false;
    if (C.bank(Leaf) == Bank::Scalar || Needed.contains(Leaf) ||
        isLiveOver(Leaf, R))
      continue;
    if (!hasNItemsOrMore(C.MRI.use_nodbg_operands(Leaf), MinSharers))
      return false;
    Extended.push_back(Leaf);
  }
  for (Register Leaf : Extended)
    account(R, Leaf, +1);
  account(R, R.Reg, -1);
  Needed.insert_range(R.Leaves);
  Gone.insert(R.Reg);
  return true;
}

void Recomputer::apply(const Recomputation &R) const {
  for (auto [MBB, FirstUse] : R.FirstUses) {
    SmallDenseMap<Register, Register, 4> Names;
    for (const MachineInstr *MI : R.Chain) {
      MachineInstr *Clone = C.MF.CloneMachineInstr(MI);
      Register Old = MI->getOperand(0).getReg();
      Names[Old] = C.MRI.cloneVirtualRegister(Old);
      for (MachineOperand &MO : Clone->operands())
        if (C.isVirtual(MO))
          MO.setReg(Names.lookup_or(MO.getReg(), MO.getReg()));
      MBB->insert(FirstUse, Clone);
    }
    for (MachineOperand &MO :
         make_early_inc_range(C.MRI.use_nodbg_operands(R.Reg)))
      if (MO.getParent()->getParent() == MBB)
        MO.setReg(Names[R.Reg]);
  }
}

unsigned Recomputer::run(unsigned MaxHotLength) {
  std::vector<Recomputation> Candidates;
  for (Register Reg : Live.regs())
    if (C.bank(Reg) != Bank::Scalar && C.MRI.hasOneDef(Reg) &&
        Live.segments(Reg, 0).size() > 1 &&
        isPure(C, *C.MRI.def_instr_begin(Reg)))
      for (bool InHotLoops : {false, true})
        if (auto R = describe(Reg, InHotLoops);
            R && (!InHotLoops || R->Chain.size() <= MaxHotLength))
          Candidates.push_back(std::move(*R));
  stable_sort(Candidates, [](auto &A, auto &B) { return A.Cost < B.Cost; });
  erase_if(Candidates, [&](const Recomputation &R) { return !tryChoose(R); });
  for (const Recomputation &R : Candidates)
    apply(R);
  return Candidates.size();
}

unsigned cdna::recompute(const Context &C, const Liveness &Live, Shortage Short,
                         unsigned MaxHotLength) {
  if (*max_element(Short.VGPRs) <= 0 && *max_element(Short.Vector) <= 0)
    return 0;
  unsigned Count = Recomputer(C, Live, std::move(Short)).run(MaxHotLength);
  if (Count)
    eraseDeadCode(C);
  return Count;
}
