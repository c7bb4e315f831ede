//===- Signature.cpp - How a generated kernel is called -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Signature.h"
#include "Sizes.h"

using namespace mlir;
using namespace mlir::cdna;

static constexpr StringLiteral SignatureAttrName = "cdna.signature";

Type Parameter::kernelType() const {
  MLIRContext *Context = SourceType.getContext();
  if (isBuffer())
    return LLVM::LLVMPointerType::get(Context, /*addressSpace=*/1);
  if (SourceType.isIndex())
    return nullptr;
  if (SourceType.getIntOrFloatBitWidth() >= 32)
    return SourceType;
  if (isa<FloatType>(SourceType))
    return Float32Type::get(Context);
  return IntegerType::get(Context, 32);
}

std::optional<Signature> Signature::of(Operation *Kernel) {
  auto Dict = Kernel->getAttrOfType<DictionaryAttr>(SignatureAttrName);
  if (!Dict)
    return std::nullopt;
  Signature S;
  AffineMap Depth = Dict.getAs<AffineMapAttr>("depth").getValue();
  S.NumSizes = Depth.getNumSymbols();
  S.Depth = Depth.getResult(0);
  S.Factor = Dict.getAs<TypeAttr>("factor").getValue();
  S.Accumulator = Dict.getAs<TypeAttr>("accumulator").getValue();
  if (auto Rounding = Dict.getAs<TypeAttr>("rounding"))
    S.Rounding = Rounding.getValue();
  S.Grid = llvm::to_vector(sizesFromAttr(Dict.get("grid")));
  for (auto Entry :
       Dict.getAs<ArrayAttr>("parameters").getAsRange<DictionaryAttr>()) {
    Layout Place{sizesFromAttr(Entry.get("offset")).front(),
                 llvm::to_vector(sizesFromAttr(Entry.get("sizes"))),
                 llvm::to_vector(sizesFromAttr(Entry.get("strides")))};
    S.Parameters.push_back({Entry.getAs<TypeAttr>("type").getValue(), Place,
                            Entry.contains("result"), Entry.contains("read"),
                            Entry.contains("written")});
  }
  return S;
}

void Signature::attachTo(Operation *Kernel) const {
  Builder B(Kernel);
  auto Map = [&](ArrayRef<AffineExpr> Sizes) {
    return sizesToAttr(Sizes, NumSizes, B.getContext());
  };
  SmallVector<Attribute> Entries;
  for (const Parameter &P : Parameters) {
    NamedAttrList Entry;
    Entry.append("type", TypeAttr::get(P.SourceType));
    Entry.append("offset", Map(P.Place.Offset));
    Entry.append("sizes", Map(P.Place.Sizes));
    Entry.append("strides", Map(P.Place.Strides));
    for (auto [Name, IsSet] : {std::pair("result", P.IsResult),
                               {"read", P.IsRead},
                               {"written", P.IsWritten}})
      if (IsSet)
        Entry.append(Name, B.getUnitAttr());
    Entries.push_back(Entry.getDictionary(B.getContext()));
  }
  NamedAttrList Dict;
  Dict.append("parameters", B.getArrayAttr(Entries));
  Dict.append("depth", Map(Depth));
  Dict.append("factor", TypeAttr::get(Factor));
  Dict.append("accumulator", TypeAttr::get(Accumulator));
  if (Rounding)
    Dict.append("rounding", TypeAttr::get(Rounding));
  Dict.append("grid", Map(Grid));
  Kernel->setAttr(SignatureAttrName, Dict.getDictionary(B.getContext()));
}
