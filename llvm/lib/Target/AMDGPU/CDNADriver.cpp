//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs our stages on a function, around LLVM's own.
///
//===----------------------------------------------------------------------===//

#include "CDNADriver.h"
#include "CDNABankChoice.h"
#include "CDNACoalescer.h"
#include "CDNAEligibility.h"
#include "CDNAFolding.h"
#include "CDNAFormStage.h"
#include "CDNALoopStage.h"
#include "CDNAOperandBanks.h"
#include "CDNASnapshot.h"
#include "CDNAThreading.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineScheduler.h"
#include "llvm/CodeGen/RegisterClassInfo.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::cdna;

namespace {

/// One rung of the ladder of ever more careful plans.
struct Caution {
  /// Registers to free for a loop's scheduler, and to withhold from it.
  int Headroom, Withheld;
  unsigned EffortDivisor;
  bool PlanLoops;
  /// Whether even a loop may spill, if it spills less than LLVM's would.
  bool SpillInLoops = false;
};

class Driver {
  MachineSchedContext &Pass;
  Context C;
  SIMachineFunctionInfo &Info;
  bool BanksOnly;
  function_ref<void(BlockFilter)> RunStock;
  Remarks Log;
  unsigned InitialOccupancy;
  Attribute InitialSplit;
  Budget B;
  /// The lanes that may go without a register, as LLVM alone would spill more.
  unsigned Allowance = 0;

  static bool everyBlock(const MachineBasicBlock &) { return true; }
  void restore(const Snapshot &Original);
  void refreshAnalyses() const;
  void tryStock(BlockFilter Wanted);
  bool hasLoops(ArrayRef<MachineBasicBlock *> Blocks) const {
    return any_of(Blocks, [&](auto *MBB) { return C.Hot.contains(MBB); });
  }
  bool isWorthTrying() const;
  int stockPeak();
  unsigned wavesToKeep();
  SmallVector<MachineBasicBlock *> chooseBlocks();
  SmallVector<MachineBasicBlock *> prepare(unsigned Waves);
  Assignment leaveRestToStock(BlockFilter IsTheirs, Assignment Placed,
                              const DenseSet<Register> &Parked);
  bool attempt(SmallVector<MachineBasicBlock *> Ours, const Caution &Level);

public:
  Driver(MachineSchedContext &Pass, bool BanksOnly,
         function_ref<void(BlockFilter)> RunStock)
      : Pass(Pass),
        // Peeling adds blocks, and these analyses are kept up to date.
        C(*Pass.MF, const_cast<MachineLoopInfo &>(*Pass.MLI), Pass.AA),
        Info(*C.MF.getInfo<SIMachineFunctionInfo>()), BanksOnly(BanksOnly),
        RunStock(RunStock), Log(C.MF), InitialOccupancy(Info.getOccupancy()),
        InitialSplit(C.MF.getFunction().getFnAttribute(SplitAttribute)) {}
  ~Driver() { Log.emit(); }

  void run();
};

} // namespace

void Driver::restore(const Snapshot &Original) {
  Original.restore();
  Log.undo();
  Info.increaseOccupancy(C.MF, InitialOccupancy);
  Function &F = C.MF.getFunction();
  F.removeFnAttr(SplitAttribute);
  if (InitialSplit.isValid())
    F.addFnAttr(InitialSplit);
  C.MRI.freezeReservedRegs();
}

void Driver::refreshAnalyses() const {
  const_cast<MachineDominatorTree *>(Pass.MDT)->recalculate(C.MF);
  Pass.RegClassInfo->runOnMachineFunction(C.MF);
}

/// Runs LLVM's scheduler from lane form to lane form. It gets intervals of its
/// own, so that those of the pass still serve the function as it came.
void Driver::tryStock(BlockFilter Wanted) {
  MachineFunctionAnalysisManager Scratch;
  Scratch.registerPass([] { return PassInstrumentationAnalysis(); });
  Scratch.registerPass([] { return MachineDominatorTreeAnalysis(); });
  Scratch.registerPass([] { return SlotIndexesAnalysis(); });
  Scratch.registerPass([] { return LiveIntervalsAnalysis(); });
  SaveAndRestore Intervals(Pass.LIS);
  refreshAnalyses();
  leaveLaneForm(C, [&]() -> LiveIntervals & {
    return *(Pass.LIS = &Scratch.getResult<LiveIntervalsAnalysis>(C.MF));
  });
  RunStock(Wanted);
  enterLaneForm(C);
}

/// Straight-line code that fits in VGPRs is already at its best, and in a
/// callee other banks would only change what its callers must save.
bool Driver::isWorthTrying() const {
  if (!C.Hot.empty() || !Info.isEntryFunction())
    return !C.Hot.empty();
  Liveness Live(C);
  return Live.peak(Pressure::AGPR) ||
         Live.peak(Pressure::Vector) >
             int(C.ST.getMaxNumVectorRegs(C.MF.getFunction()).first);
}

