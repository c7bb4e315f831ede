//===- cdna-compile.cpp - From MLIR to a code object ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../../../llvm/tools/cdna-common/Output.h"
#include "CDNA/CostModel.h"
#include "CDNA/Passes.h"
#include "CodeGen.h"
#include "Launch.h"
#include "Process.h"
#include "Verify.h"
#include "mlir/IR/AsmState.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/GPU/GPUToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/ROCDL/ROCDLToLLVMIRTranslation.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"

using namespace mlir;
using namespace mlir::cdna;
namespace cl = llvm::cl;

static cl::OptionCategory General("cdna-compile options");
static cl::OptionCategory
    Tuning("Tiling options",
           "Whatever is not given is chosen for the shortest launch.");

static cl::opt<std::string> InputPath(cl::Positional, cl::Required,
                                      cl::desc("FILE.mlir"), cl::cat(General));
static cl::opt<std::string> Cpu("mcpu", cl::value_desc("cpu"),
                                cl::desc("gfx90a, gfx942 or gfx950"),
                                cl::cat(General));
static cl::opt<std::string> OutputPath("o", cl::value_desc("file"),
                                       cl::desc("Where to write the output"),
                                       cl::cat(General));
static cl::opt<bool> EmitAssembly("S",
                                  cl::desc("Write assembly, not a code object"),
                                  cl::cat(General));
static cl::opt<bool> EmitLlvm("emit-llvm", cl::desc("Write LLVM IR, as text"),
                              cl::cat(General));
static cl::opt<std::string>
    StopAfter("emit-after", cl::value_desc("pass"),
              cl::desc("Write the MLIR that this pass leaves"),
              cl::cat(General));
static cl::opt<std::string>
    LaunchPath("launch", cl::value_desc("file"),
               cl::desc("Where to write the launch description (default: the "
                        "output's name plus .json)"),
               cl::cat(General));
static cl::opt<bool>
    Verify("verify",
           cl::desc("Run each kernel on cdna-sim and compare it with the CPU"),
           cl::cat(General));
static cl::list<unsigned>
    Sizes("sizes", cl::CommaSeparated, cl::value_desc("s0,s1,..."),
          cl::desc("The dynamic sizes at which to verify"), cl::cat(General));
static cl::opt<uint64_t> Seed("seed", cl::value_desc("n"),
                              cl::desc("Selects the data on which to verify"),
                              cl::cat(General));

static cl::opt<std::string> Tile("tile", cl::value_desc("MxNxK"),
                                 cl::desc("A workgroup's tile"),
                                 cl::cat(Tuning));
static cl::opt<std::string> Waves("waves", cl::value_desc("n|MxN|MxNxK"),
                                  cl::desc("A workgroup's waves"),
                                  cl::cat(Tuning));
static cl::opt<std::string> MfmaShape("mfma", cl::value_desc("MxNxK"),
                                      cl::desc("The MFMA's shape"),
                                      cl::cat(Tuning));
static cl::opt<unsigned>
    Stages("stages", cl::value_desc("n"),
           cl::desc("One more than the tiles that are prefetched"),
           cl::cat(Tuning));
static cl::opt<unsigned>
    WavesPerEu("waves-per-eu", cl::value_desc("n"),
               cl::desc("The waves that must fit on a SIMD"), cl::cat(Tuning));
static cl::opt<unsigned> Cus("cus", cl::value_desc("n"),
                             cl::desc("The device's compute units"),
                             cl::cat(Tuning));
static cl::list<unsigned>
    TuneSizes("tune-sizes", cl::CommaSeparated, cl::value_desc("s0,s1,..."),
              cl::desc("The dynamic sizes for which to choose"),
              cl::cat(Tuning));

/// Reads numbers joined by 'x'. The result is empty unless all are in 1..1024.
static SmallVector<int64_t> parseShape(StringRef Text) {
  SmallVector<int64_t> Shape;
  for (StringRef Part : llvm::split(Text, 'x'))
    if (Part.getAsInteger(10, Shape.emplace_back()) || Shape.back() < 1 ||
        Shape.back() > 1024)
      return {};
  return Shape;
}

