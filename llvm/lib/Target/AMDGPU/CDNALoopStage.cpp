//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Orders the blocks of a kernel.
///
//===----------------------------------------------------------------------===//

#include "CDNALoopStage.h"
#include "CDNABankChoice.h"
#include "CDNABlockRewriter.h"
#include "CDNACoalescer.h"
#include "CDNAFormStage.h"
#include "CDNAInstrTiming.h"
#include "CDNAInvariants.h"
#include "CDNAOrders.h"
#include "CDNAPairing.h"
#include "CDNAWideWrites.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace llvm::cdna;

static cl::opt<bool> EnableSchedule(
    "amdgpu-cdna-schedule", cl::Hidden, cl::init(true),
    cl::desc("Interleave other work with the MFMAs of a kernel"));
static cl::opt<bool>
    EnableRotate("amdgpu-cdna-rotate", cl::Hidden, cl::init(true),
                 cl::desc("Move work over the back edge of MFMA loops"));
static cl::opt<bool> EnableUnroll(
    "amdgpu-cdna-unroll", cl::Hidden, cl::init(true),
    cl::desc("Unroll MFMA loops whose operands need two sets of registers"));

static cl::opt<bool>
    EnableUnpack("amdgpu-cdna-unpack", cl::Hidden, cl::init(true),
                 cl::desc("Unpack arithmetic where an MFMA then hides it"));
static cl::opt<bool>
    EnablePack("amdgpu-cdna-pack", cl::Hidden, cl::init(true),
               cl::desc("Pack f32 arithmetic that the MFMAs cannot all hide"));
static cl::opt<bool> EnableHalving(
    "amdgpu-cdna-halve-writes", cl::Hidden, cl::init(true),
    cl::desc("Halve 16-byte LDS writes where MFMAs then hide them"));
static cl::opt<bool> EnableInvariants(
    "amdgpu-cdna-invariants", cl::Hidden, cl::init(true),
    cl::desc("Hoist or recompute cheap values, as registers allow"));
static cl::opt<unsigned>
    SearchEffort("amdgpu-cdna-effort", cl::Hidden, cl::init(100),
                 cl::desc("How long to search for a loop's order, in percent"));

bool cdna::isLoopStageEnabled() { return EnableSchedule; }

LoopStage::LoopStage(Context &C, const Budget &B, Remarks &Log,
                     ArrayRef<MachineBasicBlock *> Blocks)
    : C(C), B(B), Log(Log) {
  for (MachineBasicBlock *MBB : Blocks)
    if (C.Hot.contains(MBB) && C.isLoop(*MBB))
      Loops.push_back(MBB);
    else
      Others.push_back(MBB);
}

Pressure LoopStage::leanestPeak(const Liveness &Live,
                                MachineBasicBlock &Loop) const {
  BlockGraph G(C, Live, Loop);
  Window W(G);
  return W.peak(leanestOrder(W));
}

void LoopStage::compact() {
  // Below this many free registers, a block is worth reordering.
  constexpr int Tight = 16;
  Liveness Live(C);
  Profile Held = Live.profile(Pressure::Vector);
  int Roomy = B.Limit[Pressure::VGPR] - Tight;
  for (MachineBasicBlock *MBB : Others)
    if (peakOver(Held, Live.range(*MBB)) > Roomy) {
      BlockGraph G(C, Live, *MBB);
      applyOrder(G, leanestOrder(Window(G)));
    }

  bool Reordered = false;
  for (MachineBasicBlock *Loop : Loops) {
    BlockGraph G(C, Live, *Loop);
    if (std::optional<Order> O = inPlaceOrder(C, G)) {
      applyOrder(G, *O);
      Reordered = true;
    }
  }
  if (Reordered)
    coalesce(C, Joining::AcrossBanks);
}

void LoopStage::packExcess() {
  for (MachineBasicBlock *Loop : Loops) {
    Load Used(C, *Loop);
    if (!EnablePack || !EnableUnpack ||
        std::max(Used.VectorPort, Used.Issue / int(B.Waves)) <= Used.Matrix)
      continue;
    if (unsigned Pairs = packPairs(C, *Loop)) {
      coalesce(C, Joining::AcrossBanks);
      Log.done("Packed", Loop) << "offered the scheduler " << NV("Pairs", Pairs)
                               << " packed pairs of f32 instructions";
    }
  }
}

/// The VGPRs that let a few MFMAs run while the results of others are read, if
/// the loop can afford the copies that free them.
static int roomForResults(const Context &C, const MachineBasicBlock &Loop) {
  constexpr unsigned InFlight = 4, Least = 32, Most = 64;
  if (Load Used(C, Loop); 2 * Used.Issue > 3 * Used.Matrix)
    return 0;
  unsigned Width = 0;
  for (const MachineInstr &MI : Loop)
    if (SIInstrInfo::isMFMA(MI))
      Width = std::max(Width, C.lanes(MI.getOperand(0)).Count);
  return int(std::clamp(InFlight * Width, Least, Most));
}

