"""Requires the same kernels and figures of every file."""

import json
import subprocess
import sys


def figures(path):
    report = subprocess.check_output(["cdna-report", "--json", "--top=0", path])
    kernels = json.loads(report)["kernels"]
    for loop in kernels[0]["loops"]:
        for place in ("address", "label", "file", "line"):
            loop.pop(place, None)
    return kernels


first, *others = sys.argv[1:]
expected = figures(first)
assert expected[0]["loops"][0]["mfmas"] > 0
for other in others:
    assert figures(other) == expected, (other, figures(other), expected)
