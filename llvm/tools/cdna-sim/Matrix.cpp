//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The MFMAs, scaled MFMAs and SMFMACs of the three chips.
///
/// A lane holds a run of consecutive k of one row of A, or of one column of B.
/// Lanes count rows first, then blocks, then runs. Operands of 32 bytes a lane
/// in 8-bit or 16-bit formats hold two runs, one from each half of K.
///
/// Products are added to C in the order of k, in f32; scaled and mixed formats
/// are summed in f64 and rounded once. An MFMA ignores exec unless it is zero.
///
//===----------------------------------------------------------------------===//

#include "Matrix.h"
#include "Packing.h"
#include "Wave.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::cdnasim;

using Input = MatrixOp::Input;

namespace {
struct Shape {
  MatrixOp Op;
  /// How gfx90a spells the input type, if it has the instruction.
  const char *OldName = nullptr;
};
} // namespace

/// The disassembler knows which chip has which.
static constexpr Shape Shapes[] = {
    {{Input::F64, 16, 4}, "f64"},
    {{Input::F64, 4, 4, 4}, "f64"},
    {{Input::F32, 32, 1, 2}, "f32"},
    {{Input::F32, 16, 1, 4}, "f32"},
    {{Input::F32, 4, 1, 16}, "f32"},
    {{Input::F32, 32, 2}, "f32"},
    {{Input::F32, 16, 4}, "f32"},
    {{Input::XF32, 32, 4}},
    {{Input::XF32, 16, 8}},
    {{Input::F16, 32, 4, 2}, "f16"},
    {{Input::F16, 16, 4, 4}, "f16"},
    {{Input::F16, 4, 4, 16}, "f16"},
    {{Input::F16, 32, 8}, "f16"},
    {{Input::F16, 16, 16}, "f16"},
    {{Input::F16, 32, 16}},
    {{Input::F16, 16, 32}},
    {{Input::BF16, 32, 2, 2}, "bf16"},
    {{Input::BF16, 16, 2, 4}, "bf16"},
    {{Input::BF16, 4, 2, 16}, "bf16"},
    {{Input::BF16, 32, 4}, "bf16"},
    {{Input::BF16, 16, 8}, "bf16"},
    {{Input::BF16, 32, 4, 2}, "bf16_1k"},
    {{Input::BF16, 16, 4, 4}, "bf16_1k"},
    {{Input::BF16, 4, 4, 16}, "bf16_1k"},
    {{Input::BF16, 32, 8}, "bf16_1k"},
    {{Input::BF16, 16, 16}, "bf16_1k"},
    {{Input::BF16, 32, 16}},
    {{Input::BF16, 16, 32}},
    {{Input::I8, 32, 4, 2}, "i8"},
    {{Input::I8, 16, 4, 4}, "i8"},
    {{Input::I8, 4, 4, 16}, "i8"},
    {{Input::I8, 32, 8}, "i8"},
    {{Input::I8, 16, 16}, "i8"},
    {{Input::I8, 32, 16}},
    {{Input::I8, 16, 32}},
    {{Input::I8, 32, 32}},
    {{Input::I8, 16, 64}},
    {{Input::Byte, 32, 16}},
    {{Input::Byte, 16, 32}},
    {{Input::Mixed, 32, 64}},
    {{Input::Mixed, 16, 128}},
    {{Input::F16, 32, 16, 1, true}},
    {{Input::F16, 16, 32, 1, true}},
    {{Input::F16, 32, 32, 1, true}},
    {{Input::F16, 16, 64, 1, true}},
    {{Input::BF16, 32, 16, 1, true}},
    {{Input::BF16, 16, 32, 1, true}},
    {{Input::BF16, 32, 32, 1, true}},
    {{Input::BF16, 16, 64, 1, true}},
    {{Input::I8, 32, 32, 1, true}},
    {{Input::I8, 16, 64, 1, true}},
    {{Input::I8, 32, 64, 1, true}},
    {{Input::I8, 16, 128, 1, true}},
    {{Input::Byte, 32, 32, 1, true}},
    {{Input::Byte, 16, 64, 1, true}},
    {{Input::Byte, 32, 64, 1, true}},
    {{Input::Byte, 16, 128, 1, true}},
};

static unsigned countPasses(const MatrixOp &Op, Chip Target) {
  if (Op.Size == 4)
    return Op.isF64() ? 4 : 2;
  if (Op.isF64())
    return Target == Chip::GFX950 ? 16 : 8;
  bool HalfRate =
      Target == Chip::GFX90A || Op.In == Input::F32 || Op.Blocks > 1;
  return Op.Size / (HalfRate ? 2 : 4);
}

