//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs loads, stores and atomics: finds the bytes that each lane addresses,
/// checks them, and moves data together with its defined bits.
///
//===----------------------------------------------------------------------===//

#include "MemoryOps.h"
#include "Packing.h"
#include "Wave.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::cdnasim;

using Space = MemoryOp::Space;
using Action = MemoryOp::Action;
using Half = MemoryOp::Half;

/// Calls \p Use with \p Bytes, as a constant if it is a common size, so that a
/// memcpy or a memcmp in it needs no call.
template <typename F> static auto withSize(unsigned Bytes, F Use) {
  if (Bytes == 16)
    return Use(std::integral_constant<unsigned, 16>());
  if (Bytes == 8)
    return Use(std::integral_constant<unsigned, 8>());
  if (Bytes == 4)
    return Use(std::integral_constant<unsigned, 4>());
  return Use(Bytes);
}

static void copyBytes(void *To, const void *From, unsigned Bytes) {
  withSize(Bytes, [=](auto Size) {
    if (Size)
      memcpy(To, From, Size);
  });
}

static bool equalBytes(const void *A, const void *B, unsigned Bytes) {
  return withSize(Bytes, [=](auto Size) { return memcmp(A, B, Size) == 0; });
}

namespace {
/// The bytes that a lane addresses.
struct Place {
  uint8_t *Data = nullptr;
  /// Null in global memory, where everything is defined.
  uint8_t *Defined = nullptr;
  /// Fewer than asked for if a buffer descriptor's range cuts the access short.
  size_t Bytes = 0;
};

/// What one lane loads or stores.
struct Payload {
  std::array<uint32_t, 4> Data = {};
  std::array<uint32_t, 4> Defined = {~0U, ~0U, ~0U, ~0U};

  uint64_t value() const { return Make_64(Data[1], Data[0]); }
  bool isDefined(unsigned Bytes) const {
    return equalBytes(Defined.data(), Payload().Defined.data(), Bytes);
  }
};

struct BufferDescriptor {
  BufferDescriptor(const Wave &W, const Operand &Op) {
    const uint32_t *Words = W.Regs.words(Op.Regs.First);
    Base = Make_64(Words[1] & 0xffff, Words[0]);
    Stride = Words[1] >> 16 & 0x3fff;
    Swizzled = Words[1] >> 31;
    NumRecords = Words[2];
    AddsLane = Words[3] >> 23 & 1;
  }

  uint64_t Base;
  uint32_t Stride;
  uint32_t NumRecords;
  bool Swizzled;
  bool AddsLane;
};

class VectorAccess {
public:
  VectorAccess(Wave &W, const Instruction &I) : W(W), I(I), Op(*I.Memory) {}
  void run();

private:
  const Operand &operand(MemoryOp::OperandIndex Index) const {
    return I.Operands[Index];
  }
  uint64_t readAddress(unsigned Lane) const;
  Place findGlobal(unsigned Lane, uint64_t Address, unsigned Bytes) const;
  Place findScratch(unsigned Lane, uint32_t Offset) const;
  Place findLDS(unsigned Lane, uint32_t Address, unsigned Bytes);
  Place findInBuffer(unsigned Lane) const;
  Place find(unsigned Lane, bool Second);

  Payload readData(MemoryOp::OperandIndex Index, unsigned Lane) const;
  void load(unsigned Lane, Place From, Payload &Value);
  void store(unsigned Lane, Place To, const Payload &Value);
  void update(unsigned Lane, Place Where, Payload Value);
  void accessLane(unsigned Lane, bool Second);
  void finishLDSAccess(WaitCounts::Queue Queue, uint64_t Ticket);
  void transpose();
  void writeResults();

  Wave &W;
  const Instruction &I;
  const MemoryOp &Op;
  /// The scalar part of the address; for a buffer, less the descriptor's base.
  const uint64_t ScalarPart =
      W.readScalar(operand(Op.Where == Space::Buffer ? MemoryOp::ScalarOffset
                                                     : MemoryOp::Base)) &
      (Op.AddsLane ? 0xffff : ~uint64_t(0));
  LDSAccess Shared;
  /// The lanes that have loaded an undefined bit.
  LaneMask LoadedUndefined = 0;
  /// By address of a pair, then by lane.
  std::array<std::array<Payload, NumLanes>, 2> Results;
};
} // namespace

