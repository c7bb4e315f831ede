//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Walks the note as a stream. Unlike msgpack::Document, that is safe on
/// damaged input, and indifferent to the keys that other compilers add.
///
//===----------------------------------------------------------------------===//

#include "Metadata.h"
#include "llvm/BinaryFormat/MsgPackReader.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace llvm::cdnareport;

namespace {
class MetadataWalker {
  /// The root map holds a list of kernels, each a map.
  static constexpr unsigned KernelDepth = 2, MaxDepth = 32;

  msgpack::Reader Stream;
  StringMap<KernelFigures> &Kernels;

  bool readMap(size_t Length, unsigned Depth) {
    KernelFigures Figures;
    StringRef Symbol;
    for (; Length; --Length) {
      msgpack::Object Key, Value;
      if (!read(Key, Depth + 1) || !read(Value, Depth + 1))
        return false;
      if (Depth != KernelDepth || Key.Kind != msgpack::Type::String)
        continue;
      if (Value.Kind == msgpack::Type::UInt)
        Figures[Key.Raw] = std::min<uint64_t>(Value.UInt, INT_MAX);
      else if (Value.Kind == msgpack::Type::String && Key.Raw == ".symbol")
        Symbol = Value.Raw;
    }
    if (!Symbol.empty())
      Kernels[Symbol] = std::move(Figures);
    return true;
  }

public:
  MetadataWalker(StringRef Blob, StringMap<KernelFigures> &Kernels)
      : Stream(Blob), Kernels(Kernels) {}

  /// Reads one whole value. Numbers and lists come back as unsigned numbers.
  bool read(msgpack::Object &Value, unsigned Depth) {
    if (Depth > MaxDepth ||
        !expectedToOptional(Stream.read(Value)).value_or(false))
      return false;
    if (Value.Kind == msgpack::Type::Map)
      return readMap(Value.Length, Depth);
    if (Value.Kind == msgpack::Type::Int) {
      Value.Kind = msgpack::Type::UInt;
      Value.UInt = std::max<int64_t>(Value.Int, 0);
    } else if (Value.Kind == msgpack::Type::Array) {
      uint64_t Product = 1;
      for (size_t Left = Value.Length; Left; --Left) {
        msgpack::Object Item;
        if (!read(Item, Depth + 1))
          return false;
        if (Item.Kind == msgpack::Type::UInt)
          Product = SaturatingMultiply(Product, Item.UInt);
      }
      Value.Kind = msgpack::Type::UInt;
      Value.UInt = Product;
    }
    return true;
  }
};
} // namespace

Error cdnareport::readMetadata(StringRef Blob,
                               StringMap<KernelFigures> &Kernels) {
  msgpack::Object Root;
  if (MetadataWalker(Blob, Kernels).read(Root, 0) &&
      Root.Kind == msgpack::Type::Map)
    return Error::success();
  return createStringError("the kernel metadata is malformed");
}
