//===- tiled-gemm.hip - A templated GEMM, tiled through LDS ---------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The textbook form: the next tile is fetched into registers while this one is
// multiplied, and the order of instructions is left to the compiler.
//
//===----------------------------------------------------------------------===//

#include "tiles.h"

using Gemm = BlockGemm<BLOCK_M, BLOCK_N, BLOCK_K, 2, 2, MFMA_EDGE>;

static INLINE void multiplyStage(Gemm &G, Gemm::Stage &Lds) {
#pragma unroll
  for (int Slice = 0; Slice < Gemm::Slices; ++Slice)
    G.multiply(G.read(Lds, Slice));
}

extern "C" __global__ __launch_bounds__(Gemm::Threads) void gemm(
    const Half *__restrict__ A, const Half *__restrict__ B,
    Half *__restrict__ C, int M, int N, int K, int Lda, int Ldb, int Ldc) {
  __shared__ Gemm::Stage Lds;
  Gemm G(A, B, N, Lda, Ldb);
  G.fetch(0);
  G.commit(Lds);
  for (int Column = BLOCK_K; Column < K; Column += BLOCK_K) {
    G.fetch(Column);
    __syncthreads();
    multiplyStage(G, Lds);
    __syncthreads();
    G.commit(Lds);
  }
  __syncthreads();
  multiplyStage(G, Lds);
  G.store(C, Ldc);
}
