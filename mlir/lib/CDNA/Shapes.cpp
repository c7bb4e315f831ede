//===- Shapes.cpp - Symbolic shapes and layouts of a function's values ----===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Shapes.h"
#include "Sizes.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"

using namespace mlir;
using namespace mlir::cdna;

/// Keeps every byte offset far from overflow.
static constexpr int64_t MaxElements = int64_t(1) << 44;

LogicalResult Shapes::analyze(func::FuncOp Func) {
  MLIRContext *Context = Func.getContext();
  auto SizeOrSymbol = [&](int64_t Size) {
    if (ShapedType::isStatic(Size))
      return getAffineConstantExpr(Size, Context);
    return Bindings.emplace_back(getAffineSymbolExpr(Bindings.size(), Context));
  };
  for (BlockArgument Arg : Func.getArguments()) {
    Layout Place;
    Place.Offset =
        SizeOrSymbol(Arg.getType().isIndex() ? ShapedType::kDynamic : 0);
    if (isa<TensorType, BaseMemRefType>(Arg.getType())) {
      auto Tensor = dyn_cast<RankedTensorType>(Arg.getType());
      auto MemRef = dyn_cast<MemRefType>(Arg.getType());
      if (!(Tensor && !Tensor.getEncoding()) && !(MemRef && MemRef.isStrided()))
        return emitError(Arg.getLoc(), "unsupported argument type ")
               << Arg.getType()
               << ": expected a ranked dense tensor or a strided memref";
      Place.Sizes = llvm::map_to_vector(
          cast<ShapedType>(Arg.getType()).getShape(), SizeOrSymbol);
      Place.Strides = denseStrides(Place.Sizes);
      if (MemRef && !MemRef.getLayout().isIdentity()) {
        auto [Strides, Offset] = MemRef.getStridesAndOffset();
        Place.Strides = llvm::map_to_vector(Strides, SizeOrSymbol);
        Place.Offset = SizeOrSymbol(Offset);
      }
      for (auto [Size, Stride] : llvm::zip(Place.Sizes, Place.Strides))
        if (product(Size, Stride).getLargestKnownDivisor() > MaxElements)
          return emitError(Arg.getLoc(), "argument of type ")
                 << Arg.getType() << " has more than 2^44 elements";
    }
    Known[Arg] = {Arg, Place};
  }

  // The first visit finds which symbols are equal, the second uses that.
  if (failed(visitBody(Func)))
    return failure();
  renumberSymbols(Func);
  return visitBody(Func);
}

void Shapes::renumberSymbols(func::FuncOp Func) {
  SmallVector<AffineExpr> Renamed(Bindings), Free;
  for (auto [I, Binding] : llvm::enumerate(Bindings))
    if (Binding == getAffineSymbolExpr(I, Func.getContext()))
      Renamed[I] = Free.emplace_back(
          getAffineSymbolExpr(Free.size(), Func.getContext()));
  AffineExpr One = getAffineConstantExpr(1, Func.getContext());
  for (Value Arg : Func.getArguments()) {
    Layout &Place = Known[Arg].Place;
    for (AffineExpr &E : llvm::concat<AffineExpr>(
             Place.Sizes, Place.Strides, MutableArrayRef(Place.Offset)))
      E = product(resolve(E).replaceSymbols(Renamed), One);
  }
  Bindings = Free;
}

AffineExpr Shapes::resolve(AffineExpr E) const {
  for (AffineExpr Before; Before != E;)
    E = (Before = E).replaceSymbols(Bindings);
  return E;
}

LogicalResult Shapes::unify(Operation *Op, AffineExpr A, AffineExpr B) {
  A = resolve(A);
  B = resolve(B);
  if (A != B && constantOf(A) && constantOf(B))
    return Op->emitOpError("needs one size to be both ")
           << *constantOf(A) << " and " << *constantOf(B);
  // Bind the later symbol, so that symbols keep the order of first appearance.
  auto SymbolA = dyn_cast<AffineSymbolExpr>(A);
  auto SymbolB = dyn_cast<AffineSymbolExpr>(B);
  if (SymbolB && (!SymbolA || SymbolA.getPosition() < SymbolB.getPosition())) {
    SymbolA = SymbolB;
    B = A;
  }
  if (SymbolA && !B.isFunctionOfSymbol(SymbolA.getPosition()))
    Bindings[SymbolA.getPosition()] = B;
  return success();
}

