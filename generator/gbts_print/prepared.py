"""The bundled YAML and art, as they were read when the package was built, which is ten times as quick."""

import pickle
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

import yaml

from gbts_print.folders import COMPILED

T = TypeVar("T")


def prepared(file: Path, read: Callable[[Path], T]) -> T:
    """For bundled files alone. One that has changed since, or whose reader has, is read afresh."""
    copy = _copy_of(file)
    return cast(T, pickle.loads(copy.read_bytes())) if copy.is_file() else read(file)


def prepare(file: Path, read: Callable[[Path], object]) -> None:
    _copy_of(file).write_bytes(pickle.dumps(read(file)))


def read_yaml(file: Path) -> Any:
    return yaml.load(file.read_bytes(), yaml.CBaseLoader)


def _copy_of(file: Path) -> Path:
    readers = fingerprint("assets/svg/*.py", "document/art.py")
    return COMPILED / f"{file.name}-{crc32(file.read_bytes(), readers):08x}"


@cache
def fingerprint(*patterns: str) -> int:
    """Of these modules of ours. In a checkout they can change after a copy was made."""
    code = sorted(file for pattern in patterns for file in Path(__file__).parent.glob(pattern))
    return crc32(b"".join(file.read_bytes() for file in code))
