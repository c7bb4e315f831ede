"""Drives llc, the linker and cdna-sim, and turns whatever goes wrong into a Failure."""

import hashlib
import json
import os
import re
import resource
import signal
import struct
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path
from typing import Any

SUITE = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("CDNA_BUILD_DIR", SUITE.parent / "build"))
STOCK = Path("/usr/lib/llvm-22/bin")
TRIPLE = "amdgcn-amd-amdhsa"
CPU_SECONDS_LIMIT = 300
SHT_DYNSYM = 11


class Kind(Enum):
    COMPILE = "compile error"
    VERIFIER = "verifier error"
    CHECK = "simulator check"
    UNSUPPORTED = "unsupported"
    LAUNCH = "launch error"
    BITS = "wrong bits"
    MFMAS = "MFMA count"
    REFERENCE = "wrong result"
    RESOURCES = "worse resources"
    BASELINE = "baseline fails"


class Failure(Exception):
    def __init__(self, kind: Kind, detail: str) -> None:
        super().__init__(kind, detail)
        self.kind, self.detail = kind, detail.strip()

    def __str__(self) -> str:
        return f"{self.kind.value}: {self.detail}"

    @property
    def symptom(self) -> str:
        """The words of the first line, less registers, instructions and numbers."""
        words = str(self).splitlines()[0].split()
        return " ".join(word for word in words if word.strip(":,").isalpha())


def child_seconds() -> float:
    """CPU time of all finished child processes."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def execute(
    command: Sequence[str | Path], stdin: bytes = b""
) -> subprocess.CompletedProcess[bytes]:
    """Limits CPU time, not elapsed time, so that a busy machine fails nothing."""
    environment = os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1"}
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment
    ) as process:
        limits = (CPU_SECONDS_LIMIT, CPU_SECONDS_LIMIT + 1)
        resource.prlimit(process.pid, resource.RLIMIT_CPU, limits)
        output, errors = process.communicate(stdin)
    return subprocess.CompletedProcess(command, process.returncode, output, errors)


def complaint(result: subprocess.CompletedProcess[bytes]) -> str:
    """The lines of a failed tool's messages that say what is wrong."""
    text = result.stderr.decode(errors="replace")
    # The verifier prints the whole function first, and a crash ends in a stack dump.
    text = text[max(text.find("*** Bad machine code"), 0) :]
    lines = [line for line in text.splitlines() if line.strip()]
    noise = ("PLEASE submit", "Stack dump", "0.\t")
    lines = [line[:300] for line in lines if not line.startswith(noise)][:6]
    if result.returncode < 0:
        lines.append(signal.strsignal(-result.returncode) or "killed")
    return "\n".join(lines)


def run_tool(
    command: Sequence[str | Path], stdin: bytes = b""
) -> subprocess.CompletedProcess[bytes]:
    result = execute(command, stdin)
    if result.returncode:
        verifier = b"Bad machine code" in result.stderr
        raise Failure(Kind.VERIFIER if verifier else Kind.COMPILE, complaint(result))
    return result


def output_of(command: Sequence[str | Path], stdin: bytes = b"") -> bytes:
    return run_tool(command, stdin).stdout


def link(relocatable: bytes) -> bytes:
    with tempfile.NamedTemporaryFile(suffix=".o") as file:
        file.write(relocatable)
        file.flush()
        return output_of(
            [STOCK / "ld.lld", "--threads=1", "-shared", file.name, "-o", "-"]
        )


def assemble(assembly: str, cpu: str) -> bytes:
    """A linked code object."""
    command = [f"-triple={TRIPLE}", f"-mcpu={cpu}", "-filetype=obj", "-o", "-"]
    return link(output_of([STOCK / "llvm-mc", *command], assembly.encode()))


def symbol_contents(elf: bytes) -> dict[str, bytes]:
    """The bytes of each symbol that a linked code object exports."""
    start, count = struct.unpack_from("<Q12xH", elf, 40)
    table = elf[start : start + 64 * count]
    sections = list(struct.iter_unpack("<4xI8xQQQI20x", table))
    _, _, first, length, strings = next(s for s in sections if s[0] == SHT_DYNSYM)
    symbols = struct.iter_unpack("<I2xHQQ", elf[first : first + length])
    contents = {}
    for name, section, address, size in symbols:
        if size and section < count:
            name += sections[strings][2]
            at = address - sections[section][1] + sections[section][2]
            contents[elf[name : elf.index(0, name)].decode()] = elf[at : at + size]
    return contents


@dataclass(frozen=True)
class Code:
    """A kernel in a linked code object, with its scratch a lane and waves a SIMD."""

    object: bytes
    scratch: int
    waves: int
    instructions: bytes = b""

    def require_no_worse(self, baseline: "Code") -> None:
        if self.scratch > baseline.scratch:
            detail = (
                f"{self.scratch} bytes of scratch, the baseline has {baseline.scratch}"
            )
            raise Failure(Kind.RESOURCES, detail)
        if self.waves < baseline.waves:
            detail = f"{self.waves} waves, the baseline has {baseline.waves}"
            raise Failure(Kind.RESOURCES, detail)


