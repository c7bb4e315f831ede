//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tells the kinds of input apart.
///
//===----------------------------------------------------------------------===//

#include "Input.h"
#include "Chip.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/OffloadBundle.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/thread.h"

using namespace llvm;
using namespace llvm::cdnareport;

std::string cdnareport::printable(StringRef Text) {
  std::string Result = json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
  std::replace_if(
      Result.begin(), Result.end(),
      [](char C) { return isASCII(C) && !isPrint(C); }, '?');
  return Result;
}

Expected<std::string> cdnareport::chooseChip(StringRef Named, StringRef Path,
                                             const InputOptions &Options) {
  if (Named.empty())
    Named = Options.CPU;
  SmallVector<StringRef, 1> Match;
  if (Named.empty() &&
      Regex("gfx[0-9][0-9a-f]+").match(sys::path::filename(Path), &Match))
    Named = Match.front();
  if (Named.empty())
    return createStringError("the file names no AMDGPU chip; if it is for "
                             "gfx90a, gfx942 or gfx950, say so with --mcpu");
  if (Error E = checkChip(printable(Named)))
    return E;
  return Named.str();
}

/// Reads the one code object for our chips in what `hipcc --genco` writes.
static Expected<Program> readBundle(MemoryBufferRef Input,
                                    const InputOptions &Options) {
  auto Damaged = [](Error E) {
    return createStringError("damaged offload bundle: " +
                             toString(std::move(E)));
  };
  auto Plain = object::CompressedOffloadBundle::decompress(
      *MemoryBuffer::getMemBuffer(Input, /*RequiresNullTerminator=*/false));
  if (!Plain)
    return Damaged(Plain.takeError());
  auto Bundle = object::OffloadBundleFatBin::create(**Plain, 0, "");
  if (!Bundle)
    return Damaged(Bundle.takeError());

  SmallVector<std::string> All;
  SmallVector<StringRef> Usable;
  for (const object::OffloadBundleEntry &Entry : (*Bundle)->getEntries()) {
    size_t Start = Entry.ID.find("gfx");
    if (Start == std::string::npos)
      continue;
    StringRef ID = All.emplace_back(printable(Entry.ID.substr(Start)));
    StringRef CPU = ID.split(':').first;
    if (Options.CPU.empty() ? !errorToBool(checkChip(CPU))
                            : Options.CPU == CPU || Options.CPU == ID)
      Usable.push_back((*Plain)->getBuffer().substr(Entry.Offset, Entry.Size));
  }
  if (All.empty())
    return createStringError("the offload bundle holds no AMDGPU code");
  if (Usable.empty() && Options.CPU.empty())
    return otherTarget(join(All, ", "));
  if (Usable.size() != 1)
    return createStringError("the offload bundle holds code for " +
                             join(All, ", ") + "; choose one with --mcpu");
  // The copy is aligned.
  return readObject(*MemoryBuffer::getMemBufferCopy(Usable.front()), Options);
}

static bool isTextualIR(MemoryBufferRef Text) {
  if (Text.getBufferIdentifier().ends_with(".ll"))
    return true;
  for (line_iterator Line(Text); !Line.is_at_end(); ++Line)
    for (StringRef Start : {"define ", "declare ", "target triple"})
      if (Line->ltrim().starts_with(Start))
        return true;
  return false;
}

Expected<std::string> cdnareport::decodeText(StringRef Bytes) {
  std::string Text;
  ArrayRef Chars(Bytes.data(), Bytes.size());
  if (!hasUTF16ByteOrderMark(Chars) || !convertUTF16ToUTF8String(Chars, Text)) {
    Bytes.consume_front("\xEF\xBB\xBF");
    Text = Bytes.str();
  }
  if (StringRef(Text).contains('\0'))
    return createStringError(
        "not assembly, LLVM IR or a code object: it holds a NUL byte");
  if (StringRef(Text).contains('\n'))
    llvm::erase(Text, '\r');
  else
    llvm::replace(Text, '\r', '\n');
  if (StringRef(Text).trim().empty())
    return createStringError("the file is empty");
  return Text;
}

/// LLVM's readers and its back end trust their input more than we can.
static Expected<Program> guarded(function_ref<Expected<Program>()> Read) {
  std::optional<Expected<Program>> Result;
  if (CrashRecoveryContext().RunSafely([&] { Result.emplace(Read()); }))
    return std::move(*Result);
  return createStringError("LLVM failed on this file, which may be damaged");
}

Expected<std::vector<Program>>
cdnareport::readInput(MemoryBufferRef Input, const InputOptions &Options) {
  if (Input.getBufferIdentifier().ends_with(".mlir"))
    return createStringError(
        "MLIR is not read; give what cdna-compile makes of it");
  file_magic Magic = identify_magic(Input.getBuffer());
  bool IsBundle = Magic == file_magic::offload_bundle ||
                  Magic == file_magic::offload_bundle_compressed;
  bool IsObject = Input.getBuffer().starts_with("\177ELF");
  bool IsIR = Magic == file_magic::bitcode;
  std::string Text;
  if (!IsBundle && !IsObject && !IsIR) {
    if (Error E = decodeText(Input.getBuffer()).moveInto(Text))
      return E;
    Input = MemoryBufferRef(Text, Input.getBufferIdentifier());
    IsIR = isTextualIR(Input);
  }

  std::optional<Expected<Program>> Baseline;
  llvm::thread Worker;
  if (IsIR && Options.WithBaseline)
    Worker = llvm::thread([&] {
      Baseline.emplace(
          guarded([&] { return readIR(Input, Options, /*Optimise=*/false); }));
    });
  Expected<Program> Main = guarded([&] {
    return IsIR       ? readIR(Input, Options, /*Optimise=*/true)
           : IsBundle ? readBundle(Input, Options)
           : IsObject ? readObject(Input, Options)
                      : readAssembly(Input, Options);
  });
  if (Worker.joinable())
    Worker.join();

  std::vector<Program> Programs;
  Error BaselineError =
      Baseline ? std::move(*Baseline).moveInto(Programs.emplace_back())
               : Error::success();
  if (!Main) {
    consumeError(std::move(BaselineError));
    return Main.takeError();
  }
  if (BaselineError)
    return BaselineError;
  Programs.push_back(std::move(*Main));
  return Programs;
}
