"""Sorts the pieces into the few downloads that a buyer chooses among, each with a note on how to use it."""

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from gbts_print.document.nodes import Prose, Text
from gbts_print.kit.build import KitFile
from gbts_print.kit.choices import REFLOWING_PIECES
from gbts_print.reflow.archive import zipped
from gbts_print.release.edition_files import EditionFiles
from gbts_print.release.virtual_table import table_pictures
from gbts_print.views.art_credits import icon_authors

MOST_UPLOADS = 10
"""A new account on itch.io may put no more on a page."""
NOTE = "README.txt"
_PAPERS = {"a4": ("a4", "A4"), "letter": ("us-letter", "US Letter")}
_PLATFORM = re.compile("win|mac|osx|linux|android")
_LANGUAGES = {
    "cs": "Čeština", "da": "Dansk", "de": "Deutsch", "en": "English", "es": "Español", "fi": "Suomi", "fr": "Français",
    "it": "Italiano", "ja": "日本語", "nl": "Nederlands", "pl": "Polski", "pt": "Português", "ru": "Русский",
    "sv": "Svenska", "uk": "Українська", "zh-Hans": "简体中文", "zh-Hant": "繁體中文",
}  # fmt: skip


class Upload(Struct, frozen=True):
    name: str
    channel: str
    data: bytes
    blurb: Prose
    """What it is, for the shop page."""
    said: tuple[Prose, ...] = ()
    """The sentences of its notes."""


class _Entry(Struct, frozen=True):
    path: str
    data: bytes
    advice: Prose


class _Folder(Struct, frozen=True):
    """Files with their note."""

    files: Mapping[str, bytes]
    said: tuple[Prose, ...]


def uploads(own: Mapping[str, EditionFiles], translations: Sequence[Mapping[str, EditionFiles]]) -> list[Upload]:
    """`own` and each translation have their stock by edition."""
    colour, low_ink, large = own["colour"], own["low-ink"], own["large-print"]
    theme, say = colour.edition.theme, colour.edition.composer.wording.say

    def pack(label: str, blurb: Prose, folders: Mapping[str, _Folder], channel: str = "") -> Upload:
        files = {prefix + path: data for prefix, folder in folders.items() for path, data in folder.files.items()}
        said = tuple(sentence for folder in folders.values() for sentence in folder.said)
        data = zipped(files, uncompressed=(".png", ".epub"))
        return Upload(f"{theme.slug}-{label}.zip", channel or label, data, blurb, said)

    book = next(file for file in colour.files if file.piece == "rulebook")
    made = [Upload(f"{theme.slug}-rulebook.pdf", "rulebook", book.data, say("release.rulebook", pages=book.pages))]
    for paper, (label, name) in _PAPERS.items():
        blurb = say("release.print", paper=name, with_cards=colour.deck is not None)
        entries = _entries(colour, (file for file in colour.files if file.path.startswith(f"{paper}/")), flat=True)
        made.append(pack(f"print-{label}", blurb, {"": _with_note(colour, [blurb, say("release.true_size")], entries)}))
    blurb = say("release.low_ink")
    # Without its hyphen, "low-ink" would hold "win".
    made.append(pack("low-ink", blurb, {"": _for_both_papers(colour, [blurb], _entries(low_ink))}, "ink-saver"))
    blurb = say("release.accessible")
    entries = _entries(colour, (file for file in colour.files if file.piece in REFLOWING_PIECES)) + _entries(large)
    made.append(pack("accessible", blurb, {"": _for_both_papers(colour, [blurb], entries)}))
    if colour.deck:
        blurb = say("release.virtual_table")
        entries = [_Entry(each.name, each.data, each.advice) for each in table_pictures(colour.edition, colour.deck)]
        to_read = ("rulebook", "questionnaire", "reference", "backgrounds")
        entries += _entries(colour, (f for f in colour.files if f.piece in to_read and f.path[:3] == "a4/"), flat=True)
        made.append(
            pack("virtual-table", blurb, {"": _with_note(colour, [blurb, say("release.table_steps")], entries)})
        )

    folders = {str(stocks["colour"].edition.theme.language): _translation(stocks) for stocks in translations}
    if not folders:
        return made
    names = [Text(language_name(tag), theme.source) for tag in folders]
    blurb = say("release.translation", languages=colour.edition.composer.wording.listed(names))
    if len(made) + len(folders) > MOST_UPLOADS:
        return [*made, pack("translations", blurb, {f"{tag}/": folder for tag, folder in folders.items()})]
    for number, (tag, folder) in enumerate(folders.items(), 1):
        channel = f"translation-{number if _PLATFORM.search(tag.lower().replace('-', '')) else tag.lower()}"
        made.append(pack(f"translation-{tag}", blurb, {"": folder}, channel))
    return made


def language_name(tag: str) -> str:
    """As its own readers know it."""
    if name := _LANGUAGES.get(tag):
        return name
    base = tag.partition("-")[0]
    return f"{_LANGUAGES[base]} ({tag})" if base in _LANGUAGES else tag


def _translation(stocks: Mapping[str, EditionFiles]) -> _Folder:
    return _for_both_papers(stocks["colour"], [], [entry for stock in stocks.values() for entry in _entries(stock)])


def _entries(stock: EditionFiles, files: Iterable[KitFile] | None = None, flat: bool = False) -> list[_Entry]:
    entries = []
    for file in stock.files if files is None else files:
        kind = "large_" * (stock.edition.large and file.piece in ("rulebook", "pamphlet")) + file.piece
        advice = stock.edition.composer.wording.say(f"release.file_{kind}")
        entries.append(_Entry(file.path.rpartition("/")[2] if flat else file.path, file.data, advice))
    return entries


def _for_both_papers(stock: EditionFiles, opening: list[Prose], entries: list[_Entry]) -> _Folder:
    say = stock.edition.composer.wording.say
    return _with_note(stock, [*opening, say("release.which_paper"), say("release.true_size")], entries)


def _with_note(stock: EditionFiles, opening: list[Prose], entries: list[_Entry]) -> _Folder:
    theme, wording = stock.edition.theme, stock.edition.composer.wording
    title, closing = wording.say("release.note_title"), [theme.notice, wording.say("credits.system")]
    if authors := icon_authors(theme):
        closing.append(wording.say("credit.icons", authors=wording.listed(authors)))
    # Files that are used in the same way share their advice.
    paths: dict[str, list[str]] = {}
    for entry in entries:
        paths.setdefault(_wrapped(entry.advice, "    "), []).append(entry.path)
    listed = ["\n".join([*names, advice]) for advice, names in paths.items()]
    paragraphs = [*map(_wrapped, (title, *opening)), *listed, *map(_wrapped, filter(None, closing))]
    note = ("\n\n".join(paragraphs) + "\n").encode()
    said = (title, *opening, *(entry.advice for entry in entries), *closing)
    return _Folder({NOTE: note} | {entry.path: entry.data for entry in entries}, said)


def _wrapped(prose: Prose, indent: str = "") -> str:
    return textwrap.fill(
        str(prose), 78, initial_indent=indent, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
