# The backgrounds module.

backgrounds:
  title: Hintergründe
  document: "{title}: Hintergründe"
  die: W{sides}
  introduction: >-
    {Protagonist_the} {several, select, yes {hatten} other {hatte}} ein Leben vor der Reise. Wählt gemeinsam auf den
    Hintergrundseiten einen **Hintergrund** und übertragt seinen **Modifikator** für jedes Attribut auf den
    Charakterbogen. Er gehört zur Rolle, egal wer sie gerade spielt.
  picking: >-
    Wählt {own, plural, =0 {keine **Stichwörter**} one {ein **Stichwort**} other {# **Stichwörter**}} aus eurem
    Hintergrund{other, plural, =0 {} one { und eines aus einem anderen} other { und # aus anderen}}. Schreibt jedes
    unter ein **Kernattribut** eurer Wahl; die Attribute daneben sind nur Vorschläge. {several, select, yes {Lernen}
    other {Lernt}} {protagonist_the} in der Geschichte etwas Neues, dürft ihr dafür ein Stichwort ergänzen.
  stat: Attribut
  core: Kern
  tests: Wofür es steht
  challenges: |
    ## Herausforderungen

    Bevor {protagonist_the} eine Karte {several, select, yes {spielen} other {spielt}}, nennt {narrator_the} das Attribut, das auf die Probe gestellt wird. Addiert dessen Modifikator zum Wert der gespielten Karte.{aces, select, yes { {deck, select, custom {Trifft der niedrigste Rang auf einen, den er schlägt, gelten die aufgedruckten Ränge. Sonst entscheidet immer die Summe.} other {Bei Ass gegen Bildkarte gelten die aufgedruckten Ränge. Sonst entscheidet immer die Summe: Ein Ass mit +2 schlägt eine 2.}}†} other {}}
  keyword_rule: >-
    {Narrator_the} darf auch sagen, welche Fertigkeit gefragt ist und ob die Herausforderung ohne sie **gesperrt**, an
    sie **gebunden** oder durch sie nur **begünstigt** ist. Es zählt jedes Stichwort auf dem Bogen, das nach eurem
    Urteil dazu passt:†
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
    Modifikator zu beiden. Beim Nachteil gilt die Karte, die schlechter abschneidet, beim Vorteil die bessere. Legt die
    zusätzliche Karte ab. Für die Farbe zählt nur die gespielte Karte, und zwar selbst dann, wenn die Herausforderung
    aussichtslos ist.
  example: >-
    {Protagonist_the} {several, select, yes {haben} other {hat}} den Hintergrund **{background}**. Das Attribut {stat}
    steht auf {modifier}, darunter ist das Stichwort *{keyword}* notiert. {Narrator_the} hat {narrator_card}, Wert
    {narrator_value}. Geprüft wird dieses Attribut, und das Stichwort passt: ein Vorteil. Die Handkarte {played} kommt
    auf {played_total} und {played_wins, select, yes {gewinnt} other {würde verlieren}}. Die aufgedeckte Karte {turned}
    kommt auf {turned_total} und {turned_wins, select, yes {gewinnt} other {verliert}}. Die bessere zählt, also ist die
    Herausforderung {won, select, yes {gemeistert} other {verloren}}.
  played: Gespielt
  turned: Aufgedeckt
  tangents_title: Seitenblicke
  tangents: |
    Ein **Seitenblick** zeigt kurz, wie es fernen Menschen oder Orten ergeht, mit denen {protagonist_the} vertraut {several, select, yes {sind} other {ist}}. Die laufende Szene bleibt davon unberührt.

    **{own_trigger, select, yes {{when}} other {{sacrifices, select, yes {Wenn {sacrifice_a} gespielt wurde} other {Nach einer verlorenen Szene}}}}**: Werft einen {die}. Bei {least}{top, select, yes {} other { oder mehr}} gibt es einen Seitenblick. Würfelt einmal auf {shared, select, yes {jeder Seitenblick-Tabelle{own, select, yes { und einmal auf der Tabelle eures Hintergrunds} other {}}} other {der Tabelle eures Hintergrunds}}. Lest die Ergebnisse zusammen und erzählt in ein paar Sätzen, was sie bedeuten.{d66, select, yes { Für einen W66 werft ihr zwei sechsseitige Würfel: Einer gibt die Zehner an, der andere die Einer.} other {}}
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
