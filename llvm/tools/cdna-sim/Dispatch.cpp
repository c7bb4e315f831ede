//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The layouts here are those of LLVM's AMDGPUUsage, under "Kernel Dispatch",
/// "Initial Kernel Execution State" and "Code Object V5 Metadata".
///
//===----------------------------------------------------------------------===//

#include "Dispatch.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace llvm::cdnasim;
using namespace llvm::amdhsa;
using namespace llvm::support::endian;

static constexpr unsigned MaxWorkgroupSize = 1024;
static constexpr unsigned SIMDsPerCU = 4;
static constexpr unsigned VectorRegsPerSIMD = 512;
static constexpr uint64_t MaxScratchBytes = 128 << 10;
static constexpr uint64_t MaxKernargBytes = 1 << 20;
static constexpr uint64_t ReadOnly = ~uint64_t(0);

template <typename... Ts>
static Error fail(const char *Format, Ts &&...Values) {
  return createStringError(formatv(Format, std::forward<Ts>(Values)...).str());
}

Error Dispatch::checkShape() {
  NumWorkgroups = 1;
  uint64_t Size = 1;
  for (unsigned Dim = 0; Dim < 3; ++Dim) {
    if (L.Grid[Dim] == 0 || L.Block[Dim] == 0)
      return fail(
          "the grid and the block must be at least 1 in each dimension");
    if (!isUInt<32>(uint64_t(L.Grid[Dim]) * L.Block[Dim]))
      return fail("the grid has 2^32 or more work-items in one dimension");
    NumWorkgroups = SaturatingMultiply<uint64_t>(NumWorkgroups, L.Grid[Dim]);
    Size = SaturatingMultiply<uint64_t>(Size, L.Block[Dim]);
  }
  uint64_t Limit = std::min<uint64_t>(K.MaxWorkgroupSize, MaxWorkgroupSize);
  if (Size > Limit)
    return fail("a workgroup of {0} work-items does not fit: '{1}' allows at "
                "most {2}",
                Size, K.Name, Limit);
  if (const auto &Required = K.RequiredWorkgroupSize;
      Required && !llvm::equal(*Required, L.Block))
    return fail("'{0}' requires a block of {1},{2},{3}", K.Name, (*Required)[0],
                (*Required)[1], (*Required)[2]);
  WorkgroupSize = Size;
  NumWaves = divideCeil(Size, NumLanes);
  return Error::success();
}

Error Dispatch::checkResources() {
  StringRef ChipName = getChipName(target());
  unsigned WavesPerSIMD = divideCeil(NumWaves, SIMDsPerCU);
  if (WavesPerSIMD * K.getNumVectorRegs() > VectorRegsPerSIMD)
    return fail("the workgroup does not fit {0}'s registers: {1} waves on a "
                "SIMD need {2} vector registers each, of {3} in all",
                ChipName, WavesPerSIMD, K.getNumVectorRegs(),
                VectorRegsPerSIMD);

  uint64_t LDS =
      uint64_t(K.Descriptor.group_segment_fixed_size) + L.DynamicLDSBytes;
  uint64_t LDSLimit = target() == Chip::GFX950 ? 160 << 10 : 64 << 10;
  if (LDS > LDSLimit)
    return fail(
        "the workgroup does not fit {0}'s LDS: it needs {1} bytes of {2}",
        ChipName, LDS, LDSLimit);
  LDSBytes = LDS;

  uint64_t Scratch = K.Descriptor.private_segment_fixed_size;
  if (K.Descriptor.kernel_code_properties &
      KERNEL_CODE_PROPERTY_USES_DYNAMIC_STACK)
    Scratch += L.StackBytes;
  if (Scratch > MaxScratchBytes)
    return fail("a lane needs {0} bytes of scratch; the limit is {1}", Scratch,
                MaxScratchBytes);
  ScratchBytes = alignTo(Scratch, 4);
  return Error::success();
}

static uint64_t getSize(const Argument &Arg) {
  return Arg.What == Argument::Kind::Value ? Arg.Bytes.size() : 8;
}

void Dispatch::placeArgument(size_t Index, uint64_t Offset, uint64_t Size) {
  const Argument &Arg = L.Arguments[Index];
  if (Arg.What == Argument::Kind::Value)
    memcpy(&Kernarg[Offset], Arg.Bytes.data(), Size);
  else if (Arg.What == Argument::Kind::Buffer)
    write64le(&Kernarg[Offset],
              Memory.map("argument " + std::to_string(Index + 1), Arg.Memory,
                         Arg.Writable ? 0 : ReadOnly));
}

/// Whether \p Arg is a 32-bit integer that also fits in \p Size bytes.
static bool canNarrow(const Argument &Arg, uint64_t Size) {
  if (getSize(Arg) != 4 || Size == 0 || Size > 2)
    return false;
  auto Value = static_cast<int32_t>(read32le(Arg.Bytes.data()));
  return isIntN(Size * 8, Value) || isUIntN(Size * 8, Value);
}

