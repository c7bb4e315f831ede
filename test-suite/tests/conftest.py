import subprocess

import pytest
from cdna_suite.tools import BUILD, SUITE, Compiler, Simulator


@pytest.fixture(scope="session")
def compiler():
    return Compiler(BUILD / "bin/llc")


@pytest.fixture(scope="session")
def simulator():
    return Simulator(BUILD / "bin/cdna-sim")


@pytest.fixture(scope="session")
def run():
    def run(*arguments):
        return subprocess.run(
            [SUITE / "run", *arguments], capture_output=True, text=True
        )

    return run
