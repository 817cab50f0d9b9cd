"""From a line of one of a game's files to the key that it belongs to, and back."""

from collections.abc import Iterator

from msgspec import Struct

from gbts_print.problems import Source
from gbts_print.studio.store.folder import GameFolder
from gbts_print.studio.store.slots import Address, Slot, slot_at
from gbts_print.studio.store.typing_out import Value


class Place(Struct, frozen=True):
    address: Address
    line: int = 0
    """Within the value, or within the file that the value names. 0 when it is not known."""


class Places:
    def __init__(self, folder: GameFolder) -> None:
        self._folder, self._top = folder, Slot.top(folder.theme_file.name)

    def of(self, source: Source | None) -> Place | None:
        """None for what no key wrote, such as the built-in text."""
        if source is None or source.bundled:
            return None
        if source.file == self._folder.shown(self._top.file):
            return self._within(self._top, source)
        for slot, name in self._named_files(self._top, self._tree(self._top)):
            if self._folder.shown(name) == source.file:
                if not slot.key.picks:
                    return self._within(slot.in_file(name), source)
                return Place(slot.address, source.line)
        return None

    def _within(self, top: Slot, source: Source) -> Place | None:
        tree = self._tree(top)
        slot = slot_at(top, tree, source.line, source.column)
        if slot is None or not slot.address:
            return None
        start = getattr(slot.read(tree), "source", source)
        return Place(slot.address, max(source.line - start.line + 1, 0))

    def _tree(self, top: Slot) -> Value:
        file = self._folder.yaml(top.file)
        return (file.tree if file else None) or ""

    def _named_files(self, slot: Slot, value: Value) -> Iterator[tuple[Slot, str]]:
        for child, _, inner in slot.children(value):
            names_translation = child.translation and not slot.translation
            if inner and isinstance(inner, str) and (child.key.picks or names_translation):
                yield child, inner
                if names_translation:
                    yield from self._named_files(top := child.in_file(inner), self._tree(top))
            else:
                yield from self._named_files(child, inner)
