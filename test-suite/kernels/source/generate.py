"""Writes each kernel's optimised LLVM IR and launch description, using Triton."""

import argparse
import json
import re
from pathlib import Path

import triton
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource, CompiledKernel
from triton.experimental.gluon._runtime import GluonASTSource

import kernels as k
import wide as w
from kernels import Config, heads, tile

LDS_BYTES = {"gfx90a": 64 << 10, "gfx942": 64 << 10, "gfx950": 160 << 10}
OUTPUT_TYPE = {"i8": "i32", "u8": "bf16", "fp8e4b8": "bf16", "fp8e4nv": "bf16"}

# fmt: off
CORE = [
    Config("gemm-f16-nt-64x64x64-w4", "gfx942", k.gemm, "fp16", tile(64, 64, 64, LAYOUT="NT"), stages=3, waves_per_eu=2, kpack=2),
    Config("gemm-f16-nn-128x128x32-w4", "gfx90a", k.gemm, "fp16", tile(128, 128, 32, LAYOUT="NN"), nonkdim=32, waves_per_eu=2),
    Config("gemm-bf16-nt-128x128x64-w4", "gfx950", k.gemm, "bf16", tile(128, 128, 64, LAYOUT="NT"), stages=3, waves_per_eu=2, async_copy=True),
    Config("gemm-f16-nt-256x256x64-w8", "gfx942", k.gemm, "fp16", tile(256, 256, 64, LAYOUT="NT"), waves=8, waves_per_eu=2),
    Config("gemm-f16-nt-256x256x64-w4", "gfx942", k.gemm, "fp16", tile(256, 256, 64, LAYOUT="NT"), kpack=2),
    Config("gemm-bf16-nn-256x256x32-w4", "gfx90a", k.gemm, "bf16", tile(256, 256, 32, LAYOUT="NN"), nonkdim=32),
    Config("gemm-bf16-nn-256x256x64-w4", "gfx950", k.gemm, "bf16", tile(256, 256, 64, LAYOUT="NN")),
    Config("gemm-fp8-nt-256x256x128-w4", "gfx950", k.gemm, "fp8e4nv", tile(256, 256, 128, LAYOUT="NT"), nonkdim=32, async_copy=True),
    Config("gemm-i8-nt-256x128x128-w4", "gfx942", k.gemm, "i8", tile(256, 128, 128, LAYOUT="NT"), nonkdim=32, kpack=2),
    Config("gelu-f16-nt-256x256x32-w4", "gfx942", k.gemm_gelu, "fp16", tile(256, 256, 32, LAYOUT="NT"), nonkdim=32, stages=3),
    Config("gelu-bf16-nn-128x128x64-w8", "gfx950", k.gemm_gelu, "bf16", tile(128, 128, 64, LAYOUT="NN"), waves=8, waves_per_eu=2),
    Config("swiglu-bf16-256x128x64-w4", "gfx950", k.swiglu, "bf16", tile(256, 128, 64)),
    Config("swiglu-f16-128x128x64-w4", "gfx90a", k.swiglu, "fp16", tile(128, 128, 64), nonkdim=32, kpack=2),
    Config("blockscale-fp8-256x128x128-w4", "gfx942", k.gemm_blockscale, "fp8e4b8", tile(256, 128, 128), kpack=2),
    Config("blockscale-fp8-128x128x128-w4", "gfx950", k.gemm_blockscale, "fp8e4nv", tile(128, 128, 128), waves_per_eu=2),
    Config("int4-f16-128x256x64-w4", "gfx942", k.gemm_int4, "fp16", tile(128, 256, 64), waves_per_eu=0, kpack=2),
    Config("mxfp4-256x256x256-w4", "gfx950", k.gemm_mx, "u8", tile(256, 256, 256, FORMAT="e2m1")),
    Config("ragged-bf16-256x256x64-w8", "gfx950", k.gemm_ragged, "bf16", tile(256, 256, 64), waves=8, nonkdim=32, waves_per_eu=2),
    Config("persistent-f16-nt-256x256x32-w4", "gfx942", k.gemm_persistent, "fp16", tile(256, 256, 32, LAYOUT="NT"), kpack=2),
    Config("conv3-f16-256x128x64-w4", "gfx90a", k.conv, "fp16", tile(256, 128, 64, R=3), waves_per_eu=0, kpack=2),
    Config("fwd-f16-d64-128x64-w4", "gfx90a", k.attn_fwd, "fp16", heads(128, 64, 64, False), stages=1, nonkdim=32, waves_per_eu=2),
    Config("fwd-f16-d128-256x64-w8", "gfx942", k.attn_fwd, "fp16", heads(256, 64, 128, False), waves=8, nonkdim=32, waves_per_eu=2),
    Config("fwd-bf16-d128-causal-256x64-w4", "gfx950", k.attn_fwd, "bf16", heads(256, 64, 128, True), nonkdim=32),
    Config("fwd-f16-d256-128x64-w4", "gfx942", k.attn_fwd, "fp16", heads(128, 64, 256, False), stages=1, nonkdim=32),
    Config("dkdv-f16-d128-32x128-w4", "gfx942", k.attn_dkdv, "fp16", heads(32, 128, 128, False), stages=1),
    Config("dkdv-bf16-d128-causal-64x128-w4", "gfx950", k.attn_dkdv, "bf16", heads(64, 128, 128, True), nonkdim=32),
    Config("dq-f16-d128-causal-128x64-w4", "gfx90a", k.attn_dq, "fp16", heads(128, 64, 128, True), stages=1, nonkdim=32),
    Config("dq-bf16-d64-128x32-w4", "gfx950", k.attn_dq, "bf16", heads(128, 32, 64, False), waves_per_eu=2),
    Config("pipelined-f16-256x256x64-w4", "gfx950", k.gemm_pipelined, "fp16", tile(256, 256, 64, EDGE=16, UNROLL=1)),
    Config("pipelined-f16-256x256x64-u2-w4", "gfx950", k.gemm_pipelined, "fp16", tile(256, 256, 64, EDGE=16, UNROLL=2)),
    Config("dkdv-f16-d128-32x128-w4-g", "gfx942", k.attn_dkdv, "fp16", heads(32, 128, 128, False), stages=1, debug_info=True),
]

