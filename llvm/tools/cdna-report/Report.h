//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The findings for one build or two, and the three ways to print them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_REPORT_REPORT_H
#define LLVM_TOOLS_CDNA_REPORT_REPORT_H

#include "ControlFlow.h"
#include "LoopAnalysis.h"
#include "Occupancy.h"
#include "llvm/Support/JSON.h"

namespace llvm::cdnareport {

/// What the code does not say about its launch.
struct Conditions {
  unsigned DynamicLDS = 0;
  /// Zero takes the metadata's.
  unsigned WorkgroupSize = 0;
  int MemoryLatency = cdna::FastMemory;
  /// If not empty, the only function to report.
  std::string Kernel;
};

struct KernelReport {
  CodeFunction Code;
  /// Empty if the name is not mangled.
  std::string Demangled;
  ControlFlow Flow;
  Occupancy Resident;
  uint64_t LDSBytes = 0;
  std::vector<LoopReport> Loops;
  /// What the reader must know before trusting the figures.
  std::vector<std::string> Notes;

  /// The busy share of one iteration of each loop, in percent.
  std::optional<double> busy() const;
};

struct Build {
  std::string Path;
  /// Tells the two builds of one IR file apart.
  std::string Variant;
  std::string CPU;
  std::vector<std::string> SourceFiles;
  bool HasDebugInfo = false;
  std::vector<KernelReport> Kernels;

  /// "file:line", or nothing if the line is unknown.
  std::string describe(SourceLine Line) const;
};

Expected<Build> analyze(Program P, const Conditions &C);

/// A kernel in each build, the baseline first. Null where a build lacks it.
using Pairing = SmallVector<const KernelReport *, 2>;

/// How much faster \p P's loops do the same MFMAs in the second build.
std::optional<double> speedup(const Pairing &P);

struct Report {
  /// One, or the baseline and then the other.
  SmallVector<Build, 2> Builds;
  int MemoryLatency = 0;
  /// How many of the worst stalls to list.
  unsigned Top = 0;

  /// Pairs kernels by name. If each build has just one, those are a pair.
  std::vector<Pairing> pairKernels() const;
};

void printText(const Report &R, raw_ostream &OS);
/// \p ForPage adds the code and the timelines.
void printJSON(const Report &R, raw_ostream &OS, bool ForPage = false);
void printHTML(const Report &R, raw_ostream &OS);

} // namespace llvm::cdnareport

#endif // LLVM_TOOLS_CDNA_REPORT_REPORT_H
