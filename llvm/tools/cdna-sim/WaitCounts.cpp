//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tracks the queues behind vmcnt and lgkmcnt.
///
//===----------------------------------------------------------------------===//

#include "WaitCounts.h"
#include "Wave.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::cdnasim;

static constexpr unsigned MaxVMCount = 63;
static constexpr unsigned MaxLGKMCount = 15;

void WaitCounts::leaveAtMost(Queue Q, uint64_t Count) {
  if (Issued[Q] - Finished[Q] > Count)
    Finished[Q] = Issued[Q] - Count;
}

uint64_t WaitCounts::issue(Queue Q, const Instruction &I) {
  uint64_t Ticket = ++Issued[Q];
  // A wave stalls rather than overflow a counter.
  if (Q != SMem)
    leaveAtMost(Q, Q == VMem ? MaxVMCount : MaxLGKMCount);
  for (RegRange Range : I.Writes) {
    std::fill_n(&LoadTicket[Q][Range.First], Range.Count, Ticket);
    std::fill_n(&Load[Range.First], Range.Count, &I);
    LastLoad[Q] = Ticket;
  }
  return Ticket;
}

void WaitCounts::wait(uint16_t Counts) {
  unsigned LGKMCount = Counts >> 8 & 15;
  leaveAtMost(VMem, (Counts & 15) | (Counts >> 14) << 4);
  leaveAtMost(LDS, LGKMCount);
  if (LGKMCount == 0)
    leaveAtMost(SMem, 0);
}

void WaitCounts::checkRange(const Wave &W, Queue Q, RegRange Range,
                            StringRef Use) const {
  for (unsigned Reg = Range.First; Reg < Range.end(); ++Reg) {
    uint64_t Ticket = LoadTicket[Q][Reg];
    if (isFinished(Q, Ticket))
      continue;
    return W.report(Check::WaitCount,
                    formatv("{0} is {1} before an s_waitcnt {2}({3}) covers "
                            "'{4}' at {5:x}",
                            reg::getName(Reg), Use,
                            Q == VMem ? "vmcnt" : "lgkmcnt",
                            Q == SMem ? 0 : Issued[Q] - Ticket, Load[Reg]->Text,
                            Load[Reg]->Address));
  }
}

void WaitCounts::check(const Wave &W, const Instruction &I) const {
  for (Queue Q : {VMem, LDS, SMem}) {
    if (isFinished(Q, LastLoad[Q]))
      continue;
    for (RegRange Range : I.Reads)
      checkRange(W, Q, Range, "read");
    // A load may overwrite the result of an earlier one that it cannot pass.
    if ((Q == VMem && I.Kind == Unit::VMem) ||
        (Q == LDS && I.Kind == Unit::LDS))
      continue;
    for (RegRange Range : I.Writes)
      checkRange(W, Q, Range, "overwritten");
  }
}
