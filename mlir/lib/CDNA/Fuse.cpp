//===- Fuse.cpp - Turn each linalg function into one kernel ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Whatever the function's operations, ranks and indexing maps, its kernel is
//
//   %a = cdna.view %arg0 ... -> memref<B x M x K>    // and so on, for each
//   read %sum = memref.alloca : memref<B x M x N x f32>   // becomes registers
//   linalg.generic ins(...) outs(%sum)               // the start value
//   linalg.generic ins(%a, %b) outs(%sum)            // producers, * and +
//   linalg.generic ins(%sum, ...) outs(%result)      // the epilogue
//
// A loop on which only one factor depends joins M or N, whatever it was called:
// the batch of a product with broadcast weights becomes more rows.
//
//===----------------------------------------------------------------------===//

#include "ElementTracer.h"
#include "FusedKernel.h"
#include "Passes.h"
#include "Precision.h"
#include "mlir/Dialect/DLTI/DLTI.h"

using namespace mlir;
using namespace mlir::cdna;

namespace {
enum LoopKind : unsigned { BatchLoop, MLoop, NLoop, KLoop };
using AxisKinds = std::array<LoopKind, 3>;
constexpr AxisKinds OutputAxes = {BatchLoop, MLoop, NLoop};

class Fuser {
public:
  Fuser(func::FuncOp Func, const Dataflow &Flow, const Chip &Target)
      : Func(Func), Flow(Flow), Contraction(Flow.Contraction), Target(Target),
        B(Func) {
    B.setLoc(Contraction.getLoc());
  }
  LogicalResult run(gpu::GPUModuleOp Home);

private:
  using Index = SmallVector<AffineExpr>;

  LogicalResult createKernel(gpu::GPUModuleOp Home);
  LogicalResult traceBodies();
  LogicalResult traceEpilogue(Type Rounded);
  FailureOr<Index> placeOf(Source From);
  LogicalResult checkOverlap();
  LogicalResult groupLoops();
  FailureOr<Value> pointerTo(Value Root);
  FailureOr<Value> createView(const Access &Elements, AxisKinds Kinds);
  LogicalResult createGenerics();
  void recordAccuracy();

  func::FuncOp Func;
  const Dataflow &Flow;
  linalg::LinalgOp Contraction;
  const Chip &Target;
  Emitter B;

  gpu::GPUFuncOp Kernel;
  Signature Call;
  IRMapping Scalars;
  DenseMap<Value, Value> Pointers;
  SmallVector<Value> ParameterArgs, Symbols;

  /// The contraction's loops as indices, with zero for those that run once.
  Index Loops, LoopSizes;
  SmallVector<unsigned> LoopsOfKind[4];
  DenseMap<OpOperand *, Index> Places;

  Block StartBody, ProductBody, EpilogueBody;
  std::optional<ElementTracer> Start, Lhs, Rhs, Epilogue;
  SmallVector<Access> Outputs;
  Factors Product;
};
} // namespace

LogicalResult Fuser::createKernel(gpu::GPUModuleOp Home) {
  Call.NumSizes = Flow.Sizes.numSymbols();
  for (BlockArgument Arg : Func.getArguments()) {
    if (!isa<TensorType, MemRefType>(Arg.getType()) &&
        failed(checkType(Arg.getType(), Target, false, Arg.getLoc())))
      return failure();
    Call.Parameters.push_back({Arg.getType(), Flow.Sizes.storageOf(Arg).Place});
  }
  for (Value Result : Func.front().getTerminator()->getOperands()) {
    Index Shape(Flow.Sizes.shapeOf(Result));
    Call.Parameters.push_back(
        {Result.getType(),
         {B.getAffineConstantExpr(0), Shape, denseStrides(Shape)},
         /*IsResult=*/true});
  }

  SmallVector<Type> Types;
  for (const Parameter &P : Call.Parameters)
    if (Type T = P.kernelType())
      Types.push_back(T);
  Types.append(Call.NumSizes, B.getIndexType());
  B.setInsertionPointToEnd(Home.getBody());
  Kernel = gpu::GPUFuncOp::create(B, Func.getLoc(), Func.getName(),
                                  B.getFunctionType(Types, {}));
  Kernel->setAttr(gpu::GPUDialect::getKernelFuncAttrName(), B.getUnitAttr());
  B.setInsertionPointToEnd(&Kernel.front());
  B.setInsertionPoint(gpu::ReturnOp::create(B));

  llvm::append_range(Symbols, Kernel.getArguments().take_back(Call.NumSizes));
  unsigned Next = 0;
  for (const Parameter &P : Call.Parameters)
    ParameterArgs.push_back(
        P.kernelType() ? Kernel.getArgument(Next++)
                       : B.size(P.Place.Offset, Symbols, B.getIndexType()));
  for (auto [Arg, Passed] : llvm::zip(Func.getArguments(), ParameterArgs))
    if (isa<ShapedType>(Arg.getType()))
      Pointers[Arg] = Passed;
    else
      Scalars.map(Arg, convertScalar(B, Passed, Arg.getType()));
  return success();
}

