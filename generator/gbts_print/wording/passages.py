"""Says a built-in passage with a theme's words and numbers in it."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, structs

from gbts_print.document.nodes import Paragraph, Prose, Span, Text, walk, with_paragraphs
from gbts_print.document.tokens import Tokens
from gbts_print.problems import Problems, Source, did_you_mean, refusal
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.model import Theme
from gbts_print.wording.catalogue import ALONE, Catalogue, for_table, is_passage, own_file_name
from gbts_print.wording.messages import Value as Value
from gbts_print.wording.messages import as_argument
from gbts_print.wording.mismatches import warn_of_ignored_shape, warn_of_replaced_chapters, warn_of_stale_rewording
from gbts_print.wording.own_text import Exported, OwnText, is_sound, read_own_text, without_untouched
from gbts_print.wording.settling import is_same, settled, share_kept
from gbts_print.wording.terms import GRAMMAR_VALUES, Grammar, StandIn, check_words, term_values

_STILL_THE_SAME_SENTENCE = 0.6
"""The share of its words that a sentence keeps when only a rule in it has changed."""


class PassageSet(Struct, frozen=True):
    """One language's built-in passages, and the values that any of them may use."""

    language: str
    """Empty for the theme's own."""
    messages: Mapping[str, Text]
    values: Mapping[str, Value]


class Said(Struct, frozen=True):
    key: str
    values: Mapping[str, Value]
    prose: Prose


