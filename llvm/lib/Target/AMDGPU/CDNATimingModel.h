//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// The one timing model of gfx90a, gfx942 and gfx950. The scheduler asks it
/// when an instruction could issue, and the tools ask it where a loop's clocks
/// go.
///
/// It follows one SIMD and takes the other three of the CU to run the same
/// code, so shared units serve it at a quarter of their rate. Times are shader
/// clocks. It trusts the waits and padding that it is given, and knows nothing
/// of bank conflicts, caches or power. docs/timing-model.md gives each number's
/// source.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNATIMINGMODEL_H
#define LLVM_LIB_TARGET_AMDGPU_CDNATIMINGMODEL_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Compiler.h"
#include <algorithm>
#include <array>
#include <cstdint>

namespace llvm {

class MCInst;
class MCInstrInfo;
class MCSubtargetInfo;

namespace cdna {

/// A wave issues at most once in so many clocks. Also one wait state.
inline constexpr int Slot = 4;
inline constexpr int BranchClocks = 16;
inline constexpr int LDSLatency = 64;
/// From a global load to its data: typically, and with many cache misses.
inline constexpr int FastMemory = 500, SlowMemory = 900;
/// A SIMD's share of the bytes that the CU can have in flight.
inline constexpr int BytesInFlight = 8192;

enum class Unit : uint8_t {
  Matrix,
  Vector,
  Packed, ///< Vector work that never overlaps an MFMA.
  LDS,
  Memory,
  Scalar,
  Wait,
  Padding,
  Barrier,
};

/// What the model needs to know of an instruction.
struct Op {
  static constexpr uint8_t NoWait = 63;

  Unit Kind = Unit::Scalar;
  /// Matrix: clocks until the SIMD accepts a vector instruction.
  uint8_t Shadow = 0;
  /// Wait: how many LDS and memory operations may stay outstanding.
  uint8_t MaxLDS = NoWait, MaxMemory = NoWait;
  /// Clocks until the wave can issue again.
  uint16_t Issue = Slot;
  /// Clocks for which the unit is held.
  uint16_t Busy = 0;
  /// Memory: bytes moved for the whole wave.
  uint16_t Bytes = 0;

  bool hidesVector() const { return Kind == Unit::Matrix && Shadow < Busy; }

  static Op wait(unsigned MaxLDS, unsigned MaxMemory) {
    Op O;
    O.Kind = Unit::Wait;
    O.MaxLDS = std::min<unsigned>(MaxLDS, NoWait);
    O.MaxMemory = std::min<unsigned>(MaxMemory, NoWait);
    return O;
  }

  static Op padding(unsigned WaitStates) {
    Op O;
    O.Kind = Unit::Padding;
    O.Issue = WaitStates * Slot;
    return O;
  }
};

/// Describes a pseudo or real instruction. \p Immediate gives the value of an
/// immediate operand, by index.
LLVM_ABI Op describe(unsigned Opcode, function_ref<int64_t(unsigned)> Immediate,
                     const MCInstrInfo &MII, const MCSubtargetInfo &STI);

LLVM_ABI Op describe(const MCInst &Inst, const MCInstrInfo &MII,
                     const MCSubtargetInfo &STI);

/// Whether \p STI is one of the chips that the model covers.
LLVM_ABI bool isModelled(const MCSubtargetInfo &STI);

/// The times at which a unit's recent operations end, in issue order.
class History {
  std::array<int, 64> Times{};
  unsigned Count = 0;

public:
  void push(int Time) { Times[Count++ % Times.size()] = Time; }
  /// The entry \p Age places before the newest; zero before the first.
  int back(unsigned Age) const {
    return Times[(Count - 1 - Age) % Times.size()];
  }
  unsigned count() const { return Count; }
};

struct Wave {
  /// When it can issue again.
  int Ready = 0;
  History LDSDone, MemoryDone;
};

/// The state of the units that the waves of a SIMD share.
class SIMD {
  static constexpr unsigned LDSQueue = 8, MemoryQueue = 3;