/// The index, in terms of the contraction's loops, of the element of a value
/// that is computed from the contraction's element at those loops. It has one
/// null entry if the value does not depend on the contraction.
FailureOr<Fuser::Index> Fuser::placeOf(Source From) {
  const Index Independent = {AffineExpr()};
  if (!From.Output)
    return Independent;
  if (auto Known = Places.find(From.Output); Known != Places.end())
    return Known->second;
  auto Op = cast<linalg::LinalgOp>(From.Output->getOwner());
  if (Op == Contraction)
    return indexAt(*From.Output, Loops);

  for (OpOperand &Operand : Op->getOpOperands()) {
    if (!Op.payloadUsesValueFromOperand(&Operand))
      continue;
    FailureOr<Index> Place = placeOf(Flow.sourceOf(Operand));
    if (failed(Place))
      return failure();
    if (*Place == Independent)
      continue;
    Index Point(Op.getNumLoops());
    bool IsOneToOne = true;
    for (auto [E, Coordinate] :
         llvm::zip(Op.getMatchingIndexingMap(&Operand).getResults(), *Place)) {
      auto Loop = dyn_cast<AffineDimExpr>(E);
      if (Loop && !Point[Loop.getPosition()])
        Point[Loop.getPosition()] = Coordinate;
      else
        IsOneToOne &= Coordinate == 0;
    }
    for (auto [Coordinate, Size] : llvm::zip(Point, Flow.Sizes.loopSizes(Op))) {
      IsOneToOne &= Coordinate || Size == 1;
      if (!Coordinate)
        Coordinate = B.getAffineConstantExpr(0);
    }
    if (!IsOneToOne)
      return Op->emitOpError("is not an elementwise epilogue: it must use each "
                             "element of the contraction's result once");
    return Places[From.Output] = indexAt(*From.Output, Point);
  }
  return Places[From.Output] = Independent;
}

LogicalResult Fuser::traceEpilogue(Type Rounded) {
  Epilogue.emplace(Flow, Target, EpilogueBody, Scalars, Symbols);
  B.setInsertionPointToEnd(&EpilogueBody);
  Value Sum = EpilogueBody.addArgument(Product.Accumulator, B.getLoc());
  Epilogue->provideContraction(
      indexAt(*Contraction.getDpsInitOperand(0), Loops),
      convertScalar(B, Sum, Rounded));
  SmallVector<Value> Yielded;
  for (const Outcome &Out : Flow.Outcomes) {
    FailureOr<Index> Place = placeOf(Out.From);
    if (failed(Place))
      return failure();
    if (llvm::is_contained(*Place, AffineExpr())) {
      // Tracing names a view that hides the contraction, if there is one.
      Index Origin(Out.Place.Sizes.size(), B.getAffineConstantExpr(0));
      if (Epilogue->element(Out.From, Origin, Out.Loc))
        emitError(Out.Loc, "this result does not depend on the contraction, so "
                           "it would need a kernel of its own");
      return failure();
    }
    Value Element = Epilogue->element(Out.From, *Place, Out.Loc);
    if (!Element || failed(checkType(Element.getType(), Target, true, Out.Loc)))
      return failure();
    FailureOr<Access> Written =
        Access::get(ParameterArgs[Out.Parameter], Element.getType(), Out.Place,
                    *Place, Loops.size(), Out.Loc);
    if (failed(Written))
      return failure();
    Yielded.push_back(Element);
    Outputs.push_back(*Written);
    Call.Parameters[Out.Parameter].IsWritten = true;
  }
  linalg::YieldOp::create(B, Yielded);
  return success();
}

