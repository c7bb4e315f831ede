//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints the report for scripts, and for the page's own script.
///
//===----------------------------------------------------------------------===//

#include "Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace llvm::cdnareport;

/// Raised when a key goes or changes its meaning.
static constexpr int FormatVersion = 1;

namespace {
class JSONPrinter {
public:
  JSONPrinter(const Report &R, raw_ostream &OS, bool ForPage)
      : R(R), ForPage(ForPage), J(OS, ForPage ? 0 : 2) {}

  void print();

private:
  void printDecimal(StringRef Key, std::optional<double> Value, int Digits = 1);
  void printPlace(const CodeInst &I);
  void printStalls(const CodeFunction &F, const LoopReport &Loop);
  void printSpans(StringRef Key, ArrayRef<Span> Spans, bool AreGaps);
  void printLoop(const CodeFunction &F, const LoopReport &Loop);
  void printCode(const KernelReport &K);
  void printKernel(const KernelReport &K);
  void printBuild(const Build &B);
  void printPair(const Pairing &P);

  template <typename Range, typename Fn>
  void printObjects(StringRef Key, const Range &Items, Fn Print) {
    J.attributeArray(Key, [&] {
      for (const auto &Item : Items)
        J.object([&] { Print(Item); });
    });
  }

  const Report &R;
  bool ForPage;
  json::OStream J;
  const Build *Current = nullptr;
};
} // namespace

/// json::Value would print 17 digits.
void JSONPrinter::printDecimal(StringRef Key, std::optional<double> Value,
                               int Digits) {
  if (!Value)
    return J.attribute(Key, nullptr);
  J.attributeBegin(Key);
  J.rawValue([&](raw_ostream &OS) { OS << format("%.*f", Digits, *Value); });
  J.attributeEnd();
}

void JSONPrinter::printPlace(const CodeInst &I) {
  J.attribute("address", I.Address);
  if (!I.Source.Line)
    return;
  J.attribute("file", Current->SourceFiles[I.Source.File]);
  J.attribute("line", I.Source.Line);
}

void JSONPrinter::printStalls(const CodeFunction &F, const LoopReport &Loop) {
  auto PrintPlace = [&](unsigned Index) {
    printPlace(F.Code[Index]);
    if (ForPage)
      J.attribute("index", Index);
  };
  auto PrintCost = [&](const Stall &S) {
    printDecimal("clocks", S.Clocks);
    J.attribute("cause", nameOf(S.Why).lower());
    PrintPlace(S.Index);
  };
  auto Worst = ArrayRef(Loop.Stalls).take_front(ForPage ? UINT_MAX : R.Top);
  printObjects("stalls", Worst, [&](const Stall &S) {
    PrintCost(S);
    J.attribute("instruction", F.Code[S.Index].Text);
    if (S.Awaited)
      J.attributeObject("waits_for", [&] {
        PrintPlace(*S.Awaited);
        J.attribute("instruction", F.Code[*S.Awaited].Text);
      });
  });
  printObjects(
      "source_lines",
      ArrayRef(Loop.StallsByLine).take_front(Current->HasDebugInfo ? R.Top : 0),
      PrintCost);
}

/// Each span is [index, begin, end, wave or cause].
void JSONPrinter::printSpans(StringRef Key, ArrayRef<Span> Spans,
                             bool AreGaps) {
  J.attributeArray(Key, [&] {
    for (const Span &S : Spans)
      J.value({S.Index, S.Begin, S.End, AreGaps ? unsigned(S.Why) : S.Wave});
  });
}

void JSONPrinter::printLoop(const CodeFunction &F, const LoopReport &Loop) {
  const CodeInst &Header = F.Code[Loop.Body.front()];
  printPlace(Header);
  if (!Header.Label.empty())
    J.attribute("label", Header.Label);
  J.attribute("instructions", Loop.Body.size());
  J.attribute("mfmas", Loop.MFMAs);
  J.attribute("copies", Loop.Copies);
  J.attribute("moves", Loop.Moves);
  J.attribute("spills", Loop.Spills);
  J.attribute("clocks", Loop.Clocks);
  J.attribute("mfma_clocks", Loop.MFMAClocks);
  J.attribute("idle_clocks", Loop.Clocks - Loop.MFMAClocks);
  printDecimal("busy", Loop.busy());
  J.attributeObject("idle", [&] {
    for (auto [Name, Clocks] : zip(CauseNames, Loop.Idle))
      J.attribute(Name.lower(), Clocks);
  });
  J.attribute("limiting_resource", Loop.Demands.front().Resource.lower());
  J.attributeObject("demand", [&] {
    for (const Demand &D : Loop.Demands)
      J.attribute(D.Resource.lower(), D.Clocks);
  });
  printStalls(F, Loop);
  if (!ForPage)
    return;
  J.attribute("body", json::Array(Loop.Body));
  J.attribute("timeline_clocks", Loop.TimelineClocks);
  printSpans("work", Loop.Work, /*AreGaps=*/false);
  printSpans("gaps", Loop.Gaps, /*AreGaps=*/true);
}

