"""Compares the passes of every MFMA of a chip with those in stock LLVM's tables."""

import json
import re
import subprocess
import sys

stock, cpu = sys.argv[1:]
TARGET = ["-triple=amdgcn-amd-amdhsa", f"-mcpu={cpu}"]


def run(command, text):
    result = subprocess.run(
        command, input=text, capture_output=True, text=True, check=False
    )
    return result.stdout


# Every opcode of the VOP3P encoding, with AGPRs as C and D, or a VGPR as the index.
words = "".join(
    f"[0x00,0x80,{opcode:#x},0xd3,0x00,0x01,0x02,0x04]\n"
    for opcode in range(0x80, 0x100)
)
listing = run([f"{stock}/llvm-mc", *TARGET, "-disassemble"], words)
# Stock llvm-mca cannot tell the formats of these apart.
mfmas = [
    m
    for m in re.findall(r"v_s?mfmac?_.*", listing)
    if not re.search("f8f6f4|ld_scale", m)
]

mca = [f"{stock}/llvm-mca", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={cpu}", "-json"]
region = json.loads(run([*mca, "-iterations=1"], "\n".join(mfmas)))["CodeRegions"][0]
expected = [
    4 * i["RThroughput"] for i in region["InstructionInfoView"]["InstructionList"]
]

code = "".join(f"L{n}: {m}\ns_cbranch_scc1 L{n}\n" for n, m in enumerate(mfmas))
report = json.loads(run(["cdna-report", "-", "--json", f"--mcpu={cpu}"], code))
for mfma, clocks, loop in zip(
    mfmas, expected, report["kernels"][0]["loops"], strict=True
):
    assert loop["mfma_clocks"] == clocks, (mfma, clocks, loop["mfma_clocks"])
print(len(mfmas), "agree")