AffineExpr Shapes::sizeOf(OpFoldResult Index) const {
  if (std::optional<int64_t> Constant = getConstantIntValue(Index))
    return getAffineConstantExpr(*Constant, Index.getContext());
  auto V = cast<Value>(Index);
  Operation *Op = V.getDefiningOp();
  if (!Op)
    return V.getType().isIndex() ? Known.lookup(V).Place.Offset : nullptr;
  // Every size fits in 32 bits.
  if (isa<arith::IndexCastOp, arith::IndexCastUIOp>(Op) &&
      (V.getType().isIndex() || V.getType().isInteger(32) ||
       V.getType().isInteger(64)))
    return sizeOf(Op->getOperand(0));
  if (isa<tensor::DimOp, memref::DimOp>(Op)) {
    std::optional<int64_t> Dim = getConstantIntValue(Op->getOperand(1));
    ArrayRef<AffineExpr> Shape = shapeOf(Op->getOperand(0));
    return Dim && size_t(*Dim) < Shape.size() ? Shape[*Dim] : nullptr;
  }
  if (isa<arith::MulIOp>(Op)) {
    AffineExpr Lhs = sizeOf(Op->getOperand(0)), Rhs = sizeOf(Op->getOperand(1));
    return Lhs && Rhs ? product(Lhs, Rhs) : nullptr;
  }
  return nullptr;
}

FailureOr<SmallVector<AffineExpr>>
Shapes::sizesOf(Operation *User, ArrayRef<OpFoldResult> Indices) {
  auto Sizes = llvm::map_to_vector(
      Indices, [&](OpFoldResult Index) { return sizeOf(Index); });
  if (llvm::is_contained(Sizes, AffineExpr()))
    return User->emitOpError("has a size that is not a product of constants, "
                             "index arguments and dimensions");
  return Sizes;
}

SmallVector<AffineExpr> Shapes::loopSizes(linalg::LinalgOp Op) const {
  SmallVector<AffineExpr> Sizes(Op.getNumLoops());
  for (OpOperand &Operand : Op->getOpOperands())
    for (auto [I, E] :
         llvm::enumerate(Op.getMatchingIndexingMap(&Operand).getResults()))
      if (auto Loop = dyn_cast<AffineDimExpr>(E))
        Sizes[Loop.getPosition()] = shapeOf(Operand.get())[I];
  return Sizes;
}

LogicalResult Shapes::visitBody(func::FuncOp Func) {
  for (Operation &Op : Func.front())
    if (failed(visit(&Op)))
      return failure();
  return success();
}

LogicalResult Shapes::defineComputed(Value V, ArrayRef<OpFoldResult> Shape) {
  FailureOr<SmallVector<AffineExpr>> Sizes = sizesOf(V.getDefiningOp(), Shape);
  if (failed(Sizes))
    return failure();
  Known[V] = {
      nullptr,
      {getAffineConstantExpr(0, V.getContext()), *Sizes, denseStrides(*Sizes)}};
  return success();
}

