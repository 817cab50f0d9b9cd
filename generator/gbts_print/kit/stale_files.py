"""Saves a kit with a record of what it was made from, so that a later build can name the files that are out of date."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from gbts_print.kit.build import Kit
from gbts_print.kit.saving import checksum, save, saved
from gbts_print.theme.files import ThemeFiles

RECORD = ".built.json"
_READ_WHILE_BUILDING = ("templates", "text")
"""Another process may be the one to read these, and a new file in them changes the kit too."""
_LARGEST_READ = 1_000_000
"""A larger file is known by its size and date, since reading every photograph would slow each build."""


class BuiltFile(Struct, frozen=True):
    path: str
    piece: str
    checksum: str


class _Build(Struct, frozen=True):
    slug: str
    sources: dict[str, str]
    """The state of each file that it read or looked for, by its path from the theme's folder."""
    files: list[BuiltFile]


def save_kit(folder: Path, kit: Kit, files: ThemeFiles) -> list[BuiltFile]:
    """Gives the files that earlier builds made from another state of this theme. It changes none of them."""
    theme, written = files.folder.resolve(), {file.path: file.data for file in kit.files}
    builds = [
        _Build(build.slug, build.sources, left)
        for build in _recorded(folder)
        if (left := [file for file in build.files if file.path not in written and _is_untouched(folder, file)])
    ]
    stale = [
        file
        for build in builds
        if build.slug == kit.theme.slug and _states(theme, set(build.sources)) != build.sources
        for file in build.files
    ]
    used = {path.relative_to(theme).as_posix() for path in files.used if path.is_relative_to(theme)}
    built = [BuiltFile(file.path, file.piece, checksum(file.data)) for file in kit.files]
    builds.append(_Build(kit.theme.slug, _states(theme, used), built))
    save(folder, written | {RECORD: msgspec.json.encode(builds)})
    return sorted(stale, key=lambda file: file.path)


def _recorded(folder: Path) -> list[_Build]:
    try:
        return msgspec.json.decode(saved(folder, RECORD) or b"[]", type=list[_Build])
    except msgspec.DecodeError:
        return []


def _is_untouched(folder: Path, file: BuiltFile) -> bool:
    """One that the designer has changed or replaced is their own."""
    data = saved(folder, file.path)
    return data is not None and checksum(data) == file.checksum


def _states(theme: Path, names: set[str]) -> dict[str, str]:
    for folder, _, inside in (entry for name in _READ_WHILE_BUILDING for entry in os.walk(theme / name)):
        names |= {
            Path(folder, name).relative_to(theme).as_posix() for name in inside if name.endswith((".j2", ".yaml"))
        }
    return {name: _state(theme, name) for name in sorted(names)}


def _state(theme: Path, name: str) -> str:
    with suppress(OSError, ValueError):
        if (status := (theme / name).stat()).st_size > _LARGEST_READ:
            return f"{status.st_size} bytes at {status.st_mtime_ns}"
    data = saved(theme, name)
    return "" if data is None else checksum(data)
