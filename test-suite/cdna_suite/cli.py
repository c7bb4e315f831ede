"""Compiles MFMA kernels, runs them on cdna-sim and measures them."""

import argparse
import os
import shutil
import sys
from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path

from . import kernels
from .batch import Result, in_parallel, report, run_all
from .benchmark import results
from .benchmark.measure import Bench
from .benchmark.publish import publish
from .benchmark.tables import tables
from .differential import check_kernel
from .generator import generate
from .probes import CASES, Probe, check_probe, check_probes
from .shrink import shrink, symptom
from .speed import speed_table
from .tools import BUILD, SUITE, Compiler, Failure, Simulator, write_whole

Options = argparse.Namespace
MOST_SEEDS_IN_A_JOB = 50


class UsageError(Exception):
    pass


def program(path: Path) -> Path:
    found = shutil.which(path)
    if not found:
        raise UsageError(f"{path} is not a program; utils/setup builds the tools")
    return Path(found).absolute()


def natural(text: str, least: int = 0) -> int:
    if int(text) < least:
        raise ValueError(text)
    return int(text)


def positive(text: str) -> int:
    return natural(text, 1)


def compiler(options: Options) -> Compiler:
    return Compiler(program(options.llc), tuple(options.llc_flags))


def simulator(options: Options) -> Simulator:
    return Simulator(program(options.sim))


def chosen_kernels(options: Options, default: Path) -> list[kernels.Kernel]:
    folders = options.folder or [default]
    found = kernels.find(folders, options.only)
    if not found:
        where = ", ".join(map(str, folders))
        named = f" with '{options.only}' in its name" if options.only else ""
        raise UsageError(f"there is no NAME.CPU.ll{named} in {where}")
    return found


def run_kernels(options: Options) -> bool:
    """Runs the real kernels against NumPy and against stock LLVM's code."""
    tools = compiler(options), simulator(options)
    checks = {
        kernel.name: partial(check_kernel, kernel, *tools)
        for kernel in chosen_kernels(options, kernels.FOLDER)
    }
    return not run_all(checks, options.jobs, options.verbose)


def run_cases(options: Options) -> bool:
    """Runs the small cases with our optimisations on and off."""
    tools = compiler(options), simulator(options)
    checks = {
        case.name: partial(check_probe, Probe.read(case.path), *tools)
        for case in chosen_kernels(options, CASES)
    }
    return not run_all(checks, options.jobs, options.verbose)


def check_seeds(ours: Compiler, sim: Simulator, seeds: range) -> list[Result]:
    return check_probes([generate(seed) for seed in seeds], ours, sim)


