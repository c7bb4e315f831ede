//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Files hold raw bytes, or a NumPy array if their name ends in .npy.
///
//===----------------------------------------------------------------------===//

#include "ArgumentFiles.h"
#include "../cdna-common/Output.h"
#include "Memory.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/raw_ostream.h"
#include <cmath>

using namespace llvm;
using namespace llvm::cdnasim;

static constexpr StringLiteral NpyMagic = "\x93NUMPY";

static bool isNpy(StringRef Path) { return Path.ends_with_insensitive(".npy"); }

/// The header of the .npy file \p Bytes, after which come the elements.
static Expected<StringRef> readNpyHeader(StringRef Bytes) {
  if (!Bytes.starts_with(NpyMagic) || Bytes.size() < 12)
    return createStringError("not a .npy file");
  uint64_t Length = Bytes[6] == 1
                        ? 10 + support::endian::read16le(&Bytes.data()[8])
                        : 12ULL + support::endian::read32le(&Bytes.data()[8]);
  if (Length > Bytes.size())
    return createStringError("the .npy header is truncated");
  StringRef Header = Bytes.take_front(Length);

  SmallVector<StringRef, 3> Type, Shape;
  uint64_t Size = 0;
  if (!Regex("'descr': *'([<>|=])[biufcV]([0-9]+)'").match(Header, &Type) ||
      !Regex("'shape': *\\(([0-9, ]*)\\)").match(Header, &Shape) ||
      Type[2].getAsInteger(10, Size))
    return createStringError("not a .npy array of plain numbers");
  if (Type[1] == ">")
    return createStringError("the array is big-endian");
  if (Regex("'fortran_order': *True").match(Header))
    return createStringError(
        "the array is in Fortran order; save "
        "numpy.ascontiguousarray of it or of its transpose");
  for (StringRef Extent : split(Shape[1], ','))
    if (uint64_t Count = 0; !Extent.trim().getAsInteger(10, Count))
      Size = SaturatingMultiply(Size, Count);
  if (Size != Bytes.size() - Length)
    return createStringError("the header promises " + Twine(Size) +
                             " bytes of data, but the file has " +
                             Twine(Bytes.size() - Length));
  return Header;
}

/// The header of a one-dimensional array of \p Size bytes.
static std::string makeNpyHeader(size_t Size) {
  constexpr char Length = 118;
  std::string Fields = "{'descr': '|u1', 'fortran_order': False, 'shape': (" +
                       utostr(Size) + ",), }";
  Fields.resize(Length - 1, ' ');
  return NpyMagic.str() + std::string{1, 0, Length, 0} + Fields + '\n';
}

Argument ArgumentFiles::keep(Buffer B) {
  B.Data =
      MutableArrayRef(reinterpret_cast<uint8_t *>(B.Storage->getBufferStart()),
                      B.Storage->getBufferSize())
          .drop_front(B.Header.size());
  if (!B.ResultPath.empty())
    addOutput(B.ResultPath);
  return Argument::buffer(Buffers.emplace_back(std::move(B)).Data);
}

Expected<Argument> ArgumentFiles::addFile(StringRef Path,
                                          StringRef ResultPath) {
  auto File = WritableMemoryBuffer::getFile(Path);
  if (!File)
    return createFileError(Path, File.getError());
  addInput(Path);
  StringRef Header;
  if (StringRef Bytes = (*File)->MemoryBuffer::getBuffer(); isNpy(Path))
    if (Error E = readNpyHeader(Bytes).moveInto(Header))
      return createFileError(Path, std::move(E));
  return keep({std::move(*File), {}, Header, ResultPath.str()});
}

Expected<Argument> ArgumentFiles::addZeros(StringRef ResultPath,
                                           StringRef Size) {
  uint64_t Bytes = 0;
  if (ResultPath.empty() || Size.getAsInteger(10, Bytes))
    return createStringError("expected out:FILE:BYTES");
  if (Bytes > MaxBufferBytes)
    return createStringError("a buffer may hold at most 16 GiB");
  auto Storage = WritableMemoryBuffer::getNewMemBuffer(Bytes);
  if (!Storage)
    return createStringError("out of memory");
  return keep({std::move(Storage), {}, {}, ResultPath.str()});
}

