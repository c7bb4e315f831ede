//===- Distribute.cpp - Give each workgroup a tile, and each wave a part --===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The generics become operations on vectors that a whole wave holds:
//
//   %first = <start value> : vector<128x128xf32>
//   %sum = scf.for %k = 0 to K step 64 iter_args(%acc = %first) {
//     %tile = cdna.tile %a[%batch, %m, %k] extent [256, 64]
//     %x = vector.transfer_read %tile[%wave_m, 0] : vector<128x64xf16>
//     ...                                   // producers, and the other side
//     scf.yield vector.contract %x, %y, %acc
//   }
//   vector.transfer_write <epilogue of %sum>
//
// The grid is N tiles by M tiles by the batch.
//
//===----------------------------------------------------------------------===//

#include "Emitter.h"
#include "Passes.h"
#include "Signature.h"
#include "Tiling.h"

using namespace mlir;
using namespace mlir::cdna;

namespace {
class Distributor {
public:
  explicit Distributor(gpu::GPUFuncOp Kernel)
      : Kernel(Kernel), Fused(Kernel), Tiles(Tiling::of(Kernel)),
        B(Fused.Contraction) {}
  void run();

private:
  /// A window on a view, and the wave's part of it.
  struct Window {
    Value Origin[2];
    int64_t Extent[2];
    Value WaveOffset[2];
    int64_t WaveExtent[2];
  };

  void placeWave();
  Value tileOf(Value View, const Window &W);
  Value vectorize(linalg::GenericOp Generic, Value Scalar, const Window &W,
                  IRMapping &Done);
  Value factor(unsigned Side, Value K);
  Value createLoop(Value First);
  Value createSharedLoop(Value First);
  void trapIfWindowsTooLarge();
  void recordLaunch();

  gpu::GPUFuncOp Kernel;
  FusedKernel Fused;
  Tiling Tiles;
  Emitter B;
  Value Batch, Depth, DepthOffset;
  Window Output;
};
} // namespace

void Distributor::placeWave() {
  Batch = Fused.Batch == 1 ? B.index(0)
                           : gpu::BlockIdOp::create(B, gpu::Dimension::z);
  Depth = B.size(Fused.Depth, Fused.Output.getSymbols(), B.getIndexType());
  std::array<Value, 3> Offsets = Tiles.waveOffsets(B);
  DepthOffset = Offsets[2];
  for (unsigned Side : {LhsSide, RhsSide}) {
    Value Group = gpu::BlockIdOp::create(
        B, Side == LhsSide ? gpu::Dimension::y : gpu::Dimension::x);
    Output.Origin[Side] = B.mul(Group, Tiles.Rows[Side]);
    Output.Extent[Side] = Tiles.Rows[Side];
    Output.WaveOffset[Side] = Offsets[Side];
    Output.WaveExtent[Side] = Tiles.waveRows(Side);
  }
}

Value Distributor::tileOf(Value View, const Window &W) {
  return TileOp::create(
      B, MemRefType::get(W.Extent, getElementTypeOrSelf(View)), View, Batch,
      W.Origin[0], W.Origin[1],
      /*interior=*/nullptr, W.Extent,
      /*may_start_outside=*/&W != &Output && Tiles.tilesPerIteration() > 1);
}

Value Distributor::vectorize(linalg::GenericOp Generic, Value Scalar,
                             const Window &W, IRMapping &Done) {
  return B.rebuild(Scalar, W.WaveExtent, Done, [&](Value V) -> Value {
    if (V.getParentBlock() != Generic.getBody())
      return vector::BroadcastOp::create(
          B, VectorType::get(W.WaveExtent, V.getType()), V);
    auto Arg = dyn_cast<BlockArgument>(V);
    if (!Arg)
      return nullptr;
    return B.read(tileOf(Generic.getMatchingOpOperand(Arg)->get(), W),
                  W.WaveOffset[0], W.WaveOffset[1], W.WaveExtent, {0, 1});
  });
}

/// Whether the factor is zero past the end of K, as a buffer's elements are.
static bool keepsZeros(Value Factor) {
  Operation *Op = Factor.getDefiningOp();
  while (isa<CastOpInterface>(Op))
    Op = Op->getOperand(0).getDefiningOp();
  auto Read = dyn_cast<vector::TransferReadOp>(Op);
  if (!Read)
    return false;
  ViewOp View = viewOf(Read);
  return View.getBase() && !Axis(View, ColumnAxis).isBroadcast();
}

Value Distributor::factor(unsigned Side, Value K) {
  Operation *Sum = Fused.Contraction.getBody()
                       ->getTerminator()
                       ->getOperand(0)
                       .getDefiningOp();
  Value Scalar = Sum->getOperand(1).getDefiningOp()->getOperand(Side);
  if (Scalar.getType() != Fused.Factors[Side])
    Scalar = Scalar.getDefiningOp()->getOperand(0);

  Window W = {{Output.Origin[Side], K},
              {Tiles.Rows[Side], Tiles.Depth},
              {Output.WaveOffset[Side], DepthOffset},
              {Tiles.waveRows(Side), Tiles.waveDepth()}};
  IRMapping Done;
  Value Factor = vectorize(Fused.Contraction, Scalar, W, Done);
  if (!isKnownMultiple(Fused.Depth, Tiles.Depth * Tiles.tilesPerIteration()) &&
      !keepsZeros(Factor)) {
    Value Inside = vector::CreateMaskOp::create(
        B, VectorType::get(W.WaveExtent, B.getI1Type()),
        ValueRange{B.index(W.WaveExtent[0]),
                   B.sub(B.sub(Depth, K), DepthOffset)});
    Factor =
        arith::SelectOp::create(B, Inside, Factor, B.zero(Factor.getType()));
  }
  // vector.contract wants one type on both sides, which two fp8 types are not.
  if (Fused.Factors[LhsSide] == Fused.Factors[RhsSide])
    return Factor;
  Operation *Extension = arith::ExtFOp::create(
      B, VectorType::get(W.WaveExtent, Fused.Accumulator), Factor);
  Extension->setAttr(ImplicitAttrName, B.getUnitAttr());
  return Extension->getResult(0);
}

