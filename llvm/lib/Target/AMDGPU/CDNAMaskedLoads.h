//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Loads that run under their exec mask, with no branch around them.
///
/// A load that may be skipped cannot be counted on, so a wait for an earlier
/// load has to wait for it too. With no lane on it reads nothing, but still
/// counts, and takes less time than the branch.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAMASKEDLOADS_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAMASKEDLOADS_H

namespace llvm {

class MachineFunction;
class MachineInstr;
class MachineLoopInfo;

namespace cdna {

/// Whether \p Branch only skips a block with one load and a little arithmetic
/// when no lane is on.
bool skipsMaskedLoad(const MachineInstr &Branch);

/// Removes such branches from the loops that we have ordered. It must come
/// after every pass that deletes dead code: without the branch, the load seems
/// to overwrite the lanes that it leaves alone.
bool straightenMaskedLoads(MachineFunction &MF, const MachineLoopInfo &Loops);

} // namespace cdna
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAMASKEDLOADS_H
