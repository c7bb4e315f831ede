//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Decides which bank each register lives in.
///
/// The cost of a choice is its copies, in lanes, weighted by how often their
/// blocks run. A register that costs nothing in either bank is left open for
/// the packer. Every other starts in its cheaper bank. While a bank is over its
/// limit somewhere, the register or the group of related registers that frees
/// most of that excess for its cost moves to the other bank, if it fits there.
/// Each candidate moves at most once in a phase, so the search ends.
///
/// Choosing only reads the function.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNABANKCHOICE_H
#define LLVM_LIB_TARGET_AMDGPU_CDNABANKCHOICE_H

#include "CDNALiveness.h"
#include "llvm/ADT/DenseSet.h"

namespace llvm::cdna {

struct BankChoice {
  std::vector<std::pair<Register, Bank>> Banks;
  /// The registers whose bank costs a copy in a hot loop.
  SmallVector<Register> CostlyInLoops;
  /// The lanes by which a bank still passes its limit.
  int Excess = 0;

  void apply(const Context &C) const {
    for (auto [Reg, B] : Banks)
      C.setBank(Reg, B);
  }
};

/// Chooses banks within \p Limit, and keeps \p Margin more VGPRs free where
/// that costs no copy in a hot loop. The registers in \p Parked are in AGPRs.
BankChoice chooseBanks(const Context &C, const Liveness &Live,
                       const Pressure &Limit, int Margin,
                       const DenseSet<Register> &Parked);

/// The registers that hot loops must keep in AGPRs, at the price of copies, to
/// stay within \p Limit.
SmallVector<Register> chooseParked(const Context &C, const Liveness &Live,
                                   const Pressure &Limit,
                                   const DenseSet<Register> &Parked);

/// Gives each register the bank that hot loops need it in, or leaves it open.
void markHotBanks(const Context &C, const DenseSet<Register> &Parked);

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNABANKCHOICE_H
