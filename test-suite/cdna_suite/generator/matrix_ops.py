"""The MFMA intrinsics of each chip."""

from dataclasses import dataclass
from enum import Enum, auto

from .ir import vector

CPUS = ("gfx90a", "gfx942", "gfx950")
BITS = {
    "i16": 16,
    "half": 16,
    "bfloat": 16,
    "i32": 32,
    "float": 32,
    "i64": 64,
    "double": 64,
}


def dwords(type_: str) -> int:
    """The registers that a value of the type takes."""
    words = type_.strip("<>").split()
    return BITS[words[-1]] * (int(words[0]) if len(words) > 1 else 1) // 32


class Family(Enum):
    DENSE = auto()
    SPARSE = auto()
    SCALED = auto()


@dataclass(frozen=True)
class MatrixOp:
    """`result` is a vector type. For a scaled MFMA, each use picks `a` and `b` anew."""

    name: str
    result: str
    a: str
    b: str
    cpus: tuple[str, ...]
    family: Family = Family.DENSE


def all_ops() -> list[MatrixOp]:
    ops: list[MatrixOp] = []

    def add(cpus: tuple[str, ...], stem: str, shapes: str, a: str, b: str = "") -> None:
        """`shapes` lists name endings, each with its number of result elements."""
        element = {"f32": "float", "i32": "i32", "f64": "double"}[stem[-3:]]
        families = {"smfmac": Family.SPARSE, "mfma.scale": Family.SCALED}
        family = families.get(stem[:-4], Family.DENSE)
        for shape in shapes.split():
            ending, length = shape.split(":")
            name, result = f"@llvm.amdgcn.{stem}.{ending}", vector(int(length), element)
            ops.append(MatrixOp(name, result, a, b or a, cpus, family))

    cdna2, cdna3, cdna4, newer = CPUS[:1], CPUS[1:2], CPUS[2:], CPUS[1:]
    f16x4, f16x8, f16x16 = (vector(n, "half") for n in (4, 8, 16))
    i16x2, i16x4, i16x8 = (vector(n, "i16") for n in (2, 4, 8))
    i32x2, i32x4, i32x8 = (vector(n, "i32") for n in (2, 4, 8))
    bf16x8, bf16x16 = (vector(n, "bfloat") for n in (8, 16))

    add(CPUS, "mfma.f32", "32x32x1f32:32 16x16x1f32:16 4x4x1f32:4", "float")
    add(CPUS, "mfma.f32", "32x32x2f32:16 16x16x4f32:4", "float")
    add(CPUS, "mfma.f32", "32x32x4f16:32 16x16x4f16:16 4x4x4f16:4", f16x4)
    add(CPUS, "mfma.f32", "32x32x8f16:16 16x16x16f16:4", f16x4)
    add(CPUS, "mfma.f32", "32x32x4bf16.1k:32 16x16x4bf16.1k:16 4x4x4bf16.1k:4", i16x4)
    add(CPUS, "mfma.f32", "32x32x8bf16.1k:16 16x16x16bf16.1k:4", i16x4)
    add(CPUS, "mfma.i32", "32x32x4i8:32 16x16x4i8:16 4x4x4i8:4", "i32")
    add(CPUS, "mfma.f64", "16x16x4f64:4 4x4x4f64:1", "double")
    add(cdna2, "mfma.i32", "32x32x8i8:16 16x16x16i8:4", "i32")
    add(cdna2, "mfma.f32", "32x32x2bf16:32 16x16x2bf16:16 4x4x2bf16:4", i16x2)
    add(cdna2, "mfma.f32", "32x32x4bf16:16 16x16x8bf16:4", i16x2)
    add(cdna3, "mfma.f32", "32x32x4.xf32:16 16x16x8.xf32:4", vector(2, "float"))
    add(newer, "mfma.i32", "32x32x16.i8:16 16x16x32.i8:4", "i64")
    add(newer, "smfmac.f32", "32x32x16.f16:16 16x16x32.f16:4", f16x4, f16x8)
    add(newer, "smfmac.f32", "32x32x16.bf16:16 16x16x32.bf16:4", i16x4, i16x8)
    add(newer, "smfmac.i32", "32x32x32.i8:16 16x16x64.i8:4", i32x2, i32x4)
    add(cdna4, "mfma.f32", "32x32x16.f16:16 16x16x32.f16:4", f16x8)
    add(cdna4, "mfma.f32", "32x32x16.bf16:16 16x16x32.bf16:4", bf16x8)
    add(cdna4, "mfma.i32", "32x32x32.i8:16 16x16x64.i8:4", i32x4)
    add(cdna4, "mfma.scale.f32", "32x32x64.f8f6f4:16 16x16x128.f8f6f4:4", i32x8)
    add(cdna4, "smfmac.f32", "32x32x32.f16:16 16x16x64.f16:4", f16x8, f16x16)
    add(cdna4, "smfmac.f32", "32x32x32.bf16:16 16x16x64.bf16:4", bf16x8, bf16x16)
    add(cdna4, "smfmac.i32", "32x32x64.i8:16 16x16x128.i8:4", i32x4, i32x8)
    for pair in "fp8.fp8", "fp8.bf8", "bf8.fp8", "bf8.bf8":
        add(newer, "mfma.f32", f"32x32x16.{pair}:16 16x16x32.{pair}:4", "i64")
        add(newer, "smfmac.f32", f"32x32x32.{pair}:16 16x16x64.{pair}:4", i32x2, i32x4)
        add(cdna4, "smfmac.f32", f"32x32x64.{pair}:16 16x16x128.{pair}:4", i32x4, i32x8)
    return ops


OPS = all_ops()
