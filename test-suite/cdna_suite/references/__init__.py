"""NumPy references. Every module in this folder registers its own."""

import importlib
import pkgutil

from ..kernels import Kernel
from ..problem import Problem
from ..tools import Failure, Kind
from .registry import REFERENCES, Reference

for module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{module.name}")


def reference_of(kernel: Kernel) -> Reference:
    symbol = kernel.description.get("reference", kernel.description["symbol"])
    if symbol not in REFERENCES:
        raise Failure(Kind.LAUNCH, f"no reference is registered for '{symbol}'")
    return REFERENCES[symbol]


def pose(kernel: Kernel, steps: int, wide: bool = False) -> Problem:
    problem = Problem(kernel, steps, wide)
    reference_of(kernel).solve(problem)
    return problem


def problems(kernel: Kernel) -> list[Problem]:
    """From the smallest legal trip count upwards; the third has several workgroups."""
    all_steps = reference_of(kernel).steps
    return [pose(kernel, steps, steps == all_steps[2]) for steps in all_steps]
