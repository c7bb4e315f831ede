//===- ping-pong-gemm.hip - Two waves to a SIMD, taking turns -------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Half of the eight waves run one barrier behind the others, so that on each
// SIMD one wave multiplies while the other moves data. K is at least two tiles.
//
//===----------------------------------------------------------------------===//

#include "tiles.h"

using Gemm = BlockGemm<BLOCK_M, BLOCK_N, BLOCK_K, 2, 4, MFMA_EDGE>;

static INLINE void swapRoles() {
  pinOrder();
  __syncthreads();
  pinOrder();
}

extern "C" __global__ __launch_bounds__(Gemm::Threads) void gemm(
    const Half *__restrict__ A, const Half *__restrict__ B,
    Half *__restrict__ C, int M, int N, int K, int Lda, int Ldb, int Ldc) {
  __shared__ Gemm::Stage Lds[2];
  Gemm G(A, B, N, Lda, Ldb);
  bool Behind = waveId() >= 4;
  G.fetch(0);
  G.commit(Lds[0]);
  G.fetch(BLOCK_K);
  __syncthreads();
  if (Behind)
    swapRoles();

  for (int Step = 0; Step < K / BLOCK_K; ++Step) {
    Gemm::Operands In[Gemm::Slices];
#pragma unroll
    for (int Slice = 0; Slice < Gemm::Slices; ++Slice)
      In[Slice] = G.read(Lds[Step & 1], Slice);
    G.commit(Lds[~Step & 1]);
    G.fetch(min((Step + 2) * BLOCK_K, K - BLOCK_K));
    swapRoles();

    __builtin_amdgcn_s_setprio(1);
#pragma unroll
    for (const Gemm::Operands &Slice : In)
      G.multiply(Slice);
    __builtin_amdgcn_s_setprio(0);
    swapRoles();
  }

  if (!Behind)
    swapRoles();
  G.store(C, Ldc);
}
