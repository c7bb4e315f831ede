//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Makes quantised operands cheaper to unpack.
///
/// Front ends turn a 4- or 8-bit integer into a float in many ways: shifts,
/// masks, a bias, and for bf16 a rounding that never rounds. So no pattern is
/// matched. A value that depends on one byte alone is computed for all 256
/// values of the byte, and if it always equals the number in some of those
/// bits, an extraction and a conversion replace it.
///
//===----------------------------------------------------------------------===//

#include "CDNASimplify.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"
#include <map>

using namespace llvm;
using namespace llvm::PatternMatch;

static constexpr unsigned ByteBits = 8, DwordBits = 32, ByteValues = 256;

namespace {

/// Where some bits start in an integer, or in a vector of them.
struct Place {
  Value *In = nullptr;
  unsigned Bit = 0;

  bool operator==(Place Other) const {
    return In == Other.In && Bit == Other.Bit;
  }
};

/// A scalar that depends on one byte alone, or on none.
struct ByteFunction {
  Place Byte;
  /// A vector of its value for each value of the byte; null if it is unknown.
  Constant *Table = nullptr;
};

/// The number in some bits of a byte.
struct Field {
  enum Kind { Unsigned, Signed, Biased };
  unsigned First, Width;
  Kind Encoding;
};

class Tabulator {
  const DataLayout &DL;
  Constant *Identity;
  DenseMap<std::pair<Value *, unsigned>, ByteFunction> Known;
  /// Most elements of a tile are the same function, of other bytes.
  std::map<std::tuple<unsigned, Type *, SmallVector<Constant *, 3>>, Constant *>
      Folded;
  DenseMap<Constant *, std::optional<Field>> Fields;

  Constant *fold(Instruction &I, const SmallVector<Constant *, 3> &Tables);
  ByteFunction combine(Instruction &I, unsigned Lane, unsigned Depth);
  ByteFunction compute(Value *V, unsigned Lane, unsigned Depth);

public:
  explicit Tabulator(Function &F)
      : DL(F.getDataLayout()),
        Identity(ConstantDataVector::get(
            F.getContext(), to_vector_of<uint8_t>(seq(ByteValues)))) {}

  ByteFunction of(Value *V, unsigned Lane, unsigned Depth = 0);
  /// The field whose number is each of the floats in \p Table, if any.
  std::optional<Field> fieldOf(Constant *Table);
};

} // namespace

/// Whether \p Bytes is a vector that may be read in dwords. One that is put
/// together from smaller parts may have a poisoned one, which would spread.
static bool isWholeDwords(Value *Bytes) {
  unsigned Bits = Bytes->getType()->getPrimitiveSizeInBits();
  match(Bytes, m_BitCast(m_Value(Bytes)));
  return Bits % DwordBits == 0 &&
         (isa<LoadInst, CallInst>(Bytes) ||
          Bytes->getType()->getScalarSizeInBits() >= DwordBits);
}

/// Where the byte \p V is, if it comes from such a vector.
static Place placeOfByte(Value *V) {
  Value *Vector = nullptr;
  uint64_t Lane = 0;
  if (match(V, m_ExtractElt(m_Value(Vector), m_ConstantInt(Lane))) &&
      isWholeDwords(Vector) &&
      Lane < Vector->getType()->getPrimitiveSizeInBits() / ByteBits)
    return {Vector, unsigned(Lane) * ByteBits};
  return {};
}

/// The dword that holds \p P; a shorter value is extended.
static Value *dwordAt(IRBuilderBase &B, Place P) {
  unsigned Bits = P.In->getType()->getPrimitiveSizeInBits();
  if (Bits <= DwordBits)
    return B.CreateZExt(B.CreateBitCast(P.In, B.getIntNTy(Bits)),
                        B.getInt32Ty());
  return B.CreateExtractElement(
      B.CreateBitCast(P.In,
                      FixedVectorType::get(B.getInt32Ty(), Bits / DwordBits)),
      P.Bit / DwordBits);
}