/// Out of line, so that its callers stay small enough to inline.
template <typename... Ts>
[[gnu::cold, gnu::noinline]] static void
reportAccess(const Wave &W, unsigned Lane, const char *Format, Ts... Values) {
  W.report(Check::OutOfBounds, Lane, formatv(Format, Values...));
}

static void reportOutside(const Wave &W, unsigned Lane, uint64_t Address,
                          unsigned Bytes) {
  const GlobalMemory::Buffer *Near = W.Group.D.Memory.findNearest(Address);
  if (!Near)
    return reportAccess(W, Lane, "{0} bytes at address {1:x} are in no buffer",
                        Bytes, Address);
  reportAccess(W, Lane,
               "{0} bytes at offset {1} are outside {2}, which has {3} bytes",
               Bytes, static_cast<int64_t>(Address - Near->Base),
               StringRef(Near->Name), Near->Bytes.size());
}

inline Place VectorAccess::findGlobal(unsigned Lane, uint64_t Address,
                                      unsigned Bytes) const {
  const GlobalMemory::Buffer *B = W.Group.D.Memory.findNearest(Address);
  if (!B || !fits(Address - B->Base, Bytes, B->Bytes.size())) {
    reportOutside(W, Lane, Address, Bytes);
    return {};
  }
  uint64_t Offset = Address - B->Base;
  if (Op.What != Action::Load && Offset < B->FirstWritable) {
    reportAccess(W, Lane, "a write at offset {0} of {1}, which is read-only",
                 Offset, StringRef(B->Name));
    return {};
  }
  return {B->Bytes.data() + Offset, nullptr, Bytes};
}

Place VectorAccess::findScratch(unsigned Lane, uint32_t Offset) const {
  size_t Size = W.Group.D.ScratchBytes;
  if (!fits(Offset, Op.Bytes, Size)) {
    reportAccess(W, Lane,
                 "{0} bytes at offset {1} are outside the lane's {2} bytes "
                 "of scratch",
                 Op.Bytes, static_cast<int32_t>(Offset), Size);
    return {};
  }
  size_t Index = Lane * Size + Offset;
  return {&W.Scratch.Data[Index], &W.Scratch.Defined[Index], Op.Bytes};
}

inline Place VectorAccess::findLDS(unsigned Lane, uint32_t Address,
                                   unsigned Bytes) {
  TrackedMemory &LDS = W.Group.LDS;
  if (!fits(Address, Bytes, LDS.Size)) {
    reportAccess(W, Lane,
                 "{0} bytes at LDS address {1:x} are outside the workgroup's "
                 "{2} bytes (--lds adds dynamic LDS)",
                 Bytes, Address, LDS.Size);
    return {};
  }
  Shared.Lanes |= laneBit(Lane);
  Shared.Address[Lane] = Address;
  Shared.Bytes = Bytes;
  return {&LDS.Data[Address], &LDS.Defined[Address], Bytes};
}

inline uint64_t VectorAccess::readAddress(unsigned Lane) const {
  RegRange Regs = operand(MemoryOp::Address).Regs;
  const uint32_t *Words = W.Regs.words(Regs.First) + Lane;
  return Make_64(Regs.Count > 1 ? Words[NumLanes] : 0,
                 Regs.Count ? Words[0] : 0);
}

