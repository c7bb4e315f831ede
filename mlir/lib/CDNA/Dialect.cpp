//===- Dialect.cpp - The cdna dialect -------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect.h"

#include "CDNADialect.cpp.inc"
#define GET_OP_CLASSES
#include "CDNAOps.cpp.inc"

void mlir::cdna::CDNADialect::initialize() {
  addOperations<ViewOp, TileOp, SwizzleOp, SumWavesOp>();
}
