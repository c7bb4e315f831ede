//===- HostValue.cpp - An argument or result in the host's memory ---------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HostValue.h"
#include "CDNA/Chip.h"
#include "CDNA/Sizes.h"

using namespace mlir;
using namespace mlir::cdna;

APFloat cdna::roundTo(const llvm::fltSemantics &Semantics, double V) {
  APFloat Result(V);
  bool LosesInfo;
  Result.convert(Semantics, APFloat::rmNearestTiesToEven, &LosesInfo);
  return Result;
}

HostValue::HostValue(const Parameter &P, ArrayRef<int64_t> Symbols)
    : Element(getElementTypeOrSelf(P.SourceType)),
      ElementBytes(Element.isIndex()
                       ? 8
                       : llvm::PowerOf2Ceil(llvm::divideCeil(
                             Element.getIntOrFloatBitWidth(), 8))),
      Offset(evaluate(P.Place.Offset, Symbols)) {
  for (auto [Size, Stride] : llvm::zip(P.Place.Sizes, P.Place.Strides)) {
    Sizes.push_back(evaluate(Size, Symbols));
    Strides.push_back(evaluate(Stride, Symbols));
  }
  if (Element.isIndex()) {
    Bytes.assign(reinterpret_cast<const char *>(&Offset), ElementBytes);
    Offset = 0;
  }
}

uint64_t HostValue::extent() const {
  if (llvm::is_contained(Sizes, 0))
    return 0;
  uint64_t Count = Offset + 1;
  for (auto [Size, Stride] : llvm::zip(Sizes, Strides))
    Count = llvm::SaturatingMultiplyAdd<uint64_t>(Size - 1, Stride, Count);
  return llvm::SaturatingMultiply<uint64_t>(Count, ElementBytes);
}

void HostValue::randomize(std::mt19937_64 &Random, bool Fine) {
  if (Element.isIndex())
    return;
  // Drawing from a palette keeps APFloat out of the loop.
  constexpr size_t PaletteSize = 1 << 12;
  SmallVector<uint64_t, 0> Palette;
  auto Float = dyn_cast<FloatType>(Element);
  while (Palette.size() < PaletteSize) {
    double V = std::ldexp(double(int64_t(Random())), -63);
    if (!Fine || ElementBytes < 4)
      V = std::round(8 * V) / 8;
    if (Float)
      Palette.push_back(roundTo(Float.getFloatSemantics(), V)
                            .bitcastToAPInt()
                            .getZExtValue());
    else if (auto N = int8_t(Random()))
      Palette.push_back(APInt(64, N, /*isSigned=*/true)
                            .trunc(Element.getIntOrFloatBitWidth())
                            .getZExtValue());
  }
  Bytes.resize(extent());
  for (size_t At = 0; At < Bytes.size(); At += ElementBytes)
    std::memcpy(&Bytes[At], &Palette[Random() % PaletteSize], ElementBytes);
}

void HostValue::forEachElement(function_ref<void(int64_t)> Visit) const {
  if (llvm::is_contained(Sizes, 0))
    return;
  SmallVector<int64_t> Index(Sizes.size());
  for (int64_t Place = Offset;;) {
    Visit(Place);
    size_t Dim = Sizes.size();
    for (; Dim && ++Index[Dim - 1] == Sizes[Dim - 1]; --Dim) {
      Index[Dim - 1] = 0;
      Place -= (Sizes[Dim - 1] - 1) * Strides[Dim - 1];
    }
    if (!Dim)
      return;
    Place += Strides[Dim - 1];
  }
}

uint64_t HostValue::bitsAt(int64_t Place) const {
  uint64_t Bits = 0;
  std::memcpy(&Bits, &Bytes[Place * ElementBytes], ElementBytes);
  return Bits;
}

double HostValue::valueAt(int64_t Place) const {
  APInt Bits(Element.getIntOrFloatBitWidth(), bitsAt(Place));
  if (auto Float = dyn_cast<FloatType>(Element))
    return APFloat(Float.getFloatSemantics(), Bits).convertToDouble();
  return Bits.signedRoundToDouble();
}
