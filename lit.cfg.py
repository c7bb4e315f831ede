# One lit suite for every test folder. Run it through build/bin/llvm-lit.

import os
import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent / "utils/test"))
from lit_paths import ShTest, plain

if "build" not in lit_config.params:
    lit_config.fatal("run the tests with utils/check or build/bin/llvm-lit")
root = Path(plain(Path(__file__).resolve().parent))
build = Path(plain(lit_config.params["build"]))

config.name = "cdna-llvm"
config.test_format = ShTest(execute_external=False)
config.suffixes = {".c", ".cpp", ".hip", ".ll", ".mir", ".mlir", ".s", ".test"}
config.excludes = {"Inputs"}
config.test_source_root = str(root)
config.test_exec_root = str(build / "test-output")
config.available_features.add("amdgpu-registered-target")

folders = [build / "bin", build / "venv/bin", config.environment["PATH"]]
if "tools" in lit_config.params:
    # Such as a full tree's bin, whose llc has assertions.
    folders.insert(0, Path(lit_config.params["tools"]).resolve())
config.environment["PATH"] = os.pathsep.join(map(str, folders))
config.environment["CDNA_BUILD_DIR"] = str(build)
config.environment["CDNA_CACHE_DIR"] = lit_config.params["cache"]
# lit empties the environment, but the clients' tests download packages.
for name, value in os.environ.items():
    if re.fullmatch(r"PIP_\w+|\w+_(PROXY|proxy|CA_BUNDLE)|SSL_CERT_\w+", name):
        config.environment[name] = value
config.substitutions += [
    ("%{root}", str(root)),
    ("%{build}", str(build)),
    ("%{stock}", lit_config.params["stock"]),
    ("%python", str(build / "venv/bin/python")),
]
