"""Times gbts-print beside Typst, then each of its other commands, and prints Markdown tables.

pip install ".[bench]" && python benchmarks/run.py [--rounds 5]

It reads each process's own resource use, so it needs Linux or macOS.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from edits import PIECES, edit_times
from inputs import export_words, write_manuscript, write_theme

from gbts_print.folders import FONTS, THEMES
from gbts_print.kit.choices import EDITIONS, PAPER_NAMES

OURS = [sys.executable, "-m", "gbts_print"]
FIVE = [f"--piece={piece}" for piece in ("rulebook", "questionnaire", "reference", "mat", "cards")]
# A child starts with its parent's peak memory, so a bare Python is put in between.
TIMER = """import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], capture_output=True, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(time.perf_counter() - start, used.ru_utime + used.ru_stime, megabytes)"""


class Cost(NamedTuple):
    wall: float
    cpu: float
    memory: float
    written: float

    def __str__(self) -> str:
        return f"{self.wall:.2f} | {self.cpu:.2f} | {self.memory:.0f} | {self.written:.1f}"


def costs(commands: list[list[object]], out: Path, rounds: int) -> list[Cost]:
    """The least of each figure over the rounds, with the commands taking turns."""

    def once(command: list[object]) -> Cost:
        shutil.rmtree(out, ignore_errors=True)
        figures = subprocess.check_output([sys.executable, "-S", "-c", TIMER, *map(str, command)]).split()
        return Cost(*map(float, figures), sum(file.stat().st_size for file in out.rglob("*") if file.is_file()) / 1e6)

    runs = [[once(command) for command in commands] for _ in range(rounds)]
    return [Cost(*map(min, zip(*side, strict=True))) for side in zip(*runs, strict=True)]


def beside_typst(themes: dict[str, Path], out: Path, rounds: int) -> None:
    print(
        "| Work | By | Wall s | CPU s | Memory MB | Files MB | Typst's time over ours |\n|---|---|---|---|---|---|---|"
    )
    jobs = {"One kit": "one", "Six editions": "one", "Ten times the text and cards": "ten", "26 large photos": "photos"}
    for name, theme in jobs.items():
        papers, kinds = (PAPER_NAMES, EDITIONS) if name == "Six editions" else (PAPER_NAMES[:1], EDITIONS[:1])
        choices = [*(f"--paper={paper}" for paper in papers), *(f"--edition={kind}" for kind in kinds)]
        baseline = [sys.executable, Path(__file__).with_name("baseline.py"), export_words(themes[theme]), out]
        baseline += [FONTS / "alegreya", *(f"{paper}:{kind}" for paper in papers for kind in kinds)]
        typst, ours = costs([baseline, [*OURS, "build", themes[theme], "--out", out, *FIVE, *choices]], out, rounds)
        print(f"| {name} | Typst | {typst} | |\n| | gbts-print | {ours} | {typst.wall / ours.wall:.2f} |", flush=True)


def by_themselves(themes: dict[str, Path], out: Path, rounds: int) -> None:
    print("\n| Command | Wall s | CPU s | Memory MB | Files MB |\n|---|---|---|---|---|")
    jobs = {"`--help`": ["--help"], "`list`": ["list"]}
    for line in ("build sol-survivor", "build sol-survivor --lang zh-Hans", "check clean-water", "odds sol-survivor"):
        jobs[f"`{line}`"] = line.split()
    jobs |= {f"`release {game.name}`": ["release", game.name] for game in sorted(THEMES.iterdir())}
    jobs |= {f"`{command}`, ten times the size": [command, themes["ten"]] for command in ("check", "odds", "release")}
    jobs["`build` of a 1,000-card deck, with cards"] = ["build", themes["thousand"], *FIVE]
    jobs["`build` of one 20,000-word paragraph"] = ["build", themes["paragraph"]]
    for command in ("check", "build", "release"):
        jobs[f"`{command}`, with a 100-page .docx and 30 photos"] = [command, themes["manuscript"]]
    for name, arguments in jobs.items():
        written = ["--out", out] if arguments[0] in ("build", "release") else []
        print(f"| {name} | {costs([[*OURS, *arguments, *written]], out, rounds)[0]} |", flush=True)


def warm_edits(themes: dict[str, Path], rounds: int) -> None:
    print("\n| Game | Piece | Laid out ms | A page drawn ms | Typst ms |\n|---|---|---|---|---|")
    for name, theme in {"One kit": "one", "26 large photos": "photos", "Ten times the size": "ten"}.items():
        for piece in PIECES:
            figures = " | ".join(f"{ms:.0f}" for ms in edit_times(themes[theme], piece, 2 * rounds))
            print(f"| {name} | {piece} | {figures} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    shapes = {"one": {}, "ten": {"ranks": 130, "chapters": 70}, "photos": {"photos": True}}
    shapes |= {"thousand": {"ranks": 250}, "paragraph": {"premise": 20_000}}
    with tempfile.TemporaryDirectory() as scratch:
        themes = {name: write_theme(Path(scratch, name), **shape) for name, shape in shapes.items()}
        themes["manuscript"] = write_manuscript(write_theme(Path(scratch, "manuscript")))
        beside_typst(themes, Path(scratch, "out"), rounds)
        by_themselves(themes, Path(scratch, "out"), rounds)
        warm_edits(themes, rounds)


if __name__ == "__main__":
    main()
