//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A wave of 64 lanes: its state, and the loop that runs its instructions.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_WAVE_H
#define LLVM_TOOLS_CDNA_SIM_WAVE_H

#include "Registers.h"
#include "WaitCounts.h"
#include "WaitStates.h"
#include "Workgroup.h"

namespace llvm::cdnasim {

/// Fields of the MODE register.
namespace mode {
constexpr unsigned Round32Shift = 0;
constexpr unsigned Round64Shift = 2; ///< Also for f16.
constexpr unsigned Denorm32Shift = 4;
constexpr unsigned Denorm64Shift = 6; ///< Also for f16.
constexpr uint32_t DX10Clamp = 1 << 8;
constexpr uint32_t IEEE = 1 << 9;
constexpr uint32_t SaturateNarrowFloats = 1 << 23;
constexpr uint32_t IndexRegisters = 1 << 27;
} // namespace mode

class Wave {
public:
  enum class State : uint8_t { Running, AtBarrier, Ended };

  Wave(Workgroup &Group, unsigned Index) : Group(Group), Index(Index) {}

  /// Sets up the state in which a kernel begins.
  void start();
  /// Runs at most \p MaxSteps instructions, and returns how many it ran.
  uint64_t run(uint64_t MaxSteps);

  Chip target() const { return Group.D.target(); }
  LaneMask exec() const { return Regs.getPair(reg::Exec); }
  /// Zero if no lane is active.
  unsigned firstLane() const { return exec() ? countr_zero(exec()) : 0; }

  /// The value of a scalar register or a constant, taken as 64 bits wide if
  /// \p Wide and as 32 otherwise.
  uint64_t readScalar(const Operand &Op, bool Wide = false) const;
  void writeScalar(RegRange Dest, uint64_t Value) const;

  /// Reports a finding at the current instruction.
  void report(Check What, unsigned Lane, const Twine &Message) const {
    Group.report(What, *this, *Current, Lane, Message);
  }
  void report(Check What, const Twine &Message) const {
    report(What, firstLane(), Message);
  }
  /// Reports any undefined bit of \p Range in \p Lanes. \p Use completes the
  /// sentence "an uninitialised value ...".
  void requireDefined(RegRange Range, LaneMask Lanes, StringRef Use) const;

  Workgroup &Group;
  const unsigned Index;
  State Status = State::Ended;
  /// The address in the image of the next instruction.
  uint64_t PC = 0;
  uint32_t Mode = 0;
  /// Counts wait states: one for an instruction, more for an s_nop.
  uint64_t Clock = 0;
  RegisterFile Regs;
  /// The private memory of one lane after another.
  TrackedMemory Scratch;
  WaitCounts Waits;

private:
  void startScalars();
  void execute(const Instruction &I);
  bool checkAllocation(const Instruction &I) const;

  const Instruction *Current = nullptr;
  unsigned NumVGPRs = 0;
  unsigned NumAGPRs = 0;
  WaitStates Hazards;
};

/// Runs a pure instruction and works out which bits of its results are defined.
void runTrackingUndefined(Wave &W, const Instruction &I);

/// The instruction that \p I stands for while register indexing is on, or
/// nothing after reporting why it cannot run.
std::optional<Instruction> applyRegisterIndex(const Wave &W,
                                              const Instruction &I);

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_WAVE_H
