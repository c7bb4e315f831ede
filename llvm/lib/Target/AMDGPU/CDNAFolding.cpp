//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Shows a loop with conditional code to the planner as one block.
///
//===----------------------------------------------------------------------===//

#include "CDNAFolding.h"
#include "CDNABlockRewriter.h"
#include "CDNAHooks.h"
#include "CDNAInlineAsm.h"
#include "CDNAInstrTiming.h"
#include "CDNAMaskedLoads.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;
using namespace llvm::cdna;

using InstrRange = iterator_range<MachineBasicBlock::iterator>;

Folding::~Folding() {
  C.StandIns.clear();
  for (Region &R : Regions)
    for (Piece &P : R.Pieces)
      for (MachineInstr *MI : P.Instrs)
        C.MF.deleteMachineInstr(MI);
}

static SmallVector<MachineBasicBlock *> spineOf(const Context &C,
                                                const MachineLoop &L) {
  MachineDominatorTree Dominators(C.MF);
  SmallVector<MachineBasicBlock *> Spine{L.getLoopLatch()};
  while (Spine.back() != L.getHeader())
    Spine.push_back(Dominators.getNode(Spine.back())->getIDom()->getBlock());
  std::reverse(Spine.begin(), Spine.end());
  return Spine;
}

/// The part of a spine block that belongs to no region. \p Narrowed says that
/// the block before it has changed the exec mask.
static std::optional<InstrRange>
unconditionalPart(const Context &C, MachineBasicBlock &MBB, bool Narrowed) {
  auto WritesExec = [&](const MachineInstr &MI) { return C.writesExec(MI); };
  auto Begin = MBB.begin(), End = MBB.getFirstTerminator();
  if (Narrowed) {
    Begin = std::find_if(Begin, End, WritesExec);
    if (Begin == End ||
        !is_contained({AMDGPU::S_OR_B64, AMDGPU::S_OR_SAVEEXEC_B64},
                      Begin->getOpcode()))
      return std::nullopt;
    ++Begin;
  }
  return InstrRange(Begin, std::find_if(Begin, End, WritesExec));
}

static StringRef whyNotFoldable(const Context &C, InstrRange Part) {
  for (const MachineInstr &MI : Part) {
    if (SIInstrInfo::isMFMA(MI))
      return "some of its MFMAs are conditional";
    if (MI.isNotDuplicable() || isOpaqueAssembly(MI) ||
        MI.modifiesRegister(AMDGPU::MODE, &C.TRI) ||
        (!MI.isTerminator() && !C.writesExec(MI) &&
         C.TII.isSchedulingBoundary(MI, MI.getParent(), C.MF)))
      return "its conditional code cannot move";
  }
  return {};
}

/// Adds \p Part to \p Sum, which takes the unit with the longest latency.
static void addTiming(Op &Sum, const Op &Part, float Share) {
  Sum.Issue = std::min<int>(Sum.Issue + Part.Issue * Share, INT16_MAX);
  if (Part.Kind == Unit::Memory ||
      (Part.Kind == Unit::LDS && Sum.Kind != Unit::Memory)) {
    Sum.Kind = Part.Kind;
    Sum.Busy = Part.Busy;
    Sum.Bytes = Part.Bytes;
  }
}

