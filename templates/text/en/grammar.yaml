# The built-in text in English. It is model-written.
#
# Each passage is Markdown inside ICU MessageFormat. Words in {braces} are filled in: keep them as they are.
#   {ally} {ally_the} {ally_plural}      a word that a theme can rename, in one of the forms under "grammar"
#   {Ally} {Ally_the} {Ally_plural}      the same, with a capital
#   {hand, plural, one {…} other {…}}    picks by a number, which # stands for
#   {secret, select, yes {…} other {…}}  picks by a word
# [words](#chapter) is a link to a chapter, and gains its page number. † marks a ruling.

# The words that a theme can rename. Each may also give its gender and any form. A theme that renames companions
# but not their track gets the track's after_companion, in which {name} is its word for a companion.
terms:
  counter: {name: Hope}
  protagonist: {name: protagonist}
  ally: {name: ally}
  narrator: {name: narrator}
  track: {name: companion track, after_companion: "{name} track"}
  turn: {name: turn}
  companion: {name: companion}

# Articles that a designer may type before a name, each with the gender that it shows.
articles:
  the: unknown

# How to make each form of a name. A rule may use {name}, {term}, {gender} (masculine, feminine, neuter, plural or
# unknown), the name's {first} and {last} letters, its {last2} letters, and its {stem}, which is all but the last.
grammar:
  the: the {name}
  plural: >-
    {last2, select, ay {{name}s} ey {{name}s} oy {{name}s} uy {{name}s} ch {{name}es} sh {{name}es}
    other {{last, select, y {{stem}ies} s {{name}es} x {{name}es} z {{name}es} other {{name}s}}}}

list:
  comma: "{a}, {b}"
  and: "{a} and {b}"
  or: "{a} or {b}"
