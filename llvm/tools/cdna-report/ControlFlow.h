//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A function's blocks, its loops and its live registers.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_REPORT_CONTROLFLOW_H
#define LLVM_TOOLS_CDNA_REPORT_CONTROLFLOW_H

#include "Program.h"
#include "llvm/Support/Error.h"

namespace llvm::cdnareport {

struct LiveRegisters {
  uint16_t VGPRs = 0, AGPRs = 0;
};

class ControlFlow {
public:
  /// Fails if the entry leads to bytes that are no instruction.
  static Expected<ControlFlow> create(const CodeFunction &F);

  /// The innermost of the loops that hold MFMAs, in the order of the code. Each
  /// lists its instructions in layout order, starting at its header.
  std::vector<std::vector<unsigned>> findMFMALoops() const;

  /// The registers that are live after each instruction.
  std::vector<LiveRegisters> countLiveRegisters() const;

  /// Whether execution can run past the last instruction.
  bool runsOffEnd() const { return RunsOffEnd; }

private:
  struct Block {
    unsigned Begin, End;
    SmallVector<unsigned, 2> Successors;
  };

  ArrayRef<CodeInst> Code;
  std::vector<Block> Blocks;
  bool RunsOffEnd = false;
};

} // namespace llvm::cdnareport

#endif // LLVM_TOOLS_CDNA_REPORT_CONTROLFLOW_H
