//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Function attributes that the IR reader sets for the back end.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TARGETPARSER_CDNAATTRIBUTES_H
#define LLVM_TARGETPARSER_CDNAATTRIBUTES_H

#include "llvm/ADT/StringRef.h"

namespace llvm {

/// The function itself waits for all its loads straight to LDS.
inline constexpr StringLiteral CDNAAsyncLoadsAttribute =
    "amdgpu-cdna-async-lds-loads";

} // namespace llvm

#endif // LLVM_TARGETPARSER_CDNAATTRIBUTES_H
