"""Themes to time, made from the words of the bundled games."""

import json
import random
import shutil
from pathlib import Path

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


def write_theme(folder: Path, *, ranks: int = 13, chapters: int = 0, photos: bool = False, premise: int = 150) -> Path:
    """Words are drawn at random, so that no paragraph can be reused."""
    rng = random.Random(1)

    def sentence(length: int) -> str:
        return " ".join(rng.choices(WORDS, k=length)).capitalize() + "."

    folder.mkdir()
    cast = [
        {"rank": str(rank), "colour": colour, "name": sentence(2)[:-1].title()}
        | {key: sentence(length) for key, length in zip(PROSE, (18, 11, 11), strict=True)}
        for colour in ("red", "black")
        for rank in range(1, ranks + 1)
    ]
    for number, who in enumerate(cast if photos else ()):
        who["image"] = f"{number}.jpg"
        coarse, grain = (
            Image.frombytes("RGB", size, rng.randbytes(3 * size[0] * size[1])) for size in ((9, 6), (900, 600))
        )
        Image.blend(coarse.resize((3000, 2000)), grain.resize((3000, 2000)), 0.15).save(
            folder / who["image"], quality=88
        )
    theme = {"title": "A Timed Journey", "premise": sentence(premise), "characters": cast}
    theme["sections"] = [
        {"title": sentence(3), "text": "\n\n".join(sentence(60) for _ in range(7))} for _ in range(chapters)
    ]
    if ranks != 13:
        theme["deck"] = {"ranks": [str(rank) for rank in range(1, ranks + 1)], "suits": SUITS}
    (folder / "theme.yaml").write_text(yaml.safe_dump(theme, allow_unicode=True, sort_keys=False), "utf-8")
    return folder


def export_words(folder: Path) -> Path:
    """Everything that our rulebook says, and the cast, for Typst to set."""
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
