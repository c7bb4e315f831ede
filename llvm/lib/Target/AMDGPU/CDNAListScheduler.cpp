//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Orders a window against the timing model.
///
//===----------------------------------------------------------------------===//

#include "CDNAListScheduler.h"
#include <climits>

using namespace llvm;
using namespace llvm::cdna;

static Op unpackedTiming() {
  Op O;
  O.Kind = Unit::Vector;
  O.Issue = O.Busy = 2 * Slot;
  return O;
}

Order Schedule::order() const {
  Order Result;
  for (const Step &S : Steps)
    Result.push_back(S.Node);
  return Result;
}

Issuer::Needs Issuer::needs(unsigned N) const {
  Needs Need;
  for (auto [Producer, Carried, States] : W->G.Nodes[N].Inputs) {
    const Issued &I = Passes[W->distance(Producer, N, Carried)][Producer];
    Need.WaitStates = std::max(Need.WaitStates, I.WaitStates + States);
    for (bool Memory : {false, true})
      Need.Number[Memory] = std::max(Need.Number[Memory], I.Number[Memory]);
  }
  return Need;
}

Op Issuer::waitFor(const Needs &Need) const {
  // The largest counts that the counters can express.
  constexpr unsigned MaxLDS = 14, MaxMemory = 62;
  Op Wait = Op::wait(Op::NoWait, Op::NoWait);
  if (Need.Number[0] > Complete[0])
    Wait.MaxLDS = std::min(Self.LDSDone.count() - Need.Number[0], MaxLDS);
  if (Need.Number[1] > Complete[1])
    Wait.MaxMemory =
        std::min(Self.MemoryDone.count() - Need.Number[1], MaxMemory);
  return Wait;
}

Issuer::Forecast Issuer::forecast(const Op &O, const Needs &Need) const {
  bool Waits = Need.Number[0] > Complete[0] || Need.Number[1] > Complete[1];
  int Free = Waits ? Units.earliest(Self, waitFor(Need)) + Slot : Self.Ready;
  Free += Slot * std::max(Need.WaitStates - WaitStates - Waits, 0);
  int Start = std::max(Free, Units.earliest(Self, O));
  return {Start, Start + O.Issue, Start - Slot * Waits};
}

void Issuer::emit(const Op &O, Schedule &Into) {
  Units.issue(Self, O, Units.earliest(Self, O));
  Into.Ops.push_back(O);
  WaitStates += O.Kind == Unit::Padding ? O.Issue / Slot : 1;
  if (O.MaxLDS != Op::NoWait && O.MaxLDS < Self.LDSDone.count())
    Complete[0] = std::max(Complete[0], Self.LDSDone.count() - O.MaxLDS);
  if (O.MaxMemory != Op::NoWait && O.MaxMemory < Self.MemoryDone.count())
    Complete[1] = std::max(Complete[1], Self.MemoryDone.count() - O.MaxMemory);
}

void Issuer::issue(unsigned N, bool Unpacked, const Policy &P, Schedule &Into) {
  Schedule::Step &Step =
      Into.Steps.emplace_back(Schedule::Step{N, Unpacked, {}});
  Needs Need = needs(N);
  if (Need.Number[0] > Complete[0] || Need.Number[1] > Complete[1]) {
    // One wait that costs no time now can save the slots of several later.
    Op Wait = waitFor(Need), Needed = Wait;
    int Arrived = Units.earliest(Self, Wait) - P.WaitMargin;
    if (W->G.CanCountWaits && Wait.MaxLDS != Op::NoWait)
      while (Wait.MaxLDS && Self.LDSDone.back(Wait.MaxLDS - 1) <= Arrived)
        --Wait.MaxLDS;
    if (W->G.CanCountWaits && Wait.MaxMemory != Op::NoWait)
      while (Wait.MaxMemory && Self.MemoryDone.back(Wait.MaxMemory - 1) +
                                       SlowMemory - P.MemoryLatency <=
                                   Arrived)
        --Wait.MaxMemory;
    if (Wait.MaxLDS != Needed.MaxLDS || Wait.MaxMemory != Needed.MaxMemory)
      Step.Wait = Wait;
    emit(Wait, Into);
  }
  if (Need.WaitStates > WaitStates)
    emit(Op::padding(Need.WaitStates - WaitStates), Into);

  const Op &O = Unpacked ? unpackedTiming() : W->G.Nodes[N].Timing;
  // A wait with nothing to wait for merges with its neighbour or is dropped.
  bool Vanishes =
      O.Kind == Unit::Wait &&
      (O.MaxLDS == Op::NoWait || Complete[0] == Self.LDSDone.count()) &&
      (O.MaxMemory == Op::NoWait || Complete[1] == Self.MemoryDone.count()) &&
      W->G.Nodes[N].MI->getOpcode() == AMDGPU::ATOMIC_FENCE;
  if (O.Issue && !Vanishes)
    emit(O, Into);
  WaitStates += Unpacked;
  Step.Time = now() - O.Issue;
  Step.Idle = std::max(Step.Time - Accounted, 0);
  Accounted =
      std::max(Accounted, Step.Time + (O.Kind == Unit::Matrix ? O.Busy : 0));
  Passes[0][N] = {WaitStates,
                  {O.Kind == Unit::LDS ? Self.LDSDone.count() : 0,
                   O.Kind == Unit::Memory ? Self.MemoryDone.count() : 0}};
}

