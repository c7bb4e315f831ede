//===- Sizes.cpp - Sizes that depend on a kernel's arguments --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sizes.h"

using namespace mlir;

static void collectFactors(AffineExpr E, int64_t &Constant,
                           SmallVectorImpl<AffineExpr> &Factors) {
  if (std::optional<int64_t> Factor = cdna::constantOf(E)) {
    if (llvm::MulOverflow(Constant, *Factor, Constant))
      Constant = std::numeric_limits<int64_t>::max();
  } else if (E.getKind() == AffineExprKind::Mul) {
    collectFactors(cast<AffineBinaryOpExpr>(E).getLHS(), Constant, Factors);
    collectFactors(cast<AffineBinaryOpExpr>(E).getRHS(), Constant, Factors);
  } else {
    Factors.push_back(E);
  }
}

AffineExpr cdna::product(AffineExpr A, AffineExpr B) {
  int64_t Constant = 1;
  SmallVector<AffineExpr> Factors;
  collectFactors(A, Constant, Factors);
  collectFactors(B, Constant, Factors);
  auto Rank = [](AffineExpr E) {
    auto Symbol = dyn_cast<AffineSymbolExpr>(E);
    return Symbol ? Symbol.getPosition() : ~0U;
  };
  llvm::sort(Factors,
             [&](AffineExpr X, AffineExpr Y) { return Rank(X) < Rank(Y); });
  AffineExpr Result = getAffineConstantExpr(1, A.getContext());
  for (AffineExpr Factor : Factors)
    Result = Result * Factor;
  return Result * Constant;
}

SmallVector<AffineExpr> cdna::denseStrides(ArrayRef<AffineExpr> Shape) {
  SmallVector<AffineExpr> Strides(Shape.size());
  for (size_t I = Shape.size(); I-- > 0;)
    Strides[I] = I + 1 == Shape.size()
                     ? getAffineConstantExpr(1, Shape[I].getContext())
                     : product(Strides[I + 1], Shape[I + 1]);
  return Strides;
}

std::optional<int64_t> cdna::constantOf(AffineExpr Size) {
  if (auto Constant = dyn_cast<AffineConstantExpr>(Size))
    return Constant.getValue();
  return std::nullopt;
}

int64_t cdna::evaluate(AffineExpr Size, ArrayRef<int64_t> Symbols) {
  if (std::optional<int64_t> Constant = constantOf(Size))
    return *Constant;
  if (auto Symbol = dyn_cast<AffineSymbolExpr>(Size))
    return Symbols[Symbol.getPosition()];
  auto Binary = cast<AffineBinaryOpExpr>(Size);
  uint64_t Lhs = evaluate(Binary.getLHS(), Symbols);
  uint64_t Rhs = evaluate(Binary.getRHS(), Symbols);
  if (Size.getKind() == AffineExprKind::CeilDiv)
    return llvm::divideCeil(Lhs, Rhs);
  return Size.getKind() == AffineExprKind::Add ? Lhs + Rhs : Lhs * Rhs;
}

AffineMapAttr cdna::sizesToAttr(ArrayRef<AffineExpr> Sizes, unsigned NumSymbols,
                                MLIRContext *Context) {
  return AffineMapAttr::get(AffineMap::get(0, NumSymbols, Sizes, Context));
}
