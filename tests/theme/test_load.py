import io

import pytest
from PIL import Image

from gbts_print.document.art import Bitmap, Drawing
from gbts_print.document.nodes import Picture, walk
from gbts_print.folders import FONTS, THEMES
from gbts_print.problems import Problems
from gbts_print.rules.ruleset import Condition
from gbts_print.theme.advice import advise
from gbts_print.theme.load import load_theme
from tests.theme.sample import PLAIN, RANKS, RICH, ROWS, cast, edit, good, line_of, load, only_error

FIRST = "name: Red A"


def png():
    data = io.BytesIO()
    Image.new("RGB", (40, 30)).save(data, "PNG")
    return data.getvalue()


def test_a_title_and_a_cast_get_the_standard_game(tmp_path):
    theme = good(tmp_path / "My Game", "title: Ferry\n" + cast(ROWS[::-1]))
    assert (theme.slug, theme.title, theme.language, theme.words, theme.look.style) == (
        "My Game",
        "Ferry",
        "en",
        {},
        "plain",
    )
    assert [character.name for character in theme.characters] == [name for *_, name in ROWS]
    assert [card.suit.name for card in theme.characters[0].cards] == ["hearts", "diamonds"]
    assert (theme.rules.hand, theme.rules.counter_start, theme.rules.turns) == (3, 6, {3: 9, 4: 8, 5: 10, 6: 12})
    assert Condition("counter", 4) in theme.rules.conditions
    assert len(theme.condition_texts) == 4


def test_every_kind_of_key_reaches_the_theme(tmp_path):
    theme = good(tmp_path, RICH)
    rules = theme.rules
    assert (theme.version, len(theme.premise.blocks), theme.languages) == ("1.10", 2, ("en", "de"))
    assert (rules.hand, rules.counter_start, rules.turns, rules.jokers) == (2, 8, {4: 7, 5: 10}, (-1,))
    assert rules.secret_narrator
    assert rules.conditions == (Condition("mission"), Condition("counter", 2), Condition("story"))
    assert list(map(str, theme.condition_texts)) == ["", "", "The boat floats."]
    assert {key: term.name for key, term in theme.words.items()} == {
        "protagonist": "Carrier",
        "turn": "reach",
        "counter": "Oil",
    }
    assert (theme.questions[1].choices, theme.questions[1].lines, theme.questions[1].about) == (
        ("Love", "Money"),
        2,
        "mission",
    )
    assert [(end.title, str(end.text)) for end in theme.endings.values()] == [
        ("Dawn", "It is lit."),
        (None, ""),
        (None, "It is out."),
    ]
    assert (theme.jokers[0].art.text, theme.chapters[0].after, theme.look.colours) == (
        "风",
        "setup",
        {"accent": "#cc3300"},
    )


def test_backgrounds_resolve_their_stats_and_tables(tmp_path):
    module = good(tmp_path, RICH).backgrounds
    scout = module.choices[0]
    assert scout.modifiers == (0, 2, -1)
    assert [stat.name for stat in scout.keywords[0].stats] == ["Wits", "Grit"]
    assert [(row.first, row.last, str(row.text)) for row in scout.table.rows] == [(1, 10, "Early"), (11, 20, "Late")]
    assert (module.tangents.die, module.tangents.at_least) == (8, 7)
    assert [(table.die, table.rows[-1].last) for table in module.tangents.tables] == [(4, 4), (66, 66)]


def test_a_counter_is_among_the_words_only_when_it_is_named(tmp_path):
    theme = good(tmp_path, "counter: {start: 9}\n" + PLAIN)
    assert (theme.words, theme.rules.conditions[2]) == ({}, Condition("counter", 6))


def test_cards_and_keys_may_be_spelt_in_many_ways(tmp_path):
    text = edit(PLAIN, "rank: A\n    colour: red", "Rank: ace\n    Color: “RED”")
    text = edit(edit(text, "rank: K", "rank: 13"), "rank: Q", "rank: Queen") + "rules:\n  secret narrator: On\n"
    theme = good(tmp_path, text)
    assert [character.rank.name for character in theme.characters[:13]] == RANKS
    assert theme.rules.secret_narrator


