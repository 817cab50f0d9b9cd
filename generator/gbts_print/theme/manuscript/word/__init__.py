"""A .docx file, as Word, Google Docs and LibreOffice save it.

mammoth turns it into formatting tags. It leaves out list numbers, pictures' sizes and all that comes from a style, so
`marking` notes those beforehand, and `structure` puts them back.
"""

from typing import Any

import mammoth

from gbts_print.problems import Problems, Source
from gbts_print.theme.manuscript.tags import Manuscript, TagTree
from gbts_print.theme.manuscript.word.drawings import cropped
from gbts_print.theme.manuscript.word.marking import Marker
from gbts_print.theme.manuscript.word.package import Package, unreadable
from gbts_print.theme.manuscript.word.runs import CODE_STYLE
from gbts_print.theme.manuscript.word.structure import WordStructure

_STYLE_MAP = f"u => u\nr.{CODE_STYLE} => code\nbr[type='page'] => hr.page"


def read_word(data: bytes, file: str, problems: Problems) -> Manuscript:
    package, embedded = Package(data, file), dict[str, bytes]()
    marker = Marker(package, file, problems)

    def attributes(image: Any) -> dict[str, str]:
        drawn = marker.drawings.pictures[int(image.alt_text)]
        src = f"data:{drawn.part}{drawn.crop}"
        if src not in embedded:
            with image.open() as stream:
                embedded[src] = cropped(package.picture(stream.read().decode()), drawn.crop)
        return {**drawn.attributes, "src": src}

    try:
        for part in package.texts():
            marker.mark(part)
        html = mammoth.convert_to_html(
            package.saved(),
            style_map=_STYLE_MAP,
            include_default_style_map=False,
            include_embedded_style_map=False,
            convert_image=mammoth.images.img_element(attributes),
        ).value
    # mammoth has no error of its own, and fails in whichever way a damaged part leads it to.
    except (AttributeError, LookupError, OSError, RecursionError, TypeError, ValueError):
        raise unreadable(file) from None
    tree = TagTree(Source(file))
    tree.feed(html, Source(file))
    return WordStructure(marker.paragraphs).manuscript(tree.root, embedded)
