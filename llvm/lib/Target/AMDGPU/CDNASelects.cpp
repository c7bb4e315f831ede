//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Makes the selects of rounding and masking cheaper.
///
//===----------------------------------------------------------------------===//

#include "CDNASimplify.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"
#include <map>

using namespace llvm;
using namespace llvm::PatternMatch;

// Rounding to bf16 in software ends in `isnan(x) ? NaN : high half`. With the
// shift last, the permute that packs two results takes the high halves itself.
bool cdna::selectBeforeShifts(Function &F) {
  constexpr unsigned Half = 16;
  SmallVector<WeakTrackingVH> Replaced;
  for (Instruction &I : instructions(F)) {
    if (!isa<SelectInst>(I) || I.getType()->getScalarSizeInBits() != Half)
      continue;
    bool ConstantIfTrue = isa<Constant>(I.getOperand(1));
    Value *Fixed = I.getOperand(2 - ConstantIfTrue), *Dword = nullptr;
    auto HighHalf = m_OneUse(
        m_Trunc(m_OneUse(m_LShr(m_Value(Dword), m_SpecificInt(Half)))));
    if (!isa<Constant>(Fixed) ||
        !match(
            I.getOperand(1 + ConstantIfTrue),
            m_CombineOr(HighHalf, m_OneUse(m_ElementWiseBitCast(HighHalf)))) ||
        !Dword->getType()->isIntOrIntVectorTy(2 * Half))
      continue;
    IRBuilder<> B(&I);
    Type *Halves = Dword->getType()->getWithNewBitWidth(Half);
    Value *Sides[2] = {Dword,
                       B.CreateShl(B.CreateZExt(B.CreateBitCast(Fixed, Halves),
                                                Dword->getType()),
                                   Half)};
    Value *Chosen = B.CreateSelect(I.getOperand(0), Sides[ConstantIfTrue],
                                   Sides[!ConstantIfTrue]);
    I.replaceAllUsesWith(B.CreateBitCast(
        B.CreateTrunc(B.CreateLShr(Chosen, Half), Halves), I.getType()));
    Replaced.emplace_back(&I);
  }
  return RecursivelyDeleteTriviallyDeadInstructionsPermissive(Replaced);
}

namespace {

/// A scalar, or a lane of a vector.
using Element = std::pair<Value *, unsigned>;
/// Elements without common bits.
using Terms = SmallVector<Element, 4>;

struct Index {
  Terms Variable;
  /// Adding this does not overflow.
  int64_t Offset = 0;

  void add(Value *V, unsigned Lane, bool IsWhole);
};

/// Comparisons of the same two variables.
struct Mask {
  Terms Left, Right;
  DenseSet<int64_t> Offsets;
  /// Left less right, less the key.
  std::map<int64_t, Value *> Distances;

  Value *compare(IRBuilderBase &B, CmpInst::Predicate P, int64_t Offset);
};

} // namespace

void Index::add(Value *V, unsigned Lane, bool IsWhole) {
  constexpr size_t MaxTerms = 8;
  if (V->getType()->isVectorTy())
    if (Value *Scalar = findScalarElement(V, Lane))
      return add(Scalar, 0, IsWhole);
  Value *First = nullptr, *Second = nullptr;
  const APInt *Step = nullptr;
  if (auto *Constant = dyn_cast<ConstantInt>(V)) {
    Offset += Constant->getSExtValue();
  } else if (Variable.size() < MaxTerms &&
             match(V, m_DisjointOr(m_Value(First), m_Value(Second)))) {
    add(First, Lane, false);
    add(Second, Lane, false);
  } else if (IsWhole && match(V, m_NSWAdd(m_Value(First), m_APInt(Step)))) {
    Offset += Step->getSExtValue();
    add(First, Lane, true);
  } else {
    Variable.emplace_back(V, Lane);
  }
}

