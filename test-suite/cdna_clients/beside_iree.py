"""cdna-compile beside IREE: modelled clocks of the whole launch, and compile time."""

import json
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cdna_suite.tools import Failure, output_of

from . import iree
from .launch_clocks import COMPUTE_UNITS, Dispatch
from .timing import least_seconds

ACCUMULATE = """
func.func @main(%a: {a}, %b: {b}, %c: {c}) -> {c} {{
  %d = linalg.matmul ins(%a, %b : {a}, {b}) outs(%c : {c}) -> {c}
  return %d : {c}
}}
"""
RAGGED = """
!a = tensor<308x9728xbf16>
!b = tensor<9728x2432xbf16>
!c = tensor<308x2432xbf16>
!sums = tensor<308x2432x{sum}>
func.func @main(%a: !a, %b: !b) -> !c {{
  %zeros = arith.constant dense<0.0> : !sums
  %sums = linalg.matmul ins(%a, %b : !a, !b) outs(%zeros : !sums) -> !sums
  {end}
}}
"""
PACKED = """
!a = tensor<{batch}x{rows}x3200x16x1xf32>
!weights = tensor<540x3200x16x1xf16>
!b = tensor<{batch}x540x3200x16x1xf16>
!c = tensor<{batch}x{rows}x540x16x16xf32>
func.func @main(%a: !a, %weights: !weights, %like: !c) -> !c {{
  %first = arith.constant 0 : index
  %batch = tensor.dim %a, %first : !a
  %space = tensor.empty({dynamic}) : !b
  %b = linalg.broadcast ins(%weights : !weights) outs(%space : !b) dimensions = [0]
  %zero = arith.constant 0.0 : f32
  %start = linalg.fill ins(%zero : f32) outs(%like : !c) -> !c
  %c = linalg.batch_mmt4d ins(%a, %b : !a, !b) outs(%start : !c) -> !c
  return %c : !c
}}
"""


@dataclass(frozen=True)
class Case:
    label: str
    mlir: str
    largest_buffer: int
    """In MiB, counting IREE's temporaries."""
    sizes: tuple[int, ...] = ()


CASES = [
    Case("4096x4096x4096 f16", iree.matmul("", "fp16", "NN", *[4096] * 3).mlir, 64),
    Case(
        "512x512x128 f16, accumulating",
        ACCUMULATE.format(
            a="tensor<512x128xf16>", b="tensor<128x512xf16>", c="tensor<512x512xf32>"
        ),
        1,
    ),
    Case("308x2432x9728 bf16", RAGGED.format(sum="bf16", end="return %sums : !c"), 46),
    Case(
        "308x2432x9728 bf16, f32 sums",
        RAGGED.format(
            sum="f32", end="%c = arith.truncf %sums : !sums to !c\n  return %c : !c"
        ),
        46,
    ),
    Case("batch_mmt4d, static", PACKED.format(batch=4, rows=8, dynamic=""), 211),
    Case(
        "batch_mmt4d, dynamic",
        PACKED.format(batch="?", rows="?", dynamic="%batch"),
        211,
        sizes=(4, 8),
    ),
]


def compile_ours(case: Case, cpu: str, tools: Path, *flags: str) -> bytes:
    options = ["-", f"--mcpu={cpu}", *flags]
    return output_of([tools / "cdna-compile", *options], case.mlir.encode())


def our_dispatch(case: Case, cpu: str, tools: Path) -> Dispatch:
    with tempfile.NamedTemporaryFile("r") as launch:
        assembly = compile_ours(case, cpu, tools, "-S", f"--launch={launch.name}")
        [kernel] = json.loads(Path(launch.name).read_text())["kernels"]
    sizes = {f"s{number}": size for number, size in enumerate(case.sizes)}
    return Dispatch(
        cpu,
        assembly.decode(),
        compile_ours(case, cpu, tools, "-o", "-"),
        [eval(str(formula), sizes) for formula in kernel["grid"]],
        kernel["block"],
        case.largest_buffer << 20,
        case.sizes,
    )


def iree_dispatches(case: Case, module: iree.Module) -> Iterator[Dispatch]:
    with tempfile.TemporaryDirectory(prefix="cdna-clients-") as name:
        dump = f"--iree-hal-dump-executable-files-to={name}"
        module.stock(dump, "--iree-hal-link-executables=false")
        assemblies = sorted(Path(name).glob("*.rocmasm"))
        for path, (grid, block) in zip(assemblies, module.launches(), strict=True):
            code = path.read_text(), path.with_suffix(".hsaco").read_bytes()
            yield Dispatch(module.cpu, *code, grid, block, case.largest_buffer << 20)


def figures(dispatches: list[Dispatch], tools: Path) -> tuple[str, int]:
    """How busy the last kernel's loop is, and the clocks of all."""
    last = dispatches[-1]
    busy = last.report(tools, last.assembly)["busy"]
    without = "no loop" if "v_mfma" in last.assembly else "no MFMAs"
    clocks = sum(dispatch.clocks(tools) for dispatch in dispatches)
    return f"{busy:.0f}%" if busy else without, clocks


def row(case: Case, cpu: str, tools: Path, repeats: int) -> list[str]:
    module = iree.Module(cpu, case.mlir)
    ours = partial(compile_ours, case, cpu, tools, "-o", "-")
    busy, clocks = figures([our_dispatch(case, cpu, tools)], tools)
    try:
        dispatches = list(iree_dispatches(case, module))
    except Failure:
        [seconds] = least_seconds([ours], repeats)
        return ["fails", busy, "", f"{clocks:,}", "", "", f"{seconds:.2f}", ""]
    their_busy, their_clocks = figures(dispatches, tools)
    their_seconds, seconds = least_seconds([module.stock, ours], repeats)
    counts = [f"{their_clocks:,}", f"{clocks:,}", f"{clocks / their_clocks:.2g}"]
    times = their_seconds, seconds, seconds / their_seconds
    return [their_busy, busy, *counts, *(f"{time:.2f}" for time in times)]


def print_table(tools: Path, only: str, repeats: int) -> bool:
    """False if nothing has `only` in its name."""
    chosen = [
        (case, cpu)
        for case in CASES
        for cpu in COMPUTE_UNITS
        if only in f"{case.label} {cpu}"
    ]
    heads = ["Problem", "Chip", "IREE busy", "Ours", "IREE clocks", "Ours", "Ratio"]
    heads += ["IREE seconds", "Ours", "Ratio"]
    if chosen:
        print("|", " | ".join(heads), "|\n" + "|---" * len(heads) + "|")
    for case, cpu in chosen:
        cells = [case.label, cpu, *row(case, cpu, tools, repeats)]
        print("|", " | ".join(cells), "|", flush=True)
    return bool(chosen)
