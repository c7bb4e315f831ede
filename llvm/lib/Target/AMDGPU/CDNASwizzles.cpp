//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lets swizzled LDS addresses share registers.
///
//===----------------------------------------------------------------------===//

#include "CDNASwizzles.h"
#include "CDNAOptions.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;

static cl::opt<bool> EnableSwizzles(
    "amdgpu-cdna-swizzles", cl::Hidden, cl::init(true),
    cl::desc("Move constant parts of swizzled LDS addresses into offsets"));

static bool onlyIndexesLDS(const Instruction &I) {
  return all_of(I.users(), [](const User *U) {
    const auto *GEP = dyn_cast<GetElementPtrInst>(U);
    return GEP && GEP->getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS;
  });
}

/// The bits that are zero in \p V. Swizzles are deeper than LLVM looks.
static APInt knownZeros(const Value *V, const DataLayout &DL,
                        unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 8;
  const Value *Left = nullptr, *Right = nullptr;
  if (Depth == MaxDepth ||
      !match(V, m_CombineOr(m_Xor(m_Value(Left), m_Value(Right)),
                            m_Or(m_Value(Left), m_Value(Right)))))
    return computeKnownBits(V, DL).Zero;
  return knownZeros(Left, DL, Depth + 1) & knownZeros(Right, DL, Depth + 1);
}

bool cdna::splitSwizzles(Function &F) {
  constexpr uint32_t OffsetField = 0xffff;
  if (!EnableSwizzles)
    return false;
  MapVector<Value *, SmallVector<std::pair<Instruction *, uint32_t>>> Families;
  for (Instruction &I : instructions(F)) {
    Value *Lane = nullptr;
    const APInt *Constant = nullptr;
    if (I.getType()->isIntegerTy(32) &&
        match(&I, m_Xor(m_Value(Lane), m_APInt(Constant))) &&
        !match(Lane, m_Xor(m_Value(), m_ConstantInt())) && onlyIndexesLDS(I))
      Families[Lane].emplace_back(&I, Constant->getZExtValue());
  }

  unsigned Saved = 0;
  for (auto &[Lane, Members] : Families) {
    uint32_t Added =
        knownZeros(Lane, F.getDataLayout()).getZExtValue() & OffsetField;
    DenseSet<uint64_t> Before{0}, After{0};
    for (auto [Xor, Constant] : Members) {
      Before.insert(Constant);
      After.insert(Constant & ~Added);
    }
    if (After.size() == Before.size())
      continue;
    Saved += Before.size() - After.size();
    for (auto [Xor, Constant] : Members) {
      IRBuilder<> B(Xor);
      Value *Shared =
          Constant & ~Added ? B.CreateXor(Lane, Constant & ~Added) : Lane;
      Xor->replaceAllUsesWith(B.CreateAdd(Shared, B.getInt32(Constant & Added),
                                          "", /*HasNUW=*/true,
                                          /*HasNSW=*/true));
      Xor->eraseFromParent();
    }
  }
  if (Saved)
    OptimizationRemarkEmitter(&F).emit([&] {
      return OptimizationRemark(RemarkPass, "Swizzles", &F)
             << ore::NV("Addresses", Saved)
             << " swizzled LDS addresses became offsets from others";
    });
  return Saved;
}
