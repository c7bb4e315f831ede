//===- CodeGen.h - From the LLVM dialect to a code object -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_CDNA_COMPILE_CODEGEN_H
#define MLIR_TOOLS_CDNA_COMPILE_CODEGEN_H

#include "CDNA/Chip.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

namespace mlir::cdna {

/// Functions report their errors, at the input's operations where they can.
class CodeGen {
public:
  CodeGen(ModuleOp Lowered, const Chip &Target);

  /// Translates and optimises all gpu.modules into one LLVM module.
  LogicalResult translate();

  std::string llvmIr() const;
  FailureOr<std::string> assembly();
  FailureOr<std::string> codeObject();

private:
  LogicalResult checkSymbols() const;
  void optimize(llvm::Module &Part, bool IsGenerated);
  FailureOr<std::string> emit(llvm::CodeGenFileType FileType);
  Location locationOf(StringRef Message) const;
  void report(const llvm::DiagnosticInfo &Info);

  ModuleOp Lowered;
  const Chip &Target;
  llvm::LLVMContext Context;
  std::unique_ptr<llvm::TargetMachine> Machine;
  std::unique_ptr<llvm::Module> Module;
  bool HadError = false;
};

} // namespace mlir::cdna

#endif // MLIR_TOOLS_CDNA_COMPILE_CODEGEN_H
