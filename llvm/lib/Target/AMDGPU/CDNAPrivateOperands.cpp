//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps the private variables of unoptimised MFMA code in registers.
///
/// Template libraries such as Composable Kernel fill a private vector byte by
/// byte, through a pointer held in a closure, and read it back as an operand:
///
///   %vector = alloca <32 x i8>              %b0 = load i8, ptr %in
///   store ptr %vector, ptr %closure         %v0 = insertelement undef, %b0, 0
///   %p = load ptr, ptr %closure       =>    ...
///   store i8 (load i8, ptr %in), ptr %p     mfma(bitcast %v7 to i64, ...)
///   ...
///   mfma(load i64, ptr %vector, ...)
///
/// AMDGPUPromoteAlloca gives up on the escaped pointer, so unless the optimiser
/// has run, the vector lives in scratch. SROA sees through it. The load/store
/// vectoriser then merges the byte loads, and selection folds the insertions.
///
/// A function is declined if it may keep the result of floating-point
/// arithmetic in private memory: in a register, that could fuse with its user
/// and round differently.
///
//===----------------------------------------------------------------------===//

#include "CDNAPrivateOperands.h"
#include "CDNAOptions.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;

static unsigned countAllocas(const Function &F) {
  return count_if(F.getEntryBlock(), IsaPred<AllocaInst>);
}

/// Whether \p Pointer may turn out to address a variable that SROA promotes. A
/// variable whose address reaches any other memory has escaped for good.
static bool mayBePromoted(const Value *Pointer) {
  for (unsigned Depth = 0; Depth < MaxLookupSearchDepth; ++Depth) {
    unsigned Space = Pointer->getType()->getPointerAddressSpace();
    if (Space != AMDGPUAS::FLAT_ADDRESS && Space != AMDGPUAS::PRIVATE_ADDRESS)
      return false;
    Pointer = getUnderlyingObjectAggressive(Pointer);
    const auto *Load = dyn_cast<LoadInst>(Pointer);
    if (!Load)
      return isa<Instruction>(Pointer);
    Pointer = Load->getPointerOperand();
  }
  return true;
}

/// A store that may put the result of fusable arithmetic in a private variable.
static const StoreInst *findStoredArithmetic(const Function &F) {
  SmallPtrSet<const Value *, 32> Seen;
  for (const Instruction &I : instructions(F)) {
    const auto *Store = dyn_cast<StoreInst>(&I);
    if (!Store || !mayBePromoted(Store->getPointerOperand()))
      continue;
    for (SmallVector<const Value *> Sources = {Store->getValueOperand()};
         !Sources.empty();) {
      const auto *Source = dyn_cast<Instruction>(Sources.pop_back_val());
      if (!Source || !Seen.insert(Source).second)
        continue;
      const auto *Call = dyn_cast<IntrinsicInst>(Source);
      if (isa<FPMathOperator>(Source) &&
          (Source->isBinaryOp() ||
           (Call && !Call->getCalledFunction()->isTargetIntrinsic())))
        return Store;
      if (isa<BitCastInst, FPExtInst, FPTruncInst, UnaryOperator, FreezeInst,
              SelectInst, PHINode, InsertElementInst, ExtractElementInst,
              ShuffleVectorInst, InsertValueInst, ExtractValueInst>(Source))
        append_range(Sources, Source->operand_values());
    }
  }
  return nullptr;
}

static bool runSROA(Function &F) {
  FunctionAnalysisManager Analyses;
  Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  Analyses.registerPass([] { return TargetIRAnalysis(); });
  Analyses.registerPass([] { return AssumptionAnalysis(); });
  Analyses.registerPass([] { return DominatorTreeAnalysis(); });
  return !SROAPass(SROAOptions::PreserveCFG).run(F, Analyses).areAllPreserved();
}

/// SROA writes a part of an integer as (Old & Mask) | (zext(Part) << Shift),
/// which selection does not put together again. It does an insertelement.
static void insertPartsAsElements(Function &F) {
  SmallVector<WeakTrackingVH> Replaced;
  for (Instruction &I : instructions(F)) {
    Value *Old, *Part;
    const APInt *Mask;
    uint64_t Shift = 0;
    if (!I.getType()->isIntegerTy() ||
        !match(&I, m_Or(m_And(m_Value(Old), m_APInt(Mask)),
                        m_ShlOrSelf(m_ZExt(m_Value(Part)), Shift))))
      continue;
    unsigned Width = Mask->getBitWidth();
    unsigned PartWidth = Part->getType()->getIntegerBitWidth();
    if (PartWidth % 8 || Width % PartWidth || Shift % PartWidth ||
        Shift >= Width ||
        ~*Mask != APInt::getBitsSet(Width, Shift, Shift + PartWidth))
      continue;
    auto *VectorTy = FixedVectorType::get(Part->getType(), Width / PartWidth);
    IRBuilder<> B(&I);
    Value *Vector;
    if (!match(Old, m_BitCast(m_Value(Vector))) ||
        Vector->getType() != VectorTy)
      Vector = B.CreateBitCast(Old, VectorTy);
    I.replaceAllUsesWith(B.CreateBitCast(
        B.CreateInsertElement(Vector, Part, Shift / PartWidth), I.getType()));
    Replaced.push_back(&I);
  }
  RecursivelyDeleteTriviallyDeadInstructions(Replaced);
}

bool cdna::promotePrivateOperands(Function &F) {
  unsigned Before = countAllocas(F);
  if (!Before)
    return false;

  OptimizationRemarkEmitter Remarks(&F);
  if (const StoreInst *Store = findStoredArithmetic(F)) {
    Remarks.emit([&] {
      return OptimizationRemarkMissed(RemarkPass, "MayFuse", Store)
             << "left " << ore::NV("Variables", Before)
             << " private variables alone: one may hold arithmetic that would "
                "fuse in a register";
    });
    return false;
  }
  if (!runSROA(F))
    return false;
  insertPartsAsElements(F);
  Remarks.emit([&] {
    return OptimizationRemark(RemarkPass, "Promoted", &F)
           << "private variables: " << ore::NV("Before", Before) << " before, "
           << ore::NV("After", countAllocas(F)) << " after";
  });
  return true;
}
