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
# Type a word with its article ("la Capitana"), or give its gender. With neither, a warning asks for it:
#   form     used for            masculine      feminine         no gender
#   the      roles, the track    el Vigía       la Guía          el rol «Guía», el personaje «Sol», la zona «Tripulación»
#   of       roles               del Vigía      de la Guía       del rol «Guía»
#   to       roles               al Vigía       a la Guía        al rol «Guía»
#   a        a companion         un grumete     una sombra       un personaje «sombra»
#   plural   a turn, companion   grumetes       sombras          sombras
# Give `plural` yourself for a name of several words.
# No adjective or pronoun agrees with these words. The counter always follows "de", so it can be any noun.

# The words that a theme can rename, and under "bond" those that differ in a bond game. Each may also give its gender
# and any form. A theme that renames companions but not their track gets the track's after_companion, in which {name}
# and {plural} are its words for them.
terms:
  counter: {name: Esperanza, gender: feminine}
  protagonist: {name: protagonista, gender: masculine}
  ally: {name: aliado, gender: masculine}
  narrator: {name: narrador, gender: masculine}
  track: {name: fila de compañeros, gender: feminine, after_companion: "fila de {plural}"}
  turn: {name: turno, gender: masculine}
  companion: {name: compañero, gender: masculine}
  character: {name: personaje, gender: masculine}
  adversary: {name: adversario, gender: masculine}
  sacrifice: {name: sacrificio, gender: masculine}
  bond:
    track: {name: fila de momentos, gender: feminine, after_companion: "fila de {plural}"}
    companion: {name: momento, gender: masculine}
    character: {name: lugar, gender: masculine}
    adversary: {name: obstáculo, gender: masculine}
    sacrifice: {name: recuerdo, gender: masculine}

# Articles that a designer may type before a name, each with the gender that it shows.
articles:
  el: masculine
  la: feminine
  un: masculine
  una: feminine
  los: plural
  las: plural_feminine

# Feminine nouns that take "el". A full stop stands for the name's end.
starts:
  stressed_a: á agua. ala. alba. alma. ama. ancla. arca. arma. aula. ave. hacha. hada. hambre.

# Endings whose accent goes in the plural.
plurals: {án: anes, én: enes, és: eses, ín: ines, ón: ones, ún: unes, mes: meses, país: países, joven: jóvenes, imagen: imágenes}

# How to make each form of a name. A rule may use {name}, {term}, {gender} (masculine, feminine, neuter, plural, proper
# or unknown), the name's {first} and {last} letters, its {last2} letters, and its {stem}, which is all but the last.
# {start} and {end} are its kinds under "starts" and "ends". {listed} says whether "plurals" gives a {listed_plural}.
grammar:
  the: >-
    {gender, select, masculine {el {name}} feminine {{start, select, stressed_a {el} other {la}} {name}}
    plural {{last2, select, as {las} other {los}} {name}} plural_feminine {las {name}} proper {{name}}
    other {{term, select, track {la zona} ally {el rol} narrator {el rol} sacrifice {la jugada}
    protagonist {el personaje} companion {el personaje} other {la carta}} «{name}»}}
  of: >-
    {gender, select, masculine {del {name}} feminine {{start, select, stressed_a {del} other {de la}} {name}}
    plural {{last2, select, as {de las} other {de los}} {name}} plural_feminine {de las {name}} proper {de {name}}
    other {{term, select, track {de la zona} ally {del rol} narrator {del rol} sacrifice {de la jugada}
    protagonist {del personaje} companion {del personaje} other {de la carta}} «{name}»}}
  to: >-
    {gender, select, masculine {al {name}} feminine {{start, select, stressed_a {al} other {a la}} {name}}
    plural {{last2, select, as {a las} other {a los}} {name}} plural_feminine {a las {name}} proper {a {name}}
    other {{term, select, track {a la zona} ally {al rol} narrator {al rol} sacrifice {a la jugada}
    protagonist {al personaje} companion {al personaje} other {a la carta}} «{name}»}}
  a: >-
    {gender, select, masculine {un {name}} feminine {{start, select, stressed_a {un} other {una}} {name}}
    plural {{last2, select, as {unas} other {unos}} {name}} plural_feminine {unas {name}} proper {{name}}
    other {{term, select, track {una zona} ally {un rol} narrator {un rol} sacrifice {una jugada}
    protagonist {un personaje} companion {un personaje} other {una carta}} «{name}»}}
  plural: >-
    {listed, select, yes {{listed_plural}} other {{last2, select, ay {{name}es} ey {{name}es} oy {{name}es}
    other {{last, select, z {{stem}ces} d {{name}es} j {{name}es} l {{name}es} n {{name}es} r {{name}es}
    í {{name}es} ú {{name}es} s {{name}} x {{name}} other {{name}s}}}}}}

list:
  comma: "{a}, {b}"
  and: "{a} y {b}"
  or: "{a} o {b}"
