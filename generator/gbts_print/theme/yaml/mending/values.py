"""What follows a key or a dash: plain words, quoted words, a block of text, or brackets."""

import re
from collections.abc import Collection
from functools import cache

from gbts_print.theme.yaml.mending.brackets import mend_brackets
from gbts_print.theme.yaml.mending.quotes import QUOTED, mend_escapes
from gbts_print.theme.yaml.mending.source_edits import OR, SPECIAL, SourceEdits, quoted

COMMENT = re.compile(r"(?<!\S)#++(?!\S)")
COMMENTED_OUT = re.compile(r"#++(?:\s|$|-\s|[\w-]++:(?:\s|$))")
"""The start of a line that is a comment wherever it stands."""
KEY_LIKE = re.compile(r"[a-z_]++:(?:\s|$)")

_QUOTED = re.compile(QUOTED)
_BLOCK_HEADER = re.compile(r"[|>](?:[-+]?([1-9])?|([1-9])[-+])(?:[ \t]++(?:#.*+)?)?$", re.MULTILINE)
_SPEECH = re.compile(r"""(["'])(?:(?!\1).)++(?<=[,.?!…—])\1\s""")
"""Its first quote closes a speech, so the outer two are no pair."""
_LINE = re.compile(r"\n( *+)(\S.*+)")
_REMARK = re.compile(rf"{COMMENT.pattern}|(?<=\n) *+#")
_ALIAS = re.compile(r"\*([\w-]++)[ \t]*+(?:#.*+)?$", re.MULTILINE)


@cache
def _under(indent: int, also: str) -> re.Pattern[str]:
    return re.compile(rf".*+(?:\n(?: *+\n)*+(?: {{{indent + 1}}}{also}).*+)*+")


def extent(script: SourceEdits, start: int, parent: int, also: str = "") -> int:
    """The end of the lines that carry on from `start` by being indented further than the column `parent`."""
    found = _under(parent, also).match(script.text, start)
    assert found
    return found.end()


def mend_value(script: SourceEdits, start: int, parent: int, anchors: Collection[str]) -> int:
    """Mends the value of the key or dash in column `parent`, and gives the end of its last line."""
    first = script.text[start]
    if first in "|>":
        return _block(script, start, parent)
    if first in "\"'":
        return _quoted(script, start, parent)
    if first in "[{" and script.text[start : start + 2] not in ("{{", "{%"):
        return _bracketed(script, start, parent, anchors)
    if first == "*" and (alias := _ALIAS.match(script.text, start)) and alias[1] in anchors:
        return alias.end()
    return _plain(script, start, parent)


def _words_end(script: SourceEdits, start: int) -> int:
    end = script.line_end(start)
    if "#" in script.text[start:end] and (comment := COMMENT.search(script.text, start, end)):
        end = comment.start()
    return start + len(script.text[start:end].rstrip())


def _mask_words(script: SourceEdits, start: int) -> None:
    line = script.text[start : script.line_end(start)]
    if line[0] in SPECIAL or ":" in line or "#" in line:
        script.mask(start, _words_end(script, start))


def _plain(script: SourceEdits, start: int, parent: int) -> int:
    _mask_words(script, start)
    previous, end = start, script.line_end(start)
    if (limit := extent(script, start, parent)) == end:
        return end
    after_dash = script.text[script.line_start(start) : start].rstrip().endswith("-")
    for line in _LINE.finditer(script.text, end, limit):
        script.step(line.start())
        words, place = line[2], line.start(2)
        if COMMENTED_OUT.match(words):
            continue
        if KEY_LIKE.match(words) and not after_dash:
            break
        if KEY_LIKE.match(words):
            hint = f"if it is a key, the entry's first line needs its own key too, such as ask: or name:{OR}"
            hint += "if it is part of the text, put quotes round all of that text"
            script.error(place, place + words.index(":"), "this looks like a key in the middle of some text", hint)
        # A dash inside running text can land at the start of a line, but seldom after a full stop or out of line.
        elif words.startswith("- ") and (
            script.text[end - 1] in ".?!:。？！" or (after_dash and len(line[1]) != parent + 2)
        ):
            break
        if "#" in script.text[previous:place] and (comment := _REMARK.search(script.text, previous, line.start())):
            hint = "move the comment above the key; or, to print the #, put | after the key and the text below it"
            script.error(comment.start(), line.start(), "this # starts a comment in the middle of the text", hint)
            script.replace(comment.start(), line.start(), "\n" * script.text.count("\n", comment.start(), line.start()))
        _mask_words(script, place)
        previous, end = place, line.end()
    return end


