"""The note in each pack, which says how to use every file in it."""

import textwrap
from collections.abc import Iterable, Sequence

from msgspec import Struct

from gbts_print.document.nodes import Prose
from gbts_print.kit.build import KitFile
from gbts_print.kit.edition import Edition
from gbts_print.views.art_credits import icon_authors

NOTE = "README.txt"
_OTHERWISE_IN_LARGE_PRINT = ("rulebook", "pamphlet")


class PackFile(Struct, frozen=True):
    path: str
    data: bytes
    advice: Prose


def with_advice(edition: Edition, files: Iterable[KitFile], *, in_folders: bool = True) -> list[PackFile]:
    def advice(piece: str) -> Prose:
        large = "large_" * (edition.large and piece in _OTHERWISE_IN_LARGE_PRINT)
        return edition.composer.wording.say(f"release.file_{large}{piece}")

    return [PackFile(file.path if in_folders else file.name, file.data, advice(file.piece)) for file in files]


def with_note(edition: Edition, opening: Sequence[Prose], files: Sequence[PackFile]) -> dict[str, bytes]:
    theme, wording = edition.theme, edition.composer.wording
    closing = [theme.notice, theme.licence, wording.say("credits.system")]
    if authors := icon_authors(theme):
        closing.append(wording.say("credit.icons", authors=wording.listed(authors)))
    # Files that are used in the same way share their advice.
    paths: dict[str, list[str]] = {}
    for file in files:
        paths.setdefault(_wrapped(file.advice, "    "), []).append(file.path)
    listed = ["\n".join([*names, advice]) for advice, names in paths.items()]
    paragraphs = [*map(_wrapped, (wording.say("release.note_title"), *opening)), *listed, *map(_wrapped, closing)]
    note = "\n\n".join(filter(None, paragraphs)) + "\n"
    return {NOTE: note.encode()} | {file.path: file.data for file in files}


def _wrapped(prose: Prose, indent: str = "") -> str:
    return textwrap.fill(
        str(prose), 78, initial_indent=indent, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