/// The most registers that LLVM's order of the function would hold.
int Driver::stockPeak() {
  Snapshot Unscheduled(C);
  tryStock(everyBlock);
  int Peak = Liveness(C).peak(Pressure::Vector);
  restore(Unscheduled);
  return Peak;
}

/// As many as LLVM would keep. Unless that is plain, its scheduler must run.
unsigned Driver::wavesToKeep() {
  unsigned Fewest = wavesWith(C, C.ST.getMaxNumVGPRs(C.MF));
  if (!Info.isEntryFunction() || wavesWith(C, 0) == Fewest)
    return Fewest;
  Liveness Live(C);
  Profile Held = Live.profile(Pressure::Vector);
  for (const MachineBasicBlock *MBB : C.Hot)
    if (wavesWith(C, Held[Live.range(*MBB).Start]) == Fewest)
      return Fewest;
  return wavesWith(C, stockPeak());
}

SmallVector<MachineBasicBlock *> Driver::chooseBlocks() {
  SmallVector<MachineBasicBlock *> Ours;
  for (MachineBasicBlock &MBB : C.MF) {
    StringRef Why = BanksOnly               ? "its author has chosen a strategy"
                    : !isLoopStageEnabled() ? "our scheduler is switched off"
                                            : whyNotOurs(C, MBB);
    if (Why.empty())
      Ours.push_back(&MBB);
    else if (C.Hot.contains(&MBB) && C.MLI.isLoopHeader(&MBB))
      Log.missed("NotPipelined", &MBB)
          << "left the order of a loop to LLVM: " << NV("Reason", Why);
  }
  return Ours;
}

/// What every attempt starts from. Returns the blocks whose order is ours.
SmallVector<MachineBasicBlock *> Driver::prepare(unsigned Waves) {
  if (threadLoopExits(C))
    eraseDeadCode(C);
  SmallVector<MachineBasicBlock *> Ours = chooseBlocks();
  generalizeMoves(C);
  coalesce(C, Joining::AcrossBanks);
  eraseDeadCode(C);
  B = makeBudget(C, Waves);
  markHotBanks(C, {});
  LoopStage(C, B, Log, Ours).compact();
  return Ours;
}

Assignment Driver::leaveRestToStock(BlockFilter IsTheirs, Assignment Placed,
                                    const DenseSet<Register> &Parked) {
  Snapshot Unscheduled(C);
  applyBankSplit(C, B.Limit);
  Info.limitOccupancy(B.Waves);
  tryStock(IsTheirs);
  Assignment Again(C, B.Limit);
  if (!Again.unplacedLanes())
    return Again;

  // The new order may suit other banks.
  Remarks Retry(C.MF);
  coalesce(C, Joining::AcrossBanks);
  Again = formFunction(C, B.Limit, Parked, Retry, [](const Pressure &) {});
  if (Again.unplacedLanes() <= Placed.unplacedLanes()) {
    Log.replace(Retry);
    return Again;
  }
  Unscheduled.restore();
  Log.missed("KeptOrder")
      << "kept the order that LLVM's scheduler was given, as its own leaves "
      << NV("Lanes", Again.unplacedLanes()) << " lanes without a register";
  return Placed;
}

static int peakOutsideHotLoops(const Context &C) {
  Liveness Live(C);
  Profile Held = Live.profile(Pressure::Vector);
  int Peak = 0;
  for (const MachineBasicBlock &MBB : C.MF)
    if (!C.Hot.contains(&MBB))
      Peak = std::max(Peak, peakOver(Held, Live.range(MBB)));
  return Peak;
}

