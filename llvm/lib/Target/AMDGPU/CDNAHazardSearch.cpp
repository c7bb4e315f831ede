//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A shortest-path search backwards through the control-flow graph.
///
//===----------------------------------------------------------------------===//

#include "CDNAHazardSearch.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/CodeGen/MachineBasicBlock.h"
#include <queue>
#include <tuple>

using namespace llvm;

CDNAHazards llvm::findHazards(
    const MachineInstr &From, function_ref<bool(const MachineInstr &)> IsHazard,
    function_ref<bool(const MachineInstr &)> Hides,
    function_ref<bool(const MachineInstr &, int WaitStates)> IsExpired,
    function_ref<unsigned(const MachineInstr &)> Count) {
  // The distance to a block's end. Its number breaks ties repeatably.
  using Arrival = std::tuple<int, int, const MachineBasicBlock *>;
  std::priority_queue<Arrival, SmallVector<Arrival, 4>, std::greater<>> Queue;
  CDNAHazards Found;

  auto Scan = [&](const MachineBasicBlock &MBB,
                  MachineBasicBlock::const_reverse_instr_iterator Start,
                  int WaitStates) {
    for (const MachineInstr &MI : make_range(Start, MBB.instr_rend())) {
      if (MI.isBundle())
        continue;
      if (IsHazard(MI)) {
        Found.push_back({&MI, WaitStates});
        if (Hides(MI))
          return;
      }
      // Inline assembly may be empty.
      if (MI.isInlineAsm())
        continue;
      WaitStates += Count(MI);
      if (IsExpired(MI, WaitStates))
        return;
    }
    for (const MachineBasicBlock *Pred : MBB.predecessors())
      Queue.emplace(WaitStates, Pred->getNumber(), Pred);
  };

  // A loop can lead back to the first block, so this scan does not settle it.
  Scan(*From.getParent(), std::next(From.getReverseIterator()), 0);
  SmallPtrSet<const MachineBasicBlock *, 8> Settled;
  while (!Queue.empty()) {
    auto [WaitStates, Number, MBB] = Queue.top();
    Queue.pop();
    if (Settled.insert(MBB).second)
      Scan(*MBB, MBB->instr_rbegin(), WaitStates);
  }
  return Found;
}
