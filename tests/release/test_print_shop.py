from contextlib import closing
from io import BytesIO

import pikepdf
import pypdfium2
import pytest

from gbts_print.kit.build import build_kit
from gbts_print.kit.choices import Choices
from gbts_print.kit.printing import for_a_print_shop
from gbts_print.layout.paper import PAPERS
from gbts_print.problems import Problems
from gbts_print.theme.locate import locate

BLEED, SAFETY = 9, 36
OVERHANG = 1.5
"""In points: the hook of an f reaches past the end of its line."""
TRIMS = {"a5": (419.53, 595.28), "half-letter": (396, 612)}


@pytest.fixture(scope="module", params=["sol-survivor", "clean-water", "loose-ends", "eighth-sea"])
def for_the_shop(request):
    """Each interior and cover, with the size of a trimmed page."""
    kit = build_kit(locate(request.param), Choices(("rulebook",), print_shop=True), Problems())
    return {
        (part, trim): file.data
        for file in kit.files
        for part in ("interior", "cover")
        for name, trim in TRIMS.items()
        if file.path.endswith(f"-{part}-{name}.pdf")
    }


def test_a_release_holds_an_interior_and_a_cover_for_each_size(release):
    assert {name for name in release.files if not name.startswith("itch/")} == {
        f"print-shop/Darwin-s-ferry-{part}-{size}.pdf" for part in ("interior", "cover") for size in TRIMS
    }


def test_the_interior_is_laid_out_once_for_both_papers(write_theme, edition_of):
    edition = edition_of(write_theme())
    a4, letter = (next(for_a_print_shop(edition, paper)) for paper in PAPERS.values())
    assert (a4.name, a4.size != letter.size, a4.typeset is letter.typeset) == ("interior", True, True)


def test_the_boxes_and_the_page_count(for_the_shop):
    assert len(for_the_shop) == 4
    for (part, (width, height)), data in for_the_shop.items():
        width *= 2 if part == "cover" else 1
        with pikepdf.open(BytesIO(data)) as pdf:
            assert len(pdf.pages) == 1 if part == "cover" else len(pdf.pages) % 4 == 0
            for page in pdf.pages:
                trim, bleed, media = ([float(n) for n in box] for box in (page.TrimBox, page.BleedBox, page.MediaBox))
                assert trim == pytest.approx([BLEED, BLEED, BLEED + width, BLEED + height], abs=0.01)
                assert bleed == media == pytest.approx([0, 0, width + 2 * BLEED, height + 2 * BLEED], abs=0.01)


def test_text_keeps_half_an_inch_from_every_cut_and_the_fold(for_the_shop):
    near = []
    for (part, (width, height)), data in for_the_shop.items():
        with closing(pypdfium2.PdfDocument(data)) as pdf:
            for number, page in enumerate(pdf, 1):
                text = page.get_textpage()
                letters = text.get_text_range()
                for at in (at for at, letter in enumerate(letters) if not letter.isspace()):
                    left, bottom, right, top = (edge - BLEED for edge in text.get_charbox(at))
                    margin = min(left % width, width - right % width, bottom, height - top)
                    if margin < SAFETY - OVERHANG:
                        near.append((part, width, number, round(margin, 1), letters[at : at + 20]))
    assert near == []


def test_the_cover_s_art_fills_its_bleed(for_the_shop):
    for data in (data for (part, _), data in for_the_shop.items() if part == "cover"):
        with closing(pypdfium2.PdfDocument(data)) as pdf:
            picture = pdf[0].render(1, fill_color=(0, 0, 0, 0), maybe_alpha=True).to_pil()
            assert picture.getchannel("A").crop((0, 0, picture.width - 1, picture.height - 1)).getextrema()[0] > 190
