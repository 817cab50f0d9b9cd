"""Themes to time, made from the words of the bundled games."""

import json
import random
import shutil
from functools import partial
from io import BytesIO
from pathlib import Path

import docx
import yaml
from PIL import Image

from gbts_print.document.nodes import Paragraph, walk, words_of
from gbts_print.folders import THEMES
from gbts_print.kit.choices import Choices
from gbts_print.kit.edition import editions
from gbts_print.problems import Problems
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme

SAMPLE = yaml.load((THEMES / "sol-survivor/theme.yaml").read_bytes(), yaml.BaseLoader)
PROSE = ("description", "ally", "adversary")
WORDS = [word for who in SAMPLE["characters"] for key in PROSE for word in who[key].split() if word.isalpha()]
SUITS = [{"name": name} for name in ("hearts", "diamonds", "spades", "clubs")]


def _sentence(rng: random.Random, length: int) -> str:
    """Words are drawn at random, so that no paragraph can be reused."""
    return " ".join(rng.choices(WORDS, k=length)).capitalize() + "."


def _photo(rng: random.Random) -> bytes:
    """Six megapixels, with enough grain to weigh what a camera's JPEG does."""
    coarse, grain = (Image.frombytes("RGB", (w, h), rng.randbytes(3 * w * h)) for w, h in ((9, 6), (900, 600)))
    file = BytesIO()
    Image.blend(coarse.resize((3000, 2000)), grain.resize((3000, 2000)), 0.15).save(file, "JPEG", quality=88)
    return file.getvalue()


def write_theme(folder: Path, *, ranks: int = 13, chapters: int = 0, photos: bool = False, premise: int = 150) -> Path:
    rng = random.Random(1)
    sentence = partial(_sentence, rng)
    folder.mkdir()
    cast = [
        {"rank": str(rank), "colour": colour, "name": sentence(2)[:-1].title()}
        | {key: sentence(length) for key, length in zip(PROSE, (18, 11, 11), strict=True)}
        for colour in ("red", "black")
        for rank in range(1, ranks + 1)
    ]
    for number, who in enumerate(cast if photos else ()):
        who["image"] = f"{number}.jpg"
        (folder / who["image"]).write_bytes(_photo(rng))
    theme = {"title": "A Timed Journey", "premise": sentence(premise), "characters": cast}
    theme["sections"] = [
        {"title": sentence(3), "text": "\n\n".join(sentence(60) for _ in range(7))} for _ in range(chapters)
    ]
    if ranks != 13:
        theme["deck"] = {"ranks": [str(rank) for rank in range(1, ranks + 1)], "suits": SUITS}
    (folder / "theme.yaml").write_text(yaml.safe_dump(theme, allow_unicode=True, sort_keys=False), "utf-8")
    return folder


def write_manuscript(folder: Path) -> Path:
    """Adds 30 chapters, each with a photograph, in one Word file."""
    rng, manuscript = random.Random(2), docx.Document()
    for _ in range(30):
        manuscript.add_heading(_sentence(rng, 3)[:-1], 1)
        for paragraph in range(12):
            manuscript.add_paragraph(_sentence(rng, 70))
            if paragraph == 3:
                manuscript.add_picture(BytesIO(_photo(rng)), docx.shared.Mm(110))
    manuscript.save(folder / "game.docx")
    theme = yaml.safe_load((folder / "theme.yaml").read_bytes()) | {"sections": [{"file": "game.docx"}]}
    (folder / "theme.yaml").write_text(yaml.safe_dump(theme, allow_unicode=True, sort_keys=False), "utf-8")
    return folder


def export_words(folder: Path) -> Path:
    """All that our rulebook says, and the cast, for Typst to set."""
    problems, files = Problems(), ThemeFiles(folder)
    edition = next(editions(load_theme(folder / "theme.yaml", problems), files, Choices(), problems))
    blocks = walk(section.box for section in edition.document("rulebook").sections if section.kind != "spare")
    cast = yaml.safe_load((folder / "theme.yaml").read_bytes())["characters"]
    say = edition.composer.wording.text
    words = {
        "title": edition.theme.title,
        "credit": say("credit.short"),
        "rulebook": [(block.level, words_of(block)) for block in blocks if isinstance(block, Paragraph)],
        "questions": [say(f"questionnaire.{key}") for key in ("name", "weakness", "world", "mission")],
        "cast": [{"image": None, **who} for who in cast],
    }
    shutil.copy(Path(__file__).with_name("baseline.typ"), folder)
    (folder / "words.json").write_text(json.dumps(words), "utf-8")
    return folder / "words.json"