def run_generated(options: Options) -> bool:
    """Runs generated kernels with our optimisations on and off."""
    tools = compiler(options), simulator(options)
    numbers = range(options.first, options.first + options.count)
    size = min(-(-options.count // options.jobs), MOST_SEEDS_IN_A_JOB)
    parts = [numbers[n : n + size] for n in range(0, options.count, size)]
    results = in_parallel(partial(check_seeds, *tools), parts, options.jobs)
    seeds = {f"seed {seed}": seed for seed in numbers}
    failures = report(seeds, chain.from_iterable(results), options.verbose)
    if options.shrink:
        first_with = {f.symptom: seeds[name] for name, f in reversed(failures.items())}
        for wanted, seed in first_with.items():
            print(f"shrinking seed {seed}: {wanted}", flush=True)
            probe = shrink(generate(seed), wanted, *tools)
            path = options.shrink / f"seed-{seed}.{probe.setting.cpu}.ll"
            write_whole(path, probe.text().encode())
            print(f"wrote {path}")
    return not failures


def print_generated(options: Options) -> bool:
    """Prints the kernel that a seed generates."""
    print(generate(options.seed).text(), end="")
    return True


def shows_symptom(options: Options) -> bool:
    """Tells llvm-reduce whether a smaller kernel still fails in the same way."""
    probe = Probe(Probe.read(options.original).setting, options.candidate.read_text())
    return bool(
        symptom(probe, compiler(options), simulator(options)) == options.symptom
    )


def run_benchmark(options: Options) -> bool:
    """Measures the real kernels under stock LLVM, LLVM 23 and our compiler."""
    clang_23 = program(options.clang_23) if options.clang_23 else None
    analysers = program(options.report), program(options.mca)
    bench = Bench(compiler(options), simulator(options), *analysers, clang_23)
    earlier = results.load(options.against) if options.against else None
    chosen = chosen_kernels(options, kernels.FOLDER)
    names = [f"{kernel.path.parent.name}/{kernel.name}" for kernel in chosen]
    rows = in_parallel(bench.measure, chosen, options.jobs)
    figures = dict(zip(names, rows, strict=True))
    write_whole(options.output, results.dumps(figures).encode())
    print(tables(figures))
    if earlier is not None:
        print(f"\n{results.comparison(earlier, figures)}")
    if options.docs:
        publish(figures, SUITE.parent / "docs" / "benchmark.md")
    return True


def compare_benchmarks(options: Options) -> bool:
    """Lists what changed between two benchmark runs, regressions first."""
    print(results.comparison(results.load(options.before), results.load(options.after)))
    return True


def time_simulator(options: Options) -> bool:
    """Measures how many multiply-adds cdna-sim runs in a second on one core."""
    for row in speed_table(simulator(options)):
        print(row, flush=True)
    return True


def add_tool(parser: argparse.ArgumentParser, flag: str, name: str) -> None:
    about = f"default: build/bin/{name}"
    parser.add_argument(flag, type=Path, default=BUILD / "bin" / name, help=about)


def make_parser() -> argparse.ArgumentParser:
    def group() -> argparse.ArgumentParser:
        return argparse.ArgumentParser(add_help=False)

    tools, choice, batch = group(), group(), group()
    add_tool(tools, "--llc", "llc")
    add_tool(tools, "--sim", "cdna-sim")
    choice.add_argument("--only", default="", help="kernels whose name contains this")
    choice.add_argument(
        "--folder", type=Path, action="append", help="take the kernels from here"
    )
    cores = len(os.sched_getaffinity(0))
    batch.add_argument(
        "--jobs", type=positive, default=cores, help="default: all cores"
    )
    checks = argparse.ArgumentParser(add_help=False, parents=[batch])
    checks.add_argument("--verbose", action="store_true", help="list passes too")

    parser = argparse.ArgumentParser(prog="test-suite/run", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, action: Callable[[Options], bool], *parents: argparse.ArgumentParser
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(
            name,
            parents=parents,
            help=action.__doc__,
            description=action.__doc__,
            epilog="Other options that start with one dash go to our llc."
            if tools in parents
            else None,
            allow_abbrev=False,
        )
        sub.set_defaults(action=action)
        return sub

    command("kernels", run_kernels, tools, choice, checks)
    command("cases", run_cases, tools, choice, checks)
    fuzz = command("fuzz", run_generated, tools, checks)
    fuzz.add_argument("--first", type=natural, default=0, help="the first seed")
    fuzz.add_argument("--count", type=positive, default=200, help="default: 200")
    fuzz.add_argument(
        "--shrink",
        type=Path,
        metavar="FOLDER",
        help="shrink one kernel for each symptom into this folder",
    )
    command("generate", print_generated).add_argument("seed", type=natural)
    shows = command("shows", shows_symptom, tools)
    shows.add_argument("original", type=Path)
    shows.add_argument("symptom")
    shows.add_argument("candidate", type=Path)
    bench = command("bench", run_benchmark, tools, choice, batch)
    add_tool(bench, "--report", "cdna-report")
    add_tool(bench, "--mca", "llvm-mca")
    bench.add_argument(
        "--clang-23",
        type=Path,
        default=shutil.which("clang-23"),
        help="default: the one on PATH, if any",
    )
    bench.add_argument(
        "--output",
        type=Path,
        default=BUILD / "benchmark.json",
        help="default: build/benchmark.json",
    )
    bench.add_argument("--against", type=Path, help="an earlier run's output")
    bench.add_argument("--docs", action="store_true", help="update docs/benchmark.md")
    add_tool(command("sim-speed", time_simulator), "--sim", "cdna-sim")
    compare = command("compare", compare_benchmarks)
    compare.add_argument("before", type=Path)
    compare.add_argument("after", type=Path)
    return parser


def main() -> int:
    """Exits with 0 if everything passed, 1 after a failure and 2 on bad usage."""
    parser = make_parser()
    options, llc_flags = parser.parse_known_args()
    strays = [f for f in llc_flags if f.startswith("--") or not f.startswith("-")]
    if strays:
        parser.error(f"unrecognized arguments: {' '.join(strays)}")
    options.llc_flags = llc_flags
    try:
        return 0 if options.action(options) else 1
    except (UsageError, OSError, Failure) as error:
        print(f"{parser.prog}: error: {error}", file=sys.stderr)
        return 1 if isinstance(error, Failure) else 2
    except KeyboardInterrupt:
        return 130
