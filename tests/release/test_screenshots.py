from io import BytesIO

import pytest
from PIL import Image

from gbts_print.layout.pages import Run
from gbts_print.layout.paper import HALF
from gbts_print.release.best_pages import best_spreads
from gbts_print.release.disclosure import bundled_drawings
from gbts_print.release.edition_files import cards_if_they_fit
from gbts_print.release.screenshots import screenshots

PINK = (255, 0, 200)


def pink_share(picture):
    pixels = picture.convert("RGB").reduce(4).get_flattened_data()
    return sum(red > 235 and green < 25 and 180 < blue < 220 for red, green, blue in pixels) / len(pixels)


def shots_of(path, edition_of):
    Image.new("RGB", (1480, 2100), PINK).save(path.parent / "art.png")
    edition = edition_of(path)
    return [pink_share(Image.open(BytesIO(data))) for data in screenshots(edition, cards_if_they_fit(edition))]


def test_a_plate_deep_in_the_book_is_the_first_screenshot(write_theme, edition_of):
    path = write_theme("title: Ferry Lamp\nsections: [{title: Ice, text: 'Cold.\n\n\n  ![Ice](art.png){.spread}'}]\n")
    shares = shots_of(path, edition_of)
    assert (len(shares), shares[0] > 0.3) == (5, True)


def test_the_few_cards_with_the_designer_s_art_are_shown_first(write_theme, edition_of):
    cast = write_theme.cast.replace("3 black}", "3 black, image: art.png}").replace("4 red}", "4 red, image: art.png}")
    path = write_theme("title: Ferry Lamp\nlook: {card_pictures: fill}\n", cast)
    assert shots_of(path, edition_of)[0] > 0.06


@pytest.mark.parametrize("sentences", [150, 230])
def test_no_spread_starts_in_the_middle_of_a_sentence(write_theme, edition_of, sentences):
    # Only a line that begins the paragraph begins with a capital.
    story = "Once " + "the river ran on and on through the reeds and " * sentences + "so it ended."
    edition = edition_of(write_theme(f"title: Ferry Lamp\npremise: {story}\n"))
    book = edition.typeset("rulebook", HALF).pages

    def starts_small(page):
        first = next(item for item in page.items if isinstance(item, Run) and item.tag)
        return "".join(glyph.typed for glyph in first.shapes[0].glyphs)[0].islower()

    spreads = best_spreads(book, bundled_drawings(edition))
    assert any(starts_small(page) for page in book[1:-2:2])
    assert spreads and not any(starts_small(spread.pages[0]) for spread in spreads)
    assert all(book.index(spread.pages[0]) % 2 for spread in spreads)
