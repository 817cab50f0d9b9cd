"""Keeps what a text was read as, so that a rebuild reads only the texts that changed."""

from collections.abc import Callable, Hashable

from msgspec import Struct

from gbts_print.assets.cache import RecentValues
from gbts_print.document.art import Art
from gbts_print.document.nodes import Prose, Text
from gbts_print.problems import Problem, Problems
from gbts_print.theme.manuscript.pictures import PictureLoader

_BYTES_A_LETTER, _BYTES_A_LINE = 4, 1000


class Reading(Struct, frozen=True):
    """A text's prose, with how much it counts towards the limits and the title that its file gives itself."""

    prose: Prose
    letters: int
    lines: int
    title: Text | None = None
    shows_title: bool = False
    """Whether its writer saw that title above the text."""


class _Kept(Struct, frozen=True):
    reading: Reading | None
    problems: tuple[Problem, ...]
    pictures: tuple[tuple[Text, bytes | None, Art | None], ...]

    def size(self) -> int:
        text = _BYTES_A_LETTER * self.reading.letters + _BYTES_A_LINE * self.reading.lines if self.reading else 0
        return _BYTES_A_LINE + text + sum(len(data or b"") for _, data, _ in self.pictures)


def remembered(
    kept: RecentValues,
    key: Hashable,
    read: Callable[[Problems, PictureLoader], Reading],
    problems: Problems,
    picture: PictureLoader,
) -> Reading | None:
    """The same Reading for the same key, for as long as its pictures are the same. None if the text is refused."""

    def read_now() -> _Kept:
        own, asked, reading = Problems(), list[tuple[Text, bytes | None, Art | None]](), None

        def noted(name: Text, embedded: bytes | None) -> Art | None:
            asked.append((name, embedded, art := picture(name, embedded)))
            return art

        with own.gathering():
            reading = read(own, noted)
        return _Kept(reading, tuple(own), tuple(asked))

    is_old = ("prose", key) in kept
    found = kept.get(("prose", key), read_now, _Kept.size)
    if is_old and found.pictures:
        # Asking again also reports the pictures' problems, and tells a watcher of files that they are in use.
        now = tuple(picture(name, embedded) for name, embedded, _ in found.pictures)
        if now != tuple(art for _, _, art in found.pictures):
            found = kept.get(("prose", key, now), read_now, _Kept.size)
    problems.extend(found.problems)
    return found.reading
