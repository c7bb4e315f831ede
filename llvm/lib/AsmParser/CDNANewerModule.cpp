//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Replaces the intrinsics, module flags and metadata of newer IR by LLVM 22's
/// equivalents, and refuses the intrinsics that have none. Left alone, those
/// would be compiled as calls to undefined functions.
///
/// The module has not been verified, so accessors that assume valid IR must not
/// be used here.
///
//===----------------------------------------------------------------------===//

#include "CDNANewerIR.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/AutoUpgrade.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/CDNAAttributes.h"

using namespace llvm;
using namespace llvm::cdna;

/// A reduction is expanded element by element.
static constexpr unsigned MaxReducedElements = 1 << 16;

/// Calls an intrinsic in place of \p Old, or returns null if the types differ
/// from the intrinsic's.
static Value *callInstead(IRBuilder<> &B, CallInst &Old, Intrinsic::ID ID,
                          ArrayRef<Value *> Args) {
  SmallVector<Type *> ArgTypes, Overloads;
  for (Value *Arg : Args)
    ArgTypes.push_back(Arg->getType());
  if (!Intrinsic::getIntrinsicSignature(
          ID, FunctionType::get(Old.getType(), ArgTypes, false), Overloads))
    return nullptr;
  CallInst *New = B.CreateIntrinsic(ID, Overloads, Args);
  New->copyMetadata(Old);
  return New;
}

static Value *rename(IRBuilder<> &B, CallInst &Call, Intrinsic::ID ID) {
  return callInstead(B, Call, ID, SmallVector<Value *>(Call.args()));
}

/// The number of records may now have any width.
static Value *widenRecordCount(IRBuilder<> &B, CallInst &Call,
                               Intrinsic::ID ID) {
  SmallVector<Value *> Args(Call.args());
  if (Args.size() != 4 || !Args[2]->getType()->isIntegerTy())
    return nullptr;
  Args[2] = B.CreateZExtOrTrunc(Args[2], B.getInt64Ty());
  return callInstead(B, Call, ID, Args);
}

template <bool Signed>
static Value *expandHighProduct(IRBuilder<> &B, CallInst &Call, Intrinsic::ID) {
  Type *Ty = Call.getType();
  if (!Ty->isIntOrIntVectorTy() ||
      Ty->getScalarSizeInBits() > IntegerType::MAX_INT_BITS / 2 ||
      Call.getFunctionType() != FunctionType::get(Ty, {Ty, Ty}, false))
    return nullptr;
  Value *X = B.CreateIntCast(Call.getOperand(0), Ty->getExtendedType(), Signed);
  Value *Y = B.CreateIntCast(Call.getOperand(1), Ty->getExtendedType(), Signed);
  return B.CreateTrunc(
      B.CreateLShr(B.CreateMul(X, Y), Ty->getScalarSizeInBits()), Ty);
}

static Value *expandReduction(IRBuilder<> &B, CallInst &Call,
                              Intrinsic::ID Step) {
  if (Call.arg_size() != 1 || !Call.getType()->isFloatingPointTy())
    return nullptr;
  Value *Vector = Call.getArgOperand(0);
  auto *Ty = dyn_cast<FixedVectorType>(Vector->getType());
  if (!Ty || Ty->getElementType() != Call.getType() ||
      Ty->getNumElements() > MaxReducedElements)
    return nullptr;
  Value *Result = B.CreateExtractElement(Vector, uint64_t(0));
  for (unsigned I = 1; I < Ty->getNumElements(); ++I)
    Result = B.CreateBinaryIntrinsic(Step, Result,
                                     B.CreateExtractElement(Vector, I), &Call);
  return Result;
}

namespace {

struct Translation {
  StringLiteral Name;
  /// Returns the call's replacement, or null if its signature is unexpected.
  Value *(*Replace)(IRBuilder<> &, CallInst &, Intrinsic::ID);
  Intrinsic::ID ID = Intrinsic::not_intrinsic;

  bool isLoadToLDS() const { return Name.ends_with(".lds"); }
};

} // namespace

