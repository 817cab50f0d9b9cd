"""A theme's languages, and the laying of a translation's words over the original."""

import re
from collections import defaultdict
from typing import Any, TypeVar

from msgspec import structs

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, did_you_mean, refusal
from gbts_print.theme.content import Content
from gbts_print.theme.naming import Translated, folded
from gbts_print.theme.schema.cast import CharacterEntry
from gbts_print.theme.schema.definition import ThemeEntry
from gbts_print.theme.schema.keys import Entry, fields_for
from gbts_print.theme.schema.look import ArtEntry
from gbts_print.theme.schema.reader import EntryReader
from gbts_print.theme.schema.sections import SectionEntry
from gbts_print.theme.schema.words import TermEntry
from gbts_print.theme.yaml import tree as yaml_tree

E = TypeVar("E", bound=Entry)

_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}")
_NAMED = {"english": "en", "german": "de", "spanish": "es", "french": "fr", "chinese": "zh-Hans"}
_SAME_IN_ANY_LANGUAGE = ("author", "version", "fonts")


def choose_language(theme: ThemeEntry, wanted: str | None, problems: Problems) -> tuple[Text, tuple[str, ...]]:
    """The language to build, and all that the theme has, its own first."""
    own = (theme.language and _checked_tag(theme.language, problems)) or Text("en", theme.source)
    tags = [own]
    for typed in theme.translations:
        if (tag := _checked_tag(typed, problems)) in tags:
            problems.error(f'the theme is already in "{tag}"', typed.source, "delete this one, or change its language")
        elif tag:
            tags.append(tag)
    chosen = next((tag for tag in tags if tag == _standard(wanted or own)), None)
    if chosen is None:
        message = f'this theme has no translation into "{wanted}"'
        problems.error(message, theme.at("translations"), f"its languages are: {', '.join(tags)}")
    return chosen or own, tuple(map(str, tags))


def translate(theme: ThemeEntry, language: Text, content: Content) -> ThemeEntry:
    with content.problems.gathering():
        tree = next(later.node for tag, later in theme.translations.items() if _standard(tag) == language)
        if isinstance(tree, Text):
            name = tree
            if (tree := content.files.tree(name, name.source, content.problems)) is None:
                return theme
            if not isinstance(tree, yaml_tree.Keys):
                raise refusal(f'"{name}" holds no translation', name.source, 'give it keys such as "title:"')
        overlay = _Overlay(content.problems)
        theme = overlay.entry(theme, EntryReader(content.problems, translation=True).entry(ThemeEntry, tree))
        if left := overlay.untranslated:
            places = ", ".join(dict.fromkeys(text.source.cell or f"line {text.source.line}" for text in left[:8]))
            count = "1 text stays" if len(left) == 1 else f"{len(left)} texts stay"
            hint = f"add to {tree.source.file} those at {places}{' and on' if len(left) > 8 else ''}"
            content.problems.warn(f'{count} in the original, untranslated into "{language}"', left[0].source, hint)
    return theme


def _standard(tag: str) -> str:
    """A language tag in its usual letter case: zh-Hans, pt-BR."""
    first, *rest = tag.lower().replace("_", "-").split("-")
    return "-".join([first, *({2: part.upper(), 4: part.title()}.get(len(part), part) for part in rest)])


def _checked_tag(typed: Text, problems: Problems) -> Text | None:
    if _TAG.fullmatch(_standard(typed).lower()):
        return Text(_standard(typed), typed.source)
    hint = (
        f"write {_NAMED[typed.lower()]}" if typed.lower() in _NAMED else "use a code such as en, fr, pt-BR or zh-Hans"
    )
    problems.error(f'"{typed}" is not a language code', typed.source, hint)
    return None


