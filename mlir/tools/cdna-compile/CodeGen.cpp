//===- CodeGen.cpp - From the LLVM dialect to a code object ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CodeGen.h"
#include "CDNA/Passes.h"
#include "CDNA/Signature.h"
#include "Process.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Linker/Linker.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace mlir;
using namespace mlir::cdna;

/// A generated kernel is already unrolled and vectorised, and its addresses are
/// in the form that the back end wants; it needs only tidying.
static constexpr StringLiteral GeneratedPipeline =
    "function(early-cse,loop-mssa(loop-rotate,licm),simplifycfg,early-cse,adce)"
    ","
    "amdgpu-attributor";
static constexpr StringLiteral HandWrittenPipeline = "default<O3>";

CodeGen::CodeGen(ModuleOp Lowered, const Chip &Target)
    : Lowered(Lowered), Target(Target) {
  llvm::Triple Triple("amdgcn-amd-amdhsa");
  llvm::TargetOptions Options;
  Options.MCOptions.AsmVerbose = true;
  std::string Unused;
  Machine.reset(llvm::TargetRegistry::lookupTarget(Triple, Unused)
                    ->createTargetMachine(Triple, Target.Name, "", Options,
                                          llvm::Reloc::PIC_));
  Context.setDiagnosticHandlerCallBack(
      [](const llvm::DiagnosticInfo *Info, void *Self) {
        static_cast<CodeGen *>(Self)->report(*Info);
      },
      this, /*RespectFilters=*/true);
}

/// The operation whose intrinsic a message from LLVM names, else the function
/// that it names, else the module.
Location CodeGen::locationOf(StringRef Message) const {
  Operation *Found = Lowered;
  size_t Longest = 0;
  Lowered->walk([&](Operation *Op) {
    auto Func = dyn_cast<LLVM::LLVMFuncOp>(Op);
    if (Func && !Longest && Message.contains(Func.getName()))
      Found = Op;
    if (!isa<ROCDL::ROCDLDialect>(Op->getDialect()))
      return;
    std::string Name = intrinsicNameOf(Op);
    if (Name.size() > Longest && Message.contains(Name)) {
      Found = Op;
      Longest = Name.size();
    }
  });
  return Found->getLoc();
}

void CodeGen::report(const llvm::DiagnosticInfo &Info) {
  std::string Message;
  llvm::raw_string_ostream OS(Message);
  llvm::DiagnosticPrinterRawOStream Printer(OS);
  Info.print(Printer);
  StringRef Text = StringRef(Message).trim();
  Text.consume_front("<unknown>:0:0: ");
  HadError |= Info.getSeverity() == llvm::DS_Error;
  if (Info.getSeverity() == llvm::DS_Error)
    emitError(locationOf(Text), Text);
  else if (Info.getSeverity() == llvm::DS_Warning)
    emitWarning(locationOf(Text), Text);
  else
    emitRemark(locationOf(Text), Text);
}

/// The loader would find out only on the GPU.
LogicalResult CodeGen::checkSymbols() const {
  WalkResult Walk = Lowered->walk([&](LLVM::CallOp Call) -> WalkResult {
    std::optional<StringRef> Name = Call.getCallee();
    llvm::Function *Callee = Name ? Module->getFunction(*Name) : nullptr;
    if (Callee && Callee->isDeclaration() && !Callee->isIntrinsic())
      return Call.emitError("calls '")
             << *Name << "', which is not defined; no library is linked";
    return success();
  });
  return failure(Walk.wasInterrupted());
}