void LoopStage::makeRoom(int Headroom, int Withheld,
                         DenseSet<Register> &Parked) {
  // Each round looks one step further back along a computation.
  constexpr unsigned Rounds = 3, MaxHotLength = 2;
  // What fragmentation costs outside the loops.
  constexpr int Slack = 6;
  constexpr int SpareHeadroom = 24;
  int Total = B.Limit[Pressure::Vector], VGPRs = B.Limit[Pressure::VGPR];
  unsigned Recomputed = 0;
  SmallVector<Pressure, 2> Peaks(Loops.size());
  for (unsigned Round = 0;; ++Round) {
    markHotBanks(C, Parked);
    Liveness Live(C);
    Shortage Short{Live.profile(Pressure::VGPR),
                   Live.profile(Pressure::Vector)};
    for (int &Count : Short.VGPRs)
      Count -= VGPRs;
    for (int &Count : Short.Vector)
      Count -= Total - Slack;
    for (auto [Loop, Peak] : zip(Loops, Peaks)) {
      Peak = leanestPeak(Live, *Loop);
      // Where slots are spare, recomputing is nearly free.
      Load Used(C, *Loop);
      int Wanted = Headroom + (Used.Issue < Used.Matrix ? SpareHeadroom : 0);
      Segment S = Live.range(*Loop);
      for (unsigned Slot : seq(S.Start, S.End)) {
        Short.VGPRs[Slot] = Peak[Pressure::VGPR] + Wanted - VGPRs;
        Short.Vector[Slot] = Peak[Pressure::Vector] + Headroom - Total;
      }
    }
    unsigned Count = Round == Rounds || !EnableInvariants
                         ? 0
                         : recompute(C, Live, std::move(Short), MaxHotLength);
    if (!Count)
      break;
    Recomputed += Count;
  }
  if (Recomputed)
    Log.done("Recomputed") << "recomputed " << NV("Values", Recomputed)
                           << " cheap values to free their registers";

  for (auto [Loop, Peak] : zip(Loops, Peaks)) {
    int Spare = std::min(VGPRs - Peak[Pressure::VGPR] - 2 * Headroom,
                         Total - Peak[Pressure::Vector] - 4 * Headroom);
    if (EnableInvariants && (Spare > 0 || !Recomputed))
      if (unsigned Count = hoistInvariants(C, *Loop, Spare))
        Log.done("Hoisted", Loop) << "hoisted " << NV("Instructions", Count)
                                  << " invariant instructions";
  }

  if (B.Limit[Pressure::AGPR] && any_of(Peaks, [&](const Pressure &Peak) {
        return Peak[Pressure::VGPR] > VGPRs - 2 * Withheld;
      })) {
    Liveness Live(C);
    int Wanted = Headroom;
    for (auto [Loop, Peak] : zip(Loops, Peaks)) {
      BlockGraph G(C, Live, *Loop);
      applyOrder(G, leanestOrder(Window(G)));
      if (Peak[Pressure::VGPR] > VGPRs)
        Wanted = std::max(Wanted, roomForResults(C, *Loop));
    }
    Pressure Limit = B.Limit;
    Limit[Pressure::VGPR] -= Wanted;
    parkInAGPRs(C, Limit, Parked);
  }
  markHotBanks(C, Parked);
}

/// Whatever reused a register that a load has yet to write would have to wait
/// for it. So the lanes that the loop does not read are held until it next
/// touches the load's result, if only with the load itself.
static void holdUnreadLanes(const Context &C, MachineBasicBlock &Loop) {
  MachineBasicBlock *Before = C.steadyPreheader(Loop);
  if (!Before)
    return;
  Liveness Live(C);
  Segment Body = Live.range(Loop);
  unsigned Entry = Live.range(*Before).End - 1;
  SmallVector<std::tuple<MachineInstr *, Register, Lanes>> Holds;
  for (MachineInstr &Load : Loop) {
    if (!Load.mayLoad() || !Load.getNumExplicitDefs() ||
        !C.isVector(Load.getOperand(0)))
      continue;
    Register Reg = Load.getOperand(0).getReg();
    Lanes Loaded = C.lanes(Load.getOperand(0));
    unsigned Slot = Live.slot(Load);
    // Whether it is in the next iteration, and where.
    std::pair<bool, unsigned> Touch{true, Slot};
    for (const MachineOperand &MO : C.MRI.reg_nodbg_operands(Reg))
      if (unsigned At = Live.slot(*MO.getParent());
          Body.Start < At && At < Body.End && C.lanes(MO).overlaps(Loaded))
        Touch = std::min(Touch, {At <= Slot, At});
    bool IsUnread = Touch == std::pair(true, Slot);
    for (unsigned Lane : Loaded.all()) {
      if (!IsUnread && Live.find(Reg, Lane, Slot + 1)->End > Slot + 2)
        continue;
      if (Touch.first && !Live.find(Reg, Lane, Entry))
        BuildMI(*Before, Before->getFirstTerminator(), DebugLoc(),
                C.TII.get(AMDGPU::IMPLICIT_DEF))
            .addDef(Reg, {}, C.subRegIndex(Reg, {Lane, 1}));
      Holds.emplace_back(Live.instr(Touch.second), Reg, Lanes{Lane, 1});
    }
  }
  for (auto [Touch, Reg, Held] : Holds)
    BuildMI(Loop, Touch, DebugLoc(), C.TII.get(AMDGPU::KILL))
        .addUse(Reg, {}, C.subRegIndex(Reg, Held));
}

