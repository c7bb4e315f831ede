//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs our changes to IR, which the optimiser may or may not have seen.
///
//===----------------------------------------------------------------------===//

#include "CDNAHooks.h"
#include "CDNAOptions.h"
#include "CDNAPrivateOperands.h"
#include "CDNASwizzles.h"
#include "GCNSubtarget.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

static bool isMFMA(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  StringRef Name = Call ? Call->getCalledFunction()->getName() : "";
  return Name.starts_with("llvm.amdgcn.mfma.") ||
         Name.starts_with("llvm.amdgcn.smfmac.");
}

bool cdna::prepareIR(Function &F, const TargetMachine &TM) {
  if (!TM.getTargetTriple().isAMDGCN() ||
      !isEnabled(F, TM.getSubtarget<GCNSubtarget>(F)) ||
      none_of(instructions(F), isMFMA))
    return false;
  bool Changed = promotePrivateOperands(F);
  return splitSwizzles(F) || Changed;
}
