import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from gbts_print.document.nodes import Paragraph, Prose, Text, walk, words_of
from gbts_print.folders import THEMES
from gbts_print.wording.catalogue import bundled_languages
from tests.games import CREDIT, Build, build, theme
from tests.reflow.editions import GAMES, PIECES, Page, bundled, editions_of
from tests.reflow.specimen import MARKUP, image, reflowed


def typed(value):
    """The runs of words in any part of a theme."""
    if isinstance(value, Prose):
        paragraphs = [block for block in walk(value.blocks) if isinstance(block, Paragraph)]
        # Plain text spells a link's address out in the middle of its sentence.
        yield from (span.text for paragraph in paragraphs for span in paragraph.spans if not span.paper_only)
    elif isinstance(value, Text):
        yield value
    elif isinstance(value, tuple | list):
        yield from (words for part in value for words in typed(part))
    elif hasattr(value, "__struct_fields__"):
        unprinted = ("card_text", "cards", "rank", "suit", "colour", "art", "alt", "source", "after", "replaces")
        yield from typed([getattr(value, name) for name in value.__struct_fields__ if name not in unprinted])


@pytest.mark.parametrize(("game", "language"), GAMES)
def test_a_bundled_game_is_whole_and_small(game, language):
    own, editions = bundled(game, language)
    parts = own.title, own.subtitle, own.tagline, own.notice, own.premise, own.counter_text, own.credits, own.questions
    parts += own.characters, own.jokers, own.omens, own.chapters, own.backgrounds, list(own.endings.values())
    words = list(typed(parts))
    assert len(words) > 100
    assert editions.lacking(*words, "Guided by the Sun", "CC BY 4.0") == []
    assert editions.holding("(page", "Journey log") == []
    assert len(editions.html) < 1_000_000
    addresses = editions.page.values("src") + editions.page.values("xlink:href")
    assert all(address.startswith(("#", "data:")) for address in addresses)


def test_the_questionnaire_has_its_choices_and_agreements():
    _, editions = bundled("clean-water", None)
    assert editions.lacking("A short war / A long summer", "never in our story", "only out of sight", "Agreed") == []
    assert {"Lines", "Veils", "Agreed length, in turns"} <= set(editions.page.values("aria-label"))
    assert "Players: 3 Turns: 9 Players: 4" in editions.words["text"]


def test_each_character_of_the_gallery_is_a_passage_of_plain_text():
    own, editions = bundled("eighth-sea", None)
    cast = editions.text.decode().rpartition("The characters")[2].split("\r\n\r\n")
    assert re.match(r"§[\d.]+ Hearts", cast[2])
    assert [passage.splitlines()[:2] for passage in cast[3:5]] == [
        ["A ♥", own.characters[0].name],
        ["2 ♥", own.characters[1].name.replace("'", "’")],
    ]


def test_a_die_table_that_paper_sets_in_halves_reads_in_order():
    own, editions = bundled("clean-water", None)
    first, second = (words_of(row.text.blocks[0]) for row in own.backgrounds.choices[0].table.rows[:2])
    assert f"1 {first} 2 {second}" in editions.words["html"]
    assert f"d20: 1 Result: {first} d20: 2 Result: {second}" in editions.words["text"]


def test_an_e_book_has_a_cover_contents_and_accessibility_metadata():
    _, editions = bundled("sol-survivor", None)
    marked = {item.get("properties"): item.get("href") for item in editions.package.iterfind(".//{*}item")}
    cover = Image.open(io.BytesIO(editions.entries[marked["cover-image"]]))
    assert cover.width >= 1400 and cover.height > cover.width and cover.entropy() > 4
    assert b"#characters" in editions.entries[marked["nav"]]
    named = {meta.get("property") for meta in editions.package.iterfind(".//{*}meta")}
    assert {f"schema:access{name}" for name in ("Mode", "ModeSufficient", "ibilityFeature", "ibilityHazard")} <= named


