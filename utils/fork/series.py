"""The patch series, and the work tree that it is applied to.

The work tree is a git repository: Debian's source, then one commit a patch.
Commits are put together in a scratch index and checked out in one step, so git
touches only the files whose contents change, and keeps unsaved edits.
"""

import os
import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from . import upstream
from .base import ForkError, git, write_if_changed

SEPARATOR = "\n---\n"


@dataclass
class Patch:
    name: str
    message: str
    diff: str

    def files(self) -> set[str]:
        return set(re.findall(r"^diff --git a/(\S+) ", self.diff, re.MULTILINE))


def read_patches(folder: Path) -> list[Patch]:
    patches = []
    for name in upstream.read_series(folder / "series"):
        path = folder / name
        if not path.is_file():
            raise ForkError(f"{folder / 'series'} lists {name}, which does not exist")
        text = path.read_text(encoding="utf-8-sig", errors="surrogateescape")
        message, separator, diff = text.partition(SEPARATOR)
        if not separator or not message.strip():
            raise ForkError(f"{path} must say why it exists, above a line `---`")
        patches.append(Patch(name, message.strip(), diff))
    unlisted = {path.name for path in folder.glob("*.patch")}
    unlisted -= {patch.name for patch in patches}
    if unlisted:
        raise ForkError(f"{folder / 'series'} does not list {min(unlisted)}")
    return patches


class WorkTree:
    def __init__(self, path: Path, patches: Path) -> None:
        self.path = path
        self.patches = patches
        self.source = upstream.source()
        self.base = git(self.source, "rev-parse", "HEAD").strip()

    def git(
        self, *args: str | Path, stdin: str | None = None, index: Path | None = None
    ) -> str:
        return git(self.path, *args, stdin=stdin, index=index)

    def sync(self) -> None:
        """Brings the tree up to the series."""
        if not (self.path / ".git/index").exists():
            shutil.rmtree(self.path, ignore_errors=True)
            self.path.mkdir(parents=True)
            self.git("init", "--quiet")
        # Earlier sources stay listed, so that git can step from them to this one.
        alternates = self.path / ".git/objects/info/alternates"
        known = alternates.read_text().splitlines() if alternates.exists() else []
        stores = {*filter(os.path.isdir, known), f"{self.source}/.git/objects"}
        write_if_changed(alternates, "\n".join(sorted(stores)) + "\n")
        tip = self._commit(read_patches(self.patches))[-1]
        try:
            self.git("checkout", "--quiet", "--detach", tip)
        except ForkError as error:
            raise ForkError(
                f"the series has changed in files that have unsaved edits in "
                f"{self.path}. Run `git stash` there, `utils/patches edit` here, then "
                f"`git stash pop` there.\n{error}"
            ) from error

    def changed_files(self, since: str | None = None) -> list[str]:
        """Lists what differs from Debian's source, unsaved edits included."""
        return self.git("diff", "--name-only", since or self.base).splitlines()

    def save(self, name: str, message: str | None, files: list[str]) -> list[str]:
        """Moves unsaved edits into a new or old patch; returns the files written."""
        self.sync()
        edits = self.git("diff", "HEAD", "--", *files)
        patches = read_patches(self.patches)
        names = [patch.name for patch in patches]
        if not edits and not (message and name in names):
            raise ForkError(f"there are no unsaved edits in {self.path}")
        if name not in names:
            if not message:
                raise ForkError(f"{name} is new: say why it exists, with -m")
            names.append(name)
            patches.append(Patch(name, message, ""))
        position = names.index(name)
        patches[position].message = (message or patches[position].message).strip()

        # git's own diffs name their blobs, which lets it merge them in a new order.
        old = self._commit(patches)
        for patch, parent, commit in zip(patches, old, old[1:]):
            patch.diff = self.git("diff", parent, commit)
        edit = Patch("the unsaved edit", "edit", edits)
        patches.insert(position + 1, edit)
        new = self._commit(patches, "--3way")
        del patches[position + 1], new[position + 1]

        written = []
        for i in range(position, len(patches)):
            patch = patches[i]
            if i > position and not patch.files() & edit.files():
                continue
            diff = self.git("diff", new[i], new[i + 1])
            diff = re.sub(r"^index \w+\.\.\w+.*\n", "", diff, flags=re.MULTILINE)
            write_if_changed(
                self.patches / patch.name, patch.message + SEPARATOR + diff
            )
            written.append(patch.name)
        series = self.patches / "series"
        if name not in upstream.read_series(series):
            listed = series.read_text().splitlines()
            write_if_changed(series, "\n".join([*listed, name]) + "\n")
        self.git("reset", "--quiet", self._commit(read_patches(self.patches))[-1])
        return written

    def _commit(self, patches: list[Patch], *options: str) -> list[str]:
        """Returns Debian's commit, then one for each patch."""
        commits = [self.base]
        with tempfile.TemporaryDirectory() as scratch:
            index = Path(scratch) / "index"
            self.git("read-tree", self.base, index=index)
            for patch in patches:
                apply = ["apply", "--cached", "--allow-empty", *options]
                try:
                    self.git(*apply, stdin=patch.diff, index=index)
                except ForkError as error:
                    raise ForkError(
                        f"{patch.name} does not apply at its place in "
                        f"{self.patches / 'series'}:\n{error}"
                    ) from error
                tree = self.git("write-tree", index=index).strip()
                commit = self.git(
                    "commit-tree", tree, "-p", commits[-1], stdin=patch.message
                )
                commits.append(commit.strip())
        return commits
