"""Whatever is done to a theme, loading it gives a Theme or an error, and never a traceback."""

import random

import pytest

from tests.theme.sample import RICH, load
from tests.theme.spreadsheet.test_spreadsheets import TABLE, as_csv, as_ods, as_xlsx

SIGNS = [*"#:-?,[]{}&*!|>'\"%@`\\\t\n\xa0\u2028\0“", ": ", "- ", " #", "\n  ", "---\n", "&a ", "*a", "<<: ", "? "]
VALUES = [
    "",
    "[]",
    "{}",
    "[[]]",
    "[{}]",
    "{a: b}",
    "[a, b]",
    "x",
    "0",
    "-1",
    "99",
    "|",
    "tarot",
    "theme.yaml",
    '[""]',
    "{name: x}",
]


def mutated(text, chance):
    lines = text.split("\n")
    for _ in range(chance.randint(1, 3)):
        index = chance.randrange(min(len(lines), 70))
        line = lines[index]
        place = chance.randint(0, len(line))
        colon = line.find(": ", place)
        value_end = min((end for end in (line.find(sign, colon) for sign in ",}") if end > 0), default=len(line))
        lines[index] = chance.choice(
            [
                line[:place] + chance.choice(SIGNS) + line[place:],
                line[:place] + line[place + chance.randint(1, 6) :],
                f"{line.partition(':')[0]}: {chance.choice(VALUES)}",
                f"{line[:colon]}: {chance.choice(VALUES)}{line[value_end:]}",
                chance.choice(["", f" {line}", f"    {line}", line[2:], chance.choice(lines)]),
            ]
        )
    return "\n".join(lines)


def check(theme, problems):
    assert theme or any(problem.severity == "error" for problem in problems)
    assert all(problem.source and str(problem) for problem in problems)


@pytest.mark.parametrize("options", [{}, {"draft": True}, {"language": "de"}], ids=["build", "draft", "translated"])
def test_a_mutated_theme(tmp_path, options):
    chance = random.Random(str(options))
    for _ in range(60):
        check(*load(tmp_path, mutated(RICH, chance), **options))


@pytest.mark.parametrize("name", ["c.csv", "c.xlsx", "c.ods"])
def test_a_damaged_spreadsheet(tmp_path, name):
    chance = random.Random(name)
    whole = {"c.csv": as_csv(TABLE).encode(), "c.xlsx": as_xlsx({"S": TABLE}), "c.ods": as_ods(TABLE)}[name]
    for _ in range(30):
        data = bytearray(whole)
        place = chance.randrange(len(data))
        data[place : place + chance.randint(0, 3)] = chance.randbytes(chance.randint(0, 3))
        check(*load(tmp_path, f"title: T\ncharacters: {name}", {name: bytes(data)}))
