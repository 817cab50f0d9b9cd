import pytest

from gbts_print.kit.choices import Choices
from gbts_print.kit.edition import editions
from gbts_print.problems import Problems
from gbts_print.release.assemble import make_release
from gbts_print.release.choices import ReleaseChoices
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme

RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
CAST = "".join(
    f"  - {{rank: {rank}, colour: {colour}, name: Walker {rank} {colour}}}\n"
    for colour in ("red", "black")
    for rank in RANKS
)
AWKWARD = """\
title: Tom & Jerry's <b>`Ferry`</b>
version: 1.10 it's $(late); `ok`
premise: |
  A *cold* river, <script>alert(1)</script> and [a map](https://example.org/?a=1&b=2).

  | Reach | Ice |
  |---|---|
  | Weir | Thin |
look: {style: sun}
"""


@pytest.fixture(scope="session")
def write_theme(tmp_path_factory):
    def write(head="title: Ferry Lamp\n", cast=CAST, folder="ferry"):
        path = tmp_path_factory.mktemp("theme") / folder / "theme.yaml"
        path.parent.mkdir()
        path.write_text(f"{head}characters:\n{cast}", "utf-8")
        return path

    write.cast = CAST
    return write


@pytest.fixture(scope="session")
def edition_of():
    def edition(path):
        problems, files = Problems(), ThemeFiles(path.parent)
        theme = load_theme(path, problems, files=files)
        assert not problems.failed, list(problems)
        return next(editions(theme, files, Choices(), problems))

    return edition


@pytest.fixture(scope="session")
def awkward(write_theme):
    return write_theme(AWKWARD, CAST.replace("A red}", "A red, icon: goose}"), folder="Darwin's $ferry")


@pytest.fixture(scope="session")
def release(awkward):
    problems, steps = Problems(), []
    made = make_release(awkward, ReleaseChoices(print_shop=True, demo=True), problems, lambda *step: steps.append(step))
    assert not problems.failed, list(problems)
    assert [(done, of) for _, done, of in steps] == [(done, len(steps)) for done in range(len(steps))]
    return made
