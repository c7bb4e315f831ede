"""IREE knows the lane layouts independently of us. Its own code for multi-block MFMAs
and for SMFMACs must give NumPy's result."""

import re

import numpy as np
import pytest
from cdna_clients.iree import Module
from cdna_suite.tools import Launch, Output, Simulator
from harness import SIM

TYPES = {
    "f16": np.float16,
    "f32": np.float32,
    "f64": np.float64,
    "i8": np.int8,
    "i32": np.int32,
}

# One wave computes the whole product, with the instruction that it is told to use.
PRODUCT = """
#config = #iree_codegen.compilation_info<
  lowering_config = #iree_gpu.lowering_config<{{mma_kind = #iree_gpu.{layout},
    promote_operands = [0, 1], reduction = [0, 0, 0, 1], subgroup = [1, 1, 1, 0],
    workgroup = [{blocks}, {m}, {n}, 0]}}>,
  translation_info = #iree_codegen.translation_info<
    pipeline = #iree_gpu.pipeline<TileAndFuse>
    workgroup_size = [64, 1, 1] subgroup_size = 64>>
func.func @main(%a: {a}, %b: {b}) -> {c} {{
  %zeros = arith.constant dense<{zero}> : {c}
  %c = linalg.batch_matmul {{compilation_info = #config}}
      ins(%a, %b : {a}, {b}) outs(%zeros : {c}) -> {c}
  return %c : {c}
}}
"""


@pytest.mark.parametrize(
    ("chip", "kind", "mnemonic"),
    [
        ("gfx90a", "MFMA_F32_4x4x4x16B_F16", "v_mfma_f32_4x4x4f16"),
        ("gfx90a", "MFMA_F64_4x4x4x4B_F64", "v_mfma_f64_4x4x4f64"),
        ("gfx942", "MFMA_I32_16x16x4x4B_I8", "v_mfma_i32_16x16x4_4b_i8"),
        ("gfx950", "MFMA_F32_32x32x1x2B_F32", "v_mfma_f32_32x32x1_2b_f32"),
        ("gfx942", "VDMFMA_F32_8x16x64x2_F16", "v_smfmac_f32_16x16x32_f16"),
        ("gfx942", "VDMFMA_I32_8x16x128x2_I8", "v_smfmac_i32_16x16x64_i8"),
    ],
)
def test_a_product(tmp_path, chip, kind, mnemonic):
    family, result, shape, element = kind.lower().split("_")
    m, n, k, blocks = map(int, re.findall(r"\d+", shape))
    layout = f"mma_layout<{kind}>"
    if family == "vdmfma":
        # Its last number counts SMFMACs, not blocks.
        layout, blocks = f"virtual_{layout}", 2
    source = PRODUCT.format(
        layout=layout,
        blocks=blocks,
        m=m,
        n=n,
        a=f"tensor<{blocks}x{m}x{2 * k}x{element}>",
        b=f"tensor<{blocks}x{2 * k}x{n}x{element}>",
        c=f"tensor<{blocks}x{m}x{n}x{result}>",
        zero=TYPES[result](0),
    )
    Module(chip, source).stock(
        "--iree-input-demote-f64-to-f32=false",
        f"--iree-hal-dump-executable-files-to={tmp_path}",
    )
    [code], [assembly] = tmp_path.glob("*.hsaco"), tmp_path.glob("*.rocmasm")
    assert mnemonic in assembly.read_text()

    random = np.random.default_rng(0)
    a = random.integers(-9, 10, (blocks, m, 2 * k))
    b = random.integers(-9, 10, (blocks, 2 * k, n))
    expected = (a @ b).astype(TYPES[result])
    arguments = {
        "a": a.astype(TYPES[element]).tobytes(),
        "b": b.astype(TYPES[element]).tobytes(),
        "c": Output(expected.nbytes),
    }
    launch = Launch(kind, "", (1,), (64,), 0, arguments)
    outcome = Simulator(SIM).run(code.read_bytes(), launch)
    assert (
        np.frombuffer(outcome.outputs["c"], expected.dtype) == expected.ravel()
    ).all()
