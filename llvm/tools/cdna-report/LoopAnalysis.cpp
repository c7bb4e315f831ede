//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LoopAnalysis.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/Sequence.h"
#include <cmath>
#include <numeric>

using namespace llvm;
using namespace llvm::cdnareport;
using cdna::Event;
using cdna::Op;
using cdna::Unit;

/// Past this many instructions in all waves, an iteration is so long that the
/// second is already steady.
static constexpr size_t LongRound = 50'000;

namespace {
/// Idle clocks by cause.
using Charges = std::array<double, NumCauses>;

class LoopAnalysis {
public:
  LoopAnalysis(const CodeFunction &F, LoopReport &Report, const cdna::Launch &L)
      : F(F), Report(Report), L(L), Waves(L.Groups * L.WavesPerGroup) {}

  Error run(const MCSubtargetInfo &STI);

private:
  const CodeInst &at(unsigned Position) const {
    return F.Code[Report.Body[Position]];
  }
  void countInstructions();
  void measureDemands();
  std::optional<unsigned> awaitedBy(const Event &E) const;
  Cause blame(const Event &E) const {
    return causeOf(at(awaitedBy(E).value_or(E.Index)));
  }
  void forEachGap(int Begin, int End,
                  function_ref<void(const Event &, int, int)> Visit) const;
  void chargeIdleClocks(int Begin, int End);
  void drawTimeline(int NotBefore);

  const CodeFunction &F;
  LoopReport &Report;
  cdna::Launch L;
  unsigned Waves;
  std::vector<Op> Ops;
  /// The positions of the operations that each counter counts.
  std::vector<unsigned> LDSOps, MemoryOps;
  std::vector<Event> Events;
  /// When the matrix unit is idle, in order.
  std::vector<std::pair<int, int>> IdleTimes;
};
} // namespace

void LoopAnalysis::countInstructions() {
  for (unsigned Position : seq<unsigned>(Report.Body.size())) {
    const CodeInst &I = at(Position);
    Ops.push_back(I.Timing);
    if (I.Timing.Kind == Unit::LDS)
      LDSOps.push_back(Position);
    if (I.Timing.Kind == Unit::Memory)
      MemoryOps.push_back(Position);
    Report.MFMAs += I.isMFMA();
    Report.MFMAClocks += I.isMFMA() ? I.Timing.Busy : 0;
    Report.Copies += I.Role == Overhead::Copy;
    Report.Moves += I.Role == Overhead::Move;
    Report.Spills += I.Role == Overhead::Spill;
  }
}

void LoopAnalysis::measureDemands() {
  int Vector = 0, LDS = 0, Memory = 0, Issue = 0;
  int64_t Bytes = 0;
  for (const Op &O : Ops) {
    bool IsVector = O.Kind == Unit::Vector || O.Kind == Unit::Packed;
    Vector += IsVector ? O.Busy : O.Shadow;
    LDS += O.Kind == Unit::LDS ? O.Busy : 0;
    Memory += O.Kind == Unit::Memory ? O.Busy : 0;
    Bytes += O.Bytes;
    Issue += O.Issue;
  }
  Memory = std::max<int>(Memory, Bytes * L.MemoryLatency / cdna::BytesInFlight);
  Report.Demands = {{"matrix", Report.MFMAClocks},
                    {"VALU", Vector},
                    {"LDS", LDS},
                    {"memory", Memory},
                    {"issue", Issue / int(Waves)}};
  stable_sort(Report.Demands, [](const Demand &A, const Demand &B) {
    return A.Clocks > B.Clocks;
  });
}

/// The position of the newest operation that a wait needs to be complete.
std::optional<unsigned> LoopAnalysis::awaitedBy(const Event &E) const {
  const Op &O = Ops[E.Index];
  bool IsLDS = E.Awaited == Unit::LDS;
  ArrayRef<unsigned> Counted = IsLDS ? LDSOps : MemoryOps;
  if (O.Kind != Unit::Wait || E.Awaited == Unit::Wait || Counted.empty())
    return std::nullopt;
  size_t Before = lower_bound(Counted, E.Index) - Counted.begin();
  size_t Age = (IsLDS ? O.MaxLDS : O.MaxMemory) % Counted.size();
  return Counted[(Before + Counted.size() - 1 - Age) % Counted.size()];
}