def test_a_cast_by_suit_has_a_character_for_each_card(tmp_path):
    rows = [(rank, suit, rank + suit) for rank in RANKS for suit in ("♣️", "Spade", "D", "hearts")]
    theme = good(tmp_path, "title: T\n" + cast(rows, "suit"))
    assert [card for character in theme.characters for card in character.cards] == list(theme.rules.deck.cards)


def test_tarot_has_four_courts_and_omens(tmp_path):
    rows = [(rank, colour, "X") for rank in (*range(1, 11), "page", "knight", "Q", "K") for colour in ("red", "black")]
    text = "title: T\ndeck: Tarot\n" + cast(rows) + "omens:\n" + "  - Fog.\n" * 22
    theme = good(tmp_path, text)
    assert (len(theme.characters), theme.omens[0].name, str(theme.omens[21].text)) == (28, None, "Fog.")
    assert "omens has 21" in only_error(tmp_path, edit(text, "  - Fog.\n", "")).message
    assert 'make this one "page"' in only_error(tmp_path, edit(text, "rank: page", "rank: J")).hint


def test_a_deck_of_ones_own_knows_the_usual_suits(tmp_path):
    ranks = [f"R{number}" for number in range(1, 31)]
    deck = f"deck: {{ranks: [{', '.join(ranks)}], suits: [Hearts, {{name: Ash, colour: black}}], ace_beats: [r30]}}\n"
    theme = good(
        tmp_path, "title: T\n" + deck + cast([(rank, side, "X") for rank in ranks for side in ("red", "black")])
    )
    deck = theme.rules.deck
    assert [(suit.name, suit.colour, suit.symbol) for suit in deck.suits] == [
        ("Hearts", "red", "♥"),
        ("Ash", "black", ""),
    ]
    assert [(rank.name, rank.value) for rank in deck.courts] == [("R30", 30)]


def test_a_card_takes_shorter_text_where_it_is_given(tmp_path):
    text = edit(PLAIN, FIRST, f"{FIRST}\n    description: Long.\n    ally: Helps.\n    card: {{description: Short.}}")
    first = good(tmp_path, text).characters[0]
    assert list(map(str, (first.text.description, first.card_text.description, first.card_text.ally))) == [
        "Long.",
        "Short.",
        "Helps.",
    ]


def test_pictures_fonts_and_chapters_come_from_the_folder(tmp_path):
    text = edit(PLAIN, FIRST, f"{FIRST}\n    image: Art\\Goose.PNG")
    text = edit(text, "name: Red 2", "name: Red 2\n    icon: goose")
    text += "sections: [{title: More, file: text/more.md}]\n"
    text += (
        "look:\n  cover: art/goose.png\n  fonts: {body: {regular: a.ttf, bold: b.ttf}}\n  colours: {ink: Dark Red}\n"
    )
    files = {
        "art/goose.png": png(),
        "text/more.md": "Words.\r\n\r\n![A map](map.png)".encode("utf-16"),
        "text/map.png": png(),
    }
    files |= {"a.ttf": (FONTS / "barlow/regular.ttf").read_bytes(), "b.ttf": (FONTS / "barlow/bold.ttf").read_bytes()}
    theme = good(tmp_path, text, files)
    assert isinstance(theme.characters[0].art, Bitmap)
    assert isinstance(theme.characters[1].art, Drawing)
    assert theme.look.cover is theme.characters[0].art
    assert (theme.look.fonts["body"].bold, theme.look.colours) == (files["b.ttf"], {"ink": "#8b0000"})
    assert [block.alt for block in walk(theme.chapters[0].text.blocks) if isinstance(block, Picture)] == ["A map"]


