"""Every matrix instruction that LLVM's disassembler knows, against NumPy."""

import platform
import re
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

import ml_dtypes as ml
import numpy as np
import pytest
from cdna_suite.tools import Failure
from harness import (
    CHIPS,
    LANES,
    codes_of,
    disassemble,
    from_assembly,
    launch,
    move_rows,
    pack,
)

TYPES = {
    "f64": np.float64,
    "f32": np.float32,
    "xf32": np.float32,
    "f16": np.float16,
    "bf16": ml.bfloat16,
    "i8": np.int8,
    "i32": np.int32,
    "fp8": ml.float8_e4m3fn,
    "bf8": ml.float8_e5m2,
    "fp8 on gfx942": ml.float8_e4m3fnuz,
    "bf8 on gfx942": ml.float8_e5m2fnuz,
    "fp6": ml.float6_e2m3fn,
    "bf6": ml.float6_e3m2fn,
    "fp4": ml.float4_e2m1fn,
}
MIXED = ["fp8", "bf8", "fp6", "bf6", "fp4"]


@dataclass(frozen=True)
class Case:
    chip: str
    name: str
    size: int
    k: int
    blocks: int
    formats: tuple  # Of A, B and C.
    banks: str = "vvv"  # Likewise.
    cbsz: int = 0
    abid: int = 0
    blgp: int = 0
    scale_bytes: tuple = ()


@cache
def instructions(chip):
    cases = []
    encodings = [(0xD3800000 | opcode << 16, 0x04020100) for opcode in range(128)]
    for text, _ in disassemble(chip, encodings):
        match = re.match(r"(v_s?mfmac?_(...)_(\d+)x\d+x(\d+)(\S+)) v\[0:(\d+)", text)
        if not match:
            continue
        name, result, size, k, types, last = match.groups()
        elements = 64 * (int(last) + 1) // (2 if result == "f64" else 1)
        inputs = re.findall(r"f8f6f4|x?f32|f64|b?f16|i8|fp8|bf8", types)
        inputs = ["fp8"] if inputs == ["f8f6f4"] else inputs
        formats = inputs[0], inputs[-1], result
        blocks = elements // int(size) ** 2
        cases.append(Case(chip, name, int(size), int(k), blocks, formats))
    return cases


def draw(random, case, operand, shape):
    name = case.formats[operand]
    dtype = TYPES.get(f"{name} on {case.chip}", TYPES[name])
    if name[0] == "i":
        return random.integers(-128, 128, shape).astype(dtype)
    values = 2 * random.standard_normal(shape)
    return (values.astype(np.float16) if name == "xf32" else values).astype(dtype)


def to_rows(lanes, name):
    return pack(codes_of(lanes), int(re.search(r"\d+", name)[0]))


def spread_input(matrices, name):
    """From [block, row or column, k] to [lane, element]."""
    blocks, size, k = matrices.shape
    groups = 64 // (blocks * size)
    halves = 2 if len(to_rows(matrices.reshape(64, -1), name)) == 8 else 1
    runs = matrices.reshape(blocks, size, halves, groups, -1)
    return runs.transpose(3, 0, 1, 2, 4).reshape(64, -1)


