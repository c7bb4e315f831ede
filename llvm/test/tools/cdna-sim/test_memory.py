"""Loads, stores and atomics in each address space."""

import numpy as np
import pytest
from harness import CHIPS, LANES, check_snippets, random_rows

ROWS = random_rows(4)
OLD, A, B, C = ROWS  # In v8 to v11, and in the buffer at s[4:5].
WORDS = ROWS.astype(np.uint32).ravel()
WAIT = "s_waitcnt 0"
FILL_LDS = (
    "ds_write2st64_b32 v1, v8, v9 offset1:1;"
    f"ds_write2st64_b32 v1, v10, v11 offset0:2 offset1:3; {WAIT}"
)


def descriptor(records, stride=0):
    """Of the input, in s[8:11]."""
    return (
        f"s_mov_b32 s8, s4; s_or_b32 s9, s5, {stride << 16}; s_mov_b32 s10, {records};"
        "s_mov_b32 s11, 0x20000"
    )


@pytest.mark.parametrize("chip", CHIPS)
def test_narrow_and_wide_loads(chip):
    load = "v8, v1, s[4:5] offset"
    cases = [
        (f"global_load_ubyte {load}:257", A >> 8 & 0xFF),
        (f"global_load_sbyte {load}:259", A.astype(np.int32) >> 24),
        (f"global_load_sshort {load}:258", A.astype(np.int32) >> 16),
        # With SRAM ECC, which these chips may have on, the other half is cleared.
        (f"global_load_short_d16_hi {load}:256", A << 16),
        (
            "v_lshlrev_b32 v3, 4, v0; global_load_dwordx3 v[8:10], v3, s[4:5]",
            WORDS.reshape(64, 4).T[:3],
        ),
        (f"s_load_dwordx2 s[8:9], s[4:5], 256; {WAIT}; v_mov_b32 v8, s9", [A[1]] * 64),
    ]
    check_snippets(chip, ROWS, cases)


@pytest.mark.parametrize("chip", CHIPS)
def test_buffer_range_checks(chip):
    load = "buffer_load_dword v8, v1, s[8:11]"
    pairs = np.where(np.arange(128) < 25, WORDS[:128], 0).reshape(64, 2).T
    cases = [
        (f"{descriptor(100)}; {load}, 0 offen", np.where(LANES < 25, OLD, 0)),
        (f"{descriptor(300)}; {load}, 0 offen offset:256", np.where(LANES < 11, A, 0)),
        # The scalar offset moves the range along with it.
        (
            f"{descriptor(100)}; s_movk_i32 s12, 256; {load}, s12 offen",
            np.where(LANES < 25, A, 0),
        ),
        # Each word of a wide access is checked.
        (
            f"{descriptor(100)}; v_lshlrev_b32 v3, 3, v0;"
            "buffer_load_dwordx2 v[8:9], v3, s[8:11], 0 offen",
            pairs,
        ),
        # Triton masks a lane with this offset.
        (f"{descriptor(1 << 30)}; v_bfrev_b32 v1, 1; {load}, 0 offen", LANES * 0),
        (
            f"{descriptor(10, stride=16)}; buffer_load_dword v8, v0, s[8:11], 0 idxen",
            np.where(LANES < 10, WORDS[::4], 0),
        ),
        (
            f"{descriptor(4)}; s_buffer_load_dwordx2 s[12:13], s[8:11], 0; {WAIT};"
            "v_mov_b32 v8, s12; v_mov_b32 v9, s13",
            [[OLD[0]] * 64, [0] * 64],
        ),
        (
            f"{descriptor(100)}; buffer_store_dword v9, v1, s[8:11], 0 offen;"
            "global_load_dword v8, v1, s[4:5]",
            np.where(LANES < 25, A, OLD),
        ),
    ]
    check_snippets(chip, ROWS, cases)


@pytest.mark.parametrize("chip", CHIPS)
def test_direct_to_lds(chip):
    """Lanes fill LDS in order from m0, wherever they load from."""
    start = f"{FILL_LDS}; s_mov_b32 m0, 256; v_sub_u32 v3, 252, v1; {descriptor(100)}"
    read = f"s_mov_b64 exec, -1; {WAIT}; ds_read_b32 v8, v1 offset"
    load = "global_load_dword v3, s[4:5] lds"
    load = load if chip == "gfx90a" else "global_load_lds_dword v3, s[4:5]"
    cases = [
        (f"{start}; {load}; {read}:256", OLD[::-1]),
        (f"{start}; s_mov_b32 exec_hi, 0; {load}; {read}:256", [*OLD[:31:-1], *A[32:]]),
        (
            f"{start}; buffer_load_dword v1, s[8:11], 0 offen lds; {read}:256",
            np.where(LANES < 25, OLD, 0),
        ),
        # The instruction's offset applies to both addresses.
        (
            f"{start}; s_mov_b32 s10, -1;"
            f"buffer_load_dword v3, s[8:11], 0 offen offset:512 lds; {read}:768",
            B[::-1],
        ),
    ]
    if chip == "gfx950":
        wide = "v_lshlrev_b32 v3, 4, v0; global_load_lds_dwordx4 v3, s[4:5]"
        cases.append((f"{start}; {wide}; {read}:1024", C))
    check_snippets(chip, ROWS, cases, "lds=2048")


