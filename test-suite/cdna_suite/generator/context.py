"""The state of the kernel being generated, and the operations that all its parts share.

Operands come as fragments: vectors of i32 whose bytes are those of the input buffers.
Those are moderate numbers in every element type, so any fragment can feed any MFMA.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from .ir import Builder, Value, f32, i32, vector, zero
from .matrix_ops import Family, MatrixOp, dwords
from .plan import Dice, Plan

GLOBAL, LDS = "ptr addrspace(1)", "ptr addrspace(3)"
FRAGMENT = vector(4, "i32")
FRAGMENT_BYTES = 16
# A row holds a fragment for each lane of a wave. Each wave reads one row further on.
ROW_BYTES = 64 * FRAGMENT_BYTES
INPUT_ROWS = 96
# Registers that an operand of a scaled MFMA takes, by format: fp8, bf8, fp6, bf6, fp4.
SCALED_DWORDS = (8, 8, 6, 6, 4)


@dataclass
class Operands:
    """The fragments at hand, and the MFMA operands that have been made of them."""

    fragments: list[Value]
    made: dict[tuple[str, int], Value] = field(default_factory=dict)

    def nested(self) -> "Operands":
        """For a block whose values must not be used after it."""
        return Operands(list(self.fragments), dict(self.made))


@dataclass(frozen=True)
class Place:
    """Where a statement stands. `index` is uniform and under 16."""

    operands: Operands
    index: Value
    choices: dict["Statement", float]
    depth: int = 0

    def inside(self, choices: dict["Statement", float]) -> "Place":
        return Place(self.operands.nested(), self.index, choices, self.depth + 1)


Statement = Callable[["Context", Place], None]


class Context:
    """Each accumulator is a variable; "sum" is a float that collects odds and ends."""

    def __init__(self, dice: Dice, plan: Plan) -> None:
        self.dice, self.plan = dice, plan
        self.b = b = Builder()
        self.accumulators = {f"acc{n}": op for n, op in enumerate(plan.accumulators)}
        self.definitions: list[str] = []
        self.thread = b.call("i32", "@llvm.amdgcn.workitem.id.x")
        self.group = b.call("i32", "@llvm.amdgcn.workgroup.id.x")
        self.lane_offset = b.op("mul nuw nsw", self.thread, FRAGMENT_BYTES)
        self.input_bytes = (INPUT_ROWS - 1) * ROW_BYTES + plan.block * FRAGMENT_BYTES
        # Where this workgroup's part of the output starts, and how much of it is used.
        self.output = Value(GLOBAL, "%out")
        self.output_bytes = 0

    def __getitem__(self, variable: str) -> Value:
        return self.b.variables[variable]

    def __setitem__(self, variable: str, value: Value) -> None:
        self.b.variables[variable] = value

    def any_accumulator(self) -> str:
        return self.dice.choice(list(self.accumulators))

    def some_accumulators(self, most: int) -> list[str]:
        count = self.dice.randint(1, min(most, len(self.accumulators)))
        return self.dice.sample(list(self.accumulators), count)

    def wave(self) -> Value:
        """The wave's number in its workgroup, as a scalar."""
        number = self.b.op("lshr", self.thread, 6)
        return self.b.call("i32", "@llvm.amdgcn.readfirstlane", number)

    def lds(self, size: int) -> Value:
        name = self.b.fresh(f"@{self.plan.symbol}.lds")
        self.definitions.append(
            f"{name} = internal addrspace(3) global [{size} x i8] poison, align 16"
        )
        return Value(LDS, name)

    def barrier(self) -> None:
        self.b.do('fence syncscope("workgroup") release')
        self.b.call_void("@llvm.amdgcn.s.barrier")
        self.b.do('fence syncscope("workgroup") acquire')

    def auxiliary(self, type_: str, index: Value | None = None) -> Value:
        """Loads up to 32 registers from %aux, at an address that moves with `index`."""
        at = self.b.op("add", self.lane_offset, ROW_BYTES * self.dice.randrange(64))
        if index:
            at = self.b.op("add", at, self.b.op("mul", index, ROW_BYTES))
        return self.b.load(type_, self.b.offset(Value(GLOBAL, "%aux"), at), 16)

    def output_slot(self, type_: str) -> Value:
        """The address of a part of the output that only this thread touches."""
        size = 4 * dwords(type_)
        at = self.b.op("add", self.b.op("mul", self.thread, size), self.output_bytes)
        self.output_bytes += size * self.plan.block
        return self.b.offset(self.output, at)

    def emit(self, value: Value) -> None:
        self.b.store(value, self.output_slot(value.type), 4)

    def floats(self, value: Value) -> Value:
        """An accumulator, or one of its elements, as floats."""
        if value.element == "float":
            return value
        opcode = "sitofp" if value.element == "i32" else "fptrunc"
        return self.b.cast(opcode, value, "float")

    def from_floats(self, value: Value, element: str) -> Value:
        if element == "float":
            return value
        if element == "double":
            return self.b.cast("fpext", value, "double")
        return self.b.op("ashr", self.b.cast("bitcast", value, "i32"), 16)

    def scaled(self, value: Value, factor: Value) -> Value:
        """Changes every element by a float factor of at most 2."""
        opcode = "xor" if value.element == "i32" else "fmul"
        return self.b.op(opcode, value, self.from_floats(factor, value.element))

    def added(self, left: Value, right: Value) -> Value:
        return self.b.op("add" if left.element == "i32" else "fadd", left, right)

    def collect(self, number: Value) -> None:
        """Makes the output depend on a float, and on when it was collected."""
        self["sum"] = self.b.op(
            "fadd", self.b.op("fmul", self["sum"], f32(0.75)), number
        )

    def any_element(self, value: Value) -> Value:
        return self.floats(self.b.extract(value, self.dice.randrange(value.length)))

    def factor(self) -> Value:
        """A float of magnitude at most 1."""
        if self.dice.chance(0.4):
            return f32(self.dice.choice([0.5, 0.75, -0.875]))
        lane = self.b.cast("uitofp", self.b.op("or", self.thread, 512), "float")
        return self.b.op("fmul", lane, Value("float", "0x3F50000000000000"))

    def operand(self, operands: Operands, type_: str, number: int) -> Value:
        """The `number`th value of the type, counting round and round the fragments."""
        b, fragments = self.b, operands.fragments
        width = 1 if type_ == "double" else dwords(type_)
        first = number * width % (4 * len(fragments))
        if (type_, first) not in operands.made:
            parts = [fragments[(first // 4 + n) % len(fragments)] for n in range(2)]
            indices = [(first % 4 + n) % 8 for n in range(width)]
            raw = b.pick(indices, parts[0], parts[1] if max(indices) > 3 else None)
            if type_ == "double":
                value = b.cast("fpext", b.bitcast(raw, "float"), "double")
            else:
                value = b.bitcast(raw, type_)
            operands.made[type_, first] = value
        return operands.made[type_, first]

    def mfma(
        self,
        op: MatrixOp,
        operands: Operands,
        c: Value | None,
        numbers: tuple[int, int] | None = None,
        a: Value | None = None,
    ) -> Value:
        """Multiplies two numbered operands, or `a` and the second. C is 0 if None."""
        b, dice = self.b, self.dice
        first, second = numbers or (dice.randrange(16), dice.randrange(16))
        types, modifiers = [op.a, op.b], [i32(0)] * 3
        if op.family is Family.SCALED:
            formats = [0 if a else first % 5, second % 5]
            types = [vector(SCALED_DWORDS[f], "i32") for f in formats]
            modifiers = [i32(f) for f in formats]
            for number in first, second:
                modifiers += [i32(number % 4), self.block_scales(operands, number)]
        elif op.family is Family.SPARSE:
            # Of each four positions, one of the first two and one of the last two.
            bits = b.op("and", self.operand(operands, "i32", second), 0x55555555)
            modifiers[0] = b.op("or", bits, -0x77777778)
        a = a or self.operand(operands, types[0], first)
        factors = a, self.operand(operands, types[1], second)
        c = c or zero(op.result)
        if c.length > 1:
            return b.call(op.result, op.name, *factors, c, *modifiers)
        scalar = b.call(c.element, op.name, *factors, b.extract(c, 0), *modifiers)
        return b.insert(zero(op.result), scalar, 0)

    def block_scales(self, operands: Operands, number: int) -> Value:
        """Four powers of two from 1/8 to 1."""
        if number % 3 == 0:
            return i32(0x7F7E7D7F)
        bits = self.b.op("and", self.operand(operands, "i32", number), 0x03030303)
        return self.b.op("or", bits, 0x7C7C7C7C)

    def update(
        self, name: str, operands: Operands, numbers: tuple[int, int] | None = None
    ) -> None:
        self[name] = self.mfma(self.accumulators[name], operands, self[name], numbers)
