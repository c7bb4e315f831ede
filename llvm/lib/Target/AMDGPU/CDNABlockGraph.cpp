//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The dependences and values of one block, as plain data.
///
/// A loop's body is walked twice. Steps of the second walk are numbered from
/// the size of the body, and an edge from the first walk to the second is
/// carried.
///
//===----------------------------------------------------------------------===//

#include "CDNABlockGraph.h"
#include "CDNAInlineAsm.h"
#include "CDNAInstrTiming.h"
#include "CDNAUnpack.h"
#include "CDNAUnrolling.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/TargetParser/CDNAAttributes.h"

using namespace llvm;
using namespace llvm::cdna;

void BlockGraph::addEdge(unsigned From, unsigned To, bool Carried, bool Data) {
  // Edges arrive grouped by successor, so a repeat is the latest one.
  auto &Succs = Nodes[From].Succs;
  if (From == To ||
      (!Succs.empty() && Succs.back().Node == To &&
       Succs.back().Carried == Carried && Succs.back().Data >= Data))
    return;
  Succs.push_back({To, Carried, Data});
  Nodes[To].Preds.push_back({From, Carried, Data});
}

BitVector BlockGraph::descendants(unsigned From) const {
  BitVector Seen(size());
  SmallVector<unsigned> Work{From};
  Seen.set(From);
  while (!Work.empty())
    for (Edge E : Nodes[Work.pop_back_val()].Succs)
      if (!E.Carried && !Seen.test(E.Node) &&
          (E.Data || !Nodes[E.Node].IsTest)) {
        Seen.set(E.Node);
        Work.push_back(E.Node);
      }
  return Seen;
}

namespace {

constexpr int None = -1;
/// Alias queries are dear, and worth little beyond the nearest accesses.
constexpr int MaxQueries = 32;

/// The latest accesses to a lane, a register unit or a kind of memory.
struct Accesses {
  int Writer = None;
  SmallVector<int, 2> Readers;
  /// Writers whose result nothing reads. They need no order among themselves.
  SmallVector<int, 0> Clobbers;
};

enum Space { Local, Global, Private, NumSpaces };

class EdgeBuilder {
  const Context &C;
  BlockGraph &G;
  DenseMap<std::pair<Register, unsigned>, Accesses> Registers;
  /// Since the latest barrier.
  SmallVector<int> Stores[NumSpaces], Loads[NumSpaces], MemorySteps;
  /// The loads straight to LDS that LLVM waits for by itself.
  SmallVector<int> Transfers;
  int Barrier = None, Boundary = None;
  /// The steps that count as LDS and as memory operations.
  SmallVector<int> Counted[2];
  bool KeepOrder[2] = {false, false};

  Node &node(int Step) { return G.Nodes[Step % G.size()]; }
  bool crosses(int From, int To) const {
    return From < int(G.size()) && To >= int(G.size());
  }
  bool order(int From, int To, bool Data = false);
  template <typename Fn> void forEachPart(const MachineOperand &MO, Fn Visit);
  void addRead(int Step, const MachineOperand &MO);
  void addWrite(int Step, const MachineOperand &MO);
  void addBarrier(int Step);
  void addInput(int From, int To, int WaitStates);
  void addTransferred(int Step);
  void addAccess(int Step);
  void addCounted(int Step);
  void addStep(int Step);
  bool addTest();

public:
  EdgeBuilder(const Context &C, BlockGraph &G) : C(C), G(G) {}

  void run();
};

} // namespace

bool EdgeBuilder::order(int From, int To, bool Data) {
  if (From == None || From >= int(G.size()))
    return false;
  G.addEdge(From, To % G.size(), crosses(From, To), Data);
  return true;
}

void EdgeBuilder::addInput(int From, int To, int WaitStates) {
  node(To).Inputs.push_back({unsigned(From), crosses(From, To), WaitStates});
}

template <typename Fn>
void EdgeBuilder::forEachPart(const MachineOperand &MO, Fn Visit) {
  Register Reg = MO.getReg();
  if (Reg.isVirtual())
    for (unsigned Lane : C.lanes(MO).all())
      Visit(Registers[{Reg, Lane}]);
  // What writes these two is a boundary.
  else if (Reg && Reg != AMDGPU::EXEC && Reg != AMDGPU::MODE)
    for (MCRegUnit Part : C.TRI.regunits(Reg))
      Visit(Registers[{Register(), unsigned(Part)}]);
}

