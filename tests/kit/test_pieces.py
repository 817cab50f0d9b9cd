"""What each piece must hold."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.games import RANKS, SUITS, build, cast, theme

PRINTED = "rulebook", "booklet", "questionnaire", "reference", "mat", "cards"


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return build(tmp_path_factory.mktemp("ford"), *PRINTED)


def test_every_piece_carries_the_title_version_and_credit(kit):
    assert kit.problems == []
    for pdf in kit.pdfs.values():
        assert all(words in pdf for words in ("The Long Ford", "1.10", "Guided by the Sun", "W.H. Arthur", "CC BY 4.0"))
        assert "the counter" not in pdf.text.lower()
        assert pdf.faults() == []


def test_the_rulebook_has_its_chapters_in_order(kit):
    pdf = kit.pdf("rulebook")
    with pdf.objects.open_outline() as outline:
        titles = [item.title for item in outline.root]
    expected = ["Contents", "The story", "In two minutes", "Playing safely", "Setting up", "The questionnaire"]
    expected += ["The roles", "Each turn", "Telling a scene", "Settling a scene", "An example of play"]
    expected += ["The journey’s end", "The characters", "Rulings"]
    assert titles[1:16] == [*expected, "Credits and licences"]
    assert titles[-1] == "At a glance" and "At a glance" in pdf.page_texts[-1]
    assert len(pdf.pages) >= 12 and set(pdf.sizes) == {(148, 210)}


def test_the_worked_example_uses_the_cast_and_the_rules(kit):
    text = kit.pdf("rulebook").text
    meetings = re.findall(r"The ally plays the (\w+)([♥♦♠♣]): Walker (\d+)x(\d)", text)
    assert len(meetings) >= 3 and "Oil goes from 6 to 5" in text
    assert all((RANKS[int(number) - 1], "♠♣".count(suit)) == (rank, int(side)) for rank, suit, number, side in meetings)


def test_a_themes_sections_follow_or_replace_chapters(tmp_path):
    sections = [
        {"title": "Reaches", "text": "Wide water."},
        {"title": "Before the Ford", "text": "Pack light.", "after": "setup"},
        {"title": "Our Care", "text": "Be gentle.", "replaces": "safety"},
    ]
    text = build(tmp_path, "rulebook", data=theme(sections=sections)).pdf().text
    order = ["Be gentle.", "Lay out the mat", "Pack light.", "Go round the table: read", "numbered 13x1", "Wide water."]
    assert sorted(order, key=text.index) == order
    assert "Playing safely" not in text


def test_replacing_a_chapter_loses_none_of_the_themes_other_words(tmp_path):
    sections = [{"title": name, "text": "Mine.", "replaces": name} for name in ("premise", "setup", "ending")]
    words = {"premise": "A lamp.", "counter": {"description": "It burns."}, "endings": {"failure": "It gutters."}}
    pdf = build(tmp_path, "rulebook", data=theme(sections=sections, **words)).pdf()
    assert all(typed in pdf for typed in ("A lamp.", "It burns.", "It gutters."))


def test_the_questionnaire_has_the_standard_four_and_the_agreements(kit):
    pdf = kit.pdf("questionnaire")
    assert len(pdf.pages) == 1
    wanted = "what do they look like", "weakness or restriction", "about this world", "take a journey", "Portrait"
    assert all(words in pdf for words in (*wanted, "Lines", "Veils", "Agreed length"))
    assert pdf.text.count("counts at the ending") == 2


def test_questions_that_mark_nothing_still_get_a_place_for_mission_and_weakness(tmp_path):
    pdf = build(tmp_path, "questionnaire", data=theme(questionnaire=["Who rows?"])).pdf()
    assert "Who rows?" in pdf and pdf.text.count("counts at the ending") == 2


def test_the_reference_has_red_on_one_side_and_black_on_the_other(kit):
    pdf = kit.pdf("reference")
    for place, (text, words) in enumerate(
        zip(pdf.page_texts, ("♥♦ hearts and diamonds", "♠♣ spades and clubs"), strict=True)
    ):
        assert words in " ".join(text.split())
        assert all(f"Walker {rank}x{place}" in text for rank in range(1, 14))
    above_the_footer = [letter for page in pdf.letters for letter in page if letter.box[1] > 70]
    assert min(letter.size for letter in above_the_footer) >= 9


def test_the_mat_has_true_slots_a_track_and_a_check_line(tmp_path):
    pdf = build(tmp_path, "mat", data=theme(look={"style": "bare"})).pdf()
    assert pdf.sizes == [(297, 210)] * 2
    for page, slots in enumerate((5, 12)):
        sizes = [(round(width, 1), round(height, 1)) for _, _, width, height in pdf.paths(page)]
        assert sizes.count((66.5, 91.9)) == slots and (50, 0) in sizes
    assert pdf.objects.Root.ViewerPreferences.PrintScaling == "/None"


def test_long_endings_leave_the_mat_at_two_sheets_and_are_whole_in_the_rulebook(tmp_path):
    ending = "The river takes it all back. " * 60
    built = build(tmp_path, "rulebook", "mat", data=theme(endings={"success": ending}))
    assert len(built.pdf("mat").pages) == 2 and "See the rulebook." in built.pdf("mat")
    assert built.pdf("rulebook").text.count("takes it") >= 58
    assert [problem.severity for problem in built.problems] == ["note"]


def test_the_cards_are_the_whole_deck_with_roles_and_an_x_card(kit):
    text = kit.pdf("cards").text
    assert all(text.count(f"Walker {rank}x{side} Keeps") == 2 for rank in range(1, 14) for side in (0, 1))
    assert all(text.count(symbol) == 26 for symbol in "♥♦♠♣")
    assert text.count("Pass this card") == 3 and "X-Card" in text


def test_a_card_shrinks_its_type_then_points_to_the_reference_then_refuses(tmp_path):
    def card(**first):
        return build(tmp_path, "cards", data=theme({"name": "Zed", **first}))

    shrunk = card(description="quay " * 85)
    assert shrunk.problems == [] and shrunk.pdf().text.count("quay") == 170
    assert 7 <= min(letter.size for letter in shrunk.pdf().letters[0] if letter.text == "q") < 9
    pointing = card(description="quay " * 400)
    assert [("Zed" in note.message, note.severity) for note in pointing.problems] == [(True, "note")]
    assert "quay" not in pointing.pdf() and "See the card reference" in pointing.pdf()
    assert card(description="quay " * 400, card={"description": "A short quay."}).problems == []
    error, line = card(ally="quay " * 400).error
    assert "card:" in error.hint and "Zed" in error.message and "name: Zed" in line
    assert card(ally="quay " * (380 - int(error.hint.split()[2]))).errors == []


def test_a_draft_marks_its_gaps(tmp_path):
    unfinished = theme(characters=[{"rank": "A", "colour": "red", "name": "Zed"}])
    assert build(tmp_path, "reference", data=unfinished).errors
    pdf = build(tmp_path, "reference", data=unfinished, draft=True).pdf()
    assert "Zed" in pdf and "DRAFT" in pdf and pdf.text.count("[to be written]") == 78


def test_names_alone_make_a_kit(tmp_path):
    names = [{key: who[key] for key in ("rank", "suit", "name")} for who in cast(sides=SUITS, key="suit")]
    built = build(tmp_path, *PRINTED, data={"title": "Bare", "characters": names})
    assert built.problems == [] and all(pdf.faults() == [] for pdf in built.pdfs.values())
    assert len(built.pdf("reference").pages) == 4


TYPED = st.text(
    st.one_of(st.sampled_from("abfi AV\"'<>&{}%:#-!龙，é♠🐉"), st.characters(exclude_categories=["Cs"])),
    min_size=1,
    max_size=25,
)
FIELDS = {
    "title": lambda text: theme(title=text),
    "subtitle": lambda text: theme(subtitle=text),
    "author": lambda text: theme(author=text),
    "version": lambda text: theme(version=text),
    "name": lambda text: theme({"name": text}),
    "description": lambda text: theme({"description": text}),
    "counter": lambda text: theme(counter={"name": text}),
    "word": lambda text: theme(words={"ally": text}),
    "question": lambda text: theme(questionnaire=[text]),
    "choice": lambda text: theme(questionnaire=[{"ask": "Who?", "choices": [text]}]),
    "ending": lambda text: theme(endings={"success": text}),
    "section": lambda text: theme(sections=[{"title": text, "text": "Words."}]),
    "joker": lambda text: theme(jokers=[{"name": text, "text": "Words."}]),
}


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(field=st.sampled_from(list(FIELDS)), middle=TYPED)
def test_any_text_in_any_field_is_printed_or_refused_at_its_line(tmp_path, field, middle):
    text = "Zq" + "".join(c for c in middle if c not in "*_`\\|\n\r") + "qZ"  # Markdown has its own tests
    built = build(tmp_path, "rulebook", data=FIELDS[field](text))
    if built.kit:
        assert text in built.pdf()
    else:
        assert all("Zq" in "".join(e.source.lines) or "qZ" in "".join(e.source.lines) for e in built.errors)
