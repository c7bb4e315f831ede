"""Takes kernels from the real clients through cdna-llvm, and runs them on cdna-sim."""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from cdna_suite.batch import Check, run_all
from cdna_suite.tools import BUILD, Failure, Kind

from . import beside_iree, hip, iree, timing, triton_route

Options = argparse.Namespace


def run_checks(options: Options, checks: Mapping[str, Check]) -> bool:
    chosen = {name: check for name, check in checks.items() if options.only in name}
    if not chosen:
        raise Failure(Kind.LAUNCH, f"no kernel has '{options.only}' in its name")
    return not run_all(chosen, options.jobs, verbose=True)


def run_hip(options: Options) -> bool:
    """Checks the HIP kernels."""
    check = partial(hip.check, tools=options.tools, folder=options.folder)
    return run_checks(options, {c.name: partial(check, c) for c in hip.CONFIGS})


def run_iree(options: Options) -> bool:
    """Checks IREE's kernels."""
    check = partial(iree.check, tools=options.tools, folder=options.folder)
    return run_checks(options, {c.name: partial(check, c) for c in iree.CONFIGS})


def run_triton(options: Options) -> bool:
    """Installs the Triton package, and checks it and some kernels with each release."""
    triton_route.Triton.install_package(options.folder)
    checks: dict[str, Check] = {}
    for release in options.release or triton_route.RELEASES:
        triton = triton_route.Triton(release, options.tools, options.folder)
        checks[f"{release} package"] = partial(triton_route.check_package, triton)
        for name in triton_route.KERNELS:
            checks[f"{release} {name}"] = partial(triton_route.check, triton, name)
    return run_checks(options, checks)


def run_program(options: Options) -> bool:
    """Checks the kernel in a linked HIP program."""
    config = next(c for c in hip.CONFIGS if c.name == options.kernel)
    code_object = hip.embedded_code(options.program, config.cpu)
    hip.judge(config, code_object, options.tools, options.folder)
    if options.save:
        options.save.write_bytes(code_object)
    return True


def write_kernels(options: Options) -> bool:
    """Writes the HIP and IREE kernels to --folder, for `test-suite/run bench`."""
    for hip_config in hip.CONFIGS:
        print(hip_config.write(options.folder).path)
    for iree_config in iree.CONFIGS:
        print(iree_config.write(options.folder, options.tools).path)
    return True


def run_timing(options: Options) -> bool:
    """Times each route against its stock equivalent."""
    timing.print_table(options.tools, options.folder, options.repeats, options.only)
    return True


def run_matmuls(options: Options) -> bool:
    """Benchmarks cdna-compile beside IREE."""
    if not beside_iree.print_table(options.tools, options.only, options.repeats):
        raise Failure(Kind.LAUNCH, f"no problem has '{options.only}' in its name")
    return True


def make_parser() -> argparse.ArgumentParser:
    def absolute(text: str) -> Path:
        return Path(text).absolute()

    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument(
        "--tools", type=absolute, default=BUILD / "bin", help="default: build/bin"
    )
    shared.add_argument("--folder", type=absolute, help="keep generated files here")
    batch = argparse.ArgumentParser(add_help=False)
    batch.add_argument("--only", default="", help="kernels whose name contains this")
    batch.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))

    parser = argparse.ArgumentParser(prog="test-suite/clients", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, action: Callable[[Options], bool], *parents: argparse.ArgumentParser
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, parents=[shared, *parents], help=action.__doc__)
        sub.set_defaults(action=action)
        return sub

    command("hip", run_hip, batch)
    command("iree", run_iree, batch)
    command("triton", run_triton, batch).add_argument(
        "--release", action="append", help="default: every supported one"
    )
    program = command("program", run_program)
    program.add_argument("kernel", choices=[c.name for c in hip.CONFIGS])
    program.add_argument("program", type=Path)
    program.add_argument("--save", type=Path, help="gets the code object")
    command("write", write_kernels)
    time = command("time", run_timing)
    time.add_argument("--repeats", type=int, default=5)
    time.add_argument("--only", default="", metavar="REGEX", help="such routes")
    matmuls = command("matmuls", run_matmuls)
    matmuls.add_argument("--only", default="", help="rows whose name contains this")
    matmuls.add_argument("--repeats", type=int, default=5)
    return parser


def main() -> int:
    parser = make_parser()
    options = parser.parse_args()
    if options.action is write_kernels and not options.folder:
        parser.error("write needs --folder")
    try:
        with tempfile.TemporaryDirectory(prefix="cdna-clients-") as temporary:
            options.folder = options.folder or Path(temporary)
            return 0 if options.action(options) else 1
    except (OSError, Failure) as error:
        print(f"{parser.prog}: error: {error}", file=sys.stderr)
        return 1


sys.exit(main())