void EdgeBuilder::addRead(int Step, const MachineOperand &MO) {
  int Previous = None;
  forEachPart(MO, [&](Accesses &A) {
    A.Readers.push_back(Step);
    if (std::exchange(Previous, A.Writer) == A.Writer ||
        !order(A.Writer, Step, /*Data=*/true))
      return;
    Node &Producer = node(A.Writer);
    int States = waitStatesBefore(C, *Producer.MI, Producer.Timing, MO);
    if (States || Producer.Timing.Kind == Unit::LDS ||
        Producer.Timing.Kind == Unit::Memory)
      addInput(A.Writer, Step, States);
    if (MO.getReg().isPhysical()) {
      Producer.Glued.push_back(Step % G.size());
      G.CanRotate &= !crosses(A.Writer, Step);
    }
  });
}

void EdgeBuilder::addWrite(int Step, const MachineOperand &MO) {
  forEachPart(MO, [&](Accesses &A) {
    bool Reuses = !G.Alternating.contains(MO.getReg()) ||
                  (!A.Readers.empty() && A.Readers.back() == Step);
    if (Reuses)
      order(A.Writer, Step);
    for (int Reader : A.Readers)
      if (Reuses)
        order(Reader, Step);
      else if (Step < int(G.size()))
        G.addEdge(Reader, Step, /*Carried=*/true, /*Data=*/false);
    if (MO.isDead())
      return A.Clobbers.push_back(Step);
    for (int Clobber : A.Clobbers)
      order(Clobber, Step);
    A = {Step, {}, {}};
  });
}

void EdgeBuilder::addBarrier(int Step) {
  order(std::exchange(Barrier, Step), Step);
  for (int Earlier : std::exchange(MemorySteps, {}))
    order(Earlier, Step);
  for (unsigned S : seq<unsigned>(NumSpaces)) {
    Stores[S].clear();
    Loads[S].clear();
  }
}

/// LLVM makes an access to LDS wait for the transfers that it cannot tell apart
/// from it by their alias information.
void EdgeBuilder::addTransferred(int Step) {
  const MachineInstr &MI = *node(Step).MI;
  if (SIInstrInfo::isLDSDMA(MI)) {
    if (!C.MF.getFunction().hasFnAttribute(CDNAAsyncLoadsAttribute))
      Transfers.push_back(Step);
    return;
  }
  if (!SIInstrInfo::isDS(MI) || MI.memoperands_empty())
    return;
  for (int Transfer : reverse(ArrayRef(Transfers).take_back(MaxQueries)))
    if (!MI.memoperands()[0]->getAAInfo() ||
        MI.mayAlias(C.AA, *node(Transfer).MI, /*UseTBAA=*/true)) {
      if (order(Transfer, Step, /*Data=*/true))
        addInput(Transfer, Step, 0);
      return;
    }
}

void EdgeBuilder::addAccess(int Step) {
  const MachineInstr &MI = *node(Step).MI;
  order(Barrier, Step);
  MemorySteps.push_back(Step);
  int Queries = 0;
  auto MayAlias = [&](int Earlier) {
    // Alias analysis speaks of one iteration only.
    return Step >= int(G.size()) || ++Queries > MaxQueries || C.standsIn(MI) ||
           C.standsIn(*node(Earlier).MI) ||
           node(Earlier).MI->mayAlias(C.AA, MI, /*UseTBAA=*/true);
  };
  for (const MachineMemOperand *MMO : MI.memoperands()) {
    unsigned AS = MMO->getAddrSpace();
    Space Own = AS == AMDGPUAS::LOCAL_ADDRESS     ? Local
                : AS == AMDGPUAS::PRIVATE_ADDRESS ? Private
                                                  : Global;
    for (unsigned S : seq<unsigned>(NumSpaces)) {
      if (S != Own && AS != AMDGPUAS::FLAT_ADDRESS)
        continue;
      if (!MMO->isStore()) {
        // The stores are in order, so the latest that matters is enough.
        auto Store = find_if(reverse(Stores[S]), MayAlias);
        if (Store != Stores[S].rend())
          order(*Store, Step);
        Loads[S].push_back(Step);
        continue;
      }
      if (!Stores[S].empty())
        order(Stores[S].back(), Step);
      erase_if(Loads[S], [&](int Load) {
        return MayAlias(Load) && (order(Load, Step), true);
      });
      Stores[S].push_back(Step);
    }
  }
}

