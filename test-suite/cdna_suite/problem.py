"""One launch of a real kernel: its random inputs and the results that NumPy expects."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from .formats import FORMATS, Array, Format
from .kernels import Kernel
from .tools import Argument, Failure, Kind, Launch, Outcome, Output

T = TypeVar("T")

# Slack for sums that the kernel takes in f32 and the reference in f64.
F32_SUM_ERROR = 1e-5


@dataclass(frozen=True)
class Expected:
    values: Array
    format: Format
    tolerance: float


def entry(table: Mapping[str, T], name: str, kind: str) -> T:
    if name not in table:
        detail = f"the reference needs the {kind} '{name}', which the description lacks"
        raise Failure(Kind.LAUNCH, detail)
    return table[name]


class Problem:
    """Filled in by a reference: every argument, the grid and each output's values.

    `steps` is the length of the reduction in tiles. A `wide` problem has several
    workgroups; any other has as few as the kernel allows.
    """

    def __init__(self, kernel: Kernel, steps: int, wide: bool) -> None:
        self.steps, self.wide = steps, wide
        self.description = kernel.description
        self.random = np.random.default_rng([zlib.crc32(kernel.name.encode()), steps])
        self.grid: tuple[int, ...] = (1,)
        self.types = {a["name"]: a["type"] for a in self.description["args"]}
        self.arguments: dict[str, Argument] = {}
        self.expected: dict[str, Expected] = {}

    def __getitem__(self, constant: str) -> Any:
        return entry(self.description["constants"], constant, "constant")

    def format(self, name: str) -> Format:
        element = entry(self.types, name, "argument").removeprefix("*")
        if element not in FORMATS:
            known = ", ".join(FORMATS)
            raise Failure(Kind.LAUNCH, f"{name} holds '{element}', not one of {known}")
        return FORMATS[element]

    def scalars(self, **values: float) -> None:
        for name, value in values.items():
            spelling = entry(self.types, name, "argument").replace("fp", "f")
            self.arguments[name] = f"{spelling}:{value}"

    def given(self, name: str, values: Array) -> Array:
        """Passes the values as an input, and returns them as the kernel sees them."""
        stored = self.format(name).encode(values)
        self.arguments[name] = stored.tobytes()
        return stored.astype(np.float64)

    def noise(self, name: str, *shape: int, scale: float = 1.0) -> Array:
        """Passes a random input: normally distributed, or bytes of any value."""
        if self.format(name).epsilon:
            return self.given(name, scale * self.random.standard_normal(shape))
        return self.given(name, self.random.integers(0, 256, shape))

    def factors(self, name: str, *shape: int) -> Array:
        """Passes a random input of positive values near 1."""
        return self.given(name, self.random.uniform(0.5, 1.5, shape))

    def expect(self, name: str, values: Array, error: float = 0.0) -> None:
        """`error` is the relative error of intermediate results that are rounded."""
        element = self.format(name)
        tolerance = element.epsilon + error + F32_SUM_ERROR * bool(element.epsilon)
        self.arguments[name] = Output(values.size * np.dtype(element.storage).itemsize)
        self.expected[name] = Expected(values, element, tolerance)

    def launch(self) -> Launch:
        """Pointers that the reference did not set are null."""
        return Launch(
            f"{self.steps} steps",
            self.description["symbol"],
            self.grid,
            tuple(self.description["block"]),
            self.description["dynamic_lds_bytes"],
            {name: self.arguments.get(name, "null") for name in self.types},
        )

    def check(self, outcome: Outcome) -> None:
        """Errors count against the element's size plus a typical one's in its row."""
        for name, expected in self.expected.items():
            want = expected.values
            stored: Array = np.frombuffer(
                outcome.outputs[name], expected.format.storage
            )
            got = stored.astype(np.float64).reshape(want.shape)
            squares = np.maximum((want**2).mean(-1, keepdims=True), (want**2).mean())
            allowed = expected.tolerance * (np.abs(want) + np.sqrt(squares))
            wrong = np.argwhere(~(np.abs(got - want) <= allowed))
            if len(wrong):
                at = tuple(wrong[0])
                raise Failure(
                    Kind.REFERENCE,
                    f"{self.steps} steps: {name}{wrong[0].tolist()} is {got[at]:g}, "
                    f"NumPy gives {want[at]:g} ({len(wrong)} of {want.size} differ)",
                )
