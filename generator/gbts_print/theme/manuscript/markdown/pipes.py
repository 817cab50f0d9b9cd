"""Evens out the rows of a table, of which GitHub drops any cell that has no heading."""

import re

from gbts_print.theme.manuscript.markdown.places import LinePlaces, TypedLine
from gbts_print.theme.manuscript.tables import check_columns

_RULING = re.compile(r"([ \t>]*+)(?=.*\|)(?=.*-)[-|: \t]++")
_CELL = re.compile(r"(?>(?:\\\||`[^`\s]++`|\[\[[^\[\]]++\]\]|[^|])*)")
_BARE_PIPE = re.compile(r"(?<!\\)\|")


def with_whole_tables(lines: list[TypedLine], places: LinePlaces) -> list[TypedLine]:
    edited: list[TypedLine] = []
    at = 0
    while at < len(lines):
        ruling = at + 1 < len(lines) and _is_row(lines[at]) and _RULING.fullmatch(lines[at + 1].text)
        if not ruling or not lines[at].text.startswith(margin := ruling[1]):
            edited.append(lines[at])
            at += 1
            continue
        end = at + 2
        while end < len(lines) and _is_row(lines[end]) and lines[end].text.startswith(margin):
            end += 1
        rows = [_cells(line.text[len(margin) :]) for line in lines[at:end]]
        width = max(map(len, (rows[0], *rows[2:])))
        check_columns(width, places.at(lines[at].number))
        rows[0] += [""] * (width - len(rows[0]))
        rows[1] = [rule.replace(" ", "") if "-" in rule else "-" for rule in (rows[1] + [""] * width)[:width]]
        edited.append(TypedLine(lines[at].number, margin))
        edited += (
            TypedLine(line.number, f"{margin}|{'|'.join(row)}|") for line, row in zip(lines[at:end], rows, strict=True)
        )
        edited.append(TypedLine(lines[end - 1].number, margin))
        at = end
    return edited


def _is_row(line: TypedLine) -> bool:
    return "|" in line.text and not line.fenced


def _cells(row: str) -> list[str]:
    row = row.strip().removeprefix("|")
    cells, position = [], 0
    while position < len(row) and (cell := _CELL.match(row, position)):
        cells.append(_BARE_PIPE.sub(r"\\|", cell[0]))
        position = cell.end() + 1
    return cells or [""]
