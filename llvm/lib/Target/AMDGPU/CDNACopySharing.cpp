//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// One copy for all the readers of a value.
///
//===----------------------------------------------------------------------===//

#include "CDNACopySharing.h"
#include "CDNALiveness.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/CodeGen/MachineDominators.h"

using namespace llvm;
using namespace llvm::cdna;

namespace {

/// Copies that one serves. The first has all the lanes of the others.
struct Share {
  SmallVector<MachineInstr *, 2> Copies;
  /// The copy goes in front of what reads in this slot.
  MachineBasicBlock *Block = nullptr;
  unsigned Slot = 0;
  /// Where the temporary is live on the way to the original copies.
  SmallVector<Segment, 2> Path;
};

class Sharer {
  const Context &C;
  const Pressure &Limit;
  Liveness Live;
  MachineDominatorTree Dominators;
  Profile Used[Pressure::Scalar];

  const MachineOperand &source(const Share &S) const {
    return S.Copies[0]->getOperand(1);
  }
  void account(const Share &S, int Sign);
  bool tryAt(Share &S, MachineBasicBlock *Block);
  bool tryPlace(Share &S);
  bool tryExtend(Share &S, MachineInstr *Copy);
  unsigned apply(const Share &S);

public:
  Sharer(const Context &C, const Pressure &Limit)
      : C(C), Limit(Limit), Live(C), Dominators(C.MF) {
    for (auto Kind : {Pressure::VGPR, Pressure::AGPR, Pressure::Vector})
      Used[Kind] = Live.profile(Kind);
  }

  unsigned run(ArrayRef<Register> Temporaries);
};

} // namespace

void Sharer::account(const Share &S, int Sign) {
  Register Temp = S.Copies[0]->getOperand(0).getReg();
  int Lanes = Sign * int(C.width(Temp));
  for (auto [Kind, Counts] : enumerate(Used))
    if (Pressure::counts(Kind, C.bank(Temp)))
      for (Segment Part : S.Path)
        for (unsigned Slot : seq(Part.Start, Part.End))
          Counts[Slot] += Lanes;
}

bool Sharer::tryAt(Share &S, MachineBasicBlock *Block) {
  const MachineLoop *Loop = C.MLI.getLoopFor(Block);
  S.Block = Block;
  S.Slot = Live.lastSlot(*Block);
  for (const MachineInstr *Copy : S.Copies) {
    if (Loop && !Loop->contains(Copy))
      return false;
    if (Copy->getParent() == Block)
      S.Slot = std::min(S.Slot, Live.slot(*Copy));
  }

  // Walk back from each copy, noting how far into each block the value goes.
  MapVector<const MachineBasicBlock *, unsigned> Reach;
  SmallVector<std::pair<const MachineBasicBlock *, unsigned>> Work;
  for (const MachineInstr *Copy : S.Copies)
    Work.emplace_back(Copy->getParent(), Live.slot(*Copy) + 1);
  while (!Work.empty()) {
    auto [MBB, End] = Work.pop_back_val();
    auto [It, New] = Reach.try_emplace(MBB, End);
    It->second = std::max(It->second, End);
    if (New && MBB != Block)
      for (const MachineBasicBlock *Pred : MBB->predecessors())
        Work.emplace_back(Pred, Live.range(*Pred).End);
  }

  S.Path.clear();
  Register Temp = S.Copies[0]->getOperand(0).getReg();
  for (auto [MBB, End] : Reach) {
    Segment Part{MBB == Block ? S.Slot : Live.range(*MBB).Start, End};
    S.Path.push_back(Part);
    // A segment ends where its lane is written again.
    for (unsigned Lane : C.lanes(source(S)).all()) {
      const Segment *Value = Live.find(source(S).getReg(), Lane, Part.Start);
      if (!Value)
        return false;
      ArrayRef<Segment> All = Live.segments(source(S).getReg(), Lane);
      if (Value + 1 != All.end() && Value[1].Start < Part.End)
        return false;
    }
    for (unsigned Slot : seq(Part.Start, Part.End)) {
      const MachineInstr *MI = Live.instr(Slot);
      if (MI && (MI->isCall() ||
                 (MBB == Block && !MI->isTerminator() && C.writesExec(*MI))))
        return false;
      for (auto [Kind, Counts] : enumerate(Used))
        if (Pressure::counts(Kind, C.bank(Temp)) &&
            Counts[Slot] + int(C.width(Temp)) > Limit[Kind])
          return false;
    }
  }
  return true;
}

