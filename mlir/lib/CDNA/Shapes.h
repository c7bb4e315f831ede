//===- Shapes.h - Symbolic shapes and layouts of a function's values ------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CDNA_SHAPES_H
#define MLIR_LIB_CDNA_SHAPES_H

#include "Signature.h"

namespace mlir::cdna {

/// A part of a function argument or of a dense constant.
struct Storage {
  Value Root;
  Layout Place;
};

/// Gives every shaped value of a function its sizes in terms of as few symbols
/// as the function's operations allow: two dynamic dimensions that one loop
/// runs over are one symbol, and one that must equal a static size is that
/// size.
class Shapes {
public:
  /// Reports what it cannot follow.
  LogicalResult analyze(func::FuncOp Func);

  unsigned numSymbols() const { return Bindings.size(); }
  ArrayRef<AffineExpr> shapeOf(Value V) const {
    return Known.at(V).Place.Sizes;
  }
  /// The root is null if the value is computed rather than stored.
  const Storage &storageOf(Value V) const { return Known.at(V); }
  /// An index value as a size, or null.
  AffineExpr sizeOf(OpFoldResult Index) const;
  SmallVector<AffineExpr> loopSizes(linalg::LinalgOp Op) const;

private:
  LogicalResult visitBody(func::FuncOp Func);
  LogicalResult visit(Operation *Op);
  LogicalResult visitSlice(OffsetSizeAndStrideOpInterface Slice);
  LogicalResult visitReshape(Operation *Op,
                             ArrayRef<ReassociationIndices> Groups,
                             ArrayRef<OpFoldResult> ExpandedShape);
  FailureOr<SmallVector<AffineExpr>> sizesOf(Operation *User,
                                             ArrayRef<OpFoldResult> Indices);
  LogicalResult defineComputed(Value V, ArrayRef<OpFoldResult> Shape);
  LogicalResult unify(Operation *Op, AffineExpr A, AffineExpr B);
  AffineExpr resolve(AffineExpr E) const;
  void renumberSymbols(func::FuncOp Func);

  DenseMap<Value, Storage> Known;
  /// What each symbol was found to equal; itself while it is free.
  SmallVector<AffineExpr> Bindings;
};

} // namespace mlir::cdna

#endif // MLIR_LIB_CDNA_SHAPES_H
