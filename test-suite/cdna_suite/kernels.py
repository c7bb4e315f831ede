"""Real kernels: NAME.CPU.ll, with its launch description NAME.CPU.json beside it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from .tools import SUITE, Failure, Kind

FOLDER = SUITE / "kernels"


def is_count(value: Any) -> bool:
    return isinstance(value, int) and value >= 0


def is_argument(value: Any) -> bool:
    return isinstance(value, dict) and all(
        isinstance(value.get(key), str) for key in ("name", "type")
    )


def is_constant(value: Any) -> bool:
    return not (isinstance(value, str) and value.strip().isdigit())


def list_of(test: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, list) and all(map(test, value))


REQUIRED: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "symbol": ("a string", lambda value: isinstance(value, str)),
    "block": ("a list of whole numbers", list_of(is_count)),
    "dynamic_lds_bytes": ("a whole number", is_count),
    "args": ("a list of objects with a name and a type", list_of(is_argument)),
    "constants": (
        "an object whose numbers have no quotes",
        lambda value: isinstance(value, dict) and all(map(is_constant, value.values())),
    ),
}


def number(text: str) -> float:
    """64.0 is the whole number 64."""
    value = float(text)
    return int(value) if value.is_integer() else value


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
            description = json.loads(file.read_bytes(), parse_float=number)
            missing = [key for key in REQUIRED if key not in description]
        except (OSError, TypeError, ValueError) as error:
            raise Failure(Kind.LAUNCH, f"cannot read {file}: {error}") from error
        if missing:
            raise Failure(Kind.LAUNCH, f"{file} lacks {', '.join(missing)}")
        for key, (expected, fits) in REQUIRED.items():
            if not fits(description[key]):
                raise Failure(Kind.LAUNCH, f"{file}: '{key}' must be {expected}")
        return description


def find(folders: Sequence[Path] = (FOLDER,), only: str = "") -> list[Kernel]:
    """The kernels below the folders whose name contains `only`."""
    paths = [path for folder in folders for path in sorted(folder.rglob("*.gfx*.ll"))]
    return [Kernel(path) for path in paths if only in path.stem]
