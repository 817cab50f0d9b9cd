"""A game's files as one build found them, for another build to find again whatever the disk now holds."""

from collections.abc import Mapping
from pathlib import Path

from gbts_print.assets.cache import AssetCache
from gbts_print.problems import Source
from gbts_print.theme import limits
from gbts_print.theme.files import ThemeFiles


class Snapshot(ThemeFiles):
    """Pictures are left out, being large. A file that the earlier build did not ask for is read from the disk."""

    def __init__(self, folder: Path, cache: AssetCache | None, earlier: Mapping[str, bytes | None] = {}) -> None:
        super().__init__(folder, cache)
        self.found = dict(earlier)
        """None for a file that was looked for in vain."""

    def exists(self, name: str) -> bool:
        if name not in self.found and not super().exists(name):
            self.found[name] = None
        return self.found.get(name, b"") is not None

    def read(self, name: str, source: Source, limit: int = limits.FILE_BYTES) -> bytes:
        if (data := self.found.get(name)) is None:
            data = self.found[name] = super().read(name, source, limit)
        return data
