//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A workgroup: its waves, its LDS and its barrier.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_WORKGROUP_H
#define LLVM_TOOLS_CDNA_SIM_WORKGROUP_H

#include "Dispatch.h"
#include "LDSRaces.h"
#include <atomic>

namespace llvm::cdnasim {

class Program;

struct Counters {
  /// How often each instruction ran, by Instruction::Index.
  std::vector<uint64_t> Runs;
  uint64_t DivergentMFMAs = 0;
  uint64_t MultiplyAdds = 0;
};

/// Runs one workgroup after another on one thread, reusing its storage.
class Workgroup {
public:
  /// Gives up on a workgroup whose number is above \p FirstFailed.
  Workgroup(Dispatch &D, Program &Code,
            const std::atomic<uint64_t> &FirstFailed);
  ~Workgroup();

  /// Runs the workgroup numbered \p Index, X counting fastest.
  std::vector<Finding> run(uint64_t Index);

  /// Records a finding, unless the instruction already has one of its kind.
  void report(Check What, const Wave &W, const Instruction &I, unsigned Lane,
              const Twine &Message);
  bool isStopped() const { return Stopped; }

  Dispatch &D;
  Program &Code;
  std::array<uint32_t, 3> ID = {};
  TrackedMemory LDS;
  LDSRaceDetector Races;
  Counters Counts;

private:
  const std::atomic<uint64_t> &FirstFailed;
  std::vector<std::unique_ptr<Wave>> Waves;
  std::vector<Finding> Findings;
  bool Stopped = false;
};

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_WORKGROUP_H