static constexpr Translation Translations[] = {
    {"llvm.amdgcn.load.async.to.lds", rename, Intrinsic::amdgcn_load_to_lds},
    {"llvm.amdgcn.global.load.async.lds", rename,
     Intrinsic::amdgcn_global_load_lds},
    {"llvm.amdgcn.raw.buffer.load.async.lds", rename,
     Intrinsic::amdgcn_raw_buffer_load_lds},
    {"llvm.amdgcn.raw.ptr.buffer.load.async.lds", rename,
     Intrinsic::amdgcn_raw_ptr_buffer_load_lds},
    {"llvm.amdgcn.struct.buffer.load.async.lds", rename,
     Intrinsic::amdgcn_struct_buffer_load_lds},
    {"llvm.amdgcn.struct.ptr.buffer.load.async.lds", rename,
     Intrinsic::amdgcn_struct_ptr_buffer_load_lds},
    {"llvm.amdgcn.make.buffer.rsrc", widenRecordCount,
     Intrinsic::amdgcn_make_buffer_rsrc},
    {"llvm.smulh", expandHighProduct<true>},
    {"llvm.umulh", expandHighProduct<false>},
    {"llvm.vector.reduce.fmaximumnum", expandReduction, Intrinsic::maximumnum},
    {"llvm.vector.reduce.fminimumnum", expandReduction, Intrinsic::minimumnum},
};

static const Translation *findTranslation(StringRef Name) {
  for (const Translation &T : Translations) {
    StringRef Suffix = Name;
    if (!Suffix.consume_front(T.Name) || (!Suffix.empty() && Suffix[0] != '.'))
      continue;
    // LLVM 22 has this one too, overloaded on its pointers alone.
    if (T.ID == Intrinsic::amdgcn_make_buffer_rsrc && !Suffix.contains(".i"))
      return nullptr;
    return &T;
  }
  return nullptr;
}

static bool isAsyncMarkOrWait(StringRef Name) {
  return Name == AsyncMarkName || Name == AsyncWaitName;
}

bool cdna::isTranslatedIntrinsic(StringRef Name) {
  return isAsyncMarkOrWait(Name) || findTranslation(Name);
}

/// A wait has a count, and both may have a mask of stages.
static bool hasAsyncSignature(const CallInst &Call, StringRef Name) {
  unsigned Required = Name == AsyncWaitName;
  return Call.getType()->isVoidTy() && Call.arg_size() >= Required &&
         Call.arg_size() <= Required + 1 &&
         all_of(Call.args(), IsaPred<ConstantInt>);
}

/// Whether the intrinsic is a transfer of gfx1250's, which vmcnt ignores.
static bool hasOwnAsyncCounter(const Function &F) {
  StringRef Name = F.getName();
  return Name.starts_with("llvm.amdgcn.") && !F.use_empty() &&
         (Name.contains(".async.to.lds.b") ||
          Name.contains(".async.from.lds") || Name.contains(".tensor."));
}

/// Whether every write to LDS from memory that can end up in \p F, even after
/// inlining, is one of \p AsyncLoads.
static bool loadsOnlyAsynchronously(Function &F,
                                    ArrayRef<CallInst *> AsyncLoads) {
  size_t Loads = 0;
  for (Instruction &I : instructions(F)) {
    auto *Call = dyn_cast<CallBase>(&I);
    if (!Call || Call->isInlineAsm())
      continue;
    if (!isa<IntrinsicInst>(Call))
      return false;
    Loads += any_of(Translations, [&](const Translation &T) {
      return T.isLoadToLDS() && T.ID == Call->getIntrinsicID();
    });
  }
  return Loads == AsyncLoads.size();
}

bool NewerIRReader::errorAtUse(const Function &Intrinsic,
                               const Twine &Message) {
  StringRef Text = Source.getBuffer();
  size_t At = Text.find(("@" + Intrinsic.getName() + "(").str());
  return error(Text.substr(At == StringRef::npos ? 0 : At),
               Message + " '" + Intrinsic.getName() + "'");
}

