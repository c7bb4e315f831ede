"""Breaks our compiler's output as a faulty stage would, and sees each fault caught."""

import re

import pytest
from cdna_suite import kernels
from cdna_suite.differential import check_code
from cdna_suite.generator import generate
from cdna_suite.probes import CASES, Probe, compare_runs
from cdna_suite.references import pose
from cdna_suite.tools import Code, Failure, Kind, assemble


def registers(operand):
    match = re.fullmatch(r"([va])\[?(\d+)(?::(\d+))?\]?", operand)
    if not match:
        return set()
    bank, first, last = match.groups()
    return {(bank, n) for n in range(int(first), int(last or first) + 1)}


def operands(line):
    return [registers(word) for word in line.replace(",", " ").split()[1:]]


def loop_positions(lines, *opcodes):
    """Of the given instructions, from the first innermost loop's header onwards."""
    header = next(n for n, line in enumerate(lines) if "Inner Loop Header" in line)
    return [
        n for n in range(header, len(lines)) if lines[n].strip().startswith(opcodes)
    ]


def without(lines, positions):
    return [line for n, line in enumerate(lines) if n not in positions]


def drop_lds_waits(lines):
    return without(
        lines, [n for n in loop_positions(lines, "s_waitcnt") if "lgkm" in lines[n]]
    )


def wait_for_one_load_too_few(lines):
    def relax(match):
        return f"vmcnt({int(match[1]) + 1})"

    return [re.sub(r"vmcnt\((\d+)\)", relax, line) for line in lines]


def drop_barriers(lines):
    return without(lines, loop_positions(lines, "s_barrier"))


def read_result_at_once(lines):
    """No wait states between an MFMA and a reader of its result."""
    at = loop_positions(lines, "v_mfma")[0]
    bank, number = min(operands(lines[at])[0])
    move = "v_mov_b32" if bank == "v" else "v_accvgpr_mov_b32"
    return [
        *lines[: at + 1],
        f"{move} {bank}{number}, {bank}{number}",
        *lines[at + 1 :],
    ]


def sink_a_read_below_its_mfma(lines):
    """A lost dependence: the MFMA takes what the register held before."""
    for read in loop_positions(lines, "ds_read"):
        for user in loop_positions(lines, "v_mfma"):
            _, a, b, *_ = operands(lines[user])
            if user > read and operands(lines[read])[0] & (a | b):
                wait = "s_waitcnt lgkmcnt(0)"
                moved = [*lines[read + 1 : user], wait, lines[user], lines[read], wait]
                return [*lines[:read], *moved, *lines[user + 1 :]]
    raise AssertionError("no MFMA takes an operand from LDS")


def add_an_mfma(lines):
    """After the last store, where only the count can show it."""
    mfma = "v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[4:5], 0"
    extra = f"s_waitcnt vmcnt(0) lgkmcnt(0)\ns_nop 15\n{mfma}\ns_endpgm"
    return [line.replace("s_endpgm", extra) for line in lines]


@pytest.fixture(scope="module")
def gemm(compiler):
    (kernel,) = kernels.find(only="gemm-f16-nt-64x64x64-w4")
    return kernel, compiler.text(kernel.source, kernel.cpu).splitlines()


def test_the_unbroken_assembly_passes(gemm, simulator):
    kernel, lines = gemm
    check_code(kernel, assemble("\n".join(lines), kernel.cpu), simulator)


@pytest.mark.parametrize(
    ("mutate", "kinds", "message"),
    [
        (drop_lds_waits, {Kind.CHECK}, "waitcnt"),
        (wait_for_one_load_too_few, {Kind.CHECK}, "waitcnt"),
        (drop_barriers, {Kind.CHECK}, "race|uninitialised"),
        (read_result_at_once, {Kind.CHECK}, "wait state"),
        (sink_a_read_below_its_mfma, {Kind.BITS, Kind.CHECK}, ""),
        (add_an_mfma, {Kind.MFMAS}, ""),
    ],
)
def test_broken_assembly_is_caught(gemm, simulator, mutate, kinds, message):
    kernel, lines = gemm
    mutant = assemble("\n".join(mutate(lines)), kernel.cpu)
    with pytest.raises(Failure, match=message or None) as caught:
        check_code(kernel, mutant, simulator)
    assert caught.value.kind in kinds


