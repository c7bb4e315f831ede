//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CDNATimingModel.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIDefines.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/TargetParser/TargetParser.h"
#include <climits>

using namespace llvm;
using namespace llvm::cdna;

static bool isCDNA4(const MCSubtargetInfo &STI) {
  return STI.hasFeature(AMDGPU::FeatureGFX950Insts);
}

bool cdna::isModelled(const MCSubtargetInfo &STI) {
  return STI.getTargetTriple().isAMDGCN() &&
         STI.hasFeature(AMDGPU::FeatureGFX90AInsts) &&
         STI.hasFeature(AMDGPU::FeatureMAIInsts);
}

/// The number that follows the first \p Marker with a number after it, or 0.
static unsigned numberAfter(StringRef Name, StringRef Marker) {
  unsigned Number = 0;
  while (!Name.empty()) {
    Name = Name.split(Marker).second;
    if (!Name.consumeInteger(10, Number))
      break;
  }
  return Number;
}

static Op describeMatrix(StringRef Name, bool NarrowInputs,
                         const MCSubtargetInfo &STI) {
  bool CDNA2 = !STI.hasFeature(AMDGPU::FeatureGFX940Insts);
  unsigned Rows = numberAfter(Name, "_");
  unsigned Depth = numberAfter(Name.split('X').second, "X");
  bool Double = Name.starts_with("V_MFMA_F64");
  StringRef Inputs = Name.split('X').second;
  bool Single = Inputs.contains("F32") && !Inputs.contains("XF32");

  unsigned Passes = Rows / 4;
  if (Double)
    Passes = Rows == 4 ? 4 : isCDNA4(STI) ? 16 : 8;
  else if (Rows == 4)
    Passes = 2;
  else if (Name.contains("F8F6F4")
               ? !NarrowInputs
               : CDNA2 || (Depth <= 4 && !Inputs.contains("XF32")))
    Passes *= 2;

  Op O;
  O.Kind = Unit::Matrix;
  O.Busy = Passes * Slot;
  if (Double || (Single && !CDNA2))
    O.Shadow = O.Busy;
  else
    O.Shadow = isCDNA4(STI) || Name.starts_with("V_SMFMAC") ? 2 * Slot : Slot;
  return O;
}

/// The bytes that a lane moves, at least a dword.
static unsigned laneBytes(StringRef Name) {
  unsigned Bits = 32 * std::max(numberAfter(Name, "DWORDX"), 1u);
  Bits = std::max(Bits, 32 * numberAfter(Name, "_X"));
  for (StringRef Type : {"_B", "_F", "_I", "_U"})
    Bits = std::max(Bits, numberAfter(Name, Type));
  if (size_t X = Name.find("_XY"); X != StringRef::npos) {
    unsigned Components = Name.substr(X + 1).split('_').first.size();
    Bits = 32 * (Name.contains("D16") ? divideCeil(Components, 2) : Components);
  }
  bool Pair = Name.starts_with("DS_READ2") || Name.starts_with("DS_WRITE2") ||
              Name.starts_with("DS_WRXCHG2");
  return Pair ? Bits / 4 : Bits / 8;
}

Op cdna::describe(unsigned Opcode, function_ref<int64_t(unsigned)> Immediate,
                  const MCInstrInfo &MII, const MCSubtargetInfo &STI) {
  const MCInstrDesc &Desc = MII.get(Opcode);
  StringRef Name = MII.getName(Opcode);
  Op O;
  if (Name.starts_with("V_MFMA_LD_SCALE"))
    return O;
  if (Name.starts_with("V_MFMA") || Name.starts_with("V_SMFMAC")) {
    auto IsNarrow = [&](AMDGPU::OpName Format) {
      return Immediate(AMDGPU::getNamedOperandIdx(Opcode, Format)) >=
             AMDGPU::MFMAScaleFormats::FP6_E2M3;
    };
    return describeMatrix(Name,
                          Name.contains("F8F6F4") &&
                              IsNarrow(AMDGPU::OpName::cbsz) &&
                              IsNarrow(AMDGPU::OpName::blgp),
                          STI);
  }
  if (Desc.TSFlags & SIInstrFlags::DS) {
    unsigned Bytes = laneBytes(Name);
    O.Kind = Unit::LDS;
    O.Busy = isCDNA4(STI) ? Bytes : 2 * Bytes;
    if (Name.starts_with("DS_WRITE"))
      O.Issue += Bytes;
  } else if (Desc.TSFlags & (SIInstrFlags::MUBUF | SIInstrFlags::MTBUF |
                             SIInstrFlags::MIMG | SIInstrFlags::FLAT)) {
    unsigned Bytes = laneBytes(Name);
    O.Kind = Unit::Memory;
    O.Busy = Bytes > 4 ? 64 : 16;
    O.Bytes = 64 * Bytes;
  } else if (Desc.TSFlags & SIInstrFlags::VALU) {
    bool Packed = Name.starts_with("V_PK_") || Name.starts_with("V_DOT");
    O.Kind = Packed ? Unit::Packed : Unit::Vector;
    if (Desc.TSFlags & SIInstrFlags::TRANS)
      O.Issue = isCDNA4(STI) ? 2 * Slot : 4 * Slot;
    O.Busy = O.Issue;
  } else if (Name.starts_with("S_WAITCNT") && Desc.getNumOperands() == 1) {
    AMDGPU::IsaVersion Version = AMDGPU::getIsaVersion(STI.getCPU());
    unsigned Encoded = Immediate(0);
    unsigned MaxLDS = AMDGPU::decodeLgkmcnt(Version, Encoded);
    bool AnyLDS = MaxLDS == AMDGPU::getLgkmcntBitMask(Version);
    return Op::wait(AnyLDS ? Op::NoWait : MaxLDS,
                    AMDGPU::decodeVmcnt(Version, Encoded));
  } else if (Name.starts_with("S_NOP")) {
    return Op::padding((Immediate(0) & 15) + 1);
  } else if (Name.starts_with("S_BARRIER")) {
    O.Kind = Unit::Barrier;
  } else if (Desc.isBranch()) {
    O.Issue = BranchClocks;
  }
  return O;
}

