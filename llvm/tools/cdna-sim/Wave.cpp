//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Starts a wave and steps it, putting each instruction through the checks.
///
//===----------------------------------------------------------------------===//

#include "Wave.h"
#include "Program.h"

using namespace llvm;
using namespace llvm::cdnasim;
using namespace llvm::amdhsa;

void Wave::startScalars() {
  const Dispatch &D = Group.D;
  unsigned Next = reg::SGPR0;
  for (uint32_t Value : D.UserSGPRs)
    Regs.define(Next++, 0, Value);
  auto Add = [&](uint32_t Enable, uint32_t Value) {
    if (D.K.Descriptor.compute_pgm_rsrc2 & Enable)
      Regs.define(Next++, 0, Value);
  };
  Add(COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_X, Group.ID[0]);
  Add(COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_Y, Group.ID[1]);
  Add(COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_Z, Group.ID[2]);
  Add(COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_INFO,
      uint32_t(Index == 0) << 31 | Index << 6 | D.NumWaves);
  // Every wave sees its own scratch at the same address, so its offset is zero.
  if (target() == Chip::GFX90A)
    Add(COMPUTE_PGM_RSRC2_ENABLE_PRIVATE_SEGMENT, 0);

  uint32_t Rsrc1 = D.K.Descriptor.compute_pgm_rsrc1;
  Mode = Rsrc1 >> COMPUTE_PGM_RSRC1_FLOAT_ROUND_MODE_32_SHIFT & 0xff;
  if (Rsrc1 & COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_DX10_CLAMP)
    Mode |= mode::DX10Clamp;
  if (Rsrc1 & COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_IEEE_MODE)
    Mode |= mode::IEEE;
  if (Rsrc1 & COMPUTE_PGM_RSRC1_GFX9_PLUS_FP16_OVFL)
    Mode |= mode::SaturateNarrowFloats;
}

void Wave::start() {
  const Dispatch &D = Group.D;
  NumVGPRs = D.K.getNumVGPRs();
  NumAGPRs = std::min(D.K.getNumVectorRegs() - NumVGPRs, 256U);
  Regs.clear({reg::VGPR0, NumVGPRs});
  Regs.clear({reg::AGPR0, NumAGPRs});
  Regs.clear({reg::SGPR0, reg::End - reg::SGPR0});
  Regs.WasUsed = true;
  Scratch = TrackedMemory(size_t(D.ScratchBytes) * NumLanes);
  Waits.retireAll();
  // Far enough on that nothing of the last workgroup is a hazard.
  Clock += 64;
  PC = D.Entry;
  Current = Group.Code.fetch(PC);
  Status = State::Running;
  startScalars();

  LaneMask Exec = maskTrailingOnes<LaneMask>(
      std::min(D.WorkgroupSize - Index * NumLanes, NumLanes));
  Regs.define(reg::Exec, 0, Lo_32(Exec));
  Regs.define(reg::Exec + 1, 0, Hi_32(Exec));
  unsigned ExtraDims =
      AMDHSA_BITS_GET(D.K.Descriptor.compute_pgm_rsrc2,
                      COMPUTE_PGM_RSRC2_ENABLE_VGPR_WORKITEM_ID);
  forEachLane(Exec, [&](unsigned Lane) {
    uint32_t Rest = Index * NumLanes + Lane, Packed = 0;
    for (unsigned Dim = 0; Dim <= std::min(ExtraDims, 2U);
         Rest /= D.L.Block[Dim++])
      Packed |= Rest % D.L.Block[Dim] << 10 * Dim;
    Regs.define(reg::VGPR0, Lane, Packed);
  });
}

uint64_t Wave::readScalar(const Operand &Op, bool Wide) const {
  if (Op.isReg())
    return Op.Regs.Count > 1 ? Regs.getPair(Op.Regs.First)
                             : *Regs.words(Op.Regs.First);
  if (Op.What == Operand::Kind::Float)
    return Wide ? bit_cast<uint64_t>(Op.FP)
                : bit_cast<uint32_t>(static_cast<float>(Op.FP));
  return Wide && Op.What == Operand::Kind::Integer ? Op.Int : Lo_32(Op.Int);
}

void Wave::writeScalar(RegRange Dest, uint64_t Value) const {
  if (Dest.Count > 1)
    Regs.setPair(Dest.First, Value);
  else
    *Regs.words(Dest.First) = Value;
}

void Wave::requireDefined(RegRange Range, LaneMask Lanes, StringRef Use) const {
  for (unsigned Reg = Range.First; Reg < Range.end() && Lanes; ++Reg) {
    LaneMask Undefined = Regs.getUndefinedLanes(Reg);
    if (Undefined && !Range.isVector())
      Undefined = Lanes;
    if (Undefined & Lanes)
      return report(Check::Uninitialized, countr_zero(Undefined & Lanes),
                    "an uninitialised value in " + reg::getName(Reg) + " " +
                        Use);
  }
}

bool Wave::checkAllocation(const Instruction &I) const {
  for (RegRange Range : concat<const RegRange>(I.Reads, I.Writes)) {
    unsigned End = Range.First < reg::AGPR0 ? NumVGPRs : reg::AGPR0 + NumAGPRs;
    if (!Range.isVector() || Range.end() <= End)
      continue;
    report(Check::OutOfBounds,
           reg::getName(Range.end() - 1) + " is outside the kernel's " +
               Twine(NumVGPRs) + " VGPRs and " + Twine(NumAGPRs) + " AGPRs");
    return false;
  }
  return true;
}

void Wave::execute(const Instruction &I) {
  Waits.check(*this, I);
  Hazards.check(*this, *Current, I);
  if (I.Kind == Unit::MFMA && exec() != AllLanes)
    ++Group.Counts.DivergentMFMAs;
  if (I.Kind == Unit::MFMA)
    Group.Counts.MultiplyAdds += I.Matrix->getMultiplyAdds();
  if (I.Pure && Group.D.isEnabled(Check::Uninitialized))
    runTrackingUndefined(*this, I);
  else
    I.Run(*this, I);
  // The permutes touch no memory, but they go through the LDS queue.
  if (I.Pure && I.Kind == Unit::LDS)
    Waits.issue(WaitCounts::LDS, I);
  ++Clock;
}

uint64_t Wave::run(uint64_t MaxSteps) {
  std::vector<uint64_t> &Runs = Group.Counts.Runs;
  uint64_t Steps = 0;
  for (; Steps < MaxSteps && Status == State::Running && !Group.isStopped();
       ++Steps) {
    const Instruction *I = Group.Code.fetch(PC);
    if (!I) {
      report(Check::OutOfBounds, "control leaves the code");
      break;
    }
    Current = I;
    if (!I->Run) {
      report(Check::Unsupported, "the instruction is not modelled");
      break;
    }
    if (I->Index >= Runs.size())
      Runs.resize(I->Index + 1);
    if (Runs[I->Index]++ == 0 && !checkAllocation(*I))
      break;
    PC += I->Size;

    if (!(Mode & mode::IndexRegisters) || I->Kind != Unit::VALU)
      execute(*I);
    else if (std::optional<Instruction> Indexed = applyRegisterIndex(*this, *I);
             Indexed && checkAllocation(*Indexed))
      execute(*Indexed);
  }
  return Steps;
}
