import copy
import os
import re
import shlex
import subprocess
import sys
from html.parser import HTMLParser
from io import BytesIO
from zipfile import ZipFile

import pytest
from click.testing import CliRunner
from msgspec import structs
from PIL import Image

from gbts_print.cli import commands
from gbts_print.kit.build import KitFile
from gbts_print.release.edition_files import EditionFiles
from gbts_print.release.packs import uploads

SLUG = "Darwin-s-ferry"


def pack(release, label):
    return ZipFile(BytesIO(release.files[f"itch/uploads/{SLUG}-{label}.zip"]))


def run(*arguments):
    return CliRunner().invoke(commands, ["release", *map(str, arguments)], catch_exceptions=False)


def test_a_buyer_can_tell_the_uploads_apart_and_each_pack_explains_every_file(release):
    labels = ["print-a4", "print-us-letter", "low-ink", "accessible", "virtual-table"]
    assert [upload.name for upload in release.uploads] == [f"{SLUG}-rulebook.pdf", *(f"{SLUG}-{x}.zip" for x in labels)]
    for label in labels:
        zipped = pack(release, label)
        note = zipped.read("README.txt").decode()
        assert set(zipped.namelist()) - set(note.splitlines()) == {"README.txt"}
        assert "W.H. Arthur" in " ".join(note.split())
    pieces = ("booklet", "questionnaire", "reference", "mat", "cards", "cards-with-backs")
    assert {f"{SLUG}-{piece}-letter.pdf" for piece in pieces} < set(pack(release, "print-us-letter").namelist())
    accessible = {f"{SLUG}.html", f"{SLUG}.epub", f"{SLUG}.txt", f"a4/{SLUG}-rulebook-a4-large-print.pdf"}
    assert accessible < set(pack(release, "accessible").namelist())


def test_the_pictures_have_the_shop_s_sizes(release):
    pictures = {name: Image.open(BytesIO(data)) for name, data in release.files.items() if name.endswith(".png")}
    sizes = {"itch/cover.png": (630, 500)} | {f"itch/screenshot-{n}.png": (1600, 1200) for n in range(1, 6)}
    assert {name: picture.size for name, picture in pictures.items()} == sizes
    assert len({picture.tobytes() for picture in pictures.values()}) == 6


def test_a_deck_sheet_is_as_its_note_says_with_the_back_in_its_last_slot(release):
    zipped = pack(release, "virtual-table")
    figures = re.search(r"The deck\. Width (\d+), height (\d+), number (\d+)", zipped.read("README.txt").decode())
    columns, rows, count = map(int, figures.groups())
    sheet, back = (Image.open(zipped.open(f"{SLUG}-{name}.png")) for name in ("deck-1", "back"))
    assert (count, sheet.mode) == (52, "RGB")
    assert columns <= 10 and rows <= 7 and max(sheet.size) <= 4096
    assert sheet.width % columns == sheet.height % rows == 0
    slots = list(sheet.resize((columns, rows), Image.Resampling.BOX).get_flattened_data())
    assert [slot != (255, 255, 255) for slot in slots] == [at < 52 or at == len(slots) - 1 for at in range(len(slots))]
    assert slots[-1] == pytest.approx(back.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0)), abs=4)


def test_the_description_keeps_every_word_as_text_in_the_html_that_the_shop_takes(release):
    tags, links, words = set(), [], []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: (tags.add(tag), links.extend(attributes))
    parser.handle_data = words.append
    parser.feed(release.files["itch/page.html"].decode("utf-8-sig"))
    assert tags <= {"h2", "p", "strong", "em", "ul", "ol", "li", "a", "br"}
    assert ("href", "https://example.org/?a=1&b=2") in links
    for phrase in (
        "<b>`Ferry`</b>", "A cold river, <script>alert(1)</script> and a map.", "Weir | Thin", "3 to 6", "hours",
        "52 playing cards", "The low-ink pack", "W.H. Arthur",
    ):  # fmt: skip
        assert phrase in "".join(words)


