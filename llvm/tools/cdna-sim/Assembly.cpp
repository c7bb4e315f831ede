//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the operands and modifiers of an instruction from the text that LLVM's
/// disassembler prints. The assembly syntax is a documented interface, whereas
/// the meaning of an MCInst's operands is private to the target.
///
//===----------------------------------------------------------------------===//

#include "Instruction.h"
#include "Memory.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/MathExtras.h"
#include <optional>

using namespace llvm;
using namespace llvm::cdnasim;

namespace {
struct NamedRegister {
  StringLiteral Name;
  unsigned First;
  unsigned Count;
};
} // namespace

static constexpr NamedRegister NamedRegisters[] = {
    {"vcc_lo", reg::VCC, 1},
    {"vcc_hi", reg::VCC + 1, 1},
    {"vcc", reg::VCC, 2},
    {"exec_lo", reg::Exec, 1},
    {"exec_hi", reg::Exec + 1, 1},
    {"exec", reg::Exec, 2},
    {"flat_scratch_lo", reg::FlatScratch, 1},
    {"flat_scratch_hi", reg::FlatScratch + 1, 1},
    {"flat_scratch", reg::FlatScratch, 2},
    {"m0", reg::M0, 1},
    {"scc", reg::SCC, 1},
    {"src_scc", reg::SCC, 1}};

std::string reg::getName(unsigned Reg) {
  for (const NamedRegister &Named : NamedRegisters)
    if (Named.First == Reg)
      return Named.Name.str();
  if (Reg >= SGPR0)
    return "s" + utostr(Reg - SGPR0);
  return Reg >= AGPR0 ? "a" + utostr(Reg - AGPR0) : "v" + utostr(Reg);
}

static std::optional<RegRange> parseRegister(StringRef Text) {
  for (const NamedRegister &Named : NamedRegisters)
    if (Named.Name == Text)
      return RegRange(Named.First, Named.Count);

  unsigned Base = reg::VGPR0, Limit = 256;
  if (Text.consume_front("a")) {
    Base = reg::AGPR0;
  } else if (Text.consume_front("s")) {
    Base = reg::SGPR0;
    Limit = reg::FlatScratch - reg::SGPR0;
  } else if (!Text.consume_front("v")) {
    return std::nullopt;
  }
  auto [FirstText, LastText] = Text.trim("[]").split(':');
  unsigned First = 0, Last = 0;
  if (FirstText.getAsInteger(10, First) ||
      (LastText.empty() ? FirstText : LastText).getAsInteger(10, Last) ||
      Last < First || Last >= Limit)
    return std::nullopt;
  return RegRange(Base + First, Last - First + 1);
}

static bool unwrap(StringRef &Text, StringRef Open, StringRef Close) {
  return Text.consume_front(Open) && Text.consume_back(Close);
}

static std::optional<Operand> parseOperand(StringRef Text) {
  Operand Op;
  if (Text == "off")
    return Op;
  Op.SignExtend = unwrap(Text, "sext(", ")");
  Op.Neg = unwrap(Text, "neg(", ")") ||
           (Text.size() > 1 && !isDigit(Text[1]) && Text.consume_front("-"));
  Op.Abs = unwrap(Text, "|", "|");
  unwrap(Text, "lit(", ")");

  uint64_t Aperture = StringSwitch<uint64_t>(Text)
                          .Case("src_shared_base", SharedAperture)
                          .Case("src_shared_limit", SharedAperture + ~0U)
                          .Case("src_private_base", PrivateAperture)
                          .Case("src_private_limit", PrivateAperture + ~0U)
                          .Default(0);
  if (Aperture) {
    Op.What = Operand::Kind::Integer;
    Op.Int = static_cast<int64_t>(Aperture);
  } else if (std::optional<RegRange> Regs = parseRegister(Text)) {
    Op.What = Operand::Kind::Register;
    Op.Regs = *Regs;
  } else if (!Text.getAsInteger(0, Op.Int)) {
    Op.What =
        Text.contains('x') ? Operand::Kind::Literal : Operand::Kind::Integer;
  } else if (Text.starts_with("0.159")) {
    // 1/(2 pi), which the chip holds one step below the nearest double.
    Op.What = Operand::Kind::Float;
    Op.FP = bit_cast<double>(uint64_t(0x3fc45f306dc9c882));
  } else if (Text.contains('.') && to_float(Text, Op.FP)) {
    Op.What = Operand::Kind::Float;
  } else {
    return std::nullopt;
  }
  return Op;
}

/// Packs a list such as [1,0,1], first element lowest.
static unsigned packList(StringRef Text, unsigned BitsEach) {
  unsigned Packed = 0, Shift = 0;
  for (char C : Text) {
    if (!isDigit(C))
      continue;
    Packed |= (C - '0') << Shift;
    Shift += BitsEach;
  }
  return Packed;
}

static BitField parseSelector(StringRef Text) {
  if (!isDigit(Text.back()))
    return {};
  uint8_t Width = Text.starts_with("BYTE") ? 8 : 16;
  return {static_cast<uint8_t>((Text.back() - '0') * Width), Width};
}

