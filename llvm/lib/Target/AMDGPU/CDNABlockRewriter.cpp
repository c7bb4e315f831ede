//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Applies orders and loop plans.
///
//===----------------------------------------------------------------------===//

#include "CDNABlockRewriter.h"
#include "CDNAHooks.h"
#include "CDNAUnpack.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;
using namespace llvm::cdna;

void cdna::seal(const Context &C, MachineBasicBlock &MBB) {
  BuildMI(MBB, MBB.getFirstTerminator(), DebugLoc(),
          C.TII.get(AMDGPU::SCHED_BARRIER))
      .addImm(0)
      .setMIFlag(MachineInstr::NoMerge);
}

bool cdna::isSealed(const MachineBasicBlock &MBB) {
  return any_of(reverse(MBB), [](const MachineInstr &MI) {
    return MI.getOpcode() == AMDGPU::SCHED_BARRIER &&
           MI.getFlag(MachineInstr::NoMerge);
  });
}

/// A soft wait: LLVM still adds those that correctness needs, and drops this
/// one if there is nothing to wait for.
static void insertWait(const Context &C, MachineBasicBlock &MBB,
                       MachineBasicBlock::iterator At, const Op &Wait) {
  AMDGPU::IsaVersion Version = AMDGPU::getIsaVersion(C.ST.getCPU());
  BuildMI(MBB, At, MBB.findDebugLoc(At), C.TII.get(AMDGPU::S_WAITCNT_soft))
      .addImm(AMDGPU::encodeWaitcnt(
          Version, Wait.MaxMemory, AMDGPU::getExpcntBitMask(Version),
          std::min<unsigned>(Wait.MaxLDS, AMDGPU::getLgkmcntBitMask(Version))));
}

void cdna::applyOrder(const BlockGraph &G, const Order &O) {
  // Debug instructions stay with the instruction before them.
  MachineBasicBlock &MBB = G.MBB;
  MachineBasicBlock::iterator End = MBB.getFirstTerminator();
  for (unsigned N : O) {
    MachineBasicBlock::iterator First = G.Nodes[N].MI;
    auto Last = skipDebugInstructionsForward(std::next(First), End,
                                             /*SkipPseudoOp=*/false);
    if (Last != End)
      MBB.splice(End, &MBB, First, Last);
  }
}

void cdna::applySchedule(const Context &C, const BlockGraph &G,
                         const Schedule &S) {
  applyOrder(G, S.order());
  for (const Schedule::Step &Step : S.Steps) {
    MachineInstr &MI = *G.Nodes[Step.Node].MI;
    if (Step.Wait && G.IsLoop)
      insertWait(C, G.MBB, MI, *Step.Wait);
    if (Step.Unpacked)
      unpack(C, MI);
  }
  if (C.hasMFMA(G.MBB))
    seal(C, G.MBB);
}

/// Copies one side of the window into a new block in front of \p Next.
static MachineBasicBlock *peel(Context &C, const Window &W, const Order &O,
                               const Twins &Pairs, bool Tail,
                               MachineFunction::iterator Next) {
  MachineBasicBlock &Loop = W.G.MBB;
  float Exit = float(BranchProbability::getDenominator() -
                     Loop.getSuccProbability(find(Loop.successors(), &Loop))
                         .getNumerator()) /
               BranchProbability::getDenominator();
  MachineBasicBlock *Peeled =
      C.addBlock(Next, C.MLI.getLoopFor(&Loop)->getParentLoop(),
                 C.Frequency.lookup(&Loop) * Exit);

  // What stays within one pass through the window gets a register of its own.
  DenseMap<Register, Register> Names;
  for (const Stay &S : W.Stays)
    if (S.Def == LaneValue::FromOutside || S.Of->LiveOut ||
        any_of(S.Of->Readers, [](Edge E) { return E.Carried; }))
      Names[S.Of->Reg] = S.Of->Reg;
  for (unsigned N : O) {
    if (W.Tail[N] != Tail)
      continue;
    MachineInstr *MI = C.MF.CloneMachineInstr(W.G.Nodes[N].MI);
    for (MachineOperand &MO : MI->operands())
      if (C.isVirtual(MO) && !Pairs.contains(MO.getReg())) {
        Register &Name = Names[MO.getReg()];
        if (!Name)
          Name = C.MRI.cloneVirtualRegister(MO.getReg());
        MO.setReg(Name);
      }
    Peeled->push_back(MI);
  }
  return Peeled;
}

/// Whether loads that are pending on entry could make the waits in the loop
/// stricter than its own iterations need.
static bool entersWithOtherLoads(const Context &C, const Window &W) {
  for (auto [N, Self] : enumerate(W.G.Nodes))
    if (W.Tail[N] && Self.Timing.Kind == Unit::Memory)
      return true;
  return any_of(W.Stays, [&](const Stay &S) {
    return S.Def == LaneValue::FromOutside && !S.Readers.empty() &&
           any_of(C.MRI.def_instructions(S.Of->Reg),
                  [&](const MachineInstr &MI) {
                    return MI.getParent() != &W.G.MBB && MI.mayLoad() &&
                           SIInstrInfo::isVMEM(MI);
                  });
  });
}

SmallVector<MachineBasicBlock *, 4>
cdna::applyLoopPlan(Context &C, const LoopPlan &Plan, const Twins &Pairs) {
  const Window &W = Plan.Form->W;
  const BlockGraph &G = W.G;
  MachineBasicBlock &Loop = G.MBB;
  Op Drain = Op::wait(0, entersWithOtherLoads(C, W) ? 0 : Op::NoWait);
  if (!is_contained(W.Tail, true) && Pairs.empty()) {
    if (MachineBasicBlock *Before = C.MLI.getLoopFor(&Loop)->getLoopPreheader())
      insertWait(C, *Before, Before->getFirstTerminator(), Drain);
    applySchedule(C, G, Plan.Body);
    return {};
  }

  MachineBasicBlock *Exit =
      *find_if(Loop.successors(),
               [&](MachineBasicBlock *Succ) { return Succ != &Loop; });
  Pairs.nameFirstPass();
  MachineBasicBlock *Head =
      peel(C, W, Plan.Body.order(), Pairs, /*Tail=*/false, Loop.getIterator());
  MachineBasicBlock *Tail = peel(C, W, Plan.Body.order(), Pairs, /*Tail=*/true,
                                 std::next(Loop.getIterator()));
  applySchedule(C, G, Plan.Body);

  for (MachineBasicBlock *Pred : to_vector(Loop.predecessors()))
    if (Pred != &Loop)
      Pred->ReplaceUsesOfBlockWith(&Loop, Head);
  DebugLoc DL = Loop.findBranchDebugLoc();
  if (!Loop.back().isUnconditionalBranch())
    C.TII.insertUnconditionalBranch(Loop, Exit, DL);
  Loop.ReplaceUsesOfBlockWith(Exit, Tail);
  seal(C, *Tail);
  C.TII.insertUnconditionalBranch(*Tail, Exit, DL);
  Tail->addSuccessor(Exit, BranchProbability::getOne());

  insertWait(C, *Head, Head->end(), Drain);
  seal(C, *Head);
  for (const MachineInstr &MI : Loop.terminators())
    Head->push_back(C.MF.CloneMachineInstr(&MI));
  for (auto [Succ, Probability] : C.edgesOf(Loop))
    Head->addSuccessor(Succ, Probability);
  if (Pairs.empty())
    return {Head, Tail};
  auto [Second, Early] = Pairs.unroll(*Head, *Tail);
  return {Head, Tail, Second, Early};
}
