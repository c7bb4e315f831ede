//===- Lower.cpp - Our part in the conversion to the LLVM dialect ---------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emitter.h"
#include "Passes.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/GPU/Transforms/Passes.h"
#include "mlir/Dialect/Math/Transforms/Passes.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "mlir/Dialect/Vector/Transforms/VectorRewritePatterns.h"

using namespace mlir;
using namespace mlir::cdna;

/// The back end takes the logarithm of the base, which fails where that is
/// negative or one, or the exponent zero.
static LogicalResult expandPower(math::PowFOp Op, PatternRewriter &Rewriter) {
  ImplicitLocOpBuilder B(Op.getLoc(), Rewriter);
  using arith::CmpFPredicate;
  Value X = Op.getLhs(), Y = Op.getRhs();
  if (!getElementTypeOrSelf(X).isF32())
    return failure();
  auto Constant = [&](float V) {
    return createScalarOrSplatConstant(B, B.getLoc(), X.getType(), APFloat(V));
  };
  auto Select = [&](CmpFPredicate Predicate, Value Lhs, Value Rhs, Value Then,
                    Value Else) -> Value {
    return arith::SelectOp::create(
        B, arith::CmpFOp::create(B, Predicate, Lhs, Rhs), Then, Else);
  };
  auto IfWhole = [&](Value V, Value Then, Value Else) {
    return Select(CmpFPredicate::OEQ, math::TruncOp::create(B, V), V, Then,
                  Else);
  };
  Value One = Constant(1), Size = math::AbsFOp::create(B, X);
  Value Power = math::Exp2Op::create(
      B, arith::MulFOp::create(B, Y, math::Log2Op::create(B, Size)));
  Power = Select(CmpFPredicate::OEQ, Size, One, One, Power);
  Value OfWhole = IfWhole(arith::MulFOp::create(B, Y, Constant(0.5)), Power,
                          math::CopySignOp::create(B, Power, X));
  Value OfFraction =
      Select(CmpFPredicate::OLT, X, Constant(0), Constant(NAN), Power);
  Rewriter.replaceOp(Op, Select(CmpFPredicate::OEQ, Y, Constant(0), One,
                                IfWhole(Y, OfWhole, OfFraction)));
  return success();
}

/// A code object links no math library, so functions without an instruction
/// become polynomials.
static void addMathPatterns(RewritePatternSet &Patterns) {
  auto NeedsPolynomial = [](StringRef Name) {
    Name.consume_front("math.");
    return llvm::is_contained({"acos", "asin", "atan", "atan2", "cbrt", "cos",
                               "erf", "erfc", "expm1", "log1p", "sin", "tanh"},
                              Name);
  };

  populateMathPolynomialApproximationPatterns(Patterns, NeedsPolynomial);
  Patterns.add(expandPower);
  math::populateExpansionPatterns(
      Patterns, {"sinh", "cosh", "tan", "asinh", "acosh", "atanh", "clampf"});
}

static void addVectorPatterns(RewritePatternSet &Patterns) {
  vector::populateVectorBitCastLoweringPatterns(Patterns);
  vector::populateVectorBroadcastLoweringPatterns(Patterns);
  vector::populateVectorContractLoweringPatterns(
      Patterns, vector::VectorContractLowering::OuterProduct);
  vector::populateVectorMultiReductionLoweringPatterns(
      Patterns, vector::VectorMultiReductionLowering::InnerParallel);
  vector::populateVectorMaskOpLoweringPatterns(Patterns);
  vector::populateVectorShapeCastLoweringPatterns(Patterns);
  vector::populateVectorInterleaveLoweringPatterns(Patterns);
  vector::populateVectorTransposeLoweringPatterns(
      Patterns, vector::VectorTransposeLowering::EltWise);
  vector::populateVectorTransferLoweringPatterns(Patterns,
                                                 /*maxTransferRank=*/1);
  vector::populateVectorMaskMaterializationPatterns(
      Patterns, /*force32BitVectorIndices=*/true);
  vector::populateVectorInsertExtractStridedSliceTransforms(Patterns);
  vector::populateVectorStepLoweringPatterns(Patterns);
  vector::populateVectorRankReducingFMAPattern(Patterns);
  vector::populateVectorGatherLoweringPatterns(Patterns);
  vector::populateVectorFromElementsUnrollPatterns(Patterns);
  vector::populateVectorToElementsUnrollPatterns(Patterns);
}

