"""A cell → the text that prints what the cell shows."""

import re
from itertools import groupby

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, Source
from gbts_print.theme.letters import UNPRINTABLE, composed, refuse_character
from gbts_print.theme.schema.keys import Markdown, Token
from gbts_print.theme.schema.reader import GAP
from gbts_print.theme.spreadsheet.grid import Cell, CellRun, turned_into

# A CSV file holds an error as it was shown, in the spreadsheet's language: #NAME?, #¡VALOR!, Err:509, ####.
_ERROR = re.compile(
    r"#[¡¿]?[A-ZÀ-ÞĀ-ſА-Я][A-ZÀ-ÞĀ-ſА-Я/.0]{1,15}[!?]|#(?:N/[ADB]|NV|Н/Д)|#{4,}|(?:Err|Fehler|Erreur|Error) ?:\d{3}"
)
# Not where it is escaped, nor in a path such as art\new.png.
_TYPED_BREAK = re.compile(r"(?<!\\)(?<!\b[A-Z]:)(?:\\r)?\\n(?![\w\\-]{0,80}\.[a-z]{3,4}\b)")
_AROUND_WORDS = re.compile(r"(\s*+(?:(?:[-*+>]|#+|\d+[.)]) ++)?)(.*\S)?(\s*)", re.DOTALL)


def cell_text(cell: Cell, kind: type[Text], place: Source, problems: Problems) -> Text:
    """`kind` is what the cell's column takes: Markdown, literal words or a token."""
    words = cell.text.strip()
    cell = turned_into(f"the error {words}") if _ERROR.fullmatch(words) else cell
    if cell.fault:
        problems.error(cell.text, place, cell.fault)
        return Text(GAP, place)
    struck = " ".join(run.text.strip() for run in cell.runs if run.struck and run.text.strip())
    if kind is Markdown and cell.runs:
        words = _tagged(cell.runs)
    elif struck:
        hint = "delete the struck words, or their whole row; or take the line off them"
        problems.error(f'"{struck[:60]}" is struck out, which this column cannot show', place, hint)
    # Spreadsheets on macOS, and databases, break a cell's lines with a vertical tab.
    words = composed(words).replace("\v", "\n").replace("\u2028", "\n").strip()
    if kind is not Token and _TYPED_BREAK.search(words):
        hint = "press Alt+Enter in the cell instead (Ctrl+Enter in LibreOffice); to print the \\n, type \\\\n"
        problems.warn('the typed "\\n" is taken for a line break', place, hint)
        words = _TYPED_BREAK.sub("\n", words).strip()
    if found := UNPRINTABLE.search(words):
        refuse_character(found[0], place, problems)
        words = UNPRINTABLE.sub(" ", words)
    # A line break in a cell is meant, where Markdown would need two spaces or a backslash before it.
    return Text(re.sub(r"(?<=[^\s\\]) ?\n(?= *+\S)", "  \n", words), place)


def _tagged(runs: tuple[CellRun, ...]) -> str:
    """Tags, since Markdown's stars fail inside a word and beside punctuation. Each stays within its line."""
    parts = []
    for voice, group in groupby(filter(lambda run: run.text, runs), lambda run: (run.bold, run.italic, run.struck)):
        tags = [tag for tag, is_on in zip("bis", voice, strict=True) if is_on]
        opening, closing = "".join(f"<{tag}>" for tag in tags), "".join(f"</{tag}>" for tag in reversed(tags))
        for line in "".join(run.text for run in group).splitlines(keepends=True):
            found = _AROUND_WORDS.fullmatch(line)
            parts.append(f"{found[1]}{opening}{found[2]}{closing}{found[3]}" if found and found[2] else line)
    return "".join(parts)
