from dataclasses import replace
from xml.etree import ElementTree

import pytest
from cdna_suite.benchmark import results
from cdna_suite.benchmark.measure import mfma_loops
from cdna_suite.benchmark.publish import BEGIN, END, publish
from cdna_suite.benchmark.results import OURS, STOCK

KERNEL = "core/gemm-f16-nt-64x64x64-w4.gfx942"


@pytest.fixture(scope="module")
def measured(run, tmp_path_factory):
    """With our optimisations off, so both compilers should give the same figures."""
    file = tmp_path_factory.mktemp("bench") / "results.json"
    result = run(
        "bench", "--only=64x64x64", f"--output={file}", "-amdgpu-cdna-opt=false"
    )
    assert result.returncode == 0, result.stderr
    return results.load(file)


def test_the_same_code_gets_the_same_figures(measured):
    stock, ours = measured[KERNEL][STOCK], measured[KERNEL][OURS]
    assert replace(ours, compile_seconds=stock.compile_seconds) == stock
    assert 0 < stock.busy_slow_memory <= stock.busy < 100
    assert 0 < stock.instructions_short < stock.instructions_long
    assert stock.waves == 2
    # An iteration has 16 MFMAs of 4 cycles.
    assert stock.mca_cycles >= 16 * 4


def test_a_comparison_lists_regressions_first(measured):
    row = measured[KERNEL]
    before = {KERNEL: row | {OURS: replace(row[OURS], busy=80, copies=8, spills=0)}}
    after = {KERNEL: row | {OURS: replace(row[OURS], busy=70, copies=0, spills=2)}}
    assert results.comparison(before, after | {"new": row}).splitlines() == [
        "Regressions: 2",
        f"  {KERNEL}: spills 0 -> 2",
        f"  {KERNEL}: busy 80 -> 70",
        "Improvements: 1",
        f"  {KERNEL}: copies 8 -> 0",
        "In one run only: 1",
        "  new",
    ]


def test_publishing_replaces_only_the_generated_part(measured, tmp_path):
    page = tmp_path / "benchmark.md"
    page.write_text(f"Before\n{BEGIN}\nstale\n{END}\nAfter\n")
    publish({"core/<a&b>": measured[KERNEL]}, page)
    text = page.read_text()
    assert text.startswith("Before\n") and text.endswith("\nAfter\n")
    assert "stale" not in text and "Loop copies" in text
    chart = ElementTree.parse(tmp_path / "benchmark.svg")
    assert "<a&b>" in [element.text for element in chart.iter()]


def test_loops_include_their_conditional_blocks_and_no_outer_code():
    assembly = """
.LBB0_1: ; =>This Loop Header: Depth=1
\tv_mfma_outer
.LBB0_2: ; => This Inner Loop Header: Depth=2
\tv_mfma_inner
; %bb.3: ; in Loop: Header=BB0_2 Depth=2
\tv_rare
; %bb.4: ; in Loop: Header=BB0_1 Depth=1
\tv_outer
.LBB0_5: ; =>This Inner Loop Header: Depth=1
\tv_add"""
    assert mfma_loops(assembly) == [["\tv_mfma_inner", "\tv_rare"]]