static LogicalResult readShapes(Options &Opts) {
  if (Tile.getNumOccurrences()) {
    SmallVector<int64_t> Shape = parseShape(Tile);
    if (Shape.size() != 3 || !llvm::isPowerOf2_64(Shape[2]))
      return fail("--tile=" + Tile +
                  ": expected MxNxK, each at most 1024, with K a power of two");
    std::tie(Opts.TileM, Opts.TileN, Opts.TileK) =
        std::tuple(Shape[0], Shape[1], Shape[2]);
  }
  if (Waves.getNumOccurrences()) {
    SmallVector<int64_t> Shape = parseShape(Waves);
    Opts.Waves =
        Shape.empty() || Shape.size() > 3 ? 0 : llvm::product_of(Shape);
    if (Shape.size() > 1) {
      Opts.WavesM = Shape[0];
      Opts.WavesK = Shape.size() == 3 ? Shape[2] : 1;
    }
    if (!llvm::isPowerOf2_64(Opts.Waves) || Opts.Waves > 16)
      return fail(
          "--waves=" + Waves +
          ": expected 1, 2, 4, 8 or 16 waves, as a number or as MxN or MxNxK");
  }
  if (MfmaShape.getNumOccurrences()) {
    SmallVector<int64_t> Shape = parseShape(MfmaShape);
    if (Shape.size() != 3 || Shape[0] != Shape[1])
      return fail("--mfma=" + MfmaShape +
                  ": expected a shape such as 32x32x8 or 16x16x16");
    Opts.MfmaSize = Shape[0];
    Opts.MfmaDepth = Shape[2];
  }
  return success();
}

static LogicalResult readCount(const cl::opt<unsigned> &Option, int64_t Limit,
                               int64_t &Count) {
  if (!Option.getNumOccurrences())
    return success();
  Count = Option;
  if (Count < 1 || Count > Limit)
    return fail("--" + Option.ArgStr + "=" + Twine(Count) + ": expected 1 to " +
                Twine(Limit));
  return success();
}

static SmallString<128> absolute(StringRef Path) {
  SmallString<128> Result(Path);
  (void)llvm::sys::fs::make_absolute(Result);
  llvm::sys::path::remove_dots(Result, /*remove_dot_dot=*/true);
  return Result;
}

static FailureOr<Options> readOptions() {
  std::optional<Chip> Target = Chip::lookup(Cpu);
  if (!Target)
    return fail((Cpu.empty() ? "no --mcpu given" : "unknown --mcpu=" + Cpu) +
                ": expected gfx90a, gfx942 or gfx950");
  Options Opts;
  Opts.Target = *Target;
  Opts.TuneSizes.assign(TuneSizes.begin(), TuneSizes.end());
  if (failed(readShapes(Opts)) || failed(readCount(Stages, 5, Opts.Stages)) ||
      failed(readCount(WavesPerEu, MaxWavesPerSimd, Opts.WavesPerEu)) ||
      failed(readCount(Cus, 4096, Opts.Target.Cus)))
    return failure();
  for (unsigned Size : llvm::concat<unsigned>(Sizes, TuneSizes))
    if (Size > MaxBufferBytes / 2)
      return fail("the size " + Twine(Size) + " is not below 2^30");
  if (!Sizes.empty() && !Verify)
    return fail("--sizes is for --verify; to choose tiles for some sizes, use "
                "--tune-sizes");

  if (!StopAfter.empty() &&
      (EmitAssembly || EmitLlvm || Verify || !LaunchPath.empty()))
    return fail("--emit-after makes no kernel, so it excludes -S, --emit-llvm, "
                "--verify and --launch");

  bool IsText = EmitAssembly || EmitLlvm || !StopAfter.empty();
  if (OutputPath.empty() && !IsText && !Verify)
    return fail("no output: give -o, -S, --emit-llvm or --verify");
  if (OutputPath.empty() && IsText)
    OutputPath = "-";
  bool IsFile = !OutputPath.empty() && !llvm::cdna::isStream(OutputPath);
  if (LaunchPath.empty() && IsFile)
    LaunchPath = OutputPath + ".json";
  for (StringRef Path : {StringRef(OutputPath), StringRef(LaunchPath)})
    if (llvm::sys::fs::equivalent(InputPath, Path))
      return fail("'" + Path + "' is the input, and would be overwritten");
  if (OutputPath == "-"
          ? LaunchPath == "-"
          : IsFile && absolute(OutputPath) == absolute(LaunchPath))
    return fail("-o and --launch both name '" + OutputPath + "'");
  return Opts;
}