LogicalResult Fuser::traceBodies() {
  OpBuilder::InsertionGuard Guard(B);
  LoopSizes = Flow.Sizes.loopSizes(Contraction);
  for (auto [I, Size] : llvm::enumerate(LoopSizes))
    Loops.push_back(Size == 1 ? B.getAffineConstantExpr(0)
                              : B.getAffineDimExpr(I));

  MultiplyAdd Body = *MultiplyAdd::match(Contraction);
  Lhs.emplace(Flow, Target, ProductBody, Scalars, Symbols);
  Rhs.emplace(Flow, Target, ProductBody, Scalars, Symbols);
  Start.emplace(Flow, Target, StartBody, Scalars, Symbols);
  Value X = Lhs->bodyValue(Contraction, Body.Lhs, Loops);
  Value Y = X ? Rhs->bodyValue(Contraction, Body.Rhs, Loops) : nullptr;
  Value Out = Contraction.getRegionOutputArgs().front();
  Value First = Y ? Start->bodyValue(Contraction, Out, Loops) : nullptr;
  if (!First)
    return failure();
  if (ProductBody.getNumArguments() == 0)
    return Contraction->emitOpError("multiplies only constants");

  B.setInsertionPointToEnd(&ProductBody);
  FailureOr<Factors> Narrowed = narrowFactors(B, X, Y, Out.getType());
  if (failed(Narrowed))
    return failure();
  Product = *Narrowed;
  Type Wide = Product.Accumulator;
  X = convertScalar(B, Product.Lhs, Wide);
  Y = convertScalar(B, Product.Rhs, Wide);
  Value Sum = ProductBody.addArgument(Wide, B.getLoc());
  if (Wide.isInteger())
    Sum = arith::AddIOp::create(B, Sum, arith::MulIOp::create(B, X, Y));
  else
    Sum = arith::AddFOp::create(B, Sum, arith::MulFOp::create(B, X, Y));
  linalg::YieldOp::create(B, Sum);

  B.setInsertionPointToEnd(&StartBody);
  linalg::YieldOp::create(B, convertScalar(B, First, Wide));
  StartBody.addArgument(Wide, B.getLoc());
  return traceEpilogue(Out.getType());
}

/// Workgroups run in any order, so only the lane that writes an element may
/// read it.
LogicalResult Fuser::checkOverlap() {
  for (auto [Out, Written] : llvm::zip(Flow.Outcomes, Outputs))
    for (ElementTracer *Tracer : {&*Start, &*Lhs, &*Rhs, &*Epilogue})
      for (Access Read : llvm::make_first_range(Tracer->Inputs)) {
        Read.Root = Pointers.lookup(Read.Root);
        if (Read.Root == Written.Root &&
            (Tracer == &*Lhs || Tracer == &*Rhs || !(Read == Written)))
          return emitError(Out.Loc, "overwrites argument ")
                 << Out.Parameter
                 << ", which other workgroups may still be reading";
      }
  return success();
}

LogicalResult Fuser::groupLoops() {
  auto Uses = [](const ElementTracer &Tracer, unsigned Loop) {
    return llvm::any_of(Tracer.Inputs, [&](const auto &Input) {
      return Input.first.Strides[Loop] != 0;
    });
  };
  // Number an axis as its operand is laid out: parallel loops by the output,
  // and reductions by the first input that has them.
  llvm::SetVector<unsigned> Order;
  auto Iterators = Contraction.getIteratorTypesArray();
  auto AddLoopsOf = [&](OpOperand *Operand) {
    for (AffineExpr E :
         Contraction.getMatchingIndexingMap(Operand).getResults())
      if (auto Loop = dyn_cast<AffineDimExpr>(E))
        Order.insert(Loop.getPosition());
  };
  AddLoopsOf(Contraction.getDpsInitOperand(0));
  size_t NumParallel = Order.size();
  llvm::for_each(Contraction.getDpsInputOperands(), AddLoopsOf);

  for (auto [Position, Loop] : llvm::enumerate(Order)) {
    bool IsReduction = Iterators[Loop] == utils::IteratorType::reduction;
    if (LoopSizes[Loop] != 1 && IsReduction == (Position < NumParallel))
      return Contraction->emitOpError(
          "must index its output by exactly its parallel loops");
    LoopKind Kind = IsReduction         ? KLoop
                    : !Uses(*Rhs, Loop) ? MLoop
                    : !Uses(*Lhs, Loop) ? NLoop
                                        : BatchLoop;
    LoopsOfKind[Kind].push_back(Loop);
  }
  return success();
}

