//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the instructions of the vector table: fetches their sources through
/// DPP, SDWA, op_sel and the sign modifiers, and writes their results back.
///
//===----------------------------------------------------------------------===//

#include "VectorOps.h"
#include "Wave.h"
#include "llvm/ADT/StringExtras.h"
#include <cfenv>

using namespace llvm;
using namespace llvm::cdnasim;

void VectorTable::insert(const Twine &Names, const VectorOp &Op) {
  SmallString<64> Storage;
  for (StringRef Name : split(Names.toStringRef(Storage), ' '))
    Ops[Name] = Op;
}

void VectorTable::derive(const Twine &Names, const Twine &Original,
                         unsigned Flags) {
  SmallString<32> Storage;
  VectorOp Op = Ops.at(Original.toStringRef(Storage));
  Op.Flags = Flags;
  insert(Names, Op);
}

const VectorOp *VectorTable::find(StringRef Name) const {
  auto Found = Ops.find(Name);
  return Found == Ops.end() ? nullptr : &Found->second;
}

static bool is16Bit(ValueType Type) {
  return Type >= ValueType::B16 && Type <= ValueType::BF16;
}

static bool is64Bit(ValueType Type) { return Type >= ValueType::B64; }

uint64_t cdnasim::getConstantBits(const Operand &Op, ValueType Type) {
  if (Op.What == Operand::Kind::Float) {
    if (Type == ValueType::F16 || Type == ValueType::V2F16)
      return encodeHalf(Op.FP);
    if (Type == ValueType::BF16 || Type == ValueType::V2BF16)
      return encodeFloat(static_cast<float>(Op.FP)) >> 16;
    return is64Bit(Type) && Type != ValueType::V2B32
               ? encodeDouble(Op.FP)
               : encodeFloat(static_cast<float>(Op.FP));
  }
  if (Op.What != Operand::Kind::Literal)
    return Op.Int;
  if (Type == ValueType::F64 && isUInt<32>(Op.Int))
    return static_cast<uint64_t>(Op.Int) << 32;
  return Type == ValueType::I64 ? SignExtend64<32>(Op.Int) : Op.Int;
}

namespace {
/// The low words of 64 lanes, then their high words.
using Rows = std::array<uint32_t, size_t(2) * NumLanes>;

class VectorStep {
public:
  VectorStep(Wave &W, const Instruction &I)
      : W(W), I(I), Op(*I.Vector), Mods(I.Mods), Active(W.exec()) {}
  void run();

private:
  const uint32_t *read(const Operand &Source, ValueType Type, unsigned Word,
                       Rows &Storage) const;
  void permute(Rows &Values, unsigned NumWords);
  const uint32_t *fetch(unsigned Index, bool High, Rows &Storage);
  void compute(bool High, ResultRows &Result);
  void insertField(uint32_t *Result) const;
  void writeMask(const Operand &Dest, const uint32_t *Bits) const;
  bool flushes(ValueType Type, bool Output) const;

  Wave &W;
  const Instruction &I;
  const VectorOp &Op;
  const Modifiers &Mods;
  /// The lanes to write.
  LaneMask Active;
};
} // namespace

template <typename F> static void transformRow(uint32_t *Row, F Change) {
  for (unsigned Lane = 0; Lane < NumLanes; ++Lane)
    Row[Lane] = Change(Row[Lane]);
}

static void flushDenormals(uint32_t *Values, ValueType Type) {
  if (Type == ValueType::F16)
    transformRow(Values,
                 [](uint32_t V) { return V & 0x7c00 ? V : V & 0x8000; });
  else if (Type == ValueType::F32)
    transformRow(
        Values, [](uint32_t V) { return V & 0x7f800000 ? V : V & 0x80000000; });
  for (unsigned Lane = 0; Type == ValueType::F64 && Lane < NumLanes; ++Lane) {
    if (uint32_t &High = Values[NumLanes + Lane]; !(High & 0x7ff00000)) {
      High &= 0x80000000;
      Values[Lane] = 0;
    }
  }
}

