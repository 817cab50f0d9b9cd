"""A file's numbered objects, and the table that finds them."""

from collections.abc import Iterable
from itertools import accumulate, count

from msgspec import Struct

_HEADER = b"%PDF-1.7\n%\x93\x8c\x8b\x9e\n"

Ref = str
"""A reference as PDF writes it: "12 0 R"."""


class Table(Struct):
    parts: list[bytes]
    """The header, and then each object as it is written, so that its place is its number."""
    trailer: bytes

    def add(self, body: str | bytes) -> Ref:
        self.parts.append(_written(number := len(self.parts), body))
        return f"{number} 0 R"

    def define(self, ref: Ref, body: str) -> None:
        number = int(ref.partition(" ")[0])
        self.parts[number] = _written(number, body)

    def copy(self) -> "Table":
        return Table(self.parts.copy(), self.trailer)

    def file(self) -> bytes:
        *offsets, end = accumulate(map(len, self.parts))
        size = len(self.parts)
        table = b"xref\n0 %d\n0000000000 65535 f \n" % size + b"%010d 00000 n \n" * len(offsets) % (*offsets,)
        trailer = b"trailer\n<</Size %d%s>>\nstartxref\n%d\n%%%%EOF\n" % (size, self.trailer, end)
        return b"".join([*self.parts, table, trailer])


def table_of(bodies: Iterable[str | bytes], trailer: bytes) -> Table:
    return Table([_HEADER, *map(_written, count(1), bodies)], trailer)


def _written(number: int, body: str | bytes) -> bytes:
    return b"%d 0 obj\n%s\nendobj\n" % (number, body.encode() if isinstance(body, str) else body)
