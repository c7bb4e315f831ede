"""lit puts paths into RUN lines unquoted, so it gets links in place of awkward ones."""

import atexit
import os
import shlex
import shutil
import tempfile

import lit.formats


def plain(path):
    """The folder, or a link to it whose name needs no quotes."""
    path = str(path)
    if shlex.quote(path) == path:
        return path
    folder = tempfile.mkdtemp(prefix="cdna-lit-")
    atexit.register(shutil.rmtree, folder)
    link = os.path.join(folder, "link")
    os.symlink(path, link)
    return link


class ShTest(lit.formats.ShTest):
    def execute(self, test, lit_config):
        # lit has resolved the links.
        test.suite.source_root = test.config.test_source_root
        test.suite.exec_root = test.config.test_exec_root
        return super().execute(test, lit_config)
