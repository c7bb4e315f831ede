//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints the report for a terminal, with a column for each build.
///
//===----------------------------------------------------------------------===//

#include "Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::cdnareport;

static constexpr unsigned NameWidth = 28, CellWidth = 20;
static constexpr StringLiteral Sides[] = {"before", "after"};

/// Prints a row with a cell for each of \p Items that is not null.
template <typename T, typename CellFn>
static void printRow(raw_ostream &OS, const Twine &Name,
                     const SmallVector<const T *, 2> &Items, CellFn Cell) {
  OS << left_justify(("  " + Name).str(), NameWidth);
  for (const T *Item : Items)
    OS << right_justify(Item ? formatv("{0}", Cell(*Item)).str() : "-",
                        CellWidth);
  OS << '\n';
}

static std::string share(int Clocks, const LoopReport &Loop) {
  return formatv("{0} {1,5:F1}%", Clocks, 100.0 * Clocks / Loop.Clocks);
}

static std::string address(const CodeInst &I) {
  return "0x" + utohexstr(I.Address, /*LowerCase=*/true);
}

static void printStalls(raw_ostream &OS, const Build &B, const CodeFunction &F,
                        const LoopReport &Loop, StringRef Side, unsigned Top) {
  auto Start = [&](const Stall &S) -> raw_ostream & {
    return OS << formatv("  {0,9:F1}  {1,-9}", S.Clocks, nameOf(S.Why));
  };
  auto Worst = ArrayRef(Loop.Stalls).take_front(Top);
  if (!Worst.empty())
    OS << "\n  Worst stalls" << Side << ", in idle clocks\n";
  for (const Stall &S : Worst) {
    const CodeInst &I = F.Code[S.Index];
    Start(S) << left_justify(address(I), 8) << ' ' << I.Text;
    if (S.Awaited)
      OS << ", for " << StringRef(F.Code[*S.Awaited].Text).split(' ').first
         << " at " << address(F.Code[*S.Awaited]);
    if (I.Source.Line)
      OS << "  ("
         << (B.HasDebugInfo ? B.describe(I.Source)
                            : "line " + utostr(I.Source.Line))
         << ')';
    OS << '\n';
  }

  Worst = ArrayRef(Loop.StallsByLine).take_front(B.HasDebugInfo ? Top : 0);
  if (!Worst.empty())
    OS << "\n  Worst source lines" << Side << ", in idle clocks\n";
  for (const Stall &S : Worst)
    Start(S) << B.describe(F.Code[S.Index].Source) << '\n';
}

static void printLoop(raw_ostream &OS, const Report &R, const Pairing &Kernels,
                      unsigned Number) {
  SmallVector<const LoopReport *, 2> Loops;
  OS << '\n' << left_justify("  MFMA loop " + utostr(Number + 1), NameWidth);
  for (const KernelReport *K : Kernels) {
    Loops.push_back(K && Number < K->Loops.size() ? &K->Loops[Number]
                                                  : nullptr);
    std::string Name = "-";
    if (Loops.back()) {
      const CodeInst &Header = K->Code.Code[Loops.back()->Body.front()];
      Name = Header.Label.empty() ? address(Header) : Header.Label;
    }
    OS << right_justify(" " + Name, CellWidth);
  }
  OS << '\n';

  using L = const LoopReport &;
  auto Row = [&](const Twine &Name, auto Cell) {
    printRow(OS, "  " + Name, Loops, Cell);
  };
  Row("instructions", [](L Loop) { return Loop.Body.size(); });
  Row("  MFMAs", [](L Loop) { return Loop.MFMAs; });
  Row("  AGPR copies", [](L Loop) { return Loop.Copies; });
  Row("  moves", [](L Loop) { return Loop.Moves; });
  Row("  spills and reloads", [](L Loop) { return Loop.Spills; });
  Row("clocks per iteration", [](L Loop) { return Loop.Clocks; });
  Row("  MFMA busy", [](L Loop) { return share(Loop.MFMAClocks, Loop); });
  for (unsigned C = 0; C != NumCauses; ++C)
    Row("  idle: " + CauseNames[C],
        [&](L Loop) { return share(Loop.Idle[C], Loop); });
  Row("limiting resource", [](L Loop) { return Loop.Demands[0].Resource; });
  Row("  clocks at best",
      [](L Loop) { return share(Loop.Demands[0].Clocks, Loop); });

  for (auto [Side, Loop] : enumerate(Loops))
    if (Loop)
      printStalls(OS, R.Builds[Side], Kernels[Side]->Code, *Loop,
                  Loops.size() == 1 ? "" : (" " + Sides[Side]).str(), R.Top);
}

static void printKernel(raw_ostream &OS, const Report &R,
                        const Pairing &Kernels) {
  const KernelReport &Named = *(Kernels.back() ? Kernels.back() : Kernels[0]);
  const CodeFunction &F = Named.Code;
  OS << (F.IsKernel ? "\nKernel " : "\nFunction ") << F.Name << '\n';
  if (!Named.Demangled.empty())
    OS << "  " << Named.Demangled << '\n';
  if (Kernels.size() == 2)
    OS.indent(NameWidth) << right_justify(Sides[0], CellWidth)
                         << right_justify(Sides[1], CellWidth) << '\n';

  using K = const KernelReport &;
  auto Row = [&](StringRef Name, auto Cell) {
    printRow(OS, Name, Kernels, Cell);
  };
  Row("VGPRs", [](K Kernel) { return Kernel.Code.Needs.VGPRs; });
  Row("AGPRs", [](K Kernel) { return Kernel.Code.Needs.AGPRs; });
  Row("LDS bytes", [](K Kernel) { return Kernel.LDSBytes; });
  Row("scratch bytes", [](K Kernel) { return Kernel.Code.Needs.Scratch; });
  Row("resident waves per SIMD",
      [](K Kernel) { return Kernel.Resident.waves(); });
  Row("  limited by", [](K Kernel) { return Kernel.Resident.Limit; });

  size_t NumLoops = 0;
  for (auto [Side, Kernel] : enumerate(Kernels)) {
    if (!Kernel)
      continue;
    NumLoops = std::max(NumLoops, Kernel->Loops.size());
    for (StringRef Note : Kernel->Notes)
      OS << "  Note" << (Kernels.size() == 2 ? ", " + Sides[Side] : Twine())
         << ": " << Note << ".\n";
  }
  for (unsigned Number = 0; Number != NumLoops; ++Number)
    printLoop(OS, R, Kernels, Number);
  if (std::optional<double> Ratio = speedup(Kernels))
    OS << formatv("\n  MFMA busy {0:F1}% -> {1:F1}%: {2:F2} times the MFMAs "
                  "per clock, modelled.\n",
                  *Kernels[0]->busy(), *Kernels[1]->busy(), *Ratio);
}

void cdnareport::printText(const Report &R, raw_ostream &OS) {
  for (auto [Side, B] : enumerate(R.Builds)) {
    if (R.Builds.size() == 2)
      OS << left_justify((Sides[Side] + ":").str(), 8);
    OS << B.Path << " (" << B.CPU << (B.Variant.empty() ? "" : ", ")
       << B.Variant << ")\n";
  }
  OS << "Clocks are modelled, not measured, with a memory latency of "
     << R.MemoryLatency << ".\n";
  for (const Pairing &Kernels : R.pairKernels())
    printKernel(OS, R, Kernels);
}
