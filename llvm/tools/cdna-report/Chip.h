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
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_REPORT_CHIP_H
#define LLVM_TOOLS_CDNA_REPORT_CHIP_H

#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/Error.h"

namespace llvm::cdnareport {

inline constexpr StringLiteral HSATriple = "amdgcn-amd-amdhsa";

inline Error otherTarget(const Twine &Name) {
  return createStringError("the code is for " + Name +
                           "; only gfx90a, gfx942 and gfx950 are modelled");
}

inline Error checkChip(StringRef CPU) {
  if (CPU == "gfx90a" || CPU == "gfx942" || CPU == "gfx950")
    return Error::success();
  return otherTarget(CPU);
}

inline const Target &getAMDGPUTarget() {
  std::string Unused;
  return *TargetRegistry::lookupTarget(Triple(HSATriple), Unused);
}

struct Chip {
  explicit Chip(StringRef CPU, StringRef Features = "")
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

} // namespace llvm::cdnareport

#endif // LLVM_TOOLS_CDNA_REPORT_CHIP_H
