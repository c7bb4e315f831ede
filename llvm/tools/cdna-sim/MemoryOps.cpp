//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The table of memory instructions, and the order of their operands.
///
//===----------------------------------------------------------------------===//

#include "MemoryOps.h"
#include "Floats.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/Twine.h"
#include <algorithm>

using namespace llvm;
using namespace llvm::cdnasim;

using Space = MemoryOp::Space;
using Action = MemoryOp::Action;
using Half = MemoryOp::Half;
using Update = decltype(MemoryOp::Update);

namespace {
/// Has every combination of the parts of a name; the disassembler knows which
/// of them exist.
class MemoryTable {
public:
  MemoryTable() {
    addTransfers();
    addPairs();
    addIntegerAtomics<uint32_t>("", "32");
    addIntegerAtomics<uint64_t>("_x2", "64");
    addFloatAtomics<float, uint32_t>("_f32");
    addFloatAtomics<double, uint64_t>("_f64");
    addPackedAtomic<decodeHalf, encodeHalf>("pk_add", "_f16");
    addPackedAtomic<decodeBFloat, encodeBFloat>("pk_add", "_bf16");
  }

  StringMap<MemoryOp> Ops;

private:
  void add(const Twine &Name, Space Where, MemoryOp Op) {
    Op.Where = Where;
    Ops[Name.str()] = Op;
  }
  void addVector(const Twine &Name, const MemoryOp &Op) {
    add("flat_" + Name, Space::Flat, Op);
    add("global_" + Name, Space::Global, Op);
    add("scratch_" + Name, Space::Scratch, Op);
    add("buffer_" + Name, Space::Buffer, Op);
  }
  void addTransfer(Action What, const Twine &Name, const Twine &LDSName,
                   unsigned Bytes, bool Signed = false, Half Part = Half::None);
  void addAtomic(const Twine &Name, StringRef LDSName, const Twine &LDSType,
                 unsigned Bytes, Update Compute);
  void addTransfers();
  void addPairs();
  template <typename T>
  void addIntegerAtomics(StringRef Suffix, StringRef Bits);
  template <typename T, typename Bits> void addFloatAtomics(StringRef Type);
  template <auto Decode, auto Encode>
  void addPackedAtomic(StringRef Name, StringRef Type);
};
} // namespace

void MemoryTable::addTransfer(Action What, const Twine &Name,
                              const Twine &LDSName, unsigned Bytes, bool Signed,
                              Half Part) {
  MemoryOp Op = {Space::Flat, What, Bytes, Signed, Part};
  bool Loads = What == Action::Load;
  addVector((Loads ? "load_" : "store_") + Name, Op);
  add((Loads ? "ds_read_" : "ds_write_") + LDSName, Space::LDS, Op);
  if (Loads && Part == Half::None) {
    add("global_load_lds_" + Name, Space::Global, Op);
    add("scratch_load_lds_" + Name, Space::Scratch, Op);
  }
}

void MemoryTable::addTransfers() {
  for (auto [Suffix, Part] : {std::pair<StringRef, Half>("", Half::None),
                              {"_d16", Half::Low},
                              {"_d16_hi", Half::High}}) {
    addTransfer(Action::Load, "ubyte" + Suffix, "u8" + Suffix, 1, false, Part);
    addTransfer(Action::Load, "sbyte" + Suffix, "i8" + Suffix, 1, true, Part);
    addTransfer(Action::Load, (Suffix.empty() ? "ushort" : "short") + Suffix,
                "u16" + Suffix, 2, false, Part);
    addTransfer(Action::Store, "byte" + Suffix, "b8" + Suffix, 1, false, Part);
    addTransfer(Action::Store, "short" + Suffix, "b16" + Suffix, 2, false,
                Part);
  }
  addTransfer(Action::Load, "sshort", "i16", 2, true);
  for (unsigned Words : {1, 2, 3, 4, 8, 16}) {
    std::string Name = Words == 1 ? "dword" : "dwordx" + std::to_string(Words);
    for (Action What : {Action::Load, Action::Store})
      if (Words <= 4)
        addTransfer(What, Name, "b" + Twine(32 * Words), 4 * Words);
    add("s_load_" + Name, Space::Scalar, {{}, Action::Load, 4 * Words});
    add("s_buffer_load_" + Name, Space::ScalarBuffer,
        {{}, Action::Load, 4 * Words});
  }
  for (Action What : {Action::Load, Action::Store}) {
    MemoryOp Op = {{}, What};
    Op.AddsLane = true;
    add(What == Action::Load ? "ds_read_addtid_b32" : "ds_write_addtid_b32",
        Space::LDS, Op);
  }
  for (unsigned Bits : {4, 6, 8, 16}) {
    MemoryOp Op = {{}, Action::Load, Bits == 6 ? 12U : 8U};
    Op.TransposedBits = Bits;
    add("ds_read_b" + Twine(8 * Op.Bytes) + "_tr_b" + Twine(Bits), Space::LDS,
        Op);
  }
}

