# The built-in text in Spanish. The translation is model-written.
# It says "tú" to one player and "ustedes" to the table.
#
# Each passage is Markdown inside ICU MessageFormat. Words in {braces} are filled in: keep them as they are.
#   {ally} {ally_the} {ally_of}          a word that a theme can rename, in one of the forms under "grammar"
#   {Ally} {Ally_the}                    the same, with a capital
#   {hand, plural, one {…} other {…}}    picks by a number, which # stands for
#   {secret, select, yes {…} other {…}}  picks by a word
# [words](#chapter) is a link to a chapter, and gains its page number. † marks a ruling.
#
# Type a word with its article ("la Capitana"), or give its gender. With neither, nothing is guessed:
#   form     used for            masculine      feminine         no gender
#   the      roles, the track    el Vigía       la Guía          el rol «Guía», el personaje «Sol», la zona «Tripulación»
#   of       roles               del Vigía      de la Guía       del rol «Guía»
#   to       roles               al Vigía       a la Guía        al rol «Guía»
#   a        a companion         un grumete     una sombra       un personaje «sombra»
#   plural   a turn, companion   grumetes       sombras          sombras
# Give `plural` yourself for a name of several words, or one whose accent moves (misión, misiones).
# A proper name gives its own forms: {name: Mara, forms: {the: Mara, of: de Mara, to: a Mara}}.
# No adjective or pronoun agrees with these words. The counter always follows "de", so it can be any noun.

# The words that a theme can rename. Each may also give its gender and any form. A theme that renames companions
# but not their track gets the track's after_companion, in which {name} is its word for a companion.
terms:
  counter: {name: Esperanza, gender: feminine}
  protagonist: {name: protagonista, gender: masculine}
  ally: {name: aliado, gender: masculine}
  narrator: {name: narrador, gender: masculine}
  track: {name: fila de compañeros, gender: feminine, after_companion: "fila «{name}»"}
  turn: {name: turno, gender: masculine}
  companion: {name: compañero, gender: masculine}

# Articles that a designer may type before a name, each with the gender that it shows.
articles:
  el: masculine
  la: feminine
  un: masculine
  una: feminine
  los: plural
  las: plural

# How to make each form of a name. A rule may use {name}, {term}, {gender} (masculine, feminine, neuter, plural or
# unknown), the name's {first} and {last} letters, its {last2} letters, and its {stem}, which is all but the last.
# The feminine nouns listed take "el", as they start with a stressed a. Type any other with it: "el Ánima".
grammar:
  the: >-
    {gender, select, masculine {el {name}}
    feminine {{name, select, Águila {el} águila {el} Alma {el} alma {el} Ama {el} ama {el} Ave {el} ave {el}
    Hada {el} hada {el} Arca {el} arca {el} Área {el} área {el} other {la}} {name}}
    other {{term, select, protagonist {el personaje} track {la zona} other {el rol}} «{name}»}}
  of: >-
    {gender, select, masculine {del {name}}
    feminine {{name, select, Águila {del} águila {del} Alma {del} alma {del} Ama {del} ama {del} Ave {del} ave {del}
    Hada {del} hada {del} Arca {del} arca {del} Área {del} área {del} other {de la}} {name}}
    other {{term, select, protagonist {del personaje} track {de la zona} other {del rol}} «{name}»}}
  to: >-
    {gender, select, masculine {al {name}}
    feminine {{name, select, Águila {al} águila {al} Alma {al} alma {al} Ama {al} ama {al} Ave {al} ave {al}
    Hada {al} hada {al} Arca {al} arca {al} Área {al} área {al} other {a la}} {name}}
    other {{term, select, protagonist {al personaje} track {a la zona} other {al rol}} «{name}»}}
  a: "{gender, select, masculine {un {name}} feminine {una {name}} other {un personaje «{name}»}}"
  plural: >-
    {last2, select,
    án {{term, select, turn {turnos} other {compañeros}} «{name}»}
    és {{term, select, turn {turnos} other {compañeros}} «{name}»}
    ín {{term, select, turn {turnos} other {compañeros}} «{name}»}
    ón {{term, select, turn {turnos} other {compañeros}} «{name}»}
    ún {{term, select, turn {turnos} other {compañeros}} «{name}»}
    es {{name, select, mes {meses} Mes {Meses} other {{name}}}} ay {{name}es} ey {{name}es} oy {{name}es}
    other {{last, select, z {{stem}ces} d {{name}es} j {{name}es} l {{name}es} n {{name}es} r {{name}es}
    í {{name}es} ú {{name}es} s {{name}} x {{name}} other {{name}s}}}}

list:
  comma: "{a}, {b}"
  and: "{a} y {b}"
  or: "{a} o {b}"
