//===- attention-backward.hip - The gradients of K and V ------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each wave owns 64 keys and steps through the queries, 32 at a time. The two
// gradients take 256 registers, its rows of K and V another 128, and the scores
// and operands most of the rest. Lse is the base-2 logarithm of each query's
// sum of exponentials, and Delta the row sum of O * dO.
//
//===----------------------------------------------------------------------===//

#include "tiles.h"

namespace {

using Op = Mfma<32>;
using Float4 = Vec<float, 4>;

constexpr int Queries = 32, Features = 128, KeyTiles = 2;
static_assert(BLOCK_M == Queries && BLOCK_N == 4 * 32 * KeyTiles);

/// A tile of Q or dO in LDS, both ways round. Rows are padded.
struct QueryTile {
  alignas(16) Half ByQuery[Queries][Features + 8];
  alignas(16) Half ByFeature[Features][Queries + 4];

  /// Each thread moves a square of 4 x 4 elements.
  INLINE void load(const Half *Source, unsigned Stride) {
    unsigned Query = threadIdx.x / 32 * 4, Feature = threadIdx.x % 32 * 4;
    Half4 Rows[4];
#pragma unroll
    for (int I = 0; I < 4; ++I)
      Rows[I] = *reinterpret_cast<const Half4 *>(
          Source + ((Query + I) * Stride + Feature));
#pragma unroll
    for (int I = 0; I < 4; ++I) {
      *reinterpret_cast<Half4 *>(&ByQuery[Query + I][Feature]) = Rows[I];
      *reinterpret_cast<Half4 *>(&ByFeature[Feature + I][Query]) =
          Half4{Rows[0][I], Rows[1][I], Rows[2][I], Rows[3][I]};
    }
  }
};

/// 32 rows of K or V, and their gradient.
struct KeyTile {
  Half8 Rows[Features / 16];
  Op::Result Gradient[Features / 32] = {};

  INLINE void load(const Half *Source, unsigned Stride) {
#pragma unroll
    for (int I = 0; I < Features / 16; ++I)
      Rows[I] = *reinterpret_cast<const Half8 *>(Source + Op::row() * Stride +
                                                 16 * I + 8 * Op::group());
  }

  /// The product of each query's row with each of these.
  INLINE Op::Result dot(const QueryTile &Tile) const {
    Op::Result Sum = {};
#pragma unroll
    for (int I = 0; I < Features / 16; ++I)
      Sum =
          Op::multiply(*reinterpret_cast<const Half8 *>(
                           &Tile.ByQuery[Op::row()][16 * I + 8 * Op::group()]),
                       Rows[I], Sum);
    return Sum;
  }

  /// Adds the rows of one run of queries, each with its weight.
  INLINE void accumulate(const QueryTile &Tile, int Run, Float4 Weights) {
#pragma unroll
    for (int I = 0; I < Features / 32; ++I)
      Gradient[I] = Op::multiply(
          *reinterpret_cast<const Half4 *>(
              &Tile.ByFeature[32 * I + Op::row()][Op::runStart(Run)]),
          __builtin_convertvector(Weights, Half4), Gradient[I]);
  }

  INLINE void store(Half *Out, unsigned Stride, float Scale) const {
#pragma unroll
    for (int I = 0; I < Features / 32; ++I)
      Op::store(Gradient[I] * Scale, Out + 32 * I, Stride);
  }
};

} // namespace

extern "C" __global__ __launch_bounds__(256) void attn_dkdv(
    const Half *__restrict__ Q, const Half *__restrict__ K,
    const Half *__restrict__ V, const Half *__restrict__ DO,
    const float *__restrict__ Lse, const float *__restrict__ Delta,
    Half *__restrict__ DK, Half *__restrict__ DV, int Length, int Stride,
    float Scale) {
  __shared__ QueryTile TileQ, TileDO;
  __shared__ Float4 TileLse[Queries / 4], TileDelta[Queries / 4];
  size_t Head = size_t(blockIdx.y) * Length;
  size_t FirstKey = Head + blockIdx.x * BLOCK_N + waveId() * 32 * KeyTiles;
  KeyTile Keys[KeyTiles], Values[KeyTiles];
#pragma unroll
  for (int T = 0; T < KeyTiles; ++T) {
    Keys[T].load(K + (FirstKey + 32 * T) * Stride, Stride);
    Values[T].load(V + (FirstKey + 32 * T) * Stride, Stride);
  }

  float Scale2 = Scale * 1.44269504f;
  for (int Done = 0; Done < Length; Done += Queries) {
    size_t First = Head + Done;
    __syncthreads();
    TileQ.load(Q + First * Stride, Stride);
    TileDO.load(DO + First * Stride, Stride);
    if (threadIdx.x < Queries / 4) {
      TileLse[threadIdx.x] =
          reinterpret_cast<const Float4 *>(Lse + First)[threadIdx.x];
      TileDelta[threadIdx.x] =
          reinterpret_cast<const Float4 *>(Delta + First)[threadIdx.x];
    }
    __syncthreads();

#pragma unroll
    for (int T = 0; T < KeyTiles; ++T) {
      Op::Result Scores = Keys[T].dot(TileQ), DP = Values[T].dot(TileDO);
#pragma unroll
      for (int Run = 0; Run < Op::Runs; ++Run) {
        unsigned At = Op::runStart(Run) / 4;
        Float4 P = Op::run(Scores, Run) * Scale2 - TileLse[At];
#pragma unroll
        for (int I = 0; I < 4; ++I)
          P[I] = __builtin_amdgcn_exp2f(P[I]);
        Values[T].accumulate(TileDO, Run, P);
        Keys[T].accumulate(TileQ, Run, P * (Op::run(DP, Run) - TileDelta[At]));
      }
    }
  }

#pragma unroll
  for (int T = 0; T < KeyTiles; ++T) {
    Keys[T].store(DK + (FirstKey + 32 * T) * Stride, Stride, Scale);
    Values[T].store(DV + (FirstKey + 32 * T) * Stride, Stride, 1);
  }
}
