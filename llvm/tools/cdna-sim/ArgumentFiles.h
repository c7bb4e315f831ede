//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns the command line's ARGs into kernel arguments, and writes the results.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_ARGUMENTFILES_H
#define LLVM_TOOLS_CDNA_SIM_ARGUMENTFILES_H

#include "Simulator.h"
#include "llvm/Support/MemoryBuffer.h"

namespace llvm::cdnasim {

class ArgumentFiles {
public:
  /// Parses one ARG, such as "in:a.npy" or "i32:7", and reads its file.
  Expected<Argument> add(StringRef Text);

  /// Declares another file that the run reads, or one that it writes.
  void addInput(StringRef Path) { Inputs.push_back(Path.str()); }
  void addOutput(StringRef Path) { Outputs.push_back(Path.str()); }

  /// Refuses outputs that are inputs, are named twice or have no directory.
  Error checkOutputs() const;
  Error writeResults() const;

private:
  struct Buffer {
    std::unique_ptr<WritableMemoryBuffer> Storage;
    MutableArrayRef<uint8_t> Data;
    /// The .npy header of the input, if it had one.
    StringRef Header;
    /// Empty for an input.
    std::string ResultPath;
  };

  Expected<Argument> addFile(StringRef Path, StringRef ResultPath);
  Expected<Argument> addZeros(StringRef ResultPath, StringRef Size);
  Argument keep(Buffer B);

  std::vector<Buffer> Buffers;
  std::vector<std::string> Inputs;
  std::vector<std::string> Outputs;
};

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_ARGUMENTFILES_H
