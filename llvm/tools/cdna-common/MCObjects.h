//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// LLVM's machine-code objects for one chip.
///
/// This folder holds the plumbing that our tools share. It is all inline,
/// because cdna-sim links stock LLVM, and the others the fork's.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_COMMON_MCOBJECTS_H
#define LLVM_TOOLS_CDNA_COMMON_MCOBJECTS_H

#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"

namespace llvm::cdna {

inline constexpr StringLiteral HSATriple = "amdgcn-amd-amdhsa";

/// The tool must have registered it.
inline const Target &getAMDGPUTarget() {
  std::string Unused;
  return *TargetRegistry::lookupTarget(Triple(HSATriple), Unused);
}

struct MCObjects {
  explicit MCObjects(StringRef CPU, StringRef Features = "")
      : Subtarget(AMDGPU.createMCSubtargetInfo(TT, CPU, Features)) {}

  Triple TT{HSATriple};
  const Target &AMDGPU = getAMDGPUTarget();
  MCTargetOptions Options;
  std::unique_ptr<MCSubtargetInfo> Subtarget;
  std::unique_ptr<MCRegisterInfo> Registers{AMDGPU.createMCRegInfo(TT)};
  std::unique_ptr<MCAsmInfo> Syntax{
      AMDGPU.createMCAsmInfo(*Registers, TT, Options)};
  std::unique_ptr<MCInstrInfo> Opcodes{AMDGPU.createMCInstrInfo()};
};

} // namespace llvm::cdna

#endif // LLVM_TOOLS_CDNA_COMMON_MCOBJECTS_H
