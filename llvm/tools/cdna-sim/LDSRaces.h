//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds LDS accesses whose outcome depends on the order in which waves run.
///
/// An access is ordered before another wave's only if its own wave waited for
/// it and then passed a barrier. Until then it leaves a mark on its bytes, and
/// it is a race for another wave to make a conflicting access to them. Atomics
/// do not conflict with each other, nor does a write that changes nothing.
///
/// A direct-to-LDS load is also unordered with its own wave's LDS accesses,
/// until a vmcnt covers it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_LDSRACES_H
#define LLVM_TOOLS_CDNA_SIM_LDSRACES_H

#include "Memory.h"
#include "WaitCounts.h"
#include <deque>

namespace llvm::cdnasim {

/// One instruction's accesses to LDS, at most one for each lane.
struct LDSAccess {
  enum Kind : uint8_t { Read, Write, Atomic, NumKinds };

  const Instruction *By = nullptr;
  Kind What = Read;
  WaitCounts::Queue Queue = WaitCounts::LDS;
  uint64_t Ticket = 0;
  unsigned Bytes = 0;
  LaneMask Lanes = 0;
  /// The lanes that write what is there already.
  LaneMask Unchanged = 0;
  std::array<uint32_t, NumLanes> Address;
};

class LDSRaceDetector {
public:
  LDSRaceDetector(uint32_t LDSBytes, unsigned NumWaves);

  void reset();
  /// Checks \p Access against the marks of earlier ones, and leaves its own.
  void add(const Wave &W, const LDSAccess &Access);
  void passBarrier(ArrayRef<std::unique_ptr<Wave>> Waves);

private:
  static constexpr unsigned LineBytes = 64;

  /// What one wave has done to one line, with a bit for each byte.
  struct Marks {
    /// The rest is stale unless this is the current epoch.
    uint64_t Epoch;
    std::array<uint64_t, LDSAccess::NumKinds> Bytes;
    /// The bytes that an unfinished direct-to-LDS load may be writing.
    uint64_t Incoming;
    std::array<const Instruction *, LDSAccess::NumKinds> Last;
  };

  template <typename F> static void forEachLine(const LDSAccess &A, F Visit);
  void startEpoch();
  Marks &mark(unsigned Line, unsigned WaveIndex, const LDSAccess &Access,
              uint64_t Bytes);
  void checkOtherWaves(const Wave &W, const LDSAccess &Access, uint32_t Others,
                       unsigned Lane, unsigned Line, uint64_t Bytes) const;
  bool checkIncoming(const Wave &W, unsigned Lane, unsigned Line,
                     uint64_t Bytes) const;

  unsigned NumWaves;
  /// Counts barriers.
  uint64_t Epoch = 0;
  /// For each kind of access, the waves that have left a mark in this epoch.
  std::array<uint32_t, LDSAccess::NumKinds> Markers = {};
  /// By line, then by wave.
  ZeroedArray<Marks> Lines;
  /// By wave, then by queue: the accesses that may not have finished.
  std::vector<std::array<std::deque<LDSAccess>, 2>> Unfinished;
};

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_LDSRACES_H
