"""Probes: kernels with no reference, judged against our optimisations turned off.

Generated kernels and the files in cases/ are probes. Each has the arguments
(in, aux, out, i32 n), and a comment that says how to launch it.
"""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cache, partial
from pathlib import Path

import numpy as np

from .batch import Result, attempt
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

    @property
    def symbol(self) -> str:
        found = re.search(r"amdgpu_kernel void @(\w+)", self.source)
        if not found:
            raise Failure(Kind.LAUNCH, "the file defines no kernel")
        return found[1]

    def launches(self) -> list[Launch]:
        s = self.setting
        inputs = {"in": input_data(s.input, 1), "aux": input_data(s.input, 2)}
        return [
            Launch(
                f"n = {n:#x}",
                self.symbol,
                (s.grid,),
                (s.block,),
                0,
                {**inputs, "out": Output(s.output), "n": f"i32:{n}"},
            )
            for n in s.n
        ]

    def compile(self, compiler: Compiler) -> Code:
        return compile_together([self], compiler)[0]


def compile_together(probes: Sequence[Probe], compiler: Compiler) -> list[Code]:
    """As one module. The probes have the same chip and flags, and no name in common."""
    first, *others = probes
    rest = (re.sub("^target .*", "", probe.source) for probe in others)
    codes = compiler.with_flags(*first.setting.flags).codes(
        "\n".join([first.source, *rest]), first.setting.cpu
    )
    return [codes[probe.symbol] for probe in probes]


def compare_runs(
    probe: Probe, ours: bytes, theirs: bytes, simulator: Simulator
) -> None:
    for launch in probe.launches():
        with baseline():
            expected = simulator.run(theirs, launch)
        if ours != theirs:
            require_same(launch, simulator.run(ours, launch), expected)


def compile_both(
    probes: Sequence[Probe], compiler: Compiler
) -> list[tuple[Code, Code]]:
    """For each probe, our code and the baseline's."""
    # The user's flags come last, so they can turn the verifier off.
    verified = replace(compiler, flags=(VERIFY, *compiler.flags))
    with baseline():
        theirs = compile_together(probes, compiler.with_flags(OPTIMISATIONS_OFF))
    try:
        return list(zip(compile_together(probes, verified), theirs, strict=True))
    except Failure:
        with baseline():
            compile_together(probes, verified.with_flags(OPTIMISATIONS_OFF))
        raise


def judge(probe: Probe, ours: Code, theirs: Code, simulator: Simulator) -> bool:
    """Returns whether our optimisations changed the kernel's instructions."""
    compare_runs(probe, ours.object, theirs.object, simulator)
    ours.require_no_worse(theirs)
    return ours.instructions != theirs.instructions


def check_probe(probe: Probe, compiler: Compiler, simulator: Simulator) -> bool:
    return judge(probe, *compile_both([probe], compiler)[0], simulator)


def check_module(
    probes: Sequence[Probe], compiler: Compiler, simulator: Simulator
) -> list[Result]:
    try:
        pairs = compile_both(probes, compiler)
    except Failure as failure:
        if len(probes) == 1:
            return [failure]
        alone = [attempt(partial(check_probe, p, compiler, simulator)) for p in probes]
        if not any(isinstance(r, Failure) and r.kind is failure.kind for r in alone):
            names = ", ".join(probe.symbol for probe in probes)
            detail = f"{failure.detail}\nonly when one module holds {names}"
            alone[0] = Failure(failure.kind, detail)
        return alone
    return [
        attempt(partial(judge, probe, *pair, simulator))
        for probe, pair in zip(probes, pairs, strict=True)
    ]


def check_probes(
    probes: Sequence[Probe], compiler: Compiler, simulator: Simulator
) -> list[Result]:
    """Checks generated kernels in few modules: llc and the linker are slow to start."""
    modules = defaultdict(list)
    for probe in probes:
        # Debug info is numbered from zero in each kernel.
        apart = "!llvm.dbg.cu" in probe.source and probe.symbol
        modules[probe.setting.cpu, apart, *probe.setting.flags].append(probe)
    results = {
        probe.symbol: result
        for module in modules.values()
        for probe, result in zip(module, check_module(module, compiler, simulator))
    }
    return [results[probe.symbol] for probe in probes]
