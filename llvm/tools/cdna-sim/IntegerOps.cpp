//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The vector ALU's moves, integer arithmetic and bit operations.
///
//===----------------------------------------------------------------------===//

#include "VectorOps.h"
#include <cstdlib>

using namespace llvm;
using namespace llvm::cdnasim;
using namespace llvm::cdnasim::types;

using u32 = uint32_t;
using u64 = uint64_t;
using i64 = int64_t;

static void addMoves(VectorTable &T) {
  T.add<U32(U32)>(
      "v_mov_b32 v_accvgpr_read_b32 v_accvgpr_write_b32 v_accvgpr_mov_b32",
      [](u32 A) { return A; });
  T.add<U64(U64)>("v_mov_b64", [](u64 A) { return A; });
  T.add<U32(U32, U32, Bit)>(
      "v_cndmask_b32", [](u32 A, u32 B, u32 Take) { return Take ? B : A; });
  T.add<U64(V2B32, V2B32, Context)>("v_pk_mov_b32", [](u64 A, u64 B,
                                                       const LaneContext &C) {
    return Make_64(B >> (C.Mods.OpSel & 2) * 16, A >> (C.Mods.OpSel & 1) * 32);
  });
}

/// Minimum, maximum and median, which every width and sign has.
template <typename Int>
static void addOrdering(VectorTable &T, StringRef Suffix) {
  unsigned Flags = VectorOp::KeepsOtherHalf;
  T.add<Int(Int, Int)>("v_min" + Suffix,
                       [](auto A, auto B) { return std::min(A, B); });
  T.add<Int(Int, Int)>("v_max" + Suffix,
                       [](auto A, auto B) { return std::max(A, B); });
  T.add<Int(Int, Int, Int)>(
      "v_min3" + Suffix,
      [](auto A, auto B, auto C) { return std::min(std::min(A, B), C); },
      Flags);
  T.add<Int(Int, Int, Int)>(
      "v_max3" + Suffix,
      [](auto A, auto B, auto C) { return std::max(std::max(A, B), C); },
      Flags);
  T.add<Int(Int, Int, Int)>(
      "v_med3" + Suffix,
      [](auto A, auto B, auto C) {
        return std::max(std::min(A, B), std::min(std::max(A, B), C));
      },
      Flags);
}

template <typename Int>
static void addAddition(VectorTable &T, StringRef Suffix,
                        unsigned Flags = VectorOp::Plain) {
  using Sum = Clamped<Int>;
  T.add<Sum(Int, Int)>(
      "v_add" + Suffix, [](i64 A, i64 B) { return A + B; }, Flags);
  T.add<Sum(Int, Int)>(
      "v_sub" + Suffix, [](i64 A, i64 B) { return A - B; }, Flags);
  if constexpr (std::is_unsigned_v<typename Int::Value>)
    T.add<Sum(Int, Int)>("v_subrev" + Suffix,
                         [](i64 A, i64 B) { return B - A; });
}

static std::pair<i64, bool> withCarry(i64 Sum) {
  return {Sum, !isUInt<32>(Sum)};
}

static void addSums(VectorTable &T) {
  addAddition<U32>(T, "_u32");
  addAddition<I32>(T, "_i32");
  addAddition<U16>(T, "_u16");
  addAddition<I16>(T, "_i16", VectorOp::KeepsOtherHalf);
  using Carry = Flagged<Clamped<U32>>;
  T.add<Carry(U32, U32)>("v_add_co_u32",
                         [](i64 A, i64 B) { return withCarry(A + B); });
  T.add<Carry(U32, U32)>("v_sub_co_u32",
                         [](i64 A, i64 B) { return withCarry(A - B); });
  T.add<Carry(U32, U32)>("v_subrev_co_u32",
                         [](i64 A, i64 B) { return withCarry(B - A); });
  T.add<Carry(U32, U32, Bit)>("v_addc_co_u32", [](i64 A, i64 B, i64 C) {
    return withCarry(A + B + C);
  });
  T.add<Carry(U32, U32, Bit)>("v_subb_co_u32", [](i64 A, i64 B, i64 C) {
    return withCarry(A - B - C);
  });
  T.add<Carry(U32, U32, Bit)>("v_subbrev_co_u32", [](i64 A, i64 B, i64 C) {
    return withCarry(B - A - C);
  });

  using Three = U32(U32, U32, U32);
  T.add<Three>("v_add3_u32", [](u32 A, u32 B, u32 C) { return A + B + C; });
  T.add<Three>("v_xad_u32", [](u32 A, u32 B, u32 C) { return (A ^ B) + C; });
  T.add<Three>("v_lshl_add_u32",
               [](u32 A, u32 B, u32 C) { return (A << B % 32) + C; });
  T.add<Three>("v_add_lshl_u32",
               [](u32 A, u32 B, u32 C) { return (A + B) << C % 32; });
  T.add<U64(U64, U32, U64)>(
      "v_lshl_add_u64", [](u64 A, u32 B, u64 C) { return (A << B % 8) + C; });
}

