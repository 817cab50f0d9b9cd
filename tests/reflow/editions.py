"""Builds the editions that reflow, and reads them back with parsers that share no code with their writers."""

import io
from functools import cache
from html.parser import HTMLParser
from xml.etree import ElementTree
from zipfile import ZipFile

from gbts_print.folders import THEMES
from tests.games import Build

PIECES = ("html", "epub", "text")
GAMES = [(game.name, None) for game in sorted(THEMES.iterdir())] + [("sol-survivor", "zh-Hans")]
_BLOCKS = {"p", "div", "li", "td", "th", "br", "h1", "h2", "h3", "h4", "h5", "h6"}
_STRAIGHT = str.maketrans("“”„«»‘’‚", '"""""\'\'\'')


class Page(HTMLParser):
    """The words and elements of a page's body."""

    def __init__(self, markup):
        super().__init__()
        self.elements, self._words, self._shown = [], [], False
        self.feed(markup)
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))
        self._shown = tag == "body" or (self._shown and tag != "script")
        self._words.append(" " * (tag in _BLOCKS))

    def handle_data(self, data):
        self._words.append(data * self._shown)

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.elements if attribute in attributes]


class Editions:
    def __init__(self, html, epub, text):
        self.html, self.epub, self.text = html, epub, text
        archive = ZipFile(io.BytesIO(epub))
        self.entries = {name.removeprefix("EPUB/"): archive.read(name) for name in archive.namelist()}
        self.package = ElementTree.fromstring(self.entries["package.opf"])
        spine = [self.entries[item.get("idref")] for item in self.package.iterfind(".//{*}itemref")]
        for page in spine:
            ElementTree.fromstring(page)
        self.page, self.book = Page(html.decode()), [Page(page.decode()) for page in spine]
        self.words = {
            "html": self.page.text,
            "epub": " ".join(page.text for page in self.book),
            "text": " ".join(text.decode("utf-8-sig").split()),
        }

    def lacking(self, *phrases):
        plain = {name: _plain(words) for name, words in self.words.items()}
        return [(name, p) for name, words in plain.items() for p in phrases if _plain(p) not in words]

    def holding(self, *phrases):
        return [(name, p) for name, words in self.words.items() for p in phrases if p in words]


def _plain(words):
    """As typed, before its quotes are curled."""
    return " ".join(words.translate(_STRAIGHT).split())


def editions_of(build):
    assert build.kit, "\n".join(map(str, build.errors))
    files = {file.piece: file.data for file in build.kit.files}
    return Editions(*(files[piece] for piece in PIECES))


@cache
def bundled(game, language):
    build = Build(THEMES / game / "theme.yaml", *PIECES, languages=(language,))
    editions = editions_of(build)
    return build.kit.theme, editions
