"""The words that a theme can rename, in every form that a language's sentences need."""

import unicodedata
from collections.abc import Mapping

from msgspec import Struct

from gbts_print.document.capitals import capitals
from gbts_print.document.nodes import Text
from gbts_print.problems import Problem, Problems, did_you_mean
from gbts_print.theme.model import Term
from gbts_print.wording.catalogue import bundled_grammar
from gbts_print.wording.messages import fill

TERMS = (
    "counter", "protagonist", "ally", "narrator", "companion", "track", "turn", "character", "adversary", "sacrifice",
)  # fmt: skip
GRAMMAR_VALUES = ("term", "name", "gender", "first", "last", "last2", "stem", "start", "end", "listed", "listed_plural")
"""What a rule under `grammar` may use."""
_QUOTES = frozenset("«„")
"""A rule that cannot inflect a name quotes it beside a noun that it can."""
_MAY_HIDE_A_PLURAL = ("unknown", "feminine")
"""English "the" and German "die" stand before plurals too."""
_SAID_BY_ARTICLE = (("plural", "plural_feminine"), ("masculine", "le"), ("feminine", "la"))
"""Genders that a typed article gives more exactly than the key can: las is a feminine plural, and la never elides."""


class StandIn(Text):
    """A stiff form, for want of something that the designer can tell us. Printing it raises the question."""

    question: Problem


class Grammar(Struct, frozen=True):
    """A language's grammar.yaml, by section."""

    language: str
    messages: Mapping[str, Text]

    def under(self, section: str) -> dict[str, Text]:
        prefix = f"{section}."
        return {key.removeprefix(prefix): text for key, text in self.messages.items() if key.startswith(prefix)}

    def kind(self, section: str, name: str) -> str:
        """The kind, under `starts` or `ends`, that lists the most of a name. A full stop stands for its other end."""
        fits = f"{name}.".lower().startswith if section == "starts" else f".{name}".lower().endswith
        found = [
            (len(part), kind) for kind, parts in self.under(section).items() for part in parts.split() if fits(part)
        ]
        return max(found, default=(0, "unknown"))[1]

    def listed_plural(self, name: str) -> str:
        """From the longest ending under `plurals`; empty if there is none."""
        plurals = self.under("plurals")
        ending = max((each for each in plurals if name.lower().endswith(each) and " " not in name), key=len, default="")
        stem = name[: len(name) - len(ending)]
        return ending and stem + (capitalised(plurals[ending]) if name[len(stem)].isupper() else plurals[ending])


def term_values(grammar: Grammar, words: Mapping[str, Term], bond: bool) -> dict[str, str | bool]:
    """Placeholders such as ally, ally_the and Ally_the, each as Text, and ally_gender as a plain word."""
    values: dict[str, str | bool] = {}
    forms: dict[str, dict[str, Text]] = {}
    for term in TERMS:
        own = words.get(term)
        built_in = (bond and grammar.under(f"terms.bond.{term}")) or grammar.under(f"terms.{term}")
        given = _own_forms(own, grammar) if own else built_in
        if "after_companion" in given and "companion" in words:
            companion = forms["companion"]
            names = {"name": str(companion["name"]), "plural": str(companion.get("plural", companion["name"]))}
            named = Text(fill(given["after_companion"], grammar.language, names), companion["name"].source)
            given = {"name": named} | {key: text for key, text in given.items() if key == "gender"}
        forms[term] = _inflected(term, given, grammar, proper=bool(own and _is_proper(own)))
        for form, text in forms[term].items():
            key = term if form == "name" else f"{term}_{form}"
            values[key], values[key.capitalize()] = text, _like(text, capitalised(text, grammar.language))
        values[f"{term}_gender"] = str(given.get("gender", "unknown"))
    return values | {"several": str(values["protagonist_gender"]).startswith("plural")}