def test_lds():
    def transposed(dtype):
        """Each 16 lanes read a matrix of 16 columns, and get a column each."""
        matrices = WORDS[:128].view(dtype).reshape(4, -1, 16)
        return matrices.transpose(0, 2, 1).copy().view(np.uint32).reshape(64, 2).T

    wide = "v_lshlrev_b32 v3, 3, v0"
    cases = [
        ("ds_read2_b32 v[8:9], v1 offset0:128 offset1:64", [B, A]),
        ("ds_read2st64_b32 v[8:9], v1 offset0:3", [C, OLD]),
        (f"{wide}; ds_read_b64 v[8:9], v3", WORDS[:128].reshape(64, 2).T),
        ("s_mov_b32 m0, 256; ds_read_addtid_b32 v8 offset:256", B),
        ("s_mov_b32 m0, 0; ds_write_addtid_b32 v11; ds_read_b32 v8, v1", C),
        ("ds_read_i8 v8, v1 offset:259", A.astype(np.int32) >> 24),
        ("ds_write_b16_d16_hi v1, v9; ds_read_b32 v8, v1", OLD >> 16 << 16 | A >> 16),
        (f"{wide}; ds_read_b64_tr_b16 v[8:9], v3", transposed(np.uint16)),
        (f"{wide}; ds_read_b64_tr_b8 v[8:9], v3", transposed(np.uint8)),
        (
            "s_mov_b64 s[8:9], src_shared_base; v_mov_b32 v4, v1; v_mov_b32 v5, s9;"
            "flat_load_dword v8, v[4:5] offset:512",
            B,
        ),
    ]
    cases = [(f"{FILL_LDS}; {text}", want) for text, want in cases]
    check_snippets("gfx950", ROWS, cases, "lds=1024")


def test_atomics():
    def floats(values):
        return np.asarray(values, np.float32).view(np.uint32)

    signed = ROWS.astype(np.int32)
    updates = [
        ("add", "add_rtn_u32", OLD + A),
        ("sub", "sub_rtn_u32", OLD - A),
        ("smax", "max_rtn_i32", np.maximum(signed[0], signed[1])),
        ("umin", "min_rtn_u32", np.minimum(OLD, A)),
        ("xor", "xor_rtn_b32", OLD ^ A),
        ("inc", "inc_rtn_u32", np.where(OLD >= A, 0, OLD + 1)),
        ("swap", "wrxchg_rtn_b32", A),
    ]
    # The global ones leave the input as they found it.
    finish = (
        f"global_load_dword v9, v1, s[4:5]; {WAIT}; global_store_dword v1, v8, s[4:5]"
    )
    cases = []
    for name, lds_name, new in updates:
        in_lds = f"{FILL_LDS}; ds_{lds_name} v8, v1, v9; ds_read_b32 v9, v1"
        in_memory = f"global_atomic_{name} v8, v1, v9, s[4:5] sc0; {finish}"
        cases += [(in_lds, [OLD, new]), (in_memory, [OLD, new])]
    compared = "v_cmp_lt_u32 vcc, 9, v0; v_cndmask_b32 v11, v11, v8, vcc"
    swapped = [OLD, np.where(LANES > 9, B, OLD)]
    cases += [
        (
            f"{compared}; global_atomic_cmpswap v8, v1, v[10:11], s[4:5] sc0; {finish}",
            swapped,
        ),
        (
            f"{FILL_LDS}; {compared}; ds_cmpst_rtn_b32 v8, v1, v11, v10;"
            "ds_read_b32 v9, v1",
            swapped,
        ),
        (
            "v_mov_b32 v3, 0; v_cvt_f32_u32 v9, v0; ds_write_b32 v3, v3;"
            "ds_add_f32 v3, v9; ds_read_b32 v8, v3",
            floats([LANES.sum()] * 64),
        ),
    ]
    check_snippets("gfx942", ROWS, cases, "lds=1024")