/// Keeps counted operations in order, and shows a wait what it waits for.
void EdgeBuilder::addCounted(int Step) {
  const Op &O = node(Step).Timing;
  for (bool Memory : {false, true}) {
    SmallVectorImpl<int> &Steps = Counted[Memory];
    unsigned Allowed = Memory ? O.MaxMemory : O.MaxLDS;
    if (O.Kind == Unit::Wait && Allowed != Op::NoWait)
      // Any of the latest few may end up last.
      for (int Awaited : ArrayRef(Steps)
                             .drop_back(std::min<size_t>(Allowed, Steps.size()))
                             .take_back(64))
        if (Allowed || is_contained(MemorySteps, Awaited) || Memory)
          order(Awaited, Step, /*Data=*/true);
    if (O.Kind != (Memory ? Unit::Memory : Unit::LDS) ||
        (!KeepOrder[Memory] && node(Step).MI->memoperands_empty()))
      continue;
    if (KeepOrder[Memory] && !Steps.empty())
      order(Steps.back(), Step);
    Steps.push_back(Step);
  }
}

void EdgeBuilder::addStep(int Step) {
  const MachineInstr &MI = *node(Step).MI;
  for (const MachineOperand &MO : MI.all_uses())
    if (!MO.isUndef())
      addRead(Step, MO);
  if (!node(Step).IsTest)
    for (const MachineOperand &MO : MI.all_defs())
      addWrite(Step, MO);
  addCounted(Step);
  addTransferred(Step);

  order(Boundary, Step);
  if (MI.isCall() || MI.isFakeUse() ||
      MI.modifiesRegister(AMDGPU::MODE, &C.TRI) ||
      C.TII.isSchedulingBoundary(MI, &G.MBB, C.MF)) {
    for (int Earlier = std::exchange(Boundary, Step) + 1; Earlier < Step;
         ++Earlier)
      order(Earlier, Step);
    G.CanRotate = false;
  } else if (MI.hasUnmodeledSideEffects() || MI.hasOrderedMemoryRef() ||
             isOpaqueAssembly(MI) ||
             (C.standsIn(MI) && C.standsIn(MI)->IsBarrier)) {
    addBarrier(Step);
  } else if (!MI.memoperands_empty() ||
             (node(Step).Timing.Kind == Unit::LDS && KeepOrder[0])) {
    addAccess(Step);
  }
}

bool EdgeBuilder::addTest() {
  SmallVector<Register, 2> Flags;
  for (const MachineInstr &MI : G.MBB.terminators())
    for (const MachineOperand &MO : MI.all_uses())
      Flags.push_back(MO.getReg());
  auto UsesFlags = [&](const Node &N) {
    return any_of(Flags, [&](Register Reg) {
      return N.MI->readsRegister(Reg, &C.TRI) ||
             N.MI->modifiesRegister(Reg, &C.TRI);
    });
  };
  auto Test = find_if(reverse(G.Nodes), UsesFlags);
  if (Test == G.Nodes.rend() ||
      !(SIInstrInfo::isSALU(*Test->MI) || Test->MI->isCopy()))
    return false;
  for (const MachineOperand &MO : Test->MI->all_defs())
    Flags.push_back(MO.getReg());
  if (!all_of(Flags,
              [](Register Reg) {
                return Reg == AMDGPU::SCC || Reg == AMDGPU::VCC;
              }) ||
      !Test->MI->modifiesRegister(Flags[0], &C.TRI) ||
      Test != find_if(reverse(G.Nodes), UsesFlags))
    return false;
  Test->IsTest = Test->FeedsBranch = true;
  for (auto [Index, N] : enumerate(G.Nodes))
    if (UsesFlags(N))
      for (bool Carried : {false, true})
        G.addEdge(Index, &*Test - G.Nodes.data(), Carried, /*Data=*/false);
  return true;
}

void EdgeBuilder::run() {
  bool HasTest = G.CanRotate && addTest();

  // Outside loops, memory accesses gain little from a new order.
  KeepOrder[0] = C.CountsLDS;
  KeepOrder[1] = C.CountsMemory || !G.IsLoop;

  for (unsigned Step : seq(G.size()))
    addStep(Step);
  for (const MachineInstr &MI : G.MBB.terminators())
    for (const MachineOperand &MO : MI.all_uses())
      forEachPart(MO, [&](Accesses &A) {
        if (A.Writer != None && !HasTest)
          node(A.Writer).FeedsBranch = true;
      });
  if (G.IsLoop)
    for (unsigned Step : seq(G.size(), 2 * G.size()))
      addStep(Step);
}

