# The rules chapters.

labels:
  protagonist: "{Protagonist_bare}"
  ally: "{Ally_bare}"
  narrator: "{Narrator_bare}"
  counter: "{Counter_bare}"
  track: "{Track_bare}"
  turn: "{Turn_bare}"
  turns: "{Turn_plural}"
  adversary: "{Adversary_bare}"
  as_ally: "{bond, select, yes {{Ally_bare}} other {Als {ally_bare}}}"
  as_adversary: "{bond, select, yes {{Adversary_bare}} other {Als {adversary_bare}}}"
  card: Karte
  character: "{Character_bare}"
  example: Beispiel
  players: Personen
  time: Dauer
  notes: Notizen

length:
  each: >-
    {first, select, yes {{turns, plural, one {# {turn_bare}} other {# {turn_plural}}} {players, plural, one {allein}
    other {bei # Personen}}} other {{turns} bei {players}}}
  line: >-
    Unser Vorschlag: {same, select, yes {{longest, plural, one {# {turn_bare}} other {# {turn_plural}}}} other
    {{lengths}}}.
  hours: >-
    {same, select, yes {{long, plural, =0.5 {Etwa 30 Minuten} one {Etwa eine Stunde} other {Etwa # Stunden}}} other
    {{short, number} bis {long, number} Stunden}}
  players: "{player_range, select, yes {{fewest} bis {most}} other {{most}}}"

premise:
  title: Die Geschichte
  how: |
    ## So wird gespielt

    *{title}* ist ein Erzählspiel für {player_range, select, yes {{fewest} bis {most}} other {{most}}} Personen, ohne Spielleitung und ohne Vorbereitung. Gemeinsam erzählt ihr von einer Reise, die einer einzigen Mission gilt. Im Mittelpunkt {several, select, yes {stehen} other {steht}} {protagonist_the}, und diese Rolle teilt ihr euch.{bond, select, yes { Eine Begleitung kommt den ganzen Weg mit.} other {}}

    {Turn_each} bringt {bond, select, yes {etwas Neues: Die Karten bestimmen, wohin der Weg führt und was dort schiefgeht} other {eine Begegnung: Die Karten bestimmen, wer hilft und wer im Weg steht}}. Ihr spielt die Szene aus, und eine weitere Karte zeigt, wie sie ausgeht und ob {bond, select, yes {sie die Reisenden einander näherbringt} other {jemand mitkommt}}. Am Ende der Reise entscheiden die letzten Karten über die Mission. Je mehr {companion_plural} ihr {bond, select, yes {gesammelt} other {gewonnen}} habt, desto besser stehen eure Chancen.
  need: |
    ## Das braucht ihr

    - {deck, select,
      standard {Ein Kartenspiel mit 52 Blatt, {jokers, plural, =0 {ohne Joker} one {dazu einen Joker} other {dazu # Joker}}.}
      tarot {Ein Tarot mit 78 Karten{jokers, plural, =0 {} one {, dazu eine Ersatzkarte als Joker} other {, dazu # Ersatzkarten als Joker}}.}
      other {Die {cards} Karten dieses Spiels{jokers, plural, =0 {} one {, dazu den Joker} other {, dazu die # Joker}}.}}
    - Je einen Marker für {counter_accusative} und für die {turn_plural}, etwa Münzen.{start, plural, =6 { Zum Zählen eignet sich auch ein sechsseitiger Würfel.} other {}}
    - Den Fragebogen, die Kartenübersicht und den Spielplan aus diesem Set sowie einen Stift.{also_alone, select, yes { Wer allein spielt, braucht auch das Tagebuch.} other {}}{backgrounds, select, yes {
    - Die Hintergrundseiten{dice_count, plural, =0 {} one { und einen {dice}} other { und diese Würfel: {dice}}}.} other {}}

safety:
  title: Sicher spielen
  text: |
    Niemand weiß, wohin eine improvisierte Geschichte führt, und manchmal trifft sie einen wunden Punkt. Die Menschen am Tisch sind wichtiger als die Handlung. Lest vor dem Aufbau diese vier Hilfsmittel vor und vereinbart, sie zu nutzen. Wer eines einsetzt, muss das nie begründen.

    **Grenzen und Schleier.** Eine *Grenze* ist ein Thema, das gar nicht vorkommt. Was hinter einem *Schleier* liegt, darf geschehen, wird aber nicht gezeigt: Die Szene blendet ab und setzt danach wieder ein. Alle dürfen ihre Themen nennen, laut oder per Zettel. Notiert sie auf dem Fragebogen und ergänzt sie jederzeit.

    **Die X-Karte.** Malt ein X auf einen Zettel und legt ihn für alle erreichbar hin. Berührt ihn jemand, wird gestrichen, was gerade zur Sprache kam. Ersetzt es durch etwas anderes und spielt weiter.

    **Script Change.** Alle dürfen *Pause* rufen, um durchzuatmen, *Zurückspulen*, um einen Moment anders zu erzählen, oder *Vorspulen*, um ihn zu überspringen.

    **Die offene Tür.** Alle dürfen den Tisch verlassen, für eine Minute oder für den Abend.{fewest, plural, =1 {} other { Seid ihr weniger als #, hört auf oder geht zum Finale über.}}

    Nehmt euch nach dem Spiel ein paar Minuten und fragt einander, wie es war.

setup:
  title: Der Aufbau
  steps: |
    1. Legt den Spielplan aus und die Kartenübersicht für alle griffbereit daneben.{deck, select, tarot {
    1. Sucht die 22 Großen Arkana heraus. Mischt sie und legt sie als eigenen Stapel verdeckt bereit: Das sind die **Omen**.} other {}}
    1. Mischt die {deck, select, tarot {übrigen 56 } other {}}Karten{jokers, plural, =0 {} one { samt Joker} other { samt Jokern}} und gebt jeder Person **{hand, plural, one {eine Karte} other {# Karten}}**. Haltet eure Hand geheim. Der Rest bildet den verdeckten Stapel; lasst daneben Platz für die Ablage.
    1. Setzt **{counter_accusative} auf {start}** und den Marker für die {turn_plural} auf 1.
    1. Lasst {track_accusative} vorerst leer. Dort, neben dem Stapel oder auf dem Spielplan, reiht ihr später eure {companion_plural} auf.
    1. Einigt euch, wie viele {turn_plural} die Reise dauert,† und notiert es auf dem Fragebogen.
    1. Beantwortet gemeinsam [den Fragebogen](#questionnaire).{backgrounds, select, yes {
    1. Wählt, welchen [Hintergrund](#backgrounds) {protagonist_the} {several, select, yes {haben} other {hat}}.} other {}}
    1. Bestimmt, wer zuerst {protagonist_the} ist. {table, select, two {Die andere Person ist {ally_bare} und {narrator_bare} zugleich.} other {Links davon sitzt {ally_the}, einen Platz weiter {narrator_the}.}}†
  length_title: Wie lang ist die Reise?
  length: >-
    {same, select, yes {Unser Vorschlag: {longest, plural, one {# {turn_bare}} other {# {turn_plural}}}{player_range,
    select, yes {, egal wie viele mitspielen} other {}}.} other {Die Tabelle zeigt unseren Vorschlag für jede
    Gruppengröße.}} Nichts beeinflusst eure Chancen stärker: Auf einer längeren Reise könnt ihr mehr {companion_plural}
    gewinnen, setzt aber auch öfter {counter_accusative} aufs Spiel.
  counter_title: "{Counter_bare}"
  counter: >-
    Ihr teilt euch {counter_accusative}. Beginnt bei {start} und zieht jedes Mal 1 ab, wenn {protagonist_the} an einer
    Herausforderung {several, select, yes {scheitern} other {scheitert}}. Bei 0 endet die Reise vorzeitig.

questionnaire:
  title: Der Fragebogen
  document: "{title}: Fragebogen"
  introduction: >-
    Klärt vor dem Aufbruch, wer {protagonist_the} {several, select, yes {sind} other {ist}}{bond, select, yes {, wer
    mitreist} other {}} und wie eure Welt aussieht. {table, select, two {Lest abwechselnd eine Frage vor und antwortet;
    das Gegenüber ergänzt} other {Reihum liest jemand eine Frage vor und gibt eine Antwort, die anderen ergänzen}}. Ein,
    zwei Sätze genügen. Schreibt die Antworten auf den Fragebogen und lasst ihn offen liegen: Ihr spielt abwechselnd
    dieselbe Rolle, und die Antworten halten sie zusammen.
  marks: >-
    {judged, select, yes {Die markierten Antworten zählen im [Finale](#ending). Wählt also etwas, das sich in einer
    Geschichte entscheiden lässt.} other {}}
  name: Wie {several, select, yes {heißen} other {heißt}} {protagonist_the}, und was fällt am Äußeren auf?
  weakness: Mit welcher Schwäche oder Einschränkung {several, select, yes {ringen} other {ringt}} {protagonist_the}?
  world: Was ist an dieser Welt seltsam, kostbar oder gefährlich? Alle steuern ein Detail bei.
  mission: >-
    Wie {several, select, yes {wollen} other {will}} {protagonist_the} das Ziel erreichen, und warum ist dafür eine
    Reise nötig?
  partner: >-
    {Protagonist_the} {several, select, yes {reisen} other {reist}} nicht allein. Wer ist die Begleitung, und was
    verbindet sie?
  sum_up_partner: "In einem Satz: Wer ist die Begleitung auf der ganzen Reise?"
  sum_up_weakness: >-
    In einem Satz: Welcher Schwäche oder Einschränkung {several, select, yes {müssen} other {muss}} sich
    {protagonist_the} stellen?
  sum_up_mission: "In einem Satz: Was {several, select, yes {haben} other {hat}} sich {protagonist_the} vorgenommen?"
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
    {table, select, two {Es gibt drei Rollen, und ihr seid zu zweit: Eine Person spielt die erste, die andere die beiden übrigen. Tauscht nach jeder Szene.} other {Niemand behält eine Rolle lange. Es gibt drei, und nach jeder Szene wandern sie im Uhrzeigersinn einen Platz weiter.}} Eure Handkarten behaltet ihr.† Niemand spielt gegen die anderen: Wählt die Karte, die die beste Geschichte ergibt.

    ## {Protagonist_the}

    Du erzählst alles, was {protagonist_the} auf der Reise {several, select, yes {denken, sagen und tun} other {denkt, sagt und tut}}. Andere spielen diese Rolle vor und nach dir. Halte dich also an den Fragebogen und an das, was die Geschichte schon gezeigt hat. Deine Karte entscheidet die Szene.

    ## {Ally_the}

    {bond, select, yes {Du sprichst für die Begleitung aus dem Fragebogen, die von Anfang bis Ende mitreist. Deine Karte zeigt, wohin der Weg geführt hat, und ihre Anregung, was die Begleitung davon hält. Gib ihr hier einen Wunsch, und lass ihn durchscheinen.} other {Du spielst, wen deine Karte zeigt: jemanden, den {protagonist_the} unterwegs {several, select, yes {treffen} other {trifft}} und der hilft, bis {turn_the} vorbei ist. Finde eine Stimme dafür und einen eigenen Grund, mit anzupacken.}}

    ## {Narrator_the}

    Du beschreibst die Umgebung, das Wetter, die Leute und die Folgen jeder Tat: alles außer dem, was {protagonist_the} und {bond, select, yes {die Begleitung} other {{ally_the}}} denken und tun. {bond, select, yes {Deine Karte sagt, was schiefgeht: Das ist **{adversary_the}**. Hol die Gefahr dorthin, wo die Reisenden sind, und mach eine Herausforderung daraus.} other {Du führst auch, wen deine Karte zeigt: Das ist **{adversary_the}**. Sorge damit für eine Herausforderung.}}{bystanders, select, yes {

    ## Alle anderen

    Ab vier Personen bleibt immer jemand ohne Rolle. Schlagt dann Details vor, stellt Fragen und sprecht für Umstehende{bond, select, yes {} other { und für die {companion_plural}, die schon dabei sind}}.} other {}}

turn:
  title: "{Turn_the}"
  steps: |
    {Turn_each} ist ein Stück der Reise, erzählt als eine Szene. Sie kann eine Stunde umfassen oder eine ganze Jahreszeit.

    {deck, select, tarot {1. **Deckt ein Omen auf.** Dreht das oberste Omen um und {omens, select, yes {lest seinen Text in der Kartenübersicht. Er} other {betrachtet das Bild. Es}} färbt die Szene. Benutzte Omen kommen nicht auf die Ablage; mischt sie neu, wenn keines mehr übrig ist.
    } other {}}1. **{Ally_the} spielt eine Karte** offen aus,† sucht sie in der Kartenübersicht und liest den Eintrag vor.{bond, select, yes { Dort spielt die Szene, und die Anregung unter „{Ally_bare}“ gilt der Begleitung.} other {}}{table, select, two { Zieh gleich nach, denn du spielst auch die nächste Karte.} other {}}
    1. **{Narrator_the} spielt eine Karte** {secret, select, yes {verdeckt aus und schlägt sie heimlich nach. Das ist {adversary_the}. Der Name verriete den Rang; zeig also nur Anzeichen (ein Geräusch, eine Spur, ein Gerücht), bis die Karte aufgedeckt wird.†} other {offen aus und schlägt sie ebenfalls nach. Das ist {adversary_the}.}}{bond, select, yes { Es gilt nur die Anregung unter „{Adversary_bare}“, an den Schauplatz angepasst.} other {}}
    1. **Spielt die Szene.** {Narrator_the} {bond, select, yes {schildert die Ankunft} other {sagt, wo sie stattfindet}}. Erst {bond, select, yes {reden {protagonist_the} und die Begleitung miteinander} other {begegnen sich {protagonist_the} und {ally_the}}}, dann spitzt sich die Lage zu. Sprecht in euren Rollen, stellt einander Fragen und baut auf den Antworten auf.
    1. **{Protagonist_the} {several, select, yes {spielen} other {spielt}} eine Karte,** wenn die Szene ihren Höhepunkt erreicht oder die Geschichte es verlangt. {secret, select, yes {Erst dann deckt {narrator_the} auf. } other {}}[Entscheidet die Szene](#resolution) und erzählt gemeinsam, wie sie ausgeht.
    1. **Räumt ab und {table, select, two {tauscht} other {gebt weiter}}.** Legt die gespielten Karten ab,† sofern sie nicht {track_into} gehören. Rückt den Marker für die {turn_plural} vor, {table, select, two {tauscht die Rollen} other {gebt die Rollen im Uhrzeigersinn weiter}} und setzt die Reise fort.

    Wer aus der Hand spielt, zieht sofort wieder auf {hand, plural, one {eine Karte} other {# Karten}} nach. Ist der Stapel leer, mischt die Ablage.†
  advice_title: Keine Idee?
  advice: >-
    Geh von der Anregung aus, die bei deiner Karte steht. Wer will hier und heute was, und was {several, select, yes
    {haben} other {hat}} {protagonist_the} damit zu tun? Sobald klar ist, was zu gewinnen und zu verlieren ist, wird es
    Zeit für die letzte Karte.
  two: |
    ## Zu zweit

    Eine Person ist {protagonist_bare}, die andere {ally_bare} und {narrator_bare} zugleich.† Sie spielt die erste Karte, zieht nach, spielt die zweite, zieht wieder nach und spricht für beide Rollen. Tauscht nach jeder Szene; eure Handkarten behaltet ihr.
  alone: |
    ## Allein

    Gib nur dir Karten: Mit dieser Hand {several, select, yes {spielen} other {spielt}} {protagonist_the}.† In jeder Szene bekommt {ally_the} die oberste Karte vom Stapel und {narrator_the} die nächste{secret, select, yes {, verdeckt und unbesehen: Erfinde Anzeichen, und sieh erst nach deiner Karte, was dahintersteckt} other {}}. Schreib die Szene bis zum Höhepunkt ins Tagebuch, spiel dann eine Karte und schreib das Ende. Was die Regeln der Gruppe überlassen, entscheidest du.

resolution:
  title: Die Entscheidung
  text: |
    {Protagonist_the} {several, select, yes {beantworten} other {beantwortet}} mit einer Karte zwei getrennte Fragen. Prüft immer beide: Auch eine missglückte Szene kann {bond, select, yes {die Reisenden einander näherbringen} other {eine Freundschaft stiften}}.

    ## Gelingt die Herausforderung?

    Vergleicht den **Wert** der Karte mit dem Wert, den {narrator_the} gespielt hat. {deck, select,
      standard {Ein Bube zählt 11, eine Dame 12 und ein König 13.}
      tarot {Ein Bube (Page) zählt 11, ein Ritter 12, eine Dame (Königin) 13 und ein König 14.}
      other {Von 1 aufwärts lauten die Ränge: {ranks}.}}{backgrounds, select, yes { Euer [Hintergrund](#backgrounds) kann das Ergebnis ändern.} other {}}

    - **Höher:** {Protagonist_the} {several, select, yes {meistern} other {meistert}} die Herausforderung, oder es geschieht etwas Gutes, oder beides.
    - **Gleich oder niedriger:** {Protagonist_the} {several, select, yes {kommen} other {kommt}} nur knapp davon, oder es geschieht etwas Schlimmes, oder beides. **Senkt {counter_accusative} um 1.** Ein Gleichstand verliert immer.{tangents, select, yes {{sacrifices, select, yes {} other { Würfelt dann, ob es einen [Seitenblick](#tangents) gibt.}}} other {}}

    ## {bond, select, yes {Entsteht {companion_a}?} other {Kommt {character_the} mit?}}

    Hat {ally_the} dieselbe **Farbe** gespielt? Dann {bond, select, yes {entsteht zwischen den Reisenden {companion_a}: Erzählt, was sie teilen, und legt jene Karte offen {track_into}. Andernfalls ziehen sie weiter, und etwas bleibt ungesagt.} other {schließt sich {character_the} als {companion_bare} an: Legt jene Karte offen {track_into}. Andernfalls trennen sich die Wege.}}{by_suit, select, yes {} other { Mit Farbe ist die Spielfarbe gemeint{deck, select, standard {, etwa Herz oder Pik} tarot {, etwa Kelche oder Stäbe} other {}}.{by_rank, select, yes {} other { Rot und Schwarz zeigen nur, welcher Eintrag zu einer Karte gehört.}}}}
  aces_title: "{deck, select, custom {Klein schlägt Groß} other {Asse}}"
  aces: >-
    {deck, select, custom {Der niedrigste Rang, {lowest}, zählt 1, schlägt aber jede Karte vom Rang {courts}, egal wer
    ihn spielt. Gegen jeden anderen Rang ist er nur eine 1.} other {Ein Ass zählt 1 und verliert gegen alles von 2 bis
    10. Es schlägt aber jede Bildkarte, ob {courts}, egal wer es spielt.}}
  sacrifice: |
    ## {Sacrifice_the}

    Statt einer Handkarte {several, select, yes {dürfen} other {darf}} {protagonist_the} eine Karte spielen, die offen {track_in} liegt. Das ist {sacrifice_a}. {bond, select, yes {Die Reisenden besinnen sich auf das, was sie dort geteilt haben. Erzählt, wie es ihnen jetzt hilft.} other {{Character_the} gibt sich für die Sache hin. Erzählt, wie es geschieht, und gebt dem Augenblick Raum.}}

    Die Karte zählt mit ihrem eigenen Wert, kann also auch verlieren. {sacrifice_recruits, select, yes {Auch ihre Farbe zählt: Passt sie, kommt wie sonst {companion_a} hinzu.} other {Neue {companion_plural} bringt sie nie, selbst wenn die Farbe passt.}}† Zieht nicht nach, denn die Hand ist noch voll. Die Karte bleibt verdeckt {track_in}: Sie kann nicht noch einmal gespielt werden, zählt aber im Finale mit.{tangents, select, yes { Würfelt dann, ob es einen [Seitenblick](#tangents) gibt.} other {}}
  jokers: >-
    Einen Joker hältst du wie jede andere Karte und spielst ihn, wenn deine Rolle eine Karte verlangt. Zeig ihn sofort
    und tu, was er sagt. Nimm ihn dann aus dem Spiel, zieh nach und spiel erneut. Ein Joker, der vom Stapel aufgedeckt
    wird, etwa im Finale, bewirkt nichts: Leg ihn beiseite und deck eine andere Karte auf.
  which_joker: >-
    {deck, select, standard {{jokers, plural, one {Jeder Joker eines gewöhnlichen Kartenspiels eignet sich.} =2 {In
    einem gewöhnlichen Kartenspiel ist der rote oder buntere Joker **{first}**, der andere **{second}**. Sehen beide
    gleich aus, schreibt man die Namen darauf.} other {Als Joker dienen die aus mehreren Kartenspielen oder
    Ersatzkarten, jeweils mit dem Namen beschriftet.}}} tarot {Auf jede Ersatzkarte gehört der Name ihres Jokers.} other
    {}}

conditions:
  mission: "{Protagonist_the} {several, select, yes {haben} other {hat}} die Mission erfüllt."
  weakness: "{Protagonist_the} {several, select, yes {haben} other {hat}} sich der eigenen Schwäche gestellt."
  counter: >-
    {least, plural, =1 {{again, select, yes {Noch einmal: } other {}}Ihr habt {counter_accusative} über 0 gehalten.}
    other {Ihr habt {counter_accusative} bei # oder mehr gehalten.}}
  companions: >-
    Mindestens {least, plural, one {{companion_a} ist} other {# {companion_plural} sind}} {bond, select, yes
    {entstanden} other {dabei}}.
  story: Die Gruppe findet, dass die Karte verdient ist.

ending:
  title: Das Finale
  when: >-
    Die Reise endet, wenn ihr so viele {turn_plural} gespielt habt wie vereinbart oder die Geschichte erkennbar am Ziel
    ist. Sie endet vorzeitig, wenn ihr {counter_accusative} auf 0 senkt: Spielt diese Szene noch zu Ende (eine passende
    Farbe zählt noch) und zieht dann wie gewohnt für das Finale.
  score: >-
    **Zählt eure Punkte.** Jede Karte {track_in} bringt 1 Punkt{sacrifices, select, yes {, ob offen oder verdeckt} other
    {}}.
  draw: >-
    **Zieht vom Stapel.** Deckt eine Karte auf{conditions, plural, =0 {.} one { und eine weitere, falls dies zutrifft:}
    other { und je eine weitere für alles, was zutrifft:}}
  judged: >-
    {judged, select, yes {Hakt ab, was in der Geschichte geschah; ob es Bestand hat, zeigen die Karten.†} other {}}
  compare: >-
    **Bestimmt die Schwierigkeit.** Sie ist der Wert {conditions, plural, =0 {dieser Karte.} other {der niedrigsten
    gezogenen Karte; jede weitere Karte hilft also.}}{aces, select, yes { {deck, select, custom {Der niedrigste Rang}
    other {Ein Ass}} zählt hier immer 1.†} other {}} Vergleicht eure Punktzahl damit. Unter 2 ist kein Erfolg möglich,
    und 0 scheitert immer.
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

    Erzählt {table, select, two {abwechselnd} other {reihum}} in je ein paar Sätzen, was danach geschieht. Wer zuletzt {protagonist_bare} war, beginnt{table, select, two {} other {; dann geht es nach links weiter}}.† Fahrt fort, bis {companion_each} einen Satz bekommen hat{sacrifices, select, yes {, auch wenn die Karte verdeckt liegt} other {}}.{bond, select, yes { Am Schluss steht, was aus den Reisenden wird.} other {}} Dann klappt das Heft zu.

characters:
  title: Die {character_plural}
  introduction: >-
    {by_suit, select, yes {Jede Karte hat ihren eigenen Eintrag.} other {Welcher Eintrag zu einer Karte gehört, hängt
    {by_rank, select, yes {allein von ihrem Rang ab} other {von ihrem Rang ab und davon, ob sie rot oder schwarz
    ist}}.{doubles, select, yes { {Character_each} kann also mehrmals vorkommen.†} other {}}}} {bond, select, yes {Jeder
    Eintrag hat zwei Seiten: Hat {ally_the} die Karte, sagt er, was die Begleitung davon hält; hat {narrator_the} sie,
    sagt er, was schiefgeht.} other {Alle können helfen oder hindern, und niemand ist wirklich böse: {Adversary_a} will
    nur etwas, das euch in die Quere kommt.}} Je höher die Karte, desto schwerer kommt ihr daran vorbei. Die Anregungen
    sind ein Anfang; eine bessere Idee geht immer vor.

rulings:
  title: Auslegungen
  text: |
    *Guided by the Sun* überlässt manches der Gruppe. Hier stehen unsere Antworten, damit ihr nicht mitten im Spiel nach eigenen suchen müsst. Seid ihr euch einig, dürft ihr jede ändern.

    {table, select, two {**Wer spielt was?** Eine Person ist {protagonist_bare}, die andere {ally_bare} und {narrator_bare}. Beim Tausch behaltet ihr eure Handkarten.} other {**Wer sitzt wo?** Im Uhrzeigersinn: {protagonist_the}, {ally_the}, {narrator_the}. Wenn die Rollen wandern, behalten alle ihre Handkarten.}}{also_two, select, yes { Zu zweit ist eine Person {protagonist_bare}, die andere übernimmt beide übrigen Rollen.} other {}}{also_alone, select, yes { Wer allein spielt, hält eine Hand und nimmt die beiden anderen Karten vom Stapel.} other {}}

    **Wer ist zuerst dran?** {Ally_the}, danach {narrator_the}.{secret, select, yes {

    **Was erfährt man über eine verdeckte Karte?** Nur Anzeichen. Der Name verriete den Rang und fällt erst beim Aufdecken.} other {}}

    **Wohin kommen gespielte Karten?** Auf eine einzige Ablage. Ist der Stapel leer, mischt daraus einen neuen. Karten {track_in} werden nie eingemischt.

    **Wie lang ist die Reise?** Einigt euch vorab. {lengths}{sacrifices, select, yes {

    **Kann {sacrifice_a} neue {companion_plural} bringen?** {sacrifice_recruits, select, yes {Ja, wenn die Farbe passt.} other {Nein, auch nicht bei passender Farbe.}}} other {}}{aces, select, yes {

    **Was zählt {deck, select, custom {der niedrigste Rang} other {ein Ass}} im Finale?** Immer 1. Eine bessere Karte könnt ihr nicht ziehen.{backgrounds, select, yes {

    **Ändert ein Modifikator daran etwas in einer Szene?** Nicht gegen die hohen Ränge, die eine 1 ohnehin schlägt. Gegen alle anderen entscheidet die Summe.} other {}}} other {}}{keywords, select, yes {

    **Welches Stichwort zählt?** Jedes, das nach eurem Urteil zur verlangten Fertigkeit passt.} other {}}{doubles, select, yes {

    {bond, select, yes {**Und wenn {character_a} noch einmal vorkommt?** Die Reise führt dorthin zurück oder zu etwas ganz Ähnlichem. Was ist diesmal anders?} other {**Und wenn {character_a} sich selbst begegnet?** Die beiden sind Verwandte, Rivalen oder Doppelgänger, und beide können sich anschließen. Das kommt oft vor.}}} other {}}{judged, select, yes {

    **Wer sagt, was als erfüllt gilt?** {table, select, two {Ihr beide, wenn ihr euch einig seid} other {Die Mehrheit am Tisch}}. Es genügt, dass etwas in der Geschichte getan oder angegangen wurde; ob es Bestand hat, zeigen die Karten.} other {}}

    **Wer beginnt den Epilog?** Wer zuletzt {protagonist_bare} war, danach {table, select, two {die andere Person} other {die Person links davon}}. {Companion_each} bekommt einen Satz.

    **Und wenn {character_a} unerwünscht ist?** Möchte jemand lieber darauf verzichten, legt die Karte ab, zieht nach und spielt eine andere. Das kostet nichts.

odds:
  title: Die Chancen
  introduction: >-
    Für alle, die es genau wissen wollen: eure Chancen im Finale, in Prozent und bei vollständigem Stapel. Links steht
    die Punktzahl, oben die Zahl der gezogenen Karten. Die erste Angabe gilt für einen Erfolg, die zweite für ein
    bittersüßes Ende; der Rest ist ein Fehlschlag.
  score: Punkte
  cards: "{count, plural, one {# Karte} other {# Karten}}"

# A game for one player only prints these in place of the passages with the same keys.
alone:
  deck:
    joker_move: >-
      {up, select, yes {Erhöhe {counter_accusative} um {steps}, höchstens auf {start}.} other {Senke
      {counter_accusative} um {steps}.}}
  premise:
    how: |
      ## So wird gespielt

      *{title}* ist ein Erzählspiel für eine Person und ein Tagebuch, ganz ohne Vorbereitung. Du schreibst von einer Reise, die einer einzigen Mission gilt. Im Mittelpunkt {several, select, yes {stehen} other {steht}} {protagonist_the}.{bond, select, yes { Eine Begleitung kommt den ganzen Weg mit.} other {}}

      {Turn_each} bringt {bond, select, yes {etwas Neues: Die Karten bestimmen, wohin der Weg führt und was dort schiefgeht} other {eine Begegnung: Die Karten bestimmen, wer hilft und wer im Weg steht}}. Du schreibst die Szene auf, und eine weitere Karte zeigt, wie sie ausgeht und ob {bond, select, yes {sie die Reisenden einander näherbringt} other {jemand mitkommt}}. Am Ende der Reise entscheiden die letzten Karten über die Mission. Je mehr {companion_plural} du {bond, select, yes {gesammelt} other {gewonnen}} hast, desto besser stehen deine Chancen.
    need: |
      ## Das brauchst du

      - {deck, select,
        standard {Ein Kartenspiel mit 52 Blatt, {jokers, plural, =0 {ohne Joker} one {dazu einen Joker} other {dazu # Joker}}.}
        tarot {Ein Tarot mit 78 Karten{jokers, plural, =0 {} one {, dazu eine Ersatzkarte als Joker} other {, dazu # Ersatzkarten als Joker}}.}
        other {Die {cards} Karten dieses Spiels{jokers, plural, =0 {} one {, dazu den Joker} other {, dazu die # Joker}}.}}
      - Je einen Marker für {counter_accusative} und für die {turn_plural}, etwa Münzen.{start, plural, =6 { Zum Zählen eignet sich auch ein sechsseitiger Würfel.} other {}}
      - Den Fragebogen, die Kartenübersicht, das Tagebuch und den Spielplan aus diesem Set sowie einen Stift.{backgrounds, select, yes {
      - Die Hintergrundseiten{dice_count, plural, =0 {} one { und einen {dice}} other { und diese Würfel: {dice}}}.} other {}}
  safety:
    text: |
      Eine Geschichte kann einen wunden Punkt treffen, auch wenn du sie selbst schreibst. Du bist wichtiger als die Handlung, und diese Hilfsmittel stehen dir jederzeit offen.

      **Grenzen und Schleier.** Eine *Grenze* ist ein Thema, das gar nicht vorkommt. Was hinter einem *Schleier* liegt, darf geschehen, wird aber nicht gezeigt: Die Szene blendet ab und setzt danach wieder ein. Notiere deine Themen auf dem Fragebogen und ergänze sie jederzeit.

      **Die X-Karte.** Taucht etwas auf, das du nicht willst, streich es durch. Ersetze es durch etwas anderes und schreib weiter.

      **Script Change.** Mach *Pause*, um durchzuatmen, *spul zurück*, um eine Stelle anders zu schreiben, oder *spul vor*, um sie zu überspringen.

      **Die offene Tür.** Klapp das Tagebuch zu, wann du willst, für eine Minute oder für immer. Notiere, wie die Karten liegen, und die Reise wartet auf dich.
  setup:
    steps: |
      1. Leg den Spielplan aus und die Kartenübersicht samt Tagebuch daneben.{deck, select, tarot {
      1. Such die 22 Großen Arkana heraus. Misch sie und leg sie als eigenen Stapel verdeckt bereit: Das sind die **Omen**.} other {}}
      1. Misch die {deck, select, tarot {übrigen 56 } other {}}Karten{jokers, plural, =0 {} one { samt Joker} other { samt Jokern}} und nimm **{hand, plural, one {eine Karte} other {# Karten}}** auf die Hand. Der Rest bildet den verdeckten Stapel; lass daneben Platz für die Ablage.
      1. Setz **{counter_accusative} auf {start}** und den Marker für die {turn_plural} auf 1.
      1. Lass {track_accusative} vorerst leer. Dort, neben dem Stapel oder auf dem Spielplan, reihst du später deine {companion_plural} auf.
      1. Entscheide, wie viele {turn_plural} die Reise dauert,† und notiere es auf dem Fragebogen.
      1. Beantworte [den Fragebogen](#questionnaire).{backgrounds, select, yes {
      1. Wähle, welchen [Hintergrund](#backgrounds) {protagonist_the} {several, select, yes {haben} other {hat}}.} other {}}
    length: >-
      {same, select, yes {Unser Vorschlag: {longest, plural, one {# {turn_bare}} other {# {turn_plural}}}.} other {Die
      Tabelle zeigt unseren Vorschlag für jede Gruppengröße.}} Nichts beeinflusst deine Chancen stärker: Auf einer
      längeren Reise kannst du mehr {companion_plural} gewinnen, setzt aber auch öfter {counter_accusative} aufs Spiel.
    counter: >-
      Behalte {counter_accusative} im Blick. Beginne bei {start} und zieh jedes Mal 1 ab, wenn {protagonist_the} an
      einer Herausforderung {several, select, yes {scheitern} other {scheitert}}. Bei 0 endet die Reise vorzeitig.
  questionnaire:
    introduction: >-
      Kläre vor dem Aufbruch, wer {protagonist_the} {several, select, yes {sind} other {ist}}{bond, select, yes {, wer
      mitreist} other {}} und wie deine Welt aussieht. Ein, zwei Sätze genügen. Schreib die Antworten auf den Fragebogen
      und lass ihn offen liegen: Wenn du nicht weiterweißt, helfen sie dir.
    marks: >-
      {judged, select, yes {Die markierten Antworten zählen im [Finale](#ending). Wähle also etwas, das sich in einer
      Geschichte entscheiden lässt.} other {}}
    world: Was ist an dieser Welt seltsam, kostbar oder gefährlich? Nenne drei Details.
    length: Geplante {turn_plural}
  roles:
    text: |
      Die Geschichte hat drei Stimmen, und du schreibst sie alle. Deine Handkarten gehören der ersten; für die beiden anderen wählt der Stapel.†

      ## {Protagonist_the}

      Du erzählst alles, was {protagonist_the} auf der Reise {several, select, yes {denken, sagen und tun} other {denkt, sagt und tut}}. Halte dich an den Fragebogen und an das, was die Geschichte schon gezeigt hat. Deine Karte entscheidet die Szene.

      ## {Ally_the}

      {bond, select, yes {Du sprichst für die Begleitung aus dem Fragebogen, die von Anfang bis Ende mitreist. Die Karte dieser Rolle zeigt, wohin der Weg geführt hat, und ihre Anregung, was die Begleitung davon hält. Gib ihr hier einen Wunsch, und lass ihn durchscheinen.} other {Du spielst, wen die Karte dieser Rolle zeigt: jemanden, den {protagonist_the} unterwegs {several, select, yes {treffen} other {trifft}} und der hilft, bis {turn_the} vorbei ist. Finde eine Stimme dafür und einen eigenen Grund, mit anzupacken.}}

      ## {Narrator_the}

      Du beschreibst die Umgebung, das Wetter, die Leute und die Folgen jeder Tat: alles außer dem, was {protagonist_the} und {bond, select, yes {die Begleitung} other {{ally_the}}} denken und tun. {bond, select, yes {Die Karte dieser Rolle sagt, was schiefgeht: Das ist **{adversary_the}**. Hol die Gefahr dorthin, wo die Reisenden sind, und mach eine Herausforderung daraus.} other {Du führst auch, wen die Karte dieser Rolle zeigt: Das ist **{adversary_the}**. Sorge damit für eine Herausforderung.}}
  turn:
    steps: |
      {Turn_each} ist ein Stück der Reise, erzählt als eine Szene. Sie kann eine Stunde umfassen oder eine ganze Jahreszeit.

      {deck, select, tarot {1. **Deck ein Omen auf.** Dreh das oberste Omen um und {omens, select, yes {lies seinen Text in der Kartenübersicht. Er} other {betrachte das Bild. Es}} färbt die Szene. Benutzte Omen kommen nicht auf die Ablage; misch sie neu, wenn keines mehr übrig ist.
      } other {}}1. **{Ally_the} bekommt eine Karte:** Deck die oberste vom Stapel auf† und such sie in der Kartenübersicht.{bond, select, yes { Dort spielt die Szene, und die Anregung unter „{Ally_bare}“ gilt der Begleitung.} other {}}
      1. **{Narrator_the} bekommt die nächste,** {secret, select, yes {verdeckt und unbesehen. Das ist {adversary_the}. Erfinde Anzeichen (ein Geräusch, eine Spur, ein Gerücht); was dahintersteckt, erfährst du beim Aufdecken.†} other {ebenfalls offen. Schlag sie nach: Das ist {adversary_the}.}}{bond, select, yes { Es gilt nur die Anregung unter „{Adversary_bare}“, an den Schauplatz angepasst.} other {}}
      1. **Schreib die Szene** ins Tagebuch und beginne mit {bond, select, yes {der Ankunft} other {dem Schauplatz}}. Erst {bond, select, yes {reden {protagonist_the} und die Begleitung miteinander} other {begegnen sich {protagonist_the} und {ally_the}}}, dann spitzt sich die Lage zu.
      1. **{Protagonist_the} {several, select, yes {spielen} other {spielt}} eine Karte aus deiner Hand,** wenn die Szene ihren Höhepunkt erreicht oder die Geschichte es verlangt. {secret, select, yes {Erst dann deckst du die verdeckte Karte auf. } other {}}[Entscheide die Szene](#resolution) und schreib auf, wie sie ausgeht.
      1. **Räum ab.** Leg die gespielten Karten ab,† sofern sie nicht {track_into} gehören. Rück den Marker für die {turn_plural} vor und setz die Reise fort.

      Wenn du aus der Hand spielst, zieh sofort wieder auf {hand, plural, one {eine Karte} other {# Karten}} nach. Ist der Stapel leer, misch die Ablage.†
    advice: >-
      Geh von der Anregung aus, die bei jeder Karte steht. Wer will hier und heute was, und was {several, select, yes
      {haben} other {hat}} {protagonist_the} damit zu tun? Sobald klar ist, was zu gewinnen und zu verlieren ist, wird
      es Zeit für die letzte Karte.
  resolution:
    text: |
      {Protagonist_the} {several, select, yes {beantworten} other {beantwortet}} mit einer Karte zwei getrennte Fragen. Prüfe immer beide: Auch eine missglückte Szene kann {bond, select, yes {die Reisenden einander näherbringen} other {eine Freundschaft stiften}}.

      ## Gelingt die Herausforderung?

      Vergleiche den **Wert** der Karte mit dem Wert, den {narrator_the} bekommen hat. {deck, select,
        standard {Ein Bube zählt 11, eine Dame 12 und ein König 13.}
        tarot {Ein Bube (Page) zählt 11, ein Ritter 12, eine Dame (Königin) 13 und ein König 14.}
        other {Von 1 aufwärts lauten die Ränge: {ranks}.}}{backgrounds, select, yes { Dein [Hintergrund](#backgrounds) kann das Ergebnis ändern.} other {}}

      - **Höher:** {Protagonist_the} {several, select, yes {meistern} other {meistert}} die Herausforderung, oder es geschieht etwas Gutes, oder beides.
      - **Gleich oder niedriger:** {Protagonist_the} {several, select, yes {kommen} other {kommt}} nur knapp davon, oder es geschieht etwas Schlimmes, oder beides. **Senke {counter_accusative} um 1.** Ein Gleichstand verliert immer.{tangents, select, yes {{sacrifices, select, yes {} other { Würfle dann, ob es einen [Seitenblick](#tangents) gibt.}}} other {}}

      ## {bond, select, yes {Entsteht {companion_a}?} other {Kommt {character_the} mit?}}

      Hat {ally_the} dieselbe **Farbe** bekommen? Dann {bond, select, yes {entsteht zwischen den Reisenden {companion_a}: Schreib, was sie teilen, und leg jene Karte offen {track_into}. Andernfalls ziehen sie weiter, und etwas bleibt ungesagt.} other {schließt sich {character_the} als {companion_bare} an: Leg jene Karte offen {track_into}. Andernfalls trennen sich die Wege.}}{by_suit, select, yes {} other { Mit Farbe ist die Spielfarbe gemeint{deck, select, standard {, etwa Herz oder Pik} tarot {, etwa Kelche oder Stäbe} other {}}.{by_rank, select, yes {} other { Rot und Schwarz zeigen nur, welcher Eintrag zu einer Karte gehört.}}}}
    sacrifice: |
      ## {Sacrifice_the}

      Statt einer Handkarte {several, select, yes {dürfen} other {darf}} {protagonist_the} eine Karte spielen, die offen {track_in} liegt. Das ist {sacrifice_a}. {bond, select, yes {Die Reisenden besinnen sich auf das, was sie dort geteilt haben. Schreib, wie es ihnen jetzt hilft.} other {{Character_the} gibt sich für die Sache hin. Schreib, wie es geschieht, und gib dem Augenblick Raum.}}

      Die Karte zählt mit ihrem eigenen Wert, kann also auch verlieren. {sacrifice_recruits, select, yes {Auch ihre Farbe zählt: Passt sie, kommt wie sonst {companion_a} hinzu.} other {Neue {companion_plural} bringt sie nie, selbst wenn die Farbe passt.}}† Zieh nicht nach, denn die Hand ist noch voll. Die Karte bleibt verdeckt {track_in}: Sie kann nicht noch einmal gespielt werden, zählt aber im Finale mit.{tangents, select, yes { Würfle dann, ob es einen [Seitenblick](#tangents) gibt.} other {}}
    jokers: >-
      Einen Joker hältst du wie jede andere Karte und spielst ihn, wenn deine Karte an der Reihe ist. Tu, was er sagt.
      Nimm ihn dann aus dem Spiel, zieh nach und spiel erneut. Ein Joker, der vom Stapel aufgedeckt wird, etwa im
      Finale, bewirkt nichts: Leg ihn beiseite und deck eine andere Karte auf.
  conditions:
    counter: >-
      {least, plural, =1 {{again, select, yes {Noch einmal: } other {}}Du hast {counter_accusative} über 0 gehalten.}
      other {Du hast {counter_accusative} bei # oder mehr gehalten.}}
    story: Du findest, dass die Karte verdient ist.
  ending:
    when: >-
      Die Reise endet, wenn du so viele {turn_plural} gespielt hast wie geplant oder die Geschichte erkennbar am Ziel
      ist. Sie endet vorzeitig, wenn du {counter_accusative} auf 0 senkst: Spiel diese Szene noch zu Ende (eine passende
      Farbe zählt noch) und zieh dann wie gewohnt für das Finale.
    score: >-
      **Zähl deine Punkte.** Jede Karte {track_in} bringt 1 Punkt{sacrifices, select, yes {, ob offen oder verdeckt}
      other {}}.
    draw: >-
      **Zieh vom Stapel.** Deck eine Karte auf{conditions, plural, =0 {.} one { und eine weitere, falls dies zutrifft:}
      other { und je eine weitere für alles, was zutrifft:}}
    judged: >-
      {judged, select, yes {Hak ab, was in der Geschichte geschah; ob es Bestand hat, zeigen die Karten.†} other {}}
    compare: >-
      **Bestimme die Schwierigkeit.** Sie ist der Wert {conditions, plural, =0 {dieser Karte.} other {der niedrigsten
      gezogenen Karte; jede weitere Karte hilft also.}}{aces, select, yes { {deck, select, custom {Der niedrigste Rang}
      other {Ein Ass}} zählt hier immer 1.†} other {}} Vergleiche deine Punktzahl damit. Unter 2 ist kein Erfolg
      möglich, und 0 scheitert immer.
    epilogue: |
      ## Der Epilog

      Schreib als letzten Eintrag ins Tagebuch, was danach geschieht. Fahr fort, bis {companion_each} einen Satz bekommen hat{sacrifices, select, yes {, auch wenn die Karte verdeckt liegt} other {}}.{bond, select, yes { Am Schluss steht, was aus den Reisenden wird.} other {}} Dann klapp das Heft zu.
  characters:
    introduction: >-
      {by_suit, select, yes {Jede Karte hat ihren eigenen Eintrag.} other {Welcher Eintrag zu einer Karte gehört, hängt
      {by_rank, select, yes {allein von ihrem Rang ab} other {von ihrem Rang ab und davon, ob sie rot oder schwarz
      ist}}.{doubles, select, yes { {Character_each} kann also mehrmals vorkommen.†} other {}}}} {bond, select, yes
      {Jeder Eintrag hat zwei Seiten: Hat {ally_the} die Karte, sagt er, was die Begleitung davon hält; hat
      {narrator_the} sie, sagt er, was schiefgeht.} other {Alle können helfen oder hindern, und niemand ist wirklich
      böse: {Adversary_a} will nur etwas, das dir in die Quere kommt.}} Je höher die Karte, desto schwerer kommst du
      daran vorbei. Die Anregungen sind ein Anfang; eine bessere Idee geht immer vor.
  rulings:
    text: |
      *Guided by the Sun* überlässt manches dir. Hier stehen unsere Antworten, damit du nicht mitten im Spiel nach eigenen suchen musst. Du darfst jede ändern.

      **Wer wählt die anderen Karten?** Der Stapel. Aus deiner Hand {several, select, yes {spielen} other {spielt}} nur {protagonist_the}.

      **Wer ist zuerst dran?** {Ally_the}, danach {narrator_the}.{secret, select, yes {

      **Was erfährt man über eine verdeckte Karte?** Nur Anzeichen. Der Name verriete den Rang und fällt erst beim Aufdecken.} other {}}

      **Wohin kommen gespielte Karten?** Auf eine einzige Ablage. Ist der Stapel leer, misch daraus einen neuen. Karten {track_in} werden nie eingemischt.

      **Wie lang ist die Reise?** Entscheide es vorab. {lengths}{sacrifices, select, yes {

      **Kann {sacrifice_a} neue {companion_plural} bringen?** {sacrifice_recruits, select, yes {Ja, wenn die Farbe passt.} other {Nein, auch nicht bei passender Farbe.}}} other {}}{aces, select, yes {

      **Was zählt {deck, select, custom {der niedrigste Rang} other {ein Ass}} im Finale?** Immer 1. Eine bessere Karte kannst du nicht ziehen.{backgrounds, select, yes {

      **Ändert ein Modifikator daran etwas in einer Szene?** Nicht gegen die hohen Ränge, die eine 1 ohnehin schlägt. Gegen alle anderen entscheidet die Summe.} other {}}} other {}}{keywords, select, yes {

      **Welches Stichwort zählt?** Jedes, das nach deinem Urteil zur verlangten Fertigkeit passt.} other {}}{doubles, select, yes {

      {bond, select, yes {**Und wenn {character_a} noch einmal vorkommt?** Die Reise führt dorthin zurück oder zu etwas ganz Ähnlichem. Was ist diesmal anders?} other {**Und wenn {character_a} sich selbst begegnet?** Die beiden sind Verwandte, Rivalen oder Doppelgänger, und beide können sich anschließen. Das kommt oft vor.}}} other {}}{judged, select, yes {

      **Wer sagt, was als erfüllt gilt?** Du. Es genügt, dass etwas in der Geschichte getan oder angegangen wurde; ob es Bestand hat, zeigen die Karten.} other {}}

      **Was gehört in den Epilog?** Was du willst. {Companion_each} bekommt einen Satz.

      **Und wenn {character_a} unerwünscht ist?** Leg die Karte ab und deck eine andere auf. Das kostet nichts.
  odds:
    introduction: >-
      Für alle, die es genau wissen wollen: deine Chancen im Finale, in Prozent und bei vollständigem Stapel. Links
      steht die Punktzahl, oben die Zahl der gezogenen Karten. Die erste Angabe gilt für einen Erfolg, die zweite für
      ein bittersüßes Ende; der Rest ist ein Fehlschlag.
  script:
    introduction: Hier steht das ganze Spiel in Kürze. Der Rest des Hefts geht es Schritt für Schritt durch.
    text: |
      Du erfindest eine Geschichte und schreibst sie auf. Niemand muss sie lesen, und falsch machen kannst du nichts. {Protagonist_the} {several, select, yes {gehen} other {geht}}{bond, select, yes { mit einer Begleitung} other {}} auf eine Reise, an deren Ende eine Mission wartet.

      Du schreibst Szene für Szene. Zu Beginn bekommen {ally_the} und {narrator_the} je eine Karte vom Stapel. {bond, select, yes {{Ally_the} spricht für die Begleitung, und diese Karte zeigt, wo du bist.} other {{Ally_the} spielt jemanden, der hilft.}} {Narrator_the} beschreibt die Welt, und diese Karte zeigt, {bond, select, yes {was schiefgeht} other {wer im Weg steht}}.{secret, select, yes { Sie bleibt vorerst verdeckt.} other {}}

      Dann schreibst du, was zu sehen ist, was gesagt und was versucht wird. Sobald klar ist, was auf dem Spiel steht, {several, select, yes {spielen} other {spielt}} {protagonist_the} eine Karte, und du prüfst zweierlei.

      Erstens den Wert.{backgrounds, select, yes { Ein Hintergrund kann ihn erhöhen.} other {}} Ist er höher als der, den {narrator_the} hat, geht es gut aus. Sonst geht es schlecht aus, und du senkst {counter_accusative} um 1. Du beginnst bei {start}, und bei 0 ist die Reise vorbei.

      Zweitens die Farbe. Hat {ally_the} dieselbe, {bond, select, yes {entsteht zwischen den Reisenden} other {schließt sich dir}} {companion_a}{bond, select, yes {} other { an}}, ob Sieg oder nicht, und du behältst jene Karte.{sacrifices, select, yes { In der Not lässt sich so eine Karte noch einmal spielen. Das ist {sacrifice_a}.} other {}}

      Am Ende deckst du {conditions, plural, =0 {eine Karte auf} other {ein paar Karten auf, nach einer guten Reise mehr}}. Für einen Erfolg brauchst du mehr {companion_plural}, als {conditions, plural, =0 {sie} other {die niedrigste}} wert ist. Manchmal lohnt es sich also, für die passende Farbe eine Szene zu verlieren.

      Kommt etwas vor, das du nicht in der Geschichte haben willst, streich es durch. Und nun fang an.
  telling:
    text: |
      Die Karten sagen, wie eine Szene endet. Der Weg dorthin gehört dir, und ein, zwei Absätze genügen.

      ## Der Einstieg

      Beginne mit drei Dingen: **wo** wir sind, **wann** es ist und **ein Detail** zum Hören, Riechen oder Anfassen. Steig spät ein, wenn schon etwas im Gang ist. Frag dann, was {protagonist_the} gerade {several, select, yes {tun} other {tut}}.

      ## Die Zuspitzung

      {bond, select, yes {Die Begleitung} other {{Ally_the}}} hat das erste Wort und einen Wunsch. Schreib ein paar Zeilen Gespräch. Nimm deinen ersten Einfall als wahr und füg eine Sache hinzu. Wenn du stockst, stell dir eine Frage und beantworte sie. Dann rückt {adversary_the} näher, Zeichen für Zeichen, bis niemand mehr wegsehen kann.

      ## Der Einsatz

      Notiere vor der letzten Karte, was ein Sieg brächte und was eine Niederlage kosten würde. Eine Niederlage allein beendet die Reise nie: Sie kostet Zeit, Vertrauen oder etwas Liebes.

      ## Der Schluss

      Schreib, wie der Sieg gelang oder was die Niederlage gekostet hat. {bond, select, yes {Die Begleitung} other {{Ally_the}}} hat das letzte Wort: {bond, select, yes {was geteilt wurde oder was ungesagt blieb} other {ein Grund zu bleiben oder ein Abschied}}. Ende mit einem Bild, und lass den Weg zur nächsten Szene unerzählt.
  diagram:
    seating: Woher die Karten kommen
    lower: Senke {counter_accusative} um 1.
  summary:
    steps: |
      {deck, select, tarot {1. Deck ein **Omen** auf.
      } other {}}1. **{Ally_the}** bekommt eine offene Karte vom Stapel.
      1. **{Narrator_the}** bekommt die nächste{secret, select, yes {, verdeckt} other {}}.
      1. Schreib bis zum Höhepunkt.{backgrounds, select, yes { Nenne ein Attribut.} other {}}
      1. **{Protagonist_the}** {several, select, yes {spielen} other {spielt}} aus.{secret, select, yes { Deck alles auf.} other {}}
      1. Prüfe Wert, dann Farbe.
      1. Karten ablegen, Marker vorrücken.
    draw: Spielst du aus der Hand, zieh auf {hand} nach.
    value: >-
      {backgrounds, select, yes {Plus Modifikator. } other {}}Höher als {narrator_the}? Geschafft. Sonst senke
      {counter_accusative} um 1.{aces, select, yes { {deck, select, custom {Der Rang {lowest}} other {Ein Ass}} schlägt
      {courts}{backgrounds, select, yes {, ohne Modifikator} other {}}.} other {}}
    ending: >-
      Sind alle {turn_plural} gespielt oder senkst du {counter_accusative} auf 0, zieh eine Karte{conditions, plural, =0
      {.} one {, und noch eine, falls gilt:} other { und je eine für:}}
    compare: >-
      Jede Karte {track_in} bringt 1 Punkt. Vergleiche mit dem Wert der {conditions, plural, =0 {gezogenen} other
      {**niedrigsten** gezogenen}} Karte{aces, select, yes {{deck, select, custom {} other { (Ass = 1)}}} other {}}.
      Dann folgt der Epilog.
  reference:
    title: "{bond, select, yes {Wohin führt der Weg?} other {Wem begegnest du?}}"
  mat:
    ally_hint: Vom Stapel, offen.
    narrator_hint: Vom Stapel, {secret, select, yes {verdeckt} other {offen}}. Das ist {adversary_the}.
    protagonist_hint: Aus deiner Hand, am Höhepunkt.
  backgrounds:
    introduction: >-
      {Protagonist_the} {several, select, yes {hatten} other {hatte}} ein Leben vor der Reise. Wähle auf den
      Hintergrundseiten einen **Hintergrund** und übertrage seinen **Modifikator** für jedes Attribut auf den
      Charakterbogen.
    picking: >-
      Wähle {own, plural, =0 {keine **Stichwörter**} one {ein **Stichwort**} other {# **Stichwörter**}} aus deinem
      Hintergrund{other, plural, =0 {} one { und eines aus einem anderen} other { und # aus anderen}}. Schreib jedes
      unter ein **Kernattribut** deiner Wahl; die Attribute daneben sind nur Vorschläge. {several, select, yes {Lernen}
      other {Lernt}} {protagonist_the} in der Geschichte etwas Neues, darfst du dafür ein Stichwort ergänzen.
    challenges: |
      ## Herausforderungen

      Bevor {protagonist_the} eine Karte {several, select, yes {spielen} other {spielt}}, nennst du das Attribut, das auf die Probe gestellt wird. Addiere dessen Modifikator zum Wert der gespielten Karte.{aces, select, yes { {deck, select, custom {Trifft der niedrigste Rang auf einen, den er schlägt, gelten die aufgedruckten Ränge. Sonst entscheidet immer die Summe.} other {Bei Ass gegen Bildkarte gelten die aufgedruckten Ränge. Sonst entscheidet immer die Summe: Ein Ass mit +2 schlägt eine 2.}}†} other {}}
    keyword_rule: >-
      Du darfst auch sagen, welche Fertigkeit gefragt ist und ob die Herausforderung ohne sie **gesperrt**, an sie
      **gebunden** oder durch sie nur **begünstigt** ist. Es zählt jedes Stichwort auf dem Bogen, das nach deinem Urteil
      dazu passt:†
    draws: >-
      Bei einem **Nachteil** oder **Vorteil** spielst du deine Karte, deckst dazu die oberste vom Stapel auf und
      addierst den Modifikator zu beiden. Beim Nachteil gilt die Karte, die schlechter abschneidet, beim Vorteil die
      bessere. Leg die zusätzliche Karte ab. Für die Farbe zählt nur die gespielte Karte, und zwar selbst dann, wenn die
      Herausforderung aussichtslos ist.
    tangents: |
      Ein **Seitenblick** zeigt kurz, wie es fernen Menschen oder Orten ergeht, mit denen {protagonist_the} vertraut {several, select, yes {sind} other {ist}}. Die laufende Szene bleibt davon unberührt.

      **{own_trigger, select, yes {{when}} other {{sacrifices, select, yes {Wenn {sacrifice_a} gespielt wurde} other {Nach einer verlorenen Szene}}}}**: Wirf einen {die}. Bei {least}{top, select, yes {} other { oder mehr}} gibt es einen Seitenblick. Würfle einmal auf {shared, select, yes {jeder Seitenblick-Tabelle{own, select, yes { und einmal auf der Tabelle deines Hintergrunds} other {}}} other {der Tabelle deines Hintergrunds}}. Lies die Ergebnisse zusammen und schreib in ein paar Sätzen, was sie bedeuten.{d66, select, yes { Für einen W66 wirfst du zwei sechsseitige Würfel: Einer gibt die Zehner an, der andere die Einer.} other {}}
