"""A cell prints what it shows, or is an error at that cell."""

import io
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font

from gbts_print.theme.spreadsheet.number_formats import number_cell
from tests.games import Build, write
from tests.theme.sample import RANKS, good, load, only_error
from tests.theme.spreadsheet.test_spreadsheets import TABLE, as_csv, as_xlsx, changed, theme

SAVED = Path(__file__).parent / "libreoffice"


def spans(prose):
    return [span for block in prose.blocks for span in block.spans]


@pytest.mark.parametrize("name", ["cast.xlsx", "cast.xls", "cast.ods"])
def test_a_workbook_as_libreoffice_saves_it(tmp_path, name):
    loaded, problems = load(tmp_path, theme(name), {name: (SAVED / name).read_bytes()})
    texts = [character.text.description for character in loaded.characters]
    assert list(map(str, texts[:17])) == [
        "100%", "007", "$5.00", "(1,234.50)", "+2", "1.5", "€ 12.0", "3 coins", "12.5%", "$5.00",
        "A silver tinny bell\nrings 🐉!", "N0 honks", "", "- 1 Hope", "one\ntwo", "Dr. Who", "TRUE",
    ]  # fmt: skip
    voices = {voice: [s.text for s in spans(texts[10]) if getattr(s, voice)] for voice in ("struck", "bold", "italic")}
    assert voices == {"struck": ["silver"], "bold": ["tin", "!"], "italic": ["bell", "rings 🐉"]}
    assert all(span.struck for span in spans(texts[20]))
    assert all(span.italic for character in loaded.characters for span in spans(character.text.ally))
    # An error value and a date; then a fraction and a telephone number, which only ods holds as they are shown.
    rows = [19, 20] if name == "cast.ods" else [19, 20, 21, 23]
    assert [p.source.cell for p in problems if p.severity == "error"] == [f"row {row}, column C" for row in rows]
    assert [(p.source.cell, "\\n" in p.message) for p in problems if p.severity != "error"] == [
        ("row 16, column C", True)
    ]


@pytest.mark.parametrize(
    ("value", "code", "language", "shown"),
    [
        (0.1 + 0.2, "General", "en", "0.3"),
        (-3, "General", "en", "-3"),
        (0, "+0;-0;0", "en", "0"),
        (-2, "+0;−0", "en", "−2"),
        (2.5, "0", "en", "3"),
        (0.5, "#.00", "en", ".50"),
        (1234.5, '#,##0.00\\ "€"', "de", "1.234,50 €"),
        (1234.5, "[$£-809]#,##0", "en", "£1,235"),
        (7, "@", "en", "7"),
        (0, '0;-0;"none"', "en", "none"),
        (5, ";;;", "en", ""),
        (1e12, "General", "en", None),
        (12345, "0.00E+00", "en", None),
        (12345, '0,"k"', "en", None),
        (5, '[>3]"many";0', "en", None),
    ],
)
def test_a_number_follows_its_format(value, code, language, shown):
    cell = number_cell(value, code, language)
    assert (None if cell.fault else cell.text) == shown


def with_font(cell, font):
    book, out = openpyxl.load_workbook(io.BytesIO(as_xlsx({"S": TABLE}))), io.BytesIO()
    book.active[cell].font = font
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "cell", "says"),
    [
        ("c.xlsx", as_xlsx({"S": changed(3, 3, '=C4&" honks"')}), "row 4, column D", "no saved value"),
        ("c.xlsx", with_font("C4", Font(strike=True)), "row 4, column C", '"Red 3" is struck out'),
        *(("c.csv", as_csv(changed(3, 3, e)), "row 4, column D", e) for e in ("#NAME?", "#¡VALOR!", "#N/A", "Err:509")),
        ("c.csv", as_csv(changed(3, 0, "#REF!")), "row 4, column A", "#REF!"),
    ],
    ids=range(7),
)
def test_what_cannot_be_printed_is_an_error_at_its_cell(tmp_path, name, data, cell, says):
    problem = only_error(tmp_path, theme(name), {name: data})
    assert (problem.source.cell, says in problem.message) == (cell, True)


def test_words_that_only_look_like_faults_print_as_they_are(tmp_path):
    rows = changed(1, 2, "#Winning!", changed(2, 2, '="007"', changed(3, 2, "C:\\new")))
    files = {"c.csv": as_csv(rows), "c.xlsx": with_font("C2", Font(bold=True))}
    assert [one.name for one in good(tmp_path, theme("c.csv"), files).characters[:3]] == ["#Winning!", "007", "C:\\new"]
    assert good(tmp_path, theme("c.xlsx"), files).characters[0].name == "Red A"


@pytest.mark.parametrize(
    ("language", "encoding", "name"),
    [("pl", "cp1250", "Łucja"), ("tr", "cp1254", "Işık"), ("lt", "cp1257", "Eglė"), ("zh-Hans", "gbk", "鹅姑娘")],
)
def test_the_language_tells_the_code_page(tmp_path, language, encoding, name):
    data = as_csv(changed(1, 2, name, [row[:3] for row in TABLE]), ";").encode(encoding)
    loaded, _ = load(tmp_path, f"language: {language}\n{theme('c.csv')}", {"c.csv": data})
    assert loaded.characters[0].name == name


