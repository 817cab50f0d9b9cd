"""Puts a release in its folder, and clears away the last one without losing anything of the designer's."""

from contextlib import suppress
from pathlib import Path, PurePosixPath

import msgspec

from gbts_print.kit.saving import checksum, save, saved
from gbts_print.problems import Problems, Source
from gbts_print.release.choices import CARD_PRINTERS
from gbts_print.release.jobs import ITCH, PRINT_SHOP

RECORD = f"{ITCH}/.written.json"
"""The path and checksum of each file that a release has written."""
SET_ASIDE = "set-aside"

Record = set[tuple[str, str]]


def shelve(folder: Path, files: dict[str, bytes], problems: Problems) -> None:
    new = {(name, checksum(data)) for name, data in files.items()}
    old = _recorded(folder)
    there, copies, changed = [], {}, {}
    for name in sorted({name for name, _ in old | new}):
        if (data := saved(folder, name)) is None:
            continue
        there.append(name)
        if (name, found := checksum(data)) not in old | new:
            path = PurePosixPath(name)
            copies[name] = f"{SET_ASIDE}/{path.stem}-{found[:8]}{path.suffix}"
            changed[copies[name]] = data
    # The designer's own work is safe before anything is written over it.
    save(folder, changed)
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
        record = msgspec.json.decode(saved(folder, RECORD) or b"[]", type=Record)
    except msgspec.DecodeError:
        return set()
    return {entry for entry in record if entry[0].startswith((f"{ITCH}/", f"{PRINT_SHOP}/", *CARD_PRINTERS))}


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


def _encoded(record: Record) -> bytes:
    return msgspec.json.encode(sorted(record))
