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
/// An MFMA issues as soon as it can, and the time until the next is filled with
/// what is ready, lowest key first. Other work delays an MFMA only if its key
/// is lower.
///
/// Registers are guarded by a fallback order that needs few of them. A node may
/// issue ahead of its place there only if the rest could still follow in that
/// order within the limits. The first node left in it is always allowed, so the
/// scheduler cannot get stuck.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNALISTSCHEDULER_H
#define LLVM_LIB_TARGET_AMDGPU_CDNALISTSCHEDULER_H

#include "CDNAWindow.h"

namespace llvm::cdna {

struct Policy {
  Pressure Limit;
  /// The latency to plan for.
  int MemoryLatency = FastMemory;
  /// How far a node's key may lead the lowest left, if it takes registers: any
  /// node's, and that of vector arithmetic.
  int Lookahead = 1 << 20, VectorLookahead = 1 << 20;
  /// What is added to the keys of vector work when it competes for a slot.
  int VectorDelay = 0;
  /// What is added to the key of packed work that would have to be unpacked,
  /// and taken from it where it would not.
  int UnpackDelay = 0;
  /// The clocks by which overdue work may delay an MFMA.
  int Overrun = 0;
  /// How overdue packed work must be before the MFMAs pause for it.
  int PackedPatience = 1 << 20;
  /// A wait also covers later loads that arrived at least so long ago.
  int WaitMargin = 16;
  /// The lanes that may be defined while their last value is still unread.
  int TwinLanes = 0;
  bool Unpack = true;
};

struct Schedule {
  struct Step {
    unsigned Node;
    bool Unpacked = false;
    /// A wait to place before the node, stricter than the node needs.
    std::optional<Op> Wait;
    /// When it issues, and for how long the matrix unit has idled since the
    /// step before.
    int Time = 0, Idle = 0;
  };
  std::vector<Step> Steps;
  /// What the hardware will see, with waits and padding.
  std::vector<Op> Ops;
  int Clocks = 0;

  Order order() const;
};

/// A wave on its way through a block, with what it has issued so far.
class Issuer {
  const Window *W = nullptr;
  SIMD Units;
  Wave Self;
  int WaitStates = 0;
  /// Until when the matrix unit's time is accounted for.
  int Accounted = 0;
  /// How many LDS and memory operations are known to be complete.
  unsigned Complete[2] = {0, 0};
  struct Issued {
    int WaitStates = -64;
    unsigned Number[2] = {0, 0};
  };
  /// For each node, in this pass and in those before.
  std::array<std::vector<Issued>, 3> Passes;

  void emit(const Op &O, Schedule &Into);

public:
  /// What a node waits for, once its producers have issued.
  using Needs = Issued;
  struct Forecast {
    int Start, End;
    /// When the wave must be free if the node is to issue at Start.
    int Claim;
  };

  Issuer(const BlockGraph &G, const MCSubtargetInfo &STI)
      : Units(STI, FastMemory) {
    Passes.fill(std::vector<Issued>(G.size()));
  }

  int now() const { return Self.Ready; }
  void plan(const Window &Next, const Policy &P) {
    W = &Next;
    Units.setMemoryLatency(P.MemoryLatency);
  }
  Needs needs(unsigned N) const;
  Op waitFor(const Needs &Need) const;
  Forecast forecast(const Op &O, const Needs &Need) const;
  void issue(unsigned N, bool Unpacked, const Policy &P, Schedule &Into);
  /// Issues the branch that ends the block.
  void finish(Schedule &Into);
  /// Issues \p Previous again. In a loop, this counts its waits exactly.
  Schedule repeat(const Schedule &Previous, const Policy &P);
};

/// The fallback order of a window, and the registers held along it.
struct Fallback {
  Order Nodes;
  std::vector<unsigned> Position;
  std::array<std::vector<int16_t>, Pressure::NumKinds> Held;
  /// For each stay, the positions of its readers, in order.
  std::vector<SmallVector<unsigned, 4>> Readers;

  /// \p Unrotated is a legal order of one iteration.
  Fallback(const Window &W, const Order &Unrotated);
};

Schedule listSchedule(const Window &W, const Fallback &F, ArrayRef<int> Key,
                      const Policy &P, Issuer &State);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNALISTSCHEDULER_H
