//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Branches, calls, waits, barriers and the MODE register.
///
//===----------------------------------------------------------------------===//

#include "Wave.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace llvm::cdnasim;

using Handler = void (*)(Wave &, const Instruction &);

static void runNothing(Wave &, const Instruction &) {}

static void runNop(Wave &W, const Instruction &I) { W.Clock += I.imm16() & 15; }

static void runWait(Wave &W, const Instruction &I) { W.Waits.wait(I.imm16()); }

static void runBarrier(Wave &W, const Instruction &) {
  W.Status = Wave::State::AtBarrier;
}

static void runEnd(Wave &W, const Instruction &) {
  W.Status = Wave::State::Ended;
  W.Waits.retireAll();
}

static void runTrap(Wave &W, const Instruction &I) {
  constexpr unsigned DebugTrap = 3;
  if (I.imm16() != DebugTrap)
    W.report(Check::Trap, "the kernel trapped");
}

static void runBranch(Wave &W, const Instruction &I) {
  W.PC += 4 * SignExtend64<16>(I.imm16());
}

/// Branches if the register in I.Reads is zero, or if it is not.
template <bool IfZero> static void runBranchIf(Wave &W, const Instruction &I) {
  RegRange Range = I.Reads[0];
  uint32_t Bits = 0, KnownOnes = 0;
  for (unsigned Reg = Range.First; Reg < Range.end(); ++Reg) {
    Bits |= *W.Regs.words(Reg);
    KnownOnes |= *W.Regs.words(Reg) & W.Regs.getDefinedBits(Reg);
  }
  if (!KnownOnes)
    W.requireDefined(Range, laneBit(W.firstLane()), "decides a branch");
  if ((Bits == 0) == IfZero)
    runBranch(W, I);
}

static void defineScalar(Wave &W, RegRange Dest, uint64_t Value) {
  for (unsigned N = 0; N < Dest.Count; ++N)
    W.Regs.define(Dest.First + N, 0, Value >> 32 * N);
}

static void runGetPC(Wave &W, const Instruction &I) {
  defineScalar(W, I.Operands[0].Regs, ImageBase + W.PC);
}

static uint64_t getJumpTarget(const Wave &W, const Operand &Op) {
  W.requireDefined(Op.Regs, laneBit(W.firstLane()), "decides a branch");
  return W.readScalar(Op, /*Wide=*/true) - ImageBase;
}

static void runSetPC(Wave &W, const Instruction &I) {
  W.PC = getJumpTarget(W, I.Operands[0]);
}

static void runSwapPC(Wave &W, const Instruction &I) {
  uint64_t Target = getJumpTarget(W, I.Operands[1]);
  runGetPC(W, I);
  W.PC = Target;
}

static void runCall(Wave &W, const Instruction &I) {
  runGetPC(W, I);
  runBranch(W, I);
}

static void runGetTime(Wave &W, const Instruction &I) {
  defineScalar(W, I.Operands[0].Regs, 4 * W.Clock);
  W.Waits.issue(WaitCounts::SMem, I);
}

namespace {
/// The operand of s_getreg and s_setreg.
struct HardwareField {
  enum : uint8_t {
    Mode = 1,
    TrapStatus = 3,
    HardwareID = 4,
    Bases = 15,
    XCCID = 20
  };

  explicit HardwareField(uint16_t Imm)
      : ID(Imm & 63), Shift(Imm >> 6 & 31),
        Mask(maskTrailingOnes<uint32_t>((Imm >> 11) + 1) << Shift) {}

  unsigned ID;
  unsigned Shift;
  uint32_t Mask;
};
} // namespace

static void runGetReg(Wave &W, const Instruction &I) {
  HardwareField Field(I.imm16());
  uint32_t Value = 0;
  if (Field.ID == HardwareField::Mode)
    Value = W.Mode;
  else if (Field.ID == HardwareField::HardwareID)
    Value = W.Index / 4 | W.Index % 4 << 4;
  else if (Field.ID == HardwareField::Bases)
    Value = SharedAperture >> 32 | PrivateAperture >> 48;
  else if (Field.ID != HardwareField::TrapStatus &&
           Field.ID != HardwareField::XCCID)
    W.report(Check::Unsupported, "this hardware register is not modelled");
  defineScalar(W, I.Operands[0].Regs, (Value & Field.Mask) >> Field.Shift);
}

static void runSetReg(Wave &W, const Instruction &I) {
  HardwareField Field(I.imm16());
  uint32_t Value = W.readScalar(I.Operands.back()) << Field.Shift;
  if (Field.ID == HardwareField::Mode)
    W.Mode = (W.Mode & ~Field.Mask) | (Value & Field.Mask);
  else if (Field.ID != HardwareField::TrapStatus)
    W.report(Check::Unsupported, "this hardware register is not modelled");
}

// Register indexing keeps its index in m0[7:0], and in m0[15:12] the operands
// that it applies to: three sources, then the result.

static void setM0Bits(Wave &W, uint32_t Mask, uint32_t Bits) {
  W.Regs.define(reg::M0, 0, (*W.Regs.words(reg::M0) & ~Mask) | (Bits & Mask),
                W.Regs.getDefinedBits(reg::M0) | Mask);
}

static void runSetIndex(Wave &W, const Instruction &I) {
  W.requireDefined(I.Operands[0].Regs, W.exec(), "indexes the registers");
  setM0Bits(W, 0xff, W.readScalar(I.Operands[0]));
}

static void runSetIndexMode(Wave &W, const Instruction &I) {
  setM0Bits(W, 0xf000, I.Encoding << 12);
}