class _Overlay:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.untranslated: list[Text] = []

    def entry(self, base: E, new: E | None) -> E:
        changes: dict[str, Any] = {}
        if isinstance(base, TermEntry) and isinstance(new, TermEntry) and new.name:
            # The original word's plural and gender say nothing about its translation's.
            changes = {"plural": new.plural, "gender": new.gender, "forms": new.forms}
        if isinstance(base, SectionEntry) and isinstance(new, SectionEntry) and (new.text or new.file):
            changes = {"text": new.text, "file": new.file, "original": base}
        if isinstance(base, ArtEntry):
            # A picture is the same in any language, but for its lettering.
            own = new if isinstance(new, ArtEntry) and new.file else base
            changes = {"file": own.file, "low_ink": own.low_ink, "large_print": own.large_print}
            self.untranslated += [base.file] if own is base and base.finished and base.file else []
        for name, field in fields_for(type(base), translation=True).items():
            if field.name not in changes and not field.key.only_translated:
                changes[field.name] = self._value(getattr(base, field.name), getattr(new, field.name, None), name, new)
        return structs.replace(base, **changes)

    def _value(self, base: Any, new: Any, name: str, parent: Entry | None) -> Any:
        if not new and (not base or name in _SAME_IN_ANY_LANGUAGE):
            return base
        if isinstance(base, Text):
            if not new:
                self.untranslated += [base] if any(map(str.isalpha, base)) else []
                return base
            translated = Translated(new, new.source)
            translated.original = base
            return translated
        if name == "characters":
            if isinstance(new, list):
                return self._cast(base, new)
            self._unmatched(new, name, parent)
            return self._cast(base, [])
        if isinstance(base, Entry):
            return self.entry(base, new)
        if base is None and isinstance(new, Entry):
            if any(field.required for field in fields_for(type(new), translation=True).values()):
                self._unmatched(new, name, parent)
                return None
            return self.entry(type(new)(source=new.source, places={}), new)
        if name == "fonts":
            return base | new
        if isinstance(base, dict):
            return self._mapping(base, new or {}, name, parent)
        if isinstance(base, list):
            return self._list(base, list(new.values()) if isinstance(new, dict) else new or [], name, parent)
        if name in ("deck", "conditions") and new and not isinstance(new, str):
            self._unmatched(new, name, parent)
            return base
        return base if name == "deck" else new or base

    def _list(self, base: list[Any], new: list[Any], name: str, parent: Entry | None) -> list[Any]:
        if len(new) > len(base) and parent:
            message = f'"{name}" has {len(new)} entries here, but {len(base)} in the original'
            self.problems.error(message, parent.at(name), "a translation's entries match the original's, in order")
        padded = new + [None] * len(base)
        return [self._value(old, words, "", parent) for old, words in zip(base, padded, strict=False)]

    def _mapping(self, base: dict[Text, Any], new: Any, name: str, parent: Entry | None) -> dict[Text, Any]:
        if name == "art":
            return {key: self._art(base.get(key), new.get(key), key, parent) for key in base | new}
        if name not in ("words", "forms") and (isinstance(new, list) or new.keys() - base.keys()):
            listed = new if isinstance(new, list) else list(new.values())
            return dict(zip(base, self._list(list(base.values()), listed, name, parent), strict=True))
        return {key: self._value(base.get(key), new.get(key), "", parent) for key in base | new}

    def _art(self, base: Any, new: Any, name: str, parent: Entry | None) -> Any:
        """Either side may give one picture or a list. A translation may also replace one of the look's own."""
        if base is None:
            return list(filter(None, new)) if isinstance(new, list) else new
        old, given = (side if isinstance(side, list) else [side] if side else [] for side in (base, new))
        pictures = self._list(old, given, name, parent)
        return pictures if isinstance(base, list) else pictures[0]

    def _cast(self, base: list[CharacterEntry], new: list[CharacterEntry | None]) -> list[CharacterEntry]:
        """Characters who share a name take its translations in order."""
        waiting: dict[str, list[int]] = defaultdict(list)
        for index, character in enumerate(base):
            waiting[folded(character.name)].append(index)
        matched: dict[int, CharacterEntry] = {}
        for entry in filter(None, new):
            if entry.for_ is None:
                self.problems.error('"for" is missing', entry.source, "add for: the character's name in the original")
            elif folded(entry.for_) not in waiting:
                hint = did_you_mean(entry.for_, [character.name for character in base])
                self.problems.error(f'the original has no character called "{entry.for_}"', entry.for_.source, hint)
            elif places := waiting[folded(entry.for_)]:
                matched[places.pop(0)] = entry
            else:
                self.problems.error(f'"{entry.for_}" is translated twice', entry.for_.source, "delete one of them")
        return [self.entry(character, matched.get(index)) for index, character in enumerate(base)]

    def _unmatched(self, new: Any, name: str, parent: Entry | None) -> None:
        if new and parent:
            hint = "give the original's entries in its order; characters go in a list, each with for: its original name"
            self.problems.error(f'"{name}" here does not match the original\'s', parent.at(name), hint)
