"""The number of wait states for each kind of pair, on each chip."""

import json
import re

import pytest
from harness import CHIPS, command, from_assembly

# Each writes v8 and up, and takes the registers from v40 up as C.
MFMAS = {
    "4x4 f16": "v_mfma_f32_4x4x4f16 v[8:11], v[2:3], v[4:5], v[40:43]",
    "16x16 f16": "v_mfma_f32_16x16x16f16 v[8:11], v[2:3], v[4:5], v[40:43]",
    "32x32 f16": "v_mfma_f32_32x32x8f16 v[8:23], v[2:3], v[4:5], v[40:55]",
    "two blocks": "v_mfma_f32_32x32x4f16 v[8:39], v[2:3], v[4:5], v[40:71]",
    "16x16 f32": "v_mfma_f32_16x16x4f32 v[8:11], v2, v4, v[40:43]",
    "16x16 f64": "v_mfma_f64_16x16x4f64 v[8:15], v[2:3], v[4:5], v[40:47]",
    "sparse": "v_smfmac_f32_16x16x32_f16 v[8:11], v[2:3], v[4:7], v0",
    "fp8": "v_mfma_f32_16x16x128_f8f6f4 v[8:11], a[0:7], a[0:7], 0",
    "fp4": "v_mfma_f32_16x16x128_f8f6f4 v[8:11], a[0:3], a[0:3], 0 cbsz:4 blgp:4",
}
USES = {
    "valu": "v_mov_b32 v6, v9",
    "lds": "ds_write_b32 v1, v9",
    "overwrite": "v_mov_b32 v9, 0",
    "overwrite c": "v_mov_b32 v41, 0",
    "as a": "v_mfma_f32_16x16x16f16 a[8:11], v[8:9], v[4:5], 0",
    "as c": "v_mfma_f32_16x16x16f16 v[8:11], v[2:3], v[4:5], v[8:11]",
    "as part of c": "v_mfma_f32_16x16x16f16 v[72:75], v[2:3], v[4:5], v[10:13]",
}
# For gfx90a, gfx942 and gfx950; None where the chip lacks the instruction.
NEEDED = [
    ("4x4 f16", "valu", 5, 5, 5),
    ("4x4 f16", "as c", 0, 2, 2),
    ("16x16 f16", "valu", 11, 7, 8),
    ("16x16 f16", "lds", 11, 7, 8),
    ("16x16 f16", "overwrite", 11, 7, 8),
    ("16x16 f16", "overwrite c", 7, 3, 3),
    ("16x16 f16", "as a", 11, 7, 8),
    ("16x16 f16", "as c", 0, 0, 0),
    ("16x16 f16", "as part of c", 8, 5, 6),
    ("32x32 f16", "valu", 19, 11, 12),
    ("32x32 f16", "as c", 16, 9, 10),
    ("two blocks", "valu", 19, 19, 20),
    ("16x16 f32", "valu", 11, 10, 10),
    ("16x16 f64", "valu", 11, 11, 19),
    ("16x16 f64", "overwrite", 11, 11, 19),
    ("16x16 f64", "lds", 18, 18, 18),
    ("sparse", "valu", None, 7, 8),
    ("fp8", "valu", None, None, 12),
    ("fp4", "valu", None, None, 8),
]
PAIRS = [(MFMAS[first], USES[second], *needed) for first, second, *needed in NEEDED] + [
    ("v_accvgpr_write_b32 a0, 0", USES["as c"].replace("v[2:3]", "a[0:1]"), 2, 2, 2),
    ("v_cmpx_eq_u32 vcc, v0, v0", USES["as c"], 4, 4, 4),
]


def findings(chip, pairs, short, folder):
    lines = []
    for first, second, needed in pairs:
        between = ["s_nop 0"] * (needed - short)
        lines += [first, *between, second, "s_nop 15", "s_nop 15"]
    (folder / "k").write_bytes(from_assembly(chip, lines, "lds=256, vgprs=80"))
    launch = "--grid=1", "--block=64", "--json=-", "null", "null"
    return json.loads(command(folder / "k", *launch).stdout)["findings"]


@pytest.mark.parametrize("chip", CHIPS)
def test_the_needed_number_passes_and_one_less_fails(chip, tmp_path):
    pairs = [(a, b, needed[CHIPS.index(chip)]) for a, b, *needed in PAIRS]
    assert findings(chip, [p for p in pairs if p[2] is not None], 0, tmp_path) == []
    pairs = [pair for pair in pairs if pair[2]]
    # A run reports ten findings at most.
    for first in range(0, len(pairs), 10):
        some = pairs[first : first + 10]
        found = [f["message"] for f in findings(chip, some, 1, tmp_path)]
        numbers = [int(re.search(r"where (\d+) are needed", m)[1]) for m in found]
        assert numbers == [needed for *_, needed in some], found
