"""The printed cover as a picture, and its words as text."""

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
from gbts_print.reflow.colours import hex_colour
from gbts_print.reflow.stylesheet import Stylesheet
from gbts_print.reflow.svg import Sprites, numbers, path_data
from gbts_print.text.fonts import EM, EMBOLDEN, SLANT
from gbts_print.text.outlines import glyph_outline

_PIXELS_A_POINT = 2.5


def description(book: Book) -> str:
    alts = (one.alt for one in (book.front.backdrop, *walk([book.front])) if isinstance(one, Picture) and one.alt)
    return book.say("reflow.record", label=book.say("reflow.cover"), value=next(alts, book.title))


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
            fill = hex_colour(item.fill) if item.fill else "none"
            return f'<rect {_place(item.area)} rx="{numbers(item.radius)}" fill="{fill}"{_stroke(item.stroke)}/>'
        case Rule():
            return f'<path d="M{numbers(item.x1, item.y1, item.x2, item.y2)}"{_stroke(item.stroke)}/>'
        case PlacedDrawing() | PlacedBitmap():
            art = item.drawing if isinstance(item, PlacedDrawing) else item.bitmap
            pixels = round(max(item.area.width, item.area.height) * _PIXELS_A_POINT)
            view, content = sprites.view(art, pixels, "stretch")
            ink = f' color="{hex_colour(item.inking.current)}"' if isinstance(item, PlacedDrawing) else ""
            placed = f"<svg {_place(item.area)} {view}{ink}>{content}</svg>"
            if any(item.mirrored):
                area, (x, y) = item.area, item.mirrored
                shift = x * (2 * area.x + area.width), y * (2 * area.y + area.height)
                placed = f'<g transform="matrix({numbers(1 - 2 * x, 0, 0, 1 - 2 * y, *shift)})">{placed}</g>'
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
    return f' stroke="{hex_colour(stroke.colour)}" stroke-width="{numbers(stroke.width)}"{dash}'


def _run(run: Run) -> str:
    """In outlines, which need no font."""
    face, scale = run.face, run.size / EM
    glyphs = "".join(
        f'<path transform="translate({x:.0f} {y:.0f})" d="{path_data(glyph_outline(face.font, glyph))}"/>'
        for glyph, x, y in run.glyphs()
    )
    matrix = numbers(scale, 0, SLANT * scale * face.slant, -scale, run.x, run.y)
    thicker = _stroke(Stroke(run.colour, EMBOLDEN * EM)) * face.embolden
    return f'<g transform="matrix({matrix})" fill="{hex_colour(run.colour)}"{thicker}>{glyphs}</g>'