Cause cdnareport::causeOf(const CodeInst &I) {
  if (I.Role == Overhead::Spill)
    return Cause::Spills;
  if (I.Role == Overhead::Copy ||
      (I.Role == Overhead::Move && !I.Reads.empty()))
    return Cause::Copies;
  switch (I.Timing.Kind) {
  case Unit::Matrix: // Only another wave's VALU keeps it from an idle unit.
  case Unit::Vector:
  case Unit::Packed:
    return Cause::VALU;
  case Unit::LDS:
    return Cause::LDS;
  case Unit::Memory:
    return Cause::Memory;
  case Unit::Barrier:
    return Cause::Barriers;
  case Unit::Padding:
    return Cause::Padding;
  case Unit::Scalar:
  case Unit::Wait:
    return Cause::Scalar;
  }
  llvm_unreachable("unknown unit");
}

/// Visits the idle stretches in [Begin, End) once for each wave, cut up by the
/// instruction that has the wave: from when it is next until the one after is.
void LoopAnalysis::forEachGap(
    int Begin, int End,
    function_ref<void(const Event &, int, int)> Visit) const {
  SmallVector<const Event *> Last(Waves, nullptr);
  SmallVector<size_t> Cursor(Waves, 0);
  auto Finish = [&](const Event *E, int Until) {
    if (!E)
      return;
    int From = std::max(E->Ready, Begin), To = std::min(Until, End);
    size_t &First = Cursor[E->Wave];
    while (First != IdleTimes.size() && IdleTimes[First].second <= From)
      ++First;
    for (auto [IdleFrom, IdleTo] : drop_begin(IdleTimes, First)) {
      if (IdleFrom >= To || From >= To)
        break;
      Visit(*E, std::max(From, IdleFrom), std::min(To, IdleTo));
    }
  };
  for (const Event &E : Events)
    Finish(std::exchange(Last[E.Wave], &E), E.Ready);
  for (const Event *E : Last)
    Finish(E, End);
}

/// Whole numbers in proportion to \p Shares that add up to \p Total.
static std::array<int, NumCauses> apportion(const Charges &Shares, int Total) {
  std::array<int, NumCauses> Whole = {};
  double Sum = std::accumulate(Shares.begin(), Shares.end(), 0.0), SoFar = 0;
  int Given = 0;
  for (auto [Part, Share] : zip(Whole, Shares)) {
    SoFar += Share;
    Part = std::lround(Total * SoFar / Sum) - Given;
    Given += Part;
  }
  return Whole;
}

static void addTo(Charges &Sum, const Charges &More) {
  for (auto [Part, Addend] : zip(Sum, More))
    Part += Addend;
}

static Stall summarize(unsigned Index, const Charges &C, double Scale) {
  return {Index, Scale * std::accumulate(C.begin(), C.end(), 0.0),
          Cause(max_element(C) - C.begin()), std::nullopt};
}

void LoopAnalysis::chargeIdleClocks(int Begin, int End) {
  std::vector<Charges> ByPosition(Ops.size());
  // For each position, its longest gap.
  std::vector<std::pair<int, const Event *>> Longest(Ops.size());
  Charges Total = {};
  forEachGap(Begin, End, [&](const Event &E, int From, int To) {
    unsigned Why = unsigned(blame(E));
    ByPosition[E.Index][Why] += To - From;
    Total[Why] += To - From;
    Longest[E.Index] = std::max(Longest[E.Index], {To - From, &E});
  });
  // Where waves drift, the window holds a few MFMAs more or fewer than its
  // iterations do. Scaling spreads that difference.
  double Charged = summarize(0, Total, 1).Clocks;
  if (Charged == 0)
    Report.Clocks = Report.MFMAClocks;
  int Idle = Report.Clocks - Report.MFMAClocks;
  if (Idle == 0)
    return;
  Report.Idle = apportion(Total, Idle);

  auto Worse = [](const Stall &A, const Stall &B) {
    return A.Clocks > B.Clocks;
  };
  for (auto [Position, C] : enumerate(ByPosition)) {
    if (!Longest[Position].second)
      continue;
    Stall S = summarize(Report.Body[Position], C, Idle / Charged);
    if (std::optional<unsigned> Awaited = awaitedBy(*Longest[Position].second))
      S.Awaited = Report.Body[*Awaited];
    Report.Stalls.push_back(S);
  }
  stable_sort(Report.Stalls, Worse);

  DenseMap<std::pair<unsigned, unsigned>, Charges> ByLine;
  for (auto [Position, C] : enumerate(ByPosition))
    if (SourceLine Line = at(Position).Source; Line.Line)
      addTo(ByLine[{Line.File, Line.Line}], C);
  for (const Stall &S : Report.Stalls) {
    SourceLine Line = F.Code[S.Index].Source;
    if (auto Sum = ByLine.find({Line.File, Line.Line}); Sum != ByLine.end()) {
      Report.StallsByLine.push_back(
          summarize(S.Index, Sum->second, Idle / Charged));
      ByLine.erase(Sum);
    }
  }
  stable_sort(Report.StallsByLine, Worse);
}

