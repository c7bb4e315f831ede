//===- Process.h - Temporary files and the fork's other tools -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_CDNA_COMPILE_PROCESS_H
#define MLIR_TOOLS_CDNA_COMPILE_PROCESS_H

#include "CDNA/Upstream.h"
#include "llvm/Support/MemoryBuffer.h"

namespace mlir::cdna {

/// Prints an error that belongs to no place in the input.
LogicalResult fail(const Twine &Message);

struct OutputFile {
  StringRef Path, Contents;
};

/// Replaces the files, or leaves them as they were. "-" is standard output.
LogicalResult writeFiles(ArrayRef<OutputFile> Files);
inline LogicalResult writeFile(StringRef Path, StringRef Contents) {
  return writeFiles(OutputFile{Path, Contents});
}
FailureOr<std::unique_ptr<llvm::MemoryBuffer>> readFile(StringRef Path);

/// A temporary folder that lasts as long as this object.
class Scratch {
public:
  Scratch();
  Scratch(const Scratch &) = delete;
  ~Scratch();
  std::string path(const Twine &Name) const {
    return (Folder + "/" + Name).str();
  }

private:
  SmallString<128> Folder;
};

/// Runs a tool from the folder that holds this program. It reports its own
/// errors; what it prints to standard output is dropped.
LogicalResult runTool(StringRef Name, ArrayRef<std::string> Args);

} // namespace mlir::cdna

#endif // MLIR_TOOLS_CDNA_COMPILE_PROCESS_H
