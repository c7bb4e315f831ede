"""Turns a JSON report into a line for each loop, without the causes that are zero."""

import json
import sys

for kernel in json.load(sys.stdin)["kernels"]:
    for loop in kernel["loops"]:
        idle = "".join(f" {cause}={n}" for cause, n in loop["idle"].items() if n)
        print(
            f"{kernel['name']}: {loop['instructions']} instructions,"
            f" {loop['clocks']} clocks: mfma={loop['mfma_clocks']}{idle};"
            f" limit {loop['limiting_resource']}"
        )
