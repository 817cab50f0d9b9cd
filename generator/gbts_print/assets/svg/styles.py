"""The properties of each element, from its attributes, simple style sheets and its own `style`."""

import re
from xml.etree.ElementTree import Element

from gbts_print.assets.svg.values import BeyondDrawing

# These keep the work on each element small.
_MAX_CLASSES = 8
_MAX_PROPERTIES = 60

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_RULE = re.compile(r"([^{}]*+)\{([^{}]*+)\}")
_SELECTOR = re.compile(r"[.#]?[\w-]+")


class StyleRules:
    """Rules for one tag, class or id each, as drawing programs write them."""

    def __init__(self, root: Element) -> None:
        self._rules: dict[str, dict[str, tuple[tuple[int, int], str]]] = {}
        css = _COMMENT.sub("", "".join(style.text or "" for style in root.iter("style"))).strip()
        position = 0
        while rule := _RULE.match(css, position):
            position, declarations = rule.end(), _declarations(rule[2])
            if len(declarations) > _MAX_PROPERTIES:
                raise BeyondDrawing("so long a CSS rule")
            for selector in map(str.strip, rule[1].split(",")):
                if not _SELECTOR.fullmatch(selector):
                    raise BeyondDrawing(f'the CSS selector "{selector[:60]}"')
                rank = {"#": 2, ".": 1}.get(selector[0], 0), position
                self._rules.setdefault(selector, {}).update((key, (rank, value)) for key, value in declarations.items())
        if position < len(css) or any(len(rules) > _MAX_PROPERTIES for rules in self._rules.values()):
            raise BeyondDrawing("such a style sheet")

    def properties(self, element: Element) -> dict[str, str]:
        found = dict(element.attrib)
        if self._rules:
            classes = element.get("class", "").split()
            if len(classes) > _MAX_CLASSES:
                raise BeyondDrawing("so many classes")
            selectors = element.tag, f"#{element.get('id')}", *(f".{name}" for name in classes)
            matching = (item for selector in selectors for item in self._rules.get(selector, {}).items())
            found.update((key, value) for key, (_, value) in sorted(matching, key=lambda item: item[1]))
        if "style" in found:
            found.update(_declarations(found["style"]))
        return {key: value.strip() for key, value in found.items() if value != "inherit"}


def _declarations(css: str) -> dict[str, str]:
    if "!" in css:
        raise BeyondDrawing("!important")
    pairs = (declaration.partition(":") for declaration in _COMMENT.sub("", css).split(";"))
    return {key.strip().lower(): value.strip() for key, _, value in pairs if value.strip()}
