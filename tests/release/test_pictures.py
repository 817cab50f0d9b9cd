from io import BytesIO

import pytest
from msgspec import structs
from PIL import Image, ImageChops

from gbts_print.kit.printing import deck_of
from gbts_print.layout.pages import Run
from gbts_print.layout.paper import HALF, PORTRAIT
from gbts_print.release.card_images import SERVICES, card_images
from gbts_print.release.cover import cover_document, cover_picture
from gbts_print.release.edition_files import cards_if_they_fit
from gbts_print.release.virtual_table import table_pictures
from gbts_print.theme.locate import locate

LOOKS = ("plain", "sun", "wasteland", "circuit", "sea", "bare")
LONG = "The Entirely Unauthorised and Extraordinarily Long Account of How Nine Ferrymen Crossed One Small River, Twice"


def opened(data):
    return Image.open(BytesIO(data))


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize(
    ("title", "least"), [("Ox", 45), ("Ferry Lamp", 30), ("Donaudampfschifffahrt", 18), (LONG, 12)]
)
def test_a_title_fits_the_cover_in_type_that_a_thumbnail_can_show(write_theme, edition_of, look, title, least):
    edition = edition_of(write_theme(f"title: {title}\nlook: {{style: {look}}}\n"))
    (page,) = edition.lay_out(cover_document(edition), HALF).pages
    assert list(edition.problems) == []
    assert next(item.size for item in page.items if isinstance(item, Run)) >= least


@pytest.mark.parametrize("size", [(1400, 2000), (1500, 1500), (2400, 1300), (3000, 600), (600, 3000)])
@pytest.mark.parametrize("look", ["{cover: art.png}", "{style: bare, art: {cover: art.png}}"])
def test_a_designer_s_own_picture_of_any_shape_is_on_the_cover(write_theme, edition_of, size, look):
    path = write_theme(f"title: Ferry Lamp\nlook: {look}\n")
    Image.new("RGB", size, (0, 200, 255)).save(path.parent / "art.png")
    edition = edition_of(path)
    cover = opened(cover_picture(edition, cover_document(edition)))
    blue = sum(count for count, colour in cover.getcolors(1 << 24) if colour[0] < 9 and colour[2] > 245)
    assert (cover.size, edition.problems.failed) == ((630, 500), False)
    assert blue > 0.1 * 630 * 500


@pytest.mark.parametrize("size", [(1480, 2100), (1400, 2160), (1700, 2200)])
def test_a_finished_cover_is_shown_whole_with_no_other_lettering(write_theme, edition_of, size):
    path = write_theme("title: Ferry Lamp\nlook: {art: {cover: {file: art.png, finished: true}}}\n")
    art = Image.new("RGB", size, (0, 0, 200))
    art.paste((0, 255, 0), (20, 20, size[0] - 20, size[1] - 20))  # lettering that nearly reaches each edge
    art.save(path.parent / "art.png")
    edition = edition_of(path)
    cover = opened(cover_picture(edition, cover_document(edition)))
    left, top, right, bottom = cover.getchannel("G").point(lambda green: 255 * (green > 240)).getbbox()
    assert (cover.size, min(top, 500 - bottom) > 2) == ((630, 500), True)
    assert (right - left) / (bottom - top) == pytest.approx((size[0] - 40) / (size[1] - 40), abs=0.01)
    assert len(cover.crop((left + 4, top + 4, right - 4, bottom - 4)).getcolors(1 << 24)) < 30
    assert cover.getchannel("R").getextrema()[1] < 40


def test_a_finished_card_back_keeps_its_lettering_inside_the_cut(write_theme, edition_of):
    path = write_theme("title: Ferry Lamp\nlook: {art: {card-back: {file: art.png, finished: true}}}\n")
    art = Image.new("RGB", (750, 1050), (0, 0, 200))
    art.paste((0, 255, 0), (70, 70, 680, 980))
    art.save(path.parent / "art.png")
    edition = edition_of(path)
    deck = cards_if_they_fit(edition).deck
    images = dict(card_images(edition, structs.replace(deck, faces=deck.faces[:1]), SERVICES["game-crafter"]))
    back = opened(images["back.png"])
    left, top, right, bottom = back.getchannel("G").point(lambda green: 255 * (green > 128)).getbbox()
    assert 75 <= min(left, top, 825 - right, 1125 - bottom) < 130
    assert back.getchannel("R").getextrema()[1] < 60


@pytest.mark.parametrize(
    ("game", "service", "size", "unsafe"),
    [
        ("eighth-sea", "game-crafter", (825, 1125), 75),
        ("sol-survivor", "makeplayingcards", (822, 1122), 72),
        ("loose-ends", "game-crafter", (900, 1500), 75),
        ("loose-ends", "makeplayingcards", (897, 1497), 72),
    ],
)
def test_a_card_image_has_its_exact_size_a_full_bleed_and_all_its_text_in_the_safe_area(
    edition_of, game, service, size, unsafe
):
    edition = edition_of(locate(game))
    deck = deck_of(edition.typeset("cards", PORTRAIT))
    face = deck.faces[9]
    wordless = structs.replace(face, items=[item for item in face.items if hasattr(item, "drawing")])
    images = dict(card_images(edition, structs.replace(deck, faces=[face, wordless]), SERVICES[service]))
    assert list(images) == ["face-1.png", "face-2.png", "face-3.png", "back.png"]
    for picture in map(opened, images.values()):
        assert (picture.size, picture.mode) == (size, "RGB")
        picture.paste("black", (38, 38, size[0] - 38, size[1] - 38))
        assert (255, 255, 255) not in {colour for _, colour in picture.getcolors(1 << 24)}
    left, top, right, bottom = ImageChops.difference(*map(opened, list(images.values())[:2])).getbbox()
    assert min(left, top, size[0] - right, size[1] - bottom) >= unsafe
    assert bottom - top > 0.75 * size[1]


def test_a_designer_s_card_that_runs_to_the_edge_is_shrunk_into_the_safe_area(write_theme, edition_of):
    path = write_theme()
    (path.parent / "templates").mkdir()
    (path.parent / "templates" / "cards.xml.j2").write_text(
        '<document><page name="face" width="63.5" height="88.9" fill="#00ff00" colour="#000000" align="justify">'
        "{{ t('credit.line') }}</page></document>"
    )
    edition = edition_of(path)
    images = dict(card_images(edition, deck_of(edition.typeset("cards", PORTRAIT)), SERVICES["game-crafter"]))
    face = opened(images["face-1.png"])
    left, top, right, _ = ImageChops.difference(face, Image.new("RGB", face.size, "#00ff00")).getbbox()
    assert min(left, top, 825 - right) >= 75


def test_a_tarot_deck_s_omens_and_the_role_cards_are_piles_of_their_own(edition_of):
    edition = edition_of(locate("loose-ends"))
    made = table_pictures(edition, cards_if_they_fit(edition))
    numbers = {each.path: str(each.advice).partition("number ")[2] for each in made[:3]}
    assert numbers == {"loose-ends-deck-1.jpg": "56.", "loose-ends-omens-1.jpg": "22.", "loose-ends-extras-1.jpg": "4."}
    assert all(max(opened(each.data).size) <= 4096 for each in made)