/// The loop as it is, and with twin registers if it may be unrolled.
static std::vector<BlockGraph> graphsOf(const Context &C, const Liveness &Live,
                                        MachineBasicBlock &Loop,
                                        bool MayUnroll) {
  std::vector<BlockGraph> Graphs;
  Graphs.emplace_back(C, Live, Loop);
  // A kernel with several MFMA loops is long enough as it is.
  if (!MayUnroll || !EnableUnroll || !EnableRotate || !Graphs[0].CanRotate ||
      count_if(C.Hot, [](auto *MBB) { return !MBB->empty(); }) != 1)
    return Graphs;
  BlockGraph Twinned(C, Live, Loop, /*Alternate=*/true);
  if (!Twinned.Alternating.empty())
    Graphs.push_back(std::move(Twinned));
  return Graphs;
}

bool LoopStage::pipeline(const Pressure &Limit, unsigned EffortDivisor,
                         bool MayUnroll, unsigned Unplaced,
                         SmallPtrSetImpl<const MachineBasicBlock *> &Peeled) {
  // The search gets a share of the time that the rest of the compiler spends.
  constexpr size_t EffortPerInstruction = 240;
  size_t Size = Liveness(C).numSlots() / 2;
  for (MachineBasicBlock *Loop : Loops) {
    holdUnreadLanes(C, *Loop);
    // A second wave would hide them anyway.
    if (EnableHalving && B.Waves == 1)
      if (unsigned Count = halveWideWrites(C, *Loop))
        Log.done("Halved", Loop)
            << "halved " << NV("Writes", Count) << " wide LDS writes";
    Liveness Live(C);
    // The first plan is tried regardless, as the estimate is not exact.
    if (EffortDivisor > 1 && leanestPeak(Live, *Loop)[Pressure::Vector] >
                                 Limit[Pressure::Vector] + int(Unplaced))
      return false;
    std::vector<BlockGraph> Graphs = graphsOf(C, Live, *Loop, MayUnroll);
    const BlockGraph &G = Graphs[0];
    size_t Effort = EffortPerInstruction *
                    std::min<size_t>(Size / Loops.size(), 8 * G.size()) *
                    SearchEffort / 100 / EffortDivisor;
    std::optional<LoopPlan> Plan =
        planLoop(C, Graphs,
                 {Limit, B.Waves, B.WavesPerGroup, EnableRotate, EnableUnpack,
                  Effort, Unplaced});
    if (!Plan)
      return false;
    Log.done("Pipelined", Loop)
        << "scheduled a loop of " << NV("Instructions", G.size())
        << " instructions, " << NV("Rotated", count(Plan->Form->W.Tail, true))
        << " of them over the back edge; its matrix unit is modelled busy for "
        << NV("MatrixClocks", int(Plan->MatrixClocks)) << " of "
        << NV("Clocks", int(Plan->Clocks)) << " clocks, the best of "
        << NV("Trials", Plan->Trials) << " orders";
    Twins Pairs(C, Plan->Form->W, Plan->Body.order());
    if (!Pairs.empty())
      Log.done("Unrolled", Loop)
          << "unrolled the loop once, to give " << NV("Registers", Pairs.size())
          << " registers a twin";
    Peeled.insert_range(applyLoopPlan(C, *Plan, Pairs));
  }
  return true;
}

void LoopStage::scheduleRest(const Pressure &Limit) const {
  Liveness Live(C);
  for (MachineBasicBlock *MBB : Others) {
    BlockGraph G(C, Live, *MBB);
    if (G.size() < 2)
      continue;
    Window W(G);
    Order Written = sourceOrder(G);
    Policy P;
    P.Limit = Limit;
    P.Lookahead = SlowMemory;
    P.Unpack = EnableUnpack && C.Hot.contains(MBB);
    Issuer State(G, C.ST);
    applySchedule(C, G,
                  listSchedule(W, Fallback(W, Written),
                               deadlines(G, Written, {}).Clock, P, State));
  }
}
