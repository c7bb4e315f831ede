//===- ElementTracer.h - Scalar code for one element of a value -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CDNA_ELEMENTTRACER_H
#define MLIR_LIB_CDNA_ELEMENTTRACER_H

#include "Chip.h"
#include "Dataflow.h"

namespace mlir::cdna {

/// The element of a buffer that belongs to each point of the contraction.
struct Access {
  /// An argument or a constant; null when the offset itself is the element.
  Value Root;
  Type Element;
  AffineExpr Offset;
  /// One for each of the contraction's loops.
  SmallVector<AffineExpr> Strides;

  /// \p Index gives each dimension of \p Place in terms of the loops.
  static FailureOr<Access> get(Value Root, Type Element, const Layout &Place,
                               ArrayRef<AffineExpr> Index, unsigned NumLoops,
                               Location Loc);
  bool operator==(const Access &Other) const {
    return Root == Other.Root && Offset == Other.Offset &&
           Strides == Other.Strides;
  }
};

/// Inlines the bodies of elementwise operations into one block, following each
/// operand back until it reaches memory. That is all there is to fusion: a
/// broadcast or a transposition only changes the index that is asked for.
///
/// Functions return null after reporting an error.
class ElementTracer {
public:
  /// \p Scalars maps the function's scalar arguments to the kernel's, and
  /// \p Symbols are the kernel's sizes.
  ElementTracer(const Dataflow &Flow, const Chip &Target, Block &Body,
                const IRMapping &Scalars, ValueRange Symbols);

  /// Says that the contraction's element at \p Index is \p Sum.
  void provideContraction(ArrayRef<AffineExpr> Index, Value Sum);

  Value element(Source From, ArrayRef<AffineExpr> Index, Location User);
  /// The value \p V of \p Op's body, at the point \p Loops.
  Value bodyValue(linalg::LinalgOp Op, Value V, ArrayRef<AffineExpr> Loops);

  /// What has been read, and the block argument that stands for each.
  SmallVector<std::pair<Access, BlockArgument>> Inputs;

private:
  Value trace(linalg::LinalgOp Op, Value V, ArrayRef<AffineExpr> Loops);
  Value stored(Value V, ArrayRef<AffineExpr> Index, Location User);
  Value input(const FailureOr<Access> &Read, Location Loc);
  AffineMap asMap(ArrayRef<AffineExpr> Index) const;

  const Dataflow &Flow;
  const Chip &Target;
  Block &Body;
  const IRMapping &Scalars;
  SmallVector<Value> Symbols;
  unsigned NumLoops;
  AffineMap SumIndex;
  Value Sum;
  DenseMap<std::pair<Value, AffineMap>, Value> Traced;
};

/// The index of an operand's element at the point \p Loops of its operation.
SmallVector<AffineExpr> indexAt(OpOperand &Operand, ArrayRef<AffineExpr> Loops);

/// Reports a type that the chip does not have, or that memory does not hold in
/// whole bytes if \p InMemory.
LogicalResult checkType(Type T, const Chip &Target, bool InMemory,
                        Location Loc);

} // namespace mlir::cdna

#endif // MLIR_LIB_CDNA_ELEMENTTRACER_H
