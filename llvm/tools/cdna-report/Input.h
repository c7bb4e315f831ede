//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the inputs. Assembly and IR first become an object file in memory, so
/// there is one decoder, and every form of a kernel gets the same figures.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_REPORT_INPUT_H
#define LLVM_TOOLS_CDNA_REPORT_INPUT_H

#include "Program.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace llvm::cdnareport {

struct InputOptions {
  /// The chip, for inputs that name none or several.
  std::string CPU;
  /// Whether IR is compiled with -fp-contract=fast.
  bool FuseFloats = true;
  /// Whether IR is also compiled without our optimisations.
  bool WithBaseline = false;
  /// If not empty, other functions get only their names.
  std::string Kernel;
};

/// Reads any kind of input. If there are two programs, the first is the
/// baseline.
Expected<std::vector<Program>> readInput(MemoryBufferRef Input,
                                         const InputOptions &Options);

/// The chip for code that names \p Named, or none, in the file at \p Path.
Expected<std::string> chooseChip(StringRef Named, StringRef Path,
                                 const InputOptions &Options);

Expected<Program> readAssembly(MemoryBufferRef Text,
                               const InputOptions &Options);
Expected<Program> readIR(MemoryBufferRef IR, const InputOptions &Options,
                         bool Optimise);
Expected<Program> readObject(MemoryBufferRef Object,
                             const InputOptions &Options);

/// UTF-8 with plain line ends and no byte-order mark.
Expected<std::string> decodeText(StringRef Bytes);

/// Makes a name or path from the input safe to print.
std::string printable(StringRef Text);

} // namespace llvm::cdnareport

#endif // LLVM_TOOLS_CDNA_REPORT_INPUT_H