void MemoryTable::addPairs() {
  for (unsigned Bytes : {4, 8}) {
    for (StringRef Stride : {"", "st64"}) {
      auto Add = [&](StringRef Name, Action What, StringRef Returns) {
        MemoryOp Op = {{}, What, Bytes};
        Op.PairStride = Stride.empty() ? Bytes : 64 * Bytes;
        add(Name + Stride + Returns + "_b" + Twine(8 * Bytes), Space::LDS, Op);
      };
      Add("ds_read2", Action::Load, "");
      Add("ds_write2", Action::Store, "");
      Add("ds_wrxchg2", Action::Atomic, "_rtn");
    }
  }
}

void MemoryTable::addAtomic(const Twine &Name, StringRef LDSName,
                            const Twine &LDSType, unsigned Bytes,
                            Update Compute) {
  MemoryOp Op = {{}, Action::Atomic, Bytes};
  Op.Update = Compute;
  addVector("atomic_" + Name, Op);
  add("ds_" + LDSName + LDSType, Space::LDS, Op);
  add("ds_" + LDSName + "_rtn" + LDSType, Space::LDS, Op);
}

#define FN(Value)                                                              \
  [](uint64_t Old, uint64_t A, [[maybe_unused]] uint64_t B) -> uint64_t {      \
    return Value;                                                              \
  }

template <typename T>
void MemoryTable::addIntegerAtomics(StringRef Suffix, StringRef Bits) {
  using Signed = std::make_signed_t<T>;
  auto Add = [&](StringRef Name, StringRef LDSName, StringRef Type,
                 Update Compute) {
    addAtomic(Name + Suffix, LDSName, Type + Bits, sizeof(T), Compute);
  };
  Add("swap", "wrxchg", "_b", nullptr);
  Add("cmpswap", "cmpst", "_b", FN(Old == B ? A : Old));
  Add("add", "add", "_u", FN(Old + A));
  Add("sub", "sub", "_u", FN(Old - A));
  Add("rsub", "rsub", "_u", FN(A - Old));
  Add("umin", "min", "_u", FN(std::min(Old, A)));
  Add("umax", "max", "_u", FN(std::max(Old, A)));
  Add("smin", "min", "_i", FN(std::min<Signed>(Old, A)));
  Add("smax", "max", "_i", FN(std::max<Signed>(Old, A)));
  Add("and", "and", "_b", FN(Old & A));
  Add("or", "or", "_b", FN(Old | A));
  Add("xor", "xor", "_b", FN(Old ^ A));
  Add("mskor", "mskor", "_b", FN((Old & ~A) | B));
  Add("inc", "inc", "_u", FN(Old >= A ? 0 : Old + 1));
  Add("dec", "dec", "_u", FN(Old == 0 || Old > A ? A : Old - 1));
}

template <typename T, typename Bits>
void MemoryTable::addFloatAtomics(StringRef Type) {
  static constexpr auto Get = [](uint64_t V) { return bit_cast<T>(Bits(V)); };
  auto Add = [&](StringRef Name, Update Compute) {
    addAtomic(Name + Type, Name, Type, sizeof(T), Compute);
  };
  Add("add", FN(sizeof(T) == 4 ? encodeFloat(Get(Old) + Get(A))
                               : encodeDouble(Get(Old) + Get(A))));
  Add("min", FN(Get(A) < Get(Old) || std::isnan(Get(Old)) ? A : Old));
  Add("max", FN(Get(A) > Get(Old) || std::isnan(Get(Old)) ? A : Old));
  Add("cmpst", FN(Get(Old) == Get(B) ? A : Old));
}

