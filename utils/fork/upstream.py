"""Debian's LLVM: the installed binaries, and the source they were built from.

Everything here depends only on the package version, so it lives in a cache
that clones may share. An entry is made under a lock and renamed into place.
"""

import fcntl
import filecmp
import os
import re
import shutil
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from .base import ROOT, ForkError, build_dir, git, run

VERSION = (ROOT / "llvm/patches/upstream-version").read_text().strip()
MAJOR = VERSION.split(".")[0]
PREFIX = Path(f"/usr/lib/llvm-{MAJOR}")

# The packages whose binaries are linked with ours, or load our library.
PACKAGES = [
    f"llvm-{MAJOR}-dev",
    f"llvm-{MAJOR}",
    f"libpolly-{MAJOR}-dev",
    f"clang-{MAJOR}",
    f"lld-{MAJOR}",
    f"mlir-{MAJOR}-tools",
]
# The folders that patches may name, and those that are only read.
EDITABLE = ["llvm/include", "llvm/lib", "llvm/utils"]
TESTS = "llvm/test/CodeGen/AMDGPU"


@cache
def package_version() -> str:
    """Returns the one Debian version of the installed packages."""
    listing = run("dpkg-query", "-W", "-f", "${Package} ${Version}\n", *PACKAGES)
    versions = {line.partition(" ")[2] for line in listing.splitlines()}
    version = versions.pop().split(":")[-1]
    if versions or not version.startswith(VERSION + "-"):
        raise ForkError(
            f"the fork needs Debian's LLVM {VERSION}, with every package at one "
            f"version, but these are installed:\n{listing}"
        )
    return version


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """Returns a cache entry, which `make` creates at a given path if it is new."""
    root = Path(os.environ.get("CDNA_CACHE_DIR") or build_dir() / "cache").resolve()
    entry = root / package_version().replace("~", "-") / name
    if entry.exists():
        return entry
    entry.parent.mkdir(parents=True, exist_ok=True)
    with open(f"{entry}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not entry.exists():
            partial = Path(f"{entry}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            make(partial)
            partial.rename(entry)
    return entry


def _source_entries(package: str) -> str:
    """Returns `deb-src` lines for the repositories that offer the package."""
    # A row is: package | version | URI suite/component architecture Packages
    rows = re.findall(
        r"\| (\S+) (\S+)/(\S+) \S+ Packages$",
        run("apt-cache", "madison", package),
        re.MULTILINE,
    )
    if not rows:
        raise ForkError(f"no apt repository offers {package}; run `apt-get update`")
    return "".join(f"deb-src {' '.join(row)}\n" for row in sorted(set(rows)))


def _download(folder: Path) -> None:
    """Uses a private apt state, so the machine's own sources need no deb-src."""
    package = f"llvm-toolchain-{MAJOR}"
    print(f"Downloading the source package {package}", file=sys.stderr, flush=True)
    state = folder / "apt"
    (state / "lists/partial").mkdir(parents=True)
    (state / "sources.list").write_text(_source_entries(PACKAGES[0]))
    apt = [
        "apt-get",
        f"-oDir::Etc::SourceList={state}/sources.list",
        f"-oDir::Etc::SourceParts={os.devnull}",
        f"-oDir::State::Lists={state}/lists",
        f"-oDir::Cache={state}",
        "-oAcquire::Retries=3",
    ]
    run(*apt, "update")
    full_version = run("dpkg-query", "-W", "-f", "${source:Version}", PACKAGES[0])
    try:
        run(*apt, "source", "--download-only", f"{package}={full_version}", cwd=folder)
    except ForkError as error:
        raise ForkError(
            f"cannot download the source of the installed {package} {full_version}; "
            f"if Debian has replaced that version, upgrade the packages\n{error}"
        ) from error
    shutil.rmtree(state)


def _extract(tree: Path, folders: list[str]) -> None:
    archive = next(cached("download", _download).glob("*.orig.tar.xz"))
    print(f"Unpacking {archive.name}", file=sys.stderr, flush=True)
    tree.mkdir(parents=True)
    run(
        "tar",
        "--extract",
        f"--file={archive}",
        "--use-compress-program=xz -T0",
        "--no-same-owner",
        "--strip-components=1",
        "--wildcards",
        "--no-wildcards-match-slash",
        *(f"*/{folder}" for folder in folders),
        cwd=tree,
    )


def _unpack(tree: Path) -> None:
    _extract(tree, [*EDITABLE, TESTS])
    run("tar", "-xf", next(cached("download", _download).glob("*.debian.*")), cwd=tree)
    git(tree, "init", "--quiet")
    patches = tree / "debian/patches"
    wanted = [f"--include={folder}/*" for folder in EDITABLE]
    for name in read_series(patches / "series"):
        text = (patches / name).read_text(errors="surrogateescape")
        if any(f"/{folder}/" in text for folder in EDITABLE):
            git(tree, "apply", "--whitespace=nowarn", *wanted, patches / name)
    git(tree, "-c", "core.looseCompression=1", "add", "--force", *EDITABLE)
    git(tree, "commit", "--quiet", "-m", f"Debian's LLVM {package_version()}")


def read_series(path: Path) -> list[str]:
    """Reads a quilt-style list: one patch a line, and `#` comments."""
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    return [name for line in lines if (name := line.partition("#")[0].strip())]


def source() -> Path:
    """Returns a git repository whose one commit is the source that Debian built."""
    return cached("source", _unpack)


def check_headers(tree: Path) -> None:
    """Refuses a source whose public headers are not the installed ones."""
    headers = tree / "llvm/include"
    for header in headers.rglob("*"):
        installed = PREFIX / "include" / header.relative_to(headers)
        if installed.is_file() and not filecmp.cmp(header, installed, shallow=False):
            raise ForkError(
                f"the source does not match the installed binaries: {header} "
                f"differs from {installed}. Delete {tree}, or reinstall {PACKAGES[0]}."
            )


def table_recipes() -> dict[str, list[str]]:
    """Maps each of the target's generated files to its llvm-tblgen arguments."""
    target = source() / "llvm/lib/Target/AMDGPU"
    recipes = {}
    definitions = ""
    for new_definitions, call in re.findall(
        r"set\(LLVM_TARGET_DEFINITIONS (\S+)\)|tablegen\(LLVM ([^)]*)\)",
        (target / "CMakeLists.txt").read_text(),
    ):
        definitions = new_definitions or definitions
        if call:
            name, *options = call.replace('"', "").split()
            recipes[name] = [
                *options,
                f"-I{target}",
                f"-I{PREFIX}/include",
                str(target / definitions),
            ]
    return recipes


def table(name: str) -> Path:
    """Returns a folder with the generated file, and the parts that it includes."""

    def generate(folder: Path) -> None:
        folder.mkdir()
        run(PREFIX / "bin/llvm-tblgen", *table_recipes()[name], "-o", name, cwd=folder)

    return cached(f"tables/{Path(name).stem}", generate)
