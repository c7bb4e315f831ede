//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The greedy sched_group_barrier solver, on a transitive closure.
///
//===----------------------------------------------------------------------===//

#include "CDNAGroupSolver.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/CodeGen/ScheduleDAGInstrs.h"
#include <optional>
#include <vector>

using namespace llvm;

namespace {

/// A set of nodes for each node. Nodes are SUnit::NodeNum.
using Relation = std::vector<BitVector>;
using Members = SmallVector<unsigned, 4>;

/// The transitive closure of a DAG. A node reaches itself.
class Closure {
public:
  explicit Closure(ArrayRef<SUnit> SUnits);

  const BitVector &ancestors(unsigned Node) const { return Ancestors[Node]; }
  const BitVector &descendants(unsigned Node) const {
    return Descendants[Node];
  }
  bool reaches(unsigned From, unsigned To) const {
    return Descendants[From].test(To);
  }

  /// Records that all of \p Above, a set that holds its own ancestors, now
  /// reach \p Node.
  void addAncestors(unsigned Node, const BitVector &Above) {
    extend(Node, Above, Ancestors, Descendants);
  }
  /// The mirror image of addAncestors.
  void addDescendants(unsigned Node, const BitVector &Below) {
    extend(Node, Below, Descendants, Ancestors);
  }

  std::vector<unsigned> topologicalOrder() const;

private:
  void extend(unsigned Node, const BitVector &Set, Relation &Toward,
              Relation &Away);

  Relation Ancestors, Descendants;
  BitVector Gained;
};

/// Chooses groups. The order that each choice implies binds the later ones.
class Assigner {
public:
  Assigner(Closure Reach, unsigned Size)
      : Reach(std::move(Reach)), Size(Size) {}

  std::vector<Members> assign(const CDNAGroupPipeline &Pipeline);

private:
  std::optional<unsigned> choose(const CDNAGroupPipeline &Pipeline,
                                 const CDNAGroupPipeline::Candidate &Candidate,
                                 ArrayRef<Members> Groups,
                                 BitVector Later) const;
  void place(unsigned Node, unsigned Chosen, ArrayRef<Members> Groups);

  Closure Reach;
  const unsigned Size;
};

/// Plans the edges between the chosen groups, and then adds them.
class Linker {
public:
  Linker(ScheduleDAGInstrs &DAG, Closure Reach);

  void linkBarriers(const CDNAGroupPipeline &Pipeline,
                    ArrayRef<Members> Groups);
  void linkGroups(const CDNAGroupPipeline &Pipeline, ArrayRef<Members> Groups);
  void apply(bool KeepImpliedEdges);

private:
  void link(ArrayRef<unsigned> Sources, ArrayRef<unsigned> Targets);
  void dropImpliedEdges();

  ScheduleDAGInstrs &DAG;
  const unsigned Size;
  /// Of all edges, weak and planned ones included.
  Closure Reach;
  /// The direct successors that the scheduler must obey, and those it may not.
  Relation Strong, Weak;
  /// In order, because the scheduler releases nodes in the order of the edges.
  std::vector<std::pair<unsigned, unsigned>> Planned;
};

} // namespace

Closure::Closure(ArrayRef<SUnit> SUnits)
    : Ancestors(SUnits.size(), BitVector(SUnits.size())) {
  for (const SUnit &SU : SUnits)
    Ancestors[SU.NodeNum].set(SU.NodeNum);
  Descendants = Ancestors;
  BitVector Above(SUnits.size());
  for (const SUnit &SU : SUnits) {
    Above.reset();
    for (const SDep &Pred : SU.Preds)
      if (!Pred.getSUnit()->isBoundaryNode())
        Above |= Ancestors[Pred.getSUnit()->NodeNum];
    addAncestors(SU.NodeNum, Above);
  }
}

void Closure::extend(unsigned Node, const BitVector &Set, Relation &Toward,
                     Relation &Away) {
  Gained = Set;
  Gained.reset(Toward[Node]);
  if (Gained.none())
    return;
  for (unsigned Other : Gained.set_bits())
    Away[Other] |= Away[Node];
  for (unsigned Other : Away[Node].set_bits())
    Toward[Other] |= Gained;
}

