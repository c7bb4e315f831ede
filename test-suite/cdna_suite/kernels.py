"""Real kernels: NAME.CPU.ll, with its launch description NAME.CPU.json beside it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from .tools import SUITE, Failure, Kind

FOLDER = SUITE / "kernels"
REQUIRED = ("symbol", "block", "dynamic_lds_bytes", "args", "constants")


@dataclass(frozen=True)
class Kernel:
    path: Path

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def cpu(self) -> str:
        return self.name.rpartition(".")[2]

    @cached_property
    def source(self) -> str:
        return self.path.read_text(encoding="utf-8-sig")

    @cached_property
    def description(self) -> Any:
        file = self.path.with_suffix(".json")
        try:
            description = json.loads(file.read_bytes())
            missing = [key for key in REQUIRED if key not in description]
        except (OSError, TypeError, ValueError) as error:
            raise Failure(Kind.LAUNCH, f"cannot read {file}: {error}") from error
        if missing:
            raise Failure(Kind.LAUNCH, f"{file} lacks {', '.join(missing)}")
        return description


def find(folders: Sequence[Path] = (FOLDER,), only: str = "") -> list[Kernel]:
    """The kernels below the folders whose name contains `only`."""
    paths = [path for folder in folders for path in sorted(folder.rglob("*.gfx*.ll"))]
    return [Kernel(path) for path in paths if only in path.stem]
