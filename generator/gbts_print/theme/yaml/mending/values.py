"""What follows a key or a dash: plain words, quoted words, a block of text, or brackets."""

import re

from gbts_print.theme.yaml.mending.brackets import mend_brackets
from gbts_print.theme.yaml.mending.doubts import ask_if_list, mend_heading, mend_words, run_on
from gbts_print.theme.yaml.mending.quotes import QUOTED, mend_escapes, quoted
from gbts_print.theme.yaml.mending.source_edits import Reading, SourceEdits

COMMENT = re.compile(r"(?<!\S)#++(?!\S)")
COMMENTED_OUT = re.compile(r"#++(?:-|[\w-]++:)?(?!\S)")
"""The start of a line that is a comment wherever it stands."""

_HARMLESS = re.compile(r"\w[^:#\t\n\u2028\u2029]*+(?>(?:\n\s*+[^\W\d][^:#\t\n\u2028\u2029]*+)*)")
_KEY_LIKE = re.compile(r"(- +)?[a-z_]++:(?!\S)")
_LINE = re.compile(r"\n( *+)(\S.*+)")
_BLOCK_HEADER = re.compile(r"(?m)[|>][-+]?([1-9])?[-+]?(?:[ \t]++(?:#.*+)?)?$")
_BRACKET = re.compile(r"\[|\{(?![{%])")
_LINE_ENDS = re.compile(r"(?m)[ \t]*+(?:#(?!\d).*+)?$")


def mend_value(edits: SourceEdits, start: int, parent: int) -> int:
    """Mends the value of the key or dash in column `parent`, and gives the end of its last line."""
    text, limit = edits.text, _extent(edits, start, parent)
    if _HARMLESS.fullmatch(text, start, limit):
        return limit
    if header := _BLOCK_HEADER.match(text, start):
        return _block(edits, header, parent, limit)
    words, kept = text[start : _words_end(edits, start)], len(edits.edits)
    closed = _closed_at(edits, start, parent)
    if closed and _LINE_ENDS.match(text, closed):
        if text[start] in "\"'":
            mend_escapes(edits, start, closed)
        return _line_rest(edits, closed)
    del edits.edits[kept:]
    if not (slip := _slip(words, text[start:limit].rstrip(), text[start : closed or start], parent + 2)):
        return _plain(edits, start, parent, limit)
    edits.error(start, _words_end(edits, closed or start), *slip, at=closed or start)
    # Broken brackets, taken as text, would only bring more errors.
    limit = _extent(edits, start, parent, r"| *+[\]}]")
    edits.replace(start, limit, "" if words[0] in "[{" else quoted(text[start:limit]))
    return limit


def _extent(edits: SourceEdits, start: int, parent: int, also: str = "") -> int:
    """The end of the lines that carry on from `start` by being indented further than the column `parent`."""
    return edits.skip(rf".*+(?>(?:\n(?>(?: *+\n)*)(?: {{{parent + 1}}}{also}).*+)*)", start)


def _words_end(edits: SourceEdits, start: int) -> int:
    return start + len(COMMENT.split(edits.text[start : edits.line_end(start)])[0].rstrip())


def _closed_at(edits: SourceEdits, start: int, parent: int) -> int | None:
    """Where the quotes or brackets at `start` close. Their lines may lose their indent."""
    if _BRACKET.match(edits.text, start):
        return mend_brackets(edits, start, _extent(edits, start, parent, r"| *+[\]}#]|(?<=[,\[{]\n)"))
    end = edits.skip(QUOTED, start)
    next_key = re.compile(rf"\n(?! {{{parent + 1}}}) *+(?:- |[\w -]{{1,30}}+:\s)").search(edits.text, start, end)
    return None if next_key or end == start else end


