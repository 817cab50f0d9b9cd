# The built-in text in German. The translation is model-written.
#
# Each passage is Markdown inside ICU MessageFormat. Words in {braces} are filled in: keep them as they are.
#   {ally_the} {turn_each} {track_in}    a word that a theme can rename, in one of the forms under "grammar"
#   {Ally_the} {Turn_each} {Track_in}    the same, with a capital
#   {hand, plural, one {…} other {…}}    picks by a number, which # stands for
#   {secret, select, yes {…} other {…}}  picks by a word
# [words](#chapter) is a link to a chapter, and gains its page number. † marks a ruling.
#
# A noun's endings cannot be derived (der Agent, den Agenten), so no sentence changes a name. Roles, turns and
# companions stand in the nominative, and plurals never in the dative. The counter and the track are never a subject,
# since "die Vorräte" looks like a feminine. Cards and characters take no article. The table is "ihr", one player "du".

# The words that a theme can rename. Each may also give its gender and any form. A theme that renames companions
# but not their track gets the track's after_companion.
terms:
  counter: {name: Hoffnung, gender: feminine}
  protagonist: {name: Hauptfigur, gender: feminine}
  ally: {name: Helfer, gender: masculine}
  narrator: {name: Erzähler, gender: masculine}
  track:
    name: Gefährtenreihe
    gender: feminine
    in: in der Gefährtenreihe
    into: in die Gefährtenreihe
    after_companion: Kartenreihe
  turn: {name: Runde, gender: feminine, plural: Runden}
  companion: {name: Gefährte, gender: masculine, plural: Gefährten}

# Articles that a designer may type before a name, each with the gender that it shows.
articles:
  der: masculine
  die: feminine
  das: neuter

# How to make each form of a name. Where its gender or its ending is not known, the name leans on a noun that can be
# inflected: die Rolle „Kontakt“, den Zähler „Mut“, 8 „Sprung“-Runden. A theme can give a smoother form:
#   counter: {name: der Mut, forms: {accusative: den Mut}}
grammar:
  # Nominative, with no article. Only an adjective needs its own: der Verbündete, but "als Verbündeter".
  bare: "{name}"
  # Nominative.
  the: >-
    {gender, select, masculine {der {name}} feminine {die {name}} neuter {das {name}}
    other {{term, select, protagonist {die Figur „{name}“} counter {der Zähler „{name}“} track {die Reihe „{name}“}
    turn {die „{name}“-Runde} companion {die „{name}“-Karte} other {die Rolle „{name}“}}}}
  # Nominative, for a turn or a companion.
  each: >-
    {gender, select, masculine {jeder {name}} feminine {jede {name}} neuter {jedes {name}}
    other {jede „{name}“-{term, select, turn {Runde} other {Karte}}}}
  # Nominative and accusative, for turns or companions.
  plural: "{gender, select, plural {{name}} other {„{name}“-{term, select, turn {Runden} other {Karten}}}}"
  # For the counter or the track.
  accusative: >-
    {gender, select, feminine {die {name}} neuter {das {name}} plural {die {name}}
    other {{term, select, counter {den Zähler} other {die Reihe}} „{name}“}}
  # Where a card lies on the track, and where it is put. The preposition is part of the form: "auf der Lohnliste".
  in: in der {name, select, Kartenreihe {{name}} Reihe {{name}} other {Reihe „{name}“}}
  into: in die {name, select, Kartenreihe {{name}} Reihe {{name}} other {Reihe „{name}“}}

list:
  comma: "{a}, {b}"
  and: "{a} und {b}"
  or: "{a} oder {b}"