template <auto Decode, auto Encode>
void MemoryTable::addPackedAtomic(StringRef Name, StringRef Type) {
  addAtomic(Name + Type, Name, Type, 4,
            FN(Encode(Decode(Old) + Decode(A)) |
               Encode(Decode(Old >> 16) + Decode(A >> 16)) << 16));
}

#undef FN

/// The meaning of each operand that the assembly syntax gives \p I.
static SmallVector<unsigned> getOperandOrder(const Instruction &I,
                                             const MemoryOp &Op) {
  if (Op.Where >= Space::Scalar)
    return {MemoryOp::Result, MemoryOp::Base, MemoryOp::ScalarOffset};
  SmallVector<unsigned> Order;
  bool Loads = Op.What == Action::Load;
  if (Op.AddsLane)
    return {Loads ? MemoryOp::Result : MemoryOp::Data};
  if (Op.Where == Space::Buffer) {
    if (!I.Mods.ToLDS)
      Order.push_back(Loads ? MemoryOp::Result : MemoryOp::Data);
    Order.append({MemoryOp::Address, MemoryOp::Base, MemoryOp::ScalarOffset});
    return Order;
  }
  if (Loads ? !I.Mods.ToLDS : Op.What == Action::Atomic && I.Mods.Returns)
    Order.push_back(MemoryOp::Result);
  Order.push_back(MemoryOp::Address);
  if (!Loads)
    Order.push_back(MemoryOp::Data);
  if (Op.Where == Space::LDS && Order.size() < I.Operands.size())
    Order.push_back(MemoryOp::Data1);
  if (Op.Where == Space::Global || Op.Where == Space::Scratch)
    Order.push_back(MemoryOp::Base);
  return Order;
}

bool cdnasim::bindMemory(Instruction &I) {
  static const MemoryTable Table;
  auto Found = Table.Ops.find(I.Mnemonic);
  if (Found == Table.Ops.end())
    return false;
  const MemoryOp &Op = Found->second;
  StringRef Name = I.Mnemonic;
  I.Mods.ToLDS |= Name.contains("_load_lds_");
  I.Mods.Returns |= Name.contains("_rtn_");
  SmallVector<unsigned> Order = getOperandOrder(I, Op);
  if (Order.size() != I.Operands.size() ||
      (I.Mods.ToLDS && Op.What != Action::Load))
    return false;

  SmallVector<Operand, 4> Ops(MemoryOp::NumOperands);
  for (auto [Index, Given] : zip_equal(Order, I.Operands))
    Ops[Index] = Given;
  RegRange &Data = Ops[MemoryOp::Data].Regs;
  if (Name.contains("_cmpst_")) {
    std::swap(Ops[MemoryOp::Data], Ops[MemoryOp::Data1]);
  } else if (Name.contains("_cmpswap")) {
    Data.Count /= 2;
    Ops[MemoryOp::Data1] = Ops[MemoryOp::Data];
    Ops[MemoryOp::Data1].Regs.First += Data.Count;
  }
  if (Op.Where == Space::Buffer && Op.What == Action::Atomic && I.Mods.Returns)
    Ops[MemoryOp::Result] = Ops[MemoryOp::Data];
  if (Op.AddsLane)
    Ops[MemoryOp::Base] = {Operand::Kind::Register, {reg::M0, 1}};
  I.Operands = std::move(Ops);

  bool IsScalar = Op.Where >= Space::Scalar;
  I.Run = IsScalar ? runScalarLoad : runVectorMemory;
  I.Memory = &Op;
  I.Kind = IsScalar                 ? Unit::SMem
           : Op.Where == Space::LDS ? Unit::LDS
                                    : Unit::VMem;
  I.addOperands(1);
  if (I.Mods.ToLDS)
    I.Reads.emplace_back(reg::M0, 1);
  return true;
}
