//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Remarks that wait until their plan is final.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAREMARKS_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAREMARKS_H

#include "CDNAOptions.h"
#include "llvm/CodeGen/MachineOptimizationRemarkEmitter.h"
#include "llvm/IR/Function.h"
#include <list>
#include <set>

namespace llvm::cdna {

using NV = DiagnosticInfoOptimizationBase::Argument;

class Remarks {
  MachineFunction *MF;
  std::list<MachineOptimizationRemark> Done;
  std::list<MachineOptimizationRemarkMissed> Missed;

  DiagnosticLocation locate(const MachineBasicBlock *MBB) const {
    if (MBB)
      for (const MachineInstr &MI : *MBB)
        if (!MI.isDebugInstr() && MI.getDebugLoc())
          return MI.getDebugLoc();
    return MF->getFunction().getSubprogram();
  }

public:
  explicit Remarks(MachineFunction &MF) : MF(&MF) {}

  /// Starts a remark on \p MBB, or on the function.
  DiagnosticInfoMIROptimization &done(StringRef Name,
                                      const MachineBasicBlock *MBB = nullptr) {
    return Done.emplace_back(RemarkPass, Name, locate(MBB),
                             MBB ? MBB : &MF->front());
  }
  DiagnosticInfoMIROptimization &
  missed(StringRef Name, const MachineBasicBlock *MBB = nullptr) {
    return Missed.emplace_back(RemarkPass, Name, locate(MBB),
                               MBB ? MBB : &MF->front());
  }

  /// Forgets what was done, as it has been undone.
  void undo() { Done.clear(); }

  /// Takes the remarks of \p Newer in place of those with the same names.
  void replace(const Remarks &Newer) {
    for (const MachineOptimizationRemark &Remark : Newer.Done) {
      Done.remove_if([&](const MachineOptimizationRemark &Old) {
        return Old.getRemarkName() == Remark.getRemarkName();
      });
      Done.push_back(Remark);
    }
  }

  void emit() {
    MachineOptimizationRemarkEmitter Emitter(*MF, nullptr);
    // Each attempt may have met the same obstacle.
    std::set<std::pair<const MachineBasicBlock *, std::string>> Said;
    for (auto &Remark : Missed)
      if (Said.emplace(Remark.getBlock(), Remark.getMsg()).second)
        Emitter.emit(Remark);
    for (auto &Remark : Done)
      Emitter.emit(Remark);
  }
};

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAREMARKS_H
