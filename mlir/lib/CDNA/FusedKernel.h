//===- FusedKernel.h - The form that cdna-fuse gives a kernel -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CDNA_FUSEDKERNEL_H
#define MLIR_LIB_CDNA_FUSEDKERNEL_H

#include "View.h"

namespace mlir::cdna {

/// On the contraction: the types of its two factors, as the MFMA takes them.
constexpr StringLiteral FactorsAttrName = "cdna.factors";

enum Side : unsigned { LhsSide, RhsSide };

/// The three generics of a fused kernel. The contraction's loops are batch, M,
/// N and K; the views of its left side are batch x M x K, and those of its
/// right side batch x N x K. All other views are batch x M x N.
struct FusedKernel {
  explicit FusedKernel(gpu::GPUFuncOp Kernel) {
    auto Generics = llvm::to_vector<3>(Kernel.getOps<linalg::GenericOp>());
    Start = Generics[0];
    Contraction = Generics[1];
    Epilogue = Generics[2];
    Output = Epilogue.getDpsInits().front().getDefiningOp<ViewOp>();
    for (OpOperand *Input : Contraction.getDpsInputOperands())
      Views[Contraction.getMatchingIndexingMap(Input).isFunctionOfDim(2)]
          .push_back(Input->get().getDefiningOp<ViewOp>());
    ViewOp Any = Contraction.getInputs().front().getDefiningOp<ViewOp>();
    Batch = Axis(Output, BatchAxis).size();
    Rows[LhsSide] = Axis(Output, RowAxis).size();
    Rows[RhsSide] = Axis(Output, ColumnAxis).size();
    Depth = Axis(Any, ColumnAxis).size();
    llvm::copy(Contraction->getAttrOfType<ArrayAttr>(FactorsAttrName)
                   .getAsValueRange<TypeAttr>(),
               Factors);
    Accumulator = getElementTypeOrSelf(Contraction.getDpsInits().front());
  }

  linalg::GenericOp Start, Contraction, Epilogue;
  SmallVector<ViewOp> Views[2];
  ViewOp Output;
  AffineExpr Batch, Rows[2], Depth;
  Type Factors[2], Accumulator;
};

} // namespace mlir::cdna

#endif // MLIR_LIB_CDNA_FUSEDKERNEL_H
