//===- GuardEdges.cpp - Turn accesses to tiles into buffer instructions ---===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each tile gets a buffer descriptor whose base is the tile's corner. A lane's
// offset from there does not change round the loop; only the base does, in
// scalar registers. A lane outside the view gets an offset beyond the
// descriptor's range, so that the hardware drops its stores and gives its loads
// zeros: no guard is a branch, and those of rows cost nothing inside the loop.
//
// An access is as wide as the layout allows without crossing the end of an
// axis. Like LLVM, we rely on HSA's unaligned access mode.
//
//===----------------------------------------------------------------------===//

#include "Chip.h"
#include "Emitter.h"
#include "Passes.h"
#include "View.h"

using namespace mlir;
using namespace mlir::cdna;
using arith::CmpIPredicate;

/// The last word of a raw buffer's descriptor: any valid data format will do.
static constexpr int64_t DescriptorFlags = 0x27000;
static constexpr int64_t OutOfRange = std::numeric_limits<int32_t>::min();

namespace {
/// Lowers the transfers on one tile, in program order.
class TileAccess {
public:
  explicit TileAccess(TileOp Tile);
  void lower(vector::TransferReadOp Read);
  void lower(vector::TransferWriteOp Write);

private:
  struct Dimension {
    Axis Dims;
    /// The tile's start within the outermost dimension's element, if offsets
    /// must be computed from there.
    Value Skew = nullptr;
    /// How many of the tile's indices are inside, unless all are.
    Value Limit = nullptr;
  };
  /// One dimension's share in an address. Null values are zero and true.
  struct Part {
    Value Bytes, Inside;
    int64_t ConstantBytes = 0;
  };

  Value size(AffineExpr E, Type T) { return B.size(E, View.getSymbols(), T); }
  Value offsetOf(const Axis &Dims, Value Index, Type T);
  Value placeDimension(unsigned Dim);
  Value bytesToEnd();
  Value descriptor(bool Clamped);
  bool mayOverrunRows() const;
  Part partOf(unsigned Dim, SplitIndex Index);
  Value address(VectorTransferOpInterface Transfer, int64_t Position);
  Value load(Value Offset, int64_t Length, bool Clamped);

  TileOp Tile;
  ViewOp View;
  Emitter B;
  Type Element;
  /// What a stride counts in an offset: bytes, or 1 if there is no memory.
  int64_t Unit;
  SmallVector<Dimension, 2> Dimensions;
  Value Corner;
  Value Descriptors[2];
  DenseMap<std::tuple<unsigned, Value, int64_t>, Part> Parts;
  DenseMap<std::tuple<Value, Value, int64_t>, Value> Addresses;
  DenseMap<std::pair<Value, int64_t>, Value> Loads;
};
} // namespace

TileAccess::TileAccess(TileOp Tile)
    : Tile(Tile), View(Tile.getView().getDefiningOp<ViewOp>()), B(Tile),
      Element(Tile.getType().getElementType()),
      Unit(View.getBase() ? bytesOf(Element) : 1) {
  Type I64 = B.getI64Type();
  Corner = B.add(size(View.getOffset().getResult(0) * Unit, I64),
                 offsetOf(Axis(View, BatchAxis), Tile.getBatch(), I64));
  for (unsigned Dim : {0, 1})
    Corner = B.add(Corner, placeDimension(Dim));
}

Value TileAccess::offsetOf(const Axis &Dims, Value Index, Type T) {
  Value Offset = B.constant(T, 0);
  for (size_t I = Dims.sizes().size(); I-- > 0;) {
    Value Digit = Index;
    if (I != 0) {
      Value Size =
          B.binary<arith::MaxUIOp>(size(Dims.sizes()[I], Index.getType()), 1);
      Digit = B.rem(Index, Size);
      Index = B.div(Index, Size);
    }
    Offset =
        B.add(Offset, B.mul(B.indexTo(T, Digit), size(Dims.strides()[I], T)));
  }
  return B.mul(Offset, Unit);
}

