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
#include "CDNASimplify.h"
#include "CDNASwizzles.h"
#include "GCNSubtarget.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

bool cdna::prepareIR(Function &F, const TargetMachine &TM) {
  if (!TM.getTargetTriple().isAMDGCN())
    return false;
  const auto &ST = TM.getSubtarget<GCNSubtarget>(F);
  if (!isOurs(F, ST))
    return false;
  bool Changed = promotePrivateOperands(F);
  Changed |= splitSwizzles(F);
  Simplifying Allowed = maySimplify(F, ST);
  if (Allowed == Simplifying::All)
    for (auto Simplify :
         {joinBytePhis, convertFieldsDirectly, selectBeforeShifts})
      Changed |= Simplify(F);
  if (Allowed != Simplifying::None)
    Changed |= shareMaskDistances(F);
  return Changed;
}

bool cdna::finishIR(Function &F, const GCNSubtarget &ST) {
  return maySimplify(F, ST) == Simplifying::All && stepWholeSums(F);
}
