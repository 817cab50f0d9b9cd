import os
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from gbts_print.kit.build import build_kit
from gbts_print.kit.choices import Choices
from gbts_print.problems import Problems
from gbts_print.studio import proofs as module
from gbts_print.studio.proofs import Proofs, Selection

SHEET = Selection("questionnaire", "a4", "colour", "")


def words(proofs, selection=SHEET):
    assert not [message for message in proofs.state(selection).messages if message.severity == "error"]
    pdf = pypdfium2.PdfDocument(proofs.file(selection).data)
    text = pdf[0].get_textpage().get_text_bounded()
    pdf.close()
    return text


def test_it_shows_the_very_file_that_build_makes(theme):
    proofs = Proofs(theme, draft=False)
    state = proofs.state(Selection("mat", "letter", "low-ink", ""))
    (built,) = build_kit(theme, Choices(("mat",), ("letter",), ("low-ink",)), Problems()).files
    assert proofs.file(Selection("mat", "letter", "low-ink", "")).data == built.data
    assert state.sizes == ((792, 612),) * built.pages
    assert "backgrounds" not in state.menu.pieces


def test_a_page_is_drawn_at_the_width_asked_for_up_to_a_limit(theme):
    proofs = Proofs(theme, draft=False)
    proofs.state(SHEET)
    assert Image.open(BytesIO(proofs.page(SHEET, 1, 400))).width in (400, 401)
    assert Image.open(BytesIO(proofs.page(SHEET, 1, 999_999))).height in (3000, 3001)
    assert proofs.page(SHEET, 0, 400) is proofs.page(SHEET, 99, 400) is None


def test_a_save_by_rename_is_seen_even_with_the_same_size_and_time(theme):
    proofs = Proofs(theme, draft=False)
    assert "Ferry Lamp" in words(proofs)
    beside, status = theme.with_suffix(".tmp"), theme.stat()
    beside.write_bytes(theme.read_bytes().replace(b"Ferry Lamp", b"Ferry Lump"))
    os.utime(beside, ns=(status.st_atime_ns, status.st_mtime_ns))
    beside.replace(theme)
    assert "Ferry Lump" in words(proofs)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("text/en.yaml", "questionnaire:\n  name: Brand new words\n"),
        (
            "templates/questionnaire.xml.j2",
            "<document><page><p>Brand new words</p>{{ t('credit.line') }}</page></document>",
        ),
    ],
)
def test_a_new_file_in_a_new_folder_is_seen_and_so_is_its_removal(theme, name, text):
    proofs, file = Proofs(theme, draft=False), theme.parent / name
    assert "Brand new words" not in words(proofs)
    file.parent.mkdir()
    file.write_text(text)
    assert "Brand new words" in words(proofs)
    file.unlink()
    assert "Brand new words" not in words(proofs)


def test_a_misspelt_layout_gets_its_warning(theme):
    proofs = Proofs(theme, draft=False)
    proofs.state(SHEET)
    (theme.parent / "templates").mkdir()
    (theme.parent / "templates" / "matt.xml.j2").write_text("<document/>")
    assert any("mat.xml.j2" in message.text for message in proofs.state(SHEET).messages)


def test_a_missing_picture_is_seen_when_it_arrives_in_another_letter_case(theme, edit):
    edit("premise:", "look: {cover: Cover.png}\npremise:")
    proofs = Proofs(theme, draft=False)
    assert proofs.state(SHEET).built is None
    Image.new("RGB", (900, 900), "teal").save(theme.parent / "cover.png")
    assert proofs.state(SHEET).built


def test_nothing_is_built_again_for_a_file_that_the_theme_does_not_use(theme, monkeypatch):
    os.utime(theme, (1e9, 1e9))
    proofs = Proofs(theme, draft=False)
    first = proofs.state(SHEET)
    monkeypatch.setattr(module, "build_kit", None)
    (theme.parent / "notes.txt").write_text("ideas")
    assert proofs.state(SHEET) == first


def test_a_mistake_keeps_the_last_good_pages(theme, edit):
    proofs = Proofs(theme, draft=False)
    good = proofs.state(SHEET)
    edit("premise:", "premis:")
    broken = proofs.state(SHEET)
    assert (broken.built, broken.sizes) == (good.built, good.sizes)
    assert "theme.yaml:2:1: error" in broken.messages[0].text
    assert 'did you mean "premise"?' in broken.messages[0].text


def test_the_theme_can_vanish_and_come_back(theme):
    proofs, text = Proofs(theme, draft=False), theme.read_text()
    theme.unlink()
    assert "cannot find" in proofs.state(SHEET).messages[0].text
    theme.write_text(text)
    assert "Ferry Lamp" in words(proofs)


def test_a_fault_of_our_own_is_shown_and_survived(theme, edit, monkeypatch):
    proofs = Proofs(theme, draft=False)
    with monkeypatch.context() as patch:
        patch.setattr(module, "build_kit", lambda *_: 1 / 0)
        assert "ZeroDivisionError" in proofs.state(SHEET).messages[0].text
    edit("Ferry Lamp", "Ferry Lantern")
    assert "Ferry Lantern" in words(proofs)


def test_a_draft_may_lack_characters(theme, edit):
    edit("  - {rank: K, colour: black, name: Walker K black}\n", "")
    assert Proofs(theme, draft=False).state(SHEET).built is None
    assert "DRAFT" in words(Proofs(theme, draft=True))
