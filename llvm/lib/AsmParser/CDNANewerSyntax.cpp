//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Respells newer IR syntax as LLVM 22's, in one pass over the tokens.
///
///   fmul half %x, f0x3C01                 fmul half %x, 0xH3C01
///   fadd float %x, 1.000000e-01           fadd float %x, 0x3FB99999A0000000
///   bitcast b64 %x to ptr                 inttoptr i64 %x to ptr
///   denormal_fpenv(float: preservesign) "denormal-fp-math-f32"="preserve-..."
///
/// A literal has the floating-point type that was named last: the grammar puts
/// no other between a type and its operands. Lines stay where they are, so the
/// parser's diagnostics point into the user's file. Whatever is not recognised
/// is left for the parser to accept or reject.
///
//===----------------------------------------------------------------------===//

#include "CDNANewerIR.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"
#include <set>

using namespace llvm;
using namespace llvm::cdna;

static bool isNameChar(char C) {
  return isAlnum(C) || C == '_' || C == '.' || C == '-' || C == '$';
}

static bool isByteType(StringRef Word) {
  return Word.size() > 1 && Word[0] == 'b' &&
         all_of(Word.drop_front(), isDigit);
}

static const fltSemantics *semanticsNamed(StringRef Word) {
  return StringSwitch<const fltSemantics *>(Word)
      .Case("half", &APFloat::IEEEhalf())
      .Case("bfloat", &APFloat::BFloat())
      .Case("float", &APFloat::IEEEsingle())
      .Case("double", &APFloat::IEEEdouble())
      .Case("x86_fp80", &APFloat::x87DoubleExtended())
      .Case("fp128", &APFloat::IEEEquad())
      .Case("ppc_fp128", &APFloat::PPCDoubleDouble())
      .Default(nullptr);
}

/// Translates "preservesign|ieee", which gives the output mode first.
static std::optional<std::string> denormalMode(StringRef Text) {
  auto Kind = [](StringRef Name) {
    return StringSwitch<DenormalMode::DenormalModeKind>(Name.trim())
        .Case("ieee", DenormalMode::IEEE)
        .Case("preservesign", DenormalMode::PreserveSign)
        .Case("positivezero", DenormalMode::PositiveZero)
        .Case("dynamic", DenormalMode::Dynamic)
        .Default(DenormalMode::Invalid);
  };
  auto [Output, Input] = Text.split('|');
  DenormalMode Mode(Kind(Output), Kind(Text.contains('|') ? Input : Output));
  return Mode.isValid() ? std::optional(Mode.str()) : std::nullopt;
}

/// The value of a literal, or nothing if the type has no such value.
static std::optional<APFloat> literalValue(StringRef Text,
                                           const fltSemantics &Type) {
  APInt Bits;
  if (Text.consume_front("f0x")) {
    unsigned Width = APFloat::getSizeInBits(Type);
    if (4 * Text.size() != Width || Text.getAsInteger(16, Bits))
      return std::nullopt;
    return APFloat(Type, Bits.zextOrTrunc(Width));
  }

  bool Negative = Text[0] == '-';
  StringRef Name = Text.drop_front();
  if (Name == "inf")
    return APFloat::getInf(Type, Negative);
  if (Name == "qnan")
    return APFloat::getQNaN(Type, Negative);
  bool Signaling = Name.consume_front("s");
  if (Name.consume_front("nan(")) {
    if (!Name.consume_back(")") || Name.getAsInteger(0, Bits) ||
        Bits.getActiveBits() + 2 > APFloat::semanticsPrecision(Type) ||
        (Signaling && Bits.isZero()))
      return std::nullopt;
    return Signaling ? APFloat::getSNaN(Type, Negative, &Bits)
                     : APFloat::getQNaN(Type, Negative, &Bits);
  }

  // Straight to the type: going through double would round twice.
  APFloat Value(Type);
  std::optional<APFloat::opStatus> Status = expectedToOptional(
      Value.convertFromString(Text, APFloat::rmNearestTiesToEven));
  if (!Status || *Status & APFloat::opOverflow ||
      (*Status & APFloat::opUnderflow && Value.isZero()))
    return std::nullopt;
  return Value;
}

