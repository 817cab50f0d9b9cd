# The built-in text in German. The translation is model-written.
#
# Each passage is Markdown inside ICU MessageFormat. Words in {braces} are filled in: keep them as they are.
#   {ally_the} {turn_each} {track_in}    a word that a theme can rename, in one of the forms under "grammar"
#   {Ally_the} {Turn_each} {Track_in}    the same, with a capital
#   {hand, plural, one {…} other {…}}    picks by a number, which # stands for
#   {secret, select, yes {…} other {…}}  picks by a word
# [words](#chapter) is a link to a chapter, and gains its page number. † marks a ruling.
#
# A noun's endings cannot all be derived (der Agent, den Agenten), so every term but the counter and the track stands
# in the nominative, and plurals never in the dative.
# The counter and the track are never a subject,
# since "die Vorräte" looks like a feminine. Cards and characters take no article. The table is "ihr", one player "du".

# The words that a theme can rename, and under "bond" those that differ in a bond game. Each may also give its gender
# and any form. A theme that renames companions but not their track gets the track's after_companion, in which {name}
# and {plural} are its words for them.
terms:
  counter: {name: Hoffnung, gender: feminine}
  protagonist: {name: Hauptfigur, gender: feminine}
  ally: {name: Helfer, gender: masculine}
  narrator: {name: Erzähler, gender: masculine}
  track: {name: Gefährtenreihe, gender: feminine, after_companion: Kartenreihe}
  turn: {name: Runde, gender: feminine}
  companion: {name: Gefährte, gender: masculine}
  character: {name: Figur, gender: feminine}
  adversary: {name: Gegner, gender: masculine}
  sacrifice: {name: Opfer, gender: neuter}
  bond:
    track: {name: Reihe der Momente, gender: feminine, after_companion: Kartenreihe}
    companion: {name: Moment, gender: masculine, plural: Momente}
    character: {name: Ort, gender: masculine}
    adversary: {name: Hindernis, gender: neuter}
    sacrifice: {name: Erinnerung, gender: feminine}

# Articles that a designer may type before a name, each with the gender that it shows.
articles:
  der: masculine
  die: feminine
  das: neuter

# Kinds of name, by how they end. The longest match counts, and a full stop stands for the name's start.
ends:
  # Masculine nouns that take -n or -en in the accusative.
  weak_n: e bauer herr nachbar
  weak_en: ant ent ist bär fürst graf held mensch narr prinz soldat pirat kamerad pilot
  plain: ee käse geist zwist moment kontinent proviant chen
  # Cards lie on these, and in anything else.
  surface: liste karte bank tafel leiste straße bühne brücke pfad weg tisch deck floß brett
  plural: en linge geschwister brüder schwestern kinder leute

# Endings whose plural is sure. The rule below adds those that depend on the gender, and asks for the rest.
plurals:
  ung: ungen
  heit: heiten
  keit: keiten
  schaft: schaften
  tion: tionen
  sion: sionen
  tät: täten
  nis: nisse
  ling: linge
  lein: lein
  ier: iere
  ee: een
  ist: isten
  ant: anten
  agent: agenten
  moment: momente
  abend: abende
  akt: akte
  apfel: äpfel
  auge: augen
  bauer: bauern
  blick: blicke
  boden: böden
  bruder: brüder
  dorf: dörfer
  faden: fäden
  fahrt: fahrten
  feind: feinde
  figur: figuren
  freund: freunde
  garten: gärten
  gast: gäste
  gefahr: gefahren
  geist: geister
  geschenk: geschenke
  graben: gräben
  hafen: häfen
  halt: halte
  heer: heere
  held: helden
  jahr: jahre
  kamerad: kameraden
  kind: kinder
  laden: läden
  land: länder
  lied: lieder
  mantel: mäntel
  meer: meere
  mensch: menschen
  monat: monate
  mutter: mütter
  nacht: nächte
  ofen: öfen
  ort: orte
  person: personen
  pirat: piraten
  platz: plätze
  raum: räume
  schaden: schäden
  schiff: schiffe
  schritt: schritte
  spiel: spiele
  sprung: sprünge
  stadt: städte
  stein: steine
  stern: sterne
  tag: tage
  tochter: töchter
  traum: träume
  vater: väter
  vogel: vögel
  weg: wege
  welt: welten
  ziel: ziele
  zug: züge
  zwist: zwiste

