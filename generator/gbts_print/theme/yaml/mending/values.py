"""What follows a key or a dash: plain words, quoted words, a block of text, or brackets."""

import re
from collections.abc import Collection

from gbts_print.theme.yaml.mending.brackets import mend_brackets
from gbts_print.theme.yaml.mending.doubts import as_block, mend_heading, mend_list, mend_words
from gbts_print.theme.yaml.mending.quotes import QUOTED, mend_escapes, quoted
from gbts_print.theme.yaml.mending.source_edits import SEPARATOR, SourceEdits

COMMENT = re.compile(r"(?<!\S)#++(?!\S)")
COMMENTED_OUT = re.compile(r"#++(?:\s|$|-\s|[\w-]++:(?:\s|$))")
"""The start of a line that is a comment wherever it stands."""
KEY_LIKE = re.compile(r"(- +)?[a-z_]++:(?:\s|$)")
LINE = re.compile(r"\n( *+)(\S.*+)")

_BLOCK_HEADER = re.compile(r"[|>](?:[-+]?([1-9])?|([1-9])[-+])(?:[ \t]++(?:#.*+)?)?$", re.MULTILINE)
_LINE_ENDS = re.compile(r"[ \t]*+(?:#(?!\d).*+)?$", re.MULTILINE)


def extent(edits: SourceEdits, start: int, parent: int, also: str = "") -> int:
    """The end of the lines that carry on from `start` by being indented further than the column `parent`."""
    found = re.compile(rf".*+(?:\n(?: *+\n)*+(?: {{{parent + 1}}}{also}).*+)*+").match(edits.text, start)
    return found.end() if found else start


def mend_value(edits: SourceEdits, start: int, parent: int, anchors: Collection[str]) -> int:
    """Mends the value of the key or dash in column `parent`, and gives the end of its last line."""
    text, line = edits.text, edits.text[start : _words_end(edits, start)]
    if header := _BLOCK_HEADER.match(text, start):
        return _block(edits, header, parent)
    if line[0] in "\"'":
        return _quoted(edits, start, parent)
    if line[0] in "[{" and line[:2] not in ("{{", "{%"):
        return _bracketed(edits, start, parent, anchors)
    if (alias := re.match(r"\*([\w-]++) *+(?:#|$)", line)) and alias[1] in anchors:
        return edits.line_end(start)
    if (sign := re.match(r"[|>][-+]? +", line)) and not line.endswith("|"):
        below = "start the text on the next line", f"{sign[0].strip()}\n{' ' * (parent + 2)}{line[sign.end() :]}"
        message = f'text cannot follow "{line[0]}" on the same line'
        edits.error(start, start + len(line), message, (f"to print the {line[0]}", quoted(line)), below)
        edits.edits.pop()
    return _plain(edits, start, parent)


def _words_end(edits: SourceEdits, start: int) -> int:
    end = edits.line_end(start)
    comment = COMMENT.search(edits.text, start, end)
    return start + len(edits.text[start : comment.start() if comment else end].rstrip())


def _plain(edits: SourceEdits, start: int, parent: int) -> int:
    text, end, remarks = edits.text, _words_end(edits, start), []
    after_dash = text[edits.line_start(start) : start].rstrip().endswith("-")
    for line in LINE.finditer(text, end, extent(edits, start, parent)):
        edits.step(place := line.start(2))
        if COMMENTED_OUT.match(line[2]):
            remarks.append(place)
            continue
        key = KEY_LIKE.match(line[2])
        # In a list, a dash after a full stop or out of line is the next entry.
        is_entry = after_dash and line[2][:2] == "- " and (text[end - 1] in ".?!:。？！" or len(line[1]) != parent + 2)
        if is_entry or (key and (key[1] or not after_dash)):
            break
        if key:
            advice = "give the entry's first line a key too, such as ask: or name:, or put quotes round all of the text"
            edits.error(place, place + key.end(), "this looks like a key in the middle of some text", advice=advice)
        if (mark := text.find("#", end, place)) >= 0:
            advice = "to print the #, put | after the key and the text below it; or move the comment above the key"
            edits.error(mark, place, "this # starts a comment in the middle of the text", advice=advice)
            edits.replace(start, end := extent(edits, start, parent), quoted(text[start:end]))
            return end
        end = _words_end(edits, place)
    mend_words(edits, start, end, parent + 2)
    for place in remarks:
        mend_heading(edits, place, "above")
    return _line_rest(edits, end)


