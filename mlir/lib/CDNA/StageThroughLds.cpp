//===- StageThroughLds.cpp - Share each factor's tile through LDS ---------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The threads load each tile together, an iteration before it is used, run its
// producers once, and leave the result in LDS for the waves to read:
//
//   %first = <this thread's pieces of the last tile>
//   scf.for %k ... iter_args(%acc, %pieces = %first) {
//     amdgpu.lds_barrier                  // the previous tile has been read
//     <producers of %pieces, transposed if need be, to LDS>
//     %next = <this thread's pieces of the tile at %k>
//     amdgpu.lds_barrier
//     scf.yield vector.contract <reads of LDS>, %next
//   }
//
// The last tile goes first because only it can be ragged in K. Its guards then
// run once, ahead of the loop, and every load in the loop is wide and
// unguarded.
//
//===----------------------------------------------------------------------===//

#include "Emitter.h"
#include "LdsLayout.h"
#include "Passes.h"

using namespace mlir;
using namespace mlir::cdna;

/// Picks four of the eight bytes of two words, numbered from \p Low's first.
static Value permuteBytes(Emitter &B, Value Low, Value High,
                          uint32_t Selector) {
  return LLVM::CallIntrinsicOp::create(
             B, Low.getType(), B.getStringAttr("llvm.amdgcn.perm"),
             ValueRange{High, Low, B.constant(Low.getType(), Selector)})
      .getResult(0);
}

/// Gathers element \p Index of each of \p Rows into one vector.
static Value gatherColumn(Emitter &B, ArrayRef<Value> Rows, int64_t Index) {
  auto RowType = cast<VectorType>(Rows.front().getType());
  Type Element = RowType.getElementType();
  int64_t PerWord = 4 / bytesOf(Element);
  bool ByWords = PerWord > 1 && int64_t(Rows.size()) >= PerWord &&
                 RowType.getNumElements() >= PerWord;
  auto Parts = llvm::map_to_vector(Rows, [&](Value Row) -> Value {
    return ByWords
               ? vector::ExtractOp::create(B, B.toWords(Row), Index / PerWord)
               : vector::ExtractOp::create(B, Row, Index);
  });
  // Each round interleaves the wanted halves of two words: first by bytes, if
  // the elements are bytes, and then by pairs of bytes.
  for (int64_t Half = ByWords ? PerWord / 2 : 0; Half; Half /= 2) {
    constexpr uint32_t Selectors[2][2] = {{0x05040100, 0x07060302},
                                          {0x05010400, 0x07030602}};
    for (size_t I = 0; I < Parts.size(); I += 2)
      Parts[I / 2] = permuteBytes(B, Parts[I], Parts[I + 1],
                                  Selectors[Half - 1][(Index & Half) != 0]);
    Parts.truncate(Parts.size() / 2);
  }
  auto Column = VectorType::get(Parts.size(), Parts.front().getType());
  return B.bitcast(vector::FromElementsOp::create(B, Column, Parts), Element);
}

namespace {
/// The copy of one factor's tile.
class TileCopy {
public:
  /// Allocates the LDS, and computes the thread's place ahead of \p Loop.
  TileCopy(scf::ForOp Loop, OpOperand &Use, unsigned Side, const Tiling &Tiles,
           const Chip &Target);

  /// Loads the thread's pieces of the tile at \p K, as words.
  SmallVector<Value> load(Emitter &B, Value K, Value Interior);
  /// Computes the factor from those pieces and writes it to LDS. \p Lag is how
  /// far the wave's place in K, as the loop counts it, is ahead of their tile.
  void store(Emitter &B, ArrayRef<Value> Loaded, Value Lag);
  /// Makes the contraction read LDS.
  void redirect(Emitter &B, Value WaveRow, Value WaveColumn);

private:
  using Place = std::array<int64_t, 2>;

  Value index(Emitter &B, Place At, unsigned Dim) const {
    return B.add(Thread[Dim], At[Dim]);
  }
  Value maskFor(Emitter &B, vector::CreateMaskOp Mask, Place At,
                Value Lag) const;
  void writeRow(Emitter &B, Value Row, Place At) const;

  OpOperand *Use;
  SmallVector<vector::TransferReadOp> Reads;
  CopyPlan Plan;
  /// Where each piece starts, from the thread's place. A block's are adjacent.
  SmallVector<Place> Pieces;
  Value Thread[2];
  Value Lds;
};
} // namespace

