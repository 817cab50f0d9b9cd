"""A game's folder: the one place where the studio writes, and only over bytes that it has just read."""

import os
import re
import time
from itertools import count
from pathlib import Path, PurePosixPath

from gbts_print.assets.cache import AssetCache
from gbts_print.kit.saving import save
from gbts_print.problems import Refusal, Source, refusal
from gbts_print.studio.store.lines import TextFile
from gbts_print.studio.store.yaml_file import YamlFile
from gbts_print.theme import limits
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.letters import UNPRINTABLE, composed
from gbts_print.theme.locate import slug_of

_PAUSES = (0.01, 0.05)
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)$", re.IGNORECASE)
"""Windows takes no file of these names."""


class GameFolder:
    def __init__(self, theme_file: Path, cache: AssetCache | None = None) -> None:
        self._cache = cache or AssetCache()
        self.theme_file, self.root = theme_file, theme_file.parent.resolve()
        # Several games that are single files may share a folder.
        self.output = self.root / "output" / ("" if theme_file.stem.lower() == "theme" else slug_of(theme_file))
        self._data: dict[str, bytes | None] = {}
        self._texts: dict[str, TextFile | None] = {}
        self._yaml: dict[str, YamlFile] = {}

    @property
    def paths(self) -> list[Path]:
        """Of the files that have been asked for."""
        return [self.root / name for name in self._data]

    def look_again(self) -> bool:
        """Whether any file that was asked for has changed on the disk."""
        changed = {name: data for name, old in self._data.items() if (data := self._read(name)) != old}
        self._data |= changed
        self._texts |= {name: _decoded(data) for name, data in changed.items()}
        return bool(changed)

    def text(self, name: str) -> TextFile | None:
        """As it was at the last look. None if it is missing, outside the folder, too large or not text."""
        if name not in self._texts:
            self._data[name] = self._read(name)
            self._texts[name] = _decoded(self._data[name])
        return self._texts[name]

    def yaml(self, name: str) -> YamlFile | None:
        file = self.text(name)
        if file and (name not in self._yaml or self._yaml[name].file is not file):
            self._yaml[name] = YamlFile(file, self.shown(name), self._cache)
        return self._yaml[name] if file else None

    def shown(self, name: str) -> str:
        return ThemeFiles(self.theme_file.parent).shown(name)

    def replace(self, name: str, old: TextFile, new: TextFile | YamlFile) -> None:
        file = new.file if isinstance(new, YamlFile) else new
        if len(file.data) > limits.TEXT_BYTES:
            raise refusal(f"{name} would pass the limit of {limits.TEXT_BYTES // limits.MEGABYTE} MB")
        # Windows replaces no file that is open, as it is for a moment in each build and each virus scan.
        for pause in (*_PAUSES, None):
            files = ThemeFiles(self.root)
            if files.read(name, Source(self.shown(name))) != old.data:
                raise refusal(f"{name} has just been changed in another program")
            try:
                self._save(next(iter(files.used)), file.data)
                break
            except Refusal:
                if pause is None:
                    raise
                time.sleep(pause)
        self._data[name], self._texts[name] = file.data, file
        if isinstance(new, YamlFile):
            self._yaml[name] = new

    def add(self, folder: str, name: str, data: bytes) -> str:
        """Saves a new file under a name that every system takes, never over another, and gives its path."""
        given = PurePosixPath(composed(name).replace("\\", "/"))
        stem = file_stem(given.stem, "file")
        suffix, files = re.sub(r"[^\w.]", "", given.suffix.lower())[:12], ThemeFiles(self.root)
        paths = (str(PurePosixPath(folder, f"{stem}{f'-{n}' * (n > 1)}{suffix}")) for n in count(1))
        path = next(p for p in paths if files.lacks(p) or (data and self._read(p, limits.FILE_BYTES) == data))
        if files.lacks(path):
            self._save(self.root / path, data)
        return path

    def inside(self, path: Path) -> Path:
        """Where a path really leads, which a link in a stranger's game could make anywhere."""
        if not (real := path.resolve()).is_relative_to(self.root):
            raise refusal(f"{path} leads outside the game's folder", hint="remove the link, and try again")
        return real

    def _save(self, path: Path, data: bytes) -> None:
        path = self.inside(path)
        if path.exists() and not os.access(path, os.W_OK):
            raise refusal(f"{path.name} is read-only", hint="unlock it, and try again")
        try:
            save(path.parent, {path.name: data}, durable=True)
        except Refusal as refused:  # whose hints are for the command line
            hint = "check that the disk has room, and that no other program has locked the file"
            raise refusal(refused.problems[0].message, Source(str(path)), hint) from None

    def _read(self, name: str, limit: int = limits.TEXT_BYTES) -> bytes | None:
        try:
            return ThemeFiles(self.root).read(name, Source(name), limit)
        except Refusal:
            return None


def file_stem(words: str, spare: str) -> str:
    stem = re.sub(r"[^\w]+", "-", re.sub("['’]", "", words))[:60].strip("-") or spare
    return f"{stem}-{spare}" if _DEVICES.match(stem) else stem


def storable(typed: str) -> str:
    """Text from a browser, without the invisible characters that pasting brings and a theme refuses."""
    return UNPRINTABLE.sub("", re.sub("[\x0b\x0c\x85\u2028\u2029]", "\n", composed(typed)))


def _decoded(data: bytes | None) -> TextFile | None:
    try:
        return None if data is None else TextFile(data)
    except UnicodeDecodeError:
        return None
