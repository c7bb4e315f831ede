"""The progress display. The test waits for it, however long that takes."""

import re
import subprocess

from harness import SIM, from_assembly


def test_a_long_run_says_how_far_it_has_come(tmp_path):
    grid = 1 << 24
    loop = ["s_movk_i32 s8, 10000", "1: s_sub_u32 s8, s8, 1", "s_cbranch_scc0 1b"]
    (tmp_path / "test.hsaco").write_bytes(from_assembly("gfx942", loop))
    launch = ["test.hsaco", f"--grid={grid}", "--block=64", "--threads=1"]
    with subprocess.Popen(
        [SIM, *launch, "null", "null"], cwd=tmp_path, stderr=subprocess.PIPE, text=True
    ) as process:
        line = process.stderr.readline()
        process.kill()
    match = re.fullmatch(rf"cdna-sim: (\d+) of {grid} workgroups \((\d+)%\)\n", line)
    assert match, line
    assert int(match[2]) == 100 * int(match[1]) // grid