static i64 multiplyI24(u32 A, u32 B) {
  return SignExtend64<24>(A) * SignExtend64<24>(B);
}
static i64 multiplyU24(u32 A, u32 B) {
  return i64(A & 0xffffff) * (B & 0xffffff);
}

static void addProducts(VectorTable &T) {
  T.add<U32(U32, U32)>("v_mul_lo_u32", [](u32 A, u32 B) { return A * B; });
  T.add<U32(U32, U32)>("v_mul_hi_u32",
                       [](u64 A, u64 B) { return A * B >> 32; });
  T.add<U32(I32, I32)>("v_mul_hi_i32",
                       [](i64 A, i64 B) { return A * B >> 32; });
  T.add<U16(U16, U16)>("v_mul_lo_u16", [](u32 A, u32 B) { return A * B; });
  T.add<Clamped<I32>(U32, U32)>("v_mul_i32_i24",
                                [](u32 A, u32 B) { return multiplyI24(A, B); });
  T.add<Clamped<U32>(U32, U32)>("v_mul_u32_u24",
                                [](u32 A, u32 B) { return multiplyU24(A, B); });
  T.add<U32(U32, U32)>("v_mul_hi_i32_i24",
                       [](u32 A, u32 B) { return multiplyI24(A, B) >> 32; });
  T.add<U32(U32, U32)>("v_mul_hi_u32_u24",
                       [](u32 A, u32 B) { return multiplyU24(A, B) >> 32; });
  T.add<Clamped<I32>(U32, U32, I32)>("v_mad_i32_i24", [](u32 A, u32 B, i64 C) {
    return multiplyI24(A, B) + C;
  });
  T.add<Clamped<U32>(U32, U32, U32)>("v_mad_u32_u24", [](u32 A, u32 B, i64 C) {
    return multiplyU24(A, B) + C;
  });

  auto MultiplyAdd = [](i64 A, i64 B, i64 C) { return A * B + C; };
  T.add<Clamped<U16>(U16, U16, U16)>("v_mad_legacy_u16", MultiplyAdd);
  T.add<Clamped<I16>(I16, I16, I16)>("v_mad_legacy_i16", MultiplyAdd);
  T.derive("v_mad_u16", "v_mad_legacy_u16", VectorOp::KeepsOtherHalf);
  T.derive("v_mad_i16", "v_mad_legacy_i16", VectorOp::KeepsOtherHalf);
  T.add<Clamped<U32>(U16, U16, U32)>("v_mad_u32_u16", MultiplyAdd);
  T.add<Clamped<I32>(I16, I16, I32)>("v_mad_i32_i16", MultiplyAdd);
  T.add<Flagged<U64>(U32, U32, U64)>("v_mad_u64_u32", [](u64 A, u64 B, u64 C) {
    return std::pair(A * B + C, A * B + C < C);
  });
  // The flag is bit 64 of the exact sum.
  T.add<Flagged<I64>(I32, I32, I64)>("v_mad_i64_i32", [](i64 A, i64 B, i64 C) {
    i64 Sum = 0;
    bool Overflows = AddOverflow(A * B, C, Sum);
    return std::pair(Sum, (Sum < 0) != Overflows);
  });
}

template <unsigned Width, bool Signed>
static i64 getElement(u32 Packed, unsigned Index) {
  u32 Bits = Packed >> Index * Width & maskTrailingOnes<u32>(Width);
  return Signed ? SignExtend64<Width>(Bits) : Bits;
}

template <unsigned Width, typename Sum>
static void addDot(VectorTable &T, StringRef Suffix) {
  constexpr bool Signed = std::is_signed_v<typename Sum::Value>;
  std::string Name = "v_dot" + std::to_string(32 / Width);
  T.add<Clamped<Sum>(U32, U32, Sum)>(Name + Suffix, [](u32 A, u32 B, i64 C) {
    for (unsigned N = 0; N < 32 / Width; ++N)
      C += getElement<Width, Signed>(A, N) * getElement<Width, Signed>(B, N);
    return C;
  });
  if (Signed)
    T.derive(Name + "c" + Suffix, Name + Suffix, VectorOp::Accumulates);
}

