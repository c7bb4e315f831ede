//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The table of vector ALU instructions that work on each lane alone.
///
/// An entry is a signature and a function of one lane:
///
///   Table.add<F32(F32, I32)>("v_ldexp_f32", [](float A, int B) { ... });
///
/// The signature tells VectorALU.cpp how to fetch the operands and apply the
/// modifiers, SDWA, DPP and packing, so that no entry deals with those.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_VECTOROPS_H
#define LLVM_TOOLS_CDNA_SIM_VECTOROPS_H

#include "Floats.h"
#include "Instruction.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/MathExtras.h"
#include <algorithm>
#include <limits>
#include <utility>

namespace llvm::cdnasim {

enum class ValueType : uint8_t {
  None,
  Mask, ///< One bit of a scalar pair, as zero or one.
  B16,
  F16,
  BF16,
  B32,
  F32,
  V2F16,
  V2BF16,
  B64,
  V2B32,
  I64,
  F64,
};

/// What a lane's function may know besides its operands.
struct LaneContext {
  const Modifiers &Mods;
  unsigned Variant;
  bool IEEE;
  bool SaturateNarrowFloats;
  Chip Target;
};

/// The rows of a result: its low word, its high word and its flag.
using ResultRows = std::array<uint32_t, size_t(3) * NumLanes>;

struct VectorOp {
  enum Flag : uint16_t {
    Plain = 0,
    Accumulates = 1,    ///< The old result is the last source.
    KeepsOtherHalf = 2, ///< A 16-bit result leaves the rest of its register.
    Packed = 4,         ///< Runs on the low halves, then on the high halves.
    Mixed = 8,          ///< op_sel_hi makes an f32 source an f16.
    HighHalf = 16,      ///< The result goes to the high half.
    WritesExec = 32,
    ReadsVCC = 64,        ///< As a last source that the syntax leaves out.
    NoDenormals = 128,    ///< Flushes whatever the mode.
    KeepsDenormals = 256, ///< Does not, whatever the mode.
  };

  void (*Kernel)(const uint32_t *const *Sources, uint32_t *Result,
                 const LaneContext &Context);
  ValueType Result;
  bool HasFlag;
  std::array<ValueType, 5> Sources;
  unsigned Flags;
  /// Lets one function serve several instructions.
  unsigned Variant;
};

/// The types of signatures. Each moves a lane's value to and from rows of
/// words.
namespace types {
template <typename T, ValueType VT> struct Integer {
  static constexpr ValueType Type = VT;
  static constexpr bool HasFlag = false;
  using Value = T;
  static T load(const uint32_t *Row, unsigned Lane, const LaneContext &) {
    if constexpr (sizeof(T) == 8)
      return Make_64(Row[NumLanes + Lane], Row[Lane]);
    else
      return Row[Lane];
  }
  static void store(uint32_t *Word, T V, const LaneContext &) {
    *Word = static_cast<std::make_unsigned_t<T>>(V);
    if constexpr (sizeof(T) == 8)
      Word[NumLanes] = Hi_32(V);
  }
};

using Bit = Integer<uint32_t, ValueType::Mask>;
using U16 = Integer<uint16_t, ValueType::B16>;
using I16 = Integer<int16_t, ValueType::B16>;
using U32 = Integer<uint32_t, ValueType::B32>;
using I32 = Integer<int32_t, ValueType::B32>;
using U64 = Integer<uint64_t, ValueType::B64>;
using I64 = Integer<int64_t, ValueType::I64>;
// Floating-point operands taken as bits.
using Bits16 = Integer<uint16_t, ValueType::F16>;
using Bits32 = Integer<uint32_t, ValueType::F32>;
using Bits64 = Integer<uint64_t, ValueType::F64>;
using V2B32 = Integer<uint64_t, ValueType::V2B32>;
using V2F16 = Integer<uint32_t, ValueType::V2F16>;
using V2BF16 = Integer<uint32_t, ValueType::V2BF16>;

template <typename T, typename Raw, auto Decode, auto Encode> struct Real {
  static constexpr ValueType Type = Raw::Type;
  static constexpr bool HasFlag = false;
  using Value = T;
  using Bits = Raw;
  static T load(const uint32_t *Row, unsigned Lane, const LaneContext &C) {
    return Decode(Raw::load(Row, Lane, C));
  }
  static void store(uint32_t *Word, T V, const LaneContext &C) {
    if constexpr (Type == ValueType::F16)
      V = limitHalf(V, C.SaturateNarrowFloats);
    Raw::store(Word, Encode(V), C);
  }
};

inline float decodeFloat(uint32_t Bits) { return bit_cast<float>(Bits); }
inline double decodeDouble(uint64_t Bits) { return bit_cast<double>(Bits); }

/// Computed in double precision, and rounded once.
using F16 = Real<double, Bits16, decodeHalf, encodeHalf>;
using BF16 =
    Real<float, Integer<uint16_t, ValueType::BF16>, decodeBFloat, encodeBFloat>;
using F32 = Real<float, Bits32, decodeFloat, encodeFloat>;
using F64 = Real<double, Bits64, decodeDouble, encodeDouble>;

/// An integer result that saturates under the clamp modifier.
template <typename Int> struct Clamped : Int {
  using Value = int64_t;
  static void store(uint32_t *Word, int64_t V, const LaneContext &C) {
    using Limits = std::numeric_limits<typename Int::Value>;
    Int::store(
        Word,
        C.Mods.Clamp ? std::clamp<int64_t>(V, Limits::min(), Limits::max()) : V,
        C);
  }
};

/// A result with a second one, such as a carry, in a scalar pair.
template <typename Main> struct Flagged : Main {
  static constexpr bool HasFlag = true;
  using Value = std::pair<typename Main::Value, bool>;
  static void store(uint32_t *Word, Value V, const LaneContext &C) {
    Main::store(Word, V.first, C);
    Word[size_t(2) * NumLanes] = V.second;
  }
};

// These two stand for no operand, and come last.
struct Context {
  static constexpr ValueType Type = ValueType::None;
  static const LaneContext &load(const uint32_t *, unsigned,
                                 const LaneContext &C) {
    return C;
  }
};
struct LaneNumber {
  static constexpr ValueType Type = ValueType::None;
  static unsigned load(const uint32_t *, unsigned Lane, const LaneContext &) {
    return Lane;
  }
};
} // namespace types

class VectorTable {
public:
  /// Defines the instructions in \p Names, which spaces separate. \p Compute
  /// must be a lambda without captures.
  template <typename Signature, typename F>
  void add(const Twine &Names, F Compute, unsigned Flags = VectorOp::Plain,
           unsigned Variant = 0) {
    insert(Names, describe(static_cast<Signature *>(nullptr), Compute, Flags,
                           Variant));
  }

