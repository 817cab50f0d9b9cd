"""One picture for each card, at the size that a card printer asks for."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct, structs

from gbts_print.document.look import Look
from gbts_print.document.style import MM
from gbts_print.impose.card_sheets import CardPages
from gbts_print.impose.sheets import Sheet, centred
from gbts_print.kit.edition import Edition
from gbts_print.kit.page_pictures import Pixels, draw_sheets, png
from gbts_print.layout.pages import Area, Page, Panel, Placed, PlacedBitmap, PlacedDrawing, Run, UpsideDown
from gbts_print.layout.paper import PORTRAIT
from gbts_print.pdf.painter import PIXELS_PER_INCH


class Service(Struct, frozen=True):
    """In pixels at 300 to the inch, with bleed."""

    poker: Pixels
    tarot: Pixels
    unsafe: int
    """From each edge of the picture to the safe area."""


SERVICES: Mapping[str, Service] = {
    "game-crafter": Service((825, 1125), (900, 1500), 75),
    "makeplayingcards": Service((822, 1122), (897, 1497), 72),
}
_OVERHANG = 3
"""In pixels: a letter's ink can reach a little past its width."""
_MOUNT = 0.7 * MM
"""The white that shows round a card's frame."""


def card_images(edition: Edition, deck: CardPages, service: Service) -> Iterator[tuple[str, bytes]]:
    """A last card holds the credits, which on sheets for cutting out are in the margin."""
    card = deck.faces[0]
    pixels = service.tarot if edition.theme.rules.deck.kind == "tarot" else service.poker
    credits = edition.composer.compose("release/credits-card", width=card.width / MM, height=card.height / MM)
    faces = [*deck.faces, *edition.lay_out(credits, PORTRAIT).pages]
    names = [f"face-{number:0{len(str(len(faces)))}}.png" for number in range(1, len(faces) + 1)]
    sheets = _sheets(faces, pixels, service.unsafe, edition.look) + _sheets([deck.back], pixels, service.unsafe, None)
    yield from zip([*names, "back.png"], map(png, draw_sheets(sheets, pixels)), strict=True)


def _sheets(cards: Sequence[Page], pixels: Pixels, unsafe: int, look: Look | None) -> list[Sheet]:
    """Shrinks the cards alike until all that is on them is in the safe area, and spreads their ground past it."""
    width, height = max(cards[0].width, 1), max(cards[0].height, 1)
    whole = Area(0, 0, width, height)
    marks = [area for card in cards for item in card.items if (area := _area(item)) and not _is_ground(item, whole)]
    across = max((abs(x - width / 2) for area in marks for x in (area.x, area.x + area.width)), default=1)
    down = max((abs(y - height / 2) for area in marks for y in (area.y, area.y + area.height)), default=1)
    safe_across, safe_down = (side / 2 - unsafe - _OVERHANG for side in pixels)
    scale = min(safe_across / min(across, width / 2), safe_down / min(down, height / 2), PIXELS_PER_INCH / 72)
    size = Area(0, 0, pixels[0] / scale, pixels[1] / scale)
    bleed = whole.grown((size.width - width) / 2 + 1, (size.height - height) / 2 + 1)
    plain: list[Placed] = []
    if look:
        # A face with no ground of its own would have white bleed, so it is mounted on the look's colour.
        mount = whole.grown(across - width / 2 + _MOUNT, down - height / 2 + _MOUNT)
        fill = look.styles["release.card-bleed"].fill or "none"
        plain = [
            Panel(bleed, None if fill == "none" else look.rgb(fill)),
            Panel(mount, look.rgb("paper"), None, 2 * MM),
        ]
    sheets = []
    for card in cards:
        # Art with its own lettering keeps its size, and its mirror image fills the bleed.
        is_lettered = any(map(_is_mirrored, card.items))
        ground = [_spread(item, bleed, is_lettered) for item in card.items if _is_ground(item, whole)]
        items = [*(ground or plain), *(item for item in card.items if not _is_ground(item, whole))]
        sheets.append(Sheet(size.width, size.height, (centred(Page(width, height, items), size),)))
    return sheets


def _area(item: Placed) -> Area | None:
    match item:
        case Run():
            return Area(item.x, item.y - 0.8 * item.size, item.width, item.size)
        case PlacedDrawing() | PlacedBitmap():
            return item.clip or item.area
        case Panel() | UpsideDown():
            return item.area
    return None


def _is_mirrored(item: Placed) -> bool:
    return isinstance(item, PlacedDrawing | PlacedBitmap) and any(item.mirrored)


def _is_ground(item: Placed, card: Area) -> bool:
    if _is_mirrored(item):
        return True
    area = _area(item) if isinstance(item, Panel | PlacedDrawing | PlacedBitmap) else None
    return area is not None and min(area.width - card.width, area.height - card.height) > -0.1


def _spread(item: Placed, bleed: Area, same_size: bool) -> Placed:
    if isinstance(item, Panel):
        return Panel(bleed, item.fill)
    assert isinstance(item, PlacedDrawing | PlacedBitmap)
    area = item.area
    more = 0 if same_size else max(bleed.width / area.width, bleed.height / area.height, 1) - 1
    return structs.replace(item, area=area.grown(area.width * more / 2, area.height * more / 2), clip=None)
