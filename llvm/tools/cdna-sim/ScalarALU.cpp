//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The scalar ALU.
///
//===----------------------------------------------------------------------===//

#include "Wave.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace llvm::cdnasim;

namespace {
struct Inputs {
  uint64_t A;
  uint64_t B;
  /// The old value of the result.
  uint64_t D;
  /// 32 or 64: the width of A, and of B unless it is a count.
  unsigned Bits;
  bool SCC;

  int64_t signedA() const { return SignExtend64(A, Bits); }
  int64_t signedB() const { return SignExtend64(B, Bits); }
  unsigned shift() const { return B & (Bits - 1); }
  uint64_t notA() const { return ~A & maskTrailingOnes<uint64_t>(Bits); }

  uint64_t withCarry(uint64_t Sum) {
    SCC = !isUInt<32>(Sum);
    return Sum;
  }
  uint64_t withOverflow(int64_t Sum) {
    SCC = !isInt<32>(Sum);
    return Sum;
  }
  uint64_t choose(bool TakeA) {
    SCC = TakeA;
    return TakeA ? A : B;
  }
};

enum Flags : uint8_t {
  None = 0,
  SetsSCC = 1, ///< The function sets SCC.
  NonZero = 2, ///< SCC tells whether the result is not zero.
  ReadsSCC = 4,
  ReadsOld = 8,
  Compare = 16,  ///< The function's value goes to SCC; there is no result.
  SaveExec = 32, ///< B is exec, which takes the value; the result is old exec.
  CopyExec = 64, ///< With SaveExec: the result is the new exec.
  Imm16 = 128,   ///< The last operand is a signed 16-bit number.
};
} // namespace

struct llvm::cdnasim::ScalarOp {
  uint64_t (*Compute)(Inputs &);
  unsigned Flags;
  bool Wide;
};

static uint64_t extractField(const Inputs &X, bool Signed) {
  unsigned Width = std::min<unsigned>(X.B >> 16 & 0x7f, X.Bits);
  if (Width == 0)
    return 0;
  return Signed ? SignExtend64(X.signedA() >> X.shift(), Width)
                : X.A >> X.shift() & maskTrailingOnes<uint64_t>(Width);
}

static uint64_t findFirstOne(uint64_t Value) {
  return Value ? countr_zero(Value) : -1;
}

static uint64_t findLastOne(uint64_t Value, unsigned Bits) {
  return Value ? countl_zero(Value) - (64 - Bits) : -1;
}

/// Gives \p Fill for each group of \p From bits that is not zero, in groups of
/// \p To bits.
static uint64_t mapGroups(uint64_t Value, unsigned From, unsigned To) {
  uint64_t Result = 0;
  for (unsigned N = 0; N < 64 / std::max(From, To); ++N)
    if (Value >> N * From & maskTrailingOnes<uint64_t>(From))
      Result |= maskTrailingOnes<uint64_t>(To) << N * To;
  return Result;
}

namespace {
class ScalarTable {
public:
  ScalarTable() {
    addArithmetic();
    addLogic();
    addBitOperations();
    addComparisons();
  }

  StringMap<ScalarOp> Ops;

private:
  using Function = uint64_t (*)(Inputs &);

  /// Defines the instructions in \p Names. A "*" stands for both 32 and 64.
  void add(const Twine &Names, unsigned Flags, Function Compute);
  void addArithmetic();
  void addLogic();
  void addBitOperations();
  void addComparisons();
};
} // namespace

void ScalarTable::add(const Twine &Names, unsigned Flags, Function Compute) {
  std::string List = Names.str();
  for (StringRef Name : split(List, ' ')) {
    if (Name.consume_back("*")) {
      Ops[(Name + "32").str()] = {Compute, Flags, false};
      Ops[(Name + "64").str()] = {Compute, Flags, true};
    } else {
      Ops[Name] = {Compute, Flags, Name.ends_with("64")};
    }
  }
}

#define FN(Value) [](Inputs &X) -> uint64_t { return Value; }

