//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A physical register for every vector register of a function.
///
//===----------------------------------------------------------------------===//

#include "CDNAAssignment.h"
#include "CDNAHooks.h"
#include <map>

using namespace llvm;
using namespace llvm::cdna;

/// The kind of allocation hint that names an assigned register.
static constexpr unsigned AssignedHint = 0xCD;

static MCRegister registerAt(int Position) {
  return Position < FirstAGPR
             ? AMDGPU::VGPR_32RegClass.getRegister(Position)
             : AMDGPU::AGPR_32RegClass.getRegister(Position - FirstAGPR);
}

/// The positions of physical register \p Reg; none unless it is a vector one.
static Lanes positionsOf(const Context &C, MCRegister Reg) {
  const TargetRegisterClass *RC = C.TRI.getPhysRegBaseClass(Reg);
  Bank B = RC ? C.bankOf(RC) : Bank::Scalar;
  if (B == Bank::Scalar)
    return {};
  return {C.TRI.getHWRegIndex(Reg) + (B == Bank::AGPR ? FirstAGPR : 0),
          unsigned(divideCeil(C.TRI.getRegSizeInBits(*RC), 32))};
}

/// Adds a tuple for each stretch in which a physical register is taken.
static void addPhysical(const Context &C, const Liveness &Live,
                        std::vector<Tuple> &Tuples) {
  auto Take = [&](unsigned Position, Segment S) {
    Tuples.push_back({{}, 1, Bank::Either, 0, int(Position), {{{0, 1}, S}}});
  };
  for (const MachineBasicBlock &MBB : C.MF) {
    std::map<unsigned, unsigned> OpenUntil;
    for (const MachineBasicBlock *Succ : MBB.successors())
      for (const auto &LiveIn : Succ->liveins())
        for (unsigned Position : positionsOf(C, LiveIn.PhysReg).all())
          OpenUntil[Position] = Live.range(MBB).End;
    for (const MachineInstr &MI : reverse(MBB)) {
      if (MI.isDebugInstr())
        continue;
      unsigned Slot = Live.slot(MI);
      for (const MachineOperand &MO : MI.operands()) {
        if (MO.isRegMask())
          for (unsigned Position : seq(2 * FirstAGPR))
            if (MO.clobbersPhysReg(registerAt(Position)))
              Take(Position, {Slot + 1, Slot + 2});
        if (MO.isReg() && MO.isDef() && MO.getReg().isPhysical())
          for (unsigned Position : positionsOf(C, MO.getReg()).all()) {
            Take(Position, {Slot + !MO.isEarlyClobber(),
                            std::max(OpenUntil[Position], Slot + 2)});
            OpenUntil.erase(Position);
          }
      }
      for (const MachineOperand &MO : MI.all_uses())
        if (MO.getReg().isPhysical())
          for (unsigned Position : positionsOf(C, MO.getReg()).all())
            OpenUntil.try_emplace(Position, Slot + 1);
    }
    for (auto [Position, End] : OpenUntil)
      Take(Position, {Live.range(MBB).Start, End});
  }
}

/// Tuples that are live in a hot loop come first, unless another has failed
/// twice.
enum Rank { Cold = 0, InLoop = 2 };

static Tuple tupleOf(const Context &C, const Liveness &Live, Register Reg,
                     ArrayRef<Segment> HotRanges) {
  Tuple T{Reg, C.width(Reg), C.bank(Reg), Cold, NoPosition, {}};
  Live.forEachPiece(Reg, [&](Lanes L, Segment S) {
    T.Pieces.emplace_back(L, S);
    const Segment *Hot =
        partition_point(HotRanges, [&](Segment H) { return H.End <= S.Start; });
    if (Hot != HotRanges.end() && Hot->Start < S.End)
      T.Rank = InLoop;
  });
  for (const MachineInstr &MI : C.MRI.reg_nodbg_instructions(Reg))
    if (MI.isFullCopy())
      for (const MachineOperand &MO : MI.explicit_operands())
        if (MO.getReg().isPhysical())
          if (Lanes L = positionsOf(C, MO.getReg());
              L.Count && (T.Width == 1 || L.First % 2 == 0))
            T.Preferred = L.First;
  // The disassembler first takes these operands for 8-bit ones, which are
  // wider.
  for (const MachineOperand &MO : C.MRI.use_nodbg_operands(Reg))
    if (MO.getOperandNo() <= 2 &&
        C.TII.getName(MO.getParent()->getOpcode()).contains("F8F6F4"))
      T.Reach = std::max<int>(T.Reach, C.lanes(MO).First + 8);
  return T;
}

