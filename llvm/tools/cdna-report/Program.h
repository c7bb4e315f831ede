//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The machine code of one input, as the readers hand it to the analyses.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_REPORT_PROGRAM_H
#define LLVM_TOOLS_CDNA_REPORT_PROGRAM_H

#include "CDNATimingModel.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace llvm::cdnareport {

/// Registers in each bank. AGPRs are numbered after the VGPRs.
inline constexpr unsigned BankSize = 256;

struct RegisterRange {
  uint16_t First, Count;
};

/// Instructions that only put values where the compiler wants them.
enum class Overhead : uint8_t { None, Copy, Move, Spill };

struct SourceLine {
  /// Indexes Program::SourceFiles.
  unsigned File = 0;
  /// Zero if unknown.
  unsigned Line = 0;
};

struct CodeInst {
  uint64_t Address = 0;
  /// Empty if the bytes are no instruction.
  std::string Text;
  std::string Label;
  cdna::Op Timing;
  Overhead Role = Overhead::None;
  bool FallsThrough = true;
  /// The address that it may jump to.
  std::optional<uint64_t> Target;
  SmallVector<RegisterRange, 4> Reads, Writes;
  SourceLine Source;

  bool isMFMA() const { return Timing.Kind == cdna::Unit::Matrix; }
};

/// What a function takes from the chip. Registers and scratch are per lane.
struct Resources {
  unsigned VGPRs = 0, AGPRs = 0;
  /// Both banks with the padding between them: as used, and as the hardware is
  /// told to allocate them.
  unsigned Registers = 0, AllocatedRegisters = 0;
  unsigned SGPRs = 0;
  unsigned StaticLDS = 0, Scratch = 0;
  /// Work-items. Zero if unknown.
  unsigned WorkgroupSize = 0;
};

struct CodeFunction {
  std::string Name;
  /// Whether it has a kernel descriptor.
  bool IsKernel = false;
  Resources Needs;
  std::vector<CodeInst> Code;
};

struct Program {
  std::unique_ptr<const MCSubtargetInfo> Subtarget;
  std::vector<CodeFunction> Functions;
  std::vector<std::string> SourceFiles;
  /// Without debug info, source lines are those of the assembly file.
  bool HasDebugInfo = false;
};

} // namespace llvm::cdnareport

#endif // LLVM_TOOLS_CDNA_REPORT_PROGRAM_H
