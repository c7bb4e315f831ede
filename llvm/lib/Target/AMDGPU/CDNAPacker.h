//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Fits live ranges into the register file.
///
/// Pressure within the limits does not mean that an allocation exists: tuples
/// fragment the file, and two ranges that each cover most of a loop can never
/// share a register. A plan therefore counts only once it has been packed.
///
/// The packer places tuples first-fit, wide ones first, and never splits one.
/// If some do not fit, they move to the front and it starts again, a bounded
/// number of times.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAPACKER_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAPACKER_H

#include "CDNALiveness.h"

namespace llvm::cdna {

/// Positions count the VGPRs, and from here on the AGPRs.
inline constexpr int FirstAGPR = 256;
inline constexpr int NoPosition = -1;

struct Tuple {
  Register Reg;
  unsigned Width = 1;
  Bank Where = Bank::Either;
  /// Higher ranks are placed first.
  int Rank = 0;
  /// A position that saves a move. Without Reg, it is the only one allowed.
  int Preferred = NoPosition;
  SmallVector<std::pair<Lanes, Segment>, 2> Pieces;
  /// The registers that its bank must have from its position on.
  int Reach = 0;
};

struct Packing {
  std::vector<int> Positions;
  /// Lanes without a position: in all, and of tuples with a rank.
  unsigned UnplacedLanes = 0, UnplacedRanked = 0;
  /// Whether more lanes are live at once than there are registers.
  bool IsOverfull = false;
};

LLVM_ABI Packing pack(ArrayRef<Tuple> Tuples, unsigned NumSlots,
                      const Pressure &Limit, unsigned Tries);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAPACKER_H