void LoopAnalysis::drawTimeline(int NotBefore) {
  SmallVector<int> Starts;
  for (const Event &E : Events)
    if (E.Wave == 0 && E.Index == 0 && E.Time >= NotBefore)
      Starts.push_back(E.Ready);
  if (Starts.size() < 2)
    return;
  int Begin = Starts[0], End = Starts[1];
  Report.TimelineClocks = End - Begin;

  for (const Event &E : Events) {
    const Op &O = Ops[E.Index];
    int From = std::max(E.Served, Begin);
    int To = std::min(E.Served + (O.Busy ? O.Busy : O.Issue), End);
    if (From < To)
      Report.Work.push_back(
          {Report.Body[E.Index], E.Wave, From - Begin, To - Begin});
  }
  forEachGap(Begin, End, [&](const Event &E, int From, int To) {
    if (E.Wave == 0)
      Report.Gaps.push_back(
          {Report.Body[E.Index], 0, From - Begin, To - Begin, blame(E)});
  });
}

Error LoopAnalysis::run(const MCSubtargetInfo &STI) {
  countInstructions();
  size_t Round = Ops.size() * Waves;
  if (Round > LongRound)
    L.WarmUp = L.Iterations = 2;

  // Watch one more iteration on each side, to know what overlaps the window.
  cdna::Launch Watched = L;
  Watched.WarmUp -= 1;
  Watched.Iterations += 2;
  double Serial = double(MemoryOps.size()) * L.MemoryLatency;
  for (const Op &O : Ops)
    Serial += O.Issue + O.Busy + cdna::LDSLatency;
  if (Serial * Waves * (Watched.WarmUp + Watched.Iterations) > INT_MAX)
    return createStringError("a loop of '" + F.Name + "' is too long: " +
                             "the model counts to 2^31 clocks");
  measureDemands();

  Events.reserve(Round * Watched.Iterations);
  int MatrixFree = 0;
  cdna::loopClocks(Ops, STI, Watched, [&](const Event &E) {
    Events.push_back(E);
    if (Ops[E.Index].Kind != Unit::Matrix)
      return;
    if (MatrixFree < E.Time)
      IdleTimes.emplace_back(MatrixFree, E.Time);
    MatrixFree = E.Time + Ops[E.Index].Busy;
  });
  IdleTimes.emplace_back(MatrixFree, INT_MAX);

  int Begin = Events[Round].Time, End = Events[Events.size() - Round].Time;
  Report.Clocks = std::max<int>(
      Report.MFMAClocks, divideNearest(End - Begin, L.Iterations * Waves));
  chargeIdleClocks(Begin, End);
  drawTimeline(Begin);
  return Error::success();
}

Expected<LoopReport> cdnareport::analyzeLoop(const CodeFunction &F,
                                             std::vector<unsigned> Body,
                                             const MCSubtargetInfo &STI,
                                             cdna::Launch L) {
  LoopReport Report;
  Report.Body = std::move(Body);
  if (Error E = LoopAnalysis(F, Report, L).run(STI))
    return E;
  return Report;
}
