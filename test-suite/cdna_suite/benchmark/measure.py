"""Compiles one kernel with each compiler, and asks the tools for its figures."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .. import tools
from ..kernels import Kernel
from ..references import pose, reference_of
from ..tools import (
    TRIPLE,
    Compiler,
    Failure,
    Simulator,
    assemble,
    child_seconds,
    kernel_reports,
    output_of,
)
from .results import NEXT, NEXT_WITH_STAGE, OURS, STOCK, Figures

SLOW_MEMORY_CLOCKS = 900
LONG_EXTRA_STEPS = 16
MCA_ITERATIONS = 10
INSTRUCTION = re.compile(r"^\t[a-z]+_\w+.*", re.MULTILINE)


def mfma_loops(assembly: str) -> list[list[str]]:
    """The instructions of each innermost MFMA loop, going by LLVM's block comments."""
    loops: dict[str, list[str]] = {}
    innermost = set()
    for block in re.split(r"\n(?=\.LBB|; %bb\.)", assembly):
        if "Inner Loop Header" in block:
            header = block[2 : block.index(":")]
            innermost.add(header)
        else:
            header = "".join(re.findall(r"in Loop: Header=(\w+)", block))
        loops.setdefault(header, []).extend(INSTRUCTION.findall(block))
    return [
        code
        for header, code in loops.items()
        if header in innermost and any("mfma" in line for line in code)
    ]


def model(tool: Path, assembly: str, lds: int = 0, *flags: str) -> Any:
    """What cdna-report says of the first kernel, launched with `lds` more bytes."""
    return kernel_reports(tool, assembly.encode(), f"--lds={lds}", *flags)[0]


@dataclass(frozen=True)
class Bench:
    ours: Compiler
    simulator: Simulator
    report: Path
    mca: Path
    clang_23: Path | None

    def commands(self, cpu: str) -> dict[str, list[str]]:
        """Each compiler's command, from IR on its input to assembly on its output."""
        commands = {STOCK: Compiler(tools.STOCK / "llc").command(cpu)}
        if self.clang_23:
            back_end = [str(self.clang_23), f"--target={TRIPLE}", f"-mcpu={cpu}", "-w"]
            back_end += ["-O3", "-ffp-contract=fast", "-Xclang", "-disable-llvm-passes"]
            back_end += ["-nogpulib", "-S", "-x", "ir"]
            stage = "-amdgpu-disable-rewrite-mfma-form-sched-stage=false"
            commands |= {NEXT: back_end, NEXT_WITH_STAGE: [*back_end, "-mllvm", stage]}
        commands[OURS] = self.ours.command(cpu)
        return {name: [*command, "-o", "-", "-"] for name, command in commands.items()}

    def measure(self, kernel: Kernel) -> dict[str, Figures]:
        """Leaves out LLVM 23 where it cannot compile the kernel."""
        row = {}
        for name, command in self.commands(kernel.cpu).items():
            essential = name in (STOCK, OURS)
            start = child_seconds()
            try:
                assembly = output_of(command, kernel.source.encode()).decode()
                seconds = child_seconds() - start
                row[name] = self.figures(kernel, assembly, seconds, essential)
            except Failure as failure:
                if essential:
                    detail = f"{kernel.name}, {name}: {failure.detail}"
                    raise Failure(failure.kind, detail) from failure
        return row

    def figures(
        self, kernel: Kernel, assembly: str, seconds: float, simulate: bool
    ) -> Figures:
        lds = kernel.description["dynamic_lds_bytes"]
        usual = model(self.report, assembly, lds)
        slow = model(self.report, assembly, lds, f"--latency={SLOW_MEMORY_CLOCKS}")

        def total(report: Any, key: str) -> int:
            return int(round(sum(loop[key] for loop in report["loops"])))

        def busy(report: Any) -> float:
            clocks = total(report, "clocks")
            return round(100 * total(report, "mfma_clocks") / clocks, 1)

        short, long = self.executed(kernel, assembly) if simulate else (0, 0)
        return Figures(
            busy=busy(usual),
            busy_slow_memory=busy(slow),
            copies=total(usual, "copies"),
            moves=total(usual, "moves"),
            spills=total(usual, "spills"),
            scratch=usual["scratch_bytes"],
            registers=usual["registers"],
            waves=usual["waves"],
            mca_cycles=sum(self.cycles(c, kernel.cpu) for c in mfma_loops(assembly)),
            size=len(INSTRUCTION.findall(assembly)),
            compile_seconds=round(seconds, 3),
            instructions_short=short,
            instructions_long=long,
        )

    def cycles(self, loop: list[str], cpu: str) -> int:
        flags = [f"-mtriple={TRIPLE}", f"-mcpu={cpu}", f"-iterations={MCA_ITERATIONS}"]
        flags += ["-json", "-all-views=false", "-summary-view"]
        report = json.loads(output_of([self.mca, *flags], "\n".join(loop).encode()))
        cycles: int = report["CodeRegions"][0]["SummaryView"]["TotalCycles"]
        return round(cycles / MCA_ITERATIONS)

    def executed(self, kernel: Kernel, assembly: str) -> list[int]:
        """Instructions in a whole launch, with a short and with a long reduction."""
        code_object = assemble(assembly, kernel.cpu)
        fewest = max(reference_of(kernel).steps[0], 3)
        launches = (pose(kernel, fewest + n).launch() for n in (0, LONG_EXTRA_STEPS))
        counter = self.simulator.ignoring_wait_states()
        return [counter.run(code_object, each).instructions for each in launches]
