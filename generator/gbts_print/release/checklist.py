"""Writes CHECKLIST.md, which takes a designer through itch.io's form."""

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from gbts_print.folders import TEMPLATES
from gbts_print.kit.edition import Edition
from gbts_print.problems import Source, printable
from gbts_print.release import butler
from gbts_print.release.disclosure import LONGEST_LABEL, Disclosure
from gbts_print.release.uploads import Upload, language_name
from gbts_print.theme.model import CHAPTERS
from gbts_print.views.art_credits import icon_authors
from gbts_print.wording.printed import BuiltInPassage

_TAGS = ("gbts", "guided-by-the-sun", "tabletop role-playing game", "gm-less", "storygame", "one-shot", "print & play")


def checklist(
    edition: Edition, uploads: Sequence[Upload], disclosure: Disclosure, project: str, page: str | None
) -> bytes:
    theme, wording = edition.theme, edition.composer.wording
    own = {"credits", *(chapter.id for chapter in theme.chapters)}
    commands = butler.push_commands(uploads, page or f"your-name/{project}", theme.version or "")
    jinja = Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True)
    jinja.filters |= {"code": _code, "language": language_name, "places": _places, "by_section": _by_section}
    text = jinja.from_string((TEMPLATES / "release" / "checklist.md.j2").read_text("utf-8")).render(
        theme=theme,
        address=project,
        page_is_known=page is not None,
        tagline=theme.tagline or wording.say("release.genre"),
        tags=(*_TAGS, "tarot" if theme.rules.deck.kind == "tarot" else "card game"),
        uploads=uploads,
        disclosure=disclosure,
        longest_label=LONGEST_LABEL,
        chapters=[name for name in theme.order if name in CHAPTERS and name not in own],
        has_icons=bool(icon_authors(theme)),
        posix=map(butler.for_posix, commands),
        powershell=map(butler.for_powershell, commands),
    )
    return text.encode()


def _code(value: object) -> str:
    """A Markdown code span, in which nothing is markup."""
    text = printable(str(value))
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _by_section(passages: Sequence[BuiltInPassage]) -> list[tuple[str, list[BuiltInPassage]]]:
    sections: dict[str, list[BuiltInPassage]] = {}
    for passage in passages:
        sections.setdefault(passage.key.partition(".")[0], []).append(passage)
    return list(sections.items())


def _places(sources: Sequence[Source]) -> str:
    """Files go by their names alone, so that it does not matter where the command was run."""
    parts = []
    for name, here in groupby(sorted(sources, key=lambda s: (s.file, s.line)), lambda s: Path(s.file).name):
        spots = dict.fromkeys(source.cell.partition(",")[0] or str(source.line) for source in here)
        lines = f"line{'s' * (len(spots) > 1)} " * all(map(str.isdecimal, spots))
        parts.append(f"{_code(name)}: {lines}{', '.join(spots)}")
    return "; ".join(parts)