bool VectorStep::flushes(ValueType Type, bool Output) const {
  if ((Type != ValueType::F16 && Type != ValueType::F32 &&
       Type != ValueType::F64) ||
      (Op.Flags & VectorOp::KeepsDenormals))
    return false;
  unsigned Shift =
      Type == ValueType::F32 ? mode::Denorm32Shift : mode::Denorm64Shift;
  return (Op.Flags & VectorOp::NoDenormals) || !(W.Mode >> Shift >> Output & 1);
}

/// The rows of \p Source from its word \p Word on.
const uint32_t *VectorStep::read(const Operand &Source, ValueType Type,
                                 unsigned Word, Rows &Storage) const {
  if (Source.isVector())
    return W.Regs.words(Source.Regs.First + Word);
  uint64_t Value =
      Source.isReg() ? W.readScalar(Source) : getConstantBits(Source, Type);
  if (Type == ValueType::Mask) {
    for (unsigned Lane = 0; Lane < NumLanes; ++Lane)
      Storage[Lane] = Value >> Lane & 1;
    return Storage.data();
  }
  std::fill_n(Storage.data(), NumLanes, Value >> 32 * Word);
  if (is64Bit(Type))
    std::fill_n(&Storage[NumLanes], NumLanes, Hi_32(Value));
  return Storage.data();
}

void VectorStep::permute(Rows &Values, unsigned NumWords) {
  Rows Original = Values;
  for (unsigned Lane = 0; Lane < NumLanes; ++Lane) {
    int From = int(Mods.SourceLanes[Lane]);
    bool Valid = From >= 0 && (W.exec() & laneBit(From));
    for (unsigned Row = 0; Row < NumWords * NumLanes; Row += NumLanes)
      Values[Row + Lane] = Valid ? Original[Row + From] : 0;
    if (!(Mods.RowMask >> Lane / 16 & Mods.BankMask >> Lane / 4 % 4 & 1) ||
        (!Valid && !Mods.BoundCtrl))
      Active &= ~laneBit(Lane);
  }
}

/// The rows of source \p Index, for the high half of a packed operation if
/// \p High is set.
const uint32_t *VectorStep::fetch(unsigned Index, bool High, Rows &Storage) {
  const Operand &Source = I.Operands[1 + Op.HasFlag + Index];
  ValueType Type = Op.Sources[Index];
  bool IsPacked = Op.Flags & VectorOp::Packed;
  bool Widens = (Op.Flags & VectorOp::Mixed) && (Mods.OpSelHi >> Index & 1);
  if (Widens)
    Type = ValueType::F16;
  bool Upper = (High ? Mods.OpSelHi : Mods.OpSel) >> Index & 1;
  const uint32_t *Raw =
      read(Source, Type, IsPacked && Upper && !is16Bit(Type), Storage);

  BitField Field = Index < 2 ? Mods.SrcSel[Index] : BitField();
  if (Upper && is16Bit(Type))
    Field = {16, 16};
  uint32_t SignBit = is16Bit(Type) ? 0x8000 : 0x80000000;
  uint32_t Flip = Source.Neg ? SignBit : 0;
  if (IsPacked)
    Flip = ((High ? Mods.NegHi : Mods.NegLo) >> Index & 1) * SignBit;
  else if (Type == ValueType::V2F16 || Type == ValueType::V2BF16)
    Flip |= (Mods.NegLo >> Index & 1) << 15 | uint32_t(Mods.NegHi >> Index & 1)
                                                  << 31;
  else
    Flip |= (Mods.NegLo >> Index & 1) * SignBit;
  bool Permutes = Index == 0 && !Mods.SourceLanes.empty();
  bool Flushes = flushes(Type, /*Output=*/false);
  if (!Permutes && Field.Width == 32 && !Flip && !Source.Abs && !Flushes &&
      !Widens)
    return Raw;

  unsigned NumWords = is64Bit(Type) ? 2 : 1;
  if (Raw != Storage.data())
    std::copy_n(Raw, NumWords * NumLanes, Storage.data());
  if (Permutes)
    permute(Storage, NumWords);
  if (Field.Width != 32)
    transformRow(Storage.data(), [&](uint32_t V) -> uint32_t {
      V = (V & Field.mask()) >> Field.Shift;
      return Source.SignExtend ? SignExtend32(V, Field.Width) : V;
    });
  uint32_t Keep = Source.Abs ? ~SignBit : ~0U;
  transformRow(&Storage[size_t(NumWords - 1) * NumLanes],
               [&](uint32_t V) { return (V & Keep) ^ Flip; });
  if (Flushes)
    flushDenormals(Storage.data(), Type);
  if (Widens)
    transformRow(Storage.data(),
                 [](uint32_t V) { return bit_cast<uint32_t>(decodeHalf(V)); });
  return Storage.data();
}

