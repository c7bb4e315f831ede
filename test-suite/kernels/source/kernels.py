"""Matrix-core kernels for AMD CDNA GPUs, each with a description of how to launch it.

All matrices are row-major with a unit inner stride; leading dimensions count elements.
"""

from collections.abc import Callable
from dataclasses import dataclass

import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import cdna4

# Argument name -> (type, meaning). In a type, {in} and {out} are the element types of the
# configuration. Values are multiples of 16 unless the type ends in "?".
Args = dict[str, tuple[str, str]]


@dataclass(frozen=True)
class Kind:
    fn: triton.JITFunction
    args: Args
    grid: str
    result: str
    requires: str


@dataclass(frozen=True)
class Config:
    name: str
    gfx: str
    kind: Kind
    dtype: str
    constants: dict[str, int | str]
    waves: int = 4
    stages: int = 2
    nonkdim: int = 16
    waves_per_eu: int = 1
    kpack: int = 1
    async_copy: bool = False
    debug_info: bool = False


def kind(
    args: Args, grid: str, result: str, requires: str
) -> Callable[[triton.JITFunction], Kind]:
    return lambda fn: Kind(fn, args, grid, result, requires)


def tile(m: int, n: int, k: int, **more: int | str) -> dict[str, int | str]:
    return {"BM": m, "BN": n, "BK": k, **more}


def heads(m: int, n: int, d: int, causal: bool) -> dict[str, int | str]:
    return {"BM": m, "BN": n, "D": d, "CAUSAL": causal}


MATMUL: Args = {
    "A": ("*{in}", "[M, K]; stored as [K, M] if LAYOUT starts with T"),
    "B": ("*{in}", "stored as [N, K]; as [K, N] if LAYOUT ends with N"),
    "C": ("*{out}", "output [M, N]"),
    "M": ("i32", "rows of C"),
    "N": ("i32", "columns of C"),
    "K": ("i32", "reduction length"),
    "lda": ("i32", "row stride of A as stored"),
    "ldb": ("i32", "row stride of B as stored"),
    "ldc": ("i32", "row stride of C"),
}
TILES = "(cdiv(M, BM) * cdiv(N, BN), 1, 1)"
EVEN = "M % BM == N % BN == K % BK == 0, K >= 3 * BK"

ATTENTION: Args = {
    "Q": ("*{in}", "queries [H, S, D]"),
    "K": ("*{in}", "keys [H, S, D]"),
    "V": ("*{in}", "values [H, S, D]"),
    "Lse": (
        "*fp32",
        "[H, S], log2(sum(exp(scores))) per query; written by the forward pass",
    ),
    "S": ("i32", "sequence length"),
    "ld": ("i32", "row stride of every [H, S, D] tensor; the head stride is S * ld"),
    "scale": ("fp32?", "softmax scale"),
}
BACKWARD: Args = ATTENTION | {
    "DO": ("*{in}", "output gradient [H, S, D]"),
    "Delta": ("*fp32", "[H, S], sum(O * DO) per query"),
}
SCORES = "scores = scale * Q @ K^T (keys after the query masked if CAUSAL)"
GRADIENTS = SCORES + "; P = exp2(scores * log2(e) - Lse); dS = P * (DO @ V^T - Delta)"
EVEN_S = (
    "S % BM == S % BN == 0; P and dS are rounded to the input type before a product"
)
LOG2E = tl.constexpr(1.4426950408889634)


@triton.jit
def tile_origin(t, M, N, BM: tl.constexpr, BN: tl.constexpr):
    """Walks bands of four tile rows column by column, for L2 reuse."""
    band = 4 * tl.cdiv(N, BN)
    top = t // band * 4
    height = tl.minimum(tl.cdiv(M, BM) - top, 4)
    return (top + t % band % height) * BM, t % band // height * BN


