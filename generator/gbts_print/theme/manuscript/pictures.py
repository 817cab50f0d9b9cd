"""A manuscript's pictures: their size and place, and which of them are icons in a sentence."""

import re
from collections.abc import Callable, Iterator
from pathlib import PureWindowsPath
from typing import Literal
from urllib.parse import unquote

from msgspec import Struct
from msgspec.structs import replace

from gbts_print.document.art import Art, Bitmap
from gbts_print.document.nodes import Paragraph, Picture, Span, Text
from gbts_print.document.picture_sizes import aspect
from gbts_print.document.style import Align, Style
from gbts_print.problems import Problems, did_you_mean
from gbts_print.theme.manuscript.links import ADDRESS_ALONE
from gbts_print.theme.manuscript.spans import is_blank, is_break
from gbts_print.theme.manuscript.tags import FormatTag, Manuscript

PictureLoader = Callable[[Text, bytes | None], Art | None]
"""Loads a picture by its name or, if it is embedded, from its bytes. It reports its own problems."""

ICON = "icon:"
_PLACES: tuple[Literal["left", "right", "page", "spread"], ...] = ("left", "right", "page", "spread")
_LENGTH = re.compile(r"([0-9]{0,6}[.,]?[0-9]{1,20}) ?(mm|cm|in|pt|px|em|%|)")
_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72, "px": 25.4 / 96, "": 25.4 / 96, "em": 3.7}
_TALLEST_ICON, _TALLEST_BETWEEN_WORDS = 10, 16
"""In millimetres, for a picture whose size is given."""
_ICON_BY_ITSELF = 20
_MOST_ICON_PIXELS, _MOST_EMBEDDED_ICON_PIXELS = 600, 64
"""An export scales what it embeds to the size at which it was shown."""


class TypedFigure(Struct, frozen=True):
    """A picture among words, before it is known which of the two it is."""

    picture: Picture
    voice: Span
    size: Literal["icon", "unknown", "large", "block"]
    """One that is `large` is an icon only with words on both sides of it."""
    name: str
    """From its file, to stand in a sentence for an icon that has no description."""

    def icon(self) -> Span:
        return replace(
            self.voice, text=self.picture.alt or self.name, source=self.picture.source, icon=self.picture.art
        )


def read_figure(
    tag: FormatTag, voice: Span, manuscript: Manuscript, load: PictureLoader, problems: Problems
) -> TypedFigure | None:
    path, alt = tag.get("src").strip(), " ".join(tag.get("alt").split())
    data, source = manuscript.embedded.get(path), tag.source.find(path)
    name = unquote(path) if data is None else alt[:40] or "embedded picture"
    if not name or (art := load(Text(name, source), data)) is None:
        return None
    width, portion = _length(tag, "width", problems)
    if not (width or portion) and (height := _length(tag, "height", problems)[0]):
        width = height * aspect(art)
    place, caption = _place(tag, problems), " ".join(tag.get("title").split())
    size: Literal["icon", "unknown", "large", "block"] = "unknown"
    if place != "column" or portion or width / aspect(art) > _TALLEST_BETWEEN_WORDS:
        size = "block"
    elif width / aspect(art) > _TALLEST_ICON:
        size = "large"
    elif width or path.startswith(ICON):
        size = "icon"
    elif isinstance(art, Bitmap) and not art.scalable:
        size = "large" if art.height > (_MOST_EMBEDDED_ICON_PIXELS if data else _MOST_ICON_PIXELS) else size
    if path.startswith(ICON):
        alt = alt or name.removeprefix(ICON).replace("-", " ")
        width = width or (0 if portion else _ICON_BY_ITSELF)
    words = Paragraph((Span(caption, tag.source),), Style("caption")) if caption else None
    picture = Picture(art, alt, source, Style("figure", width=width or None), place, portion, words)
    return TypedFigure(picture, voice, size, "" if data else PureWindowsPath(name).stem.replace("-", " "))


def settled(pieces: list[Span | TypedFigure], in_line: bool) -> Iterator[Span | Picture]:
    """With each figure an icon or a picture. `in_line` is for a heading or a cell, where a lone icon stays small."""
    line: list[Span | TypedFigure] = []
    for piece in (*pieces, None):
        if piece is not None and not (isinstance(piece, Span) and is_break(piece)):
            line.append(piece)
            continue
        inked = [at for at, part in enumerate(line) if isinstance(part, Span) and _is_sentence(part)]
        several = sum(isinstance(part, TypedFigure) for part in line) > 1
        for at, part in enumerate(line):
            if isinstance(part, Span):
                yield part
                continue
            is_icon = {
                "icon": inked or in_line or several or len(line) < len(pieces),
                "unknown": inked,
                "large": inked and inked[0] < at < inked[-1],
                "block": False,
            }[part.size]
            yield part.icon() if is_icon else part.picture
        line = []
        if piece is not None:
            yield piece


def _is_sentence(span: Span) -> bool:
    return not (is_blank(span) or span.note or span.style is ADDRESS_ALONE)


def alignment(tag: FormatTag) -> Align | None:
    typed = "center" if tag.name == "center" else tag.get("align").lower() or tag.css("text-align")
    aligns: dict[str, Align] = {"left": "left", "center": "centre", "centre": "centre", "right": "right"}
    return aligns.get(typed)


def _length(tag: FormatTag, name: str, problems: Problems) -> tuple[float, float]:
    """In millimetres, or else as a share of the column."""
    typed = tag.get(name).lower().strip() or tag.css(name)
    found = _LENGTH.fullmatch(typed)
    if not found or not (number := float(found[1].replace(",", "."))):
        if typed not in ("", "auto"):
            hint = f"write {name}=30mm, or a share of the column such as width=50%"
            problems.warn(f'"{typed}" is not a size, so the picture keeps its own', tag.source.find(typed), hint)
        return 0, 0
    return (0, min(number / 100, 1)) if found[2] == "%" else (max(number * _MILLIMETRES[found[2]], 1), 0)


def _place(tag: FormatTag, problems: Problems) -> Literal["column", "left", "right", "page", "spread"]:
    names = [re.sub("^(?:align|float|pull|wrap)-?", "", name) for name in tag.classes]
    for place in _PLACES:
        if place in (*names, tag.get("align").lower(), tag.get("float"), tag.css("float")):
            return place
    for name in names:
        if (hint := did_you_mean(name, _PLACES)).startswith("did you mean"):
            problems.warn(f'a picture has no place called ".{name}"', tag.source.find(name), hint)
    return "column"
