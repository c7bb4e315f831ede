//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Removes vector instructions that selection has left needlessly.
///
//===----------------------------------------------------------------------===//

#include "CDNAHalves.h"
#include "CDNAHooks.h"
#include "CDNAOptions.h"
#include "GCNSubtarget.h"
#include "SIMachineFunctionInfo.h"

using namespace llvm;
using namespace llvm::cdna;

/// The instruction that defines all of \p MO, if it is a virtual register.
static MachineInstr *producerOf(const MachineOperand &MO) {
  return MO.isReg() && MO.getReg().isVirtual() && !MO.getSubReg()
             ? MO.getParent()->getMF()->getRegInfo().getVRegDef(MO.getReg())
             : nullptr;
}

static int64_t namedOr(const SIInstrInfo &TII, const MachineInstr &MI,
                       AMDGPU::OpName Name, int64_t Default) {
  const MachineOperand *MO = TII.getNamedOperand(MI, Name);
  return MO ? MO->getImm() : Default;
}

/// The SDWA form of \p MI, if that computes a canonical f16 in the low half.
static std::optional<unsigned> halfOpcode(const SIInstrInfo &TII,
                                          const MachineInstr *MI) {
  if (!MI || namedOr(TII, *MI, AMDGPU::OpName::omod, 0) ||
      namedOr(TII, *MI, AMDGPU::OpName::dst_sel, AMDGPU::SDWA::DWORD) !=
          AMDGPU::SDWA::DWORD)
    return std::nullopt;
  int Opcode = int(MI->getOpcode());
  if (SIInstrInfo::isVOP3(*MI))
    Opcode = AMDGPU::getVOPe32(Opcode);
  if (Opcode >= 0 && !SIInstrInfo::isSDWA(*MI))
    Opcode = AMDGPU::getSDWAOp(Opcode);
  if (!is_contained({AMDGPU::V_CVT_F16_F32_sdwa, AMDGPU::V_CVT_F16_I16_sdwa,
                     AMDGPU::V_CVT_F16_U16_sdwa, AMDGPU::V_ADD_F16_sdwa,
                     AMDGPU::V_SUB_F16_sdwa, AMDGPU::V_MUL_F16_sdwa},
                    Opcode))
    return std::nullopt;
  return Opcode;
}

/// Computes the second of two halves straight into its place, which saves the
/// instruction that packs them.
static bool packInPlace(const SIInstrInfo &TII, MachineInstr &Pack) {
  using AMDGPU::OpName;
  MachineRegisterInfo &MRI = Pack.getMF()->getRegInfo();
  const MachineOperand *Low = TII.getNamedOperand(Pack, OpName::src0),
                       *High = TII.getNamedOperand(Pack, OpName::src1);
  MachineInstr *Producer = producerOf(*High);
  std::optional<unsigned> Opcode = halfOpcode(TII, Producer);
  if (!Opcode || !halfOpcode(TII, producerOf(*Low)) ||
      TII.hasAnyModifiersSet(Pack) || !MRI.hasOneNonDBGUse(Low->getReg()) ||
      !MRI.hasOneNonDBGUse(High->getReg()) ||
      Producer->getParent() != Pack.getParent())
    return false;

  SmallVector<HalfInput, 2> Inputs;
  for (auto [Source, Modifiers, Part] :
       {std::tuple(OpName::src0, OpName::src0_modifiers, OpName::src0_sel),
        std::tuple(OpName::src1, OpName::src1_modifiers, OpName::src1_sel)})
    if (const MachineOperand *MO = TII.getNamedOperand(*Producer, Source)) {
      if (!MO->isReg() || !MO->getReg().isVirtual())
        return false;
      Inputs.push_back({*MO, namedOr(TII, *Producer, Modifiers, 0),
                        AMDGPU::SDWA::SdwaSel(namedOr(TII, *Producer, Part,
                                                      AMDGPU::SDWA::DWORD))});
    }
  writeHalf(TII, Pack, *Opcode, Inputs,
            namedOr(TII, *Producer, OpName::clamp, 0), Low);
  for (const HalfInput &Input : Inputs)
    MRI.clearKillFlags(Input.Source.getReg());
  MRI.markUsesInDebugValueAsUndef(High->getReg());
  Pack.eraseFromParent();
  Producer->eraseFromParent();
  return true;
}

