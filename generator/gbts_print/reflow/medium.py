"""What markup asks of the file that it goes in, and the attributes that it writes."""

import re
from typing import Protocol
from urllib.parse import quote

from gbts_print.document.art import Bitmap, Drawing
from gbts_print.document.nodes import Field

_STRAY_PER_CENT = re.compile("%(?![0-9A-Fa-f]{2})")


class Medium(Protocol):
    """What a web page and an e-book each do in their own way."""

    top_heading: int

    def picture(self, art: Drawing | Bitmap, alt: str, pixels: int, fit: str | None, ink: str) -> str: ...

    def field(self, field: Field, classes: str) -> str: ...

    def address(self, anchor: str) -> str: ...


def web_address(link: str) -> str:
    """With only the characters that an address may hold. A host name stays readable, as browsers expect it."""
    scheme, _, rest = link.partition(":")
    host = re.match(r"//(\[[0-9A-Fa-f:]+\]|[\w.-]*)", rest)
    kept = host[0] if host else ""
    parts = _STRAY_PER_CENT.sub("%25", rest[len(kept) :]).split("#", 1)
    return f"{scheme.lower()}:{kept}" + "#".join(quote(part, safe="%/:?@!$&'()*+,;=") for part in parts)


def class_attribute(*names: str) -> str:
    return f' class="{" ".join(filter(None, names))}"' if any(names) else ""


def id_attribute(anchor: str) -> str:
    return f' id="{anchor}"' * bool(anchor)
