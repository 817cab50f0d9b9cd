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
