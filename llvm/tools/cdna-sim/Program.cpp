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
#include "../cdna-common/Disassembler.h"
#include "CodeObject.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;
using namespace llvm::cdnasim;

struct Program::Disassembler {
  explicit Disassembler(StringRef CPU) : Objects(CPU) {}

  cdna::MCObjects Objects;
  cdna::Disassembler Decoder{Objects};
};

Program::Program(const CodeObject &Object)
    : Target(Object.Target), Start(Object.CodeStart), Code(Object.code()),
      Slots(Code.size() / 4) {
  static std::once_flag Registered;
  std::call_once(Registered, [] {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUDisassembler();
    CrashRecoveryContext::Enable();
  });
  Tools = std::make_unique<Disassembler>(getChipName(Target));
}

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
    Size = Tools->Decoder.decode(Bytes, Address, Inst);
    if (Size)
      Text = Tools->Decoder.print(Inst, Address);
  });
  if (Survived && !Text.empty()) {
    I.Text = std::move(Text);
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