@pytest.mark.parametrize(
    ("old", "new", "marker", "says"),
    [
        (FIRST, "nmae: Red A", "nmae", 'did you mean "name"?'),
        ("version: 1.10", "hand: 3", "hand: 3", 'belongs under "rules:"'),
        ("  hand: 2", "  author: Me", "author", "very start of a line"),
        ("version: 1.10", "Title: Again", "title: Ferry", "twice"),
        ("  - Who?", "  - why: nobody knows", "why", '- "why: nobody knows"'),
        ("  - Who?", "  - Ask: who waits?", "Ask", '- "Ask: who waits?"'),
        (FIRST, "name: [Redacted]", "Redacted", 'name: "[Redacted]"'),
        (FIRST, f"{FIRST} ally: Helps", "Helps", "line of its own"),
        ("Oil, start: 8", "Oil start: 8", "Oil", '", start: "'),
        ("Oil, start: 8", "Oil, start 8", "Oil", '", start: "'),
        ("It burns.", "It burns, and remember: it spills", "It burns", '"It burns, and remember: it spills"'),
        ("[Love, Money]", "[Love, of course, Money]", "Love", '["Love, of course", Money]'),
        ("[Love, Money]", "[1,000 coins]", "coins", '["1,000 coins"]'),
        ("hand: 2", "hand: 2 #cards", "#cards", "hand: 2 # cards"),
        ("hand: 2", "hand: two", "two", "whole number"),
        ("start: 8", "start: 21", "21", "1 to 20"),
        ("secret_narrator: yes", "secret_narrator: maybe", "maybe", "true or false"),
        ("about: mission", "about: mision", "mision", 'did you mean "mission"?'),
        ("language: en", "language: French", "French", "write fr"),
        ("style: sun", "style: sunn", "sunn", 'did you mean "sun"?'),
        ('accent: "#c30"', "acent: red", "acent", 'did you mean "accent"?'),
        ('"#c30"', '"#c3"', "#c3", "not a colour"),
        ("after: setup", "after: stup", "stup", 'did you mean "setup"?'),
        ("after: setup", "replaces: credits", "credits", "cannot be replaced"),
        ("text: Long.", "text: Long., file: theme.yaml", "Long.", "not both"),
        (FIRST, f"{FIRST}\n    image: gone.png", "gone.png", "cannot find"),
        (FIRST, f"{FIRST}\n    image: ../x.png", "x.png", "outside"),
        (FIRST, f"{FIRST}\n    icon: goose\n    glyph: x", "glyph: x", "one picture"),
        (f"    {FIRST}\n", "", "rank: A\n    colour: red", '"name" is missing'),
        ("rank: K", "rank: Kong", "Kong", 'did you mean "king"?'),
        ("colour: red", "colour: blue", "blue", "red, black"),
        ("colour: red", "suit: hearts", "hearts", "all by colour or all by suit"),
        ("colour: black", "colour: red", "rank: A", "black A; or build with --draft"),
        ("  - rank: K\n    colour: black\n    name: Black K\n", "", "rank: A\n    colour: red", "black K"),
        ("hand: 2", "hand: 9", "hand: 9", "players: {max: 4}"),
        ("{min: 4, max: 5}", "{min: 5, max: 4}", "min: 5", "swap"),
        ("turns: {4: 7}", "turns: {6: 7}", "6: 7", "for 4 to 5"),
        ("at_least: 2", "at_least: 9", "at_least: 9", "starts at 8"),
        ("counter, at_least: 2", "companions, at_least: 11", "companions", "10 turns"),
        ("hand: 2", "extra_card_at: 3", "extra_card_at", "your own conditions"),
        ("version: 1.10", "omens: [Fog]", "Fog", "deck: tarot"),
        ("wits: +2", "Witts: +2", "Witts", 'did you mean "Wits"?'),
        ("[Wits, Grit]", "[Wits, Luck]", "[Wits, Luck]", "not a core stat"),
        ("  - Luck", "  - Luck\n  - luck", "- luck", "two stats"),
        ("{own: 1, other: 1}", "{own: 0, other: 2}", "other: 2", "too few keywords"),
        ("1-10: Early", "1-9: Early", "Early", "no row for 10"),
        ("1-10: Early", "1-11: Early", "Early", "overlap at 11"),
        ("11-36", "11-37", "11-37", "cannot roll 37"),
        ("Three, Four", "Three", "Three", "needs 4 rows"),
        ("die: d4", "die: 2d6", "2d6", "not a die"),
        ("at_least: 7", "at_least: 9", "at_least: 9", "never rolls 9"),
    ],
)
def test_a_mistake_is_one_error_at_its_line(tmp_path, old, new, marker, says):
    text = edit(RICH, old, new)
    problem = only_error(tmp_path, text)
    assert says in str(problem)
    assert problem.source.line == line_of(text, marker)


