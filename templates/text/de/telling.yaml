# The chapters that teach the telling, and the diagrams.

script:
  title: In zwei Minuten
  introduction: Lies das allen vor, die das Spiel noch nicht kennen. Mehr brauchen sie für den Anfang nicht.
  text: |
    Wir erfinden gemeinsam eine Geschichte. Niemand leitet, niemand gewinnt allein, und falsch machen kann man nichts. {Protagonist_the} {several, select, yes {gehen} other {geht}}{bond, select, yes { mit einer Begleitung} other {}} auf eine Reise, an deren Ende eine Mission wartet.

    Wir erzählen Szene für Szene {table, select, two {und tauschen nach jeder die Seiten. Eine Person ist {protagonist_bare}. Die andere ist {ally_bare} und {narrator_bare} zugleich und spielt für beide je eine Karte.} other {mit drei Rollen, die nach jeder nach links wandern. Eine Person ist {protagonist_bare}. Die nächsten beiden sind {ally_bare} und {narrator_bare} und spielen je eine Karte.}} {bond, select, yes {{Ally_the} spricht für die Begleitung, und diese Karte zeigt, wo wir sind.} other {{Ally_the} spielt jemanden, der hilft.}} {Narrator_the} beschreibt die Welt, und diese Karte zeigt, {bond, select, yes {was schiefgeht} other {wer im Weg steht}}.{secret, select, yes { Sie bleibt vorerst verdeckt.} other {}}

    Dann reden wir einfach: was wir sehen, was wir sagen, was wir versuchen. Sobald klar ist, was auf dem Spiel steht, {several, select, yes {spielen} other {spielt}} {protagonist_the} eine Karte, und wir prüfen zweierlei.

    Erstens den Wert.{backgrounds, select, yes { Ein Hintergrund kann ihn erhöhen.} other {}} Ist er höher als der, den {narrator_the} hat, geht es gut aus. Sonst geht es schlecht aus, und wir senken {counter_accusative} um 1. Wir beginnen bei {start}, und bei 0 ist die Reise vorbei.

    Zweitens die Farbe. Hat {ally_the} dieselbe, {bond, select, yes {entsteht zwischen den Reisenden} other {schließt sich uns}} {companion_a}{bond, select, yes {} other { an}}, ob Sieg oder nicht, und wir behalten jene Karte.{sacrifices, select, yes { In der Not lässt sich so eine Karte noch einmal spielen. Das ist {sacrifice_a}.} other {}}

    Am Ende decken wir {conditions, plural, =0 {eine Karte auf} other {ein paar Karten auf, nach einer guten Reise mehr}}. Für einen Erfolg brauchen wir mehr {companion_plural}, als {conditions, plural, =0 {sie} other {die niedrigste}} wert ist. Manchmal lohnt es sich also, für die passende Farbe eine Szene zu verlieren.

    Eines noch: Kommt etwas vor, das ihr nicht in der Geschichte haben wollt, {has_safety, select, yes {berührt das X oder } other {}}sagt es, und wir ändern es. Einen Grund braucht niemand zu nennen. Fangen wir an?

telling:
  title: Eine Szene erzählen
  text: |
    Die Karten sagen, wie eine Szene endet. Der Weg dorthin gehört euch, und fünf bis zehn Minuten genügen.

    ## Der Einstieg

    {Narrator_the} beginnt mit drei Dingen: **wo** wir sind, **wann** es ist und **ein Detail** zum Hören, Riechen oder Anfassen. Steig spät ein, wenn schon etwas im Gang ist. Frag dann, was {protagonist_the} gerade {several, select, yes {tun} other {tut}}.

    ## Die Zuspitzung

    {bond, select, yes {Die Begleitung} other {{Ally_the}}} hat das erste Wort und einen Wunsch. Sprecht in der Rolle oder beschreibt nur: Beides ist gutes Spiel. Nehmt als wahr, was andere beitragen, und fügt eine Sache hinzu. Wer still ist, bekommt eine Frage. Dann rückt {adversary_the} näher, Zeichen für Zeichen, bis niemand mehr wegsehen kann.

    ## Der Einsatz

    Sagt vor der letzten Karte, was ein Sieg brächte und was eine Niederlage kosten würde. Eine Niederlage allein beendet die Reise nie: Sie kostet Zeit, Vertrauen oder etwas Liebes.

    ## Der Schluss

    Bei einem Sieg {several, select, yes {erzählen} other {erzählt}} {protagonist_the}, wie er gelingt. Bei einer Niederlage nennt {narrator_the} den Preis. {Ally_the} hat das letzte Wort: {bond, select, yes {was geteilt wurde oder was ungesagt blieb} other {ein Grund zu bleiben oder ein Abschied}}. Endet mit einem Bild, und lasst den Weg zur nächsten Szene unerzählt.
  questions_title: Fragen, die immer helfen
  questions: >-
    Was fällt dir zuerst auf? Wer hat hier Angst, und wovor? Woran erinnert dich das? Was würde es schlimmer machen?

diagram:
  pass: "{table, select, two {Tausch nach jeder Szene} other {Die Rollen wandern im Uhrzeigersinn}}"
  protagonist: Letzte Karte
  ally: Erste Karte
  narrator: Zweite Karte{secret, select, yes {, verdeckt} other {}}
  others: Alle anderen
  others_hint: Steuern Details bei
  hand: Deine Hand
  seating: "{table, select, two {Die zwei Seiten des Tischs} other {Die Plätze im Uhrzeigersinn}}"
  settling: Eine Karte, zwei Fragen
  suit: Gleiche Farbe wie {ally_the}?
  value: Höher als {narrator_the}?
  yes: Ja
  no: Nein
  same: "{Companion_a} {bond, select, yes {entsteht} other {kommt mit}}."
  differs: "{bond, select, yes {Etwas bleibt ungesagt.} other {Die Wege trennen sich.}}"
  higher: Die Herausforderung gelingt.
  lower: Senkt {counter_accusative} um 1.
