//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The instructions of a code object, decoded when a wave first reaches them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_PROGRAM_H
#define LLVM_TOOLS_CDNA_SIM_PROGRAM_H

#include "Instruction.h"
#include "llvm/ADT/ArrayRef.h"
#include <atomic>
#include <deque>
#include <memory>
#include <mutex>
#include <vector>

namespace llvm::cdnasim {

class CodeObject;

/// Shared by all threads of a launch.
class Program {
public:
  explicit Program(const CodeObject &Object);
  ~Program();

  /// The instruction at \p Address in the image, or null if that is not code.
  const Instruction *fetch(uint64_t Address) {
    uint64_t Offset = Address - Start;
    if (Offset % 4 || Offset / 4 >= Slots.size())
      return nullptr;
    const Instruction *I = Slots[Offset / 4].load(std::memory_order_acquire);
    return I ? I : decode(Address);
  }

  /// In the order of Instruction::Index.
  const std::deque<Instruction> &decoded() const { return Decoded; }

private:
  struct Disassembler;

  const Instruction *decode(uint64_t Address);

  Chip Target;
  uint64_t Start;
  ArrayRef<uint8_t> Code;
  std::vector<std::atomic<const Instruction *>> Slots;
  std::mutex DecodeLock;
  std::unique_ptr<Disassembler> Tools;
  std::deque<Instruction> Decoded;
};

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_PROGRAM_H
