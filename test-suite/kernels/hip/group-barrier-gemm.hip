//===- group-barrier-gemm.hip - A GEMM ordered by sched_group_barrier -----===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Three tiles are in flight: one in the operand registers, one on its way
// through LDS and one coming from memory. The author spreads the memory
// instructions between the MFMAs by count. K is at least two tiles.
//
//===----------------------------------------------------------------------===//

#include "tiles.h"

using Gemm = BlockGemm<BLOCK_M, BLOCK_N, BLOCK_K, 2, 2, MFMA_EDGE>;

enum Kind {
  Matrix = 0x8,
  MemoryRead = 0x20,
  LdsRead = 0x100,
  LdsWrite = 0x200
};

template <Kind K, int Count> static INLINE void then() {
  __builtin_amdgcn_sched_group_barrier(K, Count, 0);
}

static INLINE void interleave() {
  constexpr int Mfmas = 2 * Gemm::Slices * Gemm::TilesM * Gemm::TilesN;
  constexpr int Reads = Gemm::Slices * (Gemm::TilesM + Gemm::TilesN);
  constexpr int Copies = (BLOCK_M + BLOCK_N) * BLOCK_K / 8 / Gemm::Threads;
  constexpr int PerCopy = (Mfmas - Reads) / Copies;
#pragma unroll
  for (int I = 0; I < Copies; ++I) {
    then<LdsWrite, 1>();
    then<Matrix, 1>();
    then<MemoryRead, 1>();
    then<Matrix, PerCopy - 1>();
  }
#pragma unroll
  for (int I = 0; I < Reads; ++I) {
    then<LdsRead, 1>();
    then<Matrix, 1>();
  }
  pinOrder();
}

extern "C" __global__ __launch_bounds__(Gemm::Threads) void gemm(
    const Half *__restrict__ A, const Half *__restrict__ B,
    Half *__restrict__ C, int M, int N, int K, int Lda, int Ldb, int Ldc) {
  __shared__ Gemm::Stage Lds;
  Gemm G(A, B, N, Lda, Ldb);
  Gemm::Operands In[Gemm::Slices];
  auto ReadStage = [&] {
    __syncthreads();
#pragma unroll
    for (int Slice = 0; Slice < Gemm::Slices; ++Slice)
      In[Slice] = G.read(Lds, Slice);
  };
  auto Multiply = [&] {
#pragma unroll
    for (const Gemm::Operands &Slice : In)
      G.multiply(Slice);
  };

  G.fetch(0);
  G.commit(Lds);
  G.fetch(BLOCK_K);
  ReadStage();
  pinOrder();
  int Column = BLOCK_K;
  do {
    Column += BLOCK_K;
    __syncthreads();
    G.commit(Lds);
    G.fetch(min(Column, K - BLOCK_K));
    Multiply();
    ReadStage();
    interleave();
  } while (Column < K);
  Multiply();
  G.store(C, Ldc);
}
