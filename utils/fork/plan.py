"""Decides which of Debian's objects are stale, and which tables their rebuild needs.

An object is stale if its source, or a private header that the source reaches,
differs from Debian's. Includes are followed as text, without regard to `#if`,
which can only rebuild too much. What cannot be rebuilt is refused.
"""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from . import upstream
from .base import ROOT, ForkError, run
from .series import WorkTree

TARGET = "llvm/lib/Target/AMDGPU"


@dataclass
class Plan:
    # Upstream sources to recompile, by the archive that holds their old objects.
    replaced: dict[str, list[Path]]
    tables: list[str]


class Includes:
    """The private include graph of the work tree and our own files."""

    def __init__(self, tree: Path) -> None:
        self.folders = [tree / TARGET, ROOT / TARGET]
        self.direct = cache(self._direct)

    def _direct(self, file: Path) -> list[Path]:
        """A name that is no private file stands for itself, as a relative path."""
        found = []
        text = file.read_text(errors="replace")
        for name in re.findall(r'^\s*#\s*include "(.+?)"', text, re.MULTILINE):
            places = (folder / name for folder in [file.parent, *self.folders])
            path = next((place for place in places if place.is_file()), name)
            found.append(Path(os.path.normpath(path)))
        return found

    def reach(self, files: Iterable[Path]) -> set[Path]:
        seen = set(files)
        work = list(seen)
        while work:
            file = work.pop()
            if file.is_absolute():
                new = set(self.direct(file)) - seen
                seen |= new
                work += new
        return seen


def _refuse_unbuildable(name: str) -> None:
    if name.startswith("llvm/include/"):
        raise ForkError(
            f"{name} is a public header. Changing it would make Debian's prebuilt "
            "tools and objects stale; put the hook in a .cpp file or a private header."
        )
    if name.endswith(".td"):
        raise ForkError(
            f"{name} feeds generated tables. Changing it would make Debian's "
            "prebuilt objects stale; put the hook in a .cpp file."
        )
    if name.startswith("llvm/lib/Target/") and not name.startswith(TARGET + "/"):
        raise ForkError(f"{name} belongs to a target that the fork does not rebuild")


def _archive(source: Path) -> str:
    """Returns the name of the static library that holds the source's object."""
    lists = next(p for f in source.parents if (p := f / "CMakeLists.txt").exists())
    library = re.search(
        r"add_llvm_(?:component_library\(LLVM|target\()(\w+)", lists.read_text()
    )
    if library:
        archive = upstream.PREFIX / f"lib/libLLVM{library[1]}.a"
        members = run(upstream.PREFIX / "bin/llvm-ar", "t", archive).splitlines()
        if members.count(source.name + ".o") == 1:
            return archive.name
    raise ForkError(f"{source} has no single object in Debian's libraries to replace")


def make_plan(tree: WorkTree) -> Plan:
    names = tree.changed_files()
    for name in names:
        _refuse_unbuildable(name)
    changed = {tree.path / name for name in names if name.startswith("llvm/lib/")}
    stale = {file for file in changed if file.suffix == ".cpp"}
    includes = Includes(tree.path)
    for header in changed - stale:
        if header.name == "CMakeLists.txt":
            continue
        # A private header is visible only within its top-level component.
        target = tree.path / TARGET
        component = header.relative_to(tree.path).parts[:3]
        scope = target if target in header.parents else tree.path.joinpath(*component)
        stale |= {f for f in scope.rglob("*.cpp") if header in includes.reach([f])}

    replaced: dict[str, list[Path]] = {}
    for source in sorted(stale):
        if Path("llvm/Config/config.h") in includes.reach([source]):
            raise ForkError(
                f"{source} cannot be recompiled: it includes llvm/Config/config.h, "
                "which Debian does not ship"
            )
        replaced.setdefault(_archive(source), []).append(source)

    ours = [*(ROOT / "llvm/lib").rglob("*.cpp"), ROOT / "cmake/Precompiled.h"]
    reached = includes.reach([*stale, *ours])
    tables = [name for name in upstream.table_recipes() if Path(name) in reached]
    return Plan(replaced, tables)
