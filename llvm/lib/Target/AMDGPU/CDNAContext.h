//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The function in hand, and its registers seen as 32-bit lanes.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNACONTEXT_H
#define LLVM_LIB_TARGET_AMDGPU_CDNACONTEXT_H

#include "CDNATimingModel.h"
#include "GCNSubtarget.h"
#include "SIInstrInfo.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

namespace llvm::cdna {

/// A run of 32-bit lanes of a register.
struct Lanes {
  unsigned First = 0, Count = 0;

  unsigned end() const { return First + Count; }
  auto all() const { return seq(First, end()); }
  bool contains(Lanes Other) const {
    return First <= Other.First && Other.end() <= end();
  }
  bool overlaps(Lanes Other) const {
    return First < Other.end() && Other.First < end();
  }
};

/// Where a register is, or where an operand needs it.
enum class Bank : uint8_t { VGPR, AGPR, Either, Scalar };

/// Registers in use or allowed. Vector counts both banks, and with them the
/// registers that may still go to either.
struct Pressure {
  enum Kind { VGPR, AGPR, Vector, Scalar, NumKinds };
  std::array<int, NumKinds> Count{};

  static bool counts(unsigned K, Bank B) {
    return K == Vector ? B != Bank::Scalar
                       : K == unsigned(B) && B != Bank::Either;
  }
  void add(Bank B, int Lanes) {
    for (unsigned K = 0; K != NumKinds; ++K)
      Count[K] += counts(K, B) ? Lanes : 0;
  }
  int &operator[](unsigned K) { return Count[K]; }
  int operator[](unsigned K) const { return Count[K]; }

  /// This limit, less \p Margin VGPRs and as many in all.
  Pressure less(int Margin) const {
    Pressure Result = *this;
    Result[VGPR] -= Margin;
    Result[Vector] -= Margin;
    return Result;
  }
};

/// What the planner knows of folded conditional code: see CDNAFolding.h.
struct StandInInfo {
  Op Timing;
  /// Whether every memory access must keep its side of it.
  bool IsBarrier = false;
  /// Whether its branch will be removed: see CDNAMaskedLoads.h.
  bool AlwaysRuns = false;
};

using EdgeList =
    SmallVector<std::pair<MachineBasicBlock *, BranchProbability>, 2>;

struct Context {
  MachineFunction &MF;
  const GCNSubtarget &ST;
  const SIInstrInfo &TII;
  const SIRegisterInfo &TRI;
  MachineRegisterInfo &MRI;
  MachineLoopInfo &MLI;
  AAResults *AA;
  /// How often each block runs for one run of the function.
  DenseMap<const MachineBasicBlock *, float> Frequency;
  /// The blocks of the innermost loops that hold MFMAs.
  SmallPtrSet<const MachineBasicBlock *, 8> Hot;
  std::vector<StandInInfo> StandIns;
  /// Whether the author's own waits may rely on the order of such operations.
  bool CountsLDS = false, CountsMemory = false;

  Context(MachineFunction &MF, MachineLoopInfo &MLI, AAResults *AA);

  /// A new, empty block in front of \p Next, as part of \p Loop if there is
  /// one.
  MachineBasicBlock *addBlock(MachineFunction::iterator Next, MachineLoop *Loop,
                              float BlockFrequency);
  void eraseBlock(MachineBasicBlock &MBB);

  unsigned width(Register Reg) const {
    return divideCeil(TRI.getRegSizeInBits(*MRI.getRegClass(Reg)), 32);
  }
  Lanes lanes(const MachineOperand &MO) const {
    if (unsigned Index = MO.getSubReg())
      return {TRI.getSubRegIdxOffset(Index) / 32,
              TRI.getSubRegIdxSize(Index) / 32};
    return {0, width(MO.getReg())};
  }
  /// The index that names \p L in \p Reg; zero for all of it.
  unsigned subRegIndex(Register Reg, Lanes L) const {
    return L.Count == width(Reg)
               ? 0
               : SIRegisterInfo::getSubRegFromChannel(L.First, L.Count);
  }

  static Bank bankOf(const TargetRegisterClass *RC);
  Bank bank(Register Reg) const { return bankOf(MRI.getRegClass(Reg)); }
  bool isVector(const MachineOperand &MO) const {
    return isVirtual(MO) && bank(MO.getReg()) != Bank::Scalar;
  }
  static bool isVirtual(const MachineOperand &MO) {
    return MO.isReg() && MO.getReg().isVirtual();
  }
  /// The smallest class in \p B with at least \p Width lanes.
  const TargetRegisterClass *regClass(Bank B, unsigned Width) const;
  void setBank(Register Reg, Bank B) const {
    MRI.setRegClass(Reg, regClass(B, width(Reg)));
  }

  bool writesExec(const MachineInstr &MI) const {
    return MI.modifiesRegister(AMDGPU::EXEC, &TRI);
  }
  static bool hasMFMA(const MachineBasicBlock &MBB) {
    return any_of(MBB, [](auto &MI) { return SIInstrInfo::isMFMA(MI); });
  }
  /// The successors of \p MBB, with their probabilities.
  static EdgeList edgesOf(const MachineBasicBlock &MBB) {
    EdgeList Edges;
    for (auto Succ = MBB.succ_begin(); Succ != MBB.succ_end(); ++Succ)
      Edges.emplace_back(*Succ, MBB.getSuccProbability(Succ));
    return Edges;
  }
  /// Whether \p MBB is a whole loop.
  bool isLoop(const MachineBasicBlock &MBB) const {
    const MachineLoop *L = MLI.getLoopFor(&MBB);
    return L && L->getHeader() == &MBB && L->getLoopLatch() == &MBB;
  }
  /// The one block that enters a one-block loop, if the exec mask stays as it
  /// is at the end of that block.
  MachineBasicBlock *steadyPreheader(const MachineBasicBlock &Loop) const;
  /// Null unless \p MI is a stand-in.
  const StandInInfo *standsIn(const MachineInstr &MI) const {
    return MI.isKill() && MI.getOperand(0).isImm()
               ? &StandIns[MI.getOperand(0).getImm()]
               : nullptr;
  }
};

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNACONTEXT_H
