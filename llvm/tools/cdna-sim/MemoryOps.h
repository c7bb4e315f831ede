//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A description of a memory instruction that is the same for all encodings.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_MEMORYOPS_H
#define LLVM_TOOLS_CDNA_SIM_MEMORYOPS_H

#include "Instruction.h"

namespace llvm::cdnasim {

struct MemoryOp {
  enum class Space : uint8_t {
    Flat,
    Global,
    Scratch,
    Buffer,
    LDS,
    Scalar,
    ScalarBuffer
  };
  enum class Action : uint8_t { Load, Store, Atomic };
  enum class Half : uint8_t { None, Low, High };

  /// Binding puts an instruction's operands in this order, with "off" for those
  /// that it lacks.
  enum OperandIndex : uint8_t {
    Result,
    Address,
    Data,
    Data1, ///< For a compare-and-swap, the value to compare.
    Base,  ///< The scalar address or the buffer descriptor.
    ScalarOffset,
    NumOperands,
  };

  Space Where = Space::Flat;
  Action What = Action::Load;
  /// For each lane and each address.
  unsigned Bytes = 4;
  bool Signed = false;
  /// The half of the register that a d16 instruction uses.
  Half Part = Half::None;
  /// Not zero for ds_read2 and the like: the bytes in a unit of their offsets.
  unsigned PairStride = 0;
  /// Not zero for a transposing read: the bits in an element.
  unsigned TransposedBits = 0;
  /// For ds_read_addtid and its like: lanes address consecutive words from m0.
  bool AddsLane = false;
  /// An atomic's new value. Null for a swap.
  uint64_t (*Update)(uint64_t Old, uint64_t Data, uint64_t Data1) = nullptr;
};

void runVectorMemory(Wave &W, const Instruction &I);
void runScalarLoad(Wave &W, const Instruction &I);

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_MEMORYOPS_H
