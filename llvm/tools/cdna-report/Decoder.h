//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns a function's bytes into instructions, with LLVM's disassembler.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_REPORT_DECODER_H
#define LLVM_TOOLS_CDNA_REPORT_DECODER_H

#include "Chip.h"
#include "Program.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrAnalysis.h"

namespace llvm::cdnareport {

class Decoder {
public:
  explicit Decoder(const Chip &C);

  /// Fills in the code of \p F, whose resources are already known.
  void decode(ArrayRef<uint8_t> Bytes, uint64_t Address, CodeFunction &F) const;

private:
  /// The size of the instruction that \p Bytes start with; zero if none.
  uint64_t disassemble(ArrayRef<uint8_t> Bytes, uint64_t Address,
                       MCInst &Inst) const;
  void addRegisters(const MCInst &Inst, CodeInst &I) const;

  const Chip &C;
  MCContext Context;
  std::unique_ptr<MCDisassembler> Disassembler;
  std::unique_ptr<MCInstPrinter> Printer;
  std::unique_ptr<MCInstrAnalysis> Branches;
};

} // namespace llvm::cdnareport

#endif // LLVM_TOOLS_CDNA_REPORT_DECODER_H
