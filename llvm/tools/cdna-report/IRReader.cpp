//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compiles LLVM IR as `llc -O3` does.
///
//===----------------------------------------------------------------------===//

#include "llvm/IRReader/IRReader.h"
#include "../cdna-common/MCObjects.h"
#include "Chip.h"
#include "Diagnostic.h"
#include "Input.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/TargetParser/CDNATriple.h"

using namespace llvm;
using namespace llvm::cdnareport;

static StringRef namedChip(const Module &M) {
  for (const Function &F : M)
    if (!F.isDeclaration() && F.hasFnAttribute("target-cpu"))
      return F.getFnAttribute("target-cpu").getValueAsString();
  return resolveCDNACPU(M.getTargetTriple(), "");
}

static void keepFirstError(const DiagnosticInfo *Info, void *Message) {
  raw_string_ostream OS(*static_cast<std::string *>(Message));
  DiagnosticPrinterRawOStream Printer(OS);
  if (Info->getSeverity() == DS_Error && OS.str().empty())
    Info->print(Printer);
}

Expected<Program> cdnareport::readIR(MemoryBufferRef IR,
                                     const InputOptions &Options,
                                     bool Optimise) {
  std::string Failure;
  LLVMContext Context;
  Context.setDiagnosticHandlerCallBack(keepFirstError, &Failure);
  Triple TT(cdna::HSATriple);
  auto Layout = [&](StringRef, StringRef) { return TT.computeDataLayout(); };
  SMDiagnostic Diagnostic;
  std::unique_ptr<Module> M =
      parseIR(IR, Diagnostic, Context, ParserCallbacks(Layout));
  if (!M)
    return make_error<LocatedError>(Diagnostic);
  if (!M->getTargetTriple().empty() && !M->getTargetTriple().isAMDGCN())
    return otherTarget(printable(M->getTargetTriple().str()));
  Expected<std::string> CPU =
      chooseChip(namedChip(*M), IR.getBufferIdentifier(), Options);
  if (!CPU)
    return CPU.takeError();
  if (raw_string_ostream OS(Failure); verifyModule(*M, &OS))
    return createStringError("invalid IR: " + StringRef(Failure).rtrim());

  M->setTargetTriple(TT);
  if (!Optimise)
    for (Function &F : *M)
      if (!F.isDeclaration())
        F.addFnAttr("amdgpu-cdna-opt", "false");

  TargetOptions Settings;
  Settings.MCOptions.MCSaveTempLabels = true;
  if (Options.FuseFloats)
    Settings.AllowFPOpFusion = FPOpFusion::Fast;
  std::unique_ptr<TargetMachine> TM(cdna::getAMDGPUTarget().createTargetMachine(
      TT, *CPU, "", Settings, Reloc::PIC_, std::nullopt,
      CodeGenOptLevel::Aggressive));
  SmallString<0> Object;
  raw_svector_ostream OS(Object);
  legacy::PassManager Passes;
  Passes.add(new TargetLibraryInfoWrapperPass(TT));
  TM->addPassesToEmitFile(Passes, OS, nullptr, CodeGenFileType::ObjectFile);
  Passes.run(*M);
  if (!Failure.empty())
    return createStringError("cannot be compiled: " +
                             StringRef(Failure).rtrim());
  return readObject(MemoryBufferRef(Object, IR.getBufferIdentifier()), Options);
}
