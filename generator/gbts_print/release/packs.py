"""Sorts an edition's files into packs, each with its note."""

from collections.abc import Iterator, Sequence

from gbts_print.document.nodes import Prose
from gbts_print.release.edition_files import EditionFiles
from gbts_print.release.notes import PackFile, with_advice, with_note
from gbts_print.release.uploads import PRINT_PACKS, Contents, Namer, Upload

_READ_AT_A_VIRTUAL_TABLE = ("rulebook", "questionnaire", "reference", "backgrounds", "journal")


def print_packs(namer: Namer, colour: EditionFiles, without: Sequence[str]) -> Iterator[Upload]:
    edition, has_cards = colour.edition, any(file.piece == "cards" for file in colour.files)
    for paper, pack in PRINT_PACKS.items():
        if pack not in without:
            contents = Contents(pack, has_cards=has_cards)
            files = with_advice(edition, (file for file in colour.files if file.paper == paper), in_folders=False)
            opening = [contents.blurb(edition), edition.composer.wording.say("release.true_size")]
            yield namer.pack(contents, with_note(edition, opening, files))


def demo(namer: Namer, colour: EditionFiles) -> Upload:
    edition, contents = colour.edition, Contents("demo")
    files = with_advice(edition, (file for file in colour.files if file.piece == "pamphlet"), in_folders=False)
    return namer.pack(contents, with_note(edition, [contents.blurb(edition)], files))


def virtual_table_pack(namer: Namer, colour: EditionFiles, pictures: list[PackFile]) -> Upload:
    edition, contents = colour.edition, Contents("virtual-table")
    sheets = (file for file in colour.files if file.piece in _READ_AT_A_VIRTUAL_TABLE and file.paper == "a4")
    say = edition.composer.wording.say
    opening = [contents.blurb(edition), say("release.table_steps"), say("release.table_hosting")]
    files = pictures + with_advice(edition, sheets, in_folders=False)
    return namer.pack(contents, with_note(edition, opening, files))


def pack_for_both_papers(namer: Namer, kind: str, editions: Sequence[EditionFiles]) -> Upload:
    contents = Contents(kind)
    return namer.pack(contents, for_both_papers(editions, [contents.blurb(editions[0].edition)]))


def for_both_papers(editions: Sequence[EditionFiles], opening: Sequence[Prose] = ()) -> dict[str, bytes]:
    edition = editions[0].edition
    say = edition.composer.wording.say
    files = [file for each in editions for file in with_advice(each.edition, each.files)]
    return with_note(edition, [*opening, say("release.which_paper"), say("release.true_size")], files)
