//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Explains where the clocks of a kernel's MFMA loops go, or compares two
/// builds. See docs/report.md.
///
//===----------------------------------------------------------------------===//

#include "../cdna-common/Output.h"
#include "Diagnostic.h"
#include "Input.h"
#include "Report.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace llvm::cdnareport;

static constexpr StringLiteral ToolName = "cdna-report";
static constexpr int BadInput = 1, ThresholdMissed = 2;
static constexpr unsigned MaxLatency = 10000;

static cl::OptionCategory Category("cdna-report options");
static cl::list<std::string> Paths(cl::Positional, cl::OneOrMore,
                                   cl::desc("FILE [OTHER]"), cl::cat(Category));
static cl::opt<bool> PrintJSON("json", cl::cat(Category),
                               cl::desc("Print JSON in place of text"));
static cl::opt<std::string> PagePath("html", cl::cat(Category),
                                     cl::value_desc("OUT"),
                                     cl::desc("Also write a web page"));
static cl::opt<std::string> OnlyKernel("kernel", cl::cat(Category),
                                       cl::value_desc("NAME"),
                                       cl::desc("Report this kernel alone"));
static cl::opt<std::string>
    CPU("mcpu", cl::cat(Category), cl::value_desc("CPU"),
        cl::desc("The chip, if the file names none or several"));
static cl::list<unsigned> DynamicLDS(
    "lds", cl::cat(Category), cl::CommaSeparated,
    cl::value_desc("BYTES[,BYTES]"),
    cl::desc("Dynamic LDS for each workgroup, for both files or for each"));
static cl::opt<unsigned>
    BlockSize("block", cl::cat(Category), cl::value_desc("N"),
              cl::desc("Work-items in a workgroup (default: the most that the "
                       "kernel allows)"));
static cl::opt<unsigned>
    Latency("latency", cl::cat(Category), cl::value_desc("CLOCKS"),
            cl::init(cdna::FastMemory),
            cl::desc("From a global load to its data (default: 500)"));
static cl::opt<unsigned>
    Top("top", cl::cat(Category), cl::value_desc("N"), cl::init(5),
        cl::desc("How many of the worst stalls to list (default: 5)"));
static cl::opt<double>
    MinBusy("min-busy", cl::cat(Category), cl::value_desc("PERCENT"),
            cl::desc("Exit with 2 if a loop keeps the matrix unit less busy"));
static cl::opt<double> MaxSlowdown(
    "max-slowdown", cl::cat(Category), cl::value_desc("PERCENT"),
    cl::desc("Exit with 2 if a kernel of the second build is slower by more"));

enum class Contraction { On, Fast };
static cl::opt<Contraction>
    FPContract("fp-contract", cl::cat(Category), cl::init(Contraction::Fast),
               cl::desc("Which multiplies and adds of an IR file may fuse"),
               cl::values(clEnumValN(Contraction::Fast, "fast",
                                     "Any, as in Triton (default)"),
                          clEnumValN(Contraction::On, "on",
                                     "Those that the IR marks, as in llc")));

static raw_ostream &error() { return WithColor::error(errs(), ToolName); }

static Error checkOptions() {
  auto IsPercent = [](double V) { return V >= 0 && V <= 100; };
  const std::pair<bool, const char *> Rules[] = {
      {Paths.size() <= 2, "expected one file, or two to compare"},
      {DynamicLDS.size() <= Paths.size(), "--lds has more values than files"},
      {BlockSize <= 1024 && (BlockSize || !BlockSize.getNumOccurrences()),
       "--block must be from 1 to 1024"},
      {Latency >= 1 && Latency <= MaxLatency,
       "--latency must be from 1 to 10000"},
      {IsPercent(MinBusy), "--min-busy must be from 0 to 100"},
      {MaxSlowdown >= 0, "--max-slowdown must not be negative"},
      {!PagePath.empty() || !PagePath.getNumOccurrences(),
       "--html needs a file name"},
      {none_of(
           Paths,
           [](StringRef Path) { return sys::fs::equivalent(Path, PagePath); }),
       "--html would overwrite an input"}};
  for (auto [Holds, Message] : Rules)
    if (!Holds)
      return createStringError(Message);
  return Error::success();
}

static Expected<unsigned> readDynamicLDS(StringRef Description) {
  Expected<std::string> Text = decodeText(Description);
  if (!Text)
    return Text.takeError();
  Expected<json::Value> Parsed = json::parse(*Text);
  if (!Parsed)
    return Parsed.takeError();
  const json::Object *Fields = Parsed->getAsObject();
  for (StringRef Key : {"shared", "dynamic_lds_bytes"})
    if (const json::Value *Value = Fields ? Fields->get(Key) : nullptr) {
      int64_t Bytes = Value->getAsInteger().value_or(-1);
      if (!isUInt<32>(Bytes))
        return createStringError("'" + Key + "' is not a number of bytes");
      return Bytes;
    }
  return 0;
}

/// The dynamic LDS that a launch description beside \p Path gives: NAME.json,
/// as Triton's cache and our test suite hold.
static unsigned describedLDS(StringRef Path) {
  SmallString<128> Description(Path);
  sys::path::replace_extension(Description, "json");
  auto File = MemoryBuffer::getFile(Description);
  // The shell leaves an empty one for `--json > NAME.json`.
  if (!File || (*File)->getBufferSize() == 0)
    return 0;
  unsigned Bytes = 0;
  if (Error E = readDynamicLDS((*File)->getBuffer()).moveInto(Bytes))
    WithColor::warning(errs(), ToolName)
        << printable(Description) << ": " << toString(std::move(E))
        << "; assuming no dynamic LDS\n";
  return Bytes;
}

