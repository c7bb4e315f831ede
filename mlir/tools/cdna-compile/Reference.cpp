//===- Reference.cpp - Running the input on the CPU -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The function is bufferised, turned into loops and compiled by upstream's
// passes, and none of ours. Three things are done to it on the way: narrow sums
// are formed in f32, as cdna-compile defines them; the loops of the contraction
// are reordered to run fast, which changes no sum's order; and conversions of
// fp8, which the CPU lacks, become calls to APFloat.
//
//===----------------------------------------------------------------------===//

#include "Reference.h"
#include "CDNA/Dataflow.h"
#include "CDNA/Passes.h"
#include "CDNA/Precision.h"
#include "Process.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/ExecutionEngine/ExecutionEngine.h"
#include "mlir/ExecutionEngine/OptUtils.h"
#include "llvm/ExecutionEngine/Orc/JITTargetMachineBuilder.h"

using namespace mlir;
using namespace mlir::cdna;

static LogicalResult runPasses(ModuleOp Module, const Twine &Pipeline) {
  PassManager PM(Module.getContext());
  return success(succeeded(parsePassPipeline(Pipeline.str(), PM)) &&
                 succeeded(PM.run(Module)));
}

static void convertBuffer(Emitter &B, Value From, Value To) {
  int64_t Rank = cast<MemRefType>(From.getType()).getRank();
  AffineMap Identity = B.getMultiDimIdentityMap(Rank);
  linalg::GenericOp::create(
      B, ValueRange{From}, ValueRange{To}, ArrayRef{Identity, Identity},
      SmallVector<utils::IteratorType>(Rank, utils::IteratorType::parallel),
      [&](OpBuilder &Inside, Location, ValueRange Args) {
        OpBuilder::InsertionGuard Guard(B);
        B.setInsertionPointToEnd(Inside.getBlock());
        linalg::YieldOp::create(B,
                                convertScalar(B, Args[0], Args[1].getType()));
      });
}

/// Makes a contraction multiply and add in f32 at least, and round once.
static void widenSum(linalg::GenericOp Op, MultiplyAdd Parts) {
  Value Out = Op.getDpsInits().front();
  auto Narrow = cast<MemRefType>(Out.getType());
  if (!isa<FloatType>(Narrow.getElementType()))
    return;
  Emitter B(Op);
  Type Wide = Narrow.getElementType().isF64() || Parts.Lhs.getType().isF64()
                  ? B.getF64Type()
                  : B.getF32Type();
  if (Narrow.getElementType() != Wide) {
    Value Sums = memref::AllocOp::create(
        B, memref::getMixedSizes(B, B.getLoc(), Out), Wide);
    convertBuffer(B, Out, Sums);
    Op.setDpsInitOperand(0, Sums);
    B.setInsertionPointAfter(Op);
    convertBuffer(B, Sums, Out);
  }
  Operation *Yield = Op.getBody()->getTerminator();
  Operation *OldSum = Yield->getOperand(0).getDefiningOp();
  Value Sum = Op.getRegionOutputArgs().front();
  Sum.setType(Wide);
  B.setInsertionPoint(Yield);
  Value Term = arith::MulFOp::create(B, convertScalar(B, Parts.Lhs, Wide),
                                     convertScalar(B, Parts.Rhs, Wide));
  Yield->setOperand(0, arith::AddFOp::create(B, Sum, Term));
  OldSum->erase();
}

/// Puts the output's last dimension innermost, and the reductions round it.
static void reorderLoops(linalg::GenericOp Op) {
  SmallVector<unsigned> Order;
  Op.getParallelDims(Order);
  if (Order.empty())
    return;
  unsigned Inner = Order.pop_back_val();
  Op.getReductionDims(Order);
  Order.push_back(Inner);
  IRRewriter Rewriter(Op);
  (void)linalg::interchangeGenericOp(Rewriter, Op, Order);
}

static const llvm::fltSemantics &semanticsOf(uint32_t Kind) {
  return APFloat::EnumToSemantics(APFloat::Semantics(Kind));
}

