"""CSV and TSV files."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Final

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, Refusal, Source, refusal
from gbts_print.theme import limits
from gbts_print.theme.letters import plain_newlines, unicode_text
from gbts_print.theme.spreadsheet.grid import Cell, Grid, too_large

_SEPARATORS = ",;\t|"
_KEPT_AS_TEXT = re.compile(r'\A="([^"]*)"\Z')
_CODE_PAGES = (
    "cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "cp1258", "mac-roman", "gb18030", "big5", "cp932",
)  # fmt: skip
"""What spreadsheets save, for the scripts that can be printed."""
_LANGUAGES = {
    "ca da de es fi fr is it nb nl nn no pt sv": ("cp1252", "mac-roman"),
    "bs cs hr hu pl ro sk sl sq": ("cp1250",),
    "be bg mk ru uk": ("cp1251",),
    "sr": ("cp1251", "cp1250"),
    "el": ("cp1253",),
    "az tr": ("cp1254",),
    "et lt lv": ("cp1257",),
    "vi": ("cp1258",),
    "zh": ("gb18030", "big5"),
    "ja": ("cp932",),
    "ko": ("cp949",),
}
"""A few accents are too few to tell code pages apart. English narrows nothing, since it is written everywhere."""


def read_delimited(data: bytes, file: str, encoding: Text | None, language: str, problems: Problems) -> Iterator[Grid]:
    """The file as each separator would split it. Only the headings can tell which is right."""
    text = plain_newlines(_decoded(data, file, encoding, language, problems)).removeprefix("\ufeff").rstrip("\x1a")
    if stated := re.match(r'"?sep=([^\n"])"?[,;\t]*\n', text, re.IGNORECASE):
        yield _grid(text[stated.end() :], file, stated[1], first_line=2)
        return
    for separator in _SEPARATORS:
        yield _grid(text, file, separator, first_line=1)


def _decoded(data: bytes, file: str, encoding: Text | None, language: str, problems: Problems) -> str:
    if encoding:
        try:
            return data.decode(encoding)
        except LookupError:
            hint = "use a name such as utf-8, utf-16, cp1252 or cp1250"
            raise refusal(f'there is no encoding called "{encoding}"', encoding.source, hint) from None
        except ValueError:
            raise refusal(f"{file} is not in {encoding}", encoding.source, "correct this, or delete it") from None
    try:
        # Asking chardet about a file that is plainly Unicode would add a fifth to the time of a build.
        return unicode_text(data)
    except UnicodeDecodeError:
        import chardet

    base = re.split("[-_]", language.lower())[0]
    pages = next((pages for tags, pages in _LANGUAGES.items() if base in tags.split()), _CODE_PAGES)
    guess = chardet.detect(data, max_bytes=len(data), include_encodings=pages, no_match_encoding=None)["encoding"]
    hint = 'save it as "CSV UTF-8", or name its encoding: characters: {file: ..., encoding: cp1250}'
    if not guess:
        raise refusal("cannot tell this file's encoding", Source(file), hint)
    text = data.decode(guess, "replace")
    words = [word for word in dict.fromkeys(re.split(r'[\s,;|"]+', text)) if not word.isascii()]
    message = f"read as {guess}, which gives: {', '.join(word[:30] for word in words[:6])}"
    report = problems.error if "\ufffd" in text else problems.warn
    report(message, Source(file), f"if those words look wrong, {hint}")
    return text


def _grid(text: str, file: str, separator: str, first_line: int) -> Grid:
    grid = _split(text, file, separator, first_line, quoted=True)
    # Google Sheets quotes nothing in a TSV file, so a quote at the start of a cell is part of its text.
    return _split(text, file, separator, first_line, quoted=False) if grid.fault and separator == "\t" else grid


def _split(text: str, file: str, separator: str, first_line: int, quoted: bool) -> Grid:
    quoting: Final = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    reader = csv.reader(io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True)
    rows: list[list[Cell]] = []
    lines = [first_line]
    fault: Refusal | None = None
    try:
        for row in reader:
            if len(rows) < limits.SHEET_ROWS and not any(row[limits.SHEET_COLUMNS :]):
                # ="007" is how programs keep a spreadsheet from making a number of a text.
                rows.append([Cell(_KEPT_AS_TEXT.sub(r"\1", cell)) for cell in row[: limits.SHEET_COLUMNS]])
                lines.append(first_line + reader.line_num)
            elif any(row):
                fault = too_large(file)
                break
    except csv.Error as error:
        place = Source(file, lines[-1], lines=(text.split("\n")[lines[-1] - first_line],), cell=f"row {len(rows) + 1}")
        hint = 'put quotes round the whole cell and double each one inside it, as in """Run,"" she said."'
        fault = refusal("a quote in this row is not closed at the end of its cell", place, hint)
        if "limit" in str(error):
            fault = refusal(f"a cell passes the limit of {csv.field_size_limit():,} characters", place, hint)
    return Grid(file, rows, lines=lines, fault=fault)
