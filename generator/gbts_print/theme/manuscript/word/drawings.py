"""Pictures, text boxes and shapes, in all the wrappings that word processors give them."""

import io
import re
from xml.etree.ElementTree import Element, SubElement

from msgspec import Struct

from gbts_print.theme.manuscript.word.package import W, is_on, value, whole
from gbts_print.theme.manuscript.word.runs import Warn

_R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_WP, _A, _PIC = (
    f"{{http://schemas.openxmlformats.org/drawingml/2006/{name}}}"
    for name in ("wordprocessingDrawing", "main", "picture")
)
_HOLDERS = (W + "drawing", W + "pict", W + "object")
_EMUS_IN_A_MILLIMETRE = 36_000
_VML_WIDTH = re.compile(r"(?<![\w-])width:([0-9.]+(?:pt|in|cm|mm|px))")
_MOST_PIXELS_TO_CROP = 50_000_000
_WIDEST_FLOAT = 0.6
_NOT_DRAWN = {"chart": "a chart", "relIds": "a SmartArt diagram", "OLEObject": "an embedded object"}

Crop = tuple[float, ...]
"""The shares cut from the left, top, right and bottom, or nothing."""


class Drawn(Struct, frozen=True):
    part: str
    crop: Crop
    attributes: dict[str, str]


class WordDrawings:
    def __init__(self, document: Element) -> None:
        self.pictures: list[Drawn] = []
        """mammoth is given each one's index as its alt text."""
        page, margins = document.find(f".//{W}pgSz"), document.find(f".//{W}pgMar")
        twips = whole(None if page is None else page.get(W + "w"), 12240)
        twips -= sum(whole(None if margins is None else margins.get(W + side), 1440) for side in ("left", "right"))
        self._column = max(twips * 25.4 / 1440, 50)

    def simplify(self, parent: Element, story: str, warn: Warn) -> list[Element]:
        """Leaves only plain pictures in a paragraph, and gives the text boxes that it held."""
        boxes: list[Element] = []
        for child in parent:
            if child.tag.endswith("}AlternateContent"):
                child.tag, child[:] = W + "smartTag", list(_best_form(child))
            if child.tag in _HOLDERS:
                boxes += self._simplify_holder(child, story, warn)
            elif child.tag not in (W + "del", W + "moveFrom") and not _is_hidden(child):
                boxes += self.simplify(child, story, warn)
        return boxes

    def _simplify_holder(self, holder: Element, story: str, warn: Warn) -> list[Element]:
        boxes = _take_text_boxes(holder)
        pictures = [*holder.iterfind(".//{*}pic"), *holder.iterfind(".//{*}imagedata/..")]
        missing = next((what for name, what in _NOT_DRAWN.items() if holder.find(f".//{{*}}{name}") is not None), "")
        is_drawn = holder.find(".//{*}wgp") is not None or holder.find(".//{*}wpc") is not None
        if missing or (is_drawn and not pictures):
            hint = 'copy it, and paste it back with "Paste Special" as a PNG picture'
            warn(f"{missing or 'a drawing made of shapes'} cannot be printed", hint)
        inlines = (
            [] if missing else [self._inline(picture, holder, story, len(pictures) == 1, warn) for picture in pictures]
        )
        holder.tag, holder[:] = W + "drawing", [inline for inline in inlines if inline is not None]
        return boxes

    def _inline(self, picture: Element, holder: Element, story: str, alone: bool, warn: Warn) -> Element | None:
        part = _attribute(picture, "blip", _R + "embed") or _attribute(picture, "imagedata", _R + "id")
        if not part:
            warn("a picture is only linked, so the file does not hold it", 'insert it again without "Link to File"')
            return None
        emus = whole(_attribute(holder, "extent", "cx") if alone else _attribute(picture, "xfrm/{*}ext", "cx"))
        millimetres, old_width = emus / _EMUS_IN_A_MILLIMETRE, _VML_WIDTH.search(picture.get("style", ""))
        attributes = {
            "alt": _attribute(holder, "docPr", "descr")
            or _attribute(holder, "docPr", "title")
            or picture.get("alt", ""),
            "width": f"{millimetres:.1f}mm" if emus else old_width[1] if old_width else "",
        }
        if (side := self._side(holder, millimetres)) and alone:
            # The book's page is smaller than Word's, and text needs the same share of it.
            attributes |= {"class": side, "width": f"{max(100 * millimetres / self._column, 1):.0f}%"}
        crop = tuple(whole(_attribute(picture, "srcRect", edge)) / 100_000 for edge in "ltrb")
        self.pictures.append(Drawn(f"{story}/{part}", crop if any(crop) else (), attributes))
        inline = inner = Element(_WP + "inline")
        SubElement(inline, _WP + "docPr", descr=str(len(self.pictures) - 1))
        for name in (_A + "graphic", _A + "graphicData", _PIC + "pic", _PIC + "blipFill", _A + "blip"):
            inner = SubElement(inner, name)
        inner.set(_R + "embed", part)
        return inline

    def _side(self, holder: Element, width: float) -> str:
        """On which it stands, if text runs round it."""
        wraps = any(holder.find(f".//{{*}}wrap{how}") is not None for how in ("Square", "Tight", "Through"))
        align = holder.findtext(".//{*}positionH/{*}align")
        if not wraps or not 0 < width <= _WIDEST_FLOAT * self._column or align == "center":
            return ""
        middle = whole(holder.findtext(".//{*}positionH/{*}posOffset")) / _EMUS_IN_A_MILLIMETRE + width / 2
        return "right" if align in ("right", "outside") or middle > self._column / 2 else "left"


def cropped(data: bytes, crop: Crop) -> bytes:
    """Word keeps the whole picture, and hides its edges."""
    if not crop:
        return data
    from PIL import Image, ImageOps

    left, top, right, bottom = crop
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")) as image:
            if image.width * image.height > _MOST_PIXELS_TO_CROP:
                return data
            upright, out = ImageOps.exif_transpose(image), io.BytesIO()
            across, down = upright.size
            part = upright.crop((left * across, top * down, (1 - right) * across, (1 - bottom) * down))
            part.save(out, image.format, quality=95, icc_profile=image.info.get("icc_profile"))
            return out.getvalue()
    except (OSError, ValueError, SystemError, Image.DecompressionBombError):
        return data  # the reader of pictures says what is wrong with it


def _attribute(holder: Element, name: str, attribute: str) -> str:
    element = holder.find(f".//{{*}}{name}")
    return "" if element is None else element.get(attribute, "")


def _is_hidden(run: Element) -> bool:
    return run.tag == W + "r" and is_on(value(run, "rPr/vanish"))


def _best_form(alternatives: Element) -> Element:
    """Google Docs falls back on a picture of a drawing. Word falls back on the same shapes in an older form."""
    forms = list(alternatives) or [Element("")]
    return forms[-1] if forms[-1].find(".//{*}blip") is not None or forms[0].find(W + "drawing") is None else forms[0]


def _take_text_boxes(parent: Element) -> list[Element]:
    boxes = []
    for child in list(parent):
        if child.tag == W + "txbxContent":
            parent.remove(child)
            boxes.append(child)
        else:
            boxes += _take_text_boxes(child)
    return boxes
