"""Names that other keys refer to: those of ranks, suits and stats."""

from collections.abc import Iterable
from typing import TypeVar
from unicodedata import normalize

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems

Name = TypeVar("Name", bound=str)


class Translated(Text):
    """Words from a translation. The rest of the theme still refers to them by the original."""

    original: Text


def original(text: Name) -> Name | Text:
    return text.original if isinstance(text, Translated) else text


def folded(name: str) -> str:
    """A name as it is compared: in any letter case, width and spacing, and with or without an emoji's selector."""
    return " ".join(normalize("NFKC", name[:500]).casefold().replace("\ufe0f", "").replace("\ufe0e", "").split())


def refuse_repeats(names: Iterable[Text], what: str, problems: Problems) -> bool:
    """Whether any name is given twice."""
    seen: set[str] = set()
    repeated = False
    for name in names:
        if folded(name) in seen:
            problems.error(f'there are two {what} called "{name}"', name.source, "rename one of them, or delete it")
            repeated = True
        seen.add(folded(name))
    return repeated