void Issuer::finish(Schedule &Into) {
  Op Branch;
  Branch.Issue = BranchClocks;
  emit(Branch, Into);
  std::rotate(Passes.begin(), Passes.end() - 1, Passes.end());
}

Schedule Issuer::repeat(const Schedule &Previous, const Policy &P) {
  Schedule Result;
  Result.Steps.reserve(Previous.Steps.size());
  Result.Ops.reserve(Previous.Ops.size() + 16);
  int Start = now();
  for (const Schedule::Step &S : Previous.Steps)
    issue(S.Node, S.Unpacked, P, Result);
  finish(Result);
  Result.Clocks = now() - Start;
  return Result;
}

Fallback::Fallback(const Window &W, const Order &Unrotated) : Nodes(Unrotated) {
  std::stable_partition(Nodes.begin(), Nodes.end(),
                        [&](unsigned N) { return W.Tail[N]; });
  Position = positions(Nodes);
  std::vector<Pressure> Profile = W.profile(Nodes);
  for (auto [K, Counts] : enumerate(Held))
    for (const Pressure &P : Profile)
      Counts.push_back(P[K]);
  Readers.resize(W.Stays.size());
  for (auto [S, Positions] : zip(W.Stays, Readers))
    if (!S.ToEnd) {
      for (unsigned Reader : S.Readers)
        Positions.push_back(Position[Reader]);
      sort(Positions);
    }
}

namespace {

/// The registers that would be held if the rest followed the fallback order.
class RegisterGuard {
  static constexpr int16_t Passed = -8192;

  const Window &W;
  const Fallback &F;
  const Pressure &Limit;
  std::array<std::vector<int16_t>, Pressure::NumKinds> Held;
  SmallVector<unsigned, Pressure::NumKinds> Kinds;
  std::vector<uint8_t> Done;
  /// For each stay, its readers left, and how many precede the last of those.
  std::vector<unsigned> Unread, Last;
  /// For each node, the position that last held it back.
  std::vector<unsigned> Obstacle;
  unsigned Front = 0;

  void add(unsigned K, unsigned Begin, unsigned End, int16_t Lanes) {
    int16_t *Counts = Held[K].data();
    for (size_t I = Begin; I < End; ++I)
      Counts[I] += Lanes;
  }

public:
  RegisterGuard(const Window &W, const Fallback &F, const Pressure &Limit);

  unsigned first() const { return F.Nodes[Front]; }
  Pressure growth(unsigned N) const { return W.growth(N, Unread); }
  int twinLanes(unsigned N) const;
  bool allows(unsigned N, const Pressure &Growth);
  void take(unsigned N);
};

struct Candidate {
  unsigned Node = 0;
  int Key = INT_MAX;
  Issuer::Forecast When{INT_MAX, INT_MAX, INT_MAX};
  bool Unpacked = false;

  explicit operator bool() const { return Key != INT_MAX; }
  bool operator<(const Candidate &Other) const {
    return std::pair(When.Start, Key) < std::pair(Other.When.Start, Other.Key);
  }
};

class ListScheduler {
  enum Queue {
    Matrix,
    Vector,
    Packed,
    Unpackable,
    LDS,
    Memory,
    Other,
    NumQueues
  };

  const Window &W;
  const BlockGraph &G;
  ArrayRef<int> Key;
  const Policy &P;
  Issuer &State;
  RegisterGuard Guard;
  std::vector<unsigned> Waiting;
  std::vector<Issuer::Needs> Needs;
  /// Highest key first, so that the usual choice is cheap to remove.
  SmallVector<unsigned, 64> Ready[NumQueues];
  Unit Previous = Unit::Scalar;
  int LowestKey = 0, TwinLanes = 0;

  Queue queueOf(unsigned N) const;
  void release(unsigned N);
  bool isAllowed(unsigned N);
  Candidate evaluate(unsigned N) const;
  template <typename Fn> Candidate best(Queue Q, int Before, Fn Accept);
  Candidate choose();

public:
  ListScheduler(const Window &W, const Fallback &F, ArrayRef<int> Key,
                const Policy &P, Issuer &State)
      : W(W), G(W.G), Key(Key), P(P), State(State), Guard(W, F, P.Limit),
        Waiting(W.NumPreds), Needs(G.size()) {}