  /// Defines \p Names like \p Original, but with other flags.
  void derive(const Twine &Names, const Twine &Original, unsigned Flags);

  const VectorOp *find(StringRef Name) const;

private:
  template <typename R, typename... Args, typename F, size_t... Index>
  static void runLanes(F Compute, const uint32_t *const *Sources,
                       uint32_t *__restrict Result, const LaneContext &C,
                       std::index_sequence<Index...>) {
    for (unsigned Lane = 0; Lane < NumLanes; ++Lane)
      R::store(Result + Lane, Compute(Args::load(Sources[Index], Lane, C)...),
               C);
  }

  template <typename R, typename... Args, typename F>
  static VectorOp describe(R (*)(Args...), F Compute, unsigned Flags,
                           unsigned Variant) {
    static_assert(std::is_empty_v<F>);
    static const F Saved = Compute;
    auto Kernel = [](const uint32_t *const *Sources, uint32_t *Result,
                     const LaneContext &C) {
      runLanes<R, Args...>(Saved, Sources, Result, C,
                           std::index_sequence_for<Args...>());
    };
    return {Kernel, R::Type, R::HasFlag, {Args::Type...}, Flags, Variant};
  }

  void insert(const Twine &Names, const VectorOp &Op);

  StringMap<VectorOp> Ops;
};

void addIntegerOps(VectorTable &Table);
void addFloatOps(VectorTable &Table);
void addConversionOps(VectorTable &Table);

/// A comparison's variant is the set of relations for which it holds.
enum Relation : uint8_t { Less = 1, Equal = 2, Greater = 4, Unordered = 8 };

/// Defines v_cmp and v_cmpx for \p T. The predicates are in the order of their
/// sets of relations.
template <typename T>
void addComparisons(VectorTable &Table, StringRef Suffix,
                    std::initializer_list<StringRef> Predicates) {
  unsigned Variant = 0;
  for (StringRef Predicate : Predicates) {
    Table.add<types::Bit(T, T, types::Context)>(
        "v_cmp_" + Predicate + Suffix,
        [](auto A, auto B, const LaneContext &C) {
          unsigned Found =
              (A < B) * Less | (A == B) * Equal | (A > B) * Greater;
          return (C.Variant & (Found ? Found : unsigned(Unordered))) != 0;
        },
        VectorOp::Plain, Variant++);
    Table.derive("v_cmpx_" + Predicate + Suffix, "v_cmp_" + Predicate + Suffix,
                 VectorOp::WritesExec);
  }
}

/// The bits of the constant \p Op as an operand of type \p Type.
uint64_t getConstantBits(const Operand &Op, ValueType Type);

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_VECTOROPS_H
