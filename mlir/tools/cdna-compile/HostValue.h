//===- HostValue.h - An argument or result in the host's memory -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_CDNA_COMPILE_HOSTVALUE_H
#define MLIR_TOOLS_CDNA_COMPILE_HOSTVALUE_H

#include "CDNA/Signature.h"

#include <random>

namespace mlir::cdna {

/// A parameter at given sizes. A scalar is a buffer of one element.
struct HostValue {
  /// Allocates nothing yet.
  HostValue(const Parameter &P, ArrayRef<int64_t> Symbols);

  /// The bytes from the buffer's start to the end of its last element;
  /// saturates.
  uint64_t extent() const;
  /// Floats are in [-1, 1]: any such value if \p Fine and the type has 32 bits
  /// or more, else multiples of 1/8. Integers are never zero.
  void randomize(std::mt19937_64 &Random, bool Fine);
  /// Calls \p Visit with the place of each element, in row-major order.
  void forEachElement(function_ref<void(int64_t)> Visit) const;
  uint64_t bitsAt(int64_t Place) const;
  double valueAt(int64_t Place) const;

  Type Element;
  int64_t ElementBytes;
  int64_t Offset;
  SmallVector<int64_t> Sizes, Strides;
  std::string Bytes;
};

/// Rounds to the nearest value of a float type.
APFloat roundTo(const llvm::fltSemantics &Semantics, double V);

} // namespace mlir::cdna

#endif // MLIR_TOOLS_CDNA_COMPILE_HOSTVALUE_H
