//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The command line of the simulator. See docs/sim.md.
///
//===----------------------------------------------------------------------===//

#include "../cdna-common/Output.h"
#include "ArgumentFiles.h"
#include "Simulator.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/WithColor.h"
#include <chrono>

using namespace llvm;
using namespace llvm::cdnasim;

namespace {
enum ExitCode : uint8_t { Passed, CheckFailed, BadInput, NotModelled };

/// Shows how far a run has come, once it has taken a while.
class ProgressDisplay {
public:
  void update(uint64_t Done, uint64_t Total);
  ~ProgressDisplay() {
    if (Shown && OnTerminal)
      errs() << "\r\033[K";
  }

private:
  using Clock = std::chrono::steady_clock;

  bool OnTerminal = errs().is_displayed();
  bool Shown = false;
  Clock::time_point Due = Clock::now() + std::chrono::seconds(2);
};
} // namespace

static cl::OptionCategory Category("Simulator options");
static cl::opt<std::string> ObjectPath(cl::Positional, cl::Required,
                                       cl::desc("OBJECT"), cl::cat(Category));
static cl::list<std::string> ArgumentTexts(cl::Positional, cl::desc("ARG..."),
                                           cl::cat(Category));
static cl::opt<std::string>
    KernelName("kernel", cl::value_desc("NAME"),
               cl::desc("The kernel to run, if the object holds several"),
               cl::cat(Category));
static cl::opt<std::string> GridText("grid", cl::Required,
                                     cl::value_desc("X[,Y,Z]"),
                                     cl::desc("The number of workgroups"),
                                     cl::cat(Category));
static cl::opt<std::string>
    BlockText("block", cl::Required, cl::value_desc("X[,Y,Z]"),
              cl::desc("The number of work-items in a workgroup"),
              cl::cat(Category));
static cl::opt<unsigned>
    LDSBytes("lds", cl::value_desc("BYTES"),
             cl::desc("Dynamic LDS, added to the kernel's static LDS"),
             cl::cat(Category));
static cl::opt<unsigned>
    StackBytes("stack", cl::value_desc("BYTES"), cl::init(DefaultStackBytes),
               cl::desc("Extra scratch for each lane if the stack size is "
                        "dynamic (default 16384)"),
               cl::cat(Category));
static cl::opt<uint64_t> StepLimit(
    "max-steps", cl::value_desc("N"), cl::init(DefaultStepLimit),
    cl::desc(
        "The most instructions that a workgroup may run (default 50000000)"),
    cl::cat(Category));
static cl::opt<unsigned> Threads(
    "threads", cl::value_desc("N"),
    cl::desc("How many workgroups run at once (default: one for each core)"),
    cl::cat(Category));
static cl::list<Check>
    DisabledChecks("no-check", cl::CommaSeparated,
                   cl::desc("Checks to turn off"),
                   cl::values(clEnumValN(Check::WaitCount, "waitcnt",
                                         "Use of a load before its s_waitcnt"),
                              clEnumValN(Check::WaitStates, "wait-states",
                                         "Wait states round an MFMA"),
                              clEnumValN(Check::LDSRace, "lds-race",
                                         "LDS races between waves"),
                              clEnumValN(Check::Uninitialized, "uninitialised",
                                         "Uninitialised values")),
                   cl::cat(Category));
static cl::opt<std::string>
    JSONPath("json", cl::value_desc("FILE"),
             cl::desc("Write the outcome, findings and statistics as JSON, to "
                      "FILE or standard output"),
             cl::cat(Category));

static constexpr StringLiteral Overview =
    R"(Runs a gfx90a, gfx942 or gfx950 code object on the CPU, and checks it.

  Each ARG is one argument of the kernel. Files are raw bytes or .npy.
    in:FILE              a pointer to the contents of FILE
    out:FILE:BYTES       a pointer to BYTES zeros, written to FILE afterwards
    inout:FILE:RESULT    a pointer to the contents of FILE, written to RESULT
    i32:V, i64:V, f32:V  a number; also i8:V, i16:V and f64:V
    null                 a null pointer

  Exit status: 0 pass, 1 a check failed, 2 bad input, 3 unsupported.
)";

void ProgressDisplay::update(uint64_t Done, uint64_t Total) {
  if (Clock::now() < Due)
    return;
  Due = Clock::now() + std::chrono::milliseconds(OnTerminal ? 200 : 10000);
  Shown = true;
  errs() << "cdna-sim: " << Done << " of " << Total << " workgroups ("
         << 100 * Done / Total << "%)" << (OnTerminal ? '\r' : '\n');
}

