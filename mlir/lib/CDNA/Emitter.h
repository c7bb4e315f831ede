//===- Emitter.h - Helpers for building a kernel's IR ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CDNA_EMITTER_H
#define MLIR_LIB_CDNA_EMITTER_H

#include "Upstream.h"

namespace mlir::cdna {

/// A builder with integer arithmetic, which folds as it goes, and the vector
/// idioms that several passes need. All integers are taken as unsigned.
class Emitter : public ImplicitLocOpBuilder {
public:
  /// Inserts before \p Op, with its location.
  explicit Emitter(Operation *Op) : ImplicitLocOpBuilder(Op->getLoc(), Op) {}

  Value constant(Type T, int64_t N);
  Value index(int64_t N) { return constant(getIndexType(), N); }
  Value zero(Type T) {
    return arith::ConstantOp::create(*this, getZeroAttr(T));
  }
  /// Converts an index to an integer type.
  Value indexTo(Type T, Value V);

  template <typename OpT> Value binary(Value A, Value B) {
    return createOrFold<OpT>(A, B);
  }
  template <typename OpT> Value binary(Value A, int64_t B) {
    return binary<OpT>(A, constant(A.getType(), B));
  }
  template <typename T> Value add(Value A, T B) {
    return binary<arith::AddIOp>(A, B);
  }
  template <typename T> Value sub(Value A, T B) {
    return binary<arith::SubIOp>(A, B);
  }
  template <typename T> Value mul(Value A, T B) {
    return binary<arith::MulIOp>(A, B);
  }
  template <typename T> Value div(Value A, T B) {
    return binary<arith::DivUIOp>(A, B);
  }
  template <typename T> Value rem(Value A, T B) {
    return binary<arith::RemUIOp>(A, B);
  }
  Value compare(arith::CmpIPredicate Predicate, Value A, Value B) {
    return createOrFold<arith::CmpIOp>(Predicate, A, B);
  }
  Value select(Value Condition, Value A, Value B) {
    return createOrFold<arith::SelectOp>(Condition, A, B);
  }

  /// Computes a size, in \p T, from the kernel's size arguments.
  Value size(AffineExpr Size, ValueRange Symbols, Type T);
  Value threadId();

  /// Reinterprets a one-dimensional vector's bits as other elements.
  Value bitcast(Value Vector, Type Element);
  /// The vector as 32-bit words if it is whole words, else unchanged.
  Value toWords(Value Vector);
  Value slice(Value Vector, int64_t Start, int64_t Length);
  /// Joins a power-of-two number of vectors of one type.
  Value concat(ArrayRef<Value> Vectors);

  /// Reads a vector that runs along dimensions \p Along of a matrix.
  Value read(Value Matrix, Value Row, Value Column, ArrayRef<int64_t> Shape,
             ArrayRef<unsigned> Along);
  void write(Value Vector, Value Matrix, Value Row, Value Column,
             ArrayRef<unsigned> Along);

  /// Accesses to a one-dimensional memref, aligned to their size.
  Value load(Value Storage, Value Offset, int64_t Length);
  void store(Value Vector, Value Storage, Value Offset);

  /// Repeats the elementwise computation of \p Root on vectors of \p Shape.
  /// \p Leaf supplies the values at which it starts, and null for all others.
  Value rebuild(Value Root, ArrayRef<int64_t> Shape, IRMapping &Done,
                function_ref<Value(Value)> Leaf);
};

/// An index taken apart into a variable and a constant, which an instruction's
/// offset field can hold.
struct SplitIndex {
  explicit SplitIndex(Value Index);
  Value Variable;
  int64_t Constant = 0;
};

/// The dimension of its matrix along which a one-dimensional transfer runs.
unsigned directionOf(VectorTransferOpInterface Transfer);

/// The reads and masks at which the elementwise computation of \p Root starts.
SmallVector<Operation *> leavesOf(Value Root);

void eraseDeadOps(Operation *Root);

} // namespace mlir::cdna

#endif // MLIR_LIB_CDNA_EMITTER_H
