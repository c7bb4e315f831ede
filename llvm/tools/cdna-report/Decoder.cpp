//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Decoder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCInst.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::cdnareport;

Decoder::Decoder(const Chip &C)
    : C(C), Context(C.TT, C.Syntax.get(), C.Registers.get(), C.Subtarget.get()),
      Disassembler(C.AMDGPU.createMCDisassembler(*C.Subtarget, Context)),
      Printer(C.AMDGPU.createMCInstPrinter(C.TT, 0, *C.Syntax, *C.Opcodes,
                                           *C.Registers)),
      Branches(C.AMDGPU.createMCInstrAnalysis(C.Opcodes.get())) {}

/// The disassembler reads both inputs of an f8f6f4 MFMA as 8 registers, so it
/// rejects a shorter one at the end of a bank. This moves those down by \p Step
/// in the encoding, and returns their operands' indices.
static SmallVector<unsigned, 2> lowerShortInputs(uint8_t *Bytes,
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

uint64_t Decoder::disassemble(ArrayRef<uint8_t> Bytes, uint64_t Address,
                              MCInst &Inst) const {
  // The disassembler crashes if it runs out of bytes for a literal.
  std::array<uint8_t, 24> Padded = {};
  copy(Bytes.take_front(Padded.size()), Padded.begin());
  constexpr unsigned Step = 4;
  SmallVector<unsigned, 2> Moved = lowerShortInputs(Padded.data(), Step);
  uint64_t Size = 0;
  if (Disassembler->getInstruction(Inst, Size, Padded, Address, nulls()) !=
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

void Decoder::addRegisters(const MCInst &Inst, CodeInst &I) const {
  unsigned NumDefs = C.Opcodes->get(Inst.getOpcode()).getNumDefs();
  for (auto [Index, Operand] : enumerate(Inst)) {
    if (!Operand.isReg() || !Operand.getReg())
      continue;
    // A tuple is called "VGPR4_VGPR5".
    StringRef Name = C.Registers->getName(Operand.getReg());
    unsigned Count = Name.count("GPR"), First = 0;
    bool IsAGPR = Name.consume_front("AGPR");
    if ((!IsAGPR && !Name.consume_front("VGPR")) ||
        Name.consumeInteger(10, First) || First + Count > BankSize)
      continue;
    (Index < NumDefs ? I.Writes : I.Reads)
        .push_back({uint16_t(First + IsAGPR * BankSize), uint16_t(Count)});
  }
}

/// gfx90a reaches scratch through buffer instructions with no vector address.
static Overhead classify(StringRef Opcode, bool SpillsToBuffer) {
  if (Opcode.starts_with("V_ACCVGPR"))
    return Overhead::Copy;
  if (Opcode.starts_with("V_MOV_B") || Opcode.starts_with("V_PK_MOV"))
    return Overhead::Move;
  if (Opcode.starts_with("SCRATCH_") ||
      (SpillsToBuffer && (Opcode.starts_with("BUFFER_LOAD_DWORD_OFFSET") ||
                          Opcode.starts_with("BUFFER_STORE_DWORD_OFFSET"))))
    return Overhead::Spill;
  return Overhead::None;
}

void Decoder::decode(ArrayRef<uint8_t> Bytes, uint64_t Address,
                     CodeFunction &F) const {
  bool SpillsToBuffer =
      C.Subtarget->getCPU() == "gfx90a" && (F.Needs.Scratch || !F.IsKernel);
  // A branch beyond 128 KiB is s_getpc, s_add, s_addc and s_setpc.
  std::optional<uint64_t> PC, FarTarget;
  for (uint64_t Size = 0; Bytes.size() >= 4;
       Address += Size, Bytes = Bytes.drop_front(Size)) {
    CodeInst &I = F.Code.emplace_back();
    I.Address = Address;
    MCInst Inst;
    Size = disassemble(Bytes, Address, Inst);
    if (!Size) {
      Size = 4;
      I.FallsThrough = false;
      continue;
    }
    SmallString<128> Text;
    raw_svector_ostream OS(Text);
    Printer->printInst(&Inst, Address, "", *C.Subtarget, OS);
    I.Text = Text.str().trim();
    I.Timing = cdna::describe(Inst, *C.Opcodes, *C.Subtarget);
    addRegisters(Inst, I);

    StringRef Opcode = C.Opcodes->getName(Inst.getOpcode());
    I.Role = classify(Opcode, SpillsToBuffer);
    if (Opcode.starts_with("S_GETPC")) {
      PC = Address + Size;
    } else if (Opcode.starts_with("S_ADD_U32") && PC) {
      if (Inst.getOperand(2).isImm())
        FarTarget = *PC + SignExtend64<32>(Inst.getOperand(2).getImm());
      PC.reset();
    } else if (Opcode.starts_with("S_SWAPPC")) {
      FarTarget.reset();
    } else if (Opcode.starts_with("S_SETPC")) {
      I.Target = std::exchange(FarTarget, std::nullopt);
      I.FallsThrough = false;
    } else if (Opcode.starts_with("S_ENDPGM")) {
      I.FallsThrough = false;
    } else if (uint64_t Target = 0;
               Branches->evaluateBranch(Inst, Address, Size, Target)) {
      I.Target = Target;
      I.FallsThrough = !Opcode.starts_with("S_BRANCH");
    }
  }
}
