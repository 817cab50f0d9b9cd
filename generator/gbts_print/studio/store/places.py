"""From a line of one of a game's files to the key that it belongs to."""

from collections.abc import Iterator

from msgspec import Struct

from gbts_print.problems import Source
from gbts_print.studio.store.folder import GameFolder
from gbts_print.studio.store.slots import Address, Slot, slot_at
from gbts_print.studio.store.typing_out import Value
from gbts_print.theme.schema.keys import Token


class Place(Struct, frozen=True):
    address: Address
    line: int = 0
    """Within the value, or within the file that the value names. 0 when it is not known."""


class Places:
    def __init__(self, folder: GameFolder) -> None:
        self._folder, self._top = folder, Slot.top(folder.theme_file.name)
        self._shown = folder.shown(self._top.file)
        self._named: dict[str, tuple[Slot, str]] = {}
        """Each file that a key names, by its path as shown."""
        self._named_in: dict[str, Value] = {}
        """The trees in which those were looked for."""

    def of(self, source: Source | None) -> Place | None:
        """None for what no key wrote, such as the built-in text."""
        if source is None or source.bundled:
            return None
        if source.file == self._shown:
            return self._within(self._top, source)
        if not self._named_in or any(self._tree(name) is not tree for name, tree in self._named_in.items()):
            self._named_in = {}
            self._named = {self._folder.shown(name): (slot, name) for slot, name in [*self._files_of(self._top)][::-1]}
        if source.file not in self._named:
            return None
        slot, name = self._named[source.file]
        return Place(slot.address, source.line) if slot.key.picks else self._within(slot.in_file(name), source)

    def _within(self, top: Slot, source: Source) -> Place | None:
        tree = self._tree(top.file)
        slot = slot_at(top, tree, source.line, source.column)
        if slot is None or not slot.address:
            return None
        start = getattr(slot.read(tree), "source", source)
        return Place(slot.address, max(source.line - start.line + 1, 0))

    def _tree(self, name: str) -> Value:
        file = self._folder.yaml(name)
        return (file.tree if file else None) or ""

    def _files_of(self, top: Slot) -> Iterator[tuple[Slot, str]]:
        self._named_in[top.file] = self._tree(top.file)
        return self._files_under(top, self._named_in[top.file])

    def _files_under(self, slot: Slot, value: Value) -> Iterator[tuple[Slot, str]]:
        for child, _, inner in slot.children(value):
            names_translation = child.translation and not slot.translation
            if inner and isinstance(inner, str) and child.kind_of(inner) is Token:
                yield from [(child, inner)] * bool(child.key.picks or names_translation)
                yield from self._files_of(child.in_file(inner)) if names_translation else ()
            else:
                yield from self._files_under(child, inner)
