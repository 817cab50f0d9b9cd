"""The Jinja that layouts run in. They can read their views and call macros, and nothing else."""

from collections.abc import Iterable, Mapping
from typing import Any

from jinja2 import BaseLoader, StrictUndefined, Undefined, nodes, pass_context
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup
from msgspec import Struct

from gbts_print.document.art import Art
from gbts_print.document.nodes import Prose, Text
from gbts_print.document.tokens import Tokens
from gbts_print.markup.budget import SPEND, Budget, Meter
from gbts_print.problems import did_you_mean, refusal

Carried = Text | Prose | Art
BASE = "base/"
"""Before a layout's name, it always means the bundled one."""
PLACE = "_at"
"""The attribute that gives an element's line and layout."""

_OWN_TEXT = (str, Markup)
_PRINTING = 4
"""What each character of a theme's text costs a layout that prints it, since it must then be typeset."""
_FILTERS = (
    "abs", "capitalize", "count", "default", "first", "float", "int", "last", "length", "list", "lower", "max", "min",
    "reject", "rejectattr", "reverse", "select", "selectattr", "sort", "string", "title", "trim", "upper",
)  # fmt: skip
"""Jinja's filters that cannot make much more than they are given."""


class View(Struct, frozen=True, eq=False):
    """Something whose fields a layout may read."""


class _Unknown(StrictUndefined):
    """Refuses with the names that the layout could have meant."""

    __slots__ = ()

    def _fail_with_undefined_error(self, *args: Any, **kwargs: Any) -> Any:
        name, owner = str(self._undefined_name), self._undefined_obj
        known = owner.__struct_fields__ if isinstance(owner, View) else owner if isinstance(owner, Mapping) else ()
        message = self._undefined_hint or f'unknown name "{name}"'
        raise refusal(message, None, did_you_mean(name, known) or "the layout reference lists what a layout can use")

    __str__ = __iter__ = __len__ = __eq__ = __ne__ = __bool__ = __hash__ = __contains__ = _fail_with_undefined_error
    __call__ = __getitem__ = _fail_with_undefined_error


class Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**", "%"})

    def __init__(self, loader: BaseLoader) -> None:
        self.tokens, self.budget = Tokens[Carried](), Budget()
        self.own: set[str] = set()
        """The names of the theme's own layouts, which are metered."""
        super().__init__(
            loader=loader, autoescape=True, undefined=_Unknown, optimized=False, auto_reload=False, finalize=self._carry
        )
        self.filters = {name: self.filters[name] for name in _FILTERS}
        self.filters |= {"batch": _batch, "join": self._join, "round": _round, SPEND: self._charge}
        self.globals = {"range": self.globals["range"]}

    def begin(self) -> None:
        self.tokens, self.budget = Tokens(), Budget()

    def _carry(self, value: object) -> object:
        if type(value) in _OWN_TEXT:
            return value
        if isinstance(value, Carried):
            if self.own and isinstance(value, Text | Prose):
                self.budget.spend(_PRINTING * len(str(value)))
            return self.tokens.token(value)
        if isinstance(value, str | int | float | Undefined):
            return value
        if value is None:
            return ""
        raise refusal("this is not text, so it cannot be printed", None, "print one of its fields, or loop over it")

    @pass_context
    def _charge(self, _: Context, value: object, extra: int) -> object:
        # Taking the context stops Jinja from working a constant out while it compiles, when nothing is metered.
        return self.budget.charge(value, extra)

    def _join(self, parts: Iterable[object], between: str = "") -> str:
        return "".join(self.budget.charge(f"{between if at else ''}{part}") for at, part in enumerate(parts))

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        # Most runs parse nothing, so the extension is named here and Jinja imports it only now.
        self.add_extension("gbts_print.markup.line_numbers.LineNumbers")
        return super()._parse(source, name, filename)

    def _generate(
        self, source: nodes.Template, name: str | None, filename: str | None, defer_init: bool = False
    ) -> str:
        if name in self.own:
            Meter().visit(source).set_environment(self)
        return super()._generate(source, name, filename, defer_init)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, View) and attribute in obj.__struct_fields__:
            return getattr(obj, attribute)  # plain data, which needs none of Jinja's checks
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, View):
            return attr in obj.__struct_fields__
        imported_macro = isinstance(value, Macro) and not attr.startswith("_")
        return imported_macro or (isinstance(obj, LoopContext) and not attr.startswith("_"))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" or not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise refusal(
                f"a layout cannot use {operator} like this", None, "* and % work on numbers, and ** not at all"
            )
        return super().call_binop(context, operator, left, right)


def _batch(items: Iterable[object], size: int) -> list[tuple[object, ...]]:
    """Jinja's own can also pad the last batch, to any length."""
    listed = tuple(items)
    return [listed[at : at + size] for at in range(0, len(listed), size)]


def _round(number: float, digits: int = 0) -> float:
    return round(float(number), digits)
