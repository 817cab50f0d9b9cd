"""The bundled layouts, compiled when the package is built. Compiling them takes a third of a small build's time."""

from pathlib import Path
from zlib import crc32

import jinja2
from jinja2.bccache import Bucket, FileSystemBytecodeCache

from gbts_print.folders import TEMPLATES

FOLDER = TEMPLATES / "compiled"
_SHAPING_THE_CODE = ("sandbox.py", "stamps.py")


class Precompiled(FileSystemBytecodeCache):
    """Jinja uses an entry only for the same layout text and the same Python; otherwise it compiles as usual."""

    def __init__(self, *, writing: bool = False) -> None:
        ours = b"".join(Path(__file__).with_name(name).read_bytes() for name in _SHAPING_THE_CODE)
        super().__init__(str(FOLDER), f"%s-{jinja2.__version__}-{crc32(ours):08x}")
        self._writing = writing

    def dump_bytecode(self, bucket: Bucket) -> None:
        if self._writing:
            super().dump_bytecode(bucket)
