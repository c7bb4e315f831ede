//===- Tiling.cpp - How a contraction is cut up ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiling.h"

using namespace mlir;
using namespace mlir::cdna;

static constexpr StringLiteral TilingAttrName = "cdna.tiling";

Tiling Tiling::of(Operation *Kernel) {
  auto Dict = Kernel->getAttrOfType<DictionaryAttr>(TilingAttrName);
  ArrayRef<int64_t> Tile = Dict.getAs<DenseI64ArrayAttr>("tile");
  ArrayRef<int64_t> Waves = Dict.getAs<DenseI64ArrayAttr>("waves");
  ArrayRef<int64_t> Shape = Dict.getAs<DenseI64ArrayAttr>("mfma");
  return {{Tile[0], Tile[1]},
          Tile[2],
          {Waves[0], Waves[1]},
          Waves[2],
          {Shape[0], Shape[2]},
          Dict.getAs<IntegerAttr>("stages").getInt(),
          Dict.getAs<IntegerAttr>("clocks").getInt()};
}

void Tiling::attachTo(Operation *Kernel) const {
  Builder B(Kernel);
  Kernel->setAttr(
      TilingAttrName,
      B.getDictionaryAttr(
          {{"tile", B.getDenseI64ArrayAttr({Rows[0], Rows[1], Depth})},
           {"waves", B.getDenseI64ArrayAttr({Waves[0], Waves[1], DepthWaves})},
           {"mfma", B.getDenseI64ArrayAttr({Instruction.Size, Instruction.Size,
                                            Instruction.Depth})},
           {"stages", B.getI64IntegerAttr(Stages)},
           {"clocks", B.getI64IntegerAttr(EstimatedClocks)}}));
}

std::string Tiling::tileName() const {
  return llvm::formatv("{0}x{1}x{2}", Rows[0], Rows[1], Depth);
}

std::string Tiling::wavesName() const {
  return llvm::formatv("{0}x{1}x{2}", Waves[0], Waves[1], DepthWaves);
}

std::string Tiling::str() const {
  return llvm::formatv("tile {0} with {1} waves, the {2} MFMA and {3} stages",
                       tileName(), wavesName(), Instruction.str(), Stages);
}

std::array<Value, 3> Tiling::waveOffsets(Emitter &B) const {
  Value Wave = B.div(B.threadId(), WaveSize);
  auto Offset = [&](int64_t Step, int64_t Count, int64_t Extent) {
    return B.mul(B.rem(B.div(Wave, Step), Count), Extent);
  };
  return {Offset(Waves[RhsSide], Waves[LhsSide], waveRows(LhsSide)),
          Offset(1, Waves[RhsSide], waveRows(RhsSide)),
          Offset(Waves[LhsSide] * Waves[RhsSide], DepthWaves, waveDepth())};
}

OpOperand &cdna::factorOf(vector::ContractionOp Contract, unsigned Side) {
  Operation *Def = Contract->getOperand(Side).getDefiningOp();
  return Def->hasAttr(ImplicitAttrName) ? Def->getOpOperand(0)
                                        : Contract->getOpOperand(Side);
}

Side cdna::resultRunSide(ViewOp Output, Type Accumulator) {
  bool RowMajor = Axis(Output, ColumnAxis).contiguousRun(2) == 2 ||
                  Axis(Output, RowAxis).contiguousRun(2) == 1;
  Axis Minor(Output, RowMajor ? ColumnAxis : RowAxis);
  bool IsWide = Minor.wholeRun(resultRun(Accumulator)) > 1;
  return RowMajor == IsWide ? RhsSide : LhsSide;
}