LogicalResult Shapes::visitSlice(OffsetSizeAndStrideOpInterface Slice) {
  auto Offsets = sizesOf(Slice, Slice.getMixedOffsets());
  if (failed(Offsets))
    return failure();
  auto Sizes = sizesOf(Slice, Slice.getMixedSizes());
  if (failed(Sizes))
    return failure();
  auto Steps = sizesOf(Slice, Slice.getMixedStrides());
  if (failed(Steps))
    return failure();
  auto SubView = dyn_cast<memref::SubViewOp>(*Slice);
  llvm::SmallBitVector Dropped =
      SubView ? SubView.getDroppedDims()
              : cast<tensor::ExtractSliceOp>(*Slice).getDroppedDims();
  Storage Source = storageOf(Slice->getOperand(0));
  Layout Place{Source.Place.Offset, {}, {}};
  for (auto [I, Stride] : llvm::enumerate(Source.Place.Strides)) {
    Place.Offset = Place.Offset + product((*Offsets)[I], Stride);
    if (Dropped[I])
      continue;
    Place.Sizes.push_back((*Sizes)[I]);
    Place.Strides.push_back(product((*Steps)[I], Stride));
  }
  Known[Slice->getResult(0)] = {Source.Root, Place};
  return success();
}

LogicalResult Shapes::visitReshape(Operation *Op,
                                   ArrayRef<ReassociationIndices> Groups,
                                   ArrayRef<OpFoldResult> ExpandedShape) {
  // Upstream's verifier sees only the low 32 bits of each.
  for (const ReassociationIndices &Group : Groups)
    if (!llvm::all_of(Group, llvm::isUInt<32>))
      return Op->emitOpError("groups a dimension that does not exist");
  Storage Source = storageOf(Op->getOperand(0));
  Layout &From = Source.Place;
  Layout To{From.Offset, {}, {}};
  AffineExpr One = getAffineConstantExpr(1, Op->getContext());
  if (ExpandedShape.empty()) {
    for (const ReassociationIndices &Group : Groups) {
      AffineExpr Size = One, Stride = One;
      for (int64_t Dim : llvm::reverse(Group)) {
        if (Size == 1)
          Stride = From.Strides[Dim];
        else if (From.Sizes[Dim] != 1 &&
                 From.Strides[Dim] != product(Size, Stride))
          return Op->emitOpError("merges dimensions that are not adjacent in "
                                 "memory, which would need a copy");
        Size = product(Size, From.Sizes[Dim]);
      }
      To.Sizes.push_back(Size);
      To.Strides.push_back(Stride);
    }
  } else {
    auto Sizes = sizesOf(Op, ExpandedShape);
    if (failed(Sizes))
      return failure();
    To.Sizes = *Sizes;
    To.Strides.assign(Sizes->size(), One);
    for (auto [Group, Whole, Stride] :
         llvm::zip(Groups, From.Sizes, From.Strides)) {
      AffineExpr Size = One;
      for (int64_t Dim : llvm::reverse(Group)) {
        To.Strides[Dim] = product(Size, Stride);
        Size = product(Size, To.Sizes[Dim]);
      }
      if (failed(unify(Op, Whole, Size)))
        return failure();
    }
  }
  Known[Op->getResult(0)] = {Source.Root, To};
  return success();
}