void ScalarTable::addArithmetic() {
  add("s_mov_b*", None, FN(X.A));
  add("s_movk_i32", Imm16, FN(X.A));
  add("s_cmov_b*", ReadsSCC | ReadsOld, FN(X.SCC ? X.A : X.D));
  add("s_cmovk_i32", ReadsSCC | ReadsOld | Imm16, FN(X.SCC ? X.A : X.D));
  add("s_cselect_b*", ReadsSCC, FN(X.SCC ? X.A : X.B));
  add("s_add_u32", SetsSCC, FN(X.withCarry(X.A + X.B)));
  add("s_sub_u32", SetsSCC, FN(X.withCarry(X.A - X.B)));
  add("s_addc_u32", SetsSCC | ReadsSCC, FN(X.withCarry(X.A + X.B + X.SCC)));
  add("s_subb_u32", SetsSCC | ReadsSCC, FN(X.withCarry(X.A - X.B - X.SCC)));
  add("s_add_i32", SetsSCC, FN(X.withOverflow(X.signedA() + X.signedB())));
  add("s_sub_i32", SetsSCC, FN(X.withOverflow(X.signedA() - X.signedB())));
  add("s_addk_i32", SetsSCC | ReadsOld | Imm16,
      FN(X.withOverflow(SignExtend64<32>(X.D) + X.signedA())));
  add("s_lshl1_add_u32", SetsSCC, FN(X.withCarry((X.A << 1) + X.B)));
  add("s_lshl2_add_u32", SetsSCC, FN(X.withCarry((X.A << 2) + X.B)));
  add("s_lshl3_add_u32", SetsSCC, FN(X.withCarry((X.A << 3) + X.B)));
  add("s_lshl4_add_u32", SetsSCC, FN(X.withCarry((X.A << 4) + X.B)));
  add("s_mul_i32", None, FN(X.A * X.B));
  add("s_mulk_i32", ReadsOld | Imm16, FN(X.D * X.A));
  add("s_mul_hi_u32", None, FN(X.A * X.B >> 32));
  add("s_mul_hi_i32", None, FN(X.signedA() * X.signedB() >> 32));
  add("s_min_u32", SetsSCC, FN(X.choose(X.A < X.B)));
  add("s_max_u32", SetsSCC, FN(X.choose(X.A > X.B)));
  add("s_min_i32", SetsSCC, FN(X.choose(X.signedA() < X.signedB())));
  add("s_max_i32", SetsSCC, FN(X.choose(X.signedA() > X.signedB())));
  add("s_abs_i32", NonZero, FN(std::abs(X.signedA())));
  add("s_absdiff_i32", NonZero, FN(std::abs(SignExtend64<32>(X.A - X.B))));
}

void ScalarTable::addLogic() {
  auto AddLogic = [&](StringRef Name, Function Compute) {
    add("s_" + Name + "_b*", NonZero, Compute);
    add("s_" + Name + "_saveexec_b64", NonZero | SaveExec, Compute);
    add("s_" + Name + "_wrexec_b64", NonZero | SaveExec | CopyExec, Compute);
  };
  AddLogic("and", FN(X.A & X.B));
  AddLogic("or", FN(X.A | X.B));
  AddLogic("xor", FN(X.A ^ X.B));
  AddLogic("nand", FN(~(X.A & X.B)));
  AddLogic("nor", FN(~(X.A | X.B)));
  AddLogic("xnor", FN(~(X.A ^ X.B)));
  AddLogic("andn1", FN(~X.A & X.B));
  AddLogic("andn2", FN(X.A & ~X.B));
  AddLogic("orn1", FN(~X.A | X.B));
  AddLogic("orn2", FN(X.A | ~X.B));
  add("s_not_b*", NonZero, FN(~X.A));
}

void ScalarTable::addBitOperations() {
  add("s_lshl_b*", NonZero, FN(X.A << X.shift()));
  add("s_lshr_b*", NonZero, FN(X.A >> X.shift()));
  add("s_ashr_i*", NonZero, FN(X.signedA() >> X.shift()));
  add("s_bfe_u*", NonZero, FN(extractField(X, /*Signed=*/false)));
  add("s_bfe_i*", NonZero, FN(extractField(X, /*Signed=*/true)));
  add("s_bfm_b*", None,
      FN(maskTrailingOnes<uint64_t>(X.A & (X.Bits - 1)) << X.shift()));
  add("s_brev_b*", None, FN(reverseBits(X.A) >> (64 - X.Bits)));
  add("s_bcnt0_i32_b*", NonZero, FN(popcount(X.notA())));
  add("s_bcnt1_i32_b*", NonZero, FN(popcount(X.A)));
  add("s_ff0_i32_b*", None, FN(findFirstOne(X.notA())));
  add("s_ff1_i32_b*", None, FN(findFirstOne(X.A)));
  add("s_flbit_i32_b*", None, FN(findLastOne(X.A, X.Bits)));
  add("s_flbit_i32 s_flbit_i32_i64", None,
      FN(findLastOne(X.signedA() < 0 ? X.notA() : X.A, X.Bits)));
  add("s_sext_i32_i8", None, FN(SignExtend64<8>(X.A)));
  add("s_sext_i32_i16", None, FN(SignExtend64<16>(X.A)));
  add("s_bitset0_b*", ReadsOld, FN(X.D & ~laneBit(X.A & (X.Bits - 1))));
  add("s_bitset1_b*", ReadsOld, FN(X.D | laneBit(X.A & (X.Bits - 1))));
  add("s_pack_ll_b32_b16", None, FN((X.A & 0xffff) | X.B << 16));
  add("s_pack_lh_b32_b16", None, FN((X.A & 0xffff) | (X.B & 0xffff0000)));
  add("s_pack_hh_b32_b16", None, FN(X.A >> 16 | (X.B & 0xffff0000)));
  add("s_wqm_b*", NonZero, FN(mapGroups(X.A, 4, 4)));
  add("s_quadmask_b*", NonZero, FN(mapGroups(X.A, 4, 1)));
  add("s_bitreplicate_b64_b32", None, FN(mapGroups(X.A, 1, 2)));
}

