# The built-in text in English. It is model-written.
#
# Each passage is Markdown inside ICU MessageFormat. Words in {braces} are filled in: keep them as they are.
#   {ally} {ally_the} {ally_plural}      a word that a theme can rename, in one of the forms under "grammar"
#   {Ally} {Ally_the} {Ally_plural}      the same, with a capital
#   {hand, plural, one {…} other {…}}    picks by a number, which # stands for
#   {secret, select, yes {…} other {…}}  picks by a word
# [words](#chapter) is a link to a chapter, and gains its page number. † marks a ruling.

# The words that a theme can rename, and under "bond" those that differ in a bond game. Each may also give its gender
# and any form. A theme that renames companions but not their track gets the track's after_companion, in which {name}
# and {plural} are its words for them.
terms:
  counter: {name: Hope}
  protagonist: {name: protagonist}
  ally: {name: ally}
  narrator: {name: narrator}
  track: {name: companion track, after_companion: "{name} track"}
  turn: {name: turn}
  companion: {name: companion}
  character: {name: character}
  adversary: {name: adversary}
  sacrifice: {name: sacrifice}
  bond:
    track: {name: moment track, after_companion: "{name} track"}
    companion: {name: moment}
    character: {name: place}
    adversary: {name: trouble}
    sacrifice: {name: recollection}

# Articles that a designer may type before a name, each with the gender that it shows.
articles:
  the: unknown

# Kinds of name, by how they start and end. The longest match counts, and a full stop stands for the name's other end.
starts:
  vowel: a e i o u é heir honest honor honour hour
  consonant: eu ewe once one. unic unif unio uniq unit univ use usu ut
ends:
  plural: s children people women .men
  singular: ss us is as os

# Endings whose plural the rule below would get wrong.
plurals: {child: children, echo: echoes, goose: geese, hero: heroes, mouse: mice, person: people, thief: thieves, wolf: wolves}

# How to make each form of a name. A rule may use {name}, {term}, {gender} (masculine, feminine, neuter, plural, proper
# or unknown), the name's {first} and {last} letters, its {last2} letters, and its {stem}, which is all but the last.
# {start} and {end} are its kinds under "starts" and "ends". {listed} says whether "plurals" gives a {listed_plural}.
grammar:
  the: "{gender, select, proper {{name}} other {the {name}}}"
  a: "{gender, select, proper {{name}} plural {{name}} other {{start, select, vowel {an} other {a}} {name}}}"
  plural: >-
    {gender, select, plural {{name}} other {{listed, select, yes {{listed_plural}} other {{last2, select,
    ay {{name}s} ey {{name}s} oy {{name}s} uy {{name}s} ch {{name}es} sh {{name}es}
    other {{last, select, y {{stem}ies} s {{name}es} x {{name}es} z {{name}es} other {{name}s}}}}}}}}

list:
  comma: "{a}, {b}"
  and: "{a} and {b}"
  or: "{a} or {b}"