template <typename T>
static void scaleAndClamp(ResultRows &Result, const LaneContext &C,
                          bool NaNToZero) {
  for (unsigned Lane = 0; Lane < NumLanes; ++Lane) {
    typename T::Value V = T::load(Result.data(), Lane, C) * C.Mods.OutputScale;
    if (C.Mods.Clamp && (NaNToZero || !std::isnan(V)))
      V = V > 0 ? std::min<typename T::Value>(V, 1) : 0;
    T::store(&Result[Lane], V, C);
  }
}

void VectorStep::compute(bool High, ResultRows &Result) {
  std::array<Rows, 4> Storage;
  std::array<const uint32_t *, 5> Sources = {};
  for (unsigned N = 0; Op.Sources[N] != ValueType::None; ++N)
    Sources[N] = fetch(N, High, Storage[N]);
  LaneContext Context = {Mods, Op.Variant, (W.Mode & mode::IEEE) != 0,
                         (W.Mode & mode::SaturateNarrowFloats) != 0,
                         W.target()};

  static constexpr int HostModes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD,
                                      FE_TOWARDZERO};
  unsigned Rounding =
      W.Mode >> (Op.Result == ValueType::F32 ? mode::Round32Shift
                                             : mode::Round64Shift) &
      3;
  if (Rounding)
    std::fesetround(HostModes[Rounding]);
  Op.Kernel(Sources.data(), Result.data(), Context);
  if (Rounding)
    std::fesetround(FE_TONEAREST);

  if (Mods.Clamp || Mods.OutputScale != 1) {
    bool NaNToZero = W.Mode & mode::DX10Clamp;
    if (Op.Result == ValueType::F16)
      scaleAndClamp<types::F16>(Result, Context, NaNToZero);
    else if (Op.Result == ValueType::F32)
      scaleAndClamp<types::F32>(Result, Context, NaNToZero);
    else if (Op.Result == ValueType::F64)
      scaleAndClamp<types::F64>(Result, Context, NaNToZero);
  }
  if (flushes(Op.Result, /*Output=*/true))
    flushDenormals(Result.data(), Op.Result);
}

/// Moves a result to its place in the register, as SDWA or op_sel asks.
void VectorStep::insertField(uint32_t *Result) const {
  BitField Field = Mods.DstSel;
  const uint32_t *Old = W.Regs.words(I.Operands[0].Regs.First);
  for (unsigned Lane = 0; Lane < NumLanes; ++Lane) {
    uint32_t Value = Result[Lane] << Field.Shift & Field.mask();
    if (Mods.DstUnused == Modifiers::Unused::Preserve)
      Value |= Old[Lane] & ~Field.mask();
    else if (Mods.DstUnused == Modifiers::Unused::SignExtend)
      Value = SignExtend32(Value, Field.Shift + Field.Width);
    Result[Lane] = Value;
  }
}

