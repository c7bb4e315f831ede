# Copied to build/unittests, where the GoogleTest programs are.

import lit.formats

config.name = "cdna-llvm-unit"
config.test_format = lit.formats.GoogleTest(".", "Tests")
config.test_exec_root = config.test_source_root = __file__.rpartition("/")[0]
