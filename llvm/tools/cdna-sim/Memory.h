//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The address space that a kernel sees. Each buffer has a slot of its own, far
/// from the others, so that a stray access hits nothing and names its buffer.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_MEMORY_H
#define LLVM_TOOLS_CDNA_SIM_MEMORY_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/MemAlloc.h"
#include <cstdlib>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace llvm::cdnasim {

constexpr unsigned SlotBits = 36;
constexpr uint64_t MaxBufferBytes = uint64_t(1) << (SlotBits - 2);
/// A buffer descriptor holds 48 bits of address.
constexpr unsigned MaxBuffers = 4000;

/// Buffers start in the middle of their slots, and slot zero stays empty.
constexpr uint64_t getBufferBase(uint64_t Index) {
  return (2 * Index + 3) << (SlotBits - 1);
}

/// The image is the first buffer.
constexpr uint64_t ImageBase = getBufferBase(0);
/// Where the private segment's buffer descriptor points.
constexpr uint64_t ScratchBase = getBufferBase(MaxBuffers);
/// Where LDS and scratch appear in flat addresses.
constexpr uint64_t SharedAperture = uint64_t(1) << 48;
constexpr uint64_t PrivateAperture = uint64_t(2) << 48;

/// Whether \p Bytes bytes at \p Offset lie within \p Size bytes.
constexpr bool fits(uint64_t Offset, uint64_t Bytes, uint64_t Size) {
  return Offset <= Size && Bytes <= Size - Offset;
}

class GlobalMemory {
public:
  struct Buffer {
    std::string Name;
    uint64_t Base;
    MutableArrayRef<uint8_t> Bytes;
    /// Bytes before this offset are read-only.
    uint64_t FirstWritable;
  };

  /// Returns the address of the new buffer.
  uint64_t map(std::string Name, MutableArrayRef<uint8_t> Bytes,
               uint64_t FirstWritable) {
    uint64_t Base = getBufferBase(Buffers.size());
    Buffers.push_back({std::move(Name), Base, Bytes, FirstWritable});
    return Base;
  }

  /// The buffer whose slot holds \p Address, if there is one.
  const Buffer *findNearest(uint64_t Address) const {
    uint64_t Index = (Address >> SlotBits) - 1;
    return Index < Buffers.size() ? &Buffers[Index] : nullptr;
  }

  /// Held for the whole of an atomic instruction.
  std::mutex AtomicLock;

private:
  std::vector<Buffer> Buffers;
};

/// An array of zeros whose pages cost nothing until they are touched.
template <typename T> class ZeroedArray {
public:
  explicit ZeroedArray(size_t Size = 0)
      : Items(static_cast<T *>(safe_calloc(Size, sizeof(T)))) {}
  T &operator[](size_t Index) const { return Items.get()[Index]; }

private:
  struct Free {
    void operator()(T *Pointer) const { std::free(Pointer); }
  };
  std::unique_ptr<T, Free> Items;
};

/// LDS or scratch: memory that starts undefined and knows which bits are not.
struct TrackedMemory {
  explicit TrackedMemory(size_t Size = 0)
      : Size(Size), Data(Size + 1), Defined(Size + 1) {}

  size_t Size;
  ZeroedArray<uint8_t> Data;
  ZeroedArray<uint8_t> Defined;
};

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_MEMORY_H