// `row < column + c` is `row - column < c`, if the subtraction saturates.
Value *Mask::compare(IRBuilderBase &B, CmpInst::Predicate P, int64_t Offset) {
  // An instruction holds constants from -16 to 64 for free.
  constexpr int64_t Lowest = -16, Range = 81;
  auto Sum = [&](const Terms &All) {
    Value *Result = B.getInt32(0);
    for (auto [V, Lane] : All)
      Result = B.CreateOr(
          V->getType()->isVectorTy() ? B.CreateExtractElement(V, Lane) : V,
          Result);
    return Result;
  };
  auto Subtract = [&](Value *From, Value *What) {
    return B.CreateBinaryIntrinsic(Intrinsic::ssub_sat, From, What);
  };
  if (Distances.empty()) {
    Value *From = Sum(Left);
    Distances[0] = Subtract(From, Sum(Right));
  }
  int64_t Origin = divideFloorSigned(Offset - Lowest, Range) * Range;
  Value *Whole = Distances[0], *&Distance = Distances[Origin];
  if (!Distance)
    Distance = Subtract(Whole, B.getInt32(Origin));
  return B.CreateICmp(P, Distance, B.getInt32(Offset - Origin));
}

static bool masksFloats(const ICmpInst &Compare) {
  return Compare.isSigned() && !Compare.getType()->isScalableTy() &&
         Compare.getOperand(0)->getType()->isIntOrIntVectorTy(32) &&
         all_of(Compare.users(), [](const User *U) {
           return isa<SelectInst>(U) && U->getType()->isFPOrFPVectorTy();
         });
}

static void shareDistances(BasicBlock &BB,
                           SmallVectorImpl<WeakTrackingVH> &Replaced) {
  constexpr int64_t MaxOffset = 1 << 20, MinOffsets = 4;
  std::map<std::pair<Terms, Terms>, Mask> Masks;
  // For each lane, the right side's offset less the left side's.
  MapVector<ICmpInst *, SmallVector<std::pair<Mask *, int64_t>, 2>> Compares;
  for (Instruction &I : BB) {
    auto *Compare = dyn_cast<ICmpInst>(&I);
    if (!Compare || !masksFloats(*Compare))
      continue;
    auto *Vector = dyn_cast<FixedVectorType>(I.getType());
    for (unsigned Lane : seq(Vector ? Vector->getNumElements() : 1)) {
      Index Left, Right;
      Left.add(I.getOperand(0), Lane, /*IsWhole=*/true);
      Right.add(I.getOperand(1), Lane, /*IsWhole=*/true);
      Mask Fresh{Left.Variable, Right.Variable, DenseSet<int64_t>(), {}};
      sort(Left.Variable);
      sort(Right.Variable);
      Mask &M = Masks.try_emplace({Left.Variable, Right.Variable}, Fresh)
                    .first->second;
      M.Offsets.insert(Right.Offset - Left.Offset);
      Compares[Compare].emplace_back(&M, Right.Offset - Left.Offset);
    }
  }

  for (auto &[Compare, Lanes] : Compares) {
    if (any_of(Lanes, [&](auto Lane) {
          return Lane.first->Offsets.size() < MinOffsets ||
                 std::abs(Lane.second) > MaxOffset;
        }))
      continue;
    IRBuilder<> B(Compare);
    Value *Result = PoisonValue::get(Compare->getType());
    for (auto [Number, Lane] : enumerate(Lanes)) {
      Value *Bit = Lane.first->compare(B, Compare->getPredicate(), Lane.second);
      Result = Result->getType()->isVectorTy()
                   ? B.CreateInsertElement(Result, Bit, Number)
                   : Bit;
    }
    Compare->replaceAllUsesWith(Result);
    Replaced.emplace_back(Compare);
  }
}

bool cdna::shareMaskDistances(Function &F) {
  SmallVector<WeakTrackingVH> Replaced;
  for (BasicBlock *BB : depth_first(&F))
    shareDistances(*BB, Replaced);
  return RecursivelyDeleteTriviallyDeadInstructionsPermissive(Replaced);
}
