//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What has to follow when a spill slot is replaced by registers.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAUNSPILL_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAUNSPILL_H

namespace llvm {

class LiveInterval;
class LiveIntervals;
class MachineFunction;
class Register;

namespace cdna {

/// \p Reg has taken the place of the slot whose interval is \p Slot. Defines it
/// wherever the slot came to life without a store, as it does for an undefined
/// value, so that \p Reg is live only where the slot was.
void defineUnstoredValues(const LiveInterval &Slot, Register Reg,
                          MachineFunction &MF, LiveIntervals &LIS);

/// Takes the location from each debug value that names a removed slot.
void forgetRemovedSlots(MachineFunction &MF);

} // namespace cdna
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAUNSPILL_H