/// Adds the builds that the file \p Number gives to \p R.
static Error addBuilds(unsigned Number, Report &R) {
  StringRef Path = Paths[Number];
  auto File = MemoryBuffer::getFileOrSTDIN(Path);
  if (!File)
    return errorCodeToError(File.getError());
  auto Programs =
      readInput(**File, {CPU, FPContract == Contraction::Fast,
                         /*WithBaseline=*/Paths.size() == 1, OnlyKernel});
  if (!Programs)
    return Programs.takeError();

  Conditions C{DynamicLDS.empty()
                   ? describedLDS(Path)
                   : DynamicLDS[Number < DynamicLDS.size() ? Number : 0],
               BlockSize, R.MemoryLatency, OnlyKernel};
  for (auto [Side, P] : enumerate(*Programs)) {
    Build &B = R.Builds.emplace_back();
    if (Error E = analyze(std::move(P), C).moveInto(B))
      return E;
    if (!CPU.empty() && StringRef(CPU).split(':').first != B.CPU)
      return createStringError("the code is for " + B.CPU +
                               ", but --mcpu says " + CPU);
    B.Path = printable(Path);
    if (Programs->size() == 2)
      B.Variant = Side ? "with cdna-llvm's optimisations"
                       : "without cdna-llvm's optimisations";
  }
  return Error::success();
}

static bool hasLoops(const Build &B) {
  return any_of(B.Kernels,
                [](const KernelReport &K) { return !K.Loops.empty(); });
}

/// Reports every miss. A check that finds nothing to check is one too.
static bool meetsThresholds(const Report &R) {
  bool Met = true;
  auto Miss = [&](const Twine &Message) {
    error() << Message << '\n';
    Met = false;
  };
  bool ChecksSlowdown = MaxSlowdown.getNumOccurrences();
  if (ChecksSlowdown || MinBusy.getNumOccurrences())
    for (const Build &B :
         drop_begin(R.Builds, !ChecksSlowdown && R.Builds.size() == 2))
      if (!hasLoops(B))
        Miss(B.Path + " has no MFMA loop to check");

  for (const KernelReport &K : R.Builds.back().Kernels)
    for (auto [Number, Loop] : enumerate(K.Loops))
      if (Loop.busy() < MinBusy)
        Miss(formatv("loop {0} of {1} is {2:F1}% busy, below --min-busy",
                     Number + 1, K.Code.Name, Loop.busy()));
  if (!ChecksSlowdown)
    return Met;
  for (const Pairing &P : R.pairKernels()) {
    if (!P[0] || P[0]->Loops.empty())
      continue;
    std::optional<double> Ratio = speedup(P);
    if (!Ratio)
      Miss(P[0]->Code.Name + " has no MFMA loop in the second build");
    else if (double Slowdown = 100 / *Ratio - 100; Slowdown > MaxSlowdown)
      Miss(formatv("{0} takes {1:F1}% more clocks, above --max-slowdown",
                   P[0]->Code.Name, Slowdown));
  }
  return Met;
}

static int fail(Error E, StringRef Path = "") {
  if (E.isA<LocatedError>())
    errs() << StringRef(toString(std::move(E))).rtrim() << '\n';
  else
    error() << printable(Path) << (Path.empty() ? "" : ": ")
            << toString(std::move(E)) << '\n';
  return BadInput;
}

int main(int argc, char **argv) {
  InitLLVM Init(argc, argv);
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUAsmParser();
  LLVMInitializeAMDGPUAsmPrinter();
  LLVMInitializeAMDGPUDisassembler();
  CrashRecoveryContext::Enable();
  cl::HideUnrelatedOptions(Category);
  cl::ParseCommandLineOptions(
      argc, argv,
      "Explains where the clocks of MFMA loops go on gfx90a, gfx942 and "
      "gfx950,\nor compares two builds. A file is assembly, a code object or "
      "LLVM IR.\nOne IR file is compiled with and without cdna-llvm's "
      "optimisations.\nAll clocks are modelled, not measured.\n");
  if (Error E = checkOptions())
    return fail(std::move(E));

  Report R;
  R.MemoryLatency = Latency;
  R.Top = Top;
  for (auto [Number, Path] : enumerate(Paths)) {
    if (Error E = addBuilds(Number, R))
      return fail(std::move(E), Path);
    if (!hasLoops(R.Builds.back()))
      WithColor::warning(errs(), ToolName)
          << R.Builds.back().Path << ": no MFMA loop found\n";
  }
  if (MaxSlowdown.getNumOccurrences() && R.Builds.size() != 2)
    return fail(
        createStringError("--max-slowdown needs two files, or one of IR"));

  if (!PagePath.empty())
    if (Error E = cdna::writeOutput(PagePath, [&](raw_ostream &OS) {
          printHTML(R, OS);
          return Error::success();
        }))
      return fail(std::move(E));
  if (PagePath != "-")
    PrintJSON ? printJSON(R, outs()) : printText(R, outs());
  outs().flush();
  return meetsThresholds(R) ? 0 : ThresholdMissed;
}
