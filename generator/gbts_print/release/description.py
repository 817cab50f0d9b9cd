"""The shop page's description, in the little HTML that itch.io keeps."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby

from gbts_print.document.nodes import Block, Box, Document, FirstFit, Listing, Paragraph, Span, Table, walk
from gbts_print.kit.edition import Edition
from gbts_print.release.uploads import Upload
from gbts_print.views.backgrounds import dice_of

_NAMES = 3


def description(edition: Edition, uploads: Sequence[Upload]) -> Document:
    theme, wording = edition.theme, edition.composer.wording
    backgrounds = theme.backgrounds
    # A name with a comma in it would read as two in a list.
    cast = [who for who in theme.characters if "," not in who.name] or theme.characters
    names = dict.fromkeys(cast[(2 * at + 1) * len(cast) // (2 * _NAMES)].name for at in range(_NAMES))
    return edition.composer.compose(
        "release/page",
        downloads=[
            wording.say("release.download", about=upload.contents.blurb(edition), file=upload.name)
            for upload in uploads
        ],
        characters=len(theme.characters),
        some_names=wording.listed(list(names)),
        background_names=wording.listed([each.name for each in backgrounds.choices], "or") if backgrounds else None,
        has_omens=theme.rules.deck.kind == "tarot",
        has_dice=bool(backgrounds and dice_of(backgrounds)),
    )


def page_html(document: Document) -> bytes:
    """A fragment has no head to name its encoding, so a byte order mark tells the browser."""
    return "".join(_blocks(section.box.blocks) for section in document.sections).encode("utf-8-sig")


def _blocks(blocks: Iterable[Block]) -> str:
    return "".join(map(_block, blocks))


def _block(block: Block) -> str:
    match block:
        case Paragraph() if words := _words(block):
            name = "h2" if block.level else "p"
            return f"<{name}>{words}</{name}>\n"
        case Box() if block.only != "paper":
            return _blocks(block.blocks)
        case FirstFit():
            return _block(block.options[0].box)
        case Listing():
            return _list("ol" if block.ordered else "ul", (_item(item.blocks) for item in block.items))
        case Table():
            rows = filter(None, (block.head, *block.rows))
            return _list("ul", (" | ".join(_item(cell.blocks) for cell in row) for row in rows))
    return ""


def _list(name: str, items: Iterable[str]) -> str:
    return f"<{name}>\n" + "".join(f"<li>{item}</li>\n" for item in items) + f"</{name}>\n"


def _item(blocks: tuple[Block, ...]) -> str:
    inner = [block for block in walk(blocks) if not isinstance(block, Box)]
    return _words(inner[0]) if len(inner) == 1 and isinstance(inner[0], Paragraph) else _blocks(blocks)


def _words(paragraph: Paragraph) -> str:
    def voice(span: Span) -> tuple[bool, bool, str]:
        return span.bold, span.italic, "" if span.link.startswith("#") else span.link

    parts = []
    for (bold, italic, link), spans in groupby(
        (span for span in paragraph.spans if not (span.paper_only or span.note)), voice
    ):
        text = escape("".join(span.text for span in spans), quote=False).replace("\n", "<br>")
        text = f"<em>{text}</em>" if italic else text
        text = f"<strong>{text}</strong>" if bold else text
        parts.append(f'<a href="{escape(link)}">{text}</a>' if link else text)
    return "".join(parts).strip()