  int PackedGap, MemoryLatency;
  int MatrixFree = 0, PortFree = 0, ShadowEnd = 0, PackedFree = 0;
  int LDSFree = 0;
  History LDSDone, MemoryTaken, MemoryDone, MemoryBytes;
  /// The newest operations, that together fit in flight, and their size.
  unsigned InFlight = 0;
  int InFlightBytes = 0;

public:
  LLVM_ABI SIMD(const MCSubtargetInfo &STI, int MemoryLatency);

  void setMemoryLatency(int Clocks) { MemoryLatency = Clocks; }

  /// The first clock at which \p W could issue \p O.
  LLVM_ATTRIBUTE_ALWAYS_INLINE int earliest(const Wave &W, const Op &O) const {
    switch (O.Kind) {
    case Unit::Matrix:
      return std::max({W.Ready, PortFree, MatrixFree});
    case Unit::Vector:
      return std::max({W.Ready, PortFree, ShadowEnd});
    case Unit::Packed:
      return std::max({W.Ready, PortFree, PackedFree});
    case Unit::LDS:
      return std::max(W.Ready, LDSDone.back(LDSQueue - 1));
    case Unit::Memory:
      return std::max(W.Ready, MemoryTaken.back(MemoryQueue - 1));
    case Unit::Wait:
      return std::max(
          {W.Ready, O.MaxLDS == Op::NoWait ? 0 : W.LDSDone.back(O.MaxLDS),
           O.MaxMemory == Op::NoWait ? 0 : W.MemoryDone.back(O.MaxMemory)});
    default:
      return W.Ready;
    }
  }

  /// Issues \p O at \p Time, which is not before earliest(). Returns when its
  /// unit starts on it, which is later if it has to queue.
  LLVM_ATTRIBUTE_ALWAYS_INLINE int issue(Wave &W, const Op &O, int Time) {
    W.Ready = Time + O.Issue;
    switch (O.Kind) {
    case Unit::Matrix:
      PortFree = Time + Slot;
      ShadowEnd = Time + O.Shadow;
      MatrixFree = Time + O.Busy;
      PackedFree = MatrixFree + PackedGap;
      break;
    case Unit::Vector:
    case Unit::Packed:
      PortFree = Time + O.Busy;
      break;
    case Unit::LDS:
      Time = std::max(Time, LDSFree);
      LDSFree = Time + O.Busy;
      LDSDone.push(Time + std::max<int>(LDSLatency, O.Busy));
      W.LDSDone.push(LDSDone.back(0));
      break;
    case Unit::Memory:
      Time = std::max(Time, MemoryTaken.back(0));
      InFlightBytes += O.Bytes;
      while (InFlightBytes > BytesInFlight) {
        Time = std::max(Time, MemoryDone.back(--InFlight));
        InFlightBytes -= MemoryBytes.back(InFlight);
      }
      ++InFlight;
      MemoryBytes.push(O.Bytes);
      MemoryTaken.push(Time + O.Busy);
      MemoryDone.push(Time + MemoryLatency);
      W.MemoryDone.push(MemoryDone.back(0));
      break;
    default:
      break;
    }
    return Time;
  }
};

/// The conditions under which a loop runs.
struct Launch {
  /// Workgroups resident on the SIMD, and the waves that each has there.
  unsigned Groups = 1, WavesPerGroup = 1;
  int MemoryLatency = FastMemory;
  /// Every second wave of a group runs one barrier behind its neighbour.
  bool PingPong = false;
  /// Iterations to reach the steady state, and iterations to measure.
  unsigned WarmUp = 4, Iterations = 8;
};

/// One instruction issued in the measured iterations.
struct Event {
  unsigned Wave, Index;
  /// When the wave was free to issue, and when it did.
  int Ready, Time;
  /// When its unit started on it.
  int Served;
  /// For a wait, the unit that it waited for longest. Otherwise its own.
  Unit Awaited;
};

/// The SIMD clocks that one wave's iteration of \p Loop costs.
LLVM_ABI double loopClocks(ArrayRef<Op> Loop, const MCSubtargetInfo &STI,
                           const Launch &L,
                           function_ref<void(const Event &)> Observe = {});

} // namespace cdna
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_CDNATIMINGMODEL_H
