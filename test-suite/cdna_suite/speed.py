"""Times the simulator itself, with every check on, on stock LLVM's code."""

from collections.abc import Iterator

from . import kernels
from .references import pose
from .tools import Simulator, child_seconds, stock_code_object

# Kernels, each with the length of its reduction in tiles.
WORKLOADS = [
    ("gemm-f16-nt-256x256x64-w4", 32),
    ("gemm-f16-nt-64x64x64-w4", 256),
    ("gemm-i8-nt-256x128x128-w4", 16),
    ("fwd-f16-d128-256x64-w8", 8),
]
RUNS = 3


def speed_table(simulator: Simulator) -> Iterator[str]:
    """The rows give the CPU time of the best run, from start-up to exit."""
    yield "| Kernel | G multiply-adds | CPU seconds | G multiply-adds a second |"
    yield "|---|---|---|---|"
    for name, steps in WORKLOADS:
        (kernel,) = (k for k in kernels.find() if k.name.startswith(f"{name}."))
        code = stock_code_object(kernel.source, kernel.cpu)
        problem = pose(kernel, steps, wide=True)
        times = []
        for _ in range(RUNS):
            start = child_seconds()
            outcome = simulator.run(code, problem.launch())
            times.append(child_seconds() - start)
        problem.check(outcome)
        work, seconds = outcome.multiply_adds / 1e9, min(times)
        yield f"| `{kernel.name}` | {work:.2f} | {seconds:.3f} | {work / seconds:.1f} |"
