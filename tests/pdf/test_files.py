import io
import re
import subprocess
from itertools import cycle

import pikepdf
import pypdfium2.raw as raw
import pytest
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
from PIL import Image

from gbts_print.folders import FONTS, THEMES
from tests.games import Build, build, theme

EVERYTHING = """A [link](https://example.org/é?a=(1)), *emphasis*, `code` and 龙🐉.

# One
### Three

> A quotation.

1. First
   - Inner
2. Second

| Die | Result |
|---|---|
| 1 | |

![A red square](red.png)
"""


def png(size):
    out = io.BytesIO()
    Image.new("RGBA", size, (200, 0, 0, 128)).save(out, "PNG")
    return out.getvalue()


@pytest.fixture(scope="module")
def rich(tmp_path_factory):
    data = theme({"image": "red.png"}, premise=EVERYTHING, questionnaire=[{"ask": "Who?", "choices": ["Me", "You"]}])
    pieces = "rulebook", "booklet", "questionnaire", "reference", "mat", "cards"
    options = {"backs": "long-edge", "mats": ("sheets", "large", "tiles"), "print_shop": True}
    return build(tmp_path_factory.mktemp("rich"), *pieces, data=data, files={"red.png": png((3000, 3000))}, **options)


def test_every_tagged_piece_passes_pdf_ua(rich, need, tmp_path):
    verapdf, builds = need("verapdf"), [rich]
    for game, edition in zip(sorted(THEMES.iterdir()), cycle(("large-print", "low-ink", "colour", "colour"))):
        builds.append(Build(game / "theme.yaml", "all", editions=(edition,)))
    builds.append(Build(THEMES / "sol-survivor/theme.yaml", languages=("zh-Hans",), papers=("letter",)))
    files = [file for built in builds for file in built.kit.files if file.pages]
    tagged = [file for file in files if not re.search("-(booklet|cover)-", file.path)]
    for number, file in enumerate(tagged):
        (tmp_path / f"{number}-{file.piece}.pdf").write_bytes(file.data)
    run = subprocess.run([verapdf, "-f", "ua1", "--format", "text", "-v", tmp_path], capture_output=True, text=True)
    assert run.stdout.count("PASS") == len(tagged), run.stdout


def test_fonts_are_embedded_subsets(rich):
    for pdf in rich.pdfs.values():
        assert pdf.objects.check_pdf_syntax() == []
        for font in pdf.objects.pages[0].Resources.Font.values():
            assert re.match(r"/[A-Z]{6}\+", str(font.BaseFont))
            assert len(font.DescendantFonts[0].FontDescriptor.FontFile2.read_bytes()) < 60_000


@pytest.mark.parametrize(("platform", "offset"), [(3, 0xF000), (1, 0)], ids=["symbol", "mac"])
def test_a_font_with_an_old_character_map_is_cut_down_too(tmp_path, platform, offset):
    font, table, out = TTFont(FONTS / "marcellus/regular.ttf"), CmapSubtable.newSubtable(4), io.BytesIO()
    table.platformID, table.platEncID, table.language = platform, 0, 0
    table.cmap = {code + offset: name for code, name in font.getBestCmap().items() if code < 128}
    font["cmap"].tables = [table]
    font.save(out)
    data = theme(look={"fonts": {"heading": "old.ttf"}})
    pdf = build(tmp_path, "rulebook", data=data, files={"old.ttf": out.getvalue()}).pdf()
    assert "The Long Ford" in pdf and "Marcellus" in pdf.letters[0][0].font


def test_the_structure_has_every_kind_of_thing_and_no_skipped_heading(rich):
    def roles(element):
        yield str(element.S)[1:]
        yield from (
            role for kid in element.K if isinstance(kid, pikepdf.Dictionary) and "/S" in kid for role in roles(kid)
        )

    found = list(roles(rich.pdf("rulebook").objects.Root.StructTreeRoot.K[0]))
    assert {"H1", "H2", "H3", "P", "L", "Lbl", "Table", "TH", "TD", "Figure", "Link", "TOC", "BlockQuote"} <= set(found)
    assert "H4" not in found


def test_links_and_bookmarks_lead_to_their_chapters(rich):
    pdf = rich.pdf("rulebook")
    numbers = {page.objgen: number for number, page in enumerate(pdf.objects.pages)}
    with pdf.objects.open_outline() as outline:
        bookmarks = {item.title: numbers[item.destination[0].objgen] for item in outline.root}
    links = {str(link.Contents): numbers[link.Dest[0].objgen] for link in pdf.objects.pages[1].Annots}
    for title in ("Playing safely", "Setting up", "Rulings"):
        assert links[title] == bookmarks[title]
        assert title in pdf.page_texts[bookmarks[title]]
        assert f"{title} {bookmarks[title] + 1}" in pdf.text
    addresses = {str(link.A.URI) for page in pdf.objects.pages for link in page.get("/Annots", ()) if "/A" in link}
    assert "https://example.org/%C3%A9?a=(1)" in addresses


