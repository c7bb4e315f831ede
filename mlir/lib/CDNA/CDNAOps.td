//===- CDNAOps.td - Views of buffers --------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CDNA_OPS
#define CDNA_OPS

include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/IR/OpBase.td"

def CDNA_Dialect : Dialect {
  let name = "cdna";
  let cppNamespace = "::mlir::cdna";
  let summary = "What a matmul kernel needs that upstream cannot express";
  let description = [{
    These operations exist only between the passes of cdna-compile. Nearly
    all are views, on which upstream's dialects then compute.
  }];
}

def CDNA_ViewOp : Op<CDNA_Dialect, "view", [Pure, AttrSizedOperandSegments]> {
  let summary = "A buffer seen as batch x rows x columns";
  let description = [{
    Each of the three axes stands for a list of dimensions, outermost first,
    whose sizes and strides (in elements) are the results of one map in `sizes`
    and one in `strides`. The maps take `symbols`. Without a `base`, every
    element is its own offset, which is how `linalg.index` is read.
  }];
  let arguments = (ins Optional<AnyType>:$base, Variadic<Index>:$symbols,
                       AffineMapAttr:$offset, AffineMapArrayAttr:$sizes,
                       AffineMapArrayAttr:$strides);
  let results = (outs MemRefRankOf<[AnyType], [3]>:$result);
  let assemblyFormat = [{
    ($base^ `:` type($base))? `[` $symbols `]` `sizes` $sizes
    `strides` $strides `offset` $offset attr-dict `->` type($result)
  }];
}

def CDNA_TileOp : Op<CDNA_Dialect, "tile", [Pure]> {
  let summary = "A workgroup's window on a view";
  let description = [{
    The window starts at `row` and `column`, which are multiples of `extent`
    and the same in all lanes. That corner is inside the view, unless
    `may_start_outside` lets it be past the last column.

    Writes outside the extent or the view are dropped. Reads past the last
    column give zero, unless the view is broadcast along its columns; other
    reads outside give any value. None touches memory outside the buffer.

    With `interior`, the window either ends before the view's last column (true)
    or is not accessed at all (false).
  }];
  let arguments = (ins AnyMemRef:$view, Index:$batch, Index:$row, Index:$column,
                       Optional<I1>:$interior, DenseI64ArrayAttr:$extent,
                       UnitAttr:$may_start_outside);
  let results = (outs MemRefRankOf<[AnyType], [2]>:$result);
  let assemblyFormat = [{
    $view `[` $batch `,` $row `,` $column `]` `extent` $extent
    (`interior` $interior^)? attr-dict `:` type($view) `->` type($result)
  }];
}

def CDNA_SwizzleOp : Op<CDNA_Dialect, "swizzle", [Pure]> {
  let summary = "A matrix in LDS whose addresses are permuted";
  let description = [{
    An element's offset in `storage` is its row-major offset, XORed with
    `masks[i]` for each bit `i` that is set in its row number.
  }];
  let arguments = (ins MemRefRankOf<[AnyType], [1]>:$storage,
                       DenseI64ArrayAttr:$masks);
  let results = (outs MemRefRankOf<[AnyType], [2]>:$result);
  let assemblyFormat = [{
    $storage `masks` $masks attr-dict `:` type($storage) `->` type($result)
  }];
}

def CDNA_SumWavesOp
    : Op<CDNA_Dialect, "sum_waves", [Pure, AllTypesMatch<["part", "result"]>]> {
  let summary = "Adds up the sums of waves that have shared K";
  let description = [{
    All waves must reach it. Only those with the first share get the result.
  }];
  let arguments = (ins AnyVectorOfNonZeroRank:$part);
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let assemblyFormat = "$part attr-dict `:` type($result)";
}

#endif // CDNA_OPS
