"""A theme's own chapters."""

import re

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, did_you_mean
from gbts_print.theme.content import Content
from gbts_print.theme.model import CHAPTERS, Chapter
from gbts_print.theme.schema.sections import SectionEntry


def read_chapters(entries: list[SectionEntry], content: Content) -> tuple[Chapter, ...]:
    problems = content.problems
    chapters: list[Chapter] = []
    for entry in entries:
        for one, other in (("text", "file"), ("after", "replaces")):
            if one in entry.places and other in entry.places:
                problems.error(f'a section takes "{one}" or "{other}", not both', entry.at(other), "delete one of them")
        text = content.prose_file(entry.file) if entry.file else content.prose(entry.text, entry.source)
        if not {"text", "file"} & entry.places.keys():
            content.unfinished(f'the section "{entry.title}" has no text', entry.source, 'add "text:" or "file:"')
            text = content.gap(entry.source)
        after, replaces = _chapter_name(entry.after, problems), _chapter_name(entry.replaces, problems)
        if replaces == "credits":
            hint = 'put your own thanks under "credits:", or use after: credits'
            problems.error("the credits cannot be replaced: the licences need them", entry.at("replaces"), hint)
            replaces = None
        is_first = replaces and all(chapter.id != replaces for chapter in chapters)
        name = replaces if replaces and is_first else f"section-{len(chapters) + 1}"
        chapters.append(Chapter(name, entry.title, text, None if replaces else after, replaces))
    return tuple(chapters)


def _chapter_name(typed: Text | None, problems: Problems) -> str | None:
    name = typed and re.sub(r"[- ]", "", typed.lower())
    if typed and name not in CHAPTERS:
        problems.error(f'the rulebook has no chapter called "{typed}"', typed.source, did_you_mean(typed, CHAPTERS))
        return None
    return name
