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
//===----------------------------------------------------------------------===//

#include "CDNAFormStage.h"
#include "CDNABankChoice.h"
#include "CDNABridges.h"
#include "CDNACoalescer.h"
#include "CDNACopySharing.h"
#include "CDNAOperandBanks.h"
#include "CDNASnapshot.h"
#include "CDNASplitting.h"

using namespace llvm;
using namespace llvm::cdna;

void cdna::parkInAGPRs(const Context &C, const Pressure &Limit,
                       DenseSet<Register> &Parked) {
  Parked.insert_range(chooseParked(C, Liveness(C), Limit, Parked));
  markHotBanks(C, Parked);
  insertBridges(C);
  eraseDeadCode(C);
}

/// A register that a loop needs in VGPRs may be better off in AGPRs outside it.
static void chooseAndApplyBanks(const Context &C, const Pressure &Limit,
                                int Margin, const DenseSet<Register> &Parked) {
  auto Choose = [&] {
    return chooseBanks(C, Liveness(C), Limit, Margin, Parked);
  };
  BankChoice Choice = Choose();
  if (!Limit[Pressure::AGPR] ||
      (!Choice.Excess && Choice.CostlyInLoops.empty()))
    return Choice.apply(C);
  splitAroundHotLoops(C);
  Choose().apply(C);
  coalesce(C, Joining::WithinBanks);
}

/// Moves the few registers that have found no VGPRs to AGPRs.
static Assignment evictToAGPRs(const Context &C, const Pressure &Limit,
                               Assignment Placed, InsertedBridges &Bridges) {
  constexpr unsigned MaxRounds = 4, MaxLanes = 16;
  for (unsigned Round = 0; Round != MaxRounds && Limit[Pressure::AGPR] &&
                           Placed.unplacedLanes() <= MaxLanes;
       ++Round) {
    SmallVector<Register> Homeless = Placed.unplaced();
    if (Homeless.empty() || any_of(Homeless, [&](Register Reg) {
          return C.bank(Reg) != Bank::VGPR || isPinned(C, Reg);
        }))
      break;
    for (Register Reg : Homeless)
      C.setBank(Reg, Bank::AGPR);
    InsertedBridges More = insertBridges(C);
    Bridges.NumCopies += More.NumCopies;
    Bridges.NumHotCopies += More.NumHotCopies;
    Placed = Assignment(C, Limit);
  }
  return Placed;
}

static void report(const Context &C, const Assignment &Placed,
                   const InsertedBridges &Bridges, unsigned Shared,
                   Remarks &Log) {
  unsigned Forms[2] = {0, 0};
  for (const MachineBasicBlock &MBB : C.MF)
    for (const MachineInstr &MI : MBB)
      if (SIInstrInfo::isMFMA(MI))
        ++Forms[C.bank(MI.getOperand(0).getReg()) == Bank::AGPR];
  Pressure Used = Placed.used();
  Log.done("Banks") << NV("AGPRForm", Forms[1]) << " MFMAs in AGPR form and "
                    << NV("VGPRForm", Forms[0]) << " in VGPR form, with "
                    << NV("VGPRs", Used[Pressure::VGPR]) << " VGPRs and "
                    << NV("AGPRs", Used[Pressure::AGPR]) << " AGPRs";
  if (Bridges.NumCopies)
    Log.done("Bridges")
        << NV("Copies", Bridges.NumCopies - Shared)
        << " lanes cross between the banks, after sharing has saved "
        << NV("Shared", Shared) << "; MFMA loops need "
        << NV("InLoops", Bridges.NumHotCopies);
}

Assignment cdna::formFunction(Context &C, const Pressure &Limit,
                              const DenseSet<Register> &Parked, Remarks &Log,
                              function_ref<void(const Pressure &)> Reorder) {
  struct Rung {
    /// The VGPRs to keep free: where it is cheap, and at any price.
    int Cheap, Forced;
    bool Evict;
  };
  static constexpr Rung Ladder[] = {{0, 0, false},  {16, 0, false},
                                    {48, 0, false}, {128, 0, false},
                                    {48, 0, true},  {64, 12, true}};
  // What fragmentation usually costs.
  constexpr int Slack = 12;
  Snapshot Before(C);
  // If no rung succeeds, the best is climbed again.
  SmallVector<std::pair<unsigned, unsigned>> Shortfalls;
  for (;;) {
    bool IsLast = Shortfalls.size() == std::size(Ladder);
    const Rung &M = Ladder[IsLast ? min_element(Shortfalls) - Shortfalls.begin()
                                  : Shortfalls.size()];
    Pressure Forced = Limit;
    Forced[Pressure::VGPR] -= M.Forced;
    chooseAndApplyBanks(C, Forced, M.Cheap, Parked);
    InsertedBridges Bridges = insertBridges(C);
    unsigned Shared = shareCopies(C, Bridges.ReadOnly,
                                  Limit.less(std::max(M.Cheap, Slack) / 2));
    if (Bridges.NumCopies)
      eraseDeadCode(C);
    Reorder(Limit.less(std::max(M.Cheap, Slack)));

    Assignment Placed(C, Limit);
    if (M.Evict)
      Placed = evictToAGPRs(C, Limit, std::move(Placed), Bridges);
    bool CanImprove =
        Placed.isOverfull() ? !Placed.coversHotLoops() : Placed.unplacedLanes();
    if (CanImprove && !IsLast) {
      Shortfalls.push_back(Placed.shortfall());
      Before.restore();
      continue;
    }
    Placed.applyBanks(C);
    matchOpcodesToBanks(C);
    report(C, Placed, Bridges, Shared, Log);
    return Placed;
  }
}
