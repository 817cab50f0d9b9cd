"""What only a whole piece can settle: links, footnote numbers, callouts' titles and cards."""

import re

import pytest

from gbts_print.document.nodes import Box, Paragraph, Picture, walk, words_in
from gbts_print.kit.choices import Choices
from gbts_print.kit.edition import editions
from gbts_print.problems import Problems
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme
from tests.games import build, theme, write


def composed(folder, data, files=None, piece="rulebook"):
    """A piece's blocks, and the problems on the way."""
    problems = Problems()
    loaded = load_theme(write(folder, data, files), problems)
    document = next(editions(loaded, ThemeFiles(folder), Choices(), problems)).document(piece)
    return list(walk(section.box for section in document.sections)), list(problems)


def lore(text, **keys):
    return theme(sections=[{"title": "Lore", "text": text}], **keys)


def spans_of(blocks):
    return [span for block in blocks if isinstance(block, Paragraph) for span in block.spans]


LINKS = {
    "#wells": "Wells",
    "#wells-1": "WELLS",
    "#deep": "The Deep Pool",
    "#credits": "Credits and licences",
    "../Tolls%20due.md": "Tolls",
    "Tolls due#Wells": "wells!",
    "The Deep Pool": "The Deep Pool",
    "#lore": "Lore",
}


def test_links_lead_to_their_places(tmp_path):
    links = [f"[go{at}]({target})" if " " not in target else f"[[{target}|go{at}]]" for at, target in enumerate(LINKS)]
    files = {
        "text/a.md": f"{' '.join(links)}\n\n# Wells\n\na\n\n# WELLS\n\nb\n\n# The Deep Pool {{#deep}}\n\nc",
        "Tolls due.md": "# Tolls\n\nd\n\n## wells!\n\ne",
    }
    data = theme(sections=[{"file": "Tolls due.md"}, {"title": "Lore", "file": "text/a.md"}])
    blocks, problems = composed(tmp_path, data, files)
    headings = {f"#{block.anchor}": words_in([block])[0] for block in blocks if isinstance(block, Paragraph)}
    assert [headings[span.link] for span in spans_of(blocks) if re.fullmatch(r"go\d", span.text)] == [*LINKS.values()]
    assert not problems


def test_on_paper_a_link_gives_its_page(tmp_path):
    book = build(tmp_path, "rulebook", data=lore("See [the pool](#pool).\n\n\\page\n\n## Pool\n\nEels winter here."))
    pages = [" ".join(text.split()) for text in book.pdf("rulebook-a5").page_texts]
    [number] = [at for at, text in enumerate(pages, 1) if "Eels winter here." in text]
    assert f"See the pool (page {number})." in pages[number - 2]


def test_a_link_to_nowhere_is_its_words_and_a_warning(tmp_path):
    data = theme(sections=[{"title": "Lore", "file": "a.md"}])
    blocks, [problem] = composed(tmp_path, data, {"a.md": "# Wells\n\nSee\n[the wells](#wels)."})
    assert "See the wells." in words_in(blocks)
    assert not [span for span in spans_of(blocks) if span.text == "the wells" and span.link]
    assert (problem.severity, problem.source.line, problem.hint) == ("warning", 4, 'did you mean "wells"?')


def test_on_a_card_a_link_is_its_words(tmp_path):
    blocks, problems = composed(tmp_path, theme({"ally": "Knows [the end](#ending)."}), piece="cards")
    assert any(words.endswith("Knows the end.") for words in words_in(blocks))
    assert not problems
    assert not [span for span in spans_of(blocks) if span.page_of or span.link.startswith(("#", "place"))]


def test_no_link_or_page_leads_to_a_chapter_that_was_left_out(tmp_path):
    blocks, problems = composed(tmp_path, theme(chapters=["setup", "turn"]))
    assert not problems
    assert {span.page_of for span in spans_of(blocks)} <= {"", "setup", "turn", "credits", "summary"}


def test_footnotes_are_numbered_through_the_book(tmp_path):
    first = {"title": "A", "text": "Bell[^b] rope[^a] bell[^b]\n\n[^a]: Frayed.\n[^b]: Cracked."}
    blocks, _ = composed(tmp_path, theme(sections=[first, {"title": "B", "text": "Lamp[^a]\n\n[^a]: Dim."}]))
    marks = [(span.text, words_in(span.note)) for span in spans_of(blocks) if span.script]
    assert marks == [("1", ["Cracked."]), ("2", ["Frayed."]), ("1", []), ("3", ["Dim."])]


def test_each_card_prints_its_own_footnote(tmp_path):
    cards = build(tmp_path, "cards", data=theme({"ally": "Rings a bell.^[It is cracked.]"})).pdf("cards-a4")
    assert len(re.findall(r"1\s*It is cracked\.", cards.text)) == 2


@pytest.mark.parametrize(("language", "title"), [("en", "Tip"), ("de", "Tipp"), ("zh-Hans", "提示")])
def test_an_untitled_callout_is_titled_in_the_books_language(tmp_path, language, title):
    words = words_in(composed(tmp_path, lore("> [!hint]\n> Eels.", language=language))[0])
    assert words[words.index("Eels.") - 1] == title


def test_cards_are_drawn_by_themselves_and_named_in_a_sentence(tmp_path):
    blocks, problems = composed(
        tmp_path, lore("![Yours](card:QH) ![Theirs](card:2-of-Spades)\n\nPlay ![](card:9 of Clubs) now.")
    )
    [row] = [block for block in blocks if isinstance(block, Box) and block.row and "Yours" in words_in([block])]
    assert [words for words in words_in([row]) if len(words) > 1] == ["Q♥", "Yours", "2♠", "Theirs"]
    assert "Play 9♣ now." in words_in(blocks)
    assert not problems


def test_a_card_that_the_deck_lacks(tmp_path):
    _, [problem] = composed(tmp_path, lore("![](card:14H)"))
    assert (problem.severity, problem.message) == ("error", 'the deck has no card called "14H"')


@pytest.mark.parametrize(("art", "expected"), [({}, [Picture]), ({"ornament": "none"}, [])])
def test_a_scene_break_shows_the_ornament_if_there_is_one(tmp_path, art, expected):
    blocks, _ = composed(tmp_path, lore("Dusk.\n\n***\n\nDawn.", look={"style": "sun", "art": art}))
    between = blocks[[words_in([block]) for block in blocks].index(["Dusk."]) + 1]
    assert [type(block) for block in between.blocks] == expected
