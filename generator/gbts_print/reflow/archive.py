"""Zip files, for the e-book and for a release's packs."""

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo


def zipped(files: Mapping[str, bytes], *, uncompressed: tuple[str, ...]) -> bytes:
    """With no date and no trace of the system, so that the same files always make the same zip.

    A file is stored as it is if its name has one of the `uncompressed` endings.
    """
    out = BytesIO()
    with ZipFile(out, "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data, ZIP_STORED if name.endswith(uncompressed) else ZIP_DEFLATED)
    return out.getvalue()
