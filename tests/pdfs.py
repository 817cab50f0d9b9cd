"""Reads finished PDFs with PDFium and qpdf, which share no code with what wrote them."""

import ctypes
import io
import subprocess
import unicodedata
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

import pikepdf
import pypdf
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import ImageStat

MM = 72 / 25.4


class Letter(NamedTuple):
    text: str
    box: tuple
    """Left, bottom, right, top."""
    size: float
    font: str


def squeezed(text):
    """Without what the breaking of lines may add or move."""
    return "".join(c for c in unicodedata.normalize("NFC", text) if not c.isspace() and c not in "-\u00ad")


class Pdf:
    def __init__(self, data):
        self.data = data
        self.pages = list(pdfium.PdfDocument(data))

    @cached_property
    def objects(self):
        return pikepdf.open(io.BytesIO(self.data))

    @cached_property
    def page_texts(self):
        texts = (page.get_textpage().get_text_range() for page in self.pages)
        return [text.replace("\r\n", "\n").replace("\ufffe", "\u00ad\n") for text in texts]

    @cached_property
    def text(self):
        return " ".join("\n".join(self.page_texts).replace("\u00ad\n", "").split())

    @cached_property
    def printed_lines(self):
        """As the glyphs have them, hyphens and all: pypdf does not read what a divided word stands for."""
        return [
            line for page in pypdf.PdfReader(io.BytesIO(self.data)).pages for line in page.extract_text().splitlines()
        ]

    def poppler_text(self, pdftotext):
        found = subprocess.run([pdftotext, "-enc", "UTF-8", "-", "-"], input=self.data, capture_output=True, check=True)
        return " ".join(found.stdout.decode().split())

    def __contains__(self, words):
        return squeezed(words) in squeezed(self.text)

    def page_of(self, words):
        return next(number for number, text in enumerate(self.page_texts, 1) if squeezed(words) in squeezed(text))

    @property
    def sizes(self):
        return [tuple(round(side / MM, 1) for side in page.get_size()) for page in self.pages]

    @cached_property
    def letters(self):
        return [list(_letters(page)) for page in self.pages]

    def picture(self, number, dpi=50):
        return self.pages[number].render(scale=dpi / 72).to_pil().convert("RGB")

    @property
    def ink(self):
        means = [ImageStat.Stat(self.picture(n, 40).convert("L")).mean[0] for n in range(len(self.pages))]
        return 1 - sum(means) / len(means) / 255

    def paths(self, number):
        """The left, top, width and height in millimetres of each path on a page, from its top left corner."""
        page, found = self.pages[number], []
        for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
            points = []
            for index in range(raw.FPDFPath_CountSegments(path)):
                x, y = ctypes.c_float(), ctypes.c_float()
                raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
                points.append(path.get_matrix().on_point(x.value, y.value))
            xs, ys = [x / MM for x, _ in points], [(page.get_height() - y) / MM for _, y in points]
            found.append((min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))
        return found

    def faults(self, smallest=7):
        """Text that is too small, too near the edge, meaningless or printed over other text."""
        found = []
        for number, (page, letters) in enumerate(zip(self.pages, self.letters, strict=True), 1):
            width, height = page.get_size()
            cells = defaultdict(list)
            for index, letter in enumerate(letters):
                left, bottom, right, top = letter.box
                near = cells[int((left + right) / 16), int((bottom + top) / 16)]
                checks = {
                    "small": letter.size < smallest - 0.05,
                    "at the edge": min(left, bottom, width - right, height - top) < 6.3 * MM,
                    "meaningless": unicodedata.category(letter.text) in ("Co", "Cc") or letter.text == "\ufffd",
                    "overprinted": any(index - at > 3 and _overlap(letter.box, box) for at, box in near),
                }
                context = "".join(other.text for other in letters[index : index + 12])
                found += [f"page {number}: {fault}: {context!r}" for fault, failed in checks.items() if failed]
                near.append((index, letter.box))
        return found[:5]


def _letters(page):
    text, name = page.get_textpage(), ctypes.create_string_buffer(200)
    for index in range(text.count_chars()):
        character = "-" if raw.FPDFText_IsHyphen(text, index) else chr(raw.FPDFText_GetUnicode(text, index))
        if not character.isspace() and not raw.FPDFText_IsGenerated(text, index):
            raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
            yield Letter(character, text.get_charbox(index), raw.FPDFText_GetFontSize(text, index), name.value.decode())


def _overlap(one, other):
    shared = max(0, min(one[2], other[2]) - max(one[0], other[0])) * max(
        0, min(one[3], other[3]) - max(one[1], other[1])
    )
    return shared > 0.5 * max((box[2] - box[0]) * (box[3] - box[1]) for box in (one, other))