def _slip(words: str, whole: str, closed: str, indent: int) -> tuple[str, *tuple[Reading, ...]] | None:
    """What is wrong with a value that opens with a sign, unless it is only text. `words` is its first line."""
    sign, tail, as_text = whole[0], words[len(closed) :].strip(), ("to print it as typed", quoted(whole))
    if sign in "\"'" and (words[1:].endswith(sign) or (closed and whole.endswith(sign))):
        return "there is a quote inside these quotes", ("to print the inner ones", quoted(whole[1:-1])), as_text
    if sign in "\"'" and tail.startswith("#"):
        return f'"{tail}" would be lost', ("if it is a comment", f"{closed} # {tail[1:]}"), as_text
    if sign == '"' and not closed:
        return "this quote is never closed", ("write", quoted(words[1:].removesuffix("”")))
    if _BRACKET.match(words) and not closed:
        return f'this "{sign}" is never closed', ("close it", words + {"[": "]", "{": "}"}[sign]), as_text
    if sign in "[{" and closed and (tail in (",", "]", "}") or re.match(r"\{\w+: ", words)):
        return "something is left over after the closing bracket", ("write", closed), as_text
    if (found := re.match(r"([|>][-+]?) +(.*)", words)) and not words.endswith("|"):
        below = "start the text on the next line", f"{found[1]}\n{' ' * indent}{found[2]}"
        return f'text cannot follow "{sign}" on the same line', below, as_text
    return None


def _plain(edits: SourceEdits, start: int, parent: int, limit: int) -> int:
    text, end, remarks = edits.text, _words_end(edits, start), []
    after_dash = text[edits.line_start(start) : start].rstrip().endswith("-")
    for line in _LINE.finditer(text, end, limit):
        place, key = line.start(2), _KEY_LIKE.match(line[2])
        if COMMENTED_OUT.match(line[2]):
            remarks.append(place)
            continue
        if key and (key[1] or not after_dash):
            break
        if after_dash and line[2][:2] == "- " and (text[end - 1] in ".?!:。？！" or len(line[1]) != parent + 2):
            edits.error(*line.span(1), "this entry is out of line", ("line it up", " " * parent), at=place)
        elif key:
            advice = "give the entry's first line a key too, such as ask:, or put quotes round all of the text"
            edits.error(place, place + key.end(), "this looks like a key in the middle of some text", advice=advice)
        elif (mark := text.find("#", end, place)) >= 0:
            advice = "to print the #, put | after the key and the text below it; or move the comment above the key"
            edits.error(mark, place, "this # starts a comment in the middle of the text", advice=advice)
            edits.replace(start, limit, quoted(text[start:limit]))
            return limit
        end = _words_end(edits, place)
    mend_words(edits, start, end, parent + 2)
    for place in remarks:
        mend_heading(edits, place, is_first=False)
    return _line_rest(edits, end)


def _block(edits: SourceEdits, header: re.Match[str], parent: int, end: int) -> int:
    text, start = edits.text, header.start()
    if not (first := _LINE.search(text, header.end(), end)):
        return end
    margin = " " * (parent + int(header[1])) if header[1] else first[1]
    if not header[1]:  # The parser would take an empty line's indent for the text's.
        edits.replace(header.end(), first.start(), "\n" * text.count("\n", header.end(), first.start()))
    if short := re.compile(rf"\n(?!{margin})( *+)(\S.*+)").search(text, first.start(), end):
        if not _KEY_LIKE.match(short[2]) and re.search(r"\n *+(?:[^\s#]|##+ \w)", text[short.start() : end]):
            edits.error(*short.span(1), "this is indented less than its text's first line", ("line them up", margin))
            edits.replace(short.start(), end, "")
            return end
        end = short.start()
    edits.break_lines(first.start(), end, "\n" * (1 + (text[start] == ">")) + margin)
    # Under >, lines that are indented further than the rest keep their breaks.
    head, words = text[start : first.start()], text[first.start() : end]
    if head[0] == ">" and not re.search(rf"\n{margin} +\S", words) and run_on(words) != words:
        ask_if_list(edits, start, first.end(1), end, head + run_on(words), f"|{head[1:]}{words}")
    return end


def _line_rest(edits: SourceEdits, place: int) -> int:
    """Only plain spaces may stand between a value and its comment, or the end of its line."""
    gap = edits.skip(r"[^\S\n]*+", place)
    edits.replace(place, gap, " " * (gap - place))
    return edits.line_end(place)
