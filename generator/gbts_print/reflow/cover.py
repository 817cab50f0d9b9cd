"""The printed cover as a picture, and its words as text."""

import uharfbuzz as hb
from msgspec import structs

from gbts_print.document.look import Look
from gbts_print.document.nodes import Block, Box, Picture, walk
from gbts_print.layout.pages import (
    Area,
    Page,
    Panel,
    Placed,
    PlacedBitmap,
    PlacedDrawing,
    Rule,
    Run,
    Stroke,
    UpsideDown,
)
from gbts_print.reflow.book import Book
from gbts_print.reflow.styles import Stylesheet
from gbts_print.reflow.svg import Sprites, colour, numbers
from gbts_print.text.fonts import EM, EMBOLDEN, SLANT

_PIXELS_A_POINT = 2.5


def description(book: Book) -> str:
    pictures = (block for block in walk([book.front]) if isinstance(block, Picture) and block.alt)
    return book.words.record(book.words.cover, next((picture.alt for picture in pictures), book.title))


def title_page(box: Box, styles: Stylesheet) -> Box:
    """The cover's words in their own type, free of its art, colours and measures."""

    def freed(block: Block) -> Block:
        style = styles.type_only(block.style)
        if isinstance(block, Box):
            blocks = tuple(freed(inner) for inner in block.blocks if not isinstance(inner, Picture))
            return structs.replace(block, blocks=blocks, style=style, backdrop=None)
        return structs.replace(block, style=style)

    return Box((freed(box),), box.source)


def drawn(page: Page, look: Look, sprites: Sprites) -> str:
    """The content of an `svg` element of the page's size."""
    paper = Panel(Area(0, 0, page.width, page.height), look.rgb("paper"))
    return "".join(_item(item, sprites) for item in (paper, *page.items))


def _item(item: Placed, sprites: Sprites) -> str:
    match item:
        case Run():
            return _run(item)
        case Panel():
            fill = colour(item.fill) if item.fill else "none"
            return f'<rect {_place(item.area)} rx="{numbers(item.radius)}" fill="{fill}"{_stroke(item.stroke)}/>'
        case Rule():
            return f'<path d="M{numbers(item.x1, item.y1, item.x2, item.y2)}"{_stroke(item.stroke)}/>'
        case PlacedDrawing() | PlacedBitmap():
            art = item.drawing if isinstance(item, PlacedDrawing) else item.bitmap
            pixels = round(max(item.area.width, item.area.height) * _PIXELS_A_POINT)
            view, content = sprites.view(art, pixels, "stretch")
            ink = f' color="{colour(item.inking.current)}"' if isinstance(item, PlacedDrawing) else ""
            placed = f"<svg {_place(item.area)} {view}{ink}>{content}</svg>"
            if clip := item.clip:
                return f'<svg {_place(clip)} viewBox="{numbers(*structs.astuple(clip))}">{placed}</svg>'
            return placed
        case UpsideDown(area):
            centre = numbers(area.x + area.width / 2, area.y + area.height / 2)
            return f'<g transform="rotate(180 {centre})">{"".join(_item(inner, sprites) for inner in item.items)}</g>'
    return ""


def _place(area: Area) -> str:
    return f'x="{area.x:.2f}" y="{area.y:.2f}" width="{area.width:.2f}" height="{area.height:.2f}"'


def _stroke(stroke: Stroke | None) -> str:
    if not stroke:
        return ""
    dash = f' stroke-dasharray="{numbers(*stroke.dash)}"' * bool(stroke.dash)
    return f' stroke="{colour(stroke.colour)}" stroke-width="{numbers(stroke.width)}"{dash}'


def _run(run: Run) -> str:
    """In outlines, which need no font."""
    steps: list[str] = []

    def step(command: str, origin: tuple[float, float], *points: float) -> None:
        steps.append(command + numbers(*(round(at + origin[axis % 2]) for axis, at in enumerate(points))))

    pen = hb.DrawFuncs()
    pen.set_move_to_func(lambda x, y, origin: step("M", origin, x, y))
    pen.set_line_to_func(lambda x, y, origin: step("L", origin, x, y))
    pen.set_quadratic_to_func(lambda a, b, x, y, origin: step("Q", origin, a, b, x, y))
    pen.set_close_path_func(lambda origin: step("Z", origin))
    face, scale = run.face, run.size / EM
    for glyph, x, y in run.glyphs():
        face.font.shaper.draw_glyph(glyph, pen, (x, y))
    matrix = numbers(scale, 0, SLANT * scale * face.slant, -scale, run.x, run.y)
    thicker = _stroke(Stroke(run.colour, EMBOLDEN * EM)) * face.embolden
    return f'<path transform="matrix({matrix})" fill="{colour(run.colour)}"{thicker} d="{"".join(steps)}"/>'
