//===- LegalizeMfmas.cpp - Give every MFMA the types of its instruction ---===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Upstream counts an amdgpu.mfma's elements but not its dimensions, and does
// not check a rocdl.mfma at all; both then crash in translation. Here an
// operand or result with the right elements in another shape is flattened, and
// any other mismatch is an error.
//
//===----------------------------------------------------------------------===//

#include "Emitter.h"
#include "Passes.h"
#include "mlir/Target/LLVMIR/TypeFromLLVM.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/LLVMContext.h"

using namespace mlir;
using namespace mlir::cdna;

using Path = SmallVector<int64_t>;

/// Calls \p Visit on each innermost member of nested arrays, in order.
static void forEachMember(Type T, Path &At, function_ref<void(Type)> Visit) {
  auto Array = dyn_cast<LLVM::LLVMArrayType>(T);
  if (!Array)
    return Visit(T);
  for (At.push_back(0); At.back() < int64_t(Array.getNumElements());
       ++At.back())
    forEachMember(Array.getElementType(), At, Visit);
  At.pop_back();
}

/// The one-dimensional vector with the elements of \p T, or \p T itself.
static Type flatType(Type T) {
  constexpr uint64_t MaxElements = 1024;
  Type Inner = T;
  uint64_t Count = 1;
  while (auto Array = dyn_cast<LLVM::LLVMArrayType>(Inner)) {
    Count = llvm::SaturatingMultiply(Count, Array.getNumElements());
    Inner = Array.getElementType();
  }
  if (auto Vector = dyn_cast<VectorType>(Inner))
    Count = llvm::SaturatingMultiply<uint64_t>(Count, Vector.getNumElements());
  else if (Inner == T || !Inner.isIntOrFloat())
    return T;
  if (Count == 0 || Count > MaxElements)
    return T;
  return VectorType::get(Count, getElementTypeOrSelf(Inner));
}

static Value flatten(Emitter &B, Value V) {
  Type Flat = flatType(V.getType());
  if (Flat == V.getType())
    return V;
  if (isa<VectorType>(V.getType()))
    return vector::ShapeCastOp::create(B, cast<VectorType>(Flat), V);
  SmallVector<Value> Elements;
  Path At;
  forEachMember(V.getType(), At, [&](Type T) {
    Value Member = LLVM::ExtractValueOp::create(B, V, At);
    if (isa<VectorType>(T))
      llvm::append_range(Elements,
                         vector::ToElementsOp::create(B, Member).getResults());
    else
      Elements.push_back(Member);
  });
  return vector::FromElementsOp::create(B, Flat, Elements);
}

static Value unflatten(Emitter &B, Value Flat, Type To) {
  if (auto Vector = dyn_cast<VectorType>(To))
    return vector::ShapeCastOp::create(B, Vector, Flat);
  ValueRange Elements = vector::ToElementsOp::create(B, Flat).getResults();
  Value Result = LLVM::PoisonOp::create(B, To);
  Path At;
  forEachMember(To, At, [&](Type T) {
    auto Vector = dyn_cast<VectorType>(T);
    size_t Count = Vector ? Vector.getNumElements() : 1;
    Value Member =
        Vector
            ? vector::FromElementsOp::create(B, T, Elements.take_front(Count))
            : Elements.front();
    Elements = Elements.drop_front(Count);
    Result = LLVM::InsertValueOp::create(B, Result, Member, At);
  });
  return Result;
}

static void flattenTypes(Operation *Op) {
  Emitter B(Op);
  for (OpOperand &Operand : Op->getOpOperands())
    Operand.set(flatten(B, Operand.get()));
  Value Result = Op->getResult(0);
  Type Shaped = Result.getType();
  if (flatType(Shaped) == Shaped)
    return;
  auto Uses = llvm::to_vector(llvm::make_pointer_range(Result.getUses()));
  Result.setType(flatType(Shaped));
  B.setInsertionPointAfter(Op);
  Value Restored = unflatten(B, Result, Shaped);
  for (OpOperand *Use : Uses)
    Use->set(Restored);
}

