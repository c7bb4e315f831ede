//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the patched files call.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAHOOKS_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAHOOKS_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/MC/MCRegister.h"

namespace llvm {

class Function;
class GCNSubtarget;
class MachineBasicBlock;
class MachineFunction;
class MachineInstr;
class MachineRegisterInfo;
class Register;
class ScheduleDAGInstrs;
class TargetMachine;
struct MachineSchedContext;

namespace cdna {

/// Readies the IR of a function with MFMAs for selection. Returns whether it
/// changed; its control flow never does.
bool prepareIR(Function &F, const TargetMachine &TM);

/// The same, for what has to follow strength reduction.
bool finishIR(Function &F, const GCNSubtarget &ST);

/// The same, for machine code in SSA form.
bool simplifySelected(MachineFunction &MF);

using SchedulerFactory = ScheduleDAGInstrs *(*)(MachineSchedContext *);

/// The machine scheduler for a function: that of \p Stock, inside our stages if
/// they apply. \p Chosen says that the author asked for \p Stock.
ScheduleDAGInstrs *createScheduler(MachineSchedContext *Pass,
                                   SchedulerFactory Stock, bool Chosen);

template <SchedulerFactory Stock>
ScheduleDAGInstrs *createChosen(MachineSchedContext *Pass) {
  return createScheduler(Pass, Stock, /*Chosen=*/true);
}

/// Whether later schedulers must leave the order of \p MBB alone.
bool isSealed(const MachineBasicBlock &MBB);

/// The physical register that our stages have chosen for \p Reg, if any.
MCRegister assignedRegister(const MachineRegisterInfo &MRI, Register Reg);

/// Whether \p MI writes such a register.
bool isAssigned(const MachineInstr &MI);

} // namespace cdna
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAHOOKS_H