Value Distributor::createLoop(Value First) {
  auto Loop = scf::ForOp::create(
      B, B.index(0), Depth, B.index(Tiles.Depth * Tiles.tilesPerIteration()),
      First);
  OpBuilder::InsertionGuard Guard(B);
  B.setInsertionPointToStart(Loop.getBody());
  AffineExpr M, N, K;
  bindDims(B.getContext(), M, N, K);
  Value Sum = Loop.getRegionIterArg(0);
  for (int64_t I = 0; I < Tiles.tilesPerIteration(); ++I) {
    Value Start = B.add(Loop.getInductionVar(), I * Tiles.Depth);
    Value Lhs = factor(LhsSide, Start), Rhs = factor(RhsSide, Start);
    Sum = vector::ContractionOp::create(
        B, Lhs, Rhs, Sum,
        ArrayRef<ArrayRef<AffineExpr>>{{M, K}, {N, K}, {M, N}},
        ArrayRef{vector::IteratorType::parallel, vector::IteratorType::parallel,
                 vector::IteratorType::reduction});
  }
  scf::YieldOp::create(B, Sum);
  return Loop.getResult(0);
}

/// Of the waves that share a sum, the first has its start value and runs its
/// epilogue. The builder is left in that wave's branch.
Value Distributor::createSharedLoop(Value First) {
  auto Sums = cast<VectorType>(First.getType());
  Value IsFirst = B.compare(arith::CmpIPredicate::eq, DepthOffset, B.index(0));
  Value Everywhere =
      vector::BroadcastOp::create(B, Sums.clone(B.getI1Type()), IsFirst);
  Value Sum = SumWavesOp::create(
      B, createLoop(B.select(Everywhere, First, B.zero(Sums))));
  B.setInsertionPointToStart(
      scf::IfOp::create(B, IsFirst, /*withElseRegion=*/false).thenBlock());
  return Sum;
}

/// Offsets in a window have 31 bits. cdna-choose-tiles has checked the windows
/// whose strides are static; the others are checked when the kernel starts.
void Distributor::trapIfWindowsTooLarge() {
  llvm::SetVector<AffineExpr> Spans;
  Kernel.walk([&](TileOp Tile) {
    AffineExpr Span = windowBytes(Tile.getView().getDefiningOp<ViewOp>(),
                                  Tile.getExtent()[0], Tile.getExtent()[1]);
    if (!constantOf(Span))
      Spans.insert(Span);
  });
  if (Spans.empty())
    return;
  Type I64 = B.getI64Type();
  Value AllBits = B.constant(I64, 0);
  for (AffineExpr Span : Spans)
    AllBits = B.binary<arith::OrIOp>(
        AllBits, B.size(Span, Fused.Output.getSymbols(), I64));
  Value TooLarge = B.compare(arith::CmpIPredicate::ugt, AllBits,
                             B.constant(I64, MaxBufferBytes));
  auto If = scf::IfOp::create(B, TooLarge, /*withElseRegion=*/false);
  B.setInsertionPointToStart(If.thenBlock());
  LLVM::Trap::create(B);
}

void Distributor::recordLaunch() {
  Signature Call = *Signature::of(Kernel);
  Call.Grid = {Fused.Rows[RhsSide].ceilDiv(Tiles.Rows[RhsSide]),
               Fused.Rows[LhsSide].ceilDiv(Tiles.Rows[LhsSide]), Fused.Batch};
  Call.attachTo(Kernel);
  Kernel.setKnownBlockSize(ArrayRef<int32_t>{int32_t(Tiles.threads()), 1, 1});
}

void Distributor::run() {
  placeWave();
  IRMapping StartValues, EpilogueValues;
  Value First = vectorize(Fused.Start,
                          Fused.Start.getBody()->getTerminator()->getOperand(0),
                          Output, StartValues);
  EpilogueValues.map(Fused.Epilogue.getBody()->getArgument(0),
                     Tiles.DepthWaves == 1 ? createLoop(First)
                                           : createSharedLoop(First));
  auto Results = llvm::map_to_vector(
      Fused.Epilogue.getBody()->getTerminator()->getOperands(), [&](Value V) {
        return vectorize(Fused.Epilogue, V, Output, EpilogueValues);
      });
  for (auto [Result, View] : llvm::zip(Results, Fused.Epilogue.getDpsInits()))
    B.write(Result, tileOf(View, Output), Output.WaveOffset[0],
            Output.WaveOffset[1], {0, 1});

  B.setInsertionPointToStart(&Kernel.front());
  trapIfWindowsTooLarge();
  recordLaunch();
  for (Operation *Generic : {Fused.Start, Fused.Contraction, Fused.Epilogue})
    Generic->erase();
  eraseDeadOps(Kernel);
}

LogicalResult cdna::distribute(gpu::GPUFuncOp Kernel, const Options &) {
  Distributor(Kernel).run();
  return success();
}