WIDE = [
    Config("softcap-bf16-d128-128x64-w4", "gfx942", w.attn_softcap, "bf16", {"BM": 128, "BN": 64, "D": 128, "CAP": 4}, stages=1, kpack=2),
    Config("window-f16-d128-128x64-w4", "gfx950", w.attn_window, "fp16", {"BM": 128, "BN": 64, "D": 128, "WINDOW": 192}),
    Config("paged-f16-d128-256x32-w4", "gfx942", w.attn_paged, "fp16", {"BM": 256, "BN": 32, "D": 128}, nonkdim=32, kpack=2),
    Config("latent-bf16-d256-128x32-w4", "gfx950", w.attn_latent, "bf16", {"BM": 128, "BN": 32, "D": 256, "R": 64}),
    Config("relu2-f16-d128-256x32-w4", "gfx90a", w.attn_relu2, "fp16", {"BM": 256, "BN": 32, "D": 128}, nonkdim=32, kpack=2),
    Config("linear-f16-d128-64-w4", "gfx942", w.attn_linear, "fp16", {"BN": 64, "D": 128}, stages=1, kpack=2),
    Config("fwd-fp8-d128-128x128-w4", "gfx950", k.attn_fwd, "fp8e4nv", heads(128, 128, 128, False), nonkdim=32),
    Config("w8a16-bf16-256x128x64-w4", "gfx950", w.gemm_int8_weights, "bf16", tile(256, 128, 64)),
    Config("quantise-f16-128x256x64-w4", "gfx90a", w.gemm_quantise, "fp16", tile(128, 256, 64), nonkdim=32, kpack=2),
    Config("rmsnorm-f16-128x256x64-w4", "gfx942", w.gemm_rmsnorm, "fp16", tile(128, 256, 64), kpack=2),
    Config("bf16x3-f32-256x128x32-w4", "gfx942", w.gemm_bf16x3, "fp32", tile(256, 128, 32), nonkdim=32, kpack=2),
    Config("mlp-bf16-d256-128x32-w4", "gfx950", w.mlp, "bf16", {"BM": 128, "BN": 32, "D": 256}, nonkdim=32),
    Config("logsumexp-f16-d256-128x64-w4", "gfx942", w.logsumexp, "fp16", {"BM": 128, "BN": 64, "D": 256}, nonkdim=32, kpack=2),
    Config("int4-f16-64x128x128-w4", "gfx950", k.gemm_int4, "fp16", tile(64, 128, 128), waves_per_eu=2),
    Config("gather-bf16-128x256x128-w4", "gfx950", w.gemm_gather, "bf16", tile(128, 256, 128), nonkdim=32),
    Config("complex-f16-128x128x32-w4", "gfx90a", w.gemm_complex, "fp16", tile(128, 128, 32), kpack=2),
    Config("gemm-f64-nt-128x128x16-w4", "gfx90a", w.gemm_f64, "fp64", tile(128, 128, 16)),
    Config("gemm-f32-nn-256x128x16-w4", "gfx942", k.gemm, "fp32", tile(256, 128, 16, LAYOUT="NN"), nonkdim=32),
    Config("gemm-f16-tn-256x128x64-w4", "gfx942", k.gemm, "fp16", tile(256, 128, 64, LAYOUT="TN")),
    Config("mxfp8-128x256x128-w4", "gfx950", k.gemm_mx, "u8", tile(128, 256, 128, FORMAT="e4m3"), nonkdim=32),
    Config("gemm-i8-nt-128x256x128-w8", "gfx950", k.gemm, "i8", tile(128, 256, 128, LAYOUT="NT"), waves=8, waves_per_eu=2, async_copy=True),
]
# fmt: on


