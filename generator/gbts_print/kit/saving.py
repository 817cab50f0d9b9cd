"""Writes files so that a full disk, an interruption or a viewer's lock leaves each earlier file whole."""

import errno
import os
import re
import shutil
import sys
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from hashlib import sha256
from pathlib import Path

from gbts_print.problems import Problem, Refusal, Source

if sys.platform != "win32":
    import fcntl

_PART = re.compile(r"\.([0-9a-f]{12})(-\d+)?\.part")


def save(folder: Path, files: Mapping[str, bytes], durable: bool = False) -> None:
    """Everything is written beside its place first, and moved there only when all of it is on the disk.

    `durable` is for a designer's own files, which cannot be built again: they outlast a power cut, and keep their mode.
    """
    _clear_abandoned_parts(folder)
    staged: dict[Path, Path] = {}
    claims: dict[Path, str] = {}
    problems = []
    with ExitStack() as tidying:
        for number, (name, data) in enumerate(files.items()):
            target = folder / name
            try:
                if target.parent not in claims:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    claims[target.parent] = _claim(target.parent, tidying)
                part = staged[target] = target.with_name(f".{claims[target.parent]}-{number}.part")
                tidying.callback(_discard, part)
                with part.open("xb") as file:
                    file.write(data)
                    if durable:
                        file.flush()
                        os.fsync(file.fileno())
                if durable and target.exists():
                    shutil.copymode(target, part)
            except OSError as error:
                raise Refusal(_explained(error, target, "No file was changed")) from None
        for target, part in staged.items():
            try:
                part.replace(target)
            except OSError as error:
                problems.append(_explained(error, target, "It is as it was", replacing=True))
    if problems:
        raise Refusal(*problems)


def saved(folder: Path, name: str) -> bytes | None:
    """A plain file inside the folder, reached through no link and no `..`: a record may come from a stranger."""
    try:
        path = folder.resolve() / name
        return path.read_bytes() if path.resolve() == path and path.is_file() else None
    except (OSError, RuntimeError, ValueError):
        return None


def checksum(data: bytes) -> str:
    return sha256(data).hexdigest()


def _claim(folder: Path, tidying: ExitStack) -> str:
    """A name for one run's parts, with an empty file of that name that the system frees however the run ends."""
    while True:
        token = os.urandom(6).hex()
        claim = folder / f".{token}.part"
        tidying.callback(_discard, claim)
        # Windows deletes no file that is open. Elsewhere, it takes a lock.
        file = tidying.enter_context(claim.open("xb"))
        if sys.platform != "win32":
            with suppress(OSError):  # a disk that has no locks lets no other run take one either
                fcntl.flock(file, fcntl.LOCK_EX)
        if claim.exists():  # unless another run cleared it before it was locked
            return token


def _clear_abandoned_parts(folder: Path) -> None:
    """Those that a killed run left, as deep as a kit or a release goes."""
    with suppress(OSError):
        for part in [part for depth in range(3) for part in folder.glob("*/" * depth + ".*.part")]:
            if (name := _PART.fullmatch(part.name)) and _is_given_up(part.with_name(f".{name[1]}.part")):
                _discard(part)


def _is_given_up(claim: Path) -> bool:
    """If so, the claim is gone too."""
    try:
        if sys.platform == "win32":
            claim.unlink()
        else:
            with os.fdopen(os.open(claim, os.O_RDWR | os.O_NONBLOCK), "rb") as file:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                claim.unlink()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return True


def _discard(part: Path) -> None:
    with suppress(OSError):
        part.unlink()


def _explained(error: OSError, target: Path, outcome: str, replacing: bool = False) -> Problem:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        hint = "free some space on the disk, or choose another with --out"
    elif error.errno == errno.ENAMETOOLONG:
        hint = "choose a shorter folder with --out"
    elif os.path.isdir(target):  # noqa: PTH112  (it never raises)
        hint = "a folder has this name: move it away"
    elif replacing:
        hint = "close it in your PDF viewer, or whatever has it open, and build again"
    else:
        hint = "choose a folder that you can write in with --out"
    return Problem("error", f"cannot write this file: {error.strerror}. {outcome}", Source(str(target)), hint)
