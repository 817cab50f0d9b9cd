import os
import re
import shlex
import subprocess
import sys
import threading
from html.parser import HTMLParser
from io import BytesIO
from zipfile import ZipFile

import pytest
from click.testing import CliRunner
from PIL import Image

from gbts_print.cli import commands
from gbts_print.problems import Problems
from gbts_print.release import uploads
from gbts_print.release.assemble import make_release
from gbts_print.release.choices import PACKS, ReleaseChoices

SLUG, PROJECT = "Darwin-s-ferry", "darwin-s-ferry"


def pack(release, label):
    return ZipFile(BytesIO(release.files[f"itch/uploads/{PROJECT}-{label}.zip"]))


def run(*arguments):
    return CliRunner().invoke(commands, ["release", *map(str, arguments)], catch_exceptions=False)


def test_a_buyer_can_tell_the_uploads_apart_and_each_pack_explains_every_file(release):
    labels = ["print-a4", "print-us-letter", "low-ink", "accessible", "virtual-table", "demo"]
    assert [upload.name for upload in release.uploads] == [
        f"{PROJECT}-rulebook.pdf",
        *(f"{PROJECT}-{x}.zip" for x in labels),
    ]
    for label in labels:
        zipped = pack(release, label)
        note = zipped.read("README.txt").decode()
        assert set(zipped.namelist()) - set(note.splitlines()) == {"README.txt"}
        assert "W.H. Arthur" in " ".join(note.split())
        assert "https://creativecommons.org/licenses/by/3.0" in note
    pieces = ("booklet", "questionnaire", "reference", "mat", "cards", "cards-with-backs", "pamphlet")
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
    sheet, back = (Image.open(zipped.open(f"{SLUG}-{name}.jpg")) for name in ("deck-1", "back"))
    assert (count, sheet.mode) == (52, "RGB")
    assert columns <= 10 and rows <= 7 and max(sheet.size) <= 4096
    assert sheet.width % columns == sheet.height % rows == 0
    slots = list(sheet.resize((columns, rows), Image.Resampling.BOX).get_flattened_data())
    assert [min(slot) < 254 for slot in slots] == [at < 52 or at == len(slots) - 1 for at in range(len(slots))]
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
        "a deck of playing cards", "The low-ink pack", "W.H. Arthur",
    ):  # fmt: skip
        assert phrase in "".join(words)


def test_the_checklist_pushes_each_upload_to_a_channel_that_is_no_platform(release):
    text = release.files["itch/CHECKLIST.md"].decode()
    pushes = [shlex.split(line) for line in re.search(r"```sh\n(.*?)\n```", text, re.DOTALL)[1].splitlines()]
    assert [push[2] for push in pushes] == [f"uploads/{upload.name}" for upload in release.uploads]
    assert {tuple(push[4:]) for push in pushes} == {("--userversion", "1.10 it's $(late); `ok`")}
    assert not any(re.search("win|mac|osx|linux|android", push[3].split(":")[1]) for push in pushes)
    # butler gives a zip the name of its project and its channel.
    renamed = [push[3].partition("/")[2].replace(":", "-") + ".zip" for push in pushes[1:]]
    assert renamed == [upload.name for upload in release.uploads[1:]]
    assert all(name in release.files["itch/page.html"].decode() for name in renamed)
    assert "`` Tom & Jerry's <b>`Ferry`</b> ``" in text
    assert "**Text & Dialog** and **Graphics**" in text
    assert "`gbts`, `guided-by-the-sun`" in text


def test_a_run_on_every_core_from_another_place_writes_the_same_bytes(release, awkward, tmp_path):
    command = [sys.executable, "-m", "gbts_print", "release", ".", "--out", tmp_path, "--print-shop", "--demo"]
    done = subprocess.run(command, cwd=awkward.parent, env={**os.environ, "TZ": "Asia/Tokyo"}, capture_output=True)
    assert (done.returncode, b"\r[" in done.stderr) == (0, False)
    assert [name for name, data in release.files.items() if (tmp_path / name).read_bytes() != data] == []


