"""What a release is asked for."""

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
