from io import BytesIO

import docx
import yaml
from playwright.sync_api import expect

from tests.studio.tabs import drop, field, go, page, paste, picture, press, printed, saved, until, violations


def read(theme):
    return yaml.safe_load(theme.read_bytes())


def test_a_game_is_started_by_keyboard_and_is_then_among_the_recent_ones(new_tab, studio, axe):
    tab = new_tab(studio.address)
    tab.get_by_role("button", name="The starter").press("Enter")
    expect(field(tab, "Title")).to_be_focused()
    assert violations(tab, axe) == []
    tab.keyboard.type("Salt: the <b>Road\n")
    expect(printed(tab, "Salt: the")).to_be_attached()
    assert read(studio.folder / "salt-the-b-road" / "theme.yaml")["title"] == "Salt: the <b>Road"
    expect(tab.locator(".game-title")).to_have_text("Salt: the <b>Road")
    tab.get_by_role("link", name="All games").click()
    expect(tab.get_by_role("link", name="Salt: the <b>Road")).to_be_visible()
    assert violations(tab, axe) == []


def test_a_copy_of_a_game_with_a_lettered_cover_shows_its_new_title(new_tab, studio):
    tab = new_tab(studio.address)
    press(tab, "Up to the Heather")
    field(tab, "Title").fill("Bees")
    press(tab, "Start writing")
    expect(page(tab, 1).locator(".lines")).to_contain_text("Bees")
    art = read(studio.folder / "bees" / "theme.yaml")["look"]["art"]
    assert "cover" not in art
    assert "back" in art


def test_reworded_text_is_reached_from_its_page_and_edited(write, theme, axe):
    reworded = theme.parent / "text" / "en.yaml"
    reworded.parent.mkdir()
    reworded.write_text("premise:\n  how: Walk and talk.\n")
    tab = write()
    field(tab, "Premise").click()
    until(lambda: printed(tab, "Walk and talk.").click() or tab.locator("h1").inner_text() == "YAML")
    expect(field(tab, "text/en.yaml")).to_be_focused()
    tab.keyboard.press("End")
    tab.keyboard.type(" Then rest.")
    expect(printed(tab, "Walk and talk. Then rest.")).to_be_attached()
    assert reworded.read_text() == "premise:\n  how: Walk and talk. Then rest.\n"
    assert violations(tab, axe) == []
    press(tab, "theme.yaml")
    expect(field(tab, "theme.yaml")).to_contain_text("The Long Ford")


def test_typing_saves_shows_its_page_and_is_undone_without_touching_another_edit(write, theme, edit):
    before, tab = theme.read_text(), write()
    field(tab, "Premise").press("End")
    tab.keyboard.type(" And #1 ferry: mine.")
    expect(printed(tab, "And #1 ferry: mine.")).to_be_in_viewport()
    assert theme.read_text() == before.replace("A river.", '"A river. And #1 ferry: mine."')
    edit("The Long Ford", "The Short Ford")
    expect(field(tab, "Title")).to_have_value("The Short Ford")
    for _ in range(20):  # a slow machine may pause in the typing
        tab.keyboard.press("Control+z")
    expect(field(tab, "Premise")).to_have_value("A river.")
    assert theme.read_text() == before.replace("Long", "Short")
    for _ in range(20):
        tab.keyboard.press("Control+Shift+z")
    saved(theme, "mine.")


def test_words_typed_over_a_change_from_elsewhere_are_offered_and_not_saved(write, theme, edit):
    tab = write()
    edit("A river.", "A flood.")
    expect(field(tab, "Premise")).to_have_value("A flood.")
    # A keystroke that set out before the news arrived.
    field(tab, "Premise").evaluate("(box) => box.box.$emit('typed', { text: 'A river. Wide.', stamp: 0 })")
    expect(field(tab, "Your version")).to_have_value("A river. Wide.")
    assert read(theme)["premise"] == "A flood."
    press(tab, "Use my version")
    expect(field(tab, "Premise")).to_have_value("A river. Wide.")
    assert read(theme)["premise"] == "A river. Wide."


