"""The CPU time of each route, beside that of its stock equivalent."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from cdna_suite.tools import STOCK, child_seconds, output_of

from . import hip, iree
from .triton_route import KERNELS, RELEASES, Triton

Job = Callable[[], object]
# The stock job, and ours.
Pair = tuple[Job, Job]

PLAIN_HIP = b"""
#include <hip/hip_runtime.h>
__global__ void decay(float *x) { x[threadIdx.x] = expf(-x[threadIdx.x]); }
"""
PLAIN_MLIR = """
func.func @main(%x: tensor<4096xf32>) -> tensor<4096xf32> {
  %y = math.exp %x : tensor<4096xf32>
  return %y : tensor<4096xf32>
}
"""
PLAIN_TRITON = """
import sys, triton, triton.language as tl
if len(sys.argv) > 1:
    import cdna_triton
    cdna_triton.enable()

@triton.jit
def decay(x, SIZE: tl.constexpr):
    at = x + tl.arange(0, SIZE)
    tl.store(at, tl.exp(-tl.load(at)))

target = triton.backends.compiler.GPUTarget("hip", "gfx942", 64)
for size in (256, 512, 1024, 2048, 4096, 8192):
    signature = {"x": "*fp32", "SIZE": "constexpr"}
    triton.compile(triton.compiler.ASTSource(decay, signature, {"SIZE": size}), target)
"""


def hip_pair(command: Callable[[Path], list[str | Path]], tools: Path) -> Pair:
    stock, ours = command(STOCK), command(tools)
    return partial(output_of, stock, PLAIN_HIP), partial(output_of, ours, PLAIN_HIP)


def routes(tools: Path, folder: Path) -> Iterator[tuple[str, list[Pair]]]:
    def device_code(config: hip.Config, where: Path) -> list[str | Path]:
        return config.command(where, "-c")

    def plain_hip(where: Path) -> list[str | Path]:
        return [*device_code(hip.CONFIGS[0], where)[:-1], "-"]

    yield "HIP", [hip_pair(partial(device_code, c), tools) for c in hip.CONFIGS]
    yield "HIP, no MFMAs", [hip_pair(plain_hip, tools)]

    Triton.install_package(folder)
    script = folder / "plain.py"
    script.write_text(PLAIN_TRITON)
    for release in RELEASES[0], RELEASES[-1]:
        triton = Triton(release, tools, folder)
        stock = partial(triton.generate, way="stock", flags=None)
        ours = partial(triton.generate, way="ours", flags=[])
        yield (
            f"Triton {release}",
            [(partial(stock, k), partial(ours, k)) for k in KERNELS],
        )
        off, on = triton.python(script), triton.python(script, "on")
        yield (
            f"Triton {release}, no MFMAs",
            [(partial(output_of, off), partial(output_of, on))],
        )

    yield "IREE", [(c.stock, partial(c.ours, tools)) for c in iree.CONFIGS]
    plain = replace(iree.CONFIGS[0], mlir=PLAIN_MLIR)
    yield "IREE, no MFMAs", [(plain.stock, partial(plain.ours, tools))]


def seconds(job: Job) -> float:
    start = child_seconds()
    job()
    return child_seconds() - start


def least_seconds(jobs: Sequence[Job], repeats: int) -> list[float]:
    """The least of each job's times, taken turn and turn about."""
    runs = [[seconds(job) for job in jobs] for _ in range(repeats)]
    return [min(times) for times in zip(*runs)]


def print_table(tools: Path, folder: Path, repeats: int, only: str) -> None:
    print("| Route | Stock, s | Ours, s | Ratio | Worst ratio |\n|---|---|---|---|---|")
    for label, pairs in routes(tools, folder):
        if not re.search(only, label):
            continue
        stock, ours = zip(*(least_seconds(pair, repeats) for pair in pairs))
        ratios = [mine / theirs for mine, theirs in zip(ours, stock)]
        figures = [*map(geometric_mean, (stock, ours, ratios)), max(ratios)]
        print(f"| {label} |", *(f"{figure:.2f} |" for figure in figures), flush=True)
