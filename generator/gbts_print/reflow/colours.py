"""A look's paints as CSS colours, by day and by night."""

from bisect import bisect_left

from gbts_print.document.art import Paint
from gbts_print.document.look import Look, Rgb, luminance

_NIGHT_PAPER, _NIGHT_INK = 0.009, 0.86
"""Luminances, short of black and white, which glare against each other."""
_MIDDLE = 0.18
"""The luminance that contrasts equally with black and with white."""
_BRIGHT_LINE = 0.6
_FLARE = 0.05
"""What WCAG adds to two luminances before it divides them."""


def hex_colour(rgb: Rgb) -> str:
    return f"#{bytes(rgb).hex()}"


class DayColours:
    """As printed. An e-reader brings its own night mode."""

    def __init__(self, look: Look) -> None:
        self.look = look

    def paint(self, paint: Paint) -> str:
        """For text and what lies under it."""
        return hex_colour(self.look.rgb(paint))

    def line(self, paint: Paint) -> str:
        """For borders and art."""
        return self.paint(paint)

    def ground(self, fill: Paint | None) -> str:
        """The class of an element with this fill."""
        return ""


class DayAndNightColours(DayColours):
    """CSS variables. At night pale grounds turn dark and their text pale, while a deep ground stays as it is."""

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._variables: dict[Rgb, str] = {}

    def paint(self, paint: Paint) -> str:
        return self._variable(self.look.rgb(paint))

    def line(self, paint: Paint) -> str:
        """A middling colour, such as gold, shows on either ground."""
        rgb = self.look.rgb(paint)
        return hex_colour(rgb) if _MIDDLE < luminance(rgb) < _BRIGHT_LINE else self._variable(rgb)

    def ground(self, fill: Paint | None) -> str:
        if fill is None or fill == "none":
            return ""
        return "pale" if luminance(self.look.rgb(fill)) > _MIDDLE else "deep"

    def declarations(self, night: bool) -> str:
        """Of every variable that has been asked for."""
        values = ((name, self._at_night(rgb) if night else rgb) for rgb, name in self._variables.items())
        return "".join(f"{name}:{hex_colour(rgb)};" for name, rgb in values)

    def _variable(self, rgb: Rgb) -> str:
        return f"var({self._variables.setdefault(rgb, f'--c{len(self._variables)}')})"

    def _at_night(self, rgb: Rgb) -> Rgb:
        """The same hue, as far above the night's paper as it was below the day's, so that contrasts are kept."""
        contrast = (1 + _FLARE) / (luminance(rgb) + _FLARE)
        wanted = min((_NIGHT_PAPER + _FLARE) * contrast**1.04 - _FLARE, _NIGHT_INK)
        if wanted > _MIDDLE:
            hue = [0.85 * channel for channel in rgb]
        else:
            # Dark grounds are quieter, and lean to the look's own black.
            hue = [0.4 * own + 0.4 * black for own, black in zip(rgb, self.look.rgb("black"), strict=True)]

        def lifted(by: int) -> Rgb:
            red, green, blue = (min(max(round(channel) + by, 0), 255) for channel in hue)
            return red, green, blue

        lifts = range(-255, 256)
        return lifted(lifts[bisect_left(lifts, wanted, key=lambda by: luminance(lifted(by)))])
