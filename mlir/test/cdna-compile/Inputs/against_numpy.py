"""Runs a code object on cdna-sim and compares it with NumPy.

against_numpy.py CHECK OBJECT
"""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np

RANDOM = np.random.default_rng(0)
OBJECT = Path(sys.argv[2])


def launch(inputs, result, sizes=()):
    """Passes the inputs, a result like `result`, and the sizes; returns the result."""
    (kernel,) = json.loads(Path(f"{OBJECT}.json").read_text())["kernels"]
    names = {f"s{i}": size for i, size in enumerate(sizes)}
    grid = [eval(str(size), names) for size in kernel["grid"] or [1]]
    command = ["cdna-sim", OBJECT, "--kernel", kernel["symbol"]]
    command += ["--grid", ",".join(map(str, grid))]
    command += ["--block", ",".join(map(str, kernel["block"] or [64]))]
    for i, array in enumerate(inputs):
        if array is not None:
            array.tofile(f"{OBJECT}.{i}")
        command.append("null" if array is None else f"in:{OBJECT}.{i}")
    command += [f"out:{OBJECT}.out:{result.nbytes}", *(f"i32:{n}" for n in sizes)]
    assert len(kernel["arguments"]) == len(inputs) + 1 + len(sizes)
    subprocess.run(command, check=True)
    return np.fromfile(f"{OBJECT}.out", result.dtype).reshape(result.shape)


def whole_numbers(dtype, *shape):
    return RANDOM.integers(-8, 9, shape).astype(dtype)


def accumulate():
    a, b = whole_numbers("f2", 96, 128), whole_numbers("f2", 128, 160)
    c = whole_numbers("f4", 96, 160)
    np.testing.assert_array_equal(launch([a, b, c], c), a.astype("f4") @ b + c)


def packed():
    """The left side needs 13 bits, which f16 lacks, and every sum is exact in f32."""
    weights = whole_numbers("f2", 7, 200, 16, 1)
    for sizes in [(1, 1), (2, 3), (5, 2), (3, 11)]:
        a = RANDOM.integers(-8191, 8192, (*sizes, 200, 16, 1)).astype("f4")
        expected = np.einsum("bmkij,nklj->bmnil", a, weights.astype("f4"))
        actual = launch([a, weights, None], expected, sizes)
        np.testing.assert_array_equal(actual, expected)


def ones():
    """A sum of ones in bf16 would stop at 256."""

    def bf16(value, *shape):
        return (np.full(shape, value, "f4").view("u4") >> 16).astype("u2")

    expected = bf16(2048, 77, 48)
    actual = launch([bf16(1, 77, 2048), bf16(1, 2048, 48)], expected)
    np.testing.assert_array_equal(actual, expected)


def one_block():
    a, b = whole_numbers("f2", 32, 1024), whole_numbers("f2", 32, 1024)
    # Row 8i + 4h + j of column n is result 4i + j of lane 32h + n.
    expected = (a.astype("f4") @ b.T).reshape(4, 2, 4, 32).transpose(1, 3, 0, 2)
    np.testing.assert_array_equal(launch([a, b], expected), expected)


if __name__ == "__main__":
    globals()[sys.argv[1]]()
