//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Removes paths that cannot be taken from behind MFMA loops.
///
//===----------------------------------------------------------------------===//

#include "CDNAThreading.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::cdna;

namespace {

/// A branch on a lane mask that its block only passes on or inverts.
struct FlagTest {
  Register Flag = AMDGPU::VCC;
  /// Where the branch goes if the flag is clear, and if it is set.
  std::array<MachineBasicBlock *, 2> Targets;
  /// The instructions from the branch back to the flag.
  SmallVector<MachineInstr *, 4> Chain;
};

} // namespace

static bool isImm(const MachineOperand &MO, int64_t Value) {
  return MO.isImm() && MO.getImm() == Value;
}

/// The operand whose truth \p MI passes on, and whether it inverts it.
static std::pair<const MachineOperand *, bool>
testedOperand(const MachineInstr &MI, const MachineInstr *Reader) {
  auto Operand = [&](unsigned Index) { return &MI.getOperand(Index); };
  auto IsExec = [](const MachineOperand *MO) {
    return MO->isReg() && MO->getReg() == AMDGPU::EXEC;
  };
  // A mask that goes through a VGPR is 0 or 1 there.
  if (Reader && Reader->getOpcode() == AMDGPU::V_CMP_NE_U32_e64) {
    bool Widens = MI.getOpcode() == AMDGPU::V_CNDMASK_B32_e64 &&
                  isImm(*Operand(1), 0) && isImm(*Operand(2), 0) &&
                  isImm(*Operand(3), 0) && isImm(*Operand(4), 1);
    return {Widens ? Operand(5) : nullptr, false};
  }
  switch (MI.getOpcode()) {
  case AMDGPU::COPY:
    return {Operand(1), false};
  case AMDGPU::S_AND_B64:
  case AMDGPU::S_ANDN2_B64:
    return {IsExec(Operand(1)) ? Operand(2) : nullptr,
            MI.getOpcode() == AMDGPU::S_ANDN2_B64};
  case AMDGPU::V_CMP_NE_U32_e64:
    return {isImm(*Operand(1), 1) ? Operand(2) : nullptr, true};
  default:
    return {nullptr, false};
  }
}

static std::optional<FlagTest> findTest(const Context &C,
                                        MachineBasicBlock &MBB) {
  auto Branch = MBB.getFirstTerminator();
  if (MBB.succ_size() != 2 || Branch == MBB.end() ||
      !is_contained({AMDGPU::S_CBRANCH_VCCZ, AMDGPU::S_CBRANCH_VCCNZ},
                    Branch->getOpcode()))
    return std::nullopt;
  FlagTest Test;
  Test.Targets = {MBB.succ_begin()[0], MBB.succ_begin()[1]};
  if (Test.Targets[Branch->getOpcode() == AMDGPU::S_CBRANCH_VCCNZ] !=
      Branch->getOperand(0).getMBB())
    std::swap(Test.Targets[0], Test.Targets[1]);

  for (MachineInstr &MI : reverse(make_range(MBB.begin(), Branch))) {
    if (!MI.modifiesRegister(Test.Flag, &C.TRI))
      continue;
    auto [Source, Inverts] =
        testedOperand(MI, Test.Chain.empty() ? nullptr : Test.Chain.back());
    if (!Source || !C.isVirtual(*Source) || Source->getSubReg() ||
        MI.getOperand(0).getReg() != Test.Flag || MI.getOperand(0).getSubReg())
      return std::nullopt;
    if (Inverts)
      std::swap(Test.Targets[0], Test.Targets[1]);
    Test.Flag = Source->getReg();
    Test.Chain.push_back(&MI);
  }
  if (Test.Chain.empty())
    return std::nullopt;
  return Test;
}

