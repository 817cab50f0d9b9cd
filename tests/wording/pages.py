"""The words of every piece of a small game, without the time that typesetting takes."""

from gbts_print.document.nodes import Field, Paragraph
from gbts_print.kit.build import pieces_of
from gbts_print.kit.choices import PRINTED_PIECES, Choices
from gbts_print.kit.edition import editions
from gbts_print.kit.reflowing import reflowed
from gbts_print.problems import Problems
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme
from gbts_print.wording.printed import blocks_of
from tests.games import write


class Pages:
    def __init__(self, path, cache=None):
        gathered, self.files = Problems(), ThemeFiles(path.parent)
        theme = load_theme(path, gathered, files=self.files)
        assert theme and not gathered.failed, "\n".join(map(str, gathered))
        self.edition = next(editions(theme, self.files, Choices(), gathered, cache))
        names = [name for name in pieces_of(theme, Choices(("all",)), gathered) if name in PRINTED_PIECES]
        self.documents = {name: self.edition.document(name) for name in names if name != "booklet"}
        self.words = {name: words_of(document) for name, document in self.documents.items()}
        self.problems = list(gathered)

    def __getitem__(self, piece):
        return self.words[piece]

    def plain_text(self):
        return reflowed(self.edition, "text", self.files)[1].decode("utf-8-sig")


def words_of(document):
    blocks = blocks_of([document])
    lines = ["".join(span.text for span in block.spans) for block in blocks if isinstance(block, Paragraph)]
    return "\n".join(lines + [block.label for block in blocks if isinstance(block, Field)]).replace("\xa0", " ")


def pages(folder, data, files=None, cache=None):
    return Pages(write(folder, data, files), cache)
