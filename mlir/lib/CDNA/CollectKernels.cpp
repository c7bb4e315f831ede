//===- CollectKernels.cpp - Sort the input into kernels and the rest ------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Afterwards the module holds only gpu.modules and the linalg functions, each
// of which cdna-fuse turns into a kernel.
//
//===----------------------------------------------------------------------===//

#include "Dialect.h"
#include "Passes.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"

using namespace mlir;
using namespace mlir::cdna;

static bool isHostCode(Operation *Op) {
  return Op->walk([](gpu::LaunchFuncOp) { return WalkResult::interrupt(); })
      .wasInterrupted();
}

template <typename... DialectTs> static bool usesDialect(Operation *Root) {
  return Root
      ->walk([](Operation *Op) {
        return isa_and_present<DialectTs...>(Op->getDialect())
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

/// Replaces a function that is written for one lane by a gpu.func.
static void makeKernel(func::FuncOp Func) {
  OpBuilder B(Func);
  auto Kernel = gpu::GPUFuncOp::create(B, Func.getLoc(), Func.getName(),
                                       Func.getFunctionType());
  Kernel->setDiscardableAttrs(
      llvm::to_vector(llvm::concat<const NamedAttribute>(
          llvm::to_vector(Kernel->getDiscardableAttrs()),
          llvm::to_vector(Func->getDiscardableAttrs()))));
  Kernel->setAttr(gpu::GPUDialect::getKernelFuncAttrName(), B.getUnitAttr());
  Kernel.getBody().takeBody(Func.getBody());
  Kernel.walk([&](func::ReturnOp Return) {
    B.setInsertionPoint(Return);
    gpu::ReturnOp::create(B, Return.getLoc());
    Return.erase();
  });
  Func.erase();
}

/// Front ends often leave it to their serialiser to mark kernels. If no
/// function is marked, the kernels are those that only a host could call.
static void markKernels(gpu::GPUModuleOp Module) {
  SmallVector<FunctionOpInterface> Entries;
  for (auto Func : Module.getOps<FunctionOpInterface>()) {
    if (isKernel(Func))
      return;
    auto Lowered = dyn_cast<LLVM::LLVMFuncOp>(*Func);
    if (!Func.isExternal() && Func.getNumResults() == 0 &&
        (Lowered ? Lowered.getLinkage() == LLVM::Linkage::External
                 : Func.isPublic()) &&
        SymbolTable::symbolKnownUseEmpty(Func, Module))
      Entries.push_back(Func);
  }
  for (Operation *Entry : Entries)
    if (auto Func = dyn_cast<func::FuncOp>(Entry))
      makeKernel(Func);
    else if (isa<LLVM::LLVMFuncOp>(Entry))
      Entry->setAttr("rocdl.kernel", UnitAttr::get(Module.getContext()));
}

bool cdna::isKernel(Operation *Func) {
  auto Lowered = dyn_cast<LLVM::LLVMFuncOp>(Func);
  return Func->hasAttr(gpu::GPUDialect::getKernelFuncAttrName()) ||
         Func->hasAttr("rocdl.kernel") ||
         (Lowered && Lowered.getCConv() == LLVM::CConv::AMDGPU_KERNEL);
}

/// Moves reshapes out to the arguments and results, where they cost nothing.
static void moveReshapesOutward(func::FuncOp Func) {
  auto IsInner = [](Operation *Op) {
    return isa<tensor::ExpandShapeOp, tensor::CollapseShapeOp>(Op) &&
           Op->getOperand(0).getDefiningOp<linalg::LinalgOp>() &&
           !llvm::all_of(Op->getUsers(), llvm::IsaPred<func::ReturnOp>);
  };
  if (llvm::none_of(llvm::make_pointer_range(Func.getOps()), IsInner))
    return;
  MLIRContext *Context = Func.getContext();
  RewritePatternSet Patterns(Context);
  linalg::populateLinalgNamedOpsGeneralizationPatterns(Patterns);
  linalg::populateFoldReshapeOpsByExpansionPatterns(
      Patterns, [](OpOperand *) { return true; });
  tensor::ExpandShapeOp::getCanonicalizationPatterns(Patterns, Context);
  tensor::CollapseShapeOp::getCanonicalizationPatterns(Patterns, Context);
  // What remains is reported by cdna-fuse.
  (void)applyPatternsGreedily(Func, std::move(Patterns));
}

LogicalResult cdna::collectKernels(ModuleOp Module, const Options &) {
  WalkResult Internal = Module.walk([](Operation *Op) -> WalkResult {
    if (isa_and_present<CDNADialect>(Op->getDialect()) ||
        Op->hasAttr("cdna.signature"))
      return Op->emitOpError(
          "is internal to cdna-compile, and cannot be its input");
    return success();
  });
  if (Internal.wasInterrupted())
    return failure();

  // The bodies that named operations imply have no location of their own.
  Module.walk([](linalg::LinalgOp Op) {
    for (BlockArgument Arg : Op.getBlock()->getArguments())
      if (isa<UnknownLoc>(Arg.getLoc()))
        Arg.setLoc(Op.getLoc());
    for (Operation &Inner : *Op.getBlock())
      if (isa<UnknownLoc>(Inner.getLoc()))
        Inner.setLoc(Op.getLoc());
  });

  bool HasHostCode = isHostCode(Module);
  SmallVector<Operation *> Loose;
  for (Operation &Op : llvm::make_early_inc_range(*Module.getBody())) {
    auto Func = dyn_cast<func::FuncOp>(Op);
    if (isa<gpu::GPUModuleOp>(Op))
      continue;
    if (HasHostCode ||
        (Func && Func.isExternal() && Func.symbolKnownUseEmpty(Module)))
      Op.erase();
    else if (Func &&
             usesDialect<linalg::LinalgDialect, tensor::TensorDialect>(Func))
      moveReshapesOutward(Func);
    else
      Loose.push_back(&Op);
  }
  if (!Loose.empty()) {
    auto B = OpBuilder::atBlockEnd(Module.getBody());
    auto Home = gpu::GPUModuleOp::create(B, Module.getLoc(), "cdna.device");
    for (Operation *Op : Loose)
      Op->moveBefore(Home.getBody(), Home.getBody()->end());
  }
  llvm::for_each(Module.getOps<gpu::GPUModuleOp>(), markKernels);
  return success();
}
