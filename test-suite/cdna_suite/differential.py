"""Judges our compiler's code by running it beside a baseline's."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from .kernels import Kernel
from .references import problems
from .tools import (
    Compiler,
    Failure,
    Kind,
    Launch,
    Outcome,
    Simulator,
    stock_code_object,
)


@contextmanager
def baseline() -> Iterator[None]:
    """Keeps the baseline's failures apart from ours."""
    try:
        yield
    except Failure as failure:
        if failure.kind is Kind.UNSUPPORTED:
            raise
        raise Failure(Kind.BASELINE, str(failure)) from failure


def require_same(launch: Launch, ours: Outcome, theirs: Outcome) -> None:
    for name, data in ours.outputs.items():
        if data == theirs.outputs[name]:
            continue
        padding = bytes(-len(data) % 4)
        got = np.frombuffer(data + padding, np.uint32)
        want = np.frombuffer(theirs.outputs[name] + padding, np.uint32)
        wrong = np.flatnonzero(got != want)
        first = wrong[0]
        raise Failure(
            Kind.BITS,
            f"{launch.label}: word {first} of {name} is {got[first]:#010x}, the "
            f"baseline has {want[first]:#010x} ({len(wrong)} of {len(got)} differ)",
        )
    if ours.mfmas != theirs.mfmas:
        raise Failure(
            Kind.MFMAS,
            f"{launch.label}: {ours.mfmas} executed, the baseline has {theirs.mfmas}",
        )


def check_code(kernel: Kernel, code_object: bytes, simulator: Simulator) -> bool:
    """Stock's code must agree with NumPy, and the given code with stock's.

    Returns whether the two are different code.
    """
    with baseline():
        stock = stock_code_object(kernel.source, kernel.cpu)
    for problem in problems(kernel):
        launch = problem.launch()
        with baseline():
            theirs = simulator.ignoring_wait_states().run(stock, launch)
            problem.check(theirs)
        require_same(launch, simulator.run(code_object, launch), theirs)
    return code_object != stock


def check_kernel(kernel: Kernel, compiler: Compiler, simulator: Simulator) -> bool:
    return check_code(
        kernel, compiler.code(kernel.source, kernel.cpu).object, simulator
    )
