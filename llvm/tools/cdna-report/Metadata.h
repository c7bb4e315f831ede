//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the figures that a code object's metadata gives for each kernel.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_REPORT_METADATA_H
#define LLVM_TOOLS_CDNA_REPORT_METADATA_H

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"

namespace llvm::cdnareport {

/// A kernel's numbers by key, such as ".vgpr_count". A list of numbers, as
/// ".reqd_workgroup_size" is, stands as their product.
using KernelFigures = StringMap<unsigned>;

/// Adds the kernels of the MessagePack note \p Blob, by descriptor symbol.
Error readMetadata(StringRef Blob, StringMap<KernelFigures> &Kernels);

} // namespace llvm::cdnareport

#endif // LLVM_TOOLS_CDNA_REPORT_METADATA_H
