//===- Chip.cpp - What the three chips offer a matmul ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Chip.h"

using namespace mlir;
using namespace mlir::cdna;

std::optional<Chip> Chip::lookup(StringRef Name) {
  // The CU counts are those of one MI250X die, MI300X and MI355X.
  static const Chip Chips[] = {{"gfx90a", 2, 110, 64 << 10, 32},
                               {"gfx942", 3, 304, 64 << 10, 32},
                               {"gfx950", 4, 256, 160 << 10, 64}};
  for (const Chip &C : Chips)
    if (C.Name == Name)
      return C;
  return std::nullopt;
}

bool Chip::supports(Type Scalar) const {
  if (isa<Float8E4M3FNUZType, Float8E5M2FNUZType>(Scalar))
    return Generation == 3;
  if (isa<Float8E4M3FNType, Float8E5M2Type>(Scalar))
    return Generation == 4;
  if (Scalar.isSignlessInteger())
    return Scalar.getIntOrFloatBitWidth() <= 64;
  return isa<IndexType, Float16Type, BFloat16Type, Float32Type, Float64Type>(
      Scalar);
}

SmallVector<Mfma> Chip::mfmasFor(Type Operand) const {
  if (Operand.isF64())
    return {{16, 4, Generation == 4 ? 64 : 32}};

  // The 32x32 form has half the depth of the 16x16 one and takes twice as long.
  SmallVector<Mfma> Result;
  auto AddBothSizes = [&](int64_t Depth, int64_t Clocks) {
    Result.append({{32, Depth / 2, 2 * Clocks}, {16, Depth, Clocks}});
  };
  if (Operand.isF32()) {
    AddBothSizes(4, 32);
  } else if (Generation == 2) {
    AddBothSizes(16, 32);
  } else {
    int64_t Depth = 32 / bytesOf(Operand);
    if (Generation == 4 && Operand.isFloat(8))
      AddBothSizes(4 * Depth, 32);
    else if (Generation == 4)
      AddBothSizes(2 * Depth, 16);
    AddBothSizes(Depth, 16);
  }
  return Result;
}
