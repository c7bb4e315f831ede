//===- Pipeline.cpp - The order of the passes -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect.h"
#include "Passes.h"
#include "Signature.h"
#include "mlir/Dialect/DLTI/DLTI.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Pass/Pass.h"

using namespace mlir;
using namespace mlir::cdna;

namespace {
using ModuleStep = std::function<LogicalResult(ModuleOp, const Options &)>;

/// Makes a pass of one of the functions in Passes.h.
class StepPass : public PassWrapper<StepPass, OperationPass<ModuleOp>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(StepPass)

  StepPass(StringRef Name, ModuleStep Step, const Options &Opts)
      : Name(Name), Step(std::move(Step)), Opts(Opts) {}

  StringRef getName() const override { return Name; }
  StringRef getArgument() const override { return Name; }

  void getDependentDialects(DialectRegistry &Registry) const override {
    Registry.insert<CDNADialect, DLTIDialect, amdgpu::AMDGPUDialect,
                    arith::ArithDialect, gpu::GPUDialect, linalg::LinalgDialect,
                    LLVM::LLVMDialect, ROCDL::ROCDLDialect, scf::SCFDialect,
                    vector::VectorDialect>();
  }

  void runOnOperation() override {
    if (failed(Step(getOperation(), Opts)))
      signalPassFailure();
  }

private:
  StringRef Name;
  ModuleStep Step;
  const Options &Opts;
};

struct Stage {
  StringRef Name;
  ModuleStep Step;
  /// Upstream's passes that prepare for it.
  std::string Before = "";
};
} // namespace

/// Runs \p Step on each kernel that cdna-fuse made.
static ModuleStep onKernels(LogicalResult (*Step)(gpu::GPUFuncOp,
                                                  const Options &)) {
  return [Step](ModuleOp Module, const Options &Opts) {
    for (auto Home : Module.getOps<gpu::GPUModuleOp>())
      for (auto Kernel : Home.getOps<gpu::GPUFuncOp>())
        if (Signature::of(Kernel) && failed(Step(Kernel, Opts)))
          return failure();
    return success();
  };
}

void cdna::registerDialects(DialectRegistry &Registry) {
  registerAllDialects(Registry);
  registerAllExtensions(Registry);
  Registry.insert<CDNADialect>();
  registerAllPasses();
}

LogicalResult cdna::buildPipeline(PassManager &PM, ModuleOp Module,
                                  const Options &Opts, StringRef StopAfter) {
  SmallVector<StringRef> Prepare;
  if (Module.walk([](gpu::LaunchOp) { return WalkResult::interrupt(); })
          .wasInterrupted())
    Prepare.push_back("gpu-kernel-outlining");
  if (Module.walk([](func::CallOp) { return WalkResult::interrupt(); })
          .wasInterrupted())
    Prepare.append({"inline", "symbol-dce"});
  Prepare.push_back("func.func(convert-elementwise-to-linalg,lower-affine)");
  std::string Simplify = llvm::formatv(
      "math-extend-to-supported-types,arith-emulate-unsupported-floats{{{1}},"
      "convert-arith-to-amdgpu{{chipset={0}}",
      Opts.Target.Name, Fp8Emulation);
  // Generated kernels have no use for these.
  if (!llvm::all_of(llvm::make_pointer_range(Module.getOps()),
                    isLinalgFunction))
    Simplify = llvm::formatv("amdgpu-emulate-atomics{{chipset={0}},"
                             "convert-vector-to-scf{{full-unroll=true},"
                             "expand-strided-metadata,lower-affine,{1}",
                             Opts.Target.Name, Simplify);

  const Stage Stages[] = {
      {"cdna-collect-kernels", collectKernels, llvm::join(Prepare, ",")},
      {"cdna-fuse", fuse},
      {"cdna-choose-tiles", onKernels(chooseTiles)},
      {"cdna-distribute", onKernels(distribute)},
      {"cdna-stage-through-lds", onKernels(stageThroughLds)},
      {"cdna-map-to-mfma", onKernels(mapToMfma), "cse"},
      {"cdna-guard-edges", onKernels(guardEdges), "cse"},
      {"cdna-address-lds", onKernels(addressLds)},
      {"cdna-legalize-mfmas", legalizeMfmas, "cse"},
      {"cdna-expand-ops", expandOps, "gpu.module(" + Simplify + ")"},
      {"cdna-convert-to-rocdl", convertToRocdl,
       "gpu.module(arith-expand,convert-scf-to-cf)"},
      {"cdna-check-lowered", checkLowered, "reconcile-unrealized-casts"}};
  for (const Stage &S : Stages) {
    if (failed(parsePassPipeline(S.Before, PM)))
      return failure();
    PM.addPass(std::make_unique<StepPass>(S.Name, S.Step, Opts));
    if (S.Name == StopAfter)
      return success();
  }
  return success(StopAfter.empty());
}
