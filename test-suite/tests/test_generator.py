from dataclasses import replace

import numpy as np
from cdna_suite.generator import generate
from cdna_suite.probes import Probe, compile_together


def test_a_seed_gives_the_same_kernel_in_another_process(run, tmp_path):
    file = tmp_path / "kernel.ll"
    file.write_text(run("generate", "7").stdout)
    assert Probe.read(file).text() == generate(7).text() != generate(8).text()


def test_the_seeds_that_ci_runs_cover_each_feature():
    texts = [generate(seed).text() for seed in range(200)]
    features = [
        *("gfx90a", "gfx942", "gfx950", "-global-isel", "#dbg_value"),
        *("smfmac", "mfma.scale", "mfma.f64", "mfma.i32"),
        *("s.barrier", "buffer.load.lds", "exp2", ".callee", "ds_read_b128", '"=a,0"'),
        *("sched.barrier", "sched.group.barrier", "setprio", "branch_weights"),
        *('"amdgpu-agpr-alloc"="0"', '"amdgpu-waves-per-eu"="2,2"'),
    ]
    assert [f for f in features if not any(f in text for text in texts)] == []


def test_a_kernel_gets_the_same_code_in_a_shared_module(compiler):
    probes = [generate(seed) for seed in (1, 2, 3)]
    assert len({(p.setting.cpu, *p.setting.flags) for p in probes}) == 1
    together = compile_together(probes, compiler)
    assert len({code.instructions for code in together}) == 3
    for probe, code in zip(probes, together):
        assert replace(probe.compile(compiler), object=code.object) == code


def test_results_are_finite_and_varied(compiler, simulator):
    """Infinities, NaNs and zeros would hide faults."""
    checked = 0
    for probe in map(generate, range(30)):
        if any(
            word in probe.source
            for word in ("mfma.i32", "smfmac.i32", "double", "mul i64")
        ):
            continue
        (launch,) = probe.launches()
        outcome = simulator.run(probe.compile(compiler).object, launch)
        words = np.frombuffer(outcome.outputs["out"], np.float32)
        assert np.isfinite(words).all()
        assert len(np.unique(words)) > 100
        assert outcome.mfmas > 0
        checked += 1
    assert checked >= 10
