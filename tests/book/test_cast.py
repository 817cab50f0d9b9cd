import pytest

from tests.book.painting import CYAN, painted, patch, size
from tests.games import RANKS, build, cast, theme

LICENCE = "creativecommons.org/licenses/by/3.0"
TALL = {"art.png": painted(70, 95)}


def test_a_cards_picture_grows_into_the_room_that_its_text_leaves(tmp_path):
    def height(**text):
        return size(patch(build(tmp_path, "cards", data=theme({"image": "art.png", **text}), files=TALL).pdf(), 0))[1]

    assert height(ally=None, adversary=None, description="Wet.") > height() + 12 > 40


def test_a_picture_can_fill_its_card_under_the_words(tmp_path):
    data = theme({"image": "art.png"}, look={"card_pictures": "fill"})
    pdf = build(tmp_path, "cards", data=data, files=TALL).pdf()
    assert size(patch(pdf, 0))[0] >= 63 and size(patch(pdf, 0))[1] >= 88
    assert "Keeps the lantern numbered 1x0" in pdf and pdf.faults() == []


def test_a_finished_card_back_is_not_cropped(tmp_path):
    data = theme(look={"art": {"card-back": {"file": "art.png", "finished": True}}})
    pdf = build(tmp_path, "cards", data=data, files={"art.png": painted(63, 88, border=CYAN)}, backs="fold").pdf()
    assert size(patch(pdf, 0, CYAN)) == pytest.approx((2 * 63.5 - 16, 2 * 88.9 - 16), abs=2)


def test_a_cast_by_rank_has_no_colour(tmp_path):
    pdf = build(tmp_path, "rulebook", data=theme(characters=[{"rank": r, "name": f"Ford {r}"} for r in RANKS])).pdf()
    assert "Cards of any suit" in pdf and "Red cards" not in pdf


def test_the_gallery_stands_two_abreast_unless_a_text_is_long(tmp_path):
    def abreast(data):
        pdf = build(tmp_path, "rulebook", data=data | {"chapters": ["characters"]}).pdf()
        assert all(who["description"] in pdf for who in cast()[1:]) and pdf.faults() == []
        return len({round(letter.box[0] / 100) for letter in pdf.letters[3] if letter.text == "W"}) > 1

    assert abreast(theme())
    assert not abreast(theme({"description": "It rains. " * 70, "card": {"description": "Rain."}}))


@pytest.mark.parametrize("edition", ["colour", "large-print"])
def test_icons_are_credited_with_their_licences_address(tmp_path, edition):
    built = build(tmp_path, "rulebook", "cards", data=theme({"icon": "goose"}), editions=(edition,))
    for pdf in built.pdfs.values():
        assert "Icons made by Delapouite" in pdf and LICENCE in pdf


def test_a_screen_reader_meets_each_card_as_a_group_under_a_heading(tmp_path):
    pdf = build(tmp_path, "cards").pdf()
    groups = [node for node in pdf.objects.Root.StructTreeRoot.K[0].K if node.S == "/Sect"]
    assert len(groups) == 52 + 4
    assert {str(group.K[0].S) for group in groups} == {"/H1"}
    index, name = (span.K[0] for span in groups[0].K[0].K)
    assert mark_of(index) > mark_of(name)  # the index is drawn last, over the card, but read first


def mark_of(content):
    return content if isinstance(content, int) else int(content.MCID)


def test_an_icon_in_a_manuscript_is_credited_wherever_it_is_printed(tmp_path):
    built = build(tmp_path, "rulebook", "pamphlet", data=theme(premise="A ![](icon:goose) sets out."))
    assert all("Icons made by Delapouite" in pdf and LICENCE in pdf for pdf in built.pdfs.values())
    assert LICENCE not in build(tmp_path, "pamphlet", data=theme({"icon": "goose"})).pdf()
