"""The work that surrounds a kernel's main MFMAs.

Every statement keeps values finite and touches only memory that its thread owns. MFMAs
and cross-lane operations run only where all of a wave's lanes are active.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from .context import FRAGMENT_BYTES, Context, Operands
from .ir import Value, f32, i32, vector, zero
from .matrix_ops import MatrixOp, dwords
from .plan import Dice

RARELY = ', !prof !{!"branch_weights", i32 1, i32 1000}'


@dataclass(frozen=True)
class Place:
    """Where a statement stands. `index` is uniform and under 16."""

    operands: Operands
    index: Value
    choices: dict["Statement", float]
    depth: int = 0

    def inside(self, choices: dict["Statement", float]) -> "Place":
        return Place(self.operands.nested(), self.index, choices, self.depth + 1)


Statement = Callable[[Context, Place], None]


def any_statement(c: Context, place: Place) -> None:
    if place.choices:
        c.dice.weighted(place.choices)(c, place)


# Statements that each lane can run on its own.


def rescale(c: Context, place: Place) -> None:
    factor = c.factor()
    for name in c.some_accumulators(64 if c.dice.chance(0.15) else 2):
        c[name] = c.scaled(c[name], factor)


def write_elements(c: Context, place: Place) -> None:
    for name in c.some_accumulators(3):
        at = c.dice.randrange(c[name].length)
        if c.dice.chance(0.5):
            element = c.scaled(c.b.extract(c[name], at), c.factor())
        else:
            element = c.from_floats(c.factor(), c[name].element)
        c[name] = c.b.insert(c[name], element, at)


def read_elements(c: Context, place: Place) -> None:
    for name in c.some_accumulators(3):
        c.collect(c.any_element(c[name]))


def permute_elements(c: Context, place: Place) -> None:
    name = c.any_accumulator()
    length = c[name].length
    turn = c.dice.choice([1, length // 2])
    c[name] = c.b.pick([(n + turn) % length for n in range(length)], c[name])


def exchange(c: Context, place: Place) -> None:
    """Swaps or copies accumulators, which makes cycles and forks among the phis."""
    first = c.any_accumulator()
    second = c.dice.choice([n for n in c.accumulators if c[n].type == c[first].type])
    if c.dice.chance(0.7):
        c[first], c[second] = c[second], c[first]
    else:
        read_elements(c, place)
        c[first] = c[second]


def select(c: Context, place: Place) -> None:
    name = c.any_accumulator()
    other = c.scaled(c[name], c.factor())
    condition = lane_condition(c, place)
    c[name] = c.b.define(other.type, f"select {condition}, {other}, {c[name]}")


def store(c: Context, place: Place) -> None:
    c.emit(c[c.any_accumulator()])


def load_and_add(c: Context, place: Place) -> None:
    name = c.any_accumulator()
    bias = c.auxiliary(vector(c[name].length, "float"), place.index)
    c[name] = c.added(c[name], c.from_floats(bias, c[name].element))


def through_memory(c: Context, place: Place) -> None:
    """Stores four elements, and loads one back from an address that varies."""
    b, name = c.b, c.any_accumulator()
    four = c.floats(b.pick([n % c[name].length for n in range(4)], c[name]))
    if c.dice.chance(0.5) and sum("@lds" in line for line in c.definitions) < 3:
        slot = b.offset(c.lds(c.plan.block * FRAGMENT_BYTES), c.lane_offset)
    else:
        slot = c.output_slot(four.type)
    b.store(four, slot, 4)
    which = b.op("and", b.op("add", place.index, c.thread), 3)
    c.collect(b.load("float", b.offset(slot, b.op("shl", which, 2)), 4))


def keep(c: Context, place: Place) -> None:
    """Keeps a value of this iteration alive until after the loop."""
    c["kept"] = c["acc0"]
    c["kept fragment"] = c.dice.choice(place.operands.fragments)


def pin(c: Context, place: Place) -> None:
    """An empty asm that holds an accumulator in a bank."""
    name = c.any_accumulator()
    banks = "v" if "amdgpu-agpr-alloc" in c.plan.attributes else "va"
    asm = f'asm {c.dice.choice(["", "sideeffect "])}"", "={c.dice.choice(banks)},0"'
    if c[name].length > 1:
        c[name] = c.b.call(c[name].type, asm, c[name])


# Statements that need the whole wave.


def extra_mfmas(c: Context, place: Place) -> None:
    for name in c.some_accumulators(4):
        c.update(name, place.operands)


def side_product(c: Context, place: Place) -> None:
    """Reads an accumulator as C before and after its update."""
    name = c.any_accumulator()
    op = c.accumulators[name]
    before = c.mfma(op, place.operands, c[name])
    c.update(name, place.operands)
    after = c.mfma(op, place.operands, c[name])
    c.collect(c.any_element(before))
    c.collect(c.any_element(after))


def block_scale(c: Context, place: Place) -> None:
    factor = c.auxiliary("float", place.index)
    for name in c.some_accumulators(6):
        op = c.accumulators[name]
        partial = c.mfma(op, place.operands, None)
        if c.dice.chance(0.5):
            partial = c.mfma(op, place.operands, partial)
        c[name] = c.added(c[name], c.scaled(partial, factor))


def across_lanes(c: Context, number: Value) -> Value:
    b = c.b
    bits = b.bitcast(number, "i32")
    way = c.dice.choice(["bpermute", "swizzle", "dpp", "readlane"])
    if way == "bpermute":
        address = b.op("shl", b.op("xor", c.thread, 32), 2)
        bits = b.call("i32", "@llvm.amdgcn.ds.bpermute", address, bits)
    elif way == "swizzle":
        bits = b.call("i32", "@llvm.amdgcn.ds.swizzle", bits, i32(0x401F))
    elif way == "dpp":
        control = i32(c.dice.choice([0xB1, 0x111, 0x128])), i32(15), i32(15)
        bound = Value("i1", "false")
        bits = b.call("i32", "@llvm.amdgcn.update.dpp", bits, bits, *control, bound)
    else:
        bits = b.call("i32", "@llvm.amdgcn.readlane", bits, i32(c.dice.randrange(64)))
    return b.bitcast(bits, "float")


def shuffle_lanes(c: Context, place: Place) -> None:
    c.collect(across_lanes(c, c.any_element(c[c.any_accumulator()])))


def as_operand(c: Context, op: MatrixOp, weights: Value) -> Value:
    """Makes an A operand of floats between 0 and 1."""
    b = c.b

    def first(count: int) -> Value:
        return b.pick([n % weights.length for n in range(count)], weights)

    if op.a == "double":
        return b.cast("fpext", b.extract(weights, 0), "double")
    if "half" in op.a:
        return b.cast("fptrunc", first(2 * dwords(op.a)), "half")
    bits = b.cast("bitcast", first(dwords(op.a)), "i32")
    # With the top exponent bit of each byte clear, no format reads an infinity or NaN.
    return b.bitcast(b.op("and", bits, 0x3F3F3F3F), op.a)


def softmax(c: Context, place: Place) -> None:
    """Scores from a short chain, a running maximum, exp2, and a second product."""
    b, op = c.b, c.accumulators[c.any_accumulator()]
    chain = c.mfma(op, place.operands, None)
    for _ in range(c.dice.randrange(3)):
        chain = c.mfma(op, place.operands, chain)
    scores = c.floats(b.pick(list(range(min(chain.length, 16))), chain))
    scores = b.op("fmul", scores, f32(0.125))
    top = c["top"]
    for n in range(scores.length):
        top = b.call("float", "@llvm.maxnum", top, b.extract(scores, n))
    if c.dice.chance(0.5):
        top = b.call("float", "@llvm.maxnum", top, across_lanes(c, top))

    def weight(score: Value) -> Value:
        # The floor keeps every score's effect visible in the result.
        low = b.call("float", "@llvm.maxnum", b.op("fsub", score, top), f32(-4))
        return b.call("float", "@llvm.amdgcn.exp2", low)

    weights = zero(scores.type)
    for n in range(scores.length):
        weights = b.insert(weights, weight(b.extract(scores, n)), n)
    decay = weight(c["top"])
    c["top"] = top
    c.collect(b.call("float", "@llvm.vector.reduce.fadd", decay, weights))
    rescales = c.dice.chance(0.6)
    for name in c.some_accumulators(4):
        op = c.accumulators[name]
        start = c.scaled(c[name], decay) if rescales else c[name]
        c[name] = c.mfma(op, place.operands, start, a=as_operand(c, op, weights))


def dequantise(c: Context, place: Place) -> None:
    """Computes a fragment: bytes become halves, which are then scaled."""
    b = c.b
    packed = b.bitcast(
        c.operand(place.operands, "i64", c.dice.randrange(8)), "<8 x i8>"
    )
    halves = b.cast("uitofp", b.op("and", packed, 15), "half")
    halves = b.op("fmul", halves, b.cast("fptrunc", c.factor(), "half"))
    fragment = b.op("and", b.bitcast(halves, "<4 x i32>"), -0x40404041)
    for name in c.some_accumulators(4):
        c.update(name, Operands([fragment, place.operands.fragments[0]]))


def call(c: Context, place: Place) -> None:
    """Passes an accumulator through a function, which may hold an MFMA itself."""
    name = c.any_accumulator()
    callee = Context(c.dice, c.plan)
    value, fragment = Value(c[name].type, "%value"), Value("<4 x i32>", "%fragment")
    if c.dice.chance(0.5):
        result = callee.mfma(c.accumulators[name], Operands([fragment]), value)
    else:
        result = callee.scaled(value, f32(0.75))
    callee.b.do(f"ret {result}")
    symbol = c.b.fresh("@callee")
    c.definitions.append(
        f"define internal {value.type} {symbol}({value}, {fragment}) "
        f"noinline convergent nounwind norecurse #0 {{\n{callee.b.text()}\n}}"
    )
    c[name] = c.b.call(value.type, symbol, c[name], place.operands.fragments[0])


def scheduling_hint(c: Context, place: Place) -> None:
    b, dice = c.b, c.dice
    kind = dice.weighted({"barrier": 4, "groups": 2, "priority": 2})
    if kind == "barrier":
        mask = dice.choice([0, 0, 0x2, 0x6, 0x8, 0x80, 0x7F6])
        b.call_void("@llvm.amdgcn.sched.barrier", i32(mask))
    elif kind == "groups":
        for mask in [0x8, dice.choice([0x2, 0x20, 0x100, 0x200])] * dice.randint(1, 3):
            group = i32(mask), i32(dice.randint(1, 2)), i32(0)
            b.call_void("@llvm.amdgcn.sched.group.barrier", *group)
    else:
        b.call_void("@llvm.amdgcn.s.setprio", Value("i16", "1"))
        extra_mfmas(c, place)
        b.call_void("@llvm.amdgcn.s.setprio", Value("i16", "0"))


# Control flow.


def uniform_condition(c: Context, place: Place) -> Value:
    """The same in all lanes of a wave, and sometimes in the whole workgroup."""
    salt = c.wave() if c.dice.chance(0.25) else c.group
    low = c.b.op("and", c.b.op("add", place.index, salt), c.dice.choice([1, 1, 3]))
    return c.b.compare(c.dice.choice(["icmp eq", "icmp ne"]), low, i32(0))


def lane_condition(c: Context, place: Place) -> Value:
    """Sometimes true in no lane of a wave, and sometimes in all."""
    b = c.b
    kind = c.dice.choice(["parity", "range", "data"])
    if kind == "parity":
        return b.cast("trunc", b.op("add", c.thread, place.index), "i1")
    if kind == "range":
        return b.compare("icmp ult", c.thread, b.op("mul", place.index, 37))
    return b.compare("fcmp ogt", c.any_element(c[c.any_accumulator()]), f32(0))


def block(c: Context, place: Place, choices: dict[Statement, float]) -> None:
    if place.depth >= 1:
        choices = {s: weight for s, weight in choices.items() if s not in NESTING}
    inner = place.inside(choices)
    for _ in range(c.dice.randint(1, 2)):
        any_statement(c, inner)


def two_way(
    c: Context, place: Place, condition: Value, choices: dict[Statement, float]
) -> None:
    def arm() -> None:
        block(c, place, choices)

    note = RARELY if c.dice.chance(0.25) else ""
    c.b.branch(condition, arm, arm if c.dice.chance(0.4) else None, note)


def uniform_branch(c: Context, place: Place) -> None:
    choices = place.choices | {extra_mfmas: 6, rescale: 3}
    two_way(c, place, uniform_condition(c, place), choices)


def divergent_branch(c: Context, place: Place) -> None:
    two_way(c, place, lane_condition(c, place), PER_LANE)


def result_used_by_some_lanes(c: Context, place: Place) -> None:
    """An MFMA whose only reader is under a divergent branch, where it must not go."""
    name = c.any_accumulator()
    result = c.mfma(c.accumulators[name], place.operands, c[name])
    c.b.branch(lane_condition(c, place), lambda: c.emit(result))


def divergent_loop(c: Context, place: Place) -> None:
    trips = c.b.op("and", c.b.op("add", c.thread, place.index), 3)
    test = c.dice.choice(["top", "bottom", "before"])
    c.b.count(trips, lambda _: block(c, place, PER_LANE), test)


def inner_loop(c: Context, place: Place) -> None:
    def body(index: Value) -> None:
        block(c, replace(place, index=index), place.choices | {extra_mfmas: 20})

    c.b.count(c.b.op("and", place.index, 3), body, c.dice.choice(["bottom", "before"]))


PER_LANE: dict[Statement, float] = {
    rescale: 3,
    write_elements: 3,
    read_elements: 3,
    permute_elements: 0.5,
    exchange: 1,
    select: 0.7,
    store: 1.5,
    load_and_add: 1,
    through_memory: 1.5,
    keep: 2,
}
STRAIGHT: dict[Statement, float] = PER_LANE | {
    extra_mfmas: 2,
    side_product: 3,
    block_scale: 3,
    shuffle_lanes: 1.5,
    softmax: 6,
    dequantise: 2,
}
NESTING: dict[Statement, float] = {
    uniform_branch: 9,
    divergent_branch: 6,
    result_used_by_some_lanes: 2,
    divergent_loop: 1.5,
    inner_loop: 2,
}
OPAQUE: dict[Statement, float] = {scheduling_hint: 9, pin: 4, call: 2}


def choose_statements(dice: Dice) -> dict[Statement, float]:
    """Most loops get straight-line code alone, as those are the ones to pipeline."""
    choices = {} if dice.chance(0.15) else dict(STRAIGHT)
    if dice.chance(0.35):
        choices |= NESTING
    if dice.chance(0.2):
        choices |= OPAQUE
    return choices
