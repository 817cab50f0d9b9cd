"""Whom the icons in a theme must be credited to, wherever they stand: on a card, in a chapter, in a sentence."""

from collections.abc import Iterable, Iterator

from msgspec import Struct, structs

from gbts_print.document.art import Art, Drawing
from gbts_print.document.nodes import Block, Paragraph, Picture, Prose, Text, walk
from gbts_print.theme.model import Theme


def icon_authors(theme: Theme) -> list[Text]:
    return with_portrait_authors(text_icon_authors(theme), theme)


def with_portrait_authors(others: list[Text], theme: Theme) -> list[Text]:
    backgrounds = theme.backgrounds.choices if theme.backgrounds else ()
    portraits = [each.art for each in theme.characters + theme.jokers + theme.omens + backgrounds]
    return _sorted({*others, *_authors(portraits, theme)})


def text_icon_authors(theme: Theme) -> list[Text]:
    blocks = [block for prose in _prose_in(theme) for block in prose.blocks]
    return _authors((theme.look.cover, *(own.art for own in theme.look.art.values()), *_art_in(blocks)), theme)


def _authors(pictures: Iterable[Art | None], theme: Theme) -> list[Text]:
    return _sorted({Text(name, theme.source) for art in pictures if isinstance(art, Drawing) for name in art.credit})


def _sorted(names: set[Text]) -> list[Text]:
    return sorted(names, key=str.lower)


def _prose_in(theme: Theme) -> Iterator[Prose]:
    """Found by its type, so that no new key can be forgotten."""
    waiting: list[object] = [theme]
    while waiting:
        value = waiting.pop()
        if isinstance(value, Prose):
            yield value
        elif isinstance(value, tuple | dict):
            waiting += value.values() if isinstance(value, dict) else value
        elif isinstance(value, Struct) and type(value).__module__ == Theme.__module__:
            waiting += structs.astuple(value)


def _art_in(blocks: Iterable[Block]) -> Iterator[Art]:
    for block in walk(blocks):
        if isinstance(block, Paragraph):
            for span in block.spans:
                if span.icon:
                    yield span.icon
                if span.note:
                    yield from _art_in(span.note)
        elif isinstance(block, Picture):
            yield block.art
            yield from _art_in([block.caption] if block.caption else [])
