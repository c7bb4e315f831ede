//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Decides which bank each register lives in.
///
//===----------------------------------------------------------------------===//

#include "CDNABankChoice.h"
#include "CDNABridges.h"
#include "CDNAOperandBanks.h"
#include "llvm/ADT/IntEqClasses.h"
#include <climits>
#include <queue>

using namespace llvm;
using namespace llvm::cdna;

static Bank opposite(Bank B) {
  return B == Bank::VGPR ? Bank::AGPR : Bank::VGPR;
}

namespace {

struct Cost {
  float Weighted = 0;
  int Hot = 0;

  void add(Cost Other, int Sign = 1) {
    Weighted += Sign * Other.Weighted;
    Hot += Sign * Other.Hot;
  }
};

struct Extent {
  int Lanes;
  Segment Range;
};

struct Item {
  Register Reg;
  Bank Home = Bank::Either;
  bool Fixed = false;
  SmallVector<Extent, 2> Life;
  /// By home bank: the bridges' cost, and their temporaries in the other.
  Cost Bridges[2];
  SmallVector<Extent, 0> Temporaries[2];
  /// Items that cost a copy if they are in the other bank.
  SmallVector<std::pair<unsigned, Cost>, 0> Neighbours;
};

using Group = SmallVector<unsigned, 1>;

class Chooser {
  const Context &C;
  const Liveness &Live;
  std::vector<Item> Items;
  DenseMap<Register, unsigned> Index;
  std::vector<Group> Groups;
  Profile Used[2];

  Cost costIn(const MachineBasicBlock *MBB, unsigned Copies) const {
    return {C.Frequency.lookup(MBB) * Copies,
            C.Hot.contains(MBB) ? int(Copies) : 0};
  }
  void addItem(Register Reg, const BridgePlanner &Planner);
  void addNeighbours();
  void formGroups();
  void account(const Item &I, int Sign);
  void move(const Group &G, Bank To);
  Cost costToMove(const Group &G, Bank To) const;

public:
  Chooser(const Context &C, const Liveness &Live,
          const DenseSet<Register> &Parked);

  void ignoreColdBlocks();
  void fit(const Pressure &Limit);
  void relieve(Bank From, int Limit, int OtherLimit, bool AllowHotCopies);
  BankChoice result(const Pressure &Limit) const;
};

} // namespace

void Chooser::addItem(Register Reg, const BridgePlanner &Planner) {
  Index[Reg] = Items.size();
  Item &I = Items.emplace_back();
  I.Reg = Reg;
  Live.forEachPiece(
      Reg, [&](Lanes L, Segment S) { I.Life.push_back({int(L.Count), S}); });
  for (Bank Home : {Bank::VGPR, Bank::AGPR})
    for (const Bridge &B : Planner.plan(Reg, [&](MachineOperand &MO) {
           return neededBank(C, MO) == opposite(Home);
         })) {
      I.Bridges[int(Home)].add(
          costIn(B.Operands[0].first->getParent()->getParent(), B.numCopies()));
      I.Temporaries[int(Home)].push_back({int(B.Span.Count), B.Range});
    }
}

void Chooser::addNeighbours() {
  for (MachineBasicBlock &MBB : C.MF)
    for (MachineInstr &MI : MBB) {
      const MachineOperand *Source =
          MI.isCopy() ? &MI.getOperand(1) : accumulatorInput(C, MI);
      if (!Source || !C.isVector(*Source) || !C.isVector(MI.getOperand(0)))
        continue;
      unsigned From = Index.at(Source->getReg());
      unsigned To = Index.at(MI.getOperand(0).getReg());
      if (From == To)
        continue;
      Cost Crossing = costIn(&MBB, C.lanes(*Source).Count);
      Items[From].Neighbours.emplace_back(To, Crossing);
      Items[To].Neighbours.emplace_back(From, Crossing);
    }
}

