"""The one way in which anything reads a file of a theme. Themes get shared, so none can reach outside its folder."""

import os
import posixpath
import re
import stat
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gbts_print.assets.cache import AssetCache
from gbts_print.assets.pictures import PictureReader
from gbts_print.document.art import Bitmap, Drawing
from gbts_print.problems import Problems, Refusal, Source, did_you_mean, refusal
from gbts_print.theme import limits
from gbts_print.theme.letters import plain_newlines, unicode_text
from gbts_print.theme.yaml.rereading import remembered_tree
from gbts_print.theme.yaml.tree import Node

_OUTSIDE = re.compile(r"/|~/|[A-Za-z]:|\.\.(/|$)")


class ThemeFiles:
    def __init__(self, folder: Path, cache: AssetCache | None = None) -> None:
        self.folder = folder
        self.cache = cache or AssetCache()
        """A server passes the same one to each build."""
        self.pictures = PictureReader(self.cache)
        self.unsaved: dict[str, str] = {}
        """Text to read in place of a file's, by its path as shown, to try a change before it is saved."""
        self.used: set[Path] = set()
        """Every path asked for, whether or not it was there."""
        self._root = folder.resolve()
        self._sizes: dict[Path, int] = {}

    def shown(self, name: str) -> str:
        """The path as messages show it."""
        path = self.folder / _relative(name)
        return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)

    def exists(self, name: str) -> bool:
        """Whether the folder holds this name. Reading it may still be refused."""
        return not _OUTSIDE.match(_relative(name)) and os.path.lexists(self._find(name))

    def name_on_disk(self, name: str) -> str:
        """Of a file that exists: its path from the folder, in its own letter case and with links followed."""
        path = self._find(name)
        real = Path(os.path.realpath(path))
        return (real if real.is_relative_to(self._root) else path).relative_to(self._root).as_posix()

    def has_entry(self, name: str) -> bool:
        """Whether something beside the theme's file has this name, without counting it as used."""
        return _folded(name) in map(_folded, _entries(self._root))

    def lacks(self, name: str) -> bool:
        """Whether the name is fine but its file is yet to come."""
        return not _OUTSIDE.match(_relative(name)) and not self.exists(name)

    def read(self, name: str, source: Source, limit: int = limits.FILE_BYTES) -> bytes:
        with self._checked(name, source, limit) as path:
            return path.read_bytes()

    def picture(self, name: str, source: Source, problems: Problems) -> Drawing | Bitmap:
        with self._checked(name, source, limits.FILE_BYTES) as path:
            return self.pictures.from_path(path, source, name, problems)

    @contextmanager
    def _checked(self, name: str, source: Source, limit: int) -> Iterator[Path]:
        if re.match(r"(https?|ftp|file|data):", name, re.IGNORECASE):
            raise refusal(f'"{name}" is an address, not a file', source, "save the file in the theme's folder")
        if not name.isprintable() and re.search(r"[\0-\x1f]", name):
            raise refusal(f"{name!r} is not a file name", source, "write / between folders, as in art/cover.jpg")
        if _OUTSIDE.match(_relative(name)):
            raise _outside(name, source)
        found = self._find(name)
        try:
            path = found.resolve()
            if not path.is_relative_to(self._root):
                raise _outside(name, source)
            self.used.add(path)
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):
                raise refusal(f'"{name}" is not a file', source, "name the file itself, not its folder")
            self._count(path, status.st_size, limit, name, source)
            yield path
        except (FileNotFoundError, NotADirectoryError):
            raise refusal(f'cannot find "{name}"', source, self._nearest(found)) from None
        except (OSError, RuntimeError, ValueError) as error:  # RuntimeError: links that lead to each other
            reason = getattr(error, "strerror", None) or "its name or link leads nowhere"
            hint = "close any program that has it open, and check that you may read it"
            raise refusal(f'cannot read "{name}": {reason}', source, hint) from None

    def text(self, name: str, source: Source, limit: int = limits.TEXT_BYTES) -> str:
        """A file in UTF-8 or UTF-16, with every kind of line ending as a newline."""
        if self.shown(name) in self.unsaved:
            return self.unsaved[self.shown(name)]
        data = self.read(name, source, limit)
        try:
            return plain_newlines(unicode_text(data))
        except UnicodeDecodeError as error:
            lines = plain_newlines(error.object.decode(error.encoding, "replace")).split("\n")
            number = next((number for number, line in enumerate(lines, 1) if "\ufffd" in line), 1)
            place = Source(self.shown(name), number, lines=(lines[number - 1],)).find("\ufffd")
            hint = 'save it again as UTF-8: in Notepad, choose "Save as", then "UTF-8" under "Encoding"'
            message = "this file's encoding is not UTF-8, so its accents and quotes could print wrongly"
            raise refusal(message, place, hint) from None

    def tree(self, name: str, source: Source, problems: Problems) -> Node | None:
        """Of a YAML file; None when its mistakes leave none."""
        return remembered_tree(self.text(name, source), self.shown(name), problems, self.cache)

    def _find(self, name: str) -> Path:
        """Matches letter case and accents as loosely as Windows and macOS do, so that every system agrees."""
        path = self._root
        for part in _relative(name).split("/"):
            if not os.path.lexists(path / part):
                part = next((entry for entry in _entries(path) if _folded(entry) == _folded(part)), part)
            path /= part
        self.used.add(path)
        return path

    def _count(self, path: Path, size: int, limit: int, name: str, source: Source) -> None:
        if size > limit:
            message = f'"{name}" is too large: the limit is {limit // limits.MEGABYTE} MB'
            raise refusal(message, source, "save a smaller copy")
        if sum(self._sizes.values()) - self._sizes.get(path, 0) + size > limits.THEME_BYTES:
            message = f"the theme's files pass the limit of {limits.THEME_BYTES // limits.MEGABYTE} MB in all"
            raise refusal(message, source, "save smaller copies of the pictures")
        self._sizes[path] = size

    def _nearest(self, missing: Path) -> str:
        beside = missing.parent.relative_to(self._root)
        near = did_you_mean(missing.name, _entries(missing.parent))
        if near.startswith("did you mean"):
            return near.replace('"', f'"{beside.as_posix()}/', 1) if beside.parts else near
        return "paths start from the folder that holds the theme's file"


def _relative(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/"))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _entries(folder: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in folder.iterdir())
    except (OSError, ValueError):
        return []


def _outside(name: str, source: Source) -> Refusal:
    hint = "copy the file into the theme's folder, and give its path from there, as in art/cover.jpg"
    return refusal(f'"{name}" leads outside the theme\'s folder', source, hint)