class Wording:
    def __init__(
        self,
        theme: Theme,
        files: ThemeFiles,
        facts: Mapping[str, Value],
        problems: Problems,
        catalogue: Catalogue | None = None,
    ) -> None:
        self._problems, self._catalogue = problems, catalogue or Catalogue()
        self._language, self._own_file = theme.language, files.shown(own_file_name(theme.language))
        self._plain: dict[str, Prose] = {}
        self._warned_of_english = False
        self.said: list[Said] = []
        table, bond = facts["table"], theme.rules.bond
        whole = self._catalogue.messages(theme.language) or self._catalogue.messages("en")
        is_bundled = bool(self._catalogue.messages(theme.language))
        self.built_in = for_table(whole, table)
        own = read_own_text(files, theme.language, [key for key in self.built_in if is_passage(key)], problems)
        # English that is left in a translation still takes the translator's words for the roles.
        own = without_untouched(own, whole) if is_bundled else own
        own_grammar = {
            key: text
            for key, text in own.written.items()
            if not is_passage(key) and (not key.startswith("grammar.") or is_sound(key, text, GRAMMAR_VALUES, problems))
        }
        # A language that we do not bundle starts from English terms, and changes those that it gives.
        built_in_grammar = {key: text for key, text in whole.items() if not is_passage(key)}
        grammar = Grammar(theme.language, built_in_grammar | own_grammar)
        check_words(grammar, theme.words, problems)
        self._values = {**facts, **term_values(grammar, theme.words, bond)}
        if is_bundled:
            self._voice = PassageSet("", self.built_in, self._values)
        else:
            self._voice = PassageSet(
                "en", self.built_in, {**facts, **term_values(Grammar("en", built_in_grammar), theme.words, bond)}
            )
        self.own = self._sound(own, whole, own_grammar)
        self._written = for_table(self.own.written, table)
        # A passage that is exported whole and left as it is needs no translating: it may be a name or a sign.
        self._translated = {key.removeprefix(ALONE) for key in own.written}
        self._translated |= {key for key, each in own.exported.items() if any(one.typed is not None for one in each)}
        warn_of_ignored_shape(self._written, self.built_in, self._values, problems)
        warn_of_replaced_chapters(theme, self.own, problems)

    def say(self, key: str, /, **values: Value) -> Prose:
        """Values are data: they are put in after the passage's Markdown has been read."""
        if not values and key in self._plain:
            return self._plain[key]
        prose = self._say(key, values)
        self.said.append(Said(key, values, prose))
        return prose if values else self._plain.setdefault(key, prose)

    def text(self, key: str, /, **values: Value) -> Text:
        prose = self.say(key, **values)
        return Text(str(prose), prose.source)

    def listed(self, items: Sequence[Text | Prose], word: str = "and") -> Prose:
        """As in "a, b and c"."""
        first = items[0]
        listed = first if isinstance(first, Prose) else Prose((Paragraph((Span(first, first.source),)),), first.source)
        for at, item in enumerate(items[1:], 2):
            listed = self.say(f"list.{word if at == len(items) else 'comma'}", a=listed, b=item)
        return listed

    def settled(self, key: str, values: Mapping[str, Value]) -> str:
        """The built-in passage in plain sentences, whether or not the theme has reworded it."""
        voice = self._voice
        return settled(self._daggered(voice.messages[key]), voice.language or self._language, voice.values, values)

    def choices_in(self, key: str) -> frozenset[str]:
        """The values, given each time that it is said, by which a built-in passage picks its words."""
        return self._catalogue.placeholders(self.built_in[key]).chosen_by - self._values.keys()

    def _say(self, key: str, values: Mapping[str, Value]) -> Prose:
        if key not in self.built_in or not is_passage(key):
            raise refusal(f'there is no built-in text "{key}"', None, did_you_mean(key, self.built_in))
        own = self._own_passage(key, values)
        voice = self._voice if own is None else PassageSet("", {}, self._values)
        pattern = self._daggered(voice.messages[key] if own is None else own)
        if voice.language and key not in self._translated:
            self._warn_of_english(key)
        tokens: Tokens[Text | Prose] = Tokens()
        wanted, filling = self._catalogue.placeholders(pattern), dict[str, str | int | float]()
        for name in sorted(wanted.names):
            value = values.get(name, voice.values.get(name))
            if value is None:
                raise refusal(f'the built-in text "{key}" needs a value for {name}')
            if isinstance(value, int | float) or name in wanted.chosen_by:
                filling[name] = as_argument(value)
            else:
                filling[name] = tokens.token(value if isinstance(value, Text | Prose) else Text(value, pattern.source))
        prose, problems = self._catalogue.reading(pattern, voice.language or self._language, filling)
        self._problems.extend(problems)

        def finish(paragraph: Paragraph) -> Paragraph:
            spans = [part for span in paragraph.spans for part in self._with_values(span, tokens)]
            return structs.replace(paragraph, spans=tuple(spans), language=voice.language)

        return Prose(with_paragraphs(prose.blocks, finish), pattern.source)

    def _own_passage(self, key: str, values: Mapping[str, Value]) -> Text | None:
        """None for one that is as it was exported, so that it goes on following the rules."""
        exported = self.own.exported.get(key, ())
        if key in self._written or all(each.reworded is None for each in exported):
            return self._written.get(key)
        now = self.settled(key, values)
        if same := next((each for each in exported if is_same(each.original, now)), None):
            return same.reworded
        nearest = max(exported, key=lambda each: share_kept(each.original, now))
        # A passage that is said in several ways may now be wanted in a new one, for which the old words would be false.
        kept = len(exported) == 1 and (
            not self.choices_in(key) or share_kept(nearest.original, now) >= _STILL_THE_SAME_SENTENCE
        )
        if nearest.reworded is not None and (nearest.reworded or not kept):
            warn_of_stale_rewording(key, nearest.reworded, nearest.original, now, kept, self._problems)
        return nearest.reworded if kept else None

    def _daggered(self, pattern: Text) -> Text:
        """A dagger points to the rulings, and goes with them."""
        return pattern if self._values["daggers"] else Text(pattern.replace("†", ""), pattern.source)

    def _with_values(self, span: Span, tokens: Tokens[Text | Prose]) -> list[Span]:
        spans = []
        for part in tokens.split(span.text):
            if isinstance(part, Prose):
                spans += [
                    structs.replace(inner, bold=inner.bold or span.bold, italic=inner.italic != span.italic)
                    for inner in _spans_of(part)
                ]
                continue
            if isinstance(part, StandIn):
                self._problems.extend([part.question])
            source: Source = part.source if isinstance(part, Text) else span.source
            spans.append(structs.replace(span, text=str(part), source=source))
        return spans

    def _warn_of_english(self, key: str) -> None:
        if not self._warned_of_english:
            self._warned_of_english, language = True, self._language
            self._problems.warn(
                f'built-in text with no "{language}" translation prints in English, starting with {key}',
                language.source,
                f"translate it in {self._own_file}, which `gbts-print text THEME --lang {language} --update` "
                "writes or completes",
            )

    def _sound(self, own: OwnText, whole: Mapping[str, Text], grammar: dict[str, Text]) -> OwnText:
        """Without its faulty passages, so that the run can go on, and without those that are still ours."""

        def sound(key: str, text: Text) -> bool:
            plain = key.removeprefix(ALONE)
            local = self._catalogue.placeholders(self._catalogue.messages("en").get(plain, whole[plain])).names
            local |= self._catalogue.placeholders(whole[plain]).names
            return is_sound(key, text, [*sorted(local - self._values.keys()), *self._values], self._problems)

        def vetted(key: str, each: Exported) -> Exported:
            return each if each.reworded is None or sound(key, each.reworded) else Exported(each.original, None)

        written = {key: text for key, text in own.written.items() if is_passage(key) and sound(key, text)}
        exported = {key: tuple(vetted(key, one) for one in each) for key, each in own.exported.items()}
        return OwnText(grammar | written, exported)


def _spans_of(prose: Prose) -> list[Span]:
    spans: list[Span] = []
    for paragraph in walk(prose.blocks):
        if isinstance(paragraph, Paragraph):
            spans += [Span(" ", prose.source)] * bool(spans) + list(paragraph.spans)
    return spans