TileCopy::TileCopy(scf::ForOp Loop, OpOperand &Use, unsigned Side,
                   const Tiling &Tiles, const Chip &Target)
    : Use(&Use) {
  for (Operation *Leaf : leavesOf(Use.get()))
    if (auto Read = dyn_cast<vector::TransferReadOp>(Leaf))
      Reads.push_back(Read);
  // In the order in which cdna-choose-tiles saw them, so that the plan is its.
  llvm::sort(Reads, [](auto X, auto Y) {
    return viewOf(X)->isBeforeInBlock(viewOf(Y));
  });
  Type Factor = getElementTypeOrSelf(Use.get());
  Plan = CopyPlan::choose(
      llvm::map_to_vector(Reads, [](auto Read) { return viewOf(Read); }),
      Factor, Tiles, Side);
  for (int64_t Row = 0; Row < Plan.Rounds[0]; ++Row)
    for (int64_t Column = 0; Column < Plan.Rounds[1]; ++Column)
      for (int64_t I = 0; I < Plan.BlockSize[1 - Plan.Along]; ++I)
        Pieces.push_back({Row * Plan.Threads[0] * Plan.BlockSize[0],
                          Column * Plan.Threads[1] * Plan.BlockSize[1] + I});

  Emitter B(Loop);
  LdsLayout Layout = LdsLayout::choose(Plan, Tiles, Factor, Target);
  Thread[0] = Thread[1] = B.index(0);
  for (LdsLayout::BitField Field : Layout.ThreadBits) {
    Value Bits = B.rem(B.div(B.threadId(), 1 << Field.Shift), 1 << Field.Width);
    Thread[Field.Dim] = B.add(Thread[Field.Dim], B.mul(Bits, Field.Scale));
  }

  auto Kernel = Loop->getParentOfType<gpu::GPUFuncOp>();
  auto Space =
      gpu::AddressSpaceAttr::get(B.getContext(), gpu::AddressSpace::Workgroup);
  auto InLds = [&](ArrayRef<int64_t> Shape) {
    return MemRefType::get(Shape, Factor, AffineMap(), Space);
  };
  Value Storage = Kernel.addWorkgroupAttribution(
      InLds(Plan.stagedRows() * Tiles.Depth), B.getLoc());
  Kernel.setWorkgroupAttributionAttr(Kernel.getNumWorkgroupAttributions() - 1,
                                     LLVM::LLVMDialect::getAlignAttrName(),
                                     B.getI64IntegerAttr(MaxAccessBytes));
  Lds = SwizzleOp::create(B, InLds({Plan.stagedRows(), Tiles.Depth}), Storage,
                          Layout.Masks);
  Lds.getDefiningOp()->setAttr(
      "ways",
      B.getDictionaryAttr({{"read", B.getI64IntegerAttr(Layout.ReadWays)},
                           {"write", B.getI64IntegerAttr(Layout.WriteWays)}}));
}

SmallVector<Value> TileCopy::load(Emitter &B, Value K, Value Interior) {
  SmallVector<Value> Loaded;
  for (vector::TransferReadOp Read : Reads) {
    auto Whole = Read.getBase().getDefiningOp<TileOp>();
    Value Tile = TileOp::create(
        B, Whole.getType().clone(cast<ShapedType>(Lds.getType()).getShape()),
        Whole.getView(), Whole.getBatch(), Whole.getRow(), K, Interior,
        Whole.getExtent(), /*may_start_outside=*/!Interior);
    bool IsBroadcast = Axis(viewOf(Read), RowAxis + Plan.Along).isBroadcast();
    for (Place At : Pieces)
      Loaded.push_back(B.toWords(
          B.read(Tile, index(B, At, 0), index(B, At, 1),
                 IsBroadcast ? 1 : Plan.BlockSize[Plan.Along], Plan.Along)));
  }
  return Loaded;
}

Value TileCopy::maskFor(Emitter &B, vector::CreateMaskOp Mask, Place At,
                        Value Lag) const {
  auto Piece = VectorType::get(Plan.BlockSize[Plan.Along], B.getI1Type());
  Value Left = B.sub(B.add(Mask.getOperand(1), Lag), index(B, At, 1));
  if (Plan.Along == 1)
    return vector::CreateMaskOp::create(B, Piece, Left);
  return vector::BroadcastOp::create(
      B, Piece, B.compare(arith::CmpIPredicate::sgt, Left, B.index(0)));
}

void TileCopy::writeRow(Emitter &B, Value Row, Place At) const {
  for (int64_t I = 0; I < Plan.BlockSize[1]; I += Plan.WriteLength)
    B.write(B.slice(Row, I, Plan.WriteLength), Lds, index(B, At, 0),
            index(B, {At[0], At[1] + I}, 1), {1});
}

