//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the text of inline assembly tells of it.
///
//===----------------------------------------------------------------------===//

#include "CDNAInlineAsm.h"
#include "SIInstrInfo.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

using Words = SmallVector<StringRef, 8>;

/// The lines that are not empty, without their comments.
static SmallVector<Words, 2> linesOf(const MachineInstr &MI) {
  SmallVector<Words, 2> Lines;
  StringRef Text = MI.getOperand(InlineAsm::MIOp_AsmString).getSymbolName();
  for (StringRef Line : split(Text, '\n')) {
    SplitString(Line.split(';').first.split("//").first, Lines.emplace_back(),
                " \t\r:,");
    if (Lines.back().empty())
      Lines.pop_back();
  }
  return Lines;
}

static bool hasWord(const Words &Line, ArrayRef<StringRef> Prefixes) {
  return any_of(Line, [&](StringRef Word) {
    return any_of(Prefixes,
                  [&](StringRef P) { return Word.starts_with_insensitive(P); });
  });
}

bool cdna::hasMnemonic(const MachineInstr &MI, ArrayRef<StringRef> Prefixes) {
  return MI.isInlineAsm() && any_of(linesOf(MI), [&](const Words &Line) {
           return hasWord(Line, Prefixes);
         });
}

/// Whether \p MO is no register, a vector one, or a scalar one that scalar code
/// has written.
static bool isPlainOperand(const MachineOperand &MO) {
  if (!MO.isReg())
    return true;
  const MachineRegisterInfo &MRI = MO.getParent()->getMF()->getRegInfo();
  return MO.getReg().isVirtual() &&
         (SIRegisterInfo::hasVectorRegisters(MRI.getRegClass(MO.getReg())) ||
          none_of(MRI.def_instructions(MO.getReg()),
                  [](const MachineInstr &Def) {
                    return SIInstrInfo::isVALU(Def) || Def.isInlineAsm();
                  }));
}

/// Whether \p Word names a register that the compiler has not chosen.
static bool isFixedRegister(StringRef Word) {
  Word = Word.ltrim("-|");
  return Word.size() > 1 && StringRef("vsamVSAM").contains(Word[0]) &&
         (isDigit(Word[1]) || Word[1] == '[');
}

unsigned cdna::countPlainArithmetic(const MachineInstr &MI) {
  // These need wait states of their own, or reach other lanes or hidden state.
  static constexpr StringRef Special[] = {
      "v_mfma",     "v_smfmac", "v_dot",     "v_cmp", "v_read", "v_write",
      "v_permlane", "v_swap",   "v_div_",    "v_nop", "v_prng", "vcc",
      "exec",       "row_",     "quad_perm", "wave_"};
  if (!MI.isInlineAsm() || MI.hasUnmodeledSideEffects() ||
      MI.mayLoadOrStore() || !all_of(MI.operands(), isPlainOperand))
    return 0;
  SmallVector<Words, 2> Lines = linesOf(MI);
  bool IsPlain = all_of(Lines, [&](const Words &Line) {
    // The 32-bit forms of these read or write VCC even if it is not named.
    return Line[0].starts_with("v_") && !Line[0].contains("_co_") &&
           !Line[0].contains("cndmask") && !hasWord(Line, Special) &&
           none_of(Line, isFixedRegister);
  });
  return IsPlain ? Lines.size() : 0;
}

bool cdna::isOpaqueAssembly(const MachineInstr &MI) {
  return MI.isInlineAsm() && !countPlainArithmetic(MI);
}