/// Whether LLVM 22 takes this decimal, which it reads as a double.
static bool isExactDecimal(StringRef Text, const fltSemantics &Type) {
  APFloat Value(APFloat::IEEEdouble());
  if (APFloat::getSizeInBits(Type) > 64 ||
      !expectedToOptional(
          Value.convertFromString(Text, APFloat::rmNearestTiesToEven)))
    return false;
  bool LosesInfo = false;
  Value.convert(Type, APFloat::rmNearestTiesToEven, &LosesInfo);
  return !LosesInfo;
}

namespace {

/// Splits IR into words, strings, names with their sigil, and punctuation.
class Tokens {
public:
  explicit Tokens(StringRef Text) : Rest(Text) {}

  /// The next token, which is empty at the end.
  StringRef next() {
    skipSpace();
    if (Rest.empty())
      return Rest;
    size_t Size = 1;
    char First = Rest[0];
    bool HasSigil = First == '@' || First == '%' || First == '!' ||
                    First == '#' || First == '^' || First == '$';
    if (First == '"' || (HasSigil && Rest.substr(1, 1) == "\"")) {
      Size = std::min(Rest.find('"', HasSigil + 1), Rest.size() - 1) + 1;
    } else if (HasSigil || First == '+' || isNameChar(First)) {
      // A plus sign continues only an exponent.
      while (Size < Rest.size() &&
             (isNameChar(Rest[Size]) || Rest[Size] == '+'))
        ++Size;
    }
    return take(Size);
  }

  /// Whether \p C follows the last token directly.
  bool touches(char C) const { return Rest.starts_with(C); }

  StringRef peek() const { return Tokens(*this).next(); }

  /// Takes a parenthesised list, if one is next, and returns its inside.
  std::optional<StringRef> takeList() {
    size_t Close = Rest.find_first_of(")\n");
    if (peek() != "(" || Close == StringRef::npos || Rest[Close] != ')')
      return std::nullopt;
    return take(Close + 1).ltrim().drop_front().drop_back();
  }

  /// The source from the start of \p Token to the end of the last token.
  StringRef since(StringRef Token) const {
    return StringRef(Token.data(), Rest.data() - Token.data());
  }

private:
  StringRef take(size_t Size) {
    StringRef Token = Rest.take_front(Size);
    Rest = Rest.drop_front(Size);
    return Token;
  }

  void skipSpace() {
    while (!Rest.empty()) {
      if (isSpace(Rest[0]))
        Rest = Rest.drop_front();
      else if (Rest[0] == ';')
        Rest = Rest.drop_until([](char C) { return C == '\n' || C == '\r'; });
      else if (Rest[0] == '/' && Rest.starts_with("/*"))
        Rest = Rest.substr(Rest.find("*/", 2)).substr(2);
      else
        return;
    }
  }

  StringRef Rest;
};

} // namespace

/// Skips to the next scalar type, or the element type of the next vector.
static StringRef nextScalarType(Tokens &Ahead) {
  StringRef Token;
  do
    Token = Ahead.next();
  while (!Token.empty() &&
         (!isAlpha(Token[0]) || Token == "x" || Token == "vscale"));
  return Token;
}

class NewerIRReader::Respeller {
public:
  explicit Respeller(NewerIRReader &Reader)
      : Reader(Reader), Text(Reader.Source.getBuffer()), In(Text),
        Copied(Text.data()) {}

  bool run() {
    constexpr StringLiteral ByteOrderMark = "\xEF\xBB\xBF";
    if (Text.starts_with(ByteOrderMark)) {
      Copied += ByteOrderMark.size();
      In = Tokens(Text.drop_front(ByteOrderMark.size()));
    }
    for (StringRef Token = In.next(); !Token.empty(); Token = In.next())
      if (visit(Token))
        return true;

    // The parser refuses to declare an intrinsic that it does not know. Calls
    // carry their own type, so any declaration will do.
    std::string Declarations;
    for (StringRef Name : Called)
      if (!Declared.contains(Name))
        Declarations += ("\ndeclare void " + Name + "()").str();
    if (Copied != Text.data() || !Declarations.empty()) {
      Reader.Respelled.append(Copied, Text.end());
      Reader.Respelled += Declarations + "\n";
    }
    return false;
  }

private:
  /// Replaces \p Old, a part of the source after all earlier replacements.
  bool replace(StringRef Old, const Twine &New) {
    Reader.IsNewer = true;
    Reader.Respelled.append(Copied, Old.begin());
    Reader.Respelled += New.str();
    Copied = Old.end();
    return false;
  }