def test_words_that_cannot_be_saved_stay_in_their_box_and_are_said_not_to_be(write, theme):
    before, tab = theme.read_bytes(), write()
    field(tab, "Subtitle").fill("row " * 250_000)
    expect(tab.locator(".alert")).to_contain_text("too long")
    expect(tab.locator(".saved")).to_have_text("Not saved")
    assert theme.read_bytes() == before
    field(tab, "Subtitle").fill("Rowing")
    expect(tab.locator(".saved")).to_have_text("Saved")


def test_two_tabs_follow_each_other(write, theme):
    one, other = write(), write()
    field(one, "Author").fill("Ada")
    field(other, "Subtitle").fill("Rowing")
    expect(field(other, "Author")).to_have_value("Ada")
    expect(field(one, "Subtitle")).to_have_value("Rowing")
    press(one, "Undo")
    expect(field(other, "Author")).to_have_value("")
    assert read(theme)["subtitle"] == "Rowing"


def test_a_click_on_a_page_goes_to_its_field_and_a_problem_shows_at_its_field(write):
    tab = write()
    field(tab, "Find in the pages").fill("lantern numbered 3x1")
    printed(tab, "3x1 burning").click()
    expect(field(tab, "Description, row 16")).to_be_focused()
    go(tab, "Journey")
    field(tab, "Start").fill("lots")
    expect(field(tab, "Start")).to_have_attribute("aria-invalid", "true")
    assert "whole number" in tab.locator('[data-mark="counter/start"]').inner_text()
    go(tab, "Story")
    tab.locator(".tray summary").click()
    press(tab, "Show")
    expect(field(tab, "Start")).to_be_focused()


def test_a_file_that_cannot_be_read_is_mended_in_the_studio(write, theme, edit):
    edit("title: ", "\ttitle: ")
    tab = write()
    expect(tab.locator(".words .note.error").first).to_contain_text("tab")
    field(tab, "theme.yaml").press("Control+Home")
    tab.keyboard.press("Delete")
    expect(tab.locator(".page img").first).to_be_visible()
    expect(field(tab, "theme.yaml")).to_be_focused()
    go(tab, "Story")
    expect(field(tab, "Title")).to_have_value("The Long Ford")


def test_the_cast_takes_pasted_rows_an_icon_and_a_picture_and_shows_its_empty_cards(write, theme, axe):
    tab = write("Cast")
    press(tab, "Start an empty cast")
    press(tab, "13 characters: one for each rank")
    expect(tab.locator(".deck")).to_contain_text("13 cards of 13 still empty")
    paste(field(tab, "Name, row 2"), 'Heron\tStands: still\r\nOtter\t"Two\nlines"\r\n')
    expect(tab.locator(".deck .empty")).to_have_count(11)
    press(tab, "Picture, row 2")
    expect(field(tab, "Search the icons")).to_be_focused()
    field(tab, "Search the icons").fill("geese")
    press(tab, "goose")
    saved(theme, "icon: goose")
    assert violations(tab, axe) == []
    drop(field(tab, "Picture, row 2"), "notes.png", b"not a picture")
    expect(tab.locator(".alert")).to_contain_text("notes.png")
    drop(field(tab, "Picture, row 2"), "../Grey Heron.PNG", picture())
    expect(field(tab, "Picture, row 2").locator("img")).to_have_js_property("naturalWidth", 160)
    assert read(theme)["characters"][1:3] == [
        {"rank": "2", "name": "Heron", "description": "Stands: still", "image": "art/Grey-Heron.png"},
        {"rank": "3", "name": "Otter", "description": "Two\nlines\n"},
    ]
    assert [path.name for path in theme.parent.glob("art/*")] == ["Grey-Heron.png"]
    field(tab, "Name, row 2").press("Control+End")
    tab.keyboard.press("ArrowDown")
    expect(field(tab, "Name, row 3")).to_be_focused()
    press(tab, "Remove this character")
    press(tab, "2: empty")
    expect(field(tab, "Name, row 13")).to_be_focused()