void CodeGen::optimize(llvm::Module &Part, bool IsGenerated) {
  for (llvm::Function &F : Part) {
    if (F.isDeclaration())
      continue;
    F.addFnAttr("target-cpu", Target.Name);
    if (IsGenerated) {
      // Sets no minimum on AGPRs, which leaves banks to the back end.
      F.addFnAttr("amdgpu-agpr-alloc", "0");
      F.addFnAttr("warn-stack-size", "0");
    }
  }
  llvm::LoopAnalysisManager Loops;
  llvm::FunctionAnalysisManager Functions;
  llvm::CGSCCAnalysisManager Sccs;
  llvm::ModuleAnalysisManager Modules;
  llvm::PassBuilder Builder(Machine.get());
  Builder.registerLoopAnalyses(Loops);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerCGSCCAnalyses(Sccs);
  Builder.registerModuleAnalyses(Modules);
  Builder.crossRegisterProxies(Loops, Functions, Sccs, Modules);
  llvm::ModulePassManager Passes;
  cantFail(Builder.parsePassPipeline(
      Passes, IsGenerated ? GeneratedPipeline : HandWrittenPipeline));
  Passes.run(Part, Modules);
}

LogicalResult CodeGen::translate() {
  for (auto Home : Lowered.getOps<gpu::GPUModuleOp>()) {
    Builder B(Home);
    Home->setAttr(
        LLVM::LLVMDialect::getDataLayoutAttrName(),
        B.getStringAttr(Machine->createDataLayout().getStringRepresentation()));
    Home->setAttr(LLVM::LLVMDialect::getTargetTripleAttrName(),
                  B.getStringAttr(Machine->getTargetTriple().str()));
    std::unique_ptr<llvm::Module> Part = translateModuleToLLVMIR(
        Home, Context, Home.getName(), /*disableVerification=*/true);
    if (!Part)
      return failure();
    std::string Why;
    llvm::raw_string_ostream OS(Why);
    if (llvm::verifyModule(*Part, &OS))
      return emitError(locationOf(Why), "invalid LLVM IR: ")
             << StringRef(Why).trim();
    optimize(*Part, llvm::any_of(Home.getOps(), [](Operation &Op) {
      return Signature::of(&Op).has_value();
    }));
    if (!Module)
      Module = std::move(Part);
    else if (llvm::Linker::linkModules(*Module, std::move(Part)))
      return failure();
  }
  return checkSymbols();
}

std::string CodeGen::llvmIr() const {
  std::string Text;
  llvm::raw_string_ostream(Text) << *Module;
  return Text;
}

FailureOr<std::string> CodeGen::emit(llvm::CodeGenFileType FileType) {
  // This is how LLVM reports an instruction that the chip does not have.
  llvm::ScopedFatalErrorHandler Handler(
      [](void *Data, const char *Reason, bool) {
        auto *Self = static_cast<CodeGen *>(Data);
        emitError(Self->locationOf(Reason))
            << "cannot be compiled for " << Self->Target.Name << ": " << Reason;
        std::_Exit(EXIT_FAILURE);
      },
      this);
  SmallString<0> Output;
  llvm::raw_svector_ostream OS(Output);
  std::unique_ptr<llvm::Module> Copy = llvm::CloneModule(*Module);
  llvm::legacy::PassManager Passes;
  Passes.add(
      new llvm::TargetLibraryInfoWrapperPass(Machine->getTargetTriple()));
  Machine->addPassesToEmitFile(Passes, OS, nullptr, FileType);
  Passes.run(*Copy);
  if (HadError)
    return failure();
  return std::string(Output);
}

FailureOr<std::string> CodeGen::assembly() {
  return emit(llvm::CodeGenFileType::AssemblyFile);
}

FailureOr<std::string> CodeGen::codeObject() {
  FailureOr<std::string> Object = emit(llvm::CodeGenFileType::ObjectFile);
  Scratch Files;
  std::string Unlinked = Files.path("kernels.o"),
              Linked = Files.path("kernels.hsaco");
  if (failed(Object) || failed(writeFile(Unlinked, *Object)) ||
      failed(runTool("ld.lld", {"-shared", "--no-undefined", "--threads=1",
                                Unlinked, "-o", Linked})))
    return failure();
  auto Result = readFile(Linked);
  if (failed(Result))
    return failure();
  return (*Result)->getBuffer().str();
}