std::string cdna::intrinsicNameOf(Operation *Op) {
  std::string Name = ("llvm.amdgcn." + Op->getName().stripDialect()).str();
  llvm::replace(Name, '_', '.');
  return Name;
}

/// Compares a rocdl operation with its intrinsic.
static LogicalResult checkSignature(Operation *Op) {
  llvm::LLVMContext Context;
  LLVM::TypeFromLLVMIRTranslator Translator(*Op->getContext());
  llvm::Intrinsic::ID Id =
      llvm::Intrinsic::lookupIntrinsicID(intrinsicNameOf(Op));
  // The scaled forms take four to eight words for each factor.
  SmallVector<llvm::Type *> Overloads;
  for (unsigned I = 0; llvm::Intrinsic::isOverloaded(Id) && I < 2; ++I) {
    auto Given = dyn_cast<VectorType>(I < Op->getNumOperands()
                                          ? Op->getOperand(I).getType()
                                          : Op->getResult(0).getType());
    int64_t Words = Given ? Given.getNumElements() : 8;
    Overloads.push_back(llvm::FixedVectorType::get(
        llvm::Type::getInt32Ty(Context), Words == 4 || Words == 6 ? Words : 8));
  }
  llvm::FunctionType *Wanted = llvm::Intrinsic::getType(Context, Id, Overloads);
  if (Op->getNumOperands() != Wanted->getNumParams())
    return Op->emitOpError("takes ")
           << Wanted->getNumParams() << " operands, but has "
           << Op->getNumOperands();
  llvm::AttributeList Attrs =
      llvm::Intrinsic::getAttributes(Context, Id, Wanted);
  for (auto [I, Operand] : llvm::enumerate(Op->getOperands())) {
    Type Expected = Translator.translateType(Wanted->getParamType(I));
    if (flatType(Operand.getType()) != Expected)
      return Op->emitOpError("operand ")
             << I << " must have the elements of " << Expected
             << ", but has type " << Operand.getType();
    if (Attrs.hasParamAttr(I, llvm::Attribute::ImmArg) &&
        !matchPattern(Operand, m_Constant()))
      return Op->emitOpError("operand ") << I << " must be a constant";
  }
  Type Expected = Translator.translateType(Wanted->getReturnType());
  if (flatType(Op->getResult(0).getType()) != Expected)
    return Op->emitOpError("result must have the elements of ")
           << Expected << ", but has type " << Op->getResult(0).getType();
  return success();
}

static bool isMfma(Operation *Op) {
  return isa_and_present<amdgpu::AMDGPUDialect, ROCDL::ROCDLDialect>(
             Op->getDialect()) &&
         Op->getName().getStringRef().contains("mfma");
}

LogicalResult cdna::checkMfmas(Operation *Root) {
  // One check serves all that share a name and types, unless an immediate
  // differs.
  Operation *Checked = nullptr;
  WalkResult Walk = Root->walk([&](Operation *Op) -> WalkResult {
    if (!isMfma(Op) || !isa<ROCDL::ROCDLDialect>(Op->getDialect()))
      return success();
    if (Checked && Checked->getName() == Op->getName() &&
        Checked->getResultTypes() == Op->getResultTypes() &&
        Checked->getOperandTypes() == Op->getOperandTypes() &&
        Checked->getOperands().drop_front(3) == Op->getOperands().drop_front(3))
      return success();
    Checked = Op;
    return checkSignature(Op);
  });
  return failure(Walk.wasInterrupted());
}

LogicalResult cdna::legalizeMfmas(ModuleOp Module, const Options &) {
  if (failed(checkMfmas(Module)))
    return failure();
  Module.walk([](Operation *Op) {
    if (isMfma(Op))
      flattenTypes(Op);
  });
  return success();
}
