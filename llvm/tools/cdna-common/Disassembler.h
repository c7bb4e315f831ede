//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// LLVM's disassembler and printer, with two of the former's faults avoided.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_COMMON_DISASSEMBLER_H
#define LLVM_TOOLS_CDNA_COMMON_DISASSEMBLER_H

#include "MCObjects.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/Support/Endian.h"

namespace llvm::cdna {

class Disassembler {
public:
  explicit Disassembler(const MCObjects &C) : C(C) {}

  /// The size of the instruction that \p Bytes start with; zero if none.
  uint64_t decode(ArrayRef<uint8_t> Bytes, uint64_t Address,
                  MCInst &Inst) const;

  std::string print(const MCInst &Inst, uint64_t Address) const {
    SmallString<128> Text;
    raw_svector_ostream OS(Text);
    Printer->printInst(&Inst, Address, "", *C.Subtarget, OS);
    return Text.str().trim().str();
  }

private:
  static SmallVector<unsigned, 2> lowerShortInputs(uint8_t *Bytes,
                                                   unsigned Step);

  const MCObjects &C;
  MCContext Context{C.TT, C.Syntax.get(), C.Registers.get(), C.Subtarget.get()};
  std::unique_ptr<MCDisassembler> Decoder{
      C.AMDGPU.createMCDisassembler(*C.Subtarget, Context)};
  std::unique_ptr<MCInstPrinter> Printer{C.AMDGPU.createMCInstPrinter(
      C.TT, 0, *C.Syntax, *C.Opcodes, *C.Registers)};
};

/// The disassembler reads both inputs of an f8f6f4 MFMA as 8 registers, so it
/// rejects a shorter one at the end of a bank. This moves those down by \p Step
/// in the encoding, and returns their operands' indices.
inline SmallVector<unsigned, 2> Disassembler::lowerShortInputs(uint8_t *Bytes,
                                                               unsigned Step) {
  using namespace support::endian;
  constexpr unsigned LoadScale = 0xD3AC, Mfma16 = 0xD3AD, Mfma32 = 0xD3AE;
  if (read16le(Bytes + 2) == LoadScale)
    Bytes += 8;
  uint64_t Word = read64le(Bytes);
  SmallVector<unsigned, 2> Moved;
  if (!is_contained({Mfma16, Mfma32}, read16le(Bytes + 2)))
    return Moved;
  for (unsigned Input : {0, 1}) {
    unsigned Field = 32 + 9 * Input, First = Word >> Field & 511;
    unsigned Format = Word >> (Input ? 61 : 8) & 7; // blgp or cbsz.
    unsigned Length = Format == 4 ? 4 : Format == 2 || Format == 3 ? 6 : 8;
    if (First + 8 > 512 && First + Length <= 512) {
      Word -= uint64_t(Step) << Field;
      Moved.push_back(1 + Input);
    }
  }
  write64le(Bytes, Word);
  return Moved;
}

inline uint64_t Disassembler::decode(ArrayRef<uint8_t> Bytes, uint64_t Address,
                                     MCInst &Inst) const {
  // The disassembler crashes if it runs out of bytes for a literal.
  std::array<uint8_t, 24> Padded = {};
  copy(Bytes.take_front(Padded.size()), Padded.begin());
  constexpr unsigned Step = 4;
  SmallVector<unsigned, 2> Moved = lowerShortInputs(Padded.data(), Step);
  uint64_t Size = 0;
  if (Decoder->getInstruction(Inst, Size, Padded, Address, nulls()) !=
          MCDisassembler::Success ||
      Size > Bytes.size())
    return 0;
  // Tuples of one length are numbered in order.
  if (C.Opcodes->getName(Inst.getOpcode()).contains("F8F6F4"))
    for (unsigned Index : Moved) {
      MCOperand &Input = Inst.getOperand(Index);
      Input.setReg(Input.getReg().id() + Step);
    }
  return Size;
}

} // namespace llvm::cdna

#endif // LLVM_TOOLS_CDNA_COMMON_DISASSEMBLER_H
