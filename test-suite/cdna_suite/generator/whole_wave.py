"""Statements that need all of a wave's lanes: MFMAs, lane permutes and hints."""

from .context import Context, Operands, Place, Statement
from .ir import Value, f32, i32, zero
from .matrix_ops import MatrixOp, dwords
from .narrow import NARROW
from .per_lane import PER_LANE, pin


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


def partly_defined(c: Context, place: Place) -> None:
    """Only the first elements of C are defined, and only those of D are read."""
    name = c.any_accumulator()
    value = c[name]
    defined = c.dice.randint(1, value.length)
    start = Value(value.type, "poison")
    for n in range(defined):
        start = c.b.insert(start, c.b.extract(value, n), n)
    start = c.b.define(value.type, f"freeze {start}")
    result = c.mfma(c.accumulators[name], place.operands, start)
    mixed = [n if n < defined else value.length + n for n in range(value.length)]
    c[name] = c.b.pick(mixed, result, value)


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
    swaps = ["permlane16", "permlane32"] * (c.plan.cpu == "gfx950")
    way = c.dice.choice(["bpermute", "swizzle", "dpp", "readlane", *swaps])
    if way in swaps:
        flags = [Value("i1", "false")] * 2
        both = b.call("{i32, i32}", f"@llvm.amdgcn.{way}.swap", bits, bits, *flags)
        bits = b.define("i32", f"extractvalue {both}, {c.dice.randrange(2)}")
    elif way == "bpermute":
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
    symbol = c.b.fresh(f"@{c.plan.symbol}.callee")
    c.definitions.append(
        f"define internal {value.type} {symbol}({value}, {fragment}) "
        f"noinline convergent nounwind norecurse #{c.plan.seed} "
        f"{{\n{callee.b.text()}\n}}"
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


STRAIGHT: dict[Statement, float] = {
    **PER_LANE,
    **NARROW,
    extra_mfmas: 2,
    side_product: 3,
    partly_defined: 1,
    block_scale: 3,
    shuffle_lanes: 1.5,
    softmax: 6,
    dequantise: 2,
}
OPAQUE: dict[Statement, float] = {scheduling_hint: 9, pin: 4, call: 2}
