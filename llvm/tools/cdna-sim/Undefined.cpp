//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Follows undefined bits through instructions that only compute.
///
/// A bit of a result is undefined if it changes with the undefined bits of the
/// sources. Rather than give each opcode a second meaning, this runs the
/// instruction with several values in those bits and compares the results. So
/// it never calls a bit undefined that the instruction masks, selects away or
/// overwrites, and copies and spills of half-defined registers pass. It can
/// miss a dependence that none of the trial values shows.
///
//===----------------------------------------------------------------------===//

#include "Wave.h"

using namespace llvm;
using namespace llvm::cdnasim;

namespace {
/// The values tried in the undefined bits.
enum class Trial : uint8_t {
  Zeros,
  Ones,  ///< Also -1 and a NaN.
  Large, ///< Positive and finite in every format.
  Noise, ///< Differs between registers and lanes.
  Peer,  ///< The bits of the other operands, so that an equality can hold.
};

class Experiment {
public:
  Experiment(Wave &W, const Instruction &I);
  void run();

private:
  struct Saved {
    unsigned Reg;
    /// The register's place in its operand.
    unsigned Part;
    bool IsResult;
    std::array<uint32_t, NumLanes> Original;
    std::array<uint32_t, NumLanes> Actual;
    std::array<uint32_t, NumLanes> Varying;
  };

  void save(RegRange Range, bool IsResult);
  uint32_t getPattern(Trial T, const Saved &S, unsigned Lane) const;
  void runTrial(Trial T);

  Wave &W;
  const Instruction &I;
  SmallVector<Saved, 6> Registers;
};
} // namespace

Experiment::Experiment(Wave &W, const Instruction &I) : W(W), I(I) {
  for (RegRange Range : I.Writes)
    save(Range, /*IsResult=*/true);
  for (RegRange Range : I.Reads)
    save(Range, /*IsResult=*/false);
}

void Experiment::save(RegRange Range, bool IsResult) {
  for (unsigned Reg = Range.First; Reg < Range.end(); ++Reg) {
    if (any_of(Registers, [Reg](const Saved &S) { return S.Reg == Reg; }))
      continue;
    Saved &S = Registers.emplace_back();
    S.Reg = Reg;
    S.Part = Reg - Range.First;
    S.IsResult = IsResult;
    std::copy_n(W.Regs.words(Reg), RegisterFile::getNumWords(Reg),
                S.Original.begin());
  }
}

uint32_t Experiment::getPattern(Trial T, const Saved &S, unsigned Lane) const {
  switch (T) {
  case Trial::Zeros:
    return 0;
  case Trial::Ones:
    return ~0U;
  case Trial::Large:
    return 0x7a7a7a7a;
  case Trial::Noise:
    return Hi_32((S.Reg * NumLanes + Lane + 1) * 0x9e3779b97f4a7c15);
  case Trial::Peer:
    break;
  }
  uint32_t Bits = 0;
  for (const Operand &Op : I.Operands)
    if (!Op.isReg())
      Bits |= S.Part ? Hi_32(Op.Int) : W.readScalar(Op);
  for (const Saved &Other : Registers) {
    unsigned Word = reg::isVector(Other.Reg) ? Lane : 0;
    if (!Other.IsResult && Other.Part == S.Part)
      Bits |= Other.Original[Word] & W.Regs.getDefinedBits(Other.Reg, Word);
  }
  return Bits;
}

void Experiment::runTrial(Trial T) {
  for (const Saved &S : Registers) {
    uint32_t *Words = W.Regs.words(S.Reg);
    std::copy_n(S.Original.begin(), RegisterFile::getNumWords(S.Reg), Words);
    forEachLane(W.Regs.getUndefinedLanes(S.Reg), [&](unsigned Lane) {
      uint32_t Defined = W.Regs.getDefinedBits(S.Reg, Lane);
      Words[Lane] =
          (Words[Lane] & Defined) | (getPattern(T, S, Lane) & ~Defined);
    });
  }
  I.Run(W, I);
  for (Saved &S : Registers) {
    const uint32_t *Words = W.Regs.words(S.Reg);
    for (unsigned N = 0, E = RegisterFile::getNumWords(S.Reg); N < E; ++N)
      S.Varying[N] |= Words[N] ^ S.Actual[N];
  }
}

void Experiment::run() {
  I.Run(W, I);
  for (Saved &S : Registers)
    std::copy_n(W.Regs.words(S.Reg), RegisterFile::getNumWords(S.Reg),
                S.Actual.begin());
  for (Trial T : {Trial::Zeros, Trial::Ones, Trial::Large, Trial::Noise})
    runTrial(T);
  if (StringRef(I.Mnemonic).contains("_cmp"))
    runTrial(Trial::Peer);

  for (const Saved &S : Registers) {
    unsigned NumWords = RegisterFile::getNumWords(S.Reg);
    std::copy_n(S.Actual.begin(), NumWords, W.Regs.words(S.Reg));
    for (unsigned Lane = 0; S.IsResult && Lane < NumWords; ++Lane)
      W.Regs.setDefinedBits(S.Reg, Lane, ~S.Varying[Lane]);
  }
}

/// Exec decides what every later instruction does, so it counts as a branch.
static void checkExec(Wave &W) {
  LaneMask Undefined = ~Make_64(W.Regs.getDefinedBits(reg::Exec + 1),
                                W.Regs.getDefinedBits(reg::Exec));
  if (!Undefined)
    return;
  W.report(Check::Uninitialized, countr_zero(Undefined),
           "an uninitialised value decides a branch, through exec");
  W.Regs.markDefined(reg::Exec, AllLanes);
  W.Regs.markDefined(reg::Exec + 1, AllLanes);
}

void cdnasim::runTrackingUndefined(Wave &W, const Instruction &I) {
  LaneMask Exec = W.exec();
  LaneMask Read = I.Lanes == LaneUse::Own ? Exec : AllLanes;
  LaneMask Undefined = 0;
  for (RegRange Range : I.Reads)
    for (unsigned Reg = Range.First; Reg < Range.end(); ++Reg)
      Undefined |=
          W.Regs.getUndefinedLanes(Reg) & (Range.isVector() ? Read : 1);
  if (Undefined) {
    Experiment(W, I).run();
    return checkExec(W);
  }

  I.Run(W, I);
  LaneMask Written = I.Lanes == LaneUse::Whole && Exec ? AllLanes : Exec;
  for (RegRange Range : I.Writes)
    for (unsigned Reg = Range.First; Reg < Range.end(); ++Reg)
      W.Regs.markDefined(Reg, Range.isVector() ? Written : 1);
}
