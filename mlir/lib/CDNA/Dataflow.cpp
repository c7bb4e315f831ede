//===- Dataflow.cpp - What a linalg function computes ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dataflow.h"
#include "Sizes.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"

using namespace mlir;
using namespace mlir::cdna;

std::optional<MultiplyAdd> MultiplyAdd::match(linalg::LinalgOp Op) {
  if (Op.getNumReductionLoops() == 0 || Op.getNumDpsInits() != 1)
    return std::nullopt;
  Value Out = Op.getRegionOutputArgs().front();
  Operation *Sum =
      Op.getBlock()->getTerminator()->getOperand(0).getDefiningOp();
  if (!Out.hasOneUse() || *Out.user_begin() != Sum)
    return std::nullopt;
  if (isa<math::FmaOp>(Sum) && Sum->getOperand(2) == Out)
    return MultiplyAdd{Sum->getOperand(0), Sum->getOperand(1)};
  if (!isa<arith::AddFOp, arith::AddIOp>(Sum))
    return std::nullopt;
  Operation *Term = Sum->getOperand(Sum->getOperand(0) == Out).getDefiningOp();
  if (isa_and_present<arith::ExtFOp, arith::TruncFOp>(Term))
    Term = Term->getOperand(0).getDefiningOp();
  if (!isa_and_present<arith::MulFOp, arith::MulIOp>(Term))
    return std::nullopt;
  return MultiplyAdd{Term->getOperand(0), Term->getOperand(1)};
}

static bool isReshape(Operation *Op) {
  return isa_and_present<tensor::ExpandShapeOp, tensor::CollapseShapeOp,
                         tensor::CastOp>(Op);
}

Value Dataflow::bufferOf(Value MemRef) const {
  while (auto View = MemRef.getDefiningOp<ViewLikeOpInterface>())
    MemRef = View.getViewSource();
  return MemRef;
}

FailureOr<Source> Dataflow::read(Value V, Operation *User) {
  if (!isa<MemRefType>(V.getType()))
    return Tensors.lookup_or(V, Source{nullptr, V});
  auto *Written = Buffers.find(bufferOf(V));
  if (Written == Buffers.end())
    return Source{nullptr, V};
  if (Written->second.Place == Sizes.storageOf(V).Place)
    return Written->second.From;
  return User->emitOpError("uses a buffer that was written through another "
                           "view, which one kernel cannot do");
}

LogicalResult Dataflow::write(Value V, Source From, Operation *User) {
  if (!isa<MemRefType>(V.getType())) {
    Tensors[V] = From;
    return success();
  }
  if (failed(read(V, User)))
    return failure();
  Buffers.insert_or_assign(bufferOf(V),
                           Write{Sizes.storageOf(V).Place, From, User});
  return success();
}

LogicalResult Dataflow::visitLinalg(linalg::LinalgOp Op) {
  if (Op.getNumReductionLoops() != 0) {
    if (!MultiplyAdd::match(Op))
      return Op->emitOpError("is a reduction, but not a sum of products");
    if (Contraction) {
      InFlightDiagnostic Error = Op->emitOpError(
          "is a second contraction; a function becomes one kernel, so put "
          "each contraction in a function of its own");
      Error.attachNote(Contraction.getLoc()) << "the first is here";
      return Error;
    }
    Contraction = Op;
  }
  for (OpOperand &Operand : Op->getOpOperands()) {
    FailureOr<Source> From = read(Operand.get(), Op);
    if (failed(From))
      return failure();
    Sources[&Operand] = *From;
  }
  for (OpOperand &Output : Op.getDpsInitsMutable()) {
    Value Target =
        Op->getNumResults() ? Op.getTiedOpResult(&Output) : Output.get();
    // Were some elements left out, they would keep their old values.
    AffineMap Map = Op.getMatchingIndexingMap(&Output);
    for (auto [E, Size] : llvm::zip(Map.getResults(), Sizes.shapeOf(Target)))
      if (Size != 1 &&
          (!isa<AffineDimExpr>(E) || llvm::count(Map.getResults(), E) != 1))
        return Op->emitOpError("must write each element of its output");
    if (failed(write(Target, {&Output, nullptr}, Op)))
      return failure();
  }
  return success();
}

LogicalResult Dataflow::visit(Operation &Op) {
  WalkResult Loads = Op.walk([&](Operation *Inner) -> WalkResult {
    if (!isa<tensor::ExtractOp, memref::LoadOp>(Inner))
      return success();
    if (Inner->getOperand(0).getParentBlock() != Op.getBlock())
      return Inner->emitOpError(
          "cannot be fused: its buffer is made in a body");
    FailureOr<Source> From = read(Inner->getOperand(0), Inner);
    if (succeeded(From))
      Sources[&Inner->getOpOperand(0)] = *From;
    return LogicalResult(From);
  });
  if (Loads.wasInterrupted())
    return failure();
  if (auto Linalg = dyn_cast<linalg::LinalgOp>(Op))
    return visitLinalg(Linalg);

  if (isa<memref::CopyOp, bufferization::MaterializeInDestinationOp,
          tensor::CastOp, bufferization::ToTensorOp>(Op)) {
    FailureOr<Source> From = read(Op.getOperand(0), &Op);
    if (failed(From))
      return failure();
    return write(Op.getNumResults() ? Op.getResult(0) : Op.getOperand(1), *From,
                 &Op);
  }
  // The buffer behind such a view holds the values from before the write.
  if (isReshape(&Op) || isa<tensor::ExtractSliceOp>(Op))
    if (Sizes.storageOf(Op.getOperand(0)).Root &&
        Tensors.lookup(Op.getOperand(0)).Output)
      return Op.emitOpError("cannot be fused: it views a written buffer");
  return success();
}

LogicalResult Dataflow::analyze(func::FuncOp Func) {
  if (!Func.getBody().hasOneBlock())
    return Func.emitOpError("has branches, which are not supported");
  if (failed(Sizes.analyze(Func)))
    return failure();
  for (Operation &Op : Func.front())
    if (failed(visit(Op)))
      return failure();
  if (!Contraction)
    return Func.emitOpError("has no contraction to map to MFMAs");

  for (auto &[Buffer, Last] : Buffers)
    if (auto Arg = dyn_cast<BlockArgument>(Buffer))
      Outcomes.push_back(
          {Arg.getArgNumber(), Last.Place, Last.From, Last.By->getLoc()});
  Operation *Return = Func.front().getTerminator();
  for (auto [I, Returned] : llvm::enumerate(Return->getOperands())) {
    if (!isa<RankedTensorType, MemRefType>(Returned.getType()))
      return Return->emitOpError("returns ")
             << Returned.getType() << "; a kernel returns only buffers";
    // A result is dense, so reshaping it moves nothing.
    Value V = Returned;
    while (isReshape(V.getDefiningOp()))
      V = V.getDefiningOp()->getOperand(0);
    FailureOr<Source> From = read(V, Return);
    if (failed(From))
      return failure();
    SmallVector<AffineExpr> Shape(Sizes.shapeOf(V));
    Layout Dense{getAffineConstantExpr(0, V.getContext()), Shape,
                 denseStrides(Shape)};
    Outcomes.push_back(
        {unsigned(Func.getNumArguments() + I), Dense, *From, V.getLoc()});
  }
  if (Outcomes.empty())
    return Func.emitOpError("neither returns nor stores its contraction");
  return success();
}