Place VectorAccess::findInBuffer(unsigned Lane) const {
  BufferDescriptor Buffer(W, operand(MemoryOp::Base));
  uint64_t Given = readAddress(Lane);
  uint64_t Index = I.Mods.IdxEn ? Lo_32(Given) : 0;
  uint32_t Offset = I.Mods.Offset;
  if (I.Mods.OffEn)
    Offset += I.Mods.IdxEn ? Hi_32(Given) : Lo_32(Given);
  uint64_t Base = Buffer.Base + ScalarPart;

  if (Buffer.Swizzled || Buffer.AddsLane) {
    // Scratch interleaves the lanes, so a scalar offset counts the whole wave.
    if (Buffer.Swizzled && Buffer.AddsLane &&
        Base >> SlotBits == ScratchBase >> SlotBits)
      return findScratch(Lane,
                         Offset + static_cast<int32_t>(Base - ScratchBase) /
                                      int(NumLanes));
    W.report(Check::Unsupported, Lane, "only scratch may be a swizzled buffer");
    return {};
  }

  // The range check leaves out the scalar offset, and goes word by word.
  unsigned Bytes = Op.Bytes;
  if (I.Mods.IdxEn && Buffer.Stride) {
    Bytes = Index < Buffer.NumRecords ? Bytes : 0;
  } else if (!fits(Offset, Bytes, Buffer.NumRecords)) {
    bool Splits = Offset < Buffer.NumRecords && Op.What != Action::Atomic;
    Bytes = Splits ? alignDown(Buffer.NumRecords - Offset, 4) : 0;
  }
  return Bytes ? findGlobal(Lane, Base + Index * Buffer.Stride + Offset, Bytes)
               : Place();
}

Place VectorAccess::find(unsigned Lane, bool Second) {
  if (Op.Where == Space::Buffer)
    return findInBuffer(Lane);
  int64_t Offset = Second ? I.Mods.Offset1 : I.Mods.Offset;
  uint64_t Address = readAddress(Lane) + (Op.AddsLane ? 4 * Lane : 0) +
                     ScalarPart + Offset * std::max(Op.PairStride, 1U);
  bool IsFlat = Op.Where == Space::Flat;
  if (Op.Where == Space::LDS ||
      (IsFlat && Hi_32(Address) == Hi_32(SharedAperture)))
    return findLDS(Lane, Address, Op.Bytes);
  if (Op.Where == Space::Scratch ||
      (IsFlat && Hi_32(Address) == Hi_32(PrivateAperture)))
    return findScratch(Lane, Address);
  return findGlobal(Lane, Address, Op.Bytes);
}

Payload VectorAccess::readData(MemoryOp::OperandIndex Index,
                               unsigned Lane) const {
  Payload Value;
  RegRange Regs = operand(Index).Regs;
  unsigned Shift = Op.Part == Half::High ? 16 : 0;
  for (unsigned N = 0; N < Regs.Count; ++N) {
    Value.Data[N] = W.Regs.words(Regs.First + N)[Lane] >> Shift;
    Value.Defined[N] = W.Regs.getDefinedBits(Regs.First + N, Lane) >> Shift;
  }
  return Value;
}

/// \p Value must be as constructed.
inline void VectorAccess::load(unsigned Lane, Place From, Payload &Value) {
  copyBytes(Value.Data.data(), From.Data, From.Bytes);
  if (From.Defined &&
      !equalBytes(Value.Defined.data(), From.Defined, From.Bytes)) {
    copyBytes(Value.Defined.data(), From.Defined, From.Bytes);
    LoadedUndefined |= laneBit(Lane);
  }
  if (Op.Signed) {
    Value.Data[0] = SignExtend32(Value.Data[0], 8 * Op.Bytes);
    Value.Defined[0] = SignExtend32(Value.Defined[0], 8 * Op.Bytes);
  }
}

void VectorAccess::store(unsigned Lane, Place To, const Payload &Value) {
  if (!To.Defined) {
    if (!Value.isDefined(To.Bytes))
      W.report(Check::Uninitialized, Lane,
               "an uninitialised value is stored to memory");
    return copyBytes(To.Data, Value.Data.data(), To.Bytes);
  }
  if (Op.What != Action::Atomic &&
      equalBytes(To.Data, Value.Data.data(), To.Bytes) &&
      equalBytes(To.Defined, Value.Defined.data(), To.Bytes))
    Shared.Unchanged |= laneBit(Lane);
  copyBytes(To.Data, Value.Data.data(), To.Bytes);
  copyBytes(To.Defined, Value.Defined.data(), To.Bytes);
}

