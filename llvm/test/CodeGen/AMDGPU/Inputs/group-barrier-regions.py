"""Prints functions with random instructions and sched_group_barrier pipelines.

Usage: group-barrier-regions.py SEED FUNCTIONS STEPS
"""

import random
import sys

seed, functions, steps = map(int, sys.argv[1:])
rng = random.Random(seed)
MASKS = [0x1, 0x2, 0x4, 0x8, 0x8, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x10A]
VECTOR = "<4 x float>"


def step(name, values):
    value, other = rng.choice(values[-6:]), rng.choice(values)
    space = rng.choice([1, 3])
    pointer = f"ptr addrspace({space})"
    address = f"{name}.p = getelementptr {VECTOR}, {pointer} %p{space}, i32 "
    address += str(rng.randrange(32))
    kind = rng.choice(["load", "load", "store", "valu", "mfma", "mfma"])
    if kind == "store":
        return [address, f"store {VECTOR} {value}, {pointer} {name}.p"]
    values.append(name)
    if kind == "load":
        return [address, f"{name} = load {VECTOR}, {pointer} {name}.p"]
    if kind == "valu":
        return [f"{name} = fmul {VECTOR} {value}, {other}"]
    return [
        f"{name}.a = extractelement {VECTOR} {other}, i32 0",
        f"{name} = call {VECTOR} @llvm.amdgcn.mfma.f32.16x16x4f32(float {name}.a, "
        f"float {name}.a, {VECTOR} {value}, i32 0, i32 0, i32 0)",
    ]


def barrier(sync_ids):
    return (
        f"call void @llvm.amdgcn.sched.group.barrier(i32 {rng.choice(MASKS)}, "
        f"i32 {rng.randint(1, 4)}, i32 {rng.randrange(sync_ids)})"
    )


for function in range(functions):
    values, lines = ["%x"], []
    sync_ids = rng.choice([1, 1, 2])
    for i in range(steps):
        lines += step(f"%v{i}", values)
        if rng.random() < 0.3 and i > 8:
            lines.append(barrier(sync_ids))
    lines += [barrier(sync_ids) for _ in range(rng.randrange(steps // 2))]
    if rng.random() < 0.2:
        lines = [line for line in lines if "barrier" not in line]
        lines.insert(0, "call void @llvm.amdgcn.iglp.opt(i32 0)")
    lines += [f"store volatile {VECTOR} {v}, ptr addrspace(1) %p1" for v in values[-4:]]
    print(
        f"define void @f{function}(ptr addrspace(1) noalias %p1, "
        f"ptr addrspace(3) noalias %p3, {VECTOR} %x) {{"
    )
    print(*lines, "ret void", "}", sep="\n")
