//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A physical register for every vector register of a function.
///
/// The result reaches LLVM's allocator as hints. They do not conflict, so it
/// takes each and has nothing to split or spill; if a later pass makes one
/// impossible, the allocator still produces correct code.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNAASSIGNMENT_H
#define LLVM_LIB_TARGET_AMDGPU_CDNAASSIGNMENT_H

#include "CDNAPacker.h"

namespace llvm::cdna {

class Assignment {
  std::vector<Tuple> Tuples;
  Packing Packed;

public:
  Assignment(const Context &C, const Pressure &Limit);

  unsigned unplacedLanes() const { return Packed.UnplacedLanes; }
  SmallVector<Register> unplaced() const;
  /// Whether every register that a hot loop touches has a place.
  bool coversHotLoops() const { return !Packed.UnplacedRanked; }
  /// The lanes without a place, of hot loops and in all. Less is better.
  std::pair<unsigned, unsigned> shortfall() const {
    return {Packed.UnplacedRanked, Packed.UnplacedLanes};
  }
  bool isOverfull() const { return Packed.IsOverfull; }
  /// The registers used, up to the highest, in each bank.
  Pressure used() const;

  /// Settles the bank of each register that was still open.
  void applyBanks(const Context &C) const;
  void applyHints(const Context &C) const;
};

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNAASSIGNMENT_H
