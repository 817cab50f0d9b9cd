"""The properties that a look gives a named style, and that a layout may set on one element."""

from typing import Literal

from msgspec import Struct

from gbts_print.document.art import Paint

MM = 72 / 25.4
"""A millimetre, in points."""
Align = Literal["left", "centre", "right", "justify"]
Edges = tuple[float, float, float, float]
"""Top, right, bottom, left."""


class Style(Struct, frozen=True, cache_hash=True, rename="kebab"):
    """Type sizes are in points and all other lengths in millimetres. None leaves a property as it was."""

    name: str = ""
    """The look's styles that these properties are laid over, separated by spaces."""

    # Inherited by everything inside the element.
    font: str | None = None
    size: float | None = None
    leading: float | None = None
    colour: Paint | None = None
    bold: bool | None = None
    italic: bool | None = None
    caps: bool | None = None
    tracking: float | None = None
    align: Align | None = None
    hyphenate: bool | None = None

    # Size and place.
    width: float | Literal["auto"] | None = None
    height: float | None = None
    min_height: float | None = None
    share: float | None = None
    grow: float | None = None
    x: float | None = None
    y: float | None = None
    before: float | None = None
    after: float | None = None
    pad: Edges | None = None
    gap: float | None = None
    valign: Literal["top", "middle", "bottom"] | None = None
    upside_down: bool | None = None
    shrink: float | None = None
    columns: int | None = None

    # Decoration.
    fill: Paint | None = None
    stripe: Paint | None = None
    stroke: Paint | None = None
    stroke_width: float | None = None
    sides: str | None = None
    dash: float | None = None
    radius: float | None = None
    fit: Literal["contain", "cover", "stretch", "repeat", "page"] | None = None

    reads_as: Literal["group", "index", "heading"] | None = None
    """To a screen reader, a group has one heading, which starts with its index."""

    # Page breaks.
    keep: bool | None = None
    keep_next: bool | None = None
    need: float | None = None
