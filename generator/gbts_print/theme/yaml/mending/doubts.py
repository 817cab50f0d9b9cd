"""Text that the parser reads one way, where its writer may well have meant another.

Each first reading is what the first release printed, so `check --fix` leaves a book as it was.
"""

import re

from gbts_print.theme.yaml.mending.quotes import in_quotes, standard_words
from gbts_print.theme.yaml.mending.source_edits import SourceEdits

_DOUBT = "this # could start a comment or be part of the text"
_PRINTED, _COMMENT = "if it is to be printed", "if it is a comment"
# A number (Room #4) or a colour is never a comment.
_HASH_WORD = re.compile(r"(?i)(?<!\S)#++(?!\d+[a-z]?\b|(?=[a-f]{0,5}\d)[\da-f]{6}\b|(?<=^#)[\da-f]{3,8}$)(?=\S)")
_CUT_SHORT = re.compile(r"(?:\s(?:an?|the|your|of|and|or|with|by|is)|\b(?i:press|dial)|[({][^(){}]*+)$")
_MARKER = r"(?:[-*+•>] |\d{1,3}[.)] |\||:?--+:? *\||```|:::)"
_JOINED = re.compile(rf"(?<=\S) *+\n *+(?={_MARKER})")


def mend_words(edits: SourceEdits, start: int, end: int, indent: int, bracketed: bool = False) -> None:
    """Words with no quotes. `indent` is a column at which more lines of them could start."""
    words, rest = edits.text[start:end], edits.text[end : end + 500 if bracketed else edits.line_end(end)]
    standard = standard_words(run_on(words), indent, bracketed)
    if (remark := _HASH_WORD.search(words)) and not (bracketed and re.match(r".*[]}]", rest)):
        comment, newline, below = words[remark.end() :].partition("\n")
        kept = standard_words((words[: remark.start()].rstrip() + newline + below).strip(), indent, bracketed)
        gap = "  " if _goes_on(kept, f" # {comment}") else " "
        aside = f"{kept}{gap}# {comment}".lstrip() + f"\n{' ' * indent}" * bracketed
        edits.correct(start, end, _DOUBT, (_PRINTED, standard), (_COMMENT, aside), at=start + remark.start())
    elif anchor := re.match(r"(?a)&[\w-]++(?:\s++|$)", words):
        bare = "if it is an anchor, which nothing uses", standard_words(words[anchor.end() :], indent, bracketed)
        edits.correct(start, end, "this & could start an anchor or be part of the text", (_PRINTED, standard), bare)
    elif not bracketed and _goes_on(words, rest):
        whole = _PRINTED, in_quotes(words + rest.rstrip(), indent)
        edits.correct(start, end + len(rest), _DOUBT, (_COMMENT, in_quotes(words, indent) + rest), whole, at=end + 1)
    elif not bracketed and run_on(words) != words:
        below_key = re.compile(r"(?<=:)\s++$").search(edits.text, max(start - 200, 0), start)
        gap, margin = below_key[0] if below_key else " ", min(re.findall(r"(\n *+)\S", words))
        ask_if_list(edits, start - len(gap), start, end, gap + standard, f" |{margin}{words}")
    else:
        edits.replace(start, end, standard)


def run_on(words: str) -> str:
    """Joins lines that look like a list. In running text, a dash seldom starts a line after a colon, or most lines."""
    joined, marked = len(_JOINED.findall(words)), len(re.findall(rf"(?m)^ *+{_MARKER}", words))
    return _JOINED.sub(" ", words) if 2 * joined >= marked > 1 or re.search(r": *+\n *+- ", words) else words


def ask_if_list(edits: SourceEdits, start: int, words: int, end: int, joined: str, block: str) -> None:
    readings = [("if it is running text", joined), ("if each is a line of its own", block)]
    if re.match(r"(?s) \|\s++(?:\| |.*[.?!:] *+\n *+- )", block):
        readings.reverse()  # The first release refused these.
    at = next(_JOINED.finditer(edits.text, words)).end()
    edits.correct(start, end, "with no | after the key, these lines run together", *readings, at=at)


def mend_heading(edits: SourceEdits, start: int, is_first: bool, above_text: bool = False) -> None:
    """A comment among the lines of a text, which may have been meant as a Markdown heading."""
    line, margin = edits.text[start : edits.line_end(start)], " " * (start - edits.line_start(start))
    if re.match(r"#{2,6} +\w", line) or (above_text and re.match(r"# (?!TODO|NOTE|FIX)[A-Z][^.:]*$", line)):
        heading = "if it is a heading, put | after the key", f"|\n{margin}{line}" if is_first else line
        edits.correct(start, start + len(line), _DOUBT, (_COMMENT, f"# {line}"), heading)


def _goes_on(words: str, rest: str) -> bool:
    """Whether what YAML takes for a comment reads as the rest of the sentence. Two spaces set a comment apart."""
    if not words or not re.match(r" #(?: |$)", rest) or re.fullmatch(r"[a-z\d_./+-]+|\w|#\w+", words):
        return False
    sounds_like_words = re.match(r" #(?: \d+\b| *$)", rest) or (" " in words and re.match(r" # [a-z].*[.!?] *$", rest))
    return bool((sounds_like_words and words[-1].isalpha()) or _CUT_SHORT.search(words[-200:]))
