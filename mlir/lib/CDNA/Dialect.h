//===- Dialect.h - The cdna dialect ---------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CDNA_DIALECT_H
#define MLIR_LIB_CDNA_DIALECT_H

#include "Upstream.h"

#include "CDNADialect.h.inc"
#define GET_OP_CLASSES
#include "CDNAOps.h.inc"

#endif // MLIR_LIB_CDNA_DIALECT_H
