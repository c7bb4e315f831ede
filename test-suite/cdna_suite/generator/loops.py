"""The main loop: operands stream from global memory, mostly through LDS, into MFMAs."""

from dataclasses import dataclass

from .context import (
    FRAGMENT,
    FRAGMENT_BYTES,
    GLOBAL,
    INPUT_ROWS,
    ROW_BYTES,
    Context,
    Operands,
    Place,
)
from .ir import Value, i32, vector
from .statements import any_statement, choose_statements, uniform_condition

WAIT_FOR_VMEM = 0x0F70  # s_waitcnt vmcnt(0)
BUFFER_FLAGS = 0x27000  # 32-bit untyped data


@dataclass(frozen=True)
class Scheme:
    """Sequences of MainLoop's steps, free of LDS races for any trip count.

    Reads and writes each alternate between the `pages` of LDS.
    """

    before: str
    body: str
    after: str = ""
    pages: int = 1


SCHEMES = {
    Scheme("", "load take compute", pages=0): 1.5,
    Scheme("load", "take load compute", "take compute", pages=0): 1.5,
    Scheme("", "load sync write sync read compute"): 2.0,
    Scheme("load", "sync write sync load read compute"): 2.0,
    Scheme("load write", "load sync read compute sync write", "sync read compute"): 4.0,
    Scheme("load write load", "sync read sync write load compute", "take compute"): 2.0,
    Scheme("load write", "load sync read compute write", "sync read compute", 2): 2.0,
    Scheme("load write sync read", "load compute sync write sync read", "compute"): 2.0,
    Scheme("copy", "land sync copy read compute", "land", 2): 1.0,
    Scheme("copy land sync read copy", "land sync copy compute read", "land", 2): 1.0,
}