@pytest.mark.parametrize("game", [None, "clean-water"], ids=["specimen", "with backgrounds"])
def test_an_e_book_passes_epubcheck(need, tmp_path, game):
    program = Path(need("epubcheck")).resolve()
    # Debian's is a link to a bare jar.
    command = [need("java"), "-XX:TieredStopAtLevel=1", "-jar", program] if program.suffix == ".jar" else [program]
    (tmp_path / "book.epub").write_bytes((bundled(game, None)[1] if game else reflowed()).epub)
    run = subprocess.run([*command, "--failonwarnings", tmp_path / "book.epub"], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr


def test_there_is_one_file_for_each_language_whatever_the_papers_and_editions():
    choices = {"papers": ("a4", "letter"), "editions": ("large-print", "low-ink"), "languages": (None, "zh-Hans")}
    files = {file.path: file.data for file in Build(THEMES / "sol-survivor/theme.yaml", "html", **choices).kit.files}
    assert files == {
        "sol-survivor.html": bundled("sol-survivor", None)[1].html,
        "sol-survivor-zh-Hans.html": bundled("sol-survivor", "zh-Hans")[1].html,
    }


def test_another_run_writes_the_same_bytes(tmp_path):
    options = [f"--piece={piece}" for piece in PIECES]
    command = [sys.executable, "-m", "gbts_print", "build", "loose-ends", *options, "--out", tmp_path]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "1", "TZ": "UTC+9"})
    _, editions = bundled("loose-ends", None)
    written = [(tmp_path / f"loose-ends.{suffix}").read_bytes() for suffix in ("html", "epub", "txt")]
    assert written == [editions.html, editions.epub, editions.text]


def test_markup_typed_in_any_field_stays_text(tmp_path):
    marked = {key: f"{key} </title></style>{MARKUP}" for key in ("title", "author", "name", "ally", "ask", "choice")}
    data = theme(
        {
            "name": marked["name"],
            "ally": marked["ally"].replace("7 * 7", "7").removesuffix("<!--"),
            "image": "face.jpg",
        },
        title=marked["title"],
        author=marked["author"],
        questionnaire=[{"ask": "Who <script>is</script> it?", "choices": [marked["choice"], "No"]}],
        look={"cover": "face.jpg"},
    )
    editions = editions_of(build(tmp_path, *PIECES, data=data, files={"face.jpg": image("JPEG", (900, 900))}))
    assert (
        editions.lacking(*(marked[key] for key in ("title", "author", "name", "choice")), "Who <script>is</script> it?")
        == []
    )
    tags = [tag for page in (editions.page, *editions.book) for tag, _ in page.elements]
    assert (tags.count("script"), tags.count("style"), tags.count("b")) == (1, 1, 0)


def test_replacing_a_chapter_loses_neither_the_cast_nor_the_questions(tmp_path):
    sections = [{"title": f"My {name}", "text": "Mine.", "replaces": name} for name in ("characters", "questionnaire")]
    data = theme(sections=sections, questionnaire=[{"ask": "Who carries it?", "choices": ["A heron", "A miller"]}])
    editions = editions_of(build(tmp_path, *PIECES, data=data))
    assert editions.lacking("My characters", "Walker 13x1", "Who carries it?", "A heron", "never in our story") == []


def test_a_bare_layout_with_its_credit_in_a_footer_keeps_the_credit_and_gains_a_title(tmp_path):
    layout = f'<document><pages style="book"><footer>{CREDIT}</footer><p>All there is.</p></pages></document>'
    editions = editions_of(build(tmp_path, *PIECES, files={"templates/rulebook.xml.j2": layout}))
    assert editions.lacking("The Long Ford", "All there is.", "Walker 1x0", "W.H. Arthur", "CC BY 4.0") == []


def test_a_build_of_pdfs_imports_none_of_this(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "gbts_print", "build", "sol-survivor", "--piece", "mat"]
    imports = subprocess.run([*command, "--out", tmp_path], check=True, capture_output=True, text=True).stderr
    assert "gbts_print.kit.build" in imports and "reflow" not in imports


