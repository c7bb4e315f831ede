//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Unrolls a loop once, so that two registers can take turns to hold a value.
///
//===----------------------------------------------------------------------===//

#include "CDNAUnrolling.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;
using namespace llvm::cdna;

DenseSet<Register> cdna::mayAlternate(const Context &C, const BlockGraph &G) {
  DenseSet<Register> Operands, Declined;
  DenseSet<std::pair<Register, unsigned>> Defined;
  DenseMap<std::pair<Register, unsigned>, bool> ReadsCarried;
  for (const LaneValue &V : G.Values) {
    bool Fits = V.Def != LaneValue::FromOutside && V.Where != Bank::Scalar;
    for (unsigned Lane : V.Span.all())
      Fits &= Defined.insert({V.Reg, Lane}).second;
    for (Edge Reader : V.Readers) {
      bool Carried = Reader.Carried;
      Fits &= !(Carried &&
                G.Nodes[Reader.Node].MI->definesRegister(V.Reg, &C.TRI)) &&
              ReadsCarried.try_emplace({V.Reg, unsigned(Reader.Node)}, Carried)
                      .first->second == Carried;
      if (G.isMatrix(Reader.Node))
        Operands.insert(V.Reg);
    }
    if (!Fits)
      Declined.insert(V.Reg);
  }
  set_subtract(Operands, Declined);
  return Operands;
}

Twins::Twins(Context &C, const Window &W, const Order &O) : C(C), W(W) {
  for (Register Reg : W.twinned(positions(O))) {
    Register Twin = C.MRI.cloneVirtualRegister(Reg);
    Other[Reg] = Twin;
    Other[Twin] = Reg;
    C.MRI.markUsesInDebugValueAsUndef(Reg);
  }
}

void Twins::nameFirstPass() const {
  for (const LaneValue &V : W.G.Values) {
    auto Rename = [&](unsigned N, bool Earlier) {
      if (bool(W.Tail[N]) != Earlier)
        for (MachineOperand &MO : W.G.Nodes[N].MI->operands())
          if (MO.isReg() && MO.getReg() == V.Reg)
            MO.setReg(Other.at(V.Reg));
    };
    if (!contains(V.Reg))
      continue;
    Rename(V.Def, false);
    for (Edge Reader : V.Readers)
      Rename(Reader.Node, Reader.Carried);
  }
}

void Twins::exchangeNames(MachineBasicBlock &MBB) const {
  for (MachineInstr &MI : MBB)
    for (MachineOperand &MO : MI.operands())
      if (MO.isReg() && contains(MO.getReg()))
        MO.setReg(Other.at(MO.getReg()));
}

void Twins::copy(MachineBasicBlock &MBB, Register To, Register From,
                 Lanes Span) const {
  // Not every run of lanes has a name.
  for (unsigned Lane : Span.all()) {
    unsigned Index = C.subRegIndex(To, {Lane, 1});
    BuildMI(MBB, MBB.getFirstTerminator(), DebugLoc(), C.TII.get(AMDGPU::COPY))
        .addDef(To, {}, Index)
        .addUse(From, {}, Index);
  }
}

/// Moves what the first pass leaves to where the second would have left it.
void Twins::exchangeValues(MachineBasicBlock &MBB) const {
  DenseSet<const LaneValue *> InBoth;
  for (const Stay &S : W.Stays) {
    const LaneValue &V = *S.Of;
    if (!S.ToEnd || !contains(V.Reg))
      continue;
    Register From = V.Reg, To = Other.at(V.Reg);
    if (S.Def == LaneValue::FromOutside) {
      InBoth.insert(&V);
    } else if (InBoth.contains(&V)) {
      Register Spare = C.MRI.cloneVirtualRegister(From);
      copy(MBB, Spare, To, V.Span);
      copy(MBB, To, From, V.Span);
      copy(MBB, From, Spare, V.Span);
    } else if (W.Tail[V.Def]) {
      copy(MBB, From, To, V.Span);
    } else {
      copy(MBB, To, From, V.Span);
    }
  }
}

std::pair<MachineBasicBlock *, MachineBasicBlock *>
Twins::unroll(MachineBasicBlock &Head, MachineBasicBlock &Tail) const {
  MachineBasicBlock &First = W.G.MBB;
  MachineLoop *Loop = C.MLI.getLoopFor(&First);
  MachineBasicBlock *Second = C.addBlock(std::next(First.getIterator()), Loop,
                                         C.Frequency[&First] /= 2);
  C.Hot.insert(Second);
  for (const MachineInstr &MI : First)
    if (!MI.isDebugInstr())
      Second->push_back(C.MF.CloneMachineInstr(&MI));
  for (auto [Succ, Probability] : C.edgesOf(First))
    Second->addSuccessor(Succ, Probability);
  exchangeNames(*Second);
  exchangeNames(Head);

  MachineBasicBlock *Early = C.addBlock(
      Tail.getIterator(), Loop->getParentLoop(), C.Frequency.lookup(&Tail) / 2);
  exchangeValues(*Early);
  Early->addSuccessor(&Tail, BranchProbability::getOne());
  First.ReplaceUsesOfBlockWith(&First, Second);
  First.ReplaceUsesOfBlockWith(&Tail, Early);

  for (const LaneValue &V : W.G.Values)
    if (V.LiveOut && contains(V.Reg))
      copy(Tail, V.Reg, Other.at(V.Reg), V.Span);
  eraseDeadCode(C);
  return {Second, Early};
}
