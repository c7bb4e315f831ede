//===- AddressLds.cpp - Compute the addresses of swizzled LDS accesses ----===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An index's constant part is added after the swizzle as far as the swizzle
// does not look at it, so that most accesses are an offset from one of a few
// bases.
//
//===----------------------------------------------------------------------===//

#include "Dialect.h"
#include "Emitter.h"
#include "Passes.h"

using namespace mlir;
using namespace mlir::cdna;

static Value swizzledOffset(Emitter &B, SwizzleOp Matrix, Value Row,
                            Value Column) {
  Value Offset = B.add(B.mul(Row, Matrix.getType().getDimSize(1)), Column);
  Value Flips = B.index(0);
  for (auto [Bit, Mask] : llvm::enumerate(Matrix.getMasks()))
    Flips = B.binary<arith::XOrIOp>(B.mul(B.rem(B.div(Row, 1 << Bit), 2), Mask),
                                    Flips);
  return B.binary<arith::XOrIOp>(Offset, Flips);
}

static void lowerAccesses(SwizzleOp Matrix) {
  int64_t Depth = Matrix.getType().getDimSize(1);
  int64_t RowPeriod = int64_t(1) << Matrix.getMasks().size();
  int64_t AllFlips = 0;
  for (int64_t Mask : Matrix.getMasks())
    AllFlips |= Mask;
  auto ColumnPeriod = int64_t(llvm::NextPowerOf2(AllFlips));

  for (Operation *User : llvm::to_vector(Matrix->getUsers())) {
    Emitter B(User);
    auto Transfer = cast<VectorTransferOpInterface>(User);
    SplitIndex Row(Transfer.getIndices()[0]), Column(Transfer.getIndices()[1]);
    int64_t LowRow = Row.Constant % RowPeriod;
    int64_t LowColumn = Column.Constant % ColumnPeriod;
    Value Offset =
        B.add(swizzledOffset(B, Matrix, B.add(Row.Variable, LowRow),
                             B.add(Column.Variable, LowColumn)),
              (Row.Constant - LowRow) * Depth + Column.Constant - LowColumn);
    if (auto Write = dyn_cast<vector::TransferWriteOp>(User))
      B.store(Write.getVector(), Matrix.getStorage(), Offset);
    else
      User->getResult(0).replaceAllUsesWith(
          B.load(Matrix.getStorage(), Offset,
                 Transfer.getVectorType().getNumElements()));
    User->erase();
  }
}

LogicalResult cdna::addressLds(gpu::GPUFuncOp Kernel, const Options &) {
  for (SwizzleOp Matrix : Kernel.getOps<SwizzleOp>())
    lowerAccesses(Matrix);
  eraseDeadOps(Kernel);
  return success();
}
