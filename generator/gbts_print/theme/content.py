"""Turns the text and file names in a theme's entries into prose and pictures."""

from gbts_print.document.art import Art, Glyph
from gbts_print.document.nodes import Prose, Text
from gbts_print.problems import Problems, Source, refusal
from gbts_print.theme import limits
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.letters import clean_file
from gbts_print.theme.manuscript import markdown
from gbts_print.theme.schema.cast import PicturedEntry
from gbts_print.theme.schema.reader import GAP


class Content:
    def __init__(self, files: ThemeFiles, problems: Problems, draft: bool) -> None:
        self.files, self.problems, self.draft = files, problems, draft
        self._pictures: dict[bytes, Art] = {}
        self._letters = self._lines = 0

    def unfinished(self, message: str, source: Source, hint: str) -> None:
        """An error that a draft gets away with."""
        if self.draft:
            self.problems.warn(message, source, hint)
        else:
            self.problems.error(message, source, f"{hint}; or build with --draft to see the game as it stands")

    def prose(self, text: Text | None, source: Source, folder: str = "") -> Prose:
        """`source` is the place of the entry that left the text out, if it did."""
        if not text:
            return Prose((), source)
        self._letters += len(text)
        self._lines += text.count("\n") + text.count("|")
        if self._letters > limits.THEME_LETTERS or self._lines > limits.THEME_LINES:
            most = f"{limits.THEME_LETTERS:,} characters, or {limits.THEME_LINES:,} lines and table cells"
            raise refusal(f"the theme's text passes the limit of {most}", text.source, "split it between games")
        return markdown.parse(text, self.problems, lambda name: self.picture(self._beside(name, folder)))

    def gap(self, source: Source) -> Prose:
        return self.prose(Text(GAP, source), source)

    def prose_file(self, name: Text) -> Prose:
        text = Text(GAP, name.source)
        if not self.awaits(name):
            with self.problems.gathering():
                shown = self.files.shown(name)
                words = clean_file(self.files.text(name, name.source), shown, self.problems)
                text = Text(words, Source(shown, 1, 1, lines=tuple(words.split("\n"))))
        return self.prose(text, name.source, name.replace("\\", "/").rpartition("/")[0])

    def picture(self, name: Text) -> Art | None:
        from gbts_print.assets.pictures import read_picture

        if not self.awaits(name):
            with self.problems.gathering():
                data = self.files.read(name, name.source)
                if data not in self._pictures:
                    self._pictures[data] = read_picture(data, name.source, name, self.problems)
                return self._pictures[data]
        return None

    def art(self, entry: PicturedEntry) -> Art | None:
        given = [key for key in ("image", "icon", "glyph") if key in entry.places]
        if len(given) > 1:
            message = f'there is room for one picture, but both "{given[0]}" and "{given[1]}" are given'
            self.problems.error(message, entry.at(given[1]), "delete one of them")
        if entry.image:
            return self.picture(entry.image)
        if entry.icon:
            from gbts_print.assets.icons import icon

            with self.problems.gathering():
                return icon(entry.icon)
        return Glyph(str(entry.glyph), entry.glyph.source) if entry.glyph else None

    def awaits(self, name: Text) -> bool:
        """Whether this is a draft whose file is yet to come."""
        if self.draft and self.files.lacks(name):
            self.problems.warn(f'cannot find "{name}", so the draft goes without it', name.source)
            return True
        return False

    def _beside(self, name: Text, folder: str) -> Text:
        """Markdown editors give a picture's path from the Markdown file, not from the theme."""
        beside = f"{folder}/{name}"
        return Text(beside, name.source) if folder and self.files.exists(beside) else name
