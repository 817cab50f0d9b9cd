"""Turns the text and file names in a theme's entries into prose and pictures."""

import os
from functools import cached_property, partial
from itertools import islice
from pathlib import Path

from gbts_print.assets.cache import digest_of
from gbts_print.document.art import Art, Glyph
from gbts_print.document.nodes import Prose, Text
from gbts_print.problems import Problems, Source, refusal
from gbts_print.theme import limits
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.letters import clean_file
from gbts_print.theme.manuscript import formats
from gbts_print.theme.manuscript.blocks import read_prose
from gbts_print.theme.manuscript.markdown import read_markdown
from gbts_print.theme.manuscript.markdown.hidden import without_pictures
from gbts_print.theme.manuscript.pictures import ICON, PictureLoader
from gbts_print.theme.manuscript.remembered import Reading, remembered
from gbts_print.theme.naming import folded
from gbts_print.theme.schema.cast import PicturedEntry
from gbts_print.theme.schema.reader import GAP

_MOST_FOLDERS_SEARCHED = 500


class Content:
    def __init__(self, files: ThemeFiles, problems: Problems, draft: bool) -> None:
        self.files, self.problems, self.draft = files, problems, draft
        self._letters = self._lines = 0

    def unfinished(self, message: str, source: Source, hint: str) -> None:
        """An error that a draft gets away with."""
        if self.draft:
            self.problems.warn(message, source, hint)
        else:
            self.problems.error(message, source, f"{hint}; or build with --draft to see the game as it stands")

    def prose(self, text: Text | None, source: Source) -> Prose:
        """`source` is the place of the entry that left the text out, if it did."""
        if not text:
            return Prose((), source)
        reading = self._markdown(text, text.source, "", is_file=False)
        return reading.prose if reading else Prose((), text.source)

    def gap(self, source: Source) -> Prose:
        return self.prose(Text(GAP, source), source)

    def manuscript(self, name: Text) -> Reading | None:
        """A Markdown or Word file. None if it cannot be read."""
        if not self.awaits(name):
            with self.problems.gathering():
                formats.check_name(name)
                shown, folder = self.files.shown(name), name.replace("\\", "/").rpartition("/")[0]
                if shown not in self.files.unsaved and formats.is_word(
                    name, data := self.files.read(name, name.source)
                ):
                    return self._word(data, shown, name.source)
                typed = self.files.text(name, name.source, limits.FILE_BYTES)
                return self._markdown(Text(typed, Source(shown)), name.source, folder, is_file=True)
        return None

    def picture(self, name: Text) -> Art | None:
        if not self.awaits(name):
            with self.problems.gathering():
                return self.files.picture(name, name.source, self.problems)
        return None

    def art(self, entry: PicturedEntry) -> Art | None:
        given = [key for key in ("image", "icon", "glyph") if key in entry.places]
        if len(given) > 1:
            message = f'there is room for one picture, but both "{given[0]}" and "{given[1]}" are given'
            self.problems.error(message, entry.at(given[1]), "delete one of them")
        if entry.image:
            return self.picture(entry.image)
        if entry.icon:
            return self._icon(entry.icon)
        return Glyph(str(entry.glyph), entry.glyph.source) if entry.glyph else None

    def awaits(self, name: Text) -> bool:
        """Whether this is a draft whose file is yet to come."""
        if self.draft and self.files.lacks(name):
            self.problems.warn(f'cannot find "{name}", so the draft goes without it', name.source)
            return True
        return False

    def _markdown(self, text: Text, named_at: Source, folder: str, *, is_file: bool) -> Reading | None:
        letters, lines = len(without_pictures(text)), text.count("\n") + text.count("|")
        self._count(letters, lines, named_at)

        def read(problems: Problems, picture: PictureLoader) -> Reading:
            clean = text
            if is_file:
                words = clean_file(text, text.source.file, problems)
                clean = Text(words, Source(text.source.file, 1, 1, lines=tuple(words.split("\n"))))
            manuscript = read_markdown(clean, problems, is_file=is_file)
            return Reading(read_prose(manuscript, problems, picture), letters, lines, manuscript.title)

        key = digest_of(text.encode()) if is_file else text, text.source
        return remembered(self.files.cache.results, key, read, self.problems, partial(self._picture_in, folder))

    def _word(self, data: bytes, shown: str, named_at: Source) -> Reading | None:
        def read(problems: Problems, picture: PictureLoader) -> Reading:
            from gbts_print.theme.manuscript.word import read_word

            manuscript = read_word(data, shown, problems)
            roots = manuscript.body, *manuscript.notes.values()
            letters = sum(len(root.words) for root in roots)
            lines = sum(1 for root in roots for _ in root.tags("p", "li", "td"))
            return Reading(
                read_prose(manuscript, problems, picture), letters, lines, manuscript.title, shows_title=True
            )

        key = digest_of(data), shown
        reading = remembered(self.files.cache.results, key, read, self.problems, partial(self._picture_in, ""))
        if reading:
            self._count(reading.letters, reading.lines, named_at)
        return reading

    def _count(self, letters: int, lines: int, source: Source) -> None:
        self._letters += letters
        self._lines += lines
        if self._letters > limits.THEME_LETTERS or self._lines > limits.THEME_LINES:
            most = f"{limits.THEME_LETTERS:,} characters, or {limits.THEME_LINES:,} lines and table cells"
            raise refusal(f"the theme's text passes the limit of {most}", source, "split it between games")

    def _icon(self, name: Text) -> Art | None:
        from gbts_print.assets.icons import icon

        with self.problems.gathering():
            return icon(name, self.files.cache)
        return None

    def _picture_in(self, folder: str, name: Text, embedded: bytes | None) -> Art | None:
        """One that a text in this folder shows."""
        if embedded is not None:
            with self.problems.gathering():
                return self.files.pictures.from_bytes(embedded, name.source, name, self.problems)
            return None
        if name.startswith(ICON):
            return self._icon(Text(name.removeprefix(ICON), name.source))
        # Editors give a path from the Markdown file, web sites from their root, and Obsidian the name alone.
        path = name.removesuffix("?raw=true")
        usual = (each for each in (f"{folder}/{path}" if folder else path, path.lstrip("/")) if self.files.exists(each))
        return self.picture(Text(next(usual, None) or self._paths_by_name.get(folded(path), name), name.source))

    @cached_property
    def _paths_by_name(self) -> dict[str, str]:
        paths: dict[str, str] = {}
        for folder, inner, names in islice(os.walk(self.files.folder), _MOST_FOLDERS_SEARCHED):
            inner[:] = sorted(name for name in inner if not name.startswith("."))
            for name in names:
                paths.setdefault(folded(name), Path(folder, name).relative_to(self.files.folder).as_posix())
        return paths
