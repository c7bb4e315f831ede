//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Shares the workgroups of a launch among threads and gathers their results.
///
//===----------------------------------------------------------------------===//

#include "Simulator.h"
#include "Dispatch.h"
#include "Program.h"
#include "Workgroup.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/raw_ostream.h"
#include <thread>

using namespace llvm;
using namespace llvm::cdnasim;

StringRef cdnasim::getCheckName(Check C) {
  static constexpr StringLiteral Names[] = {
      "waitcnt",       "wait-states", "lds-race",   "uninitialised",
      "out-of-bounds", "trap",        "step-limit", "unsupported"};
  return Names[static_cast<unsigned>(C)];
}

void Finding::print(raw_ostream &OS) const {
  OS << getCheckName(What) << ": " << Message << "\n  kernel " << Kernel
     << ", workgroup " << Workgroup[0] << ',' << Workgroup[1] << ','
     << Workgroup[2] << ", wave " << Wave << ", lane " << Lane << ", address "
     << format_hex(Address, 0) << ": " << Instruction << '\n';
}

namespace {
/// Workgroups start in order, and none starts once one has a finding. So the
/// first workgroup with a finding always runs, whatever the number of threads.
class Grid {
public:
  explicit Grid(Dispatch &D) : D(D), Code(D.Object) {}

  Result run();

private:
  void work();
  void countInstructions();

  Dispatch &D;
  Program Code;
  std::mutex Lock;
  uint64_t Next = 0;
  std::atomic<uint64_t> FirstFailed = ~uint64_t(0);
  Counters Total;
  Result Summary;
};
} // namespace

void Grid::work() {
  Workgroup Group(D, Code, FirstFailed);
  std::unique_lock Guard(Lock);
  while (Next < D.NumWorkgroups && Summary.Findings.empty()) {
    uint64_t Index = Next++;
    Guard.unlock();
    std::vector<Finding> Findings = Group.run(Index);
    Guard.lock();
    if (!Findings.empty() && Index < FirstFailed) {
      FirstFailed = Index;
      Summary.Findings = std::move(Findings);
    }
    ++Summary.Stats.Workgroups;
    if (D.L.Progress)
      D.L.Progress(Summary.Stats.Workgroups, D.NumWorkgroups);
  }
  Total.Runs.resize(std::max(Total.Runs.size(), Group.Counts.Runs.size()));
  for (auto [Sum, Runs] : zip(Total.Runs, Group.Counts.Runs))
    Sum += Runs;
  Total.DivergentMFMAs += Group.Counts.DivergentMFMAs;
  Total.MultiplyAdds += Group.Counts.MultiplyAdds;
}

void Grid::countInstructions() {
  static constexpr const char *KindNames[] = {"control", "salu", "smem", "valu",
                                              "mfma",    "lds",  "vmem"};
  Statistics &Stats = Summary.Stats;
  for (const char *Name : KindNames)
    Stats.ByKind[Name] = 0;
  for (auto [I, Runs] : zip(Code.decoded(), Total.Runs)) {
    if (Runs == 0)
      continue;
    Stats.Instructions += Runs;
    Stats.ByKind[KindNames[static_cast<unsigned>(I.Kind)]] += Runs;
    Stats.ByMnemonic[I.Mnemonic] += Runs;
  }
  Stats.Waves = Stats.Workgroups * D.NumWaves;
  Stats.MFMAs = Stats.ByKind["mfma"];
  Stats.DivergentMFMAs = Total.DivergentMFMAs;
  Stats.MultiplyAdds = Total.MultiplyAdds;
}

Result Grid::run() {
  uint64_t NumThreads = std::min<uint64_t>(
      hardware_concurrency(D.L.Threads).compute_thread_count(),
      D.NumWorkgroups);
  std::vector<std::thread> Helpers;
  for (uint64_t N = 1; N < NumThreads; ++N)
    Helpers.emplace_back([this] { work(); });
  work();
  for (std::thread &Helper : Helpers)
    Helper.join();

  countInstructions();
  // An unsupported instruction ends its workgroup, so anything before it is a
  // failure in its own right.
  if (!Summary.Findings.empty())
    Summary.Status = Summary.Findings.front().What == Check::Unsupported
                         ? Outcome::Unsupported
                         : Outcome::Fail;
  return std::move(Summary);
}

Expected<Result> cdnasim::simulate(MemoryBufferRef Object, const Launch &L) {
  Expected<CodeObject> Loaded = CodeObject::load(Object);
  if (!Loaded)
    return Loaded.takeError();
  Expected<const Kernel &> K = Loaded->findKernel(L.Kernel);
  if (!K)
    return createFileError(Object.getBufferIdentifier(), K.takeError());
  Dispatch D(*Loaded, *K, L);
  if (Error E = D.prepare())
    return E;
  return Grid(D).run();
}
