//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An error at a place in a text input.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_REPORT_DIAGNOSTIC_H
#define LLVM_TOOLS_CDNA_REPORT_DIAGNOSTIC_H

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/SourceMgr.h"

namespace llvm::cdnareport {

/// Prints as a compiler's error does, with the line and a caret.
class LocatedError : public ErrorInfo<LocatedError> {
public:
  static inline char ID = 0;

  explicit LocatedError(const SMDiagnostic &D) {
    raw_string_ostream OS(Message);
    D.print(nullptr, OS, /*ShowColors=*/false);
    if (!all_of(D.getLineContents(),
                [](char C) { return isPrint(C) || isSpace(C); }))
      OS << "note: the line is not plain ASCII; look for a no-break space or a "
            "colour code\n";
  }
  void log(raw_ostream &OS) const override { OS << Message; }
  std::error_code convertToErrorCode() const override {
    return inconvertibleErrorCode();
  }

private:
  std::string Message;
};

} // namespace llvm::cdnareport

#endif // LLVM_TOOLS_CDNA_REPORT_DIAGNOSTIC_H
