"""Other programs' markup that prints as typed here, and so gets a warning."""

import re

from gbts_print.problems import Problems
from gbts_print.theme.manuscript.markdown.places import LinePlaces, TypedLine

_PICTURE = "save it as a picture, and write ![what it shows](picture.png)"
_KINDS = {
    "formula": (
        r"\$\$(?=[^$]*[\\^_=]|\s*$)|\$(?=[^$\s][^$]{0,80}\$)[^$\\]*+\\[a-z]+",
        "a formula",
        "type it in plain characters, such as 2 × 3",
    ),
    "latex": (r"(?<![\w\\:.])\\[a-z]{3,}+\{", "a LaTeX command", "delete it, or write its words in Markdown"),
    "template": (
        r"\{%-? ?[a-z]+|\{\{[<%] ?/?\w+|\{\{ ?(?:site|page)\.\w+",
        "a web site's template tag",
        "put the words that it stands for in its place",
    ),
    "snippet": (
        r"\{\{(?!\w+\}\})[a-z]+[,:][\w#-][^\s}]{0,200}+(?: ++\S|\})",
        "a Homebrewery style",
        "keep the words, and delete the braces",
    ),
    "admonition": (r"^\s*+(?:!!!|\?\?\?\+?) [a-z]+", "a MkDocs admonition", "write > [!NOTE], and > before each line"),
    "grid": (
        r"^\s*+\+[-=:]{3,}+\+[-=:]|^\s*+-{4,}+(?>(?: ++-{3,}+)+)\s*+$",
        "a table in Pandoc's form",
        "write its rows as | one | two |, with |---|---| under the first",
    ),
    "abbreviation": (r"^\*\[[^\]]++\]: ", "an abbreviation's meaning", "delete it, or make it a footnote"),
    "change": (r"\{(?:\+\+|--|~~|>>|==)(?=.{1,200}[-+~<=]{2}\})", "a tracked change", "accept or reject it"),
    "emoji": (r"(?<!\S):[a-z][a-z_]{2,30}+:(?![\w:])", "an emoji's code", "paste the emoji itself"),
    "tilde": (r"(?<!\S)~[^\W\d][^~]{0,80}+(?<=\w)~(?![\w~])", "a single tilde", "to strike words out, write ~~two~~"),
    "media": (r"<(?:iframe|video|audio|embed|svg|canvas|form|button) [\w-]+", "part of a web page", _PICTURE),
    "drawn": (
        r"^[ >]*+``` ?(?:\{=\w+|ad-\w+|mermaid|dataview\w*|math|plantuml|statblock|chart)\b",
        "a program's block",
        _PICTURE,
    ),
}
_KNOWN = re.compile("|".join([r"`[^`]++`|\\[^\w\s]", *(f"(?P<{name}>{kind[0]})" for name, kind in _KINDS.items())]))
_MAY_HOLD_ANY = re.compile(r"[$\\{!?+:~<`]")


def warn_of_unsupported(lines: list[TypedLine], places: LinePlaces, problems: Problems) -> None:
    for line in lines:
        if line.fenced or not _MAY_HOLD_ANY.search(line.text):
            continue
        if found := next((found for found in _KNOWN.finditer(line.text) if found.lastgroup), None):
            _, what, hint = _KINDS[found.lastgroup or ""]
            source = places.at(line.number).find(found[0].strip())
            problems.warn(f"{what} is not supported, so it prints as typed", source, hint)
