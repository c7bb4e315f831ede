//===- Passes.h - The steps from a linalg function to the LLVM dialect ----===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// They run in the order in which they are declared. Each file's header shows
// the IR that its step leaves.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CDNA_PASSES_H
#define MLIR_LIB_CDNA_PASSES_H

#include "Chip.h"

namespace mlir::cdna {

struct Options {
  Chip Target;
  /// The user's choices; zero leaves one to cdna-choose-tiles.
  int64_t TileM = 0, TileN = 0, TileK = 0;
  int64_t Waves = 0, WavesM = 0, WavesK = 0;
  int64_t MfmaSize = 0, MfmaDepth = 0;
  int64_t Stages = 0;
  int64_t WavesPerEu = 0;
  /// The values of the dynamic sizes for which to choose, if known.
  SmallVector<int64_t> TuneSizes;
};

/// Gathers the input's device code in gpu.modules and drops the host code.
LogicalResult collectKernels(ModuleOp Module, const Options &Opts);
LogicalResult fuse(ModuleOp Module, const Options &Opts);
LogicalResult chooseTiles(gpu::GPUFuncOp Kernel, const Options &Opts);
LogicalResult distribute(gpu::GPUFuncOp Kernel, const Options &Opts);
LogicalResult stageThroughLds(gpu::GPUFuncOp Kernel, const Options &Opts);
LogicalResult mapToMfma(gpu::GPUFuncOp Kernel, const Options &Opts);
LogicalResult guardEdges(gpu::GPUFuncOp Kernel, const Options &Opts);
LogicalResult addressLds(gpu::GPUFuncOp Kernel, const Options &Opts);
LogicalResult legalizeMfmas(ModuleOp Module, const Options &Opts);
/// Rewrites math and vector operations to those that upstream can convert.
LogicalResult expandOps(ModuleOp Module, const Options &Opts);
LogicalResult convertToRocdl(ModuleOp Module, const Options &Opts);
/// Reports whatever the conversion to the LLVM dialect left behind.
LogicalResult checkLowered(ModuleOp Module, const Options &Opts);

/// Compares each rocdl MFMA under \p Root with its intrinsic.
LogicalResult checkMfmas(Operation *Root);
/// The intrinsic that a rocdl operation stands for.
std::string intrinsicNameOf(Operation *Op);
bool isKernel(Operation *Func);
/// Whether cdna-fuse has to make a kernel of \p Op.
bool isLinalgFunction(Operation *Op);
/// Rewrites each memref.expand_shape that splits a dimension into several
/// dynamic ones, on which upstream's expand-strided-metadata crashes.
void lowerDynamicExpansions(Operation *Root);

/// The options of arith-emulate-unsupported-floats that do fp8 arithmetic in
/// f32.
constexpr StringLiteral Fp8Emulation =
    "source-types=f8E4M3FNUZ,f8E5M2FNUZ,f8E4M3FN,f8E5M2 target-type=f32";

/// Registers upstream's passes, the dialects that an input may use, and their
/// conversions.
void registerDialects(DialectRegistry &Registry);

/// Adds the passes that lower \p Module, up to the one named \p StopAfter if
/// that is not empty. Fails if there is no such pass.
LogicalResult buildPipeline(PassManager &PM, ModuleOp Module,
                            const Options &Opts, StringRef StopAfter);

} // namespace mlir::cdna

#endif // MLIR_LIB_CDNA_PASSES_H
