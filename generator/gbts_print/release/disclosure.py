"""Works out which of the bundled, model-written text and art a kit still holds."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from gbts_print.document.art import Drawing
from gbts_print.document.nodes import Block, Box, Document, Paragraph, Picture, Text, walk
from gbts_print.kit.edition import Edition
from gbts_print.release.copies import Kept, kept_from_bundled_games
from gbts_print.theme.files import ThemeFiles
from gbts_print.wording.printed import BuiltInPassage, blocks_of, still_built_in
from gbts_print.wording.settling import word_count

LONGEST_LABEL = 4
"""In words. A heading such as "What you need" is nobody's writing."""
_CHARACTERS_IN_A_WORD = 2
"""In Chinese."""
_OWED = ("credit.", "credits.system", "credits.backgrounds", "credits.safety")
"""The credits that are due to other people."""
_OUTSIDE_LAYOUTS = ("release.", "reflow.")
"""Said straight into a pack's note or the web page."""


class Findings(Struct, frozen=True):
    """What some of a kit's files hold, in one language."""

    language: str
    passages: list[BuiltInPassage]
    drawings: list[str]
    own_texts: list[Text]
    names: list[Text]
    theme_files: list[Path]


class BuiltIn(Struct, frozen=True):
    language: str
    passages: tuple[BuiltInPassage, ...]


class Disclosure(Struct, frozen=True):
    built_in: tuple[BuiltIn, ...]
    kept: tuple[Kept, ...]
    art: tuple[str, ...]
    """The look's drawings that are printed, by their keys under `look.art`."""


def findings_in(editions: Sequence[Edition], documents: Sequence[Document], files: ThemeFiles) -> Findings:
    """These editions share their wording, and have made nothing but these documents, notes and web pages."""
    theme, wording = editions[0].theme, editions[0].composer.wording
    blocks = blocks_of(documents)
    blocks += walk(
        block for said in wording.said if said.key.startswith(_OUTSIDE_LAYOUTS) for block in said.prose.blocks
    )
    spans = (span for block in blocks if isinstance(block, Paragraph) for span in block.spans)
    own = dict.fromkeys((span.text, span.source) for span in spans if not span.source.bundled)
    return Findings(
        str(theme.language),
        list(_passages(editions[0], blocks)),
        sorted({re.sub(r"-\d+$", "", name) for edition in editions for name in _drawings(edition, blocks)}),
        [Text(*each) for each in own],
        [character.name for character in theme.characters],
        sorted(files.used),
    )


def disclose(findings: Sequence[Findings]) -> Disclosure:
    passages: dict[str, dict[str, BuiltInPassage]] = {}
    for found in findings:
        for passage in found.passages:
            passages.setdefault(found.language, {}).setdefault(passage.key, passage)
    texts = {(str(text), text.source): text for found in findings for text in found.own_texts}.values()
    names = list(dict.fromkeys(name for found in findings for name in found.names))
    return Disclosure(
        tuple(BuiltIn(language, tuple(each.values())) for language, each in passages.items()),
        tuple(kept_from_bundled_games(texts, names, {file for found in findings for file in found.theme_files})),
        tuple(sorted({name for found in findings for name in found.drawings})),
    )


def bundled_drawings(edition: Edition) -> dict[Drawing, str]:
    """The look's, with their names, but for those that the designer has replaced."""
    looks, choice = edition.composer.looks, edition.theme.look
    names = (name for name in looks.names(choice.style) if name not in choice.art)
    return {art: name for name in names if (art := looks.art(choice.style, edition.name, name))}


def _passages(edition: Edition, blocks: list[Block]) -> Iterator[BuiltInPassage]:
    wording = edition.composer.wording
    values = {said.key: said.values for said in reversed(wording.said)}
    longest = LONGEST_LABEL * (_CHARACTERS_IN_A_WORD if edition.theme.language.startswith("zh") else 1)
    for passage in still_built_in(wording, blocks):
        # A title or a list of names that is put into a label does not make a passage of it.
        ours = re.sub(
            r"\{\w+\}", " ", wording.settled(passage.key, values[passage.key]).replace(edition.theme.title, "")
        )
        if word_count(re.sub(r"[^\w'’-]+|\d+", " ", ours)) > longest and not passage.key.startswith(_OWED):
            yield passage


def _drawings(edition: Edition, blocks: list[Block]) -> Iterator[str]:
    pictures = (block.backdrop if isinstance(block, Box) else block for block in blocks)
    printed = {picture.art for picture in pictures if isinstance(picture, Picture)}
    return (name for art, name in bundled_drawings(edition).items() if art in printed)
