//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Packs pairs of f32 instructions, for loops that are short of issue slots.
///
//===----------------------------------------------------------------------===//

#include "CDNAPairing.h"
#include "CDNALiveness.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;
using namespace llvm::cdna;

namespace {

/// A lane of a register, or without one a constant.
struct Source {
  Register Reg;
  int64_t Value;
  bool Negated;
};

struct Arithmetic {
  MachineInstr *MI;
  unsigned PackedOpcode, Position;
  SmallVector<Source, 3> Sources;
};

class Pairer {
  const Context &C;
  MachineBasicBlock &Loop, &Preheader;
  DenseSet<Register> LiveIn;
  /// The position of the latest write to each register.
  DenseMap<Register, unsigned> Written;
  /// The pairs that hold a source in their low half, and since when.
  DenseMap<std::pair<Register, int64_t>, std::pair<Register, unsigned>> Widened;

  bool isLoose(Register Reg) const {
    return Reg && C.bank(Reg) != Bank::Scalar && C.width(Reg) == 1 &&
           C.MRI.hasOneDef(Reg) && !LiveIn.contains(Reg);
  }
  std::pair<bool, bool> rank(const Source &S) const;
  Register join(Register Low, Register High);
  bool canPair(const Arithmetic &First, const Arithmetic &Second) const;
  Register widen(const Source &S, const Arithmetic &Reader);
  void pair(const Arithmetic &First, const Arithmetic &Second);

public:
  Pairer(const Context &C, MachineBasicBlock &Loop,
         MachineBasicBlock &Preheader)
      : C(C), Loop(Loop), Preheader(Preheader) {
    Liveness(C).forEachLiveIn(
        Loop, [&](Register Reg, unsigned) { LiveIn.insert(Reg); });
  }

  unsigned sweep();
};

} // namespace

static unsigned packedOpcode(unsigned Plain) {
  switch (Plain) {
  case AMDGPU::V_ADD_F32_e32:
  case AMDGPU::V_ADD_F32_e64:
  case AMDGPU::V_SUB_F32_e32:
  case AMDGPU::V_SUB_F32_e64:
    return AMDGPU::V_PK_ADD_F32;
  case AMDGPU::V_MUL_F32_e32:
  case AMDGPU::V_MUL_F32_e64:
    return AMDGPU::V_PK_MUL_F32;
  case AMDGPU::V_FMA_F32_e64:
    return AMDGPU::V_PK_FMA_F32;
  default:
    return 0;
  }
}

static std::optional<Arithmetic> parse(const Context &C, MachineInstr &MI,
                                       unsigned Position) {
  using Name = AMDGPU::OpName;
  Arithmetic A{&MI, packedOpcode(MI.getOpcode()), Position, {}};
  if (!A.PackedOpcode || !C.isVirtual(MI.getOperand(0)) ||
      C.TII.hasModifiersSet(MI, Name::clamp) ||
      C.TII.hasModifiersSet(MI, Name::omod))
    return std::nullopt;
  for (auto [Operand, Modifiers] :
       {std::pair(Name::src0, Name::src0_modifiers),
        std::pair(Name::src1, Name::src1_modifiers),
        std::pair(Name::src2, Name::src2_modifiers)}) {
    const MachineOperand *MO = C.TII.getNamedOperand(MI, Operand);
    const MachineOperand *Mods = C.TII.getNamedOperand(MI, Modifiers);
    if (!MO)
      continue;
    if (!(MO->isImm() || (C.isVirtual(*MO) && !MO->isUndef())) ||
        (Mods && (Mods->getImm() & ~int64_t(SISrcMods::NEG))))
      return std::nullopt;
    A.Sources.push_back(
        {MO->isImm() ? Register() : MO->getReg(),
         MO->isImm() ? int32_t(MO->getImm()) : int64_t(C.lanes(*MO).First),
         Mods && Mods->getImm()});
  }
  if (is_contained({AMDGPU::V_SUB_F32_e32, AMDGPU::V_SUB_F32_e64},
                   MI.getOpcode()))
    A.Sources[1].Negated ^= true;
  return A;
}

