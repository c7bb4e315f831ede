//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The function in hand, and its registers seen as 32-bit lanes.
///
//===----------------------------------------------------------------------===//

#include "CDNAContext.h"
#include "CDNAInlineAsm.h"
#include "CDNAInstrTiming.h"
#include "llvm/CodeGen/MachineBlockFrequencyInfo.h"
#include "llvm/CodeGen/MachineBranchProbabilityInfo.h"

using namespace llvm;
using namespace llvm::cdna;

Context::Context(MachineFunction &MF, MachineLoopInfo &MLI, AAResults *AA)
    : MF(MF), ST(MF.getSubtarget<GCNSubtarget>()), TII(*ST.getInstrInfo()),
      TRI(*ST.getRegisterInfo()), MRI(MF.getRegInfo()), MLI(MLI), AA(AA) {
  MachineBranchProbabilityInfo Probabilities;
  MachineBlockFrequencyInfo MBFI(MF, Probabilities, MLI);
  for (const MachineBasicBlock &MBB : MF) {
    Frequency[&MBB] = MBFI.getBlockFreqRelativeToEntryBlock(&MBB);
    const MachineLoop *L = MLI.getLoopFor(&MBB);
    if (L && !Hot.contains(&MBB) && hasMFMA(MBB) &&
        none_of(L->blocks(), [&](const MachineBasicBlock *Inner) {
          return MLI.getLoopFor(Inner) != L && hasMFMA(*Inner);
        }))
      Hot.insert_range(L->blocks());
    for (const MachineInstr &MI : MBB) {
      if (isOpaqueAssembly(MI))
        CountsLDS = CountsMemory = true;
      if (MI.getOpcode() != AMDGPU::S_WAITCNT)
        continue;
      Op Wait = timingOf(*this, MI);
      CountsLDS |= Wait.MaxLDS && Wait.MaxLDS != Op::NoWait;
      CountsMemory |= Wait.MaxMemory && Wait.MaxMemory != Op::NoWait;
    }
  }
}

MachineBasicBlock *Context::addBlock(MachineFunction::iterator Next,
                                     MachineLoop *Loop, float BlockFrequency) {
  MachineBasicBlock *MBB = MF.CreateMachineBasicBlock();
  MF.insert(Next, MBB);
  if (Loop)
    Loop->addBasicBlockToLoop(MBB, MLI);
  Frequency[MBB] = BlockFrequency;
  return MBB;
}

void Context::eraseBlock(MachineBasicBlock &MBB) {
  Hot.erase(&MBB);
  MLI.removeBlock(&MBB);
  MBB.eraseFromParent();
}

MachineBasicBlock *
Context::steadyPreheader(const MachineBasicBlock &Loop) const {
  MachineBasicBlock *Before = MLI.getLoopFor(&Loop)->getLoopPredecessor();
  auto WritesExec = [&](const MachineInstr &MI) { return writesExec(MI); };
  return Before && none_of(Before->terminators(), WritesExec) &&
                 none_of(Loop, WritesExec)
             ? Before
             : nullptr;
}

Bank Context::bankOf(const TargetRegisterClass *RC) {
  if (SIRegisterInfo::hasVGPRs(RC))
    return SIRegisterInfo::hasAGPRs(RC) ? Bank::Either : Bank::VGPR;
  return SIRegisterInfo::hasAGPRs(RC) ? Bank::AGPR : Bank::Scalar;
}

const TargetRegisterClass *Context::regClass(Bank B, unsigned Width) const {
  unsigned Bits = 32 * (Width <= 12 ? Width : PowerOf2Ceil(Width));
  switch (B) {
  case Bank::VGPR:
    return TRI.getVGPRClassForBitWidth(Bits);
  case Bank::AGPR:
    return TRI.getAGPRClassForBitWidth(Bits);
  case Bank::Either:
    return TRI.getVectorSuperClassForBitWidth(Bits);
  case Bank::Scalar:
    break;
  }
  llvm_unreachable("scalar registers keep their classes");
}
