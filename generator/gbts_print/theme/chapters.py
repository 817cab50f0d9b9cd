"""A theme's own chapters."""

import re
from pathlib import PurePosixPath

from msgspec import Struct, structs

from gbts_print.document.nodes import (
    Block,
    PageBreak,
    Paragraph,
    Prose,
    Span,
    Text,
    with_paragraphs,
    words_in,
    words_of,
)
from gbts_print.problems import Problems, did_you_mean
from gbts_print.theme.content import Content
from gbts_print.theme.manuscript.pending import place_key
from gbts_print.theme.model import CHAPTERS, Chapter
from gbts_print.theme.naming import folded, original
from gbts_print.theme.schema.reader import GAP
from gbts_print.theme.schema.sections import SectionEntry

_LAYOUTS_OWN = re.compile(r"summary|contents|cover|back|heading-[0-9]+")
"""Ids that the rulebook's layout gives to things that are not chapters."""
_LONGEST_ID = 60


class _Part(Struct, frozen=True):
    """A chapter that has no id yet."""

    title: Text
    text: Prose


def read_chapters(entries: list[SectionEntry], content: Content) -> tuple[Chapter, ...]:
    problems = content.problems
    chapters: list[Chapter] = []
    ids = _Ids(entries, problems)
    for entry in entries:
        for one, other in (("text", "file"), ("after", "replaces")):
            if one in entry.places and other in entry.places:
                problems.error(f'a section takes "{one}" or "{other}", not both', entry.at(other), "delete one of them")
        after, replaces = _chapter_name(entry.after, problems), _chapter_name(entry.replaces, problems)
        if replaces == "credits":
            hint = 'put your own thanks under "credits:", or use after: credits'
            problems.error("the credits cannot be replaced: the licences need them", entry.at("replaces"), hint)
            replaces = None
        parts = _parts(entry, content)
        for at, (part, name) in enumerate(zip(parts, _original_titles(entry, parts, content), strict=True)):
            own = ids.take(name, None if at else entry.id, replaces)
            chapters.append(Chapter(own, part.title, part.text, None if replaces else after, replaces))
    return tuple(chapters)