static void addShape(StringMap<MatrixOp> &Table, const Shape &S, Chip Target) {
  MatrixOp Op = S.Op;
  Op.Passes = countPasses(Op, Target);
  Op.IsXDL = !Op.isF64() && (Target == Chip::GFX90A || Op.In != Input::F32);
  std::string Stem = formatv("{0}_{1}x{1}x{2}",
                             Op.isF64()           ? "f64"
                             : Op.In == Input::I8 ? "i32"
                                                  : "f32",
                             Op.Size, Op.K);
  if (Target == Chip::GFX90A) {
    if (S.OldName)
      Table["v_mfma_" + Stem + S.OldName] = Op;
    return;
  }

  if (Op.Blocks > 1)
    Stem += "_" + std::to_string(Op.Blocks) + "b";
  std::string Name = (Op.Sparse ? "v_smfmac_" : "v_mfma_") + Stem;
  if (Op.In != Input::Byte) {
    static constexpr const char *Names[] = {
        "_f64", "_f32", "_xf32", "_f16", "_bf16", "_i8", "", "_f8f6f4"};
    Table[Name + Names[static_cast<unsigned>(Op.In)]] = Op;
    if (Op.In == Input::Mixed)
      Table["v_mfma_scale_" + Stem + "_f8f6f4"] = Op;
    return;
  }
  std::pair<const char *, Format> Bytes[] = {{"_fp8", getFP8(Target)},
                                             {"_bf8", getBF8(Target)}};
  for (auto [NameA, FormatA] : Bytes) {
    for (auto [NameB, FormatB] : Bytes) {
      Op.Formats = {FormatA, FormatB};
      Table[Name + NameA + NameB] = Op;
    }
  }
}

template <Chip Target> static const StringMap<MatrixOp> &getTable() {
  static const StringMap<MatrixOp> Table = [] {
    StringMap<MatrixOp> T;
    for (const Shape &S : Shapes)
      addShape(T, S, Target);
    return T;
  }();
  return Table;
}

/// The format of A (side 0) or B (side 1) of a Byte or Mixed MFMA.
static Format getFormat(const Instruction &I, unsigned Side) {
  if (I.Matrix->In == Input::Mixed)
    return static_cast<Format>(Side ? I.Mods.BLGP : I.Mods.CBSZ);
  return I.Matrix->Formats[Side];
}

unsigned cdnasim::getNumPasses(const Instruction &I) {
  bool HalfRate = I.Matrix->In == Input::Mixed &&
                  std::min(getFormat(I, 0), getFormat(I, 1)) <= Format::BF8;
  return I.Matrix->Passes << HalfRate;
}

namespace {
/// Runs one MFMA, computing in \p T. The loops are inlined into run(), so that
/// they can be compiled for more than one kind of host.
template <typename T> class Product {
public:
  Product(Wave &W, const Instruction &I)
      : W(W), I(I), Op(*I.Matrix), Width(Op.Size * Op.Blocks) {}
  [[gnu::always_inline]] void run();

private:
  /// Indexed by k, then by block, then by row of A or column of B.
  using Matrix = std::array<T, 2048>;
  using Row = std::array<T, NumLanes>;

  [[gnu::always_inline]] void decodeElement(unsigned Side, unsigned Index,
                                            Row &Values) const;
  [[gnu::always_inline]] void load(unsigned Side, Matrix &M) const;
  void applyScales(unsigned Side, Matrix &M) const;
  void loadIndices();
  [[gnu::always_inline]] void loadAccumulator(unsigned Index,
                                              Row &Values) const;
  template <unsigned Size>
  [[gnu::always_inline]] void accumulate(unsigned Index, Row &Values) const;
  void loadDoubles(const uint32_t *Words, unsigned Source, Row &Values) const;

  Wave &W;
  const Instruction &I;
  const MatrixOp &Op;
  const unsigned Width;
  Matrix A;
  Matrix B;
  /// For each element of a sparse A, the k at which it stands.
  std::array<uint8_t, 1024> Position;
};
} // namespace

