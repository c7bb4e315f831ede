//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Waves take turns, each running until it reaches a barrier, ends, or has had
/// its share. No check depends on this order.
///
//===----------------------------------------------------------------------===//

#include "Workgroup.h"
#include "Wave.h"

using namespace llvm;
using namespace llvm::cdnasim;

/// A wave that spins on a flag must let the wave that sets it run.
static constexpr uint64_t StepsPerTurn = 20000;
static constexpr size_t MaxFindings = 10;

Workgroup::Workgroup(Dispatch &D, Program &Code,
                     const std::atomic<uint64_t> &FirstFailed)
    : D(D), Code(Code), Races(D.LDSBytes, D.NumWaves),
      FirstFailed(FirstFailed) {
  for (unsigned Index = 0; Index < D.NumWaves; ++Index)
    Waves.push_back(std::make_unique<Wave>(*this, Index));
}

Workgroup::~Workgroup() = default;

void Workgroup::report(Check What, const Wave &W, const Instruction &I,
                       unsigned Lane, const Twine &Message) {
  if (Stopped || !D.isEnabled(What) || any_of(Findings, [&](const Finding &F) {
        return F.What == What && F.Address == I.Address;
      }))
    return;
  Findings.push_back(
      {What, D.K.Name, I.Address, I.Text, ID, W.Index, Lane, Message.str()});
  Stopped = What > Check::Uninitialized || Findings.size() == MaxFindings;
}

std::vector<Finding> Workgroup::run(uint64_t Index) {
  uint64_t Rest = Index;
  for (unsigned Dim = 0; Dim < 3; Rest /= D.L.Grid[Dim++])
    ID[Dim] = Rest % D.L.Grid[Dim];
  LDS = TrackedMemory(D.LDSBytes);
  Races.reset();
  for (std::unique_ptr<Wave> &W : Waves)
    W->start();

  auto AnyIs = [&](Wave::State S) {
    return any_of(Waves, [S](const auto &W) { return W->Status == S; });
  };
  uint64_t StepsLeft = D.L.StepLimit;
  while (!Stopped && Index < FirstFailed) {
    for (std::unique_ptr<Wave> &W : Waves) {
      StepsLeft -= W->run(std::min(StepsLeft, StepsPerTurn));
      if (StepsLeft == 0 && W->Status == Wave::State::Running)
        W->report(Check::StepLimit,
                  "the workgroup has not finished after " +
                      Twine(D.L.StepLimit) +
                      " instructions; if this is no endless loop, raise the "
                      "step limit with --max-steps");
    }
    if (AnyIs(Wave::State::Running))
      continue;
    // A barrier does not wait for waves that have ended.
    if (!AnyIs(Wave::State::AtBarrier))
      break;
    Races.passBarrier(Waves);
    for (std::unique_ptr<Wave> &W : Waves)
      if (W->Status == Wave::State::AtBarrier)
        W->Status = Wave::State::Running;
  }
  return std::exchange(Findings, {});
}
