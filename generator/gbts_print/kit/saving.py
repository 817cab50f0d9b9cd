"""Writes files so that a full disk, an interruption or a viewer's lock leaves each earlier file whole."""

import errno
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from gbts_print.problems import Problem, Refusal, Source


def save(folder: Path, files: Mapping[str, bytes], durable: bool = False) -> None:
    """Everything is written beside its place first, and moved there only when all of it is on the disk.

    `durable` is for a designer's own files, which cannot be built again: they outlast a power cut, and keep their mode.
    """
    staged: dict[Path, Path] = {}
    problems = []
    try:
        for name, data in files.items():
            target = folder / name
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
                part = target.with_name(f".{os.urandom(6).hex()}.part")
                with part.open("xb") as file:
                    staged[target] = part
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
    finally:
        for part in staged.values():
            with suppress(OSError):
                part.unlink(missing_ok=True)
    if problems:
        raise Refusal(*problems)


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
