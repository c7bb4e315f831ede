"""Arguments, files, exit statuses and the errors for bad input."""

import json

import numpy as np
import pytest
from harness import command, from_assembly, from_ir

# sum[i] = scale * a[i] + count + (big >> 32), and b[i] += 1.
AXPY = """
define amdgpu_kernel void @axpy(ptr addrspace(1) %a, ptr addrspace(1) %b,
    ptr addrspace(1) %sum, float %scale, i32 %count, i64 %big, ptr addrspace(1) %unused)
    "amdgpu-flat-work-group-size"="1,256" {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %pa = getelementptr float, ptr addrspace(1) %a, i32 %x
  %pb = getelementptr float, ptr addrspace(1) %b, i32 %x
  %ps = getelementptr float, ptr addrspace(1) %sum, i32 %x
  %va = load float, ptr addrspace(1) %pa
  %vb = load float, ptr addrspace(1) %pb
  %shifted = ashr i64 %big, 32
  %high = trunc i64 %shifted to i32
  %both = add i32 %high, %count
  %offset = sitofp i32 %both to float
  %s = call float @llvm.fma.f32(float %scale, float %va, float %offset)
  %next = fadd float %vb, 1.0
  store float %s, ptr addrspace(1) %ps
  store float %next, ptr addrspace(1) %pb
  store float 0.0, ptr addrspace(1) %pa
  ret void
}

define amdgpu_kernel void @fields({i32, ptr addrspace(1), i16} %s, i8 %tiny) {
  %word = extractvalue {i32, ptr addrspace(1), i16} %s, 0
  %out = extractvalue {i32, ptr addrspace(1), i16} %s, 1
  %short = extractvalue {i32, ptr addrspace(1), i16} %s, 2
  %a = sext i16 %short to i32
  %b = sext i8 %tiny to i32
  %ab = mul i32 %a, %b
  %sum = add i32 %ab, %word
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
"""
A = np.arange(64, dtype=np.float32).reshape(4, 16)
LAUNCH = "axpy.hsaco --kernel axpy --grid 1 --block 64"
SCALARS = "f32:0.5 i32:-3 i64:0x500000000 null"
GOOD = f"{LAUNCH} in:a.npy inout:a.npy:b.npy out:sum.npy:256 {SCALARS}"


@pytest.fixture(scope="module")
def code():
    return from_ir("gfx942", AXPY)


@pytest.fixture(autouse=True)
def folder(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "axpy.hsaco").write_bytes(code)
    np.save("a.npy", A)
    return tmp_path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def refused(folder, line):
    """The message, after checking that nothing was written."""
    before = contents(folder)
    result = command(*line.split())
    assert result.returncode == 2, result.stderr
    assert contents(folder) == before
    return result.stderr


def test_npy_files_keep_their_type_and_shape():
    result = command(*GOOD.split())
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    np.testing.assert_array_equal(np.load("b.npy"), A + 1, strict=True)
    assert list(np.load("sum.npy").view(np.float32)) == list(A.ravel() / 2 + 2)
    # The kernel wrote to its copy of this one.
    np.testing.assert_array_equal(np.load("a.npy"), A)


def test_raw_files_with_awkward_names():
    A.tofile("in put:1")
    files = "in:in put:1", "inout:in put:1:rés ult", "out:s:um:256"
    assert command(*LAUNCH.split(), *files, *SCALARS.split()).returncode == 0
    assert list(np.fromfile("rés ult", np.float32)) == list(A.ravel() + 1)
    assert list(np.fromfile("s:um", np.float32)) == list(A.ravel() / 2 + 2)
    assert list(np.fromfile("in put:1", np.float32)) == list(A.ravel())


@pytest.mark.parametrize("version", [(2, 0), (3, 0)])
def test_later_npy_versions(version):
    with open("a.npy", "wb") as file:
        np.lib.format.write_array(file, A, version)
    assert command(*GOOD.split()).returncode == 0
    np.testing.assert_array_equal(np.load("b.npy"), A + 1, strict=True)


