"""Makes content fit a given height by shrinking its type, and says whose words are too many when it cannot."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from msgspec import structs

from gbts_print.document.cascade import Type
from gbts_print.document.nodes import Block, Paragraph, Span, walk
from gbts_print.layout.blocks import SLACK, Laid
from gbts_print.layout.typesetter import Fault, Typesetter
from gbts_print.problems import Problem, Source

_STEPS = 2
_LEAST_SCALE = 0.2


def shrink_to_fit(
    setter: Typesetter,
    lay: Callable[[Type], Laid],
    type: Type,
    floor: float | None,
    room: float,
    may_flow: bool = False,
) -> Laid:
    """The content in about the largest type that fits with no word cut.

    Where no size fits, it is in the smallest; or, if it may flow on to more pages anyway, in the largest.
    """

    if not floor:
        return lay(type)

    def trial(scale: float) -> tuple[Laid, list[Fault], bool]:
        scaled = structs.replace(type, scale=type.scale * scale, floor=floor) if scale < 1 else type
        laid, faults = setter.attempt(lambda: lay(scaled))
        return laid, faults, laid.height <= room + SLACK and all(fault.kind == "note" for fault in faults)

    best = largest = trial(1)
    if not best[2]:
        # Headings go on shrinking after the text has reached the floor.
        small, large = max(0.9 * floor / max(setter.size(type), floor), _LEAST_SCALE), 1.0
        # Type that is half the size takes a quarter of the height at best.
        best = trial(small) if not may_flow or best[0].height * small**2 <= room else best
        for _ in range(_STEPS + (small < 0.75) + (small < 0.5) if best[2] else 0):
            middle = (small + large) / 2
            if (attempt := trial(middle))[2]:
                best, small = attempt, middle
            else:
                large = middle
    laid, faults, _ = largest if may_flow and best[0].height > room + SLACK else best
    setter.faults += faults
    return laid


def overflow(blocks: Sequence[Block], excess: float, fallback: Source) -> Fault:
    """`excess` is the share of the blocks' text that is too much."""
    source, spans = longest_text(blocks), list(_spans(blocks))
    cut = max(math.ceil(excess * sum(map(_word_count, spans))), 1)
    typed = len(" ".join(dict.fromkeys(span.text for span in spans if span.source == source)).split())
    hint = f"cut about {cut} word{'s' * (cut > 1)}"
    if source and cut >= typed:
        others = any(not span.source.bundled and span.source != source for span in spans)
        hint = f"{hint} from this and the text beside it" if others and typed > 20 else "make it much shorter"
    return Fault("overflow", Problem("error", "this text does not fit", source or fallback, hint))


def longest_text(blocks: Sequence[Block]) -> Source | None:
    """Where the designer typed the most of what these blocks hold."""
    lengths: Counter[Source] = Counter()
    for span in _spans(blocks):
        if not span.source.bundled:
            lengths[span.source] += len(span.text)
    return max(lengths, key=lengths.__getitem__, default=None)


def _spans(blocks: Sequence[Block]) -> Iterator[Span]:
    return (span for block in walk(blocks) if isinstance(block, Paragraph) for span in block.spans)


def _word_count(span: Span) -> float:
    return max(len(span.text.split()), len(span.text) / 8)
