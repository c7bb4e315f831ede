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
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/CodeGen/MachineBasicBlock.h"
#include <queue>
#include <tuple>

using namespace llvm;

/// Returns the last instruction of \p Pred that runs on the shortest way to
/// \p Succ: a branch that is taken skips the ones after it.
static MachineBasicBlock::const_reverse_instr_iterator
findDeparture(const MachineBasicBlock &Pred, const MachineBasicBlock &Succ) {
  for (const MachineInstr &MI : Pred.terminators())
    for (const MachineOperand &MO : MI.explicit_operands())
      if (MO.isMBB() && MO.getMBB() == &Succ)
        return MI.getReverseIterator();
  return Pred.instr_rbegin();
}

CDNAHazards llvm::findHazards(
    const MachineInstr &From, function_ref<bool(const MachineInstr &)> IsHazard,
    function_ref<bool(const MachineInstr &)> Hides,
    function_ref<bool(const MachineInstr &, int WaitStates)> IsExpired,
    function_ref<unsigned(const MachineInstr &)> Count) {
  // The distance to an edge. The blocks' numbers break ties repeatably.
  using Block = const MachineBasicBlock *;
  using Arrival = std::tuple<int, int, int, Block, Block>;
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
      Queue.emplace(WaitStates, Pred->getNumber(), MBB.getNumber(), Pred, &MBB);
  };

  Scan(*From.getParent(), std::next(From.getReverseIterator()), 0);
  SmallDenseSet<std::pair<Block, Block>, 8> Settled;
  while (!Queue.empty()) {
    auto [WaitStates, PredNumber, SuccNumber, Pred, Succ] = Queue.top();
    Queue.pop();
    if (Settled.insert({Pred, Succ}).second)
      Scan(*Pred, findDeparture(*Pred, *Succ), WaitStates);
  }
  return Found;
}
