//===- MapToMfma.cpp - Turn a wave's vectors into its lanes' MFMA operands ===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// After this pass every vector belongs to one lane. The wave's sums become one
// accumulator for each MFMA-sized block, and the start value and the epilogue
// are computed on the short runs of results that a lane holds.
//
// A lane reads a whole chunk of K from LDS and deals it out to consecutive
// MFMAs. That reorders the terms of the sum, in the same way on both sides.
//
//===----------------------------------------------------------------------===//

#include "Emitter.h"
#include "Passes.h"
#include "Tiling.h"

using namespace mlir;
using namespace mlir::cdna;

/// The epilogue loads this many runs before it stores any, since the back end
/// may not move a load over a store.
static constexpr size_t RunsPerBatch = 16;

namespace {
class MfmaMapper {
public:
  explicit MfmaMapper(gpu::GPUFuncOp Kernel);
  void run();

private:
  /// A lane's run of results: its block, its start in the block's accumulator,
  /// and its place in the wave's part, not counting the lane's own offset.
  struct Run {
    size_t Block;
    int64_t Start;
    int64_t Place[2];
    /// Where the thread leaves it in LDS, if waves share the sum.
    Value Storage = nullptr, Slot = nullptr;
  };

  Value index(VectorTransferOpInterface Whole, const Run &R, unsigned Side);
  Value compute(Value Whole, const Run &R, IRMapping &Done);
  SmallVector<Value> startValues();
  SmallVector<Value> operands(vector::ContractionOp Contract, unsigned Side,
                              int64_t Block, int64_t K, int64_t Length);
  void multiply(vector::ContractionOp Contract, MutableArrayRef<Value> Sums);
  scf::ForOp rebuildLoop(ArrayRef<Value> First);
  void exchange(SumWavesOp Total, ValueRange Sums);
  Value addOtherWaves(Value Own, const Run &R);
  void emitEpilogue(ValueRange Sums);

  Tiling Tiles;
  scf::ForOp Loop;
  SmallVector<vector::TransferWriteOp> Writes;
  Emitter B;
  Side RunSide;
  int64_t RunLength;
  SmallVector<Run> Runs;
  Value LaneInGroup, Group, LaneOffset[2];
};
} // namespace

MfmaMapper::MfmaMapper(gpu::GPUFuncOp Kernel)
    : Tiles(Tiling::of(Kernel)), Loop(*Kernel.getOps<scf::ForOp>().begin()),
      B(Loop) {
  Kernel.walk([&](vector::TransferWriteOp Write) {
    if (Write.getBase().getDefiningOp<TileOp>())
      Writes.push_back(Write);
  });
  Type Accumulator = getElementTypeOrSelf(Loop.getResult(0));
  RunSide = resultRunSide(viewOf(Writes.front()), Accumulator);
  RunLength = resultRun(Accumulator);

  // An MFMA's results run along its first operand's rows; the lanes of a group
  // take the second operand's.
  const Mfma &Instruction = Tiles.Instruction;
  Value Lane = B.rem(B.threadId(), WaveSize);
  LaneOffset[1 - RunSide] = LaneInGroup = B.rem(Lane, Instruction.Size);
  Group = B.div(Lane, Instruction.Size);
  LaneOffset[RunSide] = B.mul(Group, RunLength);
  size_t Block = 0;
  for (int64_t M = 0; M < Tiles.waveRows(LhsSide); M += Instruction.Size)
    for (int64_t N = 0; N < Tiles.waveRows(RhsSide);
         N += Instruction.Size, ++Block)
      for (int64_t I = 0; I < Instruction.resultsPerLane(); I += RunLength) {
        Runs.push_back({Block, I, {M, N}});
        Runs.back().Place[RunSide] += I * Instruction.laneGroups();
      }
}

Value MfmaMapper::index(VectorTransferOpInterface Whole, const Run &R,
                        unsigned Side) {
  return B.add(B.add(Whole.getIndices()[Side], LaneOffset[Side]),
               R.Place[Side]);
}

Value MfmaMapper::compute(Value Whole, const Run &R, IRMapping &Done) {
  return B.rebuild(Whole, RunLength, Done, [&](Value V) -> Value {
    auto Read = V.getDefiningOp<vector::TransferReadOp>();
    if (!Read)
      return nullptr;
    return B.read(Read.getBase(), index(Read, R, LhsSide),
                  index(Read, R, RhsSide), RunLength, {RunSide});
  });
}

