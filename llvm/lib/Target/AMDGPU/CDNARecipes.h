//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where the search for a loop's order starts, and the steps that it takes.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_CDNARECIPES_H
#define LLVM_LIB_TARGET_AMDGPU_CDNARECIPES_H

#include "CDNAListScheduler.h"
#include "CDNAOrders.h"
#include <random>

namespace llvm::cdna {

struct LoopConditions {
  Pressure Limit;
  /// The most waves that the registers allow on a SIMD, and a workgroup's.
  unsigned Waves = 1, WavesPerGroup = 1;
  bool Rotate = true, Unpack = true;
  /// How many nodes the search may schedule in all.
  size_t Effort = 0;
  /// The lanes that a plan may leave without a register.
  unsigned Unplaced = 0;
};

/// What recipes with the same tail and fallback order share.
struct Shape {
  unsigned BaseOrder;
  Window W;
  Fallback F;

  Shape(const BlockGraph &G, TailSet Tail, ArrayRef<Order> Orders,
        unsigned BaseOrder)
      : BaseOrder(BaseOrder), W(G, std::move(Tail)), F(W, Orders[BaseOrder]) {}
};

/// All that the list scheduler needs to make an order.
struct Recipe {
  std::shared_ptr<const Shape> Form;
  std::vector<int> Key;
  Policy P;
};

class RecipeMaker {
  const BlockGraph &G;
  const LoopConditions &Conditions;
  bool CanRotate;
  SmallVector<Order, 4> Orders;
  /// The MFMAs whose results other work awaits in the same iteration.
  BitVector Awaited;
  std::minstd_rand Random;

  unsigned below(unsigned Count) { return (Random() >> 7) % Count; }
  int oneOf(std::initializer_list<int> Values) {
    return Values.begin()[below(Values.size())];
  }
  /// Up to \p Whole, after one of these numbers of halvings.
  int part(unsigned Whole, std::initializer_list<int> Halvings) {
    return int(below(1 + (Whole >> oneOf(Halvings))));
  }
  DeadlineRules anyRules();
  unsigned idleStep(const Schedule &Body);
  std::shared_ptr<const Shape> shape(TailSet Tail, unsigned BaseOrder) const;
  Recipe seed(unsigned BaseOrder, const Deadlines &D,
              function_ref<bool(unsigned)> InTail) const;
  void changePolicy(Recipe &R, const Schedule &Body);
  void changeTail(Recipe &R, const Schedule &Body);
  void recomputeKeys(Recipe &R, const Schedule &Body);
  void moveMFMAs(Recipe &R, const Schedule &Body);
  void shiftRun(Recipe &R, const Schedule &Body);

public:
  RecipeMaker(const BlockGraph &G, const LoopConditions &Conditions);

  unsigned numBaseOrders() const { return Orders.size(); }
  /// A few recipes that follow a base order, or if \p Further, many others.
  std::vector<Recipe> seeds(unsigned BaseOrder, bool Further) const;
  /// A random neighbour of \p R, which gave \p Body.
  Recipe mutate(Recipe R, const Schedule &Body);
};

} // namespace llvm::cdna

#endif // LLVM_LIB_TARGET_AMDGPU_CDNARECIPES_H
