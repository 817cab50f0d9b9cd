"""What a build is asked for."""

from typing import Literal, NamedTuple

STANDARD_PIECES = ("rulebook", "booklet", "questionnaire", "reference", "mat")
PRINTED_PIECES = (*STANDARD_PIECES, "cards", "pamphlet", "backgrounds", "journal")
REFLOWING_PIECES = ("html", "epub", "text")
PIECES = (*PRINTED_PIECES, *REFLOWING_PIECES)
PAPER_NAMES = ("a4", "letter")
EDITIONS = ("colour", "low-ink", "large-print")
CARD_SIZES = {"poker": (63.5, 88.9), "bridge": (57.15, 88.9), "tarot": (70.0, 120.0)}
"""In millimetres."""
BACKS = ("none", "long-edge", "short-edge", "fold")
MATS = ("sheets", "large", "tiles")


class Choices(NamedTuple):
    pieces: tuple[str, ...] = ()
    """None of them means the standard ones; "all" means every one that the theme has."""
    papers: tuple[str, ...] = PAPER_NAMES
    editions: tuple[str, ...] = ("colour",)
    languages: tuple[str | None, ...] = (None,)
    """None is the theme's own."""
    draft: bool = False
    card_size: str | None = None
    """None suits the deck."""
    backs: Literal["none", "long-edge", "short-edge", "fold"] = "none"
    back_offset: tuple[float, float] = (0, 0)
    """In millimetres, right and down."""
    mats: tuple[str, ...] = ("sheets",)
    duplex: bool = True
    print_shop: bool = False
    watermark: str = ""
