"""What the back end promises for the cases and the core kernels, by cdna-report."""

import re
from statistics import geometric_mean

import pytest
from cdna_suite import kernels
from cdna_suite.benchmark.measure import INSTRUCTION, model
from cdna_suite.tools import BUILD, STOCK, SUITE, Compiler

REPORT = BUILD / "bin/cdna-report"
CORE = kernels.find([SUITE / "kernels/core"])
CASES = kernels.find([SUITE / "cases"])


def named(group, prefix):
    return next(kernel for kernel in group if kernel.name.startswith(prefix))


def verified(compiler, kernel):
    return compiler.with_flags("-verify-machineinstrs").text(kernel.source, kernel.cpu)


def total(report, key):
    return sum(loop[key] for loop in report["loops"])


def instructions(assembly):
    return [line.split(";")[0].strip() for line in INSTRUCTION.findall(assembly)]


@pytest.mark.parametrize(
    "case",
    [c for c in CASES if re.search(r"Right outcome[^@]*no scratch", c.source)],
    ids=lambda case: case.name,
)
def test_case_has_the_outcome_in_its_header(compiler, case):
    assembly = verified(compiler, case)
    report = model(REPORT, assembly)
    assert report["scratch_bytes"] == 0
    if "rare block" in case.source:
        blocks = re.split(r"\n(?=\.LBB|; %bb\.)", assembly)
        common = [block for block in blocks if "Loop" in block and "v_mfma" in block]
        assert common and not re.search("v_accvgpr|v_mov", "".join(common))
        return
    allowed = re.search(r"at most (\d+) v_accvgpr", case.source)
    assert total(report, "copies") <= (int(allowed[1]) if allowed else 0)
    if "no v_mov" in case.source:
        assert total(report, "moves") == 0


def test_a_loop_that_must_spill_is_still_planned(compiler):
    case = named(CASES, "loop-needs-a-few-registers-too-many")
    ours, plain = (
        model(REPORT, verified(llc, case))
        for llc in (compiler, compiler.with_flags("-amdgpu-cdna-opt=false"))
    )
    assert 0 < total(ours, "spills") < total(plain, "spills") / 2
    assert ours["busy"] > 2 * plain["busy"]


def test_pinned_order_is_kept(compiler):
    case = named(CASES, "hand-scheduled-asm-reads")

    def order(llc):
        assembly = llc.text(case.source, case.cpu)
        return re.findall(r"v_mfma|ASMSTART\s+\w+", assembly)

    assert order(compiler) == order(compiler.with_flags("-amdgpu-cdna-opt=false"))


def test_late_rewrite_to_agprs_passes_the_verifier(compiler):
    case = named(CASES, "unspill-after-divergent-start-values")
    assert "v_mfma" in verified(compiler.with_flags("-amdgpu-cdna-opt=false"), case)


@pytest.fixture(scope="module")
def core(compiler):
    """The assembly and the report of each core kernel."""
    compiled = {kernel: verified(compiler, kernel) for kernel in CORE}
    return {
        kernel: (text, model(REPORT, text, kernel.description["dynamic_lds_bytes"]))
        for kernel, text in compiled.items()
    }


def test_only_loops_that_rescale_have_copies(core):
    for kernel, (_, report) in core.items():
        assert total(report, "spills") == 0, kernel.name
        if not re.match("fwd|dq|dkdv|blockscale", kernel.name):
            assert total(report, "copies") == 0, kernel.name
    assert sum(total(report, "copies") for _, report in core.values()) <= 94
    assert sum(total(report, "moves") for _, report in core.values()) <= 84


def test_one_wave_keeps_the_matrix_unit_busy(core):
    busy = {k.name: r["busy"] for k, (_, r) in core.items() if r["waves"] == 1}
    assert geometric_mean(busy.values()) >= 93
    for name, share in busy.items():
        if re.match("gemm|gelu|swiglu|conv3|persistent|pipelined", name):
            assert share >= (98 if "pipelined" in name else 90), name


def test_debug_info_changes_no_instruction(core):
    plain, _ = core[named(CORE, "dkdv-f16-d128-32x128-w4.")]
    debug, _ = core[named(CORE, "dkdv-f16-d128-32x128-w4-g.")]
    assert ".loc" in debug and instructions(debug) == instructions(plain)


@pytest.mark.parametrize("name", ["gemm-bf16-nn-256x256x32", "dq-bf16-d64"])
def test_switched_off_is_stock(compiler, name):
    kernel = named(CORE, name)
    ours = verified(compiler.with_flags("-amdgpu-cdna-opt=false"), kernel)
    stock = Compiler(STOCK / "llc").text(kernel.source, kernel.cpu)
    assert instructions(ours) == instructions(stock)
