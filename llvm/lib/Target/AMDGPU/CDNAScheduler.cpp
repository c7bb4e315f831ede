//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts our stages inside the machine scheduler pass.
///
/// The pass hands its scheduler the regions of the function one by one and then
/// asks it to finish. Our stages change blocks and regions, and may need LLVM's
/// scheduler more than once, so this one ignores the regions, runs the stages
/// when asked to finish, and makes a scheduler of LLVM's whenever they call for
/// one. That serves every strategy and both pass managers.
///
//===----------------------------------------------------------------------===//

#include "CDNAContext.h"
#include "CDNADriver.h"
#include "CDNAHooks.h"
#include "CDNAOptions.h"
#include "llvm/CodeGen/MachineScheduler.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace llvm::cdna;

static cl::opt<bool> DisableFormStage(
    "amdgpu-disable-rewrite-mfma-form-sched-stage", cl::Hidden, cl::init(false),
    cl::desc("Disable the choice of MFMA forms, and the loop scheduler that "
             "depends on it"));

/// Hands \p Scheduler the regions of \p MBB, last first, as the pass would.
static void scheduleBlock(ScheduleDAGInstrs &Scheduler,
                          MachineBasicBlock &MBB) {
  struct Region {
    MachineBasicBlock::iterator Begin, End;
    unsigned Size;
  };
  SmallVector<Region> Regions{{MBB.begin(), MBB.end(), 0}};
  for (MachineInstr &MI : MBB) {
    if (MI.isCall() || MI.isFakeUse() ||
        Scheduler.TII->isSchedulingBoundary(MI, &MBB, Scheduler.MF)) {
      Regions.back().End = MI;
      Regions.push_back({std::next(MI.getIterator()), MBB.end(), 0});
    } else {
      Regions.back().Size += !MI.isDebugOrPseudoInstr();
    }
  }

  Scheduler.startBlock(&MBB);
  for (auto [Begin, End, Size] : reverse(Regions)) {
    if (!Size)
      continue;
    Scheduler.enterRegion(&MBB, Begin, End, Size);
    if (std::next(Begin) != End || Scheduler.shouldScheduleSingleMIRegions())
      Scheduler.schedule();
    Scheduler.exitRegion();
  }
  Scheduler.finishBlock();
}

namespace {

class StagedScheduler final : public ScheduleDAGInstrs {
  MachineSchedContext *Pass;
  SchedulerFactory Stock;
  bool Chosen;

public:
  StagedScheduler(MachineSchedContext *Pass, SchedulerFactory Stock,
                  bool Chosen)
      : ScheduleDAGInstrs(*Pass->MF, Pass->MLI), Pass(Pass), Stock(Stock),
        Chosen(Chosen) {}

  void schedule() override {}

  void finalizeSchedule() override {
    optimize(*Pass, Chosen, [&](BlockFilter Wanted) {
      std::unique_ptr<ScheduleDAGInstrs> Scheduler(Stock(Pass));
      for (MachineBasicBlock &MBB : MF)
        if (Wanted(MBB))
          scheduleBlock(*Scheduler, MBB);
      Scheduler->finalizeSchedule();
    });
  }
};

} // namespace

ScheduleDAGInstrs *cdna::createScheduler(MachineSchedContext *Pass,
                                         SchedulerFactory Stock, bool Chosen) {
  const MachineFunction &MF = *Pass->MF;
  if (DisableFormStage ||
      !isEnabled(MF.getFunction(), MF.getSubtarget<GCNSubtarget>()) ||
      none_of(MF, Context::hasMFMA))
    return Stock(Pass);
  return new StagedScheduler(Pass, Stock, Chosen);
}