bool NewerIRReader::translateIntrinsics() {
  MapVector<Function *, SmallVector<CallInst *>> AsyncLoads;
  SmallVector<Function *> Newer;
  for (Function &F : *M)
    if (isTranslatedIntrinsic(F.getName()))
      Newer.push_back(&F);

  for (Function *F : Newer) {
    const Translation *T = findTranslation(F->getName());
    if (auto Other = find_if(*M, hasOwnAsyncCounter); !T && Other != M->end())
      return errorAtUse(*Other, "LLVM 22 cannot express async marks over");
    for (Use &U : make_early_inc_range(F->uses())) {
      auto *Call = dyn_cast<CallInst>(U.getUser());
      if (!Call || !Call->isCallee(&U))
        return errorAtUse(*F, "expected a call of");
      if (!T) {
        if (!hasAsyncSignature(*Call, F->getName()))
          return errorAtUse(*F, "LLVM 22 cannot express this form of");
        AsyncLoads.try_emplace(Call->getFunction());
        continue;
      }
      IRBuilder<> B(Call);
      Value *New = T->Replace(B, *Call, T->ID);
      if (!New)
        return errorAtUse(*F, "LLVM 22 cannot express this form of");
      if (T->isLoadToLDS())
        AsyncLoads[Call->getFunction()].push_back(cast<CallInst>(New));
      New->takeName(Call);
      Call->replaceAllUsesWith(New);
      Call->eraseFromParent();
    }
  }

  for (auto &[F, Loads] : AsyncLoads) {
    lowerAsyncMarks(*F, Loads);
    // Without this the back end waits for the loads as for ordinary ones, which
    // is safe but defeats prefetching.
    if (!Loads.empty() && loadsOnlyAsynchronously(*F, Loads))
      F->addFnAttr(CDNAAsyncLoadsAttribute);
  }
  for (Function *F : Newer)
    F->eraseFromParent();
  return false;
}

bool NewerIRReader::checkIntrinsics() {
  bool IsForGPU = M->getTargetTriple().isAMDGCN();
  for (Function &F : *M) {
    if (!F.isIntrinsic() || F.use_empty())
      continue;
    SmallVector<Type *> Overloads;
    if (F.getIntrinsicID() == Intrinsic::not_intrinsic) {
      if (IsNewer || IsForGPU)
        return errorAtUse(F, "LLVM 22 cannot express the intrinsic");
    } else if (IsNewer && !Intrinsic::getIntrinsicSignature(&F, Overloads)) {
      return errorAtUse(F, "LLVM 22 cannot express this form of");
    }
  }
  return false;
}

/// Module::getModuleFlag crashes on flags that the verifier would reject.
static ConstantInt *integerFlag(const Module &M, const Twine &Name) {
  if (const NamedMDNode *Flags = M.getModuleFlagsMetadata())
    for (const MDNode *Flag : Flags->operands())
      if (Flag->getNumOperands() == 3 && Flag->getOperand(1) &&
          Flag->getOperand(1).equalsStr(Name.str()))
        return mdconst::dyn_extract_or_null<ConstantInt>(Flag->getOperand(2));
  return nullptr;
}

/// These subtarget features have become module flags.
static void translateModuleFlags(Module &M) {
  SmallVector<std::string> Features;
  for (StringRef Name : {"sramecc", "xnack"})
    if (ConstantInt *On = integerFlag(M, "amdgpu." + Name))
      Features.push_back(((On->isZero() ? "-" : "+") + Name).str());
  if (ConstantInt *Mode = integerFlag(M, "amdgpu.buffer.oob.mode");
      Mode && Mode->isOne())
    Features.push_back("+relaxed-buffer-oob-mode");

  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    for (const std::string &Feature : Features) {
      StringRef Old = F.getFnAttribute("target-features").getValueAsString();
      if (!is_contained(split(Old, ','), Feature))
        F.addFnAttr("target-features",
                    Old.empty() ? Feature : (Old + "," + Feature).str());
    }
  }
}

/// A domain of alias scopes now says whether they are disjoint. Forgetting that
/// only makes more accesses alias.
static void translateScopeDomains(const Metadata *List,
                                  DenseMap<MDNode *, MDNode *> &Domains) {
  const auto *Scopes = dyn_cast_or_null<MDNode>(List);
  if (!Scopes)
    return;
  for (Metadata *Operand : Scopes->operands()) {
    auto *Scope = dyn_cast_or_null<MDNode>(Operand);
    if (!Scope || Scope->getNumOperands() < 2)
      continue;
    auto *Domain = dyn_cast_or_null<MDNode>(Scope->getOperand(1));
    if (!Domain || Domain->getNumOperands() < 2 ||
        !isa_and_nonnull<ConstantAsMetadata>(Domain->getOperand(1)))
      continue;
    MDNode *&New = Domains[Domain];
    if (!New) {
      New = MDNode::getDistinct(Domain->getContext(), {nullptr});
      New->replaceOperandWith(0, New);
    }
    Scope->replaceOperandWith(1, New);
  }
}