template <unsigned Width>
static i64 sumDifferences(u32 A, u32 B, bool SkipZeros = false) {
  i64 Sum = 0;
  for (unsigned N = 0; N < 32 / Width; ++N)
    if (i64 Reference = getElement<Width, false>(B, N); Reference || !SkipZeros)
      Sum += std::abs(getElement<Width, false>(A, N) - Reference);
  return Sum;
}

static void addReductions(VectorTable &T) {
  addDot<16, I32>(T, "_i32_i16");
  addDot<16, U32>(T, "_u32_u16");
  addDot<8, I32>(T, "_i32_i8");
  addDot<8, U32>(T, "_u32_u8");
  addDot<4, I32>(T, "_i32_i4");
  addDot<4, U32>(T, "_u32_u4");
  using Sad = Clamped<U32>(U32, U32, U32);
  T.add<Sad>("v_sad_u8",
             [](u32 A, u32 B, i64 C) { return sumDifferences<8>(A, B) + C; });
  T.add<Sad>("v_sad_hi_u8", [](u32 A, u32 B, i64 C) {
    return (sumDifferences<8>(A, B) << 16) + C;
  });
  T.add<Sad>("v_msad_u8", [](u32 A, u32 B, i64 C) {
    return sumDifferences<8>(A, B, /*SkipZeros=*/true) + C;
  });
  T.add<Sad>("v_sad_u16",
             [](u32 A, u32 B, i64 C) { return sumDifferences<16>(A, B) + C; });
  T.add<Sad>("v_sad_u32",
             [](i64 A, i64 B, i64 C) { return std::abs(A - B) + C; });
  T.add<U32(U32, U32, U32)>("v_lerp_u8", [](u32 A, u32 B, u32 C) {
    u32 Result = 0;
    for (unsigned N = 0; N < 4; ++N)
      Result |= (getElement<8, false>(A, N) + getElement<8, false>(B, N) +
                 (C >> 8 * N & 1)) /
                    2
                << 8 * N;
    return Result;
  });
}

template <typename Unsigned, typename Signed>
static void addShifts(VectorTable &T) {
  constexpr unsigned Bits = 8 * sizeof(typename Unsigned::Value);
  using Count = std::conditional_t<Bits == 16, U16, U32>;
  auto ShiftRight = [](u32 N, auto A) { return A >> N % Bits; };
  T.add<Unsigned(Count, Unsigned)>("v_lshlrev_b" + Twine(Bits),
                                   [](u32 N, auto A) { return A << N % Bits; });
  T.add<Unsigned(Count, Unsigned)>("v_lshrrev_b" + Twine(Bits), ShiftRight);
  T.add<Signed(Count, Signed)>("v_ashrrev_i" + Twine(Bits), ShiftRight);
}

static u32 permuteBytes(u32 High, u32 Low, u32 Selectors) {
  u64 Bytes = Make_64(High, Low);
  u32 Result = 0;
  for (unsigned N = 0; N < 32; N += 8) {
    unsigned Selector = Selectors >> N & 0xff;
    u32 Byte = Selector == 12 ? 0 : 0xff;
    if (Selector < 8)
      Byte = Bytes >> 8 * Selector & 0xff;
    else if (Selector < 12)
      Byte *= Bytes >> (16 * (Selector - 8) + 15) & 1;
    Result |= Byte << N;
  }
  return Result;
}

static u32 applyTruthTable(u32 A, u32 B, u32 C, unsigned Table) {
  u32 Result = 0;
  for (unsigned Row = 0; Row < 8; ++Row)
    if (Table >> Row & 1)
      Result |= (Row & 4 ? A : ~A) & (Row & 2 ? B : ~B) & (Row & 1 ? C : ~C);
  return Result;
}

static void addLogic(VectorTable &T) {
  using Two = U32(U32, U32);
  using Three = U32(U32, U32, U32);
  T.add<U32(U32)>("v_not_b32", [](u32 A) { return ~A; });
  T.add<Two>("v_and_b32", [](u32 A, u32 B) { return A & B; });
  T.add<Two>("v_or_b32", [](u32 A, u32 B) { return A | B; });
  T.add<Two>("v_xor_b32", [](u32 A, u32 B) { return A ^ B; });
  T.add<Two>("v_xnor_b32", [](u32 A, u32 B) { return ~(A ^ B); });
  T.add<Three>("v_or3_b32", [](u32 A, u32 B, u32 C) { return A | B | C; });
  T.add<Three>("v_and_or_b32", [](u32 A, u32 B, u32 C) { return (A & B) | C; });
  T.add<Three>("v_lshl_or_b32",
               [](u32 A, u32 B, u32 C) { return A << B % 32 | C; });
  T.add<Three>("v_bfi_b32",
               [](u32 A, u32 B, u32 C) { return (A & B) | (~A & C); });
  auto BitOp = [](u32 A, u32 B, u32 C, const LaneContext &X) {
    return applyTruthTable(A, B, C, X.Mods.TruthTable);
  };
  T.add<U32(U32, U32, U32, Context)>("v_bitop3_b32", BitOp);
  T.add<U16(U16, U16, U16, Context)>("v_bitop3_b16", BitOp,
                                     VectorOp::KeepsOtherHalf);
}

