//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Which functions and blocks the stages may touch.
///
//===----------------------------------------------------------------------===//

#include "CDNAEligibility.h"
#include "CDNAInlineAsm.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::cdna;

static cl::opt<unsigned> MaxInstructions(
    "amdgpu-cdna-max-instructions", cl::Hidden, cl::init(100000),
    cl::desc("Leave larger functions to LLVM's own scheduler and allocator"));

static bool usesInactiveLanes(const MachineInstr &MI) {
  return is_contained({AMDGPU::WQM, AMDGPU::SOFT_WQM, AMDGPU::STRICT_WWM,
                       AMDGPU::STRICT_WQM, AMDGPU::V_SET_INACTIVE_B32,
                       AMDGPU::SI_WHOLE_WAVE_FUNC_SETUP},
                      MI.getOpcode()) ||
         SIInstrInfo::isWQM(MI);
}

static bool isWholeLanes(const Context &C, const MachineOperand &MO) {
  const TargetRegisterClass *RC = C.MRI.getRegClassOrNull(MO.getReg());
  if (!RC || C.TRI.getRegSizeInBits(*RC) % 32 ||
      (SIRegisterInfo::hasSGPRs(RC) && SIRegisterInfo::hasVectorRegisters(RC)))
    return false;
  return !MO.getSubReg() || C.TRI.getSubRegIdxSize(MO.getSubReg()) % 32 == 0;
}

std::string cdna::whyUnsupported(const Context &C) {
  // Liveness takes a bit for each lane in each block.
  constexpr size_t MaxBlocks = 2000;
  if (unsigned Size = C.MF.getInstructionCount() -
                      sum_of(map_range(C.MF,
                                       [](const MachineBasicBlock &MBB) {
                                         return count_if(MBB, [](auto &MI) {
                                           return MI.isDebugInstr();
                                         });
                                       }));
      Size > MaxInstructions || C.MF.size() > MaxBlocks)
    return formatv(
        "its {0} instructions in {1} blocks pass the limit of {2} in {3}", Size,
        C.MF.size(), MaxInstructions.getValue(), MaxBlocks);
  if (!C.MRI.subRegLivenessEnabled())
    return "subregister liveness is off";
  for (const MachineBasicBlock &MBB : C.MF)
    for (const MachineInstr &MI : MBB.instrs()) {
      if (MI.isDebugInstr())
        continue;
      if (MI.isPHI() || MI.isBundled() || MI.isRegSequence() ||
          MI.getOpcode() == AMDGPU::INLINEASM_BR)
        return "it has phis, bundles or assembly that branches";
      if (usesInactiveLanes(MI))
        return "it computes in inactive lanes";
      for (const MachineOperand &MO : MI.operands())
        if (C.isVirtual(MO) && !isWholeLanes(C, MO))
          return "it has registers that are not whole 32-bit lanes";
      if (SIInstrInfo::isMFMA(MI) && !C.isVirtual(MI.getOperand(0)))
        return "an MFMA has a physical register";
    }
  return {};
}

static StringRef whyNotOurs(const Context &C, const MachineInstr &MI) {
  if (is_contained({AMDGPU::SCHED_BARRIER, AMDGPU::SCHED_GROUP_BARRIER,
                    AMDGPU::IGLP_OPT, AMDGPU::S_SETPRIO},
                   MI.getOpcode()))
    return "its author has scheduled it";
  if (MI.isCall())
    return "it makes a call";
  // Assembly may deliver its results late, or hide an MFMA's hazards.
  for (const MachineOperand &MO : MI.operands())
    if (C.isVirtual(MO) && !MI.isDebugInstr() &&
        ((C.isVector(MO) && isOpaqueAssembly(MI)) ||
         any_of(C.MRI.def_instructions(MO.getReg()), isOpaqueAssembly)))
      return "it uses inline assembly with operands";
  return {};
}

StringRef cdna::whyNotOurs(const Context &C, const MachineBasicBlock &MBB) {
  if (!C.MF.getInfo<SIMachineFunctionInfo>()->isEntryFunction())
    return "the function is not a kernel";
  const MachineLoop *L = C.MLI.getLoopFor(&MBB);
  if (L && none_of(L->blocks(), [&](auto *Block) { return C.hasMFMA(*Block); }))
    return "it is in a loop without MFMAs";
  const MachineBasicBlock *Self = &MBB;
  for (const MachineBasicBlock *Block :
       C.Hot.contains(&MBB)
           ? ArrayRef<const MachineBasicBlock *>(L->getBlocks())
           : ArrayRef(Self))
    for (const MachineInstr &MI : *Block)
      if (StringRef Why = ::whyNotOurs(C, MI); !Why.empty())
        return Why;
  return {};
}
