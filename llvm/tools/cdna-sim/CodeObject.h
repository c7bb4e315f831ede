//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Loads a linked HSA code object: its image, kernel descriptors and metadata.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_CODEOBJECT_H
#define LLVM_TOOLS_CDNA_SIM_CODEOBJECT_H

#include "Instruction.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/AMDHSAKernelDescriptor.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <optional>
#include <string>
#include <vector>

namespace llvm::cdnasim {

StringRef getChipName(Chip Target);

struct Parameter {
  std::string Name;
  /// The metadata's .value_kind, such as "global_buffer".
  std::string Kind;
  uint64_t Offset = 0;
  uint64_t Size = 0;

  bool isHidden() const { return StringRef(Kind).starts_with("hidden_"); }
};

struct Kernel {
  std::string Name;
  uint64_t DescriptorAddress = 0;
  amdhsa::kernel_descriptor_t Descriptor = {};
  /// Hand-written assembly may come without metadata, and so without the rest.
  bool HasMetadata = false;
  std::vector<Parameter> Parameters;
  uint64_t MaxWorkgroupSize = 1024;
  std::optional<std::array<uint64_t, 3>> RequiredWorkgroupSize;

  /// VGPRs and AGPRs together.
  unsigned getNumVectorRegs() const;
  unsigned getNumVGPRs() const;
};

class CodeObject {
public:
  static Expected<CodeObject> load(MemoryBufferRef Buffer);

  /// The kernel called \p Name, or the only one if the name is empty.
  Expected<const Kernel &> findKernel(StringRef Name) const;

  ArrayRef<uint8_t> code() const {
    return ArrayRef(Image).slice(CodeStart, CodeEnd - CodeStart);
  }

  Chip Target = Chip::GFX90A;
  /// Whether the code may run with SRAM ECC, where d16 loads clear the other
  /// half of their register.
  bool SRAMECC = true;
  /// The loadable segments, relocated to ImageBase.
  std::vector<uint8_t> Image;
  uint64_t CodeStart = 0;
  uint64_t CodeEnd = 0;
  /// Where the writable segments begin; they follow all others.
  uint64_t DataStart = 0;
  std::vector<Kernel> Kernels;
};

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_CODEOBJECT_H
