"""An SVG that is beyond a Drawing, as a Bitmap that resvg renders from nothing but the file and the bundled fonts."""

import base64
import unicodedata
from urllib.parse import unquote
from xml.etree.ElementTree import Element, tostring

from msgspec.structs import replace

from gbts_print.assets.bitmap_formats import MAX_PIXELS
from gbts_print.assets.decoding import decode, read_bitmap
from gbts_print.assets.encoding import encode
from gbts_print.assets.picture_file import FileBitmap, PictureFile
from gbts_print.assets.rasterising import font_files, scalable
from gbts_print.assets.svg.drawing import natural_width, size_of
from gbts_print.assets.svg.properties import COLOURS
from gbts_print.assets.svg.resvg_quirks import suit_resvg
from gbts_print.assets.svg.values import view_box
from gbts_print.assets.svg.xml import NAMESPACE, Svg, shown
from gbts_print.problems import Problems

_TO_PATHS = 'turn the text into paths ("Object to Path" or "Create Outlines"), or export the picture as a PNG'


def as_bitmap(svg: Svg, file: PictureFile, problems: Problems) -> FileBitmap:
    """Refuses what resvg would leave out in silence. Uses up the tree."""
    (width, height), natural = size_of(svg), natural_width(svg)
    elements = shown(svg)
    _check_text(svg, elements)
    _check_colours(svg, elements)
    _embed_pictures(svg, replace(file, name=f"{file.name} (a picture inside it)"))
    if any(element.tag == "text" and "".join(element.itertext()).strip() for element in elements):
        problems.warn(
            f'"{svg.name}" has text, which is set in a bundled font and may look different', svg.source, _TO_PATHS
        )
    root = svg.root
    if not view_box(root.attrib):
        root.set("viewBox", f"0 0 {width} {height}")
    # It goes inside an <svg> to which `rasterise` gives the size asked for.
    root.attrib.update(x="0", y="0", width="100%", height="100%")
    suit_resvg(svg)
    outer = Element("svg", xmlns=NAMESPACE, viewBox=f"0 0 {width} {height}", preserveAspectRatio="none")
    if ground := root.get("background-color"):
        outer.append(Element("rect", width="100%", height="100%", fill=ground))
    outer.append(root)
    data = tostring(outer, encoding="unicode").encode()
    return scalable(file, "SVG", (width, height), natural, data)


def _check_text(svg: Svg, elements: list[Element]) -> None:
    characters: set[str] = set()
    for element in elements:
        if element.tag in ("flowRoot", "foreignObject", "textArea") and "".join(element.itertext()).strip():
            raise svg.refusal(f"has flowed text or HTML (<{element.tag}>), which cannot be drawn", _TO_PATHS)
        if element.tag == "text":
            characters.update("".join(element.itertext()))
    wanted = {ord(c) for c in characters if unicodedata.category(c) not in ("Cc", "Cf") and c not in "\ufe0e\ufe0f"}
    if wanted:
        import uharfbuzz

        for file in font_files():
            font = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(file))))
            if not (wanted := {code for code in wanted if not font.get_nominal_glyph(code)}):
                return
        missing = f'"{min(wanted):c}" (U+{min(wanted):04X})'
        raise svg.refusal(f"has text with {missing}, which no bundled font has", _TO_PATHS)


def _check_colours(svg: Svg, elements: list[Element]) -> None:
    if any("var(" in element.get(key, "") for element in elements for key in COLOURS):
        fault = "takes a colour from the look with var(…), which needs solid fills and strokes only"
        raise svg.refusal(fault, "write its colours as #rrggbb")


def _embed_pictures(svg: Svg, inner: PictureFile) -> None:
    """resvg opens any href that is not valid data as a file, so none reaches it but those written here."""
    pixels = 0
    visible = set(shown(svg))
    for element in svg.root.iter():
        href = element.attrib.pop("href", "").strip()
        is_picture = element.tag == "image" or (element.tag == "feImage" and href[1:] not in svg.ids)
        if href.startswith("#") and not is_picture:
            element.set("href", href)
        elif not href or element not in visible or element.tag == "a":
            continue
        elif not is_picture or not href.startswith("data:"):
            raise svg.refusal(f'links to "{href[:80]}", outside itself', "embed its images when you save it")
        elif href.startswith("data:image/svg"):
            raise svg.cannot_draw("another SVG inside it")
        else:
            try:
                data = base64.b64decode(unquote(href.partition(",")[2]) + "==")
            except ValueError:
                data = b""
            picture = read_bitmap(data, inner)
            if (pixels := pixels + picture.width * picture.height) > MAX_PIXELS:
                raise svg.refusal(f"holds over {MAX_PIXELS // 10**6} million pixels", "export it as a PNG")
            data = encode(decode(data, inner, (picture.width, picture.height)), was_jpeg=picture.format == "JPEG")
            kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
            element.set("href", f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
