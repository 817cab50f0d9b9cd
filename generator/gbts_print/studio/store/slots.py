"""The places in a theme where a value can stand, as its definition gives them, however their keys were typed."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args, get_origin

from msgspec import Struct

from gbts_print.document.nodes import Text
from gbts_print.studio.store.typing_out import Value
from gbts_print.theme.schema.definition import ThemeEntry
from gbts_print.theme.schema.keys import Key, Later, Token, fields_for, fields_of, is_entry
from gbts_print.theme.schema.reader import choices_of, key_name, kind_for
from gbts_print.theme.yaml.tree import Items, Keys

Step = str | int
Address = tuple[Step, ...]
"""The steps from the top of the theme. Those of a translation's own file go on from the key that names it."""


class Slot(Struct, frozen=True, eq=False):
    file: str
    address: Address
    kinds: tuple[Any, ...]
    """What it may hold. Most keys take one kind."""
    key: Key
    required: bool = False
    translation: bool = False
    parent: "Slot | None" = None
    """None at the top of a file."""
    within: Any = None
    """Which of its kinds the parent is."""

    @classmethod
    def top(cls, file: str) -> "Slot":
        return cls(file, (), (ThemeEntry,), Key(""))

    @property
    def step(self) -> Step:
        return self.address[-1]

    @property
    def label(self) -> str:
        if isinstance(self.step, int):
            return f"{self.parent.label if self.parent else ''} {self.step + 1}"
        if not is_entry(self.within) and not self.key.names:
            return self.step
        words = self.step.replace("_", " ").replace("-", " ")
        return (is_entry(self.within) and self.key.label) or words[0].upper() + words[1:]

    @property
    def help(self) -> str:
        return self.key.description if is_entry(self.within) else self.key.names.get(str(self.step), "")

    def child(self, step: Step, within: Any = None) -> "Slot":
        within = within or next(kind for kind in self.kinds if _holds(kind, step))
        if is_entry(within):
            field = fields_for(within, self.translation)[str(step)]
            kinds, key, required = choices_of(field.kind), field.key, field.required and not self.translation
        else:
            kinds, key, required = choices_of(get_args(within)[-1]), self.key, False
        translation = self.translation or Later in kinds
        kinds = (ThemeEntry, Token) if Later in kinds else kinds
        return Slot(self.file, (*self.address, step), kinds, key, required, translation, self, within)

    def fields(self, entry: Any) -> list["Slot"]:
        """The key that matters most comes first, and those that the entry shares with others last."""
        shared = fields_of(entry.__base__)
        names = sorted(fields_for(entry, self.translation), key=lambda name: (name != entry.SHORT, name in shared))
        return [self.child(name, entry) for name in names]

    def in_file(self, file: str) -> "Slot":
        """The top of the file that a translation names in place of its keys."""
        return Slot(file, self.address, (ThemeEntry,), self.key, translation=True)

    def kind_of(self, value: Value | None) -> Any:
        """Which of its kinds this value is. An empty one is the first."""
        if not value or len(self.kinds) == 1:
            return self.kinds[0]
        shape = Keys if isinstance(value, Mapping) else Items if isinstance(value, list) else Text
        return next((kind for kind in self.kinds if kind_for(kind, shape)), self.kinds[0])

    def read(self, tree: Value) -> Value | None:
        if self.parent is None:
            return tree
        outer = self.parent.read(tree)
        if isinstance(outer, dict) and self.step in outer:  # as nearly always: every field is read at each keystroke
            return outer[self.step]  # type: ignore[no-any-return]
        held = unfolded(outer, self.within)
        if isinstance(held, Mapping):
            return held.get(self._typed_key(held))
        return held[self.step] if isinstance(self.step, int) and self.step < len(held) else None

    def written(self, tree: Value, value: Value | None) -> Any:
        """A tree with this value here, which shares all else with the old one. None takes the key or entry away."""
        if self.parent is None:
            return value or {}
        was = self.parent.read(tree)
        held, new = unfolded(was, self.within), None
        if isinstance(held, list):
            assert isinstance(self.step, int)
            new = [*held[: self.step], *([] if value is None else [value]), *held[self.step + 1 :]]
            return self.parent.written(tree, new or None)
        keys = self._with_key(held, value)
        # What was short stays short for as long as it can.
        short = is_entry(self.within) and self.within.SHORT and not (was and isinstance(was, Mapping))
        if short and isinstance(value, str) and list(keys) == [self.step] == [self.within.short_key(value)]:
            return self.parent.written(tree, value)
        return self.parent.written(tree, keys or ("" if self.parent.keeps_its_place else None))

    @property
    def keeps_its_place(self) -> bool:
        """Whether it was added by hand, and so stays when all that it holds is taken away."""
        return self.parent is not None and not is_entry(self.within) and not self.key.names

    def children(self, value: Value | None) -> Iterator[tuple["Slot", Any, Value]]:
        """Each slot that this value fills, with its key as typed (or the entry itself, in a list) and its value."""
        kind = self.kind_of(value)
        if not (is_entry(kind) or get_origin(kind) in (list, dict)):
            return
        held = unfolded(value, kind)
        if isinstance(held, list):
            yield from ((self.child(at, kind), inner, inner) for at, inner in enumerate(held))
            return
        known = fields_for(kind, self.translation) if is_entry(kind) else self.key.names
        for typed, inner in held.items():
            if name := _known(typed, known) if known else typed:
                yield self.child(str(name), kind), typed, inner

    def _typed_key(self, held: Mapping[str, Value]) -> str:
        name = str(self.step)
        if name in held or self.keeps_its_place:
            return name
        return next((typed for typed in held if key_name(typed) == key_name(name)), name)

    def _with_key(self, held: Mapping[str, Value], value: Value | None) -> dict[str, Value]:
        """A new key follows the nearest one that the definition puts before it."""
        typed = self._typed_key(held)
        if value is None:
            return {key: inner for key, inner in held.items() if key != typed}
        if typed in held or not is_entry(self.within):
            return {**held, typed: value}
        order, pairs = list(fields_for(self.within, self.translation)), list(held.items())
        places = {key_name(key): at for at, key in enumerate(held, 1)}
        at = next((places[name] for name in reversed(order[: order.index(typed)]) if name in places), len(pairs))
        return dict([*pairs[:at], (typed, value), *pairs[at:]])


