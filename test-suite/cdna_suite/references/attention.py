"""Attention, forward and backward.

A workgroup owns one tile of rows (queries, or keys for dK and dV) and steps through
tiles of the other kind. A whole sequence holds both kinds of tile evenly, which allows
few trip counts. So only wide problems are whole: the others launch just the first
workgroup, on tensors long enough for both its own tile and its steps.
"""

import math
from dataclasses import dataclass

import numpy as np

from ..formats import Array
from ..problem import Problem
from .registry import reference


@dataclass(frozen=True)
class Attention:
    """Tensors are [head, row, feature]. `owned` rows have a workgroup."""

    q: Array
    k: Array
    v: Array
    scale: float
    length: int
    owned: int

    def scores(self) -> Array:
        result: Array = self.scale * self.q @ transposed(self.k)
        return result


def transposed(x: Array) -> Array:
    return x.swapaxes(-1, -2)


def pose_attention(p: Problem, own: int, step: int, whole: bool = False) -> Attention:
    """`own` and `step` are the heights of the two kinds of tile."""
    length, heads, features = p.steps * step, 2 if p.wide else 1, p["D"]
    groups = 1
    if whole or p.wide:
        unit = math.lcm(own, step)
        length = max(-(-length // unit), 2 if p.wide else 1) * unit
        groups = length // own
    p.grid = (groups, heads)
    scale = float(np.float32(features**-0.5))
    p.scalars(S=length, ld=features, scale=scale)
    shape = heads, max(length, own), features
    q, k = p.noise("Q", *shape), p.noise("K", *shape)
    v = p.noise("V", *shape) if "V" in p.types else k
    return Attention(q, k, v, scale, length, groups * own)


def distances(scores: Array) -> Array:
    """How far each key lies before each query."""
    queries, keys = np.indices(scores.shape[-2:], sparse=True)
    return queries - keys


def masked(p: Problem, scores: Array) -> Array:
    return np.where(distances(scores) >= 0, scores, -np.inf) if p["CAUSAL"] else scores


def softmax(scores: Array) -> tuple[Array, Array]:
    """The probabilities, and log2 of each row's sum of exponentials."""
    top = scores.max(-1, keepdims=True)
    weights = np.exp(scores - top)
    total = weights.sum(-1, keepdims=True)
    return weights / total, (top / math.log(2) + np.log2(total))[..., 0]


def expect_output(p: Problem, a: Attention, weights: Array) -> None:
    output = weights[:, : a.owned, : a.length] @ a.v[:, : a.length]
    p.expect("O", output, 2 * p.format("Q").epsilon)


def expect_softmax(p: Problem, a: Attention, scores: Array) -> None:
    probabilities, lse = softmax(scores[:, : a.owned, : a.length])
    p.expect("Lse", lse)
    expect_output(p, a, probabilities)


@reference("attn_fwd")
def forward(p: Problem) -> None:
    a = pose_attention(p, p["BM"], p["BN"], whole=p["CAUSAL"])
    expect_softmax(p, a, masked(p, a.scores()))


@reference("attn_softcap")
def softcap(p: Problem) -> None:
    a = pose_attention(p, p["BM"], p["BN"])
    expect_softmax(p, a, p["CAP"] * np.tanh(a.scores() / p["CAP"]))


@reference("attn_window")
def window(p: Problem) -> None:
    a = pose_attention(p, p["BM"], p["BN"])
    distance = np.abs(distances(a.scores()))
    biased = np.where(distance < p["WINDOW"], a.scores() - distance / 16, -np.inf)
    expect_softmax(p, a, biased)


@reference("attn_paged")
def paged(p: Problem) -> None:
    a = pose_attention(p, p["BM"], p["BN"])
    p.given("Pages", p.random.permutation(a.length // p["BN"]))
    expect_softmax(p, a, a.scores())


@reference("attn_latent")
def latent(p: Problem) -> None:
    a = pose_attention(p, p["BM"], p["BN"])
    qr, kr = (p.noise(name, *a.q.shape[:2], p["R"]) for name in ("Qr", "Kr"))
    expect_softmax(p, a, a.scores() + a.scale * qr @ transposed(kr))


@reference("attn_relu2")
def relu_squared(p: Problem) -> None:
    a = pose_attention(p, p["BM"], p["BN"])
    expect_output(p, a, np.maximum(a.scores(), 0) ** 2)


@reference("attn_linear")
def linear(p: Problem) -> None:
    """One workgroup takes a whole head."""
    a = pose_attention(p, p["BN"], p["BN"], whole=True)
    p.grid = (1, p.grid[1])
    expect_output(p, a, np.tril(a.scores()))


def gradients(p: Problem, a: Attention) -> tuple[Array, Array, Array]:
    """Passes the backward pass's inputs, and returns P, dS and dO."""
    probabilities, lse = softmax(masked(p, a.scores()))
    do = p.noise("DO", *a.q.shape)
    p.given("Lse", lse)
    delta = p.given("Delta", (probabilities @ a.v * do).sum(-1))
    return probabilities, probabilities * (do @ transposed(a.v) - delta[..., None]), do


@reference("attn_dkdv")
def backward_keys(p: Problem) -> None:
    a = pose_attention(p, p["BN"], p["BM"])
    probabilities, ds, do = gradients(p, a)
    seen, error = np.s_[:, : a.length, : a.owned], 2 * p.format("Q").epsilon
    p.expect("DK", a.scale * transposed(ds[seen]) @ a.q[:, : a.length], error)
    p.expect("DV", transposed(probabilities[seen]) @ do[:, : a.length], error)


@reference("attn_dq")
def backward_queries(p: Problem) -> None:
    a = pose_attention(p, p["BM"], p["BN"], whole=p["CAUSAL"])
    ds = gradients(p, a)[1][:, : a.owned, : a.length]
    p.expect("DQ", a.scale * ds @ a.k[:, : a.length], 2 * p.format("Q").epsilon)
