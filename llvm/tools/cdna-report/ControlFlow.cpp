//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A loop is a strongly connected set of blocks, and its header the block by
/// which a depth-first search enters it. Cutting the edges to the header
/// reveals the loops inside. That needs no compiler's comments, and copes with
/// loops that have several entries.
///
//===----------------------------------------------------------------------===//

#include "ControlFlow.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include <bitset>
#include <set>

using namespace llvm;
using namespace llvm::cdnareport;

namespace {
struct Node {
  SmallVector<Node *, 2> Successors;
  /// The header of the innermost loop found so far that holds it.
  const Node *Header = nullptr;
  bool HasMFMA = false;
};
} // namespace

template <> struct llvm::GraphTraits<Node *> {
  using NodeRef = Node *;
  using ChildIteratorType = Node **;
  static Node *getEntryNode(Node *N) { return N; }
  static Node **child_begin(Node *N) { return N->Successors.begin(); }
  static Node **child_end(Node *N) { return N->Successors.end(); }
};

Expected<ControlFlow> ControlFlow::create(const CodeFunction &F) {
  ControlFlow Flow;
  ArrayRef<CodeInst> Code = Flow.Code = F.Code;
  // A jump out of the function is a tail call, and ends the path.
  auto TargetOf = [&](const CodeInst &I) -> std::optional<unsigned> {
    if (!I.Target)
      return std::nullopt;
    const CodeInst *To = partition_point(
        Code, [&](const CodeInst &J) { return J.Address < *I.Target; });
    if (To == Code.end() || To->Address != *I.Target)
      return std::nullopt;
    return To - Code.begin();
  };

  BitVector Starts(Code.size() + 1);
  Starts.set(0);
  for (auto [Index, I] : enumerate(Code)) {
    if (std::optional<unsigned> To = TargetOf(I))
      Starts.set(*To);
    if (I.Target || !I.FallsThrough)
      Starts.set(Index + 1);
  }
  std::vector<unsigned> BlockOf;
  for (unsigned I = 0; I != Code.size(); ++I) {
    if (Starts[I])
      Flow.Blocks.push_back({I, I, {}});
    ++Flow.Blocks.back().End;
    BlockOf.push_back(Flow.Blocks.size() - 1);
  }

  // Only what the entry reaches gets edges: the rest is padding or data.
  BitVector Reached(Flow.Blocks.size());
  SmallVector<unsigned> Work(!Code.empty(), 0);
  while (!Work.empty()) {
    unsigned Number = Work.pop_back_val();
    if (Reached[Number])
      continue;
    Reached.set(Number);
    Block &B = Flow.Blocks[Number];
    const CodeInst &Last = Code[B.End - 1];
    if (Last.Text.empty())
      return createStringError("'" + F.Name + "' is damaged: the bytes at 0x" +
                               utohexstr(Last.Address, /*LowerCase=*/true) +
                               " are no instruction of this chip");
    if (Last.FallsThrough && B.End == Code.size())
      Flow.RunsOffEnd = true;
    else if (Last.FallsThrough)
      B.Successors.push_back(Number + 1);
    if (std::optional<unsigned> To = TargetOf(Last))
      B.Successors.push_back(BlockOf[*To]);
    append_range(Work, B.Successors);
  }
  return Flow;
}

/// The outermost loops with MFMAs that \p Entry reaches, each with its header
/// last. Leaves each with only the edges that form loops inside it.
static std::vector<std::vector<Node *>> takeLoops(Node *Entry) {
  std::vector<std::vector<Node *>> Loops;
  for (auto SCC = scc_begin(Entry); !SCC.isAtEnd(); ++SCC)
    if (SCC.hasCycle() && any_of(*SCC, [](Node *N) { return N->HasMFMA; }))
      Loops.push_back(*SCC);
  for (const std::vector<Node *> &Loop : Loops) {
    const Node *Header = Loop.back();
    for (Node *N : Loop)
      N->Header = Header;
    for (Node *N : Loop)
      erase_if(N->Successors,
               [&](Node *To) { return To == Header || To->Header != Header; });
  }
  return Loops;
}

std::vector<std::vector<unsigned>> ControlFlow::findMFMALoops() const {
  if (Blocks.empty())
    return {};
  std::vector<Node> Nodes(Blocks.size());
  for (auto [N, B] : zip(Nodes, Blocks)) {
    for (unsigned To : B.Successors)
      N.Successors.push_back(&Nodes[To]);
    N.HasMFMA = any_of(Code.slice(B.Begin, B.End - B.Begin),
                       std::mem_fn(&CodeInst::isMFMA));
  }

  std::vector<std::vector<unsigned>> Bodies;
  for (auto Work = takeLoops(&Nodes.front()); !Work.empty();) {
    std::vector<Node *> Loop = std::move(Work.back());
    Work.pop_back();
    Node *Header = Loop.back();
    if (auto Inner = takeLoops(Header); !Inner.empty()) {
      append_range(Work, Inner);
      continue;
    }
    sort(Loop);
    std::rotate(Loop.begin(), find(Loop, Header), Loop.end());
    std::vector<unsigned> &Body = Bodies.emplace_back();
    for (Node *N : Loop) {
      const Block &B = Blocks[N - Nodes.data()];
      append_range(Body, seq(B.Begin, B.End));
    }
  }
  sort(Bodies);
  return Bodies;
}

std::vector<LiveRegisters> ControlFlow::countLiveRegisters() const {
  using RegisterSet = std::bitset<2 * BankSize>;
  std::vector<SmallVector<unsigned, 2>> Predecessors(Blocks.size());
  std::set<unsigned, std::greater<>> Work;
  for (auto [Number, B] : enumerate(Blocks)) {
    Work.insert(Number);
    for (unsigned To : B.Successors)
      Predecessors[To].push_back(Number);
  }

  std::vector<LiveRegisters> Counts(Code.size());
  std::vector<RegisterSet> LiveIn(Blocks.size());
  while (!Work.empty()) {
    unsigned Number = Work.extract(Work.begin()).value();
    const Block &B = Blocks[Number];
    RegisterSet Live;
    for (unsigned To : B.Successors)
      Live |= LiveIn[To];
    auto Mark = [&](ArrayRef<RegisterRange> Ranges, bool IsLive) {
      for (RegisterRange Range : Ranges)
        for (unsigned R = 0; R != Range.Count; ++R)
          Live[Range.First + R] = IsLive;
    };
    for (unsigned I : reverse(seq(B.Begin, B.End))) {
      Counts[I].AGPRs = (Live >> BankSize).count();
      Counts[I].VGPRs = Live.count() - Counts[I].AGPRs;
      Mark(Code[I].Writes, false);
      Mark(Code[I].Reads, true);
    }
    if (std::exchange(LiveIn[Number], Live) != Live)
      Work.insert(Predecessors[Number].begin(), Predecessors[Number].end());
  }
  return Counts;
}