def slug(title: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", folded(title)))
    return "-".join(words)[:_LONGEST_ID].rstrip("-")


class _Ids:
    def __init__(self, entries: list[SectionEntry], problems: Problems) -> None:
        self._problems = problems
        self._asked_for = {slug(entry.id) for entry in entries if entry.id}
        self._taken: set[str] = set()
        self._repeats: dict[str, int] = {}

    def take(self, title: str, typed: Text | None, replaces: str | None) -> str:
        if replaces and replaces not in self._taken:
            name = replaces
            if typed and slug(typed) != name:
                message = f'a section that replaces "{name}" takes that id'
                self._problems.error(message, typed.source, f'delete "id", and call it {name}')
        elif typed and self._is_allowed(typed):
            name = slug(typed)
        else:
            name = stem = slug(title) or "chapter"
            while name in self._taken or name in self._asked_for or _is_built_in(name):
                self._repeats[stem] = self._repeats.get(stem, 1) + 1
                name = f"{stem}-{self._repeats[stem]}" if stem != "heading" else f"chapter-{self._repeats[stem]}"
        self._taken.add(name)
        return name

    def _is_allowed(self, typed: Text) -> bool:
        name = slug(typed)
        if not name:
            fault, hint = "has no letter or digit", "use a short name, such as the-night"
        elif name in self._taken:
            fault, hint = "is used twice", "give each section an id of its own"
        elif _is_built_in(name):
            fault = "belongs to a built-in part of the book"
            hint = "choose another" + f", or write replaces: {name}" * (name in CHAPTERS[:-1])
        else:
            return True
        self._problems.error(f'the id "{typed}" {fault}', typed.source, hint)
        return False


def _is_built_in(name: str) -> bool:
    return name in CHAPTERS or bool(_LAYOUTS_OWN.fullmatch(name))


def _parts(entry: SectionEntry, content: Content) -> list[_Part]:
    title: Text | None = entry.title
    own_title = shown_title = None
    if entry.file:
        if (read := content.manuscript(entry.file)) is None:
            return [_Part(title or _file_title(entry.file), content.gap(entry.file.source))]
        text = read.prose
        if not text:
            content.problems.warn(f'"{entry.file}" has no text', entry.file.source, "check that it was saved in full")
        own_title, shown_title = read.title, read.title if read.shows_title else None
    elif entry.text or "text" in entry.places:
        text = content.prose(entry.text, entry.source)
    else:
        named = f'the section "{title}"' if title else "this section"
        content.unfinished(f"{named} has no text", entry.source, 'add "text:" or "file:"')
        return [_Part(title or Text(GAP, entry.source), content.gap(entry.source))]
    if title:
        # A file often starts with the title that the section gives too.
        first = text.blocks[0] if text else None
        if isinstance(first, Paragraph) and first.level and place_key(words_of(first)) == place_key(title):
            _, parts = _split(text)
            text = parts[0].text if len(parts) == 1 and first.level == 1 else text
        if shown_title and place_key(shown_title) != place_key(title):
            text = Prose((Paragraph((Span(shown_title, shown_title.source),), level=1), *text.blocks), text.source)
        return [_Part(title, text)]
    opening, parts = _split(text)
    if parts and not any(words_in(opening)):
        if shown_title and place_key(shown_title) != place_key(parts[0].title):
            hint = "to print it as a chapter's title, put text under it or give it the style Heading 1"
            message = f'"{shown_title}" names the whole file, whose headings name its chapters, so it is not printed'
            content.problems.note(message, shown_title.source, hint)
        pictures = tuple(block for block in opening if not isinstance(block, PageBreak))
        return [_Part(parts[0].title, Prose(pictures + parts[0].text.blocks, text.source)), *parts[1:]]
    if not (title := own_title or (entry.file and _file_title(entry.file))):
        content.unfinished('"title" is missing', entry.source, "add title:, or start the text with a heading")
    return [_Part(title or Text(GAP, entry.source), Prose(opening, text.source)), *parts]


def _file_title(file: Text) -> Text:
    name = PurePosixPath(file.replace("\\", "/")).stem
    words = re.sub(r"^[0-9]+[-_. ]+(?=\w)| [0-9a-f]{32}$", "", name)  # its place in a folder, and Notion's id
    words = words if " " in words else re.sub("[-_]", " ", words)
    return Text(words[:1].upper() + words[1:], file.source)


def _split(text: Prose) -> tuple[tuple[Block, ...], list[_Part]]:
    """What stands before the first top heading, and a part for each."""
    blocks = text.blocks
    headings = {at: block for at, block in enumerate(blocks) if isinstance(block, Paragraph) and block.level}
    top = min((heading.level for heading in headings.values()), default=0)
    starts = [at for at, heading in headings.items() if heading.level == top]

    def raised(paragraph: Paragraph) -> Paragraph:
        return structs.replace(paragraph, level=max(paragraph.level - top, 1)) if paragraph.level else paragraph

    parts = []
    for start, end in zip(starts, [*starts[1:], len(blocks)], strict=False):
        heading = headings[start]
        title = Text(" ".join(_title_words(heading).split()), heading.spans[0].source)
        body = _with_what_a_title_cannot_hold(heading, with_paragraphs(blocks[start + 1 : end], raised))
        parts.append(_Part(title, Prose(body, text.source)))
    return blocks[: starts[0]] if starts else blocks, parts


def _title_words(heading: Paragraph) -> str:
    return words_of(structs.replace(heading, spans=tuple(s for s in heading.spans if not s.icon))) or words_of(heading)


def _with_what_a_title_cannot_hold(heading: Paragraph, blocks: tuple[Block, ...]) -> tuple[Block, ...]:
    """A heading's ids go to the first paragraph under it, and its footnotes and icons to one of their own."""
    if extras := tuple(span for span in heading.spans if span.note or span.icon):
        blocks = Paragraph(extras), *blocks
    labels = [heading.anchor] * bool(heading.anchor)

    def labelled(paragraph: Paragraph) -> Paragraph:
        return structs.replace(paragraph, anchor=f"{labels.pop()} {paragraph.anchor}") if labels else paragraph

    return with_paragraphs(blocks, labelled) if labels else blocks


def _original_titles(entry: SectionEntry, parts: list[_Part], content: Content) -> list[str]:
    """Ids come from the theme's own language, so that its order of chapters and its links serve every translation."""
    titles = [str(original(part.title)) for part in parts]
    if entry.original is None:
        return titles
    if entry.original.title:
        return [entry.original.title]
    theirs = [str(part.title) for part in _parts(entry.original, Content(content.files, Problems(), content.draft))]
    if len(theirs) == len(titles):
        return theirs
    message = f"this translation has {len(titles)} chapters, but the original has {len(theirs)}"
    content.problems.error(message, (entry.file or entry.text or entry).source, "give it the same top headings")
    return titles


def _chapter_name(typed: Text | None, problems: Problems) -> str | None:
    name = typed and re.sub(r"[- ]", "", typed.lower())
    if typed and name not in CHAPTERS:
        problems.error(f'the rulebook has no chapter called "{typed}"', typed.source, did_you_mean(typed, CHAPTERS))
        return None
    return name