/// Accepts the signed and the unsigned range, in decimal or after 0x.
template <typename T> static Expected<Argument> parseInteger(StringRef Text) {
  bool Negative = Text.consume_front("-");
  unsigned Radix = Text.consume_front_insensitive("0x") ? 16 : 10;
  T Magnitude = 0;
  if (Text.getAsInteger(Radix, Magnitude) ||
      (Negative && Magnitude > T(1) << (8 * sizeof(T) - 1)))
    return createStringError("not an integer of " + Twine(8 * sizeof(T)) +
                             " bits");
  return Argument::value<T>(Negative ? -Magnitude : Magnitude);
}

template <typename T> static Expected<Argument> parseReal(StringRef Text) {
  T Value = 0;
  if (Text.empty() || !to_float(Text, Value))
    return createStringError("not a number");
  if (std::isinf(Value) && !Text.contains_insensitive("inf"))
    return createStringError("too large for " + Twine(8 * sizeof(T)) + " bits");
  return Argument::value(Value);
}

Expected<Argument> ArgumentFiles::add(StringRef Text) {
  auto [Kind, Rest] = Text.split(':');
  auto [First, Last] = Rest.rsplit(':');
  if (Text == "null")
    return Argument::null();
  if (Kind == "in")
    return addFile(Rest, "");
  if (Kind == "out")
    return addZeros(First, Last);
  if (Kind == "inout")
    return Last.empty() ? createStringError("expected inout:FILE:RESULT")
                        : addFile(First, Last);
  if (Kind == "i8")
    return parseInteger<uint8_t>(Rest);
  if (Kind == "i16")
    return parseInteger<uint16_t>(Rest);
  if (Kind == "i32")
    return parseInteger<uint32_t>(Rest);
  if (Kind == "i64")
    return parseInteger<uint64_t>(Rest);
  if (Kind == "f32")
    return parseReal<float>(Rest);
  if (Kind == "f64")
    return parseReal<double>(Rest);
  return createStringError(
      "expected in:FILE, out:FILE:BYTES, inout:FILE:RESULT, "
      "i8:V, i16:V, i32:V, i64:V, f32:V, f64:V or null");
}

Error ArgumentFiles::checkOutputs() const {
  std::vector<std::string> Seen;
  for (const std::string &Path : Outputs) {
    auto Refuse = [&](const Twine &Why) {
      return createFileError(Path, createStringError(Why));
    };
    if (any_of(Inputs, [&](StringRef Input) {
          return Path != "/dev/null" && sys::fs::equivalent(Input, Path);
        }))
      return Refuse("is an input, and inputs are never overwritten");
    if (sys::fs::is_directory(Path))
      return Refuse("is a directory");
    if (cdna::isStream(Path))
      continue;
    StringRef Parent = sys::path::parent_path(Path);
    SmallString<128> Resolved;
    std::error_code EC =
        sys::fs::real_path(Parent.empty() ? "." : Parent, Resolved);
    if (!EC)
      EC = sys::fs::access(Resolved, sys::fs::AccessMode::Write);
    if (EC)
      return Refuse("cannot be written: " + EC.message());
    sys::path::append(Resolved, sys::path::filename(Path));
    if (is_contained(Seen, Resolved.str()))
      return Refuse("is named as an output twice");
    Seen.emplace_back(Resolved);
  }
  return Error::success();
}

Error ArgumentFiles::writeResults() const {
  for (const Buffer &B : Buffers) {
    if (B.ResultPath.empty())
      continue;
    if (Error E = cdna::writeOutput(B.ResultPath, [&](raw_ostream &OS) {
          if (isNpy(B.ResultPath))
            OS << (B.Header.empty() ? makeNpyHeader(B.Data.size())
                                    : B.Header.str());
          OS << toStringRef(B.Data);
          return Error::success();
        }))
      return E;
  }
  return Error::success();
}
