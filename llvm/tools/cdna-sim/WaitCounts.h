//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks that a wave waits for its loads.
///
/// Memory operations take effect at once in the simulator, but each joins a
/// queue and counts as unfinished until an s_waitcnt proves otherwise. Vector
/// memory (vmcnt) and LDS (lgkmcnt) each finish in order. Scalar memory shares
/// lgkmcnt and finishes in any order, so only lgkmcnt(0) covers it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_WAITCOUNTS_H
#define LLVM_TOOLS_CDNA_SIM_WAITCOUNTS_H

#include "Instruction.h"

namespace llvm::cdnasim {

class WaitCounts {
public:
  enum Queue : uint8_t { VMem, LDS, SMem, NumQueues };

  /// Adds \p I to \p Q, with its results, and returns its ticket.
  uint64_t issue(Queue Q, const Instruction &I);
  bool isFinished(Queue Q, uint64_t Ticket) const {
    return Ticket <= Finished[Q];
  }

  /// Runs an s_waitcnt with the operand \p Counts.
  void wait(uint16_t Counts);
  void retireAll() { Finished = Issued; }

  /// Reports a use by \p I of a register whose load may be unfinished.
  void check(const Wave &W, const Instruction &I) const;

private:
  using Tickets = std::array<uint64_t, NumQueues>;

  void leaveAtMost(Queue Q, uint64_t Count);
  void checkRange(const Wave &W, Queue Q, RegRange Range, StringRef Use) const;

  Tickets Issued = {};
  Tickets Finished = {};
  /// The newest operation in each queue that has a result.
  Tickets LastLoad = {};
  std::array<std::array<uint64_t, reg::End>, NumQueues> LoadTicket = {};
  std::array<const Instruction *, reg::End> Load = {};
};

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_WAITCOUNTS_H
