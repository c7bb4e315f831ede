//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Gives every register a bank and a place.
///
/// Banks are chosen, bridged and packed. If the packing fails, that is undone
/// and tried again with more VGPRs kept free, a fixed number of times. If all
/// fail, the best is kept.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAFORMSTAGE_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAFORMSTAGE_H

#include "CDNAAssignment.h"
#include "CDNARemarks.h"
#include "llvm/ADT/DenseSet.h"

namespace llvm::cdna {

/// Moves to AGPRs, for good, the registers that hot loops must give up to leave
/// \p Limit in VGPRs, and bridges them. Adds them to \p Parked.
void parkInAGPRs(const Context &C, const Pressure &Limit,
                 DenseSet<Register> &Parked);

/// Leaves the function legal, in lane form. \p Reorder runs once the copies
/// are in place, with the limit to keep to. The assignment may be partial.
Assignment formFunction(Context &C, const Pressure &Limit,
                        const DenseSet<Register> &Parked, Remarks &Log,
                        function_ref<void(const Pressure &)> Reorder);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAFORMSTAGE_H