def _block(edits: SourceEdits, header: re.Match[str], parent: int) -> int:
    text, start, end = edits.text, header.start(), extent(edits, header.start(), parent)
    if not (first := LINE.search(text, header.end(), end)):
        return end
    margin = " " * (parent + int(stated)) if (stated := header[1] or header[2]) else first[1]
    if not stated:  # The parser refuses an empty line that is indented further than the text below it.
        edits.replace(header.end(), first.start(), "\n" * text.count("\n", header.end(), first.start()))
    short = [line for line in LINE.finditer(text, first.start(), end) if len(line[1]) < len(margin)]
    if short and all(re.match(r" *+(?:#(?!#+ \w)|$)", line) for line in text[short[0].start() : end].split("\n")):
        end = short[0].start()
    elif short:
        message = "this line is indented less than the first line of its text"
        edits.error(*short[0].span(1), message, ("line them all up", margin))
        edits.edits += [(*line.span(1), margin) for line in short[1:]]
    for found in SEPARATOR.finditer(text, first.start(), end):
        edits.replace(*found.span(), "\n" * (1 + (text[start] == ">")) + margin)
    # Under >, lines that are indented further than the rest keep their breaks.
    if text[start] == ">" and not re.search(rf"\n{margin} +\S", text[start:end]):
        mend_list(
            edits, start, end, text[first.start() : end], "|" + text[start + 1 : end], text[start : first.start()]
        )
    return end


def _quoted(edits: SourceEdits, start: int, parent: int) -> int:
    text, mark = edits.text, edits.text[start]
    limit = extent(edits, start, parent, r"|(?! *+(?:- |[\w -]{1,30}+:\s))")
    found = re.compile(QUOTED).match(text, start, limit)
    if found and _LINE_ENDS.match(text, found.end()):
        mend_escapes(edits, *found.span())
        return _line_rest(edits, found.end())
    end, limit = _words_end(edits, start), extent(edits, start, parent)
    words = text[start:end]
    if len(words) > 1 and words.endswith(mark):
        readings = ("write", quoted(words[1:-1])), ("or, to print the outer quotes too", quoted(words))
        is_speech = re.match(r"""(["'])(?:(?!\1).)++(?<=[,.?!…—])\1\s""", words)
        edits.error(
            start, end, "there is a quote inside these quotes", *[("write", quoted(words))] if is_speech else readings
        )
    elif found and found.end() <= end and text[start:limit].rstrip().endswith(mark):
        edits.error(
            start,
            limit,
            "there is a quote inside these quotes",
            ("write", as_block(text[start:limit].rstrip()[1:-1], parent + 2)),
        )
    elif found and (tail := text[found.end() : end].strip()).startswith("#"):
        readings = ("if it is a comment", f"{found[0]} # {tail[1:]}"), ("if not", f"{found[0][:-1]} {tail}{mark}")
        edits.error(start, end, f'"{tail}" would be lost', *readings)
    elif mark == '"' and not (found and found.end() <= limit):
        edits.error(start, end, "this quote is never closed", ("write", quoted(words[1:].removesuffix("”"))))
    else:
        return _plain(edits, start, parent)
    edits.edits[-1] = start, limit, quoted(text[start:limit])
    return limit


def _bracketed(edits: SourceEdits, start: int, parent: int, anchors: Collection[str]) -> int:
    text, kept, words_end = edits.text, len(edits.edits), _words_end(edits, start)
    words, limit = text[start:words_end], extent(edits, start, parent, r"| *+[\]}#]|(?<=[,\[{]\n)")
    end = mend_brackets(edits, start, limit, anchors)
    if end is not None and _LINE_ENDS.match(text, end):
        return _line_rest(edits, end)
    del edits.edits[kept:]
    as_text = "if it is part of the text", quoted(words)
    if end is None:
        closed = "close it", words + ("]" if words[0] == "[" else "}")
        edits.error(start, words_end, f'this "{words[0]}" is never closed', closed, as_text)
    elif (tail := text[end : edits.line_end(end)].strip()) in (",", "]", "}") or re.match(r"\{\w+: ", words):
        message = f'"{tail}" is left over after the closing bracket'
        edits.error(start, edits.line_end(end), message, ("write", text[start:end]), as_text, at=end)
    else:
        return _plain(edits, start, parent)
    # Nothing sound can be made of it, and as text it would only bring more errors.
    edits.edits[-1] = start, (limit := extent(edits, start, parent, r"| *+[\]}]")), ""
    return limit


def _line_rest(edits: SourceEdits, place: int) -> int:
    """Only plain spaces may stand between a value and its comment, or the end of its line."""
    rest = edits.text[place : edits.line_end(place)]
    if rest[: len(rest) - len(rest.lstrip())].strip(" ") or rest.startswith("#"):
        edits.replace(place, place + len(rest), f" {rest.lstrip()}".rstrip())
    return place + len(rest)
