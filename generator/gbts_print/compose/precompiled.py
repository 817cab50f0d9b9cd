"""Compiled layouts. Compiling the bundled ones would take a third of a small build's time, so the package has them."""

import sys
from pathlib import Path
from typing import ClassVar
from zlib import crc32

import jinja2
from jinja2.bccache import Bucket, BytecodeCache

from gbts_print.folders import COMPILED

FOLDER = COMPILED / sys.implementation.cache_tag
_SHAPING_THE_CODE = ("sandbox.py", "stamps.py")


class Precompiled(BytecodeCache):
    """Jinja uses an entry only for the same layout text and the same Python; otherwise it compiles as usual."""

    _this_run: ClassVar[dict[Path, bytes]] = {}
    """What had to be compiled after all, so that a preview need not do it on every save."""

    def __init__(self) -> None:
        ours = b"".join(Path(__file__).with_name(name).read_bytes() for name in _SHAPING_THE_CODE)
        self._version = f"{jinja2.__version__}-{crc32(ours):08x}"

    def _file(self, bucket: Bucket) -> Path:
        return FOLDER / f"{bucket.key}-{self._version}"

    def load_bytecode(self, bucket: Bucket) -> None:
        file = self._file(bucket)
        bucket.bytecode_from_string(self._this_run.get(file) or (file.read_bytes() if file.is_file() else b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._this_run[self._file(bucket)] = bucket.bytecode_to_string()

    def save(self) -> None:
        FOLDER.mkdir(parents=True, exist_ok=True)
        for file, code in self._this_run.items():
            file.write_bytes(code)
