"""What is slow to make from pictures, icons and fonts, kept for as long as a build or a server holds it."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, TypeVar

_Value = TypeVar("_Value")


class RecentValues:
    """Holds so many bytes, and drops first what has gone longest unused. Threads may share it."""

    def __init__(self, most_bytes: int) -> None:
        self._room = most_bytes
        self._values: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._lock = Lock()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._values

    def get(self, key: Hashable, make: Callable[[], _Value], size: Callable[[_Value], int]) -> _Value:
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
                value: _Value = self._values[key][0]
                return value
        value = make()
        with self._lock:
            if key not in self._values:
                self._values[key] = value, size(value)
                self._room -= self._values[key][1]
            while self._room < 0:
                self._room += self._values.popitem(last=False)[1][1]
        return value


class AssetCache:
    """Keyed by the files' content, so one serves any run of builds, of any themes."""

    def __init__(self) -> None:
        self.working_copies = RecentValues(45_000_000)
        """Photographs, decoded small. There is room for about 35."""
        self.results = RecentValues(100_000_000)
        """Pictures as read and as encoded, icons and converted fonts."""

    def __reduce__(self) -> tuple[type["AssetCache"], tuple[()]]:
        """Another process starts with an empty one."""
        return AssetCache, ()


def digest_of(data: bytes) -> bytes:
    from hashlib import sha256

    return sha256(data).digest()