LogicalResult Shapes::visit(Operation *Op) {
  MLIRContext *Context = Op->getContext();
  if (auto Linalg = dyn_cast<linalg::LinalgOp>(Op)) {
    SmallVector<AffineExpr> Loops = loopSizes(Linalg);
    for (OpOperand &Operand : Op->getOpOperands()) {
      if (isa<VectorType>(Operand.get().getType()))
        return Op->emitOpError("has a vector operand, which is unsupported");
      for (auto [I, E] : llvm::enumerate(
               Linalg.getMatchingIndexingMap(&Operand).getResults()))
        if (auto Loop = dyn_cast<AffineDimExpr>(E))
          if (failed(unify(Op, Loops[Loop.getPosition()],
                           shapeOf(Operand.get())[I])))
            return failure();
    }
    for (auto [Result, Init] :
         llvm::zip(Op->getResults(), Linalg.getDpsInits())) {
      SmallVector<AffineExpr> Shape(shapeOf(Init));
      Known[Result] = {
          nullptr,
          {getAffineConstantExpr(0, Context), Shape, denseStrides(Shape)}};
    }
    return success();
  }
  if (auto Empty = dyn_cast<tensor::EmptyOp>(Op))
    return defineComputed(Empty, Empty.getMixedSizes());
  if (auto Alloc = dyn_cast<memref::AllocOp>(Op))
    return defineComputed(Alloc, Alloc.getMixedSizes());
  if (auto Alloca = dyn_cast<memref::AllocaOp>(Op))
    return defineComputed(Alloca, Alloca.getMixedSizes());
  if (auto Splat = dyn_cast<tensor::SplatOp>(Op))
    return defineComputed(Splat,
                          getMixedValues(Splat.getType().getShape(),
                                         Splat.getDynamicSizes(), Context));
  if (auto Constant = dyn_cast<arith::ConstantOp>(Op)) {
    auto Shaped = dyn_cast<ShapedType>(Constant.getType());
    if (!Shaped)
      return success();
    LogicalResult Result = defineComputed(
        Constant, getAsIndexOpFoldResult(Context, Shaped.getShape()));
    Known[Constant].Root = Constant;
    return Result;
  }
  // A kernel cannot report an error, so an assertion is taken to hold.
  if (Op->getName().getStringRef() == "cf.assert") {
    auto Test = Op->getOperand(0).getDefiningOp<arith::CmpIOp>();
    if (!Test || Test.getPredicate() != arith::CmpIPredicate::eq)
      return success();
    AffineExpr Lhs = sizeOf(Test.getLhs()), Rhs = sizeOf(Test.getRhs());
    return Lhs && Rhs ? unify(Op, Lhs, Rhs) : success();
  }
  if (isa<tensor::CastOp, memref::CastOp, memref::AssumeAlignmentOp,
          bufferization::ToTensorOp>(Op)) {
    auto To = cast<ShapedType>(Op->getResult(0).getType());
    if (!To.hasRank())
      return Op->emitOpError("gives an unranked value, which is unsupported");
    Storage Source = storageOf(Op->getOperand(0));
    Known[Op->getResult(0)] = Source;
    for (auto [Size, Static] : llvm::zip(Source.Place.Sizes, To.getShape()))
      if (ShapedType::isStatic(Static) &&
          failed(unify(Op, Size, getAffineConstantExpr(Static, Context))))
        return failure();
    return success();
  }
  if (isa<memref::CopyOp, bufferization::MaterializeInDestinationOp>(Op)) {
    Storage Source = storageOf(Op->getOperand(0));
    for (auto [From, To] :
         llvm::zip(Source.Place.Sizes, shapeOf(Op->getOperand(1))))
      if (failed(unify(Op, From, To)))
        return failure();
    for (Value Result : Op->getResults())
      Known[Result] = Source;
    return success();
  }
  if (isa<tensor::ExtractSliceOp, memref::SubViewOp>(Op))
    return visitSlice(cast<OffsetSizeAndStrideOpInterface>(Op));
  if (auto Expand = dyn_cast<tensor::ExpandShapeOp>(Op))
    return visitReshape(Op, Expand.getReassociationIndices(),
                        Expand.getMixedOutputShape());
  if (auto Expand = dyn_cast<memref::ExpandShapeOp>(Op))
    return visitReshape(Op, Expand.getReassociationIndices(),
                        Expand.getMixedOutputShape());
  if (auto Collapse = dyn_cast<tensor::CollapseShapeOp>(Op))
    return visitReshape(Op, Collapse.getReassociationIndices(), {});
  if (auto Collapse = dyn_cast<memref::CollapseShapeOp>(Op))
    return visitReshape(Op, Collapse.getReassociationIndices(), {});

  bool IsScalarCode =
      isa<arith::ArithDialect, math::MathDialect>(Op->getDialect()) &&
      llvm::none_of(Op->getResultTypes(), llvm::IsaPred<ShapedType>);
  return IsScalarCode ||
                 isa<func::ReturnOp, memref::DeallocOp, tensor::DimOp,
                     memref::DimOp, tensor::ExtractOp, memref::LoadOp>(Op)
             ? success()
             : Op->emitOpError("is not supported in a linalg function");
}
