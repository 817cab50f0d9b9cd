"""Notices when a theme's files change.

A theme uses a few dozen files, so they are simply looked at again and again. That sees a save by rename, works on
network drives, and costs nothing more when the theme sits in a huge folder such as Documents.
"""

import os
import time
from collections.abc import Iterable
from pathlib import Path

Stamp = tuple[int, ...]

_CLOCK_TICK = 20_000_000
"""In nanoseconds: how far a file's time can lag behind the clock."""


class Watch:
    def __init__(self, theme_file: Path) -> None:
        self._layouts = theme_file.parent / "templates"
        self._used = {theme_file}
        self._stamps = self._look()

    def changed(self) -> bool:
        """Since this was last asked."""
        before, self._stamps = self._stamps, self._look()
        return self._stamps != before

    def add(self, paths: Iterable[Path], read_since: int) -> None:
        """Watches these too. One that was saved while it was being read counts as changed."""
        for path in set(paths) - self._used:
            self._used.add(path)
            stamp = _stamp(path)
            just_saved = stamp and read_since - _CLOCK_TICK <= stamp[0] <= time.time_ns()
            self._stamps.setdefault(path, () if just_saved else stamp)

    def _look(self) -> dict[Path, Stamp]:
        # Every layout is watched, used or not, since a misspelt file name gets a warning.
        layouts = (Path(folder, name) for folder, _, names in os.walk(self._layouts) for name in names if ".j2" in name)
        return {path: _stamp(path) for path in (*self._used, *layouts)}


def _stamp(path: Path) -> Stamp:
    """A missing file takes its folder's stamp, because it may turn up in another letter case."""
    for place in (path, path.parent):
        try:
            status = place.stat()
        except (OSError, ValueError):
            continue
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return ()
