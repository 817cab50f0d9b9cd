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
  icons: >-
    Symbole erstellt von {authors}, [game-icons.net](https://game-icons.net), unter CC BY 3.0
    (https://creativecommons.org/licenses/by/3.0).

book:
  name: "{title}: Regelheft"
  page: "(Seite\u00a0{page})"
  contents: Inhalt
  welcome: >-
    {table, select, alone {Lies dieses Heft einmal vorab. Im Spiel findest du}
    other {Es genügt, wenn eine Person dieses Heft vorab liest und jeden Schritt erklärt, sobald er ansteht. Im Spiel
    findet ihr}} alles Nötige {summary_on_back, select, yes {auf der Rückseite und} other {in der [Übersicht](#summary)
    und auf}} dem Spielplan.{daggers, select, yes { Ein † kennzeichnet eine unserer [Auslegungen](#rulings).} other {}}
  back: Die Rückseite
  any_suit: Alle Karten
  log: Reisetagebuch
  log_event: Was geschah
  map: Die Reiseroute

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
  tool_without_art: >-
    Erstellt mit gbts-print. Dessen Regeltext und die deutsche Übersetzung stammen von einem KI-Modell und stehen
    unter CC BY 4.0. Die mitgelieferten Schriften stehen unter der SIL Open Font License.

pamphlet:
  name: "{title}: Faltblatt"
  what: >-
    Erzählt wird eine Reise mit einer Mission, Szene für Szene und ohne Spielleitung. Nötig sind
    {deck, select, standard {ein Pokerblatt} tarot {ein Tarotdeck} other {die Karten dieses Spiels}}, Papier und Stift.
  setup: |
    {deck, select, tarot {1. Die 22 Großen Arkana mischen: Das sind die **Omen**.
    } other {}}1. Die {deck, select, tarot {übrigen } other {}}Karten {jokers, plural, =0 {{deck, select, standard {ohne Joker } other {}}} one {mit einem Joker } other {mit # Jokern }}mischen und {table, select, alone {**{hand}** auf die Hand nehmen} other {je **{hand}** verdeckt austeilen}}.
    1. **{Counter} auf {start}** setzen und Platz für eine Kartenreihe lassen: {track_accusative}.
    1. {lengths}
    1. Die Fragen unten beantworten{backgrounds, select, yes { und einen Hintergrund wählen} other {}}.{table, select, alone {} two {
    1. Bestimmen, wer zuerst {protagonist_the} ist.} other {
    1. Bestimmen, wer zuerst {protagonist_the} ist. Links davon sitzt {ally_the}, dann {narrator_the}.}}
  safety: >-
    {table, select, alone {Leg fest, was nicht vorkommen soll. Du darfst alles überspringen und jederzeit aufhören.}
    other {Klärt, was nicht vorkommen und was nur angedeutet werden soll. Alle dürfen ohne Begründung etwas streichen,
    unterbrechen oder gehen.}}
  ranks: Die Ränge ab 1 aufwärts sind {ranks}. Wofür eine Karte steht, zeigt die Liste.
  tangents: Die Würfeltabellen liegen dem Regelheft bei. Ohne sie entfällt der Wurf.
  more: Mehr dazu steht im Regelheft.
