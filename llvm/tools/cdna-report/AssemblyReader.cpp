//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Assembles a text input with LLVM's assembler.
///
//===----------------------------------------------------------------------===//

#include "../cdna-common/MCObjects.h"
#include "Diagnostic.h"
#include "Input.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCObjectWriter.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;
using namespace llvm::cdnareport;

/// How many kinds of directive may be new to our assembler.
static constexpr unsigned MaxUnknownDirectives = 16;

/// After a bad operand the parser skips to a line end, and hangs if none is
/// left. This supplies some, even to a file that ends in a string or comment.
static constexpr StringLiteral Trailer =
    "\n; \" */ <- the file ends inside a string or a comment\n\n\n";

static StringRef firstWord(StringRef Line) {
  return Line.ltrim().take_until(isSpace);
}

/// Blanks the lines that start with \p Directive, and returns the first.
static std::string dropDirective(std::string &Text, StringRef Directive) {
  std::string First;
  for (StringRef Line : split(Text, '\n')) {
    if (firstWord(Line) != Directive)
      continue;
    if (First.empty())
      First = Line.str();
    std::fill_n(Text.begin() + (Line.data() - Text.data()), Line.size(), ' ');
  }
  return First;
}

namespace {
struct Attempt {
  SmallString<0> Object;
  std::optional<SMDiagnostic> Failure;
  bool HasDebugInfo = false;

  void note(const SMDiagnostic &D) {
    if (!Failure && D.getKind() == SourceMgr::DK_Error)
      Failure = D;
  }
};
} // namespace

static Attempt assemble(MemoryBufferRef Text, cdna::MCObjects &C) {
  Attempt Result;
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Text), SMLoc());
  Sources.setIncludeDirs(
      {sys::path::parent_path(Text.getBufferIdentifier()).str()});
  Sources.setVirtualFileSystem(vfs::getRealFileSystem());
  Sources.setDiagHandler([](const SMDiagnostic &D,
                            void *A) { static_cast<Attempt *>(A)->note(D); },
                         &Result);

  C.Options.MCSaveTempLabels = true;
  MCContext Context(C.TT, C.Syntax.get(), C.Registers.get(), C.Subtarget.get(),
                    &Sources, &C.Options);
  Context.setDiagnosticHandler(
      [&](const SMDiagnostic &D, bool, const SourceMgr &,
          std::vector<const MDNode *> &) { Result.note(D); });
  std::unique_ptr<MCObjectFileInfo> Sections(
      C.AMDGPU.createMCObjectFileInfo(Context, /*PIC=*/true));
  Context.setObjectFileInfo(Sections.get());
  // The assembler turns this off when it meets the file's own debug info.
  Context.setGenDwarfForAssembly(true);
  Context.setGenDwarfRootFile(Text.getBufferIdentifier(), Text.getBuffer());

  raw_svector_ostream OS(Result.Object);
  std::unique_ptr<MCAsmBackend> Backend(
      C.AMDGPU.createMCAsmBackend(*C.Subtarget, *C.Registers, C.Options));
  std::unique_ptr<MCObjectWriter> Writer = Backend->createObjectWriter(OS);
  std::unique_ptr<MCStreamer> Streamer(C.AMDGPU.createMCObjectStreamer(
      C.TT, Context, std::move(Backend), std::move(Writer),
      std::unique_ptr<MCCodeEmitter>(
          C.AMDGPU.createMCCodeEmitter(*C.Opcodes, Context)),
      *C.Subtarget));
  std::unique_ptr<MCAsmParser> Parser(
      createMCAsmParser(Sources, Context, *Streamer, *C.Syntax));
  std::unique_ptr<MCTargetAsmParser> TargetParser(
      C.AMDGPU.createMCAsmParser(*C.Subtarget, *Parser, *C.Opcodes, C.Options));
  Parser->setTargetParser(*TargetParser);
  if (Parser->Run(/*NoInitialTextSection=*/false))
    Result.note(SMDiagnostic(Text.getBufferIdentifier(), SourceMgr::DK_Error,
                             "cannot be assembled"));
  Result.HasDebugInfo = !Context.getGenDwarfForAssembly();
  return Result;
}

/// The directive that \p D complains of, if only because it is unknown.
static StringRef unknownDirective(const SMDiagnostic &D) {
  StringRef Word = firstWord(D.getLineContents());
  // Inside a kernel descriptor, even .set is called unknown.
  if (D.getMessage().starts_with("unknown .amdhsa_kernel"))
    return Word.starts_with(".amdhsa_") ? Word : "";
  bool IsUnknown = D.getMessage() == "unknown directive";
  return IsUnknown && Word.starts_with(".") ? Word : "";
}

Expected<Program> cdnareport::readAssembly(MemoryBufferRef Input,
                                           const InputOptions &Options) {
  // Compilers spell the triple in many ways, and the assembler accepts only its
  // own. So take the chip and its features, as in "gfx942:xnack-", and no more.
  std::string Text = (Input.getBuffer() + Trailer).str();
  std::string Directive = dropDirective(Text, ".amdgcn_target");
  Directive += dropDirective(Text, ".amd_amdgpu_isa");
  StringRef ID = StringRef(Directive).split('"').second.split('"').first;
  auto [Named, Settings] = ID.substr(ID.find("gfx")).split(':');
  StringRef Path = Input.getBufferIdentifier();
  Expected<std::string> CPU = chooseChip(Named, Path, Options);
  if (!CPU)
    return CPU.takeError();
  cdna::MCObjects C(*CPU, Settings.contains("xnack-") ? "-xnack" : "");

  for (unsigned Dropped = 0;; ++Dropped) {
    Attempt Result = assemble(MemoryBufferRef(Text, Path), C);
    if (!Result.Failure) {
      Expected<Program> P =
          readObject(MemoryBufferRef(Result.Object, Path), Options);
      if (P)
        P->HasDebugInfo &= Result.HasDebugInfo;
      return P;
    }
    // Newer compilers add directives, none of which makes an instruction.
    StringRef Unknown = unknownDirective(*Result.Failure);
    if (Unknown.empty() || Dropped == MaxUnknownDirectives ||
        dropDirective(Text, Unknown).empty())
      return make_error<LocatedError>(*Result.Failure);
  }
}