def test_a_structure_takes_one_argument_for_each_field():
    line = "axpy.hsaco --kernel fields --grid 1 --block 1 i32:100 out:r:4 i16:-7 i32:3"
    assert command(*line.split()).returncode == 0
    assert list(np.fromfile("r", np.int32)) == [79]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (" null", "", "'axpy' takes 7 arguments, but 6 were given"),
        ("null", "null null", "'axpy' takes 7 arguments, but 8 were given"),
        ("in:a.npy", "i64:0", "argument 1 (a) of 'axpy' must be a pointer, not a"),
        ("i32:-3", "i64:3", "5 (count) of 'axpy' must be a value of 4 bytes, not a"),
        ("i64:0x500000000", "i32:1", "6 (big) of 'axpy' must be a value of 8 bytes"),
        ("i32:-3", "i32:4294967296", "5 (i32:4294967296): not an integer of 32 bits"),
        ("f32:0.5", "f32:0,5", "argument 4 (f32:0,5): not a number"),
        ("f32:0.5", "f32:1e39", "argument 4 (f32:1e39): too large for 32 bits"),
        ("null", "a.npy", "argument 7 (a.npy): expected in:FILE"),
        ("sum.npy:256", "sum.npy", "expected out:FILE:BYTES"),
        ("sum.npy:256", "sum.npy:99999999999", "at most 16 GiB"),
        ("a.npy:b.npy", "a.npy", "expected inout:FILE:RESULT"),
        ("in:a.npy", "in:lost.npy", "'lost.npy': No such file"),
        ("--kernel axpy", "", "choose a kernel with --kernel: axpy, fields"),
        ("--kernel axpy", "--kernel ax", "no kernel named 'ax'; the object holds axpy"),
        ("--grid 1", "--grid 1x2", "--grid expects X[,Y,Z], not '1x2'"),
        ("--grid 1", "--grid 1,0", "must be at least 1 in each dimension"),
        ("--grid 1", "", "--grid option: must be specified"),
        ("--block 64", "--block 64,5", "320 work-items does not fit: 'axpy' allows"),
        (
            "--block 64",
            "--block 64 --lds 65537",
            "not fit gfx942's LDS: it needs 65537",
        ),
        ("axpy.hsaco", "a.npy", "'a.npy': not an AMDGPU code object"),
        ("b.npy", "a.npy", "'a.npy': is an input, and inputs are never overwritten"),
        ("sum.npy", "./axpy.hsaco", "inputs are never overwritten"),
        ("null", "null --json a.npy", "inputs are never overwritten"),
        ("sum.npy", "./b.npy", "is named as an output twice"),
        ("sum.npy", "no/sum.npy", "'no/sum.npy': cannot be written"),
    ],
)
def test_a_bad_command_line_is_named(folder, old, new, message):
    assert message in refused(folder, GOOD.replace(old, new))


@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to"])
def test_an_input_is_not_overwritten_through_a_link(folder, link):
    getattr(folder / "sum.npy", link)("a.npy")
    assert "inputs are never overwritten" in refused(folder, GOOD)


@pytest.mark.parametrize(
    ("array", "message"),
    [
        (A.T, "Fortran order"),
        (A.astype(">f4"), "big-endian"),
        (np.array(["text"]), "not a .npy array of plain numbers"),
    ],
)
def test_an_array_that_would_be_misread_is_refused(folder, array, message):
    np.save("a.npy", array)
    assert message in refused(folder, GOOD)


def test_truncated_files(folder, code):
    array = (folder / "a.npy").read_bytes()
    (folder / "a.npy").write_bytes(array[:-1])
    assert "promises 256 bytes of data, but the file has 255" in refused(folder, GOOD)
    (folder / "a.npy").write_bytes(array)
    for size in 10, 64, len(code) // 2, len(code) - 1:
        (folder / "axpy.hsaco").write_bytes(code[:size])
        assert "'axpy.hsaco': truncated or damaged code object" in refused(folder, GOOD)


