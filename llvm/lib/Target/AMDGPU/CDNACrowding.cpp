//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Judges from IR whether a function is likely to spill.
///
//===----------------------------------------------------------------------===//

#include "CDNACrowding.h"
#include "GCNSubtarget.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

bool cdna::isMFMA(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  StringRef Name = Call ? Call->getCalledFunction()->getName() : "";
  return Name.starts_with("llvm.amdgcn.mfma.") ||
         Name.starts_with("llvm.amdgcn.smfmac.");
}

/// The most bits in each lane that are live on entry to a block of \p Loops.
static int64_t peakBits(Function &F, const LoopInfo &Loops) {
  ReversePostOrderTraversal<Function *> Order(&F);
  DenseMap<const BasicBlock *, unsigned> Number;
  for (auto [Position, BB] : enumerate(Order))
    Number[BB] = Position;

  std::vector<int64_t> Change(Number.size() + 1);
  for (const BasicBlock *BB : Order)
    for (const Instruction &I : *BB) {
      if (!isa<PHINode>(I) && !I.getType()->isVectorTy())
        continue;
      unsigned First = Number[BB] + !isa<PHINode>(I), End = First;
      for (const Use &U : I.uses()) {
        const BasicBlock *Reader = cast<Instruction>(U.getUser())->getParent();
        if (auto *Phi = dyn_cast<PHINode>(U.getUser()))
          Reader = Phi->getIncomingBlock(U);
        End = std::max(End, Number.lookup(Reader) + 1);
      }
      auto Bits = int64_t(
          F.getDataLayout().getTypeSizeInBits(I.getType()).getKnownMinValue());
      Change[First] += Bits;
      Change[End] -= Bits;
    }

  int64_t Live = 0, Peak = 0;
  for (auto [BB, Step] : zip(Order, Change)) {
    Live += Step;
    if (Loops.getLoopFor(BB))
      Peak = std::max(Peak, Live);
  }
  return Peak;
}

cdna::Simplifying cdna::roomToSimplify(Function &F, const GCNSubtarget &ST) {
  // The share that loops may carry, in percent of one bank and of two, and
  // where registers are only freed.
  constexpr int64_t BankSize = 256, OneBank = 60, TwoBanks = 77, Tight = 90;
  DominatorTree DT(F);
  LoopInfo Loops(DT);
  // Where MFMAs are conditional, their accumulators may come to exist twice.
  int64_t Copies = 0;
  for (const BasicBlock &BB : F)
    if (const Loop *L = Loops.getLoopFor(&BB); L && any_of(BB, isMFMA)) {
      const BasicBlock *Latch = L->getLoopLatch();
      bool Always =
          Latch && Latch == L->getExitingBlock() && DT.dominates(&BB, Latch);
      Copies = std::max<int64_t>(Copies, Always ? 1 : 2);
    }
  if (!Copies)
    return Simplifying::None;
  auto [VGPRs, AGPRs] = ST.getMaxNumVectorRegs(F);
  int64_t Registers = VGPRs + AGPRs;
  int64_t Carried = 100 * Copies * peakBits(F, Loops) / 32;
  if (Carried <= Registers * (Registers == 2 * BankSize ? TwoBanks : OneBank))
    return Simplifying::All;
  return Carried <= Registers * Tight ? Simplifying::Frugal : Simplifying::None;
}
