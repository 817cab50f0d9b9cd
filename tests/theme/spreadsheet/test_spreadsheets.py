import csv
import datetime
import io
import re
import zipfile

import openpyxl
import pytest

from tests.theme.sample import ROWS, good, load, only_error

HEAD = ["rank", "colour", "name", "description"]
TABLE = [HEAD, *([*row, "Says “no, thanks”; leaves."] for row in ROWS)]
NAMES = [name for *_, name in ROWS]


def as_csv(rows, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


def as_xlsx(sheets, merged=()):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([int(cell) if str(cell).isdigit() else cell for cell in row])
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(out)
    return out.getvalue()


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def as_strict(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        usual, strict = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006", rb"purl.oclc.org/ooxml/\1"
        return zipped({name: re.sub(usual, strict, archive.read(name)) for name in archive.namelist()})


def ods_cell(text, more=""):
    if text.startswith("<"):
        return text
    kind = f'office:value-type="float" office:value="{text}"' if text.isdigit() else 'office:value-type="string"'
    return f"<table:table-cell {kind} {more}><text:p>{text}</text:p></table:table-cell>"


def as_ods(rows, more=""):
    """Padded to the sheet's full size with empty cells, as LibreOffice does for a sheet with formatting."""
    rest = '<table:table-cell table:number-columns-repeated="16380"/>'
    body = "".join(f"<table:table-row>{''.join(map(ods_cell, row))}{rest}</table:table-row>" for row in rows)
    body += f'{more}<table:table-row table:number-rows-repeated="1048000">{rest}</table:table-row>'
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    content = f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="Cast">'
    content += (
        f"{body}</table:table><table:named-expressions/></office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def changed(row, column, cell, table=TABLE):
    rows = [list(cells) for cells in table]
    rows[row][column : column + 1] = [cell]
    return rows


def theme(name, more=""):
    return f"title: T\ncharacters:\n  file: {name}\n{more}"


LOOSE = [["The cast, draft 3"], [], ["", " Rank", "Color ", "NAME", "Description:", ""]]
LOOSE += [["", {"A": "Ace", "2": "2.0"}.get(a, a), b.upper(), f" {c} ", d] for a, b, c, d in TABLE[1:]] + [[""] * 6]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("c.csv", as_csv(TABLE)),
        ("c.csv", as_csv(TABLE, ";").encode("utf-8-sig")),
        ("c.csv", "sep=:\r\n" + as_csv(TABLE, ":")),
        ("c.CSV", as_csv(TABLE, "|").replace("\r\n", "\r")),
        ("c.txt", as_csv(TABLE, "\t").encode("utf-16")),
        ("c.csv", as_csv(LOOSE)),
        ("c.csv", as_csv([*TABLE[:14], ["# The black cards"], HEAD, *TABLE[14:]])),
        ("c.xlsx", as_xlsx({"Notes": [["name", "ideas"]], "Cast": LOOSE})),
        ("c.ods", as_ods(TABLE)),
        ("c.xlsx", as_strict(as_xlsx({"Cast": TABLE}))),
    ],
    ids=["comma", "semicolon", "sep", "old mac", "utf-16", "loose", "captions", "xlsx", "ods", "strict"],
)
def test_a_cast_is_read_however_it_was_saved(tmp_path, name, data):
    characters = good(tmp_path, theme(name), {name: data}).characters
    assert [character.name for character in characters] == NAMES
    assert {str(character.text.description) for character in characters} == {"Says “no, thanks”; leaves."}


@pytest.mark.parametrize(("encoding", "name"), [("cp1252", "Señora Muñoz’s Café"), ("cp1251", "Гусиная пастушка Маша")])
def test_a_code_page_is_guessed_and_the_guess_is_shown(tmp_path, encoding, name):
    data = as_csv(changed(1, 2, name, [row[:3] for row in TABLE]), ";").encode(encoding)
    loaded, [problem] = load(tmp_path, theme("c.csv"), {"c.csv": data})
    assert (loaded.characters[0].name, problem.severity) == (name, "warning")
    assert encoding[2:] in problem.message
    assert name.split()[0] in problem.message


def test_a_designers_own_headings_words_and_encoding(tmp_path):
    words = {"J": "W", "red": "czerwony", "black": "czarny"}
    rows = [["Wartość", "Kolor", "Nazwa"], *([words.get(a, a), words[b], "Łucja"] for a, b, _ in ROWS)]
    more = "  columns: {rank: Wartość, suit: Kolor, name: nazwa}\n  values: {W: J, Czerwony: red, czarny: black}\n"
    characters = good(
        tmp_path, theme("c.csv", more + "  encoding: cp1250"), {"c.csv": as_csv(rows).encode("cp1250")}
    ).characters
    assert (len(characters), {character.name for character in characters}) == (26, {"Łucja"})


def test_a_cell_keeps_its_line_breaks_and_a_tsv_its_quotes(tmp_path):
    for typed in ("One\r\ntwo", "One\\\r\ntwo"):
        first = good(tmp_path, theme("c.csv"), {"c.csv": as_csv(changed(1, 3, typed))}).characters[0]
        assert str(first.text.description) == "One\ntwo"
    data = "\n".join(map("\t".join, changed(1, 2, '"Lucky" Jim')))
    assert good(tmp_path, theme("c.tsv"), {"c.tsv": data}).characters[0].name == '"Lucky" Jim'


def test_merged_cells_and_card_columns(tmp_path):
    rows = [[*HEAD, "Card description"], *([a, b if a == "A" else "", c, "Long.", "Short."] for a, b, c in ROWS)]
    characters = good(tmp_path, theme("c.csv"), {"c.csv": as_csv(rows)}).characters
    assert ([character.name for character in characters], str(characters[0].card_text.description)) == (NAMES, "Short.")


TWINS = ods_cell("Twins.", 'table:number-rows-spanned="2"')


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("c.xlsx", as_xlsx({"S": changed(2, 3, "Twins.")}, ["D3:D4"])),
        ("c.ods", as_ods(changed(2, 3, TWINS, changed(3, 3, "<table:covered-table-cell/>")))),
    ],
    ids=["xlsx", "ods"],
)
def test_text_that_is_merged_down_belongs_to_each_of_its_characters(tmp_path, name, data):
    texts = [str(character.text.description) for character in good(tmp_path, theme(name), {name: data}).characters]
    assert texts[:4] == [TABLE[1][3], "Twins.", "Twins.", TABLE[1][3]]


