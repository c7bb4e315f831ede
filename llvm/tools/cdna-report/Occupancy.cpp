//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The capacities are those of LLVM's AMDGPUBaseInfo.cpp.
///
//===----------------------------------------------------------------------===//

#include "Occupancy.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace llvm::cdnareport;

static constexpr unsigned WaveSize = 64, SIMDsPerCU = 4;
static constexpr unsigned WaveSlots = 8, SGPRsPerSIMD = 800;

Occupancy cdnareport::computeOccupancy(const Resources &Needs,
                                       uint64_t LDSBytes, StringRef CPU) {
  bool IsCDNA4 = CPU == "gfx950";
  unsigned LDSPerCU = (IsCDNA4 ? 160 : 64) * 1024;
  unsigned LDSGranule = IsCDNA4 ? 1280 : 512;
  unsigned GroupWaves = Needs.WorkgroupSize
                            ? divideCeil(Needs.WorkgroupSize, WaveSize)
                            : SIMDsPerCU;

  Occupancy Result;
  Result.WavesPerGroup = divideCeil(GroupWaves, SIMDsPerCU);
  Result.Groups = UINT_MAX;
  // Of equal limits, the first is named.
  auto Limit = [&](StringRef Name, unsigned Groups) {
    if (Groups < Result.Groups) {
      Result.Groups = Groups;
      Result.Limit = Name;
    }
  };
  auto LimitWaves = [&](StringRef Name, unsigned Waves) {
    Limit(Name, Waves / Result.WavesPerGroup);
  };
  LimitWaves("wave slots", WaveSlots);
  if (Needs.Registers)
    LimitWaves("registers", 2 * BankSize / alignTo(Needs.Registers, 8));
  if (LDSBytes) {
    unsigned GroupsPerCU = LDSPerCU / alignTo(LDSBytes, LDSGranule);
    // Small workgroups leave some SIMDs out.
    Limit("LDS", divideCeil(GroupsPerCU * std::min(GroupWaves, SIMDsPerCU),
                            SIMDsPerCU));
  }
  if (Needs.SGPRs)
    LimitWaves("SGPRs", SGPRsPerSIMD / Needs.SGPRs);
  // A compiler caps the waves by allocating registers that it does not use.
  LimitWaves("reserved registers", 2 * BankSize / Needs.AllocatedRegisters);
  return Result;
}
