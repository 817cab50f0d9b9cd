"""What HTML asks of the file that it goes in, and the attributes that it writes."""

from typing import Protocol

from gbts_print.document.art import Bitmap, Drawing
from gbts_print.document.nodes import Field


class HtmlFile(Protocol):
    """What a web page and an e-book each do in their own way."""

    top_heading: int
    is_epub: bool

    def picture(self, art: Drawing | Bitmap, alt: str, pixels: int, fit: str | None, ink: str) -> str: ...

    def field(self, field: Field, classes: str) -> str: ...

    def tick(self, label: str, ticked: bool) -> str: ...

    def address(self, anchor: str) -> str:
        """Empty where the file has no such place."""


def class_attribute(*names: str) -> str:
    return f' class="{" ".join(filter(None, names))}"' if any(names) else ""


def id_attribute(anchor: str) -> str:
    return f' id="{anchor}"' * bool(anchor)
