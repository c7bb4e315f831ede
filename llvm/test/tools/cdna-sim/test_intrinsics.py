"""Conversions, dot products and functions, as LLVM compiles their intrinsics."""

import ml_dtypes as ml
import numpy as np
import pytest
from harness import CHIPS, codes_of, from_ir, launch, pack

FP4, BF16 = ml.float4_e2m1fn, ml.bfloat16
IR_TYPES = {"float16": "half", "bfloat16": "bfloat", "float32": "float"}
IR_TYPES |= {"float64": "double", "int16": "i16", "int32": "i32", "uint32": "i32"}


def ir_type(array):
    element = IR_TYPES[array.dtype.name]
    return element if array.ndim == 1 else f"<{array.shape[1]} x {element}>"


def evaluate(chip, calls):
    """A call is a name, its arguments and its expected result. An array holds a value
    for each lane; any other argument is IR."""
    slots, lines = [], []

    def address(name, base, array):
        lines.append(
            f"%{name}.at = getelementptr [64 x [128 x i8]], ptr addrspace(1) {base}, "
            f"i32 {len(slots)}, i32 %lane"
        )
        raw = array.copy().view(np.uint8).reshape(64, -1)
        slots.append(np.pad(raw, ((0, 0), (0, 128 - raw.shape[1]))))
        return f"ptr addrspace(1) %{name}.at"

    def argument(value):
        if isinstance(value, str):
            return value
        name = f"v{len(slots)}"
        at = address(name, "%in", value)
        lines.append(f"%{name} = load {ir_type(value)}, {at}")
        return f"{ir_type(value)} %{name}"

    places = []
    for name, *arguments, want in calls:
        text = f"{ir_type(want)} @llvm.{name}({', '.join(map(argument, arguments))})"
        n = len(slots)
        at = address(f"v{n}", "%out", want)
        lines += [f"%v{n} = call {text}", f"store {ir_type(want)} %v{n}, {at}"]
        places.append(n)
    source = f"""define amdgpu_kernel void @test(ptr addrspace(1) %in,
            ptr addrspace(1) %out) {{
        %lane = call i32 @llvm.amdgcn.workitem.id.x()
        {chr(10).join(lines)}
        ret void
    }}"""
    out = launch(from_ir(chip, source), slots, 2048 * len(slots)).view(np.uint8)
    for n, (*_, want) in zip(places, calls):
        raw = out.reshape(-1, 64, 128)[n, :, : want.nbytes // 64]
        yield raw.copy().view(want.dtype).reshape(want.shape)


def check_exactly(chip, calls):
    wrong = [
        [part for part in call if isinstance(part, str)]
        for call, got in zip(calls, evaluate(chip, calls))
        if got.tobytes() != call[-1].tobytes()
    ]
    assert wrong == []


@pytest.fixture
def noise():
    random = np.random.default_rng(2)
    return lambda dtype, *shape: (2 * random.standard_normal((64, *shape))).astype(
        dtype
    )


def packed(values):
    """Each lane's elements as one word, or as a vector of words."""
    return pack(codes_of(values), ml.finfo(values.dtype).bits).T.squeeze()


def replaced(old, place, new):
    """The elements with group number `place` replaced."""
    result = old.copy()
    result.reshape(64, -1, new.size // 64)[:, place] = new.reshape(64, -1)
    return packed(result)


def byte_formats(chip):
    if chip == "gfx942":
        return {"fp8": ml.float8_e4m3fnuz, "bf8": ml.float8_e5m2fnuz}
    return {"fp8": ml.float8_e4m3fn, "bf8": ml.float8_e5m2}


@pytest.mark.parametrize("chip", CHIPS[1:])
def test_conversions_of_eight_bit_floats(chip, noise):
    calls = []
    for name, dtype in byte_formats(chip).items():
        old, pair = noise(dtype, 4), noise(np.float32, 2)
        wide, word = old.astype(np.float32), packed(old)
        for n in range(4):
            calls.append((f"amdgcn.cvt.f32.{name}", word, f"i32 {n}", wide[:, n]))
            # A number that needs no rounding ignores the random bits.
            calls.append(
                (f"amdgcn.cvt.sr.{name}.f32", wide[:, 3 - n], packed(noise(dtype, 4)))
                + (word, f"i32 {n}", replaced(old, n, old[:, 3 - n]))
            )
        for n in range(2):
            half = wide[:, 2 * n : 2 * n + 2]
            calls.append((f"amdgcn.cvt.pk.f32.{name}", word, f"i1 {n}", half))
            new = replaced(old, n, pair.astype(dtype))
            calls.append((f"amdgcn.cvt.pk.{name}.f32", *pair.T, word, f"i1 {n}", new))
    check_exactly(chip, calls)


def test_scaled_conversions(noise):
    scale = (2.0 ** (np.arange(64) % 5 - 2)).astype(np.float32)
    calls = []

    def add(name, *rest):
        calls.append((f"amdgcn.cvt.scalef32.{name}", *rest))

    def up(values, dtype):
        return (values.astype(np.float32) * scale[:, None]).astype(dtype)

    def down(values, dtype):
        return (values.astype(np.float32) / scale[:, None]).astype(dtype)

    for wide_name, wide in ("f32", np.float32), ("f16", np.float16), ("bf16", BF16):
        pair = noise(wide, 2)
        sources = pair.T if wide is np.float32 else [pair]
        for name, dtype in byte_formats("gfx950").items():
            old = noise(dtype, 4)
            for n in range(2):
                half = up(old[:, 2 * n : 2 * n + 2], wide)
                add(f"pk.{wide_name}.{name}", packed(old), scale, f"i1 {n}", half)
                before, after = packed(old), replaced(old, n, down(pair, dtype))
                before, after = (
                    w.view(np.int16).reshape(64, 2) for w in (before, after)
                )
                add(f"pk.{name}.{wide_name}", before, *sources, scale, f"i1 {n}", after)
        old = noise(FP4, 8)
        for n in range(4):
            part = up(old[:, 2 * n : 2 * n + 2], wide)
            add(f"pk.{wide_name}.fp4", packed(old), scale, f"i32 {n}", part)
            after = replaced(old, n, down(pair, FP4))
            add(f"pk.fp4.{wide_name}", packed(old), *sources, scale, f"i32 {n}", after)
        for name, dtype in ("fp6", ml.float6_e2m3fn), ("bf6", ml.float6_e3m2fn):
            narrow, many = noise(dtype, 32), noise(wide, 32)
            add(f"pk32.{wide_name}.{name}", packed(narrow), scale, up(narrow, wide))
            if wide is not np.float32:
                add(f"pk32.{name}.{wide_name}", many, scale, packed(down(many, dtype)))
    old, halves = noise(ml.float8_e4m3fn, 4), noise(np.float16, 2)
    for n in range(4):
        add("f32.fp8", packed(old), scale, f"i32 {n}", up(old, np.float32)[:, n])
        after = replaced(halves, n % 2, up(old, np.float16)[:, n])
        after = after.view(np.float16).reshape(64, 2)
        add("f16.fp8", halves, packed(old), scale, f"i32 {n}", f"i1 {n % 2}", after)
    check_exactly("gfx950", calls)


@pytest.mark.parametrize("chip", CHIPS)
def test_dot_products_and_other_instructions_of_quantised_kernels(chip, noise):
    a, b, c = (codes_of(noise(np.float32)) * np.uint32(2654435761) for _ in range(3))
    calls = []
    for count, dtype in (4, np.int8), (4, np.uint8), (2, np.int16), (2, np.uint16):
        x, y = (word.view(dtype).reshape(64, count).astype(np.int64) for word in (a, b))
        total = ((x * y).sum(1) + c).astype(np.uint32)
        pair = [w.view(np.int16).reshape(64, 2) if count == 2 else w for w in (a, b)]
        name = f"amdgcn.{'u' if dtype(0).dtype.kind == 'u' else 's'}dot{count}"
        calls.append((name, *pair, c, "i1 0", total))
    x, y, z = noise(np.float16, 2), noise(np.float16, 2), noise(np.float32)
    total = ((x.astype(float) * y).sum(1) + z).astype(np.float32)
    calls.append(("amdgcn.fdot2", x, y, z, "i1 0", total))

    three = noise(np.float32, 3)
    calls.append(("amdgcn.fmed3", *three.T, np.sort(three)[:, 1]))
    calls.append(("amdgcn.fmed3", z, "float 0.0", "float 1.0", z.clip(0, 1)))
    truncated = (codes_of(three[:, :2]) & 0xFFFFE000).view(np.float32)
    calls.append(("amdgcn.cvt.pkrtz", *three.T[:2], truncated.astype(np.float16)))
    eight = np.stack([b, a], 1).view(np.uint8)
    chosen = eight[:, [6, 0, 3, 3]].copy()
    chosen[:, 3] = 0
    calls.append(("amdgcn.perm", a, b, "i32 u0x0C030006", chosen.view(np.uint32)[:, 0]))
    check_exactly(chip, calls)


@pytest.mark.parametrize("chip", CHIPS)
def test_functions_are_within_their_accuracy(chip, noise):
    functions = {"exp": np.exp, "exp2": np.exp2, "sin": np.sin, "cos": np.cos}
    of_positives = {"log": np.log, "log2": np.log2, "sqrt": np.sqrt}
    calls = []
    for dtype in np.float16, np.float32:
        x = noise(dtype)
        positive = abs(x)
        positive[:2] = np.finfo(dtype).smallest_subnormal, np.finfo(dtype).max
        for table, values in (functions, x), (of_positives, positive):
            for name, function in table.items():
                calls.append(
                    (name, values, function(values.astype(float)).astype(dtype))
                )
    x = abs(noise(np.float64))
    calls += [("sqrt", x, np.sqrt(x)), ("amdgcn.rsq", x, x**-0.5)]
    for (name, _, want), got in zip(calls, evaluate(chip, calls)):
        error = 4 * np.finfo(want.dtype).eps
        absolute = error if name in ("sin", "cos") else 0
        np.testing.assert_allclose(got, want, error, absolute, err_msg=name)
