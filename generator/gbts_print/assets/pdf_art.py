"""The first page of a PDF, or of an Illustrator file, as a picture."""

import json

from gbts_print.assets.picture_file import MM_PER_INCH, FileBitmap, PictureFile
from gbts_print.assets.rasterising import run_rasteriser, scalable
from gbts_print.problems import Problems


def read_pdf(data: bytes, file: PictureFile, problems: Problems) -> FileBitmap:
    if not (description := json.loads(run_rasteriser(file, data, "describe_pdf"))):
        raise file.refusal("is locked with a password", "export it again without one")
    width, height, pages, lacking = description
    if pages > 1:
        problems.extend([file.warning(f"has {pages} pages, and only the first is used", "export the page by itself")])
    if lacking:
        fault = f'does not hold its font "{lacking[0]}", so its text may look different'
        problems.extend([file.warning(fault, "export it with its fonts embedded, or as a PNG")])
    return scalable(file, "PDF", (width, height), width / 72 * MM_PER_INCH)
