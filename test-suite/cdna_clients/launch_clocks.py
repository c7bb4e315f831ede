"""Estimates the clocks of a whole launch from its assembly, whoever compiled it.

cdna-report models loops alone, so it is given two made-up ones: the kernel's own loop,
and the whole kernel with one iteration. cdna-sim tells how many iterations there are.
"""

import re
from dataclasses import dataclass
from math import ceil, prod
from pathlib import Path
from typing import Any

from cdna_suite.benchmark.measure import INSTRUCTION
from cdna_suite.tools import Failure, Kind, Launch, kernel_reports

from .common import simulator

COMPUTE_UNITS = {"gfx90a": 110, "gfx942": 304, "gfx950": 256}
WAVE_SIZE, SIMDS, REGISTERS = 64, 4, 512
# cdna-report passes over a loop without an MFMA. This one takes 8 clocks.
SHORTEST_MFMA = "v_mfma_f32_4x4x4f16 v[0:3], v[0:1], v[0:1], v[0:3]"
# The registers that it reserves set how many waves are resident.
ENDLESS_KERNEL = """
.type endless, @function
endless:
{code}
  s_branch endless
.size endless, . - endless
.rodata
.p2align 6
.amdhsa_kernel endless
  .amdhsa_next_free_vgpr {registers}
  .amdhsa_next_free_sgpr 16
  .amdhsa_accum_offset 4
.end_amdhsa_kernel
"""


def instructions(assembly: str) -> list[str]:
    """Each branch becomes padding of the same length, so that every block runs once."""
    code = "\n".join(INSTRUCTION.findall(assembly))
    return re.sub(r"\bs_(c?branch|endpgm|trap).*", "s_nop 3", code).splitlines()


def only_loop(assembly: str) -> list[str]:
    """Empty if there is none. Blocks after s_endpgm jump back too, but only once."""
    main = assembly[: assembly.index("s_endpgm")]
    loops = re.findall(r"(?=^(\.LBB\w+):(.*branch\w* \1\b))", main, re.M | re.S)
    if len(loops) > 1:
        raise Failure(Kind.UNSUPPORTED, "cannot estimate a kernel with several loops")
    return instructions(loops[0][1])[:-1] if loops else []


@dataclass(frozen=True)
class Dispatch:
    cpu: str
    assembly: str
    code_object: bytes
    grid: list[int]
    block: list[int]
    buffer_bytes: int
    """Enough for any of its buffers."""
    sizes: tuple[int, ...] = ()

    @property
    def waves(self) -> int:
        return ceil(prod(self.block) / WAVE_SIZE)

    def report(self, tools: Path, assembly: str) -> Any:
        flags = [f"--mcpu={self.cpu}", f"--block={prod(self.block)}"]
        return kernel_reports(tools / "cdna-report", assembly.encode(), *flags)[0]

    def executed(self, tools: Path) -> float:
        """Instructions of the average wave of the first workgroup."""
        buffers = self.assembly.count("global_buffer")
        arguments = [f"out:/dev/null:{self.buffer_bytes}"] * buffers
        arguments += [f"i32:{size}" for size in self.sizes]
        symbol = re.findall(r"\.amdhsa_kernel (\S+)", self.assembly)[0]
        named = {str(number): each for number, each in enumerate(arguments)}
        launch = Launch(symbol, symbol, (1,), tuple(self.block), 0, dict(named))
        counter = simulator(tools).ignoring_wait_states()
        return counter.run(self.code_object, launch).instructions / self.waves

    def clocks_together(self, tools: Path, code: list[str], resident: int) -> int:
        """For so many waves on one SIMD, each running the code once."""
        if not any("v_mfma" in line for line in code):
            code = [SHORTEST_MFMA, *code]
        registers = REGISTERS // resident // 8 * 8
        kernel = ENDLESS_KERNEL.format(code="\n".join(code), registers=registers)
        report = self.report(tools, kernel)
        if report["waves"] != resident:
            detail = f"cdna-report modelled {report['waves']} waves, not {resident}"
            raise Failure(Kind.UNSUPPORTED, detail)
        return resident * int(report["loops"][0]["clocks"])

    def clocks(self, tools: Path) -> int:
        """Until the SIMD with the most waves is done."""
        whole = [*instructions(self.assembly), "s_waitcnt vmcnt(0)"]
        loop = only_loop(self.assembly)
        repeats = (self.executed(tools) - len(whole)) / (len(loop) + 1) if loop else 0

        def one_round(resident: int) -> float:
            clocks: float = self.clocks_together(tools, whole, resident)
            if repeats > 0:
                clocks += repeats * self.clocks_together(tools, loop, resident)
            return clocks

        groups = ceil(prod(self.grid) / COMPUTE_UNITS[self.cpu])
        fit = self.report(tools, self.assembly)["waves"]
        rounds, rest = divmod(ceil(groups * self.waves / SIMDS), fit)
        full = rounds * one_round(fit) if rounds else 0
        return round(full + (one_round(rest) if rest else 0))