def test_a_cast_in_a_spreadsheet_is_shown_and_followed_but_has_no_fields(write, theme):
    rows = "rank,name\n" + "".join(f"{rank},Rower {rank}\n" for rank in ("A", *range(2, 11), "J", "Q", "K"))
    tab = write("Cast")
    field(tab, "Use a spreadsheet").set_input_files({"name": "crew.csv", "mimeType": "", "buffer": rows.encode()})
    expect(tab.get_by_role("cell", name="Rower Q")).to_be_visible()
    (theme.parent / "crew.csv").write_text(rows.replace("Rower Q", "Cox"))
    expect(tab.get_by_role("cell", name="Cox")).to_be_visible()
    assert tab.locator(".grid").count() == 0
    assert read(theme)["characters"] == "crew.csv"


def test_chapters_are_written_dropped_in_and_put_in_order(write, theme, axe):
    tab, word, file = write("Chapters"), docx.Document(), BytesIO()
    field(tab, "Title of a new chapter").fill("The Far Bank")
    tab.keyboard.press("Enter")
    expect(field(tab, "The chapter's text")).to_be_focused()
    tab.keyboard.type("Reeds and ")
    tab.keyboard.press("Control+b")
    tab.keyboard.type("mud")
    expect(printed(tab, "Reeds and mud")).to_be_in_viewport()
    assert (theme.parent / "chapters" / "the-far-bank.md").read_text() == "Reeds and **mud**"
    assert violations(tab, axe) == []
    press(tab, "All chapters")
    tab.locator("li", has_text="The Far Bank").drag_to(tab.locator('[data-mark="chapters/ending:up"]'))
    expect(tab.get_by_label("Move up: The Far Bank")).to_be_focused()
    tab.locator('[data-mark="chapters/safety:shown"]').click()
    expect(field(tab, "Put back: Safety")).to_be_focused()
    word.add_heading("Tides", 1)
    word.add_paragraph("Twice a day.")
    word.save(file)
    drop(tab.locator(".chapters"), "tides.docx", file.getvalue())
    expect(printed(tab, "Twice a day.")).to_be_in_viewport()
    order = read(theme)["chapters"]
    assert order[-6:] == ["the-far-bank", "ending", "characters", "rulings", "tides", "credits"]
    assert "safety" not in order
    field(tab, "Find in the pages").fill("Reeds and")
    printed(tab, "Reeds and mud").click()
    expect(field(tab, "The chapter's text")).to_be_focused()
    field(tab, "Find in the pages").fill("")
    field(tab, "Title").fill("The Near Bank")
    expect(printed(tab, "The Near Bank")).to_be_attached()
    press(tab, "Remove from the game")
    until(lambda: read(theme)["sections"] == [{"file": "chapters/tides.docx"}])
    assert "the-far-bank" not in read(theme)["chapters"]


def test_a_look_is_chosen_by_its_cover_and_then_given_a_colour(write, theme):
    tab = write("Look")
    expect(tab.locator(".covers img").last).to_have_js_property("naturalWidth", 360)
    press(tab, "Sea")
    saved(theme, "look: sea")
    field(tab, "Pick a colour: Accent").fill("#123456")
    expect(field(tab, "Accent")).to_have_value("#123456")
    assert read(theme)["look"] == {"style": "sea", "colours": {"accent": "#123456"}}
    field(tab, "Accent").fill('"#654321"')
    until(lambda: read(theme)["look"]["colours"] == {"accent": "#654321"})
    drop(field(tab, "Cover picture"), "cover.png", picture())
    saved(theme, "cover: art/cover.png")
    go(tab, "Story")
    expect(page(tab, 1)).to_be_in_viewport()
    until(lambda: page(tab, 1).click() or tab.locator("h1").inner_text() == "Look")
    expect(field(tab, "Cover picture")).to_be_focused()


def test_a_rule_moves_the_odds_and_the_advice_can_be_taken(write, theme, edit):
    edit("premise:", "rules: {players: {min: 3, max: 3}, turns: 12}\npremise:")
    tab = write("Rules")
    expect(tab.locator(".headline")).to_contain_text("too easy", timeout=90_000)
    easy = tab.locator(".bar .success").get_attribute("data-share")
    press(tab, "Make this change")
    expect(tab.locator(".headline")).to_contain_text("well tuned", timeout=90_000)
    assert tab.locator(".bar .success").get_attribute("data-share") < easy
    assert read(theme)["rules"]["turns"][3] < 12


