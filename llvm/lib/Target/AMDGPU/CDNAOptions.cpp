//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CDNAOptions.h"
#include "GCNSubtarget.h"
#include "llvm/IR/InstIterator.h"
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

bool cdna::isOurs(const Function &F, const GCNSubtarget &ST) {
  return isEnabled(F, ST) && any_of(instructions(F), isMFMA);
}

cdna::Simplifying cdna::maySimplify(Function &F, const GCNSubtarget &ST) {
  return EnableSimplify && isOurs(F, ST) ? roomToSimplify(F, ST)
                                         : Simplifying::None;
}
