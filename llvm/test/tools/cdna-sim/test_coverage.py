"""Every opcode that LLVM's disassembler knows is modelled, or listed in the manual."""

import re
from fnmatch import fnmatch

import pytest
from cdna_suite.tools import SUITE
from harness import CHIPS, command, disassemble, from_assembly

# For each encoding: its fixed bits, and the place and the count of its opcodes.
ENCODINGS = [
    (0x80000000, 23, 96),  # SOP2
    (0xB0000000, 23, 29),  # SOPK
    (0xBE800000, 8, 64),  # SOP1
    (0xBF000000, 16, 32),  # SOPC
    (0xBF800000, 16, 32),  # SOPP
    (0xC0020000, 18, 256),  # SMEM
    (0xC0000000, 18, 64),
    (0x00000100, 25, 62),  # VOP2
    (0x7E000100, 9, 128),  # VOP1
    (0x7E000000, 9, 128),
    (0xD3804000, 16, 128),  # VOP3P. The next row replaces its MFMAs, which have abid:8.
    (0xD0000000, 16, 1024),  # VOP3 and VOP3P
    (0xD8000000, 17, 256),  # DS
    (0xD8010000, 17, 256),
    (0xDC000000, 18, 128),  # FLAT
    (0xDC004000, 18, 128),  # SCRATCH
    (0xDC008000, 18, 128),  # GLOBAL
    (0xE0000000, 18, 128),  # MUBUF
    (0xE8000000, 15, 16),  # MTBUF
]
# Unused operands must be zero, and some others must be vector registers.
SECOND_WORDS = [0, 0x100, 0x20100, 0x4020100, 0x18000100]
# Other tests run these, which cannot stand in a straight line with no set-up.
NOT_IN_LINE = re.compile(
    r"s_(branch|cbranch|.etpc|swappc|call|endpgm$|trap|[gs]etreg|set_gpr|movrel"
    r"|(buffer_)?load)"
)


def opcodes(chip):
    """One instruction for each mnemonic."""
    encodings = [
        (fixed | opcode << place, second)
        for fixed, place, count in ENCODINGS
        for opcode in range(count)
        for second in SECOND_WORDS
    ]
    return {
        re.sub("_e32|_e64", "", text.split()[0]): f".byte {encoding}"
        for text, encoding in disassemble(chip, encodings)
        if "/*" not in text
    }


def documented_gaps():
    """The patterns in the first column of the manual's table."""
    manual = (SUITE.parent / "docs/sim.md").read_text()
    table = manual.partition("### Instructions\n")[2].partition("\n#")[0]
    cells = re.findall(r"^\|(.*?)\|", table, re.MULTILINE)
    return re.findall("`(.*?)`", "".join(cells))


@pytest.mark.parametrize("chip", CHIPS)
def test_every_opcode_is_modelled_or_documented(chip, tmp_path):
    gaps = documented_gaps()
    lines = [
        text
        for name, text in opcodes(chip).items()
        if not NOT_IN_LINE.match(name) and not any(fnmatch(name, gap) for gap in gaps)
    ]
    assert len(lines) > 750
    # With no lane on, nothing needs an address. Some instructions turn lanes on.
    lines = [line for text in lines for line in ("s_mov_b64 exec, 0", text)]
    (tmp_path / "k").write_bytes(from_assembly(chip, lines))
    unchecked = "--no-check=waitcnt,wait-states,uninitialised"
    result = command(tmp_path / "k", "--grid=1", "--block=1", unchecked, "null", "null")
    assert (result.returncode, result.stderr) == (0, "")
