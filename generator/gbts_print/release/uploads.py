"""The few downloads that a buyer chooses among: their names, their order and what the page says of each."""

import re
from collections.abc import Mapping, Sequence
from unicodedata import combining, normalize

from msgspec import Struct

from gbts_print.document.nodes import Prose, Text
from gbts_print.kit.edition import Edition
from gbts_print.reflow.archive import zipped
from gbts_print.release.choices import PACKS, ReleaseChoices

MOST_UPLOADS = 10
"""A new account on itch.io may put no more on a page."""
PRINT_PACKS = {"a4": "print-a4", "letter": "print-us-letter"}
_PAPERS = {"print-a4": "A4", "print-us-letter": "US Letter"}
_ORDER = ("rulebook", *PACKS, "demo")
_PLATFORM = re.compile("win|mac|osx|linux|android")
"""itch.io takes a channel with one of these in its name for a program's."""
_LANGUAGES = {
    "cs": "Čeština", "da": "Dansk", "de": "Deutsch", "en": "English", "es": "Español", "fi": "Suomi", "fr": "Français",
    "it": "Italiano", "ja": "日本語", "nl": "Nederlands", "pl": "Polski", "pt": "Português", "ru": "Русский",
    "sv": "Svenska", "uk": "Українська", "zh-Hans": "简体中文", "zh-Hant": "繁體中文",
}  # fmt: skip


class Contents(Struct, frozen=True):
    """What a buyer is told of an upload."""

    kind: str
    """One of the packs, the rulebook or the demo."""
    pages: int = 0
    has_cards: bool = False
    languages: tuple[str, ...] = ()

    def blurb(self, edition: Edition) -> Prose:
        wording = edition.composer.wording
        if self.kind == "rulebook":
            return wording.say("release.rulebook", pages=self.pages)
        if self.kind in _PAPERS:
            return wording.say("release.print", paper=_PAPERS[self.kind], with_cards=self.has_cards)
        if self.languages:
            names = [Text(language_name(tag), edition.theme.source) for tag in self.languages]
            return wording.say("release.translation", languages=wording.listed(names))
        return wording.say(f"release.{self.kind.replace('-', '_')}")


class Upload(Struct, frozen=True):
    name: str
    channel: str
    data: bytes
    contents: Contents


class Namer(Struct, frozen=True):
    """butler renames a zip to PROJECT-CHANNEL.zip, so each has that name from the start."""

    project: str

    def rulebook(self, data: bytes, pages: int) -> Upload:
        return Upload(f"{self.project}-rulebook.pdf", "rulebook", data, Contents("rulebook", pages))

    def pack(self, contents: Contents, files: Mapping[str, bytes], channel: str = "") -> Upload:
        channel = channel or contents.kind
        data = zipped(files, uncompressed=(".jpg", ".epub"))
        return Upload(f"{self.project}-{channel}.zip", channel, data, contents)

    def translation(self, tag: str, number: int, files: Mapping[str, bytes]) -> Upload:
        channel = f"translation-{number if _PLATFORM.search(tag.lower()) else tag.lower()}"
        return self.pack(Contents("translations", languages=(tag,)), files, channel)

    def translations(self, folders: Mapping[str, Mapping[str, bytes]]) -> Upload:
        files = {f"{tag}/{path}": data for tag, folder in folders.items() for path, data in folder.items()}
        return self.pack(Contents("translations", languages=tuple(folders)), files)


def project_name(slug: str, page: str | None) -> str:
    """The end of the page's address, which itch.io spells in small Latin letters."""
    return page.partition("/")[2] if page else re.sub("[^a-z0-9]+", "-", _unaccented(slug).lower()).strip("-") or "game"


def _unaccented(name: str) -> str:
    return "".join(letter for letter in normalize("NFKD", name) if not combining(letter))


def room_for_translations(choices: ReleaseChoices) -> int:
    others = [pack for pack in PACKS if pack not in (*choices.without, "translations")]
    return MOST_UPLOADS - 1 - len(others) - choices.demo


def in_order(uploads: Sequence[Upload]) -> list[Upload]:
    return sorted(uploads, key=lambda upload: _ORDER.index(upload.contents.kind))


def language_name(tag: str) -> str:
    """As its own readers know it."""
    if name := _LANGUAGES.get(tag):
        return name
    base = tag.partition("-")[0]
    return f"{_LANGUAGES[base]} ({tag})" if base in _LANGUAGES else tag
