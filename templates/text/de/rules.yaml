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
  partner: "{Protagonist_the} {several, select, yes {reisen} other {reist}} nicht allein. Wer ist die Begleitung, und was verbindet sie?"
  sum_up_partner: "In einem Satz: Wer ist die Begleitung auf der ganzen Reise?"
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
