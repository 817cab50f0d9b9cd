"""Path data as contours of lines and cubic curves.

fontTools has a parser, but importing it takes longer than all of a kit's art takes to read.
"""

import math
import re
from collections.abc import Iterator

from gbts_print.assets.svg.values import LARGEST, NUMBER, BeyondDrawing, numbers
from gbts_print.document.art import Contour, Segment

_COMMAND = re.compile(r"([MLHVCSQTAZmlhvcsqtaz])([^MLHVCSQTAZmlhvcsqtaz]*)")
_ARITY = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}
# An arc's two flags need no separator after them: "a5 5 0 015 5".
_ARC = re.compile(r"[\s,]*+" + r"[\s,]*+".join([f"((?>{NUMBER.pattern}))"] * 3 + ["([01])"] * 2))


def contours(data: str) -> tuple[Contour, ...]:
    found: list[Contour] = []
    segments: list[Segment] = []
    start = (0.0, 0.0)
    x = y = handle_x = handle_y = 0.0
    previous = "z"
    for letter, text in _COMMAND.findall(data):
        command = letter.lower()
        if command == "z":
            if segments or previous == "m":  # with round caps, a closed point is a dot
                found.append(Contour(start, tuple(segments) or (start,), True))
            (x, y), segments, previous = start, [], "z"
            continue
        relative, arity = letter == command, _ARITY[command]
        values = _arc_numbers(text) if command == "a" else numbers(text)
        if not values or len(values) % arity:
            raise BeyondDrawing(f'the broken path data "{letter}{text[:40]}"')
        for index in range(0, len(values), arity):
            v = values[index : index + arity]
            dx, dy = (x, y) if relative else (0.0, 0.0)
            end_x = x if command == "v" else dx + v[-1 if command == "h" else -2]
            end_y = y if command == "h" else dy + v[-1]
            if command == "c":
                handle_x, handle_y = dx + v[2], dy + v[3]
                segments.append((dx + v[0], dy + v[1], handle_x, handle_y, end_x, end_y))
            elif command == "s":
                first = (2 * x - handle_x, 2 * y - handle_y) if previous in "cs" else (x, y)
                handle_x, handle_y = dx + v[0], dy + v[1]
                segments.append((*first, handle_x, handle_y, end_x, end_y))
            elif command in "qt":
                if command == "q":
                    handle_x, handle_y = dx + v[0], dy + v[1]
                else:
                    handle_x, handle_y = (2 * x - handle_x, 2 * y - handle_y) if previous in "qt" else (x, y)
                first = (x + 2 * handle_x) / 3, (y + 2 * handle_y) / 3
                segments.append((*first, (end_x + 2 * handle_x) / 3, (end_y + 2 * handle_y) / 3, end_x, end_y))
            elif command == "a":
                segments += _arc(complex(x, y), complex(end_x, end_y), abs(v[0]), abs(v[1]), v[2], v[3], v[4])
            elif command == "m" and index == 0:
                if segments:
                    found.append(Contour(start, tuple(segments), False))
                start, segments = (end_x, end_y), []
            else:
                segments.append((end_x, end_y))
            x, y, previous = end_x, end_y, command
    if segments:
        found.append(Contour(start, tuple(segments), False))
    return tuple(found)


def _arc_numbers(text: str) -> list[float]:
    values: list[float] = []
    position = 0
    while (head := _ARC.match(text, position)) and (x := NUMBER.search(text, head.end())):
        if not (y := NUMBER.search(text, x.end())):
            return []
        values += numbers(" ".join((*head.groups(), x[0], y[0])))
        position = y.end()
    return [] if NUMBER.search(text, position) else values


def _arc(
    start: complex, end: complex, rx: float, ry: float, degrees: float, large: float, clockwise: float
) -> Iterator[Segment]:
    """Curves of at most a quarter turn each. The work is done where the ellipse is a unit circle."""
    if min(rx, ry, abs(end - start)) < 1 / LARGEST:
        yield end.real, end.imag
        return
    tilt = _turn(math.radians(degrees))
    half = (start - end) / 2 / tilt
    half = complex(half.real / rx, half.imag / ry)
    if (stretch := abs(half)) > 1:
        rx, ry, half = rx * stretch, ry * stretch, half / stretch
    chord = min(abs(half), 1)
    centre = half / chord * math.sqrt(1 - chord**2) * (1j if large == clockwise else -1j)
    angle = 2 * math.asin(chord)
    angle = (math.tau - angle if large else angle) * (1 if clockwise else -1)
    count = max(math.ceil(abs(angle) / (math.pi / 2) - 1e-6), 1)
    step, handle = _turn(angle / count), 4j / 3 * math.tan(angle / count / 4)
    spoke = half - centre
    for remaining in reversed(range(count)):
        points = (centre + spoke * factor for factor in (1 + handle, step * (1 - handle), step))
        a, b, c = ((start + end) / 2 + complex(point.real * rx, point.imag * ry) * tilt for point in points)
        c = c if remaining else end
        yield a.real, a.imag, b.real, b.imag, c.real, c.imag
        spoke *= step


def _turn(angle: float) -> complex:
    return complex(math.cos(angle), math.sin(angle))