def test_the_checklist_pushes_each_upload_to_a_channel_that_is_no_platform(release):
    text = release.files["itch/CHECKLIST.md"].decode()
    pushes = [shlex.split(line) for line in re.search(r"```sh\n(.*?)\n```", text, re.DOTALL)[1].splitlines()]
    assert [push[2] for push in pushes] == [f"uploads/{upload.name}" for upload in release.uploads]
    assert {tuple(push[4:]) for push in pushes} == {("--userversion", "1.10 it's $(late); `ok`")}
    assert not any(re.search("win|mac|osx|linux|android", push[3].split(":")[1].replace("-", "")) for push in pushes)
    assert "`` Tom & Jerry's <b>`Ferry`</b> ``" in text
    assert "**Text & Dialog** and **Graphics**" in text
    assert "`gbts`, `guided-by-the-sun`" in text


def test_another_run_from_another_place_writes_the_same_bytes(release, awkward, tmp_path):
    command = [sys.executable, "-m", "gbts_print", "release", ".", "--out", tmp_path, "--print-shop"]
    done = subprocess.run(command, cwd=awkward.parent, env={**os.environ, "TZ": "Asia/Tokyo"}, capture_output=True)
    assert (done.returncode, b"\r[" in done.stderr) == (0, False)
    assert [name for name, data in release.files.items() if (tmp_path / name).read_bytes() != data] == []


def test_a_draft_is_refused_and_changes_no_file(write_theme, tmp_path):
    unfinished = write_theme(cast=write_theme.cast.partition("\n")[2])
    for result in (run(unfinished, "--out", tmp_path), run(write_theme(), "--draft", "--out", tmp_path)):
        assert (result.exit_code, "a draft cannot be released" in result.stderr) == (1, True)
    assert not list(tmp_path.iterdir())


def test_a_mistake_in_the_cards_layout_is_an_error_and_changes_no_file(write_theme, tmp_path):
    path = write_theme()
    (path.parent / "templates").mkdir()
    (path.parent / "templates" / "cards.xml.j2").write_text("<document><page>{{ gmae }}</page></document>")
    result = run(path, "--out", tmp_path)
    assert (result.exit_code, "cards.xml.j2:1: error" in result.stderr) == (1, True)
    assert not list(tmp_path.iterdir())


def test_a_cast_too_long_for_cards_loses_only_the_cards(write_theme, tmp_path):
    path = write_theme(cast=write_theme.cast.replace("Walker A red", f"Walker A red, ally: {'Talks on and on. ' * 60}"))
    result = run(path, "--out", tmp_path, "--card-images", "game-crafter", "--page", "https://Wet-Jetty.itch.io/lamp")
    assert result.exit_code == 0, result.stderr
    assert "theme.yaml:3:" in result.stderr
    assert "no colour cards and no virtual-table pack" in result.stderr
    assert [folder.name for folder in tmp_path.iterdir()] == ["itch"]
    assert len(list(tmp_path.glob("itch/uploads/*"))) == len(list(tmp_path.glob("itch/screenshot-*"))) == 5
    with ZipFile(tmp_path / "itch/uploads/ferry-print-a4.zip") as zipped:
        assert "ferry-mat-a4.pdf" in zipped.namelist()
        assert not any("cards" in name for name in zipped.namelist())
    assert "cards to cut out" not in (tmp_path / "itch/page.html").read_text("utf-8")
    assert "wet-jetty/lamp:rulebook" in (tmp_path / "itch/CHECKLIST.md").read_text("utf-8")


@pytest.mark.parametrize("count", [1, 5, 6, 30])
def test_there_are_never_more_than_ten_uploads_and_no_translation_is_lost(write_theme, edition_of, count):
    own = edition_of(write_theme())

    def stock(tag):
        edition = copy.copy(own)
        edition.theme = structs.replace(own.theme, language=tag)
        return EditionFiles(edition, [KitFile(f"a4/ferry-rulebook-{tag}.pdf", b"%PDF", "rulebook", 8, "")], None)

    tags = ["mac", *(f"fr-{number:03}" for number in range(1, count))]
    made = uploads(
        dict.fromkeys(("colour", "low-ink", "large-print"), stock("en")), [{"colour": stock(t)} for t in tags]
    )
    names = " ".join(name for upload in made[5:] for name in ZipFile(BytesIO(upload.data)).namelist())
    assert len(made) == len({upload.channel for upload in made}) == (5 + count if count <= 5 else 6)
    assert all(f"rulebook-{tag}.pdf" in names for tag in tags)
    assert not any("mac" in upload.channel for upload in made)
