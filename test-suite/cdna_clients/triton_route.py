"""The test suite's Triton kernels, compiled by a real Triton with cdna_triton on."""

import sys
from dataclasses import dataclass
from pathlib import Path

from cdna_suite.differential import require_same
from cdna_suite.kernels import FOLDER, Kernel
from cdna_suite.references import problems
from cdna_suite.tools import SUITE, Failure, Kind, assemble, execute, output_of

from .common import pip_install, python_package, simulator, with_environment

RELEASES = ("3.6.0", "3.7.1", "3.8.0", "3.9.0")
PACKAGE = SUITE.parent / "utils" / "triton"
# Every chip, asynchronous copies, Gluon, device library calls and debug info.
KERNELS = (
    "gemm-f16-nt-64x64x64-w4.gfx942",
    "gemm-bf16-nt-128x128x64-w4.gfx950",
    "gelu-bf16-nn-128x128x64-w8.gfx950",
    "pipelined-f16-256x256x64-w4.gfx950",
    "fwd-f16-d64-128x64-w4.gfx90a",
    "dkdv-f16-d128-32x128-w4-g.gfx942",
)
GENERATE = """
import generate
generate.main()
"""


@dataclass(frozen=True)
class Triton:
    """One release, beside an installed cdna_triton in `folder`."""

    release: str
    tools: Path
    folder: Path

    @staticmethod
    def install_package(folder: Path) -> None:
        pip_install(PACKAGE, folder / "site", "--upgrade")

    def python(self, *arguments: str | Path) -> list[str | Path]:
        path = [python_package("triton", self.release), self.folder / "site"]
        variables = {
            "PYTHONPATH": ":".join(map(str, [*path, FOLDER / "source"])),
            "CDNA_LLC": self.tools / "llc",
            "TRITON_CACHE_DIR": self.folder / "triton-cache",
            "TRITON_ALWAYS_COMPILE": 1,
            "TRITON_DEFAULT_FP_FUSION": 1,
        }
        return with_environment(variables, sys.executable, *arguments)

    def generate(self, name: str, way: str, flags: list[str] | None) -> Kernel:
        """Leaves the assembly beside the IR. Without flags, Triton is on its own."""
        enable = f"import cdna_triton; cdna_triton.enable(flags={flags})"
        script = GENERATE if flags is None else enable + GENERATE
        out = self.folder / f"triton-{self.release}" / way
        only = f"--only=core/{name}"
        output_of(self.python("-c", script, out, only, f"--assembly={out}"))
        return Kernel(out / "core" / f"{name}.ll")


def check(triton: Triton, name: str) -> bool:
    """Our code gives NumPy's result, and the same bits without our optimisations."""

    def code_object(kernel: Kernel) -> bytes:
        return assemble(kernel.path.with_suffix(".s").read_text(), kernel.cpu)

    kernel = triton.generate(name, "ours", [])
    plain = code_object(triton.generate(name, "plain", ["-amdgpu-cdna-opt=false"]))
    ours, run = code_object(kernel), simulator(triton.tools).run
    for problem in problems(kernel)[:3]:
        outcome = run(ours, problem.launch())
        problem.check(outcome)
        require_same(problem.launch(), outcome, run(plain, problem.launch()))
    return ours != plain


def check_package(triton: Triton) -> bool:
    """Runs the package's own tests."""
    result = execute(triton.python(PACKAGE / "tests" / "test_cdna_triton.py"))
    if result.returncode:
        raise Failure(Kind.COMPILE, result.stderr.decode(errors="replace"))
    return False