bool Pairer::canPair(const Arithmetic &First, const Arithmetic &Second) const {
  unsigned Scalars = 0, Joins = 0;
  for (auto [A, B] : zip(First.Sources, Second.Sources)) {
    // It has become half of a pair since it was seen.
    if (A.Reg && C.MRI.reg_empty(A.Reg))
      return false;
    bool Halves = A.Reg == B.Reg ? A.Value == B.Value ||
                                       (A.Reg && (A.Value ^ B.Value) == 1)
                                 : isLoose(A.Reg) && isLoose(B.Reg) && !Joins++;
    if (!Halves || std::max(Written.lookup(A.Reg), Written.lookup(B.Reg)) >=
                       First.Position)
      return false;
    Scalars += !A.Reg || C.bank(A.Reg) == Bank::Scalar;
  }
  return Scalars <= 1 && isLoose(First.MI->getOperand(0).getReg()) &&
         First.MI->getFlags() == Second.MI->getFlags();
}

Register Pairer::widen(const Source &S, const Arithmetic &Reader) {
  auto &[Pair, Since] = Widened[{S.Reg, S.Value}];
  if (Pair && Written.lookup(S.Reg) < Since && Since <= Reader.Position)
    return Pair;
  bool Varies = S.Reg && any_of(C.MRI.def_instructions(S.Reg), [&](auto &Def) {
                  return Def.getParent() == &Loop;
                });
  Since = Varies ? Reader.Position : 1;
  Pair = C.MRI.createVirtualRegister(S.Reg && C.bank(S.Reg) != Bank::Scalar
                                         ? C.regClass(Bank::VGPR, 2)
                                         : &AMDGPU::SGPR_64RegClass);
  auto Define = [&, Pair = Pair](unsigned Opcode, unsigned Index) {
    return BuildMI(Varies ? Loop : Preheader,
                   Varies ? Reader.MI : Preheader.getFirstTerminator(),
                   DebugLoc(), C.TII.get(Opcode))
        .addDef(Pair, {}, Index);
  };
  Define(AMDGPU::IMPLICIT_DEF, AMDGPU::sub1);
  if (S.Reg)
    Define(AMDGPU::COPY, AMDGPU::sub0)
        .addUse(S.Reg, {}, C.subRegIndex(S.Reg, {unsigned(S.Value), 1}));
  else
    Define(AMDGPU::S_MOV_B32, AMDGPU::sub0).addImm(S.Value);
  return Pair;
}

/// Makes two registers the halves of a new one.
Register Pairer::join(Register Low, Register High) {
  Register Pair = C.MRI.createVirtualRegister(C.regClass(Bank::VGPR, 2));
  unsigned Latest = std::max(Written.lookup(Low), Written.lookup(High));
  Written[Pair] = Latest;
  for (auto [Old, Index] :
       {std::pair(Low, AMDGPU::sub0), std::pair(High, AMDGPU::sub1)})
    for (MachineOperand &MO : make_early_inc_range(C.MRI.reg_operands(Old)))
      MO.substVirtReg(Pair, Index, C.TRI);
  return Pair;
}

