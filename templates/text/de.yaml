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

ranks: {A: Ass, J: Bube, P: Bube, N: Ritter, Q: Dame, K: König}
indices:
  standard: {A: A, J: B, Q: D, K: K}
  tarot: {A: A, P: B, N: R, Q: D, K: K}
suits:
  hearts: Herz
  diamonds: Karo
  spades: Pik
  clubs: Kreuz
  cups: Kelche
  coins: Münzen
  swords: Schwerter
  wands: Stäbe
arcana:
  0: Der Narr
  1: Der Magier
  2: Die Hohepriesterin
  3: Die Herrscherin
  4: Der Herrscher
  5: Der Hierophant
  6: Die Liebenden
  7: Der Wagen
  8: Die Kraft
  9: Der Eremit
  10: Rad des Schicksals
  11: Die Gerechtigkeit
  12: Der Gehängte
  13: Der Tod
  14: Die Mäßigkeit
  15: Der Teufel
  16: Der Turm
  17: Der Stern
  18: Der Mond
  19: Die Sonne
  20: Das Gericht
  21: Die Welt

deck:
  card: "{deck, select, tarot {{rank} der {suit}} other {{suit} {rank}}}"
  the_card: "{card}"
  colour: "{colour, select, red {Rote Karten} black {Schwarze Karten} other {}}"
  joker: Joker
  jokers: "{jokers, plural, one {Der Joker} other {Die Joker}}"
  omens: Omen
  joker_move: >-
    {up, select, yes {Erhöht {counter_accusative} um {steps}, höchstens auf {start}.}
    other {Senkt {counter_accusative} um {steps}.}}

labels:
  protagonist: "{Protagonist_bare}"
  ally: "{Ally_bare}"
  narrator: "{Narrator_bare}"
  counter: "{Counter_bare}"
  track: "{Track_bare}"
  turn: "{Turn_bare}"
  turns: "{Turn_plural}"
  adversary: Gegner
  as_ally: Als {ally_bare}
  as_adversary: Als Gegner
  card: Karte
  character: Figur
  example: Beispiel
  players: Personen
  time: Dauer
  notes: Notizen

