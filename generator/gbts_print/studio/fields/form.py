"""Draws the fields for any key from the theme's definition alone, so that a new key needs nothing here."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import groupby
from typing import Any, Literal, get_args, get_origin

from nicegui import ui

from gbts_print.studio.elements import button, menu, tag
from gbts_print.studio.fields.controls import control
from gbts_print.studio.fields.editor import Editor, mark
from gbts_print.studio.fields.lists import add_by_name, add_entry, entry_buttons
from gbts_print.studio.store.slots import Slot, unfolded
from gbts_print.studio.store.typing_out import Value
from gbts_print.theme.schema.keys import Token, fields_for, is_entry

_KIND_NAMES: Mapping[Any, str] = {int: "One number", list: "A list", dict: "One for each", Token: "In a file"}
_TITLES = ("name", "title", "for", "ask", "text", "file")
"""The keys whose words tell the entries of a list apart, the best first."""


class Form:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor

    def sections(self, slots: Iterable[Slot]) -> None:
        """The keys of a screen itself, which are always open."""
        for large, run in groupby(slots, lambda slot: any(map(_holds_more, slot.kinds))):
            if large:
                for slot in run:
                    self._section(slot)
            else:
                self.fields(run)

    def _section(self, slot: Slot) -> None:
        with tag("section", "part", data_mark=mark(slot.address)):
            tag("h2", "", slot.label)
            tag("p", "help", slot.help)
            self.editor.anchor(slot.address)
            self.content(slot)

    def field(self, slot: Slot) -> None:
        kind = slot.kinds[0]
        if not any(map(_holds_more, slot.kinds)):
            self._single(slot, kind)
        elif not (is_entry(kind) and kind.SHORT in fields_for(kind, slot.translation)):
            self._group(slot)
        elif len(slot.kinds) == 1:
            self._short(slot, kind)
        else:
            self.editor.block(
                lambda: slot.kind_of(self.editor.value(slot)) is kind,
                lambda alone: self._short(slot, kind) if alone else self._group(slot),
            )

    def fields(self, slots: Iterable[Slot]) -> None:
        with tag("div", "fields"):
            for slot in slots:
                self.field(slot)

    def content(self, slot: Slot) -> None:
        if len(slot.kinds) == 1:
            self._of_kind(slot, slot.kinds[0])
        else:
            self._either(slot)

    def _of_kind(self, slot: Slot, kind: Any) -> None:
        editor = self.editor
        if is_entry(kind):
            self.fields(slot.fields(kind))
        elif get_origin(kind) is list:
            editor.block(lambda: len(unfolded(editor.value(slot), kind)), partial(self._entries, slot, kind))
        elif get_origin(kind) is dict and slot.key.names:
            self.fields(slot.child(name, kind) for name in slot.key.names)
        elif get_origin(kind) is dict:
            editor.block(lambda: list(map(str, unfolded(editor.value(slot), kind))), partial(self._named, slot, kind))
        else:
            self._single(slot, kind, quiet=True)
            if slot.translation:
                editor.block(partial(editor.text, slot), partial(self._translation_file, slot))

    def _single(self, slot: Slot, kind: Any, named_as: Slot | None = None, *, quiet: bool = False) -> None:
        """A quiet one stands under a heading that says what it is."""
        named, narrow = named_as or slot, kind in (int, bool) or get_origin(kind) is Literal
        quiet = quiet or isinstance(named.step, int)
        with tag("div", "field" + " narrow" * (narrow or slot.key.picks == "colour"), data_mark=mark(slot.address)):
            label = tag("label", "unseen" * quiet, named.label)
            # The menu gives this default, as yes or no.
            words = named.help.removesuffix(" Default: true.").removesuffix(" Default: false.")
            about = tag("p", "help", words) if words and not quiet else None
            element = control(self.editor, slot, kind)
            label.props["for"] = element.html_id
            if about:
                element.props["aria-describedby"] = about.html_id
            self.editor.anchor(slot.address, element)

    def _short(self, slot: Slot, kind: Any) -> None:
        """The key that matters most stands for the entry, and the rest are one click away."""
        editor, main = self.editor, slot.child(kind.SHORT, kind)
        others = [other for other in slot.fields(kind) if other.step != kind.SHORT]

        def title() -> str:
            given = [_gist(other, value) for other in others if (value := editor.value(other))]
            names = ", ".join(other.label.lower() for other in others[:4]) + "…" * (len(others) > 4)
            return " · ".join(given) or names.capitalize()

        def draw() -> None:
            self.fields(others)
            if len(slot.kinds) > 1:
                button("Use several", lambda: editor.change((slot, [editor.value(slot) or ""])), "add", "add")

        with tag("div", "short", data_mark=mark(slot.address)):
            self._single(main, main.kinds[0], slot)
            editor.anchor(slot.address, notes=editor.anchors[main.address].notes)
            if others:
                self._fold(slot, title, draw, "more")

    def _group(self, slot: Slot) -> None:
        with tag("div", "group", data_mark=mark(slot.address)):
            notes = tag("div", "notes")
            self.editor.anchor(slot.address, notes=notes)
            with self._fold(slot, partial(self._title, slot), partial(self.content, slot), "heading"):
                tag("span", "help", slot.help)
            notes.move(target_index=-1)

    def _fold(self, slot: Slot, title: Callable[[], str], draw: Callable[[], None], classes: str) -> ui.element:
        editor = self.editor

        def is_open() -> bool:
            return editor.opened.get(slot.address, False)

        toggle = button("", lambda: editor.toggle(slot.address, not is_open()), f"fold {classes}", "chevron_right")
        editor.block(title, lambda words: tag("span", "", words), toggle.default_slot.children[-1])
        editor.flag(toggle, "aria-expanded", is_open)
        editor.block(is_open, lambda now: draw() if now else None, tag("div", "stack folded"))
        return toggle

    def _title(self, slot: Slot) -> str:
        held = unfolded(self.editor.value(slot), slot.kinds[0]) if isinstance(slot.step, int) else {}
        words = (held.get(name) for name in _TITLES) if isinstance(held, Mapping) else ()
        return next((str(text).strip()[:70] for text in words if text and isinstance(text, str)), slot.label)

    def _either(self, slot: Slot) -> None:
        """A key that takes values of several kinds. Changing the kind takes the old value away."""
        editor, wished = self.editor, slot.kinds[0]
        kinds: dict[str, Any] = {}
        for kind in slot.kinds:
            words = [word.capitalize() for word in get_args(kind)] if get_origin(kind) is Literal else []
            own = "Just one" if getattr(kind, "SHORT", "") else "Written here" if slot.translation else "Your own"
            kinds |= dict.fromkeys(words or [_KIND_NAMES.get(get_origin(kind) or kind, own)], kind)

        def current() -> str:
            value = editor.value(slot)
            kind = slot.kind_of(value) if value else wished
            typed = editor.text(slot).capitalize()
            return typed if kinds.get(typed) is kind else next(name for name in kinds if kinds[name] is kind)

        def choose(name: str) -> None:
            nonlocal wished
            wished = kinds[name]
            empty = "" if slot.keeps_its_place else None
            editor.change((slot, name.lower() if get_origin(wished) is Literal else empty))
            editor.sync()

        def draw(kind: Any) -> None:
            if get_origin(kind) is not Literal:
                self._of_kind(slot, kind)

        chooser = menu({name: name for name in kinds}, current(), choose, aria_label=f"Kind: {slot.label}")
        editor.follow(chooser, current, lambda name: chooser.props.update(value=name))
        editor.block(lambda: kinds[current()], draw)

    def _entries(self, slot: Slot, kind: Any, count: int) -> None:
        for at in range(count):
            with tag("div", "entry"):
                self.field(slot.child(at, kind))
                entry_buttons(self.editor, slot.child(at, kind), count)
        if slot.key.most is None or count < slot.key.most:
            act = partial(add_entry, self.editor, slot.child(count, kind))
            button("Add", act, "add", "add", aria_label=f"Add to {slot.label}", data_mark=mark(slot.address, "add"))

    def _named(self, slot: Slot, kind: Any, names: list[str]) -> None:
        for name in names:
            with tag("div", "entry"):
                self.field(slot.child(name, kind))
                entry_buttons(self.editor, slot.child(name, kind))
        add_by_name(self.editor, slot, kind)

    def _translation_file(self, slot: Slot, name: str) -> None:
        file = self.editor.folder.yaml(name) if name.lower().endswith((".yaml", ".yml")) else None
        if file and file.tree is not None:
            self.content(slot.in_file(name))


def _gist(slot: Slot, value: Value) -> str:
    parts = [value] if isinstance(value, str) else value
    words = ", ".join(part.strip() if isinstance(part, str) else "…" for part in parts)
    return f"{slot.label}: {words[:40]}{'…' * (len(words) > 40)}"


def _holds_more(kind: Any) -> bool:
    return is_entry(kind) or get_origin(kind) in (list, dict)
