//===- Precision.h - The types in which a contraction runs ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CDNA_PRECISION_H
#define MLIR_LIB_CDNA_PRECISION_H

#include "Emitter.h"

namespace mlir::cdna {

/// The two factors of a contraction in types that an MFMA takes.
struct Factors {
  Value Lhs, Rhs;
  Type Accumulator;
};

/// Converts two factors to the narrowest MFMA operand types that hold all their
/// values, looking through extensions. \p Output is the type of the sum.
FailureOr<Factors> narrowFactors(Emitter &B, Value Lhs, Value Rhs, Type Output);

/// Converts between signed integers and floats of any widths. A float that
/// becomes an integer wraps, as the integer sum that it stands for would have.
Value convertScalar(Emitter &B, Value V, Type To);

} // namespace mlir::cdna

#endif // MLIR_LIB_CDNA_PRECISION_H