/// For f64, blgp has a bit to negate each of A, B and C.
template <typename T>
void Product<T>::loadDoubles(const uint32_t *Words, unsigned Source,
                             Row &Values) const {
  for (unsigned Lane = 0; Lane < NumLanes; ++Lane)
    Values[Lane] =
        bit_cast<double>(Make_64(Words[NumLanes + Lane], Words[Lane])) *
        (I.Mods.BLGP >> Source & 1 ? -1 : 1);
}

template <typename T>
void Product<T>::decodeElement(unsigned Side, unsigned Index,
                               Row &Values) const {
  const uint32_t *Words = W.Regs.words(I.Operands[1 + Side].Regs.First);
  auto Fill = [&](unsigned Bits, auto Decode) {
    for (unsigned Lane = 0; Lane < NumLanes; ++Lane)
      Values[Lane] = Decode(getPacked(Words + Lane, NumLanes, Bits, Index));
  };
  auto FillAligned = [&](unsigned Bits, auto Decode) {
    const uint32_t *Word = Words + size_t(Index * Bits / 32) * NumLanes;
    for (unsigned Lane = 0; Lane < NumLanes; ++Lane)
      Values[Lane] = Decode(Word[Lane] >> Index * Bits % 32);
  };
  if constexpr (std::is_integral_v<T>) {
    FillAligned(8, [](uint32_t V) { return SignExtend32<8>(V); });
  } else if (Op.In == Input::F16) {
    FillAligned(16, [](uint32_t V) { return decodeHalf(V); });
  } else if (Op.In == Input::BF16) {
    FillAligned(16, [](uint32_t V) { return decodeBFloat(V); });
  } else if (Op.In == Input::F32 || Op.In == Input::XF32) {
    uint32_t Kept = Op.In == Input::XF32 ? 0xffffe000 : ~0U;
    FillAligned(32, [Kept](uint32_t V) { return bit_cast<float>(V & Kept); });
  } else if (Op.isF64()) {
    loadDoubles(Words, Side, Values);
  } else {
    const std::array<float, 256> &Table = getValueTable(getFormat(I, Side));
    Fill(getWidth(getFormat(I, Side)), [&](uint32_t V) { return Table[V]; });
  }
}

/// The lane whose B the lane \p Lane uses under the pattern \p BLGP.
static unsigned getLaneOfB(unsigned BLGP, unsigned Lane) {
  if (BLGP >= 4)
    return (BLGP - 4) * 16 + Lane % 16;
  return BLGP == 3 ? (Lane + 16) % NumLanes : (BLGP - 1) * 32 + Lane % 32;
}

template <typename T> void Product<T>::load(unsigned Side, Matrix &M) const {
  unsigned K = Op.Sparse && Side == 0 ? Op.K / 2 : Op.K;
  unsigned NumGroups = NumLanes / Width, PerLane = K / NumGroups;
  unsigned Run = I.Operands[1 + Side].Regs.Count == 8 ? PerLane / 2 : PerLane;
  bool Shuffles =
      Side == 1 && I.Mods.BLGP && Op.In != Input::Mixed && !Op.isF64();
  for (unsigned Index = 0; Index < PerLane; ++Index) {
    Row Values;
    decodeElement(Side, Index, Values);
    if (Shuffles) {
      Row Original = Values;
      for (unsigned Lane = 0; Lane < NumLanes; ++Lane)
        Values[Lane] = Original[getLaneOfB(I.Mods.BLGP, Lane)];
    }
    unsigned FirstK = Index < Run ? Index : Index - Run + K / 2;
    // No width is less, and a copy of known size needs no call.
    constexpr unsigned Piece = 16;
    for (unsigned Group = 0; Group < NumGroups; ++Group)
      for (unsigned N = 0; N < Width; N += Piece)
        memcpy(&M[(FirstK + Group * Run) * Width + N],
               &Values[Group * Width + N], Piece * sizeof(T));
  }
}

/// Each group of lanes holds the scales of one block of 32 k.
template <typename T>
void Product<T>::applyScales(unsigned Side, Matrix &M) const {
  const uint32_t *Words = W.Regs.words(I.Operands[4 + Side].Regs.First);
  unsigned Byte = (I.Mods.OpSel >> Side & 1) + 2 * (I.Mods.OpSelHi >> Side & 1);
  for (unsigned Lane = 0; Lane < NumLanes; ++Lane) {
    uint64_t Exponent = Words[Lane] >> 8 * Byte & 0xff;
    double Scale = Exponent == 0xff
                       ? NAN
                       : bit_cast<double>((Exponent + 1023 - 127) << 52);
    for (unsigned K = Lane / Width * 32, End = K + 32; K < End; ++K)
      M[K * Width + Lane % Width] *= Scale;
  }
}