static void runIndexOn(Wave &W, const Instruction &I) {
  runSetIndex(W, I);
  setM0Bits(W, 0xf000, I.Encoding << 4);
  W.Mode |= mode::IndexRegisters;
}

static void runIndexOff(Wave &W, const Instruction &) {
  W.Mode &= ~mode::IndexRegisters;
}

std::optional<Instruction> cdnasim::applyRegisterIndex(const Wave &W,
                                                       const Instruction &I) {
  // The bits of m0 stand for other operands in some instructions.
  if (I.Mnemonic != "v_mov_b32") {
    W.report(Check::Unsupported, "only v_mov_b32 may index the registers");
    return std::nullopt;
  }
  uint32_t M0 = *W.Regs.words(reg::M0);
  Instruction Indexed;
  Indexed.Mnemonic = I.Mnemonic;
  Indexed.Operands = I.Operands;
  Indexed.Mods = I.Mods;
  for (auto [Op, Bit] : zip_equal(Indexed.Operands, std::array{15, 12})) {
    if (!Op.isVector() || !(M0 >> Bit & 1))
      continue;
    Op.Regs.First += M0 & 0xff;
    if (Op.Regs.end() > reg::AGPR0) {
      W.report(Check::OutOfBounds, "the register index is out of range");
      return std::nullopt;
    }
  }
  bindVector(Indexed);
  return Indexed;
}

/// s_movrels and s_movreld add m0 to the number of one of their registers.
template <unsigned IndexedOperand>
static void runMoveRelative(Wave &W, const Instruction &I) {
  W.requireDefined({reg::M0, 1}, laneBit(W.firstLane()),
                   "indexes the registers");
  std::array<Operand, 2> Ops = {I.Operands[0], I.Operands[1]};
  RegRange &Indexed = Ops[IndexedOperand].Regs;
  uint64_t Index = *W.Regs.words(reg::M0);
  if (!Ops[IndexedOperand].isReg() || Indexed.end() + Index > reg::FlatScratch)
    return W.report(Check::OutOfBounds, "the register index is out of range");
  Indexed.First += Index;
  uint64_t Value = W.readScalar(Ops[1], Ops[0].Regs.Count > 1);
  for (unsigned N = 0; N < Ops[0].Regs.Count; ++N)
    W.Regs.define(Ops[0].Regs.First + N, 0, Value >> 32 * N,
                  N < Ops[1].Regs.Count
                      ? W.Regs.getDefinedBits(Ops[1].Regs.First + N)
                      : ~0U);
}

/// Cache maintenance changes no value here, but it counts in vmcnt.
static void runCacheControl(Wave &W, const Instruction &I) {
  W.Waits.issue(WaitCounts::VMem, I);
}

static bool bindConditionalBranch(Instruction &I, StringRef Condition) {
  bool IfZero =
      Condition == "scc0" || Condition == "vccz" || Condition == "execz";
  if (Condition.starts_with("scc"))
    I.Reads.emplace_back(reg::SCC, 1);
  else if (Condition.starts_with("vcc"))
    I.Reads.emplace_back(reg::VCC, 2);
  else if (Condition.starts_with("exec"))
    I.Reads.emplace_back(reg::Exec, 2);
  else
    return false;
  I.Run = IfZero ? runBranchIf<true> : runBranchIf<false>;
  return true;
}

bool cdnasim::bindControl(Instruction &I) {
  if (StringRef Name = I.Mnemonic; Name.consume_front("s_cbranch_"))
    return bindConditionalBranch(I, Name);

  struct Form {
    Handler Run = nullptr;
    unsigned NumResults = 0;
    Unit Kind = Unit::Control;
  };
  Form F =
      StringSwitch<Form>(I.Mnemonic)
          .Case("s_nop", {runNop})
          .Case("s_waitcnt", {runWait})
          .Case("s_barrier", {runBarrier})
          .Case("s_endpgm", {runEnd})
          .Case("s_trap", {runTrap})
          .Case("s_branch", {runBranch})
          .Case("s_getpc_b64", {runGetPC, 1})
          .Case("s_setpc_b64", {runSetPC})
          .Case("s_swappc_b64", {runSwapPC, 1})
          .Case("s_call_b64", {runCall, 1})
          .Cases({"s_memtime", "s_memrealtime"}, {runGetTime, 1, Unit::SMem})
          .Case("s_getreg_b32", {runGetReg, 1})
          .Cases({"s_setreg_b32", "s_setreg_imm32_b32"}, {runSetReg})
          .Case("s_set_gpr_idx_on", {runIndexOn})
          .Case("s_set_gpr_idx_off", {runIndexOff})
          .Case("s_set_gpr_idx_idx", {runSetIndex})
          .Case("s_set_gpr_idx_mode", {runSetIndexMode})
          .StartsWith("s_movrels_", {runMoveRelative<1>, 1, Unit::SALU})
          .StartsWith("s_movreld_", {runMoveRelative<0>, 1, Unit::SALU})
          .Cases({"s_setprio", "s_sleep", "s_wakeup", "s_icache_inv",
                  "s_incperflevel", "s_decperflevel", "s_ttracedata"},
                 {runNothing})
          .StartsWith("s_dcache_", {runNothing, 0, Unit::SMem})
          .Cases({"v_nop", "v_clrexcp", "ds_nop"}, {runNothing})
          .StartsWith("buffer_wb", {runCacheControl, 0, Unit::VMem})
          .StartsWith("buffer_inv", {runCacheControl, 0, Unit::VMem})
          .Default({});
  if (!F.Run)
    return false;
  I.Run = F.Run;
  I.Kind = F.Kind;
  I.addOperands(F.NumResults);
  return true;
}