/// A load that overwrites an input of the loads just before it needs padding.
/// Keeps those inputs alive to the end of their clause; false if there is none.
static bool spanClauses(const Context &C, const Liveness &Live,
                        MutableArrayRef<Tuple> Tuples) {
  DenseMap<Register, SmallVector<std::pair<Lanes, Segment>, 1>> Longer;
  for (const MachineBasicBlock &MBB : C.MF) {
    if (!C.Hot.contains(&MBB) || isSealed(MBB))
      continue;
    unsigned End = 0;
    for (const MachineInstr &MI : reverse(MBB)) {
      if (MI.isDebugInstr())
        continue;
      if (!SIInstrInfo::isVMEM(MI) || MI.mayStore()) {
        End = 0;
        continue;
      }
      End = std::max(End, Live.slot(MI) + 2);
      for (const MachineOperand &MO : MI.all_uses())
        if (C.isVector(MO))
          Longer[MO.getReg()].push_back({C.lanes(MO), {Live.slot(MI), End}});
    }
  }
  for (Tuple &T : Tuples)
    append_range(T.Pieces, Longer.lookup(T.Reg));
  return !Longer.empty();
}

Assignment::Assignment(const Context &C, const Pressure &Limit) {
  constexpr unsigned Tries = 8;
  Liveness Live(C);
  SmallVector<Segment> HotRanges;
  for (const MachineBasicBlock &MBB : C.MF)
    if (C.Hot.contains(&MBB))
      HotRanges.push_back(Live.range(MBB));
  addPhysical(C, Live, Tuples);
  for (Register Reg : Live.regs())
    if (C.bank(Reg) != Bank::Scalar)
      Tuples.push_back(tupleOf(C, Live, Reg, HotRanges));
  Packed = pack(Tuples, Live.numSlots(), Limit, Tries);

  if (!Packed.UnplacedLanes && spanClauses(C, Live, Tuples))
    if (Packing Better = pack(Tuples, Live.numSlots(), Limit, Tries);
        !Better.UnplacedLanes)
      Packed = std::move(Better);
}

SmallVector<Register> Assignment::unplaced() const {
  SmallVector<Register> Regs;
  for (auto [T, Position] : zip(Tuples, Packed.Positions))
    if (T.Reg && Position == NoPosition)
      Regs.push_back(T.Reg);
  return Regs;
}

Pressure Assignment::used() const {
  Pressure Used;
  for (auto [T, Position] : zip(Tuples, Packed.Positions))
    if (T.Reg && Position != NoPosition) {
      int &Count = Used[Position < FirstAGPR ? Pressure::VGPR : Pressure::AGPR];
      Count = std::max<int>(Count, Position % FirstAGPR + T.Width);
    }
  return Used;
}

void Assignment::applyBanks(const Context &C) const {
  for (auto [T, Position] : zip(Tuples, Packed.Positions))
    if (T.Reg && T.Where == Bank::Either)
      C.setBank(T.Reg, Position < FirstAGPR ? Bank::VGPR : Bank::AGPR);
}

void Assignment::applyHints(const Context &C) const {
  for (auto [T, Position] : zip(Tuples, Packed.Positions)) {
    if (!T.Reg || Position == NoPosition)
      continue;
    MCRegister Physical = registerAt(Position);
    if (T.Width > 1)
      Physical = C.TRI.getMatchingSuperReg(Physical, AMDGPU::sub0,
                                           C.MRI.getRegClass(T.Reg));
    C.MRI.setRegAllocationHint(T.Reg, AssignedHint, Physical);
  }
}

MCRegister cdna::assignedRegister(const MachineRegisterInfo &MRI,
                                  Register Reg) {
  auto [Kind, Hint] = MRI.getRegAllocationHint(Reg);
  return Kind == AssignedHint && MRI.getRegClass(Reg)->contains(Hint) &&
                 !MRI.isReserved(Hint)
             ? Hint.asMCReg()
             : MCRegister();
}

bool cdna::isAssigned(const MachineInstr &MI) {
  return any_of(MI.all_defs(), [&](const MachineOperand &MO) {
    return MO.getReg().isVirtual() &&
           assignedRegister(MI.getMF()->getRegInfo(), MO.getReg());
  });
}
