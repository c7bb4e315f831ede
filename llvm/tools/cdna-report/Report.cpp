//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the analyses over a program.
///
//===----------------------------------------------------------------------===//

#include "Report.h"
#include "Input.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace llvm::cdnareport;

/// The demangler recurses once for each level of a name.
static constexpr size_t MaxDemangledSize = 4096;

std::optional<double> KernelReport::busy() const {
  double MFMAClocks = 0, Clocks = 0;
  for (const LoopReport &Loop : Loops) {
    MFMAClocks += Loop.MFMAClocks;
    Clocks += Loop.Clocks;
  }
  return Loops.empty() ? std::nullopt
                       : std::optional(100 * MFMAClocks / Clocks);
}

std::string Build::describe(SourceLine Line) const {
  return Line.Line ? SourceFiles[Line.File] + ":" + utostr(Line.Line) : "";
}

std::optional<double> cdnareport::speedup(const Pairing &P) {
  if (P.size() != 2 || !P[0] || !P[1] || !P[0]->busy() || !P[1]->busy())
    return std::nullopt;
  return *P[1]->busy() / *P[0]->busy();
}

std::vector<Pairing> Report::pairKernels() const {
  bool Singles =
      all_of(Builds, [](const Build &B) { return B.Kernels.size() == 1; });
  std::vector<Pairing> Pairs;
  StringMap<size_t> ByName;
  for (auto [Side, B] : enumerate(Builds))
    for (const KernelReport &K : B.Kernels) {
      auto [Known, IsNew] =
          ByName.try_emplace(Singles ? "" : K.Code.Name, Pairs.size());
      if (IsNew || Pairs[Known->second][Side]) {
        Known->second = Pairs.size();
        Pairs.emplace_back(Builds.size(), nullptr);
      }
      Pairs[Known->second][Side] = &K;
    }
  return Pairs;
}

static bool hasMnemonic(const CodeFunction &F, StringRef Prefix) {
  return any_of(F.Code, [&](const CodeInst &I) {
    return StringRef(I.Text).starts_with(Prefix);
  });
}

static void addNotes(KernelReport &K) {
  const CodeFunction &F = K.Code;
  auto Note = [&](bool Applies, const Twine &Text) {
    if (Applies)
      K.Notes.push_back(Text.str());
  };
  bool HasLoops = !K.Loops.empty();
  Note(!HasLoops, any_of(F.Code, std::mem_fn(&CodeInst::isMFMA))
                      ? "no MFMA loop: its MFMAs are all outside loops"
                      : "no MFMA loop: it holds no MFMA");
  Note(!F.IsKernel && K.Flow.runsOffEnd(),
       "the code does not end; the file may be cut short");
  Note(!F.IsKernel, "no kernel descriptor: modelled as one wave on each SIMD");
  Note(K.Resident.Groups == 0, "no workgroup fits on a CU (limit: " +
                                   K.Resident.Limit + "); modelled as one");
  Note(HasLoops && F.IsKernel && K.LDSBytes == 0 && K.Resident.Groups > 1 &&
           (hasMnemonic(F, "ds_read") || hasMnemonic(F, "ds_write")),
       "it uses dynamic LDS, which may allow fewer waves: give its size with "
       "--lds");
  Note(any_of(K.Loops,
              [&](const LoopReport &Loop) {
                return any_of(Loop.Body, [&](unsigned I) {
                  return StringRef(F.Code[I].Text).starts_with("s_swappc");
                });
              }),
       "a loop calls a function, whose clocks are not counted");
}

static Error analyzeKernel(KernelReport &K, const MCSubtargetInfo &STI,
                           const Conditions &C) {
  CodeFunction &F = K.Code;
  if (Error E = ControlFlow::create(F).moveInto(K.Flow))
    return E;
  if (F.Name.size() < MaxDemangledSize)
    if (std::string Plain = demangle(F.Name); Plain != F.Name)
      K.Demangled = printable(Plain);
  if (C.WorkgroupSize)
    F.Needs.WorkgroupSize = C.WorkgroupSize;
  if (F.Needs.WorkgroupSize > 1024)
    return createStringError("the metadata of '" + F.Name +
                             "' is damaged: its workgroup exceeds 1024");
  K.LDSBytes = uint64_t(F.Needs.StaticLDS) + C.DynamicLDS;
  if (F.IsKernel)
    K.Resident = computeOccupancy(F.Needs, K.LDSBytes, STI.getCPU());

  cdna::Launch L;
  L.Groups = std::max(K.Resident.Groups, 1u);
  L.WavesPerGroup = K.Resident.WavesPerGroup;
  L.MemoryLatency = C.MemoryLatency;
  L.PingPong = hasMnemonic(F, "s_setprio");
  for (std::vector<unsigned> &Body : K.Flow.findMFMALoops())
    if (Error E = analyzeLoop(F, std::move(Body), STI, L)
                      .moveInto(K.Loops.emplace_back()))
      return E;
  addNotes(K);
  return Error::success();
}

Expected<Build> cdnareport::analyze(Program P, const Conditions &C) {
  Build B;
  B.CPU = P.Subtarget->getCPU();
  B.SourceFiles = std::move(P.SourceFiles);
  B.HasDebugInfo = P.HasDebugInfo;
  SmallVector<StringRef> Others;
  for (CodeFunction &F : P.Functions) {
    if (!C.Kernel.empty() && F.Name != C.Kernel) {
      Others.push_back(F.Name);
      continue;
    }
    KernelReport K;
    K.Code = std::move(F);
    if (Error E = analyzeKernel(K, *P.Subtarget, C))
      return E;
    if (K.Code.IsKernel || !K.Loops.empty() || !C.Kernel.empty())
      B.Kernels.push_back(std::move(K));
  }
  if (!C.Kernel.empty() && B.Kernels.empty())
    return createStringError("no kernel named '" + C.Kernel + "'" +
                             (Others.empty() ? "" : "; there is ") +
                             join(Others, ", "));
  return B;
}