/// Fills \p P from the arguments at \p Next and after. A structure takes one
/// for each field, at its natural alignment.
Error Dispatch::placeParameter(const Parameter &P, size_t &Next) {
  const Argument &Arg = L.Arguments[Next];
  bool WantsPointer = P.Kind == "global_buffer";
  bool IsPointer = Arg.What != Argument::Kind::Value;
  auto Mismatch = [&, Number = Next + 1] {
    auto Describe = [](bool Pointer, uint64_t Size) {
      return Pointer ? "a pointer"
                     : formatv("a value of {0} bytes", Size).str();
    };
    return fail("argument {0}{1} of '{2}' must be {3}, not {4}", Number,
                P.Name.empty() ? "" : " (" + P.Name + ")", K.Name,
                Describe(WantsPointer, P.Size),
                Describe(IsPointer, getSize(Arg)));
  };
  if (WantsPointer && !IsPointer)
    return Mismatch();
  if (getSize(Arg) == P.Size || canNarrow(Arg, P.Size)) {
    placeArgument(Next++, P.Offset, P.Size);
    return Error::success();
  }

  // Too few arguments for a structure to be meant.
  size_t Later = count_if(K.Parameters, [&](const Parameter &Other) {
    return !Other.isHidden() && Other.Offset > P.Offset;
  });
  uint64_t Filled = 0, Alignment = 1;
  while (Next + Later < L.Arguments.size()) {
    uint64_t Size = getSize(L.Arguments[Next]);
    uint64_t Offset = alignTo(Filled, Size);
    if (Offset + Size > P.Size)
      break;
    placeArgument(Next++, P.Offset + Offset, Size);
    Filled = Offset + Size;
    Alignment = std::max(Alignment, Size);
  }
  if (alignTo(Filled, Alignment) != P.Size)
    return Mismatch();
  return Error::success();
}

Error Dispatch::placeArguments() {
  if (L.Arguments.size() > MaxBuffers - 4)
    return fail("more than {0} arguments", MaxBuffers - 4);
  uint64_t Packed = 0;
  SmallVector<uint64_t> PackedOffsets;
  for (const Argument &Arg : L.Arguments) {
    if (Arg.Memory.size() > MaxBufferBytes)
      return fail("a buffer is larger than the limit of 16 GiB");
    PackedOffsets.push_back(alignTo(Packed, getSize(Arg)));
    Packed = PackedOffsets.back() + getSize(Arg);
  }

  uint64_t Size = K.Descriptor.kernarg_size;
  if (!K.HasMetadata && Size && alignTo(Packed, 8) != alignTo(Size, 8))
    return fail("'{0}' takes {1} bytes of arguments, but {2} were given",
                K.Name, Size, Packed);
  Size = std::max(Size, Packed);
  for (const Parameter &P : K.Parameters)
    Size = std::max(Size, SaturatingAdd(P.Offset, P.Size));
  if (Size > MaxKernargBytes)
    return fail("'{0}' has more than 1 MiB of arguments", K.Name);
  // Compilers round their loads of arguments up.
  Kernarg.resize(alignTo(Size + 1, 64));

  if (!K.HasMetadata) {
    for (auto [Index, Offset] : enumerate(PackedOffsets))
      placeArgument(Index, Offset, getSize(L.Arguments[Index]));
    return Error::success();
  }

  auto Explicit = make_filter_range(
      K.Parameters, [](const Parameter &P) { return !P.isHidden() && P.Size; });
  size_t Wanted = range_size(Explicit), Next = 0;
  auto WrongCount = [&] {
    return fail("'{0}' takes {1} arguments, but {2} were given", K.Name, Wanted,
                L.Arguments.size());
  };
  if (L.Arguments.size() < Wanted)
    return WrongCount();
  for (const Parameter &P : Explicit) {
    if (Next == L.Arguments.size())
      return WrongCount();
    if (Error E = placeParameter(P, Next))
      return E;
  }
  if (Next != L.Arguments.size())
    return WrongCount();
  placeHiddenArguments();
  return Error::success();
}

unsigned Dispatch::getNumDimensions() const {
  unsigned Dims = 3;
  while (Dims > 1 && L.Grid[Dims - 1] == 1 && L.Block[Dims - 1] == 1)
    --Dims;
  return Dims;
}

