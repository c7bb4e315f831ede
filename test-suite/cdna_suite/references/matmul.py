"""Matrix products and convolutions."""

import numpy as np

from ..formats import FORMATS, Array, pack_nibbles
from ..problem import Problem
from .registry import reference

# Added to row strides, so that a stride is never mistaken for a row's length.
PADDING = 16


def sigmoid(x: Array) -> Array:
    result: Array = 0.5 + 0.5 * np.tanh(x / 2)
    return result


def sizes(p: Problem) -> tuple[int, int, int]:
    """Sets and returns M, N and K, for one workgroup to a tile of C."""
    tiles = 2 if p.wide else 1
    m, n, k = tiles * p["BM"], tiles * p["BN"], p.steps * p["BK"]
    p.grid = (tiles * tiles,)
    p.scalars(M=m, N=n, K=k, ldc=n)
    return m, n, k


def matrix(p: Problem, name: str, rows: int, columns: int, scale: float = 1) -> Array:
    """Passes a matrix that is stored like A or like B, with its row stride."""
    p.scalars(**{"lda" if name.startswith("A") else "ldb": columns + PADDING})
    return p.noise(name, rows, columns + PADDING, scale=scale)[:, :columns]


def product(p: Problem, m: int, n: int, k: int) -> Array:
    """Passes A and B, and returns their product. In floats, its values are near 1."""
    layout, scale = p.description["constants"].get("LAYOUT", "NT"), k**-0.25
    a = (
        matrix(p, "A", k, m, scale).T
        if layout[0] == "T"
        else matrix(p, "A", m, k, scale)
    )
    b = (
        matrix(p, "B", n, k, scale).T
        if layout[1] == "T"
        else matrix(p, "B", k, n, scale)
    )
    result: Array = a @ b
    return result


@reference("gemm", fewest=3)
def gemm(p: Problem) -> None:
    # On gfx942, Triton multiplies f32 as xf32, which cuts the mantissas to 10 bits.
    error = 2.0**-8 if p.types.get("A") == "*fp32" else 0.0
    p.expect("C", product(p, *sizes(p)), error)


@reference("gemm_f64")
def gemm_f64(p: Problem) -> None:
    gemm(p)


@reference("gemm_bf16x3")
def gemm_bf16x3(p: Problem) -> None:
    p.expect("C", product(p, *sizes(p)), 2.0**-12)


@reference("gemm_gather")
def gemm_gather(p: Problem) -> None:
    gemm(p)
    p.given("Rows", p.random.permutation(sizes(p)[0]))


@reference("gemm_complex")
def gemm_complex(p: Problem) -> None:
    m, n, k = sizes(p)
    a = matrix(p, "A", m, k) + 1j * matrix(p, "Ai", m, k)
    c = a @ (matrix(p, "B", n, k) + 1j * matrix(p, "Bi", n, k)).T
    p.expect("C", c.real)
    p.expect("Ci", c.imag)


@reference("gemm_int8_weights")
def gemm_int8_weights(p: Problem) -> None:
    m, n, k = sizes(p)
    p.expect("C", product(p, m, n, k) * p.factors("Sb", n))


@reference("gemm_quantise")
def gemm_quantise(p: Problem) -> None:
    m, n, k = sizes(p)
    a = np.trunc(np.clip(32 * matrix(p, "A", m, k), -127, 127))
    p.expect("C", a @ matrix(p, "B", n, k).T / 4096)


@reference("gemm_rmsnorm")
def gemm_rmsnorm(p: Problem) -> None:
    m, n, k = sizes(p)
    a = matrix(p, "A", m, k)
    c = p.format("A").rounded(a * p.factors("Gain", k)) @ matrix(p, "B", n, k).T
    p.expect("C", c / np.sqrt((a**2).mean(1, keepdims=True)))


def logits(p: Problem) -> Array:
    """Passes X and W, for one workgroup to a tile of X, and returns X @ W^T."""
    p.grid = (2 if p.wide else 1,)
    p.scalars(N=p.steps * p["BN"])
    x = p.noise("X", p.grid[0] * p["BM"], p["D"])
    result: Array = x @ p.noise("W", p.steps * p["BN"], p["D"], scale=p["D"] ** -0.5).T
    return result


@reference("mlp")
def mlp(p: Problem) -> None:
    hidden = logits(p)
    down = p.noise("Down", hidden.shape[1], p["D"])
    p.expect("Y", hidden * sigmoid(hidden) @ down, 2 * p.format("X").epsilon)


