"""Statements that each lane can run on its own, so also under a divergent branch."""

from .context import FRAGMENT_BYTES, Context, Place, Statement
from .ir import Value, f32, vector


def lane_condition(c: Context, place: Place) -> Value:
    """Sometimes true in no lane of a wave, and sometimes in all."""
    b = c.b
    kind = c.dice.choice(["parity", "range", "data"])
    if kind == "parity":
        return b.cast("trunc", b.op("add", c.thread, place.index), "i1")
    if kind == "range":
        return b.compare("icmp ult", c.thread, b.op("mul", place.index, 37))
    return b.compare("fcmp ogt", c.any_element(c[c.any_accumulator()]), f32(0))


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
    if c.dice.chance(0.5) and sum(".lds" in line for line in c.definitions) < 3:
        slot = b.offset(c.lds(c.plan.block * FRAGMENT_BYTES), c.lane_offset)
    else:
        slot = c.output_slot(four.type)
    b.store(four, slot, 4)
    which = b.op("and", b.op("add", place.index, c.thread), 3)
    c.collect(b.load("float", b.offset(slot, b.op("shl", which, 2)), 4))


def index_at_run_time(c: Context, place: Place) -> None:
    name = c.any_accumulator()
    value = c[name]
    at = c.b.op("and", place.index, value.length - 1)
    element = c.b.define(value.element, f"extractelement {value}, {at}")
    if c.dice.chance(0.5):
        c.collect(c.floats(element))
    else:
        element = c.scaled(element, c.factor())
        c[name] = c.b.define(value.type, f"insertelement {value}, {element}, {at}")


def atomic(c: Context, place: Place) -> None:
    slot = c.output_slot("i32")
    c.b.store(c.thread, slot, 4)
    bits = c.b.bitcast(c.any_element(c[c.any_accumulator()]), "i32")
    update = f'atomicrmw add {slot}, {c.b.op("and", bits, 0xFFFF)} syncscope("agent")'
    c.collect(c.b.cast("uitofp", c.b.define("i32", f"{update} monotonic"), "float"))


def count_wide(c: Context, place: Place) -> None:
    """64-bit arithmetic and a select on an MFMA's result, which need SCC or VCC."""
    b = c.b
    step = b.cast("zext", c.dice.choice([place.index, c.thread]), "i64")
    count = b.op("add", c["count"], b.op("mul", b.op("or", step, 1), 0x9E3779B9))
    if c.dice.chance(0.5):
        count = b.define("i64", f"select {lane_condition(c, place)}, {count}, {step}")
    c["count"] = count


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
    index_at_run_time: 0.5,
    atomic: 0.5,
    count_wide: 2,
    keep: 2,
}
