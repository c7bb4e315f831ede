"""The choices that hold for a whole generated kernel."""

from dataclasses import dataclass
from random import Random
from typing import TypeVar

from .matrix_ops import CPUS, OPS, Family, MatrixOp, dwords

T = TypeVar("T")


class Dice(Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def weighted(self, weights: dict[T, float]) -> T:
        return self.choices(list(weights), list(weights.values()))[0]


@dataclass(frozen=True)
class Plan:
    seed: int  # Part of each global name, so that kernels can share a module.
    cpu: str
    block: int
    attributes: dict[str, str]
    accumulators: list[MatrixOp]
    crowded: bool  # The accumulators come near a bank's or the wave's limit.
    global_isel: bool

    @property
    def symbol(self) -> str:
        return f"seed_{self.seed}"


def choose_op(dice: Dice, cpu: str, family: Family, large: bool) -> MatrixOp:
    """Favours the 16-bit shapes that real kernels use, and large results if asked."""

    def weight(op: MatrixOp) -> float:
        usual = any(name in op.a for name in ("half", "bfloat", "4 x i16"))
        usual &= dwords(op.result) < 32 and "x4" not in op.name
        return (5 if usual else 1) * (dwords(op.result) if large else 1)

    ops = [op for op in OPS if cpu in op.cpus]
    ops = [op for op in ops if op.family is family] or ops
    return dice.weighted({op: weight(op) for op in ops})


def choose_plan(dice: Dice, seed: int) -> Plan:
    cpu = dice.choice(CPUS)
    waves_per_eu = dice.weighted({"1,1": 10, "2,2": 4, "4,4": 1, "1,8": 1, "": 1})
    fewest_waves = int(waves_per_eu[:1] or 1)
    block = dice.weighted({64: 2, 128: 5, 256: 2, 512: 0.5 * (fewest_waves > 1)})
    attributes = {"amdgpu-flat-work-group-size": f"{block},{block}"}
    if waves_per_eu:
        attributes["amdgpu-waves-per-eu"] = waves_per_eu
    if agprs := dice.weighted({"0": 10, "": 9, "32,64": 0.5}):
        attributes["amdgpu-agpr-alloc"] = agprs
    if dice.chance(0.04):
        strategies = [
            "max-ilp",
            "max-memory-clause",
            "iterative-ilp",
            "iterative-minreg",
        ]
        attributes["amdgpu-sched-strategy"] = dice.choice(strategies)

    # Compile time grows fast with pressure, so most kernels stay well under the limits.
    crowded = dice.chance(0.2)
    limit = 512 // fewest_waves
    if crowded:
        limit = 256 if limit == 512 and dice.chance(0.7) else limit
        registers = limit - dice.randrange(0, 96)
    else:
        registers = dice.randrange(8, min(limit // 3, 100))
    families = {Family.DENSE: 7.0, Family.SPARSE: 1.0, Family.SCALED: 1.5}
    ops = [
        choose_op(dice, cpu, dice.weighted(families), crowded)
        for _ in range(dice.weighted({1: 6, 2: 3, 3: 1}))
    ]
    accumulators: list[MatrixOp] = []
    while registers > 0 and len(accumulators) < (64 if crowded else 12):
        accumulators.append(dice.choice(ops))
        registers -= dwords(accumulators[-1].result)
    global_isel = dice.chance(0.08) and not any("bfloat" in op.a for op in ops)
    return Plan(seed, cpu, block, attributes, accumulators, crowded, global_isel)
