//===- Emitter.cpp - Helpers for building a kernel's IR -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emitter.h"
#include "Sizes.h"
#include "mlir/IR/Iterators.h"

using namespace mlir;
using namespace mlir::cdna;

static VectorType typeOf(Value Vector) {
  return cast<VectorType>(Vector.getType());
}

Value Emitter::constant(Type T, int64_t N) {
  return arith::ConstantOp::create(*this, getIntegerAttr(T, N));
}

Value Emitter::indexTo(Type T, Value V) {
  return V.getType() == T ? V : createOrFold<arith::IndexCastUIOp>(T, V);
}

Value Emitter::size(AffineExpr Size, ValueRange Symbols, Type T) {
  if (std::optional<int64_t> Constant = constantOf(Size))
    return constant(T, *Constant);
  if (auto Symbol = dyn_cast<AffineSymbolExpr>(Size))
    return indexTo(T, Symbols[Symbol.getPosition()]);
  auto Binary = cast<AffineBinaryOpExpr>(Size);
  Value Lhs = size(Binary.getLHS(), Symbols, T);
  Value Rhs = size(Binary.getRHS(), Symbols, T);
  return Size.getKind() == AffineExprKind::Add ? add(Lhs, Rhs) : mul(Lhs, Rhs);
}

Value Emitter::threadId() {
  return gpu::ThreadIdOp::create(*this, gpu::Dimension::x);
}

Value Emitter::bitcast(Value Vector, Type Element) {
  VectorType From = typeOf(Vector);
  if (From.getElementType() == Element)
    return Vector;
  int64_t Length = From.getNumElements() * From.getElementTypeBitWidth() /
                   Element.getIntOrFloatBitWidth();
  return createOrFold<vector::BitCastOp>(VectorType::get(Length, Element),
                                         Vector);
}

Value Emitter::toWords(Value Vector) {
  VectorType T = typeOf(Vector);
  if (T.getElementType().isIndex() ||
      T.getNumElements() * T.getElementTypeBitWidth() % 32 != 0)
    return Vector;
  return bitcast(Vector, getI32Type());
}

Value Emitter::slice(Value Vector, int64_t Start, int64_t Length) {
  VectorType T = typeOf(Vector);
  if (Length == T.getNumElements())
    return Vector;
  // The back end takes vectors of narrow elements apart one by one.
  Type Element = T.getElementType();
  int64_t PerWord =
      Element.isIntOrFloat() ? 32 / T.getElementTypeBitWidth() : 1;
  if (PerWord > 1 && Start % PerWord == 0 && Length % PerWord == 0)
    return bitcast(slice(toWords(Vector), Start / PerWord, Length / PerWord),
                   Element);
  return vector::ShuffleOp::create(
      *this, Vector, Vector, llvm::to_vector(llvm::seq(Start, Start + Length)));
}

Value Emitter::concat(ArrayRef<Value> Vectors) {
  if (Vectors.size() == 1)
    return Vectors.front();
  size_t Half = Vectors.size() / 2;
  Value Low = concat(Vectors.take_front(Half));
  Value High = concat(Vectors.drop_front(Half));
  Type Element = typeOf(Low).getElementType();
  Low = toWords(Low);
  High = toWords(High);
  auto Mask = llvm::to_vector(llvm::seq(2 * typeOf(Low).getNumElements()));
  return bitcast(vector::ShuffleOp::create(*this, Low, High, Mask), Element);
}

Value Emitter::read(Value Matrix, Value Row, Value Column,
                    ArrayRef<int64_t> Shape, ArrayRef<unsigned> Along) {
  Type Element = getElementTypeOrSelf(Matrix);
  return vector::TransferReadOp::create(
      *this, VectorType::get(Shape, Element), Matrix, ValueRange{Row, Column},
      zero(Element), AffineMap::getMultiDimMapWithTargets(2, Along, context));
}

void Emitter::write(Value Vector, Value Matrix, Value Row, Value Column,
                    ArrayRef<unsigned> Along) {
  vector::TransferWriteOp::create(
      *this, Vector, Matrix, ValueRange{Row, Column},
      AffineMap::getMultiDimMapWithTargets(2, Along, context));
}

static llvm::Align alignmentOf(VectorType T) {
  return llvm::Align(T.getNumElements() * T.getElementTypeBitWidth() / 8);
}

Value Emitter::load(Value Storage, Value Offset, int64_t Length) {
  auto T = VectorType::get(Length, getElementTypeOrSelf(Storage));
  return vector::LoadOp::create(*this, T, Storage, Offset,
                                /*nontemporal=*/false, alignmentOf(T));
}

void Emitter::store(Value Vector, Value Storage, Value Offset) {
  vector::StoreOp::create(*this, Vector, Storage, Offset, /*nontemporal=*/false,
                          alignmentOf(typeOf(Vector)));
}

Value Emitter::rebuild(Value Root, ArrayRef<int64_t> Shape, IRMapping &Done,
                       function_ref<Value(Value)> Leaf) {
  if (Value Known = Done.lookupOrNull(Root))
    return Known;
  auto Reshaped = [&](Value V) {
    return VectorType::get(Shape, getElementTypeOrSelf(V));
  };
  Operation *Op = Root.getDefiningOp();
  Attribute Constant;
  if (Value Start = Leaf(Root)) {
    Done.map(Root, Start);
  } else if (matchPattern(Root, m_Constant(&Constant))) {
    if (auto Splat = dyn_cast<SplatElementsAttr>(Constant))
      Constant = Splat.getSplatValue<Attribute>();
    Done.map(Root, arith::ConstantOp::create(
                       *this, DenseElementsAttr::get(Reshaped(Root), Constant))
                       .getResult());
  } else {
    if (!isa<vector::BroadcastOp>(Op))
      for (Value Operand : Op->getOperands())
        rebuild(Operand, Shape, Done, Leaf);
    for (Value Result : clone(*Op, Done)->getResults())
      Result.setType(Reshaped(Result));
  }
  return Done.lookup(Root);
}

SplitIndex::SplitIndex(Value Index) : Variable(Index) {
  auto Add = Index.getDefiningOp<arith::AddIOp>();
  APInt Addend;
  if (Add && matchPattern(Add.getRhs(), m_ConstantInt(&Addend))) {
    Variable = Add.getLhs();
    Constant = Addend.getSExtValue();
  }
}

unsigned cdna::directionOf(VectorTransferOpInterface Transfer) {
  return Transfer.getPermutationMap().getDimPosition(0);
}

SmallVector<Operation *> cdna::leavesOf(Value Root) {
  SmallVector<Operation *> Leaves;
  llvm::SetVector<Operation *> Seen;
  Seen.insert(Root.getDefiningOp());
  for (size_t I = 0; I < Seen.size(); ++I) {
    Operation *Op = Seen[I];
    if (isa<vector::TransferReadOp, vector::CreateMaskOp>(Op))
      Leaves.push_back(Op);
    else if (Op->hasTrait<OpTrait::Elementwise>())
      for (Value Operand : Op->getOperands())
        Seen.insert(Operand.getDefiningOp());
  }
  return Leaves;
}

void cdna::eraseDeadOps(Operation *Root) {
  Root->walk<WalkOrder::PostOrder, ReverseIterator>([](Operation *Op) {
    if (Op->getNumRegions() == 0 && isOpTriviallyDead(Op))
      Op->erase();
  });
}
