"""Builds and runs small kernels. Stock LLVM compiles them, so no test here depends on
our back end."""

import re
import subprocess
from pathlib import Path

import numpy as np
from cdna_suite.tools import (
    BUILD,
    STOCK,
    TRIPLE,
    Compiler,
    Launch,
    Output,
    Simulator,
    assemble,
    output_of,
)

CHIPS = ["gfx90a", "gfx942", "gfx950"]
LANES = np.arange(64)
SIM = BUILD / "bin/cdna-sim"
MACROS = (Path(__file__).parent / "Inputs/kernel.inc").read_text()


def from_assembly(chip, lines, options=""):
    """The kernel `test`, which starts as Inputs/kernel.inc describes."""
    return assemble(
        "\n".join([MACROS, f"kernel test, {options}", *lines, "s_endpgm\n"]), chip
    )


def from_ir(chip, source, *flags):
    compiler = Compiler(STOCK / "llc", ("-fp-contract=off", *flags))
    return compiler.code(source, chip).object


def launch(code, data, size, grid=(1,), block=(64,), lds=0, more=(), flags=()):
    """Runs `test(data, out, *more)`, and returns the `size` words of out."""
    arguments = {"in": np.asarray(data).tobytes(), "out": Output(4 * size)}
    arguments |= {f"more{n}": value for n, value in enumerate(more)}
    simulator = Simulator(SIM, flags)
    outcome = simulator.run(code, Launch("", "test", grid, block, lds, arguments))
    return np.frombuffer(outcome.outputs["out"], np.uint32)


def command(*arguments, **options):
    return subprocess.run([SIM, *arguments], capture_output=True, text=True, **options)


def move_rows(opcode, register, count, base):
    """Loads or stores registers as rows of 64 words, and moves v1 past them."""
    for n in range(count):
        name = f"{register[0]}{int(register[1:]) + n}"
        operands = f"{name}, v1" if opcode == "load" else f"v1, {name}"
        yield f"global_{opcode}_dword {operands}, {base}"
        yield "v_add_u32 v1, 256, v1"


def check_snippets(chip, rows, cases, options=""):
    """Each case is some instructions, separated by ';', and the rows that they must
    leave in v8 and up. They start with `rows` there and with all lanes on."""
    lines = []
    for text, expected in cases:
        lines += ["v_mov_b32 v2, v1", "v_lshlrev_b32 v1, 2, v0"]
        lines += move_rows("load", "v8", len(rows), "s[4:5]")
        lines += ["v_lshlrev_b32 v1, 2, v0", "s_waitcnt 0", *text.split(";")]
        lines += ["s_mov_b64 exec, -1", "s_waitcnt 0", "v_mov_b32 v1, v2"]
        lines += move_rows("store", "v8", len(np.atleast_2d(expected)), "s[6:7]")
    size = sum(np.size(expected) for _, expected in cases)
    data = np.asarray(rows, np.uint32)
    results = iter(
        launch(from_assembly(chip, lines, options), data, size).reshape(-1, 64)
    )
    wrong = [
        f"{text}: v{8 + n} has {got[lane]:#x} in lane {lane}, not {want[lane]:#x}"
        for text, expected in cases
        for n, want in enumerate(np.atleast_2d(expected).astype(np.uint32))
        for got in [next(results)]
        for lane in np.flatnonzero(got != want)[:1]
    ]
    assert not wrong, "\n".join(wrong)


def random_rows(count, seed=0):
    return np.random.default_rng(seed).integers(0, 1 << 32, (count, 64))


def disassemble(chip, encodings):
    """The text and the bytes of those encodings, each two words, that LLVM knows."""
    text = "\n".join(
        f"[{' '.join(map(hex, np.array(words, '<u4').tobytes()))}]"
        for words in encodings
    )
    tool = [STOCK / "llvm-mc", f"-triple={TRIPLE}", f"-mcpu={chip}", "-disassemble"]
    result = subprocess.run(
        [*tool, "-show-encoding"], input=text, capture_output=True, text=True
    )
    return re.findall(
        r"^\t([a-z].*?) +; encoding: \[(.*)\]", result.stdout, re.MULTILINE
    )


def pack(codes, width):
    """Rows of words from each lane's codes of `width` bits, the first lowest."""
    bits = np.asarray(codes, np.uint64)[..., None] >> np.arange(width, dtype=np.uint64)
    stream = (bits & np.uint64(1)).astype(np.uint8).reshape(64, -1)
    return np.packbits(stream, axis=1, bitorder="little").view(np.uint32).T


def codes_of(values):
    """The bits of each element."""
    return values.view(f"u{values.itemsize}")


def fold(source):
    """The module after LLVM has evaluated what it can."""
    tool = [STOCK / "opt", "-S", "-passes=instsimplify"]
    return output_of(tool, source.encode()).decode()