def _block(script: SourceEdits, start: int, parent: int) -> int:
    text = script.text
    header = _BLOCK_HEADER.match(text, start)
    if not header:
        end = _words_end(script, start)
        if sign := re.compile(r"[|>][-+]? +").match(text, start, end):
            below = f"{script.corrected(start, script.line_end(start), sign[0])}\n      | {' ' * (parent + 2)}"
            hint = f"start the text on the next line:\n      | {below}{text[sign.end() : end]}{OR}"
            hint += f"or, to print the {text[start]}, use quotes: {quoted(text[start:end])}"
            script.error(start, sign.end() - 1, f'text cannot follow "{text[start]}" on the same line', hint)
        return _plain(script, start, parent)
    end = extent(script, start, parent)
    first = _LINE.search(text, header.end(), end)
    if first and not (header[1] or header[2]):
        # The parser refuses an empty line that is indented further than the text below it.
        script.replace(header.end(), first.start(), "\n" * text.count("\n", header.end(), first.start()))
        if short := re.compile(rf"\n( {{0,{len(first[1]) - 1}}})\S" if first[1] else "(?!)").search(text, start, end):
            message = "this line is indented less than the first line of its text"
            script.refuse(*short.span(1), first[1], message, "line them all up")
            lines = text[short.end(1) : end].split("\n")
            script.replace(short.end(1), end, f"\n{first[1]}".join(lines))
    return end


def _quoted(script: SourceEdits, start: int, parent: int) -> int:
    text, mark = script.text, script.text[start]
    limit = extent(script, start, parent)
    if (found := _QUOTED.match(text, start, limit)) and _ends_line(script, start, found.end()):
        mend_escapes(script, start, found.end())
        return script.line_end(found.end())
    end = _words_end(script, start)
    words = text[start:end]
    if len(words) > 1 and words.endswith(mark):
        inner, whole = (script.corrected(start, end, quoted(part)).strip() for part in (words[1:-1], words))
        hint = f"write: {inner}{OR}or, to print the outer quotes too: {whole}"
        if _SPEECH.match(words):
            hint = f"write: {whole}"
        script.error(start, end, "there is a quote inside these quotes", hint)
    elif found and found.end() <= end and text[start:limit].rstrip().endswith(mark):
        hint = "put | after the key, and the text without its outer quotes on the lines below"
        script.error(start, end, "there is a quote inside these quotes", hint)
    elif mark == '"' and not found:
        closed = words[1:].removesuffix("”")
        script.error(start, end, "this quote is never closed", f"write: {script.corrected(start, end, quoted(closed))}")
    return _plain(script, start, parent)


def _bracketed(script: SourceEdits, start: int, parent: int, anchors: Collection[str]) -> int:
    kept = len(script.edits)
    end = mend_brackets(script, start, extent(script, start, parent, r"| *+[\]}#]"), anchors)
    if end is not None and _ends_line(script, start, end):
        return script.line_end(end)
    del script.edits[kept:]
    words_end = _words_end(script, start)
    words, opener = script.text[start:words_end], script.text[start]
    as_text = f"if it is part of the text, use quotes: {script.corrected(start, words_end, quoted(words)).strip()}"
    if end is None:
        closer = "]" if opener == "[" else "}"
        closed = script.corrected(start, words_end, words + closer).strip()
        script.error(start, start + 1, f'this "{opener}" is never closed', f"close it: {closed}{OR}{as_text}")
    elif (tail := script.text[end : script.line_end(end)].strip()) in (",", "]", "}") or re.match(r"\{\w+: ", words):
        hint = f"write: {script.corrected(end, script.line_end(end), '').strip()}{OR}{as_text}"
        script.error(end, script.line_end(end), f'"{tail}" is left over after the closing bracket', hint)
    else:
        return _plain(script, start, parent)
    # Nothing sound can be made of it, and as text it would only bring more errors.
    limit = extent(script, start, parent, r"| *+[\]}]")
    script.replace(start, limit, "\n" * script.text.count("\n", start, limit))
    return limit


def _ends_line(script: SourceEdits, start: int, place: int) -> bool:
    """Whether no more than a comment follows the closing quote or bracket at `place`."""
    end = script.line_end(place)
    tail = script.text[place:end].lstrip()
    if tail.startswith("#") and not COMMENT.match(tail):
        mark = end - len(tail)
        hint = f"a comment needs a space after its #: {script.corrected(mark, mark + 1, '# ').strip()}{OR}"
        script.error(
            mark, end, f'"{tail}" would be lost', hint + "if it is part of the text, move it inside the quotes"
        )
    if tail.startswith("#") or not tail:
        script.replace(place, end, "")
        return True
    return False
