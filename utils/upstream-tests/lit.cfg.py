# Runs upstream's tests with a chosen llc. utils/check-upstream passes the parameters.

import os
import sys

sys.path.insert(0, os.path.join(os.path.dirname(__file__), "../test"))
from lit_paths import ShTest, plain

params = lit_config.params
config.name = "upstream"
config.test_format = ShTest(execute_external=False)
config.suffixes = {".ll", ".mir", ".test"}
config.test_source_root = plain(params["source"])
config.test_exec_root = params["output"]
config.targets = {"AMDGPU"}
config.available_features.update(
    ["amdgpu-registered-target", "system-linux", "object-emission"]
)
config.environment["PATH"] = params["path"] + os.pathsep + config.environment["PATH"]

word = r"(?<![\w./-]){}(?![\w.-])".format
config.substitutions += [
    (word("llc"), f"llc {params['options']}"),
    ("%python", "python3"),
]
if params["unchecked"]:
    # Every RUN line runs to its end, whatever it prints.
    config.substitutions.append((word("FileCheck"), "sh -c 'cat >/dev/null' --"))
