"""Which passages a kit prints, and which of those are still ours."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from gbts_print.document.nodes import Block, Document, Field, Paragraph, Picture, walk
from gbts_print.problems import Source
from gbts_print.wording.passages import Said, Wording
from gbts_print.wording.settling import share_kept, word_count

_MOSTLY = 0.5


class BuiltInPassage(Struct, frozen=True):
    key: str
    words: int
    edited: Source | None
    """Where the designer has reworded it, if they have, keeping most of our words."""


def blocks_of(documents: Iterable[Document]) -> list[Block]:
    return list(walk(box for document in documents for section in document.sections for box in section.boxes))


def printed(said: Iterable[Said], blocks: Iterable[Block], titles: Iterable[str] = ()) -> Iterator[Said]:
    """The views say some passages ahead of time, for a layout that may never use them."""
    sources, words, labels = set[Source](), set[str](), set(titles)
    for block in blocks:
        if isinstance(block, Paragraph):
            sources.update(span.source for span in block.spans)
            words.update(span.text for span in block.spans)
        elif isinstance(block, Field | Picture):
            labels.add(block.label if isinstance(block, Field) else block.alt)
    words |= {part for label in labels for part in (label, *label.split(": "))}
    # In a designer's file, each span of a passage knows its own line.
    lines = {(source.file, source.line) for source in sources if source.line}
    for each in said:
        source = each.prose.source
        typed = ((source.file, source.line + offset) for offset in range(len(source.lines)))
        # One that is made only of other words, or is put into a label, has lost its own source.
        if source in sources or not lines.isdisjoint(typed) or str(each.prose) in words:
            yield each


def still_built_in(wording: Wording, blocks: Iterable[Block]) -> list[BuiltInPassage]:
    """Among these blocks, which `wording` was used to make, in the order of the bundled files."""
    found: dict[str, BuiltInPassage] = {}
    for said in printed(wording.said, blocks):
        source, words = said.prose.source, str(said.prose)
        if said.key in found or not words:
            continue
        if source.bundled:
            found[said.key] = BuiltInPassage(said.key, word_count(words), None)
        elif share_kept(wording.settled(said.key, said.values).replace("*", ""), words) > _MOSTLY:
            found[said.key] = BuiltInPassage(said.key, word_count(words), source)
    return [found[key] for key in wording.built_in if key in found]