length:
  each: >-
    {first, select, yes {{turns, plural, one {# {turn_bare}} other {# {turn_plural}}} bei {players} Personen}
    other {{turns} bei {players}}}
  line: >-
    Unser Vorschlag: {same, select, yes {{longest, plural, one {# {turn_bare}} other {# {turn_plural}}}}
    other {{lengths}}}.
  hours: >-
    {same, select, yes {{long, plural, =0.5 {Etwa 30 Minuten} one {Etwa eine Stunde} other {Etwa # Stunden}}}
    other {{short, number} bis {long, number} Stunden}}
  players: "{player_range, select, yes {{fewest} bis {most}} other {{most}}}"

draft:
  gap: "[Text folgt]"

credit:
  line: >-
    Regeln nach *Guided by the Sun* von W.H. Arthur, bearbeitet,
    [CC BY 4.0](https://creativecommons.org/licenses/by/4.0).
  short: Nach *Guided by the Sun* von W.H. Arthur, CC BY 4.0.
  edition: >-
    {draft, select, yes {ENTWURF{numbered, select, yes { {version}} other {}}}
    other {{numbered, select, yes {Version {version}} other {}}}}
  by: Von {author}
  icons: Symbole von {authors}, [game-icons.net](https://game-icons.net), CC BY 3.0.

book:
  name: "{title}: Regelheft"
  page: (Seite {page})
  contents: Inhalt
  welcome: >-
    Es genügt, wenn eine Person dieses Heft vorab liest und jeden Schritt erklärt, sobald er ansteht. Im Spiel findet
    ihr alles Nötige auf der Rückseite und dem Spielplan. Ein † kennzeichnet eine unserer [Auslegungen](#rulings).
  log: Reisetagebuch
  log_event: Was geschah
  map: Eure Reiseroute

premise:
  title: Die Geschichte
  how: |
    ## So wird gespielt

    *{title}* ist ein Erzählspiel für {player_range, select, yes {{fewest} bis {most}} other {{most}}} Personen, ohne Spielleitung und ohne Vorbereitung. Gemeinsam erzählt ihr von einer Reise, die einer einzigen Mission gilt. Im Mittelpunkt steht {protagonist_the}, und diese Rolle teilt ihr euch.

    {Turn_each} bringt eine Begegnung: Die Karten bestimmen, wer euch hilft und wer euch im Weg steht. Ihr spielt die Szene aus, und eine weitere Karte zeigt, wie sie ausgeht und ob die helfende Figur mitkommt. Am Ende der Reise entscheiden die letzten Karten über die Mission. Je mehr {companion_plural} ihr gewonnen habt, desto besser stehen eure Chancen.
  need: |
    ## Das braucht ihr

    - {deck, select,
      standard {Ein Kartenspiel mit 52 Blatt, {jokers, plural, =0 {ohne Joker} one {dazu einen Joker} other {dazu # Joker}}.}
      tarot {Ein Tarot mit 78 Karten{jokers, plural, =0 {} one {, dazu eine Ersatzkarte als Joker} other {, dazu # Ersatzkarten als Joker}}.}
      other {Die {cards} Karten dieses Spiels{jokers, plural, =0 {} one {, dazu den Joker} other {, dazu die # Joker}}.}}
    - Je einen Marker für {counter_accusative} und für die {turn_plural}, etwa Münzen.{start, plural, =6 { Zum Zählen eignet sich auch ein sechsseitiger Würfel.} other {}}
    - Den Fragebogen, die Kartenübersicht und den Spielplan aus diesem Set sowie einen Stift.{backgrounds, select, yes {
    - Die Hintergrundseiten{dice_count, plural, =0 {} one { und einen {dice}} other { und diese Würfel: {dice}}}.} other {}}

safety:
  title: Sicher spielen
  text: |
    Niemand weiß, wohin eine improvisierte Geschichte führt, und manchmal trifft sie einen wunden Punkt. Die Menschen am Tisch sind wichtiger als die Handlung. Lest vor dem Aufbau diese vier Hilfsmittel vor und vereinbart, sie zu nutzen. Wer eines einsetzt, muss das nie begründen.

    **Grenzen und Schleier.** Eine *Grenze* ist ein Thema, das gar nicht vorkommt. Was hinter einem *Schleier* liegt, darf geschehen, wird aber nicht gezeigt: Die Szene blendet ab und setzt danach wieder ein. Alle dürfen ihre Themen nennen, laut oder per Zettel. Notiert sie auf dem Fragebogen und ergänzt sie jederzeit.

    **Die X-Karte.** Malt ein X auf einen Zettel und legt ihn für alle erreichbar hin. Berührt ihn jemand, wird gestrichen, was gerade zur Sprache kam. Ersetzt es durch etwas anderes und spielt weiter.

    **Script Change.** Alle dürfen *Pause* rufen, um durchzuatmen, *Zurückspulen*, um einen Moment anders zu erzählen, oder *Vorspulen*, um ihn zu überspringen.

    **Die offene Tür.** Alle dürfen den Tisch verlassen, für eine Minute oder für den Abend. Seid ihr nicht mehr zu dritt, hört auf oder geht zum Finale über.

    Nehmt euch nach dem Spiel ein paar Minuten und fragt einander, wie es war.

setup:
  title: Der Aufbau
  steps: |
    1. Legt den Spielplan aus und die Kartenübersicht für alle griffbereit daneben.{deck, select, tarot {
    1. Sucht die 22 Großen Arkana heraus. Mischt sie und legt sie als eigenen Stapel verdeckt bereit: Das sind die **Omen**.} other {}}
    1. Mischt die {deck, select, tarot {übrigen 56 Karten} other {Karten}}{jokers, plural, =0 {} one { samt Joker} other { samt Jokern}} und gebt jeder Person **{hand, plural, one {eine Karte} other {# Karten}}**. Haltet eure Hand geheim. Der Rest bildet den verdeckten Stapel; lasst daneben Platz für die Ablage.
    1. Setzt **{counter_accusative} auf {start}**.
    1. Lasst {track_accusative} vorerst leer. Dort, neben dem Stapel oder auf dem Spielplan, reiht ihr später eure {companion_plural} auf.
    1. Einigt euch, wie viele {turn_plural} die Reise dauert,† und notiert es auf dem Fragebogen.
    1. Beantwortet gemeinsam [den Fragebogen](#questionnaire).{backgrounds, select, yes {
    1. Wählt, welchen [Hintergrund](#backgrounds) {protagonist_the} hat.} other {}}
    1. Bestimmt, wer zuerst {protagonist_the} ist. Links davon sitzt {ally_the}, einen Platz weiter {narrator_the}.†
  length_title: Wie lang ist die Reise?
  length: >-
    {same, select, yes {Unser Vorschlag: {longest, plural, one {# {turn_bare}} other {# {turn_plural}}}{player_range, select, yes {, egal wie viele mitspielen} other {}}.}
    other {Die Tabelle zeigt unseren Vorschlag für jede Gruppengröße.}}
    Nichts beeinflusst eure Chancen stärker: Auf einer längeren Reise könnt ihr mehr {companion_plural} gewinnen, setzt
    aber auch öfter {counter_accusative} aufs Spiel.
  counter_title: "{Counter_bare}"
  counter: >-
    Ihr teilt euch {counter_accusative}. Beginnt bei {start} und zieht jedes Mal 1 ab, wenn
    {protagonist_the} an einer Herausforderung scheitert. Bei 0 endet die Reise vorzeitig.

questionnaire:
  title: Der Fragebogen
  document: "{title}: Fragebogen"
  introduction: >-
    Klärt vor dem Aufbruch, wer {protagonist_the} ist und wie eure Welt aussieht. Reihum liest jemand eine Frage vor und
    gibt eine Antwort, die anderen ergänzen. Ein, zwei Sätze genügen. Schreibt die Antworten auf den Fragebogen
    und lasst ihn offen liegen: Ihr alle spielt diese Figur, und dank der Antworten bleibt sie dabei dieselbe.
  marks: >-
    {judged, select, yes {Die markierten Antworten zählen im [Finale](#ending). Wählt also etwas, das sich in einer
    Geschichte entscheiden lässt.} other {}}
  name: Wie heißt {protagonist_the}, und was fällt am Äußeren auf?
  weakness: Mit welcher Schwäche oder Einschränkung ringt {protagonist_the}?
  world: Was ist an dieser Welt seltsam, kostbar oder gefährlich? Alle steuern ein Detail bei.
  mission: Wie will {protagonist_the} das Ziel erreichen, und warum ist dafür eine Reise nötig?
  sum_up_weakness: "In einem Satz: Welcher Schwäche oder Einschränkung muss sich {protagonist_the} stellen?"
  sum_up_mission: "In einem Satz: Was hat sich {protagonist_the} vorgenommen?"
  mark_mission: Mission · zählt im Finale
  mark_weakness: Schwäche · zählt im Finale
  portrait: Porträt
  length: Vereinbarte {turn_plural}
  lines: Grenzen
  lines_hint: kommt nie vor
  veils: Schleier
  veils_hint: wird nicht gezeigt

roles:
  title: Die Rollen
  text: |
    Niemand behält eine Rolle lange. Es gibt drei, und nach jeder Szene wandern sie im Uhrzeigersinn einen Platz weiter. Eure Handkarten behaltet ihr.†

    ## {Protagonist_the}

    Du sprichst für die Figur, die auf Reisen geht, und erzählst alles, was sie denkt, sagt und tut. Andere spielen sie vor und nach dir. Halte dich also an den Fragebogen und an das, was die Geschichte schon von ihr gezeigt hat. Deine Karte entscheidet die Szene.

    ## {Ally_the}

    Du spielst die Figur auf deiner Karte. {Protagonist_the} trifft sie unterwegs, und sie hilft, bis {turn_the} vorbei ist. Gib ihr eine Stimme und einen eigenen Grund, mit anzupacken.

    ## {Narrator_the}

    Du beschreibst den Ort, das Wetter, die Leute und die Folgen jeder Tat: alles außer dem, was {protagonist_the} und {ally_the} denken und tun. Auch die Figur auf deiner Karte führst du, und zwar als **Gegner**. Sorge mit ihr für eine Herausforderung.{bystanders, select, yes {

    ## Alle anderen

    Ab vier Personen bleibt immer jemand ohne Rolle. Schlagt dann Details vor, stellt Fragen und sprecht für Umstehende und für die {companion_plural}, die schon dabei sind.} other {}}

turn:
  title: "{Turn_the}"
  steps: |
    {Turn_each} ist ein Stück der Reise, erzählt als eine Szene. Sie kann eine Stunde umfassen oder eine ganze Jahreszeit.

    {deck, select, tarot {1. **Deckt ein Omen auf.** Dreht das oberste Omen um und {omens, select, yes {lest seinen Text in der Kartenübersicht. Er} other {betrachtet gemeinsam das Bild. Es}} färbt die Szene. Benutzte Omen kommen nicht auf die Ablage; mischt sie neu, wenn keines mehr übrig ist.
    } other {}}1. **{Ally_the} spielt eine Karte** offen aus,† sucht die Figur dazu in der Kartenübersicht und liest vor, wer sie ist.
    1. **{Narrator_the} spielt eine Karte** {secret, select, yes {verdeckt aus und schlägt die Figur still nach. Die anderen begegnen diesem Gegner in der Geschichte, können aber nur raten, wie hoch die Karte ist.} other {offen aus und schlägt die Figur ebenfalls nach. Das ist der Gegner.}}
    1. **Spielt die Szene.** {Narrator_the} sagt, wo sie stattfindet. Erst begegnen sich {protagonist_the} und {ally_the}, dann spitzt sich die Lage zu. Sprecht als eure Figuren, stellt einander Fragen und baut auf den Antworten auf.
    1. **{Protagonist_the} spielt eine Karte,** wenn die Szene ihren Höhepunkt erreicht oder die Geschichte es verlangt. {secret, select, yes {Erst dann deckt {narrator_the} auf. } other {}}[Entscheidet die Szene](#resolution) und erzählt gemeinsam, wie sie ausgeht.
    1. **Räumt ab und gebt weiter.** Legt die gespielten Karten ab,† sofern sie nicht {track_into} gehören. Gebt die Rollen im Uhrzeigersinn weiter und setzt die Reise fort.

    Wer aus der Hand spielt, zieht sofort wieder auf {hand, plural, one {eine Karte} other {# Karten}} nach. Ist der Stapel leer, mischt die Ablage.†
  advice_title: Keine Idee?
  advice: >-
    Geh von der Anregung aus, die bei deiner Figur steht. Was will sie heute, an diesem Ort, und was hat
    {protagonist_the} damit zu tun? Sobald alle wissen, was zu gewinnen und zu verlieren ist, wird es Zeit für die
    letzte Karte.

resolution:
  title: Die Entscheidung
  text: |
    {Protagonist_the} beantwortet mit einer Karte zwei getrennte Fragen. Prüft immer beide: Auch eine missglückte Szene kann eine Freundschaft stiften.

    ## Gelingt die Herausforderung?

    Vergleicht den **Wert** der Karte mit dem Wert, den {narrator_the} gespielt hat. {deck, select,
      standard {Ein Bube zählt 11, eine Dame 12 und ein König 13.}
      tarot {Ein Bube (Page) zählt 11, ein Ritter 12, eine Dame (Königin) 13 und ein König 14.}
      other {Von 1 aufwärts lauten die Ränge: {ranks}.}}{backgrounds, select, yes { Euer [Hintergrund](#backgrounds) kann das Ergebnis ändern.} other {}}

    - **Höher:** {Protagonist_the} meistert die Herausforderung, oder es geschieht etwas Gutes, oder beides.
    - **Gleich oder niedriger:** {Protagonist_the} kommt nur knapp davon, oder es geschieht etwas Schlimmes, oder beides. **Senkt {counter_accusative} um 1.** Ein Gleichstand verliert immer.

    ## Kommt die helfende Figur mit?

    Hat {ally_the} dieselbe **Farbe** gespielt? Dann schließt sich diese Figur euch als {companion_bare} an: Legt ihre Karte offen {track_into}. Andernfalls geht sie ihrer Wege.{by_suit, select, yes {} other { Mit Farbe ist die Spielfarbe gemeint{deck, select, standard {, etwa Herz oder Pik} tarot {, etwa Kelche oder Stäbe} other {}}. Rot und Schwarz zeigen nur, welche Figur zu einer Karte gehört.}}
  aces_title: "{deck, select, custom {Klein schlägt Groß} other {Asse}}"
  aces: >-
    {deck, select,
    custom {Der niedrigste Rang, {lowest}, zählt 1, schlägt aber jede Karte vom Rang {courts}, egal wer ihn spielt.
    Gegen jeden anderen Rang ist er nur eine 1.}
    other {Ein Ass zählt 1 und verliert gegen alles von 2 bis 10. Es schlägt aber jede Bildkarte, ob {courts}, egal
    wer es spielt.}}
  sacrifice: |
    ## Das Opfer

    Statt einer Handkarte darf {protagonist_the} eine Karte spielen, die offen {track_in} liegt. Diese Figur opfert sich für die Sache. Erzählt, wie es geschieht, und gebt dem Augenblick Raum.

    Die Karte zählt mit ihrem eigenen Wert, ein Opfer kann also auch verlieren. {sacrifice_recruits, select, yes {Auch ihre Farbe zählt: Passt sie, schließt sich wie sonst jemand an.†} other {Nach einem Opfer schließt sich niemand an, selbst wenn die Farbe passt.†}} Zieht nicht nach, denn die Hand ist noch voll. Die Karte bleibt verdeckt {track_in}: Sie kann nicht noch einmal gespielt werden, zählt aber im Finale mit.{tangents, select, yes { Würfelt dann, ob es einen [Seitenblick](#backgrounds) gibt.} other {}}
  jokers: >-
    Einen Joker hältst du wie jede andere Karte und spielst ihn, wenn deine Rolle eine Karte verlangt. Zeig ihn sofort
    und tu, was er sagt. Nimm ihn dann aus dem Spiel, zieh nach und spiel erneut. Ein Joker, der vom Stapel aufgedeckt
    wird, etwa im Finale, bewirkt nichts: Leg ihn beiseite und deck eine andere Karte auf.

example:
  title: Ein Spielbeispiel
  introduction: >-
    Hier seht ihr {turns, plural, one {den Anfang} other {die ersten # {turn_plural}}} einer Reise und ihr Finale. Die
    Gespräche fehlen, damit ihr den Karten folgen könnt; an eurem Tisch sind sie die Hauptsache.
  turn: >-
    {Turn_bare} {number}: {point, select, choice {eine schwere Wahl} recruit {eine Begegnung} win {ein klarer Sieg}
    ace {Klein schlägt Groß} tie {ein Gleichstand} sacrifice {ein Opfer} other {ein Rückschlag}}
  meeting: >-
    {number, plural, =1 {} other {Die Rollen wandern weiter. }}{Ally_the} spielt {ally_card}: **{ally_name}**.
    {Narrator_the} spielt {secret, select, yes {verdeckt } other {}}{narrator_card}: **{narrator_name}**.
  play: >-
    {point, select,
    choice {{Protagonist_the} hat {held} auf der Hand. Die Karte {passed_over} {secret, select,
    yes {hätte die besten Chancen} other {würde gewinnen}}, doch nur die richtige Farbe stiftet Freundschaft. Also fällt
    die Wahl auf {played}.}
    recruit {{Protagonist_the} {hand, plural, one {spielt die einzige Handkarte:} other {hat {held} auf der Hand und spielt}} {played}.}
    sacrifice {{Protagonist_the} hat nichts Brauchbares auf der Hand und opfert eine Figur, die {track_in} liegt:
    **{played_name}** ({played}). Die Karte wird umgedreht, und niemand zieht nach.}
    other {{Protagonist_the} antwortet mit {played}.}}
  against: "{won, select, yes {schlägt} other {{reason, select, tie {gleichauf mit} other {verliert gegen}}}}"
  suits: "{suits, select, differ {andere Farbe} other {gleiche Farbe}}"
  by_number: >-
    {reason, select, higher {Es steht {played_value} gegen {narrator_value}}
    lower {Es steht nur {played_value} gegen {narrator_value}} tie {Die Werte sind gleich, und ein Gleichstand verliert}
    ace_over_court {{played} zählt nur 1, schlägt aber {narrator_card}}
    other {{narrator_card} zählt nur 1, schlägt aber {played}}}{won, select,
    yes {: Die Herausforderung ist gemeistert.}
    other {: Die Szene geht schlecht aus, und die Gruppe senkt {counter_accusative} von {before} auf {after}.}}
  by_suit: >-
    {suits, select, joins {Die Farbe passt, also kommt diese Figur {track_into}: **{ally_name}**.}
    barred {Die Farbe passt, doch nach einem Opfer schließt sich niemand an.}
    other {Die Farbe passt nicht, also heißt es: Lebewohl, **{ally_name}**.}}
  ending: Das Finale
  since: >-
    {skipped, plural, =0 {Hier} one {Eine Szene später} other {# {turn_plural} später}} endet die Reise. Die Gruppe
    hat {counter_accusative} {left, plural, =0 {auf # gesenkt} other {bei # gehalten}}. {Track_in} {score, plural, =0 {liegt keine Karte} one {liegt eine Karte}
    other {liegen # {companion_plural}}}{down, plural, =0 {} other {, das Opfer mitgezählt}}. Das ergibt
    {score, plural, one {# Punkt} other {# Punkte}}.{conditions, plural, =0 {} other { Die Gruppe geht die Liste durch:}}
  met: "{met, select, yes {Ja} other {Nein}}"
  lowest: niedrigste
  result: >-
    Die Gruppe zieht eine Karte{met, plural, =0 {:} one { und eine weitere, insgesamt {drawn}. Die niedrigste ist}
    other { und # weitere, insgesamt {drawn}. Die niedrigste ist}} {lowest}. Die Schwierigkeit beträgt also {difficulty}.
    Die Punktzahl {score} {outcome, select, success {liegt darüber: Die Mission ist ein **Erfolg**.}
    bittersweet {ist genauso hoch: Das Ende ist **bittersüß**.} other {liegt darunter: Die Mission ist ein **Fehlschlag**.}}

conditions:
  mission: "{Protagonist_the} hat die Mission erfüllt."
  weakness: "{Protagonist_the} hat sich der eigenen Schwäche gestellt."
  counter: >-
    {least, plural, =1 {{again, select, yes {Noch einmal: Ihr habt {counter_accusative} über 0 gehalten.}
    other {Ihr habt {counter_accusative} über 0 gehalten.}}} other {Ihr habt {counter_accusative} bei # oder mehr gehalten.}}
  companions: >-
    {least, plural, one {Mindestens eine Figur ist als {companion_bare} dabei.}
    other {Mindestens # {companion_plural} sind dabei.}}
  story: Die Gruppe findet, dass die Karte verdient ist.

ending:
  title: Das Finale
  when: >-
    Die Reise endet, wenn ihr so viele {turn_plural} gespielt habt wie vereinbart oder die Geschichte erkennbar am Ziel
    ist. Sie endet vorzeitig, wenn ihr {counter_accusative} auf 0 senkt: Spielt diese Szene noch zu Ende ({ally_the}
    kann sich noch anschließen) und zieht dann wie gewohnt für das Finale.
  score: >-
    **Zählt eure Punkte.** Jede Karte {track_in} bringt 1 Punkt, ob offen oder verdeckt.
  draw: >-
    **Zieht vom Stapel.** Deckt eine Karte auf{conditions, plural, =0 {.} one { und eine weitere, falls dies zutrifft:}
    other { und je eine weitere für alles, was zutrifft:}}
  judged: "{judged, select, yes {Hakt ab, was in der Geschichte geschah; ob es Bestand hat, zeigen die Karten.†} other {}}"
  compare: >-
    **Bestimmt die Schwierigkeit.** Sie ist der Wert {conditions, plural, =0 {dieser Karte.}
    other {der niedrigsten gezogenen Karte; jede weitere Karte hilft also.}}{aces, select, yes { {deck, select, custom {Der niedrigste Rang} other {Ein Ass}} zählt hier immer 1.†} other {}}
    Vergleicht eure Punktzahl damit. Unter 2 ist kein Erfolg möglich, und 0 scheitert immer.
  success:
    name: Erfolg
    when: Punktzahl höher
    text: Die Mission gelingt, und das Erreichte hat Bestand. Was ändert sich als Erstes?
  bittersweet:
    name: Bittersüß
    when: Punktzahl gleich
    text: Etwas ist gewonnen und etwas für immer verloren. Was war der Preis, und wer hat ihn bezahlt?
  failure:
    name: Fehlschlag
    when: Punktzahl niedriger
    text: Die Mission scheitert. Was bleibt von der Reise, und wer erinnert sich daran?
  epilogue: |
    ## Der Epilog

    Erzählt reihum in je ein paar Sätzen, was danach geschieht. Wer zuletzt {protagonist_the} war, beginnt; dann geht es nach links weiter.† Fahrt fort, bis {companion_each} einen Satz bekommen hat, auch wer verdeckt liegt. Dann klappt das Heft zu.

characters:
  title: Die Figuren
  introduction: >-
    {by_suit, select, yes {Jede Karte ist eine eigene Figur.} other {Wen eine Karte zeigt, hängt von ihrem Rang ab und
    davon, ob sie rot oder schwarz ist.{doubles, select, yes { Dieselbe Figur kann also mehrmals auftreten.†} other {}}}}
    Jede kann helfen oder hindern, und keine ist wirklich böse: Ein Gegner will nur etwas, das euch in die Quere kommt.
    Je höher die Karte, desto schwerer kommt ihr an ihm vorbei. Die Anregungen sind ein Anfang; eine bessere Idee geht
    immer vor.

rulings:
  title: Auslegungen
  text: |
    *Guided by the Sun* überlässt manches der Gruppe. Hier stehen unsere Antworten, damit ihr nicht mitten im Spiel nach eigenen suchen müsst. Seid ihr euch einig, dürft ihr jede ändern.

    **Wer sitzt wo?** Im Uhrzeigersinn: {protagonist_the}, {ally_the}, {narrator_the}. Wenn die Rollen wandern, behalten alle ihre Handkarten.

    **Wer spielt zuerst?** {Ally_the}, danach {narrator_the}.

    **Wohin kommen gespielte Karten?** Auf eine gemeinsame Ablage. Ist der Stapel leer, mischt daraus einen neuen. Karten {track_in} werden nie eingemischt.

    **Wie lang ist die Reise?** Einigt euch vorab. {lengths}

    **Kann ein Opfer neue {companion_plural} bringen?** {sacrifice_recruits, select, yes {Ja, wenn die Farbe passt.} other {Nein, auch nicht bei passender Farbe.}}{aces, select, yes {

    **Was zählt {deck, select, custom {der niedrigste Rang} other {ein Ass}} im Finale?** Immer 1. Eine bessere Karte könnt ihr nicht ziehen.} other {}}{doubles, select, yes {

    **Und wenn eine Figur sich selbst begegnet?** Die zweite ist mit ihr verwandt, ihre Rivalin oder ihr Ebenbild, und beide können sich anschließen. Das kommt oft vor.} other {}}{judged, select, yes {

    **Wer sagt, was als erfüllt gilt?** Die Mehrheit am Tisch. Es genügt, dass etwas in der Geschichte getan oder angegangen wurde; ob es Bestand hat, zeigen die Karten.} other {}}

    **Wer beginnt den Epilog?** Wer zuletzt {protagonist_the} war, danach die Person links davon. {Companion_each} bekommt einen Satz.

    **Und wenn eine Figur unerwünscht ist?** Möchte ihr jemand lieber nicht begegnen, legt die Karte ab, zieht nach und spielt eine andere. Das kostet nichts.

odds:
  title: Die Chancen
  introduction: >-
    Für alle, die es genau wissen wollen: eure Chancen im Finale, in Prozent und bei vollständigem Stapel. Links steht
    die Punktzahl, oben die Zahl der gezogenen Karten. Die erste Angabe gilt für einen Erfolg, die zweite für ein
    bittersüßes Ende; der Rest ist ein Fehlschlag.
  score: Punkte
  cards: "{count, plural, one {# Karte} other {# Karten}}"

credits:
  title: Dank und Lizenzen
  system: >-
    Die Regeln beruhen auf *Guided by the Sun* von W.H. Arthur (https://aryl-ether.itch.io/), lizenziert unter
    CC BY 4.0 (https://creativecommons.org/licenses/by/4.0). Sie wurden umformuliert, ergänzt und übersetzt; eine
    Billigung dieses Spiels durch W.H. Arthur ist damit nicht verbunden. Das System stammt aus *The Sol Survivor* von
    W.H. Arthur (https://aryl-ether.itch.io/the-sol-survivor).
  backgrounds: >-
    Die Mechanik der Hintergründe, Stichwörter und Seitenblicke ist dem Spiel *Suldokar’s Wake* entlehnt. Weder dessen
    Text noch dessen Welt wird verwendet.
  safety: >-
    Die X-Karte (X-Card) stammt von John Stavropoulos, Grenzen und Schleier (Lines and Veils) von Ron Edwards und
    Script Change von Beau Jágr Sheldon. Sie sind hier in eigenen Worten beschrieben.
  tool: >-
    Erstellt mit gbts-print. Dessen Regeltext, die deutsche Übersetzung und die Ornamente stammen von einem KI-Modell
    und stehen unter CC BY 4.0. Die mitgelieferten Schriften stehen unter der SIL Open Font License.

summary:
  glance: Auf einen Blick
  title: "{Turn_each}"
  steps: |
    {deck, select, tarot {1. Deckt ein **Omen** auf.
    } other {}}1. **{Ally_the}** spielt offen aus.
    1. **{Narrator_the}** spielt {secret, select, yes {verdeckt} other {offen}} aus.
    1. Erzählt bis zum Höhepunkt.{backgrounds, select, yes { {Narrator_the} nennt ein Attribut.} other {}}
    1. **{Protagonist_the}** spielt aus oder bringt ein Opfer{secret, select, yes {. Deckt alles auf} other {}}.
    1. Prüft Wert, dann Farbe.
    1. Legt die Karten ab, gebt die Rollen nach links.
  draw: Wer aus der Hand spielt, zieht auf {hand} nach.
  value_title: Wert
  value: >-
    {backgrounds, select, yes {Addiert den Modifikator. } other {}}Höher als beim Gegner? Geschafft. Sonst
    senkt {counter_accusative} um 1.{aces, select, yes {
    {deck, select, custom {Der Rang {lowest} schlägt {courts}.} other {Ein Ass schlägt {courts}.}}} other {}}
  suit_title: Farbe
  suit: "Hat {ally_the} dieselbe? Ob Sieg oder nicht: Diese Karte kommt {track_into}."
  ending: >-
    Sind alle {turn_plural} gespielt oder senkt ihr {counter_accusative} auf 0, zieht eine
    Karte{conditions, plural, =0 {.} one {, und noch eine, falls gilt:} other { und je eine für:}}
  compare: >-
    Jede Karte {track_in} bringt 1 Punkt. Vergleicht mit dem Wert der
    {conditions, plural, =0 {gezogenen} other {**niedrigsten** gezogenen}} Karte.

reference:
  document: "{title}: Kartenübersicht"
  title: Wem begegnet ihr?

mat:
  document: "{title}: Spielplan"
  deck: Stapel
  deck_hint: Nach dem Ausspielen auf {hand} nachziehen.
  discards: Ablage
  discards_hint: Mischen, wenn der Stapel leer ist.
  omens_hint: Vor jeder Szene eines aufdecken.
  ally_hint: Spielt zuerst, offen.
  narrator_hint: "{secret, select, yes {Spielt verdeckt.} other {Spielt danach, offen.}} Das ist der Gegner."
  protagonist_hint: Spielt zuletzt, am Höhepunkt.
  counter_hint: Je Niederlage −1; bei 0 endet die Reise.
  counter_cards: "Kleine Zahlen: Extrakarten im Finale."
  track_hint: Versetzt legen, sodass jede Ecke zu sehen ist. Auch verdeckte zählen.
  ending_elsewhere: Siehe Regelheft.
  check: Diese Linie ist 50 mm lang.
  tile: "Teil {number} von {count}: Zeile {row}, Spalte {column}."
  tile_hint: An gestrichelten Linien schneiden und so auf das vorige Teil legen, dass das Bild passt.

cards:
  document: "{title}: Karten"
  see_reference: Mehr in der Kartenübersicht.
  role: Rolle
  protagonist: >-
    Erzähle, was {protagonist_the} denkt und tut. Spiele am Höhepunkt eine Karte oder bring ein Opfer.
  ally: Spiele zuerst, offen. Sei die Figur auf deiner Karte und hilf, damit {protagonist_the} weiterkommt.
  narrator: >-
    Spiele die zweite Karte, {secret, select, yes {verdeckt} other {offen}}. Beschreibe die Welt und stelle deine Figur
    in den Weg.
  pass: Gib diese Karte nach jeder Szene nach links.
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

backgrounds:
  title: Hintergründe
  document: "{title}: Hintergründe"
  die: W{sides}
  introduction: >-
    {Protagonist_the} hatte ein Leben vor der Reise. Wählt gemeinsam auf den Hintergrundseiten einen **Hintergrund** und
    übertragt seinen **Modifikator** für jedes Attribut auf den Charakterbogen. Er gehört zur Figur, egal wer sie
    gerade spielt.
  picking: >-
    Wählt {own, plural, =0 {keine **Stichwörter**} one {ein **Stichwort**} other {# **Stichwörter**}} aus eurem
    Hintergrund{other, plural, =0 {} one { und eines aus einem anderen} other { und # aus anderen}}. Schreibt jedes unter
    ein **Kernattribut** eurer Wahl; die Attribute daneben sind nur Vorschläge. Lernt {protagonist_the} in der
    Geschichte etwas Neues, dürft ihr dafür ein Stichwort ergänzen.
  stat: Attribut
  core: Kern
  tests: Wofür es steht
  challenges: |
    ## Herausforderungen

    Bevor {protagonist_the} eine Karte spielt, nennt {narrator_the} das Attribut, das auf die Probe gestellt wird. Addiert dessen Modifikator zum Wert der gespielten Karte.{aces, select, yes { Für die Regel zum {deck, select, custom {niedrigsten Rang} other {Ass}} gilt der aufgedruckte Rang, ohne Modifikator.} other {}}
  keyword_rule: >-
    {Narrator_the} darf auch ein Stichwort nennen und festlegen, dass die Herausforderung ohne es **gesperrt**, daran
    **gebunden** oder dadurch nur **begünstigt** ist. Sucht das Stichwort dann auf dem Bogen:
  challenge: Art
  without: Ohne das Stichwort
  other_stat: Unter anderem Attribut
  tested_stat: Unter dem geprüften Attribut
  barred: Gesperrt
  tied: Gebunden
  boosted: Begünstigt
  impossible: aussichtslos
  half: Nachteil
  normal: normal
  double: Vorteil
  draws: >-
    Bei einem **Nachteil** oder **Vorteil** spielt ihr eure Karte, deckt dazu die oberste vom Stapel auf und addiert den
    Modifikator zu beiden. Beim Nachteil gilt das schlechtere Ergebnis, beim Vorteil das bessere. Legt die zusätzliche
    Karte ab. Für die Farbe zählt nur die gespielte Karte, und sie kann selbst dann eine Freundschaft stiften, wenn die
    Herausforderung aussichtslos ist.
  example: >-
    {Protagonist_the} hat den Hintergrund **{background}**. Das Attribut {stat} steht auf {modifier}, darunter ist das
    Stichwort *{keyword}* notiert. {Narrator_the} hat {narrator_card} gespielt, Wert {narrator_value}, und nennt dieses
    Attribut und dieses Stichwort: ein Vorteil. Die Handkarte {played} kommt auf {played_total} und
    {played_wins, select, yes {gewinnt} other {würde verlieren}}. Die aufgedeckte Karte {turned} kommt auf {turned_total}
    und {turned_wins, select, yes {gewinnt} other {verliert}}. Die bessere zählt, also ist die Herausforderung
    {won, select, yes {gemeistert} other {verloren}}.
  played: Gespielt
  turned: Aufgedeckt
  tangents_title: Seitenblicke
  tangents: |
    Ein **Seitenblick** zeigt kurz, wie es fernen Menschen oder Orten ergeht, mit denen {protagonist_the} vertraut ist. Die laufende Szene bleibt davon unberührt.

    **{own_trigger, select, yes {{when}} other {Nach einem Opfer}}**: Werft einen {die}. Bei {least}{top, select, yes {} other { oder mehr}} gibt es einen Seitenblick. Würfelt einmal auf {shared, select, yes {jeder Seitenblick-Tabelle{own, select, yes { und einmal auf der Tabelle eures Hintergrunds} other {}}} other {der Tabelle eures Hintergrunds}}. Lest die Ergebnisse zusammen und erzählt in ein paar Sätzen, was sie bedeuten.{d66, select, yes { Für einen W66 werft ihr zwei sechsseitige Würfel: Einer gibt die Zehner an, der andere die Einer.} other {}}
  compared: Hintergründe im Vergleich
  background: Hintergrund
  keywords: Stichwörter
  keyword: Stichwort
  suggested: Passende Attribute
  modifier: Modifikator
  own_table: Seitenblicke
  result: Ergebnis
  sheet: Charakterbogen
  name: Name

# What a buyer reads: the shop page, the words on its pictures, and the note in each download.
release:
  # The shop page.
  genre: Ein Erzählspiel ohne Spielleitung
  glance: Auf einen Blick
  players: "**Personen:** {players}, ohne Spielleitung"
  time: "**Dauer:** {time}, ohne Vorbereitung"
  included: Das ist enthalten
  credits: Dank und Lizenzen
  # Headlines of the screenshots. Keep them short.
  shot_kit: Ausdrucken und losspielen
  shot_rules: Regeln mit Beispielen
  shot_cast: "{count, plural, one {# Figur wartet} other {# Figuren warten}} am Weg"
  shot_mat: Ein Plan, der durchs Spiel führt
  shot_sheets: Erzählt eure eigene Geschichte
  # Each download, on the shop page and at the top of its note. {paper} is A4 or US Letter.
  rulebook: "**Das Regelheft**, {pages, plural, one {# Seite} other {# Seiten}} zum Lesen am Bildschirm. Fang hier an."
  print: >-
    **Das Druckpaket im Format {paper}**: das Regelheft als Broschüre, der Fragebogen, die
    Kartenübersicht{backgrounds, select, yes {, die Hintergrundseiten} other {}} und der
    Spielplan{with_cards, select, yes {, dazu illustrierte Karten zum Ausschneiden} other {}}.
  low_ink: "**Das tintensparende Paket**: das Druckpaket in Schwarz-Weiß, für A4 und US Letter."
  accessible: "**Das barrierearme Paket**: Großdruck, Webseite, E-Book und reiner Text."
  translation: "**Das Spiel in anderen Sprachen**: {languages}."
  virtual_table: "**Das Paket für virtuelle Spieltische**: Bilder der Karten und des Spielplans, etwa für Tabletop Simulator."
  # The note in each pack. Each of the next sentences stands under the name of a file.
  note_title: "{title}: So nutzt du diese Dateien"
  true_size: Drucke mit 100 % oder „Tatsächliche Größe“, nie mit „An Seite anpassen“. Die Prüflinie auf dem Spielplan muss 50 mm messen.
  which_paper: Nimm den Ordner für dein Papier, a4 oder letter. In Nordamerika ist US Letter üblich, sonst A4.
  file_rulebook: Die Regeln, zum Lesen am Bildschirm.
  file_large_rulebook: Die Regeln in Großdruck. Lies sie am Bildschirm oder drucke beidseitig, über die lange Kante gewendet.
  file_booklet: >-
    Die Regeln als Broschüre. Drucke beidseitig, über die kurze Kante gewendet, dann falte und hefte den Stapel. Kann
    dein Drucker nur einseitig drucken, drucke die ungeraden Seiten, wende den Stapel über die kurze Kante und drucke
    die geraden.
  file_questionnaire: Drucke ihn für jede Partie einmal aus oder fülle ihn am Bildschirm aus.
  file_reference: Zeigt, welche Figur zu welcher Karte gehört. Drucke beidseitig, über die lange Kante gewendet.
  file_mat: Drucke einseitig und lege die Blätter in die Tischmitte.
  file_backgrounds: Drucke einseitig. Die letzte Seite ist der Charakterbogen.
  file_cards: >-
    {deck, select, custom {Die eigenen Karten des Spiels.} other {Optional, denn gewöhnliche Karten tun es auch.}} Drucke
    einseitig, schneide an den Marken und stecke jede Karte vor eine alte Spielkarte in eine Hülle.
  file_cards_with_backs: >-
    Dieselben Karten mit Rückseiten, für festes Papier. Drucke beidseitig, über die lange Kante gewendet, und schneide
    an den Marken.
  file_html: Das ganze Spiel als eine Webseite, für Handy oder Screenreader. Sie funktioniert auch offline.
  file_epub: Das ganze Spiel als E-Book.
  file_text: Das ganze Spiel als reiner Text.
  table_steps: >-
    Wähle im Tabletop Simulator Objects, Components, Cards, Custom Deck. Gib einen Bogen als Vorderseite (Face) und das
    Bild der Rückseite als Back an und trage die Zahlen ein, die bei diesem Bogen stehen. Lege die Bögen eines Stapels
    danach zusammen.
  file_deck: "Der Stapel. Width {columns}, Height {rows}, Number {count}."
  file_omens: "Die Omen, ein eigener Stapel. Width {columns}, Height {rows}, Number {count}."
  file_extras: "Rollenkarten und X-Karte; sie gehören nicht in den Stapel. Width {columns}, Height {rows}, Number {count}."
  file_back: Die Rückseite aller Karten.
  file_table_mat: Ein Blatt des Spielplans. Lade es als Custom Tile oder Custom Board.

# The web page, the e-book and the text file.
reflow:
  welcome: >-
    Es genügt, wenn eine Person dieses Heft vorab liest und jeden Schritt erklärt, sobald er ansteht. Ein † kennzeichnet
    eine unserer [Auslegungen](#rulings).
  look_up: Karte suchen
  look_up_hint: Wähle eine Karte, um ihre Figur zu sehen.
  close: Schließen
  cover: Titelbild
  accessibility: >-
    Der Text passt sich dem Bildschirm an und lässt sich vergrößern oder vorlesen. Überschriften, Listen und Tabellen
    sind ausgezeichnet, das Inhaltsverzeichnis ist verlinkt, und die Regeln sind auch ohne Bilder verständlich.
  record: "{label}: {value}"
  picture: "(Bild: {description})"
  blank: (Platz für eure Antwort.)