std::vector<unsigned> Closure::topologicalOrder() const {
  // A node has more ancestors than any of its predecessors.
  std::vector<unsigned> Counts;
  for (const BitVector &Set : Ancestors)
    Counts.push_back(Set.count());
  auto Nodes = seq<unsigned>(Counts.size());
  std::vector<unsigned> Order(Nodes.begin(), Nodes.end());
  stable_sort(Order,
              [&](unsigned A, unsigned B) { return Counts[A] < Counts[B]; });
  return Order;
}

/// The price of a group is the number of members that end up on the wrong side:
/// those of earlier groups that depend on the candidate, and those of later
/// groups that the candidate then depends on. \p Later holds every member.
std::optional<unsigned>
Assigner::choose(const CDNAGroupPipeline &Pipeline,
                 const CDNAGroupPipeline::Candidate &Candidate,
                 ArrayRef<Members> Groups, BitVector Later) const {
  const unsigned Node = Candidate.SU->NodeNum;
  BitVector Above = Reach.ancestors(Node), Contradicted;
  std::optional<unsigned> Best;
  unsigned BestPrice = ~0u, EarlierPrice = 0, Passed = 0;
  for (unsigned Index : Candidate.Groups) {
    if (Groups[Index].size() >= Pipeline.Groups[Index].Capacity)
      continue;
    for (; Passed < Index; ++Passed) {
      for (unsigned Member : Groups[Passed]) {
        Later.reset(Member);
        if (Reach.reaches(Node, Member))
          ++EarlierPrice;
        else if (!Above.test(Member))
          Above |= Reach.ancestors(Member);
      }
    }
    // This part of the price only grows from here on.
    if (EarlierPrice >= BestPrice)
      break;
    Contradicted = Later;
    Contradicted &= Above;
    for (unsigned Member : Groups[Index])
      Contradicted.reset(Member);
    if (unsigned Price = EarlierPrice + Contradicted.count();
        Price < BestPrice) {
      Best = Index;
      BestPrice = Price;
    }
  }
  return Best;
}

/// Orders \p Node against the members of the other groups, where it can be.
void Assigner::place(unsigned Node, unsigned Chosen, ArrayRef<Members> Groups) {
  BitVector Above = Reach.ancestors(Node), Below = Reach.descendants(Node);
  for (auto [Index, Group] : enumerate(Groups)) {
    for (unsigned Member : Group) {
      if (Index == Chosen || Above.test(Member) || Below.test(Member))
        continue;
      if (Index < Chosen)
        Above |= Reach.ancestors(Member);
      else
        Below |= Reach.descendants(Member);
    }
  }
  Reach.addAncestors(Node, Above);
  Reach.addDescendants(Node, Below);
}

std::vector<Members> Assigner::assign(const CDNAGroupPipeline &Pipeline) {
  std::vector<Members> Groups(Pipeline.Groups.size());
  BitVector Assigned(Size);
  for (const CDNAGroupPipeline::Candidate &Candidate : Pipeline.Candidates) {
    std::optional<unsigned> Chosen =
        choose(Pipeline, Candidate, Groups, Assigned);
    if (!Chosen)
      continue;
    const unsigned Node = Candidate.SU->NodeNum;
    place(Node, *Chosen, Groups);
    Groups[*Chosen].push_back(Node);
    Assigned.set(Node);
  }
  return Groups;
}

Linker::Linker(ScheduleDAGInstrs &DAG, Closure Reach)
    : DAG(DAG), Size(DAG.SUnits.size()), Reach(std::move(Reach)),
      Strong(Size, BitVector(Size)), Weak(Strong) {
  for (const SUnit &SU : DAG.SUnits)
    for (const SDep &Succ : SU.Succs)
      if (!Succ.getSUnit()->isBoundaryNode())
        (Succ.isWeak() ? Weak : Strong)[SU.NodeNum].set(
            Succ.getSUnit()->NodeNum);
}

