"""Says a built-in passage with a theme's words and numbers in it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct, structs

from gbts_print.document.nodes import Paragraph, Prose, Span, Text, walk, with_paragraphs
from gbts_print.document.tokens import Tokens
from gbts_print.problems import Problem, Problems, Refusal, Source, did_you_mean, refusal
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.manuscript import markdown
from gbts_print.theme.model import Theme
from gbts_print.wording import catalogue
from gbts_print.wording.messages import fill, placeholders
from gbts_print.wording.terms import GRAMMAR_VALUES, Grammar, check_words, term_values

Value = str | int | float | Prose


class Voice(Struct, frozen=True):
    """One language's passages, and the values that any of them may use."""

    language: str
    messages: Mapping[str, Text]
    values: Mapping[str, Value]


class Wording:
    def __init__(self, theme: Theme, files: ThemeFiles, facts: Mapping[str, Value], problems: Problems) -> None:
        self._problems, self._said = problems, dict[str, Prose]()
        language, english = theme.language, catalogue.english()
        file = catalogue.bundled_folder(language)
        own = catalogue.own_messages(files, language, problems)
        bundled = catalogue.bundled_messages(file) if file else {}
        self._check_grammar(own)
        # A language that we do not bundle starts from English terms, and changes those that it gives.
        grammar, bond = Grammar(language, {**(bundled or english), **own}), theme.rules.bond
        check_words(grammar, theme.words, problems)
        values = {**facts, **term_values(grammar, theme.words, bond)}
        self._check_sentences(own, values)
        self._voices = [Voice("", {**bundled, **own}, values)]
        if missing := [key for key in english if key not in self._voices[0].messages and _is_sentence(key)]:
            self._voices.append(
                Voice("en", english, {**facts, **term_values(Grammar("en", english), theme.words, bond)})
            )
            name = catalogue.own_file_name(language)
            problems.warn(
                f'built-in text with no "{language}" translation prints in English: {missing[0]}'
                + f" and {len(missing) - 1} more" * (len(missing) > 1),
                language.source,
                f"translate it in {files.shown(name)}, which `gbts-print text THEME --lang {language}` writes for you",
            )
        self._language = str(language)

    def say(self, key: str, /, **values: Value) -> Prose:
        """Values are data: they are put in after the passage's Markdown has been read."""
        if values:
            return self._say(key, values)
        if key not in self._said:
            self._said[key] = self._say(key, values)
        return self._said[key]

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

    def _say(self, key: str, values: Mapping[str, Value]) -> Prose:
        voice = next((voice for voice in self._voices if key in voice.messages), None)
        if voice is None:
            raise refusal(f'there is no built-in text "{key}"', None, did_you_mean(key, catalogue.english()))
        pattern = voice.messages[key]
        if not voice.values["daggers"]:
            pattern = Text(pattern.replace("†", ""), pattern.source)
        tokens: Tokens[Text | Prose] = Tokens()
        wanted, filling = placeholders(str(pattern)), dict[str, str | int | float]()
        for name in sorted(wanted.names):
            value = values.get(name, voice.values.get(name))
            if value is None:
                raise refusal(f'the built-in text "{key}" needs a value for {name}')
            if isinstance(value, bool):
                filling[name] = "yes" if value else "no"
            elif isinstance(value, int | float):
                filling[name] = value
            elif name in wanted.chosen_by:
                filling[name] = str(value)
            else:
                filling[name] = tokens.token(value if isinstance(value, Text | Prose) else Text(value, pattern.source))
        prose, problems = _read(
            str(pattern), pattern.source, voice.language or self._language, frozenset(filling.items())
        )
        self._problems.extend(problems)

        def finish(paragraph: Paragraph) -> Paragraph:
            spans = [part for span in paragraph.spans for part in _with_values(span, tokens)]
            return structs.replace(paragraph, spans=tuple(self._with_page_numbers(spans)), language=voice.language)

        return Prose(with_paragraphs(prose.blocks, finish), pattern.source)

    def _with_page_numbers(self, spans: list[Span]) -> list[Span]:
        """A link to a chapter is no use on paper without its page."""
        result = []
        for span, following in zip(spans, [*spans[1:], None], strict=False):
            result.append(span)
            if span.link.startswith("#") and not (following and following.link == span.link):
                number = Prose((Paragraph((Span("", span.source, page_of=span.link[1:]),)),), span.source)
                reference = _spans_of(self.say("book.page", page=number))
                if reference and not reference[0].text.startswith("（"):  # a Chinese bracket has its own space
                    reference.insert(0, Span(" ", span.source))
                result += [structs.replace(part, paper_only=True) for part in reference]
        return result

    def _check_grammar(self, own: dict[str, Text]) -> None:
        for key in [key for key in own if key.startswith("grammar.")]:
            self._check(own, key, dict.fromkeys(GRAMMAR_VALUES, ""), frozenset())

    def _check_sentences(self, own: dict[str, Text], values: Mapping[str, Value]) -> None:
        for key in [key for key in own if _is_sentence(key)]:
            self._check(own, key, values, placeholders(str(catalogue.english()[key])).names)

    def _check(self, own: dict[str, Text], key: str, common: Mapping[str, Value], local: frozenset[str]) -> None:
        """Drops a faulty passage, so that the run can go on and report other problems."""
        text = own[key]
        try:
            for name in sorted(placeholders(str(text)).names - local - common.keys()):
                hint = did_you_mean(name, [*sorted(local), *common])
                raise refusal(f"{key} has no placeholder {{{name}}}", text.source.find(name), hint)
            fill(text, "en", {})
        except Refusal as refused:
            self._problems.extend(refused.problems)
            del own[key]


@lru_cache(2048)
def _read(
    pattern: str, source: Source, language: str, filling: frozenset[tuple[str, Any]]
) -> tuple[Prose, list[Problem]]:
    """A passage with tokens for its words, so that one reading serves every card or character that it is said of."""
    problems = Problems()
    filled = Text(fill(Text(pattern, source), language, dict(filling)).strip(), source)
    return markdown.parse(filled, problems, anchors=True), list(problems)


def _is_sentence(key: str) -> bool:
    return not key.startswith(catalogue.GRAMMAR_SECTIONS)


def _spans_of(prose: Prose) -> list[Span]:
    spans: list[Span] = []
    for paragraph in walk(prose.blocks):
        if isinstance(paragraph, Paragraph):
            spans += [Span(" ", prose.source)] * bool(spans) + list(paragraph.spans)
    return spans


def _with_values(span: Span, tokens: Tokens[Text | Prose]) -> list[Span]:
    spans = []
    for part in tokens.split(span.text):
        if isinstance(part, Prose):
            spans += [
                structs.replace(inner, bold=inner.bold or span.bold, italic=inner.italic != span.italic)
                for inner in _spans_of(part)
            ]
        else:
            source: Source = part.source if isinstance(part, Text) else span.source
            spans.append(structs.replace(span, text=str(part), source=source))
    return spans