@triton.jit
def product(A, B, rows, cols, K, lda, ldb, BK: tl.constexpr, LAYOUT: tl.constexpr):
    tl.assume(lda > 0)
    tl.assume(ldb > 0)
    tl.assume(K >= 3 * BK)
    ks = tl.arange(0, BK)
    if LAYOUT == "TN":
        a, a_step = A + (rows[:, None] + ks[None, :] * lda), BK * lda
    else:
        a, a_step = A + (rows[:, None] * lda + ks[None, :]), BK
    if LAYOUT == "NT":
        b, b_step = B + (ks[:, None] + cols[None, :] * ldb), BK
    else:
        b, b_step = B + (ks[:, None] * ldb + cols[None, :]), BK * ldb
    wide: tl.constexpr = tl.int32 if A.dtype.element_ty == tl.int8 else tl.float32
    acc = tl.zeros((rows.shape[0], cols.shape[0]), wide)
    for _ in range(K // BK):
        acc = tl.dot(tl.load(a), tl.load(b), acc, out_dtype=wide)
        a += a_step
        b += b_step
    return acc


@triton.jit
def put(C, rows, cols, ldc, x):
    tl.store(C + (rows[:, None] * ldc + cols[None, :]), x.to(C.dtype.element_ty))


@kind(MATMUL, TILES, "C = A @ B", EVEN)
@triton.jit
def gemm(
    A,
    B,
    C,
    M,
    N,
    K,
    lda,
    ldb,
    ldc,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
    LAYOUT: tl.constexpr,
):
    m, n = tile_origin(tl.program_id(0), M, N, BM, BN)
    rows, cols = m + tl.arange(0, BM), n + tl.arange(0, BN)
    put(C, rows, cols, ldc, product(A, B, rows, cols, K, lda, ldb, BK, LAYOUT))


@kind(
    MATMUL | {"Bias": ("*{out}", "[N]")},
    TILES,
    "x = A @ B + Bias; C = x * sigmoid(1.5957691 * (x + 0.044715 * x^3))",
    EVEN,
)
@triton.jit
def gemm_gelu(
    A,
    B,
    C,
    M,
    N,
    K,
    lda,
    ldb,
    ldc,
    Bias,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
    LAYOUT: tl.constexpr,
):
    m, n = tile_origin(tl.program_id(0), M, N, BM, BN)
    rows, cols = m + tl.arange(0, BM), n + tl.arange(0, BN)
    x = (
        product(A, B, rows, cols, K, lda, ldb, BK, LAYOUT)
        + tl.load(Bias + cols)[None, :]
    )
    put(C, rows, cols, ldc, x * tl.sigmoid(1.5957691 * (x + 0.044715 * x * x * x)))


@kind(
    MATMUL | {"groups": ("i32?", "number of workgroups launched")},
    "(groups, 1, 1)",
    "C = A @ B",
    EVEN,
)
@triton.jit
def gemm_persistent(
    A,
    B,
    C,
    M,
    N,
    K,
    lda,
    ldb,
    ldc,
    groups,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
    LAYOUT: tl.constexpr,
):
    for t in range(tl.program_id(0), (M // BM) * (N // BN), groups):
        m, n = tile_origin(t, M, N, BM, BN)
        rows, cols = m + tl.arange(0, BM), n + tl.arange(0, BN)
        put(C, rows, cols, ldc, product(A, B, rows, cols, K, lda, ldb, BK, LAYOUT))


@kind(MATMUL | {"M": ("i32?", "rows of C")}, TILES, "C = A @ B", "any M > 0")
@triton.jit
def gemm_ragged(
    A,
    B,
    C,
    M,
    N,
    K,
    lda,
    ldb,
    ldc,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
):
    m, n = tile_origin(tl.program_id(0), M, N, BM, BN)
    rows, cols = (m + tl.arange(0, BM))[:, None], (n + tl.arange(0, BN))[None, :]
    acc = tl.zeros((BM, BN), tl.float32)
    for k in range(tl.cdiv(K, BK)):
        ks = k * BK + tl.arange(0, BK)
        a = tl.load(A + (rows * lda + ks[None, :]), (rows < M) & (ks[None, :] < K), 0.0)
        b = tl.load(B + (cols * ldb + ks[:, None]), (cols < N) & (ks[:, None] < K), 0.0)
        acc = tl.dot(a, b, acc)
    tl.store(
        C + (rows * ldc + cols), acc.to(C.dtype.element_ty), (rows < M) & (cols < N)
    )


@kind(
    MATMUL | {"Up": ("*{in}", "stored like B")},
    TILES,
    "C = silu(A @ B) * (A @ Up)",
    EVEN,
)
@triton.jit
def swiglu(
    A,
    B,
    C,
    M,
    N,
    K,
    lda,
    ldb,
    ldc,
    Up,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
):
    m, n = tile_origin(tl.program_id(0), M, N, BM, BN)
    rows, cols, ks = m + tl.arange(0, BM), n + tl.arange(0, BN), tl.arange(0, BK)
    a_at, b_at = rows[:, None] * lda + ks[None, :], cols[None, :] * ldb + ks[:, None]
    gate, up = tl.zeros((BM, BN), tl.float32), tl.zeros((BM, BN), tl.float32)
    for k in range(K // BK):
        a = tl.load(A + k * BK + a_at)
        gate = tl.dot(a, tl.load(B + k * BK + b_at), gate)
        up = tl.dot(a, tl.load(Up + k * BK + b_at), up)
    put(C, rows, cols, ldc, gate * tl.sigmoid(gate) * up)


@kind(
    MATMUL | {"Sa": ("*fp32", "[K / BK, M]"), "Sb": ("*fp32", "[K / BK, N / BN]")},
    TILES,
    "C[m, n] = sum over k of A[m, k] * B[n, k] * Sa[k / BK, m] * Sb[k / BK, n / BN]",
    EVEN,
)
@triton.jit
def gemm_blockscale(
    A,
    B,
    C,
    M,
    N,
    K,
    lda,
    ldb,
    ldc,
    Sa,
    Sb,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
):
    m, n = tile_origin(tl.program_id(0), M, N, BM, BN)
    rows, cols, ks = m + tl.arange(0, BM), n + tl.arange(0, BN), tl.arange(0, BK)
    a_at, b_at = rows[:, None] * lda + ks[None, :], cols[None, :] * ldb + ks[:, None]
    acc = tl.zeros((BM, BN), tl.float32)
    for k in range(K // BK):
        s = tl.load(Sa + k * M + rows) * tl.load(Sb + k * (N // BN) + n // BN)
        acc += (
            tl.dot(tl.load(A + k * BK + a_at), tl.load(B + k * BK + b_at)) * s[:, None]
        )
    put(C, rows, cols, ldc, acc)


@kind(
    MATMUL
    | {
        "B": ("*u8", "[N, K / 2], two 4-bit weights per byte, even k in the low half"),
        "Sb": ("*{in}", "[K / 128, N]"),
    },
    TILES,
    "C = A @ W^T, W[n, k] = (B[n, k] - 8) * Sb[k / 128, n] in the input type",
    EVEN + ", K % 128 == 0",
)
@triton.jit
def gemm_int4(
    A,
    B,
    C,
    M,
    N,
    K,
    lda,
    ldb,
    ldc,
    Sb,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
):
    m, n = tile_origin(tl.program_id(0), M, N, BM, BN)
    rows, cols = m + tl.arange(0, BM), n + tl.arange(0, BN)
    a_at = rows[:, None] * lda + tl.arange(0, BK)[None, :]
    b_at = cols[:, None] * ldb + tl.arange(0, BK // 2)[None, :]
    acc = tl.zeros((BM, BN), tl.float32)
    for k in range(K // BK):
        a, packed = tl.load(A + k * BK + a_at), tl.load(B + k * (BK // 2) + b_at)
        s = tl.load(Sb + k * BK // 128 * N + cols)
        w = (tl.interleave(packed & 15, packed >> 4).to(a.dtype) - 8.0) * s[:, None]
        acc = tl.dot(a, w.T, acc)
    put(C, rows, cols, ldc, acc)


@kind(
    MATMUL
    | {
        "A": ("*u8", "M rows of K FORMAT values; e2m1 packs even k in the low half"),
        "B": ("*u8", "N rows of K FORMAT values, packed like A"),
        "Sa": ("*u8", "e8m0 [M, K / 32]"),
        "Sb": ("*u8", "e8m0 [N, K / 32]"),
        "lds": ("i32", "row stride of Sa and Sb"),
    },
    TILES,
    "C[m, n] = sum over k of A[m, k] * B[n, k] * Sa[m, k / 32] * Sb[n, k / 32]",
    EVEN,
)
@triton.jit
def gemm_mx(
    A,
    B,
    C,
    M,
    N,
    K,
    lda,
    ldb,
    ldc,
    Sa,
    Sb,
    lds,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
    FORMAT: tl.constexpr,
):
    BYTES: tl.constexpr = BK // 2 if FORMAT == "e2m1" else BK
    m, n = tile_origin(tl.program_id(0), M, N, BM, BN)
    rows, cols = m + tl.arange(0, BM), n + tl.arange(0, BN)
    ks, gs = tl.arange(0, BYTES), tl.arange(0, BK // 32)[None, :]
    acc = tl.zeros((BM, BN), tl.float32)
    for k in range(K // BK):
        a = tl.load(A + k * BYTES + (rows[:, None] * lda + ks[None, :]))
        b = tl.load(B + k * BYTES + (cols[None, :] * ldb + ks[:, None]))
        sa = tl.load(Sa + k * (BK // 32) + (rows[:, None] * lds + gs))
        sb = tl.load(Sb + k * (BK // 32) + (cols[:, None] * lds + gs))
        acc = tl.dot_scaled(a, sa, FORMAT, b, sb, FORMAT, acc)
    put(C, rows, cols, ldc, acc)


@kind(
    {
        "X": ("*{in}", "images [M / (H * W), H, W, Cin]"),
        "F": ("*{in}", "filters [N, R, R, Cin]"),
        "Y": ("*{out}", "output [M / (H * W), H, W, N]"),
        "M": ("i32", "pixels in the batch"),
        "N": ("i32", "output channels"),
        "Cin": ("i32", "input channels"),
        "H": ("i32?", "image height"),
        "W": ("i32?", "image width"),
    },
    TILES,
    "Y = relu(cross-correlation of X with F), stride 1, zero padding R / 2",
    "M % BM == N % BN == Cin % BK == 0",
)
@triton.jit
def conv(
    X,
    F,
    Y,
    M,
    N,
    Cin,
    H,
    W,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
    R: tl.constexpr,
):
    m, n = tile_origin(tl.program_id(0), M, N, BM, BN)
    rows, cols, ks = m + tl.arange(0, BM), n + tl.arange(0, BN), tl.arange(0, BK)
    y, x, steps = rows // W % H, rows % W, Cin // BK
    acc = tl.zeros((BM, BN), tl.float32)
    for k in range(R * R * steps):
        dy, dx = k // steps // R - R // 2, k // steps % R - R // 2
        inside = (y + dy >= 0) & (y + dy < H) & (x + dx >= 0) & (x + dx < W)
        pixel = (rows + dy * W + dx) * Cin + k % steps * BK
        a = tl.load(X + (pixel[:, None] + ks[None, :]), inside[:, None], 0.0)
        b = tl.load(F + k * BK + (cols[None, :] * (R * R * Cin) + ks[:, None]))
        acc = tl.dot(a, b, acc)
    put(Y, rows, cols, N, tl.maximum(acc, 0.0))


@triton.jit
def attend(
    acc,
    top,
    total,
    q,
    K,
    V,
    rows,
    first,
    last,
    ld,
    scale,
    BN: tl.constexpr,
    MASK: tl.constexpr,
):
    """Folds keys first..last into an online softmax."""
    ns, ds = tl.arange(0, BN), tl.arange(0, q.shape[1])
    for n in range(first, last, BN):
        s = tl.dot(q, tl.load(K + n * ld + (ns[None, :] * ld + ds[:, None]))) * scale
        if MASK:
            s = tl.where(rows[:, None] >= n + ns[None, :], s, float("-inf"))
        new_top = tl.maximum(top, tl.max(s, 1))
        p, decay = tl.exp2(s - new_top[:, None]), tl.exp2(top - new_top)
        v = tl.load(V + n * ld + (ns[:, None] * ld + ds[None, :]))
        acc = tl.dot(p.to(v.dtype), v, acc * decay[:, None])
        top, total = new_top, total * decay + tl.sum(p, 1)
    return acc, top, total


@kind(
    ATTENTION | {"O": ("*{out}", "output [H, S, D]")},
    "(S / BM, H, 1)",
    SCORES + "; O = softmax(scores) @ V",
    EVEN_S,
)
@triton.jit
def attn_fwd(
    Q,
    K,
    V,
    Lse,
    S,
    ld,
    scale,
    O,
    BM: tl.constexpr,
    BN: tl.constexpr,
    D: tl.constexpr,
    CAUSAL: tl.constexpr,
):
    m, h = tl.program_id(0) * BM, tl.program_id(1) * S
    rows, ds = m + tl.arange(0, BM), tl.arange(0, D)
    q = tl.load(Q + h * ld + (rows[:, None] * ld + ds[None, :]))
    K, V, scale = K + h * ld, V + h * ld, scale * LOG2E
    acc, total = tl.zeros((BM, D), tl.float32), tl.zeros((BM,), tl.float32)
    top = tl.full((BM,), float("-inf"), tl.float32)
    last = m if CAUSAL else S
    acc, top, total = attend(
        acc, top, total, q, K, V, rows, 0, last, ld, scale, BN, False
    )
    if CAUSAL:
        acc, top, total = attend(
            acc, top, total, q, K, V, rows, m, m + BM, ld, scale, BN, True
        )
    tl.store(Lse + h + rows, top + tl.log2(total))
    put(O + h * ld, rows, ds, ld, acc * (1.0 / total)[:, None])


@kind(
    BACKWARD
    | {"DK": ("*{out}", "output [H, S, D]"), "DV": ("*{out}", "output [H, S, D]")},
    "(S / BN, H, 1)",
    GRADIENTS + "; DK = scale * dS^T @ Q; DV = P^T @ DO",
    EVEN_S,
)
@triton.jit
def attn_dkdv(
    Q,
    K,
    V,
    Lse,
    S,
    ld,
    scale,
    DO,
    Delta,
    DK,
    DV,
    BM: tl.constexpr,
    BN: tl.constexpr,
    D: tl.constexpr,
    CAUSAL: tl.constexpr,
):
    n, h = tl.program_id(0) * BN, tl.program_id(1) * S
    keys, ms, ds = n + tl.arange(0, BN), tl.arange(0, BM), tl.arange(0, D)
    k_at, q_at = keys[:, None] * ld + ds[None, :], ms[:, None] * ld + ds[None, :]
    k, v = tl.load(K + h * ld + k_at), tl.load(V + h * ld + k_at)
    dk, dv = tl.zeros((BN, D), tl.float32), tl.zeros((BN, D), tl.float32)
    for m in range(n if CAUSAL else 0, S, BM):
        q, do = tl.load(Q + (h + m) * ld + q_at), tl.load(DO + (h + m) * ld + q_at)
        p = tl.exp2(
            tl.dot(k, q.T) * (scale * LOG2E) - tl.load(Lse + h + m + ms)[None, :]
        )
        if CAUSAL:
            p = tl.where(m + ms[None, :] >= keys[:, None], p, 0.0)
        dv = tl.dot(p.to(q.dtype), do, dv)
        grad = p * (tl.dot(v, do.T) - tl.load(Delta + h + m + ms)[None, :])
        dk = tl.dot(grad.to(q.dtype), q, dk)
    put(DK + h * ld, keys, ds, ld, dk * scale)
    put(DV + h * ld, keys, ds, ld, dv)


@kind(
    BACKWARD | {"DQ": ("*{out}", "output [H, S, D]")},
    "(S / BM, H, 1)",
    GRADIENTS + "; DQ = scale * dS @ K",
    EVEN_S,
)
@triton.jit
def attn_dq(
    Q,
    K,
    V,
    Lse,
    S,
    ld,
    scale,
    DO,
    Delta,
    DQ,
    BM: tl.constexpr,
    BN: tl.constexpr,
    D: tl.constexpr,
    CAUSAL: tl.constexpr,
):
    m, h = tl.program_id(0) * BM, tl.program_id(1) * S
    rows, ns, ds = m + tl.arange(0, BM), tl.arange(0, BN), tl.arange(0, D)
    q_at, k_at = rows[:, None] * ld + ds[None, :], ns[:, None] * ld + ds[None, :]
    q, do = tl.load(Q + h * ld + q_at), tl.load(DO + h * ld + q_at)
    lse, delta = tl.load(Lse + h + rows)[:, None], tl.load(Delta + h + rows)[:, None]
    dq = tl.zeros((BM, D), tl.float32)
    for n in range(0, m + BM if CAUSAL else S, BN):
        k, v = tl.load(K + (h + n) * ld + k_at), tl.load(V + (h + n) * ld + k_at)
        p = tl.exp2(tl.dot(q, k.T) * (scale * LOG2E) - lse)
        if CAUSAL:
            p = tl.where(rows[:, None] >= n + ns[None, :], p, 0.0)
        dq = tl.dot((p * (tl.dot(do, v.T) - delta)).to(k.dtype), k, dq)
    put(DQ + h * ld, rows, ds, ld, dq * scale)


@gluon.jit
def fetch(a_lds, b_lds, A, B, a_at, b_at, k, slot):
    cdna4.async_copy.buffer_load_to_shared(a_lds.index(slot), A + k, a_at)
    cdna4.async_copy.buffer_load_to_shared(b_lds.index(slot), B + k, b_at)
    cdna4.async_copy.commit_group()


@gluon.jit
def operands(a_lds, b_lds, slot, MMA: gl.constexpr):
    a = cdna4.async_copy.load_shared_relaxed(
        a_lds.index(slot), gl.DotOperandLayout(0, MMA, 8)
    )
    b = cdna4.async_copy.load_shared_relaxed(
        b_lds.index(slot), gl.DotOperandLayout(1, MMA, 8)
    )
    return a, b


@kind(
    MATMUL,
    "(M / BM, N / BN, 1)",
    "C = A @ B",
    "M % BM == N % BN == K % (2 * BK) == 0, K >= 4 * BK",
)
@gluon.jit
def gemm_pipelined(
    A,
    B,
    C,
    M,
    N,
    K,
    lda,
    ldb,
    ldc,
    BM: gl.constexpr,
    BN: gl.constexpr,
    BK: gl.constexpr,
    EDGE: gl.constexpr,
    UNROLL: gl.constexpr,
):
    """While step k multiplies, step k + 1 moves from LDS to registers and k + 2 into LDS."""
    MMA: gl.constexpr = gl.amd.AMDMFMALayout(4, [EDGE, EDGE, 512 // EDGE], True, [2, 2])
    A_IN: gl.constexpr = gl.BlockedLayout([1, 8], [512 // BK, BK // 8], [4, 1], [1, 0])
    B_IN: gl.constexpr = gl.BlockedLayout([8, 1], [BK // 8, 512 // BK], [1, 4], [0, 1])
    A_LDS: gl.constexpr = gl.PaddedSharedLayout.with_identity_for(
        [[512, 16]], [BM, BK], [1, 0]
    )
    B_LDS: gl.constexpr = gl.PaddedSharedLayout.with_identity_for(
        [[512, 16]], [BK, BN], [0, 1]
    )
    a_lds = gl.allocate_shared_memory(A.dtype.element_ty, [2, BM, BK], A_LDS)
    b_lds = gl.allocate_shared_memory(B.dtype.element_ty, [2, BK, BN], B_LDS)
    m, n = gl.program_id(0) * BM, gl.program_id(1) * BN
    A, B = A + m * lda, B + n * ldb
    a_at = (
        gl.arange(0, BM, gl.SliceLayout(1, A_IN))[:, None] * lda
        + gl.arange(0, BK, gl.SliceLayout(0, A_IN))[None, :]
    )
    b_at = (
        gl.arange(0, BN, gl.SliceLayout(0, B_IN))[None, :] * ldb
        + gl.arange(0, BK, gl.SliceLayout(1, B_IN))[:, None]
    )
    fetch(a_lds, b_lds, A, B, a_at, b_at, 0, 0)
    fetch(a_lds, b_lds, A, B, a_at, b_at, BK, 1)
    cdna4.async_copy.wait_group(1)
    a, b = operands(a_lds, b_lds, 0, MMA)
    acc = gl.zeros((BM, BN), gl.float32, MMA)
    gl.assume(K >= 4 * BK)
    for k in range(2, K // BK, UNROLL):
        for u in gl.static_range(UNROLL):
            slot = k % 2 if UNROLL == 1 else u
            cdna4.async_copy.wait_group(0)
            fetch(a_lds, b_lds, A, B, a_at, b_at, (k + u) * BK, slot)
            acc = cdna4.mfma(a, b, acc)
            a, b = operands(a_lds, b_lds, 1 - slot, MMA)
    acc = cdna4.mfma(a, b, acc)
    cdna4.async_copy.wait_group(0)
    a, b = operands(a_lds, b_lds, 1, MMA)
    acc = cdna4.mfma(a, b, acc)
    c_at = (
        gl.arange(0, BM, gl.SliceLayout(1, MMA))[:, None] * ldc
        + gl.arange(0, BN, gl.SliceLayout(0, MMA))[None, :]
    )
    cdna4.buffer_store(acc.to(C.dtype.element_ty), C + (m * ldc + n), c_at)
