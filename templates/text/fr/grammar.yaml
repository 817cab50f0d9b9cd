# The built-in text in French. The translation is model-written.
# The spaces before : ; ? ! and inside « » are no-break spaces. A suit is an "enseigne", as "couleur" is red or black.
#
# Each passage is Markdown inside ICU MessageFormat. Words in {braces} are filled in: keep them as they are.
#   {ally} {ally_the} {ally_of}          a word that a theme can rename, in one of the forms under "grammar"
#   {Ally} {Turn_plural}                 the same, with a capital
#   {hand, plural, one {…} other {…}}    picks by a number, which # stands for
#   {secret, select, yes {…} other {…}}  picks by a word
# [words](#chapter) is a link to a chapter, and gains its page number. † marks a ruling.
#
# Type a word with its article ("la Capitaine", "l’Agent", "une ombre"), or give its gender. With neither, nothing is
# guessed. Only le, la or l’ tells whether an h is mute.
#   form     used for            masculine    feminine       vowel        no gender
#   the      roles, the track    le Guide     la Vigie       l’Agent      le rôle « Vigie », la zone « Équipage »
#   of       roles               du Guide     de la Vigie    de l’Agent   du rôle « Vigie »
#   to       roles               au Guide     à la Vigie     à l’Agent    au rôle « Vigie »
#   a        a companion         un matelot   une recrue                  un personnage « recrue »
#   some     the counter         de Courage   de Foi         d’Espoir     de Vivres
#   plural   a turn, companion   matelots     recrues        étapes       recrues
# Give `plural` yourself for a name of several words. A proper name gives its own forms:
#   {name: Mara, forms: {the: Mara, of: de Mara, to: à Mara}}
# No adjective or pronoun agrees with these words.

# The words that a theme can rename. Each may also give its gender and any form. A theme that renames companions
# but not their track gets the track's after_companion, in which {name} is its word for a companion.
terms:
  counter: {name: Espoir, gender: masculine}
  protagonist: {name: protagoniste, gender: masculine}
  ally: {name: allié, gender: masculine}
  narrator: {name: narrateur, gender: masculine}
  track: {name: piste des compagnons, gender: feminine, after_companion: "piste « {name} »"}
  turn: {name: tour, gender: masculine}
  companion: {name: compagnon, gender: masculine}

# Articles that a designer may type before a name, each with what the rules below then find in {gender}.
# Le, la and l’ say more than a gender: they also settle the elision, as in le Héros and l’Héroïne.
articles:
  le: le
  la: la
  l’: elided
  les: plural
  un: masculine
  une: feminine

# How to make each form of a name. A rule may use {name}, {term}, {gender} (masculine, feminine, neuter, plural or
# unknown), the name's {first} and {last} letters, its {last2} letters, and its {stem}, which is all but the last.
grammar:
  the: >-
    {term, select,
    track {{gender, select, le {le {name}} la {la {name}} elided {l’{name}} plural {les {name}}
    unknown {la zone « {name} »} other {{first, select,
    a {l’{name}} e {l’{name}} i {l’{name}} o {l’{name}} u {l’{name}} œ {l’{name}}
    h {la zone « {name} »} other {{gender, select, feminine {la} other {le}} {name}}}}}}
    other {{gender, select, le {le {name}} la {la {name}} elided {l’{name}}
    plural {le {term, select, protagonist {personnage} other {rôle}} « {name} »} other {{first, select,
    a {l’{name}} e {l’{name}} i {l’{name}} o {l’{name}} u {l’{name}} œ {l’{name}}
    h {le {term, select, protagonist {personnage} other {rôle}} « {name} »}
    other {{gender, select, masculine {le {name}} feminine {la {name}}
    other {le {term, select, protagonist {personnage} other {rôle}} « {name} »}}}}}}}}
  of: >-
    {gender, select, le {du {name}} la {de la {name}} elided {de l’{name}}
    plural {du {term, select, protagonist {personnage} other {rôle}} « {name} »} other {{first, select,
    a {de l’{name}} e {de l’{name}} i {de l’{name}} o {de l’{name}} u {de l’{name}} œ {de l’{name}}
    h {du {term, select, protagonist {personnage} other {rôle}} « {name} »}
    other {{gender, select, masculine {du {name}} feminine {de la {name}}
    other {du {term, select, protagonist {personnage} other {rôle}} « {name} »}}}}}}
  to: >-
    {gender, select, le {au {name}} la {à la {name}} elided {à l’{name}}
    plural {au {term, select, protagonist {personnage} other {rôle}} « {name} »} other {{first, select,
    a {à l’{name}} e {à l’{name}} i {à l’{name}} o {à l’{name}} u {à l’{name}} œ {à l’{name}}
    h {au {term, select, protagonist {personnage} other {rôle}} « {name} »}
    other {{gender, select, masculine {au {name}} feminine {à la {name}}
    other {au {term, select, protagonist {personnage} other {rôle}} « {name} »}}}}}}
  a: >-
    {gender, select, le {un {name}} masculine {un {name}} la {une {name}} feminine {une {name}}
    other {un personnage « {name} »}}
  some: >-
    {gender, select, le {de {name}} la {de {name}} elided {d’{name}} other {{first, select,
    a {d’{name}} e {d’{name}} i {d’{name}} o {d’{name}} u {d’{name}} œ {d’{name}}
    h {{name, select, Harmonie {d’{name}} Heures {d’{name}} Honneur {d’{name}} Huile {d’{name}} Humanité {d’{name}}
    other {de « {name} »}}} other {de {name}}}}}
  plural: >-
    {last2, select, al {{stem}ux} au {{name}x} eu {{name}x}
    other {{last, select, s {{name}} x {{name}} z {{name}} other {{name}s}}}}

list:
  comma: "{a}, {b}"
  and: "{a} et {b}"
  or: "{a} ou {b}"
