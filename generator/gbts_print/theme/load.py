"""A theme's file → a Theme, with every problem that can be found on the way."""

import re
from pathlib import Path

from msgspec import structs

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, Source, did_you_mean, refusal
from gbts_print.rules.cards import MAJOR_ARCANA, STANDARD, Deck
from gbts_print.theme import yaml_tree
from gbts_print.theme.backgrounds import read_backgrounds
from gbts_print.theme.cast import read_cast
from gbts_print.theme.content import Content
from gbts_print.theme.deck import read_deck
from gbts_print.theme.definition import CastFileEntry, SectionEntry, TermEntry, ThemeEntry
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.locate import slug_of
from gbts_print.theme.look import read_look
from gbts_print.theme.mistakes import up_to_limit
from gbts_print.theme.model import CHAPTERS, Chapter, Ending, Question, Special, Term, Theme
from gbts_print.theme.reader import Reader
from gbts_print.theme.remix import read_rules
from gbts_print.theme.translation import choose_language, translate


def load_theme(
    path: Path, problems: Problems, *, language: str | None = None, draft: bool = False, files: ThemeFiles | None = None
) -> Theme | None:
    """The theme whenever one can be made, even with errors, so that later stages can add theirs to the same run."""
    files = files or ThemeFiles(path.parent)
    source = Source(files.shown(path.name))
    with up_to_limit(problems, source.file) as problems:
        tree = yaml_tree.parse(files.text(path.name, source), source.file, problems)
        if tree is None:
            return None
        if not isinstance(tree, yaml_tree.Keys):
            hint = 'a theme needs "title:" and "characters:"; to get a starter, run: gbts-print new my-game'
            raise refusal("this file is not a theme" if tree else "this file is empty", source, hint)
        tree.source = source
        entry = Reader(problems, draft=draft).entry(ThemeEntry, tree)
        return _theme(entry, path, language, Content(files, problems, draft))
    return None


def _theme(entry: ThemeEntry, path: Path, wanted: str | None, content: Content) -> Theme | None:
    problems, source = content.problems, entry.source
    cast_is_read = "characters" in entry.places or content.draft
    if isinstance(entry.characters, CastFileEntry):
        from gbts_print.theme.sheets.rows import read_spreadsheet

        rows = read_spreadsheet(entry.characters, content)
        entry, cast_is_read = structs.replace(entry, characters=rows or []), rows is not None
    language, languages = choose_language(entry, wanted, problems)
    if language != languages[0]:
        entry = translate(entry, language, content)
    assert isinstance(entry.characters, list)

    named = read_deck(entry.deck, problems)
    deck = named.deck if named else STANDARD
    cast = read_cast(entry.characters, named, entry.at("characters"), content) if named and cast_is_read else []
    counter, endings = entry.counter, entry.endings
    rules = read_rules(entry, deck, problems)
    listed = endings.conditions if endings else None
    texts = [None] * len(rules.conditions) if listed is None else [condition.text for condition in listed]
    terms = [*entry.words.items(), ("counter", counter)]
    theme = Theme(
        slug=slug_of(path),
        folder=path.parent,
        source=source,
        language=language,
        languages=languages,
        draft=content.draft,
        title=entry.title,
        subtitle=entry.subtitle,
        tagline=content.prose(entry.tagline, source),
        author=entry.author,
        version=entry.version,
        duration=entry.duration,
        notice=content.prose(entry.notice, source),
        premise=content.prose(entry.premise, source),
        credits=content.prose(entry.credits, source),
        rules=rules,
        words={str(name): term for name, typed in terms if typed and (term := _term(typed, problems))},
        counter_text=content.prose(counter.description if counter else None, source),
        condition_texts=tuple(content.prose(text, source) for text in texts),
        odds_appendix=bool(entry.rules and entry.rules.odds_appendix),
        questions=tuple(
            Question(content.prose(question.ask, source), question.lines, tuple(question.choices), question.about)
            for question in entry.questionnaire
        ),
        characters=tuple(cast),
        jokers=tuple(
            Special(joker.name, content.prose(joker.text, joker.source), content.art(joker), joker.alt)
            for joker in entry.jokers
        ),
        omens=_omens(entry, deck, content),
        endings={name: _ending(entry, name, content) for name in ("success", "bittersweet", "failure")},
        backgrounds=read_backgrounds(entry, content),
        chapters=_chapters(entry.sections, content),
        look=read_look(entry.look, content),
    )
    return theme if cast else None


def _term(entry: TermEntry, problems: Problems) -> Term | None:
    if entry.name:
        return Term(entry.name, entry.plural, entry.gender, dict(entry.forms.items()))
    if entry.plural or entry.gender or entry.forms:
        problems.error('"name" is missing', entry.source, "add name: your word for it")
    return None


def _ending(theme: ThemeEntry, name: str, content: Content) -> Ending:
    entry = getattr(theme.endings, name, None)
    return Ending(entry and entry.title, content.prose(entry and entry.text, theme.at("endings")))


def _omens(theme: ThemeEntry, deck: Deck, content: Content) -> tuple[Special, ...]:
    source = theme.at("omens")
    omens = [Special(o.name, content.prose(o.text, o.source), content.art(o), o.alt) for o in theme.omens]
    if not omens:
        return ()
    if deck.kind != "tarot":
        content.problems.error("omens are tarot's major arcana, and this deck has none", source, "add deck: tarot")
        return ()
    if len(omens) != MAJOR_ARCANA:
        report = content.unfinished if len(omens) < MAJOR_ARCANA else content.problems.error
        message = f"tarot has {MAJOR_ARCANA} major arcana, and this list of omens has {len(omens)}"
        report(message, source, "give one for each, in order from the Fool to the World")
    return tuple((omens + [Special(None, content.gap(source))] * MAJOR_ARCANA)[:MAJOR_ARCANA])


def _chapters(entries: list[SectionEntry], content: Content) -> tuple[Chapter, ...]:
    problems = content.problems
    chapters = []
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
        chapters.append(Chapter(entry.title, text, None if replaces else after, replaces))
    return tuple(chapters)


def _chapter_name(typed: Text | None, problems: Problems) -> str | None:
    name = typed and re.sub(r"[- ]", "", typed.lower())
    if typed and name not in CHAPTERS:
        problems.error(f'the rulebook has no chapter called "{typed}"', typed.source, did_you_mean(typed, CHAPTERS))
        return None
    return name
