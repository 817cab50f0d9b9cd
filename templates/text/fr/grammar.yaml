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
# Type a word with its article ("la Capitaine", "l’Agent", "une ombre"), or give its gender. With neither, a warning
# asks for it. An h is mute if the name is typed with l’, or is listed under "starts".
#   form     used for            masculine    feminine       vowel        no gender
#   the      roles, the track    le Guide     la Vigie       l’Agent      le rôle « Vigie », la zone « Équipage »
#   of       roles               du Guide     de la Vigie    de l’Agent   du rôle « Vigie »
#   to       roles               au Guide     à la Vigie     à l’Agent    au rôle « Vigie »
#   a        a companion         un matelot   une recrue                  un personnage « recrue »
#   some     the counter         de Courage   de Foi         d’Espoir     de Vivres
#   plural   a turn, companion   matelots     recrues        étapes       recrues
# Give `plural` yourself for a name of several words.
# No adjective or pronoun agrees with these words.

# The words that a theme can rename, and under "bond" those that differ in a bond game. Each may also give its gender
# and any form. A theme that renames companions but not their track gets the track's after_companion, in which {name}
# and {plural} are its words for them.
terms:
  counter: {name: Espoir, gender: masculine}
  protagonist: {name: protagoniste, gender: masculine}
  ally: {name: allié, gender: masculine}
  narrator: {name: narrateur, gender: masculine}
  track: {name: piste des compagnons, gender: feminine, after_companion: "piste des {plural}"}
  turn: {name: tour, gender: masculine}
  companion: {name: compagnon, gender: masculine}
  character: {name: personnage, gender: masculine}
  adversary: {name: adversaire, gender: masculine}
  sacrifice: {name: sacrifice, gender: masculine}
  bond:
    track: {name: piste des moments, gender: feminine, after_companion: "piste des {plural}"}
    companion: {name: moment, gender: masculine}
    character: {name: lieu, gender: masculine}
    adversary: {name: obstacle, gender: masculine}
    sacrifice: {name: souvenir, gender: masculine}

# Articles that a designer may type before a name, each with what the rules below then find in {gender}.
# Le, la and l’ say more than a gender: they also settle the elision, as in le Héros and l’Héroïne.
articles:
  le: le
  la: la
  l’: elided
  les: plural
  un: masculine
  une: feminine

# Names before which a vowel is dropped, and those with an aspirated h. The longest match counts.
starts:
  vowel: >-
    a à â e é è ê i î ï o ô u œ æ yeu yv hab haleine hallu hameç harmon héb hec hél hém herb hérit hermi héroï hés heur hex
    hi hol homm homo honn honor hôp hor hos hôt huil huis huî hum hy
  aspirated: hibou hideu hiér hippi hiss holl horde hors hotte onz
# Names that may be plurals, so that how they start does not give their article: l’Agent, but les Alliés.
ends:
  plural: s x

# How to make each form of a name. A rule may use {name}, {term}, {gender} (masculine, feminine, neuter, plural, proper
# or unknown), the name's {first} and {last} letters, its {last2} letters, and its {stem}, which is all but the last.
# {start} and {end} are its kinds under "starts" and "ends". {listed} says whether "plurals" gives a {listed_plural}.
grammar:
  the: >-
    {gender, select, le {le {name}} la {la {name}} plural {les {name}} proper {{name}}
    unknown {{end, select, plural {{term, select, track {la zone} ally {le rôle} narrator {le rôle} sacrifice {le coup}
    protagonist {le personnage} other {la carte}} « {name} »}
    other {{start, select, vowel {l’{name}} other {{term, select, track {la zone} ally {le rôle} narrator {le rôle} sacrifice {le coup}
    protagonist {le personnage} other {la carte}} « {name} »}}}}}
    other {{start, select, vowel {l’{name}} other {{gender, select, masculine {le {name}} feminine {la {name}} other {{name}}}}}}}
  of: >-
    {gender, select, le {du {name}} la {de la {name}} plural {des {name}} proper {{start, select, vowel {d’} other {de }}{name}}
    unknown {{end, select, plural {{term, select, track {de la zone} ally {du rôle} narrator {du rôle} sacrifice {du coup}
    protagonist {du personnage} other {de la carte}} « {name} »}
    other {{start, select, vowel {de l’{name}} other {{term, select, track {de la zone} ally {du rôle} narrator {du rôle} sacrifice {du coup}
    protagonist {du personnage} other {de la carte}} « {name} »}}}}}
    other {{start, select, vowel {de l’{name}} other {{gender, select, masculine {du {name}} feminine {de la {name}} other {{name}}}}}}}
  to: >-
    {gender, select, le {au {name}} la {à la {name}} plural {aux {name}} proper {à {name}}
    unknown {{end, select, plural {{term, select, track {à la zone} ally {au rôle} narrator {au rôle} sacrifice {au coup}
    protagonist {au personnage} other {à la carte}} « {name} »}
    other {{start, select, vowel {à l’{name}} other {{term, select, track {à la zone} ally {au rôle} narrator {au rôle} sacrifice {au coup}
    protagonist {au personnage} other {à la carte}} « {name} »}}}}}
    other {{start, select, vowel {à l’{name}} other {{gender, select, masculine {au {name}} feminine {à la {name}} other {{name}}}}}}}
  a: >-
    {gender, select, le {un {name}} masculine {un {name}} la {une {name}} feminine {une {name}} plural {des {name}}
    proper {{name}} other {{term, select, companion {un personnage} sacrifice {un coup} other {une carte}} « {name} »}}
  some: "{gender, select, le {de } la {de } other {{start, select, vowel {d’} other {de }}}}{name}"
  plural: >-
    {last2, select, al {{stem}ux} au {{name}x} eu {{name}x}
    other {{last, select, s {{name}} x {{name}} z {{name}} other {{name}s}}}}

list:
  comma: "{a}, {b}"
  and: "{a} et {b}"
  or: "{a} ou {b}"
