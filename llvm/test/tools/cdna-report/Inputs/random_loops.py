"""What must hold of any loop's report, on seeded random loops."""

import json
import random
import re
import subprocess
import sys

REPORT, MCA, *CPUS = sys.argv[1:]
MFMA = "v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]"
MENU = [
    *[MFMA, "v_mfma_f32_16x16x16f16 a[16:19], v[0:1], v[2:3], a[16:19]"] * 3,
    "v_add_f32 v4, v5, v6",
    "v_add_co_u32 v4, vcc, v5, v6",
    "v_exp_f32 v7, v5",
    "v_pk_mul_f32 v[8:9], v[10:11], v[10:11]",
    "v_accvgpr_read_b32 v12, a40",
    "ds_read_b128 v[16:19], v5",
    "ds_write_b64 v5, v[10:11]",
    "global_load_dwordx4 v[20:23], v[10:11], off",
    "scratch_load_dword v24, off, s2",
    "s_waitcnt lgkmcnt({n})",
    "s_waitcnt vmcnt({n})",
    "s_nop {n}",
    "s_barrier",
    "s_add_u32 s0, s0, 1",
]
DESCRIPTOR = """s_endpgm
.rodata
.amdhsa_kernel kernel
.amdhsa_next_free_vgpr 96
.amdhsa_next_free_sgpr 8
.amdhsa_accum_offset 32
.end_amdhsa_kernel
"""
ITERATIONS = 50


def run(command, text):
    return subprocess.check_output(command, input=text, text=True)


def reports(bodies, cpu, *options):
    """The loops of the page's data, which has all stalls and the timeline."""
    code = "".join(f"L{n}:\n{body}\n" for n, body in enumerate(bodies))
    command = [REPORT, "-", f"--mcpu={cpu}", "--html=-", *options]
    page = run(command, "kernel:\n" + code + DESCRIPTOR)
    [kernel] = json.loads(re.search('json">(.*?)</script>', page, re.DOTALL)[1])[
        "kernels"
    ]
    assert len(kernel["loops"]) == len(bodies)
    return kernel


def check_sums(kernel):
    for loop in kernel["loops"]:
        idle = loop["clocks"] - loop["mfma_clocks"]
        assert min(loop["idle"].values()) >= 0 and sum(loop["idle"].values()) == idle
        stalls = [stall["clocks"] for stall in loop["stalls"]]
        assert stalls == sorted(stalls, reverse=True)
        assert abs(sum(stalls) - idle) <= 0.05 * len(stalls) + 1e-6
        # In the timeline the matrix unit is at work or stalled, never both or neither.
        work = [span for span in loop["work"] if kernel["code"][span[0]][3] == "matrix"]
        clock = 0
        for _, begin, end, _ in sorted(work + loop["gaps"], key=lambda span: span[1]):
            assert begin == clock, (loop["label"], begin, clock)
            clock = end
        assert clock == loop["timeline_clocks"] > 0


def check_mca(bodies, cpu, kernel):
    regions = "".join(f"; LLVM-MCA-BEGIN\n{body}\n; LLVM-MCA-END\n" for body in bodies)
    code = "".join(f"L{n}:\n" for n in range(len(bodies))) + regions
    command = [
        MCA,
        "-mtriple=amdgcn",
        f"-mcpu={cpu}",
        f"-iterations={ITERATIONS}",
    ]
    found = json.loads(
        run([*command, "-json", "-all-views=false", "-summary-view"], code)
    )
    for region, loop in zip(found["CodeRegions"], kernel["loops"], strict=True):
        clocks = 4 * region["SummaryView"]["TotalCycles"] / ITERATIONS
        assert abs(clocks / loop["clocks"] - 1) < 0.1, (
            loop["label"],
            clocks,
            loop["clocks"],
        )


rng = random.Random(1)
for cpu in CPUS:
    bodies = []
    for number in range(20):
        lines = [MFMA, *rng.choices(rng.sample(MENU, 10), k=rng.randint(10, 80))]
        lines = [line.format(n=rng.randrange(8)) for line in lines]
        bodies.append("\n".join([*lines, f"s_cbranch_scc1 L{number}"]))
    whole_lds = f"--lds={(160 if cpu == 'gfx950' else 64) * 1024}"
    alone = reports(bodies, cpu, whole_lds)
    assert alone["waves"] == 1
    check_sums(alone)
    check_mca(bodies, cpu, alone)
    check_sums(reports(bodies, cpu, whole_lds, "--block=512"))
    check_sums(reports(bodies, cpu))
