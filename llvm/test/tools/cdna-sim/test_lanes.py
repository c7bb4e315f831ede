"""Instructions and modifiers that move data between lanes, or within a register."""

import numpy as np
import pytest
from cdna_suite.tools import Failure
from harness import CHIPS, LANES, check_snippets, random_rows

ROWS = random_rows(4)
OLD, A, B, C = ROWS  # In v8 to v11.
COLUMN, ROW = LANES % 16, LANES // 16
ODD_LANES = "s_mov_b32 exec_lo, 0xaaaaaaaa; s_mov_b32 exec_hi, exec_lo"


def in_rows(change):
    return np.concatenate([change(row) for row in A.reshape(4, 16)])


@pytest.mark.parametrize("chip", CHIPS)
def test_dpp(chip):
    controls = {
        "quad_perm:[3,0,0,1]": A.reshape(16, 4)[:, [3, 0, 0, 1]].ravel(),
        "row_shl:3": np.where(COLUMN < 13, np.roll(A, -3), OLD),
        "row_shr:3": np.where(COLUMN >= 3, np.roll(A, 3), OLD),
        "row_shr:3 bound_ctrl:1": np.where(COLUMN >= 3, np.roll(A, 3), 0),
        "row_ror:5": in_rows(lambda row: np.roll(row, 5)),
        "wave_shl:1": [*A[1:], OLD[63]],
        "wave_shr:1": [OLD[0], *A[:-1]],
        "wave_rol:1": np.roll(A, -1),
        "wave_ror:1": np.roll(A, 1),
        "row_mirror": in_rows(np.flip),
        "row_half_mirror": A.reshape(8, 8)[:, ::-1].ravel(),
        "row_bcast:15 row_mask:0xa": np.choose(ROW, [OLD, A[15], OLD, A[47]]),
        "row_bcast:31 row_mask:0xc": np.where(LANES >= 32, A[31], OLD),
        "row_newbcast:6": A[6::16].repeat(16),
        "row_mirror bank_mask:0x2": np.where(COLUMN // 4 == 1, in_rows(np.flip), OLD),
    }
    cases = [(f"v_mov_b32_dpp v8, v9 {text}", want) for text, want in controls.items()]
    cases += [
        ("v_sub_u32_dpp v8, v9, v10 wave_rol:1", np.roll(A, -1) - B),
        ("v_mov_b32_dpp v8, v8 wave_ror:1", np.roll(OLD, 1)),
        # A lane that is off is no source.
        (f"{ODD_LANES}; v_mov_b32_dpp v8, v9 wave_ror:1", OLD),
        (
            f"{ODD_LANES}; v_mov_b32_dpp v8, v9 wave_ror:1 bound_ctrl:1",
            np.where(LANES % 2, 0, OLD),
        ),
    ]
    if chip != "gfx90a":
        pair = ROWS[2:, 1::16].repeat(16, 1)
        cases.append(("v_mov_b64_dpp v[8:9], v[10:11] row_newbcast:1", pair))
    check_snippets(chip, ROWS, cases)


def test_sdwa():
    def signed(values, bits):
        return (values + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1)

    byte = (A + B) & 0xFF
    add = "v_add_u32_sdwa v8, v9, v10 dst_sel:BYTE_1 dst_unused:UNUSED_"
    whole = "dst_sel:DWORD dst_unused:UNUSED_PAD"
    cases = [
        (
            f"v_add_u32_sdwa v8, v9, v10 {whole} src0_sel:BYTE_2 src1_sel:WORD_1",
            (A >> 16 & 0xFF) + (B >> 16),
        ),
        (
            f"v_add_u32_sdwa v8, sext(v9), sext(v10) {whole} src0_sel:BYTE_3 "
            "src1_sel:WORD_0",
            signed(A >> 24, 8) + signed(B, 16),
        ),
        (f"{add}PAD", byte << 8),
        (f"{add}SEXT", signed(byte, 8) << 8),
        (f"{add}PRESERVE", OLD & 0xFFFF00FF | byte << 8),
        (
            "v_cmp_lt_u32_sdwa s[8:9], v9, v10 src0_sel:BYTE_0 src1_sel:BYTE_3;"
            "v_cndmask_b32 v8, 0, 1, s[8:9]",
            (A & 0xFF) < (B >> 24),
        ),
    ]
    check_snippets("gfx942", ROWS, cases)


def test_op_sel():
    def halves(low, high):
        return low & 0xFFFF | (high & 0xFFFF) << 16

    add = "v_pk_add_u16 v8, v9, v10"
    cases = [
        (add, halves(A + B, (A >> 16) + (B >> 16))),
        (f"{add} op_sel:[1,0] op_sel_hi:[0,0]", halves((A >> 16) + B, A + B)),
        ("v_pk_mov_b32 v[8:9], v[8:9], v[10:11] op_sel:[1,0]", [A, B]),
        ("v_add_i16 v8, v9, v10 op_sel:[0,1,1]", halves(OLD, A + (B >> 16))),
    ]
    check_snippets("gfx942", ROWS, cases)


def test_permutes():
    def swapped(group):
        first, second = (row.reshape(-1, 2, group).copy() for row in (OLD, A))
        first[:, 1], second[:, 0] = second[:, 0].copy(), first[:, 1].copy()
        return [first.ravel(), second.ravel()]

    pushed = np.empty(64, np.int64)
    pushed[5 * LANES % 64] = A
    swizzle = "ds_swizzle_b32 v8, v9 offset:swizzle"
    cases = [
        ("ds_bpermute_b32 v8, v10, v9", A[B // 4 % 64]),
        ("ds_bpermute_b32 v8, v1, v9 offset:12", np.roll(A, -3)),
        (
            f"{ODD_LANES}; ds_bpermute_b32 v8, v1, v9 offset:4",
            np.where(LANES % 2, 0, OLD),
        ),
        ("v_mul_u32_u24 v3, 5, v1; ds_permute_b32 v8, v3, v9", pushed),
        (f"{swizzle}(SWAP,16)", A[LANES ^ 16]),
        (f"{swizzle}(REVERSE,8)", A.reshape(8, 8)[:, ::-1].ravel()),
        (f"{swizzle}(BROADCAST,8,3)", A[3::8].repeat(8)),
        (f"{swizzle}(QUAD_PERM,2,2,0,1)", A.reshape(16, 4)[:, [2, 2, 0, 1]].ravel()),
        ("v_permlane16_swap_b32 v8, v9", swapped(16)),
        ("v_permlane32_swap_b32 v8, v9", swapped(32)),
        ("v_permlane32_swap_b32 v8, v9 bound_ctrl:1 fi:1", swapped(32)),
        ("v_swap_b32 v8, v9", [A, OLD]),
    ]
    check_snippets("gfx950", ROWS, cases)


def test_scalars_and_exec():
    spread = "s_mov_b64 exec, -1; v_mov_b32 v8, s8"
    cases = [
        (f"{ODD_LANES}; v_mov_b32 v8, v9", np.where(LANES % 2, A, OLD)),
        (f"{ODD_LANES}; v_readfirstlane_b32 s8, v9; {spread}", [A[1]] * 64),
        (f"{ODD_LANES}; v_readlane_b32 s8, v9, 40; {spread}", [A[40]] * 64),
        ("s_mov_b64 exec, 0; v_writelane_b32 v8, 7, 9", np.where(LANES == 9, 7, OLD)),
        # A comparison clears the bits of the lanes that are off.
        (f"{ODD_LANES}; v_cmp_eq_u32 s[8:9], v0, v0; {spread}", [0xAAAAAAAA] * 64),
        ("v_cmpx_lt_u32 vcc, v9, v10; v_mov_b32 v8, 1", np.where(A < B, 1, OLD)),
        ("v_mbcnt_lo_u32_b32 v8, -1, 0; v_mbcnt_hi_u32_b32 v8, -1, v8", LANES),
        (
            "v_accvgpr_write_b32 a8, v9; v_accvgpr_mov_b32 a9, a8; v_mov_b32 v9, 0;"
            "v_accvgpr_read_b32 v8, a9",
            A,
        ),
    ]
    check_snippets("gfx942", ROWS, cases)


def test_the_mode_register():
    def under(field, value, text):
        mode = f"s_setreg_imm32_b32 hwreg(HW_REG_MODE, {field})"
        return f"{mode}, {value}; {text}; {mode}, 0"

    rounding, saturation = "0, 4", "23, 1"
    big, infinity = "v_mov_b32 v9, 0x4f000000", "v_mov_b32 v9, 0x7f800000"
    cases = [
        # Towards infinity, which an instruction with a rounding of its own ignores.
        (under(rounding, 5, "v_mov_b32 v9, 1.0; v_add_f32 v8, 1, v9"), 0x3F800001),
        (under(rounding, 5, "v_rndne_f32 v8, 0.5"), 0),
        (under(saturation, 0, f"{big}; v_cvt_f16_f32 v8, v9"), 0x7C00),
        (under(saturation, 1, f"{big}; v_cvt_f16_f32 v8, v9"), 0x7BFF),
        (under(saturation, 1, f"{big}; v_cvt_pk_f16_f32 v8, v9, -v9"), 0xFBFF7BFF),
        (under(saturation, 1, f"{infinity}; v_cvt_f16_f32 v8, v9"), 0x7C00),
    ]
    check_snippets("gfx950", ROWS, [(text, [bits] * 64) for text, bits in cases])


def test_register_indexing():
    def indexed(index, operand, text):
        return (
            f"s_set_gpr_idx_on {index}, gpr_idx({operand}); {text}; s_set_gpr_idx_off"
        )

    move = "v_mov_b32 v8, v9"
    cases = [(indexed(2, "SRC0", move), C), (indexed(2, "DST", move), [OLD, A, A])]
    check_snippets("gfx942", ROWS, cases)
    for text, message in [
        (indexed(250, "SRC0", move), "index is out of range"),
        (indexed(1, "SRC0", "v_lshlrev_b32 v8, v9, v10"), "only v_mov_b32 may index"),
    ]:
        with pytest.raises(Failure, match=message):
            check_snippets("gfx942", ROWS, [(text, C)])
