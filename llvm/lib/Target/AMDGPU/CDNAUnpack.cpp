//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Packed float arithmetic as two plain instructions.
///
//===----------------------------------------------------------------------===//

#include "CDNAUnpack.h"
#include "CDNAHalves.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;
using namespace llvm::cdna;

static unsigned plainOpcode(unsigned Packed) {
  switch (Packed) {
  case AMDGPU::V_PK_ADD_F32:
    return AMDGPU::V_ADD_F32_e64;
  case AMDGPU::V_PK_MUL_F32:
    return AMDGPU::V_MUL_F32_e64;
  case AMDGPU::V_PK_FMA_F32:
    return AMDGPU::V_FMA_F32_e64;
  case AMDGPU::V_PK_ADD_F16:
    return AMDGPU::V_ADD_F16_sdwa;
  case AMDGPU::V_PK_MUL_F16:
    return AMDGPU::V_MUL_F16_sdwa;
  default:
    return 0;
  }
}

namespace {

/// What one half of the instruction reads from a source operand.
struct HalfSource {
  const MachineOperand *MO;
  bool Upper, Negated;

  unsigned lane(const Context &C) const { return C.lanes(*MO).First + Upper; }
};

} // namespace

static SmallVector<HalfSource, 3> sources(const MachineInstr &MI, bool High) {
  SmallVector<HalfSource, 3> Result;
  for (auto Name :
       {AMDGPU::OpName::src0, AMDGPU::OpName::src1, AMDGPU::OpName::src2}) {
    int Index = AMDGPU::getNamedOperandIdx(MI.getOpcode(), Name);
    if (Index < 0)
      continue;
    int64_t Modifiers = MI.getOperand(Index - 1).getImm();
    Result.push_back(
        {&MI.getOperand(Index),
         bool(Modifiers & (High ? SISrcMods::OP_SEL_1 : SISrcMods::OP_SEL_0)),
         bool(Modifiers & (High ? SISrcMods::NEG_HI : SISrcMods::NEG))});
  }
  return Result;
}

/// Whether the half \p High, done first, overwrites an input of the other.
static bool clobbers(const Context &C, const MachineInstr &MI, bool High) {
  const MachineOperand &Def = MI.getOperand(0);
  return any_of(sources(MI, !High), [&](const HalfSource &S) {
    return S.MO->isReg() && S.MO->getReg() == Def.getReg() &&
           S.lane(C) == C.lanes(Def).First + High;
  });
}

/// Whether the halves share one lane.
static bool isNarrow(const Context &C, const MachineInstr &MI) {
  return C.lanes(MI.getOperand(0)).Count == 1;
}

bool cdna::canUnpack(const Context &C, const MachineInstr &MI) {
  if (!plainOpcode(MI.getOpcode()) || !C.isVirtual(MI.getOperand(0)))
    return false;
  const MachineOperand &Def = MI.getOperand(0);
  if (isNarrow(C, MI))
    return all_of(sources(MI, false), [&](const HalfSource &S) {
      return C.isVector(*S.MO) && (S.MO->getReg() != Def.getReg() ||
                                   !C.lanes(*S.MO).overlaps(C.lanes(Def)));
    });
  for (bool High : {false, true}) {
    unsigned Scalars = 0;
    for (const HalfSource &S : sources(MI, High)) {
      // A constant has only a lower half.
      if (S.MO->isImm() ? S.Upper && S.MO->getImm() != 0 : !C.isVirtual(*S.MO))
        return false;
      Scalars += S.MO->isReg() && !C.isVector(*S.MO);
    }
    if (Scalars > 1)
      return false;
  }
  return !clobbers(C, MI, false) || !clobbers(C, MI, true);
}

static void unpackNarrow(const Context &C, MachineInstr &MI) {
  for (bool High : {false, true}) {
    SmallVector<HalfInput, 2> Inputs;
    for (const HalfSource &S : sources(MI, High))
      Inputs.push_back({*S.MO, S.Negated ? SISrcMods::NEG : SISrcMods::NONE,
                        S.Upper ? AMDGPU::SDWA::WORD_1 : AMDGPU::SDWA::WORD_0});
    writeHalf(C.TII, MI, plainOpcode(MI.getOpcode()), Inputs,
              C.TII.getNamedImmOperand(MI, AMDGPU::OpName::clamp),
              High ? &MI.getOperand(0) : nullptr);
  }
}

static void unpackWide(const Context &C, MachineInstr &MI) {
  const MachineOperand &Def = MI.getOperand(0);
  bool HighFirst = clobbers(C, MI, false);
  for (bool High : {HighFirst, !HighFirst}) {
    auto Half =
        BuildMI(*MI.getParent(), MI, MI.getDebugLoc(),
                C.TII.get(plainOpcode(MI.getOpcode())))
            .addDef(Def.getReg(), {},
                    C.subRegIndex(Def.getReg(), {C.lanes(Def).First + High, 1}))
            .setMIFlags(MI.getFlags());
    for (const HalfSource &S : sources(MI, High)) {
      Half.addImm(S.Negated ? SISrcMods::NEG : SISrcMods::NONE);
      if (S.MO->isImm())
        Half.addImm(S.MO->getImm());
      else
        Half.addUse(S.MO->getReg(), getUndefRegState(S.MO->isUndef()),
                    C.subRegIndex(S.MO->getReg(), {S.lane(C), 1}));
    }
    Half.addImm(C.TII.getNamedImmOperand(MI, AMDGPU::OpName::clamp))
        .addImm(SIOutMods::NONE);
  }
}

void cdna::unpack(const Context &C, MachineInstr &MI) {
  (isNarrow(C, MI) ? unpackNarrow : unpackWide)(C, MI);
  MI.eraseFromParent();
}