MachineInstr *Folding::makeStandIn(Region &R, const Liveness &Live) {
  constexpr unsigned Clobber = RegState::ImplicitDefine | RegState::Dead;
  MachineInstr &First = *R.Pieces[0].Instrs[0];
  auto StandIn = BuildMI(C.MF, First.getDebugLoc(), C.TII.get(AMDGPU::KILL))
                     .addImm(C.StandIns.size());
  StandInInfo &Info = C.StandIns.emplace_back();
  SetVector<std::tuple<Register, unsigned, unsigned>> Operands;
  auto AddOperand = [&](const MachineOperand &MO, bool InFirstPiece) {
    Register Reg = MO.getReg();
    if (Reg.isVirtual()) {
      for (unsigned Lane : C.lanes(MO).all()) {
        unsigned Index = C.subRegIndex(Reg, {Lane, 1});
        // What is written under a condition may also keep its value.
        if (Live.find(Reg, Lane, Live.slot(First)))
          Operands.insert({Reg, Index, RegState::Implicit});
        if (MO.isDef())
          Operands.insert({Reg, Index, RegState::ImplicitDefine});
      }
    } else if (C.MRI.isReserved(Reg)) {
      Operands.insert({Reg, 0, RegState::Implicit});
      if (MO.isDef() && Reg != AMDGPU::EXEC)
        Operands.insert({Reg, 0, RegState::ImplicitDefine});
    } else if (MO.isDef()) {
      Operands.insert({Reg, 0, Clobber});
    } else if (InFirstPiece && !Operands.contains({Reg, 0, Clobber})) {
      Operands.insert({Reg, 0, RegState::Implicit});
    }
  };

  Info.AlwaysRuns =
      any_of(R.Pieces[0].Instrs, [](auto *MI) { return skipsMaskedLoad(*MI); });
  SmallVector<MachineMemOperand *> Accesses;
  bool Counted[2] = {false, false};
  for (const Piece &P : R.Pieces)
    for (const MachineInstr *MI : P.Instrs) {
      if (MI->isDebugInstr())
        continue;
      for (bool Defs : {false, true})
        for (const MachineOperand &MO : MI->operands())
          if (MO.isReg() && MO.getReg() && MO.isDef() == Defs && !MO.isUndef())
            AddOperand(MO, &P == R.Pieces.begin());
      Op Timing = timingOf(C, *MI);
      if (Info.AlwaysRuns ? !MI->isBranch() : !MI->isUnconditionalBranch())
        addTiming(Info.Timing, Timing, Info.AlwaysRuns ? 1 : P.Share);
      append_range(Accesses, MI->memoperands());
      Counted[0] |= Timing.Kind == Unit::LDS;
      Counted[1] |= Timing.Kind == Unit::Memory;
      Info.IsBarrier |= MI->hasOrderedMemoryRef() ||
                        (MI->hasUnmodeledSideEffects() && !MI->isTerminator());
    }
  Info.IsBarrier |= Counted[0] && Counted[1];
  // No flag may be live from one block to the next.
  for (Register Flags : {AMDGPU::SCC, AMDGPU::VCC})
    Operands.insert({Flags, 0, Clobber});
  for (auto [Reg, Index, State] : Operands) {
    StandIn.addReg(Reg, State, Index);
    R.Names.push_back(Reg);
  }
  return StandIn.setMemRefs(Accesses);
}

StringRef Folding::fold(MachineLoop &L) {
  MachineBasicBlock &Header = *L.getHeader(), *Latch = L.getLoopLatch();
  if (!Latch || L.getExitingBlock() != Latch || !L.isInnermost())
    return "it has an inner loop or a second exit";
  if (any_of(L.blocks(), [](auto *MBB) { return !MBB->livein_empty(); }))
    return "a physical register passes between its blocks";

  // Blocks may change places.
  for (MachineBasicBlock *MBB : L.blocks())
    if (MachineBasicBlock *Next =
            MBB->getFallThrough(/*JumpToFallThrough=*/false))
      C.TII.insertUnconditionalBranch(*MBB, Next, MBB->findBranchDebugLoc());

  // Each region's parts: the end of a spine block, whole blocks, and a start.
  using Part = std::pair<MachineBasicBlock *, InstrRange>;
  SmallVector<SmallVector<Part, 3>> Found;
  SmallVector<MachineBasicBlock *> Spine = spineOf(C, L);
  bool Narrowed = false;
  for (auto [Index, MBB] : enumerate(Spine)) {
    std::optional<InstrRange> Own = unconditionalPart(C, *MBB, Narrowed);
    Narrowed = Own && any_of(make_range(Own->end(), MBB->end()),
                             [&](auto &MI) { return C.writesExec(MI); });
    if (!Own || (Narrowed && MBB == Latch))
      return "its lanes do not all take the back edge together";
    if (Index)
      Found.back().emplace_back(MBB, InstrRange(MBB->begin(), Own->begin()));
    if (MBB == Latch)
      break;
    Found.emplace_back().emplace_back(MBB, InstrRange(Own->end(), MBB->end()));
    SmallSetVector<MachineBasicBlock *, 4> Inner;
    Inner.insert(Spine[Index + 1]);
    Inner.insert_range(MBB->successors());
    for (unsigned I = 1; I != Inner.size(); ++I) {
      Inner.insert_range(Inner[I]->successors());
      Found.back().emplace_back(Inner[I], *Inner[I]);
    }
  }
  for (const auto &Parts : Found)
    for (const Part &P : Parts)
      if (StringRef Why = whyNotFoldable(C, P.second); !Why.empty())
        return Why;

  size_t FirstRegion = Regions.size();
  for (const auto &Parts : Found) {
    Region &R = Regions.emplace_back();
    for (auto [MBB, Range] : Parts) {
      Piece &P = R.Pieces.emplace_back();
      P.From = MBB;
      P.Share = std::min(C.Frequency[MBB] / C.Frequency[&Header], 1.0f);
      append_range(P.Instrs, make_pointer_range(Range));
      if (MBB == Parts.back().first)
        break;
      P.Edges = C.edgesOf(*MBB);
    }
  }
  Liveness Live(C);
  SmallVector<MachineInstr *> StandIns;
  for (Region &R : drop_begin(Regions, FirstRegion))
    StandIns.push_back(makeStandIn(R, Live));
  for (auto [R, StandIn] : zip(drop_begin(Regions, FirstRegion), StandIns)) {
    for (Piece &P : R.Pieces) {
      for (MachineInstr *MI : P.Instrs)
        MI->removeFromParent();
      for (auto [Succ, Probability] : P.Edges)
        P.From->removeSuccessor(Succ);
    }
    R.Pieces[0].From->push_back(StandIn);
  }
  for (MachineBasicBlock *MBB : drop_begin(Spine))
    Header.splice(Header.end(), MBB, MBB->begin(), MBB->end());
  Header.transferSuccessors(Latch);
  return {};
}

