"""Per-lane statements on narrow numbers and masks, which the compiler simplifies.

They work on scrambled bits, and their results count bit for bit.
"""

from .context import Context, Place, Statement
from .ir import Value, f32, vector

BYTES = vector(4, "i8")


def scrambled(c: Context, place: Place) -> Value:
    """Any 32 bits, so sometimes a NaN or an extreme integer."""
    bits = c.operand(place.operands, "i32", c.dice.randrange(16))
    return c.b.op("mul", c.b.op("xor", bits, c.thread), c.dice.getrandbits(30) | 1)


def record(c: Context, value: Value) -> None:
    """Makes the output depend on each of a value's 64 bits."""
    c["count"] = c.b.op("xor", c.b.op("mul", c["count"], 3), c.b.bitcast(value, "i64"))


def record_each(c: Context, numbers: list[Value]) -> None:
    type_ = vector(2 if numbers[0].type == "float" else 4, numbers[0].type)
    whole = Value(type_, "zeroinitializer")
    for n, number in enumerate(numbers):
        whole = c.b.insert(whole, number, n % whole.length)
        if (n + 1) % whole.length == 0:
            record(c, whole)


def load_bytes(c: Context, index: Value | None = None) -> None:
    """Leaves each byte in a variable of its own, so that it gets its own phi."""
    loaded = c.auxiliary(BYTES, index)
    for n in range(loaded.length):
        c[f"byte{n}"] = c.b.extract(loaded, n)


def unpack_fields(c: Context, place: Place) -> None:
    """Converts bit fields to floats, and near misses of them too."""
    b, dice = c.b, c.dice
    source = dice.choice(["vector", "carried", "dword"])
    if source == "vector":
        parts = [b.bitcast(scrambled(c, place), BYTES)]
    elif source == "carried":
        parts = [c[f"byte{n}"] for n in range(4)]
        load_bytes(c, place.index)
    else:
        dword = scrambled(c, place)
        parts = [b.op("lshr", dword, dice.randrange(32)) for _ in range(4)]
    width = dice.choice([2, 3, 4, 4, 4, 7])
    bias = dice.choice([0, 1 << width - 1, 1 << width - 1, 7])
    shift, way = dice.choice([0, 0, 4, 1]), dice.choice(["ashr", "lshr"])
    masks, early = source == "dword" or dice.chance(0.6), dice.chance(0.5)
    type_ = dice.choice(["half", "float"] + ["bfloat"] * (not c.plan.global_isel))

    def convert(part: Value) -> Value:
        part = b.op(way, part, shift)
        part = b.op("and", part, (1 << width) - 1) if masks else part
        if early:
            return b.cast("sitofp", b.op("sub", part, bias), type_)
        number = b.op("fsub", b.cast("uitofp", part, "float"), f32(bias))
        return number if type_ == "float" else b.cast("fptrunc", number, type_)

    numbers = [convert(part) for part in parts]
    if source == "vector":
        numbers = [b.extract(numbers[0], n) for n in range(4)]
    record_each(c, numbers)


def round_in_software(c: Context, place: Place) -> None:
    b, halves = c.b, []
    for nan in 0x7FFF, 0x7FFF, 0x7FC0, -0x3F:
        bits = scrambled(c, place)
        number = b.bitcast(bits, "float")
        odd = b.op("and", b.op("lshr", bits, 16), 1)
        rounded = b.op("lshr", b.op("add", b.op("add", bits, 0x7FFF), odd), 16)
        sides = [f"i16 {nan}", str(b.cast("trunc", rounded, "i16"))]
        test = c.dice.choice(["uno", "ord"])
        if test == "ord":
            sides.reverse()
        is_special = b.compare(f"fcmp {test}", number, number)
        halves.append(b.define("i16", f"select {is_special}, {', '.join(sides)}"))
    record_each(c, halves)


def compute_in_halves(c: Context, place: Place) -> None:
    b = c.b
    numbers = c.auxiliary(vector(4, "float"), place.index)
    left = b.cast("fptrunc", numbers, "half")
    right = b.bitcast(c.operand(place.operands, "i64", 1), left.type)
    right = b.pick([c.dice.randrange(4) for _ in range(4)], right)
    record(c, b.op(c.dice.choice(["fadd", "fsub", "fmul"]), left, right))


def compute_in_assembly(c: Context, place: Place) -> None:
    """Arithmetic that the compiler may move, as it is not volatile."""
    text, constraints = c.dice.choice(
        [
            ("v_xor_b32 $0, $1, $2", "=v,v,v"),
            ("v_pk_max_i16 $0, $0, $2", "=v,0,v"),
            ("v_not_b32 $0, $1\\0Av_add3_u32 $0, $0, $1, $2", "=&v,v,v"),
        ]
    )
    element = c.b.bitcast(c.any_element(c[c.any_accumulator()]), "i32")
    results = [
        c.b.call("i32", f'asm "{text}", "{constraints}"', first, scrambled(c, place))
        for first in (element, scrambled(c, place))
    ]
    record_each(c, [c.b.bitcast(result, "float") for result in results])


def mask(c: Context, place: Place) -> None:
    """Compares a row with many columns, both near it and at any distance."""
    b, dice = c.b, c.dice
    start = b.op("shl", scrambled(c, place), 8)
    near = b.op("add", start, b.op("mul", c.thread, 3))
    row = near if dice.chance(0.5) else scrambled(c, place)
    predicate = f"icmp {dice.choice(['slt', 'sle', 'sgt', 'sge'])}"
    numbers = []
    for _ in range(8):
        column = b.op(
            dice.choice(["or disjoint", "add nsw"]), start, dice.randrange(256)
        )
        keeps = b.compare(predicate, row, column)
        numbers.append(b.define("float", f"select {keeps}, {c.factor()}, {f32(0)}"))
    record_each(c, numbers)


NARROW: dict[Statement, float] = {
    unpack_fields: 3,
    round_in_software: 0.7,
    compute_in_halves: 2,
    compute_in_assembly: 1,
    mask: 1,
}
