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
from gbts_print.theme.spreadsheet.grid import Grid, too_large

_SEPARATORS = ",;\t|"
_CODE_PAGES = (
    "cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "cp1258", "mac-roman", "gb18030", "big5", "cp932",
)  # fmt: skip
"""What spreadsheets save, for the scripts that can be printed."""


def read_delimited(data: bytes, file: str, encoding: Text | None, problems: Problems) -> Iterator[Grid]:
    """The file as each separator would split it. Only the headings can tell which is right."""
    text = plain_newlines(_decoded(data, file, encoding, problems)).removeprefix("\ufeff").rstrip("\x1a")
    if stated := re.match(r'"?sep=([^\n"])"?[,;\t]*\n', text, re.IGNORECASE):
        yield _grid(text[stated.end() :], file, stated[1], first_line=2)
        return
    for separator in _SEPARATORS:
        yield _grid(text, file, separator, first_line=1)


def _decoded(data: bytes, file: str, encoding: Text | None, problems: Problems) -> str:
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

    guess = chardet.detect(data, max_bytes=len(data), include_encodings=_CODE_PAGES, no_match_encoding=None)["encoding"]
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
    rows: list[list[str]] = []
    lines = [first_line]
    fault: Refusal | None = None
    try:
        for row in reader:
            if len(rows) < limits.SHEET_ROWS and not any(row[limits.SHEET_COLUMNS :]):
                rows.append(row[: limits.SHEET_COLUMNS])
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