/// An item can move alone, with its neighbours in hot loops, or with all.
void Chooser::formGroups() {
  for (auto [Id, I] : enumerate(Items))
    if (!I.Fixed && I.Home != Bank::Either)
      Groups.push_back({unsigned(Id)});
  for (bool HotOnly : {true, false}) {
    IntEqClasses Classes(Items.size());
    for (auto [Id, I] : enumerate(Items))
      for (auto [Other, Crossing] : I.Neighbours)
        if (!I.Fixed && !Items[Other].Fixed && (Crossing.Hot || !HotOnly))
          Classes.join(Id, Other);
    Classes.compress();
    std::vector<Group> Members(Classes.getNumClasses());
    for (unsigned Id : seq(Items.size()))
      Members[Classes[Id]].push_back(Id);
    copy_if(Members, std::back_inserter(Groups),
            [](const Group &G) { return G.size() > 1; });
  }
}

Chooser::Chooser(const Context &C, const Liveness &Live,
                 const DenseSet<Register> &Parked)
    : C(C), Live(Live) {
  BridgePlanner Planner(C, Live);
  Items.reserve(Live.regs().size());
  for (Register Reg : Live.regs())
    if (C.bank(Reg) != Bank::Scalar)
      addItem(Reg, Planner);
  addNeighbours();

  for (Item &I : Items) {
    I.Fixed = Parked.contains(I.Reg) ||
              (C.bank(I.Reg) != Bank::Either && isPinned(C, I.Reg));
    if (I.Fixed)
      I.Home = Parked.contains(I.Reg) ? Bank::AGPR : C.bank(I.Reg);
    else if (I.Bridges[0].Weighted > I.Bridges[1].Weighted)
      I.Home = Bank::AGPR;
    else if (!I.Temporaries[0].empty() || !I.Temporaries[1].empty() ||
             !I.Neighbours.empty())
      I.Home = Bank::VGPR;
  }
  formGroups();
  for (Profile &P : Used)
    P.assign(Live.numSlots(), 0);
  for (const Item &I : Items)
    account(I, +1);
  // Follow neighbours that had to start in AGPRs.
  for (const Group &G : reverse(Groups))
    if (costToMove(G, Bank::AGPR).Weighted < 0)
      move(G, Bank::AGPR);
}

void Chooser::account(const Item &I, int Sign) {
  if (I.Home == Bank::Either)
    return;
  auto Add = [&](Bank B, ArrayRef<Extent> Extents) {
    for (Extent E : Extents)
      for (unsigned Slot = E.Range.Start; Slot != E.Range.End; ++Slot)
        Used[int(B)][Slot] += Sign * E.Lanes;
  };
  Add(I.Home, I.Life);
  Add(opposite(I.Home), I.Temporaries[int(I.Home)]);
}

void Chooser::move(const Group &G, Bank To) {
  for (unsigned Id : G) {
    account(Items[Id], -1);
    Items[Id].Home = To;
    account(Items[Id], +1);
  }
}

Cost Chooser::costToMove(const Group &G, Bank To) const {
  Cost Total;
  for (unsigned Id : G) {
    const Item &I = Items[Id];
    if (I.Home == To)
      continue;
    Total.add(I.Bridges[int(To)]);
    Total.add(I.Bridges[int(I.Home)], -1);
    for (auto [Other, Crossing] : I.Neighbours)
      if (Items[Other].Home == To)
        Total.add(Crossing, -1);
      else if (!binary_search(G, Other))
        Total.add(Crossing);
  }
  return Total;
}

