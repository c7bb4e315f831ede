//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Steps sums in place of their varying terms.
///
/// Strength reduction gives each load of a tile its own variable, but leaves
/// out a term that they share. That costs two additions for each load, where
/// one will do:
///
///     i += step; load(base + i)    =>    j += step; load(j)
///
//===----------------------------------------------------------------------===//

#include "CDNASimplify.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;

static bool stepWholeSum(const Loop &L, PHINode &Phi) {
  auto *Next =
      dyn_cast<Instruction>(Phi.getIncomingValueForBlock(L.getLoopLatch()));
  Value *Step = nullptr, *Base = nullptr;
  if (!Phi.getType()->isIntegerTy(32) || !Next ||
      !match(Next, m_c_Add(m_Specific(&Phi), m_Value(Step))) ||
      !L.isLoopInvariant(Step) || Phi.getNumUses() + Next->getNumUses() != 3)
    return false;

  // The one other user reads the variable before its step, or after.
  Instruction *Term = Next->hasOneUse() ? &Phi : Next;
  auto *Sum = cast<Instruction>(
      *find_if(Term->users(), [&](User *U) { return U != Next && U != &Phi; }));
  // A constant is better off in the offset field of an access.
  if (!L.contains(Sum) ||
      !match(Sum, m_c_Add(m_Specific(Term), m_Value(Base))) ||
      !L.isLoopInvariant(Base) || isa<Constant>(Base))
    return false;

  BasicBlock *Before = L.getLoopPredecessor();
  Phi.setIncomingValueForBlock(
      Before, IRBuilder<>(Before->getTerminator())
                  .CreateAdd(Phi.getIncomingValueForBlock(Before), Base));
  Next->dropPoisonGeneratingFlags();
  replaceDbgUsesWithUndef(&Phi);
  replaceDbgUsesWithUndef(Next);
  Sum->replaceAllUsesWith(Term);
  Sum->eraseFromParent();
  return true;
}

bool cdna::stepWholeSums(Function &F) {
  DominatorTree DT(F);
  LoopInfo Loops(DT);
  bool Changed = false;
  for (const Loop *L : Loops.getLoopsInPreorder())
    if (L->getLoopPredecessor() && L->getLoopLatch())
      for (PHINode &Phi : L->getHeader()->phis())
        while (stepWholeSum(*L, Phi))
          Changed = true;
  return Changed;
}
