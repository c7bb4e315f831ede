//===- Dataflow.h - What a linalg function computes -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CDNA_DATAFLOW_H
#define MLIR_LIB_CDNA_DATAFLOW_H

#include "Shapes.h"

namespace mlir::cdna {

/// The parts of a linalg operation whose body is `out + lhs * rhs`.
struct MultiplyAdd {
  Value Lhs, Rhs;

  /// Empty unless \p Op reduces, and has that body.
  static std::optional<MultiplyAdd> match(linalg::LinalgOp Op);
};

/// Where the elements of a shaped value come from: an output of a linalg
/// operation, or else a value that no such operation has written.
struct Source {
  OpOperand *Output = nullptr;
  Value Unwritten;
};

/// Something that the function leaves in a memref argument or returns.
struct Outcome {
  unsigned Parameter; ///< Results are numbered after the arguments.
  Layout Place;
  Source From;
  Location Loc;
};

/// Follows the contents of tensors and memrefs alike through a function with
/// one contraction, so that any element can be traced back to the arguments.
class Dataflow {
public:
  /// Reports what it cannot follow.
  LogicalResult analyze(func::FuncOp Func);

  /// The operand's contents just before its linalg operation runs.
  Source sourceOf(OpOperand &Operand) const { return Sources.at(&Operand); }

  Shapes Sizes;
  linalg::LinalgOp Contraction;
  SmallVector<Outcome> Outcomes;

private:
  LogicalResult visit(Operation &Op);
  LogicalResult visitLinalg(linalg::LinalgOp Op);
  FailureOr<Source> read(Value V, Operation *User);
  LogicalResult write(Value V, Source From, Operation *User);
  Value bufferOf(Value MemRef) const;

  struct Write {
    Layout Place;
    Source From;
    Operation *By;
  };
  DenseMap<OpOperand *, Source> Sources;
  DenseMap<Value, Source> Tensors;
  llvm::MapVector<Value, Write> Buffers;
};

} // namespace mlir::cdna

#endif // MLIR_LIB_CDNA_DATAFLOW_H
