//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns the async marks of newer IR into counted waits.
///
///   load.async; load.async; asyncmark()       load; load; wave.barrier
///   load.async; asyncmark()             =>    load; wave.barrier
///   wait.asyncmark(1)                         s.waitcnt vmcnt(1)
///
/// wait.asyncmark(N) awaits the loads before all but the last N marks. Loads
/// complete in order, so it is enough to wait until only those issued since
/// that mark are outstanding. A forward analysis finds the least such number
/// over all paths. Counts only fall and are bounded, so it ends.
///
/// Other memory instructions are not counted, which can only lengthen a wait.
/// Each mark leaves a barrier without code, so that no load changes sides.
///
//===----------------------------------------------------------------------===//

#include "CDNANewerIR.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include <array>

using namespace llvm;
using namespace llvm::cdna;

/// The largest count that makes s_waitcnt wait.
constexpr unsigned MaxCount = 62;
/// In place of a count: there is no such mark, or it has been awaited.
constexpr unsigned NoWait = MaxCount + 1;

/// The operand of s_waitcnt that waits for vmcnt alone, on gfx9.
static unsigned encodeVmcnt(unsigned Count) {
  constexpr unsigned OtherCounters = 0x0F70;
  return OtherCounters | (Count & 15) | (Count >> 4) << 14;
}

namespace {

/// For each recent mark, latest first, the fewest loads issued since. The last
/// entry stands for all older marks too.
class Marks {
public:
  explicit Marks(unsigned Count = NoWait) { Since.fill(Count); }

  void load() {
    for (uint8_t &Count : Since)
      Count += Count < MaxCount;
  }

  void mark() {
    uint8_t Oldest = Since.back();
    std::copy_backward(Since.begin(), Since.end() - 1, Since.end());
    Since.back() = std::min(Since.back(), Oldest);
    Since.front() = 0;
  }

  /// Returns the count that awaits all but the last \p Kept marks.
  unsigned wait(uint64_t Kept) {
    auto *First = Since.begin() + std::min<uint64_t>(Kept, Since.size() - 1);
    unsigned Count = *std::min_element(First, Since.end());
    std::fill(First, Since.end(), NoWait);
    return Count;
  }

  /// Returns whether anything changed.
  bool join(const Marks &Other) {
    auto Old = Since;
    for (auto [Mine, Theirs] : zip_equal(Since, Other.Since))
      Mine = std::min(Mine, Theirs);
    return Since != Old;
  }

private:
  std::array<uint8_t, 32> Since;
};

} // namespace

static StringRef calleeName(const Instruction &I) {
  auto *Call = dyn_cast<CallBase>(&I);
  auto *Callee = Call ? dyn_cast<Function>(Call->getCalledOperand()) : nullptr;
  return Callee ? Callee->getName() : "";
}

/// Whether the mark or wait concerns loads to LDS. No stage means every stage.
static bool concernsLoads(const CallBase &Call, unsigned MaskOperand) {
  constexpr unsigned LoadStage = 1 << 5;
  if (Call.arg_size() <= MaskOperand)
    return true;
  uint64_t Mask =
      cast<ConstantInt>(Call.getArgOperand(MaskOperand))->getLimitedValue();
  return Mask == 0 || Mask & LoadStage;
}

void cdna::lowerAsyncMarks(Function &F, ArrayRef<CallInst *> Loads) {
  SmallPtrSet<Instruction *, 32> IsLoad(from_range, Loads);
  DenseMap<Instruction *, unsigned> Counts;

  // Inlining may yet bring the marks of callers and callees into view, so
  // nothing is assumed about them.
  const Marks Unknown(0);
  DenseMap<BasicBlock *, Marks> OnEntry;
  OnEntry[&F.front()] = F.hasKernelCallingConv() ? Marks() : Unknown;
  SetVector<BasicBlock *> Worklist;
  Worklist.insert(&F.front());
  while (!Worklist.empty()) {
    BasicBlock *Block = Worklist.pop_back_val();
    Marks State = OnEntry[Block];
    for (Instruction &I : *Block) {
      auto *Call = dyn_cast<CallBase>(&I);
      if (!Call || Call->isInlineAsm())
        continue;
      StringRef Name = calleeName(I);
      if (IsLoad.contains(Call))
        State.load();
      else if (Name == AsyncMarkName && concernsLoads(*Call, 0))
        State.mark();
      else if (Name == AsyncWaitName && concernsLoads(*Call, 1))
        Counts[Call] = State.wait(
            cast<ConstantInt>(Call->getArgOperand(0))->getLimitedValue());
      else if (!Name.starts_with("llvm.") && !Call->onlyReadsMemory())
        State = Unknown;
    }
    for (BasicBlock *Next : successors(Block)) {
      auto [Entry, IsNew] = OnEntry.try_emplace(Next);
      if (Entry->second.join(State) || IsNew)
        Worklist.insert(Next);
    }
  }

  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (calleeName(I) != AsyncMarkName && calleeName(I) != AsyncWaitName)
      continue;
    IRBuilder<> B(&I);
    if (unsigned Count = Counts.lookup_or(&I, NoWait); Count != NoWait)
      B.CreateIntrinsic(Intrinsic::amdgcn_s_waitcnt,
                        {B.getInt32(encodeVmcnt(Count))});
    else
      B.CreateIntrinsic(Intrinsic::amdgcn_wave_barrier, {});
    I.eraseFromParent();
  }
}
