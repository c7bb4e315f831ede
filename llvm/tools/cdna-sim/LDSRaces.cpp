//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps the marks that unordered LDS accesses leave.
///
//===----------------------------------------------------------------------===//

#include "LDSRaces.h"
#include "Wave.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::cdnasim;

LDSRaceDetector::LDSRaceDetector(uint32_t LDSBytes, unsigned NumWaves)
    : NumWaves(NumWaves), Lines(size_t(LDSBytes / LineBytes + 1) * NumWaves) {}

void LDSRaceDetector::startEpoch() {
  ++Epoch;
  Markers = {};
}

void LDSRaceDetector::reset() {
  startEpoch();
  Unfinished.assign(NumWaves, {});
}

/// Calls \p Visit with a lane, a line, and the lane's bytes of that line.
template <typename F>
void LDSRaceDetector::forEachLine(const LDSAccess &A, F Visit) {
  auto Bytes = maskTrailingOnes<uint64_t>(A.Bytes);
  forEachLane(A.Lanes, [&](unsigned Lane) {
    unsigned Line = A.Address[Lane] / LineBytes;
    unsigned First = A.Address[Lane] % LineBytes;
    Visit(Lane, Line, Bytes << First);
    if (First + A.Bytes > LineBytes)
      Visit(Lane, Line + 1, Bytes >> (LineBytes - First));
  });
}

inline LDSRaceDetector::Marks &LDSRaceDetector::mark(unsigned Line,
                                                     unsigned WaveIndex,
                                                     const LDSAccess &Access,
                                                     uint64_t Bytes) {
  Marks &M = Lines[Line * NumWaves + WaveIndex];
  if (M.Epoch != Epoch)
    M = {Epoch, {}, 0, {}};
  M.Bytes[Access.What] |= Bytes;
  M.Last[Access.What] = Access.By;
  Markers[Access.What] |= 1U << WaveIndex;
  if (Access.Queue == WaitCounts::VMem)
    M.Incoming |= Bytes;
  return M;
}

static bool conflict(LDSAccess::Kind A, LDSAccess::Kind B) {
  return A != B || A == LDSAccess::Write;
}

void LDSRaceDetector::checkOtherWaves(const Wave &W, const LDSAccess &Access,
                                      uint32_t Others, unsigned Lane,
                                      unsigned Line, uint64_t Bytes) const {
  static constexpr const char *Verbs[] = {"read", "written", "updated"};
  for (; Others; Others &= Others - 1) {
    unsigned Other = countr_zero(Others);
    const Marks &M = Lines[Line * NumWaves + Other];
    if (M.Epoch != Epoch)
      continue;
    for (auto Kind : {LDSAccess::Write, LDSAccess::Read, LDSAccess::Atomic}) {
      uint64_t Both = M.Bytes[Kind] & Bytes;
      if (!Both || !conflict(Kind, Access.What))
        continue;
      return W.report(
          Check::LDSRace, Lane,
          formatv("LDS address {0:x} is {1} here and {2} by wave {3} in '{4}' "
                  "at {5:x}, with no s_waitcnt and s_barrier between them",
                  Line * LineBytes + countr_zero(Both), Verbs[Access.What],
                  Verbs[Kind], Other, M.Last[Kind]->Text,
                  M.Last[Kind]->Address));
    }
  }
}

/// Reports an unfinished load into \p Bytes, and says whether there is one.
bool LDSRaceDetector::checkIncoming(const Wave &W, unsigned Lane, unsigned Line,
                                    uint64_t Bytes) const {
  for (const LDSAccess &Load : Unfinished[W.Index][WaitCounts::VMem]) {
    uint64_t Both = 0;
    forEachLine(Load, [&](unsigned, unsigned LoadLine, uint64_t LoadBytes) {
      Both |= LoadLine == Line ? LoadBytes & Bytes : 0;
    });
    if (!Both)
      continue;
    W.report(Check::WaitCount, Lane,
             formatv("LDS address {0:x} is used before an s_waitcnt vmcnt "
                     "covers '{1}' at {2:x}",
                     Line * LineBytes + countr_zero(Both), Load.By->Text,
                     Load.By->Address));
    return true;
  }
  return false;
}

static void dropFinished(const Wave &W,
                         MutableArrayRef<std::deque<LDSAccess>> Queues) {
  for (std::deque<LDSAccess> &Queue : Queues)
    while (!Queue.empty() &&
           W.Waits.isFinished(Queue.front().Queue, Queue.front().Ticket))
      Queue.pop_front();
}

void LDSRaceDetector::add(const Wave &W, const LDSAccess &Access) {
  dropFinished(W, Unfinished[W.Index]);
  uint32_t Others = 0;
  for (auto Kind : {LDSAccess::Write, LDSAccess::Read, LDSAccess::Atomic})
    if (conflict(Kind, Access.What))
      Others |= Markers[Kind] & ~(1U << W.Index);
  forEachLine(Access, [&](unsigned Lane, unsigned Line, uint64_t Bytes) {
    Marks &Own = mark(Line, W.Index, Access, Bytes);
    if (Access.Queue == WaitCounts::LDS && (Own.Incoming & Bytes) &&
        !checkIncoming(W, Lane, Line, Bytes))
      Own.Incoming &= ~Bytes;
    // Whoever else wrote what this wave wrote must have written the same.
    if (Access.What == LDSAccess::Read)
      Bytes &= ~Own.Bytes[LDSAccess::Write];
    if (Others && !(Access.Unchanged & laneBit(Lane)))
      checkOtherWaves(W, Access, Others, Lane, Line, Bytes);
  });
  Unfinished[W.Index][Access.Queue].push_back(Access);
}

void LDSRaceDetector::passBarrier(ArrayRef<std::unique_ptr<Wave>> Waves) {
  startEpoch();
  for (const std::unique_ptr<Wave> &W : Waves) {
    dropFinished(*W, Unfinished[W->Index]);
    for (const std::deque<LDSAccess> &Queue : Unfinished[W->Index])
      for (const LDSAccess &Access : Queue)
        forEachLine(Access, [&](unsigned, unsigned Line, uint64_t Bytes) {
          mark(Line, W->Index, Access, Bytes);
        });
  }
}
