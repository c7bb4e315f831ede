//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The numbers are those of LLVM's GCNHazardRecognizer, in checkMAIHazards90A
/// and checkMAIVALUHazards. A wait state is an instruction in between; s_nop N
/// gives N + 1.
///
/// Where several MFMAs overlap an operand only the latest matters, because the
/// matrix unit finishes them in order.
///
//===----------------------------------------------------------------------===//

#include "WaitStates.h"
#include "Wave.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::cdnasim;

/// No rule asks for more.
static constexpr unsigned MaxWaitStates = 20;

/// From \p Producer to an MFMA's A or B, or to a read by the vector ALU.
static unsigned getResultDelay(const Instruction &Producer, Chip Target) {
  const MatrixOp &Op = *Producer.Matrix;
  unsigned Passes = getNumPasses(Producer);
  if (Op.isF64())
    return Passes == 4 ? 6 : Passes + 3;
  if (!Op.IsXDL)
    return Passes + 2;
  return Passes + 3 + (Target == Chip::GFX950 && Passes != 2);
}

static unsigned getMemoryReadDelay(const Instruction &Producer, Chip Target) {
  if (Producer.Matrix->isF64())
    return Producer.Matrix->Size == 4 ? 9 : 18;
  return getResultDelay(Producer, Target);
}

/// From \p Producer to the MFMA \p Consumer, whose C is \p Range.
static unsigned getAccumulateDelay(const Instruction &Producer,
                                   const MatrixOp &Consumer, RegRange Range,
                                   Chip Target) {
  const MatrixOp &Op = *Producer.Matrix;
  unsigned Passes = getNumPasses(Producer);
  if (Range == Producer.Operands[0].Regs) {
    if (Op.isF64())
      return Op.Size == 4 && &Op == &Consumer ? 4 : 0;
    return Target != Chip::GFX90A && Passes == 2 ? 2 : 0;
  }
  if (Consumer.IsXDL && !Op.IsXDL)
    return 0;
  if (Op.isF64())
    return Passes == 4 ? 4 : Passes + 1;
  if (Target == Chip::GFX90A)
    return Passes + Consumer.isF64();
  if (!Op.IsXDL)
    return Passes;
  return Passes + 1 +
         (Target == Chip::GFX950 && (Consumer.IsXDL || Passes != 2));
}

const WaitStates::Event *WaitStates::findLatest(const Events &List,
                                                RegRange Range) {
  if (!Range.isVector())
    return nullptr;
  const Event *Latest = &List[Range.First];
  for (unsigned Reg = Range.First + 1; Reg < Range.end(); ++Reg)
    if (List[Reg].Time > Latest->Time)
      Latest = &List[Reg];
  return Latest->By ? Latest : nullptr;
}

void WaitStates::require(const Wave &W, const Event &Earlier, unsigned Needed,
                         RegRange Range, StringRef Relation) {
  uint64_t Elapsed = W.Clock - Earlier.Time;
  if (!Earlier.By || Elapsed >= Needed)
    return;
  std::string Name = reg::getName(Range.First);
  if (Range.Count > 1)
    Name += " to " + reg::getName(Range.end() - 1);
  W.report(
      Check::WaitStates,
      formatv("{0} wait states where {1} are needed: {2} {3} '{4}' at {5:x}",
              Elapsed, Needed, Name, Relation, Earlier.By->Text,
              Earlier.By->Address));
}

void WaitStates::checkMFMA(const Wave &W, const Instruction &I) const {
  require(W, VALUWriteOfExec, 4, {reg::Exec, 2}, "is used after a write by");
  for (auto [Index, Op] : enumerate(I.Operands)) {
    bool IsC = Index == I.Matrix->getAccumulatorIndex();
    if (!Op.isVector() || (Index == 0 && !IsC))
      continue;
    if (const Event *Write = findLatest(VALUWrites, Op.Regs)) {
      bool IsDot = StringRef(Write->By->Mnemonic).starts_with("v_dot");
      require(W, *Write, IsDot ? 0 : 2, Op.Regs, "is read after a write by");
    }
    if (const Event *Write = findLatest(MFMAWrites, Op.Regs))
      require(
          W, *Write,
          IsC ? getAccumulateDelay(*Write->By, *I.Matrix, Op.Regs, W.target())
              : getResultDelay(*Write->By, W.target()),
          Op.Regs,
          IsC ? "is accumulated after a write by" : "is read after a write by");
  }
}

void WaitStates::checkOther(const Wave &W, const Instruction &I) const {
  bool IsMemory = I.Kind != Unit::VALU;
  for (RegRange Range : I.Reads) {
    if (const Event *Write = findLatest(MFMAWrites, Range))
      require(W, *Write,
              (IsMemory ? getMemoryReadDelay : getResultDelay)(*Write->By,
                                                               W.target()),
              Range, "is read after a write by");
    // On gfx90a an f64 MFMA defeats the interlock between these two.
    const Event *Write = findLatest(VALUWrites, Range);
    if (IsMemory && W.target() == Chip::GFX90A && Write &&
        Write->Time < LastF64MFMA.Time)
      require(W, *Write, 2, Range,
              "is read across an f64 MFMA after a write by");
  }
  for (RegRange Range : I.Writes) {
    if (const Event *Write = findLatest(MFMAWrites, Range))
      require(W, *Write, getResultDelay(*Write->By, W.target()), Range,
              "is overwritten after a write by");
    if (const Event *Read = findLatest(MFMAReadsOfC, Range))
      require(W, *Read, getNumPasses(*Read->By) - 1, Range,
              "is overwritten after being read as C by");
  }
  if (LastF64MFMA.By &&
      (I.Mnemonic == "v_fma_f64" || I.Mnemonic == "v_fmac_f64"))
    require(W, LastF64MFMA, 2, I.Operands[0].Regs,
            "is computed on the unit used by");
}

void WaitStates::check(const Wave &W, const Instruction &Source,
                       const Instruction &I) {
  if (I.Kind < Unit::VALU)
    return;
  Event Now = {&Source, W.Clock + 1};
  auto Record = [&](Events &List, RegRange Range) {
    if (Range.isVector())
      std::fill_n(&List[Range.First], Range.Count, Now);
  };

  if (I.Kind == Unit::MFMA) {
    checkMFMA(W, I);
    Record(MFMAWrites, I.Operands[0].Regs);
    if (I.Matrix->IsXDL)
      Record(MFMAReadsOfC, I.Operands[I.Matrix->getAccumulatorIndex()].Regs);
    LastMFMA = Now;
    if (I.Matrix->isF64())
      LastF64MFMA = Now;
    return;
  }
  if (W.Clock - LastMFMA.Time < MaxWaitStates)
    checkOther(W, I);
  if (I.Kind != Unit::VALU)
    return;
  for (RegRange Range : I.Writes) {
    Record(VALUWrites, Range);
    if (Range.First == reg::Exec || Range.First == reg::Exec + 1)
      VALUWriteOfExec = Now;
  }
}