void ScalarTable::addComparisons() {
  auto AddCompare = [&](StringRef Name, Function Unsigned, Function Signed) {
    add("s_cmp_" + Name + "_u* s_cmpk_" + Name + "_u32", Compare, Unsigned);
    add("s_cmp_" + Name + "_i32", Compare, Signed);
    add("s_cmpk_" + Name + "_i32", Compare | Imm16, Signed);
  };
  AddCompare("eq", FN(X.A == X.B), FN(X.A == X.B));
  AddCompare("lg", FN(X.A != X.B), FN(X.A != X.B));
  AddCompare("lt", FN(X.A < X.B), FN(X.signedA() < X.signedB()));
  AddCompare("le", FN(X.A <= X.B), FN(X.signedA() <= X.signedB()));
  AddCompare("gt", FN(X.A > X.B), FN(X.signedA() > X.signedB()));
  AddCompare("ge", FN(X.A >= X.B), FN(X.signedA() >= X.signedB()));
  add("s_bitcmp0_b*", Compare, FN(~X.A >> X.shift() & 1));
  add("s_bitcmp1_b*", Compare, FN(X.A >> X.shift() & 1));
}

#undef FN

static void runScalar(Wave &W, const Instruction &I) {
  const ScalarOp &Op = *I.Scalar;
  ArrayRef<Operand> Sources =
      ArrayRef(I.Operands).drop_front(!(Op.Flags & Compare));
  uint32_t &SCC = *W.Regs.words(reg::SCC);
  Inputs X = {W.readScalar(Sources.front(), Op.Wide),
              Op.Flags & SaveExec ? W.exec()
                                  : W.readScalar(Sources.back(), Op.Wide),
              W.readScalar(I.Operands[0]), Op.Wide ? 64U : 32U, (SCC & 1) != 0};
  uint64_t Value = Op.Compute(X);
  if (Op.Flags & Compare) {
    SCC = Value;
    return;
  }

  RegRange Dest = I.Operands[0].Regs;
  if (Op.Flags & NonZero)
    SCC = (Dest.Count > 1 ? Value : Lo_32(Value)) != 0;
  else if (Op.Flags & SetsSCC)
    SCC = X.SCC;
  W.writeScalar(Dest,
                (Op.Flags & (SaveExec | CopyExec)) == SaveExec ? X.B : Value);
  if (Op.Flags & SaveExec)
    W.Regs.setPair(reg::Exec, Value);
}

bool cdnasim::bindScalar(Instruction &I) {
  static const ScalarTable Table;
  auto Found = Table.Ops.find(I.Mnemonic);
  if (Found == Table.Ops.end() || I.Operands.size() < 2)
    return false;
  const ScalarOp &Op = Found->second;
  if (!(Op.Flags & Compare) && !I.Operands[0].isReg())
    return false;
  I.Run = runScalar;
  I.Scalar = &Op;
  I.Kind = Unit::SALU;
  I.Pure = true;
  if (Op.Flags & Imm16)
    I.Operands.back().Int = SignExtend64<16>(I.imm16());
  // A literal is sign-extended for a signed 64-bit source.
  if (Operand &A = I.Operands[1]; StringRef(I.Mnemonic).ends_with("_i64") &&
                                  A.What == Operand::Kind::Literal) {
    A.What = Operand::Kind::Integer;
    A.Int = SignExtend64<32>(A.Int);
  }
  I.addOperands(Op.Flags & Compare ? 0 : 1);
  if (Op.Flags & ReadsOld)
    I.addRead(I.Operands[0]);
  if (Op.Flags & ReadsSCC)
    I.Reads.emplace_back(reg::SCC, 1);
  if (Op.Flags & (SetsSCC | NonZero | Compare))
    I.Writes.emplace_back(reg::SCC, 1);
  if (Op.Flags & SaveExec) {
    I.Reads.emplace_back(reg::Exec, 2);
    I.Writes.emplace_back(reg::Exec, 2);
  }
  return true;
}
