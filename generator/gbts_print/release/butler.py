"""Commands for itch.io's uploader, quoted so that nothing a designer typed is ever run."""

import re
import shlex
from collections.abc import Sequence

from gbts_print.release.uploads import Upload

VERSION_FILE = "version.txt"


def needs_file(version: str) -> bool:
    """Windows PowerShell mangles " and \\ on their way to a program, and butler reads a leading - or @ itself."""
    return not version.isprintable() or bool(re.search(r'^[-@]|["\\]', version))


def push_commands(uploads: Sequence[Upload], page: str, version: str) -> list[list[str]]:
    """To be run in the folder that holds uploads/."""
    numbering = ["--userversion-file", VERSION_FILE] if needs_file(version) else ["--userversion", version]
    return [
        ["butler", "push", f"uploads/{upload.name}", f"{page}:{upload.channel}", *(numbering if version else ())]
        for upload in uploads
    ]


def for_posix(command: list[str]) -> str:
    return shlex.join(command)


def for_powershell(command: list[str]) -> str:
    """It takes curly quotes for straight ones, and would read a bare 1.10 as a number."""
    doubled = (re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) for word in command)
    return " ".join(word if re.fullmatch("(--)?[a-z][a-z-]*", word) else f"'{word}'" for word in doubled)
