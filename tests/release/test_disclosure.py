import pytest

from gbts_print.release.checklist import checklist
from gbts_print.release.disclosure import disclose
from gbts_print.theme.locate import locate
from gbts_print.theme.starter import STARTER, start_theme
from gbts_print.wording.catalogue import export


@pytest.fixture
def found_in(edition_of):
    def found(path, layout="rulebook"):
        edition = edition_of(path)
        return disclose([edition], [edition.document(layout)], [])

    return found


def add(path, name, text):
    (path.parent / name).parent.mkdir(exist_ok=True)
    (path.parent / name).write_text(text, "utf-8")


def test_a_designer_s_own_game_holds_only_the_rules_and_the_look(write_theme, found_in):
    found = found_in(write_theme("title: Ferry Lamp\npremise: You carry one flame down the river before it freezes.\n"))
    assert [(part.language, part.words > 1500) for part in found.built_in] == [("en", True)]
    assert found.kept == ()
    assert {"cover", "ornament"} < set(found.art)


@pytest.mark.parametrize("origin", ["", "eighth-sea", "sol-survivor"])
def test_a_copy_is_traced_to_the_one_game_that_it_came_from(tmp_path, found_in, origin):
    start_theme(tmp_path / "mine", locate(origin) if origin else STARTER)
    (kept,) = found_in(tmp_path / "mine" / "theme.yaml").kept
    assert (kept.origin, kept.words > 400, len(kept.names) >= 26) == (origin, True, True)


def test_one_kept_sentence_is_found_at_its_line(write_theme, edition_of, found_in):
    sentence = next(line.strip() for line in STARTER.read_text("utf-8").split("premise: |\n")[1].splitlines())
    path = write_theme(f"title: Ferry Lamp\npremise: |\n  Mine. {sentence} Mine again.\n")
    (kept,) = found_in(path).kept
    assert (kept.words, kept.names) == (len(sentence.split()), ())
    text = checklist(edition_of(path), [], found_in(path), None).decode()
    assert f"**Text from the starter**: about {kept.words} words" in text
    assert "`theme.yaml`: line 3." in text


def test_exported_text_counts_until_it_is_reworded(write_theme, found_in):
    path = write_theme()
    (before,) = found_in(path).built_in
    add(path, "text/en.yaml", export("en").decode())
    (exported,) = found_in(path).built_in
    assert exported.words > 0.6 * before.words
    add(path, "text/en.yaml", "safety:\n  text: Look after each other, and stop whenever somebody asks.\n")
    assert found_in(path).built_in[0].words < before.words - 150


def test_what_has_been_replaced_is_not_listed(write_theme, edition_of, found_in):
    path = write_theme("title: Ferry Lamp\nlook: {cover: art.svg}\n")
    add(path, "art.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>')
    assert "cover" not in found_in(path).art
    add(path, "templates/mat.xml.j2", "<document><page>Guided by the Sun, W.H. Arthur, CC BY 4.0</page></document>")
    text = checklist(edition_of(path), [], found_in(path, "mat"), None).decode()
    assert "None of the text or art that comes with gbts-print" in text