  Schedule run();
};

} // namespace

RegisterGuard::RegisterGuard(const Window &W, const Fallback &F,
                             const Pressure &Limit)
    : W(W), F(F), Limit(Limit), Held(F.Held), Done(F.Nodes.size()),
      Obstacle(F.Nodes.size()) {
  Pressure Most;
  for (auto [S, Readers] : zip(W.Stays, F.Readers)) {
    Most.add(S.Of->Where, S.Of->Span.Count);
    Unread.push_back(Readers.size());
  }
  Last = Unread;
  for (unsigned K : seq<unsigned>(Pressure::NumKinds))
    if (Most[K] > Limit[K])
      Kinds.push_back(K);
}

/// The lanes that \p N would need in a twin register if it issued now.
int RegisterGuard::twinLanes(unsigned N) const {
  int Lanes = 0;
  if (!W.Displaced.empty())
    for (unsigned Id : W.Displaced[N])
      Lanes += Unread[Id] ? W.Stays[Id].Of->Span.Count : 0;
  return Lanes;
}

/// The last position from \p Begin to before \p End whose count passes \p Room.
static std::optional<unsigned> lastAbove(const int16_t *Counts, unsigned Begin,
                                         unsigned End, int16_t Room) {
  // The maximum of a whole chunk takes a few vector instructions.
  constexpr unsigned Chunk = 32;
  for (; End >= Begin + Chunk; End -= Chunk) {
    int16_t Most = Room;
    for (int16_t Count : ArrayRef(Counts + End - Chunk, Chunk))
      Most = std::max(Most, Count);
    if (Most > Room)
      break;
  }
  while (End > Begin)
    if (Counts[--End] > Room)
      return End;
  return std::nullopt;
}

bool RegisterGuard::allows(unsigned N, const Pressure &Growth) {
  unsigned End = F.Position[N];
  for (unsigned K : Kinds) {
    if (Growth[K] <= 0)
      continue;
    int16_t Room = Limit[K] - Growth[K];
    const int16_t *Counts = Held[K].data();
    if (Obstacle[N] < End && Counts[Obstacle[N]] > Room)
      return false;
    if (std::optional<unsigned> Full = lastAbove(Counts, Front, End, Room)) {
      Obstacle[N] = *Full;
      return false;
    }
  }
  return true;
}

void RegisterGuard::take(unsigned N) {
  unsigned Position = F.Position[N];
  Done[Position] = true;
  for (unsigned K : Kinds) {
    if (W.Defined[N][K])
      add(K, Front, Position, W.Defined[N][K]);
    Held[K][Position] = Passed;
  }
  for (unsigned Id : W.Reads[N]) {
    --Unread[Id];
    ArrayRef<unsigned> Readers = F.Readers[Id];
    if (Readers[Last[Id] - 1] != Position)
      continue;
    while (Last[Id] && Done[Readers[Last[Id] - 1]])
      --Last[Id];
    const LaneValue &V = *W.Stays[Id].Of;
    for (unsigned K : Kinds)
      if (Pressure::counts(K, V.Where))
        add(K, Last[Id] ? Readers[Last[Id] - 1] + 1 : Front, Position,
            -int(V.Span.Count));
  }
  while (Front + 1 < Done.size() && Done[Front])
    ++Front;
}

ListScheduler::Queue ListScheduler::queueOf(unsigned N) const {
  switch (G.Nodes[N].Timing.Kind) {
  case Unit::Matrix:
    return Matrix;
  case Unit::Vector:
    return Vector;
  case Unit::Packed:
    return P.Unpack && G.Nodes[N].Unpackable ? Unpackable : Packed;
  case Unit::LDS:
    return LDS;
  case Unit::Memory:
    return Memory;
  default:
    return Other;
  }
}

void ListScheduler::release(unsigned N) {
  Needs[N] = State.needs(N);
  auto &List = Ready[queueOf(N)];
  List.insert(partition_point(List,
                              [&](unsigned Other) {
                                return std::pair(Key[Other], Other) >
                                       std::pair(Key[N], N);
                              }),
              N);
}

bool ListScheduler::isAllowed(unsigned N) {
  const Pressure &Defined = W.Defined[N];
  if (!Defined[Pressure::Vector] && !Defined[Pressure::Scalar])
    return true;
  if (int Lanes = Guard.twinLanes(N); Lanes && TwinLanes + Lanes > P.TwinLanes)
    return false;
  Pressure Growth = Guard.growth(N);
  int Lead = Key[N] - LowestKey;
  if (Growth[Pressure::Vector] > 0 &&
      (Lead > P.Lookahead || (Lead > P.VectorLookahead &&
                              is_contained({Vector, Unpackable}, queueOf(N)))))
    return false;
  return Guard.allows(N, Growth);
}

