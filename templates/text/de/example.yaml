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