FailureOr<Value> Fuser::pointerTo(Value Root) {
  if (auto Arg = dyn_cast<BlockArgument>(Root))
    if (Arg.getOwner() == &Func.front())
      Call.Parameters[Arg.getArgNumber()].IsRead = true;
  if (Value Known = Pointers.lookup(Root))
    return Known;
  auto Constant = Root.getDefiningOp<arith::ConstantOp>();
  if (!Constant)
    return Root;

  // A dense constant goes into the code object, as bytes.
  auto Elements = dyn_cast<DenseElementsAttr>(Constant.getValue());
  if (!Elements)
    return Constant.emitOpError(
        "must be dense; pass it as an argument instead");
  StringRef Bytes(Elements.getRawData().data(), Elements.getRawData().size());
  OpBuilder AtModule(Kernel);
  auto Global = LLVM::GlobalOp::create(
      AtModule, Root.getLoc(),
      LLVM::LLVMArrayType::get(B.getI8Type(), Bytes.size()),
      /*isConstant=*/true, LLVM::Linkage::Private,
      llvm::formatv("{0}.constant{1}", Func.getName(), Pointers.size()).str(),
      B.getStringAttr(Bytes), MaxAccessBytes, /*addrSpace=*/1);
  return Pointers[Root] = LLVM::AddressOfOp::create(B, Global);
}

FailureOr<Value> Fuser::createView(const Access &Elements, AxisKinds Kinds) {
  auto Map = [&](ArrayRef<AffineExpr> Sizes) {
    return sizesToAttr(Sizes, Symbols.size(), B.getContext());
  };
  SmallVector<Attribute> Sizes, Strides;
  SmallVector<int64_t> Shape;
  for (LoopKind Kind : Kinds) {
    Axis Dims(B.getContext());
    for (unsigned Loop : LoopsOfKind[Kind])
      Dims.append(LoopSizes[Loop], Elements.Strides[Loop]);
    if (Dims.size().getLargestKnownDivisor() > MaxBufferBytes / 2)
      return Contraction->emitOpError(
          "is too large: its batch, M, N and K must "
          "each be below 2^30");
    Sizes.push_back(Map(Dims.sizes()));
    Strides.push_back(Map(Dims.strides()));
    Shape.push_back(constantOf(Dims.size()).value_or(ShapedType::kDynamic));
  }
  FailureOr<Value> Base = Elements.Root ? pointerTo(Elements.Root) : Value();
  if (failed(Base))
    return failure();
  return Value(ViewOp::create(B, MemRefType::get(Shape, Elements.Element),
                              *Base, Symbols, Map(Elements.Offset),
                              B.getArrayAttr(Sizes), B.getArrayAttr(Strides)));
}

