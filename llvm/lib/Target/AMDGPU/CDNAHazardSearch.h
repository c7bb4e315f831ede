//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Looks back from an instruction for hazards, along every path.
///
/// What counts for a hazard is the shortest path to it, so edges are visited
/// in order of distance, each once (Dijkstra's algorithm). And since the wait
/// that an MFMA needs depends on the MFMA, the nearest one need not be the
/// worst: a caller gets every one within reach, each with its own distance.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAHAZARDSEARCH_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAHAZARDSEARCH_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {

class MachineInstr;

struct CDNAHazard {
  const MachineInstr *MI;
  /// The wait states on the shortest path from MI.
  int WaitStates;
};

using CDNAHazards = SmallVector<CDNAHazard, 2>;

/// Returns the instructions before \p From that satisfy \p IsHazard. A path
/// ends at a hazard that \p Hides all earlier ones, or where \p IsExpired,
/// which must stay true for larger counts. \p Count gives the wait states of an
/// instruction.
CDNAHazards
findHazards(const MachineInstr &From,
            function_ref<bool(const MachineInstr &)> IsHazard,
            function_ref<bool(const MachineInstr &)> Hides,
            function_ref<bool(const MachineInstr &, int WaitStates)> IsExpired,
            function_ref<unsigned(const MachineInstr &)> Count);

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAHAZARDSEARCH_H
