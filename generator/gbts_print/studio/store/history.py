"""One tab's edits, to undo and redo without touching what was changed elsewhere in the meantime."""

import time

from msgspec import Struct, structs

from gbts_print.problems import refusal
from gbts_print.studio.store.folder import GameFolder
from gbts_print.studio.store.lines import TextFile, hunks, patched
from gbts_print.studio.store.slots import Address

_PAUSE = 1.5
"""In seconds. Typing in one field with no longer pause is undone at one go."""
_MOST_BYTES = 50_000_000


class Edit(Struct, frozen=True):
    name: str
    before: bytes
    after: bytes
    address: Address
    typed_at: float | None = None


class History:
    def __init__(self, folder: GameFolder) -> None:
        self._folder = folder
        self.done: list[Edit] = []
        self.undone: list[Edit] = []

    def record(self, name: str, before: TextFile, after: TextFile, address: Address, *, typed: bool) -> None:
        now, last = time.monotonic(), self.done[-1] if self.done else None
        edit = Edit(name, before.data, after.data, address, now if typed else None)
        goes_on = last and (last.name, last.address, last.after) == (name, address, before.data)
        if last and goes_on and typed and last.typed_at and now - last.typed_at < _PAUSE:
            edit = structs.replace(edit, before=self.done.pop().before)
        self.done.append(edit)
        self.undone.clear()
        while sum(len(edit.after) for edit in self.done) > _MOST_BYTES:
            del self.done[0]

    def undo(self) -> Address | None:
        """Gives the place of the edit, or None if there is none left."""
        return self._reverse(self.done, self.undone)

    def redo(self) -> Address | None:
        return self._reverse(self.undone, self.done)

    def _reverse(self, source: list[Edit], target: list[Edit]) -> Address | None:
        if not source:
            return None
        edit = source[-1]
        self._folder.look_again()
        now = self._folder.text(edit.name)
        if now is None or (new := _reversed(edit, now)) is None:
            source.pop()
            raise refusal("that edit cannot be taken back, since its lines have been changed elsewhere")
        self._folder.replace(edit.name, now, new)
        target.append(Edit(edit.name, now.data, new.data, source.pop().address))
        return edit.address


def _reversed(edit: Edit, now: TextFile) -> TextFile | None:
    before = TextFile(edit.before)
    if now.data == edit.after:
        return before
    base = TextFile(edit.after).lines
    back, since = hunks(base, before.lines), hunks(base, now.lines)
    # Lines that were added at the edge of ours may belong to the value that we would take away.
    grown = (other for other in since if other.start == other.end or len(other.lines) > other.end - other.start)
    if any(other.start == one.end and len(one.lines) < one.end - one.start for other in grown for one in back):
        return None
    if any(one.overlaps(other) for one in back for other in since):
        return None
    return now.with_lines(patched(base, [*back, *since]))
