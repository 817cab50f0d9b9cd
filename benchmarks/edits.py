"""One word changed in a game that is open in the studio, beside the same change in a Typst that is kept running."""

import json
import time
from pathlib import Path
from statistics import median

import typst
from inputs import export_words

from gbts_print.assets.cache import AssetCache
from gbts_print.folders import FONTS
from gbts_print.kit.cache import BuildCache
from gbts_print.studio.pane.proof import Selection
from gbts_print.studio.pane.proofs import Proofs, collect_seldom

PIECES = ("rulebook", "cards")
PAGE_PIXELS = 900


def edit_times(folder: Path, piece: str, rounds: int) -> tuple[float, float, float]:
    """Median milliseconds: until our piece is laid out, until one page of it is drawn, and until Typst has its PDF."""
    theme_file, words = folder / "theme.yaml", export_words(folder)
    collect_seldom()
    proofs = Proofs(theme_file, False, AssetCache(), BuildCache())
    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[str(FONTS / "alegreya")])
    compiler = typst.Compiler(str(folder / "baseline.typ"), font_paths=fonts)
    inputs = {"words": words.name, "piece": piece, "paper": "a4", "edition": "colour"}
    cast = json.loads(words.read_bytes())["cast"]
    phrase, runs = " ".join(cast[len(cast) // 2]["description"].split()[:3]), []
    for revision in range(rounds + 1):
        for file in (theme_file, words):
            file.write_text(file.read_text("utf-8").replace(phrase, f"{phrase} too"), "utf-8")
        start = time.perf_counter()
        proof = proofs.outcome(Selection(piece), revision).proof
        laid_out = time.perf_counter()
        proof.picture(len(proof.sheets) // 2, PAGE_PIXELS)
        drawn = time.perf_counter()
        compiler.compile(sys_inputs=inputs)
        runs.append((laid_out - start, drawn - start, time.perf_counter() - drawn))
    return tuple(1000 * median(seconds) for seconds in zip(*runs[1:], strict=True))