@reference("logsumexp")
def logsumexp(p: Problem) -> None:
    p.expect("Lse", np.log2(np.exp(logits(p)).sum(1)))


@reference("gemm_pipelined", fewest=4, stride=2)
def gemm_pipelined(p: Problem) -> None:
    gemm(p)
    p.grid = (2, 2) if p.wide else (1, 1)


@reference("gemm_persistent", fewest=3)
def gemm_persistent(p: Problem) -> None:
    gemm(p)
    # Of three workgroups on four tiles, one goes round the outer loop twice.
    p.grid = (3,) if p.wide else (1,)
    p.scalars(groups=p.grid[0])


@reference("gemm_gelu", fewest=3)
def gemm_gelu(p: Problem) -> None:
    m, n, k = sizes(p)
    x = product(p, m, n, k) + p.noise("Bias", n)
    p.expect("C", x * sigmoid(1.5957691 * (x + 0.044715 * x**3)))


@reference("gemm_ragged")
def gemm_ragged(p: Problem) -> None:
    m, n, k = sizes(p)
    m, n, k = m - 37, n - 16, k - 16
    p.scalars(M=m, N=n, K=k, ldc=n)
    p.expect("C", product(p, m, n, k))


@reference("swiglu")
def swiglu(p: Problem) -> None:
    m, n, k = sizes(p)
    a = matrix(p, "A", m, k, k**-0.5)
    gate, up = a @ matrix(p, "B", n, k).T, a @ matrix(p, "Up", n, k).T
    p.expect("C", gate * sigmoid(gate) * up)


@reference("gemm_blockscale")
def gemm_blockscale(p: Problem) -> None:
    m, n, k = sizes(p)
    row_scales = p.factors("Sa", p.steps, m).repeat(p["BK"], 0)
    block_scales = p.factors("Sb", p.steps, n // p["BN"])
    column_scales = block_scales.repeat(p["BK"], 0).repeat(p["BN"], 1)
    a, b = matrix(p, "A", m, k), matrix(p, "B", n, k)
    p.expect("C", (a * row_scales.T) @ (b.T * column_scales))


@reference("gemm_int4")
def gemm_int4(p: Problem) -> None:
    m, n, k = sizes(p)
    codes = p.random.integers(0, 16, (n, k))
    p.given("B", pack_nibbles(codes))
    p.scalars(ldb=k // 2)
    scales = p.factors("Sb", -(-k // 128), n).repeat(128, 0)[:k]
    weights = p.format("A").rounded((codes.T - 8) * scales)
    p.expect("C", matrix(p, "A", m, k) @ weights)


def mx_matrix(p: Problem, name: str, rows: int, k: int, element: str) -> Array:
    """Passes a microscaled A or B with its scales, and returns the scaled values."""
    elements = FORMATS[element].encode(2 * p.random.standard_normal((rows, k)))
    codes = elements.view(np.uint8)
    stored = p.given(name, pack_nibbles(codes) if element == "e2m1" else codes)
    stride = -(-k // 512) * 16
    exponents = p.given(f"S{name.lower()}", p.random.integers(124, 130, (rows, stride)))
    p.scalars(**{f"ld{name.lower()}": stored.shape[1], "lds": stride})
    scales = np.exp2(exponents - 127).repeat(32, 1)[:, :k]
    values: Array = elements.astype(np.float64) * scales
    return values


@reference("gemm_mx")
def gemm_mx(p: Problem) -> None:
    m, n, k = sizes(p)
    a, b = mx_matrix(p, "A", m, k, p["FORMAT"]), mx_matrix(p, "B", n, k, p["FORMAT"])
    p.expect("C", a @ b.T)


@reference("conv")
def conv(p: Problem) -> None:
    """A step is one tile of input channels, so the loop runs R * R times for each."""
    images, height, width = 4 if p.wide else 2, 8, p["BM"] // 16
    n, channels, r = p["BN"], p.steps * p["BK"], p["R"]
    p.grid = (images // 2,)
    p.scalars(M=images * height * width, N=n, Cin=channels, H=height, W=width)
    x = p.noise("X", images, height, width, channels)
    filters = p.noise("F", n, r, r, channels, scale=channels**-0.5)
    x = np.pad(x, [(0, 0), (r // 2, r // 2), (r // 2, r // 2), (0, 0)])
    y = sum(
        x[:, dy : dy + height, dx : dx + width] @ filters[:, dy, dx].T
        for dy, dx in np.ndindex(r, r)
    )
    p.expect("Y", np.maximum(y, 0.0))
