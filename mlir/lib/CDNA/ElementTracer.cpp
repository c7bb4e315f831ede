//===- ElementTracer.cpp - Scalar code for one element of a value ---------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ElementTracer.h"
#include "Emitter.h"
#include "Sizes.h"

using namespace mlir;
using namespace mlir::cdna;

LogicalResult cdna::checkType(Type T, const Chip &Target, bool InMemory,
                              Location Loc) {
  if (!Target.supports(T))
    return emitError(Loc) << "type " << T << " is not supported on "
                          << Target.Name;
  if (InMemory && (T.isIndex() || T.getIntOrFloatBitWidth() < 8 ||
                   !llvm::isPowerOf2_32(T.getIntOrFloatBitWidth())))
    return emitError(Loc) << "buffers of " << T
                          << " are not supported: elements must have 8, 16, 32 "
                             "or 64 bits";
  return success();
}

SmallVector<AffineExpr> cdna::indexAt(OpOperand &Operand,
                                      ArrayRef<AffineExpr> Loops) {
  auto Op = cast<linalg::LinalgOp>(Operand.getOwner());
  return llvm::map_to_vector(
      Op.getMatchingIndexingMap(&Operand).getResults(),
      [&](AffineExpr E) { return E.replaceDims(Loops); });
}

FailureOr<Access> Access::get(Value Root, Type Element, const Layout &Place,
                              ArrayRef<AffineExpr> Index, unsigned NumLoops,
                              Location Loc) {
  AffineExpr Zero = getAffineConstantExpr(0, Loc.getContext());
  Access Result{Root, Element, Place.Offset,
                SmallVector<AffineExpr>(NumLoops, Zero)};
  for (auto [E, Stride] : llvm::zip(Index, Place.Strides)) {
    bool IsLinear = E.isPureAffine();
    E.walk([&](AffineExpr Part) {
      IsLinear &= !isa<AffineBinaryOpExpr>(Part) ||
                  Part.getKind() <= AffineExprKind::Mul;
      IsLinear &= constantOf(Part).value_or(0) >= 0;
    });
    if (!IsLinear || constantOf(Stride).value_or(0) < 0)
      return emitError(Loc, "unsupported indexing: an index must be a sum of "
                            "loops and constants with positive factors");
    SmallVector<AffineExpr> Point(NumLoops, Zero);
    AffineExpr Start = E.replaceDims(Point);
    Result.Offset = Result.Offset + product(Start, Stride);
    for (auto [Coordinate, Total] : llvm::zip(Point, Result.Strides)) {
      Coordinate = Zero + 1;
      Total = Total + product(E.replaceDims(Point) - Start, Stride);
      Coordinate = Zero;
    }
  }
  return Result;
}

ElementTracer::ElementTracer(const Dataflow &Flow, const Chip &Target,
                             Block &Body, const IRMapping &Scalars,
                             ValueRange Symbols)
    : Flow(Flow), Target(Target), Body(Body), Scalars(Scalars),
      Symbols(Symbols),
      NumLoops(linalg::LinalgOp(Flow.Contraction).getNumLoops()) {}

AffineMap ElementTracer::asMap(ArrayRef<AffineExpr> Index) const {
  return AffineMap::get(NumLoops, 0, Index, Flow.Contraction->getContext());
}

void ElementTracer::provideContraction(ArrayRef<AffineExpr> Index,
                                       Value Element) {
  SumIndex = asMap(Index);
  Sum = Element;
}

Value ElementTracer::input(const FailureOr<Access> &Read, Location Loc) {
  if (failed(Read))
    return nullptr;
  for (auto &[Known, Arg] : Inputs)
    if (Known == *Read)
      return Arg;
  return Inputs.emplace_back(*Read, Body.addArgument(Read->Element, Loc))
      .second;
}

Value ElementTracer::stored(Value V, ArrayRef<AffineExpr> Index,
                            Location User) {
  Type Element = getElementTypeOrSelf(V);
  if (!isa<ShapedType>(V.getType()))
    return bodyValue(nullptr, V, {});
  Operation *Origin = V.getDefiningOp();
  while (isa_and_present<tensor::ExpandShapeOp, tensor::CollapseShapeOp,
                         tensor::ExtractSliceOp, ViewLikeOpInterface>(Origin))
    Origin = Origin->getOperand(0).getDefiningOp();
  if (auto Splat = dyn_cast_if_present<tensor::SplatOp>(Origin))
    return bodyValue(nullptr, Splat.getInput(), {});
  if (failed(checkType(Element, Target, /*InMemory=*/true, V.getLoc())))
    return nullptr;

  OpBuilder B(User.getContext());
  B.setInsertionPointToEnd(&Body);
  // What was never written may be anything.
  if (isa_and_present<tensor::EmptyOp, memref::AllocOp, memref::AllocaOp>(
          Origin))
    return arith::ConstantOp::create(B, User, B.getZeroAttr(Element));
  const Storage &Home = Flow.Sizes.storageOf(V);
  if (!Home.Root) {
    emitError(V.getLoc(), "cannot fuse this view of a computed value");
    return nullptr;
  }
  SplatElementsAttr Splat;
  if (matchPattern(Home.Root, m_Constant(&Splat)))
    return arith::ConstantOp::create(B, User, Splat.getSplatValue<TypedAttr>());
  return input(
      Access::get(Home.Root, Element, Home.Place, Index, NumLoops, User), User);
}

