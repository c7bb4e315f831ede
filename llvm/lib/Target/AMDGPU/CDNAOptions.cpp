//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CDNAOptions.h"
#include "GCNSubtarget.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

static cl::opt<bool>
    EnableAll("amdgpu-cdna-opt", cl::init(true),
              cl::desc("Optimise MFMA kernels for gfx90a, gfx942 and gfx950"));

static cl::opt<bool> EnableSimplify(
    "amdgpu-cdna-simplify", cl::Hidden, cl::init(true),
    cl::desc("Compute the same bits with fewer vector instructions"));

bool cdna::isEnabled(const Function &F, const GCNSubtarget &ST) {
  return EnableAll && ST.hasGFX90AInsts() && ST.hasMAIInsts() &&
         !F.hasOptNone() &&
         F.getFnAttribute("amdgpu-cdna-opt").getValueAsString() != "false";
}

static bool isMFMA(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  StringRef Name = Call ? Call->getCalledFunction()->getName() : "";
  return Name.starts_with("llvm.amdgcn.mfma.") ||
         Name.starts_with("llvm.amdgcn.smfmac.");
}

bool cdna::isOurs(const Function &F, const GCNSubtarget &ST) {
  return isEnabled(F, ST) && any_of(instructions(F), isMFMA);
}

// In a function that spills, any change may by chance spill more, and these
// cannot be taken back.
bool cdna::maySimplify(Function &F, const GCNSubtarget &ST) {
  // The most that a loop may carry, in percent of one bank and of two.
  constexpr unsigned BankSize = 256, OneBank = 60, TwoBanks = 77;
  if (!EnableSimplify || !isOurs(F, ST))
    return false;
  DominatorTree DT(F);
  LoopInfo Loops(DT);
  std::optional<uint64_t> Carried;
  for (const Loop *L : Loops.getLoopsInPreorder()) {
    if (none_of(L->blocks(), [](auto *BB) { return any_of(*BB, isMFMA); }))
      continue;
    SmallPtrSet<const Value *, 32> Held(
        from_range, make_pointer_range(L->getHeader()->phis()));
    for (const BasicBlock *BB : L->blocks())
      for (const Instruction &I : make_filter_range(*BB, isMFMA))
        for (const Value *Operand : I.operand_values())
          if (!isa<Constant>(Operand) && L->isLoopInvariant(Operand))
            Held.insert(Operand);
    uint64_t Bits = 0;
    for (const Value *V : Held)
      Bits += F.getDataLayout().getTypeSizeInBits(V->getType());
    Carried = std::max(Carried.value_or(0), Bits / 32);
  }
  unsigned Registers = ST.getMaxNumVGPRs(F);
  return Carried && 100 * *Carried <=
                        Registers * (Registers > BankSize ? TwoBanks : OneBank);
}