def test_on_each_paper_a_link_lies_on_its_words_and_leads_to_just_above_its_heading(tmp_path):
    for pdf in build(tmp_path, "rulebook", papers=("a4", "letter")).pdfs.values():
        numbers = {page.objgen: number for number, page in enumerate(pdf.objects.pages)}
        (link,) = [link for link in pdf.objects.pages[1].Annots if link.Contents == "Rulings"]
        under = pdf.pages[1].get_textpage().get_text_bounded(*map(float, link.Rect))
        page, top = pdf.pages[numbers[link.Dest[0].objgen]].get_textpage(), float(link.Dest[3])
        assert under.strip() == "Rulings"
        assert page.get_text_bounded(bottom=top - 32, top=top - 12).strip() == "Rulings"


def test_fields_take_many_lines_of_any_length_in_a_whole_embedded_font(rich):
    form = rich.pdf("questionnaire").objects.Root.AcroForm
    texts = [field for field in form.Fields if field.FT == "/Tx"]
    assert {"1. Who?", "Lines", "Veils"} <= {str(field.TU) for field in texts}
    assert all(field.Ff & 4096 and "/MaxLen" not in field for field in texts)
    assert [str(field.TU) for field in form.Fields if field.FT == "/Btn"] == ["Me", "You"]
    assert len({str(field.T) for field in form.Fields}) == len(form.Fields)
    assert (
        "+" not in str(form.DR.Font.Field.BaseFont)
        and "/FontFile2" in form.DR.Font.Field.DescendantFonts[0].FontDescriptor
    )


def test_a_picture_is_embedded_once_at_300_ppi_with_its_transparency(rich):
    images = [o for o in rich.pdf("cards").objects.objects if isinstance(o, pikepdf.Stream) and "/SMask" in o]
    shown = [
        item.get_bounds() for page in rich.pdf("cards").pages for item in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
    ]
    assert [image.Width for image in images] == [pytest.approx(max(box[2] - box[0] for box in shown) / 72 * 300, abs=2)]


def test_a_designers_drawing_keeps_its_own_colours_on_a_pale_ground(tmp_path):
    ring = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0zM1 1v7h7V1z"/></svg>'
    sheet = build(tmp_path, "cards", data=theme({"image": "a.svg"}), files={"a.svg": ring}).pdf().picture(0, 25.4)
    assert min(sheet.getpixel((41, 35))) > 220


def test_low_ink_pales_a_painted_drawing_and_outlines_a_plain_one(tmp_path):
    def middle(*colours):
        squares = "".join(f'<rect x="{at / 9}" width="9" height="9" fill="{fill}"/>' for at, fill in enumerate(colours))
        files = {"a.svg": f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{squares}</svg>'}
        data = theme(look={"art": {"cover": {"file": "a.svg", "finished": True}}})
        cover = build(tmp_path, "rulebook", data=data, files=files, editions=("low-ink",)).pdf().picture(0)
        return cover.getpixel((cover.width // 2, cover.height // 2))

    assert middle("red", "blue", "black") == (140, 140, 140) and middle("black") == (255, 255, 255)


def test_each_photograph_is_its_own_and_a_damaged_one_is_named(tmp_path):
    def photograph(level):
        out = io.BytesIO()
        Image.new("RGB", (900, 900), (level, 0, 0)).save(out, "JPEG")
        return out.getvalue()

    data, levels = theme(), range(0, 260, 10)
    files = {f"{level}.jpg": photograph(level) for level in levels}
    for character, name in zip(data["characters"], files, strict=True):
        character["image"] = name
    pages = build(tmp_path, "reference", data=data, files=files).pdf().objects.pages
    images = [art for page in pages for art in page.Resources.XObject.values() if art.Subtype == "/Image"]
    reds = sorted(pikepdf.PdfImage(image).as_pil_image().getpixel((0, 0))[0] for image in images)
    assert reds == pytest.approx(list(levels), abs=3)
    error, line = build(tmp_path, "reference", data=data, files={"250.jpg": files["250.jpg"][:900]}).error
    assert "cut short" in error.message and "250.jpg" in line


def test_a_small_picture_gets_a_warning(tmp_path):
    built = build(tmp_path, "cards", data=theme({"image": "red.png"}), files={"red.png": png((60, 60))})
    assert [(p.severity, "too small" in p.message, "red.png" in p.source.lines[0]) for p in built.problems] == [
        ("warning", True, True)
    ]


@pytest.mark.parametrize("piece", ["rulebook", "questionnaire", "mat"])
def test_a_file_has_the_same_bytes_whatever_else_is_built(tmp_path, piece):
    alone = build(tmp_path, piece).kit.files
    among_others = build(tmp_path, papers=("letter", "a4"), editions=("low-ink", "colour")).kit.files
    assert alone == [file for file in among_others if file.path == alone[0].path]
