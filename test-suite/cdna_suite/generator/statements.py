"""Chooses the work that surrounds a kernel's main MFMAs, and nests it in control flow.

Every statement keeps values finite and touches only memory that its thread owns.
"""

from dataclasses import replace

from .context import Context, Place, Statement
from .ir import Value, i32, zero
from .per_lane import PER_LANE, lane_condition, rescale
from .plan import Dice
from .whole_wave import OPAQUE, STRAIGHT, extra_mfmas

RARELY = ', !prof !{!"branch_weights", i32 1, i32 1000}'


def any_statement(c: Context, place: Place) -> None:
    if place.choices:
        c.dice.weighted(place.choices)(c, place)


def uniform_condition(c: Context, place: Place) -> Value:
    """The same in all lanes of a wave, and sometimes in the whole workgroup."""
    salt = c.wave() if c.dice.chance(0.25) else c.group
    low = c.b.op("and", c.b.op("add", place.index, salt), c.dice.choice([1, 1, 3]))
    return c.b.compare(c.dice.choice(["icmp eq", "icmp ne"]), low, i32(0))


def block(c: Context, place: Place, choices: dict[Statement, float]) -> None:
    if place.depth >= 1:
        choices = {s: weight for s, weight in choices.items() if s not in NESTING}
    inner = place.inside(choices)
    for _ in range(c.dice.randint(1, 2)):
        any_statement(c, inner)


def two_way(
    c: Context, place: Place, condition: Value, choices: dict[Statement, float]
) -> None:
    def arm() -> None:
        block(c, place, choices)

    note = RARELY if c.dice.chance(0.25) else ""
    c.b.branch(condition, arm, arm if c.dice.chance(0.4) else None, note)


def uniform_branch(c: Context, place: Place) -> None:
    choices = place.choices | {extra_mfmas: 6, rescale: 3}
    two_way(c, place, uniform_condition(c, place), choices)


def divergent_branch(c: Context, place: Place) -> None:
    two_way(c, place, lane_condition(c, place), PER_LANE)


def result_used_by_some_lanes(c: Context, place: Place) -> None:
    """An MFMA whose only reader is under a divergent branch, where it must not go."""
    name = c.any_accumulator()
    result = c.mfma(c.accumulators[name], place.operands, c[name])
    c.b.branch(lane_condition(c, place), lambda: c.emit(result))


def divergent_loop(c: Context, place: Place) -> None:
    trips = c.b.op("and", c.b.op("add", c.thread, place.index), 3)
    test = c.dice.choice(["top", "bottom", "before"])
    c.b.count(trips, lambda _: block(c, place, PER_LANE), test)


def masked_loads(c: Context, place: Place) -> None:
    """Fetches for the next iteration under masks that may leave a wave no lane."""

    def fetch() -> None:
        c["fetched"] = c.auxiliary("i64", place.index)

    for _ in range(c.dice.randint(1, 3)):
        c["count"] = c.b.op("xor", c.b.op("mul", c["count"], 3), c["fetched"])
        c["fetched"] = zero("i64")
        c.b.branch(lane_condition(c, place), fetch)


def inner_loop(c: Context, place: Place) -> None:
    def body(index: Value) -> None:
        block(c, replace(place, index=index), place.choices | {extra_mfmas: 20})

    c.b.count(c.b.op("and", place.index, 3), body, c.dice.choice(["bottom", "before"]))


NESTING: dict[Statement, float] = {
    uniform_branch: 9,
    divergent_branch: 6,
    result_used_by_some_lanes: 2,
    divergent_loop: 1.5,
    inner_loop: 2,
}


def choose_statements(dice: Dice) -> dict[Statement, float]:
    """Most loops get straight-line code alone, as those are the ones to pipeline."""
    choices = {} if dice.chance(0.15) else dict(STRAIGHT)
    if dice.chance(0.15):
        choices[masked_loads] = 12
    if dice.chance(0.35):
        choices |= NESTING
    if dice.chance(0.2):
        choices |= OPAQUE
    return choices
