"""A designer's Markdown: CommonMark with GitHub's additions, as the usual editors write it.

`hidden` takes out what never prints, `lines` edits the rest into standard Markdown, markdown-it parses that with the
rules in `dialect`, and `tokens` makes the tree of tags.
"""

from gbts_print.document.nodes import Prose, Text
from gbts_print.problems import Problems
from gbts_print.theme.manuscript.blocks import read_prose
from gbts_print.theme.manuscript.markdown.hidden import without_hidden
from gbts_print.theme.manuscript.markdown.lines import standard_lines
from gbts_print.theme.manuscript.markdown.places import LinePlaces
from gbts_print.theme.manuscript.markdown.tokens import TokenReader
from gbts_print.theme.manuscript.markdown.unsupported import warn_of_unsupported
from gbts_print.theme.manuscript.pictures import PictureLoader
from gbts_print.theme.manuscript.tags import Manuscript


def parse(text: Text, problems: Problems, picture: PictureLoader | None = None) -> Prose:
    with problems.gathering():
        return read_prose(read_markdown(text, problems), problems, picture)
    return Prose((), text.source)


def read_markdown(text: Text, problems: Problems, *, is_file: bool = False) -> Manuscript:
    typed = text.splitlines()
    places = LinePlaces(typed, text.source)
    visible = without_hidden("\n".join(typed), places, problems)
    if not text.source.bundled:
        warn_of_unsupported(visible.lines, places, problems)
    body, notes = TokenReader(standard_lines(visible.lines, places, is_file), places, problems).read()
    return Manuscript(body, notes, visible.embedded, visible.title)