def argument_types(c: Config) -> dict[str, str]:
    types = {"in": c.dtype, "out": OUTPUT_TYPE.get(c.dtype, c.dtype)}
    return {
        n: c.kind.args[n][0].format_map(types)
        for n in c.kind.fn.arg_names
        if n not in c.constants
    }


def options(c: Config) -> dict[str, int]:
    return {
        "num_warps": c.waves,
        "num_stages": c.stages,
        "matrix_instr_nonkdim": c.nonkdim,
        "waves_per_eu": c.waves_per_eu,
        "kpack": c.kpack,
    }


def build(c: Config) -> CompiledKernel:
    types = argument_types(c)
    attrs = {
        (i,): [["tt.divisibility", 16]] + [["tt.pointer_range", 32]] * t.startswith("*")
        for i, t in enumerate(types.values())
        if not t.endswith("?")
    }
    signature = {n: t.rstrip("?") for n, t in types.items()} | dict.fromkeys(
        c.constants, "constexpr"
    )
    source = GluonASTSource if c.kind.fn.is_gluon() else ASTSource
    triton.knobs.compilation.disable_line_info = not c.debug_info
    triton.knobs.amd.use_async_copy = c.async_copy
    kernel = triton.compile(
        source(c.kind.fn, signature, c.constants, attrs),
        target=GPUTarget("hip", c.gfx, 64),
        options=options(c),
    )
    if kernel.metadata.shared > LDS_BYTES[c.gfx]:
        raise ValueError(f"{c.name} needs {kernel.metadata.shared} bytes of LDS")
    return kernel


def describe(c: Config, kernel: CompiledKernel) -> dict[str, object]:
    args = [
        {
            "name": n,
            "type": t.rstrip("?"),
            "multiple_of": 1 if t.endswith("?") else 16,
            "meaning": c.kind.args[n][1],
        }
        for n, t in argument_types(c).items()
    ]
    args += [
        {"name": n, "type": "*u8", "multiple_of": 1, "meaning": "unused, pass null"}
        for n in ("global_scratch", "profile_scratch")
    ]
    return {
        "symbol": kernel.metadata.name,
        "gfx": c.gfx,
        "waves": c.waves,
        "block": [64 * c.waves, 1, 1],
        "grid": c.kind.grid,
        "dynamic_lds_bytes": kernel.metadata.shared,
        "args": args,
        "constants": c.constants,
        "requires": c.kind.requires,
        "result": c.kind.result,
        "triton": options(c)
        | {"async_copy": c.async_copy, "version": triton.__version__},
    }


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="gets the folders core and wide")
    parser.add_argument("--only", default="", help="kernels whose path contains this")
    parser.add_argument("--assembly", type=Path, help="gets Triton's own assembly")
    args = parser.parse_args()
    for group, configs in ("core", CORE), ("wide", WIDE):
        for c in configs:
            stem = f"{group}/{c.name}.{c.gfx}"
            if args.only not in stem:
                continue
            kernel = build(c)
            ir = re.sub(r'directory: "[^"]*"', 'directory: "."', kernel.asm["llir"])
            write(args.folder / f"{stem}.ll", ir)
            write(
                args.folder / f"{stem}.json",
                json.dumps(describe(c, kernel), indent=1) + "\n",
            )
            if args.assembly:
                write(args.assembly / f"{stem}.s", kernel.asm["amdgcn"])
            print(stem, flush=True)


if __name__ == "__main__":
    main()