def unfolded(value: Value | None, kind: Any) -> list[Value] | Mapping[str, Value]:
    """A value as the list or the keys that it stands for, which are none if it is of another kind."""
    if get_origin(kind) is list:
        if value and isinstance(value, str) and get_args(kind) == (Token,):
            return [part.strip() for part in value.split(",")]
        return value if isinstance(value, list) else []
    if value and isinstance(value, str) and is_entry(kind) and kind.SHORT:
        return {kind.short_key(value): value}
    return value if isinstance(value, Mapping) else {}


def slot_at(slot: Slot, value: Value, line: int, column: int) -> Slot | None:
    """The innermost slot whose key or value was typed at this place of its file. None under a key that is unknown."""
    children = {id(typed): (child, inner) for child, typed, inner in slot.children(value)}
    if isinstance(value, str):  # the short form of an entry, or words
        return next((child for child, inner in children.values() if inner is value), slot)
    begun = [
        ((source.line, source.column), id(typed))
        for typed in value
        if (source := getattr(typed, "source", None))
        and (source.line, source.column) <= (line, column or source.column)
    ]
    if not begun:
        return slot
    found = children.get(max(begun)[1])
    return slot_at(*found, line, column) if found else None


def _known(typed: str, names: Mapping[str, Any]) -> str | None:
    return typed if typed in names else next((name for name in names if key_name(name) == key_name(typed)), None)


def _holds(kind: Any, step: Step) -> bool:
    return get_origin(kind) is list if isinstance(step, int) else is_entry(kind) or get_origin(kind) is dict
