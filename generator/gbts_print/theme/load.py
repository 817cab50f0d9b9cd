"""A theme's file → a Theme, with every problem that can be found on the way."""

from pathlib import Path

from msgspec import structs

from gbts_print.problems import Problems, Source, refusal
from gbts_print.rules.cards import MAJOR_ARCANA, STANDARD, Deck
from gbts_print.rules.playable import has_enough_cards
from gbts_print.theme.backgrounds import read_backgrounds
from gbts_print.theme.cast import read_cast
from gbts_print.theme.chapter_order import chapter_order
from gbts_print.theme.chapters import read_chapters
from gbts_print.theme.content import Content
from gbts_print.theme.deck import read_deck
from gbts_print.theme.example import read_example
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.locate import slug_of
from gbts_print.theme.look import read_look
from gbts_print.theme.mistakes import up_to_limit
from gbts_print.theme.model import Ending, Question, Special, Term, Theme
from gbts_print.theme.remix import read_rules
from gbts_print.theme.schema.cast import CastFileEntry
from gbts_print.theme.schema.definition import ThemeEntry
from gbts_print.theme.schema.reader import EntryReader
from gbts_print.theme.schema.words import TermEntry
from gbts_print.theme.translation import choose_language, translate
from gbts_print.theme.yaml.tree import Keys


def load_theme(
    path: Path, problems: Problems, *, language: str | None = None, draft: bool = False, files: ThemeFiles | None = None
) -> Theme | None:
    """The theme whenever one can be made, even with errors, so that later stages can add theirs to the same run."""
    files = files or ThemeFiles(path.parent)
    source = Source(files.shown(path.name))
    with up_to_limit(problems, source.file) as problems:
        tree = files.tree(path.name, source, problems)
        if tree is None:
            return None
        if not isinstance(tree, Keys):
            hint = 'a theme needs "title:" and "characters:"; to get a starter, run: gbts-print new my-game'
            raise refusal("this file is not a theme" if tree else "this file is empty", source, hint)
        entry = EntryReader(problems, draft=draft).entry(ThemeEntry, tree)
        return _theme(entry, path, language, Content(files, problems, draft))
    return None


def _theme(entry: ThemeEntry, path: Path, wanted: str | None, content: Content) -> Theme | None:
    problems, source = content.problems, entry.source
    cast_is_read = "characters" in entry.places or content.draft
    if isinstance(entry.characters, CastFileEntry):
        from gbts_print.theme.spreadsheet.rows import with_spreadsheet

        read = with_spreadsheet(entry, content)
        entry, cast_is_read = read or structs.replace(entry, characters=[]), read is not None
    language, languages = choose_language(entry, wanted, problems)
    if language != languages[0]:
        entry = translate(entry, language, content)
    assert isinstance(entry.characters, list)

    named = read_deck(entry.deck, problems)
    deck = named.deck if named else STANDARD
    cast = read_cast(entry.characters, named, entry.at("characters"), content) if named and cast_is_read else []
    counter, endings = entry.counter, entry.endings
    backgrounds = read_backgrounds(entry, content)
    rules = read_rules(entry, deck, backgrounds, problems)
    playable = named and has_enough_cards(rules)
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
        dedication=content.prose(entry.dedication, source),
        blurb=content.prose(entry.blurb, source),
        licence=content.prose(entry.licence, source),
        rules=rules,
        words={str(name): term for name, typed in terms if typed and (term := _term(typed, problems))},
        counter_text=content.prose(counter.description if counter else None, source),
        condition_texts=tuple(content.prose(text, source) for text in texts),
        odds_appendix=bool(entry.rules and entry.rules.odds_appendix) or "odds" in (entry.chapters or ()),
        questions=tuple(
            Question(content.prose(question.ask, source), question.lines, tuple(question.choices), question.about)
            for question in entry.questionnaire
        ),
        characters=tuple(cast),
        jokers=tuple(
            Special(joker.name, content.prose(joker.text, joker.source), content.art(joker), joker.alt)
            for joker in entry.jokers
        ),
        omens=(omens := _omens(entry, deck, content)),
        endings={name: _ending(entry, name, content) for name in ("success", "bittersweet", "failure")},
        backgrounds=backgrounds,
        example=read_example(entry.example, rules, backgrounds, omens, content) if playable else None,
        chapters=(chapters := read_chapters(entry.sections, content)),
        order=chapter_order(entry, chapters, problems),
        look=read_look(entry.look, content),
    )
    return theme if cast and playable else None


def _term(entry: TermEntry, problems: Problems) -> Term | None:
    if entry.name:
        return Term(entry.name, entry.plural, entry.gender, dict(entry.forms.items()), entry.proper)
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
