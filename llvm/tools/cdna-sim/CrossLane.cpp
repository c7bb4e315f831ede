//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Instructions that move values between lanes, apart from DPP.
///
//===----------------------------------------------------------------------===//

#include "Wave.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace llvm::cdnasim;

using Row = std::array<uint32_t, NumLanes>;

static uint32_t *getLanes(const Wave &W, const Instruction &I, unsigned Index) {
  return W.Regs.words(I.Operands[Index].Regs.First);
}

static uint32_t readLane(const Wave &W, const Operand &Op, unsigned Lane) {
  return Op.isVector() ? W.Regs.words(Op.Regs.First)[Lane] : W.readScalar(Op);
}

static void runReadFirstLane(Wave &W, const Instruction &I) {
  *getLanes(W, I, 0) = readLane(W, I.Operands[1], W.firstLane());
}

static void runReadLane(Wave &W, const Instruction &I) {
  *getLanes(W, I, 0) =
      readLane(W, I.Operands[1], W.readScalar(I.Operands[2]) % NumLanes);
}

static void runWriteLane(Wave &W, const Instruction &I) {
  getLanes(W, I, 0)[W.readScalar(I.Operands[2]) % NumLanes] =
      W.readScalar(I.Operands[1]);
}

/// Swaps the odd groups of \p Group lanes of the first operand with the even
/// groups of the second. With no groups it swaps the whole registers.
template <unsigned Group> static void runSwap(Wave &W, const Instruction &I) {
  uint32_t *First = getLanes(W, I, 0), *Second = getLanes(W, I, 1);
  for (unsigned Lane = 0; Lane < NumLanes; ++Lane) {
    if (Lane & Group)
      continue;
    uint32_t Down = First[Lane + Group], Up = Second[Lane];
    if (W.exec() & laneBit(Lane))
      Second[Lane] = Down;
    if (W.exec() & laneBit(Lane + Group))
      First[Lane + Group] = Up;
  }
}

static void writeActiveLanes(Wave &W, const Instruction &I, const Row &Values) {
  forEachLane(W.exec(),
              [&](unsigned Lane) { getLanes(W, I, 0)[Lane] = Values[Lane]; });
}

/// Gives each lane the last operand of the lane that \p GetSource names, or
/// zero if that one is off.
template <typename F>
static void gather(Wave &W, const Instruction &I, F GetSource) {
  Row Values = {};
  forEachLane(W.exec(), [&](unsigned Lane) {
    if (unsigned From = GetSource(Lane); W.exec() & laneBit(From))
      Values[Lane] = readLane(W, I.Operands.back(), From);
  });
  writeActiveLanes(W, I, Values);
}

static unsigned getAddressedLane(const Wave &W, const Instruction &I,
                                 unsigned Lane) {
  return (getLanes(W, I, 1)[Lane] + I.Mods.Offset) / 4 % NumLanes;
}

static void runBackwardPermute(Wave &W, const Instruction &I) {
  gather(W, I, [&](unsigned Lane) { return getAddressedLane(W, I, Lane); });
}

static void runPermute(Wave &W, const Instruction &I) {
  Row Values = {};
  forEachLane(W.exec(), [&](unsigned Lane) {
    Values[getAddressedLane(W, I, Lane)] = getLanes(W, I, 2)[Lane];
  });
  writeActiveLanes(W, I, Values);
}

/// The source of \p Lane within its half of the wave.
static unsigned swizzle(unsigned Pattern, unsigned Lane) {
  unsigned Mask = Pattern & 31, Second = Pattern >> 5 & 31;
  if (Pattern >= 0xe000) // FFT.
    return reverseBits<uint8_t>(Lane) >> 3 >> popcount(Mask) | (Lane & Mask);
  if (Pattern >= 0xc000) // Rotate.
    return (Lane & Mask) |
           ((Pattern & 0x400 ? Lane - Second : Lane + Second) & ~Mask);
  if (Pattern >= 0x8000) // Permute within quads.
    return (Lane & ~3U) | (Pattern >> Lane % 4 * 2 & 3);
  return ((Lane & Mask) | Second) ^ Pattern >> 10;
}

static void runSwizzle(Wave &W, const Instruction &I) {
  gather(W, I, [&](unsigned Lane) {
    return (Lane & 32) | swizzle(I.imm16(), Lane % 32) % 32;
  });
}

bool cdnasim::bindCrossLane(Instruction &I) {
  struct Form {
    void (*Run)(Wave &, const Instruction &) = nullptr;
    unsigned NumOperands = 0;
    /// How many operands are both read and written.
    unsigned NumUpdated = 0;
  };
  Form F = StringSwitch<Form>(I.Mnemonic)
               .Case("v_readfirstlane_b32", {runReadFirstLane, 2})
               .Case("v_readlane_b32", {runReadLane, 3})
               .Case("v_writelane_b32", {runWriteLane, 3, 1})
               .Case("v_swap_b32", {runSwap<0>, 2, 2})
               .Case("v_permlane16_swap_b32", {runSwap<16>, 2, 2})
               .Case("v_permlane32_swap_b32", {runSwap<32>, 2, 2})
               .Case("ds_bpermute_b32", {runBackwardPermute, 3})
               .Case("ds_permute_b32", {runPermute, 3})
               .Case("ds_swizzle_b32", {runSwizzle, 2})
               .Default({});
  if (!F.Run || I.Operands.size() != F.NumOperands || !I.Operands[0].isReg())
    return false;
  for (const Operand &Op : ArrayRef(I.Operands).take_front(F.NumUpdated)) {
    if (!Op.isVector())
      return false;
    I.addRead(Op);
  }
  I.Run = F.Run;
  I.Kind = I.Mnemonic[0] == 'd' ? Unit::LDS : Unit::VALU;
  I.Lanes = LaneUse::ReadsAny;
  I.Pure = true;
  I.addOperands(std::max(F.NumUpdated, 1U));
  return true;
}
