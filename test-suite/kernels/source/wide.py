"""Kernels of other kinds than those in kernels.py, to see how far the gains carry."""

import triton
import triton.language as tl

from kernels import (
    ATTENTION,
    LOG2E,
    MATMUL,
    TILES,
    Args,
    kind,
    put,
    tile_origin,
)

FORWARD: Args = ATTENTION | {"O": ("*{out}", "output [H, S, D]")}
SCORES = "scores = scale * Q @ K^T"
QUERY_TILES = "(S / BM, H, 1)"
EVEN_S = "S % BM == S % BN == 0; P is rounded to the input type before its product"
EVEN = "M % BM == N % BN == K % BK == 0"


@triton.jit
def at(P, rows, cols, ld):
    return P + (rows[:, None] * ld + cols[None, :])


@triton.jit
def own_tile(M, N, BM: tl.constexpr, BN: tl.constexpr):
    m, n = tile_origin(tl.program_id(0), M, N, BM, BN)
    return m + tl.arange(0, BM), n + tl.arange(0, BN)


@triton.jit
def empty_softmax(BM: tl.constexpr, D: tl.constexpr):
    top = tl.full((BM,), -1.0e30, tl.float32)
    return tl.zeros((BM, D), tl.float32), top, tl.zeros((BM,), tl.float32)


@triton.jit
def fold(acc, top, total, s, v):
    """Folds base-2 scores and their values into an online softmax."""
    new_top = tl.maximum(top, tl.max(s, 1))
    p, decay = tl.exp2(s - new_top[:, None]), tl.exp2(top - new_top)
    acc = tl.dot(p.to(v.dtype), v, acc * decay[:, None])
    return acc, new_top, total * decay + tl.sum(p, 1)


@triton.jit
def finish(O, Lse, rows, ld, acc, top, total):
    tl.store(Lse + rows, top + tl.log2(total))
    put(O, rows, tl.arange(0, acc.shape[1]), ld, acc * (1.0 / total)[:, None])


@kind(
    FORWARD, QUERY_TILES, SCORES + "; O = softmax(CAP * tanh(scores / CAP)) @ V", EVEN_S
)
@triton.jit
def attn_softcap(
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
    CAP: tl.constexpr,
):
    h, ds = tl.program_id(1) * S, tl.arange(0, D)
    rows = h + tl.program_id(0) * BM + tl.arange(0, BM)
    q = tl.load(at(Q, rows, ds, ld))
    acc, top, total = empty_softmax(BM, D)
    for n in range(h, h + S, BN):
        s = tl.dot(q, tl.load(at(K + n * ld, tl.arange(0, BN), ds, ld)).T)
        e = tl.exp2(s * (2 * LOG2E / CAP * scale)) + 1.0
        s = CAP * LOG2E - tl.fdiv(2 * CAP * LOG2E, e)
        v = tl.load(at(V + n * ld, tl.arange(0, BN), ds, ld))
        acc, top, total = fold(acc, top, total, s, v)
    finish(O, Lse, rows, ld, acc, top, total)


@kind(
    FORWARD,
    QUERY_TILES,
    SCORES
    + "; O = softmax(scores - d / 16) @ V over the keys at a distance d < WINDOW",
    EVEN_S,
)
@triton.jit
def attn_window(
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
    WINDOW: tl.constexpr,
):
    m, h = tl.program_id(0) * BM, tl.program_id(1) * S
    rows, ns, ds = m + tl.arange(0, BM), tl.arange(0, BN), tl.arange(0, D)
    q = tl.load(at(Q, h + rows, ds, ld))
    acc, top, total = empty_softmax(BM, D)
    for n in range(tl.maximum(m - WINDOW, 0), tl.minimum(m + BM + WINDOW, S), BN):
        s = tl.dot(q, tl.load(at(K + (h + n) * ld, ns, ds, ld)).T) * (scale * LOG2E)
        distance = tl.abs((rows[:, None] - (n + ns[None, :])).to(tl.float32))
        s = tl.where(distance < WINDOW, s - distance * (LOG2E / 16), float("-inf"))
        acc, top, total = fold(
            acc, top, total, s, tl.load(at(V + (h + n) * ld, ns, ds, ld))
        )
    finish(O, Lse, h + rows, ld, acc, top, total)