static LogicalResult emitKernels(ModuleOp Input, ModuleOp Lowered,
                                 const Chip &Target) {
  SmallVector<LLVM::LLVMFuncOp> Kernels = kernelsOf(Lowered);
  if (Kernels.empty())
    return fail("'" + InputPath + "' has no kernel and no linalg function");
  CodeGen Back(Lowered, Target);
  if (failed(Back.translate()))
    return failure();
  FailureOr<std::string> Output = EmitLlvm       ? Back.llvmIr()
                                  : EmitAssembly ? Back.assembly()
                                                 : Back.codeObject();
  if (failed(Output))
    return failure();
  if (Verify) {
    FailureOr<std::string> Object =
        EmitLlvm || EmitAssembly ? Back.codeObject() : Output;
    SmallVector<int64_t> At(Sizes.begin(), Sizes.end());
    for (LLVM::LLVMFuncOp Kernel : Kernels)
      if (failed(Object) ||
          failed(verifyKernel(Input, Kernel, *Object, At, Seed)))
        return failure();
  }
  std::string Launches = describeLaunches(Lowered, Target);
  SmallVector<OutputFile, 2> Files;
  if (!OutputPath.empty())
    Files.push_back({OutputPath, *Output});
  if (!LaunchPath.empty())
    Files.push_back({LaunchPath, Launches});
  return writeFiles(Files);
}

/// The parsers of some upstream operations crash on malformed text.
static OwningOpRef<ModuleOp> parse(llvm::SourceMgr &Sources,
                                   MLIRContext &Context) {
  OwningOpRef<ModuleOp> Module;
  llvm::CrashRecoveryContext::Enable();
  if (!llvm::CrashRecoveryContext().RunSafely(
          [&] { Module = parseSourceFile<ModuleOp>(Sources, &Context); })) {
    (void)fail("MLIR's parser failed on '" + InputPath +
               "'; look for a malformed list or element type");
    std::_Exit(EXIT_FAILURE);
  }
  llvm::CrashRecoveryContext::Disable();
  return Module;
}

static LogicalResult compile(const Options &Opts) {
  auto File = readFile(InputPath);
  if (failed(File))
    return failure();
  StringRef Text = (*File)->getBuffer();
  if (Text.starts_with("\xFF\xFE") || Text.starts_with("\xFE\xFF"))
    return fail("'" + InputPath + "' is in UTF-16; save it as UTF-8");
  Text.consume_front("\xEF\xBB\xBF");
  llvm::SourceMgr Sources;
  Sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(
                                 Text, (*File)->getBufferIdentifier()),
                             SMLoc());

  DialectRegistry Registry;
  registerDialects(Registry);
  registerBuiltinDialectTranslation(Registry);
  registerGPUDialectTranslation(Registry);
  registerLLVMDialectTranslation(Registry);
  registerROCDLDialectTranslation(Registry);
  MLIRContext Context(Registry, MLIRContext::Threading::DISABLED);
  Context.printOpOnDiagnostic(false);
  SourceMgrDiagnosticHandler Diagnostics(Sources, &Context);
  OwningOpRef<ModuleOp> Input = parse(Sources, Context);
  if (!Input)
    return failure();

  OwningOpRef<ModuleOp> Lowered = Input->clone();
  PassManager PM(&Context);
  applyDefaultTimingPassManagerCLOptions(PM);
  if (failed(buildPipeline(PM, *Lowered, Opts, StopAfter)))
    return fail("--emit-after=" + StopAfter + ": there is no such pass");
  if (failed(applyPassManagerCLOptions(PM)) || failed(PM.run(*Lowered)))
    return failure();
  if (StopAfter.empty())
    return emitKernels(*Input, *Lowered, Opts.Target);
  std::string Printed;
  llvm::raw_string_ostream(Printed) << *Lowered << '\n';
  return writeFile(OutputPath, Printed);
}

int main(int argc, char **argv) {
  llvm::InitLLVM Init(argc, argv);
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUAsmParser();
  LLVMInitializeAMDGPUAsmPrinter();
  registerAsmPrinterCLOptions();
  registerPassManagerCLOptions();
  registerDefaultTimingManagerCLOptions();
  cl::HideUnrelatedOptions({&General, &Tuning});
  cl::ParseCommandLineOptions(
      argc, argv,
      "Compiles linalg contractions and GPU modules for AMD's CDNA chips\n");
  FailureOr<Options> Opts = readOptions();
  return failed(Opts) || failed(compile(*Opts));
}
