"""The HIP kernels in test-suite/kernels/hip, compiled by clang."""

import re
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cdna_suite.differential import check_code
from cdna_suite.kernels import FOLDER, Kernel
from cdna_suite.tools import STOCK, SUITE, Failure, Kind, output_of, stock_code_object

from .common import require_fast, simulator, write_kernel

SIZES = [(name, "i32") for name in ("M", "N", "K", "lda", "ldb", "ldc")]
ARGUMENTS = {
    "gemm": [("A", "*fp16"), ("B", "*fp16"), ("C", "*fp16"), *SIZES],
    "gemm_pipelined": [("A", "*fp8e4nv"), ("B", "*fp8e4nv"), ("C", "*bf16"), *SIZES],
    "attn_dkdv": [
        *((name, "*fp16") for name in ("Q", "K", "V", "DO")),
        *[("Lse", "*fp32"), ("Delta", "*fp32"), ("DK", "*fp16"), ("DV", "*fp16")],
        *[("S", "i32"), ("ld", "i32"), ("scale", "fp32")],
    ],
}


@cache
def rocm() -> Path:
    return Path(output_of([SUITE / "unpack-rocm"]).decode().strip())


@dataclass(frozen=True)
class Config:
    source: str
    cpu: str
    tile: tuple[int, int, int]
    mfma_edge: int
    waves: int = 4
    symbol: str = "gemm"

    @property
    def name(self) -> str:
        return f"hip-{self.source}-{'x'.join(map(str, self.tile))}.{self.cpu}"

    def command(self, tools: Path, *flags: str) -> list[str | Path]:
        """Compiles the device code to the standard output."""
        macros = [f"-DBLOCK_{axis}={size}" for axis, size in zip("MNK", self.tile)]
        return [
            *(tools / "clang++", "-x", "hip", "-O3", f"--offload-arch={self.cpu}"),
            *(f"--rocm-path={rocm()}", *macros, f"-DMFMA_EDGE={self.mfma_edge}"),
            *("--offload-device-only", "--no-gpu-bundle-output", *flags, "-o", "-"),
            FOLDER / "hip" / f"{self.source}.hip",
        ]

    def write(self, folder: Path) -> Kernel:
        """The IR that enters stock clang's back end."""
        constants = dict(zip(("BM", "BN", "BK"), self.tile))
        return write_kernel(
            folder / f"{self.name}.ll",
            output_of(self.command(STOCK, "-S", "-emit-llvm")),
            ARGUMENTS[self.symbol],
            symbol=self.symbol,
            block=[64 * self.waves, 1, 1],
            constants=constants | {"D": self.tile[2], "CAUSAL": False},
        )


CONFIGS = [
    Config("tiled-gemm", "gfx90a", (256, 256, 32), 32),
    Config("tiled-gemm", "gfx942", (256, 256, 64), 16),
    Config("tiled-gemm", "gfx950", (128, 128, 64), 16),
    Config("group-barrier-gemm", "gfx942", (256, 256, 64), 32),
    Config("ping-pong-gemm", "gfx942", (256, 256, 32), 32, waves=8),
    Config("asm-fp8-gemm", "gfx950", (256, 256, 128), 16, symbol="gemm_pipelined"),
    Config("attention-backward", "gfx942", (32, 256, 128), 32, symbol="attn_dkdv"),
]


def judge(config: Config, code_object: bytes, tools: Path, folder: Path) -> bool:
    """The code gives NumPy's result and the bits of stock LLVM's, and is no slower.

    Stock leaves copies in the large GEMMs' loops, so their absence also shows that our
    back end made the code.
    """
    kernel = config.write(folder)
    differs = check_code(kernel, code_object, simulator(tools))
    stock = stock_code_object(kernel.source, kernel.cpu)
    require_fast(code_object, stock, tools, copies_allowed="gemm" not in config.symbol)
    return differs


def check(config: Config, tools: Path, folder: Path) -> bool:
    return judge(config, output_of(config.command(tools, "-c")), tools, folder)


def embedded_code(program: Path, cpu: str) -> bytes:
    """The code object in a linked program that has one unit of device code."""
    with tempfile.TemporaryDirectory(prefix="cdna-clients-") as name:
        bundle, code = Path(name, "bundle"), Path(name, "code")
        dump = f"--dump-section=.hip_fatbin={bundle}"
        output_of([STOCK / "llvm-objcopy", dump, program, Path(name, "copy")])
        bundler = [f"{STOCK}/clang-offload-bundler", "--type=o", f"--input={bundle}"]
        listing = output_of([*bundler, "--list"]).decode()
        target = re.search(rf"\S+-{cpu}\S*", listing)
        if not target:
            raise Failure(Kind.COMPILE, f"{program} has no code for {cpu}")
        output_of(
            [*bundler, "--unbundle", f"--targets={target[0]}", f"--output={code}"]
        )
        return code.read_bytes()