/// Finds the value of each lane first, and then joins lanes that agree.
static std::vector<LaneValue> findValues(const Context &C, const Liveness &Live,
                                         const BlockGraph &G) {
  std::vector<LaneValue> All;
  // For each lane, its value on entry and its latest.
  MapVector<std::pair<Register, unsigned>, std::pair<int, int>> Held;
  auto Create = [&](Register Reg, unsigned Lane, int Def) {
    All.push_back({Reg, {Lane, 1}, C.bank(Reg), Def, false, {}});
    return int(All.size()) - 1;
  };
  Live.forEachLiveIn(G.MBB, [&](Register Reg, unsigned Lane) {
    int Id = Create(Reg, Lane, LaneValue::FromOutside);
    Held[{Reg, Lane}] = {Id, Id};
  });

  for (auto [Index, N] : enumerate(G.Nodes)) {
    auto ReadsLast = [Index = Index](const LaneValue &V) {
      return !V.Readers.empty() && V.Readers.back().Node == Index;
    };
    for (const MachineOperand &MO : N.MI->all_uses())
      if (C.isVirtual(MO) && !MO.isUndef())
        for (unsigned Lane : C.lanes(MO).all())
          if (LaneValue &V = All[Held[{MO.getReg(), Lane}].second];
              !ReadsLast(V))
            V.Readers.push_back({unsigned(Index), false, true});
    for (const MachineOperand &MO : N.MI->all_defs())
      if (C.isVirtual(MO))
        for (unsigned Lane : C.lanes(MO).all()) {
          int &Latest = Held.try_emplace({MO.getReg(), Lane}, None, None)
                            .first->second.second;
          if (Latest == None || !ReadsLast(All[Latest]))
            Latest = Create(MO.getReg(), Lane, Index);
        }
  }

  for (auto [Place, Ids] : Held) {
    auto [Reg, Lane] = Place;
    LaneValue &Last = All[Ids.second];
    Last.LiveOut = Live.find(Reg, Lane, Live.lastSlot(G.MBB));
    if (!G.IsLoop || Ids.first == None || Ids.first == Ids.second)
      continue;
    // What enters the loop is the previous iteration's last value.
    for (Edge Reader : All[Ids.first].Readers)
      Last.Readers.push_back({Reader.Node, true, true});
    All[Ids.first].Span.Count = 0;
    Last.LiveOut = any_of(G.MBB.successors(), [&, Reg = Reg,
                                               Lane = Lane](auto *Succ) {
      return Succ != &G.MBB && Live.find(Reg, Lane, Live.range(*Succ).Start);
    });
  }

  std::vector<LaneValue> Joined;
  auto SameReader = [](Edge A, Edge B) {
    return A.Node == B.Node && A.Carried == B.Carried;
  };
  for (LaneValue &V : All) {
    if (!V.Span.Count)
      continue;
    LaneValue *Last = Joined.empty() ? nullptr : &Joined.back();
    if (Last && Last->Reg == V.Reg && Last->Span.end() == V.Span.First &&
        Last->Def == V.Def && Last->LiveOut == V.LiveOut &&
        equal(Last->Readers, V.Readers, SameReader))
      ++Last->Span.Count;
    else
      Joined.push_back(std::move(V));
  }
  return Joined;
}

static bool hasUniformExit(const Context &C, MachineBasicBlock &MBB) {
  return MBB.succ_size() == 2 && MBB.livein_empty() &&
         all_of(MBB.successors(), [](auto *S) { return S->livein_empty(); }) &&
         all_of(MBB.terminators(), [](const MachineInstr &MI) {
           return is_contained({AMDGPU::S_CBRANCH_SCC0, AMDGPU::S_CBRANCH_SCC1,
                                AMDGPU::S_CBRANCH_VCCZ, AMDGPU::S_CBRANCH_VCCNZ,
                                AMDGPU::S_BRANCH},
                               MI.getOpcode());
         });
}

BlockGraph::BlockGraph(const Context &C, const Liveness &Live,
                       MachineBasicBlock &MBB, bool Alternate)
    : MBB(MBB), IsLoop(C.isLoop(MBB)),
      CanRotate(IsLoop && hasUniformExit(C, MBB)) {
  for (MachineInstr &MI : instructionsWithoutDebug(
           MBB.begin(), MBB.getFirstTerminator(), /*SkipPseudoOp=*/false)) {
    Node &N = Nodes.emplace_back();
    N.MI = &MI;
    N.Timing = timingOf(C, MI);
    N.Unpackable = canUnpack(C, MI);
    CanRotate &= !MI.isNotDuplicable();
    CanCountWaits &=
        !SIInstrInfo::isSMRD(MI) &&
        !(C.standsIn(MI) && !C.standsIn(MI)->AlwaysRuns &&
          N.Timing.Kind != Unit::Scalar) &&
        !(SIInstrInfo::isFLAT(MI) && !SIInstrInfo::isSegmentSpecificFLAT(MI));
  }
  if (Nodes.empty())
    return;
  Values = findValues(C, Live, *this);
  if (Alternate)
    Alternating = mayAlternate(C, *this);
  EdgeBuilder(C, *this).run();
}