bool Driver::attempt(SmallVector<MachineBasicBlock *> Ours,
                     const Caution &Level) {
  bool HadLoops = hasLoops(Ours);
  if (!Level.PlanLoops)
    erase_if(Ours, [&](auto *MBB) { return C.Hot.contains(MBB); });
  SmallPtrSet<const MachineBasicBlock *, 16> Ordered(from_range, Ours);
  DenseSet<Register> Parked;
  LoopStage(C, B, Log, Ours).packExcess();
  Folding Folds(C);
  for (MachineBasicBlock *MBB : Ours)
    if (C.Hot.contains(MBB) && C.MLI.isLoopHeader(MBB) && !C.isLoop(*MBB))
      if (StringRef Why = Folds.fold(*C.MLI.getLoopFor(MBB)); !Why.empty())
        Log.missed("NotPipelined", MBB)
            << "scheduled a loop block by block: " << NV("Reason", Why);
  LoopStage Loops(C, B, Log, Ours);
  Loops.makeRoom(Level.Headroom, Level.Withheld, Parked);
  int ColdPeak = peakOutsideHotLoops(C);
  // Recomputing may keep more scalars alive, and those spill to VGPRs.
  SaveAndRestore Revised(B, makeBudget(C, B.Waves));
  int ColdExcess = ColdPeak - B.Limit[Pressure::Vector];
  bool MayUnroll = ColdExcess <= 0 && Level.EffortDivisor == 1;
  if (!Loops.pipeline(B.Limit.less(Level.Withheld), Level.EffortDivisor,
                      MayUnroll, Level.SpillInLoops ? Allowance : 0, Ordered))
    return false;
  Folds.unfold(Ordered);
  Assignment Placed =
      formFunction(C, B.Limit, Parked, Log,
                   [&](const Pressure &Limit) { Loops.scheduleRest(Limit); });
  if (Ordered.size() != C.MF.size())
    Placed = leaveRestToStock(
        [&](const MachineBasicBlock &MBB) { return !Ordered.contains(&MBB); },
        std::move(Placed), Parked);

  // LLVM's allocator can still split or spill what is left over.
  if (unsigned Lanes = Placed.unplacedLanes()) {
    // More care in the loops is no help if the rest cannot fit in any case, and
    // with two banks LLVM's own result then spills more. That is not so if
    // fragmentation has cost far more than the shortage.
    constexpr int WideTuple = 16;
    bool MustSpill = ColdExcess > 0 && int(Lanes) <= 2 * ColdExcess + WideTuple;
    bool Unavoidable =
        (!HadLoops || MustSpill) && B.IsHard && B.Limit[Pressure::AGPR];
    bool Allowed = Level.PlanLoops && Lanes <= Allowance;
    if (Placed.coversHotLoops() ? !Unavoidable && !Allowed
                                : !Allowed || !Level.SpillInLoops)
      return false;
    Log.missed("PartlyAssigned")
        << "left " << NV("Lanes", Lanes) << " lanes to LLVM's allocator";
  }
  applyBankSplit(C, B.Limit);
  Info.limitOccupancy(B.Waves);
  // Elsewhere, LLVM's allocator knows better what the caller has to save.
  if (Info.isEntryFunction())
    Placed.applyHints(C);
  for (MachineBasicBlock *MBB : Ours)
    if (MBB->empty() && MBB->pred_empty() && C.Hot.contains(MBB))
      C.eraseBlock(*MBB);
  C.MRI.leaveSSA();
  refreshAnalyses();
  leaveLaneForm(C, [&]() -> LiveIntervals & {
    Pass.LIS->getSlotIndexes()->reanalyze(C.MF);
    Pass.LIS->reanalyze(C.MF);
    return *Pass.LIS;
  });
  return true;
}

void Driver::run() {
  if (std::string Why = whyUnsupported(C); !Why.empty()) {
    Log.missed("Unsupported")
        << "left the function to LLVM: " << NV("Reason", Why);
    return RunStock(everyBlock);
  }
  if (!isWorthTrying()) {
    Log.missed("NoNeed") << "left the function to LLVM: it has no MFMA loop, "
                            "and fits in VGPRs or is not a kernel";
    return RunStock(everyBlock);
  }

  Snapshot Original(C);
  Original.exchange();
  enterLaneForm(C);
  unsigned Waves = wavesToKeep();
  SmallVector<MachineBasicBlock *> Ours = prepare(Waves);

  static constexpr Caution Ladder[] = {{16, 0, 1, true},
                                       {32, 8, 2, true},
                                       {64, 16, 4, true},
                                       {64, 0, 2, true, true},
                                       {0, 0, 1, false}};
  bool HasLoops = hasLoops(Ours);
  std::optional<Snapshot> Prepared(C);
  for (const Caution &Level : Ladder) {
    if ((Level.PlanLoops && !HasLoops) || (Level.SpillInLoops && !Allowance))
      continue;
    if (attempt(Ours, Level))
      return;
    if (&Level == Ladder && B.IsHard) {
      restore(Original);
      enterLaneForm(C);
      // What the allocator makes of a shortage varies widely.
      constexpr int Doubt = 8;
      int Excess = stockPeak() - B.Limit[Pressure::Vector];
      Allowance = std::max(Excess - Doubt, 0) / 2;
      Ours = prepare(Waves);
      Prepared.emplace(C);
    } else {
      restore(*Prepared);
    }
    Log.missed("BackedOff")
        << "gave up plan " << NV("Plan", &Level - Ladder + 1)
        << ", which did not fit in " << NV("VGPRs", B.Limit[Pressure::VGPR])
        << " VGPRs and " << NV("AGPRs", B.Limit[Pressure::AGPR])
        << " AGPRs, for " << NV("Waves", B.Waves) << " waves";
  }

  restore(Original);
  Original.exchange();
  refreshAnalyses();
  RunStock(everyBlock);
}

void cdna::optimize(MachineSchedContext &Pass, bool BanksOnly,
                    function_ref<void(BlockFilter)> RunStock) {
  Driver(Pass, BanksOnly, RunStock).run();
}