/// The timeline's lane for an instruction.
static StringRef laneOf(cdna::Unit Kind) {
  switch (Kind) {
  case cdna::Unit::Matrix:
    return "matrix";
  case cdna::Unit::Vector:
  case cdna::Unit::Packed:
    return "valu";
  case cdna::Unit::LDS:
    return "lds";
  case cdna::Unit::Memory:
    return "memory";
  default:
    return "scalar";
  }
}

/// Each instruction is [address, label, text, lane, cause, live VGPRs, live
/// AGPRs, file, line].
void JSONPrinter::printCode(const KernelReport &K) {
  J.attributeArray("code", [&] {
    for (auto [I, Live] : zip(K.Code.Code, K.Flow.countLiveRegisters()))
      J.value({I.Address, I.Label, I.Text, laneOf(I.Timing.Kind),
               unsigned(causeOf(I)), Live.VGPRs, Live.AGPRs, I.Source.File,
               I.Source.Line});
  });
}

void JSONPrinter::printKernel(const KernelReport &K) {
  const Resources &Needs = K.Code.Needs;
  J.attribute("name", K.Code.Name);
  if (!K.Demangled.empty())
    J.attribute("demangled", K.Demangled);
  J.attribute("is_kernel", K.Code.IsKernel);
  J.attribute("vgprs", Needs.VGPRs);
  J.attribute("agprs", Needs.AGPRs);
  J.attribute("registers", Needs.Registers);
  J.attribute("lds_bytes", K.LDSBytes);
  J.attribute("scratch_bytes", Needs.Scratch);
  J.attribute("waves", K.Resident.waves());
  J.attribute("waves_limited_by", K.Resident.Limit.lower());
  printDecimal("busy", K.busy());
  J.attribute("notes", json::Array(K.Notes));
  printObjects("loops", K.Loops,
               [&](const LoopReport &Loop) { printLoop(K.Code, Loop); });
  if (ForPage && !K.Loops.empty())
    printCode(K);
}

void JSONPrinter::printBuild(const Build &B) {
  Current = &B;
  J.attribute("file", B.Path);
  if (!B.Variant.empty())
    J.attribute("variant", B.Variant);
  J.attribute("cpu", B.CPU);
  J.attribute("debug_info", B.HasDebugInfo);
  if (ForPage)
    J.attribute("source_files", json::Array(B.SourceFiles));
  printObjects("kernels", B.Kernels,
               [&](const KernelReport &K) { printKernel(K); });
}

void JSONPrinter::printPair(const Pairing &P) {
  J.attribute("name", (P[1] ? P[1] : P[0])->Code.Name);
  printDecimal("busy_before", P[0] ? P[0]->busy() : std::nullopt);
  printDecimal("busy_after", P[1] ? P[1]->busy() : std::nullopt);
  printDecimal("speedup", speedup(P), 3);
  if (ForPage)
    J.attributeArray("kernels", [&] {
      for (auto [K, B] : zip(P, R.Builds))
        J.value(K ? K - B.Kernels.data() : -1);
    });
}

void JSONPrinter::print() {
  J.object([&] {
    J.attribute("version", FormatVersion);
    J.attribute("modelled", true);
    J.attribute("memory_latency", R.MemoryLatency);
    if (ForPage)
      J.attribute("top", R.Top);
    printBuild(R.Builds.back());
    if (R.Builds.size() == 1)
      return;
    J.attributeObject("baseline", [&] { printBuild(R.Builds.front()); });
    printObjects("comparison", R.pairKernels(),
                 [&](const Pairing &P) { printPair(P); });
  });
}

void cdnareport::printJSON(const Report &R, raw_ostream &OS, bool ForPage) {
  JSONPrinter(R, OS, ForPage).print();
  OS << '\n';
}

void cdnareport::printHTML(const Report &R, raw_ostream &OS) {
  static constexpr StringLiteral Page =
#include "Page.inc"
      ;
  std::string Data;
  raw_string_ostream DataOS(Data);
  printJSON(R, DataOS, /*ForPage=*/true);

  // Only a '<' can end the script element that holds the data.
  auto [Head, Tail] = Page.split("{{data}}");
  OS << Head;
  interleave(split(Data, '<'), OS, "\\u003c");
  OS << Tail;
}
