"""Remakes the pictures in the README and the gallery from the bundled games: python docs/make_pictures.py"""

from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image

from gbts_print.assets.cache import AssetCache
from gbts_print.folders import TEMPLATES, THEMES
from gbts_print.kit.build import build_kit
from gbts_print.kit.cache import BuildCache
from gbts_print.kit.choices import Choices
from gbts_print.problems import Problems
from gbts_print.studio.pane.finding import headings
from gbts_print.studio.pane.proof import Selection
from gbts_print.studio.pane.proofs import Proofs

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


def first_pages(folder: Path) -> dict[str, int]:
    """Of the rulebook's chapters, by their ids."""
    proof = Proofs(folder / "theme.yaml", False, AssetCache(), BuildCache()).outcome(Selection(), 0).proof
    return {chapter: int(position) for chapter, position in headings(proof.sheets).items()}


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
    folders = GAMES | {"plain": TEMPLATES / "starter"}
    kits = {name: kit(folder) for name, folder in folders.items()}
    for name, pieces in kits.items():
        book, starts = pieces["rulebook"], first_pages(folders[name])
        top = [book[0], book[starts["premise"]], book[starts["example"]], book[starts["characters"] + 1]]
        save(name, top, [pieces["reference"][0], pieces["mat"][0], pieces["cards"][1]])
        if name == "sol-survivor":
            save("kit", [*top[:3], pieces["mat"][0]])
    save("covers", [pieces["rulebook"][0] for pieces in kits.values()])
    variants = {"editions": ("low-ink",)}, {"editions": ("large-print",)}, {"languages": ("zh-Hans",)}
    books = [kit(GAMES["sol-survivor"], **choices)["rulebook"] for choices in variants]
    save("editions", [page for book in books for page in (book[0], book[2])])


if __name__ == "__main__":
    main()
