"""Probes: kernels with no reference, judged against our optimisations turned off.

Generated kernels and the files in cases/ are probes. Each has the arguments
(in, aux, out, i32 n), and a comment that says how to launch it.
"""

import json
import re
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path

import numpy as np

from .differential import baseline, require_same
from .tools import SUITE, Code, Compiler, Failure, Kind, Launch, Output, Simulator

CASES = SUITE / "cases"
HEADER = "; launch: "
OPTIMISATIONS_OFF = "-amdgpu-cdna-opt=false"
VERIFY = "-verify-machineinstrs"


@cache
def input_data(size: int, seed: int) -> bytes:
    """Bytes that read as finite numbers under 4 in every float type from fp8 to f32."""
    random = np.random.default_rng(seed)
    low, high = random.integers(0x28, 0x40, size), random.integers(0x3C, 0x40, size)
    magnitudes = np.where(np.arange(size) % 2, high, low)
    signs = 0x80 * random.integers(0, 2, size)
    return bytes((magnitudes | signs).astype(np.uint8))


@dataclass(frozen=True)
class Setting:
    """Sizes are in bytes. There is a launch for each `n`, and `flags` go to llc."""

    cpu: str
    grid: int
    block: int
    input: int
    output: int
    n: list[int]
    flags: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Probe:
    setting: Setting
    source: str

    @staticmethod
    def read(path: Path) -> "Probe":
        source = path.read_text(encoding="utf-8-sig", errors="replace")
        header = re.search(f"^{HEADER}(.*)\n", source, re.MULTILINE)
        try:
            setting = Setting(**json.loads(header[1] if header else ""))
        except (TypeError, ValueError) as error:
            raise Failure(Kind.LAUNCH, f"{path}: no valid '{HEADER}' line") from error
        return Probe(setting, source)

    def text(self) -> str:
        """The file that `read` takes."""
        source = re.sub(f"^{HEADER}.*\n", "", self.source, flags=re.MULTILINE)
        return f"{HEADER}{json.dumps(asdict(self.setting))}\n{source}"

    def launches(self) -> list[Launch]:
        s = self.setting
        symbol = re.search(r"amdgpu_kernel void @(\w+)", self.source)
        if not symbol:
            raise Failure(Kind.LAUNCH, "the file defines no kernel")
        inputs = {"in": input_data(s.input, 1), "aux": input_data(s.input, 2)}
        return [
            Launch(
                f"n = {n:#x}",
                symbol[1],
                (s.grid,),
                (s.block,),
                0,
                {**inputs, "out": Output(s.output), "n": f"i32:{n}"},
            )
            for n in s.n
        ]

    def compile(self, compiler: Compiler) -> Code:
        return compiler.with_flags(*self.setting.flags).code(
            self.source, self.setting.cpu
        )


def compare_runs(
    probe: Probe, ours: bytes, theirs: bytes, simulator: Simulator
) -> None:
    for launch in probe.launches():
        with baseline():
            expected = simulator.run(theirs, launch)
        if ours != theirs:
            require_same(launch, simulator.run(ours, launch), expected)


def check_probe(probe: Probe, compiler: Compiler, simulator: Simulator) -> bool:
    """Returns whether our optimisations changed the code."""
    plain = compiler.with_flags(OPTIMISATIONS_OFF)
    with baseline():
        theirs = probe.compile(plain)
    try:
        ours = probe.compile(compiler.with_flags(VERIFY))
    except Failure:
        with baseline():
            probe.compile(plain.with_flags(VERIFY))
        raise
    compare_runs(probe, ours.object, theirs.object, simulator)
    ours.require_no_worse(theirs)
    return ours.object != theirs.object
