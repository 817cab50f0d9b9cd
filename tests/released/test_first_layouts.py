"""A theme that holds copies of the first release's layouts still builds. Those in layouts/ are frozen copies."""

from pathlib import Path

import pytest

from tests.games import build
from tests.kit.test_shapes import shaped
from tests.wording.pages import pages

FROZEN = Path(__file__).parent / "layouts"
NAMES = sorted(file.relative_to(FROZEN).as_posix() for file in FROZEN.rglob("*.j2"))
CHAPTERS = [name for name in NAMES if name.startswith("chapters/")]
GAME = shaped(players=(1, 6), backgrounds=True, jokers=True) | {"look": {"style": "sun"}}
GAME["rules"]["odds_appendix"] = True


def copies(names):
    return {f"templates/{name}": (FROZEN / name).read_bytes() for name in names}


@pytest.mark.parametrize(
    "names",
    [
        ["parts.xml.j2", "keywords.xml.j2"],
        CHAPTERS,
        [name for name in NAMES if "/" not in name and "parts" not in name],
    ],
    ids=["shared macros", "chapters", "pieces"],
)
def test_old_layouts_work_among_todays(tmp_path, names):
    kit = pages(tmp_path, GAME, copies(names))
    assert kit.problems == [] and "Walker 9x0" in kit["rulebook"] and "Gale" in kit["reference"]
    assert "Check value, then suit." in kit["mat"] and "Walker 9x0" in kit.plain_text()


@pytest.mark.parametrize("names", [["parts.xml.j2"], NAMES], ids=["parts", "all"])
def test_every_piece_builds(tmp_path, names):
    built = build(tmp_path, "all", data=GAME, files=copies(names), backs="long-edge", mats=("sheets", "tiles"))
    assert built.errors == [], "\n".join(map(str, built.errors))
    assert all("The Long Ford" in built.pdf(piece) for piece in ("rulebook", "questionnaire", "reference", "journal"))
