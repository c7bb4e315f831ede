//===- Process.cpp - Temporary files and the fork's other tools -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Process.h"
#include "../../../llvm/tools/cdna-common/Output.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace mlir::cdna;
namespace sys = llvm::sys;

LogicalResult cdna::fail(const Twine &Message) {
  llvm::WithColor::error(llvm::errs(), "cdna-compile") << Message << '\n';
  return failure();
}

/// Each file stays a temporary one until those after it are written.
static llvm::Error writeNested(ArrayRef<OutputFile> Files) {
  if (Files.empty())
    return llvm::Error::success();
  return llvm::cdna::writeOutput(Files.front().Path, [&](raw_ostream &OS) {
    OS << Files.front().Contents;
    // After an error, writeToOutput closes the file before the stream.
    OS.flush();
    return writeNested(Files.drop_front());
  });
}

LogicalResult cdna::writeFiles(ArrayRef<OutputFile> Files) {
  llvm::Error Error = writeNested(Files);
  return Error ? fail("cannot write " + toString(std::move(Error))) : success();
}

FailureOr<std::unique_ptr<llvm::MemoryBuffer>> cdna::readFile(StringRef Path) {
  auto Buffer = llvm::MemoryBuffer::getFileOrSTDIN(Path);
  if (!Buffer)
    return fail("cannot read '" + Path + "': " + Buffer.getError().message());
  return std::move(*Buffer);
}

Scratch::Scratch() {
  if (std::error_code Error =
          sys::fs::createUniqueDirectory("cdna-compile", Folder))
    llvm::reportFatalUsageError("cannot make a temporary folder: " +
                                Twine(Error.message()));
}

Scratch::~Scratch() { (void)sys::fs::remove_directories(Folder); }

LogicalResult cdna::runTool(StringRef Name, ArrayRef<std::string> Args) {
  SmallString<128> Path(sys::fs::getMainExecutable("cdna-compile", nullptr));
  sys::path::remove_filename(Path);
  sys::path::append(Path, Name);
  SmallVector<StringRef> Command = {Path};
  llvm::append_range(Command, Args);
  std::string Why;
  int Status =
      sys::ExecuteAndWait(Path, Command, /*Env=*/std::nullopt,
                          {std::nullopt, StringRef(), std::nullopt},
                          /*SecondsToWait=*/0, /*MemoryLimit=*/0, &Why);
  if (Status == 0)
    return success();
  return fail(Name + " failed: " +
              (Status < 0 ? Why : "exit status " + std::to_string(Status)));
}