bool Sharer::tryPlace(Share &S) {
  MachineBasicBlock *Block = S.Copies[0]->getParent();
  for (MachineInstr *Copy : S.Copies) {
    if (!Dominators.isReachableFromEntry(Copy->getParent()))
      return false;
    Block = Dominators.findNearestCommonDominator(Block, Copy->getParent());
  }
  SmallVector<MachineBasicBlock *, 4> Candidates;
  if (S.Copies.size() > 1)
    Candidates.push_back(Block);
  for (MachineLoop *L = C.MLI.getLoopFor(Block); L; L = L->getParentLoop())
    if (const auto *Outside = Dominators.getNode(L->getHeader())->getIDom())
      Candidates.push_back(Outside->getBlock());
  return any_of(reverse(Candidates), [&](MachineBasicBlock *Candidate) {
    return tryAt(S, Candidate);
  });
}

bool Sharer::tryExtend(Share &S, MachineInstr *Copy) {
  Lanes Own = C.lanes(source(S)), Wanted = C.lanes(Copy->getOperand(1));
  if (!Own.contains(Wanted) || (Wanted.Count > 8 && Wanted.Count != Own.Count))
    return false;
  Share Wider = S;
  Wider.Copies.push_back(Copy);
  account(S, -1);
  bool Placed = tryPlace(Wider);
  if (Placed)
    S = std::move(Wider);
  account(S, +1);
  return Placed;
}

/// Moves the first copy into place, and leaves the others without readers.
unsigned Sharer::apply(const Share &S) {
  MachineInstr *Kept = S.Copies[0], *Next = Live.instr(S.Slot);
  if (Next != Kept) {
    if (S.Block != Kept->getParent())
      Kept->setDebugLoc(DebugLoc());
    S.Block->splice(Next ? MachineBasicBlock::iterator(Next) : S.Block->end(),
                    Kept->getParent(), Kept);
  }
  Register Temp = Kept->getOperand(0).getReg();
  unsigned Saved = 0;
  for (MachineInstr *Copy : drop_begin(S.Copies)) {
    Lanes L = C.lanes(Copy->getOperand(1));
    L.First -= C.lanes(source(S)).First;
    Saved += L.Count;
    for (MachineOperand &MO :
         make_early_inc_range(C.MRI.use_operands(Copy->getOperand(0).getReg())))
      MO.substVirtReg(Temp, C.subRegIndex(Temp, L), C.TRI);
  }
  return Saved;
}

unsigned Sharer::run(ArrayRef<Register> Temporaries) {
  // A copy is offered to so many earlier shares, which keeps the time linear.
  constexpr size_t MaxOffers = 4;

  SmallVector<MachineInstr *> Copies;
  for (Register Temp : Temporaries)
    Copies.push_back(C.MRI.getOneDef(Temp)->getParent());
  auto Key = [&](const MachineInstr *Copy) {
    return std::pair(-int(C.lanes(Copy->getOperand(1)).Count),
                     Live.slot(*Copy));
  };
  sort(Copies, [&](auto *A, auto *B) { return Key(A) < Key(B); });

  MapVector<Register, SmallVector<Share, 1>> Shares;
  for (MachineInstr *Copy : Copies) {
    auto &Earlier = Shares[Copy->getOperand(1).getReg()];
    size_t Offers = 0;
    if (any_of(reverse(Earlier), [&](Share &S) {
          return C.lanes(source(S)).overlaps(C.lanes(Copy->getOperand(1))) &&
                 ++Offers <= MaxOffers && tryExtend(S, Copy);
        }))
      continue;
    Share Alone{{Copy}, Copy->getParent(), Live.slot(*Copy), {}};
    Share Hoisted = Alone;
    Earlier.push_back(tryPlace(Hoisted) ? Hoisted : Alone);
    account(Earlier.back(), +1);
  }

  unsigned Saved = 0;
  for (auto &Entry : Shares)
    for (const Share &S : Entry.second)
      Saved += apply(S);
  return Saved;
}

unsigned cdna::shareCopies(const Context &C, ArrayRef<Register> Temporaries,
                           const Pressure &Limit) {
  return Temporaries.empty() ? 0 : Sharer(C, Limit).run(Temporaries);
}