/// Plans an edge from each source to each target, target by target, unless it
/// would close a cycle. Meanwhile only the sources' ancestors are kept current.
void Linker::link(ArrayRef<unsigned> Sources, ArrayRef<unsigned> Targets) {
  Relation Above, Below(Sources.size(), BitVector(Size));
  BitVector AboveAny(Size);
  for (unsigned From : Sources)
    AboveAny |= Above.emplace_back(Reach.ancestors(From));

  for (unsigned To : Targets) {
    for (auto [Index, From] : enumerate(Sources)) {
      // SUnit::addPred drops an artificial edge beside any other, even a weak.
      if (Above[Index].test(To) || Strong[From].test(To) || Weak[From].test(To))
        continue;
      Strong[From].set(To);
      Planned.emplace_back(From, To);
      Below[Index].set(To);
      if (AboveAny.test(To))
        for (BitVector &Other : Above)
          if (Other.test(To))
            Other |= Above[Index];
    }
  }

  for (auto [From, Linked] : zip_equal(Sources, Below)) {
    BitVector Reached = Reach.descendants(From);
    for (unsigned To : Linked.set_bits())
      if (!Reached.test(To))
        Reached |= Reach.descendants(To);
    Reach.addDescendants(From, Reached);
  }
}

void Linker::linkBarriers(const CDNAGroupPipeline &Pipeline,
                          ArrayRef<Members> Groups) {
  for (auto [Group, Nodes] : zip_equal(Pipeline.Groups, Groups))
    if (Group.Barrier)
      link(Nodes, Group.Barrier->NodeNum);
}

void Linker::linkGroups(const CDNAGroupPipeline &Pipeline,
                        ArrayRef<Members> Groups) {
  SmallVector<unsigned> All;
  for (auto [Group, Nodes] : zip_equal(Pipeline.Groups, Groups)) {
    if (Group.Barrier)
      All.push_back(Group.Barrier->NodeNum);
    All.append(Nodes);
  }
  ArrayRef<unsigned> Later = All;
  for (auto [Group, Nodes] : zip_equal(Pipeline.Groups, Groups)) {
    Later = Later.drop_front(Nodes.size() + (Group.Barrier != nullptr));
    if (!Nodes.empty())
      link(Nodes, Later);
  }
}

/// Reduces Strong transitively. A successor that an earlier one reaches is
/// implied; weak edges imply nothing, since the scheduler may ignore them.
void Linker::dropImpliedEdges() {
  std::vector<unsigned> Order = Reach.topologicalOrder();
  Relation Implied(Size, BitVector(Size));
  for (unsigned Position : reverse(seq(Size))) {
    const unsigned Node = Order[Position];
    for (unsigned Succ : drop_begin(Order, Position + 1)) {
      if (!Strong[Node].test(Succ))
        continue;
      if (Implied[Node].test(Succ))
        Strong[Node].reset(Succ);
      else
        Implied[Node] |= Implied[Succ];
    }
    Implied[Node].set(Node);
  }
}

/// GenericScheduler::reschedulePhysReg counts the edges of such a node.
static bool isPhysRegMove(const SUnit &SU) {
  const MachineInstr &MI = *SU.getInstr();
  return (MI.isCopy() || MI.isMoveImmediate()) &&
         any_of(MI.explicit_operands(), [](const MachineOperand &MO) {
           return MO.isReg() && MO.getReg().isPhysical();
         });
}

void Linker::apply(bool KeepImpliedEdges) {
  dropImpliedEdges();
  BitVector Counted(Size, KeepImpliedEdges);
  // Only the pre-RA scheduler moves such nodes, and after it all would qualify.
  if (!DAG.MF.getProperties().hasNoVRegs())
    for (const SUnit &SU : DAG.SUnits)
      if (isPhysRegMove(SU))
        Counted.set(SU.NodeNum);

  for (auto [From, To] : Planned)
    if (Strong[From].test(To) || Counted.test(From) || Counted.test(To))
      DAG.addEdge(&DAG.SUnits[To], SDep(&DAG.SUnits[From], SDep::Artificial));
}

void llvm::solveGroupPipelines(ScheduleDAGInstrs &DAG,
                               ArrayRef<CDNAGroupPipeline> Pipelines,
                               bool KeepImpliedEdges) {
  Closure Reach(DAG.SUnits);
  Assigner A(Reach, DAG.SUnits.size());
  std::vector<std::vector<Members>> Assignments;
  for (const CDNAGroupPipeline &Pipeline : Pipelines)
    Assignments.push_back(A.assign(Pipeline));

  Linker L(DAG, std::move(Reach));
  for (auto [Pipeline, Groups] : zip_equal(Pipelines, Assignments))
    L.linkBarriers(Pipeline, Groups);
  for (auto [Pipeline, Groups] : zip_equal(Pipelines, Assignments))
    L.linkGroups(Pipeline, Groups);
  L.apply(KeepImpliedEdges);
}
