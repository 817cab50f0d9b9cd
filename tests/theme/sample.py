"""Small themes for the tests to vary."""

from gbts_print.problems import Problems
from gbts_print.theme.load import load_theme

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
ROWS = [[rank, colour, f"{colour.title()} {rank}"] for colour in ("red", "black") for rank in RANKS]


def cast(rows=ROWS, side="colour"):
    return "characters:\n" + "".join(f"  - rank: {a}\n    {side}: {b}\n    name: {c}\n" for a, b, c in rows)


PLAIN = "title: Ferry\n" + cast()

BACKGROUNDS = """\
stats:
  - {name: Grit, core: true}
  - {name: Wits, core: true, description: Quick thinking.}
  - Luck
keyword_picks: {own: 1, other: 1}
backgrounds:
  - name: Scout
    modifiers: {wits: +2, Luck: -1}
    keywords: [{name: Lockpick, stats: [Wits, Grit]}]
    table:
      rows: {11-20: Late, 1-10: Early}
  - name: Smith
    keywords: [Forge]
tangents:
  chance: {die: d8, at_least: 7}
  tables:
    - {title: Who, die: d4, rows: [One, Two, Three, Four]}
    - title: What
      die: d66
      rows:
        11-36: Low
        41–66: High
"""

RICH = (
    """\
subtitle: A Crossing
tagline: One *lamp*.
version: 1.10
language: en
premise: |
  First.

  Second.
counter: {name: Oil, start: 8, description: It burns.}
words:
  protagonist: Carrier
  turn: {name: reach, plural: reaches, forms: {the: that reach}}
questionnaire:
  - Who?
  - {ask: Why?, lines: 2, choices: [Love, Money], about: mission}
endings:
  success: {title: Dawn, text: It is lit.}
  failure: It is out.
  conditions: [mission, {when: counter, at_least: 2}, The boat floats.]
rules:
  hand: 2
  secret_narrator: yes
  players: {min: 4, max: 5}
  turns: {4: 7}
jokers: [{name: Gale, text: Wind., counter: -1, glyph: 风}]
sections:
  - {title: Reaches, text: Long., after: setup}
look: {style: sun, colors: {accent: "#c30"}}
translations:
  de:
    title: Fähre
    counter: {name: Öl, gender: neuter}
    characters: [{for: Red A, name: Rotes Ass}]
    stats: [Mumm, Grips]
    backgrounds: [{name: Späher, table: {rows: [Spät, Früh]}}]
"""
    + BACKGROUNDS
    + PLAIN
)


def load(folder, text, files=None, **options):
    """The theme, and its problems."""
    for name, content in {"theme.yaml": text, **(files or {})}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    problems = Problems()
    return load_theme(folder / "theme.yaml", problems, **options), list(problems)


def good(folder, text, files=None, **options):
    theme, problems = load(folder, text, files, **options)
    assert [str(problem) for problem in problems] == []
    return theme


def only_error(folder, text, files=None, **options):
    """The one problem that a theme has."""
    _, problems = load(folder, text, files, **options)
    assert [problem.severity for problem in problems] == ["error"], "\n".join(map(str, problems))
    return problems[0]


def edit(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def line_of(text, words):
    return text[: text.rindex(words)].count("\n") + 1
