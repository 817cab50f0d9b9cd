"""Draws one page: its ground, its text and footnotes, a drawing for any gap, and its footer."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec import Struct, structs

from gbts_print.document.style import MM, Style
from gbts_print.layout.artwork import artwork
from gbts_print.layout.blocks import Output, Stack
from gbts_print.layout.boxes import lay_box
from gbts_print.layout.frames import decoration_of, resolved
from gbts_print.layout.galleys import Galley
from gbts_print.layout.page_cutting import Filling
from gbts_print.layout.page_plan import NOTES_GAP, note_height, notes_in
from gbts_print.layout.pages import Anchor, Area, Page, Placed, Rule
from gbts_print.layout.paper import Frame
from gbts_print.layout.pictures import Plate
from gbts_print.layout.reuse import LayoutMemory

_ROOM_FOR_A_TAILPIECE = 14 * MM
_ROOM_FOR_A_SPOT = 16 * MM
_GAP_IN_A_CHAPTER = 0.25
"""The share of a page that is worth a drawing even where the chapter goes on."""
_NOTES_RULE = 22 * MM
_MOST_CROPPED = 1.45


class DrawnPage(Struct, frozen=True):
    """A page that waits only for the numbers of other pages."""

    frame: Frame
    name: str
    ground: Callable[[float, float], Output]
    """On paper of a given width and height."""
    fills_paper: bool
    out: Output
    anchors: list[str]
    has_spot: bool

    def finished(self, numbers: Mapping[str, int]) -> Page:
        frame, front = self.frame, resolved(self.out, numbers)

        def items(width: float, height: float) -> list[Placed]:
            return resolved(self.ground(width, height), {}) + front

        refit = items if self.fills_paper else None
        return Page(frame.width, frame.height, items(frame.width, frame.height), self.name, refit)


class PageDrawer:
    def __init__(self, memory: LayoutMemory) -> None:
        self._memory, self._setter, self._root = memory, memory.setter, memory.root
        self._spots = 0

    def draw(self, galley: Galley, filling: Filling, number: int) -> DrawnPage:
        section, spot = galley.section, self._spots % (len(galley.section.spots) or 1)
        around = section.boxes[1:], section.box.backdrop, section.name, galley.type, galley.style, galley.frame
        key = id(filling.content), filling.ends_chapter, filling.part, number % 2, spot, around
        page = self._memory.recall(key, partial(self._draw, galley, filling, number), filling)
        self._spots += page.has_spot
        return page

    def _draw(self, galley: Galley, filling: Filling, number: int) -> DrawnPage:
        setter, section, frame, area, content = (
            self._setter,
            galley.section,
            galley.frame,
            galley.text_area,
            filling.content,
        )
        page = Area(0, 0, frame.width, frame.height)
        whole = page.grown(frame.spill_x, frame.spill_y)
        fill = decoration_of(setter, Style(fill=galley.style.fill))
        backdrop = section.box.backdrop and artwork(setter, section.box.backdrop, galley.type, self._root)
        part, plate = filling.part, content if isinstance(content, Plate) else None

        def ground(width: float, height: float) -> Output:
            behind: Output = []
            paper = page.grown((width - page.width) / 2, (height - page.height) / 2)
            if fill:
                fill.draw(behind, whole)
            if plate:
                plate.fill(behind, part, paper, whole)
            elif backdrop and backdrop.style.fit == "page":
                backdrop.fill_paper(behind, paper, whole)
            elif backdrop:
                backdrop.place(behind, whole)
            return behind

        out: Output = []
        has_spot = False
        if plate:
            self._warn_of_cropping(plate, page)
            if filling.part == plate.pages - 1:
                plate.draw(out, area.x, area.y, area.height)
        elif section.kind == "pages":
            has_spot = self._flowing(out, galley, filling)
        else:
            content.draw(out, 0, 0, frame.height)
        if not plate and (footer := galley.footers[number % 2]):
            footer.draw(out, area.x, area.y + area.height + footer.flow.before, footer.height)
        fills_paper = bool(plate or (backdrop and backdrop.style.fit == "page"))
        anchors = [item.name for item in out if isinstance(item, Anchor)]
        return DrawnPage(frame, section.name, ground, fills_paper, out, anchors, has_spot)

    def _flowing(self, out: Output, galley: Galley, filling: Filling) -> bool:
        """Whether it used a spot drawing."""
        area, content = galley.text_area, filling.content
        notes = notes_in(content) if galley.has_notes else []
        foot = y = area.y + area.height - sum(map(note_height, notes))
        content.draw(out, area.x, area.y, max(foot - area.y - NOTES_GAP * bool(notes), content.height))
        if notes and (stroke := self._setter.stroke(Style(stroke="ornament"))):
            out.append(Rule(area.x, y - NOTES_GAP / 3, area.x + _NOTES_RULE, y - NOTES_GAP / 3, stroke))
        for note in notes:
            note.laid.draw(out, area.x, y, note.laid.height)
            y += note_height(note)
        if isinstance(content, Stack) and not any(child.flow.grow for child in content.children):
            gap = Area(area.x, area.y + content.height, area.width, foot - area.y - content.height)
            if filling.ends_chapter or gap.height > _GAP_IN_A_CHAPTER * area.height:
                return self._fill_gap(out, galley, gap, filling.ends_chapter)
        return False

    def _fill_gap(self, out: Output, galley: Galley, gap: Area, ends_chapter: bool) -> bool:
        setter, section = self._setter, galley.section
        setter.page_height = galley.text_area.height
        if section.spots:
            spot = section.spots[self._spots % len(section.spots)]
            centred = structs.replace(spot, style=structs.replace(spot.style, valign="middle"))
            laid, room = lay_box(setter, centred, galley.type, gap.width, None), gap.height - _ROOM_FOR_A_SPOT
            if spot.blocks and laid.height <= room:
                laid.draw(out, gap.x, gap.y + 0.7 * _ROOM_FOR_A_SPOT, room)
                return True
        if section.tailpiece and ends_chapter:
            laid = lay_box(setter, section.tailpiece, galley.type, gap.width, None)
            if (spare := gap.height - laid.height) > _ROOM_FOR_A_TAILPIECE:
                laid.draw(out, gap.x, gap.y + min(spare * 0.55, 25 * MM), laid.height)
        return False

    def _warn_of_cropping(self, plate: Plate, page: Area) -> None:
        misfit = plate.artwork.misfit(Area(0, 0, plate.pages * page.width, page.height))
        if misfit > _MOST_CROPPED:
            place = plate.artwork.picture.place
            self._setter.warn(
                f"this picture is not the shape of a {place}, so filling one cuts much of it off",
                plate.artwork.picture.source,
                f"crop it to {148 * plate.pages} × 210, or write {{width=100%}} to print all of it among the text",
            )