class MainLoop:
    """Variables: "loaded N" came from global memory, and "ready N" feed the MFMAs."""

    def __init__(self, c: Context, stage: Value, rows: int) -> None:
        """`stage` is LDS for two pages of `rows` fragments a thread."""
        self.c, self.b, self.stage, self.rows = c, c.b, stage, rows
        dice = c.dice
        self.scheme = dice.weighted(SCHEMES)
        self.choices = choose_statements(dice)
        self.row_bytes = c.plan.block * FRAGMENT_BYTES
        self.through_buffer = dice.chance(0.4)
        # The compiler may spill an asm's result at once, so such kernels need room.
        roomy = not c.plan.crowded and not c.plan.global_isel
        self.reader = dice.weighted({"whole": 6, "halves": 3, "asm": 1.2 * roomy})
        # Each thread reads what other threads, in other waves too, have written.
        self.partners = [
            dice.randrange(c.plan.block) for _ in range(dice.randint(1, 2))
        ]
        self.invariants = [
            c.auxiliary(FRAGMENT) for _ in range(dice.weighted({0: 6, 2: 2, 6: 1}))
        ]
        self.index = i32(0)

    def generate(self, trips: Value) -> None:
        c, b, dice, scheme = self.c, self.b, self.c.dice, self.scheme
        test = dice.weighted({"before": 6, "bottom": 3, "top": 1})
        if dice.chance(0.06):
            trips = i32(dice.randint(1, 5))
        elif test == "bottom":
            trips = b.call("i32", "@llvm.smax", trips, i32(1))
        # The stream ends with the buffer, so that one load too many is out of bounds.
        ahead = sum(step in ("load", "copy") for step in scheme.before.split())
        length = b.op("mul", b.op("add", trips, ahead), self.rows * ROW_BYTES)
        c["stream"] = b.op("sub", i32(INPUT_ROWS * ROW_BYTES), length)
        c["read page"] = c["write page"] = i32(0)
        leaves_early = dice.chance(0.05)

        def iteration(index: Value) -> None:
            self.index = index
            self.steps(scheme.body)
            if leaves_early:
                b.leave_loop_if(
                    b.compare("icmp eq", b.op("add", index, c.group), i32(7))
                )
                self.compute()

        if scheme.pages:
            self.sync()
        self.steps(scheme.before)
        b.count(trips, iteration, test)
        self.index = trips
        if "compute" not in scheme.after or dice.chance(0.3 if c.plan.crowded else 0.5):
            self.choices = {}
            self.steps(scheme.after)
        for name in list(b.variables):
            if name.startswith(("loaded", "ready")):
                del b.variables[name]

    def steps(self, names: str) -> None:
        for name in names.split():
            getattr(self, name)()

    def advance(self) -> Value:
        """The offset in %in of the next rows."""
        at = self.c["stream"]
        self.c["stream"] = self.b.op("add", at, self.rows * ROW_BYTES)
        return at

    def turn(self, page: str) -> Value:
        """The address of the next page to read or write."""
        at = self.c[page]
        if self.scheme.pages == 2:
            self.c[page] = self.b.op("sub", i32(self.rows * self.row_bytes), at)
        return self.b.offset(self.stage, at)

    def buffer(self) -> Value:
        extent = Value("i16", "0"), Value("i64", str(self.c.input_bytes))
        return self.b.call(
            "ptr addrspace(8)",
            "@llvm.amdgcn.make.buffer.rsrc",
            Value(GLOBAL, "%in"),
            *extent,
            i32(BUFFER_FLAGS),
        )

    # The steps.

    def sync(self) -> None:
        self.c.barrier()

    def load(self) -> None:
        c, b = self.c, self.b
        start = b.op("add", self.advance(), c.lane_offset)
        for row in range(self.rows):
            at = b.op("add", start, row * ROW_BYTES)
            if self.through_buffer:
                intrinsic = "@llvm.amdgcn.raw.ptr.buffer.load"
                value = b.call(FRAGMENT, intrinsic, self.buffer(), at, i32(0), i32(0))
            else:
                value = b.load(FRAGMENT, b.offset(Value(GLOBAL, "%in"), at), 16)
            c[f"loaded {row}"] = value

    def take(self) -> None:
        for row in range(self.rows):
            self.c[f"ready {row}"] = self.c[f"loaded {row}"]

    def write(self) -> None:
        own = self.b.offset(self.turn("write page"), self.c.lane_offset)
        for row in range(self.rows):
            at = self.b.offset(own, i32(row * self.row_bytes))
            self.b.store(self.c[f"loaded {row}"], at, 16)

    def copy(self) -> None:
        """Starts loads that go straight to LDS."""
        c, b = self.c, self.b
        size = 16 if c.plan.cpu == "gfx950" else 4
        own = b.offset(self.turn("write page"), b.op("mul", c.wave(), ROW_BYTES))
        start = b.op("add", self.advance(), c.lane_offset)
        for row in range(self.rows):
            for part in range(FRAGMENT_BYTES // size):
                b.call_void(
                    "@llvm.amdgcn.raw.ptr.buffer.load.lds",
                    self.buffer(),
                    b.offset(own, i32(row * self.row_bytes + part * 64 * size)),
                    i32(size),
                    b.op("add", start, row * ROW_BYTES + part * size),
                    *[i32(0)] * 3,
                )

    def land(self) -> None:
        self.b.call_void("@llvm.amdgcn.s.waitcnt", i32(WAIT_FOR_VMEM))

    def read(self) -> None:
        c, b = self.c, self.b
        page, fragments = self.turn("read page"), []
        for partner in self.partners:
            theirs = b.offset(
                page, b.op("xor", c.lane_offset, partner * FRAGMENT_BYTES)
            )
            fragments += [self.read_row(theirs, row) for row in range(self.rows)]
        if self.reader == "asm":
            b.call_void("@llvm.amdgcn.sched.barrier", i32(0))
            b.call_void('asm sideeffect "s_waitcnt lgkmcnt(0)", "~{memory}"')
            b.call_void("@llvm.amdgcn.sched.barrier", i32(0))
            fragments = [
                b.call(FRAGMENT, 'asm sideeffect "", "=v,0"', f) for f in fragments
            ]
        for number, fragment in enumerate(fragments):
            c[f"ready {number}"] = fragment

    def read_row(self, pointer: Value, row: int) -> Value:
        b = self.b
        if self.reader == "asm":
            text = f"ds_read_b128 $0, $1 offset:{row * self.row_bytes}"
            return b.call(
                FRAGMENT, f'asm sideeffect "{text}", "=v,v,~{{memory}}"', pointer
            )
        if self.reader == "whole":
            return b.load(FRAGMENT, b.offset(pointer, i32(row * self.row_bytes)), 16)
        places = row * self.row_bytes, (row + 1) % self.rows * self.row_bytes + 8
        low, high = (
            b.load(vector(2, "i32"), b.offset(pointer, i32(at)), 8) for at in places
        )
        return b.pick([0, 1, 2, 3], low, high)

    def compute(self) -> None:
        """Updates every accumulator a few times, with other statements in between."""
        c, dice = self.c, self.c.dice
        ready = [
            value
            for name, value in self.b.variables.items()
            if name.startswith("ready")
        ]
        place = Place(Operands(ready + self.invariants), self.index, self.choices)
        names = list(c.accumulators)
        rounds = dice.randint(1, max(1, min(4, 24 // len(names))))
        updates = [(turn, n) for turn in range(rounds) for n in range(len(names))]
        if dice.chance(0.3):
            updates.sort(key=lambda update: update[1])
        breaks = [dice.randint(0, len(updates)) for _ in range(dice.randint(1, 3))]

        def run(place: Place) -> None:
            for position in range(len(updates) + 1):
                for _ in range(breaks.count(position)):
                    any_statement(c, place)
                for turn, n in updates[position : position + 1]:
                    c.update(
                        names[n],
                        place.operands,
                        (4 * turn + n % 3, 4 * turn + 3 + n // 3),
                    )

        if dice.chance(0.05):
            self.b.branch(
                uniform_condition(c, place), lambda: run(place.inside(self.choices))
            )
        else:
            run(place)