/// Offsets and remainders stay zero, and the runtime's services null.
void Dispatch::placeHiddenArguments() {
  for (const Parameter &P : K.Parameters) {
    if (!P.isHidden())
      continue;
    uint64_t Value = StringSwitch<uint64_t>(P.Kind)
                         .Case("hidden_block_count_x", L.Grid[0])
                         .Case("hidden_block_count_y", L.Grid[1])
                         .Case("hidden_block_count_z", L.Grid[2])
                         .Case("hidden_group_size_x", L.Block[0])
                         .Case("hidden_group_size_y", L.Block[1])
                         .Case("hidden_group_size_z", L.Block[2])
                         .Case("hidden_grid_dims", getNumDimensions())
                         .Case("hidden_dynamic_lds_size", L.DynamicLDSBytes)
                         .Case("hidden_shared_base", Hi_32(SharedAperture))
                         .Case("hidden_private_base", Hi_32(PrivateAperture))
                         .Default(0);
    memcpy(&Kernarg[P.Offset], &Value, std::min<uint64_t>(P.Size, 8));
  }
}

/// Builds an hsa_kernel_dispatch_packet_t.
uint64_t Dispatch::mapPacket(uint64_t KernargAddress) {
  constexpr uint16_t KernelDispatch = 2;
  write16le(Packet.data(), KernelDispatch);
  write16le(&Packet[2], getNumDimensions());
  for (unsigned Dim = 0; Dim < 3; ++Dim) {
    write16le(&Packet[4 + 2 * Dim], L.Block[Dim]);
    write32le(&Packet[12 + 4 * Dim], L.Grid[Dim] * L.Block[Dim]);
  }
  write32le(&Packet[24], ScratchBytes);
  write32le(&Packet[28], LDSBytes);
  write64le(&Packet[32], ImageBase + K.DescriptorAddress);
  write64le(&Packet[40], KernargAddress);
  return Memory.map("the dispatch packet", Packet, ReadOnly);
}

Error Dispatch::setUpUserSGPRs() {
  uint64_t KernargAddress = Memory.map("the argument block", Kernarg, ReadOnly);
  auto Add = [&](unsigned Property, uint64_t Value) {
    if (K.Descriptor.kernel_code_properties & Property)
      UserSGPRs.append({Lo_32(Value), Hi_32(Value)});
  };
  // Swizzled, of unlimited size, and indexed by the lane in strides of 64.
  Add(KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER,
      ScratchBase | uint64_t(1) << 63);
  Add(KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER,
      Make_64(0x00e00000, ~0U));
  Add(KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_PTR, mapPacket(KernargAddress));
  Add(KERNEL_CODE_PROPERTY_ENABLE_SGPR_QUEUE_PTR,
      Memory.map("the queue", Queue, ReadOnly));
  Add(KERNEL_CODE_PROPERTY_ENABLE_SGPR_KERNARG_SEGMENT_PTR, KernargAddress);
  Add(KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_ID, 0);
  Add(KERNEL_CODE_PROPERTY_ENABLE_SGPR_FLAT_SCRATCH_INIT, ScratchBase);
  if (K.Descriptor.kernel_code_properties &
      KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_SIZE)
    UserSGPRs.push_back(ScratchBytes);

  Entry = K.DescriptorAddress + K.Descriptor.kernel_code_entry_byte_offset;
  uint64_t Length = AMDHSA_BITS_GET(K.Descriptor.kernarg_preload,
                                    KERNARG_PRELOAD_SPEC_LENGTH);
  uint64_t First = AMDHSA_BITS_GET(K.Descriptor.kernarg_preload,
                                   KERNARG_PRELOAD_SPEC_OFFSET);
  if (!fits(4 * First, 4 * Length, Kernarg.size()))
    return fail("'{0}' preloads more arguments than it has", K.Name);
  for (uint64_t Word = First; Word < First + Length; ++Word)
    UserSGPRs.push_back(read32le(&Kernarg[4 * Word]));
  // Firmware that preloads skips the code that would load the arguments.
  if (Length)
    Entry += 256;

  unsigned Count =
      AMDHSA_BITS_GET(K.Descriptor.compute_pgm_rsrc2,
                      COMPUTE_PGM_RSRC2_GFX6_GFX120_USER_SGPR_COUNT);
  if (UserSGPRs.size() > Count)
    return fail("'{0}' enables {1} user SGPRs but declares {2}", K.Name,
                UserSGPRs.size(), Count);
  UserSGPRs.resize(Count);
  if (Entry % 4 || Entry < Object.CodeStart || !fits(Entry, 4, Object.CodeEnd))
    return fail("the entry point of '{0}' is outside the code", K.Name);
  return Error::success();
}

Error Dispatch::prepare() {
  for (Check C : L.DisabledChecks)
    if (C <= Check::Uninitialized)
      DisabledChecks |= 1U << static_cast<unsigned>(C);
  Memory.map("the code object", Object.Image, Object.DataStart);
  if (Error E = checkShape())
    return E;
  if (Error E = checkResources())
    return E;
  if (Error E = placeArguments())
    return E;
  return setUpUserSGPRs();
}
