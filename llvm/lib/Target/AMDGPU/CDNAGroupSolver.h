//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Fits a region's instructions to its sched_group_barrier groups, quickly.
///
/// This makes the choices of AMDGPUIGroupLP's greedy solver and orders the
/// groups as it does. That solver prices a choice by adding edges to the DAG,
/// searching the DAG once for each, and removing them again. Here a choice is
/// priced on bit matrices of the DAG's transitive closure, and the DAG gets
/// only those edges that no other path implies. They have no latency, so the
/// schedule is the same.
///
/// For N instructions this takes O(N^3 / 64) time at worst. It does not handle
/// the exact solver, or groups with rules, which inspect the DAG as it grows.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAGROUPSOLVER_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAGROUPSOLVER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {

class ScheduleDAGInstrs;
class SUnit;

/// The groups that share a sync ID, and the instructions that may join them.
struct CDNAGroupPipeline {
  struct Group {
    /// The SCHED_GROUP_BARRIER that closes the group; iglp_opt's have none.
    SUnit *Barrier;
    unsigned Capacity;
  };
  struct Candidate {
    SUnit *SU;
    /// Indices of the groups that accept it, ascending.
    SmallVector<unsigned, 0> Groups;
  };

  /// In the order in which they should be issued.
  SmallVector<Group, 0> Groups;
  /// In the order in which they choose a group.
  SmallVector<Candidate, 0> Candidates;
};

/// Gives each candidate the first group with room that contradicts the fewest
/// dependences, then adds the edges that put the groups in order.
/// \p KeepImpliedEdges is for a scheduler whose heuristics count edges.
void solveGroupPipelines(ScheduleDAGInstrs &DAG,
                         ArrayRef<CDNAGroupPipeline> Pipelines,
                         bool KeepImpliedEdges);

} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAGROUPSOLVER_H
