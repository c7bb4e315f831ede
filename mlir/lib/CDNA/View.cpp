//===- View.cpp - The axes of a cdna.view ---------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "View.h"
#include "Chip.h"

using namespace mlir;
using namespace mlir::cdna;

Axis::Axis(ViewOp View, unsigned Id)
    : Context(View.getContext()), Sizes(sizesFromAttr(View.getSizes()[Id])),
      Strides(sizesFromAttr(View.getStrides()[Id])) {}

void Axis::append(AffineExpr Size, AffineExpr Stride) {
  if (Size == 1)
    return;
  if (!Sizes.empty() && Strides.back() == product(Size, Stride)) {
    Sizes.back() = product(Sizes.back(), Size);
    Strides.back() = Stride;
    return;
  }
  Sizes.push_back(Size);
  Strides.push_back(Stride);
}

AffineExpr Axis::size() const {
  AffineExpr Result = getAffineConstantExpr(1, Context);
  for (AffineExpr Size : Sizes)
    Result = product(Result, Size);
  return Result;
}

bool Axis::isBroadcast() const {
  return llvm::all_of(Strides, [](AffineExpr Stride) { return Stride == 0; });
}

int64_t Axis::contiguousRun(int64_t Limit) const {
  if (Strides.empty() || Strides.back() != 1)
    return 1;
  return isLinear() ? Limit
                    : std::gcd(Limit, Sizes.back().getLargestKnownDivisor());
}

bool Axis::splitsAt(int64_t Extent) const {
  for (size_t I = Sizes.size(); I-- > 1;) {
    if (isKnownMultiple(Sizes[I], Extent))
      return true;
    std::optional<int64_t> Size = constantOf(Sizes[I]);
    if (!Size || Extent % *Size != 0)
      return false;
    Extent /= *Size;
  }
  return true;
}

AffineExpr Axis::span(int64_t Extent) const {
  AffineExpr Result = getAffineConstantExpr(0, Context);
  if (Sizes.empty())
    return Result;
  bool Splits = splitsAt(Extent);
  // The greatest index that the window needs in the dimension at hand.
  int64_t Reach = Extent - 1;
  for (size_t I = Sizes.size(); I-- > 1;) {
    if (Splits && isKnownMultiple(Sizes[I], Reach + 1))
      return Result + Strides[I] * Reach;
    Result = Result + product(Sizes[I], Strides[I]);
    Reach = Reach / std::max<int64_t>(1, Sizes[I].getLargestKnownDivisor()) +
            !Splits;
  }
  if (std::optional<int64_t> Size = constantOf(Sizes.front()))
    Reach = std::min(Reach, std::max<int64_t>(*Size - 1, 0));
  return Result + Strides.front() * Reach;
}

AffineExpr cdna::windowBytes(ViewOp View, int64_t Rows, int64_t Columns) {
  return (Axis(View, RowAxis).span(Rows) +
          Axis(View, ColumnAxis).span(Columns) + 1) *
         bytesOf(View.getType().getElementType());
}