bool cdna::joinBytePhis(Function &F) {
  SmallVector<WeakTrackingVH> Replaced;
  for (BasicBlock &BB : F) {
    std::map<SmallVector<std::pair<Value *, unsigned>, 2>, Value *> Joined;
    for (PHINode &Phi : BB.phis()) {
      if (!Phi.getType()->isIntegerTy(ByteBits) || pred_empty(&BB))
        continue;
      SmallVector<Place, 2> Bytes;
      SmallVector<std::pair<Value *, unsigned>, 2> Dwords;
      for (BasicBlock *Pred : predecessors(&BB)) {
        Place P = placeOfByte(Phi.getIncomingValueForBlock(Pred));
        Bytes.push_back(P);
        Dwords.emplace_back(P.In, P.Bit / DwordBits);
      }
      unsigned Shift = Bytes[0].Bit % DwordBits;
      if (any_of(Bytes,
                 [&](Place P) { return !P.In || P.Bit % DwordBits != Shift; }))
        continue;

      IRBuilder<> B(&BB, BB.begin());
      Value *&Vector = Joined[Dwords];
      if (!Vector) {
        PHINode *Whole = B.CreatePHI(B.getInt32Ty(), Bytes.size());
        for (auto [Pred, P] : zip(predecessors(&BB), Bytes)) {
          B.SetInsertPoint(Pred->getTerminator());
          // A switch may come here twice.
          Whole->addIncoming(is_contained(Whole->blocks(), Pred)
                                 ? Whole->getIncomingValueForBlock(Pred)
                                 : dwordAt(B, P),
                             Pred);
        }
        B.SetInsertPoint(BB.getFirstInsertionPt());
        Vector = B.CreateBitCast(
            Whole, FixedVectorType::get(Phi.getType(), DwordBits / ByteBits));
      }
      B.SetInsertPoint(cast<Instruction>(Vector)->getNextNode());
      Phi.replaceAllUsesWith(B.CreateExtractElement(Vector, Shift / ByteBits));
      Replaced.emplace_back(&Phi);
    }
  }
  return RecursivelyDeleteTriviallyDeadInstructionsPermissive(Replaced);
}

/// Whether the hardware is sure to agree with LLVM's folding on \p Table.
static bool isPlain(Constant *Table) {
  return !Table->getType()->isFPOrFPVectorTy() ||
         match(Table, m_CheckedFp([](const APFloat &X) {
                 return X.isNormal() || X.isZero();
               }));
}

/// Whether \p I gives the same bits whatever becomes of its neighbours.
static bool standsAlone(Instruction &I) {
  if (isa<FPMathOperator>(I) && I.hasAllowReassoc())
    return false;
  // Multiplications fuse with additions, and so does `(x + 1) * y`.
  if (is_contained({Instruction::FAdd, Instruction::FSub}, I.getOpcode()))
    return none_of(I.operand_values(), [](Value *V) {
      return match(V, m_CombineOr(m_SpecificFP(1), m_SpecificFP(-1)));
    });
  return isa<CastInst, CmpInst, SelectInst>(I) ||
         (isa<BinaryOperator>(I) && I.getType()->isIntOrIntVectorTy());
}

Constant *Tabulator::fold(Instruction &I,
                          const SmallVector<Constant *, 3> &Tables) {
  auto *Compare = dyn_cast<CmpInst>(&I);
  Type *Result = FixedVectorType::get(I.getType()->getScalarType(), ByteValues);
  unsigned Operation = Compare
                           ? Instruction::OtherOpsEnd + Compare->getPredicate()
                           : I.getOpcode();
  auto [It, New] = Folded.try_emplace({Operation, Result, Tables});
  Constant *&Table = It->second;
  if (!New || (!isa<SelectInst>(I) && !all_of(Tables, isPlain)))
    return Table;
  if (Compare)
    Table = ConstantFoldCompareInstOperands(Compare->getPredicate(), Tables[0],
                                            Tables[1], DL);
  else if (isa<CastInst>(I))
    Table = ConstantFoldCastOperand(I.getOpcode(), Tables[0], Result, DL);
  else if (isa<SelectInst>(I))
    Table = ConstantFoldSelectInstruction(Tables[0], Tables[1], Tables[2]);
  else
    Table =
        ConstantFoldBinaryOpOperands(I.getOpcode(), Tables[0], Tables[1], DL);
  if (Table && !isPlain(Table))
    Table = nullptr;
  return Table;
}

