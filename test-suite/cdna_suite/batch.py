"""Runs many checks, prints their failures as they come, and counts them by kind."""

import sys
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from textwrap import indent
from typing import TypeVar

from .tools import Failure, Kind

T = TypeVar("T")
R = TypeVar("R")

# Raises a Failure, or returns whether our code differed from the baseline's.
Check = Callable[[], bool]


def attempt(check: Check) -> Failure | bool:
    try:
        return check()
    except Failure as failure:
        return failure


def in_parallel(work: Callable[[T], R], items: Collection[T], jobs: int) -> Iterator[R]:
    """The results in order, with a count on the terminal."""
    pool = ProcessPoolExecutor(jobs)
    try:
        for done, result in enumerate(pool.map(work, items), 1):
            yield result
            if sys.stderr.isatty():
                print(f"{done}/{len(items)}", end="\r", file=sys.stderr)
    finally:
        pool.shutdown(cancel_futures=True)


def run_all(
    checks: Mapping[str, Check], jobs: int, verbose: bool
) -> dict[str, Failure]:
    """Returns the failures by name."""
    failures, changed = {}, 0
    results = in_parallel(attempt, checks.values(), jobs)
    for name, result in zip(checks, results, strict=True):
        if isinstance(result, Failure):
            failures[name] = result
            verdict = "UNSUPPORTED" if result.kind is Kind.UNSUPPORTED else "FAIL"
            print(f"{verdict} {name}\n{indent(str(result), '    ')}", flush=True)
        elif verbose:
            print(f"pass {name}", flush=True)
        changed += result is True
    kinds = Counter(failure.kind.value for failure in failures.values())
    tally = "".join(f"; {kind}: {count}" for kind, count in kinds.most_common())
    passed = f"{len(checks) - len(failures)} of {len(checks)} passed"
    print(f"{passed}, {changed} of them with other code than the baseline's{tally}")
    return failures