  bool visit(StringRef Token) {
    switch (Token[0]) {
    case '%':
    case ',':
      return false;
    case '@':
      return visitGlobal(Token);
    case '!':
      return visitMetadata(Token);
    case '"':
      // An attribute that has lost its value.
      return Token == "\"uniform-work-group-size\"" && In.peek() != "=" &&
             !In.touches(':') && replace(Token, Token + "=\"true\"");
    }
    // A label, or the name of a field.
    if (In.touches(':'))
      return Token == "target_mem" && visitTargetMemory(Token);
    if (isAlpha(Token[0]) && !Token.starts_with("f0x"))
      return visitKeyword(Token);
    return Token.size() > 1 && LastFloatType && visitLiteral(Token);
  }

  bool visitKeyword(StringRef Word) {
    if (const fltSemantics *Type = semanticsNamed(Word)) {
      LastFloatType = Type;
      return false;
    }
    if (isByteType(Word))
      return replace(Word, "i" + Word.drop_front());
    if (Word == "declare")
      InDeclaration = true;
    else if (Word == "triple" && In.next() == "=")
      return visitTriple(In.next());
    else if (Word == "datalayout" && In.next() == "=")
      return visitDataLayout(In.next());
    else if (Word == "addrspace")
      return visitAddressSpace(Word);
    else if (Word == "bitcast")
      return visitBitCast(Word);
    else if (Word == "uitofp" || Word == "sitofp")
      dropFastMathFlags();
    else if (Word == "denormal_fpenv")
      return visitDenormalModes(Word);
    else if (Word == "nooutline" || Word == "flatten" || Word == "noipa")
      return replace(Word, "\"" + Word + "\"");
    else if (Word == "nofreeobj")
      return replace(Word, "");
    // With a size, dead_on_return says less than LLVM 22's.
    else if ((Word == "dead_on_return" || Word == "prefalign") && In.takeList())
      return replace(In.since(Word), "");
    else if (Word == "elementwise" || Word == "bitinsert" ||
             Word == "bitextract" || Word == "fmaximumnum" ||
             Word == "fminimumnum")
      return Reader.error(Word, "LLVM 22 cannot express '" + Word + "'");
    return false;
  }

  bool visitLiteral(StringRef Token) {
    StringRef Magnitude = Token.ltrim("+-");
    bool IsNumber = Magnitude.contains('.') && isDigit(Magnitude[0]);
    bool IsNamed = Magnitude != Token &&
                   is_contained({"inf", "qnan", "nan", "snan"}, Magnitude);
    if (!IsNumber && !IsNamed && !Token.starts_with("f0x"))
      return false;
    if (IsNumber && !Magnitude.starts_with("0x") &&
        isExactDecimal(Token, *LastFloatType))
      return false;
    if (IsNamed && In.touches('(') && In.takeList())
      Token = In.since(Token);

    std::optional<APFloat> Value = literalValue(Token, *LastFloatType);
    if (!Value)
      return Reader.error(Token, "floating point constant invalid for type");
    std::string Spelling;
    raw_string_ostream OS(Spelling);
    ConstantFP::get(Reader.M->getContext(), *Value)
        ->printAsOperand(OS, /*PrintType=*/false);
    return replace(Token, Spelling);
  }

  /// Bytes become integers, which need another opcode to and from pointers.
  bool visitBitCast(StringRef Opcode) {
    Tokens Ahead = In;
    StringRef From = nextScalarType(Ahead);
    if (From != "ptr" && !isByteType(From))
      return false;
    for (int Depth = 0;;) {
      StringRef Token = Ahead.next();
      if (Token.empty())
        return false;
      if (Token == "to" && Depth == 0)
        break;
      Depth += (Token == "(") - (Token == ")");
    }
    StringRef To = nextScalarType(Ahead);
    if (From == "ptr")
      return isByteType(To) && replace(Opcode, "ptrtoint");
    return To == "ptr" && replace(Opcode, "inttoptr");
  }

  void dropFastMathFlags() {
    while (is_contained({"fast", "nnan", "ninf", "nsz", "arcp", "contract",
                         "afn", "reassoc", "nneg"},
                        In.peek()))
      if (StringRef Flag = In.next(); Flag != "nneg")
        replace(Flag, "");
  }

