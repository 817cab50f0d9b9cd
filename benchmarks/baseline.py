"""Typst's side of the benchmark: baseline.py WORDS.json OUT FONTS PAPER:EDITION..."""

import sys
from pathlib import Path

import typst

words, out, font_folder, *variants = sys.argv[1:]
fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[font_folder])
compiler = typst.Compiler(str(Path(words).with_name("baseline.typ")), font_paths=fonts)
Path(out).mkdir(exist_ok=True)
for variant in variants:
    paper, edition = variant.split(":")
    for piece in ("rulebook", "questionnaire", "reference", "mat", "cards"):
        inputs = {"words": Path(words).name, "piece": piece, "paper": paper, "edition": edition}
        compiler.compile(output=str(Path(out, f"{piece}-{paper}-{edition}.pdf")), sys_inputs=inputs)