def spread_result(matrices, case):
    """From [block, row, column] to [lane, element]."""
    blocks, size, _ = matrices.shape
    if case.formats[2] == "f64":
        rows = matrices.reshape(blocks, -1, 4, size)
        return rows.transpose(2, 0, 3, 1).reshape(64, -1)
    if size == 4:
        return matrices.transpose(0, 2, 1).reshape(64, -1)
    quads = matrices.reshape(blocks, -1, 64 // size, 4, size)
    return quads.transpose(2, 4, 0, 1, 3).reshape(64, -1)


def shuffled_b(b, pattern):
    """The B that the lanes see under blgp."""
    source = [LANES, LANES % 32, LANES % 32 + 32, (LANES + 16) % 64]
    source += [LANES % 16 + first for first in range(0, 64, 16)]
    places = spread_input(np.arange(b.size).reshape(b.shape), "f32")
    seen = np.empty(b.size)
    seen[places] = b.ravel()[places[source[pattern]]]
    return seen.reshape(b.shape)


def pose(case, random):
    """The instruction, its registers' rows, and its result with the error allowed."""
    sparse, mixed = "smfmac" in case.name, "f8f6f4" in case.name
    shape = case.blocks, case.size
    a = draw(random, case, 0, (*shape, case.k // (1 + sparse)))
    b = draw(random, case, 1, (*shape, case.k))
    c = draw(random, case, 2, (*shape, case.size))
    lanes = [spread_input(m, name) for m, name in zip((a, b), case.formats)]
    rows = [*map(to_rows, [*lanes, spread_result(c, case)], case.formats)]
    registers = {f"{bank}{n}": r for bank, n, r in zip(case.banks, (8, 16, 32), rows)}
    operands = [
        f"{name[0]}[{name[1:]}:{int(name[1:]) + len(r) - 1}]"
        for name, r in registers.items()
    ]
    operands = [operands[2], *operands]
    modifiers = [
        f"{m}:{v}" for m in ("cbsz", "abid", "blgp") if (v := getattr(case, m))
    ]
    a, b, c = (matrix.astype(np.float64) for matrix in (a, b, c))

    if sparse:
        # Two places, in rising order, of every four.
        places = np.sort(random.random((*shape, case.k // 4, 4)).argsort()[..., :2])
        dense = np.zeros((*shape, case.k // 4, 4))
        np.put_along_axis(dense, places, a.reshape(places.shape), -1)
        own = spread_input(places.reshape(a.shape), "i8")
        sets = random.integers(0, 4, (64, 16 // own.shape[1], own.shape[1]))
        sets[:, 0 if case.cbsz % 4 else case.abid] = own
        registers["v4"], operands[3] = pack(sets, 2), "v4"
        a = dense.reshape(b.shape)
    elif case.formats[0] == "f64":
        a, b, c = (-m if case.blgp >> n & 1 else m for n, m in enumerate((a, b, c)))
        modifiers = [f"neg:{[case.blgp >> n & 1 for n in range(3)]}"] * bool(case.blgp)
    elif not mixed:
        group = 1 << case.cbsz
        a = a[np.arange(case.blocks) // group * group + case.abid]
        b = shuffled_b(b, case.blgp) if case.blgp else b
    for side, byte in enumerate(case.scale_bytes):
        exponents = random.integers(124, 131, (case.k // 32, case.size, 4))
        registers[f"v{4 + side}"] = pack(exponents.reshape(64, 4), 8)
        operands.append(f"v{4 + side}")
        (a, b)[side][0] *= 2.0 ** (exponents[..., byte].T - 127).repeat(32, 1)
    if case.scale_bytes:
        x, y = case.scale_bytes
        modifiers[:0] = (
            f"op_sel:[{x % 2},{y % 2},0]",
            f"op_sel_hi:[{x // 2},{y // 2},0]",
        )

    def mfma(a, b, c):
        return spread_result(np.einsum("bik,bjk->bij", a, b) + c, case)

    epsilon = {"f64": 2.0**-50, "f32": 2.0**-21, "i32": 0}[case.formats[2]]
    text = f"{case.name} {', '.join(operands)} {' '.join(modifiers)}"
    return text, registers, mfma(a, b, c), epsilon * mfma(abs(a), abs(b), abs(c))


def check(chip, cases, flags=()):
    """Returns the bits of the results."""
    random = np.random.default_rng(1)
    problems = [pose(case, random) for case in cases]
    lines, data, places = [], [], []
    for text, registers, *_ in problems:
        for name, rows in registers.items():
            if name[1:] == "32":
                result = name, len(rows)
                places.append(slice(len(data), len(data) + len(rows)))
                lines.append(f"v_add_u32 v2, {256 * len(data)}, v3")
            lines += move_rows("load", name, len(rows), "s[4:5]")
            data += list(rows)
        lines += ["s_waitcnt 0", text, "s_nop 15", "s_nop 3", "v_swap_b32 v1, v2"]
        lines += [*move_rows("store", *result, "s[6:7]"), "v_mov_b32 v1, v2"]
    code = from_assembly(chip, ["v_mov_b32 v3, v1", *lines])
    out = launch(code, data, 64 * len(data), flags=flags).reshape(-1, 64)
    wrong = []
    for case, place, (text, _, want, allowed) in zip(cases, places, problems):
        got = out[place].T.copy().view(TYPES[case.formats[2]])
        if not (abs(got - want) <= allowed).all():
            wrong.append(text)
    assert wrong == []
    return out


@pytest.mark.parametrize(("chip", "count"), zip(CHIPS, (27, 46, 66)))
def test_every_instruction_with_either_bank_for_each_operand(chip, count):
    assert len(instructions(chip)) == count
    banks = ["".join(choice) for choice in product("va", repeat=3)]
    check(chip, [replace(case, banks=b) for case in instructions(chip) for b in banks])


def test_scaled_and_mixed_formats_with_either_bank():
    cases = []
    for case in instructions("gfx950"):
        if "f8f6f4" not in case.name:
            continue
        for n, (a, b) in enumerate(product(range(5), repeat=2)):
            formats = MIXED[a], MIXED[b], "f32"
            banks = "".join("va"[n >> bit & 1] for bit in range(3))
            plain = replace(case, formats=formats, banks=banks, cbsz=a, blgp=b)
            name = case.name.replace("mfma", "mfma_scale")
            cases += [plain, replace(plain, name=name, scale_bytes=(n % 4, n // 4 % 4))]
    assert len(cases) == 100
    check("gfx950", cases)


@pytest.mark.parametrize("chip", CHIPS[:2])
def test_broadcasts_of_a_and_lane_patterns_of_b(chip):
    cases = [
        replace(case, cbsz=cbsz, abid=n % (1 << cbsz), blgp=n)
        for case in instructions(chip)
        if case.blocks > 1 and case.formats[0] == "f16"
        for n in range(8)
        for cbsz in [n % case.blocks.bit_length()]
    ]
    assert len(cases) == 24
    check(chip, cases)


@pytest.mark.parametrize("chip", CHIPS[1:])
@pytest.mark.parametrize("cbsz", [0, 1, 4])
def test_abid_chooses_the_set_of_sparse_indices(chip, cbsz):
    sparse = [case for case in instructions(chip) if "smfmac" in case.name]
    sets = [16 // (case.k // 2 * case.size // 64) for case in sparse]
    check(chip, [replace(c, cbsz=cbsz, abid=n - 1) for c, n in zip(sparse, sets)])


def test_f64_negates_its_operands():
    doubles = [case for case in instructions("gfx942") if case.formats[0] == "f64"]
    check("gfx942", [replace(case, blgp=n) for case in doubles for n in (1, 2, 4)])


@pytest.mark.parametrize(
    "text",
    [
        "v_mfma_f32_16x16x4f32 v[8:11], v0, v0, 0 cbsz:1",
        "v_mfma_f32_4x4x1f32 v[8:11], v0, v0, 0 cbsz:2 abid:4",
        "v_mfma_f64_4x4x4f64 v[8:9], v[0:1], v[0:1], 0 blgp:1",
    ],
)
def test_a_broadcast_that_the_chip_does_not_define_is_unsupported(text):
    with pytest.raises(Failure, match="unsupported"):
        launch(from_assembly("gfx90a", [text]), [0], 1)


@pytest.mark.parametrize(
    ("name", "elements"), [("16x16x64_f16", 8), ("16x16x128_i8", 16)]
)
def test_wide_sparse_operands_meet_as_measured_on_gfx950(name, elements):
    """Which element of which quarter of B's lanes each element of A multiplies, when
    every index is 0 or 1. The measurements in docs/sim.md are of f16 and fp8."""
    kind, result = ("f16", "f32") if "f16" in name else ("i8", "i32")
    b = np.arange(8 * elements).reshape(4, -1)
    data, expected = [*to_rows(b.repeat(16, 0).astype(TYPES[kind]), kind)], []
    lines = ["v_mov_b32 v3, v1", *move_rows("load", "v16", 8, "s[4:5]")]
    for quarter in range(4):
        # Row n of A has a one in element n.
        a = np.zeros((4, 16, elements), TYPES[kind])
        a[quarter] = np.eye(16, elements)
        data += list(to_rows(a.reshape(64, -1), kind))
        first = 32 + 4 * quarter
        lines += move_rows("load", "v8", 4, "s[4:5]")
        lines += [f"v_mov_b32 v{first + n}, 0" for n in range(4)]
        lines += ["v_mov_b32 v4, 0x44444444", "s_waitcnt 0", "s_nop 1"]
        lines += [
            f"v_smfmac_{result}_{name} v[{first}:{first + 3}], v[8:11], v[16:23], v4"
        ]
        half, n = np.divmod(np.arange(elements), elements // 2)
        met = b[quarter % 2 * 2 + half, quarter // 2 * elements + n // 2 * 4 + n % 2]
        expected.append(met)
    lines += ["s_nop 15", "v_mov_b32 v1, v3", *move_rows("store", "v32", 16, "s[6:7]")]
    out = launch(from_assembly("gfx950", lines), data, 16 * 64).view(TYPES[result])
    rows = out.reshape(4, 4, 4, 16)[..., 0].transpose(0, 2, 1).reshape(4, 16)
    assert (rows[:, :elements] == expected).all()


@pytest.mark.skipif(platform.machine() != "x86_64", reason="there is one path only")
@pytest.mark.parametrize("chip", CHIPS)
def test_a_host_without_avx2_gives_the_same_bits(chip):
    cases = instructions(chip)
    assert (check(chip, cases, ("--no-avx2",)) == check(chip, cases)).all()
