"""Applies the fork to a whole llvm-project tree, on any system.

The tree keeps a record of what was done to it, so applying again moves it to the
present fork and touches only the files whose contents change.
"""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from . import upstream
from .base import ROOT, ForkError, git, read_exactly, write_if_changed
from .series import read_patches

OUR_FOLDERS = ["llvm/include", "llvm/lib", "llvm/test"]
# A test that uses any of these needs this repository's own build.
OWN_BUILD = re.compile(
    r"(RUN|DEFINE):.*"
    r"(%\{(root|build|stock)\}|\b(cdna-(sim|report|compile)|clang|lld)\s)"
)


def _check_version(tree: Path) -> None:
    path = tree / "cmake/Modules/LLVMVersion.cmake"
    if not path.is_file():
        raise ForkError(f"{tree} is not the top folder of llvm-project")
    parts = re.findall(r"set\(LLVM_VERSION_\w+ (\d+)\)", path.read_text())
    if ".".join(parts) != upstream.VERSION:
        raise ForkError(f"{tree} is LLVM {'.'.join(parts)}, not {upstream.VERSION}")


def _files_under(top: Path, folders: list[str]) -> set[str]:
    return {
        str(path.relative_to(top))
        for folder in folders
        for path in (top / folder).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def _patched_files(tree: Path, originals: Path, series: Path) -> dict[str, str]:
    """Returns the contents of each file that is patched now, or once was."""
    patches = read_patches(series)
    saved = _files_under(originals, ["."])
    names = saved.union(*(patch.files() for patch in patches))
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        for name in names:
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy((originals if name in saved else tree) / name, scratch / name)
        for patch in patches:
            try:
                git(scratch, "apply", "--allow-empty", stdin=patch.diff)
            except ForkError as error:
                raise ForkError(
                    f"{patch.name} does not apply to {tree}:\n{error}"
                ) from error
        return {name: read_exactly(scratch / name) for name in names}


def apply(tree: Path, series: Path) -> str:
    """Returns a summary. Nothing is written unless everything applies."""
    _check_version(tree)
    originals, listing = tree / ".cdna-llvm/originals", tree / ".cdna-llvm/added"
    patched = _patched_files(tree, originals, series)
    added = {
        name: text
        for name in _files_under(ROOT, OUR_FOLDERS)
        if not OWN_BUILD.search(text := read_exactly(ROOT / name))
    }
    added_before = set(listing.read_text().splitlines() if listing.exists() else [])
    for name in sorted(added.keys() - added_before):
        if (tree / name).exists():
            raise ForkError(f"our {name} would overwrite a file in {tree}")

    for name in patched:
        if not (originals / name).exists():
            write_if_changed(originals / name, read_exactly(tree / name))
    for name in added_before - added.keys():
        (tree / name).unlink(missing_ok=True)
    write_if_changed(listing, "".join(f"{name}\n" for name in sorted(added)))
    for name, text in (patched | added).items():
        write_if_changed(tree / name, text)
    return f"Patched {len(patched)} files and added {len(added)} in {tree}"