ByteFunction Tabulator::combine(Instruction &I, unsigned Lane, unsigned Depth) {
  if (!standsAlone(I) ||
      (isa<BitCastInst>(I) &&
       I.getType()->getScalarSizeInBits() !=
           I.getOperand(0)->getType()->getScalarSizeInBits()))
    return {};
  Place Byte;
  SmallVector<Constant *, 3> Tables;
  for (Value *Operand : I.operand_values()) {
    ByteFunction Input =
        of(Operand, Operand->getType()->isVectorTy() ? Lane : 0, Depth);
    if (!Input.Table || (Byte.In && Input.Byte.In && !(Byte == Input.Byte)))
      return {};
    Byte = Input.Byte.In ? Input.Byte : Byte;
    Tables.push_back(Input.Table);
  }
  return {Byte, fold(I, Tables)};
}

ByteFunction Tabulator::compute(Value *V, unsigned Lane, unsigned Depth) {
  if (V->getType()->isVectorTy())
    if (Value *Element = findScalarElement(V, Lane))
      return of(Element, 0, Depth);
  if (isa<ConstantInt, ConstantFP>(V))
    return {{},
            ConstantVector::getSplat(ElementCount::getFixed(ByteValues),
                                     cast<Constant>(V))};
  auto *I = dyn_cast<Instruction>(V);
  if (!I)
    return {};

  Value *Source = nullptr;
  uint64_t Position = 0;
  if (match(I, m_ExtractElt(m_Value(Source), m_ConstantInt(Position))))
    if (auto *Vector = cast<FixedVectorType>(Source->getType());
        Position < Vector->getNumElements())
      if (ByteFunction Element = of(Source, Position, Depth); Element.Table)
        return Element;
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(I)) {
    int From = Shuffle->getMaskValue(Lane);
    int Size = int(
        cast<FixedVectorType>(I->getOperand(0)->getType())->getNumElements());
    return From < 0 ? ByteFunction()
                    : of(I->getOperand(From / Size), From % Size, Depth);
  }
  if (ByteFunction Combined = combine(*I, Lane, Depth); Combined.Table)
    return Combined;

  // It starts here: as a byte, or as a few bits of a dword.
  Type *T = I->getType();
  if (T->isIntegerTy(ByteBits))
    return {{I, 0}, Identity};
  if (T->isIntOrIntVectorTy(ByteBits) && isWholeDwords(I))
    return {{I, Lane * ByteBits}, Identity};
  const APInt *Mask = nullptr;
  if (!T->isIntegerTy(DwordBits) ||
      !match(I, m_And(m_Value(Source), m_APInt(Mask))) || Mask->uge(ByteValues))
    return {};
  if (Value *Whole = nullptr;
      match(Source, m_Shr(m_Value(Whole), m_ConstantInt(Position))) &&
      Position + Mask->getActiveBits() <= DwordBits)
    Source = Whole;
  else
    Position = 0;
  auto *Dwords = FixedVectorType::get(T, ByteValues);
  return {{Source, unsigned(Position)},
          fold(*I, {ConstantFoldIntegerCast(Identity, Dwords, false, DL),
                    ConstantInt::get(Dwords, *Mask)})};
}

ByteFunction Tabulator::of(Value *V, unsigned Lane, unsigned Depth) {
  constexpr unsigned MaxDepth = 24;
  if (auto It = Known.find({V, Lane}); It != Known.end())
    return It->second;
  ByteFunction Result;
  if (Depth != MaxDepth && !V->getType()->isScalableTy())
    Result = compute(V, Lane, Depth + 1);
  return Known[{V, Lane}] = Result;
}

static int numberIn(Field F, unsigned Byte) {
  unsigned Bits = Byte >> F.First & maskTrailingOnes<unsigned>(F.Width);
  return F.Encoding == Field::Signed   ? SignExtend32(Bits, F.Width)
         : F.Encoding == Field::Biased ? int(Bits) - (1 << (F.Width - 1))
                                       : int(Bits);
}