/// Returns the dimension's share in the offset of the tile's corner.
Value TileAccess::placeDimension(unsigned Dim) {
  Dimension &D = Dimensions.emplace_back(Dimension{Axis(View, RowAxis + Dim)});
  Value Origin = Dim ? Tile.getColumn() : Tile.getRow();
  int64_t Extent = Tile.getExtent()[Dim];
  Type Index = B.getIndexType();

  if (Tile.getType().getDimSize(Dim) != Extent)
    D.Limit = B.index(Extent);
  bool IsInterior = Dim == 1 && Tile.getInterior();
  std::optional<int64_t> Start = getConstantIntValue(Origin);
  std::optional<int64_t> Size = constantOf(D.Dims.size());
  // The grid has no tile past the end, but the last iteration over K may.
  bool StartsInside = Dim == 0 || !Tile.getMayStartOutside();
  bool IsWhole = Start && Size
                     ? *Start + Extent <= *Size
                     : StartsInside && isKnownMultiple(D.Dims.size(), Extent);
  if (!IsInterior && !IsWhole) {
    Value Left = B.sub(size(D.Dims.size(), Index), Origin);
    D.Limit = D.Limit ? B.binary<arith::MinSIOp>(Left, D.Limit) : Left;
  }
  if (D.Dims.isBroadcast())
    D.Limit = nullptr;

  if (!D.Dims.splitsAt(Extent)) {
    AffineExpr Inner = B.getAffineConstantExpr(1);
    for (AffineExpr Size : D.Dims.sizes().drop_front())
      Inner = product(Inner, Size);
    D.Skew = B.rem(Origin, B.binary<arith::MaxUIOp>(size(Inner, Index), 1));
    Origin = B.sub(Origin, D.Skew);
  }
  return offsetOf(D.Dims, Origin, B.getI64Type());
}

/// From the tile's corner to the end of the view's last element.
Value TileAccess::bytesToEnd() {
  AffineExpr End = View.getOffset().getResult(0) + 1;
  for (AxisId Id : {BatchAxis, RowAxis, ColumnAxis}) {
    Axis Dims(View, Id);
    for (auto [Size, Stride] : llvm::zip(Dims.sizes(), Dims.strides()))
      End = End + product(Size, Stride) - Stride;
  }
  Type I64 = B.getI64Type();
  Value Bytes = B.sub(size(End * Unit, I64), Corner);
  // There is no scalar 64-bit minimum.
  Value IsFar =
      B.compare(CmpIPredicate::ne, B.binary<arith::ShRUIOp>(Bytes, 31),
                B.constant(I64, 0));
  return B.select(IsFar, B.constant(I64, MaxBufferBytes), Bytes);
}

Value TileAccess::descriptor(bool Clamped) {
  Value &Descriptor = Descriptors[Clamped];
  if (Descriptor)
    return Descriptor;
  Type I64 = B.getI64Type();
  Value Range = Clamped ? bytesToEnd() : B.constant(I64, MaxBufferBytes);
  if (Tile.getInterior())
    Range = B.select(Tile.getInterior(), Range, B.constant(I64, 0));
  Value Base = LLVM::GEPOp::create(B, View.getBase().getType(), B.getI8Type(),
                                   View.getBase(), ValueRange{Corner});
  return Descriptor = ROCDL::MakeBufferRsrcOp::create(
             B, LLVM::LLVMPointerType::get(B.getContext(), /*addressSpace=*/8),
             Base, B.constant(B.getI16Type(), 0), Range,
             B.constant(B.getI32Type(), DescriptorFlags));
}

/// Whether a load may run past the last row. What it finds there reaches only
/// results that are dropped, so it need only stop at the buffer's end. The
/// hardware stops by whole words, which loses nothing if at least one more
/// column follows in memory.
bool TileAccess::mayOverrunRows() const {
  return TileOp(Tile).getInterior() &&
         !llvm::is_contained(Dimensions[1].Dims.strides(), 0);
}

TileAccess::Part TileAccess::partOf(unsigned Dim, SplitIndex Index) {
  const Dimension &D = Dimensions[Dim];
  if (D.Dims.isBroadcast())
    return {};
  int64_t ConstantBytes = 0;
  if (!D.Limit && D.Dims.isLinear())
    if (std::optional<int64_t> Stride = constantOf(D.Dims.strides().front()))
      ConstantBytes = std::exchange(Index.Constant, 0) * *Stride * Unit;

  auto [Entry, IsNew] =
      Parts.try_emplace({Dim, Index.Variable, Index.Constant});
  Part &P = Entry->second;
  if (IsNew) {
    Value Local = B.add(Index.Variable, Index.Constant);
    if (D.Limit)
      P.Inside = B.compare(CmpIPredicate::slt, Local, D.Limit);
    P.Bytes =
        offsetOf(D.Dims, D.Skew ? B.add(Local, D.Skew) : Local, B.getI32Type());
  }
  return {P.Bytes, P.Inside, ConstantBytes};
}

Value TileAccess::address(VectorTransferOpInterface Transfer,
                          int64_t Position) {
  Part Both[2];
  for (unsigned Dim : {0, 1}) {
    SplitIndex Index(Transfer.getIndices()[Dim]);
    Index.Constant += Dim == directionOf(Transfer) ? Position : 0;
    Both[Dim] = partOf(Dim, Index);
  }
  Value Base = Addresses.lookup({Both[0].Bytes, Both[1].Bytes, 0});
  if (!Base) {
    Base = B.constant(B.getI32Type(), 0);
    Value Inside = B.constant(B.getI1Type(), -1);
    for (const Part &P : Both) {
      Base = P.Bytes ? B.add(P.Bytes, Base) : Base;
      Inside = P.Inside ? B.binary<arith::AndIOp>(P.Inside, Inside) : Inside;
    }
    Base = B.select(Inside, Base, B.constant(B.getI32Type(), OutOfRange));
    Addresses[{Both[0].Bytes, Both[1].Bytes, 0}] = Base;
  }
  int64_t Constant = Both[0].ConstantBytes + Both[1].ConstantBytes;
  Value &Address = Addresses[{Both[0].Bytes, Both[1].Bytes, Constant}];
  if (!Address)
    Address = B.add(Base, Constant);
  return Address;
}

