"""A designer's Markdown as Prose. Whatever is not plainly meant as markup prints as it was typed."""

import re
from collections.abc import Callable

from gbts_print.document.art import Art
from gbts_print.document.nodes import Paragraph, Prose, Span, Text
from gbts_print.problems import Problems, Refusal
from gbts_print.theme.manuscript.markdown.spacing import unwrap

_MARKUP = re.compile(r"[*_`\\|]|\][(:]|://|www\.|mailto:|@|  \n|\n[ \t]*+(?:[-+#>=•]|[0-9]++[.)])", re.IGNORECASE)
_BLANK_LINE = re.compile(r"\n[ \t]*+\n")


def parse(
    text: Text, problems: Problems, picture: Callable[[Text], Art | None] | None = None, *, anchors: bool = False
) -> Prose:
    """`picture` loads a picture by its path and reports its own problems. `anchors` allows links to "#anchor"."""
    typed = "\n".join(text.splitlines())
    if _MARKUP.search("\n" + typed):
        # Most texts are plain, and need neither mistune's import nor its time.
        from gbts_print.theme.manuscript.markdown.tree import Builder

        try:
            return Prose(Builder(text.source, picture, anchors).read(typed), text.source)
        except Refusal as refused:
            for problem in refused.problems:
                problems.error(problem.message, problem.source or text.source, problem.hint)
    paragraphs = (unwrap(part.strip(" \t\n")) for part in _BLANK_LINE.split(typed) if part.strip())
    return Prose(tuple(Paragraph((Span(words, text.source),)) for words in paragraphs), text.source)