void Folding::expand(MachineInstr &StandIn,
                     SmallPtrSetImpl<const MachineBasicBlock *> &Added) {
  const Region &R = Regions[StandIn.getOperand(0).getImm()];
  MachineBasicBlock &Entry = *StandIn.getParent();
  SmallDenseMap<Register, Register> Names;
  for (auto [Old, MO] : zip_equal(R.Names, drop_begin(StandIn.operands())))
    Names[Old] = MO.getReg();
  SmallDenseMap<MachineBasicBlock *, MachineBasicBlock *> Blocks;
  MachineBasicBlock *Exit = Blocks[R.Pieces[0].From] = &Entry;
  for (const Piece &P : drop_begin(R.Pieces)) {
    Exit = Blocks[P.From] =
        C.addBlock(std::next(Exit->getIterator()), C.MLI.getLoopFor(&Entry),
                   C.Frequency[&Entry] * P.Share);
    Added.insert(Exit);
    if (C.Hot.contains(&Entry))
      C.Hot.insert(Exit);
  }

  bool Sealed = isSealed(Entry);
  Exit->transferSuccessors(&Entry);
  for (const Piece &P : R.Pieces) {
    MachineBasicBlock &MBB = *Blocks[P.From];
    for (const MachineInstr *MI : P.Instrs) {
      MachineInstr *Clone = C.MF.CloneMachineInstr(MI);
      for (MachineOperand &MO : Clone->operands())
        if (MO.isMBB())
          MO.setMBB(Blocks[MO.getMBB()]);
        else if (MO.isReg())
          MO.setReg(Names.lookup_or(MO.getReg(), MO.getReg()));
      MBB.insert(&MBB == &Entry ? StandIn.getIterator() : MBB.instr_end(),
                 Clone);
    }
    for (auto [Succ, Probability] : P.Edges)
      MBB.addSuccessor(Blocks[Succ], Probability);
  }
  Exit->splice(Exit->end(), &Entry, std::next(StandIn.getIterator()),
               Entry.end());
  StandIn.eraseFromParent();
  if (Sealed)
    seal(C, Entry);
}

void Folding::unfold(SmallPtrSetImpl<const MachineBasicBlock *> &Added) {
  if (Regions.empty())
    return;
  // What follows a stand-in moves to a block that is still to come.
  for (MachineBasicBlock &MBB : C.MF)
    if (auto StandIn = find_if(MBB, [&](auto &MI) { return C.standsIn(MI); });
        StandIn != MBB.end())
      expand(*StandIn, Added);
}
