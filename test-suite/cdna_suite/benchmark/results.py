"""A benchmark run's figures, their file, and the comparison of two runs."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

STOCK, OURS = "LLVM 22", "cdna-llvm"
NEXT, NEXT_WITH_STAGE = "LLVM 23", "LLVM 23, stage on"


@dataclass(frozen=True)
class Figures:
    """Loop figures are sums over one iteration of each innermost MFMA loop.

    Whole-kernel instruction counts are 0 for code that was not simulated.
    """

    busy: float
    busy_slow_memory: float
    copies: int
    moves: int
    spills: int
    scratch: int
    registers: int
    waves: int
    mca_cycles: int
    size: int
    compile_seconds: float
    instructions_short: int
    instructions_long: int


# By kernel (as "folder/name"), then by compiler.
Results = dict[str, dict[str, Figures]]

HIGHER_IS_BETTER = {"busy", "busy_slow_memory", "waves"}
# Relative changes up to these are not listed. Compile time is the only noisy figure.
THRESHOLD, TIME_THRESHOLD = 0.01, 0.25


def dumps(results: Results) -> str:
    return json.dumps(results, default=asdict, indent=1) + "\n"


def load(path: Path) -> Results:
    try:
        return {
            kernel: {name: Figures(**row[name]) for name in {OURS, STOCK, *row}}
            for kernel, row in json.loads(path.read_bytes()).items()
        }
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise OSError(f"{path} does not hold benchmark results: {error}") from error


@dataclass(frozen=True)
class Change:
    kernel: str
    figure: str
    before: float
    after: float

    @property
    def loss(self) -> float:
        """From -1 to 1; positive if the figure got worse."""
        growth = (self.after - self.before) / (max(self.before, self.after) or 1)
        return -growth if self.figure in HIGHER_IS_BETTER else growth

    def __str__(self) -> str:
        return f"{self.kernel}: {self.figure} {self.before:g} -> {self.after:g}"


def changes(before: Results, after: Results) -> list[Change]:
    """In our compiler's figures, from the worst loss to the best gain."""
    found = []
    for kernel in sorted(before.keys() & after.keys()):
        old, new = asdict(before[kernel][OURS]), asdict(after[kernel][OURS])
        for figure in old:
            change = Change(kernel, figure, old[figure], new[figure])
            noisy = figure == "compile_seconds"
            if abs(change.loss) > (TIME_THRESHOLD if noisy else THRESHOLD):
                found.append(change)
    return sorted(found, key=lambda change: -change.loss)


def comparison(before: Results, after: Results) -> str:
    found = changes(before, after)
    sections: dict[str, list[str]] = {
        "Regressions": [str(change) for change in found if change.loss > 0],
        "Improvements": [str(change) for change in found[::-1] if change.loss < 0],
        "In one run only": sorted(before.keys() ^ after.keys()),
    }
    lines = []
    for title, items in sections.items():
        lines += [f"{title}: {len(items)}", *(f"  {item}" for item in items)]
    return "\n".join(lines)
