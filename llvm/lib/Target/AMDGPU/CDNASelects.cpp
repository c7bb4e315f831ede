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
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;

// Rounding to bf16 in software ends in `isnan(x) ? NaN : high half`. With the
// shift last, the permute that packs two results takes the high halves itself.
bool cdna::selectBeforeShifts(Function &F) {
  constexpr unsigned Half = 16;
  SmallVector<WeakTrackingVH> Replaced;
  for (Instruction &I : instructions(F)) {
    if (!isa<SelectInst>(I) || !I.getType()->isIntOrIntVectorTy(Half))
      continue;
    bool ConstantIfTrue = isa<Constant>(I.getOperand(1));
    const APInt *Fixed = nullptr;
    Value *Dword = nullptr;
    if (!match(I.getOperand(2 - ConstantIfTrue), m_APInt(Fixed)) ||
        !match(I.getOperand(1 + ConstantIfTrue),
               m_OneUse(m_Trunc(m_OneUse(
                   m_LShr(m_Value(Dword), m_SpecificInt(Half)))))) ||
        !Dword->getType()->isIntOrIntVectorTy(2 * Half))
      continue;
    IRBuilder<> B(&I);
    Value *Sides[2] = {
        Dword,
        ConstantInt::get(Dword->getType(), Fixed->zext(2 * Half) << Half)};
    Value *Chosen = B.CreateSelect(I.getOperand(0), Sides[ConstantIfTrue],
                                   Sides[!ConstantIfTrue], "", &I);
    I.replaceAllUsesWith(
        B.CreateTrunc(B.CreateLShr(Chosen, Half), I.getType()));
    Replaced.emplace_back(&I);
  }
  return RecursivelyDeleteTriviallyDeadInstructionsPermissive(Replaced);
}

namespace {

/// An index as two terms and a constant. Neither the whole sum nor that of the
/// terms overflows. The second term may be null.
struct Index {
  std::pair<Value *, Value *> Terms;
  int64_t Offset = 0;
};

struct Comparison {
  ICmpInst *Compare;
  /// The right side's offset, less the left side's.
  int64_t Offset;
};

} // namespace

static Index splitIndex(Value *V, const DataLayout &DL) {
  Index Result;
  const APInt *Constant = nullptr;
  for (Value *Rest = nullptr;
       match(V, m_NSWAddLike(m_Value(Rest), m_APInt(Constant))); V = Rest)
    Result.Offset += Constant->getSExtValue();
  Result.Terms = {V, nullptr};

  Value *Terms[2] = {nullptr, nullptr};
  if (!match(V, m_NSWAddLike(m_Value(Terms[0]), m_Value(Terms[1]))))
    return Result;
  for (Value *&Term : Terms)
    // Without some of its bits, such a term only brings the sum nearer to the
    // other term.
    for (Value *Rest = nullptr;
         match(Term, m_DisjointOr(m_Value(Rest), m_NonNegative(Constant))) &&
         (match(V, m_Or(m_Value(), m_Value())) || isKnownNonNegative(Term, DL));
         Term = Rest)
      Result.Offset += Constant->getSExtValue();
  Result.Terms = {Terms[0], Terms[1]};
  return Result;
}

static bool masksFloats(const ICmpInst &Compare) {
  return Compare.isSigned() &&
         Compare.getOperand(0)->getType()->isIntegerTy(32) &&
         all_of(Compare.users(), [](const User *U) {
           return isa<SelectInst>(U) && U->getType()->isFloatingPointTy();
         });
}

// `row < column + c`, for many constants, is `row - column < c`. A subtraction
// that saturates keeps this exact.
bool cdna::shareMaskDistances(Function &F) {
  // An instruction holds constants from -16 to 64 for free.
  constexpr int64_t Lowest = -16, Range = 81;
  constexpr int64_t MaxOffset = 1 << 20, MinOffsets = 4;

  using Terms = decltype(Index::Terms);
  SmallVector<WeakTrackingVH> Unused;
  for (BasicBlock &BB : F) {
    MapVector<std::pair<Terms, Terms>, SmallVector<Comparison>> Masks;
    for (Instruction &I : BB)
      if (auto *Compare = dyn_cast<ICmpInst>(&I);
          Compare && masksFloats(*Compare)) {
        Index Left = splitIndex(I.getOperand(0), F.getDataLayout());
        Index Right = splitIndex(I.getOperand(1), F.getDataLayout());
        if (int64_t Offset = Right.Offset - Left.Offset;
            std::abs(Offset) < MaxOffset)
          Masks[{Left.Terms, Right.Terms}].push_back({Compare, Offset});
      }

    for (auto &[Sides, Members] : Masks) {
      SmallDenseSet<int64_t, 32> Offsets;
      for (const Comparison &Member : Members)
        Offsets.insert(Member.Offset);
      if (Offsets.size() < MinOffsets)
        continue;
      IRBuilder<> B(Members[0].Compare);
      auto Sum = [&](Terms T) {
        return T.second ? B.CreateAdd(T.first, T.second) : T.first;
      };
      auto Subtract = [&](Value *From, Value *What) {
        return B.CreateBinaryIntrinsic(Intrinsic::ssub_sat, From, What);
      };
      Value *Left = Sum(Sides.first);
      SmallDenseMap<int64_t, Value *> Distances{
          {0, Subtract(Left, Sum(Sides.second))}};
      for (auto [Compare, Offset] : Members) {
        int64_t Origin = divideFloorSigned(Offset - Lowest, Range) * Range;
        Value *Whole = Distances[0], *&Distance = Distances[Origin];
        if (!Distance)
          Distance = Subtract(Whole, B.getInt32(Origin));
        append_range(Unused, Compare->operand_values());
        Compare->setOperand(0, Distance);
        Compare->setOperand(1, B.getInt32(Offset - Origin));
        Compare->setSameSign(false);
      }
    }
  }
  bool Changed = !Unused.empty();
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Unused);
  return Changed;
}
