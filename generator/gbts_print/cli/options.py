"""The options that `build` and `check` share."""

from collections.abc import Callable, Sequence
from typing import Any
from unicodedata import normalize

import click

from gbts_print.kit.choices import BACKS, CARD_SIZES, EDITIONS, MATS, PAPER_NAMES, PIECES, Choices

_MOST_DRIFT = 10
_LONGEST_WATERMARK = 60


def _offset(typed: str) -> tuple[float, float]:
    try:
        across, down = (float(part) for part in typed.replace("−", "-").split(","))
        if abs(across) <= _MOST_DRIFT and abs(down) <= _MOST_DRIFT:
            return across, down
    except ValueError:
        pass
    raise click.BadParameter(f"give two distances of up to {_MOST_DRIFT} mm, across and down, such as 1.5,-2")


def _watermark(typed: str) -> str:
    words = " ".join(normalize("NFC", typed).split())
    if len(words) > _LONGEST_WATERMARK or not words.isprintable():
        raise click.BadParameter(f"give up to {_LONGEST_WATERMARK} letters, such as PLAYTEST")
    return words


def _one_of(names: Sequence[str]) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


_OPTIONS = (
    click.option(
        "--piece", "pieces", type=_one_of((*PIECES, "all")), multiple=True, metavar="PIECE",
        help=f"{', '.join(PIECES)} or all.  [default: the first five, and any backgrounds or journal]",
    ),
    click.option("--paper", "papers", type=_one_of(PAPER_NAMES), multiple=True, help="[default: both]"),
    click.option("--edition", "editions", type=_one_of(EDITIONS), multiple=True, help="[default: colour]"),
    click.option("--lang", "languages", metavar="LANGUAGE", multiple=True, help="One of the theme's translations."),
    click.option("--draft", is_flag=True, help="Allow an unfinished theme, and mark its gaps."),
    click.option("--card-size", type=_one_of(tuple(CARD_SIZES)), help="For the cards and the mat's slots."),
    click.option("--backs", type=_one_of(BACKS), help="Card backs: by duplex on that edge, or to fold."),
    click.option("--back-offset", type=_offset, metavar="X,Y", help="Move duplex backs right and down, in mm."),
    click.option("--mat", "mats", type=_one_of(MATS), multiple=True, help="large is A3 or Tabloid; tiles tapes it up."),
    click.option("--no-duplex", "one_sided", is_flag=True, help="Split the booklet into fronts and backs."),
    click.option("--print-shop", is_flag=True, help="Add the rulebook's interior and cover, with bleed."),
    click.option("--watermark", type=_watermark, metavar="TEXT", help="Faint words across every page."),
)  # fmt: skip


def build_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def choices_from(options: dict[str, Any]) -> Choices:
    given = {name: value for name, value in options.items() if value and name != "one_sided"}
    for name in given.keys() & {"pieces", "papers", "editions", "languages", "mats"}:
        given[name] = tuple(dict.fromkeys(given[name]))
    if "back_offset" in given and given.get("backs") not in ("long-edge", "short-edge"):
        raise click.UsageError("--back-offset goes with --backs long-edge or --backs short-edge")
    if "backs" in given and "pieces" not in given:
        given["pieces"] = ("cards",)  # nothing else has backs
    return Choices(**given, duplex=not options["one_sided"])
