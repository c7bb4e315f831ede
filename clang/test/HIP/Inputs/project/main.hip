//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A host program for the test suite's tiled GEMM. The tests have no GPU, so
/// they run the kernel that is linked into it on cdna-sim.
///
//===----------------------------------------------------------------------===//

#include <cstdio>
#include <hip/hip_runtime.h>

extern "C" __global__ void gemm(const _Float16 *A, const _Float16 *B,
                                _Float16 *C, int M, int N, int K, int Lda,
                                int Ldb, int Ldc);

#ifdef __CLANG_RDC__
extern __device__ float pattern(unsigned Index);
#else
static __device__ float pattern(unsigned Index) { return Index % 3; }
#endif

__global__ void fill(_Float16 *Matrix) {
  Matrix[blockIdx.x * blockDim.x + threadIdx.x] = pattern(threadIdx.x);
}

int main(int argc, char **argv) {
  constexpr int Size = 256, Bytes = Size * Size * sizeof(_Float16);
  if (argc == 1) {
    std::puts("usage: program launch");
    return 0;
  }
  _Float16 *A, *C;
  if (hipMalloc(&A, Bytes) != hipSuccess || hipMalloc(&C, Bytes) != hipSuccess)
    return 1;
  fill<<<Size, Size>>>(A);
  gemm<<<1, 256>>>(A, A, C, Size, Size, Size, Size, Size, Size);
  return hipDeviceSynchronize() != hipSuccess;
}
