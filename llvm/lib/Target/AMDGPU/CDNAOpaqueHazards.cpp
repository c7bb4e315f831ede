//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// MFMA hazards at calls, returns and inline assembly.
///
//===----------------------------------------------------------------------===//

#include "CDNAOpaqueHazards.h"
#include "CDNAHazardSearch.h"
#include "CDNAInlineAsm.h"
#include "GCNSubtarget.h"
#include "SIInstrInfo.h"

using namespace llvm;
using cdna::hasMnemonic;

static constexpr int LongestWait = 20;
static constexpr int VALUToMFMAWait = 2;
static constexpr int VALUToLanesWait = 2;
static constexpr int DotResultWait = 3;
static constexpr int TransResultWait = 1;

static bool readsOtherLanes(const MachineInstr &MI) {
  return is_contained(
      {AMDGPU::V_READLANE_B32, AMDGPU::V_READFIRSTLANE_B32,
       AMDGPU::V_PERMLANE16_SWAP_B32_e32, AMDGPU::V_PERMLANE16_SWAP_B32_e64,
       AMDGPU::V_PERMLANE32_SWAP_B32_e32, AMDGPU::V_PERMLANE32_SWAP_B32_e64},
      MI.getOpcode());
}

/// The longest wait that any use of \p Producer's result needs.
static int getResultWait(const MachineInstr &Producer, const GCNSubtarget &ST) {
  if (!SIInstrInfo::isMFMA(Producer))
    return DotResultWait;
  int Passes =
      ST.getInstrInfo()->getSchedModel().computeInstrLatency(&Producer);
  if (SIInstrInfo::isDGEMM(Producer.getOpcode()))
    return Passes == 4 ? 9 : 18 + ST.hasGFX950Insts();
  return Passes + 3 + ST.hasGFX950Insts();
}

/// Returns the largest shortfall before \p MI, where \p Needed gives the wait
/// after each instruction, at most \p Limit.
static int getShortfall(const MachineInstr &MI, int Limit,
                        function_ref<int(const MachineInstr &)> Needed) {
  int Shortfall = 0;
  for (CDNAHazard Hazard : findHazards(
           MI, [&](const MachineInstr &Other) { return Needed(Other) > 0; },
           [](const MachineInstr &) { return false; },
           [&](const MachineInstr &, int Count) { return Count >= Limit; },
           SIInstrInfo::getNumWaitStates))
    Shortfall = std::max(Shortfall, Needed(*Hazard.MI) - Hazard.WaitStates);
  return Shortfall;
}

int llvm::getOpaqueCodeWaitStates(const MachineInstr &MI,
                                  const GCNSubtarget &ST) {
  if (!ST.hasGFX90AInsts() || !ST.hasMAIInsts())
    return 0;
  const SIInstrInfo &TII = *ST.getInstrInfo();
  const SIRegisterInfo *TRI = ST.getRegisterInfo();
  auto IsSlow = [](const MachineInstr &Other) {
    return SIInstrInfo::isMFMA(Other) || SIInstrInfo::isDOT(Other);
  };

  auto Feeds = [&](const MachineInstr &Other) {
    return any_of(Other.all_defs(), [&](const MachineOperand &Def) {
      return MI.readsRegister(Def.getReg(), TRI);
    });
  };

  // A jump gives one wait state itself, and so does the s_waitcnt that opens
  // every callee.
  if (MI.isCall() || (MI.isReturn() && MI.getOpcode() != AMDGPU::S_ENDPGM)) {
    const int Given = MI.isCall() ? 2 : 1;
    return getShortfall(MI, LongestWait, [&](const MachineInstr &Other) {
      return IsSlow(Other) ? getResultWait(Other, ST) - Given : 0;
    });
  }

  if (SIInstrInfo::isMFMA(MI))
    return getShortfall(MI, VALUToMFMAWait, [&](const MachineInstr &Other) {
      // The callee's return has given one.
      if (Other.isCall())
        return VALUToMFMAWait - 1;
      bool IsVALU = hasMnemonic(Other, {"v_"}) &&
                    !hasMnemonic(Other, {"v_mfma", "v_smfmac"});
      return IsVALU && Feeds(Other) ? VALUToMFMAWait : 0;
    });

  if (ST.hasGFX940Insts() && readsOtherLanes(MI))
    return getShortfall(MI, VALUToLanesWait, [&](const MachineInstr &Other) {
      return hasMnemonic(Other, {"v_"}) && Feeds(Other) ? VALUToLanesWait : 0;
    });

  if (!hasMnemonic(MI, {"v_", "ds_", "buffer_", "tbuffer_", "global_", "flat_",
                        "scratch_"}))
    return 0;
  return getShortfall(MI, LongestWait, [&](const MachineInstr &Other) {
    if (!IsSlow(Other))
      return ST.hasTransForwardingHazard() && SIInstrInfo::isTRANS(Other) &&
                     Feeds(Other)
                 ? TransResultWait
                 : 0;
    Register Result = Other.getOperand(0).getReg();
    if (MI.readsRegister(Result, TRI) || MI.modifiesRegister(Result, TRI))
      return getResultWait(Other, ST);
    // An MFMA reads C throughout its passes.
    const MachineOperand *C = TII.getNamedOperand(Other, AMDGPU::OpName::src2);
    if (SIInstrInfo::isMFMA(Other) && C->isReg() &&
        MI.modifiesRegister(C->getReg(), TRI))
      return int(TII.getSchedModel().computeInstrLatency(&Other)) - 1;
    return 0;
  });
}