# How to make each form of a name. A rule may use {name}, {term}, {gender} (masculine, feminine, neuter, plural, proper
# or unknown), the name's {first} and {last} letters, its {last2} letters, and its {stem}, which is all but the last.
# {start} and {end} are its kinds under "starts" and "ends". {listed} says whether "plurals" gives a {listed_plural}.
# Where a gender or an ending is not known, the name leans on a noun that can be inflected (die Rolle „Kontakt“,
# 8 „Törn“-Runden), and a warning asks for what is missing.
grammar:
  # Nominative, with no article. Only an adjective needs its own: der Verbündete, but "als Verbündeter".
  bare: "{name}"
  # Nominative.
  the: >-
    {gender, select, masculine {der {name}} feminine {die {name}} neuter {das {name}} proper {{name}}
    other {{term, select, protagonist {{gender, select, plural {die {name}} other {die Figur „{name}“}}}
    counter {der Zähler „{name}“} track {die Reihe „{name}“} ally {die Rolle „{name}“} narrator {die Rolle „{name}“}
    other {die „{name}“-{term, select, turn {Runde} sacrifice {Aktion} other {Karte}}}}}}
  a: >-
    {gender, select, masculine {ein {name}} feminine {eine {name}} neuter {ein {name}} proper {{name}}
    other {eine „{name}“-{term, select, turn {Runde} sacrifice {Aktion} other {Karte}}}}
  each: >-
    {gender, select, masculine {jeder {name}} feminine {jede {name}} neuter {jedes {name}}
    other {jede „{name}“-{term, select, turn {Runde} sacrifice {Aktion} other {Karte}}}}
  # Nominative and accusative.
  plural: >-
    {gender, select, plural {{name}} other {{listed, select, yes {{listed_plural}} other {{gender, select,
    feminine {{last, select, e {{name}n} other {{last2, select, el {{name}n} er {{name}n} in {{name}nen} ei {{name}en}
    other {„{name}“-{term, select, turn {Runde} sacrifice {Aktion} other {Karte}}n}}}}}
    unknown {„{name}“-{term, select, turn {Runde} sacrifice {Aktion} other {Karte}}n}
    other {{last2, select, el {{name}} en {{name}} er {{name}} other {{last, select,
    e {{name}{gender, select, masculine {n} other {}}}
    other {„{name}“-{term, select, turn {Runde} sacrifice {Aktion} other {Karte}}n}}}}}}}}}}
  accusative: >-
    {gender, select, feminine {die {name}} neuter {das {name}} plural {die {name}} proper {{name}}
    masculine {den {name}{end, select, weak_n {n} weak_en {en} other {}}}
    other {{term, select, counter {den Zähler} track {die Reihe} other {die Karte}} „{name}“}}
  # Where a card lies on the track, and where it is put. The preposition is part of the form: "auf der Lohnliste".
  in: >-
    {gender, select,
    feminine {{end, select, surface {auf der {name}} plural {in der Reihe „{name}“} other {in der {name}}}}
    masculine {{end, select, surface {auf dem} other {im}} {name}{end, select, weak_n {n} weak_en {en} other {}}}
    neuter {{end, select, surface {auf dem} other {im}} {name}}
    plural {bei den {name}{last, select, n {} s {} other {n}}} other {in der Reihe „{name}“}}
  into: >-
    {gender, select,
    feminine {{end, select, surface {auf die {name}} plural {in die Reihe „{name}“} other {in die {name}}}}
    masculine {{end, select, surface {auf} other {in}} den {name}{end, select, weak_n {n} weak_en {en} other {}}}
    neuter {{end, select, surface {auf das} other {ins}} {name}}
    plural {zu den {name}{last, select, n {} s {} other {n}}} other {in die Reihe „{name}“}}

list:
  comma: "{a}, {b}"
  and: "{a} und {b}"
  or: "{a} oder {b}"