std::optional<Field> Tabulator::fieldOf(Constant *Table) {
  auto [It, New] = Fields.try_emplace(Table);
  Type *Float = Table->getType()->getScalarType();
  auto Holds = [&](Field F) {
    return all_of(seq(ByteValues), [&](unsigned Byte) {
      return Table->getAggregateElement(Byte) ==
             ConstantFP::get(Float, numberIn(F, Byte));
    });
  };
  for (unsigned Width = 2; New && Width <= ByteBits; ++Width)
    for (unsigned First : seq_inclusive(0u, ByteBits - Width))
      for (Field::Kind K : {Field::Unsigned, Field::Signed, Field::Biased})
        if (Holds({First, Width, K}))
          return It->second = Field{First, Width, K};
  return It->second;
}

/// Every such number is exact in each of the float types.
static Value *convert(IRBuilderBase &B, Place Byte, Field F, Type *Float) {
  Value *Dword = dwordAt(B, Byte);
  unsigned First = Byte.Bit % DwordBits + F.First;
  if (F.Encoding == Field::Biased) {
    // The sign bits of its neighbours flip too, so that they share this.
    uint64_t Signs = 0;
    for (unsigned Bit = First % F.Width; Bit < DwordBits; Bit += F.Width)
      Signs |= uint64_t(1) << (Bit + F.Width - 1);
    Dword = B.CreateXor(Dword, Lo_32(Signs));
  }
  bool IsUnsigned = F.Encoding == Field::Unsigned;
  Value *Number = B.CreateIntrinsic(
      B.getInt32Ty(),
      IsUnsigned ? Intrinsic::amdgcn_ubfe : Intrinsic::amdgcn_sbfe,
      {Dword, B.getInt32(First), B.getInt32(F.Width)});
  auto Opcode = IsUnsigned ? Instruction::UIToFP : Instruction::SIToFP;
  if (Float->isHalfTy())
    return B.CreateCast(Opcode, B.CreateTrunc(Number, B.getInt16Ty()), Float);
  Value *Single = B.CreateCast(Opcode, Number, B.getFloatTy());
  if (Float->isFloatTy())
    return Single;
  Value *Halves = B.CreateBitCast(Single, FixedVectorType::get(Float, 2));
  return B.CreateExtractElement(Halves, 1);
}

/// A direct computation of \p I, if each of its lanes is the number in a field.
static Value *convertDirectly(Tabulator &Tables, Instruction &I) {
  auto *Vector = dyn_cast<FixedVectorType>(I.getType());
  SmallVector<std::pair<Place, Field>, 4> Lanes;
  for (unsigned Lane : seq(Vector ? Vector->getNumElements() : 1)) {
    ByteFunction Element = Tables.of(&I, Lane);
    if (!Element.Table || !Element.Byte.In)
      return nullptr;
    std::optional<Field> F = Tables.fieldOf(Element.Table);
    if (!F)
      return nullptr;
    Lanes.emplace_back(Element.Byte, *F);
  }
  IRBuilder<> B(&I);
  Value *Result = PoisonValue::get(I.getType());
  for (auto [Lane, Source] : enumerate(Lanes)) {
    Value *Element =
        convert(B, Source.first, Source.second, I.getType()->getScalarType());
    Result = Vector ? B.CreateInsertElement(Result, Element, Lane) : Element;
  }
  return Result;
}

bool cdna::convertFieldsDirectly(Function &F) {
  // Only what follows a conversion of an integer can be one.
  SmallSetVector<Instruction *, 32> Reached;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *BB)
      if (isa<SIToFPInst, UIToFPInst>(I) ||
          ((standsAlone(I) ||
            isa<InsertElementInst, ExtractElementInst, ShuffleVectorInst>(I)) &&
           any_of(I.operand_values(), [&](Value *V) {
             return Reached.contains(dyn_cast<Instruction>(V));
           })))
        Reached.insert(&I);

  Tabulator Tables(F);
  SmallVector<std::pair<Instruction *, Value *>> Direct;
  for (Instruction *I : Reached)
    if (Type *T = I->getType()->getScalarType();
        (T->isFloatTy() || T->is16bitFPTy()) && standsAlone(*I))
      if (Value *V = convertDirectly(Tables, *I))
        Direct.emplace_back(I, V);

  SmallVector<WeakTrackingVH> Replaced;
  for (auto [I, V] : Direct) {
    I->replaceAllUsesWith(V);
    Replaced.emplace_back(I);
  }
  return RecursivelyDeleteTriviallyDeadInstructionsPermissive(Replaced);
}
