"""Numbers a piece's footnotes."""

from collections.abc import Callable, Iterator

from msgspec import structs

from gbts_print.document.nodes import Block, Span


def numbered(
    spans: tuple[Span, ...], numbers: dict[int, int], finish: Callable[[tuple[Block, ...]], tuple[Block, ...]]
) -> Iterator[Span]:
    """The spans with their marks. A second mention of a note is its mark alone.

    `numbers` are those given so far, by the identity of each note's blocks, which all its mentions share. `finish`
    settles the links and cards in a note's own text.
    """
    for at, span in enumerate(spans):
        if not span.note:
            yield span
            continue
        if at and spans[at - 1].note:
            yield Span(",", span.source, script="super")
        is_new = id(span.note) not in numbers
        mark = str(numbers.setdefault(id(span.note), len(numbers) + 1))
        yield structs.replace(span, text=mark, note=finish(span.note) if is_new else ())
