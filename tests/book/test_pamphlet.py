import pytest

from gbts_print.folders import THEMES
from gbts_print.problems import Problems
from gbts_print.theme.load import load_theme
from tests.book.painting import painted, patch
from tests.games import RANKS, Build, build, theme
from tests.pdfs import MM

GAMES = sorted(folder.name for folder in THEMES.iterdir())
SHAPES = [{}, {"match": "bond"}, {"sacrifice": False}, {"players": {"min": 1, "max": 1}}, {"players": {"min": 2}}]
LONG = "The river is wide and the night is long. " * 200


def words_of(game):
    yield from (character.name for character in game.characters)
    yield from (str(question.ask) for question in game.questions)
    yield from (str(ending.text) for ending in game.endings.values())
    yield from (str(special.text) for special in game.jokers + game.omens)
    yield from (background.name for background in (game.backgrounds.choices if game.backgrounds else ()))
    yield str(game.premise)


def bare_letters(text):
    return "".join(filter(str.isalnum, text.casefold()))


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_on_one_sheet_clear_of_its_folds(game):
    path = THEMES / game / "theme.yaml"
    built = Build(path, "pamphlet", papers=("a4", "letter"))
    assert built.problems == []
    for pdf in built.pdfs.values():
        assert len(pdf.pages) == 2 and pdf.faults() == []
        printed = bare_letters(pdf.text)
        assert [words for words in words_of(load_theme(path, Problems())) if bare_letters(words) not in printed] == []
        third = pdf.pages[0].get_width() / 3
        edges = [side for page in pdf.letters for letter in page for side in letter.box[::2]]
        assert min(abs(edge - fold) for edge in edges for fold in (third, 2 * third)) > 3 * MM


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "zh-Hans"])
@pytest.mark.parametrize("rules", SHAPES)
def test_every_shape_fits_in_every_language(tmp_path, rules, language):
    built = build(tmp_path, "pamphlet", data=theme(rules=rules, language=language))
    assert [problem for problem in built.problems if problem.severity != "warning"] == []
    assert len(built.pdf().pages) == 2 and "Walker 13x1" in built.pdf() and "†" not in built.pdf().text


def test_a_cast_of_thirteen_is_named(tmp_path):
    pdf = build(tmp_path, "pamphlet", data=theme(characters=[{"rank": r, "name": f"Ford {r}"} for r in RANKS])).pdf()
    assert all(f"Ford {rank}" in pdf for rank in RANKS)


@pytest.mark.parametrize(
    ("keys", "cut", "kept"),
    [
        ({"premise": f"A goose sets out.\n\n{LONG}"}, "the whole premise", "A goose sets out."),
        ({"questionnaire": [f"What lies at mile {n}?" for n in range(90)]}, "all the questions", "mile 2?"),
        ({"endings": {"success": {"title": "Dry Feet", "text": LONG}}}, "the endings' text", "Dry Feet"),
    ],
)
def test_what_is_too_long_is_cut_with_a_note_but_never_in_large_print(tmp_path, keys, cut, kept):
    built = build(tmp_path, "pamphlet", data=theme(**keys))
    (note,) = built.problems
    assert cut in note.message and len(built.pdf().pages) == 2
    assert kept in built.pdf() and "There is more in the rulebook." in built.pdf()
    large = build(tmp_path, "pamphlet", data=theme(**keys), editions=("large-print",))
    assert large.problems == [] and large.pdf().faults(16) == []
    assert large.pdf().text.count("river") == 200 or "mile 89?" in large.pdf()


def test_a_finished_cover_is_its_front_and_its_headings_still_start_at_the_first_level(tmp_path):
    data = theme(look={"art": {"cover": {"file": "art.png", "finished": True}}})
    pdf = build(tmp_path, "pamphlet", data=data, files={"art.png": painted(148, 210)}).pdf()
    assert patch(pdf, 0)[0] > 198
    roles = [str(node.S) for node in pdf.objects.Root.StructTreeRoot.K[0].K]
    assert next(role for role in roles if role.startswith("/H")) == "/H1"