@dataclass(frozen=True)
class Compiler:
    """An llc, run with the options that Triton gives the back end."""

    llc: Path
    flags: tuple[str, ...] = ()

    def with_flags(self, *flags: str) -> "Compiler":
        return replace(self, flags=self.flags + flags)

    def command(self, cpu: str) -> list[str]:
        target = [f"-mtriple={TRIPLE}", f"-mcpu={cpu}"]
        return [str(self.llc), "-O3", "-fp-contract=fast", *target, *self.flags]

    def text(self, source: str, cpu: str) -> str:
        """Assembly, or MIR if the flags stop early."""
        return output_of([*self.command(cpu), "-o", "-"], source.encode()).decode()

    def codes(self, source: str, cpu: str) -> dict[str, Code]:
        """Each kernel of the source, by its name. All share one code object."""
        remarks = "-pass-remarks-analysis=kernel-resource-usage"
        command = [*self.command(cpu), remarks, "-filetype=obj", "-o", "-"]
        result = run_tool(command, source.encode())
        linked = link(result.stdout)
        contents = symbol_contents(linked)
        # Under recursion LLVM prints formulas, which count as zero.
        usage = r"Function Name: (\S+).*?ScratchSize \S+ (\d*).*?Occupancy \S+ (\d*)"
        found = re.findall(usage, result.stderr.decode(errors="replace"), re.DOTALL)
        if not found:
            raise Failure(Kind.LAUNCH, "the file defines no kernel")
        return {
            name: Code(
                linked, int(stack or 0), int(waves or 0), contents.get(name, b"")
            )
            for name, stack, waves in found
        }

    def code(self, source: str, cpu: str) -> Code:
        """The first kernel of the source."""
        return next(iter(self.codes(source, cpu).values()))


def stock_code_object(source: str, cpu: str) -> bytes:
    """What stock LLVM makes of the source, kept until stock LLVM is replaced."""
    stock = Compiler(STOCK / "llc")
    identity = repr((stock.command(cpu), stock.llc.stat().st_mtime_ns, source))
    folder = Path(os.environ.get("CDNA_CACHE_DIR", BUILD)) / "stock-code-objects"
    entry = folder / hashlib.sha256(identity.encode()).hexdigest()
    if not entry.exists():
        write_whole(entry, stock.code(source, cpu).object)
    return entry.read_bytes()


def kernel_reports(tool: Path, code: bytes, *flags: str) -> Any:
    """What cdna-report says of each kernel in assembly or in a code object."""
    return json.loads(output_of([tool, "-", "--json", *flags], code))["kernels"]


def write_whole(path: Path, data: bytes) -> None:
    """No reader ever sees the file half written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    partial.write_bytes(data)
    partial.replace(path)


@dataclass(frozen=True)
class Output:
    """A buffer that the kernel writes."""

    size: int


# An input buffer's contents, an output buffer, or a scalar as cdna-sim spells it.
Argument = bytes | Output | str


@dataclass(frozen=True)
class Launch:
    label: str
    symbol: str
    grid: tuple[int, ...]
    block: tuple[int, ...]
    lds_bytes: int
    arguments: dict[str, Argument]


@dataclass(frozen=True)
class Outcome:
    outputs: dict[str, bytes]
    instructions: int
    mfmas: int
    multiply_adds: int


@dataclass(frozen=True)
class Simulator:
    path: Path
    flags: tuple[str, ...] = ()

    def ignoring_wait_states(self) -> "Simulator":
        """For stock LLVM's code, which sometimes has too few."""
        return replace(self, flags=("--no-check=wait-states",))

    def run(self, code_object: bytes, launch: Launch) -> Outcome:
        with tempfile.TemporaryDirectory(prefix="cdna-suite-") as name:
            folder = Path(name)
            result = execute(self.prepare(code_object, launch, folder))
            if result.returncode:
                kinds = {1: Kind.CHECK, 3: Kind.UNSUPPORTED}
                kind = kinds.get(result.returncode, Kind.LAUNCH)
                message = complaint(result).replace(f"{folder}/", "")
                raise Failure(kind, f"{launch.label}: {message}")
            counts = json.loads((folder / "stats.json").read_text())
            outputs = {
                name: (folder / f"{name}.bin").read_bytes()
                for name, argument in launch.arguments.items()
                if isinstance(argument, Output)
            }
            return Outcome(
                outputs,
                *(counts[n] for n in ("instructions", "mfmas", "multiply_adds")),
            )

    def prepare(self, code_object: bytes, launch: Launch, folder: Path) -> list[str]:
        """Writes the launch's files into the folder and returns its command."""
        (folder / "kernel.hsaco").write_bytes(code_object)
        command = [str(self.path), str(folder / "kernel.hsaco")]
        command += ["--kernel", launch.symbol, "--lds", str(launch.lds_bytes)]
        command += ["--grid", ",".join(map(str, launch.grid))]
        command += ["--block", ",".join(map(str, launch.block))]
        command += ["--json", str(folder / "stats.json"), "--threads", "1"]
        command += self.flags
        for name, argument in launch.arguments.items():
            file = folder / f"{name}.bin"
            if isinstance(argument, bytes):
                file.write_bytes(argument)
                command.append(f"in:{file}")
            elif isinstance(argument, Output):
                command.append(f"out:{file}:{argument.size}")
            else:
                command.append(argument)
        return command