def test_a_threshold_above_the_start_is_an_error(tmp_path):
    assert "starts at 3" in only_error(tmp_path, "counter: {start: 3}\nrules: {extra_card_at: 4}\n" + PLAIN).message


def test_a_deck_past_the_limit_is_refused(tmp_path):
    deck = f"deck: {{ranks: {list(range(501))}, suits: [A, B]}}\n"
    assert "limit is 1,000" in only_error(tmp_path, deck + PLAIN).message


@pytest.mark.parametrize("text", ["- a\n" * 100_001, "|a|b|c|\n" * 20_001], ids=["list", "table"])
def test_text_of_too_many_lines_is_refused_before_it_is_parsed(tmp_path, text):
    problem = only_error(tmp_path, PLAIN + "sections: [{title: A, file: a.md}]", {"a.md": text})
    assert "100,000 lines" in problem.message


def test_a_theme_with_errors_is_still_made_and_all_are_reported(tmp_path):
    theme, problems = load(tmp_path, "tilte: X\nrules: {hand: 0}\nlook: moon\n" + cast(ROWS[1:]))
    assert (theme.title, len(theme.characters), len(problems)) == ("X", 26, 4)


@pytest.mark.parametrize("text", ["", "Just words", "- a list"])
def test_a_file_that_is_no_theme_says_how_to_start(tmp_path, text):
    assert "gbts-print new" in only_error(tmp_path, text).hint


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_notepads_encodings_are_read(tmp_path, encoding):
    assert good(tmp_path, edit(PLAIN, "Ferry", "Café").replace("\n", "\r\n").encode(encoding)).title == "Café"


def test_a_code_page_is_refused_at_its_first_accent(tmp_path):
    problem = only_error(tmp_path, edit(PLAIN, "Red A", "Café").encode("cp1252"))
    assert (problem.source.line, problem.source.column, "UTF-8" in problem.hint) == (5, 14, True)


def test_a_draft_marks_its_gaps_and_has_only_warnings(tmp_path):
    text = "characters:\n  - {rank: A, colour: red, image: soon.png}\n  - {rank: A, colour: red, name: Again}\n"
    theme, problems = load(tmp_path, text, draft=True)
    assert [problem.severity for problem in problems] == ["warning"] * 5
    assert (theme.title, theme.characters[0].name) == ("[…]", "[…]")
    assert [character.missing for character in theme.characters] == [False] + [True] * 25


def test_a_draft_needs_no_cast_at_all(tmp_path):
    theme, problems = load(tmp_path, "title: Soon\nsections: [{title: A}, {title: B, file: b.md}]", draft=True)
    assert [str(chapter.text) for chapter in theme.chapters] == ["[…]", "[…]"]
    assert (len(theme.characters), {problem.severity for problem in problems}) == (26, {"warning"})


def test_a_draft_may_name_a_spreadsheet_that_is_yet_to_come(tmp_path):
    theme, problems = load(tmp_path, "title: Soon\ncharacters: cast.xlsx", draft=True)
    assert (len(theme.characters), {problem.severity for problem in problems}) == (26, {"warning"})


def test_advice_names_what_the_ending_will_ask_about(tmp_path):
    theme, _ = load(tmp_path, "title: T\nquestionnaire: [{ask: Why?, about: mission}]\n" + cast(ROWS[1:]), draft=True)
    advice = Problems()
    advise(theme, advice)
    said = "\n".join(note.message for note in advice)
    assert "marked as the weakness" in said
    assert "marked as the mission" not in said
    assert "cards without a character: 2 of 52" in said
    assert {note.severity for note in advice} == {"note"}


@pytest.mark.parametrize("path", sorted(THEMES.glob("*/theme.yaml")), ids=lambda path: path.parent.name)
def test_a_bundled_game_has_no_problem_in_any_of_its_languages(path):
    problems = Problems()
    for language in load_theme(path, problems).languages:
        advise(load_theme(path, problems, language=language), problems)
    assert list(problems) == []


def test_reading_stops_when_there_are_more_mistakes_than_anyone_would_read(tmp_path):
    theme, problems = load(tmp_path, PLAIN + "".join(f"key{number}: x\n" for number in range(1000)))
    assert (theme, len(problems)) == (None, 201)
