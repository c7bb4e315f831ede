//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Decodes instructions with LLVM's disassembler.
///
//===----------------------------------------------------------------------===//

#include "Program.h"
#include "CodeObject.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;
using namespace llvm::cdnasim;

static const Target &getAMDGPUTarget(const Triple &TT) {
  static const Target *Found = [&] {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUDisassembler();
    CrashRecoveryContext::Enable();
    std::string Unused;
    return TargetRegistry::lookupTarget(TT, Unused);
  }();
  return *Found;
}

struct Program::Disassembler {
  explicit Disassembler(StringRef CPU)
      : Subtarget(AMDGPU.createMCSubtargetInfo(TT, CPU, "")) {}

  Triple TT{"amdgcn-amd-amdhsa"};
  const llvm::Target &AMDGPU = getAMDGPUTarget(TT);
  MCTargetOptions Options;
  std::unique_ptr<MCSubtargetInfo> Subtarget;
  std::unique_ptr<MCRegisterInfo> Registers{AMDGPU.createMCRegInfo(TT)};
  std::unique_ptr<MCAsmInfo> Syntax{
      AMDGPU.createMCAsmInfo(*Registers, TT, Options)};
  std::unique_ptr<MCInstrInfo> Opcodes{AMDGPU.createMCInstrInfo()};
  MCContext Context{TT, Syntax.get(), Registers.get(), Subtarget.get()};
  std::unique_ptr<MCDisassembler> Decoder{
      AMDGPU.createMCDisassembler(*Subtarget, Context)};
  std::unique_ptr<MCInstPrinter> Printer{
      AMDGPU.createMCInstPrinter(TT, 0, *Syntax, *Opcodes, *Registers)};
};

Program::Program(const CodeObject &Object)
    : Target(Object.Target), Start(Object.CodeStart), Code(Object.code()),
      Slots(Code.size() / 4),
      Tools(std::make_unique<Disassembler>(getChipName(Target))) {}

Program::~Program() = default;

const cdnasim::Instruction *Program::decode(uint64_t Address) {
  std::scoped_lock Guard(DecodeLock);
  std::atomic<const Instruction *> &Slot = Slots[(Address - Start) / 4];
  if (const Instruction *Known = Slot.load())
    return Known;

  ArrayRef<uint8_t> Bytes = Code.drop_front(Address - Start);
  Instruction &I = Decoded.emplace_back();
  I.Address = Address;
  I.Index = Decoded.size() - 1;
  I.Encoding = support::endian::read32le(Bytes.data());

  MCInst Inst;
  uint64_t Size = 0;
  std::string Text;
  // LLVM 22's disassembler crashes on some invalid encodings, such as a literal
  // in an instruction that has no room for one.
  bool Survived = CrashRecoveryContext().RunSafely([&] {
    raw_string_ostream OS(Text);
    if (Tools->Decoder->getInstruction(Inst, Size, Bytes, Address, nulls()) ==
        MCDisassembler::Success)
      Tools->Printer->printInst(&Inst, Address, "", *Tools->Subtarget, OS);
  });
  if (Survived && !Text.empty()) {
    I.Text = StringRef(Text).trim().str();
    I.Size = Size;
    bool Bound = parseAssembly(I) &&
                 (bindMatrix(I, Target) || bindVector(I) || bindScalar(I) ||
                  bindControl(I) || bindCrossLane(I) ||
                  bindScaledConversion(I) || bindMemory(I));
    if (!Bound)
      I.Run = nullptr;
  } else {
    I.Mnemonic = ".long";
    I.Text = ".long 0x" + utohexstr(I.Encoding, /*LowerCase=*/true, 8);
  }
  Slot.store(&I, std::memory_order_release);
  return &I;
}
