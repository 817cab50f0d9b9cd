"""The pages, style sheets and script that a book's markup is put in."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gbts_print.document.look import Look
from gbts_print.folders import TEMPLATES
from gbts_print.reflow.svg import colour


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(TEMPLATES / "reflow")
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)


def fill(shell: str, look: Look, **values: object) -> str:
    def paint(name: str) -> str:
        return colour(look.rgb(name))

    return _environment().get_template(f"{shell}.j2").render(paint=paint, **values) + "\n"
