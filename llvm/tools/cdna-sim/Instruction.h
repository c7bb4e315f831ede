//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A decoded instruction: its operands and modifiers, the registers that it
/// reads and writes, and the function that runs it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_SIM_INSTRUCTION_H
#define LLVM_TOOLS_CDNA_SIM_INSTRUCTION_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <array>
#include <cstdint>
#include <string>

namespace llvm::cdnasim {

class Wave;
struct MatrixOp;
struct MemoryOp;
struct ScalarOp;
struct ScaledConversion;
struct VectorOp;

enum class Chip : uint8_t { GFX90A, GFX942, GFX950 };

constexpr unsigned NumLanes = 64;
using LaneMask = uint64_t;
constexpr LaneMask AllLanes = ~LaneMask(0);

/// One numbering of all 32-bit registers. Scalars keep the order of their
/// operand encoding.
namespace reg {
constexpr unsigned VGPR0 = 0;
constexpr unsigned AGPR0 = 256;
constexpr unsigned SGPR0 = 512;
constexpr unsigned FlatScratch = SGPR0 + 102;
constexpr unsigned VCC = SGPR0 + 106;
constexpr unsigned M0 = SGPR0 + 124;
constexpr unsigned Exec = SGPR0 + 126;
constexpr unsigned SCC = SGPR0 + 128;
constexpr unsigned End = SCC + 1;

constexpr bool isVector(unsigned Reg) { return Reg < SGPR0; }
std::string getName(unsigned Reg);
} // namespace reg

struct RegRange {
  uint16_t First = 0;
  uint16_t Count = 0;

  RegRange() = default;
  RegRange(unsigned First, unsigned Count) : First(First), Count(Count) {}
  unsigned end() const { return First + Count; }
  bool isVector() const { return reg::isVector(First); }
  bool operator==(RegRange Other) const {
    return First == Other.First && Count == Other.Count;
  }
};

struct Operand {
  enum class Kind : uint8_t {
    Off,
    Register,
    Integer, ///< An inline integer, sign-extended to the operand's width.
    Literal, ///< Bits that follow the instruction.
    Float,   ///< An inline number, converted to the operand's type.
  };

  Kind What = Kind::Off;
  RegRange Regs;
  bool Neg = false;
  bool Abs = false;
  bool SignExtend = false;
  int64_t Int = 0;
  double FP = 0;

  bool isOff() const { return What == Kind::Off; }
  bool isReg() const { return What == Kind::Register; }
  bool isVector() const { return isReg() && Regs.isVector(); }
};

/// The part of a register that SDWA selects.
struct BitField {
  uint8_t Shift = 0;
  uint8_t Width = 32;

  uint32_t mask() const { return (~0U >> (32 - Width)) << Shift; }
};

struct Modifiers {
  enum class Unused : uint8_t { Pad, SignExtend, Preserve };

  // Memory.
  int32_t Offset = 0;
  int32_t Offset1 = 0;
  bool OffEn = false;
  bool IdxEn = false;
  bool ToLDS = false;
  bool Returns = false;
  // VOP3 and VOP3P. The selectors have one bit for each operand.
  bool Clamp = false;
  float OutputScale = 1;
  bool HasOpSelHi = false;
  uint8_t OpSel = 0;
  uint8_t OpSelHi = 0;
  uint8_t NegLo = 0;
  uint8_t NegHi = 0;
  uint8_t TruthTable = 0;
  // SDWA.
  std::array<BitField, 2> SrcSel;
  BitField DstSel;
  Unused DstUnused = Unused::Pad;
  // DPP. Each lane's source lane, or -1 for none; empty without DPP.
  SmallVector<int8_t, 0> SourceLanes;
  uint8_t RowMask = 0xf;
  uint8_t BankMask = 0xf;
  bool BoundCtrl = false;
  // MFMA.
  uint8_t CBSZ = 0;
  uint8_t ABID = 0;
  uint8_t BLGP = 0;
};

enum class Unit : uint8_t { Control, SALU, SMem, VALU, MFMA, LDS, VMem };

/// How an instruction treats the lanes of vector registers.
enum class LaneUse : uint8_t {
  Own,      ///< Each active lane reads and writes only itself.
  ReadsAny, ///< Active lanes are written, from any lane.
  Whole,    ///< All lanes are read and written.
};

struct Instruction {
  /// Relative to the start of the image.
  uint64_t Address = 0;
  unsigned Size = 4;
  /// The first word, for fields that are printed symbolically.
  uint32_t Encoding = 0;
  /// Numbers the decoded instructions from zero.
  unsigned Index = 0;
  std::string Text;
  /// Without its encoding suffix, such as _e32 or _sdwa.
  std::string Mnemonic;
  SmallVector<Operand, 4> Operands;
  Modifiers Mods;

  /// Null if the instruction is not modelled.
  void (*Run)(Wave &, const Instruction &) = nullptr;
  Unit Kind = Unit::Control;
  LaneUse Lanes = LaneUse::Own;
  /// Whether Run only maps Reads to Writes, so that it can be repeated. Other
  /// instructions track undefined bits themselves.
  bool Pure = false;
  /// One range for each operand. A result that keeps part of its old value is
  /// in both lists.
  SmallVector<RegRange, 4> Reads;
  SmallVector<RegRange, 2> Writes;
  /// What Run needs to know besides; which one depends on Run.
  union {
    const ScalarOp *Scalar = nullptr;
    const VectorOp *Vector;
    const ScaledConversion *Conversion;
    const MatrixOp *Matrix;
    const MemoryOp *Memory;
  };

  uint16_t imm16() const { return Encoding; }
  void addRead(const Operand &Op) {
    if (Op.isReg())
      Reads.push_back(Op.Regs);
  }
  /// Records the first \p NumResults operands as written and the rest as read.
  void addOperands(unsigned NumResults) {
    for (unsigned N = 0; N < Operands.size(); ++N)
      if (Operands[N].isReg())
        (N < NumResults ? static_cast<SmallVectorImpl<RegRange> &>(Writes)
                        : Reads)
            .push_back(Operands[N].Regs);
  }
};

/// Fills in the mnemonic, operands and modifiers from I.Text. Returns false if
/// some part has no meaning to the simulator.
bool parseAssembly(Instruction &I);

/// Each of these gives a parsed instruction its meaning, if it is of their
/// family, and says whether it did.
bool bindControl(Instruction &I);
bool bindScalar(Instruction &I);
bool bindVector(Instruction &I);
bool bindCrossLane(Instruction &I);
bool bindScaledConversion(Instruction &I);
bool bindMatrix(Instruction &I, Chip Target);
bool bindMemory(Instruction &I);

} // namespace llvm::cdnasim

#endif // LLVM_TOOLS_CDNA_SIM_INSTRUCTION_H
