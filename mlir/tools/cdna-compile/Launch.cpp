//===- Launch.cpp - The launch description --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Launch.h"
#include "CDNA/Passes.h"
#include "CDNA/Signature.h"
#include "CDNA/Tiling.h"

using namespace mlir;
using namespace mlir::cdna;
namespace json = llvm::json;

template <typename T> static std::string print(T Thing) {
  return llvm::formatv("{0}", Thing);
}

/// A formula that reads the same in Python and, with `//` for division, in C.
static std::string formula(AffineExpr E) {
  auto Binary = dyn_cast<AffineBinaryOpExpr>(E);
  if (!Binary)
    return print(E);
  auto Factor = [](AffineExpr Part) {
    return Part.getKind() == AffineExprKind::Add ? "(" + formula(Part) + ")"
                                                 : formula(Part);
  };
  if (E.getKind() == AffineExprKind::Add)
    return formula(Binary.getLHS()) + " + " + formula(Binary.getRHS());
  if (E.getKind() == AffineExprKind::Mul)
    return Factor(Binary.getLHS()) + " * " + Factor(Binary.getRHS());
  return Factor(Binary.getLHS() + (Binary.getRHS() - 1)) + " // " +
         formula(Binary.getRHS());
}

static json::Value sizeValue(AffineExpr E) {
  if (std::optional<int64_t> Constant = constantOf(E))
    return *Constant;
  return formula(E);
}

static json::Array sizeList(ArrayRef<AffineExpr> Sizes) {
  return json::Array(llvm::map_range(Sizes, sizeValue));
}

static void describeArguments(json::OStream &J, const Signature &Call) {
  unsigned NumResults = 0;
  for (auto [I, P] : llvm::enumerate(Call.Parameters)) {
    if (!P.kernelType())
      continue;
    J.objectBegin();
    J.attribute("name",
                P.IsResult ? "result" + print(NumResults++) : "arg" + print(I));
    J.attribute("kind", P.isBuffer() ? "buffer" : "scalar");
    J.attribute("type", print(P.isBuffer() ? getElementTypeOrSelf(P.SourceType)
                                           : P.kernelType()));
    if (P.isBuffer()) {
      constexpr const char *Accesses[] = {"none", "read", "write",
                                          "read_write"};
      J.attribute("access", Accesses[P.IsRead + 2 * P.IsWritten]);
      J.attribute("shape", sizeList(P.Place.Sizes));
      J.attribute("strides", sizeList(P.Place.Strides));
      J.attribute("offset", sizeValue(P.Place.Offset));
    }
    J.objectEnd();
  }
  for (unsigned I = 0; I < Call.NumSizes; ++I)
    J.object([&] {
      J.attribute("name", "s" + print(I));
      J.attribute("kind", "size");
      J.attribute("type", "i32");
    });
}

static void describeArguments(json::OStream &J, LLVM::LLVMFuncOp Kernel) {
  for (BlockArgument Arg : Kernel.getArguments())
    J.object([&] {
      bool IsBuffer = isa<LLVM::LLVMPointerType>(Arg.getType());
      J.attribute("name", "arg" + print(Arg.getArgNumber()));
      J.attribute("kind", IsBuffer ? "buffer" : "scalar");
      if (!IsBuffer)
        J.attribute("type", print(Arg.getType()));
    });
}

static void describeLds(json::OStream &J, LLVM::LLVMFuncOp Kernel) {
  llvm::SetVector<LLVM::GlobalOp> Globals;
  SymbolTableCollection Symbols;
  Kernel.walk([&](LLVM::AddressOfOp Address) {
    LLVM::GlobalOp Global = Address.getGlobal(Symbols);
    if (Global &&
        Global.getAddrSpace() == ROCDL::ROCDLDialect::kSharedMemoryAddressSpace)
      Globals.insert(Global);
  });
  uint64_t Bytes = 0;
  bool IsDynamic = false;
  for (LLVM::GlobalOp Global : Globals) {
    uint64_t Size = DataLayout().getTypeSize(Global.getType());
    Bytes += Size;
    IsDynamic |= Size == 0;
  }
  J.attribute("lds_bytes", Bytes);
  J.attribute("dynamic_lds_bytes", IsDynamic ? json::Value(nullptr) : 0);
}

static void describeKernel(json::OStream &J, LLVM::LLVMFuncOp Kernel) {
  auto KnownSize = [&](StringRef Name) -> json::Value {
    if (auto Size = Kernel->getAttrOfType<DenseI32ArrayAttr>(Name))
      return json::Array(Size.asArrayRef());
    return nullptr;
  };
  std::optional<Signature> Call = Signature::of(Kernel);
  J.attribute("symbol", json::fixUTF8(Kernel.getName()));
  J.attribute("grid",
              Call ? sizeList(Call->Grid) : KnownSize("gpu.known_grid_size"));
  J.attribute("block", KnownSize("rocdl.reqd_work_group_size"));
  describeLds(J, Kernel);
  J.attributeArray("arguments", [&] {
    Call ? describeArguments(J, *Call) : describeArguments(J, Kernel);
  });
  if (!Call)
    return;
  Tiling Tiles = Tiling::of(Kernel);
  J.attributeObject("tiling", [&] {
    J.attribute("tile", Tiles.tileName());
    J.attribute("waves", Tiles.wavesName());
    J.attribute("mfma", Tiles.Instruction.str());
    J.attribute("stages", Tiles.Stages);
    J.attribute("estimated_clocks", Tiles.EstimatedClocks);
  });
}

SmallVector<LLVM::LLVMFuncOp> cdna::kernelsOf(ModuleOp Lowered) {
  SmallVector<LLVM::LLVMFuncOp> Kernels;
  for (auto Home : Lowered.getOps<gpu::GPUModuleOp>())
    for (auto Func : Home.getOps<LLVM::LLVMFuncOp>())
      if (isKernel(Func) && !Func.isExternal())
        Kernels.push_back(Func);
  return Kernels;
}

std::string cdna::describeLaunches(ModuleOp Lowered, const Chip &Target) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  json::OStream J(OS, /*IndentSize=*/2);
  J.object([&] {
    J.attribute("cpu", Target.Name);
    J.attributeArray("kernels", [&] {
      for (LLVM::LLVMFuncOp Kernel : kernelsOf(Lowered))
        J.object([&] { describeKernel(J, Kernel); });
    });
  });
  return Text + "\n";
}
