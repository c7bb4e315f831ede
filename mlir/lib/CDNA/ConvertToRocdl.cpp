//===- ConvertToRocdl.cpp - Convert device code to the LLVM dialect -------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These are upstream's patterns. Its own pass, convert-gpu-to-rocdl, turns exp,
// floor and the like into calls to ROCm's device library and rejects them as
// LLVM intrinsics; we link no library, and the back end has code for them.
//
//===----------------------------------------------------------------------===//

#include "Passes.h"
#include "mlir/Conversion/AMDGPUToROCDL/AMDGPUToROCDL.h"
#include "mlir/Conversion/ConvertToLLVM/ToLLVMInterface.h"
#include "mlir/Conversion/GPUToROCDL/GPUToROCDLPass.h"
#include "mlir/Conversion/LLVMCommon/ConversionTarget.h"
#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Conversion/MathToLLVM/MathToLLVM.h"
#include "mlir/Dialect/AMDGPU/Utils/Chipset.h"
#include "mlir/Transforms/DialectConversion.h"

using namespace mlir;
using namespace mlir::cdna;

/// A memref is passed as one pointer if that says all about every memref of the
/// module, and else as MLIR's descriptor.
static bool canPassBarePointers(gpu::GPUModuleOp Module) {
  return llvm::all_of(Module.getOps<FunctionOpInterface>(), [](auto Func) {
    return llvm::all_of(Func.getArgumentTypes(), [](Type T) {
      auto MemRef = dyn_cast<MemRefType>(T);
      return MemRef ? MemRef.hasStaticShape() && MemRef.getLayout().isIdentity()
                    : !isa<BaseMemRefType>(T);
    });
  });
}

static LogicalResult convert(gpu::GPUModuleOp Module, amdgpu::Chipset Chipset) {
  MLIRContext *Context = Module.getContext();
  LowerToLLVMOptions Options(Context,
                             DataLayout(cast<DataLayoutOpInterface>(*Module)));
  // What the conversion needs of the layout: that the stack is address space 5.
  Options.dataLayout = llvm::DataLayout("A5");
  Options.useBarePtrCallConv = canPassBarePointers(Module);
  LLVMTypeConverter Converter(Context, Options);
  amdgpu::populateCommonGPUTypeAndAttributeConversions(Converter);

  LLVMConversionTarget Target(*Context);
  Target.addLegalDialect<ROCDL::ROCDLDialect>();
  Target.addIllegalDialect<gpu::GPUDialect>();
  Target.addLegalOp<gpu::GPUModuleOp>();
  RewritePatternSet Patterns(Context);
  populateConversionTargetFromOperation(Module, Target, Converter, Patterns);
  populateAMDGPUToROCDLConversionPatterns(Converter, Patterns, Chipset);
  populateGpuToROCDLConversionPatterns(Converter, Patterns,
                                       gpu::amd::Runtime::Unknown, Chipset);
  populateMathToLLVMConversionPatterns(
      Converter, Patterns, /*approximateLog1p=*/true, /*benefit=*/2);
  if (failed(applyPartialConversion(Module, Target, std::move(Patterns))))
    return failure();

  for (auto Func : Module.getOps<LLVM::LLVMFuncOp>())
    if (auto Block = Func->getAttrOfType<DenseI32ArrayAttr>(
            "rocdl.reqd_work_group_size"))
      Func->setAttr(
          "rocdl.flat_work_group_size",
          StringAttr::get(
              Context,
              llvm::formatv("{0},{0}", llvm::product_of(Block.asArrayRef()))));
  return success();
}

LogicalResult cdna::convertToRocdl(ModuleOp Module, const Options &Opts) {
  for (auto Home : Module.getOps<gpu::GPUModuleOp>())
    if (failed(convert(Home, *amdgpu::Chipset::parse(Opts.Target.Name))))
      return failure();
  return success();
}
