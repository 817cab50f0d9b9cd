"""Warns of a designer's colours that make text hard to read (WCAG's 4.5:1)."""

from collections.abc import Iterator
from colorsys import hls_to_rgb, rgb_to_hls

from gbts_print.document.look import Look, Rgb, luminance
from gbts_print.problems import Problems
from gbts_print.theme.model import LookChoice

LEAST_CONTRAST = 4.5
_ON_PAGES = ("paper", "tint")
GROUNDS = {**dict.fromkeys(("ink", "heading", "accent", "red", "black"), _ON_PAGES), "title": ("cover",)}
"""Each colour of text, and the colours that it is printed on."""


def contrast(one: Rgb, other: Rgb) -> float:
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def check_contrast(choice: LookChoice, look: Look, problems: Problems) -> None:
    for role, typed in choice.colours.items():
        # Where both of a pair are the designer's, it is the text that should change.
        others = GROUNDS.get(role) or [
            text for text, on in GROUNDS.items() if role in on and text not in choice.colours
        ]
        colour, against = look.palette[role], {other: look.palette[other] for other in others}
        if failing := [
            (ratio, name) for name, rgb in against.items() if (ratio := contrast(colour, rgb)) < LEAST_CONTRAST
        ]:
            ratio, other = min(failing)
            passing = (
                s for s in _shades(colour) if all(contrast(s, rgb) >= LEAST_CONTRAST for rgb in against.values())
            )
            nearest = next(passing, None)
            problems.warn(
                f"{role} against {other} has a contrast of {int(ratio * 10) / 10}:1; text needs {LEAST_CONTRAST}:1",
                typed.source,
                f'the nearest colour that passes is "#{bytes(nearest).hex()}"' if nearest else f"change {other} too",
            )


def _shades(colour: Rgb) -> Iterator[Rgb]:
    """The same hue, ever further from its own lightness."""
    hue, lightness, saturation = rgb_to_hls(*(c / 255 for c in colour))
    for level in sorted((step / 255 for step in range(256)), key=lambda level: abs(level - lightness)):
        red, green, blue = (round(c * 255) for c in hls_to_rgb(hue, level, saturation))
        yield red, green, blue
