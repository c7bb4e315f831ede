"""Writes a function in LLVM IR from structured code over mutable variables.

Variables live in `Builder.variables`. Branches and loops put in the phis.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Value:
    type: str
    name: str

    def __str__(self) -> str:
        return f"{self.type} {self.name}"

    @property
    def length(self) -> int:
        """Of a vector."""
        return int(self.type[1:].split()[0])

    @property
    def element(self) -> str:
        return self.type.rstrip(">").split()[-1]


Body = Callable[[], None]
Edge = tuple[str, dict[str, Value]]  # A block, and the variables on leaving it.


def i32(number: int) -> Value:
    return Value("i32", str(number))


def f32(number: float) -> Value:
    """The number must be exact in six decimal places and in a float."""
    return Value("float", f"{number:f}")


def vector(length: int, element: str) -> str:
    return f"<{length} x {element}>"


def zero(type_: str) -> Value:
    return Value(type_, "zeroinitializer")


class Builder:
    def __init__(self) -> None:
        self.lines = ["entry:"]
        self.block = "entry"
        self.variables: dict[str, Value] = {}
        self.serial = 0
        self.replacements: dict[str, str] = {}
        self.loop_exits: list[tuple[str, list[Edge]]] = []

    def fresh(self, stem: str) -> str:
        self.serial += 1
        return f"{stem}{self.serial}"

    def placeholder(self, type_: str) -> Value:
        """A name that an instruction defines later, or that `replace` resolves."""
        return Value(type_, self.fresh("%v"))

    def replace(self, placeholder: Value, value: Value) -> None:
        self.replacements[placeholder.name] = value.name

    def text(self) -> str:
        def resolve(match: re.Match[str]) -> str:
            name = match[0]
            while name in self.replacements:
                name = self.replacements[name]
            return name

        return re.sub(r"%v\d+", resolve, "\n".join(filter(None, self.lines)))

    # Instructions.

    def do(self, instruction: str) -> None:
        self.lines.append(f"  {instruction}")

    def define(self, type_: str, instruction: str) -> Value:
        result = self.placeholder(type_)
        self.do(f"{result.name} = {instruction}")
        return result

    def op(self, opcode: str, left: Value, right: Value | int) -> Value:
        """A binary operation. A scalar on the right applies to every element."""
        if isinstance(right, int):
            right = Value(left.element, str(right))
        if right.type != left.type:
            right = self.splat(right, left.length)
        return self.define(left.type, f"{opcode} {left}, {right.name}")

    def compare(self, predicate: str, left: Value, right: Value) -> Value:
        return self.define("i1", f"{predicate} {left}, {right.name}")

    def cast(self, opcode: str, value: Value, element: str) -> Value:
        """Converts each element."""
        is_vector = value.type.startswith("<")
        to = vector(value.length, element) if is_vector else element
        return self.define(to, f"{opcode} {value} to {to}")

    def bitcast(self, value: Value, to: str) -> Value:
        return (
            value if value.type == to else self.define(to, f"bitcast {value} to {to}")
        )

    def call(self, type_: str, callee: str, *arguments: Value) -> Value:
        return self.define(
            type_, f"call {type_} {callee}({', '.join(map(str, arguments))})"
        )

    def call_void(self, callee: str, *arguments: Value) -> None:
        self.do(f"call void {callee}({', '.join(map(str, arguments))})")

    def extract(self, value: Value, index: int) -> Value:
        return self.define(value.element, f"extractelement {value}, i32 {index}")

    def insert(self, value: Value, element: Value, index: int) -> Value:
        return self.define(value.type, f"insertelement {value}, {element}, i32 {index}")

    def pick(
        self, indices: list[int], first: Value, second: Value | None = None
    ) -> Value:
        if indices == list(range(first.length)):
            return first
        mask = (
            f"{vector(len(indices), 'i32')} <{', '.join(f'i32 {i}' for i in indices)}>"
        )
        return self.define(
            vector(len(indices), first.element),
            f"shufflevector {first}, {second or zero(first.type)}, {mask}",
        )

    def splat(self, value: Value, length: int) -> Value:
        if not value.name.startswith("%"):
            return Value(vector(length, value.type), f"splat ({value})")
        return self.pick(
            [0] * length, self.insert(zero(vector(1, value.type)), value, 0)
        )

    def offset(self, pointer: Value, bytes_: Value) -> Value:
        return self.define(
            pointer.type, f"getelementptr inbounds i8, {pointer}, {bytes_}"
        )

    def load(self, type_: str, pointer: Value, align: int) -> Value:
        return self.define(type_, f"load {type_}, {pointer}, align {align}")

    def store(self, value: Value, pointer: Value, align: int) -> None:
        self.do(f"store {value}, {pointer}, align {align}")

    # Control flow.

    def edge(self) -> Edge:
        return self.block, dict(self.variables)

    def start(self, block: str) -> None:
        self.lines.append(f"{block}:")
        self.block = block

    def join(self, block: str, edges: list[Edge]) -> None:
        """Variables that some edge lacks go out of scope."""
        self.start(block)
        self.variables = {}
        for name, first in edges[0][1].items():
            if not all(name in variables for _, variables in edges):
                continue
            incoming = [(variables[name].name, source) for source, variables in edges]
            if any(value != first.name for value, _ in incoming):
                pairs = ", ".join(
                    f"[ {value}, %{source} ]" for value, source in incoming
                )
                first = self.define(first.type, f"phi {first.type} {pairs}")
            self.variables[name] = first

    def branch(
        self,
        condition: Value,
        then: Body,
        otherwise: Body | None = None,
        note: str = "",
    ) -> None:
        """`note` is metadata for the branch instruction."""
        yes, no, end = self.fresh("then"), self.fresh("else"), self.fresh("join")
        self.do(
            f"br {condition}, label %{yes}, label %{no if otherwise else end}{note}"
        )
        before = self.edge()
        edges = [] if otherwise else [before]
        for block, body in (yes, then), (no, otherwise):
            if body:
                self.join(block, [before])
                body()
                self.do(f"br label %{end}")
                edges.append(self.edge())
        self.join(end, edges)

    def leave_loop_if(self, condition: Value) -> None:
        exit_block, exits = self.loop_exits[-1]
        stay = self.fresh("stay")
        self.do(f"br {condition}, label %{exit_block}, label %{stay}")
        exits.append(self.edge())
        self.start(stay)

    def repeat(self, body: Callable[[], Value | None]) -> None:
        """Loops while the body returns true; if it returns None, until it leaves."""
        header, exit_block = self.fresh("loop"), self.fresh("exit")
        self.do(f"br label %{header}")
        preheader, initial = self.edge()
        self.start(header)
        phis = {name: self.placeholder(value.type) for name, value in initial.items()}
        first_line = len(self.lines)
        self.lines += [""] * len(phis)
        self.variables = dict(phis)
        self.loop_exits.append((exit_block, []))
        again = body()
        _, exits = self.loop_exits.pop()
        if again:
            self.do(f"br {again}, label %{header}, label %{exit_block}")
            exits.append(self.edge())
        else:
            self.do(f"br label %{header}")
        for line, (name, phi) in enumerate(phis.items(), first_line):
            if self.variables[name] == phi:
                self.replace(phi, initial[name])
            else:
                self.lines[line] = (
                    f"  {phi.name} = phi {phi.type} "
                    f"[ {initial[name].name}, %{preheader} ], "
                    f"[ {self.variables[name].name}, %{self.block} ]"
                )
        self.join(exit_block, exits)

    def count(self, trips: Value, body: Callable[[Value], None], test: str) -> None:
        """Gives the body 0, 1, ... while that is less than `trips`.

        `test` says where the loop tests: at the "top", at the "bottom" (so it runs at
        least once), or at the bottom and "before" it starts.
        """
        counter = self.fresh("counter")
        self.variables[counter] = i32(0)

        def iteration() -> Value | None:
            index = self.variables[counter]
            if test == "top":
                self.leave_loop_if(self.compare("icmp sge", index, trips))
            body(index)
            self.variables[counter] = following = self.op("add nuw nsw", index, 1)
            return None if test == "top" else self.compare("icmp slt", following, trips)

        if test == "before":
            runs = self.compare("icmp sgt", trips, i32(0))
            self.branch(runs, lambda: self.repeat(iteration))
        else:
            self.repeat(iteration)
        del self.variables[counter]
