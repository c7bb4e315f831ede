//===- tiles.h - Building blocks of the HIP kernels -----------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CDNA_TEST_SUITE_HIP_TILES_H
#define CDNA_TEST_SUITE_HIP_TILES_H

#include <hip/hip_runtime.h>

#define INLINE __device__ __forceinline__

template <typename T, int N> using Vec = T __attribute__((ext_vector_type(N)));
using Half = _Float16;
using Half4 = Vec<Half, 4>;
using Half8 = Vec<Half, 8>;

constexpr int WaveSize = 64;

INLINE unsigned laneId() { return threadIdx.x % WaveSize; }
INLINE unsigned waveId() {
  return __builtin_amdgcn_readfirstlane(threadIdx.x / WaveSize);
}

/// Nothing is scheduled across this point.
INLINE void pinOrder() { __builtin_amdgcn_sched_barrier(0); }

/// The f16 MFMA with an Edge x Edge result. A lane supplies four neighbouring
/// elements of row `lane % Edge` of each operand, and receives runs of four
/// results that belong to that row of the second operand.
template <int Edge> struct Mfma {
  static constexpr int Groups = WaveSize / Edge;
  static constexpr int Runs = Edge / Groups / 4;
  using Result = Vec<float, 4 * Runs>;

  static INLINE unsigned row() { return laneId() % Edge; }
  static INLINE unsigned group() { return laneId() / Edge; }

  /// The row of the first operand at which the lane's given run starts.
  static INLINE unsigned runStart(int Run) {
    return 4 * (Run * Groups + group());
  }
  static INLINE Vec<float, 4> run(Result R, int Run) {
    return {R[4 * Run], R[4 * Run + 1], R[4 * Run + 2], R[4 * Run + 3]};
  }

  static INLINE Result multiply(Half4 A, Half4 B, Result C) {
    if constexpr (Edge == 32)
      return __builtin_amdgcn_mfma_f32_32x32x8f16(A, B, C, 0, 0, 0);
    else
      return __builtin_amdgcn_mfma_f32_16x16x16f16(A, B, C, 0, 0, 0);
  }
  static INLINE Result multiply(Half8 A, Half8 B, Result C) {
    return multiply(A.hi, B.hi, multiply(A.lo, B.lo, C));
  }

  /// Rounds a result and stores it with the second operand's rows as rows.
  template <typename T> static INLINE void store(Result R, T *Out, int Stride) {
#pragma unroll
    for (int I = 0; I < Runs; ++I)
      *reinterpret_cast<Vec<T, 4> *>(Out + row() * Stride + runStart(I)) =
          __builtin_convertvector(run(R, I), Vec<T, 4>);
  }
};

/// The first row and column of the workgroup's tile of C, in a 1-D grid.
template <int BM, int BN> struct TileOrigin {
  unsigned Row, Column;
  INLINE explicit TileOrigin(unsigned N)
      : Row(blockIdx.x / (N / BN) * BM), Column(blockIdx.x % (N / BN) * BN) {}
};

/// An f16 tile in LDS. Each row's 16-byte chunks are permuted so that reading
/// a column of chunks touches every bank.
template <int Rows, int Columns> struct LdsTile {
  static constexpr int Chunks = Columns / 8;
  Half8 Data[Rows][Chunks];

  INLINE Half8 &at(unsigned Row, unsigned Chunk) {
    return Data[Row][Chunk ^ (Row * Chunks / 8 % Chunks)];
  }
};

/// One thread's share of a tile on its way from memory to LDS.
template <int Rows, int Columns, int Threads> class TileCopy {
  static constexpr int Chunks = Columns / 8, RowsPerLoad = Threads / Chunks;
  const Half *Source;
  unsigned Stride;

public:
  static constexpr int Loads = Rows / RowsPerLoad;

  INLINE TileCopy(const Half *Source, unsigned Stride)
      : Source(Source), Stride(Stride) {}

  INLINE void fetch(unsigned Column) {
    unsigned Offset = threadIdx.x / Chunks * Stride + threadIdx.x % Chunks * 8;
#pragma unroll
    for (int I = 0; I < Loads; ++I)
      Held[I] = *reinterpret_cast<const Half8 *>(
          Source + (I * RowsPerLoad * Stride + Column) + Offset);
  }

  INLINE void commit(LdsTile<Rows, Columns> &Tile) const {
#pragma unroll
    for (int I = 0; I < Loads; ++I)
      Tile.at(I * RowsPerLoad + threadIdx.x / Chunks, threadIdx.x % Chunks) =
          Held[I];
  }

private:
  Half8 Held[Loads];
};

/// The parts of C = A * B^T that the f16 GEMMs share; they differ in how they
/// order them. A workgroup of WavesM x WavesN waves computes BM x BN results.
template <int BM, int BN, int BK, int WavesM, int WavesN, int Edge>
struct BlockGemm {
  using Op = Mfma<Edge>;
  static constexpr int Threads = WavesM * WavesN * WaveSize;
  static constexpr int TilesM = BM / WavesM / Edge, TilesN = BN / WavesN / Edge;
  static constexpr int Slices = BK / 8 / Op::Groups;

  struct Stage {
    LdsTile<BM, BK> A;
    LdsTile<BN, BK> B;
  };
  /// A wave's operands for one slice of a stage.
  struct Operands {
    Half8 A[TilesM], B[TilesN];
  };

  TileOrigin<BM, BN> Origin;
  TileCopy<BM, BK, Threads> CopyA;
  TileCopy<BN, BK, Threads> CopyB;
  unsigned WaveRow = waveId() / WavesN * TilesM * Edge;
  unsigned WaveColumn = waveId() % WavesN * TilesN * Edge;
  typename Op::Result Sums[TilesM][TilesN] = {};

  INLINE BlockGemm(const Half *A, const Half *B, int N, int Lda, int Ldb)
      : Origin(N), CopyA(A + size_t(Origin.Row) * Lda, Lda),
        CopyB(B + size_t(Origin.Column) * Ldb, Ldb) {}

  INLINE void fetch(int Column) {
    CopyA.fetch(Column);
    CopyB.fetch(Column);
  }

  INLINE void commit(Stage &To) const {
    CopyA.commit(To.A);
    CopyB.commit(To.B);
  }

  INLINE Operands read(Stage &From, int Slice) const {
    Operands In;
    unsigned Chunk = Slice * Op::Groups + Op::group();
#pragma unroll
    for (int I = 0; I < TilesM; ++I)
      In.A[I] = (&From.A.at(Op::row(), Chunk))[(WaveRow + I * Edge) * BK / 8];
#pragma unroll
    for (int J = 0; J < TilesN; ++J)
      In.B[J] =
          (&From.B.at(Op::row(), Chunk))[(WaveColumn + J * Edge) * BK / 8];
    return In;
  }

  INLINE void multiply(const Operands &In) {
#pragma unroll
    for (int I = 0; I < TilesM; ++I)
#pragma unroll
      for (int J = 0; J < TilesN; ++J)
        Sums[I][J] = Op::multiply(In.B[J], In.A[I], Sums[I][J]);
  }

  INLINE void store(Half *C, int Ldc) const {
    C += size_t(Origin.Row + WaveRow) * Ldc + Origin.Column + WaveColumn;
#pragma unroll
    for (int I = 0; I < TilesM; ++I)
#pragma unroll
      for (int J = 0; J < TilesN; ++J)
        Op::store(Sums[I][J], C + (I * Ldc + J) * Edge, Ldc);
  }
};

#endif
