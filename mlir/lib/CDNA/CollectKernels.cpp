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

/// Gives constants one form, whether they are tensors, resources or globals.
static void inlineConstants(func::FuncOp Func) {
  Func.walk([](Operation *Op) {
    Attribute Contents;
    if (auto Use = dyn_cast<memref::GetGlobalOp>(Op))
      Contents = SymbolTable::lookupNearestSymbolFrom<memref::GlobalOp>(
                     Op, Use.getNameAttr())
                     .getConstantInitValue();
    else if (auto Constant = dyn_cast<arith::ConstantOp>(Op))
      Contents = Constant.getValue();
    ArrayRef<char> Bytes;
    if (auto Resource =
            dyn_cast_if_present<DenseResourceElementsAttr>(Contents))
      Bytes = Resource.getData();
    else if (auto Dense = dyn_cast_if_present<DenseElementsAttr>(Contents);
             Dense && isa<memref::GetGlobalOp>(Op))
      Bytes = Dense.getRawData();
    else
      return;
    auto Type = cast<ShapedType>(Op->getResult(0).getType());
    if (bool IsSplat;
        !Type.getElementType().isIntOrFloat() ||
        !DenseElementsAttr::isValidRawBuffer(Type, Bytes, IsSplat))
      return;
    OpBuilder B(Op);
    Op->replaceAllUsesWith(arith::ConstantOp::create(
        B, Op->getLoc(), DenseElementsAttr::getFromRawBuffer(Type, Bytes)));
    Op->erase();
  });
}

bool cdna::isLinalgFunction(Operation *Op) {
  auto Func = dyn_cast<func::FuncOp>(Op);
  return Func && !Func.isExternal() &&
         (usesDialect<linalg::LinalgDialect, tensor::TensorDialect>(Func) ||
          llvm::any_of(Func.getArgumentTypes(), llvm::IsaPred<TensorType>));
}

/// Front ends leave declarations, globals and transform scripts behind.
static bool isLeftOver(Operation *Op, ModuleOp Module) {
  auto Symbol = dyn_cast<SymbolOpInterface>(Op);
  return Op->hasAttr("transform.with_named_sequence") ||
         (Symbol && Symbol.isPrivate() && !isKernel(Op) &&
          Symbol.symbolKnownUseEmpty(Module));
}

/// MLIR allows i0, but LLVM has no such type.
static bool definesEmptyInteger(Operation *Op) {
  SmallVector<Type> Types(Op->getResultTypes());
  for (Region &R : Op->getRegions())
    for (Block &B : R)
      llvm::append_range(Types, B.getArgumentTypes());
  AttrTypeWalker Walker;
  Walker.addWalk([](IntegerType T) {
    return T.getWidth() ? WalkResult::advance() : WalkResult::interrupt();
  });
  return Walker.walk(Op->getAttrDictionary()).wasInterrupted() ||
         llvm::any_of(Types,
                      [&](Type T) { return Walker.walk(T).wasInterrupted(); });
}

LogicalResult cdna::collectKernels(ModuleOp Module, const Options &) {
  WalkResult Refused = Module.walk([](Operation *Op) -> WalkResult {
    if (isa_and_present<CDNADialect>(Op->getDialect()) ||
        Op->hasAttr("cdna.signature"))
      return Op->emitOpError(
          "is internal to cdna-compile, and cannot be its input");
    if (definesEmptyInteger(Op))
      return Op->emitOpError("has an integer type of no bits");
    return success();
  });
  if (Refused.wasInterrupted())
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
    if (isa<gpu::GPUModuleOp>(Op))
      continue;
    if (HasHostCode) {
      Op.erase();
    } else if (isLinalgFunction(&Op)) {
      inlineConstants(cast<func::FuncOp>(Op));
      moveReshapesOutward(cast<func::FuncOp>(Op));
    } else {
      Loose.push_back(&Op);
    }
  }
  for (Operation *&Op : Loose)
    if (isLeftOver(Op, Module))
      std::exchange(Op, nullptr)->erase();
  llvm::erase(Loose, nullptr);
  if (!Loose.empty()) {
    auto B = OpBuilder::atBlockEnd(Module.getBody());
    auto Home = gpu::GPUModuleOp::create(B, Module.getLoc(), "cdna.device");
    for (Operation *Op : Loose)
      Op->moveBefore(Home.getBody(), Home.getBody()->end());
  }
  for (auto Home : Module.getOps<gpu::GPUModuleOp>()) {
    markKernels(Home);
    lowerDynamicExpansions(Home);
  }
  return success();
}