SmallVector<Value> MfmaMapper::startValues() {
  SmallVector<Value> Sums, Parts;
  for (const Run &R : Runs) {
    IRMapping Done;
    Parts.push_back(compute(Loop.getInitArgs().front(), R, Done));
    if (R.Start + RunLength == Tiles.Instruction.resultsPerLane()) {
      Sums.push_back(B.concat(Parts));
      Parts.clear();
    }
  }
  return Sums;
}

/// Reads a lane's \p Length elements of the \p Block-th rows from \p K on, and
/// cuts them into operands.
SmallVector<Value> MfmaMapper::operands(vector::ContractionOp Contract,
                                        unsigned Side, int64_t Block, int64_t K,
                                        int64_t Length) {
  const Mfma &Instruction = Tiles.Instruction;
  auto Whole =
      factorOf(Contract, Side).get().getDefiningOp<vector::TransferReadOp>();
  int64_t Chunk = Tiles.chunk(Whole.getType().getElementType());
  Value Row = B.add(B.add(Whole.getIndices()[0], LaneInGroup),
                    Block * Instruction.Size);
  SmallVector<Value> Chunks, Operands;
  for (int64_t I = 0; I < Length; I += Chunk)
    Chunks.push_back(
        B.read(Whole.getBase(), Row,
               B.add(B.add(B.mul(Group, Chunk), Whole.getIndices()[1]),
                     K + I * Instruction.laneGroups()),
               Chunk, {1}));
  Value All = B.concat(Chunks);
  int64_t PerOperand = Instruction.operandsPerLane();
  for (int64_t I = 0; I < Length; I += PerOperand)
    Operands.push_back(PerOperand == 1
                           ? Value(vector::ExtractOp::create(B, All, I))
                           : B.slice(All, I, PerOperand));
  return Operands;
}

void MfmaMapper::multiply(vector::ContractionOp Contract,
                          MutableArrayRef<Value> Sums) {
  const Mfma &Instruction = Tiles.Instruction;
  int64_t Length = std::max(
      Tiles.chunk(getElementTypeOrSelf(factorOf(Contract, LhsSide).get())),
      Instruction.operandsPerLane());
  int64_t Columns = Tiles.mfmasAcross(RhsSide);
  for (int64_t K = 0; K < Tiles.waveDepth();
       K += Length * Instruction.laneGroups()) {
    SmallVector<SmallVector<Value>> Operands[2];
    for (unsigned Side : {LhsSide, RhsSide})
      for (int64_t Block = 0; Block < Tiles.mfmasAcross(Side); ++Block)
        Operands[Side].push_back(operands(Contract, Side, Block, K, Length));
    for (int64_t I = 0; I < Length / Instruction.operandsPerLane(); ++I)
      for (auto [Block, Sum] : llvm::enumerate(Sums)) {
        Value Pair[2] = {Operands[LhsSide][Block / Columns][I],
                         Operands[RhsSide][Block % Columns][I]};
        Sum = amdgpu::MFMAOp::create(B, Sum.getType(), Instruction.Size,
                                     Instruction.Size, Instruction.Depth,
                                     /*blocks=*/1, Pair[RunSide],
                                     Pair[1 - RunSide], Sum);
      }
  }
}

scf::ForOp MfmaMapper::rebuildLoop(ArrayRef<Value> First) {
  SmallVector<Value> Inits(First);
  llvm::append_range(Inits, Loop.getInitArgs().drop_front());
  auto New = scf::ForOp::create(B, Loop.getLowerBound(), Loop.getUpperBound(),
                                Loop.getStep(), Inits);
  IRMapping Mapping;
  Mapping.map(Loop.getInductionVar(), New.getInductionVar());
  Mapping.map(Loop.getRegionIterArgs().drop_front(),
              New.getRegionIterArgs().drop_front(First.size()));
  SmallVector<Value> Yielded(New.getRegionIterArgs().take_front(First.size()));
  B.setInsertionPointToStart(New.getBody());
  for (Operation &Op : Loop.getBody()->without_terminator())
    if (auto Contract = dyn_cast<vector::ContractionOp>(Op))
      multiply(Contract, Yielded);
    else
      B.clone(Op, Mapping);
  for (Value Piece : Loop.getYieldedValues().drop_front())
    Yielded.push_back(Mapping.lookup(Piece));
  scf::YieldOp::create(B, Yielded);
  return New;
}