/// The lane that \p Lane reads under a DPP control: -1 if there is none, and
/// nothing if \p Control is not a DPP control.
static std::optional<int> getDPPSource(StringRef Control, int Amount,
                                       int Lane) {
  int Row = Lane & ~15, Column = Lane & 15;
  int Broadcast = Amount == 15 ? Row - 1 : (Lane & 32) - 1;
  return StringSwitch<std::optional<int>>(Control)
      .Case("quad_perm", (Lane & ~3) | ((Amount >> (Lane & 3) * 2) & 3))
      .Case("row_shl", Column + Amount < 16 ? Lane + Amount : -1)
      .Case("row_shr", Column >= Amount ? Lane - Amount : -1)
      .Case("row_ror", Row | ((Column - Amount) & 15))
      .Case("wave_shl", Lane < 63 ? Lane + 1 : -1)
      .Case("wave_shr", Lane - 1)
      .Case("wave_rol", (Lane + 1) & 63)
      .Case("wave_ror", (Lane - 1) & 63)
      .Case("row_mirror", Lane ^ 15)
      .Case("row_half_mirror", Lane ^ 7)
      .Case("row_bcast", Broadcast)
      .Case("row_newbcast", Row | Amount)
      .Default(std::nullopt);
}

static bool parseModifier(StringRef Text, Modifiers &M) {
  auto [Name, Value] = Text.split(':');
  int Number = 0;
  if (Value.starts_with("["))
    Number = static_cast<int>(packList(Value, Name == "quad_perm" ? 2 : 1));
  else if (Value.getAsInteger(0, Number))
    Number = 0;

  if (auto *Field = StringSwitch<uint8_t *>(Name)
                        .Case("op_sel", &M.OpSel)
                        .Case("op_sel_hi", &M.OpSelHi)
                        .Case("neg_lo", &M.NegLo)
                        .Case("neg_hi", &M.NegHi)
                        .Case("bitop3", &M.TruthTable)
                        .Case("row_mask", &M.RowMask)
                        .Case("bank_mask", &M.BankMask)
                        .Case("cbsz", &M.CBSZ)
                        .Case("abid", &M.ABID)
                        .Cases({"blgp", "neg"}, &M.BLGP)
                        .Default(nullptr)) {
    *Field = Number;
    M.HasOpSelHi |= Field == &M.OpSelHi;
  } else if (bool *Flag = StringSwitch<bool *>(Name)
                              .Case("offen", &M.OffEn)
                              .Case("idxen", &M.IdxEn)
                              .Case("lds", &M.ToLDS)
                              .Cases({"glc", "sc0"}, &M.Returns)
                              .Case("clamp", &M.Clamp)
                              .Case("bound_ctrl", &M.BoundCtrl)
                              .Default(nullptr)) {
    *Flag = true;
  } else if (Name == "offset" || Name == "offset0") {
    M.Offset = Number;
  } else if (Name == "offset1") {
    M.Offset1 = Number;
  } else if (Name == "mul" || Name == "div") {
    M.OutputScale = Name == "div" ? 0.5F : static_cast<float>(Number);
  } else if (Name == "src0_sel" || Name == "src1_sel") {
    M.SrcSel[Name[3] - '0'] = parseSelector(Value);
  } else if (Name == "dst_sel") {
    M.DstSel = parseSelector(Value);
  } else if (Name == "dst_unused") {
    M.DstUnused = StringSwitch<Modifiers::Unused>(Value)
                      .Case("UNUSED_PAD", Modifiers::Unused::Pad)
                      .Case("UNUSED_SEXT", Modifiers::Unused::SignExtend)
                      .Default(Modifiers::Unused::Preserve);
  } else if (getDPPSource(Name, Number, 0)) {
    for (int Lane = 0; Lane < int(NumLanes); ++Lane)
      M.SourceLanes.push_back(
          static_cast<int8_t>(getDPPSource(Name, Number, Lane).value_or(-1)));
  } else {
    // Cache policies change no value. Counters and the like are taken from the
    // encoding. The lane swaps read inactive lanes with or without "fi".
    return is_contained({"slc", "scc", "sc1", "nt", "vmcnt", "expcnt",
                         "lgkmcnt", "hwreg", "gpr_idx", "sendmsg", "fi"},
                        Name.split('(').first);
  }
  return true;
}

/// Removes and returns the first word of \p Text. Brackets hold a word
/// together.
static StringRef takeWord(StringRef &Text) {
  Text = Text.ltrim(", ");
  size_t End = 0;
  for (int Depth = 0; End < Text.size(); ++End) {
    char C = Text[End];
    Depth += (C == '(' || C == '[') - (C == ')' || C == ']');
    if (Depth == 0 && (C == ',' || C == ' '))
      break;
  }
  StringRef Word = Text.take_front(End);
  Text = Text.drop_front(End);
  return Word;
}

bool cdnasim::parseAssembly(Instruction &I) {
  StringRef Text = I.Text;
  StringRef Mnemonic = takeWord(Text);
  for (StringRef Suffix : {"_e32", "_e64", "_sdwa", "_dpp"})
    Mnemonic.consume_back(Suffix);
  I.Mnemonic = Mnemonic.str();

  for (StringRef Word = takeWord(Text); !Word.empty(); Word = takeWord(Text)) {
    // As a word of its own, "scc" is gfx90a's cache policy.
    std::optional<Operand> Op =
        Word == "scc" ? std::nullopt : parseOperand(Word);
    if (Op)
      I.Operands.push_back(*Op);
    else if (!parseModifier(Word, I.Mods))
      return false;
  }
  return true;
}