void TileCopy::store(Emitter &B, ArrayRef<Value> Loaded, Value Lag) {
  int64_t Length = Plan.BlockSize[Plan.Along];
  SmallVector<Value> Values;
  for (auto [I, At] : llvm::enumerate(Pieces)) {
    IRMapping Done;
    for (auto [J, Read] : llvm::enumerate(Reads)) {
      Type Element = Read.getType().getElementType();
      Done.map(Read.getResult(),
               B.createOrFold<vector::BroadcastOp>(
                   VectorType::get(Length, Element),
                   B.bitcast(Loaded[J * Pieces.size() + I], Element)));
    }
    Values.push_back(B.rebuild(Use->get(), Length, Done, [&, At = At](Value V) {
      auto Mask = V.getDefiningOp<vector::CreateMaskOp>();
      return Mask ? maskFor(B, Mask, At, Lag) : nullptr;
    }));
  }

  int64_t Height = Plan.BlockSize[1 - Plan.Along];
  for (size_t I = 0; I < Pieces.size(); I += Height)
    for (int64_t Row = 0; Row < Plan.BlockSize[0]; ++Row)
      writeRow(B,
               Plan.Along == 1
                   ? Values[I]
                   : gatherColumn(B, ArrayRef(Values).slice(I, Height), Row),
               {Pieces[I][0] + Row, Pieces[I][1]});
}

void TileCopy::redirect(Emitter &B, Value WaveRow, Value WaveColumn) {
  OpBuilder::InsertionGuard Guard(B);
  Use->getOwner()->moveBefore(B.getBlock(), B.getInsertionPoint());
  B.setInsertionPoint(Use->getOwner());
  Use->set(B.read(Lds, WaveRow, WaveColumn,
                  cast<VectorType>(Use->get().getType()).getShape(), {0, 1}));
}

/// Carries \p Inits into the loop as further arguments, which it returns. They
/// are yielded unchanged until the caller says otherwise.
static ArrayRef<BlockArgument> carry(scf::ForOp &Loop, ValueRange Inits) {
  IRRewriter Rewriter(Loop);
  Loop = cast<scf::ForOp>(*Loop.replaceWithAdditionalIterOperands(
      Rewriter, Inits, /*replaceInitOperandUsesInLoop=*/false));
  return Loop.getRegionIterArgs().take_back(Inits.size());
}

LogicalResult cdna::stageThroughLds(gpu::GPUFuncOp Kernel,
                                    const Options &Opts) {
  Tiling Tiles = Tiling::of(Kernel);
  scf::ForOp Loop = *Kernel.getOps<scf::ForOp>().begin();
  bool Prefetch = Tiles.Stages > 1;
  Emitter B(Loop);
  std::array<Value, 3> WaveOffsets = Tiles.waveOffsets(B);
  Value Step = Loop.getStep();
  Value Last = B.mul(
      B.div(B.sub(B.binary<arith::MaxUIOp>(Loop.getUpperBound(), 1), 1), Step),
      Step);

  for (auto [Turn, Contract] :
       llvm::enumerate(llvm::to_vector(Loop.getOps<vector::ContractionOp>()))) {
    int64_t Ahead = int64_t(Turn) * Tiles.Depth;
    SmallVector<TileCopy, 2> Copies;
    for (unsigned Side : {LhsSide, RhsSide})
      Copies.emplace_back(Loop, factorOf(Contract, Side), Side, Tiles,
                          Opts.Target);
    ArrayRef<BlockArgument> Carried[2];
    if (Prefetch) {
      B.setInsertionPoint(Loop);
      SmallVector<Value> First =
          Copies[LhsSide].load(B, B.add(Last, Ahead), nullptr);
      size_t NumLhs = First.size();
      First.append(Copies[RhsSide].load(B, B.add(Last, Ahead), nullptr));
      ArrayRef<BlockArgument> Args = carry(Loop, First);
      Carried[LhsSide] = Args.take_front(NumLhs);
      Carried[RhsSide] = Args.drop_front(NumLhs);
    }

    B.setInsertionPoint(Contract);
    Value K = Loop.getInductionVar();
    Value Lag = B.index(0);
    if (Prefetch)
      Lag = B.select(B.compare(arith::CmpIPredicate::eq, K, Lag),
                     B.sub(Lag, Last), Step);
    Lag = B.add(Lag, WaveOffsets[2]);
    // With several tiles to an iteration, the others' barriers serve.
    if (Tiles.tilesPerIteration() == 1)
      amdgpu::LDSBarrierOp::create(B);
    for (auto [Copy, Pieces] : llvm::zip(Copies, Carried)) {
      if (!Prefetch) {
        Copy.store(B, Copy.load(B, K, nullptr), Lag);
        continue;
      }
      Copy.store(B, SmallVector<Value>(Pieces.begin(), Pieces.end()), Lag);
      Value Interior = B.compare(arith::CmpIPredicate::ult, K, Last);
      for (auto [Piece, Next] :
           llvm::zip(Pieces, Copy.load(B, B.add(K, Ahead), Interior)))
        Loop.getTiedLoopYieldedValue(Piece)->set(Next);
    }
    amdgpu::LDSBarrierOp::create(B);
    for (unsigned Side : {LhsSide, RhsSide})
      Copies[Side].redirect(B, WaveOffsets[Side], WaveOffsets[2]);
  }
  eraseDeadOps(Kernel);
  return success();
}
