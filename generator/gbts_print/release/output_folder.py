"""Puts a release in its folder, and clears away the last one without losing anything of the designer's."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath

import msgspec

from gbts_print.kit.saving import save
from gbts_print.problems import Problems, Source
from gbts_print.release.assemble import ITCH, PRINT_SHOP
from gbts_print.release.card_images import SERVICES

RECORD = f"{ITCH}/.written.json"
"""The path and checksum of each file that a release has written."""
SET_ASIDE = "set-aside"

Record = set[tuple[str, str]]


def shelve(folder: Path, files: dict[str, bytes], problems: Problems) -> None:
    new = {(name, _checksum(data)) for name, data in files.items()}
    old = _recorded(folder)
    there = {
        name: data for name in sorted({name for name, _ in old | new}) if (data := _read(folder, name)) is not None
    }
    copies = {}
    for name, data in there.items():
        if (name, checksum := _checksum(data)) not in old | new:
            path = PurePosixPath(name)
            copies[name] = f"{SET_ASIDE}/{path.stem}-{checksum[:8]}{path.suffix}"
    # The designer's own work is safe before anything is written over it.
    save(folder, {copy: there[name] for name, copy in copies.items()})
    for name, copy in copies.items():
        message = f"this file was not as a release had left it, so your version is now {folder / copy}"
        problems.warn(message, Source(str(folder / name)))
    # Until the old files are gone the record holds them too, in case this run is cut short.
    save(folder, {RECORD: _encoded(old | new), **files})
    stuck = [name for name in there if name not in files and not _removed(folder, name, files, problems)]
    save(folder, {RECORD: _encoded(new | {entry for entry in old if entry[0] in stuck})})
    uploads = folder / ITCH / "uploads"
    ours = {name.casefold() for name in (*files, *stuck)}
    for stray in sorted(uploads.iterdir()):
        if f"{ITCH}/uploads/{stray.name}".casefold() not in ours and not stray.name.startswith("."):
            hint = "move it away, unless you mean to upload it too"
            problems.warn("this is no part of the release, and has been left alone", Source(str(stray)), hint)


def _recorded(folder: Path) -> Record:
    """A record may come with a stranger's theme, so it is believed only about the folders that a release fills."""
    try:
        record = msgspec.json.decode(_read(folder, RECORD) or b"[]", type=Record)
    except msgspec.DecodeError:
        return set()
    return {entry for entry in record if entry[0].startswith((f"{ITCH}/", f"{PRINT_SHOP}/", *SERVICES))}


def _read(folder: Path, name: str) -> bytes | None:
    """A plain file inside the folder, reached through no link and no `..`."""
    path = folder.resolve() / name
    try:
        return path.read_bytes() if path.resolve() == path and path.is_file() else None
    except (OSError, RuntimeError, ValueError):
        return None


def _removed(folder: Path, name: str, files: dict[str, bytes], problems: Problems) -> bool:
    path = folder / name
    try:
        # On Windows and macOS, an old name that differs only in letter case is now the new file.
        if not any(new.casefold() == name.casefold() and path.samefile(folder / new) for new in files):
            path.unlink()
    except OSError as error:
        message = f"this file is from an earlier release, and cannot be removed: {error.strerror}"
        problems.warn(message, Source(str(path)), "do not upload it; close whatever has it open, and release again")
        return False
    with suppress(OSError):
        path.parent.rmdir()  # only if that left it empty
    return True


def _checksum(data: bytes) -> str:
    return sha256(data).hexdigest()


def _encoded(record: Record) -> bytes:
    return msgspec.json.encode(sorted(record))
