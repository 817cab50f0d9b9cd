"""Text that the parser reads one way, where its writer may well have meant another.

Of each two readings the first is what the first release printed, so `check --fix` leaves a book as it was.
"""

import re
from typing import Literal

from gbts_print.theme.yaml.mending.quotes import quoted, standard_words
from gbts_print.theme.yaml.mending.source_edits import SourceEdits

_COMMENT_OR_WORDS = "this # could start a comment or be part of the text"
# A number (Room #4) or a colour is never a comment.
_HASH_WORD = re.compile(r"(?<!\S)#++(?!\d+[a-zA-Z]?\b|(?=[a-fA-F]{0,5}\d)[\da-fA-F]{6}\b)(?=\S)")
_COLOUR = re.compile(r"#[\da-fA-F]{3,8}")
_CUT_SHORT = re.compile(r"(?:\s(?:an?|the|your|of|and|or|with|by|is)|\b(?i:press|dial)|[({][^(){}]*+)$")
_MARKER = r"(?:[-*+•>] |\d{1,3}[.)] |\||:?--+:? *\||```|:::)"
_OWN_LINE = re.compile(rf"^ *+{_MARKER}", re.MULTILINE)
_JOINED = re.compile(rf"(?<=\S) *+\n *+(?={_MARKER})")


def mend_words(edits: SourceEdits, start: int, end: int, indent: int, bracketed: bool = False) -> None:
    """Words with no quotes. `indent` is a column at which more lines of them could start."""
    words, rest = edits.text[start:end], "" if bracketed else edits.text[end : edits.line_end(end)]
    standard = standard_words(_JOINED.sub(" ", words) if _is_list(words) else words, indent, bracketed)
    as_text = "if it is to be printed", standard
    remark = None if _COLOUR.fullmatch(words) else _HASH_WORD.search(words)
    if remark and not (bracketed and re.search(r"[]}]", edits.text[start + remark.end() : edits.line_end(end)][:500])):
        comment, newline, below = words[remark.end() :].partition("\n")
        kept = standard_words((words[: remark.start()].rstrip() + newline + below).strip(), indent, bracketed)
        gap = "  " if _goes_on(kept, f" # {comment}") else " "
        aside = "if it is a comment", f"{kept}{gap}# {comment}".lstrip() + f"\n{' ' * indent}" * bracketed
        edits.correct(start, end, _COMMENT_OR_WORDS, as_text, aside, at=start + remark.start())
    elif anchor := re.match(r"&[\w-]++(?:\s++|$)", words, re.ASCII):
        bare = "if it is an anchor, which nothing uses", standard_words(words[anchor.end() :], indent, bracketed)
        edits.correct(start, end, f'"{anchor[0].strip()}" could be an anchor or part of the text', as_text, bare)
    elif _goes_on(words, rest):
        aside = (
            "if it is a comment",
            (quoted(words) if standard == words and "\n" not in words else standard + " ") + rest,
        )
        as_text = as_text[0], standard_words(words + rest.rstrip(), indent)
        edits.correct(start, end + len(rest), _COMMENT_OR_WORDS, aside, as_text, at=end + 1)
    elif bracketed or not mend_list(edits, start, end, standard, as_block(words, indent)):
        edits.replace(start, end, standard)


def mend_list(edits: SourceEdits, start: int, end: int, joined: str, block: str, head: str = "") -> bool:
    """Whether these lines look like a list or a table, which the parser would run together. `head` is their > line."""
    words = edits.text[start + len(head) : end]
    if not (_is_list(words) and (first := _JOINED.search(words))):
        return False
    at = start + len(head) + first.end()
    if below_key := re.compile(r"(?<=:) *\n *$").search(edits.text, max(start - 200, 0), start):
        start, head, block = below_key.start(), below_key[0] + head, f" {block}"
    readings = [("if it is running text", head + _JOINED.sub(" ", joined)), ("if each is a line of its own", block)]
    if not head.strip() and re.search(r"^\| |[.?!:] *+\n *+- ", words):
        readings.reverse()  # The first release refused these.
    edits.correct(start, end, "with no | after the key, these lines run together", *readings, at=at)
    return True


def as_block(words: str, indent: int) -> str:
    first, *lines = words.split("\n")
    margin = min((len(line) - len(line.lstrip()) for line in lines if line.strip()), default=0)
    return "\n".join(["|", *(f"{' ' * indent}{line}".rstrip() for line in (first, *(line[margin:] for line in lines)))])


def mend_heading(edits: SourceEdits, start: int, text: Literal["above", "below", "none"]) -> None:
    """A comment where a text stands, which may have been meant as a Markdown heading."""
    line, margin = edits.text[start : edits.line_end(start)], " " * (start - edits.line_start(start))
    if re.match(r"#{2,6} +\w", line) or (text == "below" and re.match(r"# (?!TODO|NOTE|FIX)[A-Z][^.:]*$", line)):
        heading = "if it is a heading, put | after the key", line if text == "above" else f"|\n{margin}{line}"
        message = "this # could start a comment or a heading"
        edits.correct(start, start + len(line), message, ("if it is a comment", f"# {line}"), heading)


def _is_list(words: str) -> bool:
    """A dash in running text can land at the start of a line, but seldom after a colon, or as often as not."""
    joined, marked = len(_JOINED.findall(words)), len(_OWN_LINE.findall(words))
    return bool(joined) and (2 * joined >= marked > 1 or bool(re.search(r": *+\n *+- ", words)))


def _goes_on(words: str, rest: str) -> bool:
    """Whether what YAML takes for a comment reads as the rest of the sentence. Two spaces set a comment apart."""
    if not words or not re.match(r" #(?: |$)", rest) or re.fullmatch(r"[a-z\d_./+-]+|\w|#\w+", words):
        return False
    ends_sentence = " " in words and words[-1].isalpha() and re.fullmatch(r" # [a-z].*[.!?] *", rest)
    return bool(
        ends_sentence
        or _CUT_SHORT.search(words[-200:])
        or (words[-1].isalpha() and re.match(r" #(?: \d+\b| *$)", rest))
    )