static Error parseExtents(const cl::opt<std::string> &Option,
                          std::array<uint32_t, 3> &Extents) {
  SmallVector<StringRef> Parts(split(Option, ','));
  bool Valid = !Parts.empty() && Parts.size() <= Extents.size();
  for (auto [Part, Extent] : zip(Parts, Extents))
    Valid &= !Part.trim().getAsInteger(10, Extent);
  if (!Valid)
    return createStringError("--" + Option.ArgStr + " expects X[,Y,Z], not '" +
                             Option + "'");
  return Error::success();
}

static std::string toText(StringRef Bytes) {
  return json::isUTF8(Bytes) ? Bytes.str() : json::fixUTF8(Bytes);
}

static json::Value toJSON(const std::map<std::string, uint64_t> &Counts) {
  json::Object Fields;
  for (const auto &[Name, Count] : Counts)
    Fields[Name] = Count;
  return Fields;
}

static json::Value toJSON(const Result &R) {
  static constexpr const char *Outcomes[] = {"pass", "fail", "unsupported"};
  json::Array Findings;
  for (const Finding &F : R.Findings)
    Findings.push_back(json::Object{{"check", getCheckName(F.What)},
                                    {"message", F.Message},
                                    {"kernel", toText(F.Kernel)},
                                    {"address", F.Address},
                                    {"instruction", F.Instruction},
                                    {"workgroup", json::Array(F.Workgroup)},
                                    {"wave", F.Wave},
                                    {"lane", F.Lane}});
  return json::Object{{"outcome", Outcomes[static_cast<unsigned>(R.Status)]},
                      {"findings", std::move(Findings)},
                      {"workgroups", R.Stats.Workgroups},
                      {"waves", R.Stats.Waves},
                      {"instructions", R.Stats.Instructions},
                      {"mfmas", R.Stats.MFMAs},
                      {"divergent_mfmas", R.Stats.DivergentMFMAs},
                      {"multiply_adds", R.Stats.MultiplyAdds},
                      {"by_kind", toJSON(R.Stats.ByKind)},
                      {"by_mnemonic", toJSON(R.Stats.ByMnemonic)}};
}

static Expected<Launch> makeLaunch(ArgumentFiles &Files) {
  Launch L;
  L.Kernel = KernelName;
  L.DynamicLDSBytes = LDSBytes;
  L.StackBytes = StackBytes;
  L.StepLimit = StepLimit;
  L.Threads = Threads;
  L.DisabledChecks.assign(DisabledChecks.begin(), DisabledChecks.end());
  if (Error E = parseExtents(GridText, L.Grid))
    return E;
  if (Error E = parseExtents(BlockText, L.Block))
    return E;
  for (const std::string &Text : ArgumentTexts) {
    Expected<Argument> Arg = Files.add(Text);
    if (!Arg)
      return createStringError("argument " + Twine(L.Arguments.size() + 1) +
                               " (" + Text + "): " + toString(Arg.takeError()));
    L.Arguments.push_back(std::move(*Arg));
  }
  return L;
}

static Expected<Result> simulateWithProgress(MemoryBufferRef Object,
                                             Launch &L) {
  ProgressDisplay Display;
  L.Progress = [&](uint64_t Done, uint64_t Total) {
    Display.update(Done, Total);
  };
  return simulate(Object, L);
}

static Expected<ExitCode> run() {
  auto Object = MemoryBuffer::getFile(ObjectPath);
  if (!Object)
    return createFileError(ObjectPath, Object.getError());
  ArgumentFiles Files;
  Files.addInput(ObjectPath);

  if (!JSONPath.empty())
    Files.addOutput(JSONPath);
  Expected<Launch> L = makeLaunch(Files);
  if (!L)
    return L.takeError();
  if (Error E = Files.checkOutputs())
    return E;

  Expected<Result> R = simulateWithProgress(**Object, *L);
  if (!R)
    return R.takeError();
  for (const Finding &F : R->Findings)
    F.print(WithColor::error(errs(), "cdna-sim"));
  if (!JSONPath.empty())
    if (Error E = cdna::writeOutput(JSONPath, [&](raw_ostream &OS) {
          json::OStream(OS, /*IndentSize=*/2).value(toJSON(*R));
          OS << '\n';
          return Error::success();
        }))
      return E;
  if (R->Status != Outcome::Pass)
    return R->Status == Outcome::Fail ? CheckFailed : NotModelled;
  if (Error E = Files.writeResults())
    return E;
  return Passed;
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  cl::HideUnrelatedOptions(Category);
  if (!cl::ParseCommandLineOptions(Argc, Argv, Overview, &errs()))
    return BadInput;
  Expected<ExitCode> Code = run();
  if (Code)
    return *Code;
  WithColor::error(errs(), "cdna-sim") << toString(Code.takeError()) << '\n';
  return BadInput;
}
