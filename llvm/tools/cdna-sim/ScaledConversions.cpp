//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// gfx950's v_cvt_scalef32 family, which converts 1, 2 or 32 numbers between a
/// wide format and fp8, fp6 or fp4. The narrow number is the wide one divided
/// by a power of two, given as the exponent of the last operand.
///
//===----------------------------------------------------------------------===//

#include "Packing.h"
#include "VectorOps.h"
#include "Wave.h"

using namespace llvm;
using namespace llvm::cdnasim;

struct llvm::cdnasim::ScaledConversion {
  Format From;
  Format To;
  unsigned Count;
  bool Stochastic;

  bool narrows() const { return To < From; }
  bool keepsRest() const { return Count * getWidth(To) < 32; }
};

static const StringMap<ScaledConversion> &getConversions() {
  using Named = std::pair<StringRef, Format>;
  static const StringMap<ScaledConversion> Table = [] {
    // The disassembler knows which of these exist.
    StringMap<ScaledConversion> T;
    auto Add = [&](StringRef Prefix, unsigned Count, Named From, Named To) {
      T[("v_cvt_scalef32_" + Prefix + To.first + "_" + From.first).str()] = {
          From.second, To.second, Count, Prefix.starts_with("sr_")};
    };
    for (Named Narrow : {Named("fp8", Format::FP8), Named("bf8", Format::BF8),
                         Named("fp6", Format::FP6), Named("bf6", Format::BF6),
                         Named("fp4", Format::FP4)}) {
      for (Named Wide : {Named("f16", Format::F16), Named("bf16", Format::BF16),
                         Named("f32", Format::F32)}) {
        for (auto [Prefix, Count] :
             {std::pair("", 1), {"pk_", 2}, {"pk32_", 32}}) {
          Add(Prefix, Count, Narrow, Wide);
          Add(Prefix, Count, Wide, Narrow);
          Add(std::string("sr_") + Prefix, Count, Wide, Narrow);
        }
        Add("2xpk16_", 32, Wide, Narrow);
      }
    }
    return T;
  }();
  return Table;
}

static uint32_t readElement(const Wave &W, const Operand &Op, unsigned Lane,
                            Format F, unsigned Index) {
  unsigned Width = getWidth(F);
  uint32_t Bits = 0;
  if (Op.isVector()) {
    Bits =
        getPacked(W.Regs.words(Op.Regs.First) + Lane, NumLanes, Width, Index);
  } else if (Op.isReg()) {
    Bits = getPacked(W.Regs.words(Op.Regs.First), 1, Width, Index);
  } else {
    uint32_t Word = getConstantBits(Op, F == Format::F16    ? ValueType::F16
                                        : F == Format::BF16 ? ValueType::BF16
                                                            : ValueType::F32);
    Bits = Word >> Index * Width % 32 & maskTrailingOnes<uint32_t>(Width);
  }
  uint32_t Sign = 1U << (Width - 1);
  return (Op.Abs ? Bits & ~Sign : Bits) ^ (Op.Neg ? Sign : 0);
}

static void convertLane(Wave &W, const Instruction &I, unsigned Lane) {
  const ScaledConversion &C = *I.Conversion;
  ArrayRef<Operand> Sources = ArrayRef(I.Operands).drop_front();
  unsigned Exponent =
      readElement(W, Sources.back(), Lane, Format::F32, 0) >> 23 & 0xff;
  double Scale = Exponent == 0xff ? NAN : std::ldexp(1.0, int(Exponent) - 127);
  uint32_t Random =
      C.Stochastic ? readElement(W, Sources[1], Lane, Format::F32, 0) : 0;
  // Two sources hold the even and the odd elements.
  unsigned NumInputs = Sources.size() - 1 - C.Stochastic;

  // Elements that fill only part of a register find their place by op_sel.
  unsigned FromPlaces = std::max(32 / (C.Count * getWidth(C.From)), 1U);
  unsigned FromPlace = I.Mods.OpSel % FromPlaces;
  unsigned ToPlace = 0;
  if (C.keepsRest())
    ToPlace = C.Count * getWidth(C.To) == 8 ? I.Mods.OpSel >> 2
                                            : I.Mods.OpSel >> Sources.size();

  RegRange Dest = I.Operands[0].Regs;
  std::array<uint32_t, 32> Result = {W.Regs.words(Dest.First)[Lane]};
  bool Saturate = W.Mode & mode::SaturateNarrowFloats;
  for (unsigned N = 0; N < C.Count; ++N) {
    double Value =
        decode(C.From, readElement(W, Sources[N % NumInputs], Lane, C.From,
                                   FromPlace * C.Count + N / NumInputs));
    Value = C.narrows() ? Value / Scale : Value * Scale;
    setPacked(Result.data(), getWidth(C.To), ToPlace * C.Count + N,
              C.Stochastic ? encodeStochastic(C.To, Value, Random, Saturate)
                           : encode(C.To, Value, Saturate));
    Random = getNextRandom(Random);
  }
  for (unsigned Word = 0; Word < Dest.Count; ++Word)
    W.Regs.words(Dest.First + Word)[Lane] = Result[Word];
}

bool cdnasim::bindScaledConversion(Instruction &I) {
  if (!StringRef(I.Mnemonic).starts_with("v_cvt_scalef32_"))
    return false;
  auto Found = getConversions().find(I.Mnemonic);
  if (Found == getConversions().end() ||
      I.Operands.size() < 3U + Found->second.Stochastic)
    return false;
  I.Run = [](Wave &W, const Instruction &Self) {
    forEachLane(W.exec(), [&](unsigned Lane) { convertLane(W, Self, Lane); });
  };
  I.Conversion = &Found->second;
  I.Kind = Unit::VALU;
  I.Pure = true;
  I.addOperands(1);
  if (I.Conversion->keepsRest())
    I.addRead(I.Operands[0]);
  return true;
}