/// The vector of words, or of one narrower integer, that a buffer instruction
/// moves for so many bytes.
static VectorType rawType(Builder &B, int64_t Bytes) {
  return VectorType::get(llvm::divideCeil(Bytes, 4),
                         B.getIntegerType(8 * std::min<int64_t>(Bytes, 4)));
}

Value TileAccess::load(Value Offset, int64_t Length, bool Clamped) {
  // No lane reads an element after writing it, so a load can always be reused.
  Value &Loaded = Loads[{Offset, Length}];
  if (Loaded)
    return Loaded;
  if (!View.getBase()) {
    Value Own =
        B.add(Corner,
              arith::ExtUIOp::create(B, Corner.getType(), Offset).getResult());
    return Loaded = vector::BroadcastOp::create(
               B, VectorType::get(1, Element),
               arith::IndexCastUIOp::create(B, Element, Own));
  }
  VectorType Raw = rawType(B, Length * Unit);
  Value Zero = B.constant(B.getI32Type(), 0);
  Value Bits = ROCDL::RawPtrBufferLoadOp::create(
      B, Raw.getNumElements() == 1 ? Raw.getElementType() : Raw,
      descriptor(Clamped), Offset, /*soffset=*/Zero, /*aux=*/Zero, nullptr,
      nullptr, nullptr);
  return Loaded =
             B.bitcast(B.createOrFold<vector::BroadcastOp>(Raw, Bits), Element);
}

void TileAccess::lower(vector::TransferReadOp Read) {
  B.setInsertionPoint(Read);
  unsigned Along = directionOf(Read);
  const Dimension &D = Dimensions[Along];
  int64_t Length = Read.getType().getNumElements();
  int64_t Widest = View.getBase() ? std::min(Length, MaxAccessBytes / Unit) : 1;
  int64_t Whole = D.Dims.wholeRun(Widest);
  int64_t Width = D.Limit && !(Along == 0 && mayOverrunRows())
                      ? Whole
                      : D.Dims.contiguousRun(Widest);
  bool Overruns = D.Limit && Width != Whole;

  SmallVector<Value> Pieces;
  for (int64_t I = 0; I < Length; I += Width)
    Pieces.push_back(load(address(Read, I), Width, Overruns));
  Value Result = B.concat(Pieces);
  // If there is one row of bytes, one more column is less than a word.
  if (Overruns && Unit == 1 && constantOf(D.Dims.size()).value_or(1) == 1)
    Result = vector::InsertOp::create(
        B, vector::ExtractOp::create(B, load(address(Read, 0), 1, false), 0),
        Result, 0);
  Read.replaceAllUsesWith(Result);
  Read.erase();
}

void TileAccess::lower(vector::TransferWriteOp Write) {
  B.setInsertionPoint(Write);
  int64_t Length = Write.getVectorType().getNumElements();
  int64_t Width = Dimensions[directionOf(Write)].Dims.wholeRun(
      std::min(Length, MaxAccessBytes / Unit));
  VectorType Raw = rawType(B, Width * Unit);
  Value Zero = B.constant(B.getI32Type(), 0);
  for (int64_t I = 0; I < Length; I += Width) {
    Value Bits =
        B.bitcast(B.slice(Write.getVector(), I, Width), Raw.getElementType());
    if (Raw.getNumElements() == 1)
      Bits = vector::ExtractOp::create(B, Bits, 0);
    ROCDL::RawPtrBufferStoreOp::create(
        B, Bits, descriptor(false), address(Write, I),
        /*soffset=*/Zero, /*aux=*/Zero, nullptr, nullptr, nullptr);
  }
  Write.erase();
}

LogicalResult cdna::guardEdges(gpu::GPUFuncOp Kernel, const Options &) {
  DenseMap<TileOp, std::unique_ptr<TileAccess>> Accesses;
  Kernel.walk([&](VectorTransferOpInterface Transfer) {
    auto Tile = Transfer.getBase().getDefiningOp<TileOp>();
    if (!Tile)
      return;
    std::unique_ptr<TileAccess> &Access = Accesses[Tile];
    if (!Access)
      Access = std::make_unique<TileAccess>(Tile);
    if (auto Read = dyn_cast<vector::TransferReadOp>(*Transfer))
      Access->lower(Read);
    else
      Access->lower(cast<vector::TransferWriteOp>(*Transfer));
  });
  eraseDeadOps(Kernel);
  return success();
}