Value ElementTracer::element(Source From, ArrayRef<AffineExpr> Index,
                             Location User) {
  if (!From.Output)
    return stored(From.Unwritten, Index, User);

  auto Producer = cast<linalg::LinalgOp>(From.Output->getOwner());
  if (Producer == Flow.Contraction) {
    if (asMap(Index) == SumIndex)
      return Sum;
    emitError(User, "reads the contraction's result at two different places, "
                    "so it is not an elementwise epilogue");
    return nullptr;
  }
  // Ask the producer for the point of its loops that gives this element.
  SmallVector<AffineExpr> Loops(Producer.getNumLoops(),
                                getAffineConstantExpr(0, User.getContext()));
  for (auto [E, Coordinate] : llvm::zip(
           Producer.getMatchingIndexingMap(From.Output).getResults(), Index))
    if (auto Loop = dyn_cast<AffineDimExpr>(E))
      Loops[Loop.getPosition()] = Coordinate;
  return bodyValue(Producer, Producer.getMatchingYieldValue(From.Output)->get(),
                   Loops);
}

Value ElementTracer::bodyValue(linalg::LinalgOp Op, Value V,
                               ArrayRef<AffineExpr> Loops) {
  std::pair Key(V, asMap(Loops));
  if (Value Known = Traced.lookup(Key))
    return Known;
  if (failed(checkType(V.getType(), Target, /*InMemory=*/false, V.getLoc())))
    return nullptr;
  Value Result = trace(Op, V, Loops);
  Traced[Key] = Result;
  return Result;
}

Value ElementTracer::trace(linalg::LinalgOp Op, Value V,
                           ArrayRef<AffineExpr> Loops) {
  if (Value Scalar = Scalars.lookupOrNull(V))
    return Scalar;
  if (auto Arg = dyn_cast<BlockArgument>(V)) {
    OpOperand &Operand = *Op.getMatchingOpOperand(Arg);
    return element(Flow.sourceOf(Operand), indexAt(Operand, Loops),
                   Op.getLoc());
  }

  Operation *Def = V.getDefiningOp();
  if (auto Loop = dyn_cast<linalg::IndexOp>(Def)) {
    AffineExpr Zero = getAffineConstantExpr(0, V.getContext());
    return input(Access::get(nullptr, V.getType(), {Zero, {}, {Zero + 1}},
                             Loops[Loop.getDim()], NumLoops, V.getLoc()),
                 V.getLoc());
  }
  if (isa<tensor::ExtractOp, memref::LoadOp>(Def)) {
    SmallVector<AffineExpr> Index;
    for (Value Operand : Def->getOperands().drop_front()) {
      if (auto Loop = Operand.getDefiningOp<linalg::IndexOp>()) {
        Index.push_back(Loops[Loop.getDim()]);
      } else if (std::optional<int64_t> At = getConstantIntValue(Operand)) {
        Index.push_back(getAffineConstantExpr(*At, V.getContext()));
      } else {
        Def->emitOpError("cannot be fused: each index must be a constant or a "
                         "linalg.index");
        return nullptr;
      }
    }
    return element(Flow.sourceOf(Def->getOpOperand(0)), Index, V.getLoc());
  }
  if (isa<tensor::DimOp, memref::DimOp>(Def)) {
    if (AffineExpr Size = Flow.Sizes.sizeOf(V)) {
      Emitter B(Def);
      B.setInsertionPointToEnd(&Body);
      return B.size(Size, Symbols, V.getType());
    }
  }
  if (!isa<arith::ConstantOp>(Def) &&
      !(isa<arith::ArithDialect, math::MathDialect>(Def->getDialect()) &&
        OpTrait::hasElementwiseMappableTraits(Def))) {
    Def->emitOpError("cannot be fused: expected elementwise arith or math");
    return nullptr;
  }
  IRMapping Operands;
  for (Value Operand : Def->getOperands()) {
    Value Known = bodyValue(Op, Operand, Loops);
    if (!Known)
      return nullptr;
    Operands.map(Operand, Known);
  }
  Body.push_back(Def->clone(Operands));
  return Operands.lookup(V);
}
