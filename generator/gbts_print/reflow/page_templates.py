"""The pages, style sheets and scripts that a book's HTML is put in."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gbts_print.folders import TEMPLATES


class PageTemplates:
    def __init__(self, **common: object) -> None:
        self._common = common
        self._environment = Environment(
            loader=FileSystemLoader(TEMPLATES / "reflow"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )

    def fill(self, name: str, **values: object) -> bytes:
        return (self._environment.get_template(f"{name}.j2").render(self._common | values) + "\n").encode()
