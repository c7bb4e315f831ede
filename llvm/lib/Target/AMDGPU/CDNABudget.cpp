//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// How many registers a function may use.
///
//===----------------------------------------------------------------------===//

#include "CDNABudget.h"
#include "CDNAOperandBanks.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/CodeGen/MachineFrameInfo.h"

using namespace llvm;
using namespace llvm::cdna;

static constexpr int BankSize = 256;
/// The first AGPR follows the VGPRs at a multiple of this.
static constexpr unsigned SplitGranule = 4;

unsigned cdna::wavesWith(const Context &C, unsigned Registers) {
  unsigned Fewest = C.ST.getOccupancyWithNumVGPRs(C.ST.getMaxNumVGPRs(C.MF), 0);
  const auto &Info = *C.MF.getInfo<SIMachineFunctionInfo>();
  return std::max(
      Fewest,
      std::min({C.ST.getOccupancyWithNumVGPRs(std::max(Registers, 1u), 0),
                Info.getOccupancy(), Info.getMaxWavesPerEU()}));
}

/// The AGPRs that operands insist on.
static int neededAGPRs(const Context &C, const Liveness &Live) {
  Profile Change(Live.numSlots() + 1);
  int Peak = 0;
  for (Register Reg : Live.regs()) {
    if (C.bank(Reg) == Bank::Scalar)
      continue;
    if ((C.bank(Reg) == Bank::AGPR && isPinned(C, Reg)) ||
        any_of(C.MRI.reg_nodbg_operands(Reg), [&](const MachineOperand &MO) {
          return neededBank(C, MO) == Bank::AGPR;
        })) {
      // Even an undefined operand must name a register.
      Peak = std::max<int>(Peak, C.width(Reg));
      Live.forEachPiece(Reg, [&](Lanes L, Segment S) {
        Change[S.Start] += L.Count;
        Change[S.End] -= L.Count;
      });
    }
  }
  int Count = 0;
  for (int Step : Change)
    Peak = std::max(Peak, Count += Step);
  for (auto [Index, Reg] : enumerate(AMDGPU::AGPR_32RegClass))
    if (C.MRI.isPhysRegUsed(Reg, /*SkipRegMaskTest=*/true))
      Peak = std::max<int>(Peak, Index + 1);
  return Peak;
}

Budget cdna::makeBudget(const Context &C, unsigned Waves) {
  // What the scalar allocator loses to alignment, and the lanes of the VGPR
  // that it spills to.
  constexpr int ScalarSlack = 8, WaveSize = 64;
  const Function &F = C.MF.getFunction();
  const auto &Info = *C.MF.getInfo<SIMachineFunctionInfo>();
  Liveness Live(C);

  Budget B;
  B.Waves = Waves;
  B.WavesPerGroup = std::min(
      Waves, C.ST.getWavesPerEUForWorkGroup(Info.getMaxFlatWorkGroupSize()));
  int Most = C.ST.getMaxNumVGPRs(C.MF);
  int Total = std::min<int>(Most, C.ST.getMaxNumVGPRs(Waves, 0));
  B.IsHard = Total == Most;

  int VGPRs, AGPRs;
  if (Info.isEntryFunction() && !C.MF.getFrameInfo().hasCalls()) {
    unsigned MaxAGPRs =
        AMDGPU::getIntegerPairAttribute(F, SplitAttribute, {0, BankSize},
                                        /*OnlyFirstRequired=*/true)
            .second;
    int Needed = std::min<int>(alignTo(neededAGPRs(C, Live), SplitGranule),
                               alignDown(Total - SplitGranule, SplitGranule));
    VGPRs = std::min(BankSize, Total - Needed);
    AGPRs = std::min<unsigned>({BankSize, unsigned(Total - VGPRs), MaxAGPRs});
  } else {
    // Callers and callees must agree on the split.
    std::tie(VGPRs, AGPRs) = C.ST.getMaxNumVectorRegs(F);
    VGPRs = std::min(VGPRs, Total);
    AGPRs = std::min(AGPRs, Total - VGPRs);
  }

  int Scalars = std::min(C.ST.getMaxNumSGPRs(C.MF),
                         C.ST.getMaxNumSGPRs(Waves, /*Addressable=*/true)) -
                ScalarSlack;
  int ForSpills = divideCeilSigned(
      std::max(Live.peak(Pressure::Scalar) - Scalars, 0), WaveSize / 2);
  B.Limit.Count = {VGPRs - ForSpills, AGPRs, VGPRs - ForSpills + AGPRs,
                   Scalars - ScalarSlack};
  return B;
}

void cdna::applyBankSplit(const Context &C, const Pressure &Limit) {
  Function &F = C.MF.getFunction();
  auto [VGPRs, AGPRs] = C.ST.getMaxNumVectorRegs(F);
  if (Limit[Pressure::VGPR] <= int(VGPRs) &&
      Limit[Pressure::AGPR] <= int(AGPRs))
    return;
  StringRef Most = F.getFnAttribute(SplitAttribute).getValueAsString();
  F.addFnAttr(
      SplitAttribute,
      (Twine(Limit[Pressure::AGPR]) + Most.substr(Most.find(','))).str());
  C.MRI.freezeReservedRegs();
}