void VectorAccess::update(unsigned Lane, Place Where, Payload Value) {
  if (Op.Update) {
    Payload Old, Other = readData(MemoryOp::Data1, Lane);
    load(Lane, Where, Old);
    uint64_t New = Op.Update(Old.value(), Value.value(), Other.value());
    Value.Data = {Lo_32(New), Hi_32(New)};
    if (!Old.isDefined(Op.Bytes) || !Value.isDefined(Op.Bytes) ||
        !Other.isDefined(Op.Bytes))
      Value.Defined = {};
  }
  store(Lane, Where, Value);
}

void VectorAccess::accessLane(unsigned Lane, bool Second) {
  Place Where = find(Lane, Second);
  if (Op.What != Action::Store)
    load(Lane, Where, Results[Second][Lane]);
  if (I.Mods.ToLDS) {
    // Lanes fill LDS in order from m0, in slots of one word or four.
    unsigned Bytes = std::max(Op.Bytes, 4U);
    uint32_t Base = *W.Regs.words(reg::M0) &
                    (W.target() == Chip::GFX950 ? 0x3ffff : 0xffff);
    Place To = findLDS(Lane, Base + I.Mods.Offset + Lane * (Bytes > 4 ? 16 : 4),
                       Bytes);
    return store(Lane, To, Results[Second][Lane]);
  }
  if (Op.What == Action::Load)
    return;
  Payload Value = readData(Second ? MemoryOp::Data1 : MemoryOp::Data, Lane);
  if (Op.What == Action::Store)
    store(Lane, Where, Value);
  else
    update(Lane, Where, Value);
}

void VectorAccess::finishLDSAccess(WaitCounts::Queue Queue, uint64_t Ticket) {
  Shared.By = &I;
  Shared.Queue = Queue;
  Shared.Ticket = Ticket;
  if (Op.What == Action::Atomic)
    Shared.What = LDSAccess::Atomic;
  else if (Op.What == Action::Store || I.Mods.ToLDS)
    Shared.What = LDSAccess::Write;
  W.Group.Races.add(W, Shared);
  Shared.Lanes = Shared.Unchanged = 0;
}

/// Each 16 lanes read a matrix of 16 columns, row after row, and each lane
/// receives one column.
void VectorAccess::transpose() {
  std::array<Payload, NumLanes> Read = Results[0];
  forEachLane(~W.exec(), [&](unsigned Lane) { Read[Lane].Defined = {}; });
  if (LoadedUndefined || ~W.exec())
    LoadedUndefined = AllLanes;
  unsigned Bits = Op.TransposedBits, PerLane = 8 * Op.Bytes / Bits;
  for (unsigned Lane = 0; Lane < NumLanes; ++Lane) {
    Payload &To = Results[0][Lane];
    for (unsigned Row = 0; Row < PerLane; ++Row) {
      unsigned Index = Row * 16 + Lane % 16;
      const Payload &From = Read[Lane / 16 * 16 + Index / PerLane];
      setPacked(To.Data.data(), Bits, Row,
                getPacked(From.Data.data(), 1, Bits, Index % PerLane));
      setPacked(To.Defined.data(), Bits, Row,
                getPacked(From.Defined.data(), 1, Bits, Index % PerLane));
    }
  }
}

void VectorAccess::writeResults() {
  RegRange Dest = operand(MemoryOp::Result).Regs;
  unsigned WordsEach = divideCeil(Op.Bytes, 4);
  for (unsigned N = 0; N < Dest.Count; ++N) {
    unsigned Reg = Dest.First + N, Word = N % WordsEach;
    const std::array<Payload, NumLanes> &Loaded = Results[N / WordsEach];
    if (W.exec() == AllLanes && !LoadedUndefined && Op.Part == Half::None) {
      uint32_t *Words = W.Regs.words(Reg);
      for (unsigned Lane = 0; Lane < NumLanes; ++Lane)
        Words[Lane] = Loaded[Lane].Data[Word];
      W.Regs.markDefined(Reg, AllLanes);
      continue;
    }
    forEachLane(W.exec(), [&](unsigned Lane) {
      uint32_t Data = Loaded[Lane].Data[Word],
               Defined = Loaded[Lane].Defined[Word];
      if (Op.Part != Half::None) {
        unsigned Shift = Op.Part == Half::High ? 16 : 0;
        uint32_t Rest = ~(0xffffU << Shift);
        bool Clears = W.Group.D.Object.SRAMECC;
        Data = (Data << Shift & ~Rest) |
               (Clears ? 0 : W.Regs.words(Reg)[Lane] & Rest);
        Defined = (Defined << Shift & ~Rest) |
                  (Clears ? Rest : W.Regs.getDefinedBits(Reg, Lane) & Rest);
      }
      W.Regs.define(Reg, Lane, Data, Defined);
    });
  }
}

