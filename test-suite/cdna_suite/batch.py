"""Runs many checks, prints their failures as they come, and counts them by kind."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from textwrap import indent

from .tools import Failure, Kind

# Raises a Failure, or returns whether our code differed from the baseline's.
Check = Callable[[], bool]


def attempt(check: Check) -> Failure | bool:
    try:
        return check()
    except Failure as failure:
        return failure


def attempts(checks: Mapping[str, Check], jobs: int) -> Iterator[Failure | bool]:
    pool = ProcessPoolExecutor(jobs)
    try:
        yield from pool.map(attempt, checks.values())
    finally:
        pool.shutdown(cancel_futures=True)


def run_all(
    checks: Mapping[str, Check], jobs: int, verbose: bool
) -> dict[str, Failure]:
    """Returns the failures by name."""
    failures, changed = {}, 0
    results = zip(checks, attempts(checks, jobs), strict=True)
    for done, (name, result) in enumerate(results, 1):
        if isinstance(result, Failure):
            failures[name] = result
            verdict = "UNSUPPORTED" if result.kind is Kind.UNSUPPORTED else "FAIL"
            print(f"{verdict} {name}\n{indent(str(result), '    ')}", flush=True)
        elif verbose:
            print(f"pass {name}", flush=True)
        changed += result is True
        if sys.stderr.isatty():
            print(f"{done}/{len(checks)}", end="\r", file=sys.stderr)
    kinds = Counter(failure.kind.value for failure in failures.values())
    tally = "".join(f"; {kind}: {count}" for kind, count in kinds.most_common())
    passed = f"{len(checks) - len(failures)} of {len(checks)} passed"
    print(f"{passed}, {changed} of them with other code than the baseline's{tally}")
    return failures
