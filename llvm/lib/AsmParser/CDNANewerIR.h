//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the textual IR of LLVM 23 and later, which Triton and IREE print.
///
/// Every tool parses through one function in Parser.cpp, which calls this in
/// two steps. Before parsing, newer syntax is respelled, line for line. After
/// parsing, newer intrinsics and metadata are replaced by their equivalents.
/// Information that only permits an optimisation may be lost; anything else
/// that LLVM 22 cannot express is an error. Newer bitcode is not handled.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_ASMPARSER_CDNANEWERIR_H
#define LLVM_LIB_ASMPARSER_CDNANEWERIR_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <string>

namespace llvm {

class CallInst;
class Function;
class Module;
class SMDiagnostic;
class Twine;

namespace cdna {

/// The reading of one file. As in the parser, true means an error, which is
/// then described in the diagnostic.
class NewerIRReader {
public:
  NewerIRReader(MemoryBufferRef Source, Module *M, SMDiagnostic &Err)
      : Source(Source), M(M), Err(Err) {}

  /// Points \p Text at the source in LLVM 22's syntax, which lives as long as
  /// this object.
  bool translateSyntax(MemoryBufferRef &Text);

  /// Translates the parsed module, which must not have been verified yet. Then
  /// does what the parser would have done about \p UpgradeDebugInfo.
  bool translateModule(bool UpgradeDebugInfo);

private:
  class Respeller;

  /// Reports an error at \p Where, a part of the source.
  bool error(StringRef Where, const Twine &Message);
  bool errorAtUse(const Function &Intrinsic, const Twine &Message);
  bool translateIntrinsics();
  bool checkIntrinsics();

  MemoryBufferRef Source;
  Module *M;
  SMDiagnostic &Err;
  std::string Respelled;
  /// Whether the source shows any sign of a newer LLVM.
  bool IsNewer = false;
};

/// Whether translateModule replaces the intrinsic of this name.
bool isTranslatedIntrinsic(StringRef Name);

/// Replaces the calls of llvm.amdgcn.asyncmark and llvm.amdgcn.wait.asyncmark
/// in \p F by counted waits. \p Loads are its asynchronous loads to LDS.
void lowerAsyncMarks(Function &F, ArrayRef<CallInst *> Loads);

constexpr StringLiteral AsyncMarkName = "llvm.amdgcn.asyncmark";
constexpr StringLiteral AsyncWaitName = "llvm.amdgcn.wait.asyncmark";

} // namespace cdna
} // namespace llvm

#endif // LLVM_LIB_ASMPARSER_CDNANEWERIR_H
