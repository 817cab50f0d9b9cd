"""What a cell of an xlsx or xls file shows, given its value and its number format (ECMA-376, part 1, 18.8.31)."""

import re
from decimal import ROUND_HALF_UP, Decimal

from gbts_print.theme.spreadsheet.grid import Cell, CellRun, turned_into

_TOKEN = re.compile(r'"[^"]*+"|\[[^\]]*+\]|[\\_*].|(?i:general)|[0#?][0#?,]*+(?:\.[0#?]*+)?|\.[0#?]++|.', re.DOTALL)
_UNSEEN = re.compile(r"[_*].|\[(?:[a-z]{3,}\d*|\$-[^\]]*)\]", re.IGNORECASE)
"""Padding, a colour or a locale."""
_WIDEST_GENERAL = 10**11


def number_cell(value: float, code: str, language: str) -> Cell:
    """Dates, fractions and powers of ten are mostly not what was typed, so each is a fault."""
    sections = _sections(code)[:3]
    index = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    tokens = ["General" if token == "@" else token for token in sections[index]]
    number = abs(Decimal(f"{value:.15g}")) * 100 ** tokens.count("%")
    patterns = [token for token in tokens if _is_digits(token)]
    shown = [_digits(number, token, language) if _is_digits(token) else _literal(token) for token in tokens]
    if (
        None in shown
        or len(patterns) > 1
        or any(token[:2] in ("[<", "[>", "[=") for part in sections for token in part)
    ):
        return turned_into(f"the number {value:.15g}, in a format that cannot be printed")
    words = "".join(filter(None, shown)).strip()
    return Cell("-" * (value < 0 and index == 0 and bool(words)) + words)


def text_runs(runs: list[CellRun], code: str) -> list[CellRun]:
    """A format can put words round a text, as "Dr. "@ does, or hide it."""
    sections = _sections(code)
    if "@" not in sections[-1] and len(sections) < 4:
        return runs
    return [run for token in sections[-1] for run in (runs if token == "@" else [CellRun(_literal(token) or "")])]


def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:255] or "General"):
        if token == ";":
            sections.append([])
        elif not _UNSEEN.fullmatch(token):
            sections[-1].append(token)
    return sections


def _is_digits(token: str) -> bool:
    return token.lower() == "general" or token.lstrip(".")[:1] in ("0", "#", "?")


def _literal(token: str) -> str | None:
    if token[0] in '"\\':
        return token[1:].removesuffix('"') if token[0] == '"' else token[1:]
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return None if token[0] in "[/," or (token.isascii() and token.isalpha()) else token


def _digits(number: Decimal, pattern: str, language: str) -> str | None:
    if not number.is_finite() or number >= (_WIDEST_GENERAL if pattern.isalpha() else 10**15):
        return None
    if pattern.isalpha():
        pattern = "0." + "#" * max(10 - len(str(int(number))), 0)
    whole, _, fraction = pattern.partition(".")
    if whole.endswith(",") or len(fraction) > 12:
        return None
    rounded = number.quantize(Decimal(10) ** -len(fraction), ROUND_HALF_UP)
    units, _, decimals = f"{rounded:f}".partition(".")
    units = units.lstrip("0").zfill(whole.count("0"))
    decimals = decimals.rstrip("0").ljust(fraction.count("0"), "0")
    grouped = "," in whole and len(units) > 3
    if not (grouped or decimals):
        return units
    thousands, point = _separators(language)
    return (re.sub(r"\B(?=(?:\d{3})+$)", thousands, units) if grouped else units) + (decimals and point + decimals)


def _separators(language: str) -> tuple[str, str]:
    """A file does not hold them: a spreadsheet takes them from its user's language, and so does the book."""
    from icu4py.messageformat import MessageFormat

    marks = re.findall(r"\D", MessageFormat("{n,number}", language).format({"n": 12345.5}))
    return marks[0], marks[-1]