/// A lane's index register has two bits for each of its elements of A, in as
/// many sets as fit.
template <typename T> void Product<T>::loadIndices() {
  unsigned PerLane = Op.K / 2 * Width / NumLanes;
  unsigned Set = I.Mods.CBSZ % 4 ? 0 : I.Mods.ABID % (16 / PerLane);
  const uint32_t *Words = W.Regs.words(I.Operands[3].Regs.First);
  for (unsigned Lane = 0; Lane < NumLanes; ++Lane) {
    for (unsigned N = 0; N < PerLane; ++N) {
      unsigned K = Lane / Width * PerLane + N;
      Position[K * Width + Lane % Width] =
          K / 2 * 4 + getPacked(&Words[Lane], 1, 2, Set * PerLane + N);
    }
  }
}

template <typename T>
void Product<T>::loadAccumulator(unsigned Index, Row &Values) const {
  const Operand &C = I.Operands[Op.getAccumulatorIndex()];
  unsigned NumWords = Op.isF64() ? 2 : 1;
  std::array<uint32_t, size_t(2) * NumLanes> Constant;
  const uint32_t *Words = Constant.data();
  if (C.isVector()) {
    Words = W.Regs.words(C.Regs.First + Index * NumWords);
  } else {
    uint64_t Bits = W.readScalar(C, Op.isF64());
    std::fill_n(Constant.data(), NumLanes, Lo_32(Bits));
    std::fill_n(&Constant[NumLanes], NumLanes, Hi_32(Bits));
  }
  if constexpr (std::is_integral_v<T>) {
    std::copy_n(Words, NumLanes, Values.data());
  } else if (Op.isF64()) {
    loadDoubles(Words, 2, Values);
  } else {
    for (unsigned Lane = 0; Lane < NumLanes; ++Lane)
      Values[Lane] = bit_cast<float>(Words[Lane]);
  }
}

/// Adds the products to element \p Index of every lane's result. Each group of
/// \p Size lanes holds one row of one block.
template <typename T>
template <unsigned Size>
void Product<T>::accumulate(unsigned Index, Row &Values) const {
  constexpr unsigned NumGroups = NumLanes / Size;
  for (unsigned Group = 0; Group < NumGroups; ++Group) {
    unsigned Block = Group, RowIndex = Index;
    if (Op.isF64()) {
      Block = Group % Op.Blocks;
      RowIndex = 4 * Index + Group / Op.Blocks;
    } else if constexpr (Size > 4) {
      constexpr unsigned PerBlock = Size * Size / NumLanes;
      Block = Index / PerBlock;
      RowIndex = (Index % PerBlock / 4 * NumGroups + Group) * 4 + Index % 4;
    }
    // cbsz and abid share one block of A among a group of blocks.
    unsigned Shared =
        Op.isF64() ? 0 : ((1U << I.Mods.CBSZ) - 1) & (Op.Blocks - 1);
    const T *Left =
        &A[((Block & ~Shared) | (I.Mods.ABID & Shared)) * Size + RowIndex];
    const T *Right = &B[Block * Size];

    std::array<T, Size> Sum;
    std::copy_n(&Values[Group * Size], Size, Sum.data());
    auto AddRow = [&](T Factor, const T *Terms) __attribute__((always_inline)) {
#pragma unroll
      for (unsigned Column = 0; Column < Size; ++Column)
        Sum[Column] += Factor * Terms[Column];
    };
    if (Op.Sparse) {
      for (size_t K = 0; K < Op.K / 2; ++K)
        AddRow(Left[K * Size],
               Right + size_t(Position[K * Size + RowIndex]) * Size);
    } else if (Op.In > Input::F32) {
      // These products are exact, so fusing would change nothing.
      for (size_t K = 0; K < Op.K; ++K)
        AddRow(Left[K * Width], Right + K * Width);
    } else {
      for (size_t K = 0; K < Op.K; ++K)
        for (unsigned Column = 0; Column < Size; ++Column)
          Values[Group * Size + Column] =
              std::fma(Left[K * Width], Right[K * Width + Column],
                       Values[Group * Size + Column]);
      continue;
    }
    std::copy_n(Sum.data(), Size, &Values[Group * Size]);
  }
}

