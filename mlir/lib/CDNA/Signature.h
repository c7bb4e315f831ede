//===- Signature.h - How a generated kernel is called ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CDNA_SIGNATURE_H
#define MLIR_LIB_CDNA_SIGNATURE_H

#include "Upstream.h"

namespace mlir::cdna {

/// Where the elements of a shaped value lie in a buffer.
struct Layout {
  AffineExpr Offset;
  SmallVector<AffineExpr> Sizes, Strides;

  bool operator==(const Layout &Other) const {
    return Offset == Other.Offset && Sizes == Other.Sizes &&
           Strides == Other.Strides;
  }
};

/// One argument or result of the source function.
struct Parameter {
  Type SourceType;
  /// A shaped value's layout. An index has its value as the offset.
  Layout Place;
  bool IsResult = false;
  bool IsRead = false;
  bool IsWritten = false;

  bool isBuffer() const { return isa<ShapedType>(SourceType); }
  /// The kernel's argument for it; null for an index, which is passed as a
  /// size.
  Type kernelType() const;
};

/// The kernel takes its parameters in order, and then its sizes, each an i32.
/// It is kept as an attribute of the kernel.
struct Signature {
  SmallVector<Parameter> Parameters;
  unsigned NumSizes = 0;
  /// What limits accuracy: the length of the sums, the types of their factors
  /// and of themselves, and the least precise float type that follows, if any.
  AffineExpr Depth;
  Type Factor, Accumulator, Rounding;
  /// Workgroups in x, y and z, once the kernel is distributed.
  SmallVector<AffineExpr> Grid;

  /// Empty for a kernel that we did not generate.
  static std::optional<Signature> of(Operation *Kernel);
  void attachTo(Operation *Kernel) const;
};

} // namespace mlir::cdna

#endif // MLIR_LIB_CDNA_SIGNATURE_H