  bool visitDenormalModes(StringRef Keyword) {
    std::string Attributes;
    for (StringRef Item : split(In.takeList().value_or(""), ',')) {
      Item = Item.trim();
      StringRef Suffix = Item.consume_front("float:") ? "-f32" : "";
      std::optional<std::string> Mode = denormalMode(Item);
      if (!Mode)
        return Reader.error(Keyword, "invalid mode '" + Item.trim() +
                                         "' in denormal_fpenv");
      Attributes +=
          (" \"denormal-fp-math" + Suffix + "\"=\"" + *Mode + "\"").str();
    }
    return replace(In.since(Keyword), Attributes);
  }

  bool visitTargetMemory(StringRef Location) {
    In.next();
    StringRef Access = In.next();
    return replace(In.since(Location),
                   "target_mem0: " + Access + ", target_mem1: " + Access);
  }

  /// Triple knows the names that imply a chip, but not the plain one.
  bool visitTriple(StringRef Name) {
    Reader.IsNewer |= Name.starts_with("\"amdgpu");
    return Name.starts_with("\"amdgpu-") &&
           replace(Name.take_front(7), "\"amdgcn");
  }

  /// Tools overwrite an AMDGPU module's layout with LLVM 22's, so what the two
  /// disagree about must not be in use.
  bool visitDataLayout(StringRef Layout) {
    if (!Layout.contains("-p7:160:"))
      return false;
    for (StringRef Item : split(Layout.trim('"'), '-')) {
      if (Item.starts_with("po"))
        return Reader.error(Item, "LLVM 22 cannot express '" + Item +
                                      "', a null pointer that is not zero");
      StringRef Space = Item;
      unsigned Number;
      if (Item.starts_with("pz")) {
        replace(Item.take_front(2), "p");
      } else if (Space.consume_front("p") &&
                 !Space.consumeInteger(10, Number) &&
                 Number > LastKnownAddressSpace && Item.data()[-1] == '-') {
        NewAddressSpaces.insert(Number);
        replace(StringRef(Item.data() - 1, Item.size() + 1), "");
      }
    }
    return false;
  }

  bool visitAddressSpace(StringRef Keyword) {
    unsigned Number;
    if (NewAddressSpaces.empty() ||
        In.takeList().value_or("").getAsInteger(10, Number) ||
        !NewAddressSpaces.count(Number))
      return false;
    return Reader.error(Keyword, "LLVM 22 cannot express '" +
                                     In.since(Keyword) + "' for AMDGPU");
  }

  bool visitGlobal(StringRef Name) {
    bool IsDeclared = std::exchange(InDeclaration, false);
    if (!Name.starts_with("@llvm.") || !isTranslatedIntrinsic(Name.substr(1)))
      return false;
    Reader.IsNewer = true;
    (IsDeclared ? Declared : Called).insert(Name);
    return false;
  }

  bool visitMetadata(StringRef Token) {
    if (Token == "!atomic.ignore.denormal.mode")
      return replace(Token, "!amdgpu.ignore.denormal.mode");
    // Loop hints that had a Boolean operand are now pairs of names.
    StringRef Hint = Token;
    if (!Hint.consume_front("!\"llvm.loop.") || In.peek() != "}")
      return false;
    bool Enable = Hint.consume_back(".enable\"");
    if ((!Enable && !Hint.consume_back(".disable\"")) ||
        !is_contained({"distribute", "vectorize", "vectorize.predicate",
                       "vectorize.scalable"},
                      Hint))
      return false;
    return replace(Token, "!\"llvm.loop." + Hint + ".enable\", i1 " +
                              (Enable ? "true" : "false"));
  }

  static constexpr unsigned LastKnownAddressSpace = 9;

  NewerIRReader &Reader;
  StringRef Text;
  Tokens In;
  /// The end of the source that the respelled text already covers.
  const char *Copied;
  const fltSemantics *LastFloatType = nullptr;
  bool InDeclaration = false;
  SetVector<StringRef> Called, Declared;
  std::set<unsigned> NewAddressSpaces;
};

bool NewerIRReader::error(StringRef Where, const Twine &Message) {
  SourceMgr SM;
  SM.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Source), SMLoc());
  Err = SM.GetMessage(SMLoc::getFromPointer(Where.data()), SourceMgr::DK_Error,
                      Message);
  return true;
}

bool NewerIRReader::translateSyntax(MemoryBufferRef &Text) {
  if (M && Respeller(*this).run())
    return true;
  if (!Respelled.empty())
    Text = MemoryBufferRef(Respelled, Source.getBufferIdentifier());
  return false;
}
