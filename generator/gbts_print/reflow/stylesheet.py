"""Turns the look's styles, which are measured for paper, into CSS classes that suit any screen."""

from collections.abc import Callable

from msgspec import structs

from gbts_print.document.cascade import Cascade, Type
from gbts_print.document.style import MM, Style
from gbts_print.reflow.colours import DayColours

Rules = dict[str, str]
Place = Callable[[Type, Style], Rules]
"""The rules that put a block, once dressed, among its neighbours."""
Length = Callable[[float, float], str]
"""Writes millimetres of paper as a CSS length, given the type's size in points."""

_SMALLEST, _LARGE = 8, 16
_NARROWEST_COLUMN, _FULL = 45, 0.9
_MORE_LEADING = 1.12
_MORE_SPACE = 1.45
"""Lines and paragraphs need more air on a screen than on a small page."""
_ALIGNS = {"left": "left", "justify": "left", "centre": "center", "right": "right"}
_FLEX = {"left": "flex-start", "justify": "flex-start", "centre": "center", "right": "flex-end"}
_FLEX_DOWN = {None: "stretch", "top": "flex-start", "middle": "center", "bottom": "flex-end"}


class Stylesheet:
    def __init__(self, colours: DayColours, length: Length) -> None:
        self.colours, self._length = colours, length
        self.resolve = Cascade(colours.look).resolve
        self.body = self.resolve(Type(), Style("body"))[0]
        self._classes: dict[tuple[str, str], str] = {}

    def css(self) -> str:
        # Gaps come first, so that a block's own margins outweigh them.
        classes = sorted(self._classes.items(), key=lambda entry: not entry[0][0])
        return "\n".join(f".{name}{selector}{{{rules}}}" for (selector, rules), name in classes)

    def name(self, rules: Rules, selector: str = "") -> str:
        """A class with these rules, for its element or for what the selector picks inside it."""
        key = selector, ";".join(f"{name}:{value}" for name, value in rules.items())
        return self._classes.setdefault(key, f"s{len(self._classes)}") if rules else ""

    def ems(self, type: Type, outer: Type) -> float:
        """One type's size as a share of another's."""
        return _size(type) / _size(outer)

    def length(self, millimetres: float, type: Type) -> str:
        return self._length(millimetres, _size(type)) if millimetres else "0"

    def type_only(self, style: Style) -> Style:
        own = self.resolve(self.body, style)[1]
        kept = ("font", "size", "leading", "bold", "italic", "caps", "tracking", "hyphenate", "before", "after")
        return structs.replace(Style(), **{name: getattr(own, name) for name in kept})

    def type(self, outer: Type, type: Type) -> list[str]:
        """The classes that lead from one type to another."""
        before, after = self._type_rules(outer), self._type_rules(type)
        rules = {name: value for name, value in after.items() if value != before[name]}
        if _size(type) != _size(outer):
            rules["font-size"] = f"{self.ems(type, outer):.3g}em"
            if type.size > _LARGE:
                # Large type narrows with a phone. An old e-reader that lacks min() keeps the size before it.
                rules["font-size"] += (
                    f";font-size:min({rules['font-size']},max(min(1.4rem,11vw),{type.size / 3:.3g}vw))"
                )
        return [f"font-{type.font}" * (type.font != outer.font), self.name(rules)]

    def root(self) -> str:
        """The classes of the body, whose colour is left to a reader's night mode."""
        rules = {name: value for name, value in self._type_rules(self.body).items() if name != "color"}
        return f"font-{self.body.font} {self.name(rules)}"

    def _type_rules(self, type: Type) -> Rules:
        return {
            "color": self.colours.paint("ink" if type.colour == "none" else type.colour),
            "font-weight": "bold" if type.bold else "normal",
            "font-style": "italic" if type.italic else "normal",
            "text-transform": "uppercase" if type.caps else "none",
            "letter-spacing": f"{type.tracking:g}em" if type.tracking else "normal",
            "line-height": f"{type.leading * _MORE_LEADING:.3g}",
            "text-align": _ALIGNS[type.align],
        }

    def frame(self, type: Type, style: Style) -> Rules:
        """Padding, fill and border."""
        rules = {}
        if style.pad:
            rules["padding"] = " ".join(self.length(side, type) for side in style.pad)
        if style.fill and style.fill != "none":
            rules["background-color"] = self.colours.paint(style.fill)
            rules["color"] = self._type_rules(type)["color"]  # a night mode's pale text would vanish on it
        if style.stroke and style.stroke != "none":
            pixels = max(round((style.stroke_width or 0.6) * 1.7), 1)
            line = f"{pixels}px {'dashed' if style.dash else 'solid'} {self.colours.line(style.stroke)}"
            rules |= {f"border-{side}": line for side in style.sides.split()} if style.sides else {"border": line}
        if style.radius:
            rules["border-radius"] = self.length(style.radius, type)
        return rules

    def in_column(self, outer: Type, room: float | str | None, type: Type, style: Style) -> Rules:
        """`room` is the column's width on paper. A block that all but filled it there fills it here."""
        spaces = {"margin-top": style.before, "margin-bottom": style.after}
        rules = {name: self._space(space, type) for name, space in spaces.items() if space}
        fills = isinstance(room, float | int) and isinstance(style.width, float | int) and style.width > _FULL * room
        if style.width and not (fills and is_column(style) and not style.height):
            rules["width"] = "fit-content" if style.width == "auto" else self.length(style.width, type)
            rules["max-width"] = "100%"
            rules |= {"margin-left": "auto"} if outer.align in ("centre", "right") else {}
            rules |= {"margin-right": "auto"} if outer.align == "centre" else {}
        return rules

    def in_row(self, type: Type, style: Style, roomy: bool) -> Rules:
        """A row narrows its blocks as far as their longest words, and wraps only then; a phone stacks roomy ones."""
        if style.width == "auto":
            return {"flex": "0 1 auto"}
        if style.width and not (roomy and is_column(style)):
            width = self.length(style.width, type)
            return {"flex": f"{style.width * 100:g} 1 0%", "max-width": width, "min-width": "min-content"}
        # Nothing in a row wider than 27rem, and more than the whole of a narrower one.
        basis = "calc((27rem - 100%)*999)" if roomy else "0%"
        return {"flex": f"{style.share or 1:g} 1 {basis}", "max-width": "100%"}

    def row(self, type: Type, style: Style) -> Rules:
        gap = self.length(style.gap or 0, type)
        return {"gap": gap, "justify-content": _FLEX[type.align], "align-items": _FLEX_DOWN[style.valign]}

    def gap(self, type: Type, style: Style) -> str:
        return self.name({"margin-top": self._space(style.gap, type)}, ">*+*") if style.gap else ""

    def _space(self, millimetres: float, type: Type) -> str:
        return f"{millimetres * MM * _MORE_SPACE / _size(type):.3g}em"


def is_column(style: Style) -> bool:
    """Whether a block in a row is one of its columns, and no number, label or picture beside them."""
    return not style.width or (style.width != "auto" and style.width >= _NARROWEST_COLUMN)


def _size(type: Type) -> float:
    return max(type.size, _SMALLEST)
