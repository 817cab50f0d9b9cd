"""Runs CSS's cascade over an SVG, and leaves the outcome in plain attributes, for a Drawing and for resvg alike."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from xml.etree.ElementTree import Element

from gbts_print.assets.svg.css_values import Invalid, Unsupported, substituted
from gbts_print.assets.svg.properties import COLOURS, GEOMETRY, PLACES, PRESENTATION, plain
from gbts_print.assets.svg.style_sheets import MAX_LETTERS, StyleSheets
from gbts_print.assets.svg.values import NUMBER
from gbts_print.assets.svg.xml import Svg
from gbts_print.problems import Problems

MAX_SECONDS = 10

_TRANSFORMS = {
    "linearGradient": "gradientTransform",
    "radialGradient": "gradientTransform",
    "pattern": "patternTransform",
}
_PARSED = PRESENTATION | PLACES | {"style"}
# A transform's numbers need units in CSS, and may have none in an attribute.
_NO_UNIT = re.compile(r"(?:translate|rotate|skew)\w?\((?:[^(),]*+,)?\s*+-?[0.]*+[1-9][\d.]*+\s*+[,)]")
_UNIT = re.compile(r"\d(?:px|deg|rad|turn|%)")

Variables = Mapping[str, str]


def apply_styles(svg: Svg, problems: Problems) -> None:
    try:
        cascade = _Cascade(svg, problems)
        cascade.apply(svg.root, {})
        cascade.check_uses()
    except Unsupported as feature:
        raise svg.cannot_draw(str(feature)) from None
    except RecursionError:
        raise svg.cannot_draw("CSS that is nested so deeply") from None


class _Cascade:
    def __init__(self, svg: Svg, problems: Problems) -> None:
        self._svg, self._problems = svg, problems
        self._deadline = time.thread_time() + MAX_SECONDS
        self._sheets, self._plain = StyleSheets(svg), cache(plain)
        self._variables: dict[Element, Variables] = {}
        self._variable: set[Element] = set()
        """Those that use a var(), or hold one that does."""

    def apply(self, element: Element, variables: Variables) -> None:
        if any(len(value) > MAX_LETTERS for key, value in element.items() if key in _PARSED):
            raise Unsupported(f"a style of over {MAX_LETTERS:,} characters")
        declared = [(name, value) for name, value, _ in self._sheets.declarations(element)]
        self._variables[element] = variables = _with_variables(variables, declared)
        given = [
            (name, element.attrib.pop(name).strip())
            for name, value in element.items()
            if name in PRESENTATION or (name in PLACES and not NUMBER.fullmatch(value))
        ]
        given = [(name, value) for name, value in given if _is_attribute(element.tag, name, value)]
        declared = [(name, value) for name, value in declared if name != "transform" or not _NO_UNIT.search(value)]
        geometry = GEOMETRY.get(element.tag, ())
        given += [(name, value) for name, value in declared if name in geometry or not (name in PLACES or name == "d")]
        if any("var(" in value for _, value in given):
            self._variable.add(element)
        element.attrib.pop("style", None)
        self._check_time()
        self._write(element, given, variables)
        for child in element:
            self.apply(child, variables)
            if child in self._variable:
                self._variable.add(element)

    def _write(self, element: Element, given: list[tuple[str, str]], variables: Variables) -> None:
        """The strongest comes last in `given`, and those that it overrides need not be understood."""
        settled: dict[str, str] = {}
        ignored: dict[str, str] = {}
        for name, value in reversed(given):
            self._check_time()
            if name not in settled and not name.startswith("--"):
                try:
                    settled = self._plain(name, substituted(value, variables).strip()) | settled
                except Invalid:
                    ignored[name] = value
                except (ValueError, LookupError, ArithmeticError, RuntimeError):  # the libraries', for nonsense
                    raise Unsupported(f'the {name} "{value[:60]}"') from None
        for name, value in settled.items():
            if value:
                element.set(_TRANSFORMS.get(element.tag, name) if name == "transform" else name, value)
        for name, value in ignored.items():
            if value and name in COLOURS and name not in settled:
                fault = f'has the {name} "{value[:60]}", which is not a colour, and is ignored'
                self._problems.warn(f'"{self._svg.name}" {fault}', self._svg.source, "write the colour as #rrggbb")

    def _check_time(self) -> None:
        if time.thread_time() > self._deadline:
            raise Unsupported(f"CSS that takes over {MAX_SECONDS} seconds to apply")

    def check_uses(self) -> None:
        """What a `use` shows takes its variables from there, and we have given it those from where it is written."""
        for use in self._svg.root.iter("use"):
            used = self._svg.ids.get(use.get("href", "")[1:])
            if used in self._variable and not self._variables[use].items() <= self._variables[used].items():
                raise Unsupported("a var() that is set on a <use>")


def _is_attribute(tag: str, name: str, value: str) -> bool:
    """Whether a browser heeds it."""
    if name == "transform":
        return tag not in _TRANSFORMS and not _UNIT.search(value)
    return name not in ("mix-blend-mode", "isolation")


def _with_variables(inherited: Variables, declared: list[tuple[str, str]]) -> Variables:
    waiting = {name: value for name, value in declared if name.startswith("--")}
    if not waiting:
        return inherited
    variables = dict(inherited)

    def settle(name: str) -> None:
        value = waiting.pop(name)
        for other in re.findall(r"--[\w-]+", value):
            if other in waiting:
                settle(other)
        with suppress(Unsupported):  # it is refused where it is used
            variables[name] = substituted(value, variables)

    while waiting:
        settle(next(iter(waiting)))
    return variables
