"""Seeded random expressions, run as LLVM compiles them and as LLVM folds them.

LLVM's instruction selector knows what each instruction computes, so this checks the
simulator against that knowledge, for the instructions that real code gets.
"""

import os
import re
from random import Random

import ml_dtypes
import numpy as np
import pytest
from harness import CHIPS, codes_of, fold, from_ir, launch

SEEDS = range(*map(int, os.environ.get("CDNA_SIM_SEEDS", "1").split(",")))
EXPRESSIONS = 150
FLOATS = {
    "half": np.float16,
    "bfloat": ml_dtypes.bfloat16,
    "float": np.float32,
    "double": np.float64,
}
DTYPES = {f"i{bits}": np.dtype(f"i{bits // 8}") for bits in (8, 16, 32, 64)} | FLOATS
words = str.split
INTEGER_OPS = words("""add add sub mul and or xor shl lshr ashr udiv urem sdiv srem
    select smin smax umin umax uadd.sat usub.sat sadd.sat ssub.sat abs ctpop ctlz cttz
    bitreverse fshl fshr""")
FLOAT_OPS = words("""fadd fsub fmul fdiv fneg select fma fabs minimumnum maximumnum
    minimum maximum floor ceil trunc roundeven round ldexp""")
# LLVM does not fold these, or rounds twice when it compiles them.
NOT_FOR_BFLOAT = ["fabs", "floor", "ceil", "trunc", "roundeven", "round", "fma"]
ARITY = {"fma": 3, "fshl": 3, "fshr": 3}
ARITY |= {op: 2 for op in INTEGER_OPS + FLOAT_OPS if re.search("min|max|sat", op)}
PREDICATES = {
    "icmp": words("eq ne ult ule ugt uge slt sle sgt sge"),
    "fcmp": words("oeq one olt ole ogt oge ord uno ueq une ult ule ugt uge"),
}


def bits(element):
    return 8 * np.dtype(DTYPES[element]).itemsize


def make_inputs(element, random):
    """Three arrays of 128 numbers, with many edge cases."""
    dtype, shape = DTYPES[element], (3, 128)
    if element in FLOATS:
        info = ml_dtypes.finfo(dtype)
        edges = [0, 0.5, 1, 2.5, np.inf, np.nan, info.max, info.smallest_subnormal]
        values = random.standard_normal(shape) * 4.0 ** random.integers(-4, 6, shape)
    else:
        edges = [0, 1, 2, np.iinfo(dtype).max, np.iinfo(dtype).min]
        values = random.integers(-(2**63), 2**63, shape) >> random.integers(
            0, 64, shape
        )
    edges = random.choice(np.array(edges, dtype), shape)
    edges = np.where(random.random(shape) < 0.5, edges, -edges)
    return np.where(random.random(shape) < 0.2, edges, values.astype(dtype))


class Expression:
    """Lines of IR in which <T> stands for a scalar or a vector of T, and splat(T V)
    for a constant."""

    def __init__(self, dice, name):
        self.dice, self.name, self.lines, self.inputs = dice, name, [], set()
        self.element = dice.choice(list(DTYPES))
        self.result = self.operation(self.element, 3)

    def add(self, text):
        self.lines.append(f"%{self.name}.{len(self.lines)} = {text}")
        return self.lines[-1].split()[0]

    def value(self, element, depth):
        kind = self.dice.random()
        if depth and kind < 0.45:
            return self.operation(element, depth)
        if depth and kind < 0.65:
            return self.conversion(element, depth)
        if kind > 0.88:
            numbers = [-1, 1, 4, 8, 15, 16, 24, 100]
            numbers = [-4.0, 0.0, 0.5, 1.0, 3.25] if element in FLOATS else numbers
            return f"splat({element} {self.dice.choice(numbers)})"
        index = self.dice.randrange(3)
        self.inputs.add((element, index))
        return f"%{self.name}.{element}.{index}"

    def conversion(self, to, depth):
        source = self.dice.choice([name for name in DTYPES if bits(name) != bits(to)])
        if to == "bfloat" and source not in FLOATS:
            source = "i8"  # LLVM rounds wider ones twice.
        value = f"<{source}> {self.value(source, depth - 1)}"
        sign, wider = self.dice.choice("su"), bits(to) > bits(source)
        if source in FLOATS and to not in FLOATS:
            return self.add(f"call <{to}> @llvm.fpto{sign}i.sat({value})")
        if source in FLOATS:
            opcode = "fpext" if wider else "fptrunc"
        elif to in FLOATS:
            opcode = f"{sign}itofp"
        else:
            opcode = f"{sign.replace('u', 'z')}ext" if wider else "trunc"
        return self.add(f"{opcode} {value} to <{to}>")

    def operation(self, element, depth):
        op = self.dice.choice(FLOAT_OPS if element in FLOATS else INTEGER_OPS)
        if element == "bfloat" and op in NOT_FOR_BFLOAT:
            op = "fadd"
        t = f"<{element}>"

        def operand():
            return self.value(element, depth - 1)

        def masked(opcode, value, mask):
            return self.add(f"{opcode} {t} {value}, splat({element} {mask})")

        if op == "select":
            compare = "fcmp" if element in FLOATS else "icmp"
            predicate = self.dice.choice(PREDICATES[compare])
            test = self.add(f"{compare} {predicate} {t} {operand()}, {operand()}")
            return self.add(f"select <i1> {test}, {t} {operand()}, {t} {operand()}")
        if op == "fneg":
            return self.add(f"fneg {t} {operand()}")
        if op in ("shl", "lshr", "ashr"):
            count = masked("and", operand(), bits(element) - 1)
            return self.add(f"{op} {t} {operand()}, {count}")
        if op[1:] in ("div", "rem") and op != "fdiv":
            divisor = masked("or", masked("and", operand(), -4), 1)
            return self.add(f"{op} {t} {operand()}, {divisor}")
        if op.removeprefix("f") in ("add", "sub", "mul", "div", "and", "or", "xor"):
            return self.add(f"{op} {t} {operand()}, {operand()}")
        arguments = [f"{t} {operand()}" for _ in range(ARITY.get(op, 1))]
        if op in ("abs", "ctlz", "cttz"):
            arguments.append("i1 false")
        if op == "ldexp":
            exponent = self.add(f"sext <i8> {self.value('i8', 0)} to <i32>")
            arguments.append(f"<i32> {exponent}")
        return self.add(f"call {t} @llvm.{op}({', '.join(arguments)})")

    def text(self, length, get_input, finish):
        lines = [
            get_input(f"%{self.name}.{element}.{index}", element, index)
            for element, index in sorted(self.inputs)
        ]
        text = "\n".join([*lines, *self.lines, finish])
        if length > 1:
            return re.sub(r"<(\w+)>", rf"<{length} x \1>", text)
        return re.sub(r"<(\w+)>|splat\(\w+ (\S+?)\)", r"\1\2", text)


