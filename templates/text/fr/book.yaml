draft:
  gap: "[à écrire]"

credit:
  line: >-
    Règles adaptées de *Guided by the Sun*, de W.H. Arthur,
    [CC BY 4.0](https://creativecommons.org/licenses/by/4.0).
  short: D’après *Guided by the Sun*, de W.H. Arthur, CC BY 4.0.
  edition: >-
    {draft, select, yes {BROUILLON{numbered, select, yes { {version}} other {}}}
    other {{numbered, select, yes {Version {version}} other {}}}}
  by: Par {author}
  icons: Icônes par {authors}, [game-icons.net](https://game-icons.net), CC BY 3.0.

book:
  name: "{title} : livret de règles"
  page: (page {page})
  contents: Sommaire
  welcome: >-
    Il suffit qu’une personne lise ce livret à l’avance et explique chaque étape le moment venu. En cours de partie, le
    dos du livret et le tapis rappellent l’essentiel. Une croix (†) signale l’un des [arbitrages](#rulings) de ce livret.
  log: Journal de voyage
  log_event: Ce qui s’est passé
  map: La carte de votre voyage

credits:
  title: Crédits et licences
  system: >-
    Les règles s’appuient sur *Guided by the Sun*, de W.H. Arthur (https://aryl-ether.itch.io/), publié sous licence
    CC BY 4.0 (https://creativecommons.org/licenses/by/4.0). Elles ont été reformulées, complétées et traduites, et
    W.H. Arthur ne cautionne pas ce jeu. Le système provient de *The Sol Survivor*, de W.H. Arthur
    (https://aryl-ether.itch.io/the-sol-survivor).
  backgrounds: >-
    Les mécaniques des historiques, des mots-clés et des apartés sont adaptées du jeu *Suldokar’s Wake*. Ni son texte ni
    son univers ne sont repris.
  safety: >-
    On doit la carte X (X-Card) à John Stavropoulos, Lignes et voiles (Lines and Veils) à Ron Edwards, et Script Change
    à Beau Jágr Sheldon. Ces outils sont décrits ici en d’autres termes.
  tool: >-
    Réalisé avec gbts-print. Son texte de règles, cette traduction et ses ornements sont l’œuvre d’un modèle d’IA, sous
    licence CC BY 4.0. Les polices fournies sont sous SIL Open Font License.