static void translateInstructions(Module &M) {
  DenseMap<MDNode *, MDNode *> Domains;
  for (Function &F : M) {
    bool Flatten = F.hasFnAttribute("flatten");
    for (Instruction &I : instructions(F)) {
      translateScopeDomains(I.getMetadata(LLVMContext::MD_alias_scope),
                            Domains);
      translateScopeDomains(I.getMetadata(LLVMContext::MD_noalias), Domains);
      if (isa<NoAliasScopeDeclInst>(I))
        if (auto *List = dyn_cast<MetadataAsValue>(I.getOperand(0)))
          translateScopeDomains(List->getMetadata(), Domains);
      auto *Call = dyn_cast<CallBase>(&I);
      if (Flatten && Call && !isa<IntrinsicInst>(Call) && !Call->isNoInline())
        Call->addFnAttr(Attribute::AlwaysInline);
    }
  }
}

/// Unlike DebugInfoFinder, this assumes nothing of nodes not yet verified.
static SmallVector<DISubprogram *> findSubprograms(Module &M) {
  SetVector<MDNode *> Nodes;
  auto Add = [&](Metadata *Operand) {
    if (auto *Node = dyn_cast_or_null<MDNode>(Operand))
      Nodes.insert(Node);
  };
  for (Function &F : M) {
    Add(F.getMetadata(LLVMContext::MD_dbg));
    for (Instruction &I : instructions(F))
      Add(I.getDebugLoc().getAsMDNode());
  }
  for (GlobalVariable &Variable : M.globals())
    Add(Variable.getMetadata(LLVMContext::MD_dbg));
  SmallVector<DISubprogram *> Subprograms;
  for (size_t I = 0; I < Nodes.size(); ++I) {
    for_each(Nodes[I]->operands(), Add);
    if (auto *Subprogram = dyn_cast<DISubprogram>(Nodes[I]))
      Subprograms.push_back(Subprogram);
  }
  return Subprograms;
}

/// A function's static variables and local types have moved from the lists of
/// its compile unit to its own. The verifier would discard all debug info.
static void translateRetainedNodes(Module &M) {
  MapVector<DICompileUnit *, SmallVector<Metadata *>> Statics;
  for (DISubprogram *Subprogram : findSubprograms(M)) {
    auto *Unit = dyn_cast_or_null<DICompileUnit>(Subprogram->getRawUnit());
    auto *Nodes = dyn_cast_or_null<MDTuple>(Subprogram->getRawRetainedNodes());
    if (!Unit || !Nodes)
      continue;
    SmallVector<Metadata *> Kept;
    for (Metadata *Node : Nodes->operands())
      if (isa_and_nonnull<DIGlobalVariableExpression>(Node))
        Statics[Unit].push_back(Node);
      else if (!isa_and_nonnull<DIType>(Node))
        Kept.push_back(Node);
    if (Kept.size() != Nodes->getNumOperands())
      Subprogram->replaceRetainedNodes(MDTuple::get(M.getContext(), Kept));
  }
  for (auto &[Unit, Globals] : Statics) {
    if (auto *Old = dyn_cast_or_null<MDTuple>(Unit->getRawGlobalVariables()))
      Globals.insert(Globals.begin(), Old->op_begin(), Old->op_end());
    Unit->replaceGlobalVariables(MDTuple::get(M.getContext(), Globals));
  }
}

bool NewerIRReader::translateModule(bool UpgradeDebugInfo) {
  if (!M)
    return false;
  if ((IsNewer && translateIntrinsics()) || checkIntrinsics())
    return true;
  translateModuleFlags(*M);
  if (IsNewer) {
    translateInstructions(*M);
    translateRetainedNodes(*M);
  }
  if (UpgradeDebugInfo)
    llvm::UpgradeDebugInfo(*M);
  return false;
}