static void addBitFields(VectorTable &T) {
  using Three = U32(U32, U32, U32);
  T.add<Three>("v_bfe_u32", [](u32 A, u32 B, u32 C) {
    return A >> B % 32 & ((1U << C % 32) - 1);
  });
  T.add<I32(I32, U32, U32)>("v_bfe_i32", [](int32_t A, u32 B, u32 C) {
    return C % 32 ? SignExtend32(A >> B % 32, C % 32) : 0;
  });
  T.add<U32(U32, U32)>(
      "v_bfm_b32", [](u32 A, u32 B) { return ((1U << A % 32) - 1) << B % 32; });
  T.add<Three>("v_alignbit_b32",
               [](u32 A, u32 B, u32 C) { return Make_64(A, B) >> C % 32; });
  T.add<Three>("v_alignbyte_b32",
               [](u32 A, u32 B, u32 C) { return Make_64(A, B) >> C % 4 * 8; });
  T.add<Three>("v_perm_b32",
               [](u32 A, u32 B, u32 C) { return permuteBytes(A, B, C); });
  T.add<U32(U32)>("v_bfrev_b32", [](u32 A) { return reverseBits(A); });
  T.add<U32(U32)>("v_ffbh_u32", [](u32 A) { return A ? countl_zero(A) : -1; });
  T.add<U32(U32)>("v_ffbl_b32", [](u32 A) { return A ? countr_zero(A) : -1; });
  T.add<U32(I32)>("v_ffbh_i32", [](int32_t A) {
    u32 Magnitude = A < 0 ? ~A : A;
    return Magnitude ? countl_zero(Magnitude) : -1;
  });
  T.add<U32(U32, U32)>("v_bcnt_u32_b32",
                       [](u32 A, u32 B) { return popcount(A) + B; });
  T.add<U32(U32, U32, LaneNumber)>(
      "v_mbcnt_lo_u32_b32", [](u64 A, u32 B, unsigned Lane) {
        return popcount(A & maskTrailingOnes<u64>(Lane)) + B;
      });
  T.add<U32(U32, U32, LaneNumber)>(
      "v_mbcnt_hi_u32_b32", [](u64 A, u32 B, unsigned Lane) {
        return popcount(A << 32 & maskTrailingOnes<u64>(Lane)) + B;
      });
  T.add<U32(U32)>("v_prng_b32", [](u32 A) { return getNextRandom(A); });
}

template <typename Int>
static void addIntegerComparisons(VectorTable &T, StringRef Suffix) {
  addComparisons<Int>(T, Suffix,
                      {"f", "lt", "eq", "le", "gt", "ne", "ge", "t"});
}

void cdnasim::addIntegerOps(VectorTable &Table) {
  addMoves(Table);
  addSums(Table);
  addProducts(Table);
  addReductions(Table);
  addLogic(Table);
  addBitFields(Table);
  addShifts<U16, I16>(Table);
  addShifts<U32, I32>(Table);
  addShifts<U64, I64>(Table);
  addOrdering<U16>(Table, "_u16");
  addOrdering<I16>(Table, "_i16");
  addOrdering<U32>(Table, "_u32");
  addOrdering<I32>(Table, "_i32");
  addIntegerComparisons<U16>(Table, "_u16");
  addIntegerComparisons<I16>(Table, "_i16");
  addIntegerComparisons<U32>(Table, "_u32");
  addIntegerComparisons<I32>(Table, "_i32");
  addIntegerComparisons<U64>(Table, "_u64");
  addIntegerComparisons<I64>(Table, "_i64");
  for (StringRef Name :
       {"add_u16", "add_i16", "sub_u16", "sub_i16", "mul_lo_u16", "mad_u16",
        "mad_i16", "min_u16", "min_i16", "max_u16", "max_i16", "lshlrev_b16",
        "lshrrev_b16", "ashrrev_i16"})
    Table.derive("v_pk_" + Name, "v_" + Name, VectorOp::Packed);
}
