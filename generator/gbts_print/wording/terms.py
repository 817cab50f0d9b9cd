"""The words that a theme can rename, in every form that a language's sentences need."""

import unicodedata
from collections.abc import Mapping

from gbts_print.document.nodes import Text
from gbts_print.problems import Problems, did_you_mean
from gbts_print.theme.model import Term
from gbts_print.wording.catalogue import bundled_folder, bundled_messages, english
from gbts_print.wording.messages import fill

TERMS = ("counter", "protagonist", "ally", "narrator", "track", "turn", "companion")
GRAMMAR_VALUES = ("term", "name", "gender", "first", "last", "last2", "stem")
"""What a rule under `grammar` may use."""


def under(messages: Mapping[str, Text], prefix: str) -> dict[str, Text]:
    return {key.removeprefix(prefix): text for key, text in messages.items() if key.startswith(prefix)}


def term_values(messages: Mapping[str, Text], words: Mapping[str, Term], language: str) -> dict[str, str]:
    """Placeholders such as ally, ally_the and Ally_the, each as Text, and ally_gender as a plain word."""
    grammar, articles = under(messages, "grammar."), under(messages, "articles.")
    values: dict[str, str] = {}
    for term in TERMS:
        own = words.get(term)
        given = _own_forms(own, articles) if own else under(messages, f"terms.{term}.")
        if "after_companion" in given and "companion" in words:
            companion = _own_forms(words["companion"], articles)["name"]
            named = Text(fill(given["after_companion"], language, {"name": str(companion)}), companion.source)
            given = {"name": named} | {key: text for key, text in given.items() if key == "gender"}
        name, gender = given["name"], str(given.get("gender", "unknown"))
        plain = unicodedata.normalize("NFD", name[:1]).lower()[:1]
        facts = (term, str(name), gender, plain, name[-1:].lower(), name[-2:].lower(), name[:-1])
        forms = {term: name}
        for form, rule in grammar.items():
            derived = Text(fill(rule, language, dict(zip(GRAMMAR_VALUES, facts, strict=True))), name.source)
            forms[f"{term}_{form}"] = given.get(form, derived)
        values |= forms | {key.capitalize(): Text(capitalised(text), text.source) for key, text in forms.items()}
        values[f"{term}_gender"] = gender
    return values


def bare_name(term: Term, language: str) -> Text:
    """For a sentence that brings its own article."""
    file = bundled_folder(language)
    return _own_forms(term, under(bundled_messages(file) if file else english(), "articles."))["name"]


def check_forms(messages: Mapping[str, Text], words: Mapping[str, Term], problems: Problems) -> None:
    known = under(messages, "grammar.")
    for role in (words[name] for name in ("protagonist", "ally", "narrator") if name in words):
        if role.gender == "plural":
            hint = "one player holds it, and the rules speak of them in the singular"
            problems.error("a role's name cannot be plural", role.name.source, hint)
    for form in (form for term in words.values() for form in term.forms if form not in known):
        problems.error(f'this language has no form "{form}"', form.source, did_you_mean(form, known))


def _own_forms(term: Term, articles: Mapping[str, Text]) -> dict[str, Text]:
    """A name typed with its article loses it here, and the article tells its gender."""
    name, forms = term.name, dict[str, Text]()
    for article, gender in articles.items():
        start = article if article.endswith("’") else f"{article} "
        if name.lower().replace("'", "’").startswith(start) and len(name) > len(start):
            name, forms = Text(name[len(start) :].lstrip(), name.source), {"gender": gender}
            break
    if term.gender:
        forms["gender"] = Text(term.gender, name.source)
    if term.plural:
        forms["plural"] = term.plural
    return {**forms, "name": name, **{str(form): text for form, text in term.forms.items()}}


def capitalised(words: str) -> str:
    return words if words[1:2].isupper() else words[:1].upper() + words[1:]  # "iPhone" stays