Op cdna::describe(const MCInst &Inst, const MCInstrInfo &MII,
                  const MCSubtargetInfo &STI) {
  auto Immediate = [&](unsigned Index) -> int64_t {
    const MCOperand &Operand = Inst.getOperand(Index);
    return Operand.isImm() ? Operand.getImm() : 0;
  };
  return describe(Inst.getOpcode(), Immediate, MII, STI);
}

SIMD::SIMD(const MCSubtargetInfo &STI, int MemoryLatency)
    : PackedGap(isCDNA4(STI) ? 3 * Slot : 2 * Slot),
      MemoryLatency(MemoryLatency) {}

/// The common case, which needs no arbitration.
static double loneWaveClocks(ArrayRef<Op> Loop, SIMD S, const Launch &L) {
  Wave W;
  int Start = 0;
  for (unsigned I = 0; I != L.WarmUp + L.Iterations; ++I) {
    if (I == L.WarmUp)
      Start = W.Ready;
    for (const Op &O : Loop)
      S.issue(W, O, S.earliest(W, O));
  }
  return double(W.Ready - Start) / L.Iterations;
}

static Unit awaitedUnit(const Wave &W, const Op &O) {
  if (O.Kind != Unit::Wait)
    return O.Kind;
  auto Done = [](const History &H, unsigned Max) {
    return Max == Op::NoWait ? -1 : H.back(Max);
  };
  int LDS = Done(W.LDSDone, O.MaxLDS), Memory = Done(W.MemoryDone, O.MaxMemory);
  return LDS > Memory ? Unit::LDS : Memory >= 0 ? Unit::Memory : Unit::Wait;
}

double cdna::loopClocks(ArrayRef<Op> Loop, const MCSubtargetInfo &STI,
                        const Launch &L,
                        function_ref<void(const Event &)> Observe) {
  SIMD S(STI, L.MemoryLatency);
  unsigned NumWaves = L.Groups * L.WavesPerGroup;
  if (Loop.empty() || (NumWaves == 1 && !Observe))
    return loneWaveClocks(Loop, S, L);

  struct Runner : Wave {
    unsigned Next = 0;
    size_t Progress = 0;
    bool AtBarrier = false;
  };
  SmallVector<Runner, 4> Waves(NumWaves);
  if (L.PingPong && L.WavesPerGroup == 2 &&
      any_of(Loop, [](const Op &O) { return O.Kind == Unit::Barrier; }))
    for (unsigned I = 1; I < NumWaves; I += 2)
      Waves[I].AtBarrier = true;

  size_t Round = Loop.size() * NumWaves;
  size_t First = L.WarmUp * Round, Last = First + L.Iterations * Round;
  int Start = 0;
  for (size_t Step = 0;; ++Step) {
    // The wave that can go first; among equals, the one furthest behind.
    unsigned Chosen = 0;
    int Time = INT_MAX;
    for (auto [I, W] : enumerate(Waves)) {
      if (W.AtBarrier)
        continue;
      int T = S.earliest(W, Loop[W.Next]);
      if (T < Time || (T == Time && W.Progress < Waves[Chosen].Progress)) {
        Time = T;
        Chosen = I;
      }
    }
    if (Step == First)
      Start = Time;
    if (Step == Last)
      return double(Time - Start) / (L.Iterations * NumWaves);

    Runner &W = Waves[Chosen];
    const Op &O = Loop[W.Next];
    int Ready = W.Ready, Served = S.issue(W, O, Time);
    if (Observe && Step >= First)
      Observe({Chosen, W.Next, Ready, Time, Served, awaitedUnit(W, O)});
    ++W.Progress;
    if (++W.Next == Loop.size())
      W.Next = 0;
    if (O.Kind != Unit::Barrier)
      continue;
    W.AtBarrier = true;
    auto Group = MutableArrayRef(Waves).slice(Chosen - Chosen % L.WavesPerGroup,
                                              L.WavesPerGroup);
    if (all_of(Group, [](const Runner &R) { return R.AtBarrier; }))
      for (Runner &R : Group) {
        R.AtBarrier = false;
        R.Ready = Time + O.Issue;
      }
  }
}
