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

using namespace llvm;
using namespace llvm::cdnareport;

Decoder::Decoder(const cdna::MCObjects &C)
    : C(C), Disassembler(C),
      Branches(C.AMDGPU.createMCInstrAnalysis(C.Opcodes.get())) {}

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
    Size = Disassembler.decode(Bytes, Address, Inst);
    if (!Size) {
      Size = 4;
      I.FallsThrough = false;
      continue;
    }
    I.Text = Disassembler.print(Inst, Address);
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
