//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs a loop on the timing model, and explains the clocks in which the matrix
/// unit is idle.
///
/// At any clock a wave is either issuing an instruction or held up before one.
/// Each idle clock is charged to that instruction, in equal shares if there are
/// several waves. So the charges add up to the idle clocks, and work that hides
/// under an MFMA costs nothing.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_REPORT_LOOPANALYSIS_H
#define LLVM_TOOLS_CDNA_REPORT_LOOPANALYSIS_H

#include "Program.h"
#include "llvm/Support/Error.h"

namespace llvm::cdnareport {

enum class Cause : uint8_t {
  Copies,
  Spills,
  LDS,
  Memory,
  Barriers,
  Padding,
  VALU,
  Scalar,
  Last = Scalar
};
inline constexpr unsigned NumCauses = unsigned(Cause::Last) + 1;
inline constexpr StringLiteral CauseNames[NumCauses] = {
    "copies",   "spills",  "LDS",  "memory",
    "barriers", "padding", "VALU", "scalar"};

inline StringRef nameOf(Cause C) { return CauseNames[unsigned(C)]; }

/// What idle clocks count as, if they pass in \p I or in waiting for it.
Cause causeOf(const CodeInst &I);

/// The idle clocks of an iteration that one instruction or line answers for.
struct Stall {
  /// Indexes the function's code. For a line, its costliest instruction.
  unsigned Index;
  double Clocks;
  /// The cause of most of them.
  Cause Why;
  /// For a wait, the last operation that it waits for.
  std::optional<unsigned> Awaited;
};

/// The clocks for which an iteration needs a resource, in any order.
struct Demand {
  StringRef Resource;
  int Clocks;
};

/// A stretch of the timeline.
struct Span {
  /// Indexes the function's code.
  unsigned Index;
  unsigned Wave;
  int Begin, End;
  /// For an idle stretch.
  Cause Why = Cause::Scalar;
};

struct LoopReport {
  /// Indexes the function's code, starting at the header.
  std::vector<unsigned> Body;
  unsigned MFMAs = 0, Copies = 0, Moves = 0, Spills = 0;
  /// SIMD clocks for one iteration of one wave.
  int Clocks = 0, MFMAClocks = 0;
  /// By cause. They add up to Clocks - MFMAClocks.
  std::array<int, NumCauses> Idle = {};
  /// Largest first, as are the stalls.
  SmallVector<Demand> Demands;
  std::vector<Stall> Stalls, StallsByLine;

  /// One iteration of the first wave, from clock zero: when each unit works,
  /// for any wave, and what that wave does while the matrix unit is idle.
  std::vector<Span> Work, Gaps;
  int TimelineClocks = 0;

  double busy() const { return 100.0 * MFMAClocks / Clocks; }
};

Expected<LoopReport> analyzeLoop(const CodeFunction &F,
                                 std::vector<unsigned> Body,
                                 const MCSubtargetInfo &STI, cdna::Launch L);

} // namespace llvm::cdnareport

#endif // LLVM_TOOLS_CDNA_REPORT_LOOPANALYSIS_H
