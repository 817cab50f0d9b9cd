"""Small themes for tests, and their kits."""

from functools import cached_property

import yaml

from gbts_print.kit.build import build_kit
from gbts_print.kit.choices import Choices
from gbts_print.problems import Problems
from tests.pdfs import Pdf

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
TAROT_RANKS = [*RANKS[:10], "page", "knight", "queen", "king"]
SUITS = ["hearts", "diamonds", "spades", "clubs"]
CREDIT = '<p>{{ t("credit.short") }}</p>'


def cast(ranks=RANKS, sides=("red", "black"), key="colour"):
    return [
        {
            "rank": rank,
            key: side,
            "name": f"Walker {number}x{place}",
            "description": f"Keeps the lantern numbered {number}x{place} burning by the ford.",
            "ally": "Shows you where the stones lie.",
            "adversary": "Moves the stones in the night.",
        }
        for place, side in enumerate(sides)
        for number, rank in enumerate(ranks, 1)
    ]


def theme(first=None, **keys):
    """A whole theme with these keys changed, and with `first` laid over its first character."""
    whole = {"title": "The Long Ford", "version": "1.10", "counter": {"name": "Oil"}, "characters": cast(), **keys}
    whole["characters"][0].update(first or {})
    return whole


def write(folder, data, files=None):
    text = data if isinstance(data, str) else yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=10**6)
    for name, content in {"theme.yaml": text, **(files or {})}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / "theme.yaml"


class Build:
    def __init__(self, path, *pieces, **choices):
        self.path, gathered = path, Problems()
        self.kit = build_kit(path, Choices(pieces, **{"papers": ("a4",), **choices}), gathered)
        self.problems = list(gathered)
        self.errors = [problem for problem in self.problems if problem.severity == "error"]

    @cached_property
    def pdfs(self):
        assert self.kit, "\n".join(map(str, self.errors))
        return {file.path: Pdf(file.data) for file in self.kit.files if file.pages}

    def pdf(self, name=""):
        (found,) = [pdf for path, pdf in self.pdfs.items() if f"{self.kit.theme.slug}-{name}" in path]
        return found

    @property
    def error(self):
        """The one error, and the line of its file that it points at."""
        (error,) = self.errors
        assert self.kit is None
        return error, error.source.lines[0] if error.source.lines else ""


def build(folder, *pieces, data=None, files=None, **choices):
    return Build(write(folder, data or theme(), files), *pieces, **choices)


def laid_out(folder, xml, data=None, files=None, **choices):
    """A build of the reference, with its layout replaced by these blocks on flowing pages."""
    footer = f'<footer style="sheet.footer"><box size="7">{CREDIT}</box></footer>'
    layout = f'<document>\n<pages style="sheet">{footer}\n{xml}\n</pages></document>'
    return build(
        folder, "reference", data=data, files={"templates/reference.xml.j2": layout, **(files or {})}, **choices
    )
