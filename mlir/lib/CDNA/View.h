//===- View.h - The axes of a cdna.view -----------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CDNA_VIEW_H
#define MLIR_LIB_CDNA_VIEW_H

#include "Dialect.h"
#include "Sizes.h"

namespace mlir::cdna {

enum AxisId : unsigned { BatchAxis, RowAxis, ColumnAxis };

/// One axis of a view: several dimensions of a buffer, numbered as one.
class Axis {
public:
  explicit Axis(MLIRContext *Context) : Context(Context) {}
  Axis(ViewOp View, unsigned Id);

  /// Adds an innermost dimension, merged with the last where memory allows.
  void append(AffineExpr Size, AffineExpr Stride);

  ArrayRef<AffineExpr> sizes() const { return Sizes; }
  ArrayRef<AffineExpr> strides() const { return Strides; }
  AffineExpr size() const;

  /// Whether all indices name the same element.
  bool isBroadcast() const;
  /// Whether the offset is the index times one stride.
  bool isLinear() const { return Sizes.size() <= 1; }
  /// The longest run, a power of two up to \p Limit, such that every aligned
  /// run of indices is contiguous in memory, the axis's end aside.
  int64_t contiguousRun(int64_t Limit) const;
  /// The same, for runs that never cross the axis's end.
  int64_t wholeRun(int64_t Limit) const {
    return std::gcd(contiguousRun(Limit), size().getLargestKnownDivisor());
  }
  /// Whether offset(O + I) is offset(O) + offset(I) for every multiple O of
  /// \p Extent and every I below it.
  bool splitsAt(int64_t Extent) const;
  /// A bound on the offsets in a window of \p Extent indices, counted from the
  /// start of the outermost dimension's element in which the window begins.
  AffineExpr span(int64_t Extent) const;

private:
  MLIRContext *Context;
  SmallVector<AffineExpr, 2> Sizes, Strides;
};

/// The view behind the tile that a transfer accesses.
inline ViewOp viewOf(VectorTransferOpInterface Transfer) {
  return Transfer.getBase()
      .getDefiningOp<TileOp>()
      .getView()
      .getDefiningOp<ViewOp>();
}

/// A bound on the bytes that a window of this extent reaches from its base.
AffineExpr windowBytes(ViewOp View, int64_t Rows, int64_t Columns);

} // namespace mlir::cdna

#endif // MLIR_LIB_CDNA_VIEW_H
