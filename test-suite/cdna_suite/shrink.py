"""Shrinks a failing probe with llvm-reduce."""

import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

from .batch import attempt
from .probes import Probe, check_probe
from .tools import STOCK, SUITE, Compiler, Failure, Simulator, complaint, execute

# These leave the kernel's arguments and attributes alone, which the launch relies on.
PASSES = "function-bodies,simplify-conditionals-true,simplify-conditionals-false,\
unreachable-basic-blocks,simplify-cfg,instructions,operands-skip,global-variables"


def symptom(probe: Probe, compiler: Compiler, simulator: Simulator) -> str:
    """What a smaller probe must still show; empty if the probe passes.

    A reduction that makes the kernel ill-defined fails a check in the baseline, which
    is another symptom.
    """
    result = attempt(partial(check_probe, probe, compiler, simulator))
    return result.symptom if isinstance(result, Failure) else ""


def shrink(
    probe: Probe, wanted: str, compiler: Compiler, simulator: Simulator
) -> Probe:
    with tempfile.TemporaryDirectory(prefix="cdna-shrink-") as name:
        original, reduced = Path(name, "original.ll"), Path(name, "reduced.ll")
        original.write_text(probe.text())
        reduced.write_text(probe.text())
        test = ["shows", f"--llc={compiler.llc}", f"--sim={simulator.path}"]
        test += [*compiler.flags, str(original), wanted]
        result = execute(
            [
                STOCK / "llvm-reduce",
                f"--test={SUITE / 'run'}",
                *(f"--test-arg={argument}" for argument in test),
                f"--delta-passes={PASSES}",
                "--max-pass-iterations=2",
                f"-o={reduced}",
                original,
            ]
        )
        if result.returncode:
            raise OSError(f"llvm-reduce failed: {complaint(result)}")
        return replace(probe, source=reduced.read_text())
