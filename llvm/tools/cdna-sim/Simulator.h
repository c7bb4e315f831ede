//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The public interface of the CDNASim library, which runs a linked gfx90a,
/// gfx942 or gfx950 code object on the CPU and checks it as it runs.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_SIMULATOR_H
#define LLVM_TOOLS_CDNA_SIM_SIMULATOR_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace llvm::cdnasim {

/// One explicit kernel argument.
struct Argument {
  enum class Kind : uint8_t { Buffer, Null, Value };

  /// A pointer to \p Memory, which the kernel reads and writes in place.
  static Argument buffer(MutableArrayRef<uint8_t> Memory,
                         bool Writable = true) {
    return {Kind::Buffer, Memory, Writable, {}};
  }

  static Argument null() { return {Kind::Null, {}, false, {}}; }

  /// A number, passed by value.
  template <typename T> static Argument value(T Value) {
    static_assert(std::is_arithmetic_v<T>);
    const auto *First = reinterpret_cast<const uint8_t *>(&Value);
    return {Kind::Value, {}, false, {First, First + sizeof(T)}};
  }

  Kind What;
  MutableArrayRef<uint8_t> Memory;
  bool Writable;
  SmallVector<uint8_t, 8> Bytes;
};

/// What a finding is about. The first four can be turned off; the others stop
/// the workgroup, since it has no defined way to go on.
enum class Check : uint8_t {
  WaitCount,     ///< A loaded value is used before its s_waitcnt.
  WaitStates,    ///< Too few wait states round an MFMA.
  LDSRace,       ///< Two waves touch the same LDS bytes with no barrier.
  Uninitialized, ///< An undefined value reaches memory or a branch.
  OutOfBounds,   ///< An access outside the buffers, LDS, scratch or registers.
  Trap,          ///< The kernel ran s_trap.
  StepLimit,     ///< A workgroup did not finish.
  Unsupported,   ///< The simulator does not model this instruction.
};

/// The name of \p C in messages and on the command line, such as "lds-race".
StringRef getCheckName(Check C);

constexpr uint64_t DefaultStepLimit = 50'000'000;
constexpr uint32_t DefaultStackBytes = 16384;

struct Launch {
  /// May be empty if the object holds one kernel.
  std::string Kernel;
  /// Counts workgroups.
  std::array<uint32_t, 3> Grid = {1, 1, 1};
  std::array<uint32_t, 3> Block = {1, 1, 1};
  /// Added to the kernel's static LDS.
  uint32_t DynamicLDSBytes = 0;
  std::vector<Argument> Arguments;

  /// The most instructions that the waves of one workgroup may run in all.
  uint64_t StepLimit = DefaultStepLimit;
  /// Extra scratch for each lane of a kernel whose stack size is not static.
  uint32_t StackBytes = DefaultStackBytes;
  /// Zero uses every core.
  unsigned Threads = 0;
  SmallVector<Check, 4> DisabledChecks;
  /// Called after each workgroup, by one thread at a time.
  std::function<void(uint64_t Done, uint64_t Total)> Progress;
};

struct Finding {
  Check What;
  std::string Kernel;
  /// The instruction's address in the object, as llvm-objdump shows it.
  uint64_t Address;
  std::string Instruction;
  std::array<uint32_t, 3> Workgroup;
  unsigned Wave;
  unsigned Lane;
  std::string Message;

  /// Prints all of the above on two lines.
  void print(raw_ostream &OS) const;
};

/// Totals over all waves. An instruction counts once for a wave, not per lane.
struct Statistics {
  uint64_t Workgroups = 0;
  uint64_t Waves = 0;
  uint64_t Instructions = 0;
  /// MFMAs, scaled MFMAs and SMFMACs.
  uint64_t MFMAs = 0;
  /// Those of them that ran with some lanes switched off.
  uint64_t DivergentMFMAs = 0;
  uint64_t MultiplyAdds = 0;
  /// Keyed by "control", "salu", "smem", "valu", "mfma", "lds" and "vmem".
  std::map<std::string, uint64_t> ByKind;
  std::map<std::string, uint64_t> ByMnemonic;
};

enum class Outcome : uint8_t { Pass, Fail, Unsupported };

struct Result {
  Outcome Status = Outcome::Pass;
  /// Those of the first workgroup that had any. Empty on a pass.
  std::vector<Finding> Findings;
  Statistics Stats;
};

/// Runs one kernel of \p Object. An error means bad input: a malformed object,
/// a wrong argument list or a workgroup that does not fit the chip. Buffers
/// hold the kernel's results only if the outcome is a pass.
Expected<Result> simulate(MemoryBufferRef Object, const Launch &L);

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_SIMULATOR_H
