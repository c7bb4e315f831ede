"""What every part of the fork's tooling shares: paths, errors and subprocesses."""

import os
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class ForkError(Exception):
    """A failure whose message is complete enough to show to the user."""


def run_main(main: Callable[[], int | None]) -> None:
    try:
        sys.exit(main())
    except (ForkError, OSError) as error:
        sys.exit(f"error: {error}")


def jobs() -> int:
    return int(os.environ.get("CDNA_JOBS") or len(os.sched_getaffinity(0)))


def build_dir() -> Path:
    return Path(os.environ.get("CDNA_BUILD_DIR") or ROOT / "build").resolve()


def run(
    *command: str | Path,
    cwd: Path | None = None,
    stdin: str | None = None,
    env: Mapping[str, str] | None = None,
) -> str:
    """Returns the command's output, with line ends and stray bytes preserved."""
    result = subprocess.run(
        command,
        cwd=cwd,
        input=(stdin or "").encode(errors="surrogateescape"),
        env=env,
        capture_output=True,
        check=False,
    )
    if result.returncode != 0:
        detail = (result.stderr or result.stdout).decode(errors="replace").strip()
        raise ForkError(detail or f"{command[0]} exited with {result.returncode}")
    return result.stdout.decode(errors="surrogateescape")


def git(
    tree: Path, *args: str | Path, stdin: str | None = None, index: Path | None = None
) -> str:
    """Runs git free of the user's settings and of any enclosing repository.

    Author and date are fixed, so equal contents always give equal commits.
    """
    env = {k: v for k, v in os.environ.items() if not k.startswith("GIT_")}
    env.update(
        GIT_CONFIG_GLOBAL=os.devnull,
        GIT_CONFIG_NOSYSTEM="1",
        GIT_CEILING_DIRECTORIES=str(tree.resolve().parent),
    )
    for role in ("AUTHOR", "COMMITTER"):
        env[f"GIT_{role}_NAME"] = "cdna-llvm"
        env[f"GIT_{role}_EMAIL"] = "cdna-llvm@invalid"
        env[f"GIT_{role}_DATE"] = "2000-01-01T00:00:00Z"
    if index:
        env["GIT_INDEX_FILE"] = str(index)
    return run("git", "-c", "gc.auto=0", *args, cwd=tree, stdin=stdin, env=env)


def read_exactly(path: Path) -> str:
    return path.read_bytes().decode(errors="surrogateescape")


def write_if_changed(path: Path, text: str) -> None:
    """Replaces the file in one step, and leaves an equal one's timestamp alone."""
    data = text.encode(errors="surrogateescape")
    if path.exists() and path.read_bytes() == data:
        return
    partial = path.with_name(path.name + ".partial")
    partial.parent.mkdir(parents=True, exist_ok=True)
    partial.write_bytes(data)
    if path.exists():
        partial.chmod(path.stat().st_mode)
    partial.replace(path)
