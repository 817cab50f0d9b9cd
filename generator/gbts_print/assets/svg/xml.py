"""An SVG file as a tree that is safe to follow: of bounded size and depth, however its parts refer to each other."""

import re
import zlib
from pyexpat import ExpatError, ParserCreate
from xml.etree.ElementTree import Element, TreeBuilder

from msgspec import Struct

from gbts_print.problems import Refusal, Source, refusal

MAX_BYTES = 20_000_000
MAX_SHAPES = 100_000
"""Counting each use of a shape, and each 200 characters of its attributes as one more."""
MAX_DEPTH = 64

NAMESPACE = "http://www.w3.org/2000/svg"
_ATTRIBUTES = {"http://www.w3.org/1999/xlink href": "href", "http://www.w3.org/XML/1998/namespace space": "xml:space"}
_URL = re.compile(r"""url\(\s*+["']?#([^\s"'()]++)""")
_UNPAINTED = frozenset({"metadata", "title", "desc", "script"})


class Svg(Struct, frozen=True):
    """Tags and attributes have no namespace, and those of other vocabularies are gone."""

    root: Element
    ids: dict[str, Element]
    source: Source
    name: str

    def refusal(self, fault: str, hint: str) -> Refusal:
        return refusal(f'"{self.name}" {fault}', self.source, hint)

    def cannot_draw(self, feature: str) -> Refusal:
        return self.refusal(f"has {feature}, which cannot be drawn as a browser draws it", "export it as a PDF or PNG")


def read_tree(data: bytes, source: Source, name: str) -> Svg:
    try:
        root = _parse(data)
        ids = {element.attrib["id"]: element for element in [*root.iter()][::-1] if "id" in element.attrib}
        _measure(root, ids, {}, 0)
    except (ExpatError, LookupError, ValueError, zlib.error) as fault:
        hint = "simplify it or save it again as a plain SVG, or export it as a PNG"
        raise refusal(f'"{name}" cannot be read as an SVG: {fault}', source, hint) from None
    return Svg(root, ids, source, name)


def shown(svg: Svg) -> list[Element]:
    """All that is not hidden, once styles are applied. A part of a hidden layer shows where it is used."""
    found: dict[Element, None] = {}
    waiting = [svg.root]
    while waiting:
        if (element := waiting.pop()) not in found and element.get("display") != "none":
            found[element] = None
            names = [element.get("href", "")[1:], *(reference(value) for value in element.attrib.values())]
            waiting += [*(svg.ids[name] for name in names if name and name in svg.ids), *element[::-1]]
    return list(found)


def reference(value: str) -> str:
    """The id in a "url(#id)"."""
    return found[1] if (found := _URL.match(value.strip())) else ""


def _parse(data: bytes) -> Element:
    if data.startswith(b"\x1f\x8b"):
        data = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(data, MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ValueError(f"it is over {MAX_BYTES // 1_000_000} MB")
    builder = TreeBuilder()
    uses, elements = data.count(b"&"), 0

    def declare_entity(_name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        # Illustrator names its namespaces and styles with entities, so plain short ones must work.
        if value is None or "&" in value or len(value) * uses > MAX_BYTES:
            raise ValueError("its DOCTYPE has an entity that names a file or another entity, or is too long")

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal elements
        if (elements := elements + 1) > MAX_SHAPES:
            raise ValueError(f"it has more than {MAX_SHAPES:,} shapes")
        named = ((_ATTRIBUTES.get(key, key), value) for key, value in attributes.items())
        builder.start(tag.removeprefix(NAMESPACE + " "), {key: value for key, value in named if " " not in key})

    parser = ParserCreate(namespace_separator=" ")
    parser.buffer_text = parser.specified_attributes = True
    parser.EntityDeclHandler = declare_entity
    parser.StartElementHandler = start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.Parse(data.lstrip(), True)
    root = builder.close()
    if root.tag != "svg":
        raise ValueError("it does not start with <svg>")
    for element in root.iter():
        if element.tag == "foreignObject":
            # Figma paints angular gradients and blurs with empty HTML boxes.
            element.text, element[:] = "".join(element.itertext()).strip() or "…" * bool(len(element)), []
        elif len(element):
            _prune(element)
    return root


def _prune(parent: Element) -> None:
    """Drops editors' notes, keeping any text that follows one."""
    kept: list[Element] = []
    for child in parent:
        if " " not in child.tag and child.tag not in _UNPAINTED:
            kept.append(child)
        elif child.tail and child.tail.strip():
            kept.append(Element("tspan"))
            kept[-1].text = child.tail
    parent[:] = kept


def _measure(
    element: Element, ids: dict[str, Element], known: dict[Element, tuple[int, int]], depth: int
) -> tuple[int, int]:
    """Its shapes and its levels, once all that it uses is spelt out."""
    if element not in known and depth <= MAX_DEPTH:
        used = ids.get(element.get("href", "")[1:]) if element.tag == "use" else None
        inner = [_measure(part, ids, known, depth + 1) for part in (*element, used) if part is not None]
        own = 1 + sum(len(value) for key, value in element.items() if key != "href") // 200
        known[element] = own + sum(size for size, _ in inner), 1 + max((levels for _, levels in inner), default=0)
    shapes, levels = known.get(element, (0, 1))
    if depth + levels > MAX_DEPTH:
        raise ValueError(f"it has groups more than {MAX_DEPTH} deep, or one that uses itself")
    if shapes > MAX_SHAPES:
        raise ValueError(f"it has more than {MAX_SHAPES:,} shapes")
    return shapes, levels
