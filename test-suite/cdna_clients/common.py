"""What the routes share: their packages, and kernels in the test suite's form."""

import fcntl
import json
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cdna_suite.kernels import Kernel
from cdna_suite.tools import (
    BUILD,
    Failure,
    Kind,
    Simulator,
    kernel_reports,
    output_of,
    write_whole,
)

CACHE = Path(os.environ.get("CDNA_CACHE_DIR", BUILD / "cache"))
# Loops that keep the matrix unit busy throughout still differ by a few clocks.
CLOCKS_TOLERANCE = 1.01


def pip_install(requirement: str | Path, folder: Path, *flags: str) -> None:
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-compile", *flags]
    output_of([*pip, "--disable-pip-version-check", "--target", folder, requirement])


def python_package(name: str, release: str) -> Path:
    """A folder that holds the package, without its dependencies."""
    folder = CACHE / f"{name}-{release}-{sys.implementation.cache_tag}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(f"{folder}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            print(f"Installing {name} {release}", file=sys.stderr)
            partial = Path(f"{folder}.partial")
            pip_install(f"{name}=={release}", partial, "--no-deps", "--upgrade")
            partial.rename(folder)
    return folder


def with_environment(
    variables: Mapping[str, object], *command: str | Path
) -> list[str | Path]:
    return ["env", *(f"{name}={value}" for name, value in variables.items()), *command]


def simulator(tools: Path) -> Simulator:
    return Simulator(tools / "cdna-sim")


def require_fast(
    ours: bytes, baseline: bytes, tools: Path, copies_allowed: bool
) -> None:
    """Judges the MFMA loops of two code objects by cdna-report's model."""

    def loop_totals(code_object: bytes) -> tuple[float, int]:
        kernels = kernel_reports(tools / "cdna-report", code_object)
        loops = [loop for kernel in kernels for loop in kernel["loops"]]
        if not loops:
            raise Failure(Kind.COMPILE, "the kernel has no MFMA loop")
        clocks, mfma_clocks, copies = (
            sum(loop[key] for loop in loops)
            for key in ("clocks", "mfma_clocks", "copies")
        )
        return mfma_clocks / clocks, copies

    (busy, copies), (baseline_busy, _) = loop_totals(ours), loop_totals(baseline)
    if busy * CLOCKS_TOLERANCE < baseline_busy:
        detail = f"MFMA busy {busy:.1%}, the baseline has {baseline_busy:.1%}"
        raise Failure(Kind.RESOURCES, detail)
    if copies and not copies_allowed:
        raise Failure(Kind.RESOURCES, f"{copies} AGPR copies in the loop")


def write_kernel(
    path: Path, ir: bytes, arguments: Sequence[tuple[str, str]], **description: Any
) -> Kernel:
    """Writes NAME.CPU.ll and its launch description. Arguments are (name, type)."""
    description["args"] = [{"name": name, "type": kind} for name, kind in arguments]
    description["dynamic_lds_bytes"] = 0
    write_whole(path, ir)
    write_whole(path.with_suffix(".json"), json.dumps(description, indent=1).encode())
    return Kernel(path)
