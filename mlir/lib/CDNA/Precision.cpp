//===- Precision.cpp - The types in which a contraction runs --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Precision.h"

using namespace mlir;
using namespace mlir::cdna;

static unsigned widthOf(Type T) { return T.getIntOrFloatBitWidth(); }

Value cdna::convertScalar(Emitter &B, Value V, Type To) {
  Type From = V.getType();
  if (From == To)
    return V;
  bool Widens = widthOf(From) < widthOf(To);
  if (isa<FloatType>(From) && isa<FloatType>(To))
    return Widens ? Value(arith::ExtFOp::create(B, To, V))
                  : arith::TruncFOp::create(B, To, V);
  if (isa<FloatType>(From))
    return convertScalar(B, arith::FPToSIOp::create(B, B.getI64Type(), V), To);
  if (isa<FloatType>(To))
    return arith::SIToFPOp::create(B, To, V);
  return Widens ? Value(arith::ExtSIOp::create(B, To, V))
                : arith::TruncIOp::create(B, To, V);
}

namespace {
/// A factor before its exact conversions.
struct Origin {
  explicit Origin(Value Factor);

  Type type() const { return V.getType(); }
  /// The bits that a signed integer needs to hold it.
  unsigned signedBits() const { return widthOf(type()) + IsUnsigned; }
  bool fitsHalf(Type Half) const {
    return type() == Half || widthOf(type()) <= 8;
  }
  Value convert(Emitter &B, Type To) const;

  Value V;
  bool IsUnsigned = false;
};
} // namespace

Origin::Origin(Value Factor) : V(Factor) {
  while (auto Extend = V.getDefiningOp<arith::ExtFOp>())
    V = Extend.getIn();
  Value Float = V;
  Operation *Op = V.getDefiningOp();
  if (isa_and_present<arith::SIToFPOp, arith::UIToFPOp>(Op)) {
    IsUnsigned = isa<arith::UIToFPOp>(Op);
    V = Op->getOperand(0);
  }
  while (Operation *Extend = V.getDefiningOp()) {
    if (isa<arith::ExtUIOp>(Extend))
      IsUnsigned = true;
    else if (IsUnsigned || !isa<arith::ExtSIOp>(Extend))
      break;
    V = Extend->getOperand(0);
  }
  // Only bytes are exact in both f16 and bf16.
  if (isa<FloatType>(Float.getType()) &&
      (widthOf(type()) > 8 || widthOf(Float.getType()) < 16)) {
    V = Float;
    IsUnsigned = false;
  }
}

Value Origin::convert(Emitter &B, Type To) const {
  if (!IsUnsigned)
    return convertScalar(B, V, To);
  return isa<FloatType>(To) ? Value(arith::UIToFPOp::create(B, To, V))
                            : arith::ExtUIOp::create(B, To, V);
}

FailureOr<Factors> cdna::narrowFactors(Emitter &B, Value Lhs, Value Rhs,
                                       Type Output) {
  if (Output.isIndex())
    return B.emitError("no MFMA sums values of type index");
  Origin X(Lhs), Y(Rhs);
  auto Both = [&](Type Operand, Type Accumulator) {
    return Factors{X.convert(B, Operand), Y.convert(B, Operand), Accumulator};
  };
  if (Output.isInteger()) {
    unsigned Bits = std::max(X.signedBits(), Y.signedBits());
    if (Bits <= 8 && widthOf(Output) <= 32)
      return Both(B.getI8Type(), B.getI32Type());
    // An f64 holds a sum of 2^21 such products exactly.
    if (Bits <= 17 && widthOf(Output) <= 32)
      return Both(B.getF64Type(), B.getF64Type());
    return B.emitError("no MFMA multiplies ")
           << X.type() << " by " << Y.type() << " into " << Output
           << ": integer factors may have 16 bits and their sum 32";
  }
  if (Output.isF64() || X.type().isF64() || Y.type().isF64())
    return Both(B.getF64Type(), B.getF64Type());
  if (X.type().isFloat(8) && Y.type().isFloat(8))
    return Factors{X.V, Y.V, B.getF32Type()};
  for (Type Half : {Type(B.getF16Type()), Type(B.getBF16Type())})
    if (X.fitsHalf(Half) && Y.fitsHalf(Half))
      return Both(Half, B.getF32Type());
  return Both(B.getF32Type(), B.getF32Type());
}