@kind(
    FORWARD | {"Pages": ("*i32", "[S / BN], the tile of K and V for each step")},
    QUERY_TILES,
    SCORES + "; O = softmax(scores) @ V over the listed tiles",
    EVEN_S,
)
@triton.jit
def attn_paged(
    Q,
    K,
    V,
    Lse,
    S,
    ld,
    scale,
    O,
    Pages,
    BM: tl.constexpr,
    BN: tl.constexpr,
    D: tl.constexpr,
):
    h, ns, ds = tl.program_id(1) * S, tl.arange(0, BN), tl.arange(0, D)
    rows = h + tl.program_id(0) * BM + tl.arange(0, BM)
    q = tl.load(at(Q, rows, ds, ld))
    acc, top, total = empty_softmax(BM, D)
    for step in range(S // BN):
        page = (h + tl.load(Pages + step) * BN) * ld
        s = tl.dot(q, tl.load(at(K + page, ns, ds, ld)).T) * (scale * LOG2E)
        acc, top, total = fold(acc, top, total, s, tl.load(at(V + page, ns, ds, ld)))
    finish(O, Lse, rows, ld, acc, top, total)


@kind(
    {n: a for n, a in FORWARD.items() if n != "V"}
    | {"Qr": ("*{in}", "[H, S, R]"), "Kr": ("*{in}", "[H, S, R]")},
    QUERY_TILES,
    "O = softmax(scale * (Q @ K^T + Qr @ Kr^T)) @ K",
    EVEN_S,
)
@triton.jit
def attn_latent(
    Q,
    K,
    Lse,
    S,
    ld,
    scale,
    O,
    Qr,
    Kr,
    BM: tl.constexpr,
    BN: tl.constexpr,
    D: tl.constexpr,
    R: tl.constexpr,
):
    h, ns, ds, rs = (
        tl.program_id(1) * S,
        tl.arange(0, BN),
        tl.arange(0, D),
        tl.arange(0, R),
    )
    rows = h + tl.program_id(0) * BM + tl.arange(0, BM)
    q, qr = tl.load(at(Q, rows, ds, ld)), tl.load(at(Qr, rows, rs, R))
    acc, top, total = empty_softmax(BM, D)
    for n in range(h, h + S, BN):
        k = tl.load(at(K + n * ld, ns, ds, ld))
        s = tl.dot(q, k.T, tl.dot(qr, tl.load(at(Kr + n * R, ns, rs, R)).T))
        acc, top, total = fold(acc, top, total, s * (scale * LOG2E), k)
    finish(O, Lse, rows, ld, acc, top, total)


UNNORMALISED: Args = {n: a for n, a in FORWARD.items() if n != "Lse"}


@kind(UNNORMALISED, QUERY_TILES, "O = relu(scale * Q @ K^T)^2 @ V", EVEN_S)
@triton.jit
def attn_relu2(
    Q, K, V, S, ld, scale, O, BM: tl.constexpr, BN: tl.constexpr, D: tl.constexpr
):
    h, ns, ds = tl.program_id(1) * S, tl.arange(0, BN), tl.arange(0, D)
    rows = h + tl.program_id(0) * BM + tl.arange(0, BM)
    q, acc = tl.load(at(Q, rows, ds, ld)), tl.zeros((BM, D), tl.float32)
    for n in range(h, h + S, BN):
        p = tl.maximum(tl.dot(q, tl.load(at(K + n * ld, ns, ds, ld)).T) * scale, 0.0)
        acc = tl.dot((p * p).to(q.dtype), tl.load(at(V + n * ld, ns, ds, ld)), acc)
    put(O, rows, ds, ld, acc)


@kind(
    UNNORMALISED,
    "(1, H, 1)",
    "O = (scale * Q @ K^T, keys after the query masked) @ V",
    "S % BN == 0; scores and the state are rounded to the input type before a product",
)
@triton.jit
def attn_linear(Q, K, V, S, ld, scale, O, BN: tl.constexpr, D: tl.constexpr):
    """Chunk by chunk, with the sum of K^T @ V over the earlier chunks as its state."""
    h, ns, ds = tl.program_id(1) * S, tl.arange(0, BN), tl.arange(0, D)
    state = tl.zeros((D, D), tl.float32)
    for n in range(h, h + S, BN):
        q, k = tl.load(at(Q + n * ld, ns, ds, ld)), tl.load(at(K + n * ld, ns, ds, ld))
        v = tl.load(at(V + n * ld, ns, ds, ld))
        s = tl.where(ns[:, None] >= ns[None, :], tl.dot(q, k.T), 0.0)
        o = tl.dot(s.to(q.dtype), v, tl.dot(q, state.to(q.dtype)))
        put(O + n * ld, ns, ds, ld, o * scale)
        state = tl.dot(k.T, v, state)


@kind(
    MATMUL | {"B": ("*i8", "[N, K]"), "Sb": ("*fp32", "[N]")},
    TILES,
    "C = (A @ B) * Sb",
    EVEN,
)
@triton.jit
def gemm_int8_weights(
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
    rows, cols = own_tile(M, N, BM, BN)
    ks, acc = tl.arange(0, BK), tl.zeros((BM, BN), tl.float32)
    for k in range(0, K, BK):
        a = tl.load(at(A + k, rows, ks, lda))
        acc = tl.dot(a, tl.load(at(B + k, cols, ks, ldb)).to(a.dtype).T, acc)
    put(C, rows, cols, ldc, acc * tl.load(Sb + cols)[None, :])


@kind(
    MATMUL | {"B": ("*i8", "[N, K]")},
    TILES,
    "C = trunc(clamp(32 * A, -127, 127)) @ B / 4096",
    EVEN,
)
@triton.jit
def gemm_quantise(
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
    rows, cols = own_tile(M, N, BM, BN)
    ks, acc = tl.arange(0, BK), tl.zeros((BM, BN), tl.int32)
    for k in range(0, K, BK):
        a = tl.clamp(
            tl.load(at(A + k, rows, ks, lda)).to(tl.float32) * 32, -127.0, 127.0
        )
        b = tl.load(at(B + k, cols, ks, ldb))
        acc = tl.dot(a.to(tl.int8), b.T, acc, out_dtype=tl.int32)
    put(C, rows, cols, ldc, acc.to(tl.float32) * (1 / 4096))


@kind(
    MATMUL | {"Gain": ("*{in}", "[K]")},
    TILES,
    "C = (A * Gain) @ B / the root mean square of A's row",
    EVEN,
)
@triton.jit
def gemm_rmsnorm(
    A,
    B,
    C,
    M,
    N,
    K,
    lda,
    ldb,
    ldc,
    Gain,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
):
    rows, cols = own_tile(M, N, BM, BN)
    ks, acc = tl.arange(0, BK), tl.zeros((BM, BN), tl.float32)
    squares = tl.zeros((BM, BK), tl.float32)
    for k in range(0, K, BK):
        a = tl.load(at(A + k, rows, ks, lda))
        squares += a.to(tl.float32) * a.to(tl.float32)
        a *= tl.load(Gain + k + ks)[None, :]
        acc = tl.dot(a, tl.load(at(B + k, cols, ks, ldb)).T, acc)
    put(C, rows, cols, ldc, acc * tl.rsqrt(tl.sum(squares, 1) / K)[:, None])


@triton.jit
def halves(x):
    """Two bf16 values whose sum is x to 15 bits."""
    high = x.to(tl.bfloat16, fp_downcast_rounding="rtz")
    return high, (x - high.to(tl.float32)).to(tl.bfloat16, fp_downcast_rounding="rtz")


@kind(MATMUL, TILES, "C = A @ B, from three bf16 products", EVEN)
@triton.jit
def gemm_bf16x3(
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
    rows, cols = own_tile(M, N, BM, BN)
    ks, acc = tl.arange(0, BK), tl.zeros((BM, BN), tl.float32)
    for k in range(0, K, BK):
        a, a_low = halves(tl.load(at(A + k, rows, ks, lda)))
        b, b_low = halves(tl.load(at(B + k, cols, ks, ldb)).T)
        acc = tl.dot(a, b, tl.dot(a, b_low, tl.dot(a_low, b, acc)))
    put(C, rows, cols, ldc, acc)


TOKENS: Args = {
    "X": ("*{in}", "[M, D]"),
    "W": ("*{in}", "[N, D]"),
    "N": ("i32", "rows of W"),
}


@kind(
    TOKENS | {"Down": ("*{in}", "[N, D]"), "Y": ("*{out}", "output [M, D]")},
    "(M / BM, 1, 1)",
    "Y = silu(X @ W^T) @ Down",
    "N % BN == 0; silu's result is rounded to the input type",
)
@triton.jit
def mlp(X, W, N, Down, Y, BM: tl.constexpr, BN: tl.constexpr, D: tl.constexpr):
    rows, ns, ds = (
        tl.program_id(0) * BM + tl.arange(0, BM),
        tl.arange(0, BN),
        tl.arange(0, D),
    )
    x, acc = tl.load(at(X, rows, ds, D)), tl.zeros((BM, D), tl.float32)
    for n in range(0, N, BN):
        hidden = tl.dot(x, tl.load(at(W + n * D, ns, ds, D)).T)
        hidden = tl.fdiv(hidden, 1.0 + tl.exp2(hidden * -LOG2E))
        acc = tl.dot(hidden.to(x.dtype), tl.load(at(Down + n * D, ns, ds, D)), acc)
    put(Y, rows, ds, D, acc)


@kind(
    TOKENS | {"Lse": ("*fp32", "output [M]")},
    "(M / BM, 1, 1)",
    "Lse = log2(sum(exp(X @ W^T))) for each row",
    "N % BN == 0",
)
@triton.jit
def logsumexp(X, W, N, Lse, BM: tl.constexpr, BN: tl.constexpr, D: tl.constexpr):
    rows, ns, ds = (
        tl.program_id(0) * BM + tl.arange(0, BM),
        tl.arange(0, BN),
        tl.arange(0, D),
    )
    x = tl.load(at(X, rows, ds, D))
    _, top, total = empty_softmax(BM, D)
    for n in range(0, N, BN):
        s = tl.dot(x, tl.load(at(W + n * D, ns, ds, D)).T) * LOG2E
        new_top = tl.maximum(top, tl.max(s, 1))
        total = total * tl.exp2(top - new_top) + tl.sum(
            tl.exp2(s - new_top[:, None]), 1
        )
        top = new_top
    tl.store(Lse + rows, top + tl.log2(total))


@kind(
    MATMUL | {"Rows": ("*i32", "[M], a permutation")},
    TILES,
    "C[Rows] = A[Rows] @ B, as for one expert of a mixture",
    EVEN,
)
@triton.jit
def gemm_gather(
    A,
    B,
    C,
    M,
    N,
    K,
    lda,
    ldb,
    ldc,
    Rows,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
):
    slots, cols = own_tile(M, N, BM, BN)
    rows, ks, acc = (
        tl.load(Rows + slots),
        tl.arange(0, BK),
        tl.zeros((BM, BN), tl.float32),
    )
    for k in range(0, K, BK):
        acc = tl.dot(
            tl.load(at(A + k, rows, ks, lda)), tl.load(at(B + k, cols, ks, ldb)).T, acc
        )
    put(C, rows, cols, ldc, acc)


@kind(
    MATMUL
    | {
        "Ai": ("*{in}", "stored like A"),
        "Bi": ("*{in}", "stored like B"),
        "Ci": ("*{out}", "output, stored like C"),
    },
    TILES,
    "C + i Ci = (A + i Ai) @ (B + i Bi)",
    EVEN,
)
@triton.jit
def gemm_complex(
    A,
    B,
    C,
    M,
    N,
    K,
    lda,
    ldb,
    ldc,
    Ai,
    Bi,
    Ci,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
):
    rows, cols = own_tile(M, N, BM, BN)
    ks, real, imaginary = (
        tl.arange(0, BK),
        tl.zeros((BM, BN), tl.float32),
        tl.zeros((BM, BN), tl.float32),
    )
    for k in range(0, K, BK):
        a, ai = tl.load(at(A + k, rows, ks, lda)), tl.load(at(Ai + k, rows, ks, lda))
        b, bi = (
            tl.load(at(B + k, cols, ks, ldb)).T,
            tl.load(at(Bi + k, cols, ks, ldb)).T,
        )
        real = tl.dot(-ai, bi, tl.dot(a, b, real))
        imaginary = tl.dot(ai, b, tl.dot(a, bi, imaginary))
    put(C, rows, cols, ldc, real)
    put(Ci, rows, cols, ldc, imaginary)


@kind(MATMUL, TILES, "C = A @ B", EVEN)
@triton.jit
def gemm_f64(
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
    rows, cols = own_tile(M, N, BM, BN)
    ks, acc = tl.arange(0, BK), tl.zeros((BM, BN), tl.float64)
    for k in range(0, K, BK):
        a, b = tl.load(at(A + k, rows, ks, lda)), tl.load(at(B + k, cols, ks, ldb))
        acc = tl.dot(a, b.T, acc, out_dtype=tl.float64)
    put(C, rows, cols, ldc, acc)
