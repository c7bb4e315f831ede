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

#include "../cdna-common/Disassembler.h"
#include "Program.h"
#include "llvm/MC/MCInstrAnalysis.h"

namespace llvm::cdnareport {

class Decoder {
public:
  explicit Decoder(const cdna::MCObjects &C);

  /// Fills in the code of \p F, whose resources are already known.
  void decode(ArrayRef<uint8_t> Bytes, uint64_t Address, CodeFunction &F) const;

private:
  void addRegisters(const MCInst &Inst, CodeInst &I) const;

  const cdna::MCObjects &C;
  cdna::Disassembler Disassembler;
  std::unique_ptr<MCInstrAnalysis> Branches;
};

} // namespace llvm::cdnareport

#endif // LLVM_TOOLS_CDNA_REPORT_DECODER_H
