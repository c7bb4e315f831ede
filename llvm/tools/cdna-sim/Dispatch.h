//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Does what the runtime does before a kernel starts: checks the launch against
/// the kernel and the chip, and lays out buffers, arguments and the packet.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_DISPATCH_H
#define LLVM_TOOLS_CDNA_SIM_DISPATCH_H

#include "CodeObject.h"
#include "Memory.h"
#include "Simulator.h"

namespace llvm::cdnasim {

/// What all workgroups of a launch share.
class Dispatch {
public:
  Dispatch(CodeObject &Object, const Kernel &K, const Launch &L)
      : Object(Object), K(K), L(L) {}

  Error prepare();

  bool isEnabled(Check C) const {
    return !(DisabledChecks >> static_cast<unsigned>(C) & 1);
  }
  Chip target() const { return Object.Target; }

  CodeObject &Object;
  const Kernel &K;
  const Launch &L;
  GlobalMemory Memory;

  uint64_t NumWorkgroups = 0;
  unsigned WorkgroupSize = 0;
  unsigned NumWaves = 0;
  uint32_t LDSBytes = 0;
  /// For each lane.
  uint32_t ScratchBytes = 0;
  /// The address in the image of the first instruction.
  uint64_t Entry = 0;
  /// The first scalar registers of every wave.
  SmallVector<uint32_t, 16> UserSGPRs;

private:
  Error checkShape();
  Error checkResources();
  Error placeArguments();
  Error placeParameter(const Parameter &P, size_t &Next);
  void placeArgument(size_t Index, uint64_t Offset, uint64_t Size);
  void placeHiddenArguments();
  unsigned getNumDimensions() const;
  uint64_t mapPacket(uint64_t KernargAddress);
  Error setUpUserSGPRs();

  unsigned DisabledChecks = 0;
  std::vector<uint8_t> Kernarg;
  std::array<uint8_t, 64> Packet = {};
  std::array<uint8_t, 256> Queue = {};
};

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_DISPATCH_H
