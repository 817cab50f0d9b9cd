"""Which CSS declarations bear on each element of an SVG."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2
from cssselect2 import ElementWrapper, Matcher, SelectorError, compile_selector_list

from gbts_print.assets.svg.css_values import Unsupported
from gbts_print.assets.svg.xml import Svg

MAX_LETTERS = 1_000_000
_MAX_ANCESTORS = 5

_EMBEDDED_FONT = re.compile(r"base64,[\w+/=\s]++")
_UNPAINTED_RULES = frozenset({"charset", "namespace", "font-face", "page", "keyframes", "-webkit-keyframes"})
_MEDIA = {
    "": True, "all": True, "screen": True, "print": False,
    "(prefers-color-scheme:light)": True, "(prefers-color-scheme:dark)": False,
    "(prefers-reduced-motion:reduce)": False, "(prefers-reduced-motion)": False, "(forced-colors:active)": False,
}  # fmt: skip

Declaration = tuple[str, str, bool]
"""A property, its value, and whether it is !important."""


class StyleSheets:
    def __init__(self, svg: Svg) -> None:
        self._matcher, self._inline = Matcher(), cache(_declarations)
        sheets = [style for style in svg.root.iter("style") if _applies(style.get("media", ""))]
        texts = [_EMBEDDED_FONT.sub("", sheet.text or "") for sheet in sheets]
        if sum(map(len, texts)) > MAX_LETTERS:
            raise Unsupported(f"over {MAX_LETTERS:,} characters of CSS")
        for text in texts:
            self._add(tinycss2.parse_stylesheet(text, skip_comments=True, skip_whitespace=True))
        self._wrappers: dict[Element, Any] = {}
        if texts:
            self._wrappers = {one.etree_element: one for one in ElementWrapper.from_xml_root(svg.root).iter_subtree()}

    def declarations(self, element: Element) -> list[Declaration]:
        """The weakest first."""
        matches = self._matcher.match(self._wrappers[element]) if self._wrappers else ()
        found = [one for _, _, pseudo, declarations in matches if not pseudo for one in declarations]
        return sorted(found + self._inline(element.get("style", "")), key=lambda declaration: declaration[2])

    def _add(self, rules: Iterable[Any]) -> None:
        for rule in rules:
            if rule.type == "qualified-rule":
                declarations = _declarations(rule.content)
                for selector in _selectors(tinycss2.serialize(rule.prelude)):
                    self._matcher.add_selector(selector, declarations)
            elif rule.type != "at-rule" or rule.lower_at_keyword in _UNPAINTED_RULES:
                continue
            elif rule.lower_at_keyword == "media":
                if _applies(tinycss2.serialize(rule.prelude)):
                    self._add(tinycss2.parse_rule_list(rule.content or [], skip_comments=True, skip_whitespace=True))
            # Text gets its warning about fonts anyway.
            elif rule.lower_at_keyword != "import" or "font" not in tinycss2.serialize(rule.prelude):
                raise Unsupported(f"the CSS rule @{rule.at_keyword}")


def _applies(media: str) -> bool:
    """On a light screen, where its designer saw it."""
    queries = [re.sub(r"only|\s", "", query).split("and") for query in media.lower().split(",")]
    if any(part not in _MEDIA for query in queries for part in query):
        raise Unsupported(f'the media query "{media.strip()[:60]}"')
    return any(all(_MEDIA[part] for part in query) for query in queries)


def _selectors(text: str) -> Iterator[Any]:
    # Matching tries each way to pair the selector's parts with the element's ancestors and elder siblings.
    steps = (re.split(r"\s+", re.sub(r"\s*[>+]\s*", ">", part.strip())) for part in text.split(","))
    try:
        if max(map(len, steps)) > _MAX_ANCESTORS or re.search(r"~(?!=)|:has\(", text):
            raise SelectorError
        yield from compile_selector_list(text)
    except SelectorError:
        if "::" not in text:  # such as ::-moz-selection
            raise Unsupported(f'the CSS selector "{text.strip()[:60]}"') from None


def _declarations(css: Any) -> list[Declaration]:
    found = []
    for part in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True):
        if part.type == "declaration":
            name = part.name if part.name.startswith("--") else part.lower_name
            found.append((name, tinycss2.serialize(part.value).strip(), part.important))
        elif part.type != "error":
            raise Unsupported("one CSS rule inside another")
    return found
