"""Remakes the pictures in the README and the gallery from the bundled games: python docs/make_pictures.py"""

from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image

from gbts_print.folders import TEMPLATES, THEMES
from gbts_print.kit.build import build_kit
from gbts_print.kit.choices import Choices
from gbts_print.problems import Problems

PICTURES = Path(__file__).with_name("pictures")
GAMES = {
    name: THEMES / name for name in ("sol-survivor", "clean-water", "loose-ends", "eighth-sea", "up-to-the-heather")
}
WIDTH, GAP, GROUND = 1600, 14, "#d9d5cd"


def kit(folder: Path, **choices: object) -> dict[str, pdfium.PdfDocument]:
    problems = Problems()
    built = build_kit(folder / "theme.yaml", Choices(("all",), ("a4",), **choices), problems)
    if not built:
        raise SystemExit("\n".join(map(str, problems)))
    return {file.piece: pdfium.PdfDocument(file.data) for file in built.files if file.pages}


def page_with(pdf: pdfium.PdfDocument, words: str) -> pdfium.PdfPage:
    return next(page for page in list(pdf)[2:] if words in page.get_textpage().get_text_range())


def save(name: str, *rows: list[pdfium.PdfPage]) -> None:
    """Each row's pages at one height, filling the picture's width."""
    heights = [(WIDTH - GAP * (len(row) + 1)) / sum(p.get_width() / p.get_height() for p in row) for row in rows]
    picture, y = Image.new("RGB", (WIDTH, round(sum(heights)) + GAP * (len(rows) + 1)), GROUND), GAP
    for row, height in zip(rows, heights, strict=True):
        x = GAP
        for page in row:
            drawn = page.render(scale=3 * height / page.get_height()).to_pil().reduce(3)
            picture.paste(drawn, (x, y))
            x += drawn.width + GAP
        y += round(height) + GAP
    picture.save(PICTURES / f"{name}.webp", quality=85)


def main() -> None:
    kits = {name: kit(folder) for name, folder in (GAMES | {"plain": TEMPLATES / "starter"}).items()}
    for name, pieces in kits.items():
        book = pieces["rulebook"]
        top = [book[0], book[2], page_with(book, "same suit"), book[len(book) - 1]]
        save(name, top, [pieces["reference"][0], pieces["mat"][0], pieces["cards"][1]])
    sol = kits["sol-survivor"]
    book = sol["rulebook"]
    save("kit", [book[0], page_with(book, "same suit"), sol["reference"][0], sol["mat"][0]])
    save("covers", [pieces["rulebook"][0] for pieces in kits.values()])
    variants = {"editions": ("low-ink",)}, {"editions": ("large-print",)}, {"languages": ("zh-Hans",)}
    books = [kit(GAMES["sol-survivor"], **choices)["rulebook"] for choices in variants]
    save("editions", [page for book in books for page in (book[0], book[2])])


if __name__ == "__main__":
    main()
