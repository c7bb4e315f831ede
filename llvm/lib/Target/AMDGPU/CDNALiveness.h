//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where each lane of each virtual register is live.
///
/// The stages rewrite too much to keep LiveIntervals up to date, and recompute
/// this instead, at a small part of its cost. While they run, the function is
/// in "lane form": a definition of part of a register defines those lanes and
/// says nothing of the others, so partial definitions can be reordered freely.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNALIVENESS_H
#define LLVM_LIB_TARGET_AMDGPU_CDNALIVENESS_H

#include "CDNAContext.h"
#include "llvm/ADT/BitVector.h"

namespace llvm {

class LiveIntervals;

namespace cdna {

/// A half-open range of slots. Each instruction reads in an even slot and
/// writes in the next; each block has an empty instruction at either end.
struct Segment {
  unsigned Start = 0, End = 0;

  bool operator==(Segment Other) const {
    return Start == Other.Start && End == Other.End;
  }
};

/// A count for each slot.
using Profile = std::vector<int>;

inline int peakOver(const Profile &P, Segment S) {
  return *std::max_element(P.begin() + S.Start, P.begin() + S.End);
}

class Liveness {
  const Context &C;
  std::vector<MachineInstr *> Instrs;
  DenseMap<const MachineInstr *, unsigned> Slots;
  std::vector<Segment> Blocks;
  std::vector<Register> Regs;
  /// Lanes are numbered through all registers.
  std::vector<unsigned> FirstLane;
  std::vector<Register> Owner;
  std::vector<BitVector> LiveIn;
  std::vector<unsigned> FirstSegment;
  std::vector<Segment> Segments;

  void number();
  void solve();
  void buildSegments();
  BitVector liveOut(const MachineBasicBlock &MBB) const;
  Lanes numbered(const MachineOperand &MO) const;

public:
  explicit Liveness(const Context &C);

  /// The registers that have an operand.
  ArrayRef<Register> regs() const { return Regs; }
  unsigned numSlots() const { return 2 * Instrs.size(); }
  /// The slot in which \p MI reads.
  unsigned slot(const MachineInstr &MI) const { return Slots.lookup(&MI); }
  /// The slot before the terminators of \p MBB.
  unsigned lastSlot(const MachineBasicBlock &MBB) const;
  /// Null at either end of a block.
  MachineInstr *instr(unsigned Slot) const { return Instrs[Slot / 2]; }
  Segment range(const MachineBasicBlock &MBB) const {
    return Blocks[MBB.getNumber()];
  }

  /// In order. A segment starts at each definition and with each block.
  ArrayRef<Segment> segments(Register Reg, unsigned Lane) const {
    unsigned Id = FirstLane[Reg.virtRegIndex()] + Lane;
    return ArrayRef(Segments).slice(FirstSegment[Id],
                                    FirstSegment[Id + 1] - FirstSegment[Id]);
  }
  /// The segment that holds \p Slot, if any.
  const Segment *find(Register Reg, unsigned Lane, unsigned Slot) const;
  /// Calls \p Visit for each segment, once for neighbouring lanes that agree.
  void forEachPiece(Register Reg,
                    function_ref<void(Lanes, Segment)> Visit) const;
  void forEachLiveIn(const MachineBasicBlock &MBB,
                     function_ref<void(Register, unsigned Lane)> Visit) const;
  /// Whether nothing reads what \p Def writes.
  bool isDead(const MachineOperand &Def) const;

  /// The live lanes that count as \p Kind.
  Profile profile(Pressure::Kind Kind) const;
  int peak(Pressure::Kind Kind) const { return *max_element(profile(Kind)); }
};

/// Puts the function in lane form.
void enterLaneForm(const Context &C);
/// Leaves lane form. \p Analyze must then compute the intervals afresh.
void leaveLaneForm(const Context &C, function_ref<LiveIntervals &()> Analyze);
/// Erases copies and cheap instructions whose results nothing reads.
void eraseDeadCode(const Context &C);

} // namespace cdna
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNALIVENESS_H
