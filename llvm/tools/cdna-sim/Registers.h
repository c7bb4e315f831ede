//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The registers of a wave, and which of their bits are defined.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_REGISTERS_H
#define LLVM_TOOLS_CDNA_SIM_REGISTERS_H

#include "Instruction.h"
#include "Memory.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/MathExtras.h"

namespace llvm::cdnasim {

/// Calls \p Visit with the number of each lane in \p Lanes, lowest first.
template <typename F> void forEachLane(LaneMask Lanes, F Visit) {
  for (; Lanes; Lanes &= Lanes - 1)
    Visit(static_cast<unsigned>(countr_zero(Lanes)));
}

constexpr LaneMask laneBit(unsigned Lane) { return LaneMask(1) << Lane; }

class RegisterFile {
public:
  /// Makes \p Regs zero and undefined.
  void clear(RegRange Regs) {
    for (unsigned Reg = Regs.First; Reg < Regs.end(); ++Reg) {
      // Memory that was never written is zero already; leave its pages alone.
      if (WasUsed) {
        std::fill_n(words(Reg), getNumWords(Reg), 0);
        std::fill_n(&DefinedBits[getIndex(Reg)], getNumWords(Reg), 0);
      }
      Suspect[Reg] = reg::isVector(Reg) ? AllLanes : 1;
    }
  }

  static unsigned getNumWords(unsigned Reg) {
    return reg::isVector(Reg) ? NumLanes : 1;
  }

  /// The lanes of a vector register, or the one word of a scalar. Those of the
  /// next register follow.
  uint32_t *words(unsigned Reg) const { return &Values[getIndex(Reg)]; }

  uint64_t getPair(unsigned Reg) const {
    return Make_64(words(Reg)[1], words(Reg)[0]);
  }
  void setPair(unsigned Reg, uint64_t Value) const {
    words(Reg)[0] = Lo_32(Value);
    words(Reg)[1] = Hi_32(Value);
  }

  /// The lanes with an undefined bit. A scalar is lane zero.
  LaneMask getUndefinedLanes(unsigned Reg) const { return Suspect[Reg]; }

  uint32_t getDefinedBits(unsigned Reg, unsigned Lane = 0) const {
    return Suspect[Reg] >> Lane & 1 ? DefinedBits[getIndex(Reg) + Lane] : ~0U;
  }

  void setDefinedBits(unsigned Reg, unsigned Lane, uint32_t Bits) {
    if (Bits == ~0U) {
      Suspect[Reg] &= ~laneBit(Lane);
      return;
    }
    Suspect[Reg] |= laneBit(Lane);
    DefinedBits[getIndex(Reg) + Lane] = Bits;
  }

  void markDefined(unsigned Reg, LaneMask Lanes) { Suspect[Reg] &= ~Lanes; }

  void define(unsigned Reg, unsigned Lane, uint32_t Value,
              uint32_t Defined = ~0U) {
    words(Reg)[Lane] = Value;
    setDefinedBits(Reg, Lane, Defined);
  }

  /// Whether an earlier wave has run on this storage.
  bool WasUsed = false;

private:
  static constexpr unsigned getIndex(unsigned Reg) {
    return reg::isVector(Reg) ? Reg * NumLanes
                              : reg::SGPR0 * NumLanes + Reg - reg::SGPR0;
  }

  ZeroedArray<uint32_t> Values{getIndex(reg::End)};
  /// Meaningful only for the lanes in Suspect.
  ZeroedArray<uint32_t> DefinedBits{getIndex(reg::End)};
  std::array<LaneMask, reg::End> Suspect = {};
};

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_REGISTERS_H
