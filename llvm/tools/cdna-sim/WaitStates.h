//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks the wait states that software must leave round an MFMA, along the
/// path that a wave really takes.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_WAITSTATES_H
#define LLVM_TOOLS_CDNA_SIM_WAITSTATES_H

#include "Matrix.h"

namespace llvm::cdnasim {

class WaitStates {
public:
  /// Checks \p I against earlier instructions, then records it. \p I differs
  /// from \p Source, which outlives it, only under register indexing.
  void check(const Wave &W, const Instruction &Source, const Instruction &I);

private:
  struct Event {
    const Instruction *By = nullptr;
    /// The wave's clock just after the instruction.
    uint64_t Time = 0;
  };
  using Events = std::array<Event, reg::SGPR0>;

  static const Event *findLatest(const Events &List, RegRange Range);
  static void require(const Wave &W, const Event &Earlier, unsigned Needed,
                      RegRange Range, StringRef Relation);
  void checkMFMA(const Wave &W, const Instruction &I) const;
  void checkOther(const Wave &W, const Instruction &I) const;

  Events MFMAWrites;
  Events MFMAReadsOfC;
  Events VALUWrites;
  Event VALUWriteOfExec;
  Event LastMFMA;
  Event LastF64MFMA;
};

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_WAITSTATES_H
