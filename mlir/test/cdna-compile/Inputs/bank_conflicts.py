"""Counts the LDS accesses with bank conflicts in the IR after cdna-address-lds.

    bank_conflicts.py BANKS < kernel.mlir

The phases are those of AMD's kernel optimisation guide.
"""

import operator
import re
import sys

import numpy as np

ARITHMETIC = {
    "addi": operator.add,
    "muli": operator.mul,
    "divui": operator.floordiv,
    "remui": operator.mod,
    "xori": operator.xor,
}
# Of a 16-byte read, by groups of four lanes, in each half of the wave.
QUADS = {32: [(0, 5), (1, 4), (2, 7), (3, 6)], 64: [(0, 3, 5, 6), (1, 2, 4, 7)]}


def phases(is_read, size, banks):
    if is_read and size == 16 and banks in QUADS:
        return [
            [half + 4 * quad + lane for quad in quads for lane in range(4)]
            for half in (0, 32)
            for quads in QUADS[banks]
        ]
    return np.arange(64).reshape(-1, 4 * max(banks, 32) // max(size, 4))


def has_conflict(addresses, is_read, size, banks):
    banks = banks if is_read else min(banks, 32)
    for lanes in phases(is_read, size, banks):
        words = {(a + i) // 4 for a in addresses[lanes] for i in range(size)}
        if len({word % banks for word in words}) != len(words):
            return True
    return False


def main():
    text = sys.stdin.read()
    threads = int(re.search(r"known_block_size = array<i32: (\d+)", text)[1])
    values = {}
    conflicts = []
    for line in text.splitlines():
        if m := re.search(r"(%\w+) = gpu.thread_id", line):
            values[m[1]] = np.arange(threads)
        elif m := re.search(r"(%\w+) = arith.constant (\d+) : index", line):
            values[m[1]] = int(m[2])
        elif m := re.search(r"(%\w+) = arith.(\w+) (%\w+), (%\w+) : index", line):
            if m[2] in ARITHMETIC and m[3] in values and m[4] in values:
                values[m[1]] = ARITHMETIC[m[2]](values[m[3]], values[m[4]])
        elif m := re.search(r"vector.(load|store) .*\[(%\w+)\].*<(\d+)x\D+(\d+)", line):
            element = int(m[4]) // 8
            waves = (values[m[2]] * element).reshape(-1, 64)
            access = m[1] == "load", int(m[3]) * element, int(sys.argv[1])
            conflicts.append(any(has_conflict(wave, *access) for wave in waves))
    print(f"{len(conflicts)} accesses, {sum(conflicts)} with conflicts")


if __name__ == "__main__":
    main()