def test_a_translation_in_its_own_file_is_edited_there_and_shown(write, theme, edit):
    (theme.parent / "gb.yaml").write_text("title: The Ford  # short\n")
    edit("premise:", "translations: {en-GB: gb.yaml}\npremise:")
    tab = write("Translate")
    press(tab, "en-GB")
    expect(field(tab, "Premise")).to_have_attribute("placeholder", "A river.")
    field(tab, "Title").fill("The Crossing")
    expect(printed(tab, "The Crossing")).to_be_attached()
    assert (theme.parent / "gb.yaml").read_text() == "title: The Crossing  # short\n"
    tab.get_by_role("button", name="Characters").click()
    press(tab, "Add to Characters")
    expect(field(tab, "Name")).to_have_attribute("placeholder", "Walker 1x0")


def test_a_build_and_a_release_give_their_files(write, theme, axe):
    tab = write("Publish")
    for name in ("Rulebook", "Booklet", "Questionnaire", "Reference", "Letter"):
        tab.get_by_role("checkbox", name=name, exact=True).uncheck()
    press(tab, "Build")
    link = tab.get_by_role("link", name="ferry-mat-a4.pdf").evaluate("(link) => link.href")
    (built,) = theme.parent.glob("output/*/*")
    assert tab.request.get(link).body() == built.read_bytes()
    tab.get_by_label("Your itch.io page").fill("my page")
    press(tab, "Release")
    expect(tab.locator(".result").last).to_contain_text("is not a page on itch.io")
    tab.get_by_label("Your itch.io page").fill("https://ann.itch.io/ferry")
    press(tab, "Release")
    expect(tab.get_by_role("progressbar")).to_be_in_viewport()
    expect(tab.get_by_alt_text("cover.png")).to_be_visible(timeout=90_000)
    assert "ann/ferry" in (theme.parent / "output" / "itch" / "CHECKLIST.md").read_text("utf-8")
    assert tab.locator(".files").last.get_by_role("link").count() == len([*theme.parent.glob("output/itch/uploads/*")])
    assert violations(tab, axe) == []


def test_an_unfinished_game_is_refused_a_release_without_talk_of_the_terminal(write, theme):
    theme.write_text(yaml.safe_dump(read(theme) | {"characters": read(theme)["characters"][:3]}))
    tab = write("Publish")
    expect(tab.locator(".tray")).to_contain_text("No character for")
    press(tab, "Release")
    result = tab.locator(".result").last
    expect(result).to_contain_text("Build makes a draft")
    expect(result).to_contain_text("No character for")
    expect(result).not_to_contain_text("--draft")


def test_a_very_large_cast_is_shown_in_parts(write, theme):
    cast = [{"rank": "A", "name": f"Extra {number}"} for number in range(1, 91)]
    theme.write_text(yaml.safe_dump(read(theme) | {"characters": cast}))
    tab = write("Cast")
    expect(tab.locator(".grid-row")).to_have_count(40)
    press(tab, "81 to 90")
    expect(tab.locator(".grid-row")).to_have_count(10)
    expect(field(tab, "Name, row 81")).to_be_focused()
    expect(field(tab, "Name, row 90")).to_have_value("Extra 90")


def test_every_screen_is_accessible_and_fits_half_a_laptop(write, axe):
    tab = write()
    tab.set_viewport_size({"width": 683, "height": 700})
    for part in (
        "Story",
        "Cast",
        "Journey",
        "Chapters",
        "Look",
        "Backgrounds",
        "Translate",
        "Publish",
        "YAML",
        "Rules",
    ):
        go(tab, part)
        assert violations(tab, axe) == [], part
        assert tab.evaluate(
            "[document.body, document.querySelector('.words')].every(e => e.scrollWidth <= e.clientWidth)"
        )
