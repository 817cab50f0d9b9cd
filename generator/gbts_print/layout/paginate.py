"""Lays a Document's sections out as pages."""

from itertools import cycle, islice

from msgspec import structs

from gbts_print.document.look import Look
from gbts_print.document.nodes import THIS_PAGE, Document, Section
from gbts_print.layout.blocks import SLACK, Stack
from gbts_print.layout.fitting import longest_text, overflow
from gbts_print.layout.galleys import Galley, lay_galley
from gbts_print.layout.page_cutting import Filling, PageCutter
from gbts_print.layout.page_drawing import PageDrawer
from gbts_print.layout.page_plan import Thrift
from gbts_print.layout.pages import Page
from gbts_print.layout.paper import Frame
from gbts_print.layout.reuse import LayoutMemory
from gbts_print.layout.typesetter import Fault
from gbts_print.problems import Problems, Refusal, refusal
from gbts_print.text.cache import TextCache
from gbts_print.text.missing import MissingLetters

MOST_PAGES = 2000
_SPARING = Thrift(page=150, least_need=0.6)
"""For a folded book, if it saves a sheet."""
_THICK = 80
"""In a book of so many pages, one sheet is not worth a cramped chapter."""

Cut = dict[int, list[tuple[Galley, Filling]]]
"""The pages of each section, by its place."""


def paginate(
    document: Document, look: Look, frame: Frame, problems: Problems, memory: LayoutMemory | None = None
) -> list[Page]:
    memory = memory or LayoutMemory(look, document.language, TextCache(), is_used_again=False)
    memory.begin()
    cut, drawer = _cut_document(memory, document, frame), PageDrawer(memory)
    pages = (page for at in sorted(cut) for page in cut[at])
    drawn = [drawer.draw(galley, filling, number) for number, (galley, filling) in enumerate(pages, 1)]
    numbers = {name: number for number, page in enumerate(drawn, 1) for name in page.anchors}
    finished = []
    for number, page in enumerate(drawn, 1):
        numbers[THIS_PAGE] = number
        finished.append(page.finished(numbers))
    _report(memory.setter.faults, document.piece, problems)
    return finished


def _report(faults: list[Fault], piece: str, problems: Problems) -> None:
    """A text that overflows in several places is reported for the first."""
    blamed, missing = set(), MissingLetters(problems)
    for fault in faults:
        if fault.lacking:
            missing.report(*fault.lacking)
        elif fault.problem and fault.kind == "note":
            problems.extend([fault.problem])
        elif fault.problem and fault.problem.source not in blamed:
            blamed.add(fault.problem.source)
            problems.extend(
                [structs.replace(fault.problem, message=f"{fault.problem.message} in its place in the {piece}")]
            )


def _cut_document(memory: LayoutMemory, document: Document, frame: Frame) -> Cut:
    sections = dict(enumerate(document.sections))
    if len(sections) > MOST_PAGES:
        raise _too_long(sections[MOST_PAGES])
    galleys = {at: lay_galley(memory, each, frame) for at, each in sections.items() if each.kind != "spare"}
    cut = _cut_all(memory, galleys, Thrift())
    if document.folded and _length(cut) % 4 in (1, 2) and _length(cut) < _THICK:
        cut = min(cut, _cut_all(memory, galleys, _SPARING), key=lambda cut: -(-_length(cut) // 4))
    for at in islice(cycle(sorted(sections.keys() - galleys)), -_length(cut) % 4 if document.folded else 0):
        cut[at] = cut.get(at, []) + _cut(memory, lay_galley(memory, sections[at], frame), Thrift(), 1)
    for pages in cut.values():
        for galley, filling in pages:
            if galley.section.kind == "pages" and filling.content.height > galley.text_area.height + SLACK:
                memory.setter.faults.append(overflow([galley.section.box], 0, galley.section.box.source))
    return cut


def _length(cut: Cut) -> int:
    return sum(map(len, cut.values()))


def _cut_all(memory: LayoutMemory, galleys: dict[int, Galley], thrift: Thrift) -> Cut:
    cut, number = {}, 1
    for at, galley in galleys.items():
        cut[at] = _cut(memory, galley, thrift, number)
        number += len(cut[at])
    return cut


def _cut(memory: LayoutMemory, galley: Galley, thrift: Thrift, number: int) -> list[tuple[Galley, Filling]]:
    height, fillings = galley.text_area.height, list[Filling]()
    if sum(stretch.height for stretch in galley.stretches) > MOST_PAGES * height:
        raise _too_long(galley.section)
    for stretch in galley.stretches:
        if isinstance(stretch, Stack) and stretch.children:
            fillings += PageCutter(memory, height, thrift, galley.has_notes).cut(stretch, number + len(fillings))
        else:
            fillings.append(Filling(stretch, ends_chapter=True))
    if len(fillings) > MOST_PAGES:
        raise _too_long(galley.section)
    return [(galley, filling) for filling in fillings]


def _too_long(section: Section) -> Refusal:
    return refusal(f"a piece may have at most {MOST_PAGES:,} pages", longest_text([section.box]) or section.box.source)
