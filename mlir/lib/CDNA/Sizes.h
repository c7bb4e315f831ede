//===- Sizes.h - Sizes that depend on a kernel's arguments ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A size, stride or offset is an AffineExpr whose symbols are the kernel's size
// arguments.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CDNA_SIZES_H
#define MLIR_LIB_CDNA_SIZES_H

#include "Upstream.h"

namespace mlir::cdna {

/// A * B in a canonical form, so that equal products compare equal. The
/// constant factor saturates.
AffineExpr product(AffineExpr A, AffineExpr B);

/// The strides of a dense row-major array.
SmallVector<AffineExpr> denseStrides(ArrayRef<AffineExpr> Shape);

std::optional<int64_t> constantOf(AffineExpr Size);

inline bool isKnownMultiple(AffineExpr Size, int64_t Factor) {
  return Size.getLargestKnownDivisor() % Factor == 0;
}

int64_t evaluate(AffineExpr Size, ArrayRef<int64_t> Symbols);

/// Holds a list of sizes as the results of an affine map.
AffineMapAttr sizesToAttr(ArrayRef<AffineExpr> Sizes, unsigned NumSymbols,
                          MLIRContext *Context);

inline ArrayRef<AffineExpr> sizesFromAttr(Attribute Attr) {
  return cast<AffineMapAttr>(Attr).getValue().getResults();
}

} // namespace mlir::cdna

#endif // MLIR_LIB_CDNA_SIZES_H