LogicalResult Fuser::createGenerics() {
  struct Operands {
    SmallVector<Value> Values;
    SmallVector<AxisKinds> Kinds;
  } OfStart, OfProduct, OfEpilogue, Results;
  auto Add = [&](Operands &To, const Access &Elements, AxisKinds Kinds) {
    FailureOr<Value> View = createView(Elements, Kinds);
    To.Values.push_back(View.value_or(nullptr));
    To.Kinds.push_back(Kinds);
    return succeeded(View);
  };
  auto AddInputs = [&](Operands &To, ElementTracer &Tracer, AxisKinds Kinds) {
    return llvm::all_of(Tracer.Inputs, [&](const auto &Input) {
      return Add(To, Input.first, Kinds);
    });
  };
  if (!AddInputs(OfStart, *Start, OutputAxes) ||
      !AddInputs(OfProduct, *Lhs, {BatchLoop, MLoop, KLoop}) ||
      !AddInputs(OfProduct, *Rhs, {BatchLoop, NLoop, KLoop}) ||
      !AddInputs(OfEpilogue, *Epilogue, OutputAxes))
    return failure();
  for (const Access &Written : Outputs) {
    if (!Add(Results, Written, OutputAxes))
      return failure();
    EpilogueBody.addArgument(Written.Element, B.getLoc());
  }

  auto Output = Results.Values.front().getDefiningOp<ViewOp>();
  SmallVector<Value> DynamicSizes;
  for (AxisId Id : {BatchAxis, RowAxis, ColumnAxis})
    if (Output.getType().isDynamicDim(Id))
      DynamicSizes.push_back(
          B.size(Axis(Output, Id).size(), Symbols, B.getIndexType()));
  Value Sum = memref::AllocaOp::create(
      B, MemRefType::get(Output.getType().getShape(), Product.Accumulator),
      DynamicSizes);
  OfEpilogue.Values.insert(OfEpilogue.Values.begin(), Sum);
  OfEpilogue.Kinds.push_back(OutputAxes);

  auto Create = [&](Operands &Inputs, ValueRange Outs, Block &Body) {
    SmallVector<utils::IteratorType> Iterators(3,
                                               utils::IteratorType::parallel);
    if (&Body == &ProductBody)
      Iterators.push_back(utils::IteratorType::reduction);
    Inputs.Kinds.append(Outs.size(), OutputAxes);
    auto Maps = llvm::map_to_vector(Inputs.Kinds, [&](AxisKinds K) {
      return AffineMap::getMultiDimMapWithTargets(
          Iterators.size(), {K[0], K[1], K[2]}, B.getContext());
    });
    auto Generic = linalg::GenericOp::create(
        B, Inputs.Values, Outs, Maps, Iterators,
        [&](OpBuilder &Inside, Location, ValueRange Args) {
          IRMapping Mapping;
          Mapping.map(Body.getArguments(), Args);
          for (Operation &Op : Body)
            Inside.clone(Op, Mapping);
        });
    return Generic;
  };
  Create(OfStart, Sum, StartBody);
  Create(OfProduct, Sum, ProductBody)
      ->setAttr(FactorsAttrName, B.getTypeArrayAttr({Product.Lhs.getType(),
                                                     Product.Rhs.getType()}));
  Create(OfEpilogue, Results.Values, EpilogueBody);
  return success();
}

void Fuser::recordAccuracy() {
  Call.Depth = FusedKernel(Kernel).Depth;
  Call.Factor = Product.Lhs.getType();
  Call.Accumulator = getElementTypeOrSelf(Contraction.getDpsInits().front());
  if (!Call.Accumulator.isInteger())
    Call.Accumulator = Product.Accumulator;
  for (Operation &Op : EpilogueBody)
    for (Type T : Op.getResultTypes())
      if (auto Float = dyn_cast<FloatType>(T))
        if (!Call.Rounding ||
            Float.getFPMantissaWidth() <
                cast<FloatType>(Call.Rounding).getFPMantissaWidth())
          Call.Rounding = Float;
}

LogicalResult Fuser::run(gpu::GPUModuleOp Home) {
  if (failed(createKernel(Home)) || failed(traceBodies()) ||
      failed(checkOverlap()) || failed(groupLoops()) ||
      failed(createGenerics()))
    return failure();
  recordAccuracy();
  Call.attachTo(Kernel);
  return success();
}

LogicalResult cdna::fuse(ModuleOp Module, const Options &Opts) {
  auto Funcs = llvm::to_vector(Module.getOps<func::FuncOp>());
  if (Funcs.empty())
    return success();

  // Indices have 32 bits; only a tile's place in its buffer needs more.
  auto B = OpBuilder::atBlockEnd(Module.getBody());
  auto Home = gpu::GPUModuleOp::create(B, Module.getLoc(), "cdna.kernels");
  Home->setAttr(
      DLTIDialect::kDataLayoutAttrName,
      DataLayoutSpecAttr::get(
          B.getContext(), {DataLayoutEntryAttr::get(B.getIndexType(),
                                                    B.getI32IntegerAttr(32))}));
  for (func::FuncOp Func : Funcs) {
    Dataflow Flow;
    if (failed(Flow.analyze(Func)) ||
        failed(Fuser(Func, Flow, Opts.Target).run(Home)))
      return failure();
    Func.erase();
  }
  eraseDeadOps(Home);
  return success();
}