Candidate ListScheduler::evaluate(unsigned N) const {
  const Node &Self = G.Nodes[N];
  Candidate Result{N, Key[N], State.forecast(Self.Timing, Needs[N]), false};
  if (Self.Timing.Kind == Unit::Vector || Self.Timing.Kind == Unit::Packed)
    Result.Key += P.VectorDelay;
  if (P.Unpack && Self.Unpackable)
    if (auto When = State.forecast(unpackedTiming(), Needs[N]);
        When.Start < Result.When.Start) {
      Result.When = When;
      Result.Unpacked = true;
    }
  if (Self.Unpackable)
    Result.Key += Result.Unpacked ? P.UnpackDelay : -P.UnpackDelay;
  return Result;
}

/// Of the first few nodes in \p Q, the one that can start first, if that is
/// before \p Before.
template <typename Fn>
Candidate ListScheduler::best(Queue Q, int Before, Fn Accept) {
  constexpr unsigned MaxSeen = 16, MaxEvaluated = 6;
  Candidate Best;
  unsigned Evaluated = 0;
  for (unsigned N : reverse(ArrayRef(Ready[Q]).take_back(MaxSeen))) {
    Candidate C = evaluate(N);
    if (C.When.Start <= Before && C < Best && Accept(C)) {
      if (!isAllowed(N))
        continue;
      Best = C;
      // Nothing else in this queue can start sooner.
      if (Q != Other &&
          C.When.Start ==
              State
                  .forecast(C.Unpacked ? unpackedTiming() : G.Nodes[N].Timing,
                            {})
                  .Start)
        break;
    }
    if (++Evaluated == MaxEvaluated)
      break;
  }
  return Best;
}

Candidate ListScheduler::choose() {
  LowestKey = INT_MAX;
  for (auto &List : Ready)
    if (!List.empty())
      LowestKey = std::min(LowestKey, Key[List.back()]);

  auto Any = [](const Candidate &) { return true; };
  Candidate MFMA = best(Matrix, INT_MAX, Any);
  // Packed work waits for the matrix unit to drain, so it comes in runs.
  if (MFMA && !Ready[Packed].empty())
    if (Candidate C = best(Packed, INT_MAX, Any)) {
      if (Previous == Unit::Packed && C.When.Start <= State.now() + Slot)
        return C;
      if (C.Key < MFMA.Key - P.PackedPatience)
        MFMA = {};
    }
  if (MFMA && MFMA.When.Claim <= State.now() && !P.Overrun)
    return MFMA;

  // Vector work can only tie with an MFMA that hides none.
  bool Yields = !G.Nodes[MFMA.Node].Timing.hidesVector();
  auto Fits = [&](const Candidate &C) {
    int Overrun = C.When.End - MFMA.When.Claim;
    return Overrun <= 0 ||
           (C.Key < MFMA.Key && C.When.Start < MFMA.When.Start + Yields &&
            (Previous == Unit::Matrix || Overrun <= P.Overrun));
  };
  Candidate Best;
  for (Queue Q : {LDS, Memory, Other, Vector, Unpackable, Packed})
    if (!Ready[Q].empty())
      Best = std::min(Best, best(Q, Best.When.Start, Fits));
  if (Candidate First = evaluate(Guard.first());
      First < Best && !G.isMatrix(First.Node) && Fits(First))
    Best = First;
  return Best ? Best : MFMA ? MFMA : evaluate(Guard.first());
}

Schedule ListScheduler::run() {
  Schedule Result;
  Result.Steps.reserve(G.size());
  Result.Ops.reserve(2 * G.size());
  State.plan(W, P);
  int Start = State.now();
  for (unsigned N : seq(G.size()))
    if (!Waiting[N])
      release(N);
  while (Result.Steps.size() != G.size()) {
    Candidate C = choose();
    auto &List = Ready[queueOf(C.Node)];
    List.erase(std::prev(find(reverse(List), C.Node).base()));
    State.issue(C.Node, C.Unpacked, P, Result);
    TwinLanes += Guard.twinLanes(C.Node);
    Guard.take(C.Node);
    if (const Op &O = G.Nodes[C.Node].Timing; O.Issue)
      Previous = C.Unpacked ? Unit::Vector : O.Kind;
    for (Edge E : G.Nodes[C.Node].Succs)
      if (W.holds(C.Node, E) && !--Waiting[E.Node])
        release(E.Node);
  }
  State.finish(Result);
  Result.Clocks = State.now() - Start;
  return Result;
}

Schedule cdna::listSchedule(const Window &W, const Fallback &F,
                            ArrayRef<int> Key, const Policy &P, Issuer &State) {
  return ListScheduler(W, F, Key, P, State).run();
}