template <typename T> void Product<T>::run() {
  for (unsigned Side : {0, 1})
    load(Side, Side ? B : A);
  if (Op.Sparse)
    loadIndices();
  if (I.Operands.size() == 6) {
    applyScales(0, A);
    applyScales(1, B);
  }

  // C may overlap the result, so nothing is written until all is read.
  RegRange Dest = I.Operands[0].Regs;
  std::array<uint32_t, size_t(32) * NumLanes> Result;
  unsigned NumWords = Op.isF64() ? 2 : 1;
  for (unsigned Index = 0; Index < Dest.Count / NumWords; ++Index) {
    Row Values;
    loadAccumulator(Index, Values);
    if (Op.Size == 32)
      accumulate<32>(Index, Values);
    else if (Op.Size == 16)
      accumulate<16>(Index, Values);
    else
      accumulate<4>(Index, Values);

    uint32_t *Words = &Result[size_t(Index) * NumWords * NumLanes];
    if constexpr (std::is_integral_v<T>) {
      llvm::copy(Values, Words);
    } else if (Op.isF64()) {
      for (unsigned Lane = 0; Lane < NumLanes; ++Lane) {
        Words[Lane] = Lo_32(encodeDouble(Values[Lane]));
        Words[NumLanes + Lane] = Hi_32(encodeDouble(Values[Lane]));
      }
    } else {
      for (unsigned Lane = 0; Lane < NumLanes; ++Lane)
        Words[Lane] = encodeFloat(static_cast<float>(Values[Lane]));
    }
  }
  std::copy_n(Result.data(), Dest.Count * NumLanes, W.Regs.words(Dest.First));
}

#ifdef __x86_64__
static cl::opt<bool> NoAVX2("no-avx2", cl::Hidden,
                            cl::desc("Run MFMAs as a host without AVX2 does"));

/// The same operations in the same order, on wider vectors.
template <typename T>
[[gnu::target("avx2,fma")]] static void runWithAVX2(Wave &W,
                                                    const Instruction &I) {
  Product<T>(W, I).run();
}
#endif

template <typename T> static void runProduct(Wave &W, const Instruction &I) {
  if (!W.exec())
    return;
#ifdef __x86_64__
  if (!NoAVX2 && __builtin_cpu_supports("avx2") &&
      __builtin_cpu_supports("fma"))
    return runWithAVX2<T>(W, I);
#endif
  Product<T>(W, I).run();
}

/// Whether cbsz, abid and blgp have values that the chip defines for \p Op.
static bool hasDefinedControls(const MatrixOp &Op, const Modifiers &Mods,
                               Chip Target) {
  if (Op.In == Input::Mixed)
    return std::max(Mods.CBSZ, Mods.BLGP) <= unsigned(Format::FP4);
  if (Op.isF64())
    return Target != Chip::GFX90A || !(Mods.CBSZ | Mods.ABID | Mods.BLGP);
  unsigned Group = 1U << Mods.CBSZ;
  return Op.Sparse || (Group <= Op.Blocks && Mods.ABID < Group);
}

bool cdnasim::bindMatrix(Instruction &I, Chip Target) {
  StringRef Name = I.Mnemonic;
  if (!Name.starts_with("v_mfma_") && !Name.starts_with("v_smfmac_"))
    return false;
  const StringMap<MatrixOp> &Table =
      Target == Chip::GFX90A   ? getTable<Chip::GFX90A>()
      : Target == Chip::GFX942 ? getTable<Chip::GFX942>()
                               : getTable<Chip::GFX950>();
  auto Found = Table.find(Name);
  if (Found == Table.end() || I.Operands.size() < 4)
    return false;
  const MatrixOp &Op = Found->second;
  // Only C may be a constant.
  for (auto [Index, Given] : enumerate(I.Operands))
    if (!Given.isVector() && (Index != 3 || Op.Sparse))
      return false;
  if (!hasDefinedControls(Op, I.Mods, Target))
    return false;

  if (Op.In == Input::I8)
    I.Run = runProduct<uint32_t>;
  else if (Op.isF64() || Op.In == Input::Mixed)
    I.Run = runProduct<double>;
  else
    I.Run = runProduct<float>;
  if (!I.Mods.HasOpSelHi)
    I.Mods.OpSelHi = 3;
  I.Matrix = &Op;
  I.Kind = Unit::MFMA;
  I.Lanes = LaneUse::Whole;
  I.Pure = true;
  I.addOperands(1);
  if (Op.Sparse)
    I.addRead(I.Operands[0]);
  return true;
}
