"""IREE's kernels. Their sizes are compiled in, so they ignore the number of steps."""

from ..problem import Problem
from .attention import softmax, transposed
from .registry import reference


@reference("iree_matmul")
def matmul(p: Problem) -> None:
    m, n, k = p["M"], p["N"], p["K"]
    p.grid = tuple(p.description["grid"])
    a = p.noise("A", m, k)
    b = p.noise("B", n, k).T if p["LAYOUT"] == "NT" else p.noise("B", k, n)
    p.expect("C", a @ b)


@reference("iree_attention")
def attention(p: Problem) -> None:
    p.grid = tuple(p.description["grid"])
    q, k, v = (p.noise(name, p["H"], p["S"], p["D"]) for name in "QKV")
    probabilities, _ = softmax(p["SCALE"] * q @ transposed(k))
    # IREE rounds the scaled queries, as well as the probabilities.
    p.expect("O", probabilities @ v, 8 * p.format("V").epsilon)