static double decodeFp8(uint32_t Bits, uint32_t Kind) {
  static std::vector<double> Tables[APFloat::S_MaxSemantics + 1];
  std::vector<double> &Table = Tables[Kind];
  while (Table.size() < 256)
    Table.push_back(
        APFloat(semanticsOf(Kind), APInt(8, Table.size())).convertToDouble());
  return Table[Bits];
}

static uint32_t encodeFp8(double V, uint32_t Kind) {
  return roundTo(semanticsOf(Kind), V).bitcastToAPInt().getZExtValue();
}

static void callOutForFp8(ModuleOp Module) {
  Emitter B(&Module.getBody()->front());
  Type I32 = B.getI32Type(), F64 = B.getF64Type();
  auto Decode = func::FuncOp::create(B, "cdna.decode",
                                     B.getFunctionType({I32, I32}, F64));
  auto Encode = func::FuncOp::create(B, "cdna.encode",
                                     B.getFunctionType({F64, I32}, I32));
  Decode.setPrivate();
  Encode.setPrivate();
  Module.walk([&](Operation *Op) {
    if (!isa<arith::ExtFOp, arith::TruncFOp>(Op))
      return;
    Value V = Op->getOperand(0);
    Type To = Op->getResult(0).getType();
    auto Fp8 = dyn_cast<FloatType>(isa<arith::ExtFOp>(Op) ? V.getType() : To);
    if (!Fp8 || Fp8.getWidth() != 8)
      return;
    B.setInsertionPoint(Op);
    Value Kind =
        B.constant(I32, APFloat::SemanticsToEnum(Fp8.getFloatSemantics()));
    if (Fp8 == To) {
      V = func::CallOp::create(B, Encode,
                               ValueRange{convertScalar(B, V, F64), Kind})
              .getResult(0);
      V = arith::BitcastOp::create(B, To, convertScalar(B, V, B.getI8Type()));
    } else {
      V = arith::ExtUIOp::create(B, I32,
                                 arith::BitcastOp::create(B, B.getI8Type(), V));
      V = func::CallOp::create(B, Decode, ValueRange{V, Kind}).getResult(0);
      V = convertScalar(
          B, convertScalar(B, V, To.isF64() ? F64 : B.getF32Type()), To);
    }
    Op->replaceAllUsesWith(ValueRange{V});
    Op->erase();
  });
}

static LogicalResult lower(ModuleOp Module) {
  if (failed(runPasses(
          Module, "inline,convert-elementwise-to-linalg,"
                  "linalg-generalize-named-ops,"
                  "one-shot-bufferize{bufferize-function-boundaries "
                  "function-boundary-type-conversion=identity-layout-map}")))
    return failure();
  Module.walk([](linalg::GenericOp Op) {
    if (std::optional<MultiplyAdd> Parts = MultiplyAdd::match(Op)) {
      widenSum(Op, *Parts);
      reorderLoops(Op);
    }
  });
  // Copies become loops as well, so that no runtime library is needed.
  Module.walk([](memref::CopyOp Copy) {
    Emitter B(Copy);
    convertBuffer(B, Copy.getSource(), Copy.getTarget());
    Copy.erase();
  });
  if (failed(runPasses(
          Module,
          "convert-linalg-to-loops,"
          "math-extend-to-supported-types{target-type=f32},"
          "arith-emulate-unsupported-floats{source-types=bf16 target-type=f32},"
          "arith-emulate-unsupported-floats{" +
              Fp8Emulation + "}")))
    return failure();
  callOutForFp8(Module);
  lowerDynamicExpansions(Module);
  return runPasses(Module,
                   "math-expand-ops{ops=clampf},convert-math-to-libm,arith-"
                   "expand{include-bf16},"
                   "expand-strided-metadata,lower-affine,convert-scf-to-cf,"
                   "convert-to-llvm,reconcile-unrealized-casts");
}