void cdna::lowerDynamicExpansions(Operation *Root) {
  Root->walk([](memref::ExpandShapeOp Expand) {
    MemRefType Type = Expand.getResultType();
    if (Type.getNumDynamicDims() < 2)
      return;
    Emitter B(Expand);
    auto Source = memref::ExtractStridedMetadataOp::create(B, Expand.getSrc());
    auto [StaticStrides, StaticOffset] = Type.getStridesAndOffset();
    auto Either = [&](int64_t Static, Value Dynamic) {
      return ShapedType::isStatic(Static) ? OpFoldResult(B.getIndexAttr(Static))
                                          : Dynamic;
    };
    SmallVector<OpFoldResult> Sizes = Expand.getMixedOutputShape(),
                              Strides(Sizes.size());
    for (auto [Group, Whole] :
         llvm::zip(Expand.getReassociationIndices(), Source.getStrides())) {
      Value Stride = Whole;
      for (int64_t Dim : llvm::reverse(Group)) {
        Value Size = getValueOrCreateConstantIndexOp(B, B.getLoc(), Sizes[Dim]);
        Sizes[Dim] = Either(Type.getDimSize(Dim), Size);
        Strides[Dim] = Either(StaticStrides[Dim], Stride);
        Stride = B.mul(Stride, Size);
      }
    }
    Expand->replaceAllUsesWith(memref::ReinterpretCastOp::create(
        B, Type, Source.getBaseBuffer(),
        Either(StaticOffset, Source.getOffset()), Sizes, Strides));
    Expand.erase();
  });
}

LogicalResult cdna::expandOps(ModuleOp Module, const Options &) {
  // Powers with small constant exponents become products, before the rest
  // expand.
  RewritePatternSet Simplifications(Module.getContext());
  populateMathAlgebraicSimplificationPatterns(Simplifications);

  (void)applyPatternsGreedily(Module, std::move(Simplifications));
  RewritePatternSet Patterns(Module.getContext());
  addMathPatterns(Patterns);
  addVectorPatterns(Patterns);
  populateGpuRewritePatterns(Patterns);
  // What has not converged is reported by cdna-check-lowered.
  (void)applyPatternsGreedily(Module, std::move(Patterns));

  // What is left of these would reach the back end, which has no code for them.
  WalkResult Walk = Module.walk([](Operation *Op) -> WalkResult {
    bool IsDouble = Op->getNumResults() == 1 &&
                    getElementTypeOrSelf(Op->getResult(0)).isF64();
    if (IsDouble && isa<math::MathDialect>(Op->getDialect()) &&
        !isa<math::AbsFOp, math::CeilOp, math::CopySignOp, math::FloorOp,
             math::FmaOp, math::RoundOp, math::RoundEvenOp, math::RsqrtOp,
             math::SqrtOp, math::TruncOp>(Op))
      return Op->emitOpError("on f64 needs a math library, and none is linked");
    return success();
  });
  return failure(Walk.wasInterrupted());
}

LogicalResult cdna::checkLowered(ModuleOp Module, const Options &Opts) {
  // A cast that remains is a symptom, so look for its cause first.
  for (bool Casts : {false, true}) {
    WalkResult Walk = Module.walk([&](Operation *Op) -> WalkResult {
      if (Op == Module || isa<gpu::GPUModuleOp>(Op) ||
          isa_and_present<LLVM::LLVMDialect, ROCDL::ROCDLDialect>(
              Op->getDialect()) ||
          isa<UnrealizedConversionCastOp>(Op) != Casts)
        return success();
      return Op->emitOpError("cannot be lowered for ") << Opts.Target.Name;
    });
    if (Walk.wasInterrupted())
      return failure();
  }
  return checkMfmas(Module);
}
