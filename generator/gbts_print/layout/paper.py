"""Paper sizes, and the frames that let one layout serve A4 and Letter alike."""

from msgspec import Struct

from gbts_print.document.style import MM

BLEED = 3.175 * MM
PRINTER_MARGIN = 6.35 * MM
"""Home printers cannot reach nearer to the edge than this."""


class Size(Struct, frozen=True):
    name: str
    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.name, self.height, self.width)


class Paper(Struct, frozen=True):
    full: Size
    half: Size
    double: Size


PAPERS = {
    "a4": Paper(Size("a4", 210 * MM, 297 * MM), Size("a5", 148 * MM, 210 * MM), Size("a3", 297 * MM, 420 * MM)),
    "letter": Paper(Size("letter", 612, 792), Size("half-letter", 396, 612), Size("tabloid", 792, 1224)),
}


class Frame(Struct, frozen=True):
    """The area that pages are laid out in, and how far their backdrops run past it to reach any paper's bleed."""

    width: float
    height: float
    spill_x: float = BLEED
    spill_y: float = BLEED


def common_frame(*sizes: Size) -> Frame:
    """What all these sizes have in common, so that lines and page numbers are the same on each."""
    widths, heights = [size.width for size in sizes], [size.height for size in sizes]
    spill_x, spill_y = ((max(sides) - min(sides)) / 2 + BLEED for sides in (widths, heights))
    return Frame(min(widths), min(heights), spill_x, spill_y)


HALF = common_frame(*(paper.half for paper in PAPERS.values()))
PORTRAIT = common_frame(*(paper.full for paper in PAPERS.values()))
POSTER = common_frame(*(paper.double for paper in PAPERS.values()))
LANDSCAPE = common_frame(*(paper.full.turned for paper in PAPERS.values()))