/// Whether \p MO is a maximum, of this lane or another. None is a signalling
/// NaN.
static bool isMaximum(const SIInstrInfo &TII, const MachineOperand &MO,
                      bool MayCrossLanes) {
  const MachineInstr *MI = producerOf(MO);
  auto Moves = [&](AMDGPU::OpName Name) {
    return MayCrossLanes &&
           isMaximum(TII, *TII.getNamedOperand(*MI, Name), false);
  };
  switch (MI ? MI->getOpcode() : 0) {
  case AMDGPU::V_MAX_F32_e64:
  case AMDGPU::V_MAX3_F32_e64:
    return true;
  case AMDGPU::V_PERMLANE16_SWAP_B32_e64:
  case AMDGPU::V_PERMLANE32_SWAP_B32_e64:
    return Moves(AMDGPU::OpName::vdst_in) && Moves(AMDGPU::OpName::src0);
  case AMDGPU::V_MOV_B32_dpp:
    return Moves(AMDGPU::OpName::old) && Moves(AMDGPU::OpName::src0);
  case AMDGPU::DS_BPERMUTE_B32:
    return Moves(AMDGPU::OpName::data0);
  case AMDGPU::DS_SWIZZLE_B32:
    return Moves(AMDGPU::OpName::addr);
  default:
    return false;
  }
}

/// Selection quiets each step of a reduction across lanes with `max(x, x)`.
static bool dropQuieting(const SIInstrInfo &TII, MachineInstr &Max) {
  const MachineOperand &Input = *TII.getNamedOperand(Max, AMDGPU::OpName::src0);
  if (!Input.isIdenticalTo(*TII.getNamedOperand(Max, AMDGPU::OpName::src1)) ||
      TII.hasAnyModifiersSet(Max) || !isMaximum(TII, Input, true))
    return false;
  MachineRegisterInfo &MRI = Max.getMF()->getRegInfo();
  Register Result = Max.getOperand(0).getReg(), Same = Input.getReg();
  if (!MRI.constrainRegClass(Same, MRI.getRegClass(Result)))
    return false;
  Max.eraseFromParent();
  MRI.replaceRegWith(Result, Same);
  MRI.clearKillFlags(Same);
  return true;
}

static std::optional<uint32_t> constantOf(const MachineOperand &MO) {
  const MachineInstr *Move = producerOf(MO);
  const MachineOperand &Source =
      Move && Move->isMoveImmediate() ? Move->getOperand(1) : MO;
  return Source.isImm() ? std::optional<uint32_t>(Source.getImm())
                        : std::nullopt;
}

static bool isSameValue(const MachineOperand &A, const MachineOperand &B) {
  return A.isReg() && A.getReg().isVirtual() && A.isIdenticalTo(B);
}

/// Rounding to bf16 adds this and the lowest bit that stays.
static constexpr uint32_t UnderHalf = 0x7fff, LowestKept = 16;

/// The extraction of that bit from \p Number, if \p Sum is its rounding.
static MachineInstr *oddBitOf(MachineInstr *Sum, const MachineOperand &Number) {
  if (!Sum || Sum->getOpcode() != AMDGPU::V_ADD3_U32_e64)
    return nullptr;
  MachineInstr *Odd = nullptr;
  bool HasNumber = false, HasHalf = false;
  for (const MachineOperand &Term : Sum->explicit_uses()) {
    HasNumber |= isSameValue(Term, Number);
    HasHalf |= constantOf(Term) == UnderHalf;
    if (MachineInstr *Field = producerOf(Term);
        Field && Field->getOpcode() == AMDGPU::V_BFE_U32_e64 &&
        isSameValue(Field->getOperand(1), Number) &&
        constantOf(Field->getOperand(2)) == LowestKept &&
        constantOf(Field->getOperand(3)) == 1u)
      Odd = Field;
  }
  return HasNumber && HasHalf ? Odd : nullptr;
}