def folded(expressions, inputs):
    """For each expression, the bits of its 128 results."""

    def constant(name, element, index):
        raw = f"i{bits(element)}"
        items = ", ".join(f"{raw} {code}" for code in codes_of(inputs[element][index]))
        return f"{name} = bitcast <{raw}> <{items}> to <{element}>"

    functions = []
    for e in expressions:
        raw = f"i{bits(e.element)}"
        finish = f"%r = bitcast <{e.element}> {e.result} to <{raw}>\nret <{raw}> %r"
        body = e.text(128, constant, finish)
        functions.append(f"define <128 x {raw}> @{e.name}() {{\n{body}\n}}")
    results = []
    for text in re.findall(r"ret <.*?> (.*)", fold("\n".join(functions))):
        codes = [int(code) for code in re.findall(r" (-?\d+)", text)]
        assert text[0] != "%" and len(codes) in (0, 1, 128), text
        results.append(np.resize(np.array(codes or [0], np.int64), 128))
    return results


def simulated(chip, expressions, inputs, dice):
    """A lane takes one element or two, or the wave takes one after another, so that
    vector, packed and scalar instructions are all chosen."""
    places = {(element, n): 0 for element in inputs for n in range(3)}
    places = {key: 1024 * n for n, key in enumerate(places)}
    data = np.zeros((len(places), 1024), np.uint8)
    for row, (element, index) in zip(data, places):
        raw = inputs[element][index].view(np.uint8)
        row[: len(raw)] = raw

    body, counts = [], []
    for number, e in enumerate(expressions):
        length, index, count = dice.choice(
            [(1, "%lane", 64), (2, "%lane", 128), (1, "%group", 8)]
        )

        def at(name, base, offset, element, index=index):
            return (
                f"{name}.row = getelementptr i8, ptr addrspace(1) {base},"
                f" i32 {offset}\n"
                f"{name}.at = getelementptr <{element}>, ptr addrspace(1) {name}.row,"
                f" i32 {index}\n"
            )

        def load(name, element, which):
            address = at(name, "%in", places[element, which], element)
            return f"{address}{name} = load <{element}>, ptr addrspace(1) {name}.at"

        store = at(f"%{e.name}", "%out", 1024 * number, e.element)
        store += f"store <{e.element}> {e.result}, ptr addrspace(1) %{e.name}.at"
        # A block each, or LLVM takes long to schedule them.
        body += [
            e.text(length, load, store),
            f"br i1 %go, label %b{number}, label %end",
        ]
        body.append(f"b{number}:")
        counts.append(count)
    source = f"""define amdgpu_kernel void @test(ptr addrspace(1) noalias %in,
            ptr addrspace(1) noalias %out, i1 %go) {{
        %lane = call i32 @llvm.amdgcn.workitem.id.x()
        %group = call i32 @llvm.amdgcn.workgroup.id.x()
        {chr(10).join(body)}
        br label %end
      end:
        ret void
    }}"""
    size = 256 * len(expressions)
    out = launch(from_ir(chip, source), data, size, grid=(8,), more=["i8:1"])
    return [
        row.view(DTYPES[e.element])[:count]
        for e, row, count in zip(expressions, out.reshape(-1, 256), counts)
    ]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("chip", CHIPS)
def test_random_expressions(chip, seed):
    dice, random = Random(f"{chip} {seed}"), np.random.default_rng(seed)
    inputs = {element: make_inputs(element, random) for element in DTYPES}
    expressions = [Expression(dice, f"e{n}") for n in range(EXPRESSIONS)]
    results = simulated(chip, expressions, inputs, dice)
    wrong = []
    for e, got, codes in zip(expressions, results, folded(expressions, inputs)):
        want = codes[: len(got)].astype(f"i{got.itemsize}").view(got.dtype)
        both_nan = (got != got) & (want != want)
        for n in np.flatnonzero((codes_of(got) != codes_of(want)) & ~both_nan)[:1]:
            given = {f"{t}.{i}": inputs[t][i][n] for t, i in e.inputs}
            wrong += [*e.lines, f"gives {got[n]}, not {want[n]}, for {given}\n"]
    assert not wrong, "\n".join(wrong)
