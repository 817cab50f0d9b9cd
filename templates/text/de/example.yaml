example:
  title: Ein Spielbeispiel
  introduction: >-
    {players, plural, =1 {Hier siehst du} other {Hier seht ihr}} {turns, plural, one {den Anfang} other {die ersten #
    {turn_plural}}} einer Reise {players, plural, =1 {im Solospiel} other {mit # Personen}} und ihr Finale.
    {players, plural, =1 {Das Tagebuch fehlt, damit du den Karten folgen kannst; beim Spielen ist es}
    other {Die Gespräche fehlen, damit ihr den Karten folgen könnt; an eurem Tisch sind sie}} die Hauptsache.
  told: >-
    So verlief eine Reise {players, plural, =1 {im Solospiel} other {mit # Personen}}. Eine Linie am Rand zeigt, was die
    Karten entscheiden.
  background: "{Protagonist_the} {several, select, yes {haben} other {hat}} den Hintergrund **{background}**."
  turn: >-
    {Turn_bare} {number}: {point, select, choice {eine schwere Wahl} recruit {{bond, select, yes {eine Annäherung}
    other {eine Begegnung}}} win {ein klarer Sieg} ace {Klein schlägt Groß} tie {ein Gleichstand}
    sacrifice {{sacrifice_a}} other {ein Rückschlag}}
  titled: "{Turn_bare} {number}: {heading}"
  omen: "Das Omen: **{omen}**. {omen_text}"
  meeting: >-
    {players, plural, =1 {} =2 {{number, plural, =1 {} other {Die beiden tauschen die Rollen und behalten ihre Karten. }}}
    other {{number, plural, =1 {} =2 {Die Rollen wandern weiter, die Handkarten bleiben. }
    other {Die Rollen wandern weiter. }}}}{Ally_the}
    {players, plural, =1 {bekommt vom Stapel} other {spielt}} {ally_card}: **{ally_name}**.
    {players, plural, =1 {{Narrator_the} bekommt} =2 {Dieselbe Person zieht nach, ist nun {narrator_the} und spielt}
    other {{Narrator_the} spielt}} {secret, select, yes {verdeckt eine Karte.} other {{narrator_card}: **{narrator_name}**.}}
  challenge: >-
    Geprüft wird **{stat}**, mit {modifier}.{kind, select, none {} other { Die Herausforderung ist {kind, select,
    barred {gesperrt} tied {gebunden} other {begünstigt}}, und {has_keyword, select, yes {das Stichwort *{keyword}* steht
    unter {draw, select, double {diesem} other {einem anderen}} Attribut} other {kein Stichwort passt}}: {draw, select,
    double {ein Vorteil} half {ein Nachteil} impossible {Sie ist aussichtslos} other {Es wird normal gespielt}}.}}
  play: >-
    {Protagonist_the} {several, select, yes {haben} other {hat}} {hand, plural, one {nur } other {}}{held} auf der Hand{point, select,
    choice {. Die Karte {passed_over} {secret, select, yes {hätte die besten Chancen} other {würde gewinnen}}, doch nur
    die richtige Farbe {bond, select, yes {vertieft die Bindung} other {stiftet Freundschaft}}. Also fällt die Wahl auf
    {played}.}
    sacrifice {, doch {track_in} liegt Besseres. Es folgt {sacrifice_a}: **{played_name}** ({played}). Die Karte wird
    umgedreht, und niemand zieht nach.}
    other { und {several, select, yes {spielen} other {spielt}} {hand, plural, one {diese Karte} other {{played}}}.}}
  answer: >-
    {Protagonist_the} {several, select, yes {antworten} other {antwortet}} mit {point, select,
    sacrifice {einer Karte, die {track_in} liegt: **{played_name}** ({played}). Das ist {sacrifice_a}: Die Karte wird
    umgedreht, und niemand zieht nach.} other {{played}.}}
  reveal: "Die verdeckte Karte ist {narrator_card}: **{narrator_name}**."
  turned: "Vom Stapel kommt {turned}, und die {draw, select, double {bessere} other {schlechtere}} Karte zählt: {counted}."
  sentences: "{a} {b}"
  against: "{won, select, yes {schlägt} other {{reason, select, tie {gleichauf mit} other {verliert gegen}}}}"
  suits: "{suits, select, differ {andere Farbe} other {gleiche Farbe}}"
  by_number: >-
    {reason, select, impossible {Hier gewinnt keine Karte}
    ace_over_court {{played} zählt nur 1, schlägt aber {narrator_card}}
    court_under_ace {{narrator_card} zählt nur 1, schlägt aber {played}}
    other {{modified, select, yes {Mit dem Modifikator steht es} other {Es steht}} {reason, select, lower {nur } other {}}{played_value}
    gegen {narrator_value}{reason, select, tie {, und ein Gleichstand verliert} other {}}}}{won, select,
    yes {: Die Herausforderung ist gemeistert.}
    other {: Die Szene geht schlecht aus, und das senkt {counter_accusative} von {before} auf {after}.}}
  by_suit: >-
    {suits, select, joins {Die Farbe passt, also kommt diese Karte {track_into}: **{ally_name}**.}
    barred {Die Farbe passt, doch {sacrifice_a} bringt keine neue Karte {track_into}.}
    other {Die Farbe passt nicht, also {bond, select, yes {kommt keine Karte {track_into}}
    other {heißt es: Lebewohl, **{ally_name}**}}.}}
  tangent: Jetzt wird gewürfelt, ob es einen Seitenblick gibt.
  ending: Das Finale
  since: >-
    {skipped, plural, =0 {Hier} one {Eine Szene später} other {# {turn_plural} später}} endet die Reise. Sie
    hat {counter_accusative} {left, plural, =0 {auf # gesenkt} other {bei # gelassen}}. {Track_in} {score, plural,
    =0 {liegt keine Karte} one {liegt eine Karte} other {liegen # {companion_plural}}}{down, plural, =0 {}
    other {, davon # verdeckt}}. Das ergibt {score, plural, one {# Punkt} other {# Punkte}}.{conditions, plural, =0 {}
    other { Nun zur Liste:}}
  met: "{met, select, yes {Ja} other {Nein}}"
  lowest: niedrigste
  result: >-
    Gezogen wird eine Karte{met, plural, =0 {:} one { und eine weitere, insgesamt {drawn}. Die niedrigste ist}
    other {, dazu # weitere, insgesamt {drawn}. Die niedrigste ist}} {lowest}. Die Schwierigkeit beträgt also {difficulty}.
    Die Punktzahl {score} {outcome, select, success {liegt darüber: Die Mission ist ein **Erfolg**.}
    bittersweet {ist genauso hoch: Das Ende ist **bittersüß**.} other {liegt darunter: Die Mission ist ein **Fehlschlag**.}}
