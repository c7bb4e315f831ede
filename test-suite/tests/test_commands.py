import shutil

import pytest
from cdna_suite.generator import generate
from cdna_suite.kernels import FOLDER


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["kernels", "--only", "no-such-kernel"], "no-such-kernel"),
        (["kernels", "--llc", "/no/such/llc"], "/no/such/llc is not a program"),
        (["fuzz", "--count", "0"], "--count"),
        (["fuzz", "--cuont=3"], "--cuont"),
        (["compare", __file__, __file__], "does not hold benchmark results"),
    ],
)
def test_bad_usage_is_named(run, arguments, message):
    result = run(*arguments)
    assert result.returncode == 2
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_other_options_go_to_llc(run):
    result = run("kernels", "--only", "64x64x64", "-no-such-option")
    assert result.returncode == 1
    assert "Unknown command line argument '-no-such-option'" in result.stdout


def test_a_kernel_saved_on_windows_runs_from_any_folder(run, tmp_path):
    folder = tmp_path / "my kernels"
    folder.mkdir()
    for file in FOLDER.glob("core/*64x64x64*"):
        text = file.read_text().replace("\n", "\r\n")
        (folder / file.name).write_bytes(text.encode("utf-8-sig"))
    assert "1 of 1 passed" in run("kernels", "--folder", folder).stdout


def test_a_kernel_without_a_description_fails_by_name(run, tmp_path):
    shutil.copy(next(FOLDER.glob("core/*64x64x64*.ll")), tmp_path / "lone.gfx942.ll")
    result = run("kernels", "--folder", tmp_path)
    assert result.returncode == 1
    assert "lone.gfx942.json" in result.stdout


def test_a_failure_is_shrunk(run, compiler, tmp_path):
    """Through an llc that rejects barriers unless our optimisations are off."""
    faulty = tmp_path / "llc"
    faulty.write_text(f"""#!/bin/sh
        source=$(cat)
        case "$* $source" in
          *cdna-opt=false*) ;;
          *"call void @llvm.amdgcn.s.barrier"*) echo no barriers >&2; exit 1 ;;
        esac
        printf '%s\\n' "$source" | '{compiler.llc}' "$@"
    """)
    faulty.chmod(0o755)
    sources = {seed: generate(seed).source for seed in range(200)}
    seed = min(
        (s for s in sources if "s.barrier" in sources[s]), key=lambda s: len(sources[s])
    )
    result = run(
        "fuzz",
        f"--llc={faulty}",
        f"--first={seed}",
        "--count=1",
        f"--shrink={tmp_path}",
    )
    assert result.returncode == 1
    (small,) = tmp_path.glob("*.ll")
    assert small.read_text().count("\n  ") <= 6 < sources[seed].count("\n  ")
    assert (
        "no barriers" in run("cases", f"--llc={faulty}", f"--folder={tmp_path}").stdout
    )