def test_a_character_may_be_merged_over_two_rows(tmp_path):
    data = as_xlsx({"S": [*TABLE[:2], [], *TABLE[2:]]}, [f"{column}2:{column}3" for column in "ABCD"])
    assert [character.name for character in good(tmp_path, theme("c.xlsx"), {"c.xlsx": data}).characters] == NAMES


@pytest.mark.parametrize(
    ("name", "data", "cell", "says"),
    [
        ("c.csv", as_csv(changed(3, 0, "Z")), "row 4, column A", 'no rank "Z"'),
        ("c.csv", as_csv(changed(3, 2, "")), "row 4, column C", '"name" is missing'),
        ("c.csv", as_csv(changed(3, 2, "A\x07")), "row 4, column C", "U+0007"),
        ("c.csv", as_csv(changed(3, 0, "2")), "row 4", "(row 3)"),
        ("c.csv", as_csv(changed(3, 4, "spilt")), "row 4, column E", "put quotes"),
        ("c.csv", as_csv(changed(0, 3, "descripton")), "row 1, column D", 'did you mean "description"?'),
        ("c.csv", as_csv(changed(0, 3, "Name")), "row 1, column D", "two columns"),
        ("c.csv", as_csv(changed(0, 2, "Nazwa")), "row 1", "columns: {name:"),
        ("c.csv", as_csv(TABLE).replace("Red 3", '"Red" 3'), "row 4", "quote"),
        ("c.xlsx", as_xlsx({"S": changed(3, 2, datetime.date(2020, 3, 4))}), "row 4, column C", "date"),
        ("c.xlsx", as_xlsx({"S": changed(3, 3, "#NAME?")}), "row 4, column D", "#NAME?"),
    ],
    ids=range(11),
)
def test_an_error_names_the_row_and_column(tmp_path, name, data, cell, says):
    problem = only_error(tmp_path, theme(name), {name: data})
    assert (problem.source.file.endswith(name), problem.source.cell) == (True, cell)
    assert says in str(problem)


def test_a_column_that_is_not_printed_gets_a_warning_unless_it_is_marked(tmp_path):
    _, [problem] = load(tmp_path, theme("c.csv"), {"c.csv": as_csv(changed(0, 3, "Notes"))})
    assert (problem.severity, problem.message) == ("warning", 'the column "Notes" is not printed')
    good(tmp_path, theme("c.csv"), {"c.csv": as_csv(changed(0, 3, "# Notes"))})


def test_two_casts_in_a_workbook_need_a_choice(tmp_path):
    files = {"c.xlsx": as_xlsx({"Old": TABLE, "New": changed(1, 2, "Newer")})}
    assert "sheet: Old" in only_error(tmp_path, theme("c.xlsx"), files).hint
    assert good(tmp_path, theme("c.xlsx", "  sheet: new"), files).characters[0].name == "Newer"


def sparse_xlsx():
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["XFD1048576"] = "rank", "stray"
    book.save(out)
    return out.getvalue()


def repeated(cell, rows):
    return as_ods(TABLE, f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>')


@pytest.mark.parametrize(
    ("name", "make", "says"),
    [
        ("c.xlsx", sparse_xlsx, "5,000 rows"),
        ("c.ods", lambda: repeated(ods_cell("x"), 10**6), "5,000 rows"),
        ("c.ods", lambda: repeated(ods_cell("x" * 10**5, 'table:number-columns-repeated="200"'), 4000), "20 MB"),
        ("c.ods", lambda: repeated(ods_cell('x<text:s text:c="2000000000"/>'), 1), "20 MB"),
        ("c.xlsx", lambda: zipped({"xl/workbook.xml": " " * 21_000_000}), "20 MB"),
        ("c.xlsx", lambda: as_xlsx({"S": changed(1, 3, "x" * 30_000)}, ["D2:D5000", "E2:E5000"]), "20 MB"),
        ("c.csv", lambda: as_csv(TABLE) + "A,red,x\n" * 5000, "5,000 rows"),
        ("c.xlsx", lambda: as_xlsx({"S": TABLE})[:-200], "damaged"),
        ("c.xlsx", lambda: zipped({"word/document.xml": "<a/>"}), "damaged"),
        ("c.xls", lambda: b"\xd0\xcf\x11\xe0", "damaged"),
        ("c.csv", lambda: "", "is empty"),
    ],
)
def test_a_file_that_is_too_large_or_no_spreadsheet_is_refused(tmp_path, name, make, says):
    assert says in str(only_error(tmp_path, theme(name), {name: make()}))
