# What is printed for the table: the summary, the mat, the sheets and the cards.

summary:
  glance: Auf einen Blick
  title: "{Turn_each}"
  steps: |
    {deck, select, tarot {1. Deckt ein **Omen** auf.
    } other {}}1. **{Ally_the}** spielt offen aus.
    1. **{Narrator_the}** spielt {secret, select, yes {verdeckt aus und zeigt nur Anzeichen} other {offen aus}}.
    1. Erzählt bis zum Höhepunkt.{backgrounds, select, yes { {Narrator_the} nennt ein Attribut.} other {}}
    1. **{Protagonist_the}** {several, select, yes {spielen} other {spielt}} aus.{secret, select, yes { Deckt alles auf.} other {}}
    1. Prüft Wert, dann Farbe.
    1. Karten ablegen, Marker vorrücken, Rollen {table, select, two {tauschen} other {nach links geben}}.
  draw: Wer aus der Hand spielt, zieht auf {hand} nach.
  value_title: Wert
  value: >-
    {backgrounds, select, yes {Plus Modifikator. } other {}}Höher als {narrator_the}? Geschafft. Sonst senkt
    {counter_accusative} um 1.{aces, select, yes { {deck, select, custom {Der Rang {lowest}} other {Ein Ass}} schlägt
    {courts}{backgrounds, select, yes {, ohne Modifikator} other {}}.} other {}}
  suit_title: Farbe
  suit: "Hat {ally_the} dieselbe? Ob Sieg oder nicht: Jene Karte kommt offen {track_into}."
  ending: >-
    Sind alle {turn_plural} gespielt oder senkt ihr {counter_accusative} auf 0, zieht eine Karte{conditions, plural, =0
    {.} one {, und noch eine, falls gilt:} other { und je eine für:}}
  compare: >-
    Jede Karte {track_in} bringt 1 Punkt. Vergleicht mit dem Wert der {conditions, plural, =0 {gezogenen} other
    {**niedrigsten** gezogenen}} Karte{aces, select, yes {{deck, select, custom {} other { (Ass = 1)}}} other {}}. Dann
    folgt der Epilog.
  sacrifice_title: "{Sacrifice_bare}"
  sacrifice: >-
    {Protagonist_the} {several, select, yes {dürfen} other {darf}} statt einer Handkarte eine spielen, die offen
    {track_in} liegt{sacrifice_recruits, select, yes {} other { (nur ihr Wert zählt)}}. Nicht nachziehen. Sie bleibt
    verdeckt dort und punktet weiter.
  keywords: >-
    Steht ein passendes unter dem geprüften Attribut: eine Karte dazu aufdecken, die bessere gilt. Fehlt es ganz, gilt
    bei *gebunden* die schlechtere, und *gesperrt* ist verloren. Die Farbe gibt nur die gespielte Karte.
  tangents: >-
    {own_trigger, select, yes {{when}} other {{sacrifices, select, yes {Wenn {sacrifice_a} gespielt wurde} other {Nach
    einer verlorenen Szene}}}}: {die} werfen. Bei {least}{top, select, yes {} other { oder mehr}} auf den Tabellen
    würfeln und erzählen, was in der Ferne geschieht.
  jokers: Ausführen, beiseitelegen, nachziehen und erneut spielen. Vom Stapel aufgedeckte werden nur ersetzt.
  two_title: Zu zweit
  two: >-
    Eine Person ist {ally_bare} und {narrator_bare} und zieht zwischen beiden Karten nach. Tauscht nach jeder Szene.
  alone_title: Allein
  alone: "{Ally_the} und {narrator_the} bekommen ihre Karten vom Stapel. Jede Szene kommt ins Tagebuch."

reference:
  document: "{title}: Kartenübersicht"
  title: "{bond, select, yes {Wohin führt der Weg?} other {Wem begegnet ihr?}}"

mat:
  document: "{title}: Spielplan"
  deck: Stapel
  deck_hint: Nach dem Ausspielen auf {hand} nachziehen.
  discards: Ablage
  discards_hint: Mischen, wenn der Stapel leer ist.
  omens_hint: Vor jeder Szene eines aufdecken.
  ally_hint: Spielt zuerst, offen.
  narrator_hint: "{secret, select, yes {Spielt verdeckt.} other {Spielt danach, offen.}} Das ist {adversary_the}."
  protagonist_hint: "{several, select, yes {Spielen} other {Spielt}} zuletzt, am Höhepunkt."
  counter_hint: Je Niederlage −1; bei 0 endet die Reise.
  counter_cards: "Kleine Zahlen: Extrakarten im Finale."
  track_hint: Versetzt legen, sodass jede Ecke zu sehen ist.
  ending_elsewhere: Siehe Regelheft.
  check: Diese Linie ist 50 mm lang.
  tile: "Teil {number} von {count}: Zeile {row}, Spalte {column}."
  tile_hint: An gestrichelten Linien schneiden und so auf das vorige Teil legen, dass das Bild passt.

journal:
  document: "{title}: Tagebuch"
  title: Tagebuch
  introduction: >-
    Notiere jeweils die ersten beiden Karten und schreib die Szene bis zum Höhepunkt. Spiel dann deine Karte, hak ab,
    was sie gebracht hat, und schreib das Ende der Szene.
  won: Geschafft
  matched: "{Companion_bare} {bond, select, yes {entstanden} other {gewonnen}}"
  scene: Die Szene
  score: Punktzahl
  difficulty: Schwierigkeit
  epilogue: Epilog

cards:
  document: "{title}: Karten"
  see_reference: Mehr in der Kartenübersicht.
  role: Rolle
  protagonist: >-
    Erzähle, was {protagonist_the} {several, select, yes {denken und tun} other {denkt und tut}}. Spiele am Höhepunkt
    eine Karte{sacrifices, select, yes { aus der Hand oder eine, die offen {track_in} liegt} other {}}.
  ally: >-
    Spiele zuerst, offen. {bond, select, yes {Deine Karte zeigt, wo ihr seid. Sprich für die Begleitung.} other {Sei,
    wen deine Karte zeigt, und hilf, damit {protagonist_the} {several, select, yes {weiterkommen} other
    {weiterkommt}}.}}
  narrator: >-
    Spiele die zweite Karte, {secret, select, yes {verdeckt} other {offen}}. Beschreibe die Welt und {bond, select, yes
    {lass schiefgehen, was deine Karte sagt} other {stelle in den Weg, wen deine Karte zeigt}}.
  pass: >-
    {table, select, two {Tauscht nach jeder Szene die Rollen} other {Gib diese Karte nach jeder Szene nach links}}.
  x_title: X-Karte
  x: Berühre diese Karte, um etwas aus der Geschichte zu streichen. Du brauchst keinen Grund zu nennen.
  x_credit: Die X-Karte stammt von John Stavropoulos.
  test_document: "{title}: Duplextest"
  test_title: Duplextest
  test_front: Drucke beide Seiten so wie später die Karten. Halte das Blatt gegen das Licht, die andere Seite zu dir.
  test_back: >-
    Lies in Millimetern ab, wo das Kreuz der anderen Seite die Skalen trifft. Liegt es waagerecht bei 2 und senkrecht
    bei −1, erzeuge die Karten mit `--back-offset 2,-1`.
  test_across: waagerecht
  test_down: senkrecht
