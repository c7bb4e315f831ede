"""Runs many checks, prints their failures as they come, and counts them by kind."""

import sys
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from textwrap import indent
from typing import TypeVar

from .tools import Failure, Kind

T = TypeVar("T")
R = TypeVar("R")

# Raises a Failure, or returns whether our code differed from the baseline's.
Check = Callable[[], bool]
Result = Failure | bool


def attempt(check: Check) -> Result:
    try:
        return check()
    except Failure as failure:
        return failure


def in_parallel(work: Callable[[T], R], items: Collection[T], jobs: int) -> Iterator[R]:
    """The results in order, with the share done on the terminal."""
    pool = ProcessPoolExecutor(jobs)
    try:
        for done, result in enumerate(pool.map(work, items), 1):
            yield result
            if sys.stderr.isatty():
                print(f"{done / len(items):.0%}", end="\r", file=sys.stderr)
    finally:
        pool.shutdown(cancel_futures=True)


def report(
    names: Collection[str], results: Iterable[Result], verbose: bool
) -> dict[str, Failure]:
    """Returns the failures by name."""
    failures, changed = {}, 0
    for name, result in zip(names, results, strict=True):
        if isinstance(result, Failure):
            failures[name] = result
            verdict = "UNSUPPORTED" if result.kind is Kind.UNSUPPORTED else "FAIL"
            print(f"{verdict} {name}\n{indent(str(result), '    ')}", flush=True)
        elif verbose:
            print(f"pass {name}", flush=True)
        changed += result is True
    kinds = Counter(failure.kind.value for failure in failures.values())
    tally = "".join(f"; {kind}: {count}" for kind, count in kinds.most_common())
    passed = f"{len(names) - len(failures)} of {len(names)} passed"
    print(f"{passed}, {changed} of them with other code than the baseline's{tally}")
    return failures


def run_all(
    checks: Mapping[str, Check], jobs: int, verbose: bool
) -> dict[str, Failure]:
    return report(checks, in_parallel(attempt, checks.values(), jobs), verbose)