/// Stores every lane's part of the sums in the LDS that the loop has done with.
void MfmaMapper::exchange(SumWavesOp Total, ValueRange Sums) {
  B.setInsertionPoint(Total);
  amdgpu::LDSBarrierOp::create(B);
  ArrayRef<BlockArgument> Buffers =
      Total->getParentOfType<gpu::GPUFuncOp>().getWorkgroupAttributions();
  Type Factor = getElementTypeOrSelf(Buffers.front());
  int64_t SlotLength =
      exchangeSlotBytes(Tiles, Total.getType().getElementType()) /
      bytesOf(Factor);
  int64_t Used = 0;
  for (Run &R : Runs) {
    for (; Used + SlotLength >
           cast<MemRefType>(Buffers.front().getType()).getNumElements();
         Used = 0)
      Buffers = Buffers.drop_front();
    R.Storage = Buffers.front();
    R.Slot = B.add(B.mul(B.threadId(), SlotLength / Tiles.threads()), Used);
    Used += SlotLength;
    B.store(B.bitcast(B.slice(Sums[R.Block], R.Start, RunLength),
                      getElementTypeOrSelf(R.Storage)),
            R.Storage, R.Slot);
  }
  amdgpu::LDSBarrierOp::create(B);
}

Value MfmaMapper::addOtherWaves(Value Own, const Run &R) {
  Type Accumulator = getElementTypeOrSelf(Own);
  for (int64_t Share = 1; Share < Tiles.DepthWaves; ++Share) {
    int64_t Length = RunLength * bytesOf(Accumulator) /
                     bytesOf(getElementTypeOrSelf(R.Storage));
    Value Slot =
        B.add(R.Slot, Share * Tiles.threads() / Tiles.DepthWaves * Length);
    Own = vector::makeArithReduction(
        B, B.getLoc(), vector::CombiningKind::ADD, Own,
        B.bitcast(B.load(R.Storage, Slot, Length), Accumulator));
  }
  return Own;
}

void MfmaMapper::emitEpilogue(ValueRange Sums) {
  Value Whole = Loop.getResult(0);
  if (Tiles.DepthWaves > 1) {
    auto Total = cast<SumWavesOp>(*Whole.user_begin());
    exchange(Total, Sums);
    Whole = Total;
  }
  B.setInsertionPointAfter(Writes.back());
  for (ArrayRef<Run> Left = Runs; !Left.empty();) {
    ArrayRef<Run> Batch = Left.take_front(RunsPerBatch);
    Left = Left.drop_front(Batch.size());
    SmallVector<IRMapping> Values(Batch.size());
    for (auto [R, Done] : llvm::zip(Batch, Values))
      for (vector::TransferWriteOp Write : Writes)
        for (Operation *Read : leavesOf(Write.getVector()))
          compute(Read->getResult(0), R, Done);
    for (auto [R, Done] : llvm::zip(Batch, Values)) {
      Done.map(Whole,
               addOtherWaves(B.slice(Sums[R.Block], R.Start, RunLength), R));
      for (vector::TransferWriteOp Write : Writes) {
        Value Result = compute(Write.getVector(), R, Done);
        B.write(Result, Write.getBase(), index(Write, R, LhsSide),
                index(Write, R, RhsSide), {RunSide});
      }
    }
  }
}

void MfmaMapper::run() {
  scf::ForOp New = rebuildLoop(startValues());
  emitEpilogue(New.getResults());
  for (Operation *Write : Writes)
    Write->erase();
  Operation *Kernel = Loop->getParentOp();
  eraseDeadOps(Kernel);
  Loop.erase();
  // One iteration needs no loop, and nothing prefetched for the next.
  IRRewriter Rewriter(New);
  (void)New.promoteIfSingleIteration(Rewriter);
  eraseDeadOps(Kernel);
}

LogicalResult cdna::mapToMfma(gpu::GPUFuncOp Kernel, const Options &) {
  MfmaMapper(Kernel).run();
  return success();
}