def share_one_copy(mir, stale):
    """Copies an accumulator before its update, for the MFMAs that read it as C.

    If `stale`, the MFMA that should read the updated value shares the copy too.
    """
    pattern = r"^ +[\w -]*(%\d+):(\w+) = .*V_MFMA\w+ [^,]+, [^,]+, [\w ]*(%\d+),.*"
    mfmas = list(re.finditer(pattern, mir, re.MULTILINE))
    update, after = next((u, a) for u in mfmas for a in mfmas if a[3] == u[1])
    readers = [m for m in mfmas if m[3] == update[3]]
    copy = f"%{max(map(int, re.findall(r'%([0-9]+)', mir))) + 1}"
    for reader in reversed([*readers, after] if stale else readers):
        mir = mir[: reader.start(3)] + copy + mir[reader.end(3) :]
    at = readers[0].start()
    return f"{mir[:at]}    {copy}:{update[2]} = COPY {update[3]}\n{mir[at:]}"


def test_a_copy_shared_across_a_redefinition_is_caught(compiler, simulator):
    probe = Probe.read(CASES / "accumulator-read-before-and-after-update.gfx950.ll")
    right = probe.compile(compiler).object
    mir = compiler.with_flags("-stop-after=finalize-isel").text(probe.source, "gfx950")
    resumed = compiler.with_flags("-x=mir", "-start-after=finalize-isel")

    def judge(stale):
        mutant = resumed.code(share_one_copy(mir, stale), "gfx950").object
        compare_runs(probe, mutant, right, simulator)

    judge(stale=False)
    with pytest.raises(Failure) as caught:
        judge(stale=True)
    assert caught.value.kind is Kind.BITS


def test_generated_kernels_show_a_wrong_operand(compiler, simulator):
    """Their data must not hide faults: swap A and B of one MFMA in the source."""
    mfma = r"(mfma\.\S+\((?=(.+?) %))(\2 %\w+), (\2 %\w+)"
    tried, caught = 0, 0
    for probe in map(generate, range(24)):
        calls = [m for m in re.finditer(mfma, probe.source) if m[3] != m[4]]
        if not calls:
            continue
        call, source = calls[len(calls) // 2], probe.source
        swapped = f"{source[: call.start(3)]}{call[4]}, {call[3]}{source[call.end() :]}"
        right = probe.compile(compiler).object
        mutant = Probe(probe.setting, swapped).compile(compiler).object
        tried += right != mutant
        try:
            compare_runs(probe, mutant, right, simulator)
        except Failure as failure:
            caught += failure.kind is Kind.BITS
    assert tried >= 12
    assert caught >= 0.9 * tried


def test_numpy_catches_one_wrong_element(gemm, simulator):
    kernel, lines = gemm
    problem = pose(kernel, 3)
    outcome = simulator.run(assemble("\n".join(lines), kernel.cpu), problem.launch())
    problem.check(outcome)
    problem.expected["C"].values[5, 7] += 0.02
    with pytest.raises(Failure, match=r"C\[5, 7\]"):
        problem.check(outcome)


@pytest.mark.parametrize("worse", [Code(b"", 20, 2), Code(b"", 16, 1)])
def test_more_scratch_or_fewer_waves_is_caught(worse):
    baseline = Code(b"", scratch=16, waves=2)
    Code(b"", scratch=0, waves=3).require_no_worse(baseline)
    with pytest.raises(Failure):
        worse.require_no_worse(baseline)


def test_resources_are_read_from_the_compiler(compiler):
    probe = Probe.read(CASES / "two-waves-even-bank-split.gfx942.ll")
    assert probe.compile(compiler).waves == 2
    cramped = Probe(probe.setting, probe.source.replace('"2,2"', '"4,4"'))
    assert cramped.compile(compiler).scratch > 0