SUITS = {"Hearts": "♥", "Diamonds": "♦", "Spades": "♠", "Clubs": "♣"}


@pytest.mark.parametrize("form", ["{rank} of {suit}", "{rank}{symbol}", "{rank}{suit[0]}"])
def test_one_column_may_name_the_whole_card(tmp_path, form):
    rows = [[form.format(rank=r, suit=s, symbol=SUITS[s]), f"{s.lower()} {r}"] for r in RANKS for s in SUITS]
    loaded = good(tmp_path, theme("c.csv"), {"c.csv": as_csv([["Card", "Name"], *rows, ["Red Joker", "Gale"]])})
    assert [one.name for one in loaded.characters] == [f"{c.suit.name} {c.rank.name}" for c in loaded.rules.deck.cards]
    assert [joker.name for joker in loaded.jokers] == ["Gale"]
    rows[5][0] = "2 of Harts"
    problem = only_error(tmp_path, theme("c.csv"), {"c.csv": as_csv([["Card", "Name"], *rows])})
    assert (problem.source.cell, "a whole card" in problem.hint) == ("row 7, column A", True)


def test_a_card_column_takes_a_designers_own_words(tmp_path):
    rows = [[f"{'Dama' if r == 'Q' else r} {c}", f"{c} {r}"] for c in ("czerwona", "czarna") for r in RANKS]
    more = "  columns: {card: Karta}\n  values: {Dama: Q, czerwona: red, czarna: black}\n"
    loaded = good(tmp_path, theme("c.csv", more), {"c.csv": as_csv([["Karta", "Name"], *rows])})
    assert [one.name for one in loaded.characters] == [name for _, name in rows]


MINORS = [(r, s) for s in ("Cups", "Pentacles", "Swords", "Wands") for r in [*RANKS[:10], "Page", "Knight", "Q", "K"]]
NAMED = {0: "The Fool", 4: "IV - The Emperor", 13: "Death", 20: "Judgment", 21: "XXI"}


def tarot(head, major, minor):
    majors = [[*major(number), f"Omen {number}", f"Sign {number}."] for number in reversed(range(22))]
    return [[*head, "Name", "Description"], *([*minor(*card), " ".join(card), "Waits."] for card in MINORS), *majors]


WHOLE = tarot(["Rank", "Suit"], lambda n: [n, "Major Arcana"], lambda *card: card)


@pytest.mark.parametrize(
    "rows",
    [
        WHOLE,
        tarot(["Rank", "Suit"], lambda n: [n, ""], lambda *card: card),
        tarot(["Rank", "Suit"], lambda n: [n, "Trumps" * (n == 21)], lambda r, s: [r, s * (r == "A")]),
        tarot(["Card"], lambda n: [NAMED.get(n, n)], lambda r, s: [f"{r} of {s}"]),
    ],
    ids=["labelled", "no suit", "merged", "one column"],
)
def test_a_whole_tarot_sheet_gives_the_cast_and_the_omens(tmp_path, rows):
    loaded = good(tmp_path, f"deck: tarot\n{theme('c.csv')}", {"c.csv": as_csv(rows)})
    assert [one.name for one in loaded.characters] == [" ".join(card) for card in MINORS]
    assert [(omen.name, str(omen.text)) for omen in loaded.omens] == [(f"Omen {n}", f"Sign {n}.") for n in range(22)]


@pytest.mark.parametrize(
    ("top", "rows", "says"),
    [
        ("", WHOLE, "add deck: tarot"),
        ("deck: tarot\n", WHOLE[:-1], "no row for the major arcana 0"),
        ("deck: tarot\n", changed(78, 0, "1", WHOLE), "1 is given twice"),
        ("deck: tarot\n", changed(78, 0, "22", WHOLE), 'no major arcanum "22"'),
        ("deck: tarot\nomens: [Fog]\n", WHOLE, "given both here and in"),
    ],
    ids=range(5),
)
def test_a_mistake_in_a_tarot_sheet(tmp_path, top, rows, says):
    _, problems = load(tmp_path, top + theme("c.csv"), {"c.csv": as_csv(rows)})
    assert says in str(problems[0])


def test_a_lone_minus_and_a_percentage_reach_the_page(tmp_path):
    book, out = openpyxl.load_workbook(io.BytesIO(as_xlsx({"S": changed(1, 3, "- 1 Hope")}))), io.BytesIO()
    book.active["C2"], book.active["C2"].number_format = 1, "0%"
    book.save(out)
    text = Build(write(tmp_path, theme("c.xlsx"), {"c.xlsx": out.getvalue()}), "reference").pdf().text
    assert ("100%" in text, "- 1 Hope" in text) == (True, True)