/// The pair takes the place of \p First.
void Pairer::pair(const Arithmetic &First, const Arithmetic &Second) {
  // Copies come first, as joining renames what they read.
  SmallVector<Register, 3> Shared;
  for (auto [Low, High] : zip(First.Sources, Second.Sources))
    Shared.push_back(Low.Reg == High.Reg && Low.Value == High.Value
                         ? widen(Low, First)
                         : Register());
  auto Packed = BuildMI(Loop, First.MI, First.MI->getDebugLoc(),
                        C.TII.get(First.PackedOpcode),
                        join(First.MI->getOperand(0).getReg(),
                             Second.MI->getOperand(0).getReg()))
                    .setMIFlags(First.MI->getFlags());
  for (auto [Low, High, Both] : zip(First.Sources, Second.Sources, Shared)) {
    unsigned Modifiers = (Low.Negated ? SISrcMods::NEG : SISrcMods::NONE) |
                         (High.Negated ? SISrcMods::NEG_HI : SISrcMods::NONE);
    if (Both)
      Packed.addImm(Modifiers).addUse(Both);
    else if (Low.Reg != High.Reg)
      Packed.addImm(Modifiers | SISrcMods::OP_SEL_1)
          .addUse(join(Low.Reg, High.Reg));
    else
      Packed
          .addImm(Modifiers |
                  (Low.Value % 2 ? SISrcMods::OP_SEL_0 : SISrcMods::OP_SEL_1))
          .addUse(Low.Reg, {},
                  C.subRegIndex(Low.Reg, {unsigned(Low.Value) & ~1u, 2}));
  }
  // The clamp, and copies of the modifiers that only the assembler reads.
  while (Packed->getNumOperands() - Packed->getDesc().implicit_uses().size() <
         Packed->getDesc().getNumOperands())
    Packed.addImm(0);
  First.MI->eraseFromParent();
  Second.MI->eraseFromParent();
}

/// Whether \p S comes from a tuple wider than a pair, and whether it is widely
/// shared.
std::pair<bool, bool> Pairer::rank(const Source &S) const {
  constexpr unsigned Many = 8;
  if (!S.Reg || C.bank(S.Reg) == Bank::Scalar)
    return {false, true};
  if (C.width(S.Reg) > 2)
    return {true, false};
  return {false, !C.MRI.hasAtMostUserInstrs(S.Reg, Many)};
}

unsigned Pairer::sweep() {
  Written.clear();
  Widened.clear();
  // What waits for a partner, by opcode and by a lane that it reads.
  DenseMap<std::tuple<unsigned, Register, int64_t>, Arithmetic> Waiting;
  unsigned Position = 1, Pairs = 0;
  for (MachineInstr &MI : make_early_inc_range(Loop)) {
    std::optional<Arithmetic> A = parse(C, MI, ++Position);
    if (A && isLoose(MI.getOperand(0).getReg())) {
      // A partner reads the other half of a wide operand, or else shares the
      // operand that is widely read.
      const Source &Key = *max_element(
          A->Sources, [&](auto &X, auto &Y) { return rank(X) < rank(Y); });
      bool IsHalf = rank(Key).first;
      auto Partner =
          Waiting.find({A->PackedOpcode, Key.Reg, Key.Value ^ IsHalf});
      if (Partner != Waiting.end() && canPair(Partner->second, *A)) {
        pair(Partner->second, *A);
        Waiting.erase(Partner);
        ++Pairs;
        continue;
      }
      Waiting.insert_or_assign({A->PackedOpcode, Key.Reg, Key.Value},
                               Arithmetic(*A));
    }
    for (const MachineOperand &MO : MI.all_defs())
      Written[MO.getReg()] = Position;
  }
  return Pairs;
}

unsigned cdna::packPairs(const Context &C, MachineBasicBlock &Loop) {
  // Results that one sweep has paired may let their readers pair in the next.
  constexpr unsigned MaxSweeps = 3;
  MachineBasicBlock *Preheader = C.steadyPreheader(Loop);
  if (!Preheader || any_of(Loop, [&](const MachineInstr &MI) {
        return MI.modifiesRegister(AMDGPU::MODE, &C.TRI);
      }))
    return 0;
  Pairer P(C, Loop, *Preheader);
  unsigned Pairs = 0;
  for (unsigned Sweep = 0, More = 1; More && Sweep != MaxSweeps; ++Sweep)
    Pairs += More = P.sweep();
  return Pairs;
}
