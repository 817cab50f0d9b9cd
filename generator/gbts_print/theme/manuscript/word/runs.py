"""Rewrites what stands inside a paragraph in the few forms that mammoth reads."""

import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, SubElement

from gbts_print.theme.manuscript.pending import PAGE
from gbts_print.theme.manuscript.word.package import W, is_on, value
from gbts_print.theme.manuscript.word.styles import WordStyles

CODE_STYLE = "FixedWidth"
_FIXED_WIDTH = re.compile(r"courier|consolas|menlo|monaco|lucida console|source code|\bmono\b", re.IGNORECASE)
_CROSS_REFERENCE = re.compile(r"\s*(PAGE)?REF\s+(\w+)")
_SAME_AS = {W + "cr": W + "br", W + "ptab": W + "tab"} | dict.fromkeys(
    (W + name for name in ("dir", "bdo", "ruby", "rubyBase", "rt", "fldSimple")), W + "smartTag"
)
"""mammoth reads what a smartTag holds, and drops what the others do."""

Warn = Callable[[str, str], None]
"""Takes a message and a hint about the paragraph in hand."""


def live(parent: Element) -> Iterator[Element]:
    """All that a paragraph holds, but for its properties and what a tracked change deleted."""
    for child in parent:
        if child.tag not in (W + "del", W + "moveFrom", W + "pPr", W + "rPr"):
            yield child
            yield from live(child)


def simplify_runs(paragraph: Element, styles: WordStyles, is_body: bool, warn: Warn) -> None:
    """The bold or italic of a heading's or a quote's style is left to the look, so only `is_body` takes its own."""
    elements = list(live(paragraph))
    _link_cross_references(elements)
    for element in elements:
        if element.tag == W + "r":
            _apply_styles(element, value(paragraph, "pPr/pStyle") if is_body else None, styles)
        elif element.tag.endswith("}oMath"):
            if any(part.tag.rpartition("}")[2] not in ("r", "ctrlPr") for part in element):
                warn("an equation prints as its bare characters", "type it as text, or insert a picture of it")
            words = "".join(text.text or "" for text in element.iterfind(".//{*}t"))
            element.clear()
            element.tag = W + "r"
            SubElement(element, W + "t").text = words
        element.tag = W + "smartTag" if element.tag.endswith("}oMathPara") else _SAME_AS.get(element.tag, element.tag)


def is_fixed_width(run: Element) -> bool:
    return value(run, "rPr/rStyle") == CODE_STYLE


def _apply_styles(run: Element, paragraph_style: str | None, styles: WordStyles) -> None:
    style = value(run, "rPr/rStyle")
    layers = [run, *styles.chain(style), *styles.chain(paragraph_style)]
    given = {setting.tag: setting for layer in reversed(layers) for setting in _settings(layer)}

    def has(name: str) -> bool:
        return W + name in given and is_on(given[W + name].get(W + "val", ""))

    if has("vanish"):
        run[:] = [child for child in run if child.tag in (W + "fldChar", W + "instrText")]
        return
    settings = Element(W + "rPr")
    settings.extend(given[W + name] for name in ("b", "i", "u", "strike", "vertAlign") if has(name))
    if has("dstrike"):
        SubElement(settings, W + "strike")
    if W + "rFonts" in given and _FIXED_WIDTH.search(given[W + "rFonts"].get(W + "ascii", "")):
        SubElement(settings, W + "rStyle", {W + "val": CODE_STYLE})
    if has("caps"):
        for text in run.findall(W + "t"):
            text.text = (text.text or "").upper()
    run[:] = [settings, *(child for child in run if child.tag != W + "rPr")]


def _link_cross_references(elements: list[Element]) -> None:
    """Word's page numbers are not ours. Where a paragraph gives one, its other references need no second."""
    fields = [
        (element, found)
        for element in elements
        if element.tag in (W + "instrText", W + "fldSimple")
        and (found := _CROSS_REFERENCE.match(element.get(W + "instr") or element.text or ""))
    ]
    for element, found in [field for field in fields if field[1][1]] or fields:
        anchor = (PAGE if found[1] else "") + found[2]
        if element.tag == W + "fldSimple":
            element.tag, element.attrib = W + "hyperlink", {W + "anchor": anchor}
        else:
            element.text = f"HYPERLINK \\l {anchor} "


def _settings(run_or_style: Element) -> list[Element]:
    settings = run_or_style.find(W + "rPr")
    return [] if settings is None else list(settings)