void VectorStep::writeMask(const Operand &Dest, const uint32_t *Bits) const {
  LaneMask Mask = 0;
  for (unsigned Lane = 0; Lane < NumLanes; ++Lane)
    Mask |= LaneMask(Bits[Lane]) << Lane;
  W.writeScalar(Dest.Regs, Mask & Active);
  if (Op.Flags & VectorOp::WritesExec)
    W.Regs.setPair(reg::Exec, Mask & Active);
}

void VectorStep::run() {
  ResultRows Result;
  compute(/*High=*/false, Result);
  if (Op.Flags & VectorOp::Packed) {
    ResultRows High;
    compute(/*High=*/true, High);
    for (unsigned Lane = 0; Lane < NumLanes; ++Lane) {
      Result[NumLanes + Lane] = High[Lane];
      Result[Lane] |= is16Bit(Op.Result) ? High[Lane] << 16 : 0;
    }
  }

  const Operand &Dest = I.Operands[0];
  if (Op.Result == ValueType::Mask)
    return writeMask(Dest, Result.data());
  if (Mods.DstSel.Width != 32)
    insertField(Result.data());
  for (unsigned Word = 0; Word < Dest.Regs.Count; ++Word) {
    uint32_t *To = W.Regs.words(Dest.Regs.First + Word);
    const uint32_t *From = &Result[size_t(Word) * NumLanes];
    if (Active == AllLanes)
      std::copy_n(From, NumLanes, To);
    else
      forEachLane(Active, [&](unsigned Lane) { To[Lane] = From[Lane]; });
  }
  if (Op.HasFlag)
    writeMask(I.Operands[1], &Result[size_t(2) * NumLanes]);
}

static const VectorTable &getTable() {
  static const VectorTable Table = [] {
    VectorTable T;
    addIntegerOps(T);
    addFloatOps(T);
    addConversionOps(T);
    return T;
  }();
  return Table;
}

bool cdnasim::bindVector(Instruction &I) {
  const VectorOp *Op = getTable().find(I.Mnemonic);
  if (!Op || I.Operands.empty())
    return false;
  unsigned NumResults = 1 + Op->HasFlag;
  unsigned NumSources =
      find(Op->Sources, ValueType::None) - Op->Sources.begin();
  Operand Dest = I.Operands[0];
  if (Op->Flags & VectorOp::Accumulates)
    I.Operands.push_back(Dest);
  else if (Op->Flags & VectorOp::ReadsVCC)
    I.Operands.push_back({Operand::Kind::Register, {reg::VCC, 2}});
  if (I.Operands.size() != NumResults + NumSources || !Dest.isReg() ||
      Dest.Regs.Count > 2 ||
      Dest.isVector() == (Op->Result == ValueType::Mask) ||
      (Op->HasFlag && !I.Operands[1].isReg()))
    return false;

  Modifiers &Mods = I.Mods;
  bool IsPacked = Op->Flags & VectorOp::Packed;
  if (IsPacked && !Mods.HasOpSelHi)
    Mods.OpSelHi = 7;
  bool ToHighHalf =
      (Op->Flags & VectorOp::HighHalf) || (Mods.OpSel >> NumSources & 1);
  if (!IsPacked && is16Bit(Op->Result) &&
      (ToHighHalf || (Op->Flags & VectorOp::KeepsOtherHalf))) {
    Mods.DstSel = {static_cast<uint8_t>(ToHighHalf ? 16 : 0), 16};
    Mods.DstUnused = Modifiers::Unused::Preserve;
  }

  I.Run = [](Wave &W, const Instruction &Self) { VectorStep(W, Self).run(); };
  I.Vector = Op;
  I.Kind = Unit::VALU;
  I.Pure = true;
  I.addOperands(NumResults);
  if (!Mods.SourceLanes.empty())
    I.Lanes = LaneUse::ReadsAny;
  if (!Mods.SourceLanes.empty() ||
      (Mods.DstSel.Width != 32 &&
       Mods.DstUnused == Modifiers::Unused::Preserve))
    I.addRead(Dest);
  if (Op->Flags & VectorOp::WritesExec)
    I.Writes.emplace_back(reg::Exec, 2);
  return true;
}