/// Rounding in software ends in `isnan(x) ? K : round(x)`. A maximum yields its
/// last operand if all are NaNs, and else ignores them. So one instruction does
/// for the test and the select: `round(max3(N, x, N))`, where N rounds to K.
static bool replaceNaNsFirst(const SIInstrInfo &TII, MachineInstr &Select) {
  using AMDGPU::OpName;
  MachineRegisterInfo &MRI = Select.getMF()->getRegInfo();
  MachineInstr *Test = producerOf(*TII.getNamedOperand(Select, OpName::src2));
  if (!Test ||
      !is_contained({AMDGPU::V_CMP_O_F32_e64, AMDGPU::V_CMP_U_F32_e64},
                    Test->getOpcode()) ||
      TII.hasAnyModifiersSet(*Test) || TII.hasAnyModifiersSet(Select))
    return false;
  const MachineOperand *IfNaN = TII.getNamedOperand(Select, OpName::src0),
                       *Rounded = TII.getNamedOperand(Select, OpName::src1),
                       &Number = *TII.getNamedOperand(*Test, OpName::src0);
  if (Test->getOpcode() == AMDGPU::V_CMP_U_F32_e64)
    std::swap(IfNaN, Rounded);
  MachineInstr *Sum = producerOf(*Rounded), *Odd = oddBitOf(Sum, Number);
  uint32_t Fixed = constantOf(*IfNaN).value_or(0), NaN = Fixed - UnderHalf;
  APFloat Float(APFloat::IEEEsingle(), APInt(32, NaN));
  if (!Odd || !Float.isNaN() || Float.isSignaling() || NaN >> LowestKept & 1 ||
      !isSameValue(Number, *TII.getNamedOperand(*Test, OpName::src1)) ||
      !TII.getRegisterInfo().isVGPR(MRI, Number.getReg()) ||
      any_of(std::array{Test, Sum, Odd}, [&](const MachineInstr *MI) {
        return MI->getParent() != Select.getParent() ||
               !MRI.hasOneNonDBGUse(MI->getOperand(0).getReg());
      }))
    return false;

  Register Constant = MRI.createVirtualRegister(&AMDGPU::SReg_32RegClass),
           Clean = MRI.createVirtualRegister(&AMDGPU::VGPR_32RegClass);
  auto Build = [&](unsigned Opcode, Register Result) {
    return BuildMI(*Odd->getParent(), Odd, Select.getDebugLoc(),
                   TII.get(Opcode), Result);
  };
  MRI.clearKillFlags(Number.getReg());
  Build(AMDGPU::S_MOV_B32, Constant).addImm(int32_t(NaN));
  MachineInstrBuilder Max =
      Build(AMDGPU::V_MAX3_F32_e64, Clean).setMIFlag(MachineInstr::NoFPExcept);
  Max.addImm(SISrcMods::NONE).addUse(Constant);
  Max.addImm(SISrcMods::NONE).add(Number);
  Max.addImm(SISrcMods::NONE).addUse(Constant);
  Max.addImm(/*Clamp=*/0).addImm(SIOutMods::NONE);
  for (MachineInstr *MI : {Odd, Sum}) {
    MRI.markUsesInDebugValueAsUndef(MI->getOperand(0).getReg());
    for (MachineOperand &MO : MI->explicit_uses())
      if (isSameValue(MO, Number)) {
        MO.setReg(Clean);
        MO.setSubReg(0);
      }
  }
  Sum->getOperand(0).setReg(Select.getOperand(0).getReg());
  MRI.markUsesInDebugValueAsUndef(Test->getOperand(0).getReg());
  Select.eraseFromParent();
  Test->eraseFromParent();
  return true;
}

bool cdna::simplifySelected(MachineFunction &MF) {
  const auto &ST = MF.getSubtarget<GCNSubtarget>();
  if (maySimplify(MF.getFunction(), ST) != Simplifying::All)
    return false;
  SIModeRegisterDefaults Mode = MF.getInfo<SIMachineFunctionInfo>()->getMode();
  bool MaximaAreCanonical =
      Mode.IEEE && Mode.FP32Denormals == DenormalMode::getIEEE();

  const SIInstrInfo &TII = *ST.getInstrInfo();
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF) {
    // An instruction that moves down must not pass a change of mode.
    if (any_of(MBB, [&](const MachineInstr &MI) {
          return MI.isCall() ||
                 MI.modifiesRegister(AMDGPU::MODE, ST.getRegisterInfo());
        }))
      continue;
    for (MachineInstr &MI : make_early_inc_range(MBB))
      if (MI.getOpcode() == AMDGPU::V_PACK_B32_F16_e64)
        Changed |= packInPlace(TII, MI);
      else if (MI.getOpcode() == AMDGPU::V_MAX_F32_e64 && MaximaAreCanonical)
        Changed |= dropQuieting(TII, MI);
      else if (MI.getOpcode() == AMDGPU::V_CNDMASK_B32_e64 &&
               MaximaAreCanonical)
        Changed |= replaceNaNsFirst(TII, MI);
  }
  return Changed;
}
