"""What was laid out the last time, so that a rebuild lays out only what has changed."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from msgspec import Struct

from gbts_print.document.look import Look
from gbts_print.layout.boxes import lay_note
from gbts_print.layout.pages import Tag
from gbts_print.layout.typesetter import Fault, Typesetter
from gbts_print.text.cache import TextCache

T = TypeVar("T")


class _Done(Struct, frozen=True):
    result: Any
    faults: list[Fault]
    steps: float
    has_notes: bool
    kept_alive: object


class LayoutMemory:
    """For one piece in one look. It keeps what the last run used, and no more."""

    def __init__(self, look: Look, language: str, text: TextCache, *, is_used_again: bool) -> None:
        self.setter, self.root = Typesetter(look, language, text, lay_note), Tag("Document", None)
        self._is_used_again = is_used_again
        self._last: dict[Hashable, _Done] = {}
        self._now: dict[Hashable, _Done] = {}
        self._seen = Counter[Hashable]()

    def begin(self) -> None:
        self._last, self._now = self._now, {}
        self._seen.clear()
        self.setter.faults, self.setter.steps = [], 0

    def recall(self, key: Hashable, work: Callable[[], T], kept_alive: object = None) -> T:
        """The result of the work, with its faults. A key that holds the ids of things must keep those alive."""
        if not self._is_used_again:
            return work()
        setter = self.setter
        self._seen[key] += 1
        key = key, self._seen[key]  # two blocks that are alike still need tags of their own
        steps, had_notes = setter.steps, setter.has_notes
        if (done := self._last.get(key)) is None:
            setter.has_notes = False
            result, faults = setter.attempt(work)
            done = _Done(result, faults, setter.steps - steps, setter.has_notes, kept_alive)
        self._now[key] = done
        setter.faults += done.faults
        setter.steps, setter.has_notes = steps + done.steps, had_notes or done.has_notes
        recalled: T = done.result
        return recalled
