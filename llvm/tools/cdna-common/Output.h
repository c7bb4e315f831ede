//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes a tool's output file.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_CDNA_COMMON_OUTPUT_H
#define LLVM_TOOLS_CDNA_COMMON_OUTPUT_H

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"

namespace llvm::cdna {

/// Whether \p Path is "-", or a device or a pipe.
inline bool isStream(StringRef Path) {
  return Path == "-" ||
         (sys::fs::exists(Path) && !sys::fs::is_regular_file(Path) &&
          !sys::fs::is_directory(Path));
}

/// Replaces a file or a link's target, or leaves it as it was. A stream is
/// written in place, as writeToOutput would put a file where it is. So is a
/// link to nothing, or to an open file, such as /dev/stdout.
inline Error writeOutput(StringRef Path,
                         const std::function<Error(raw_ostream &)> &Write) {
  if (Path == "-" || (!isStream(Path) && !sys::fs::is_symlink_file(Path)))
    return writeToOutput(Path, Write);
  bool IsOpenFile = Path.starts_with("/dev/std") ||
                    Path.starts_with("/dev/fd/") || Path.starts_with("/proc/");
  SmallString<128> Target;
  if (!isStream(Path) && !IsOpenFile && !sys::fs::real_path(Path, Target))
    return writeToOutput(Target, Write);
  std::error_code Code;
  raw_fd_ostream OS(Path, Code);
  if (Code)
    return createFileError(Path, Code);
  Error Result = Write(OS);
  OS.close();
  if (OS.has_error())
    Result = joinErrors(std::move(Result), createFileError(Path, OS.error()));
  OS.clear_error();
  return Result;
}

} // namespace llvm::cdna

#endif // LLVM_TOOLS_CDNA_COMMON_OUTPUT_H