static llvm::Expected<std::unique_ptr<ExecutionEngine>>
compile(ModuleOp Module) {
  auto Host = llvm::orc::JITTargetMachineBuilder::detectHost();
  if (!Host)
    return Host.takeError();
  Host->getOptions().AllowFPOpFusion = llvm::FPOpFusion::Strict;
  auto Machine = Host->createTargetMachine();
  if (!Machine)
    return Machine.takeError();
  auto Optimize = makeOptimizingTransformer(2, 0, Machine->get());
  ExecutionEngineOptions Options;
  Options.transformer = Optimize;
  Options.enableGDBNotificationListener = false;
  Options.enablePerfNotificationListener = false;
  auto Engine = ExecutionEngine::create(Module, Options, std::move(*Machine));
  if (Engine)
    (*Engine)->registerSymbols([](llvm::orc::MangleAndInterner Mangle) {
      using llvm::orc::ExecutorSymbolDef;
      return llvm::orc::SymbolMap{
          {Mangle("cdna.decode"), ExecutorSymbolDef::fromPtr(decodeFp8)},
          {Mangle("cdna.encode"), ExecutorSymbolDef::fromPtr(encodeFp8)}};
    });
  return Engine;
}

/// Copies a result out of the buffer that the function returned for it.
static void takeResult(ArrayRef<int64_t> Descriptor, HostValue &Result) {
  HostValue Returned = Result;
  Returned.Offset = Descriptor[2];
  Returned.Strides.assign(Descriptor.take_back(Result.Sizes.size()));
  const char *Data = reinterpret_cast<const char *>(Descriptor[1]);
  Returned.forEachElement([&](int64_t Place) {
    Result.Bytes.append(Data + Place * Result.ElementBytes,
                        Result.ElementBytes);
  });
}

LogicalResult cdna::runOnCpu(ModuleOp Input, StringRef Name,
                             MutableArrayRef<HostValue> Values) {
  constexpr StringLiteral EntryName = "cdna.reference";
  OwningOpRef<ModuleOp> Module = Input.clone();
  auto Func = Module->lookupSymbol<func::FuncOp>(Name);
  Func.setName(EntryName);
  Func.setPublic();
  for (Operation &Other : llvm::make_early_inc_range(*Module->getBody())) {
    auto Callee = dyn_cast<func::FuncOp>(Other);
    if (!Callee && !isa<memref::GlobalOp>(Other))
      Other.erase();
    else if (Callee && Callee != Func)
      Callee.setPrivate();
  }
  FunctionType Type = Func.getFunctionType();
  if (failed(runPasses(*Module, "symbol-dce")) || failed(lower(*Module)))
    return failure();
  auto Engine = compile(*Module);
  if (!Engine)
    return fail("cannot compile the CPU reference: " +
                toString(Engine.takeError()));

  // A memref is passed and returned as its descriptor's words: two pointers,
  // the offset, the sizes and the strides.
  SmallVector<int64_t> Words;
  for (auto [T, V] : llvm::zip(Type.getInputs(), Values)) {
    if (!isa<ShapedType>(T)) {
      Words.push_back(V.bitsAt(0));
      continue;
    }
    auto Address = reinterpret_cast<int64_t>(V.Bytes.data());
    Words.append({Address, Address, V.Offset});
    Words.append(V.Sizes);
    Words.append(V.Strides);
  }
  MutableArrayRef<HostValue> Results = Values.take_back(Type.getNumResults());
  auto DescriptorWords = [](const HostValue &V) {
    return 3 + 2 * V.Sizes.size();
  };
  SmallVector<int64_t> Returned(
      llvm::sum_of(llvm::map_range(Results, DescriptorWords), size_t(0)));
  SmallVector<void *> Args(llvm::make_pointer_range(Words));
  Args.push_back(Returned.data());
  if (llvm::Error Error = (*Engine)->invokePacked(EntryName, Args))
    return fail("cannot run the CPU reference: " + toString(std::move(Error)));

  ArrayRef<int64_t> Left = Returned;
  for (HostValue &Result : Results) {
    takeResult(Left.take_front(DescriptorWords(Result)), Result);
    Left = Left.drop_front(DescriptorWords(Result));
  }
  return success();
}