@pytest.mark.parametrize("language", bundled_languages())
def test_each_language_links_its_directions_to_what_stands_for_the_sheets(tmp_path, language):
    stats, backgrounds = (
        [{"name": "Grit", "core": True}],
        [{"name": "Miller", "modifiers": {"Grit": 1}}, {"name": "Carter"}],
    )
    data = theme(language=language, stats=stats, backgrounds=backgrounds, keyword_picks={"own": 0, "other": 0})
    editions = editions_of(build(tmp_path, *PIECES, data=data))
    body = Page("<body>" + editions.html.decode().partition("<main>")[2])
    sheets = {link for link in body.values("href") if link.startswith("#backgrounds.heading")}
    assert {"#sheet.reference", "#sheet.mat", "#rulings"} <= set(body.values("href"))
    assert len(sheets) == 2  # the backgrounds pages and the character sheet
    in_chapters = {"#" + link.partition("#")[2] for page in editions.book[3:] for link in page.values("href")}
    assert {"#characters", "#rulings", *sheets} <= in_chapters


def test_a_designers_own_mat_and_dagger_are_no_links_but_a_reworded_rules_are(tmp_path):
    files = {"text/en.yaml": "turn:\n  advice: Peer at the card reference.†"}
    data = theme(premise="Wipe your feet on the mat.†")
    editions = editions_of(build(tmp_path, *PIECES, data=data, files=files))
    assert "Wipe your feet on the mat.†" in editions.html.decode()
    advice = Page(editions.html.decode().partition("Peer at the")[2].partition("</p>")[0])
    assert advice.values("href") == ["#sheet.reference", "#rulings"]
    assert re.search(r"Peer at the card reference \(§\d+\)\.† ", editions.words["text"])


def test_a_designers_own_book_reads_in_their_order_with_one_title_and_no_dangling_link(tmp_path):
    art = {side: {"file": "art.jpg", "finished": True, "alt": f"The {side} art"} for side in ("cover", "back")}
    data = theme(
        look={"style": "bare", "art": art},
        dedication="For Ada.",
        licence="Ours alone.",
        chapters=["night", "setup", "turn"],
        sections=[{"id": "night", "title": "The Night Before", "text": "Dark.[^1]\n\n[^1]: Very."}],
    )
    files = {"art.jpg": image("JPEG", (874, 1240))}
    editions = editions_of(build(tmp_path, *PIECES, data=data, files=files, watermark="Review copy"))
    for name, words in editions.words.items():
        places = [words.index(phrase) for phrase in ("For Ada.", "Dark.", "Very.", "Ours alone.", "Walker 1x0")]
        assert places == sorted(places), name
        assert words.count("Review copy") > 5
    assert editions.holding("†", "Rulings") == []
    assert editions.words["text"].count("Who do you meet?") == 2  # in the contents, and at its head
    assert editions.words["text"].startswith("The Long Ford (Picture: The cover art)")
    assert {"Cover: The cover art", "The back art"} <= set(editions.page.values("aria-label"))
    assert [tag for tag, _ in editions.page.elements].count("h1") == 1
    assert b'finished">' in editions.html
    for pages in ([editions.page], editions.book):
        ids = {"", *(name for page in pages for name in page.values("id"))}
        inward = (link for page in pages for link in page.values("href") if not link.startswith(("http", "data")))
        assert {link.partition("#")[2] for link in inward} <= ids


@pytest.mark.parametrize(
    ("language", "typed", "quoted", "capitals"),
    [("de", "groß", "„groß“", "GROS"), ("tr", "gizli", "“gizli”", "İ"), ("el", "μάιος", "“μάιος”", "ΑΪ")],
)
def test_quotes_and_capitals_follow_the_language(tmp_path, language, typed, quoted, capitals):
    editions = editions_of(build(tmp_path, *PIECES, data=theme(language=language, subtitle=f'"{typed}"')))
    assert len(editions.holding(quoted)) == 3
    assert f'<html lang="{language}">'.encode() in editions.html
    fonts = [TTFont(io.BytesIO(data)) for name, data in editions.entries.items() if name.endswith(".woff")]
    assert set(capitals) <= {chr(code) for font in fonts for code in font.getBestCmap()}