def _inflected(term: str, given: Mapping[str, Text], grammar: Grammar, proper: bool) -> dict[str, Text]:
    name, gender = given["name"], str(given.get("gender", "unknown"))
    listed = grammar.listed_plural(name)
    values = {
        "term": term,
        "name": str(name),
        "gender": "proper" if proper else gender,
        "first": unicodedata.normalize("NFD", name[:1]).lower()[:1],
        "last": name[-1:].lower(),
        "last2": name[-2:].lower(),
        "stem": name[:-1],
        "start": str(given.get("start") or grammar.kind("starts", name)),
        "end": grammar.kind("ends", name),
        "listed": "yes" if listed else "no",
        "listed_plural": listed,
    }
    forms, questions = {"name": name}, dict[str, Problem]()
    for form, rule in grammar.under("grammar").items():
        forms[form] = text = given.get(form) or Text(fill(rule, grammar.language, values), name.source)
        if form not in given and _QUOTES.intersection(text).difference(name):
            hint = _what_to_add(form, gender)
            question = Problem("warning", f'"{name}" cannot be inflected, so it prints as: {text}', name.source, hint)
            forms[form] = stand_in = StandIn(text, name.source)
            stand_in.question = questions.setdefault(hint, question)
    return forms


def _what_to_add(form: str, gender: str) -> str:
    if form == "plural":
        return "give its plural, as in {name: …, plural: …}"
    if gender in ("unknown", "elided"):
        return 'type it with its article, or give its "gender"; for a name that takes no article, add proper: true'
    return f"give the words that you want there, as in {{name: …, forms: {{{form}: …}}}}"


def _like(text: Text, words: str) -> Text:
    changed = type(text)(words, text.source)
    if isinstance(changed, StandIn) and isinstance(text, StandIn):
        changed.question = text.question
    return changed


def bare_name(term: Term, language: str) -> Text:
    """For a sentence that brings its own article."""
    return _own_forms(term, Grammar(language, bundled_grammar(language)))["name"]


def check_words(grammar: Grammar, words: Mapping[str, Term], problems: Problems) -> None:
    known = grammar.under("grammar")
    for role in (words[name] for name in ("ally", "narrator") if name in words):
        if role.gender == "plural":
            hint = "one player holds it, and the rules speak of them in the singular; only the protagonist can be"
            problems.error("this role's name cannot be plural", role.name.source, hint)
    for form in (form for term in words.values() for form in term.forms if form not in known):
        problems.error(f'this language has no form "{form}"', form.source, did_you_mean(form, known))
    hero = words.get("protagonist")
    if hero and not hero.gender and not _is_proper(hero):
        given = _own_forms(hero, grammar)
        if grammar.kind("ends", given["name"]) == "plural" and given.get("gender", "unknown") in _MAY_HIDE_A_PLURAL:
            hint = "if they are several, add gender: plural; if not, give another gender, or proper: true for a name"
            problems.warn(f'"{hero.name}" looks plural, but its verbs will be singular', hero.name.source, hint)


def _is_proper(term: Term) -> bool:
    return term.proper or any(form == "the" and text == term.name for form, text in term.forms.items())


def _own_forms(term: Term, grammar: Grammar) -> dict[str, Text]:
    """A name typed with its article loses it here, and the article tells its gender."""
    name, forms = term.name, dict[str, Text]()
    for article, gender in {}.items() if _is_proper(term) else grammar.under("articles").items():
        elided = article.endswith("’")
        start = article if elided else f"{article} "
        if name.lower().replace("'", "’").startswith(start) and len(name) > len(start):
            name, forms = Text(name[len(start) :].lstrip(), name.source), {"gender": gender}
            if elided:
                forms["start"] = Text("vowel", name.source)
            break
    if term.gender and (term.gender, forms.get("gender")) not in _SAID_BY_ARTICLE:
        forms["gender"] = Text(term.gender, name.source)
    if term.plural:
        forms["plural"] = term.plural
    return {**forms, "name": name, **{str(form): text for form, text in term.forms.items()}}


def capitalised(words: str, language: str = "") -> str:
    if words[1:2].isupper():  # "iPhone" stays
        return words
    # A Greek letter loses its accent only when the whole word is in capitals.
    return (capitals("i", language)[0] if words.startswith("i") else words[:1].upper()) + words[1:]
