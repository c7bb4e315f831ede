//===- asm-fp8-gemm.hip - A four-wave fp8 GEMM, scheduled by hand ---------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// For gfx950. Tiles go straight from memory to two LDS stages. Operands are
// read by inline assembly and waited for by hand, so the compiler knows nothing
// of their latency. A wave's 128 x 128 results form four quadrants; each is
// multiplied while the next one's operands are read. The loop body is two
// stages, fully unrolled, so K is an even number of tiles.
//
//===----------------------------------------------------------------------===//

#include "tiles.h"

namespace {

using Op = Mfma<16>;
using Byte = unsigned char;
using LdsByte = __attribute__((address_space(3))) Byte;

constexpr unsigned Edge = 256, RowBytes = 128, TileBytes = Edge * RowBytes;
constexpr unsigned StageBytes = 2 * TileBytes;
static_assert(BLOCK_M == Edge && BLOCK_N == Edge && BLOCK_K == RowBytes);

/// The operands for 64 rows of A or B.
struct Panel {
  Vec<int, 4> Low[4], High[4];

  INLINE Vec<int, 8> operator[](int I) const {
    return __builtin_shufflevector(Low[I], High[I], 0, 1, 2, 3, 4, 5, 6, 7);
  }
};

/// A wave's view of A or B. Chunk C of row R lies at chunk C ^ R % 8 in LDS.
class Matrix {
  const Byte *Source;
  unsigned Stride;
  LdsByte *Tile;
  unsigned ReadOffset;

public:
  INLINE Matrix(const Byte *Source, unsigned Stride, LdsByte *Tile,
                unsigned WaveRow)
      : Source(Source), Stride(Stride), Tile(Tile),
        ReadOffset((WaveRow + Op::row()) * RowBytes +
                   (2 * Op::group() ^ Op::row() % 8) * 16) {}

  /// Starts the copy of one of the eight parts of a tile.
  INLINE void copy(int Stage, unsigned Column, int Part) const {
    unsigned Row = 32 * Part + 8 * waveId(), Line = laneId() / 8;
    unsigned Offset = Line * Stride + (laneId() % 8 ^ Line) * 16;
    __builtin_amdgcn_global_load_lds(
        const_cast<Byte *>(Source + (Row * Stride + Column) + Offset),
        Tile + Stage * StageBytes + Row * RowBytes, 16, 0, 0);
  }

  /// Starts the read of operand I of a panel.
  INLINE void read(Panel &To, int Stage, int Half, int I) const {
    LdsByte *Base = Tile + Stage * StageBytes;
    asm volatile("ds_read_b128 %0, %1 offset:%2"
                 : "=v"(To.Low[I])
                 : "v"(Base + ReadOffset), "i"((4 * Half + I) * 16 * RowBytes)
                 : "memory");
    asm volatile("ds_read_b128 %0, %1 offset:%2"
                 : "=v"(To.High[I])
                 : "v"(Base + (ReadOffset ^ 16)),
                   "i"((4 * Half + I) * 16 * RowBytes)
                 : "memory");
  }
};

INLINE void waitForReads() {
  asm volatile("s_waitcnt lgkmcnt(0)" ::: "memory");
  pinOrder();
}

INLINE void waitForCopies() {
  asm volatile("s_waitcnt vmcnt(0)" ::: "memory");
  __builtin_amdgcn_s_barrier();
  pinOrder();
}

struct Quadrant {
  Op::Result Sums[4][4] = {};

  /// Calls Between(0) to Between(15), each after one MFMA.
  template <typename Fn>
  INLINE void multiply(const Panel &A, const Panel &B, Fn Between) {
#pragma unroll
    for (int I = 0; I < 16; ++I) {
      Op::Result &Sum = Sums[I / 4][I % 4];
      Sum = __builtin_amdgcn_mfma_scale_f32_16x16x128_f8f6f4(
          B[I % 4], A[I / 4], Sum, 0, 0, 0, 0, 0, 0);
      pinOrder();
      Between(I);
      pinOrder();
    }
    waitForReads();
  }

  INLINE void store(__bf16 *C, int Ldc) const {
#pragma unroll
    for (int I = 0; I < 16; ++I)
      Op::store(Sums[I / 4][I % 4], C + 16 * (I / 4 * Ldc + I % 4), Ldc);
  }
};

} // namespace

extern "C" __global__ __launch_bounds__(256) void gemm_pipelined(
    const Byte *__restrict__ A, const Byte *__restrict__ B,
    __bf16 *__restrict__ C, int M, int N, int K, int Lda, int Ldb, int Ldc) {
  __shared__ Vec<int, 4> Storage[2 * StageBytes / 16];
  auto *Lds = (LdsByte *)Storage;
  size_t Row = blockIdx.x * Edge, Column = blockIdx.y * Edge;
  unsigned WaveRow = waveId() / 2 * 128, WaveColumn = waveId() % 2 * 128;
  Matrix Left(A + Row * Lda, Lda, Lds, WaveRow);
  Matrix Right(B + Column * Ldb, Ldb, Lds + TileBytes, WaveColumn);
  Panel A0, A1, B0, B1;
  Quadrant Results[2][2];

#pragma unroll
  for (int I = 0; I < 16; ++I) {
    Left.copy(I / 8, I / 8 * RowBytes, I % 8);
    Right.copy(I / 8, I / 8 * RowBytes, I % 8);
  }
  waitForCopies();
#pragma unroll
  for (int I = 0; I < 4; ++I) {
    Left.read(A0, 0, 0, I);
    Right.read(B0, 0, 0, I);
  }
  waitForReads();

  int Done = 0;
  do {
#pragma unroll
    for (int Stage = 0; Stage < 2; ++Stage, Done += RowBytes) {
      unsigned Next = min(Done + 2 * RowBytes, K - RowBytes);
      Results[0][0].multiply(A0, B0, [&](int I) {
        if (I < 4)
          Right.read(B1, Stage, 1, I);
      });
      Results[0][1].multiply(A0, B1, [&](int I) {
        if (I < 4)
          Left.read(A1, Stage, 1, I);
      });
      // This stage is now free, and the other one has arrived.
      waitForCopies();
      Results[1][0].multiply(A1, B0, [&](int I) {
        if (I < 4)
          Left.read(A0, 1 - Stage, 0, I);
        else if (I < 12)
          Left.copy(Stage, Next, I - 4);
      });
      Results[1][1].multiply(A1, B1, [&](int I) {
        if (I < 4)
          Right.read(B0, 1 - Stage, 0, I);
        else if (I < 12)
          Right.copy(Stage, Next, I - 4);
      });
    }
  } while (Done < K);
  waitForCopies();

  C += (Row + WaveRow) * Ldc + Column + WaveColumn;
#pragma unroll
  for (int I = 0; I < 4; ++I)
    Results[I / 2][I % 2].store(C + 64 * (I / 2 * Ldc + I % 2), Ldc);
}