def test_a_process_that_starts_afresh_makes_the_same_files_and_meets_the_same_problems(write_theme):
    path = write_theme(cast=write_theme.cast.replace("Walker A red", f"Walker A red, ally: {'Talks on and on. ' * 60}"))
    choices, results = ReleaseChoices(without=("accessible", "print-us-letter")), []
    done = threading.Event()
    threading.Thread(target=done.wait).start()  # with a second thread there is no fork, as on Windows
    try:
        for cores in (1, 2):
            problems = Problems()
            results.append((make_release(path, choices, problems, cores=cores).files, list(problems)))
    finally:
        done.set()
    assert results[0] == results[1]
    assert any("no low-ink cards" in problem.message for problem in results[1][1])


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
    with ZipFile(tmp_path / "itch/uploads/lamp-print-a4.zip") as zipped:
        assert "ferry-mat-a4.pdf" in zipped.namelist()
        assert not any("cards" in name for name in zipped.namelist())
    assert "cards to cut out" not in (tmp_path / "itch/page.html").read_text("utf-8")
    assert "wet-jetty/lamp:rulebook" in (tmp_path / "itch/CHECKLIST.md").read_text("utf-8")


@pytest.mark.parametrize(("room", "channels"), [(2, ["translation-1", "translation-fr-ca"]), (1, ["translations"])])
def test_translations_share_an_upload_only_past_the_limit(write_theme, monkeypatch, room, channels):
    path = write_theme("title: Ferry Lamp\nlook: {style: bare}\ntranslations: {mac: mac.yaml, fr-CA: fr.yaml}\n")
    for name in ("mac", "fr"):
        (path.parent / f"{name}.yaml").write_text(f"title: Lampe {name}\n")
    monkeypatch.setattr(uploads, "MOST_UPLOADS", 1 + room)
    made = make_release(path, ReleaseChoices(without=PACKS[:-1]), Problems())
    assert [upload.channel for upload in made.uploads] == ["rulebook", *channels]
    names = " ".join(name for upload in made.uploads[1:] for name in ZipFile(BytesIO(upload.data)).namelist())
    assert "rulebook-a5-mac.pdf" in names and "rulebook-a5-fr-CA.pdf" in names
    assert not re.search("low-ink|large-print|epub", names)


def test_a_pack_that_is_left_out_is_nowhere_and_the_rest_are_named_after_the_page(write_theme, tmp_path):
    without = [
        word for pack in ("low-ink", "accessible", "print-us-letter", "virtual-table") for word in ("--without", pack)
    ]
    result = run(write_theme(), "--out", tmp_path, "--page", "me/lamp", *without)
    assert result.exit_code == 0, result.stderr
    assert sorted(file.name for file in tmp_path.glob("itch/uploads/*")) == ["lamp-print-a4.zip", "lamp-rulebook.pdf"]
    words = "".join((tmp_path / "itch" / name).read_text("utf-8") for name in ("page.html", "CHECKLIST.md"))
    assert not re.search("low-ink|accessible pack|US Letter|Tabletop Simulator|demo", words)


def test_the_demo_is_the_pamphlet_and_is_to_be_free(release):
    assert pack(release, "demo").namelist() == ["README.txt", f"{SLUG}-pamphlet-a4.pdf", f"{SLUG}-pamphlet-letter.pdf"]
    assert f"`{PROJECT}-demo.zip`: mark this one as a demo" in release.files["itch/CHECKLIST.md"].decode()


def test_the_virtual_table_s_note_gives_the_menu_and_says_to_use_the_cloud(release):
    note = " ".join(pack(release, "virtual-table").read("README.txt").decode().split())
    assert "Objects, Components, Custom, Deck." in note and "choose Cloud" in note


def test_a_very_long_folder_name_gives_no_traceback(write_theme, tmp_path):
    without = [word for pack in PACKS[1:] for word in ("--without", pack)]
    path = write_theme(folder="x" * 245)
    assert run(path, "--out", tmp_path / ("y" * 245), *without).exit_code == 0
    refused = run(path, "--out", tmp_path / ("y" * 300), *without)
    assert (refused.exit_code, "choose a shorter folder" in refused.stderr) == (1, True)
