"""Compiled layouts. Compiling the bundled ones would take a third of a small build's time, so the package has them."""

import marshal
import sys
from pathlib import Path
from types import CodeType
from typing import ClassVar

import jinja2
from jinja2.bccache import Bucket, BytecodeCache

from gbts_print.folders import COMPILED

FOLDER = COMPILED / sys.implementation.cache_tag


class Precompiled(BytecodeCache):
    """An entry serves only the same layout text, Python, Jinja and sandbox. For any other, Jinja compiles as usual."""

    _this_run: ClassVar[dict[str, tuple[Path, CodeType | None]]] = {}
    """What had to be compiled after all, so that a preview need not do it on every save."""

    def load_bytecode(self, bucket: Bucket) -> None:
        file = _file(bucket)
        latest, code = self._this_run.get(bucket.key, (None, None))
        if file == latest:
            bucket.code = code
        elif file.is_file():
            bucket.code = marshal.loads(file.read_bytes())  # the bucket's own reader takes it a few bytes at a time

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._this_run[bucket.key] = _file(bucket), bucket.code

    def save(self) -> None:
        FOLDER.mkdir(parents=True, exist_ok=True)
        for file, code in self._this_run.values():
            file.write_bytes(marshal.dumps(code))


def _file(bucket: Bucket) -> Path:
    version = f"{jinja2.__version__}"
    return FOLDER / f"{bucket.key[:8]}-{bucket.checksum[:24]}-{version}"