/// Whether \p Flag is set at the end of \p MBB, if that is the same on all
/// paths.
static std::optional<bool> constantAtEnd(const Context &C, Register Flag,
                                         const MachineBasicBlock *MBB) {
  SmallSetVector<const MachineBasicBlock *, 8> Reached;
  Reached.insert(MBB);
  std::optional<bool> Value;
  for (unsigned I = 0; I != Reached.size(); ++I) {
    auto Def = find_if(reverse(*Reached[I]), [&](const MachineInstr &MI) {
      return MI.modifiesRegister(Flag, &C.TRI);
    });
    if (Def == Reached[I]->rend()) {
      Reached.insert_range(Reached[I]->predecessors());
      continue;
    }
    if (Def->getOpcode() != AMDGPU::S_MOV_B64 || Def->getOperand(0).getSubReg())
      return std::nullopt;
    bool Set = isImm(Def->getOperand(1), -1);
    if ((!Set && !isImm(Def->getOperand(1), 0)) || Value == !Set)
      return std::nullopt;
    Value = Set;
  }
  return Value;
}

static bool followsHotLoop(const Context &C, const MachineBasicBlock *MBB) {
  while (!C.Hot.contains(MBB) && MBB->pred_size() == 1)
    MBB = *MBB->pred_begin();
  return C.Hot.contains(MBB);
}

/// Whether \p MBB is cheap to double, and no loop changes shape by it.
static bool canDouble(const Context &C, const MachineBasicBlock &MBB) {
  constexpr unsigned MaxSize = 300;
  const MachineLoop *L = C.MLI.getLoopFor(&MBB);
  return !C.Hot.contains(&MBB) && !C.MLI.isLoopHeader(&MBB) &&
         MBB.livein_empty() && !MBB.hasAddressTaken() &&
         !MBB.sizeWithoutDebugLargerThan(MaxSize) &&
         all_of(MBB.successors(),
                [&](const MachineBasicBlock *Succ) {
                  return Succ->livein_empty() && (!L || L->contains(Succ));
                }) &&
         none_of(MBB, [&](const MachineInstr &MI) {
           return MI.isNotDuplicable() || MI.isCall() || C.writesExec(MI);
         });
}

static bool tryThread(Context &C, MachineBasicBlock &Join) {
  if (none_of(Join.predecessors(),
              [&](auto *Pred) { return followsHotLoop(C, Pred); }) ||
      !canDouble(C, Join))
    return false;
  std::optional<FlagTest> Test = findTest(C, Join);
  if (!Test)
    return false;
  SmallVector<MachineBasicBlock *, 2> Preds[2];
  for (MachineBasicBlock *Pred : Join.predecessors()) {
    std::optional<bool> Set = constantAtEnd(C, Test->Flag, Pred);
    if (!Set)
      return false;
    Preds[*Set].push_back(Pred);
  }
  if (Preds[0].empty() || Preds[1].empty())
    return false;

  DebugLoc DL = Join.findBranchDebugLoc();
  C.TII.removeBranch(Join);
  for (MachineInstr *MI : Test->Chain) {
    Register Result = MI->getOperand(0).getReg();
    bool IsRead =
        Result.isVirtual()
            ? !C.MRI.use_nodbg_empty(Result)
            : any_of(make_range(std::next(MI->getIterator()), Join.instr_end()),
                     [&](const MachineInstr &Later) {
                       return Later.readsRegister(Result, &C.TRI);
                     });
    if (!IsRead && MI->allImplicitDefsAreDead())
      MI->eraseFromParent();
  }

  // The side that may fall through into the join keeps it.
  bool Kept = is_contained(Preds[true], Join.getPrevNode());
  MachineBasicBlock *Twin =
      C.addBlock(std::next(Join.getIterator()), C.MLI.getLoopFor(&Join),
                 C.Frequency[&Join] /= 2);
  for (const MachineInstr &MI : Join)
    Twin->push_back(C.MF.CloneMachineInstr(&MI));
  for (MachineBasicBlock *Pred : Preds[!Kept])
    Pred->ReplaceUsesOfBlockWith(&Join, Twin);
  Join.removeSuccessor(Test->Targets[!Kept], /*NormalizeSuccProbs=*/true);
  Twin->addSuccessor(Test->Targets[!Kept], BranchProbability::getOne());
  for (MachineBasicBlock *MBB : {&Join, Twin})
    C.TII.insertUnconditionalBranch(*MBB, *MBB->succ_begin(), DL);
  return true;
}

unsigned cdna::threadLoopExits(Context &C) {
  return count_if(C.MF,
                  [&](MachineBasicBlock &MBB) { return tryThread(C, MBB); });
}
