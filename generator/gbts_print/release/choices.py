"""What a release is asked for."""

import re
from typing import NamedTuple

PACKS = ("print-a4", "print-us-letter", "low-ink", "accessible", "virtual-table", "translations")
"""Those that can be left out."""
CARD_PRINTERS = ("game-crafter", "makeplayingcards")


class ReleaseChoices(NamedTuple):
    print_shop: bool = False
    card_services: tuple[str, ...] = ()
    page: str | None = None
    """On itch.io, as user/game."""
    demo: bool = False
    without: tuple[str, ...] = ()


def itch_page(typed: str) -> str | None:
    """As user/game, from that or from the page's address."""
    name = "([a-z0-9][a-z0-9_-]*)"
    match = re.fullmatch(rf"(?:https?://)?{name}(?:\.itch\.io)?/{name}/?", typed.strip().lower())
    return f"{match[1]}/{match[2]}" if match else None
