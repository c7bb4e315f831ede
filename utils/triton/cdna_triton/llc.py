"""Finds and runs cdna-llvm's llc."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

PACKAGED_BIN = "/opt/cdna-llvm/bin"


class Error(RuntimeError):
    """Why a kernel cannot go through cdna-llvm."""


def run(command: Sequence[str], stdin: str = "") -> str:
    """Returns the output, and passes warnings and dumps on to stderr."""
    try:
        result = subprocess.run(
            command,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise Error(f"cannot run {command[0]}: {error.strerror}") from error
    if result.returncode:
        status = result.returncode
        ending = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        raise Error(f"{shlex.join(command)} failed ({ending}):\n{result.stderr}")
    if result.stderr:
        print(result.stderr, end="", file=sys.stderr)
    return result.stdout


@dataclass(frozen=True)
class Llc:
    path: Path
    version: str

    @staticmethod
    def at(program: str | os.PathLike[str]) -> "Llc":
        path = Path(shutil.which(program) or program).resolve()
        version = re.search(r"cdna-llvm [\d.]+", run([str(path), "--version"]))
        if not version:
            raise Error(f"{path} is not cdna-llvm's llc: its --version does not say so")
        return Llc(path, version[0])

    @staticmethod
    def find() -> "Llc":
        if named := os.environ.get("CDNA_LLC"):
            return Llc.at(named)
        for folder in [*os.get_exec_path(), PACKAGED_BIN]:
            if program := shutil.which("llc", path=folder):
                try:
                    return Llc.at(program)
                except Error:
                    continue
        raise Error(
            f"cdna-llvm's llc is neither on PATH nor in {PACKAGED_BIN}; "
            "name it with enable(llc=...) or CDNA_LLC"
        )

    def fingerprint(self) -> str:
        """Changes with every build. The back end is in the library, if there is one."""
        files = [self.path, *sorted(self.path.parents[1].glob("lib/libLLVM.so*"))]
        try:
            stamps = [(f.stat().st_size, f.stat().st_mtime_ns) for f in files]
        except OSError as error:
            raise Error(f"cannot read {error.filename}: {error.strerror}") from error
        return f"{self.version} {self.path} {stamps}"

    def compile(self, ir: str, flags: Sequence[str]) -> str:
        return run([str(self.path), *flags, "-o", "-"], ir)