def test_an_object_in_the_wrong_form_is_named(folder, code):
    forms = {
        "--no-gpu-bundle-output": b"__CLANG_OFFLOAD_BUNDLE__" + code,
        "link it with 'ld.lld -shared'": code[:16] + b"\1" + code[17:],
        "not built for gfx90a, gfx942 or gfx950": code[:48] + b"\x41" + code[49:],
    }
    for message, data in forms.items():
        (folder / "axpy.hsaco").write_bytes(data)
        assert message in refused(folder, GOOD)


def test_a_workgroup_must_fit_the_registers_and_lds(folder):
    (folder / "k").write_bytes(from_assembly("gfx950", [], "vgprs=256, agprs=8"))
    line = "k --grid 1 null null --block"
    assert command(*line.split(), "256", "--lds=163840").returncode == 0
    assert "needs 163841 bytes of 163840" in refused(folder, f"{line} 1 --lds=163841")
    assert (
        "does not fit gfx950's registers: 2 waves on a SIMD need 264 vector registers"
        in refused(folder, f"{line} 257")
    )


def outcome(folder, lines, *options):
    (folder / "k").write_bytes(from_assembly("gfx942", lines))
    result = command("k", "--block=128", "null", "out:result:4", "--json=-", *options)
    assert (folder / "result").exists() == (result.returncode == 0)
    return result.returncode, json.loads(result.stdout), result.stderr


def test_a_pass_gives_statistics(folder):
    mfma = "v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], 0"
    status, report, _ = outcome(folder, [mfma], "--grid=3")
    assert (status, report["outcome"], report["findings"]) == (0, "pass", [])
    counts = {"waves": 6, "instructions": 30, "mfmas": 6, "multiply_adds": 6 * 16**3}
    assert {name: report[name] for name in counts} == counts
    assert report["by_mnemonic"]["s_endpgm"] == report["by_kind"]["valu"] == 6


@pytest.mark.parametrize("text", ["v_cubeid_f32 v2, v0, v0, v0", ".long 0xffffffff"])
def test_an_unknown_instruction_is_neither_a_pass_nor_a_failure(folder, text):
    status, report, message = outcome(folder, [text], "--grid=1")
    assert (status, report["outcome"]) == (3, "unsupported")
    assert [finding["instruction"] for finding in report["findings"]] == [text]
    assert "unsupported: the instruction is not modelled" in message


def test_an_encoding_that_crashes_the_disassembler_is_unsupported(folder):
    """A buffer instruction whose scalar offset claims to be a literal."""
    assert outcome(folder, [".long 0xe0808000, 0xff237f7f"], "--grid=1")[0] == 3


def test_an_unknown_instruction_that_is_not_reached_does_no_harm(folder):
    assert outcome(folder, ["s_branch 1", ".long 0xffffffff"], "--grid=1")[0] == 0


@pytest.mark.parametrize("threads", ["1", "4"])
def test_the_first_failing_workgroup_is_reported_on_any_number_of_threads(
    folder, threads
):
    lines = ["s_cmp_lt_u32 s2, 21", "s_cbranch_scc1 1", "s_trap 2"]
    status, report, _ = outcome(folder, lines, "--grid=500", f"--threads={threads}")
    assert (status, report["outcome"]) == (1, "fail")
    (finding,) = report["findings"]
    assert (finding["check"], finding["workgroup"]) == ("trap", [21, 0, 0])


def test_the_step_limit_is_exact_and_adjustable(folder):
    status, _, message = outcome(folder, [], "--grid=1", "--max-steps=7")
    assert status == 1
    assert "step-limit: the workgroup has not finished after 7 instr" in message
    assert outcome(folder, [], "--grid=1", "--max-steps=8")[0] == 0


def test_an_endless_loop_ends_by_default(folder):
    status, _, message = outcome(folder, ["1: s_branch 1b"], "--grid=1")
    assert status == 1
    assert "has not finished after 50000000 instructions" in message
    assert "--max-steps" in message
