"""The characters that a designer's text may hold, and the one form in which they are kept."""

import json
import re
import unicodedata

from gbts_print.problems import Problems, Source

# Controls, halves of surrogate pairs and noncharacters. Later stages use U+FDD0 to U+FDEF as marks of their own.
_LOW = "\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff"
_HIGH = "".join(chr(plane << 16 | last) for plane in range(1, 17) for last in (0xFFFE, 0xFFFF))
# `re` tries high characters one by one, so a single range finds candidates ten times faster than the exact set.
UNPRINTABLE = re.compile(f"[{_LOW}\U0001fffe-\U0010ffff](?<=[{_LOW}{_HIGH}])")
# Normalising takes time by the square of a run of accents, so it is done a few words at a time.
_STRETCH = re.compile(r"(?s).{1,100}\S{0,400}")


def unicode_text(data: bytes) -> str:
    """JSON and YAML share one rule for telling UTF-8 from UTF-16, with or without a byte order mark."""
    return data.decode(json.detect_encoding(data))


def plain_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def composed(text: str) -> str:
    """One spelling for each accent, and no byte order marks, which pasting leaves in the middle of files."""
    text = plain_newlines(text).replace("\ufeff", "")
    return text if text.isascii() else "".join(unicodedata.normalize("NFC", part) for part in _STRETCH.findall(text))


def clean_file(text: str, file: str, problems: Problems) -> str:
    """A whole file's text, composed. Each character that cannot be printed is an error, and becomes a space."""
    text = composed(text)
    if not UNPRINTABLE.search(text):
        return text
    lines = enumerate(text.split("\n"), 1)
    faults = ((number, line, found) for number, line in lines if (found := UNPRINTABLE.search(line)))
    for number, line, found in faults:
        place = Source(file, number, found.start() + 1, 1, (UNPRINTABLE.sub("\ufffd", line),))
        refuse_character(found[0], place, problems)
    return UNPRINTABLE.sub(" ", text)


def refuse_character(character: str, source: Source, problems: Problems) -> None:
    kind = "control character" if character < "\xa0" else "noncharacter"
    hint = "delete it; such characters often come with text pasted from another program"
    problems.error(f"the invisible {kind} U+{ord(character):04X} cannot be printed", source, hint)
