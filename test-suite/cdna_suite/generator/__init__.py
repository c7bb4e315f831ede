"""Generates a well-defined MFMA kernel from a seed.

    for each of one or two tiles (in persistent kernels):
        start the accumulators
        one or two main loops (loops.py), with other work in them (statements.py)
        more statements, then store every variable

Each workgroup takes another trip count, so that one launch covers them all.
"""

from ..probes import Probe, Setting
from ..tools import STOCK, output_of
from .context import FRAGMENT, FRAGMENT_BYTES, GLOBAL, Context, Operands, Place
from .ir import Value, f32, i32, vector, zero
from .loops import MainLoop
from .narrow import load_bytes
from .per_lane import lane_condition
from .plan import Dice, choose_plan
from .statements import any_statement, choose_statements

TRIP_COUNTS = (0, 1, 2, 3, 4, 7)


def start_accumulators(c: Context, place: Place) -> None:
    def start(how: str) -> None:
        factor = c.factor()
        for name, op in c.accumulators.items():
            value = zero(op.result)
            if how == "loaded":
                loaded = c.auxiliary(vector(value.length, "float"))
                value = c.from_floats(loaded, value.element)
            elif how == "splat":
                value = c.b.splat(c.from_floats(factor, value.element), value.length)
            elif how == "element":
                element = c.from_floats(factor, value.element)
                value = c.b.insert(value, element, c.dice.randrange(value.length))
            elif how == "product":
                value = c.mfma(op, place.operands.nested(), None)
            c[name] = value

    start("zero")
    ways = {
        "zero": 8,
        "loaded": 2,
        "splat": 1,
        "element": 1,
        "product": 1,
        "divergent": 1,
    }
    how = c.dice.weighted(dict(ways))
    if how == "divergent":
        condition = lane_condition(c, place)
        c.b.branch(condition, lambda: start("element"), lambda: start("element"))
    else:
        start(how)
    c["kept"], c["kept fragment"] = zero(c["acc0"].type), zero(FRAGMENT)


def store_results(c: Context) -> None:
    how = c.dice.weighted({"plain": 7, "scaled": 2, "narrowed": 1})
    factor = c.factor()

    def store_accumulators() -> None:
        for name in c.accumulators:
            value = c[name] if how == "plain" else c.scaled(c[name], factor)
            if how == "narrowed" and value.element == "float":
                value = c.b.cast("fptrunc", c.b.op("fmul", value, f32(0.0625)), "half")
            c.emit(value)

    if c.dice.chance(0.1):
        c.b.branch(c.b.compare("icmp ugt", c.thread, c.group), store_accumulators)
    else:
        store_accumulators()
    for name in "sum", "top", "count", "kept", "kept fragment":
        if c[name].name.startswith("%"):
            c.emit(c[name])


def write_kernel(c: Context) -> int:
    """Returns the size of the output."""
    b, dice = c.b, c.dice
    nibble = b.op("lshr", Value("i32", "%n"), b.op("shl", c.group, 2))
    trips = b.op("and", nibble, 7)
    rows = dice.randint(1, 2 if c.plan.block == 512 else 4)
    stage = c.lds(2 * rows * c.plan.block * FRAGMENT_BYTES)
    tiles = 2 if dice.chance(0.15) else 1
    tile_bytes = b.placeholder("i32")
    c["sum"], c["top"], c["count"] = f32(0), f32(-8), zero("i64")
    c["fetched"] = zero("i64")
    load_bytes(c)

    def tile(index: Value) -> None:
        number = b.op("add", b.op("mul", c.group, tiles), index)
        c.output = b.offset(Value(GLOBAL, "%out"), b.op("mul", number, tile_bytes))
        start_accumulators(c, Place(Operands([c.auxiliary(FRAGMENT)]), trips, {}))
        MainLoop(c, stage, rows).generate(b.op("xor", trips, index))
        if dice.chance(0.1):
            MainLoop(c, stage, rows).generate(b.op("and", b.op("add", trips, 2), 3))
        place = Place(Operands([c.auxiliary(FRAGMENT)]), trips, choose_statements(dice))
        for _ in range(dice.weighted({0: 6, 1: 3, 2: 1})):
            any_statement(c, place)
        store_results(c)

    if tiles == 1:
        tile(i32(0))
    else:
        b.count(b.op("add", b.op("and", c.group, 1), 1), tile, "bottom")
    b.do("ret void")
    b.replace(tile_bytes, i32(c.output_bytes))
    return len(TRIP_COUNTS) * tiles * c.output_bytes


def generate(seed: int) -> Probe:
    dice = Dice(seed)
    plan = choose_plan(dice, seed)
    c = Context(dice, plan)
    output_bytes = write_kernel(c)
    setting = Setting(
        cpu=plan.cpu,
        grid=len(TRIP_COUNTS),
        block=plan.block,
        input=c.input_bytes,
        output=output_bytes,
        n=[sum(trips << 4 * group for group, trips in enumerate(TRIP_COUNTS))],
        flags=["-global-isel", "-global-isel-abort=0"] if plan.global_isel else [],
    )
    buffers = ", ".join(f"{GLOBAL} noalias %{name}" for name in ("in", "aux", "out"))
    attributes = " ".join(
        f'"{key}"="{value}"' for key, value in plan.attributes.items()
    )
    parts = [
        'target triple = "amdgcn-amd-amdhsa"',
        *c.definitions,
        f"define amdgpu_kernel void @{plan.symbol}({buffers}, i32 %n) #{seed} {{",
        f"{c.b.text()}\n}}",
        f"attributes #{seed} = {{ {attributes} }}\n",
    ]
    source = "\n\n".join(parts)
    if dice.chance(0.05):
        add_debug_info = [f"{STOCK}/opt", "-S", "-passes=debugify"]
        source = output_of(add_debug_info, source.encode()).decode()
    return Probe(setting, source)
