"""Compiled layouts. Compiling the bundled ones would take a third of a small build's time, so the package has them."""

from pathlib import Path

import jinja2
from jinja2.bccache import Bucket, BytecodeCache

from gbts_print.folders import COMPILED


class CompiledLayouts(BytecodeCache):
    """Jinja takes an entry only for the same layout text and the same Python. For any other, it compiles as usual."""

    def __init__(self) -> None:
        self._known: dict[Path, Bucket] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        file = _file(bucket)
        if known := self._known.get(file):
            bucket.code = known.code if known.checksum == bucket.checksum else None
        elif file.is_file():
            bucket.bytecode_from_string(file.read_bytes())
            self._known[file] = bucket

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._known[_file(bucket)] = bucket

    def save(self) -> None:
        COMPILED.mkdir(exist_ok=True)
        for file, bucket in self._known.items():
            file.write_bytes(bucket.bytecode_to_string())


def _file(bucket: Bucket) -> Path:
    return COMPILED / f"{bucket.key[:16]}-{jinja2.__version__}"
