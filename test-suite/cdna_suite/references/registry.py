"""Pairs each kernel symbol with the function that poses and solves its problems."""

from collections.abc import Callable
from dataclasses import dataclass

from ..problem import Problem

Solver = Callable[[Problem], None]


@dataclass(frozen=True)
class Reference:
    solve: Solver
    steps: tuple[int, ...]


REFERENCES: dict[str, Reference] = {}


def reference(
    *symbols: str, fewest: int = 1, stride: int = 1
) -> Callable[[Solver], Solver]:
    """The kernels accept `fewest` steps, and any multiple of `stride` more."""

    def register(solve: Solver) -> Solver:
        steps = tuple(fewest + stride * more for more in (0, 1, 2, 3, 6))
        REFERENCES.update(dict.fromkeys(symbols, Reference(solve, steps)))
        return solve

    return register