void Chooser::relieve(Bank From, int Limit, int OtherLimit,
                      bool AllowHotCopies) {
  Bank To = opposite(From);
  // How many slots before each are over the limit.
  std::vector<int> Over(Live.numSlots() + 1);
  auto Recount = [&] {
    for (auto [Slot, Count] : enumerate(Used[int(From)]))
      Over[Slot + 1] = Over[Slot] + (Count > Limit);
  };
  auto Covered = [&](ArrayRef<Extent> Extents) {
    float Sum = 0;
    for (Extent E : Extents)
      Sum += E.Lanes * (Over[E.Range.End] - Over[E.Range.Start]);
    return Sum;
  };
  auto Worth = [&](const Group &G) -> float {
    float Freed = 0;
    for (unsigned Id : G)
      if (const Item &I = Items[Id]; I.Home == From)
        Freed += Covered(I.Life) - Covered(I.Temporaries[int(To)]);
    if (Freed <= 0)
      return 0;
    Cost Price = costToMove(G, To);
    // Even a copy that only moves would upset a planned loop.
    if (!AllowHotCopies && (Price.Hot > 0 || any_of(G, [&](unsigned Id) {
                              return Items[Id].Home == From &&
                                     Items[Id].Bridges[int(To)].Hot;
                            })))
      return 0;
    return Freed / std::max(Price.Weighted, 1e-3f);
  };

  Recount();
  if (!Over.back() || OtherLimit <= 0)
    return;
  std::priority_queue<std::pair<float, int>> Queue;
  for (auto [Id, G] : enumerate(Groups))
    if (float W = Worth(G))
      Queue.emplace(W, -int(Id));
  while (Over.back() && !Queue.empty()) {
    auto [Promised, Id] = Queue.top();
    Queue.pop();
    Group G = Groups[-Id];
    if (float W = Worth(G); W < Promised) {
      if (W > 0)
        Queue.emplace(W, Id);
      continue;
    }
    erase_if(G, [&](unsigned Member) { return Items[Member].Home != From; });
    int Allowed = std::max(OtherLimit, *max_element(Used[int(To)]));
    move(G, To);
    if (*max_element(Used[int(To)]) > Allowed)
      move(G, From);
    else
      Recount();
  }
}

BankChoice Chooser::result(const Pressure &Limit) const {
  BankChoice Choice;
  for (const Item &I : Items) {
    Choice.Banks.emplace_back(I.Reg, I.Home);
    if (I.Home == Bank::AGPR && I.Bridges[int(I.Home)].Hot)
      Choice.CostlyInLoops.push_back(I.Reg);
  }
  for (auto [Kind, Counts] : enumerate(Used))
    Choice.Excess = std::max(Choice.Excess, *max_element(Counts) - Limit[Kind]);
  return Choice;
}

void Chooser::ignoreColdBlocks() {
  for (const MachineBasicBlock &MBB : C.MF)
    if (Segment S = Live.range(MBB); !C.Hot.contains(&MBB))
      for (Profile &P : Used)
        std::fill(P.begin() + S.Start, P.begin() + S.End, INT_MIN / 2);
}

void Chooser::fit(const Pressure &Limit) {
  int VGPRs = Limit[Pressure::VGPR], AGPRs = Limit[Pressure::AGPR];
  for (bool AllowHotCopies : {false, true}) {
    relieve(Bank::AGPR, AGPRs, VGPRs, AllowHotCopies);
    relieve(Bank::VGPR, VGPRs, AGPRs, AllowHotCopies);
  }
}

BankChoice cdna::chooseBanks(const Context &C, const Liveness &Live,
                             const Pressure &Limit, int Margin,
                             const DenseSet<Register> &Parked) {
  Chooser Choice(C, Live, Parked);
  Choice.fit(Limit);
  Choice.relieve(Bank::VGPR, Limit[Pressure::VGPR] - Margin,
                 Limit[Pressure::AGPR], /*AllowHotCopies=*/false);
  return Choice.result(Limit);
}

SmallVector<Register> cdna::chooseParked(const Context &C, const Liveness &Live,
                                         const Pressure &Limit,
                                         const DenseSet<Register> &Parked) {
  Chooser Choice(C, Live, Parked);
  Choice.ignoreColdBlocks();
  Choice.fit(Limit);
  return Choice.result(Limit).CostlyInLoops;
}

void cdna::markHotBanks(const Context &C, const DenseSet<Register> &Parked) {
  for (unsigned Index : seq(C.MRI.getNumVirtRegs())) {
    Register Reg = Register::index2VirtReg(Index);
    if (C.MRI.reg_nodbg_empty(Reg) || C.bank(Reg) == Bank::Scalar ||
        isPinned(C, Reg))
      continue;
    // What is needed only outside the loops can be bridged there.
    Bank Needed = Parked.contains(Reg) ? Bank::AGPR : Bank::Either;
    for (const MachineOperand &MO : C.MRI.reg_nodbg_operands(Reg))
      if (Needed == Bank::Either && C.Hot.contains(MO.getParent()->getParent()))
        Needed = neededBank(C, MO);
    C.setBank(Reg, Needed);
  }
}
