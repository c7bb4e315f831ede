import shutil

import pytest
from cdna_suite import cli
from cdna_suite.kernels import FOLDER
from cdna_suite.probes import Probe, Setting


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


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"BK": 64', '"BK": 64.0', "1 of 1 passed"),
        ('"BK": 64', '"BK": "64"', "'constants' must be an object whose numbers"),
        ('"BK"', '"bk"', "needs the constant 'BK'"),
        ('"lda"', '"LDA"', "needs the argument 'lda'"),
        ('"name"', '"title"', "'args' must be a list of objects with a name"),
        ('"*fp16"', '"*half"', "holds 'half', not one of"),
    ],
)
def test_a_mistake_in_a_description_is_named(run, tmp_path, old, new, message):
    for file in FOLDER.glob("core/*64x64x64*"):
        (tmp_path / file.name).write_text(file.read_text().replace(old, new))
    assert message in run("kernels", "--folder", tmp_path).stdout


def faulty_llc(compiler, folder, pattern):
    """Rejects sources that match the pattern, unless our optimisations are off."""
    faulty = folder / "llc"
    faulty.write_text(f"""#!/bin/sh
        source=$(cat)
        case "$* $source" in
          *cdna-opt=false*) ;;
          {pattern}) echo rejected >&2; exit 1 ;;
        esac
        printf '%s\\n' "$source" | '{compiler.llc}' "$@"
    """)
    faulty.chmod(0o755)
    return faulty


@pytest.mark.parametrize(
    ("pattern", "failure"),
    [
        ("*@seed_3*", "FAIL seed 3\n    compile error: rejected\n"),
        ("*@seed_2*@seed_3*", "only when one module holds seed_2, seed_3\n"),
    ],
)
def test_an_error_in_a_shared_module_is_pinned_down(
    run, compiler, tmp_path, pattern, failure
):
    faulty = faulty_llc(compiler, tmp_path, pattern)
    result = run("fuzz", f"--llc={faulty}", "--first=2", "--count=2", "--jobs=1")
    assert failure in result.stdout
    assert result.stdout.count("compile error: rejected") == 1


SMALL_KERNEL = """
define amdgpu_kernel void @small(ptr %in, ptr %aux, ptr %out, i32 %n) {
  call void @llvm.amdgcn.s.barrier()
  store i32 %n, ptr %out
  ret void
}
"""


def test_a_failure_is_shrunk(run, compiler, tmp_path, monkeypatch):
    """A generated kernel would take hundreds of trials, so a small one stands in."""
    probe = Probe(Setting("gfx942", 1, 64, 4, 4, [1]), SMALL_KERNEL)
    faulty = faulty_llc(compiler, tmp_path, '*"call void @llvm.amdgcn.s.barrier"*')
    arguments = ["fuzz", f"--llc={faulty}", "--count=1", f"--shrink={tmp_path}"]
    monkeypatch.setattr(cli, "generate", lambda seed: probe)
    monkeypatch.setattr("sys.argv", ["run", *arguments])
    assert cli.main() == 1
    assert "store" not in (tmp_path / "seed-0.gfx942.ll").read_text()
    assert "rejected" in run("cases", f"--llc={faulty}", f"--folder={tmp_path}").stdout