static void requireDefinedAddress(const Wave &W, const Instruction &I,
                                  LaneMask Lanes) {
  for (unsigned Index :
       {MemoryOp::Address, MemoryOp::Base, MemoryOp::ScalarOffset})
    W.requireDefined(I.Operands[Index].Regs, Lanes, "forms an address");
  if (I.Mods.ToLDS)
    W.requireDefined({reg::M0, 1}, Lanes, "forms an address");
}

void VectorAccess::run() {
  requireDefinedAddress(W, I, W.exec());
  std::unique_lock Guard(W.Group.D.Memory.AtomicLock, std::defer_lock);
  if (Op.What == Action::Atomic && Op.Where != Space::LDS)
    Guard.lock();

  WaitCounts::Queue Queue =
      I.Kind == Unit::LDS ? WaitCounts::LDS : WaitCounts::VMem;
  uint64_t Ticket = W.Waits.issue(Queue, I);
  for (unsigned Pass = 0; Pass < (Op.PairStride ? 2 : 1); ++Pass) {
    forEachLane(W.exec(), [&](unsigned Lane) { accessLane(Lane, Pass); });
    if (!Shared.Lanes)
      continue;
    // A flat access that reaches LDS counts in both queues.
    if (Op.Where == Space::Flat) {
      Queue = WaitCounts::LDS;
      Ticket = W.Waits.issue(Queue, I);
    }
    finishLDSAccess(Queue, Ticket);
  }
  if (Op.TransposedBits)
    transpose();
  writeResults();
}

void cdnasim::runVectorMemory(Wave &W, const Instruction &I) {
  VectorAccess(W, I).run();
}

void cdnasim::runScalarLoad(Wave &W, const Instruction &I) {
  unsigned Lane = W.firstLane();
  requireDefinedAddress(W, I, laneBit(Lane));
  const Operand &Base = I.Operands[MemoryOp::Base];
  const Operand &Extra = I.Operands[MemoryOp::ScalarOffset];
  uint64_t Offset =
      I.Mods.Offset + (Extra.isReg() ? W.readScalar(Extra) : Extra.Int);
  uint64_t Address = W.Regs.getPair(Base.Regs.First), Limit = ~uint64_t(0);
  if (I.Memory->Where == Space::ScalarBuffer) {
    BufferDescriptor Buffer(W, Base);
    Address = Buffer.Base;
    Limit = uint64_t(Buffer.NumRecords) * std::max(Buffer.Stride, 1U);
    Limit -= std::min(Limit, Offset);
  }
  Address = alignDown(Address + Offset, 4);

  RegRange Dest = I.Operands[MemoryOp::Result].Regs;
  const GlobalMemory::Buffer *B = W.Group.D.Memory.findNearest(Address);
  uint64_t Start = B ? Address - B->Base : 0;
  if (Limit && (!B || Start >= B->Bytes.size()))
    return reportOutside(W, Lane, Address, I.Memory->Bytes);
  for (uint64_t N = 0; N < Dest.Count; ++N) {
    // Compilers widen scalar loads, so bytes past the end are only undefined.
    uint32_t Value = 0, Defined = ~0U;
    if (4 * N < Limit) {
      ArrayRef<uint8_t> Bytes =
          B->Bytes
              .drop_front(std::min<uint64_t>(Start + 4 * N, B->Bytes.size()))
              .take_front(4);
      copyBytes(&Value, Bytes.data(), Bytes.size());
      Defined = maskTrailingOnes<uint32_t>(8 * Bytes.size());
    }
    W.Regs.define(Dest.First + N, 0, Value, Defined);
  }
  W.Waits.issue(WaitCounts::SMem, I);
}
